"""The methods of S. C. Seo, D.-G. Han and S. Hong, "TinyECCK16", IEICE Trans. Inf. & Syst. E92-D, 2009."""

from collections.abc import Iterator, Sequence

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.fold import Shifts
from ecckit.gen.fields.binary.job import Recipe, Reduction
from ecckit.gen.fields.binary.reduction import Unrolled, looped
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.methods import looped_comb
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import Sink, Value
from ecckit.gen.method import UNROLL_LIMIT

_SOURCE = "Seo, Han and Hong, IEICE Trans. E92-D (2009)"
_GROUP = 4


class _Grouped(Shifts):
    """Algorithm 3: each word of a group is shifted by itself, and the sums stay in registers until the group ends."""

    method = "grouped-reduce"

    def fold(self, program: Program, block: Sequence[Value], cut: int, add: Sink) -> None:
        for index in reversed(range(len(block))):
            super().fold(program, block[index : index + 1], cut + 16 * index, add)


def _reductions(job: WordJob) -> Iterator[Reduction]:
    gap = job.bits - job.tail[0]
    if gap < 16:
        raise Infeasible("the polynomial has a term within a word of the top")
    folder = _Grouped(job, min(_GROUP, gap // 16))
    loop = looped(job, folder, "fold")
    yield loop
    if loop.routine.size * job.size <= UNROLL_LIMIT:
        yield Unrolled(job, folder)


METHODS = (
    looped_comb.method("left-to-right-comb", "the paper's Algorithm 1: loops, and the product in memory", _SOURCE),
    looped_comb.method("paired-comb", "the paper's Algorithm 2: two rows are added at once", _SOURCE, together=2),
    looped_comb.method(
        "byte-offset-comb",
        "the paper's Algorithm 4: as 2, with one shift of the product",
        _SOURCE,
        together=2,
        by_bytes=True,
    ),
    Recipe(
        name=_Grouped.method,
        operations=("reduce",),
        summary="the paper's Algorithm 3: fast reduction, four words at a time",
        source=_SOURCE,
        reductions=_reductions,
    ),
)
