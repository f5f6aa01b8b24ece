"""Squaring in two lanes, which one 256-byte table then interleaves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import inf

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.fields.binary.lanes import Lanes, Schedule, clear_block
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import Value
from ecckit.gen.method import UNROLL_LIMIT, Candidate, Chosen, Cost, Design
from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr.frame import PAGE
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.operations import Fixed
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.registers import X, Y, Z
from ecckit.ref import poly

_STREAMED_UP_TO = 64  # bytes; beyond, what is read and not yet written never fits the registers
_ALL_STARTS_UP_TO = 24  # bytes
_NUDGED_UP_TO = 40  # bytes; beyond, the search takes long and gains little


@dataclass(frozen=True)
class _LaneSchedule(Schedule):
    streamed: bool  # results are stored as they are finished, and there is no frame

    def nudged(self, job: AvrJob) -> Iterator["_LaneSchedule"]:
        """Itself, and with any one of its cuts moved by a byte."""
        edges = self.edges(job)
        yield self
        for index, step in product(range(1, len(edges) - 1), (1, -1)):
            if edges[index - 1] >= edges[index] + step >= edges[index + 1]:
                yield replace(self, moved=(*edges[:index], edges[index] + step, *edges[index + 1 :]))


def _interleaving(job: AvrJob, upward: bool) -> Routine:
    def make() -> Routine:
        nibbles = (divmod(index, 16)[:: -1 if upward else 1] for index in range(PAGE))
        content = bytes(poly.square(even) | poly.square(odd) << 1 for even, odd in nibbles)
        note = f"The {'low' if upward else 'high'} nibble on the even bits, and the other on the odd."
        return table("interleave", content, note, PAGE)

    return job.once(("interleave", upward), make)


def _rows(program: AvrProgram, even: Value, odd: Value, upward: bool, count: int) -> Iterator[Value]:
    """The table's index for each byte of the result. If there is only one, the lanes have no high nibbles."""
    if count == 1:
        yield program.xor(program.swap(odd), even) if upward else program.xor(program.swap(even), odd)
        return
    # Exchanging a nibble between `even` and the swapped `odd` gives one index, and their difference the other.
    difference = program.xor(program.swap(odd), even)
    yield (nibbles := program.xor(program.keep(difference, 0xF0 if upward else 0x0F), even))
    yield program.swap(program.xor(nibbles, difference))


def _build(job: AvrJob, schedule: _LaneSchedule) -> Routine:
    def start() -> tuple[AvrProgram, Polynomial, Lanes]:
        program = job.program("sqr")
        operand = Polynomial.at(program.point(Y if schedule.streamed else Z, program.arguments[1]), job.bits)
        return program, operand, Lanes(job, program, operand)

    program, operand, lanes = start()
    program.phase("reduce", "fold the operand's top half into the two lanes")
    steps = lanes.steps(schedule)
    if schedule.streamed:
        rehearsal = start()[2]  # shows when each lane byte is final
        list(rehearsal.steps(schedule))
    else:
        rehearsal, steps = lanes, iter(list(steps)[:1])
        for index in range(job.size):
            program.force(operand.get(index))  # Z is needed for the table
    out, has_table = program.point(X, program.arguments[0]), False
    order = 1 if schedule.upward else -1
    waiting = list(range(-(-job.size // 2)))[::order]
    for _ in steps:
        while waiting and rehearsal.last_touch.get(waiting[0], 0) <= lanes.step:
            index = waiting.pop(0)
            if not has_table:  # until now, the folds could use Z
                has_table = True
                program.select_page(_interleaving(job, schedule.upward))
            program.fixed(Fixed(reserve=(Z,), lend=(Z,)))
            program.phase("interleave", f"interleave byte {index} of the lanes")
            even, odd = (lane.get(index) for lane in lanes.lanes)
            places = range(2 * index, min(2 * index + 2, job.size))[::order]
            for place, row in zip(places, _rows(program, even, odd, schedule.upward, len(places)), strict=True):
                program.force(operand.get(place))  # r may be a
                out.store(place, program.lookup(row))
            program.fixed(Fixed(release=(Z,)))
        program.phase("reduce", "fold")
    return program.finish(f"Registers: X r, Z the table, Y {'a' if schedule.streamed else 'the frame'}.")


def _best(job: AvrJob, streamed: bool) -> Design:
    """Tries every start with one block size, then every size with the best starts, and then moves single cuts."""
    half = job.size - job.bits // 16
    overflowing = -(-job.tail[0] // 16)  # top bytes whose folds overflow in their turn
    built: dict[_LaneSchedule, Routine | None] = {}

    def cycles(schedule: _LaneSchedule) -> float:
        if schedule not in built:
            try:
                built[schedule] = _build(job, schedule)
            except Infeasible:
                built[schedule] = None
        routine = built[schedule]
        return routine.cycles if routine else inf

    if streamed:
        starts = [_LaneSchedule(4, first, False, True) for first in range(min(half, 11) + 1)]
        starts += [
            _LaneSchedule(4, first, True, True) for first in range(overflowing, min(overflowing + 3, half + 1, 12))
        ]
    else:
        starts = [_LaneSchedule(8, 0, False, False)]
    blocks = [2, 3, 4, 5, 6] if streamed else [5, 8, 12]
    if clear_block(job) == 1 and half > 4:  # nearly all the work is folding again, which no schedule helps
        starts, blocks = starts[:1], blocks[:1]
    most = len(starts) if job.size <= _ALL_STARTS_UP_TO else 4
    best = min(
        (replace(start, block=block) for start in sorted(starts, key=cycles)[:most] for block in blocks), key=cycles
    )
    while streamed and job.size <= _NUDGED_UP_TO and cycles(other := min(best.nudged(job), key=cycles)) < cycles(best):
        best = other
    routine = built[best]
    if routine is None:
        raise Infeasible("the lanes don't fit the registers")
    return Design(METHOD.name, f"two lanes, folded in {best.block}-byte blocks", (routine,))


def _candidates(job: AvrJob, function: str, chosen: Chosen) -> Iterator[Candidate]:
    gap = job.bits - job.tail[0]
    steps = job.size * (5 + (len(job.tail) + 3) * max(1, 24 / gap) * 0.6)
    if steps > UNROLL_LIMIT // 4:
        raise Infeasible("the polynomial has too many terms, or one too near the top, for folds to pay")
    for streamed in (True, False) if job.size <= _STREAMED_UP_TO else (False,):
        spills = 0 if streamed else max(job.size - 24, 0)
        estimate = Cost(steps + 6 * job.size + 4 * spills + 30, 2 * steps + 4 * job.size + 4 * spills, spills + 10)
        build = partial(job.once, ("lanes", streamed), partial(_best, job, streamed))
        yield Candidate(estimate + Cost(flash=2 * PAGE), build)


METHOD = Recipe(
    name="lane-square",
    operations=("sqr",),
    summary="reduces the even and odd bits as two short lanes, then interleaves them by table",
    source="ecckit",
    default=True,
    candidates=_candidates,
)
