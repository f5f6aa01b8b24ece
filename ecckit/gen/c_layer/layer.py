"""What a layer of C must know of its core, and of the compilers for it."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ecckit.gen.c_layer.calls import CallWriter
from ecckit.gen.c_layer.measured import MeasuredFunctions
from ecckit.isa.core import Capability, Core


class Frames(NamedTuple):
    """What bounds the stack on one kind of CPU at one level of optimization."""

    # A function's stack beyond its declared variables: the return address, saved registers and spills. With None, each
    # function has the figure that was measured for it.
    allowance: int | None
    interrupt: int  # what an interrupt may push under the deepest frame, which has to be wiped too
    kernel_share: float = 1.0  # how many times its stated stack a kernel may take, if that is C as well
    headroom: int = 0  # added once to a measured depth, for other versions of the compiler and other flags


@dataclass(frozen=True, eq=False, kw_only=True)
class Layer:
    core: Core
    support: dict[str, tuple[int, int]]  # the routines in P_support.S, each with its most flash and stack
    calls: CallWriter | None  # what writes the point formulas in assembly. Without it they are C
    measured: MeasuredFunctions
    # A row for -Os and one for the other levels. Portable C has a third row, for -O0, and a column for each of the
    # CPUs with pointers of 64, 32 and 16 bits. The first entry gives the figures.
    frames: tuple[tuple[Frames, ...], ...]
    entry: int  # the allowance for a public function, above its body or the area that it wipes
    entry_slack: int = 0  # beyond a public function's measured frame, since some depths take a register of their own

    # Typical cycles, which only rank plans.
    word_cycles: int  # for each word of a simple loop
    mac_cycles: int  # for each word of an integer's product
    digit_cycles: int  # for each place of a recoding
    sha_cycles: int  # for a block

    @property
    def word_bits(self) -> int:
        return self.core.isa.word_bits

    @property
    def portable(self) -> bool:
        """Whether the kernels are C as well, and the CPU is not known until it is compiled."""
        return self.core.isa.compiled

    @property
    def multiplies(self) -> bool:
        return Capability.MULTIPLY_INSTRUCTION in self.core.capabilities

    @property
    def separate_flash(self) -> bool:
        """Whether a constant has to be fetched into RAM before C can read it."""
        return Capability.FLASH_IN_DATA_SPACE not in self.core.capabilities

    @property
    def hides_signs(self) -> bool:
        return Capability.BRANCH_FREE_SIGNS not in self.core.capabilities

    @property
    def scans_flash(self) -> bool:
        """Whether constant time forbids a secret index into flash."""
        return Capability.UNCACHED_FLASH not in self.core.capabilities

    @property
    def scans_ram(self) -> bool:
        return Capability.UNCACHED_RAM not in self.core.capabilities


@cache
def on_core(layer: Layer, core: Core) -> Layer:
    """A target's figures hold for all of its cores, whose capabilities differ."""
    return replace(layer, core=core)
