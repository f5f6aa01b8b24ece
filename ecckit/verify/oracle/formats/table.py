"""CSV. The header comes first and each row stands alone, so that any CSV reader or spreadsheet takes the file."""

import csv
import re
from collections.abc import Iterable, Iterator

from ecckit.errors import InputError
from ecckit.verify.oracle.formats.common import SUBJECT_KEYS, VERSION, Claim, FileRow, Item, Suite, Text, key
from ecckit.verify.oracle.subject import REFUSED, OracleSubject, Shape

_DELIMITERS = ",;\t|"
_HEX = re.compile(r"(0x)?[0-9a-f][0-9a-f _]*", re.IGNORECASE)
_POSITION = re.compile(r"([0-9]{1,18})\s+of\s+([0-9]{1,18})", re.IGNORECASE)  # a spreadsheet would make a date of 1/12


def write(suite: Suite) -> Iterator[str]:
    subject = suite.subject
    yield ",".join(_all_columns(subject, suite.ops)) + "\n"
    columns = subject.columns(suite.ops)
    tests = ((op, *test) for op in suite.ops for test in suite.tests(op))
    for number, (op, values, purpose) in enumerate(tests, 1):
        cells = (op.name, *(values.get(name, "") for name in columns), purpose)
        yield f"{','.join(cells)},{number} of {suite.total},{subject.identity},{VERSION}\n"


def _all_columns(subject: OracleSubject, shapes: Iterable[Shape]) -> tuple[str, ...]:
    return "op", *subject.columns(shapes), "purpose", "position", subject.key, "format"


def recognises(head: str, subject: OracleSubject) -> bool:
    marks = _marks(subject)
    return any(_header(line, marks) for line in head.split("\n"))


def _marks(subject: OracleSubject) -> list[set[str]]:
    """Pairs of names that make a row the header: an operand with an answer, or those of any subject's own files."""
    pairs = [{"position", name} for name in SUBJECT_KEYS]
    for shape in subject.shapes.values():
        pairs.append({shape.operands[0].name, shape.results[0].name if shape.results else REFUSED})
    return pairs


def _header(line: str, marks: list[set[str]]) -> tuple[str, list[str]] | None:
    for delimiter in _DELIMITERS:
        names = [key(cell.strip().strip("\"'")) for cell in next(csv.reader([line], delimiter=delimiter), [])]
        if any(pair.issubset(names) for pair in marks):
            return delimiter, names
    return None


def _skip_title(lines: Iterator[str], marks: list[set[str]]) -> tuple[int, str, list[str]]:
    """The header's row number, delimiter and names. A test taken for a title would never be checked."""
    test = None
    for number, line in enumerate(lines, 1):
        if found := _header(line, marks):
            if test:
                raise InputError(f"row {test} looks like a test, but is above the header, which is row {number}")
            return number, *found
        cells = (cell.strip().strip("\"'") for cell in re.split(f"[{_DELIMITERS}]", line))
        if not test and not line.startswith("#") and sum(bool(_HEX.fullmatch(cell)) for cell in cells) > 1:
            test = number
    raise InputError("it has no header")


def read(text: Text, subject: OracleSubject) -> Iterator[Item]:
    lines = text.lines()
    above, delimiter, names = _skip_title(lines, _marks(subject))
    for name in _all_columns(subject, subject.shapes.values()):
        if names.count(name) > 1:
            raise InputError(f"row {above}: two columns are named {name}")
    # A column with no name, or with the name of an earlier one, must not hide another.
    labels = [_label(names, index) for index in range(len(names))]
    # Strict, or a quote left open would swallow the rows after it.
    reader = csv.reader(
        (line.rstrip(" \n") + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    number = above
    try:
        for number, row in enumerate(reader, above + 1):
            row = [cell.strip() for cell in row]
            if any(row) and not _is_comment(row) and [key(cell.lstrip("\ufeff")) for cell in row] != names:
                yield from _items(f"row {number}", labels, row)
    except csv.Error as error:
        raise InputError(f"row {number + 1}: {error}; is a quote left open?") from None


def _label(names: list[str], index: int) -> str:
    name = names[index]
    if not name:
        return f"column {index + 1}"
    return name if names.index(name) == index else f"{name} {index + 1}"


def _is_comment(row: list[str]) -> bool:
    """A spreadsheet's #N/A or #VALUE! is no comment, but a damaged test."""
    return row[0].startswith("# ") or (row[0].startswith("#") and not any(row[1:]))


def _items(where: str, names: list[str], row: list[str]) -> Iterator[Item]:
    cells = dict(zip(names, row, strict=False))
    if "position" in names and len(row) < min(names.index("position") + 2, len(names)):  # cut in it, or before
        raise InputError(f"{where} has {len(row)} of the header's {len(names)} cells; is the file truncated?")
    if any(row[len(names) :]):
        raise InputError(f"{where} has {len(row)} cells, but the header has {len(names)}")
    yield from (Claim(name, cells[name]) for name in ("format", *SUBJECT_KEYS) if cells.get(name))
    position = _POSITION.fullmatch(cells.get("position", ""))
    if position:
        yield Claim("total", position[2])
    yield FileRow(where, cells, (int(position[1]), int(position[2])) if position else None)
