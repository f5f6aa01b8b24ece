"""The cycles that each AVR core takes."""

from collections.abc import Mapping
from dataclasses import dataclass

from ecckit.isa.core import Core


@dataclass(frozen=True, eq=False)
class AvrTiming:
    """With internal RAM, and a return address of two bytes. Each instruction that isn't listed takes one cycle.

    A branch or a skip that is taken costs one more, or two if it skips a long instruction.
    """

    cycles: Mapping[str, int]


def _each(names: str, cycles: int) -> dict[str, int]:
    return dict.fromkeys(names.split(), cycles)


# From Microchip's AVR Instruction Set Manual, for the AVRe core.
CLASSIC_TIMING = AvrTiming(
    _each("adiw sbiw mul push pop ld ld+ -ld ldd st st+ -st std rjmp ijmp", 2)
    | _each("jmp icall lpm lpm+", 3)
    | _each("call ret", 4)
)


def timing_of(core: Core) -> AvrTiming:
    assert isinstance(core.timing, AvrTiming)
    return core.timing
