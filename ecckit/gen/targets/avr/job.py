"""A problem in AVR's terms."""

from ecckit.gen.fields.binary.job import Job
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.frame import AvrFrame
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.parts import AvrPart


class AvrJob(Job[AvrProgram]):
    word, run, base_sizes, fold_blocks = 8, 12, range(3, 41), (1, 2, 3, 4, 6, 8, 11, 15)
    program_type = AvrProgram
    part: AvrPart

    def caller_stack(self, routine: Routine) -> int:
        return self.part.return_bytes + len(AvrFrame.of(routine.clobbers).saved) + routine.stack
