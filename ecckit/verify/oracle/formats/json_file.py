"""JSON: an object with a list `tests`. A bare list of tests is read too."""

import json
import re
from collections.abc import Iterator
from typing import Any

import ijson  # type: ignore[import-untyped]

from ecckit.errors import InputError
from ecckit.verify.oracle.formats.common import (
    MOST_KEYS,
    SUBJECT_KEYS,
    VERSION,
    Claim,
    FileRow,
    Item,
    Suite,
    Text,
    key,
    names_answers,
    requests,
)
from ecckit.verify.oracle.subject import REFUSED, YES, OracleSubject

_Events = Iterator[tuple[str, Any]]
_DEPTH = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_LONGEST_VALUE = 1 << 20  # characters. The parser's time grows with the square of a value's length
_EXAMPLES = {"polynomial": "x^233+x^74+1", "curve": "K-233", "prime": "65356*2^144+1"}


def write(suite: Suite) -> Iterator[str]:
    about = {"format": VERSION, suite.subject.key: suite.subject.identity, "command": suite.command("json")}
    yield "{\n" + "".join(f'  "{name}": {json.dumps(value)},\n' for name, value in about.items()) + '  "tests": ['
    separator = "\n"
    for op in suite.ops:
        for values, purpose in suite.tests(op):
            flag = {REFUSED: values[REFUSED] == YES} if op.refuses else {}
            yield f"{separator}    {json.dumps({'op': op.name, **values, **flag, 'purpose': purpose})}"
            separator = ",\n"
    yield "\n  ]\n}\n"


def recognises(head: str, subject: OracleSubject) -> bool:
    return bool(re.match(r'\s*(\{\s*(["}]|$)|\[\s*([{\]]|$))', head) or re.search(r'"tests"\s*:\s*\[', head))


def read(text: Text, subject: OracleSubject) -> Iterator[Item]:
    events, names = _events(text), {"op", *subject.columns(subject.shapes.values())}
    results = {column.name for shape in subject.shapes.values() for column in shape.results} | {REFUSED}
    if next(events)[0] == "start_array":
        yield from _tests(events, names)
    else:
        for name, event, value in _members(events):
            if name == "tests" and event == "start_array":
                yield from _tests(events, names)
            elif event in _DEPTH:
                if name in SUBJECT_KEYS:
                    raise InputError(f'the {name} must be a string, such as "{_EXAMPLES[name]}"')
                if (event == "start_array" and names_answers(name)) or _holds_tests(events, results):
                    raise InputError(f"the list {name[:40]!r} would not be checked. Put your answers in `tests`")
            elif name in ("format", *SUBJECT_KEYS):
                yield Claim(name, str(value))
            elif name == "command":
                for request in requests(str(value)):
                    yield from (request, Claim("total", str(request.total)))
    next(events, None)  # the parser refuses anything after the document


def _events(text: Text) -> _Events:
    found = ijson.sendable_list()
    parser = ijson.basic_parse_coro(found)
    pending = 0  # characters in the chunks since the last one that ended a value
    try:
        for chunk in text.chunks():
            parser.send(chunk.encode())
            pending = 0 if found else pending + len(chunk)
            if pending > _LONGEST_VALUE:
                break
            yield from found
            found.clear()
        else:
            parser.close()
    except (ijson.JSONError, ValueError, ArithmeticError) as error:  # the last two from a number too large to hold
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        raise InputError(f"the JSON is truncated or malformed ({reason.splitlines()[0]})") from None
    if pending > _LONGEST_VALUE:
        raise InputError(f"a value is over {_LONGEST_VALUE:,} characters long")
    yield from found


def _members(events: _Events) -> Iterator[tuple[str, str, Any]]:
    """Each key of the object just opened, and the first event of its value."""
    for event, name in events:
        if event == "end_map":
            return
        yield key(name), *next(events)


def _holds_tests(events: _Events, results: set[str]) -> bool:
    """Passes over the list or the object just opened, unless it meets a key that a test's result has."""
    depth = 1
    while depth:
        event, value = next(events)
        depth += _DEPTH.get(event, 0)
        if event == "map_key" and key(value) in results:
            return True
    return False


def _skip(events: _Events) -> str:
    """Passes over the list or the object just opened, and gives the first value in it."""
    depth, first = 1, ""
    while depth:
        event, value = next(events)
        depth += _DEPTH.get(event, 0)
        if not first and event != "map_key":
            first = _as_text(value)
    return first


def _as_text(value: Any) -> str:
    return "" if value is None else str(value)


def _tests(events: _Events, names: set[str]) -> Iterator[FileRow]:
    for number, (start, _) in enumerate(events, 1):
        if start == "end_array":
            return
        if start != "start_map":
            raise InputError(f"test {number} is not an object")
        cells: dict[str, str] = {}
        for name, event, value in _members(events):
            if len(cells) > MOST_KEYS:
                raise InputError(f"test {number} has over {MOST_KEYS:,} keys")
            if name not in names:
                label = f"{name} {len(cells)}" if name in cells else name
                cells[label] = _skip(events) if event in _DEPTH else _as_text(value)
            elif name in cells:
                raise InputError(f"test {number} has {name} twice")
            elif event in ("string", "null"):
                cells[name] = value or ""
            elif name == REFUSED and event not in _DEPTH:
                cells[name] = str(value)
            else:
                raise InputError(f"test {number}: {name} must be a string in quotes; a number could be decimal or hex")
        yield FileRow(f"test {number}", cells)
