"""The likely cause of one wrong answer on X25519, X448 or Ed25519."""

from collections.abc import Iterator

from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.refusal import Refused
from ecckit.ref.curves.rfc import RfcCurve, little
from ecckit.verify.oracle.curves.operations import Result, expected
from ecckit.verify.oracle.subject import Answer

RFC_CAUSES = {
    "zero secret": "It gives a secret of all zeros, for a peer of small order. It should refuse that.",
    "wrong key length": "It accepts a key that has another length than the RFC's.",
    "bad key": "It accepts a key that is not canonical, is off the curve or has a small order.",
    "malleable signature": "It accepts an S that is not under the order, so anyone can make a second signature.",
    "big-endian": "The result or the operands are big-endian. The RFC's bytes have the lowest first.",
    "not clamped": "The key is used as it is. RFC 7748 clears its low bits and fixes its top ones first.",
    "top bit not masked": "The top bit of the peer's last byte is read as part of x. RFC 7748 masks it.",
}


def rfc_cause(curve: RfcCurve, answer: Answer, right: Result) -> str | None:
    """A key of RFC_CAUSES or of the other curves' causes."""
    if right is None:
        return _accepted(curve, answer)
    if answer.result is None:
        return "refuses valid input"
    return next((way for way, result in _mistakes(curve, answer, right) if result == answer.result), None)


def _accepted(curve: RfcCurve, answer: Answer) -> str:
    size, key = curve.field.byte_length, answer.inputs[curve.x_only]
    if len(key) != size:
        return "wrong key length"
    if curve.x_only:
        return "zero secret"
    try:
        curve.decode(key)
    except Refused:
        return "bad key"
    return "malleable signature" if little(answer.inputs[2][size:]) >= curve.order else "invalid signature"


def _mistakes(curve: RfcCurve, answer: Answer, right: tuple[int | bytes, ...]) -> Iterator[tuple[str, Result]]:
    def backwards(values: Result) -> tuple[bytes, ...]:
        return tuple(value[::-1] for value in values or () if isinstance(value, bytes))

    yield "big-endian", backwards(right)
    if not curve.x_only:
        return
    yield "big-endian", backwards(expected(curve, answer.op, backwards(answer.inputs)))
    (key, peer, *_), field = (*answer.inputs, curve.generator.encode()), curve.field
    whole, masked = little(peer) % field.modulus, little(peer) % (1 << field.bits) % field.modulus
    for way, k, x in ("not clamped", little(key), masked), ("top bit not masked", curve.clamp(key), whole):
        yield way, ((parameters_of(curve).group.multiply_x(k, x) or 0).to_bytes(len(peer), "little"),)
