"""The Thumb instruction set and its cores."""

from ecckit.isa.core import Capability, Core, InstructionSet
from ecckit.isa.thumb.timing import CORTEX_M0PLUS_TIMING

# The families of boards with a Cortex-M, as Arduino's library.properties and PlatformIO's library.json name them.
_ARDUINO_ARCHITECTURES = """
    samd sam stm32 rp2040 nrf52 nRF5 mbed mbed_nano mbed_rp2040 mbed_portenta mbed_giga renesas_uno
"""
_PLATFORMIO_PLATFORMS = """
    atmelsam ststm32 raspberrypi nordicnrf51 nordicnrf52 nxplpc freescalekinetis siliconlabsefm32 teensy
"""

THUMB = InstructionSet(
    name="thumb",
    word_bits=32,
    arduino_architectures=tuple(_ARDUINO_ARCHITECTURES.split()),
    platformio_platforms=tuple(_PLATFORMIO_PLATFORMS.split()),
)

# Many parts put a cache in front of the flash.
CORTEX_M0PLUS = Core(
    name="Cortex-M0+",
    isa=THUMB,
    capabilities=frozenset(
        {
            Capability.MULTIPLIER,
            Capability.MULTIPLY_INSTRUCTION,
            Capability.FLASH_IN_DATA_SPACE,
            Capability.UNCACHED_RAM,
            Capability.BRANCH_FREE_SIGNS,
        }
    ),
    timing=CORTEX_M0PLUS_TIMING,
    rated_mhz=48.0,
    interrupt_stack=72,  # the core's own frame of eight words, a word that aligns it, and r4 to r11 with lr
)
