"""A problem in a word machine's terms."""

from collections.abc import Sequence

from ecckit.gen.fields.binary.job import Job
from ecckit.gen.ir.values import Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.isa.core import Capability


class WordJob(Job[WordProgram]):
    row_run = 1  # how many words of a table's row are best loaded together
    call_stack: int  # the most that a public function takes to call a private one

    @property
    def cached_flash(self) -> bool:
        """Whether a secret index into a table would show in the timing of real parts."""
        return not self.part.has(Capability.UNCACHED_FLASH)

    def caller_stack(self, routine: Routine) -> int:
        return self.call_stack + routine.stack

    def split(self, polynomial: int, size: int) -> list[int]:
        """Its lowest `size` words."""
        return [polynomial >> self.word * index & (1 << self.word) - 1 for index in range(size)]

    def table(self, name: str, items: Sequence[int], note: str, width: int | None = None) -> Routine:
        """Constant words, or items of `width` bytes. Equal tables are one table."""
        size = width or self.word // 8
        return self.once((tuple(items), size), lambda: self.program_type.table(name, items, note, size))

    def interleave(self, program: WordProgram, even: Value, odd: Value) -> tuple[Value, Value]:
        """The fastest way to `WordProgram.interleave`."""
        return program.interleave(even, odd)
