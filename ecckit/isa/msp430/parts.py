"""The MSP430 parts that ecckit writes code for. All have the classic core."""

from dataclasses import dataclass

from ecckit.isa import parts
from ecckit.isa.core import Capability
from ecckit.isa.msp430.cores import CLASSIC
from ecckit.isa.parts import KIB

VECTORS = 0xFFE0  # From here up, flash holds the interrupt vectors.


@dataclass(frozen=True)
class Msp430Part(parts.Part):
    ram_start: int
    multiplier: bool = False  # whether it has the 16-bit hardware multiplier, at 0x130

    def has(self, capability: Capability) -> bool:
        return self.multiplier if capability is Capability.MULTIPLIER else super().has(capability)

    @property
    def flash_start(self) -> int:
        """Flash ends at the top of the address space, with the interrupt vectors."""
        return 0x10000 - self.flash


# The clock is the highest that the data sheet allows.
PARTS = {
    part.name: part
    for part in (
        Msp430Part("msp430f1611", CLASSIC, 48 * KIB, 10 * KIB, 8, 0x1100, multiplier=True),
        Msp430Part("msp430f149", CLASSIC, 0x10000 - 0x1100, 2 * KIB, 8, 0x200, multiplier=True),
        Msp430Part("msp430g2553", CLASSIC, 16 * KIB, 512, 16, 0x200),
        Msp430Part("msp430g2955", CLASSIC, 0x10000 - 0x2100, 4 * KIB, 16, 0x1100),
    )
}
DEFAULT_PART = "msp430f1611"
