"""p = 2^k - c, for a short c, on plain numbers. 2^k is c modulo p, so what lies above bit k folds back down, times c.

The last fold adds an amount under 2^k - c to a number of k bits. If that overflows bit k, what is left is under the
amount. So adding c once more carries no further than the few words that hold the amount plus c. Subtraction mirrors it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.modulus import Hold, IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import (
    Number,
    add,
    at_most,
    constants,
    load,
    masked,
    product,
    ripple,
    shifted_down,
    store,
    subtract,
    times_constant,
)
from ecckit.gen.ir.program import Cursor, MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Value
from ecckit.ref import PrimeField

_MOST_BITS = 64  # of c
_LAST_FOLD = "fold what lies above bit k; if that wraps around, the next fold changes only the lowest words"


@dataclass(frozen=True)
class FoldingPrime(Modulus):
    montgomery = False

    @staticmethod
    def suits(field: PrimeField) -> bool:
        return ((1 << field.bits) - field.modulus).bit_length() <= min(field.bits // 2, _MOST_BITS)

    @property
    def k(self) -> int:
        return self.field.bits

    @property
    def c(self) -> int:
        return (1 << self.k) - self.p

    @property
    def word_factor(self) -> int:
        """What the first word beyond an element's is worth, modulo p."""
        return self.c << self.word - self.top_bits

    def reductions(self) -> Sequence[IntegerReduction]:
        folds: list[IntegerReduction] = [_Fold(self, by_words=True)]
        if self.top_bits < self.word:
            folds.append(_Fold(self, by_words=False))
        return [*folds, _FoldInLoops(self)] if self.can_loop(self.most_folded) else folds

    @property
    def most_folded(self) -> int:
        """The bound on a product, once its upper words are folded onto its lower."""
        bits = self.words * self.word
        return (1 << bits) - 1 + (((1 << 2 * self.k) - 1) >> bits) * self.word_factor

    def can_loop(self, most: int) -> bool:
        """Whether one more fold is enough for a number of that bound, and its amount stays below the last word."""
        return (most >> self.k) * self.c + self.c < 1 << self.word * (self.words - 1)

    @property
    def corrects_at_once(self) -> bool:
        return False

    def combine_in_loops(
        self, program: Program, r: MovableCursor, a: MovableCursor, b: MovableCursor, subtracts: bool
    ) -> None:
        if not self.can_loop(1 << self.k):
            total = (subtract if subtracts else add)(program, self.summand(program, a), self.element(b))
            self.store_sum(program, r, total, subtracts, list)
            return
        above = loops.combine(program, r, a, b, self.words, subtracts)
        last, amount = self._overflow(program, r.load(self.words - 1), above, subtracts)
        self._last_fold(program, r, last, amount, self.c, subtracts)

    def store_sum(self, program: Program, r: Cursor, total: list[Value], is_difference: bool, hold: Hold) -> None:
        *words, above = total
        words[-1], amount = self._overflow(program, words[-1], above, is_difference)
        if self.c == 1:  # A sum is under 2^(k + 1) - 1 and a difference over -2^k, so neither wraps twice.
            store(r, ripple(program.subtract if is_difference else program.add, words, amount))
        else:
            self._store_last_fold(program, r, words, amount, self.c, is_difference)

    def mul_small(
        self, program: Program, r: MovableCursor, a: MovableCursor, factor: Sequence[Value], unrolled: bool
    ) -> None:
        program.phase("multiply", f"a * c, which is under 2^(k + {FACTOR_BITS})")
        most = (1 << self.k + FACTOR_BITS) - 1
        if unrolled or not self.can_loop(most):
            self.store_folded(program, r, product(program, list(self.element(a)), factor), most)
        else:
            self.fold_in_memory(program, r, loops.scale(program, r, a, self.words, factor), most)

    def store_folded(self, program: Program, r: MovableCursor, total: list[Value], most: int) -> None:
        """Stores an element that is congruent to a number of that bound."""
        while True:
            low, most_amount = (
                [*total[: self.words - 1], self._cut(program, total[self.words - 1])],
                (most >> self.k) * self.c,
            )
            high = at_most(program, shifted_down(program, total, self.k), most >> self.k)
            if most_amount + self.c <= 1 << self.k:
                break
            program.phase("reduce", "fold what lies above bit k")
            most = (1 << self.k) - 1 + most_amount
            total = at_most(program, times_constant(program, high, self.c, low, program.words(most.bit_length())), most)
        amount = times_constant(program, high, self.c, (), program.words(most_amount.bit_length()))
        self._store_last_fold(program, r, low, at_most(program, amount, most_amount), most_amount, subtracts=False)

    def fold_in_memory(self, program: Program, r: MovableCursor, beyond: Sequence[Value], most: int) -> None:
        """The same for the number in r, which has these words beyond it."""
        last, most_amount = r.load(self.words - 1), (most >> self.k) * self.c
        high = at_most(program, shifted_down(program, [last, *beyond], self.top_bits), most >> self.k)
        amount = times_constant(program, high, self.c, (), program.words(most_amount.bit_length()))
        self._last_fold(program, r, self._cut(program, last), amount, most_amount, subtracts=False)

    def _cut(self, program: Program, last: Value) -> Value:
        return program.keep(last, (1 << self.top_bits) - 1)

    def _overflow(self, program: Program, last: Value, above: Value, is_difference: bool) -> tuple[Value, list[Value]]:
        """The last word without bit k and up, and c if the number was negative or had more than k bits."""
        is_wrapped = above if is_difference else self.excess(program, last, above)
        return self._cut(program, last), masked(program, self.c, is_wrapped)

    def _store_last_fold(
        self, program: Program, r: Cursor, words: list[Value], amount: list[Value], most: int, subtracts: bool
    ) -> None:
        """Stores words ± amount, for an amount of at most `most`. The middle words are stored as the carry passes."""
        program.phase("correct", _LAST_FOLD)
        operation, reach = program.subtract if subtracts else program.add, program.words((most + self.c).bit_length())
        total = ripple(operation, [*words, ZERO], amount)
        lowest = list(islice(total, min(reach, self.words - 1)))
        store(r + len(lowest), islice(total, self.words - 1 - len(lowest)))
        last, again = self._overflow(program, next(total), next(total), subtracts)
        if reach >= self.words:
            store(r, ripple(operation, chain(lowest, [last]), again))
        else:
            r.store(self.words - 1, last)
            store(r, ripple(operation, lowest, again))

    def _last_fold(
        self, program: Program, r: MovableCursor, last: Value, amount: list[Value], most: int, subtracts: bool
    ) -> None:
        """The same for a number in r, whose last word is to be `last`."""
        program.phase("correct", _LAST_FOLD)
        r.store(self.words - 1, last)
        carry = loops.adjust(program, r, r, self.words, amount, subtracts)
        above = program.minus(ZERO, carry) if subtracts else carry
        last, again = self._overflow(program, r.load(self.words - 1), above, subtracts)
        r.store(self.words - 1, last)
        lowest = load(r, program.words((most + self.c).bit_length()))
        store(r, (subtract if subtracts else add)(program, lowest, again))


