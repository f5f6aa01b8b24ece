"""The details of the operations that only AVR has."""

from dataclasses import dataclass

from ecckit.gen.ir.operations import AluOp
from ecckit.gen.ir.values import Value
from ecckit.gen.targets.avr.addressing import Step

ANYTHING: Value = 1  # as an input: any register will do, whatever it holds
PRODUCT = (0, 1)  # the registers in which `mul` leaves it
MULTIPLY = AluOp("mul")  # gives the low and the high byte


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
