"""A problem in AVR's terms."""

from collections.abc import Sequence

from ecckit.gen.fields.binary.job import Job
from ecckit.gen.method import Problem
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.frame import AvrFrame
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.parts import PARTS


class AvrJob(Job[AvrProgram]):
    word, run, base_sizes, fold_blocks = 8, 12, range(3, 41), (1, 2, 3, 4, 6, 8, 11, 15)

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.part = PARTS[problem.mcu]

    def routine(self, name: str, arguments: Sequence[str], public: bool = False) -> AvrProgram:
        return AvrProgram(name, self.part, len(arguments), public)

    def caller_stack(self, routine: Routine) -> int:
        return self.part.return_bytes + len(AvrFrame.of(routine.clobbers).saved) + routine.stack
