"""What each function of a curve's library must answer: bytes in, bytes and return codes out."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ecckit.contract.curve_functions import all_sizes, curve_functions
from ecckit.contract.signature import Form, Param
from ecckit.ref import Curve, MontgomeryCurve
from ecckit.ref.curves import ecdsa
from ecckit.ref.curves.curve import Point
from ecckit.ref.curves.prime_parameters import TORSION
from ecckit.ref.curves.refusal import Reason, Refused
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.verify.curve.rfc_answers import RFC_ANSWERS, checked_seed, keypair, read_rfc_input
from ecckit.verify.model import Values

Inputs = Mapping[str, bytes | None]  # by parameter; None is a null pointer

_TAKE_ZERO = ("scalar_add", "scalar_sub", "scalar_mul")


class Expected(NamedTuple):
    output: bytes  # zeros after a refusal, and empty if the function has no output
    codes: frozenset[int]  # it may return any of these: 0 alone, or the `Reason` of each bad input

    @property
    def refused(self) -> bool:
        return 0 not in self.codes


def expect(curve: Curve, function_name: str, inputs: Inputs, plain: bool = False) -> Expected:
    """The answer to inputs of the sizes in the contract. `random` may be left out, which makes it null.

    `plain` leaves out two precautions, which neither a library of ecckit 0.1 nor someone else's code claims to take:
    `keygen` and `keypair` take a seed of one repeated byte, and `point_mul` on a Montgomery curve keeps a part of small
    order.
    """
    answers: dict[str, Callable[..., bytes | int]] = _X_ONLY_ANSWERS if curve.x_only else _ANSWERS
    if not plain:
        answers = answers | {"keygen": _keygen} | ({"point_mul": _cleared_product} if curve.x_only else {})
    function, answers = curve_functions(curve)[function_name], RFC_ANSWERS.get(curve.form, answers)
    if plain and function_name == "keypair":
        answers = answers | {"keypair": keypair}
    size = sum(all_sizes(curve)[param.form] for param in function.outputs)
    values, reasons = [], set()
    for param in function.operands:
        try:
            values.append(_read(curve, function_name, param, inputs.get(param.name) or b""))
        except Refused as refusal:
            reasons.add(refusal.reason)
    if not reasons:
        try:
            result = answers[function_name](curve, *values)
        except Refused as refusal:
            reasons.add(refusal.reason)
        else:
            output = result.to_bytes(size, "big") if isinstance(result, int) else result.ljust(size, b"\0")
            return Expected(output, frozenset({0}))
    return Expected(bytes(size), frozenset(map(int, reasons)))


@lru_cache(maxsize=4096)  # an answer costs the model much, and every build of a function gets the same operands
def expect_of(curve: Curve, function_name: str, values: Values, plain: bool) -> Expected:
    """The same, for the inputs in order."""
    names = (param.name for param in curve_functions(curve)[function_name].operands)
    return expect(curve, function_name, dict(zip(names, values, strict=True)), plain)


def pack(curve: Curve, params: Sequence[Param], numbers: Sequence[int | bytes]) -> Values:
    """The inputs' bytes, from an int for each scalar, coordinate and half of a signature, and bytes for each string.

    `random` is not among the numbers, and is null. A number that is too wide for its bytes stays out of range.
    """
    rest = iter(numbers)

    def piece(size: int) -> bytes:
        value = next(rest)
        return value if isinstance(value, bytes) else min(value, 256**size - 1).to_bytes(size, "big")

    def whole(param: Param) -> bytes:
        size = curve.field.byte_length if param.form is Form.POINT else curve.scalar_bytes
        return piece(size) + piece(size) if is_pair(curve, param.form) else piece(size)

    return tuple(None if param.form is Form.RANDOM else whole(param) for param in params)


def is_pair(curve: Curve, form: Form) -> bool:
    """Whether a string of this form holds two numbers."""
    return form in (Form.POINT, Form.SIGNATURE) and not (curve.x_only or isinstance(curve, RfcCurve))


def digest_of(curve: Curve, number: int) -> bytes:
    """A hash that ECDSA reads as this number, which has no more bits than n."""
    return (number << -curve.order.bit_length() % 8).to_bytes(curve.scalar_bytes, "big")


def raw(point: Point) -> bytes:
    """x then y, or x alone on a Montgomery curve."""
    return point.encode()[not point.curve.x_only :]


def halves(data: bytes) -> tuple[bytes, bytes]:
    """A raw point's coordinates, or a signature's r and s."""
    return data[: len(data) // 2], data[len(data) // 2 :]


def code_name(code: int) -> str | None:
    """The header's name for an error code, after the prefix."""
    return next((f"ERR_{reason.name}" for reason in Reason if reason == code), None)


