"""The ATmega parts that ecckit writes code for. All have the hardware multiplier and `call`, and run in simavr."""

from dataclasses import dataclass

from ecckit.isa import parts
from ecckit.isa.avr.cores import CLASSIC
from ecckit.isa.parts import KIB


@dataclass(frozen=True)
class AvrPart(parts.Part):
    ram_start: int

    @property
    def return_bytes(self) -> int:
        """Size of a return address. The program counter counts 16-bit words."""
        return 3 if self.flash > 128 * KIB else 2

    @property
    def far_flash(self) -> bool:
        """Whether reading flash needs a third address byte, in RAMPZ."""
        return self.flash > 64 * KIB


# The clock is that of the usual boards: the MICAz mote for the ATmega128, and Arduino's for the others.
PARTS = {
    part.name: part
    for part in (
        AvrPart("atmega128", CLASSIC, 128 * KIB, 4 * KIB, 7.3728, 0x100),
        AvrPart("atmega168", CLASSIC, 16 * KIB, 1 * KIB, 16, 0x100),
        AvrPart("atmega328p", CLASSIC, 32 * KIB, 2 * KIB, 16, 0x100),
        AvrPart("atmega32u4", CLASSIC, 32 * KIB, 2560, 16, 0x100),
        AvrPart("atmega644p", CLASSIC, 64 * KIB, 4 * KIB, 16, 0x100),
        AvrPart("atmega1280", CLASSIC, 128 * KIB, 8 * KIB, 16, 0x200),
        AvrPart("atmega1284p", CLASSIC, 128 * KIB, 16 * KIB, 16, 0x100),
        AvrPart("atmega2560", CLASSIC, 256 * KIB, 8 * KIB, 16, 0x200),
    )
}
DEFAULT_PART = "atmega128"
