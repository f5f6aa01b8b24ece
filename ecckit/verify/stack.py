"""Finds the alignment of the stack pointer at which a function takes the most stack."""

from collections.abc import Callable
from itertools import pairwise

from ecckit.sim.machine import Caller, Machine
from ecckit.verify.harness import Case, Harness
from ecckit.verify.model import Values

_PROBE_CYCLES = 200_000  # by then a curve's function has run the field's kernels, which alone align their frames


def probe_deepest(harness: Harness, values: Values) -> int:
    """The worst stack offset for a function whose whole calls would cost too much. Their starts are compared."""

    def depth_at(offset: int) -> int:
        return harness.call(Case(values, Caller(offset, interrupts=False)), _PROBE_CYCLES)[-1].stack

    return deepest_on(harness.callee.machine, depth_at, 1)


def deepest_on(machine: Machine, depth_at: Callable[[int], int], affordable: int) -> int:
    """The one of the machine's stack offsets with the greatest depth."""
    step = machine.stack_offsets.step
    count = max(min(len(machine.stack_offsets), machine.page // step), 1)
    return step * deepest_offset(lambda index: depth_at(index * step) // step, count, affordable)


def deepest_offset(depth_at: Callable[[int], int], page: int, affordable: int) -> int:
    """The offset in range(page) with the greatest depth. About `affordable` offsets are tried, or all if it allows.

    A frame that is aligned down takes one byte more for each byte that the stack pointer rises, until it moves up a
    step. So depth is made of level stretches and ramps, and peaks just before a drop. Any gap between two probes
    that is neither level nor a ramp holds a corner, and is halved until the corner is found.
    """
    # With an odd spacing, no ramp whose length is a power of two can look level.
    spacing = min(page // max(affordable, 1), page // 3) | 1
    offsets = range(0, page - spacing + 1, spacing)
    depths = {offset: depth_at(offset) for offset in offsets}
    depths[page] = depths[0]
    gaps = list(pairwise([*offsets, page]))
    while gaps:
        low, high = gaps.pop()
        if high - low > 1 and depths[high] - depths[low] not in (0, high - low):
            middle = (low + high) // 2
            depths[middle] = depth_at(middle)
            gaps += [(low, middle), (middle, high)]
    return max(depths, key=depths.__getitem__)