def _read(curve: Curve, function: str, param: Param, data: bytes) -> Any:
    """One input as the model takes it. Raises Refused if it is bad whatever the others are."""
    if isinstance(curve, RfcCurve):
        return read_rfc_input(curve, param.name, data)
    form, is_key = param.form, param.holds is Form.PUBLIC_KEY
    if form is Form.SCALAR:
        return _in_range(curve, _number(data), Reason.SCALAR, lowest=int(function not in _TAKE_ZERO))
    if isinstance(curve, MontgomeryCurve) and (form is Form.POINT or is_key):
        return curve.read_x(data)
    if form is Form.POINT:
        return curve.decode(b"\4" + data)
    if form is Form.SIGNATURE:
        return tuple(_in_range(curve, _number(half), Reason.SIGNATURE) for half in halves(data))
    return curve.decode(data) if is_key else data


def _number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def _in_range(curve: Curve, value: int, reason: Reason, lowest: int = 1) -> int:
    if not lowest <= value < curve.order:
        raise Refused(reason, "a number is out of range")
    return value


def _signature(curve: Curve, numbers: tuple[int, int]) -> bytes:
    return b"".join(number.to_bytes(curve.scalar_bytes, "big") for number in numbers)


def _verify(curve: Curve, key: Point, digest: bytes, numbers: tuple[int, int]) -> bytes:
    if not curve.verify(key.encode(), digest, _signature(curve, numbers)):
        raise Refused(Reason.SIGNATURE, "the signature is not valid")
    return b""


def _from_der(curve: Curve, data: bytes) -> bytes:
    numbers = ecdsa.from_der(data)
    if numbers is None or max(numbers) >> 8 * curve.scalar_bytes:
        raise Refused(Reason.ENCODING, "this is not a signature in strict DER")
    for number in numbers:
        _in_range(curve, number, Reason.SIGNATURE)
    return _signature(curve, numbers)


def _keygen(curve: Curve, seed: bytes) -> int:
    return _in_range(curve, _number(checked_seed(seed)) % curve.order, Reason.SCALAR)


def _cleared_product(curve: MontgomeryCurve, k: int, x: int, random: bytes) -> int:
    return curve.multiply_x(TORSION * (k * pow(TORSION, -1, curve.order) % curve.order), x)


_ANSWERS: dict[str, Callable[..., bytes | int]] = {
    "base_mul": lambda curve, k, random: raw(k * curve.generator),
    "point_mul": lambda curve, k, point, random: raw(k * point),
    "point_add": lambda curve, p, q: raw(p + q),
    "keygen": lambda curve, seed: _in_range(curve, _number(seed) % curve.order, Reason.SCALAR),
    "public_key": lambda curve, k, random: curve.public_key(k),
    "compress": lambda curve, point: point.encode(compressed=True),
    "decompress": lambda curve, point: raw(point),
    "validate": lambda curve, point: b"",
    "ecdh": lambda curve, k, peer, random: (k * peer).x,
    "sign": lambda curve, k, digest, random: curve.sign(k, digest, random),
    "sign_with_nonce": lambda curve, k, digest, nonce: curve.sign(k, digest, nonce=nonce),
    "verify": _verify,
    "to_der": lambda curve, numbers: ecdsa.to_der(*numbers),
    "from_der": _from_der,
    "scalar_add": lambda curve, a, b: (a + b) % curve.order,
    "scalar_sub": lambda curve, a, b: (a - b) % curve.order,
    "scalar_mul": lambda curve, a, b: a * b % curve.order,
    "scalar_inv": lambda curve, a: pow(a, -1, curve.order),
    "scalar_reduce": lambda curve, data: _number(data) % curve.order,
    "self_test": lambda curve: b"",
}
_X_ONLY_ANSWERS = _ANSWERS | {
    "point_mul": lambda curve, k, x, random: curve.multiply_x(k, x),
    "ecdh": lambda curve, k, x, random: curve.ecdh(k, x.to_bytes(curve.field.byte_length, "big")),
}
