"""Reads a file of results, in any format that `vectors` writes and as people save it, in constant memory.

The operands go to a temporary file. Checking 100,000 rows from `ecckit vectors 17 --op add --count 100000` takes 8 to 9
s of CPU, or 11 s as a C header, with CPython 3.11 on a shared AMD EPYC. It takes at most 60 MB, and a million rows of
JSON take no more. Larger fields and other operations add the model's time.

To keep the memory constant, these are errors: a line, or a value in C, of over 65,536 characters; a quoted cell of over
131,072; and a JSON value that runs on for over 1,048,576. An operand that is too wide is an error unless a diagnosis
explains it.
"""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ecckit.errors import InputError, naming
from ecckit.text import encoding_of
from ecckit.verify.oracle.coverage import coverage_of
from ecckit.verify.oracle.curves.subject import CurveSubject
from ecckit.verify.oracle.formats import FORMATS
from ecckit.verify.oracle.formats.common import SUBJECT_KEYS, VERSION, Announcement, Claim, FileRow, Item, Text
from ecckit.verify.oracle.nist import judge as nist_judge
from ecckit.verify.oracle.nist import records as nist_records
from ecckit.verify.oracle.stray_answers import StrayAnswers
from ecckit.verify.oracle.subject import Answer, OracleSubject, Shape
from ecckit.verify.oracle.subjects import Model, subject_of
from ecckit.verify.oracle.summary import Summary

_NO_TEST = "it holds no test"
_NOT_A_CURVE = (
    "it is one of NIST's files, and those are read for curves: give one such as P-256 in place of the field. GCM's "
    "files test a cipher too, so for GHASH alone use `ecckit vectors ghash --op hash`"
)


def check_results(path: str | Path, model: Model, op: str | None = None) -> Summary:
    """The verdict on a file, whose format is told from its content. It may also be one of NIST's own."""
    subject = subject_of(model)
    default = subject.shape(op).name if op else None
    with _opened(path) as text:
        if not nist_records.recognises(text.head):
            return subject.judge(_read(path, text, subject, default))
        with _about(path):
            if not isinstance(subject, CurveSubject):
                raise InputError(_NOT_A_CURVE)
            return nist_judge.judge(text, subject.curve, default)


@contextmanager
def _about(path: str | Path) -> Iterator[None]:
    """Errors within it name the file."""
    try:
        with naming(path):
            yield
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError) as error:
        raise InputError(f"can't read {path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


@contextmanager
def _opened(path: str | Path) -> Iterator[Text]:
    with ExitStack() as stack:
        with _about(path):
            raw = stack.enter_context(open(path, "rb"))
            start = raw.peek()
            if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
                raise InputError("it is a workbook or an archive; save the sheet as CSV, or unpack the file")
            text = Text(stack.enter_context(io.TextIOWrapper(raw, encoding_of(start), errors="replace")))
        yield text


def _read(path: str | Path, text: Text, subject: OracleSubject, default: str | None) -> Iterator[Answer]:
    with _about(path):
        form = next((form for form in FORMATS.values() if form.recognises(text.head, subject)), None)
        if form is None:
            header = ",".join(subject.columns([subject.shape(default or subject.default_op)]))
            raise InputError(
                f"{_NO_TEST}. Expected JSON with a list `tests`, CSV with the header op,{header}, "
                "or a .rsp file or C header like those of `ecckit vectors`"
            )
        yield from _answers(form.read(text, subject), subject, default)


def _answers(items: Iterable[Item], subject: OracleSubject, default: str | None) -> Iterator[Answer]:
    accepted: dict[str, str] = {}  # a table repeats its claims in every row
    strays, has_purposes = StrayAnswers(subject), False
    with coverage_of(subject) as coverage:
        for item in items:
            if isinstance(item, FileRow):
                shape, answer = _answer(item, subject, default)
                strays.add(item, shape)
                coverage.add(item, shape.name, answer.inputs)
                has_purposes |= "purpose" in item.cells
                yield answer
            elif isinstance(item, Announcement):
                coverage.requests[item] = None
            elif accepted.get(item.key) != item.text:
                coverage.total = max(coverage.total, _accept(item, subject))
                accepted[item.key] = item.text
        if not coverage.counts:
            raise InputError(_NO_TEST)
        if default and default not in coverage.counts:
            raise InputError(f"it has no test of {default}, only of {', '.join(sorted(coverage.counts))}")
        coverage.require_whole()
    if accepted or has_purposes:
        strays.require_none()


def _accept(claim: Claim, subject: OracleSubject) -> int:
    """Raises InputError unless the file can be checked against the subject. Returns the number of tests announced."""
    if claim.key == subject.key:
        subject.accept(claim.text)
        return 0
    if claim.key in SUBJECT_KEYS:
        raise InputError(f"it is for the {claim.key} {claim.text[:60]!r}, not the {subject.key} {subject.spec}")
    number = re.fullmatch(r"([0-9]{1,18})([.,]0+)?([eE]\+0+)?", claim.text)
    if not number:
        raise InputError(f"its {claim.key} must be a whole number, not {claim.text[:40]!r}")
    if claim.key == "format" and not 1 <= int(number[1]) <= VERSION:
        raise InputError(f"it is in format {number[1]}, and this version of ecckit reads format {VERSION}")
    return int(number[1]) if claim.key == "total" else 0


def _answer(row: FileRow, subject: OracleSubject, default: str | None) -> tuple[Shape, Answer]:
    name = row.cells.get("op") or default
    if not name:
        raise InputError(f"{row.where} names no operation; give it an `op`, or add --op")
    try:
        shape = subject.shape(name)
        return shape, subject.from_cells(shape, row.cells, row.where)
    except InputError as error:
        raise InputError(f"{row.where}: {error}") from None
