"""A curve as a subject."""

from collections.abc import Iterable, Iterator, Mapping

from ecckit.contract.signature import tidy_name
from ecckit.errors import InputError
from ecckit.ref.curves import BinaryCurve, Curve, any_curve, parameters_of
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.verify.oracle.curves.judge import CurveVerdict, judge
from ecckit.verify.oracle.curves.operations import Result, Values, shapes
from ecckit.verify.oracle.curves.vectors import DEFAULT_COUNT, vectors
from ecckit.verify.oracle.hex_text import cell_digits, line_digits, require_whole_bytes
from ecckit.verify.oracle.operations import OPERATIONS, spell
from ecckit.verify.oracle.primes.operations import PRIME_OPERATIONS
from ecckit.verify.oracle.subject import (
    NO,
    REFUSED,
    YES,
    Answer,
    Column,
    OracleSubject,
    Shape,
    Value,
    Vector,
)

_REFUSALS, _ACCEPTANCES = ("error", "refused", "invalid"), ("ok", "valid")
_FLAGS = {YES: True, "true": True, "1": True, NO: False, "false": False, "0": False, "": None}


class CurveSubject(OracleSubject):
    key, default_op, default_count, template = "curve", "point_mul", DEFAULT_COUNT, "curve_vectors.h.j2"
    legend = "Values are big-endian hex. A test that must be refused has no results."

    def __init__(self, curve: Curve) -> None:
        parameters = parameters_of(curve)
        self.curve, self.shapes, self.spec, self.prefix = curve, shapes(curve), curve.name, parameters.prefix
        self._field = spell(curve.field.modulus) if isinstance(curve, BinaryCurve) else curve.field.spec
        if isinstance(curve, RfcCurve):
            self.default_op = next(iter(self.shapes))
            self.legend = "Values are the RFC's bytes in hex. A test that must be refused has no results."
        if isinstance(parameters.spec, str):
            self.identity = self.argument = curve.name
        else:
            keys = parameters.spec | {"field": self._field}
            self.identity = " ".join(f"{key}={value}" for key, value in keys.items())
            self.argument = f"{curve.name}.toml"

    def shape(self, name: str) -> Shape:
        if tidy_name(name) in (OPERATIONS if isinstance(self.curve, BinaryCurve) else PRIME_OPERATIONS):
            raise InputError(
                f"{tidy_name(name)} is an operation of a field: give {self._field} in place of "
                f"{self.spec}. The curve's are {', '.join(self.shapes)}"
            )
        return super().shape(name)

    def vectors(self, ops: str | Iterable[str], count: int, seed: int) -> Iterator[Vector]:
        return vectors(self.curve, [shape.name for shape in self.chosen(ops)], count, seed)

    def cells(self, vector: Vector) -> dict[str, str]:
        shape = self.shapes[vector.op]
        results = {
            column.name: column.hex(value) for column, value in zip(shape.results, vector.result or (), strict=False)
        }
        return shape.spell(vector.inputs) | results | {REFUSED: YES if vector.result is None else NO}

    def accept(self, identity: str) -> None:
        if identity.lower().endswith((".toml", ".pem", ".der")):  # a file of results never makes ecckit open another
            raise InputError(f"its curve must be a name or the parameters, not the file {identity[:60]!r}")
        keys = dict(word.partition("=")[::2] for word in identity.split())
        try:
            named = any_curve(keys if "=" in identity else identity)
        except InputError as error:
            raise InputError(f"its curve is not {self.spec}: {error}") from None
        if named != self.curve:
            other = f"{named.name}, not" if named.name != self.spec else "with other parameters than this"
            raise InputError(f"it is for the curve {other} {self.spec}")

    def from_cells(self, shape: Shape, cells: Mapping[str, str], where: str) -> Answer:
        inputs = tuple(_operand(column, cells.get(column.name, "").strip()) for column in shape.operands)
        return Answer(shape.name, inputs, _result(shape, cells), where)

    def from_line(self, op: str, inputs: Values, line: str, where: str) -> Answer:
        return Answer(op, inputs, _printed(self.shapes[op].results, line.lower().split()), where)

    def judge(self, answers: Iterable[Answer], ask: object = None) -> CurveVerdict:
        return judge(self.curve, answers)


def _value(column: Column, digits: str) -> Value:
    return bytes.fromhex("0" * (len(digits) % 2) + digits) if column.is_string else int(digits, 16)


def _operand(column: Column, text: str) -> Value:
    digits = "" if column.name == "message" and not text else cell_digits(column.name, text)
    if column.is_string and not column.varies and len(digits) != 2 * column.size:
        raise InputError(
            f"{column.name} has {len(digits)} digits, and must have {2 * column.size}; is a leading 0 lost?"
        )
    if column.is_string and digits != "0":  # a spreadsheet's form of infinity, 00
        require_whole_bytes(column.name, digits)
    return _value(column, digits)


def _result(shape: Shape, cells: Mapping[str, str]) -> Result:
    said = cells.get(REFUSED, "").strip().lower()
    if said not in _FLAGS or not (said or shape.results):
        raise InputError(f"{REFUSED} must be {YES} or {NO}, not {said[:40]!r}")
    texts = {column: cells.get(column.name, "").strip() for column in shape.results}
    if any(text.lower() in _REFUSALS for text in texts.values()):
        return None
    if not _FLAGS[said]:
        return tuple(_value(column, cell_digits(column.name, text)) for column, text in texts.items())
    for column, text in texts.items():
        # Most likely the flag is left over from the vectors, and to trust it would pass code that accepts anything.
        if text and int(cell_digits(column.name, text), 16):
            raise InputError(
                f"it has a value for {column.name}, but is marked as {REFUSED}. If your code gave that value, set "
                f"{REFUSED} to {NO}; if it refused, leave the results empty"
            )
    return None


def _printed(results: tuple[Column, ...], words: list[str]) -> Result:
    if words and words[0].rstrip(":") in _REFUSALS:  # a reason may follow
        return None
    if not results:
        if " ".join(words) not in _ACCEPTANCES:
            raise InputError("neither `ok` nor `error`")
        return ()
    groups = [line_digits(word) or "" for word in words]
    if not groups or not all(groups):
        raise InputError("neither hex nor `error`")
    if len(groups) != len(results):
        joined, width = "".join(groups), 2 * results[-1].size
        if len(results) == 2 and results[0].name == "rx" and len(joined) == 2 + 2 * width:
            joined = joined.removeprefix("04")
        groups = [joined] if len(results) == 1 else [joined[:-width] or "0", joined[-width:]]
    return tuple(map(_value, results, groups))
