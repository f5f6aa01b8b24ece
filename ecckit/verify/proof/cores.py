"""The instruction sets that the prover can follow."""

from ecckit.isa.targets import EVERY_PART
from ecckit.sim.machine import Build, Machine
from ecckit.verify.proof.avr import Avr
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.msp430 import Msp430
from ecckit.verify.proof.thumb import Thumb

CORES: dict[str, type[CoreModel]] = {"avr": Avr, "msp430": Msp430, "thumb": Thumb}


def core_of(machine: Machine, build: Build) -> CoreModel:
    return CORES[EVERY_PART[build.mcu].core.isa.name](machine.program, build.mcu, build.first_release)
