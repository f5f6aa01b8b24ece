"""Squaring in two lanes, which exchanges of bits then interleave."""

from collections.abc import Iterator
from functools import partial

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.fields.binary.lanes import Lanes, Schedule, clear_block
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.method import UNROLL_LIMIT, Candidate, Chosen, Design
from ecckit.gen.routine import Routine


def _build(job: WordJob, schedule: Schedule) -> Routine:
    program = job.program("sqr")
    result, a = map(program.at, program.arguments)
    lanes = Lanes(job, program, Polynomial.at(a, job.bits))
    program.phase("reduce", "fold the operand's top half into the two lanes")
    list(lanes.steps(schedule))
    program.phase("interleave", "interleave the lanes")
    for index in range(-(-job.size // 2))[:: 1 if schedule.upward else -1]:
        even, odd = (lane.get(index) for lane in lanes.lanes)
        for place, word in enumerate(job.interleave(program, even, odd), 2 * index):
            if place < job.size:
                result.store(place, word)
    return program.finish()


def _best(job: WordJob) -> Design:
    blocks = [block for block in job.fold_blocks if block <= min(clear_block(job), job.size // 2 + 1)][-3:]
    schedules = [Schedule(block, 0, upward) for block in blocks for upward in (False, True)]
    block, routine = min(((each.block, _build(job, each)) for each in schedules), key=lambda built: built[1].cycles)
    return Design(METHOD.name, f"two lanes, folded in {block}-word blocks", (routine,))


def _candidates(job: WordJob, function: str, chosen: Chosen) -> Iterator[Candidate]:
    refolds = max(1, min(job.bits, 2 * job.word) / (job.bits - job.tail[0]))
    steps = job.size * (18 + 3 * len(job.tail) * refolds)
    if steps * job.scale.flash > UNROLL_LIMIT // 8:
        raise Infeasible("the polynomial has too many terms, or one too near the top, for folds to pay")
    yield Candidate.of(job.once(METHOD.name, partial(_best, job)))


METHOD = Recipe(
    name="lane-square",
    operations=("sqr",),
    summary="reduces the even and odd bits as two short lanes, then interleaves them",
    source="ecckit",
    default=True,
    candidates=_candidates,
)
