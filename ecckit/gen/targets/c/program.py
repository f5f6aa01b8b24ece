"""Programs in portable C. A pointer is an index into a named array, so none ever leaves its array."""

from collections.abc import Sequence

from ecckit.gen.ir.operations import ADD, BORROW_MASK, SUB, AluOp, Argument, Home, Opcode, Operation
from ecckit.gen.ir.program import ProductTerm
from ecckit.gen.ir.values import NO_CARRY, ZERO, Address, Carry, Value
from ecckit.gen.ir.words import Pointer, WordCursor, WordProgram
from ecckit.gen.routine import PREFIX, Placement, Routine, new_key
from ecckit.gen.targets.c import helpers
from ecckit.gen.targets.c.writer import write
from ecckit.isa.parts import Part

# The writer allows for the spills of long straight lines. Code for integers is in short loops, and takes this share.
_INTEGER_BYTES = 0.55
_PADDING = 32  # the most that a compiler aligns an array to
_AS_CARRY = AluOp("as carry")  # Its input, which is 0 or 1, is its carry.


class CProgram(WordProgram):
    word, registers, batch, stride = 32, 12, 1, 1

    def __init__(
        self, name: str, arguments: Sequence[str], part: Part, public: bool = False, integers: bool = False
    ) -> None:
        super().__init__(name, arguments, part, public, integers)
        self.widths: dict[Home, int] = {}  # of each array's items in bytes, where they aren't words
        self.signed: set[Value] = set()  # the arguments that are a C int

    def integer(self, argument: Address) -> list[Value]:
        self.signed.update(words := super().integer(argument))
        return words

    @classmethod
    def table(cls, name: str, words: Sequence[int], note: str, width: int | None = None) -> Routine:
        width = width or 4
        key = new_key(name)
        rows = [" ".join(f"{item:#0{2 * width + 2}x}," for item in words[i : i + 8]) for i in range(0, len(words), 8)]
        lines = [f"static const uint{8 * width}_t {PREFIX}{key}[{len(words)}] = {{", *(f"    {r}" for r in rows), "};"]
        return Routine(key, width * len(words) + _PADDING, lambda: lines, (note,), placement=Placement.DATA)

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

    def hidden(self, value: Value) -> Value:
        return self.compute(AluOp("hide"), value, mask=self.masks[value])

    def wide_call(self, routine: Routine, *words: Value, mask: int = -1) -> list[Value]:
        """The low and the high word of what a function of words returns."""
        wide = self.compute(AluOp("call", helper=routine), *words)
        return [self.compute(AluOp("low"), wide, mask=mask), self.compute(AluOp("high"), wide, mask=mask >> 32)]

    def accumulate(self, total: Sequence[Value], terms: Sequence[ProductTerm]) -> list[Value]:
        """A product of words has room for one more word, which saves a carry."""
        low, high, top = total
        for x, y, overflows in terms:
            most = self.masks[x] * self.masks[y] + self.masks[low]
            low, upper = self.wide_call(helpers.multiply_add(), x, y, low, mask=(1 << most.bit_length()) - 1)
            high, carry = self.add(high, upper)
            if overflows:
                top, _ = self.add(top, ZERO, carry)
        return [low, high, top]

    def word_to_carry(self, word: Value, is_borrow: bool) -> Carry:
        carry = self.carry(is_borrow)
        self.record(Opcode.COMPUTE, (), (self.keep(word, 1) if is_borrow else word,), _AS_CARRY, carry_out=carry)
        return carry

    def carries_in_words(self, operations: list[Operation]) -> list[Operation]:
        """A carry or a borrow becomes a word that is 0 or 1. The compiler sees no mask that is made from one."""
        self.operations, words = [], {NO_CARRY: ZERO}
        for operation in operations:
            alu, carry = operation.detail, words[operation.carry_in]
            if alu is _AS_CARRY:
                words[operation.carry_out] = self.copy(operation.inputs[0])
                continue
            if not any(alu is each for each in (ADD, SUB, BORROW_MASK)):
                self.operations.append(operation)
                continue
            a, b = operation.inputs or (ZERO, ZERO)
            if alu is BORROW_MASK:
                result, words[operation.carry_out] = self.bit_mask(carry, 0), carry
            elif operation.carry_out:
                helper = helpers.word_sum(subtracts=alu is SUB)
                result, words[operation.carry_out] = self.wide_call(helper, a, b, carry, mask=(1 << 33) - 1)
            elif alu is ADD:
                result = self.plus(self.plus(a, b), carry)
            else:
                result = self.minus(self.minus(a, b), carry)
                result = result if a else self.compute(AluOp("hide"), result)
            words[NO_CARRY] = ZERO
            self.record(Opcode.MOVE, operation.outputs, (result,))
        return self.operations

    def _compile(self, notes: Sequence[str]) -> Routine:
        routine = write(self, self.widths, self.signed, notes)
        if self.integers:
            routine.noinline, routine.size = True, round(_INTEGER_BYTES * routine.size)
        return routine
