"""Keeps a number that is added again and again in a register that lies idle, which saves a cycle each time."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ecckit.isa.msp430.instructions import direct, immediate

_WORTH_KEEPING = 3  # additions; loading the number takes two cycles


class Addition(NamedTuple):
    step: int  # of `add #number, rN`, with an empty step before it
    number: int
    free: frozenset[int]


def keep_numbers(steps: list[Any], additions: Sequence[Addition], uses: Sequence[tuple[int, int]]) -> None:
    """`uses` are the registers that something else takes, each after the step at which it does. There is no label."""
    taken: dict[int, set[int]] = {}
    for step, register in uses:
        taken.setdefault(step, set()).add(register)
    for number in dict.fromkeys(each.number for each in additions):
        for run, register in _runs([each for each in additions if each.number == number], taken):
            steps[run[0] - 1] = "mov", (immediate(number), direct(register))
            for step in run:
                steps[step] = "add", (direct(register), steps[step][1][1])
            for step in range(run[0] - 1, run[-1] + 1):
                taken.setdefault(step, set()).add(register)


def _runs(additions: Sequence[Addition], taken: dict[int, set[int]]) -> Iterator[tuple[list[int], int]]:
    start = 0
    while start < len(additions):
        idle, run = additions[start].free, list[int]()
        for each in additions[start:]:
            since = range(run[-1] if run else each.step - 1, each.step + 1)
            if not (left := (idle & each.free).difference(*(taken.get(step, ()) for step in since))):
                break
            idle, run = left, [*run, each.step]
        is_worth = len(run) >= _WORTH_KEEPING
        if is_worth:
            yield run, max(idle)
        start += len(run) if is_worth else 1
