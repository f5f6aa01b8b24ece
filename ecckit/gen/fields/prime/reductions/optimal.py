"""Optimal Prime Fields: p = 1 + U·unit, where the unit is a power of the word's base, and U has only a few words.

Whether a result needs correcting shows in its top alone, which is the words from the unit up. So all that the other
words get is one ripple of a small number: how many times p's final 1 was added or taken away.

Products are reduced by Montgomery's method. 1/p = 1 - U·unit, modulo any R up to the unit's square, so the quotient
q = T/p mod R differs from T's lower half only in its top. Then (T - q·p)/R is T's upper half less that of q·p, with no
borrow between the halves, and it lies between -p and 2^bits.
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
    constants,
    continued,
    load,
    masked,
    product,
    ripple,
    short_product,
    sign,
    store,
    store_constant,
    subtract,
)
from ecckit.gen.ir.program import Cursor, MovableCursor, Program
from ecckit.gen.ir.values import NO_CARRY, ZERO, Value
from ecckit.ref import PrimeField

_STRETCH = 4  # words
_QUOTIENT = "q = T / p mod R, and then (T - q * p) / R, which lies between -p and 2^bits"
_CORRECTIONS = "masked corrections bring the top into range, and their count goes through the rest"


@dataclass(frozen=True)
class OptimalPrime(Modulus):
    montgomery = True

    @staticmethod
    def suits(field: PrimeField) -> bool:
        return field.is_optimal

    @property
    def low(self) -> int:
        """The words under the unit."""
        return (((self.field.modulus - 1) & (1 - self.field.modulus)).bit_length() - 1) // self.word

    @property
    def tall(self) -> int:
        """The words of the top."""
        return self.words - self.low

    @property
    def top(self) -> int:
        """U."""
        return self.field.modulus >> self.word * self.low

    @property
    def corrects_at_once(self) -> bool:
        return False

    def reductions(self) -> Sequence[IntegerReduction]:
        gap = (1 << 2 * self.word) - self.top
        by_gap = [_OptimalByGap(self, gap)] if self.tall == 2 and gap < (1 << self.word) - 1 else []
        return [*by_gap, _OptimalByTop(self), _OptimalInLoops(self)]

    def mul_small(
        self, program: Program, r: MovableCursor, a: MovableCursor, factor: Sequence[Value], unrolled: bool
    ) -> None:
        program.phase("multiply", "a * c, which is under 2^(bits + 16)")
        if unrolled:
            total = product(program, list(self.element(a)), factor)
            top, quotient = self._divide(program, total[self.low :])
            store(r, ripple(program.subtract, [*total[: self.low], *top], quotient))
        else:
            beyond = loops.scale(program, r, a, self.words, factor)
            top, quotient = self._divide(program, [*load(r + self.low, self.tall), *beyond])
            store(r + self.low, top)
            loops.adjust(program, r, r, self.words, quotient, subtracts=True)

    def correct(self, program: Program, r: MovableCursor, above: Value, is_difference: bool, times: int) -> None:
        program.phase("correct", _CORRECTIONS)
        top = [*load(r + self.low, self.tall), above]
        top, count = (self._raise if is_difference else self._lower)(program, top, times)
        store(r + self.low, top[:-1])
        loops.adjust(program, r, r, self.words, [count], subtracts=not is_difference)

    def store_corrected(
        self, program: Program, r: Cursor, total: list[Value], is_difference: bool, times: int, hold: Hold = list
    ) -> None:
        program.phase("correct", _CORRECTIONS)
        top, count = (self._raise if is_difference else self._lower)(program, total[self.low :], times)
        store(r, ripple(program.add if is_difference else program.subtract, total[: self.low] + top[:-1], [count]))

    def freeze(self, program: Program, r: MovableCursor, a: MovableCursor) -> None:
        is_large = program.xor(self.is_below(program, a), program.constant(-1))
        loops.adjust(program, r, a, self.words, [program.minus(ZERO, is_large)], subtracts=True)
        store(r + self.low, subtract(program, load(r + self.low, self.tall), masked(program, self.top, is_large)))

    def is_below(self, program: Program, number: MovableCursor) -> Value:
        borrow = loops.adjust(program, None, number, self.low, [program.constant(1)], subtracts=True)
        top = load(number + self.low, self.tall)
        return subtract(program, [ZERO, *top, ZERO], [borrow, *constants(program, self.top)])[-1]

    def store(self, program: Program, target: MovableCursor, length: int) -> None:
        loops.fill(program, target, length, 1)
        store_constant(target + self.low, self.top, self.tall)

    def quotient_top(self, program: Program, lowest: list[Value], highest: list[Value]) -> list[Value]:
        """The top of q, from the lowest and the highest `tall` words of T's lower half."""
        return subtract(program, highest, product(program, lowest, constants(program, self.top), length=self.tall))

    def _lower(self, program: Program, top: list[Value], times: int) -> tuple[list[Value], Value]:
        """Takes U from a top with one spare word while it has more bits than U. Also returns how often it did."""
        count, limit = ZERO, 1 << self.top.bit_length()
        for _ in range(times):
            if limit == 1 << self.word * self.tall:
                mask = program.minus(ZERO, top[-1])
            else:
                mask = sign(program, subtract(program, constants(program, limit - 1, len(top)), top)[-1])
            top = subtract(program, top, masked(program, self.top, mask))
            count = program.minus(count, mask)
        return top, count

    def _raise(self, program: Program, top: list[Value], times: int) -> tuple[list[Value], Value]:
        """Adds U to a top while it is negative, which its spare word shows by being -1. Also returns how often."""
        count = ZERO
        for _ in range(times):
            count = program.minus(count, top[-1])
            top = add(program, top, masked(program, self.top, top[-1]))
        return top, count

    def _divide(self, program: Program, top: list[Value]) -> tuple[list[Value], list[Value]]:
        """The remainder and the quotient of mul_small's top by U.

        The reciprocal is rounded down strictly, so a remainder is 0 only with the quotient 0, and the borrow of the
        ripple can't make the result negative. It is short by under 1 in the quotient, so one correction is enough.
        """
        program.phase("reduce", "divide the top by U, and take that many p")
        length, spare = program.words(FACTOR_BITS + 2), self.tall + 1
        reciprocal = constants(program, ((1 << self.word * len(top)) - 1) // self.top)
        quotient = product(program, top, reciprocal, length=len(top) + length)[len(top) :]
        taken = product(program, quotient, constants(program, self.top), length=spare)
        remainder, count = self._lower(program, subtract(program, top[:spare], taken), 1)
        return remainder[:-1], add(program, quotient, [count])


class _OptimalByTop(IntegerReduction):
    description, unrolled = "Montgomery's method, unrolled", True

    def __init__(self, prime: OptimalPrime) -> None:
        self.prime = prime

    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        prime = self.prime
        program.phase("reduce", _QUOTIENT)
        q = list(wide[: prime.words])
        q[prime.low :] = prime.quotient_top(program, q[: prime.tall], q[prime.low :])
        difference = self._difference(program, wide[prime.words :], q)
        prime.store_corrected(program, result, difference, is_difference=True, times=1)

    def _difference(self, program: Program, upper: Number, q: list[Value]) -> list[Value]:
        """`upper` less the upper half of q·p, and then the sign."""
        prime = self.prime
        taken = product(program, q, constants(program, prime.top, prime.tall), q[prime.low :])[prime.tall :]
        return subtract(program, chain(upper, [ZERO]), taken)


class _OptimalByGap(_OptimalByTop):
    """For U = B² - gap, where B is the word's base and the gap is one word, it takes one product a word, and not two.

    With q's top two words as A, the upper half of q·p is q - floor((q·gap + ~A) / B²). A multiplication clobbers the
    carry flag, so the two subtractions go a stretch at a time.
    """

    description = "Montgomery's method, unrolled, by the gap above u"

    def __init__(self, prime: OptimalPrime, gap: int) -> None:
        super().__init__(prime)
        self.gap = gap

    def _difference(self, program: Program, upper: Number, q: list[Value]) -> list[Value]:
        ones = program.constant(-1)
        complement = [program.xor(word, ones) for word in q[-2:]]
        row = chain(islice(short_product(program, q, self.gap, complement), 2, None), [ZERO])
        result, inner, outer = [], NO_CARRY, NO_CARRY
        for start in range(0, len(q), _STRETCH):
            stretch = slice(start, start + _STRETCH)
            taken, inner = continued(program.subtract, q[stretch], list(islice(row, len(q[stretch]))), inner)
            words, outer = continued(program.subtract, list(upper[stretch]), taken, outer)
            result += words
        return [*result, program.carry_to_word(outer)]


class _OptimalInLoops(IntegerReduction):
    description, unrolled = "Montgomery's method, in loops", False

    def __init__(self, prime: OptimalPrime) -> None:
        self.prime = prime

    def buffer(self, program: Program, size: int) -> MovableCursor:
        """There is room below it: written that much lower, the upper half of q·p ends up where q was."""
        return program.at(program.buffer(self.prime.tall + size)) + self.prime.tall

    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        prime, words = self.prime, self.prime.words
        total = self.stored(program, wide)
        program.phase("reduce", _QUOTIENT)
        highest = prime.quotient_top(program, load(total, prime.tall), load(total + prime.low, prime.tall))
        store(total + prime.low, highest)
        below = total + -prime.tall
        store(below + words, loops.scale(program, below, total, words, constants(program, prime.top), highest))
        above = loops.combine(program, result, total + words, total, words, subtracts=True)
        prime.correct(program, result, above, is_difference=True, times=1)
