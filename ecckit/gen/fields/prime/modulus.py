"""What a shape of prime provides: its reductions of a product, and the functions that need only a small correction.

The corrections here serve any prime, by adding or subtracting all of p under a mask. A shape overrides those that it
can do better.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from typing import ClassVar

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.numbers import (
    ConstantCursor,
    Number,
    Stored,
    at_most,
    constants,
    load,
    masked_word,
    product,
    ripple,
    split,
    store,
    store_constant,
    subtract,
    times_constant,
)
from ecckit.gen.ir.program import Cursor, MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.routine import Routine
from ecckit.ref import PrimeField

Hold = Callable[[Iterable[Value]], list[Value]]  # keeps the words of one pass over a number for the next


class IntegerReduction(ABC):
    """A way to end `mul` or `sqr`: it takes a product of twice an element's words, and stores an element."""

    description: str
    unrolled: bool

    def buffer(self, program: Program, size: int) -> MovableCursor:
        """Room in the frame for a product that goes to `reduce`, which may overwrite it."""
        return program.at(program.buffer(size))

    @abstractmethod
    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        """The product is in values, or else in the room that `buffer` gave."""

    def stored(self, program: Program, wide: Number) -> MovableCursor:
        """Where the product is, once it is in memory."""
        if isinstance(wide, Stored):
            assert isinstance(wide.cursor, MovableCursor)
            return wide.cursor
        store(cursor := self.buffer(program, len(wide)), wide)
        return cursor


