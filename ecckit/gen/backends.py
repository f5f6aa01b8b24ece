"""The back ends."""

from typing import Any

from ecckit.gen.backend import Backend
from ecckit.gen.targets.avr.backend import BACKEND as AVR
from ecckit.gen.targets.c.backend import BACKEND as C
from ecckit.gen.targets.msp430.backend import BACKEND as MSP430
from ecckit.gen.targets.thumb.backend import BACKEND as THUMB

Target = Backend[Any]

TARGETS: dict[str, Target] = {backend.name: backend for backend in (AVR, MSP430, THUMB, C)}
