"""What the formats share: the request that they write, and the items that they read."""

import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TextIO

from ecckit.errors import InputError
from ecckit.verify.oracle.subject import OracleSubject, Shape

VERSION = 1
SUBJECT_KEYS = ("polynomial", "curve", "prime")  # all are read, so that a file for another kind is refused as such
MOST_KEYS = 1000  # different ones in the tests of a file
_LONGEST_LINE = 1 << 16  # far more than three values of the largest field need, spaced out
_SYNONYMS = {"operation": "op", "result": "r"}
_COMMAND = re.compile(
    r"ecckit vectors .{1,8000}? --op ([\w,]+) --count (\d{1,18}) --seed (-?\d{1,4000})", re.IGNORECASE
)
_ANSWER_WORDS = (
    *("got", "actual", "answer", "ans", "result", "res", "output", "out", "computed", "calculated", "calc", "observed"),
    *("obtained", "received", "returned", "response", "mine", "my", "our", "user", "dut", "impl"),
)


@dataclass(frozen=True)
class Suite:
    """A request for vectors."""

    subject: OracleSubject
    ops: tuple[Shape, ...]
    count: int  # for each operation
    seed: int
    name: str | None = None  # the prefix in C, if not the subject's

    @property
    def total(self) -> int:
        return self.count * len(self.ops)

    def command(self, form: str) -> str:
        options = f"--op {','.join(op.name for op in self.ops)} --count {self.count} --seed {self.seed} --format {form}"
        return f"ecckit vectors {shlex.quote(self.subject.argument)} {options}{self.subject.flags}" + (
            f" --name {self.name}" if self.name else ""
        )

    def tests(self, op: Shape) -> Iterator[tuple[dict[str, str], str]]:
        """Each test's operands and result, by name and in hex, and its purpose."""
        for vector in self.subject.vectors(op.name, self.count, self.seed):
            yield self.subject.cells(vector), vector.purpose


class FileRow(NamedTuple):
    """One test, as text."""

    where: str
    cells: dict[str, str]
    position: tuple[int, int] | None = None  # its number, and the total that it is out of


class Claim(NamedTuple):
    """What a file says of itself: its `format`, its subject, or the `total` of its tests."""

    key: str
    text: str


@dataclass(frozen=True)
class Announcement:
    """The options of the `ecckit vectors` command that a file says it was written by."""

    ops: tuple[str, ...]
    count: int
    seed: int

    @property
    def total(self) -> int:
        return self.count * len(self.ops)


Item = FileRow | Claim | Announcement


def requests(text: str) -> Iterator[Announcement]:
    """The command in this text, if it has one as `Suite.command` writes it."""
    if found := _COMMAND.search(text[:_LONGEST_LINE]):
        yield Announcement(tuple(found[1].split(",")), int(found[2]), int(found[3]))


def names_answers(name: str, results: Iterable[str] = ()) -> bool:
    """Whether a name such as `got`, `actual_r` or `r2` is only words for answers and names of results."""
    word = "|".join((*_ANSWER_WORDS, *results))
    return bool(re.fullmatch(rf"(?:[\W_]*(?:{word})s?){{1,4}}[\W\d_]*(?:hex|value|[xy])?", name[:80]))


def key(name: str) -> str:
    """The one spelling of a column's or a key's name."""
    name = name.strip().lower()
    return _SYNONYMS.get(name, name)


class Text:
    """A stream whose start can be looked at first, though it may be a pipe."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.head = stream.read(_LONGEST_LINE)

    def chunks(self) -> Iterator[str]:
        yield self.head
        yield from iter(lambda: self._stream.read(_LONGEST_LINE), "")

    def lines(self) -> Iterator[str]:
        rest = ""
        for chunk in self.chunks():
            *whole, rest = (rest + chunk).split("\n")
            yield from (line + "\n" for line in whole)
            if len(rest) > _LONGEST_LINE:
                raise InputError(f"a line is over {_LONGEST_LINE:,} characters long")
        if rest:
            yield rest
