"""Instruction sets, and the cores that implement them. A part names its core, and methods ask what that core can do."""

from dataclasses import dataclass
from enum import Enum, auto


class Capability(Enum):
    MULTIPLIER = auto()  # It multiplies integers in a time that doesn't depend on them.
    MULTIPLY_INSTRUCTION = auto()  # C's operator * needs no helper from a library.
    FLASH_IN_DATA_SPACE = auto()  # An ordinary load reads a constant in flash.
    UNCACHED_FLASH = auto()  # The time of a read in flash doesn't depend on its address, so a secret may index it.
    UNCACHED_RAM = auto()  # The same holds for RAM.
    BRANCH_FREE_SIGNS = auto()  # Compilers extend a sign without a branch or a skipped instruction.


@dataclass(frozen=True, eq=False, kw_only=True)
class InstructionSet:
    name: str  # as --target gives it
    word_bits: int
    compiled: bool = False  # whether a C compiler makes the instructions, so that every figure is an estimate
    arduino_architectures: tuple[str, ...]
    platformio_platforms: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Core:
    name: str
    isa: InstructionSet
    capabilities: frozenset[Capability]
    timing: object = None  # a table of cycles, in the form that the `timing` module of its instruction set has
    rated_mhz: float | None = None  # the clock at which `bench` gives times
    milliwatts: float | None = None  # the steady power that its estimates of energy assume at that clock
    interrupt_stack: int  # the bytes that one interrupt takes, if its handler saves every register
