"""What a program is made of, before it has registers."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, NamedTuple

from ecckit.gen.ir.values import Buffer, Value
from ecckit.gen.routine import Routine


class Kind(IntEnum):
    """Each kind, and what its operation's `detail` is. A pointer, if there is one, is the last input."""

    COMPUTE = auto()  # an Alu
    OFFSET = auto()  # the constant to add
    MOVE = auto()  # nothing; the output is a variable
    LOAD = auto()  # a Place
    STORE = auto()  # a Place
    ADD_TO = auto()  # a Place, to which the input is XORed
    HALVE = auto()  # a Place, whose word is shifted right by one bit, through the carry
    START = auto()  # nothing; the outputs are the arguments
    RESULT = auto()  # nothing
    CALL = auto()  # a Call
    PHASE = auto()  # its name, and a comment or None
    DISCARD = auto()  # a Buffer whose content is dead
    BEGIN = auto()  # a Block: the head of a loop
    AGAIN = auto()  # the same Block; repeats it if its test holds for the inputs, or else counts the input down
    IF = auto()  # a Block, which runs if its test holds for the inputs
    END = auto()  # the same Block


ACCESSES = (Kind.LOAD, Kind.STORE, Kind.ADD_TO, Kind.HALVE)
CONTROL = (Kind.BEGIN, Kind.AGAIN, Kind.IF, Kind.END)
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<"}  # the tests, all unsigned


@dataclass(frozen=True)
class Argument:
    name: str
    index: int


Home = Argument | Buffer | Routine


class Place(NamedTuple):
    """A place in an argument, a buffer or a table. An access's pointer, if it has one, counts as the home's start."""

    home: Home
    offset: int = 0  # in the program's address units
    width: int = 0  # of the access, in bytes


class Alu(NamedTuple):
    name: str
    tied: bool = False  # whether the result takes the first input's place
    commutes: bool = False
    amount: int | None = None  # a constant that is part of the instruction
    carried: bool = False  # whether it reads the carry of the operation before it
    source: Place | None = None  # where the second operand is, if in memory
    helper: Routine | None = None  # the function that does it, if one does


class Call(NamedTuple):
    routine: Routine
    homes: tuple[Home, ...]


@dataclass(eq=False)
class Block:
    name: str
    times: float  # how often its body runs, on average
    test: str | None = None


@dataclass(slots=True, eq=False)
class Operation:
    kind: Kind
    outputs: tuple[Value, ...]
    inputs: tuple[Value, ...]
    detail: Any = None


class Keep(IntEnum):
    """Where a variable is best kept."""

    HOT = auto()  # in a register, if there is one to spare
    ASIDE = auto()  # in a register that few instructions reach, which Thumb has
    COLD = auto()
