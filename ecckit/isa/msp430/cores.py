"""The MSP430 instruction set and its cores. The multiplier is a peripheral, which only some parts have."""

from ecckit.isa.core import Capability, Core, InstructionSet
from ecckit.isa.msp430.timing import CLASSIC_TIMING

MSP430 = InstructionSet(
    name="msp430", word_bits=16, arduino_architectures=("msp430",), platformio_platforms=("timsp430",)
)

CLASSIC = Core(
    name="classic MSP430",
    isa=MSP430,
    capabilities=frozenset(
        {
            Capability.FLASH_IN_DATA_SPACE,
            Capability.UNCACHED_FLASH,
            Capability.UNCACHED_RAM,
            Capability.BRANCH_FREE_SIGNS,
        }
    ),
    timing=CLASSIC_TIMING,
    rated_mhz=8.0,
    milliwatts=12.0,  # the MSP430F1611's 500 µA a MHz at 3 V, from TI's SLAS368
    interrupt_stack=28,  # the return address, the status register, and r4 to r15
)
