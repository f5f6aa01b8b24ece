"""Programs for Thumb."""

from ecckit.gen.ir import program as words
from ecckit.gen.ir.operations import Alu, Kind
from ecckit.gen.ir.values import Value
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.assemble import finish

_EXTEND = {0xFF: "uxtb", 0xFFFF: "uxth"}


class Program(words.Program):
    word, registers, batch = 32, 6, 1

    def _keep(self, result: Value, value: Value, mask: int) -> Value:
        """A mask that reaches one end of the word needs no constant."""
        low, high = (mask & -mask).bit_length() - 1, self.word - mask.bit_length()
        if mask in _EXTEND:
            self.record(Kind.COMPUTE, (result,), (value,), Alu(_EXTEND[mask]))
            return result
        if mask == self.ones >> high:
            return self.shifted(self.shifted(value, high), -high)
        if mask == self.ones >> low << low:
            return self.shifted(self.shifted(value, -low), low)
        return super()._keep(result, value, mask)

    def bit_mask(self, value: Value, bit: int) -> Value:
        top = self.word - 1
        return self.compute(
            Alu("asrs", amount=top), self.shifted(value, top - bit), mask=-(self.masks[value] >> bit & 1)
        )

    def finish(self, *notes: str) -> Routine:
        return finish(self, notes)
