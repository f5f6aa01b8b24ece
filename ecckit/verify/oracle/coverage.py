"""Holds a file of results to the tests that it announces, so that none of them is missing or replaced by a repeat.

The rows may be in any order, but these are errors:

- There are fewer tests than announced, in all or of one operation.
- A position is missing or repeated.
- Operands are repeated more than they are in the vectors themselves, as those of a tiny field or a toy curve may be.
  CSV doesn't give its seed, so with operands under 16 bytes it needs only half as many different tests as seed 0 has.
- On a curve, a test that must be refused is missing, where the file names its command and has any of that command's
  vectors.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from tempfile import gettempdir
from typing import Any

from ecckit.errors import InputError, MachineFault
from ecckit.verify.oracle.formats.common import Announcement, FileRow
from ecckit.verify.oracle.subject import OracleSubject, Value

_OPT_OUT = (
    "If that is on purpose, remove the total: `command` in JSON, the column `position` in CSV, [Total] in a .rsp file, "
    "or the COUNT macros in C"
)
_NEVER_REPEATS = 16  # bytes in an operand, from which on no two random tests are the same


class Coverage:
    """What a file has announced, and what it has held. The tests are kept on disk, so that memory stays constant."""

    def __init__(self, subject: OracleSubject, database: sqlite3.Connection) -> None:
        self._subject, self._database = subject, database
        self.counts = Counter[str]()  # of rows, by operation
        self.total = 0  # the most tests that it has announced
        self.requests: dict[
            Announcement, None
        ] = {}  # the commands that it says wrote it: several, if files were joined
        database.execute("CREATE TABLE rows (op, operands, position, total)")
        database.execute("CREATE TABLE written (operands)")

    def add(self, row: FileRow, op: str, inputs: tuple[Value, ...]) -> None:
        self.counts[op] += 1
        values = (op, _spell(inputs), *(row.position or (None, None)))
        self._database.execute("INSERT INTO rows VALUES (?, ?, ?, ?)", values)

    def require_whole(self) -> None:
        """Raises InputError unless every announced test was there. A file that announces none may hold any."""
        count = self.counts.total()
        if not self.total:
            return
        if count < self.total:
            raise InputError(
                f"it is truncated: it holds {count:,} of the {self.total:,} tests that it announces. {_OPT_OUT}"
            )
        self._require_positions()
        # A user who keeps only some rows may correct the total, and the command in a comment then says nothing.
        if any(request.total == self.total for request in self.requests):
            self._require_requested()
        else:
            for op, rows in self.counts.items():
                self._require_different(op, rows * self.total // count, None)

    def _require_positions(self) -> None:
        """Files that were joined have each position once for each file."""
        query = """SELECT total, COUNT(*), MIN(times), MAX(times) FROM (
            SELECT total, position, COUNT(*) AS times FROM rows WHERE position BETWEEN 1 AND total GROUP BY 1, 2
        ) GROUP BY total"""
        for total, present, fewest, most in self._database.execute(query):
            if present < total:
                raise InputError(f"it has only {present:,} of the positions from 1 to {total:,}. {_OPT_OUT}")
            if fewest < most:
                raise InputError(f"some of its {total:,} positions are repeated, and others are not. {_OPT_OUT}")

    def _require_requested(self) -> None:
        parts = [(self._subject.shape(op).name, request) for request in self.requests for op in request.ops]
        for op in dict(parts):
            count = sum(request.count for name, request in parts if name == op)
            if self.counts[op] < count:
                raise InputError(f"it holds {self.counts[op]:,} of the {count:,} tests of {op}. {_OPT_OUT}")
        for op, request in parts:
            self._require_different(op, request.count, request.seed)
            if self._subject.shapes[op].refuses:
                self._require_refusals(op, request)

    def _require_different(self, op: str, count: int, seed: int | None) -> None:
        """Random tests repeat in a tiny field or on a toy curve, so there the vectors show how many should differ."""
        found = self._number("SELECT COUNT(*) FROM (SELECT 1 FROM rows WHERE op = ? GROUP BY operands)", op)
        if found >= count:
            return
        if self._subject.shapes[op].operands[0].size < _NEVER_REPEATS:
            needed = self._different(vector.inputs for vector in self._subject.vectors(op, count, seed or 0))
            if seed is None:  # another seed has other repeats, but never so many more
                needed = -(-needed // 2)
            if found >= needed:
                return
        raise InputError(
            f"tests are repeated in place of others: {found:,} of its {count:,} tests of {op} differ. {_OPT_OUT}"
        )

    def _require_refusals(self, op: str, request: Announcement) -> None:
        """The default count takes in all that must be refused. A file with none of the vectors has its own operands."""
        vectors: list[Any] = list(
            self._subject.vectors(op, min(request.count, self._subject.default_count), request.seed)
        )
        wanted = {_spell(vector.inputs) for vector in vectors}
        rows = self._database.execute("SELECT operands FROM rows WHERE op = ?", (op,))
        present = {operands for (operands,) in rows if operands in wanted}
        for vector in vectors:
            if present and vector.result is None and _spell(vector.inputs) not in present:
                raise InputError(f"a test of {op} that must be refused is gone ({vector.purpose}). {_OPT_OUT}")

    def _different(self, tests: Iterable[tuple[Value, ...]]) -> int:
        self._database.execute("DELETE FROM written")
        self._database.executemany("INSERT INTO written VALUES (?)", ((_spell(inputs),) for inputs in tests))
        return self._number("SELECT COUNT(*) FROM (SELECT 1 FROM written GROUP BY operands)")

    def _number(self, query: str, *values: str) -> int:
        return int(self._database.execute(query, values).fetchone()[0])


@contextmanager
def coverage_of(subject: OracleSubject) -> Iterator[Coverage]:
    try:
        with closing(sqlite3.connect("")) as database:  # with no name, it is a temporary file
            yield Coverage(subject, database)
    except sqlite3.OperationalError as error:
        raise MachineFault(f"can't keep a temporary file in {gettempdir()}: {error}") from None


def _spell(inputs: tuple[Value, ...]) -> str:
    return " ".join(value.hex() if isinstance(value, bytes) else f"{value:x}" for value in inputs)
