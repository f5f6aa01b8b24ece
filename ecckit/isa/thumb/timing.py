"""The cycles that each Thumb core takes."""

from typing import NamedTuple

from ecckit.isa.core import Core


class ThumbTiming(NamedTuple):
    """With no wait states."""

    alu: int  # for any other instruction on registers, and for a conditional branch that isn't taken
    multiply: int
    memory: int  # for one load or store
    branch: int  # for b, bx, blx, a conditional branch that is taken, and mov or add to pc
    call: int  # for bl
    refill: int  # more for a pop of pc

    def multiple(self, registers: int, pops_pc: bool = False) -> int:
        """ldm, stm, push or pop. `registers` counts lr and pc too."""
        return 1 + registers + (self.refill if pops_pc else 0)


# From ARM's Cortex-M0+ Technical Reference Manual (DDI 0484), table 3-1, with the one-cycle multiplier.
CORTEX_M0PLUS_TIMING = ThumbTiming(alu=1, multiply=1, memory=2, branch=2, call=3, refill=2)


def timing_of(core: Core) -> ThumbTiming:
    assert isinstance(core.timing, ThumbTiming)
    return core.timing
