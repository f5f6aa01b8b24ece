"""What the functions of X25519, X448 and Ed25519 must answer. Each raises Refused for the first fault that it finds."""

from collections.abc import Callable
from typing import NamedTuple

from ecckit.contract.hash_functions import HASHES
from ecckit.ref.curves import CurveForm, EdwardsCurve, Point
from ecckit.ref.curves.refusal import Reason, Refused
from ecckit.ref.curves.rfc import little
from ecckit.verify.curve.hashes import HashState

SHA512 = HASHES["sha512"]


class Verification(NamedTuple):
    """The state of a verification in steps."""

    hashed: HashState
    coordinates: bytes  # the x and y of the key's negative, big-endian
    signature: bytes
    is_started: int = 1

    @classmethod
    def read(cls, state: bytes) -> "Verification":
        rest, half = state[SHA512.state_bytes :], (len(state) - SHA512.state_bytes) // 2
        return cls(HashState.read(SHA512, state), rest[:half], rest[half:-1], rest[-1])

    def written(self, like: bytes | None = None) -> bytes:
        return self.hashed.written(like) + self.coordinates + self.signature + bytes([self.is_started])


def checked_seed(seed: bytes) -> bytes:
    if len(set(seed)) == 1:
        raise Refused(Reason.SCALAR, "the seed is one byte repeated")
    return seed


def keypair(curve: EdwardsCurve, seed: bytes) -> bytes:
    """The secret, and then the public key."""
    return seed + 2 * curve.public_key(seed)


def _verify(curve: EdwardsCurve, key: Point, message: bytes, signature: bytes) -> bytes:
    if not curve.verify(key.encode(), message, signature):
        raise Refused(Reason.SIGNATURE, "the signature is not valid")
    return b""


def start_verification(curve: EdwardsCurve, key: Point, signature: bytes) -> bytes:
    size, negative = curve.field.byte_length, -key
    coordinates = negative.x.to_bytes(size, "big") + negative.y.to_bytes(size, "big")
    return Verification(
        HashState.first(SHA512).absorb(signature[:size] + key.encode()), coordinates, signature
    ).written()


def continue_verification(curve: EdwardsCurve, state: bytes, data: bytes) -> bytes:
    old = Verification.read(state)
    return old._replace(hashed=old.hashed.absorb(data)).written()


def _finish_verification(curve: EdwardsCurve, state: bytes) -> bytes:
    (hashed, coordinates, signature, is_started), size = Verification.read(state), curve.field.byte_length
    if is_started == 1:
        negative = curve.point(int.from_bytes(coordinates[:size], "big"), int.from_bytes(coordinates[size:], "big"))
        total = little(signature[size:]) * curve.generator + little(hashed.digest()) % curve.order * negative
        if total.encode() == signature[:size]:
            return b""
    raise Refused(Reason.SIGNATURE, "the signature is not valid")


RFC_ANSWERS: dict[CurveForm, dict[str, Callable[..., bytes | int]]] = {
    CurveForm.XDH: {
        "keygen": lambda curve, seed: checked_seed(seed),
        "public_key": lambda curve, k, random: curve.public_key(k),
        "ecdh": lambda curve, k, peer, random: curve.ecdh(k, peer),
        "self_test": lambda curve: b"",
    },
    CurveForm.EDWARDS: {
        "keypair": lambda curve, seed: keypair(curve, checked_seed(seed)),
        "sign": lambda curve, secret, message, random: curve.sign(secret, message),
        "verify": _verify,
        "verify_init": start_verification,
        "verify_update": continue_verification,
        "verify_final": _finish_verification,
        "self_test": lambda curve: b"",
    },
}


def read_rfc_input(curve: object, name: str, data: bytes) -> Point | bytes:
    """One input, by its parameter's name. Raises Refused if it is bad whatever the others are."""
    if not isinstance(curve, EdwardsCurve):
        return data
    if name == "sig" and little(data[curve.field.byte_length :]) >= curve.order:
        raise Refused(Reason.SIGNATURE, "S is not under the order")
    return curve.decode(data) if name == "pub" else data
