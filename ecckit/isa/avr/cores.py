"""The AVR instruction set and its cores."""

from ecckit.isa.avr.timing import CLASSIC_TIMING
from ecckit.isa.core import Capability, Core, InstructionSet

AVR = InstructionSet(name="avr", word_bits=8, arduino_architectures=("avr",), platformio_platforms=("atmelavr",))

CLASSIC = Core(
    name="classic AVR",
    isa=AVR,
    capabilities=frozenset(
        {Capability.MULTIPLIER, Capability.MULTIPLY_INSTRUCTION, Capability.UNCACHED_FLASH, Capability.UNCACHED_RAM}
    ),
    timing=CLASSIC_TIMING,
    rated_mhz=7.3728,
    milliwatts=24.0,  # 8 mA at 3 V
    interrupt_stack=37,  # the return address, the 32 registers, SREG and RAMPZ
)
