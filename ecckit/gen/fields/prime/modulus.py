"""What a shape of prime provides: its reductions of a product, and the functions that need only a small correction."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from ecckit.gen.fields.prime.numbers import Number
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import Value
from ecckit.ref import PrimeField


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


@dataclass(frozen=True)
class Modulus(ABC):
    """A prime on words of `word` bits. An element is any number with no more bits than p, so it is under 2p."""

    field: PrimeField
    word: int

    @staticmethod
    @abstractmethod
    def suits(field: PrimeField) -> bool: ...

    @property
    def words(self) -> int:
        return -(-self.field.bits // self.word)

    @property
    @abstractmethod
    def padding(self) -> int:
        """The reductions divide by 2 to this more than the field's form asks for, so a product is first scaled up."""

    @abstractmethod
    def reductions(self) -> Sequence[IntegerReduction]: ...

    @abstractmethod
    def add_or_subtract(
        self, program: Program, r: MovableCursor, a: MovableCursor, b: MovableCursor, subtracts: bool, unrolled: bool
    ) -> None: ...

    @abstractmethod
    def mul_small(
        self, program: Program, r: MovableCursor, a: MovableCursor, factor: Sequence[Value], unrolled: bool
    ) -> None: ...

    @abstractmethod
    def correct(self, program: Program, r: MovableCursor, above: Value, is_difference: bool, times: int) -> None:
        """Makes an element of r, by adding p to a difference or taking it from a sum, at most `times` times.

        `above` is the word above r: 0 or 1 for a sum, and 0 or -1 for a difference.
        """

    @abstractmethod
    def freeze(self, program: Program, r: MovableCursor, a: MovableCursor) -> None:
        """r = a, fully reduced."""

    @abstractmethod
    def is_below(self, program: Program, number: MovableCursor) -> Value:
        """A mask that is all ones if the number is under p."""

    @abstractmethod
    def store(self, program: Program, target: MovableCursor, length: int) -> None:
        """Stores p, in that many words."""