@dataclass(frozen=True)
class Modulus(ABC):
    """A prime on words of `word` bits. An element is any number with no more bits than p, so it is under 2p."""

    field: PrimeField
    word: int

    montgomery: ClassVar[bool]  # whether an element stands for itself divided by R

    @staticmethod
    @abstractmethod
    def suits(field: PrimeField) -> bool: ...

    @abstractmethod
    def reductions(self) -> Sequence[IntegerReduction]: ...

    def heaped_reductions(self) -> Sequence[IntegerReduction]:
        """Further ones, for a program that adds in its products."""
        return ()

    @property
    def p(self) -> int:
        return self.field.modulus

    @property
    def words(self) -> int:
        return -(-self.field.bits // self.word)

    @property
    def top_bits(self) -> int:
        """The bits that an element's last word can have: from 1 to a whole word."""
        return self.field.bits - self.word * (self.words - 1)

    @property
    def radix(self) -> int:
        """R, which is 1 for a plain form."""
        return self.field.radix if self.montgomery else 1

    @property
    def padding(self) -> int:
        """Montgomery's reductions divide by whole words, which is 2 to this more than R. So a product is scaled up."""
        return self.words * self.word - 8 * self.field.byte_length if self.montgomery else 0

    def element(self, cursor: Cursor) -> Stored:
        return Stored(cursor, self.words, (1 << self.top_bits) - 1)

    def summand(self, program: Program, cursor: MovableCursor) -> Iterable[Value]:
        """An element, and a ZERO for the carry. Where few words load together, it is better to load them all first."""
        words = chain(self.element(cursor), [ZERO])
        return words if program.burst > 2 else list(words)

    # Constants

    @cached_property
    def _tables(self) -> dict[tuple[int, ...], Routine]:
        return {}

    def table(self, program: Program, name: str, note: str, words: Sequence[int]) -> MovableCursor:
        """Constant words for a loop to read. Routines share equal tables."""
        key = tuple(words)
        if key not in self._tables:
            self._tables[key] = program.table(name, key, note)
        return program.in_table(self._tables[key])

    def constant(self, program: Program, name: str, note: str, value: int, length: int) -> MovableCursor:
        """A number for `loops.sweep` to read. One that is too short for a loop needs no table."""
        if length < 2 * program.stride:
            return ConstantCursor(program, value)
        return self.table(program, name, f"{note} Its lowest word is first.", split(value, self.word, length))

    def prime(self, program: Program, length: int | None = None) -> MovableCursor:
        return self.constant(program, "prime", "p.", self.p, length or self.words)

    def load_constant(self, program: Program, target: MovableCursor, name: str, note: str, value: int) -> None:
        """Stores the value, modulo p, as an element."""
        value %= self.p
        if sum(map(bool, split(value, self.word))) < 4 * program.stride and self.words < 16 * program.stride:
            store_constant(target, value, self.words)
        else:
            loops.copy(program, target, self.constant(program, name, note, value, self.words), self.words)

    def in_frame(self, program: Program, name: str, note: str, value: int) -> Address:
        self.load_constant(program, program.at(buffer := program.buffer(self.words)), name, note, value)
        return buffer

    def store(self, program: Program, target: MovableCursor, length: int) -> None:
        """Stores p, in that many words."""
        loops.copy(program, target, self.prime(program), self.words)
        store(target + self.words, [ZERO] * (length - self.words))

    # Functions

    @property
    def _corrections(self) -> int:
        """The most times that p is taken from a sum, or added to a difference. No element is over a Mersenne prime."""
        return 1 if self.p + 1 == 1 << self.field.bits else 2

    def combine_in_loops(
        self, program: Program, r: MovableCursor, a: MovableCursor, b: MovableCursor, subtracts: bool
    ) -> None:
        self.correct(program, r, loops.combine(program, r, a, b, self.words, subtracts), subtracts, self._corrections)

    def store_sum(self, program: Program, r: Cursor, total: list[Value], is_difference: bool, hold: Hold) -> None:
        """Stores an element for the sum or the difference of two, which has the word above it."""
        self.store_corrected(program, r, total, is_difference, self._corrections, hold)

    def mul_small(
        self, program: Program, r: MovableCursor, a: MovableCursor, factor: Sequence[Value], unrolled: bool
    ) -> None:
        program.phase("multiply", f"a * c, which is under 2^(bits + {FACTOR_BITS})")
        if unrolled:
            self.store_remainder(program, r, product(program, list(self.element(a)), factor), FACTOR_BITS)
            return
        beyond = loops.scale(program, r, a, self.words, factor)
        top = [*load(r + self._ignored, self.words - self._ignored), *beyond]
        taken = loops.add_row(
            program, r, self.prime(program), self.words, self._quotient(program, top, FACTOR_BITS), True
        )
        self.correct(program, r, program.minus(beyond[0], taken[0]), is_difference=False, times=1)

    def freeze(self, program: Program, r: MovableCursor, a: MovableCursor) -> None:
        """r = a, fully reduced."""
        self.correct(program, r, loops.combine(program, r, a, self.prime(program), self.words, True), True, times=1)

    def is_below(self, program: Program, number: MovableCursor) -> Value:
        """A mask that is all ones if the number is under p."""
        return loops.combine(program, None, number, self.prime(program), self.words, subtracts=True)

    # Corrections

    def correct(self, program: Program, r: MovableCursor, above: Value, is_difference: bool, times: int) -> None:
        """Makes an element of r, by adding p to a difference or taking it from a sum, at most `times` times.

        `above` is the word above r: 0 or 1 for a sum, and 0 or -1 for a difference.
        """
        program.phase("correct", _correction(is_difference))
        above = program.variable(above)
        with program.times("correct", times):
            mask = program.copy(above) if is_difference else self.excess(program, r.load(self.words - 1), above)
            carried = loops.combine(program, r, r, self.prime(program), self.words, not is_difference, mask)
            program.assign(above, program.plus(above, carried))

    def store_corrected(
        self, program: Program, r: Cursor, total: list[Value], is_difference: bool, times: int, hold: Hold = list
    ) -> None:
        """As `correct`, for a number that is in values, with the word above it."""
        program.phase("correct", _correction(is_difference))
        operation = program.add if is_difference else program.subtract
        for left in reversed(range(times)):
            mask = total[-1] if is_difference else self.excess(program, total[-2], total[-1])
            step = (masked_word(program, word, mask) for word in split(self.p, self.word))
            if left:
                total = hold(ripple(operation, total, step))
            else:
                store(r, ripple(operation, total[:-1], step))

    @property
    def _uncompared_words(self) -> int:
        """How many low words a correction can leave out of its comparison: together they are under 2^bits - p."""
        return (((1 << self.field.bits) - self.p).bit_length() - 1) // self.word

    @property
    def corrects_at_once(self) -> bool:
        return 2 * self._uncompared_words > self.words

    def store_corrected_at_once(self, program: Program, r: Cursor, total: list[Value], is_difference: bool) -> None:
        """As `store_sum`, in one pass. The top words alone choose between p and 2p.

        Where they can't tell which side of 2p a sum is on, or of -p a difference, either choice gives an element.
        """
        program.phase(
            "correct", "add 0, p or 2p, as the top says" if is_difference else "take 0, p or 2p, as the top says"
        )
        skipped, unit = self._uncompared_words, 1 << self.word * self._uncompared_words
        top, above = total[skipped:-1], total[-1]
        if is_difference:
            limit = constants(program, -((self.p - (1 << self.word * self.words)) // unit))
            once, twice = above, program.and_(subtract(program, [*top, ZERO], limit)[-1], above)
        else:
            limit = constants(program, (2 * self.p - 1) // unit, len(top) + 2)
            once, twice = self.excess(program, top[-1], above), subtract(program, limit, [*top, above])[-1]

        @cache
        def step(single: int, double: int) -> Value:
            return program.xor(masked_word(program, single, once), masked_word(program, single ^ double, twice))

        steps = map(step, split(self.p, self.word), split(2 * self.p, self.word))
        store(r, ripple(program.add if is_difference else program.subtract, total[:-1], steps))

    def excess(self, program: Program, last: Value, above: Value) -> Value:
        """A mask that is all ones if a number under 2^(bits + 1), with these top words, has more bits than p."""
        return program.minus(ZERO, above) if self.top_bits == self.word else program.bit_mask(last, self.top_bits)

    # Barrett's method

    @property
    def _ignored(self) -> int:
        """The words that an estimate of a quotient can ignore, since together they are under p/4."""
        return max(self.field.bits - 3, 0) // self.word

    def _quotient(self, program: Program, top: Sequence[Value], more_bits: int) -> list[Value]:
        """Estimates x/p from the top words of an x that has `more_bits` bits more than p.

        The ignored words and the rounded reciprocal each cost under 1/4, and rounding the product under 1. So what
        remains of x is under 1.5p.
        """
        program.phase("reduce", "estimate the quotient by p from the top words, and take that many p")
        bits = self.field.bits + more_bits - self.word * self._ignored
        scale, top = program.words(bits + 2), at_most(program, top, (1 << bits) - 1)
        reciprocal = constants(program, (1 << self.word * (self._ignored + scale)) // self.p)
        most = ((1 << self.field.bits + more_bits) - 1) // self.p
        return at_most(
            program, product(program, top, reciprocal, length=scale + program.words(more_bits + 1))[scale:], most
        )

    def store_remainder(self, program: Program, r: MovableCursor, total: list[Value], more_bits: int) -> None:
        """Stores an element that is congruent to a number with `more_bits` bits more than p."""
        quotient = self._quotient(program, total[self._ignored :], more_bits)
        taken = times_constant(program, quotient, self.p, (), self.words + 1)
        self.store_corrected(program, r, subtract(program, [*total, ZERO][: self.words + 1], taken), False, times=1)


def _correction(is_difference: bool) -> str:
    return (
        "add p, under a mask, while that is negative"
        if is_difference
        else "take p, under a mask, while that is too long"
    )
