"""A C header with an array of tests for each operation."""

import re
from collections.abc import Iterator

from ecckit import __version__
from ecckit.errors import InputError
from ecckit.templating import environment
from ecckit.verify.oracle.formats.common import VERSION, Claim, FileRow, Item, Suite, Text, names_answers, requests
from ecckit.verify.oracle.subject import REFUSED, YES, OracleSubject, Shape

# The first lines, which differ from one release to the next. Those of ecckit 0.1 have none.
STAMP = re.compile(r"/\* SPDX-License-Identifier: MIT-0 \*/\n/\* Written by ecckit [\w.+]+ \*/\n")
_BYTES_A_LINE = 16
_TOKEN = re.compile(r"[{}]|[^{}]+")
_MACRO = re.compile(r'\s*#\s*define\s+\w+_VECTORS?_(FORMAT|POLYNOMIAL|CURVE|PRIME|COUNT)\s+"?([^"\n]*)', re.IGNORECASE)
_INITIALISED = re.compile(r"\b(\w+)\s*\[[^=;]{0,200}=\s*(\{|$)")
_BYTE = re.compile(r"0x([0-9a-f]{1,2})u?|(0|[1-9][0-9]{0,2})u?", re.IGNORECASE)
_PLAIN_BYTES = re.compile(r"(?:0x[0-9a-f]{2},)*0x[0-9a-f]{2}")
_LONGEST_VALUE = 1 << 16
_LENGTH = "_len"


def write(suite: Suite) -> Iterator[str]:
    prefix = suite.name or suite.subject.prefix
    arrays = [
        {
            "name": op.name,
            "meaning": op.meaning,
            "sizes": _members(op),
            "wide": _wide_lengths(op),
            "tests": _tests(suite, op),
        }
        for op in suite.ops
    ]
    template = environment().get_template(suite.subject.template)
    if about := suite.subject.about:
        source = f'{{% extends "{template.name}" %}}{{% block about %}}\n{about}{{% endblock %}}'
        template = environment().from_string(source)
    yield f"/* SPDX-License-Identifier: MIT-0 */\n/* Written by ecckit {__version__} */\n"
    yield from template.generate(suite=suite, version=VERSION, prefix=prefix, macro=prefix.upper(), arrays=arrays)


def _members(op: Shape) -> dict[str, int | None]:
    """The size of each array in a test's struct, and None for a lone number."""
    members: dict[str, int | None] = {}
    for column in op.operands + op.results:
        members[column.name] = column.size
        if column.varies:
            members[column.name + _LENGTH] = None
    return members | {REFUSED: None} if op.refuses else members


def _wide_lengths(op: Shape) -> set[str]:
    """The members that take two bytes."""
    return {column.name + _LENGTH for column in op.operands if column.varies and column.size > 255}


