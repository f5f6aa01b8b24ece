"""What a register or a word of memory may hold during a proof.

A value is a plain int, a word of the `Domain`, or one of the classes here. All are immutable, so one object in two
places is the same number in both.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeAlias

# The code tells the kinds apart with `type(value) is`, for speed, and a type checker can't follow that through a union.
Value: TypeAlias = Any
Table: TypeAlias = tuple[Any, Sequence[Sequence[Value]]]  # a selector, and each operand's value in each of its cases


class Doubt(Exception):
    """Why a proof can't go on. The code may be wrong, or only beyond the prover."""

    def __init__(self, reason: str, at: int | None = None, hints: Sequence[Sequence[int]] = ()) -> None:
        super().__init__(reason)
        self.reason, self.at = reason, at
        self.hints = list(hints)  # each lists polynomials that a counterexample may well make zero


@dataclass(eq=False)
class Base:
    """An address that the proof doesn't know: of an operand or of the stack, or a sum of such."""

    name: str
    alignment: int = 1
    low: int = 0  # offsets from `low` to `high` stay within the object, and so don't wrap round
    high: int = -1
    terms: frozenset[tuple["Base", int]] | None = None  # of a sum, with their factors
    page_of: "SymbolicAddress | None" = None  # if it is that address with its low byte cleared


class SymbolicAddress(NamedTuple):
    base: Base
    offset: int

    @property
    def is_inside(self) -> bool:
        return self.base.low <= self.offset <= self.base.high


class AddressByte(NamedTuple):
    """A byte of an address, on AVR."""

    address: SymbolicAddress
    is_high: bool


@dataclass(eq=False)
class Carry:
    """The carry out of a sum of addresses. Where that was of their low bytes, `terms` are those and the carry in."""

    terms: tuple[Value, Value, int] | None = None
    inverted: bool = False


class Cases:
    """A value for each setting of a few unknown bits. Values with the same selector take the same case."""

    __slots__ = ("entries", "has_pointers", "selector", "word")

    def __init__(self, selector: Any, entries: Sequence[Value], has_pointers: bool = False, word: Value = None) -> None:
        self.selector, self.entries, self.has_pointers = selector, entries, has_pointers
        self.word = word  # the same as a word of the domain, once that is worked out


class Status:
    """A copy of the flags, by their places in the status register, from which they can be restored as they were."""

    __slots__ = ("flags",)

    def __init__(self, flags: Sequence[Value]) -> None:
        self.flags = tuple(flags)


POINTERS = frozenset((SymbolicAddress, AddressByte, Carry))
_LOSSY = POINTERS | {Status}  # as words of a domain


def holds_pointers(entries: Iterable[Value]) -> bool:
    return any(type(each) in _LOSSY or (type(each) is Cases and each.has_pointers) for each in entries)


def are_ints(entries: Iterable[Value]) -> bool:
    return set(map(type, entries)) == {int}


def column(value: Value, selector: Any, count: int) -> Sequence[Value]:
    """A value in each case of the selector. One that depends on something else stays whole."""
    return value.entries if type(value) is Cases and value.selector == selector else [value] * count


def each_case(function: Callable[..., Value], *columns: Sequence[Value]) -> list[Value]:
    """The function is called once for each row that differs."""
    rows = list(zip(*columns, strict=True)) if len(columns) > 1 else columns[0]
    results = {row: function(*row) if len(columns) > 1 else function(row) for row in set(rows)}
    return list(map(results.__getitem__, rows))


def flag_of(flags: Sequence[Value], index: int) -> Value:
    """Most flags are never read, so an instruction may leave a function of the flag's index in its place."""
    flag = flags[index]
    return flag(index) if type(flag) is partial else flag


def leaves(value: Value) -> Iterator[Value]:
    """What it may be, with every case opened."""
    if type(value) is Cases:
        for entry in value.entries:
            yield from leaves(entry)
    else:
        yield value


class Domain(Protocol):
    """A way to reason about data. Its operations take ints and its own words, and are right for every input."""

    word: type
    at: int  # the address of the instruction being run

    def unknown(self, width: int, why: str, sources: Sequence[Value] | None = None) -> Value:
        """Any number. It depends on the sources, or with none given on whatever the caller left behind."""

    def xor(self, a: Value, b: Value) -> Value: ...

    def and_(self, a: Value, b: Value) -> Value: ...

    def or_(self, a: Value, b: Value) -> Value: ...

    def shift(self, a: Value, places: int, width: int) -> Value:
        """To the left, or if negative to the right, and then cut to the width."""

    def spread(self, bit: Value, width: int) -> Value: ...

    def add(self, a: Value, b: Value, carry: Value, width: int) -> tuple[Value, Value]: ...

    def mul(self, a: Value, b: Value, width: int) -> Value: ...

    def is_zero(self, a: Value) -> Value: ...

    def tabulate(self, values: Sequence[Value]) -> Table | None:
        """Every case of the values together, if there are few. These may also be addresses and `Cases`."""

    def choose(self, selector: Any, entries: Sequence[Value]) -> Value:
        """The value that is each entry in its case."""

    def collapse(self, selector: Any, entries: Sequence[Value]) -> Value:
        """The same as an int or a word, from entries that are."""

    def is_secret(self, selector: Any) -> bool: ...
