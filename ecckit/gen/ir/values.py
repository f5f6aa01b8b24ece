"""The things that operations work on: words, carries, and places in memory."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

Value = int  # names a word. It is assigned once, unless it is a variable
ZERO: Value = 0

Carry = int  # names the carry of an addition or the borrow of a subtraction. It is assigned once too
NO_CARRY: Carry = 0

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
    """An offset in words from a buffer in the frame, or from a run-time pointer in the target's own form."""

    base: Any
    offset: int = 0

    def __add__(self, offset: int) -> "Address":
        return Address(self.base, self.offset + offset)

    @property
    def buffer(self) -> Buffer | None:
        return self.base if isinstance(self.base, Buffer) else None
