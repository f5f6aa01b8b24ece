"""Squaring that reduces first and spreads afterwards.

Write the square as E(x^2) + x * O(x^2). At the start E is the operand and O is zero. Reduction moves bits within and
between these two lanes, which are half as long as the spread square would be, and the two are then interleaved.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from ecckit.gen.fields.binary.job import AnyJob
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import Value


@dataclass(frozen=True)
class Schedule:
    """The order in which the operand's top half is folded: `first` words from the top, then the rest in blocks."""

    block: int
    first: int
    upward: bool
    moved: tuple[int, ...] = field(default=(), kw_only=True)  # the edges, if they are other than those

    def edges(self, job: AnyJob) -> tuple[int, ...]:
        """Of the blocks, from the top."""
        bottom = job.bits // 2 // job.word
        return self.moved or (job.size, *range(job.size - self.first, bottom, -self.block), bottom)


def clear_block(job: AnyJob) -> int:
    """The longest block that a fold moves clear of itself, or else one word."""
    return max((job.bits - job.tail[0]) // (2 * job.word), 1)


class Lanes:
    """Each lane's reduced bits and its excess are kept apart, so that a finished word needn't wait for the excess."""

    def __init__(self, job: AnyJob, program: Program, operand: Polynomial) -> None:
        self.job, self.program = job, program
        self.limits = (job.bits + 1) // 2, job.bits // 2
        size = job.words(self.limits[0])
        self.lanes = operand.slice(0, size), Polynomial(program)
        self.excess = Polynomial(program).plus(operand.slice(size), size), Polynomial(program)
        self._sinks = partial(self._add, 0), partial(self._add, 1)
        self.step = 0
        self.last_touch: dict[int, int] = {}  # lane word -> the last step that changes it

    def steps(self, schedule: Schedule) -> Iterator[None]:
        """Folds until both lanes are reduced, pausing after each step."""
        job = self.job
        bottom, (first, *blocks) = self.limits[1] // job.word, pairwise(schedule.edges(job))
        for stop, start in [first, *(reversed(blocks) if schedule.upward else blocks)]:
            self._fold(start, stop)
            if self.job.word * start - (job.bits - job.tail[0]) // 2 < self.limits[1]:  # nothing below overflows
                self._split()
            yield
            self.step += 1
        self._split()
        while top := max(excess.bit_length() for excess in self.excess):
            stop = job.words(top)
            self._fold(max(stop - min(max(schedule.block, 4), clear_block(job)), bottom), stop)
            self._split()
        yield

    def _split(self) -> None:
        """Moves the excess out of the words that straddle the limits."""
        for lane, excess, limit in zip(self.lanes, self.excess, self.limits, strict=True):
            if lane.bit_length() > limit:
                self.last_touch[limit // self.job.word] = self.step
                excess.add(limit // self.job.word, lane.take(limit)[0])

    def _fold(self, start: int, stop: int) -> None:
        """Bit i of a lane is x^(2i + lane); for each lower term x^e it lands on x^(2i + lane - m + e)."""
        if self.job.word * start < self.limits[0]:
            self._split()
        for lane, excess in enumerate(self.excess):
            moves = (divmod(lane - self.job.bits + exponent, 2) for exponent in self.job.tail)
            targets = [(self.job.word * start + distance, self._sinks[target]) for distance, target in moves]
            self.program.add_shifted(excess.take(self.job.word * start, stop), targets)

    def _add(self, lane: int, index: int, value: Value) -> None:
        if self.job.word * index < self.limits[lane]:
            self.last_touch[index] = self.step
            self.lanes[lane].add(index, value)
        else:
            self.excess[lane].add(index, value)
