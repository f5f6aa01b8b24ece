"""Notices answers that were put beside the expected results, which would then be checked against themselves.

Another column or key is an error if it seems to hold answers, unless it repeats a field's `r` in every row. So is a
second list or array of answers.

A column seems to hold answers if it is named like one, as `got`, `actual`, `my_result` and `r2` are. In a file that
began as vectors, it also does if over a third of its values look like results: long hex, zeros, or `ok` and `error`
on a curve. A column that is named as the reference, such as `expected`, `want` or `golden`, is ignored. So is any
other, such as `cycles` or `note`.
"""

import re
from collections import Counter

from ecckit.errors import InputError
from ecckit.verify.oracle.formats.common import MOST_KEYS, SUBJECT_KEYS, FileRow, names_answers
from ecckit.verify.oracle.subject import REFUSED, OracleSubject, Shape

_ABOUT = ("op", "purpose", "position", "count", "format", *SUBJECT_KEYS)
_EXPECTED = re.compile(r"expect|^exp(?![a-z])|want|^ref(?![a-z])|reference|gold|model|ecckit")
_STATUS = re.compile(r"stat|ret|err|fail|code|^rc$|diff|mismatch")
_VERDICTS = ("yes", "no", "true", "false", "ok", "valid", "invalid", "error", "refused", "accepted", "rejected")
_NUMBER = re.compile(r"(0x)?([0-9a-f]+)")
_SHORT = 6  # hex digits, which a label or a word may have
_LONG = 16  # decimal digits, which no count of cycles has


class StrayAnswers:
    """A column that is not read may not hold answers. Its name shows that, or in a file of vectors its values do."""

    def __init__(self, subject: OracleSubject) -> None:
        shapes = subject.shapes.values()
        self._results = {column.name for shape in shapes for column in shape.results} | {REFUSED}
        self._known = set(subject.columns(shapes))
        self._filled, self._alike = Counter[str](), Counter[str]()  # rows, by column
        self._unchecked: dict[str, tuple[str, Shape]] = {}  # where each column first says something else

    def add(self, row: FileRow, shape: Shape) -> None:
        for name, text in row.cells.items():
            if name in _ABOUT or name in shape.names or _EXPECTED.search(name):
                continue
            if name in self._known and not (text and name in self._results):  # it belongs to another operation
                continue
            results = [_tidy(row.cells.get(column.name, "")) for column in shape.results]
            value = _tidy(text)
            # A copy of an operation's whole result is checked along with it.
            is_checked = not shape.refuses and _same(value, results[0])
            if not is_checked and name not in self._unchecked:
                self._unchecked[name] = row.where, shape
                if name not in self._known and names_answers(name, self._results):
                    raise self._refusal(name)
            if value:
                self._filled[name] += 1
                is_dead = _same(value, "0") and not _STATUS.search(name)  # as a board prints that computes nothing
                self._alike[name] += is_dead or _is_like_a_result(value, results, shape)
            if len(self._unchecked) > MOST_KEYS or len(self._filled) > MOST_KEYS:
                raise InputError(f"its tests have over {MOST_KEYS:,} different keys")

    def require_none(self) -> None:
        """For a file that began as vectors, whose results may still be the expected ones."""
        for name in self._unchecked:
            if 3 * self._alike[name] > self._filled[name]:
                raise self._refusal(name)

    def _refusal(self, name: str) -> InputError:
        where, shape = self._unchecked[name]
        places = ", ".join(shape.names[len(shape.operands) :])
        return InputError(
            f"{where}: {name[:40]!r} seems to hold answers, and only those in {places} are checked. Put yours there, "
            "in place of the expected ones, and remove the other column or call it `expected`"
        )


def _tidy(text: str) -> str:
    return re.sub(r"[\s_:\"'=]", "", text.lower())


def _same(one: str, other: str) -> bool:
    first, second = _NUMBER.fullmatch(one), _NUMBER.fullmatch(other)
    return bool(first and second and first[2].lstrip("0") == second[2].lstrip("0"))


def _is_like_a_result(value: str, results: list[str], shape: Shape) -> bool:
    if shape.refuses and value in _VERDICTS:
        return True
    number = _NUMBER.fullmatch(re.sub(r"(?<=.)0x|[,()\[\]]", "", value))
    if not number or not shape.results:
        return False
    if number[2].lstrip("0") not in ("", "1") and any(_same(value, result) for result in results):
        return True
    # A short decimal number is more likely a count or a time.
    is_hex = not value.isdecimal() or len(value) >= _LONG
    return is_hex and len(number[2]) > min(shape.results[0].size, _SHORT)
