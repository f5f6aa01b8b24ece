"""What a straight-line program is made of, before it has registers."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

from ecckit.gen.ir.values import Value
from ecckit.gen.targets.avr.addressing import Step

ANYTHING: Value = 1  # as an input: any register will do, whatever it holds


class Kind(IntEnum):
    """Each kind, and what its operation's `detail` is."""

    LOAD = auto()  # (pointer, buffer, offset)
    STORE = auto()  # (pointer, buffer, offset, whether the value stays there to be reloaded)
    BINARY = auto()  # the name of a commutative instruction
    MASK = auto()  # the constant to `and` with
    BUNDLE = auto()  # instructions over indices into the inputs; output i overwrites input i
    LOOKUP = auto()  # nothing: reads flash at the input, in the page that Z is on
    STREAM = auto()  # nothing: reads flash at Z, and steps Z
    FIXED = auto()  # a Fixed
    LOOP = auto()  # a Loop; the inputs are the outer values that its body uses
    END = auto()  # nothing; the same inputs


PURE = {Kind.LOAD, Kind.BINARY, Kind.MASK, Kind.BUNDLE, Kind.LOOKUP}

Operation = tuple[Kind, tuple[Value, ...], tuple[Value, ...], Any]  # kind, outputs, inputs, detail


@dataclass(frozen=True)
class Fixed:
    """Steps that name their own registers: calls, pointer set-up, comments."""

    steps: tuple[Step, ...] = ()
    inputs: tuple[int, ...] = ()  # the register for each input
    outputs: tuple[int, ...] = ()
    clobbers: frozenset[int] = frozenset()
    reserve: tuple[int, ...] = ()  # kept from the allocator from here on
    release: tuple[int, ...] = ()
    lend: tuple[int, ...] = ()  # released only for values that are headed there, and for mask constants