def _tests(suite: Suite, op: Shape) -> Iterator[tuple[list[str], str]]:
    """Each test's initialisers, and its purpose."""
    members = _members(op)
    for values, purpose in suite.tests(op):
        initialisers = []
        for name, size in members.items():
            if size:
                initialisers.append("{" + ",\n         ".join(_lines(values.get(name) or "00")) + "}")
            elif name == REFUSED:
                initialisers.append(str(int(values[name] == YES)))
            else:
                initialisers.append(str(len(values[name.removesuffix(_LENGTH)]) // 2))
        yield initialisers, purpose


def _lines(digits: str) -> list[str]:
    data = bytes.fromhex(digits)
    pieces = (data[start : start + _BYTES_A_LINE] for start in range(0, len(data), _BYTES_A_LINE))
    return ["0x" + piece.hex(" ").replace(" ", ", 0x") for piece in pieces]


def _array(subject: OracleSubject) -> re.Pattern[str]:
    return re.compile(rf"_({'|'.join(subject.shapes)})_vectors\s*\[", re.IGNORECASE)


def recognises(head: str, subject: OracleSubject) -> bool:
    return bool(_array(subject).search(head) or any(map(_MACRO.match, head.split("\n"))))


def read(text: Text, subject: OracleSubject) -> Iterator[Item]:
    op: Shape | None = None
    opening, members = _array(subject), dict[str, int | None]()
    depth = total = start = 0
    values: list[str] = []
    value = ""
    yield from requests(text.head)
    for number, line in enumerate(_without_comments(text.lines()), 1):
        if not depth:
            if macro := _MACRO.match(line):
                name, said = macro[1].lower(), macro[2].strip()
                if name != "count":
                    yield Claim(name, said)
                elif re.fullmatch("[0-9]{1,18}", said):
                    total += int(said)
                    yield Claim("total", str(total))
            elif array := opening.search(line):
                op = subject.shapes[array[1].lower()]
                members = _members(op)
            elif other := _INITIALISED.search(line):
                _refuse_unread(other[1], number)
        for token in _TOKEN.findall(line):
            if op is None:
                break
            if token == "{":
                depth += 1
                start = number if depth == 2 else start
            elif token == "}":
                depth -= 1
                if depth == 2:
                    values.append(_digits(value, number))
                    value = ""
                elif depth == 1:
                    if len(values) != len(members):
                        raise InputError(
                            f"line {start}: a test of {op.name} has {len(members)} values, not {len(values)}"
                        )
                    yield FileRow(f"line {start}", _cells(op, dict(zip(members, values, strict=True))))
                    values = []
                elif depth == 0:
                    op = None
            elif depth == 3:
                value += token
            elif depth and token.strip(", \t\n"):
                for item in token.replace(",", " ").split():
                    if depth != 2 or list(members.values())[len(values) : len(values) + 1] != [None]:
                        raise InputError(f"line {number}: {token.strip()[:40]!r} is not inside a value's braces")
                    is_wide = list(members)[len(values)] in _wide_lengths(op) and re.fullmatch("[1-9][0-9]{2}", item)
                    values.append(f"{int(item):x}" if is_wide else _digits(item, number))
            if len(value) > _LONGEST_VALUE:
                raise InputError(f"line {number}: a value is over {_LONGEST_VALUE:,} characters long")
            if not 0 <= depth <= 3 or len(values) > max(len(members), 3):
                raise InputError(f"line {number}: the braces are not those of an array of tests")
    if op:
        raise InputError(f"the array of {op.name} tests never ends: the file is truncated")


def _refuse_unread(array: str, line: int) -> None:
    ending = array.lower().rpartition("_")[2]
    if ending == "vectors" or names_answers(ending):
        raise InputError(
            f"line {line}: the array {array[:60]} would not be checked. Only arrays such as P_OP_vectors are, for an "
            "operation OP, with your answers in place of the expected ones"
        )


def _cells(op: Shape, values: dict[str, str]) -> dict[str, str]:
    for column in op.operands:
        if column.varies:  # C fills an array up with zeros
            digits = 2 * int(values[column.name + _LENGTH], 16)
            values[column.name] = values[column.name].ljust(digits, "0")[:digits]
    if op.refuses:
        values[REFUSED] = str(bool(int(values[REFUSED], 16)))
    return {"op": op.name, **values}


def _without_comments(lines: Iterator[str]) -> Iterator[str]:
    inside = False
    for line in lines:
        code, inside = ("/*" + line if inside else line), False
        while comment := re.search(r"//.*|/\*.*?(\*/|$)", code):
            inside = comment[1] == ""
            code = f"{code[: comment.start()]} {code[comment.end() :]}"
        yield code


def _digits(initialiser: str, line: int) -> str:
    compact = "".join(initialiser.split()).removesuffix(",")
    if _PLAIN_BYTES.fullmatch(compact):
        return compact.replace("0x", "").replace(",", "")
    digits = ""
    for item in compact.split(","):
        byte = _BYTE.fullmatch(item)
        if not byte or int(byte[2] or 0) > 255:
            raise InputError(f"line {line}: {item[:40]!r} is not a byte")
        digits += byte[1].zfill(2) if byte[1] else f"{int(byte[2]):02x}"
    return digits
