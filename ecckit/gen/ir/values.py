"""Straight-line code over any number of word values: the part that is the same on every target.

Every value carries a mask of the bits that can be set. Work on bits known to be zero is never recorded, which is what
fits one method to the ragged top of every field. Sizes and offsets are in the target's words.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from ecckit.gen.routine import Routine

Value = int  # a word that is assigned once
ZERO: Value = 0

Sink = Callable[[int, Value], None]  # adds a value to the word at an index


class Role(Enum):
    """What a cursor is wanted for. AVR has one pointer register for each, and the other targets don't mind."""

    STREAM = auto()  # neighbouring words, in order
    FRAME = auto()  # the frame's buffers; or anything, in a routine with no frame
    RANDOM = auto()  # any order, and tables in flash


@dataclass(eq=False)
class Buffer:
    """A part of the stack frame. `start`, in bytes, is known once the frame is laid out."""

    size: int
    page_aligned: bool = False
    start: int = 0


@dataclass(frozen=True)
class Address:
    """An offset from a buffer in the frame, or from a run-time pointer in the target's own form."""

    base: Any
    offset: int = 0

    def __add__(self, offset: int) -> "Address":
        return Address(self.base, self.offset + offset)

    @property
    def buffer(self) -> Buffer | None:
        return self.base if isinstance(self.base, Buffer) else None


class Cursor(ABC):
    """Memory as seen through a pointer."""

    program: "Program"
    pointer: Hashable  # what a loop moves

    @abstractmethod
    def __add__(self, offset: int) -> "Cursor": ...

    @abstractmethod
    def later(self, offset: int, mask: int = -1) -> Value:
        """A word that is loaded when it is first used."""

    @abstractmethod
    def store(self, offset: int, value: Value) -> None: ...

    def load(self, offset: int, mask: int = -1) -> Value:
        value = self.later(offset, mask)
        self.program.force(value)
        return value


class Program(ABC):
    """One routine. A private one takes its arguments as C does, but may change any register."""

    word: int  # in bits
    registers: int  # how many words can wait in registers while work goes on
    batch: int  # how many neighbouring words are best settled together
    downward = False  # whether a run of words is best settled from the top
    arguments: list[Address]

    def __init__(self) -> None:
        self.ones = (1 << self.word) - 1
        self.masks = [0]
        self.unloaded: dict[Value, Any] = {}  # the values that nothing has asked for yet, and how to get each

    def word_mask(self, bits: int, index: int) -> int:
        """The bits of word `index` that a polynomial of `bits` bits can set."""
        return (1 << min(max(bits - self.word * index, 0), self.word)) - 1

    def words(self, bits: int) -> int:
        return -(-bits // self.word)

    def value(self, mask: int = -1) -> Value:
        if not mask & self.ones:
            return ZERO
        self.masks.append(mask & self.ones)
        return len(self.masks) - 1

    def xor(self, a: Value, b: Value) -> Value:
        """Reuses a's register if it can, and else b's."""
        if not a or not b or a == b:
            return a ^ b
        return self._xor(self.value(self.masks[a] | self.masks[b]), a, b)

    def keep(self, value: Value, mask: int) -> Value:
        """value & mask"""
        if not self.masks[value] & ~mask:
            return value
        result = self.value(self.masks[value] & mask)
        return result and self._keep(result, value, mask & self.ones)

    def assume(self, value: Value, mask: int) -> Value:
        """Notes what the algebra guarantees: that the value has no bit outside `mask`."""
        if not self.masks[value] & mask:
            return ZERO
        self.masks[value] &= mask
        return value

    def by_residue(self, targets: Iterable[tuple[int, Sink]]) -> dict[int, list[tuple[int, Sink]]]:
        """Groups the targets of `add_shifted` by their shift within a word, each with its offset in whole words."""
        groups: dict[int, list[tuple[int, Sink]]] = {}
        for bits, sink in targets:
            groups.setdefault(bits % self.word, []).append((bits // self.word, sink))
        return groups

    @abstractmethod
    def _xor(self, result: Value, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def _keep(self, result: Value, value: Value, mask: int) -> Value: ...

    @abstractmethod
    def force(self, value: Value) -> None:
        """Loads the value now, if that is still to be done."""

    @abstractmethod
    def add_shifted(self, block: Sequence[Value], targets: Iterable[tuple[int, Sink]]) -> None:
        """For each target, adds the block moved up by that many bits, which may be negative."""

    @abstractmethod
    def buffer(self, size: int) -> Address: ...

    @abstractmethod
    def point(self, pointer: Role, address: Address) -> Cursor:
        """The cursor is good until the same role is pointed elsewhere, or released."""

    def release(self, *pointers: Role) -> None:  # noqa: B027
        """Says that these cursors are finished with."""

    @abstractmethod
    def phase(self, name: str, comment: str | None = None) -> None:
        """Books the cycles that follow under `name`."""

    @abstractmethod
    def call(self, routine: Routine, *addresses: Address) -> None:
        """Calls a routine whose arguments are these addresses. No cursor but the frame's survives."""

    @abstractmethod
    def loop(self, name: str, count: int, strides: Mapping[Any, int]) -> AbstractContextManager[None]:
        """Repeats the body with each cursor's pointer further on by its stride. Afterwards they are as before."""

    @abstractmethod
    def finish(self, *notes: str) -> Routine: ...


P = TypeVar("P", bound=Program)
