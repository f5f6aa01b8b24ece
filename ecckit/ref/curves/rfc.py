"""The curves of RFC 7748 and RFC 8032, whose keys, points and signatures are strings of bytes, lowest first."""

from hashlib import sha512
from typing import Any, NoReturn, cast

from ecckit.errors import InputError
from ecckit.ref.curves.curve import Point
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.kinds import PrimeCurve
from ecckit.ref.curves.prime_group import EdwardsGroup
from ecckit.ref.curves.refusal import Reason, Refused


def little(data: bytes) -> int:
    return int.from_bytes(data, "little")


class RfcCurve(PrimeCurve):
    """What the two have in common. A private key is any string of the field's length."""

    def clamp(self, key: bytes) -> int:
        """The scalar of a key: a multiple of the cofactor, with as many bits as p."""
        top = 1 << self.field.bits - 1
        return little(self._sized(key, "a private key")) % top // self.cofactor * self.cofactor + top

    def _sized(self, data: object, what: str) -> bytes:
        if not isinstance(data, bytes) or len(data) != self.field.byte_length:
            raise Refused(Reason.ENCODING, f"{what} of {self.name} is {self.field.byte_length} bytes")
        return data

    def _bytes(self, number: int) -> bytes:
        return number.to_bytes(self.field.byte_length, "little")


class XdhCurve(RfcCurve):
    """X25519 or X448. Keys and secrets are bytes, and every peer of the right length is valid.

    `ecdh` raises where the secret is all zeros, and `sign` and `verify` always do.

    >>> from ecckit.ref import XdhCurve
    >>> X, alice, bob = XdhCurve("X25519"), bytes(range(32)), bytes(range(1, 33))
    >>> X.ecdh(alice, X.public_key(bob)) == X.ecdh(bob, X.public_key(alice))
    True
    """

    form = CurveForm.XDH
    equation = "y^2 = x^3 + ax^2 + x"
    x_only = True

    def encode(self, point: Point, compressed: bool = False) -> bytes:
        return self._bytes(point.x)

    def decode(self, encoded: bytes) -> Point:
        """The point of order n with this x and an even y."""
        return super().decode(b"\2" + self.read_x(encoded).to_bytes(len(encoded), "big"))

    def read_x(self, encoded: bytes) -> int:
        """Bits beyond those of p are dropped, and the rest is reduced."""
        return little(self._sized(encoded, "a point")) % (1 << self.field.bits) % self.field.modulus

    def public_key(self, k: Any, compressed: bool = False) -> bytes:
        return self.ecdh(k, self.generator.encode())

    def ecdh(self, k: Any, peer: bytes) -> bytes:
        if not (x := self._parameters.group.multiply_x(self.clamp(k), self.read_x(peer))):
            raise Refused(Reason.INFINITY, "the shared secret is all zeros")
        return self._bytes(x)

    def sign(self, k: Any, digest: bytes, random: bytes = b"", *, nonce: int | None = None) -> NoReturn:
        raise InputError(f"{self.name} has ECDH and no signatures")

    def verify(self, public_key: bytes, digest: bytes, signature: bytes) -> NoReturn:
        raise InputError(f"{self.name} has ECDH and no signatures")


class EdwardsCurve(RfcCurve):
    """Ed25519. Its `b` is the usual d, and the neutral point (0, 1) is `infinity`.

    `public_key` takes a seed. `sign` takes a seed, or a seed and then its public key, and the message itself. `verify`
    is cofactorless. It is false for an S that is not under the order, and raises for a key that is not canonical or has
    a small order.

    >>> from ecckit.ref import EdwardsCurve
    >>> E, seed = EdwardsCurve("Ed25519"), bytes(range(32))
    >>> E.verify(E.public_key(seed), b"firmware", E.sign(seed, b"firmware"))
    True
    """

    form = CurveForm.EDWARDS
    equation = "-x^2 + y^2 = 1 + dx^2y^2"

    def point(self, x: Any, y: Any) -> Point:
        return super().point(x, y) + self.infinity

    def encode(self, point: Point, compressed: bool = False) -> bytes:
        x, y = (point.x, point.y) if point else (0, 1)
        return self._bytes(y | (x & 1) << 8 * self.field.byte_length - 1)

    def decode(self, encoded: bytes) -> Point:
        """Any point but those of small order."""
        sign, y = divmod(little(self._sized(encoded, "a point")), self.field.radix >> 1)
        x = cast(EdwardsGroup, self._group).x_of(self._coordinate(y), sign)
        if x is None:
            raise Refused(Reason.POINT, f"no point of {self.name} has this y and this sign")
        if not self.cofactor * (point := self.point(x, y)):
            raise Refused(Reason.POINT, "the point has a small order")
        return point

    def public_key(self, k: Any, compressed: bool = False) -> bytes:
        return (self._expand(k)[0] * self.generator).encode()

    def ecdh(self, k: Any, peer: bytes) -> NoReturn:
        raise InputError(f"{self.name} has signatures and no ECDH; X25519 has that")

    def sign(self, k: Any, digest: bytes, random: bytes = b"", *, nonce: int | None = None) -> bytes:
        """`random` changes nothing. A second half of k is taken on trust, as the library takes it."""
        size = self.field.byte_length
        seed, public = (k[:size], k[size:]) if isinstance(k, bytes) and len(k) == 2 * size else (k, self.public_key(k))
        scalar, prefix = self._expand(seed)
        nonce = self.challenge(prefix, digest) if nonce is None else nonce
        commitment = (nonce * self.generator).encode()
        return commitment + self._bytes((nonce + self.challenge(commitment, public, digest) * scalar) % self.order)

    def verify(self, public_key: bytes, digest: bytes, signature: bytes) -> bool:
        point, size = self.decode(public_key), self.field.byte_length
        commitment, s = signature[:size], little(signature[size:])
        if len(signature) != 2 * size or s >= self.order:
            return False
        return (s * self.generator - self.challenge(commitment, public_key, digest) * point).encode() == commitment

    def challenge(self, *parts: bytes) -> int:
        """The hash of the parts, as a scalar."""
        return little(sha512(b"".join(parts)).digest()) % self.order

    def _expand(self, seed: bytes) -> tuple[int, bytes]:
        """The secret scalar, and the prefix of what is hashed for a nonce."""
        digest, size = sha512(self._sized(seed, "a seed")).digest(), self.field.byte_length
        return self.clamp(digest[:size]), digest[size:]