class _Fold(IntegerReduction):
    """The first fold is at a word's boundary, which needs no shift, or else at bit k, whose factor is shorter."""

    description, unrolled = "folding, unrolled", True

    def __init__(self, prime: FoldingPrime, by_words: bool) -> None:
        self.prime, self.by_words = prime, by_words

    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        prime, most = self.prime, (1 << 2 * self.prime.k) - 1
        bits = prime.words * prime.word
        if self.by_words and most >> bits:
            program.phase("reduce", f"fold the upper words onto the lower, since 2^{bits} = {prime.word_factor} mod p")
            high, most = at_most(program, list(wide[prime.words :]), most >> bits), prime.most_folded
            wide = times_constant(
                program, high, prime.word_factor, wide[: prime.words], program.words(most.bit_length())
            )
        prime.store_folded(program, result, at_most(program, list(wide), most), most)


class _FoldInLoops(IntegerReduction):
    description, unrolled = "folding, in loops", False

    def __init__(self, prime: FoldingPrime) -> None:
        self.prime = prime

    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        prime, total = self.prime, self.stored(program, wide)
        program.phase("reduce", f"fold the upper words onto the lower, times {prime.word_factor}")
        factor = constants(program, prime.word_factor)
        beyond = loops.add_row(program, total, total + prime.words, prime.words, factor, into=result)
        prime.fold_in_memory(program, result, beyond, prime.most_folded)
