"""Function entry and exit: saved registers and the stack frame."""

from collections.abc import Iterable
from dataclasses import dataclass

from ecckit.gen.targets.avr.code import Code
from ecckit.isa.avr.instructions import Instruction
from ecckit.isa.avr.registers import CALL_SAVED, ZERO_REGISTER, X, Y
from ecckit.isa.core import Capability
from ecckit.isa.parts import Part

PAGE = 256


@dataclass(frozen=True)
class AvrFrame:
    """`size` bytes at Y+1 and up, and directly above them `pages` 256-byte pages that start on a page boundary."""

    changed: frozenset[int]  # registers that a C caller must get back; empty for a private routine
    size: int = 0
    pages: int = 0

    @classmethod
    def of(cls, changed: Iterable[int], size: int = 0, pages: int = 0, public: bool = True) -> "AvrFrame":
        pointer = (Y, Y + 1) if size or pages else ()
        return cls(frozenset((*changed, *pointer) if public else ()), size, pages)

    @property
    def saved(self) -> list[int]:
        return [register for register in CALL_SAVED if register in self.changed]

    @property
    def stack_pointer(self) -> int:
        """Where the stack pointer rests, as an offset into the frame."""
        return -1 if self.pages else 0

    def enter(self, code: Code) -> None:
        """Leaves Y at offset 0. Changes r0 and X."""
        code.phase("frame", "enter" if self.saved or self.size or self.pages else None)
        code.each("push", self.saved)
        code.grow(len(self.saved))
        if self.pages:
            below = self.size + 1
            code.each("in", (X, Y + 1), ("SPL", "SPH"))
            code.emit("subi", Y + 1, self.pages - -below // PAGE)
            code.emit("ldi", Y, -below % PAGE)
            set_stack_pointer(code, Y)
            code.emit("push", X)  # the only part of the old stack pointer that Y doesn't give back
            code.grow(PAGE - 1 + self.pages * PAGE + below + 1)
        elif self.size:
            reload_frame_pointer(code)
            code.advance(Y, -self.size)
            set_stack_pointer(code, Y)
            code.grow(self.size)

    def release(self, code: Code, y_offset: int = 0) -> None:
        """Gives the frame's memory back, given the offset at which Y now points. Changes r0 and X."""
        code.phase("frame", "leave" if self.saved or self.size or self.pages else None)
        if self.pages:
            code.emit("pop", X)
            code.emit("subi", Y + 1, ((y_offset - self.size - 1) // PAGE - self.pages) & 255)
            set_stack_pointer(code, X)
        elif self.size:
            code.advance(Y, self.size - y_offset)
            set_stack_pointer(code, Y)

    def leave(self, code: Code, y_offset: int = 0) -> None:
        """The same, and then returns."""
        self.release(code, y_offset)
        code.each("pop", reversed(self.saved))
        if ZERO_REGISTER in self.changed:
            code.emit("clr", ZERO_REGISTER)
        code.emit("ret")


def reload_frame_pointer(code: Code) -> None:
    code.each("in", (Y, Y + 1), ("SPL", "SPH"))


def point_into_frame(code: Code, pair: int, offset: int) -> None:
    """Sets an upper register pair to Y + offset. Changes the flags."""
    code.emit("movw", pair, Y)
    code.advance(pair, offset)


def set_stack_pointer(code: Code, low: int) -> None:
    for instruction in stack_pointer_writes(code.part, low):
        code.add(instruction)


def stack_pointer_writes(part: Part, low: int) -> list[Instruction]:
    """They set it to Y's high byte and this low one, so that no interrupt sees half of it.

    The classic core runs one more instruction after SREG allows interrupts again.
    """
    if part.has(Capability.GUARDED_STACK_POINTER):
        return [("out", ("SPL", low)), ("out", ("SPH", Y + 1))]
    return [("in", (0, "SREG")), ("cli", ()), ("out", ("SPH", Y + 1)), ("out", ("SREG", 0)), ("out", ("SPL", low))]
