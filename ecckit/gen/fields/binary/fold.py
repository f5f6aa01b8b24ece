"""Fast reduction: x^m is the sum of f's other terms, so the top block is shifted and added once for each."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import AnyJob, Recipe, Reduction
from ecckit.gen.fields.binary.reduction import Folder, Unrolled, looped
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import Sink, Value
from ecckit.gen.method import UNROLL_LIMIT


class Shifts(Folder[Program]):
    method = "fold"

    def __init__(self, job: AnyJob, block: int) -> None:
        self.job, self.block = job, block
        self.description = f"shifts of {block}-{job.unit} blocks"

    def cut(self, top: int) -> int:
        return self.job.word * (self.job.words(top) - self.block)

    def fold(self, program: Program, block: Sequence[Value], cut: int, add: Sink) -> None:
        start = cut - cut % self.job.word
        program.add_shifted(block, [(start - self.job.bits + exponent, add) for exponent in self.job.tail])


class Factored(Shifts):
    """Where the terms are (1 + x^first)(1 + x^second), one factor after the other. The first is taken times x^lead."""

    def __init__(self, job: AnyJob, block: int, first: int, second: int, lead: int) -> None:
        super().__init__(job, block)
        self._first, self._second, self._lead = first, second, lead
        self.description += ", a factor at a time"

    def fold(self, program: Program, block: Sequence[Value], cut: int, add: Sink) -> None:
        word, partial = self.job.word, Polynomial(program)
        program.add_shifted(block, [(word + self._lead + bits, partial.add) for bits in (0, self._first)])
        start = cut - cut % word - self.job.bits - word - self._lead
        words = partial.values(0, program.words(partial.bit_length()))
        program.add_shifted(words, [(start + bits, add) for bits in (0, self._second)])


def _factored(job: AnyJob, blocks: Sequence[int]) -> list[Shifts]:
    """It pays only with 16-bit words, whose shifts go a bit at a time. Each way leaves some term with no shift."""
    if len(job.tail) != 4 or job.tail[0] != job.tail[1] + job.tail[2] or job.word != 16:
        return []
    ways = [
        (first, second, lead % job.word)
        for first, second in permutations(job.tail[1:3])
        for lead in (0, -first, -job.bits, second - job.bits)
    ]
    best = min(ways, key=lambda way: Unrolled(job, Factored(job, blocks[len(blocks) // 2], *way)).cost.cycles)
    return [Factored(job, block, *best) for block in blocks]


def _reductions(job: AnyJob) -> Iterator[Reduction]:
    gap = job.bits - job.tail[0]  # how far one fold moves a bit down
    # Under a word of gap, a block folds back into itself and is folded again.
    instructions = 2 * job.size * (len(job.tail) + 4) * -(-job.word // gap)
    blocks = [block for block in job.fold_blocks if block <= min(max(gap // job.word, 1), job.size + 3)]
    if instructions * job.scale.flash <= UNROLL_LIMIT // 4:
        trial = blocks[-job.fold_trials :] if job.size <= 80 else blocks[-3:-1] or blocks
        folders = [*(Shifts(job, block) for block in trial), *_factored(job, trial)]
        unrolled = [Unrolled(job, folder, lambda: unrolled) for folder in folders]
        yield min(unrolled, key=lambda reduction: reduction.cost.cycles)
    elif gap < job.word:
        raise Infeasible("the polynomial has too many terms, or one too near the top, for folds to pay")
    if gap >= job.word:
        for block in sorted({1, min(gap // job.word, 4), min(gap // job.word, 8)}):
            if block <= job.size and (block == 1 or len(job.tail) * block <= 128):
                yield looped(job, Shifts(job, block), "fold")


METHOD = Recipe[Any](
    name="fold",
    operations=("reduce",),
    summary="shifts and XORs derived from the polynomial's terms, unrolled or in a loop",
    source="textbook fast reduction",
    default=True,
    reductions=_reductions,
)
