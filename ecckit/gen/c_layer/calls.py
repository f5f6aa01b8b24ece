"""A routine that only calls others on field elements, as a point formula does, and the two ways to assemble one.

As direct calls it is fastest. As a table for an interpreter, which all such routines share, it takes four bytes a call.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ecckit.isa.parts import Part

MOST_PARAMETERS = 4  # Every target passes this many pointers in registers.
_OPERANDS = 3  # of each call in a table
_MOST_ELEMENTS = 16  # at one base, since a table gives the element in four bits


class ElementAddress(NamedTuple):
    base: int  # 0 is the routine's temporaries, 1 its first parameter, and so on
    element: int  # the elements that lie before this one


class FieldCall(NamedTuple):
    callee: str  # its symbol
    arguments: tuple[ElementAddress, ...]
    equation: str
    bare: str = ""  # the symbol of the callee's body, which saves no register, if it has one apart


@dataclass(frozen=True)
class CallList:
    parameters: tuple[str, ...]  # their names. Each is a pointer
    temporaries: int
    element_bytes: int
    calls: tuple[FieldCall, ...]

    @property
    def temporary_bytes(self) -> int:
        return self.temporaries * self.element_bytes

    @property
    def calls_bodies(self) -> bool:
        """Whether it must save every register itself, and keep its parameters in its frame."""
        return any(call.bare for call in self.calls)

    def sources(self, call: FieldCall) -> Iterator[tuple[int, list[tuple[int, int]]]]:
        """Each base of the call's arguments, with their indices and their offsets in bytes, the least offset last."""
        for base in dict.fromkeys(each.base for each in call.arguments):
            own = [(index, at * self.element_bytes) for index, (each, at) in enumerate(call.arguments) if each == base]
            yield base, sorted(own, key=lambda pair: -pair[1])


@dataclass(frozen=True)
class TableInterpreter:
    """It runs tables in which a call is four bytes: the callee's number, counted from 1, and three operands.

    An operand is 16 times its element plus twice its base. The number 0 ends the table.
    """

    symbol: str
    callees: Mapping[str, str]  # the symbol of each, in order, and the name of its definition
    temporary_bytes: int  # enough for each of its tables
    element_bytes: int
    left: frozenset[str] = frozenset()  # the names of the routines that stay direct calls

    def table(self, routine: CallList) -> list[str]:
        """Its size is `table_bytes(routine)`."""
        lines = []
        for callee, arguments, equation, _ in routine.calls:
            assert all(each.element < _MOST_ELEMENTS for each in arguments)
            padded = (*arguments, *arguments[-1:] * (_OPERANDS - len(arguments)))
            operands = ", ".join(f"{16 * element + 2 * base:#04x}" for base, element in padded)
            lines.append(f"\t.byte {list(self.callees).index(callee) + 1}, {operands} /* {equation} */")
        return [*lines, "\t.byte 0, 0"]


def table_bytes(routine: CallList) -> int:
    return (1 + _OPERANDS) * len(routine.calls) + 2


class AssembledRoutine(NamedTuple):
    registers: str  # a sentence that says what they hold
    lines: Sequence[str]
    flash: int
    stack: int  # its own, with the return address


class CallWriter(ABC):
    """Each routine keeps the target's calling convention, and so do its callees."""

    interpreter_cycles: int  # about what a call from a table takes more than a direct one

    def __init__(self, part: Part) -> None:
        self.part = part

    @abstractmethod
    def direct(self, routine: CallList) -> AssembledRoutine: ...

    @abstractmethod
    def tabled(self, routine: CallList, label: str, interpreter: TableInterpreter) -> AssembledRoutine:
        """The code that hands the interpreter a table, and then that table at `label`."""

    @abstractmethod
    def interpreter(self, interpreter: TableInterpreter) -> AssembledRoutine: ...


def register_map(routine: CallList, homes: Sequence[str], temporaries: str) -> str:
    """A sentence on where a routine keeps its parameters and its temporaries."""
    text = "Registers: " + ", ".join(f"{home} = {name}" for home, name in zip(homes, routine.parameters, strict=True))
    return f"{text}. The temporaries start at {temporaries}." if routine.temporaries else f"{text}."


def instructions(*texts: str) -> list[str]:
    """Lines for a listing. A text that ends in a colon is a label."""
    return [text if text.endswith(":") else f"\t{text}" for text in texts]
