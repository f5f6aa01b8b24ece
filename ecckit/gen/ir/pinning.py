"""Finds how many of a loop's variables are best kept in registers.

A pointer that has a register saves a move or two in each round. A long body may lose far more than that in spills.
"""

from collections.abc import Callable
from contextlib import suppress

from ecckit.errors import Infeasible
from ecckit.gen.ir.allocate import Allocator
from ecckit.gen.routine import Routine


def best_pinning(selector: type[Allocator], attempt: Callable[[int], tuple[Routine, Allocator]]) -> Routine:
    """`attempt` compiles with at most that many variables pinned at once. 1% of time is worth 1% of size."""
    most, *fewer = selector.pin_limits
    best, allocator = attempt(most)
    for limit in fewer:
        if allocator.spills_in_loop and len(set(allocator.pins.values())) > limit:
            with suppress(Infeasible):
                routine, allocator = attempt(limit)
                best = min(best, routine, key=lambda each: each.cycles * each.size)
    return best
