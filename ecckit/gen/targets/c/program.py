"""Programs in portable C. A pointer is an index into a named array, so none ever leaves its array."""

from collections.abc import Sequence

from ecckit.gen.ir.operations import AluOp, Argument, Home
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.ir.words import Pointer, WordCursor, WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.c.writer import write


class CProgram(WordProgram):
    word, registers, batch = 32, 12, 1

    def __init__(self, name: str, arguments: Sequence[str], public: bool) -> None:
        super().__init__(name, arguments, public)
        self.widths: dict[Home, int] = {}  # of each array's items in bytes, where they aren't words

    def _argument(self, argument: Argument) -> Pointer:
        return Pointer(argument)

    def units(self, width: int) -> int:
        return 1

    def _word_units(self, home: Home) -> int:
        return 4 // self.widths.get(home, 4)

    def byte_buffer(self, size: int) -> Address:
        address = super().byte_buffer(size)
        self.widths[address.base.home] = 1
        return address

    def at(self, address: Address | Routine, width: int | None = None) -> WordCursor:
        cursor = super().at(address, width)
        assert self.widths.setdefault(cursor.pointer.home, cursor.width) == cursor.width, "byte order would matter"
        return cursor

    def position(self, pointer: Pointer) -> Value:
        return ZERO if pointer.value is None else pointer.value

    def bit_mask(self, value: Value, bit: int) -> Value:
        return self.compute(AluOp("mask", amount=bit), value, mask=-(self.masks[value] >> bit & 1))

    def any_mask(self, value: Value) -> Value:
        """A compiler that saw both the value and its negative would make a comparison of them, and then a branch."""
        negative = self.minus(ZERO, self.compute(AluOp("hide"), value, mask=self.masks[value]))
        top = self.word - 1
        return value and self.bit_mask(self.or_(negative, value) if self.masks[value] >> top else negative, top)

    def wide_call(self, routine: Routine, a: Value, b: Value, mask: int) -> list[Value]:
        """The low and the high word of what a function of two words returns."""
        wide = self.compute(AluOp("call", helper=routine), a, b)
        return [self.compute(AluOp("low"), wide, mask=mask), self.compute(AluOp("high"), wide, mask=mask >> 32)]

    def finish(self, *notes: str) -> Routine:
        return write(self, self.widths, notes)
