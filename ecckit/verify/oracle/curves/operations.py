"""A curve's operations: their operands, their results and their right answers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from ecckit.contract.curve_functions import curve_functions
from ecckit.contract.signature import Form
from ecckit.ref.curves import Curve, CurveForm
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.verify.curve.answers import Expected, expect_of, halves, is_pair, pack
from ecckit.verify.curve.operands import LONGEST_HASH
from ecckit.verify.curve.rfc_operands import LONGEST_MESSAGE
from ecckit.verify.oracle.subject import Column, Shape, Value

Values = tuple[Value, ...]
Result = Values | None  # None is a refusal


class _Operation(NamedTuple):
    operands: str
    results: str
    meaning: str


# Each is the library's function of the same name, with a point or a signature spelt as two numbers.
CURVE_OPERATIONS = {
    "base_mul": _Operation("k", "rx ry", "(rx, ry) = k * G"),
    "point_mul": _Operation("k x y", "rx ry", "(rx, ry) = k * (x, y)"),
    "point_add": _Operation("x y x2 y2", "rx ry", "(rx, ry) = (x, y) + (x2, y2)"),
    "ecdh": _Operation("k peer", "secret", "secret = the x of k * peer"),
    "sign": _Operation("k hash", "r s", "(r, s) = k's ECDSA signature of hash, by RFC 6979 with HMAC-SHA-256"),
    "verify": _Operation("pub hash r s", "", "refused unless (r, s) is pub's ECDSA signature of hash"),
    "compress": _Operation("x y", "encoded", "encoded = (x, y), compressed as in SEC 1"),
    "decompress": _Operation("pub", "rx ry", "(rx, ry) = the point in pub"),
    "validate": _Operation("pub", "", "refused unless pub encodes a point of order n"),
}
_X_ONLY_OPERATIONS = {
    "base_mul": _Operation("k", "rx", "rx = the x of k * G"),
    "point_mul": _Operation("k x", "rx", "rx = the x of k * P, where P has this x"),
    "ecdh": _Operation("k peer", "secret", "secret = the x of 8 * k * peer"),
}
_OPERATIONS = {
    CurveForm.MONTGOMERY: _X_ONLY_OPERATIONS,
    CurveForm.XDH: {
        "ecdh": _Operation(
            "k peer", "secret", "secret = the function of RFC 7748 on k and peer, refused if it is all zeros"
        ),
        "public_key": _Operation("k", "encoded", "encoded = the public key of k"),
    },
    CurveForm.EDWARDS: {
        "verify": _Operation("pub message sig", "", "refused unless sig is pub's signature of message"),
        "sign": _Operation(
            "secret message", "sig", "sig = the signature of message by secret: a seed and then its key"
        ),
        "keypair": _Operation(
            "seed", "secret encoded", "encoded = the public key of seed, and secret = seed and then that"
        ),
    },
}


@lru_cache(maxsize=16)
def shapes(curve: Curve) -> dict[str, Shape]:
    scalar, size = curve.scalar_bytes, curve.field.byte_length
    columns = {
        column.name: column
        for column in (
            *(Column(name, scalar) for name in ("k", "r", "s")),
            *(Column(name, size) for name in ("x", "y", "x2", "y2", "rx", "ry")),
            *(Column(name, 2 + 2 * size, is_string=True, varies=True) for name in ("peer", "pub")),
            Column("hash", max(LONGEST_HASH, scalar + 1), is_string=True, varies=True),
            Column("secret", size, is_string=True),
            Column("encoded", 1 + size, is_string=True),
        )
    }
    if isinstance(curve, RfcCurve):
        lengths = {
            "k": size,
            "seed": size,
            "encoded": size,
            "sig": 2 * size,
            "secret": size if curve.x_only else 2 * size,
        }
        columns |= {name: Column(name, length, is_string=True) for name, length in lengths.items()}
        varying = {"peer": size + 1, "pub": size + 1, "message": LONGEST_MESSAGE}
        columns |= {name: Column(name, most, is_string=True, varies=True) for name, most in varying.items()}

    def pick(names: str) -> tuple[Column, ...]:
        return tuple(columns[name] for name in names.split())

    return {
        name: Shape(name, op.meaning, pick(op.operands), pick(op.results), refuses=True)
        for name, op in _OPERATIONS.get(curve.form, CURVE_OPERATIONS).items()
    }


def by_name(curve: Curve, op: str, inputs: Values) -> dict[str, Any]:
    return {column.name: value for column, value in zip(shapes(curve)[op].operands, inputs, strict=True)}


def unpack(curve: Curve, op: str, values: Sequence[bytes | None]) -> Values:
    """The operands in the inputs of the library's function."""
    pieces: list[bytes] = []
    for param, data in zip(curve_functions(curve)[op].inputs, values, strict=True):
        if data is not None and param.form is not Form.RANDOM:
            pieces += halves(data) if is_pair(curve, param.form) else [data]
    return _values(shapes(curve)[op].operands, pieces)


def results(curve: Curve, op: str, output: bytes) -> Values:
    """The values in the output of the library's function."""
    columns = shapes(curve)[op].results
    starts = accumulate((column.size for column in columns), initial=0)
    return _values(columns, [output[start:end] for start, end in pairwise(starts)])


def _values(columns: Sequence[Column], pieces: Sequence[bytes]) -> Values:
    return tuple(p if c.is_string else int.from_bytes(p, "big") for c, p in zip(columns, pieces, strict=True))


def outcome(curve: Curve, op: str, inputs: Values) -> Expected:
    return expect_of(curve, op, pack(curve, curve_functions(curve)[op].inputs, inputs), True)


def expected(curve: Curve, op: str, inputs: Values) -> Result:
    found = outcome(curve, op, inputs)
    return None if found.refused else results(curve, op, found.output)
