"""Programs for ARMv6-M, whose multiplier gives only the low 32 bits of a product."""

from collections.abc import Sequence
from functools import reduce

from ecckit.gen.ir.operations import AluOp, Opcode, Operation
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.assemble import finish
from ecckit.gen.targets.thumb.select import ThumbSelector
from ecckit.isa.thumb.timing import timing_of

_EXTEND = {0xFF: "uxtb", 0xFFFF: "uxth"}
_KEEP_CARRY = frozenset(("xor", "and", "or", "muls", *_EXTEND.values()))


class ThumbProgram(WordProgram):
    word, registers, batch, burst = 32, 6, 1, 2
    multiply_op = AluOp("muls", tied=True, commutes=True)

    def _keep(self, result: Value, value: Value, mask: int) -> Value:
        """A mask that reaches one end of the word needs no constant."""
        low, high = (mask & -mask).bit_length() - 1, self.word - mask.bit_length()
        if mask in _EXTEND:
            self.record(Opcode.COMPUTE, (result,), (value,), AluOp(_EXTEND[mask]))
            return result
        if mask == self.ones >> high:
            return self.shifted(self.shifted(value, high), -high)
        if mask == self.ones >> low << low:
            return self.shifted(self.shifted(value, -low), low)
        return super()._keep(result, value, mask)

    def bit_mask(self, value: Value, bit: int) -> Value:
        top = self.word - 1
        return self.compute(
            AluOp("asrs", amount=top), self.shifted(value, top - bit), mask=-(self.masks[value] >> bit & 1)
        )

    def shifted_signed(self, value: Value, bits: int) -> Value:
        return self.compute(AluOp("asrs", amount=bits), value)

    def multiply(self, x: Value, y: Value) -> tuple[Value, Value]:
        """Four products of half words, or three for a square. Those of a half that is known to be zero are left out."""
        if self.masks[x] * self.masks[y] <= self.ones:
            return self.multiply_low(x, y), ZERO
        x_low, x_high = self._halves(x)
        if x == y:
            crossed = [(self.multiply_low(x_low, x_high), 17)]
            low, high = self.multiply_low(x_low, x_low), self.multiply_low(x_high, x_high)
        else:
            y_low, y_high = self._halves(y)
            low, first = self.multiply_low(x_low, y_low), self.multiply_low(x_low, y_high)
            crossed = [(first, 16), (self.multiply_low(y_low, x_high), 16)]
            high = self.multiply_low(x_high, y_high)
        for middle, place in crossed:
            lower, upper = self.shifted(middle, place), self.shifted(middle, place - self.word)
            low, carry = self.add(low, lower)
            high, _ = self.add(high, upper, carry)
        most = self.masks[x] * self.masks[y] >> self.word
        return low, high and self.assume(high, (1 << most.bit_length()) - 1)

    def _halves(self, value: Value) -> tuple[Value, Value]:
        known = self.constants.get(value)
        if isinstance(known, int):
            return self.constant(known & 0xFFFF), self.constant(known >> 16)
        return self.keep(value, 0xFFFF), self.shifted(value, -16)

    def multiply_low(self, x: Value, y: Value) -> Value:
        """With a slow multiplier, a constant factor becomes shifts and additions."""
        most = self.masks[x] * self.masks[y]
        mask = (1 << most.bit_length()) - 1
        for value, factor in ((x, self.constants.get(y)), (y, self.constants.get(x))):
            if most and isinstance(factor, int) and 2 * factor.bit_count() < timing_of(self.core).multiply:
                terms = (self.shifted(value, bit) for bit in range(self.word) if factor >> bit & 1)
                return self.assume(self.copy(reduce(self.plus, terms)), mask)
        return self.compute(self.multiply_op, x, y, mask=mask) if most else ZERO

    def clobbers_carry(self, operation: Operation) -> bool:
        if operation.opcode is Opcode.COMPUTE:
            is_plain_sum = operation.detail.name == "add" and not (operation.carry_in or operation.carry_out)
            return operation.detail.name not in _KEEP_CARRY and not is_plain_sum
        return operation.opcode not in (Opcode.LOAD, Opcode.STORE, Opcode.MOVE, Opcode.PHASE)

    def _compile(self, notes: Sequence[str]) -> Routine:
        return finish(self, notes, ThumbSelector)
