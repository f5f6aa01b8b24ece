"""A list of MSP430 instructions that keeps count of its own size, cycles and stack."""

from ecckit.gen.ir.tally import Tally
from ecckit.isa.core import Core
from ecckit.isa.msp430 import instructions
from ecckit.isa.msp430.instructions import Instruction, Operand
from ecckit.isa.msp430.timing import Mode, timing_of


class Msp430Code(Tally[Instruction]):
    def __init__(self, name: str, core: Core) -> None:
        self.timing = timing_of(core)
        super().__init__(name, self.timing.call[Mode.IMMEDIATE], return_bytes=2)

    def emit(self, name: str, *operands: Operand) -> None:
        self.line((name, operands), *instructions.costs((name, operands), self.timing))
