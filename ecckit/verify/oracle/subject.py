"""What is under test: a subject, with operations that have named operands and results.

The formats, the reader and the process runner know fields and curves only through this.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from ecckit.contract.signature import tidy_name
from ecckit.errors import InputError
from ecckit.verify.oracle.summary import Summary

Value = int | bytes
REFUSED = "refused"  # the cell that says whether an operation refuses its operands
YES, NO = "yes", "no"
Ask = Callable[[str, tuple[Any, ...]], Any]  # an operation and its operands in, the implementation's result out


def number_of(value: Value) -> int:
    return int.from_bytes(value, "big") if isinstance(value, bytes) else value


class Vector(NamedTuple):
    """A test. In a field its result is an int, and of a hash bytes.

    On a curve it is a tuple of values, or None for a refusal."""

    op: str
    inputs: tuple[Any, ...]
    result: Any
    purpose: str


class Answer(NamedTuple):
    """What an implementation said."""

    op: str
    inputs: tuple[Any, ...]
    result: Any
    where: str  # such as "row 7"


class Column(NamedTuple):
    name: str
    size: int  # in bytes; the most that a vector has, if it varies
    is_string: bool = False  # bytes, whose leading zeros count, and not a number
    varies: bool = False

    def hex(self, value: Value) -> str:
        return value.hex() if isinstance(value, bytes) else f"{value:0{2 * self.size}x}"


class Shape(NamedTuple):
    """An operation as files and programs see it."""

    name: str
    meaning: str
    operands: tuple[Column, ...]
    results: tuple[Column, ...]
    refuses: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        names = tuple(column.name for column in self.operands + self.results)
        return (*names, REFUSED) if self.refuses else names

    def spell(self, inputs: Sequence[Value]) -> dict[str, str]:
        return {column.name: column.hex(value) for column, value in zip(self.operands, inputs, strict=True)}


class OracleSubject(ABC):
    key: str  # under which a file names its subject
    default_op: str
    default_count: int
    template: str  # of a C header
    about = ""  # if given, it replaces the template's block of that name
    legend: str  # how to read the values, in a line
    identity: str  # what a file says under `key`: one line, with no comma or quote
    spec: str  # for reports
    argument: str  # for a command line
    flags = ""  # that end that command line
    prefix: str  # in C
    shapes: Mapping[str, Shape]
    usual: Sequence[str] = ()  # the operations that `all` stands for, if it leaves some out

    def shape(self, name: str) -> Shape:
        return named(self.shapes, name)

    def chosen(self, names: str | Iterable[str]) -> tuple[Shape, ...]:
        return tuple(dict.fromkeys(map(self.shape, listed(self.usual or self.shapes, names))))

    def remark(self, shapes: Iterable[Shape]) -> str:
        """What must follow the legend in a file of these operations."""
        return ""

    def columns(self, shapes: Iterable[Shape]) -> tuple[str, ...]:
        """The cells of a table of these operations: operands, and then results."""
        shapes = list(shapes)
        operands = [column.name for shape in shapes for column in shape.operands]
        names = dict.fromkeys([*operands, *(name for shape in shapes for name in shape.names)])
        return tuple(sorted(names, key=REFUSED.__eq__))

    def inverts_zero(self, op: str, inputs: tuple[Value, ...]) -> bool:
        return (op, inputs) == ("inv", (0,))

    @abstractmethod
    def vectors(self, ops: str | Iterable[str], count: int, seed: int) -> Iterator[Vector]:
        """`count` vectors for each operation in turn. A higher count only adds to each operation's vectors."""

    @abstractmethod
    def cells(self, vector: Vector) -> dict[str, str]:
        """The operands and the answer of one of `vectors`, by name and as text."""

    @abstractmethod
    def accept(self, identity: str) -> None:
        """Raises InputError unless a file that says this under `key` is for this subject."""

    @abstractmethod
    def from_cells(self, shape: Shape, cells: Mapping[str, str], where: str) -> Answer:
        """Raises InputError if a cell is missing or unclear."""

    @abstractmethod
    def from_line(self, op: str, inputs: Any, line: str, where: str) -> Answer:
        """Raises InputError, with what the line is not, unless it is a program's answer."""

    @abstractmethod
    def judge(self, answers: Iterable[Answer], ask: Ask | None = None) -> Summary:
        """`ask` puts a new question to the implementation, and gives the `result` of its answer."""


_Named = TypeVar("_Named")


def named(known: Mapping[str, _Named], name: str) -> _Named:
    found = known.get(name) or known.get(tidy_name(name))
    if found is None:
        raise InputError(f"there is no operation {name[:40]!r}; choose from {', '.join(known)}")
    return found


def listed(known: Iterable[str], names: str | Iterable[str]) -> list[str]:
    """A text may list several operations, as in `mul,sqr`, and `all` names every one."""
    texts = [names] if isinstance(names, str) else names
    words = [word for text in texts for word in text.lower().replace(",", " ").split()]
    if not words:
        raise InputError(f"name at least one operation: {', '.join(known)}")
    return [name for word in words for name in (known if word == "all" else [word])]
