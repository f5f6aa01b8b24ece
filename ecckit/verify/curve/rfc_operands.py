"""Inputs that are aimed at the faults of X25519, X448 and Ed25519. `verify` and the vector files share them.

- Keys have each bit that clamping changes, both ways. Peers lie on the twist, are not reduced, have the top bit set, or
  have a part of small order. Those that have only such a part must be refused.
- Messages have each length at which either hash's padding changes.
- A key with a part of small order is valid. Signatures that hold only for a lax verifier must be refused: S + n, an R
  that is not canonical or is off by a point of small order, and keys of small order or that are not canonical.

Each comes with its purpose, as in `operands`, and the same care is due: a change makes older vector files count as
edited.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random
from typing import cast

from ecckit.ref.curves import EdwardsCurve, Point, XdhCurve, parameters_of
from ecckit.ref.curves.prime_group import EdwardsGroup
from ecckit.ref.curves.rfc import RfcCurve, little
from ecckit.verify.curve.operands import HASH_BYTES, Aimed
from ecckit.verify.curve.special_values import twisted_xs

LONGEST_MESSAGE = 200
_MESSAGE_LENGTHS = (0, 48, 80, 47, 79, 64, 96, 1, LONGEST_MESSAGE)


class RfcOperands(ABC):
    """Each case has the function's inputs in order, without `random`."""

    def __init__(self, curve: RfcCurve, rng: Random) -> None:
        self.curve, self.rng, self.size = curve, rng, curve.field.byte_length

    @abstractmethod
    def random(self, function: str) -> tuple[bytes, ...]: ...

    @abstractmethod
    def valid(self, function: str) -> Aimed: ...

    @abstractmethod
    def invalid(self, function: str) -> Aimed: ...

    def key(self) -> bytes:
        return self.rng.randbytes(self.size)

    def _bytes(self, number: int) -> bytes:
        return number.to_bytes(self.size, "little")

    def _seeds(self) -> Aimed:
        yield (self._bytes(1),), "one bit in the first byte"
        yield (self._bytes(256**self.size // 2 - 1),), "ones but for the last bit"

    def _blank_seeds(self) -> Aimed:
        return (((bytes([byte]) * self.size,), "one byte repeated") for byte in (0xFF, 0, 0xA5))


class _XdhOperands(RfcOperands):
    curve: XdhCurve

    def random(self, function: str) -> tuple[bytes, ...]:
        return (self.key(), self.curve.public_key(self.key())) if function == "ecdh" else (self.key(),)

    def valid(self, function: str) -> Aimed:
        if function == "keygen":
            yield from self._seeds()
        elif function == "public_key":
            yield from (((k,), purpose) for k, purpose in self._keys())
        else:
            peer = self.curve.public_key(self.key())
            yield from (((self.key(), self._bytes(x)), purpose) for x, purpose in self._peers(little(peer)))
            yield from (((k, peer), purpose) for k, purpose in self._keys())

    def invalid(self, function: str) -> Aimed:
        if function == "keygen":
            yield from self._blank_seeds()
        elif function == "ecdh":
            p, peer = self.curve.field.modulus, self.curve.public_key(self.key())
            for x in (*_small_xs(self.curve), p, p + 1):
                yield (self.key(), self._bytes(x)), "point of small order: the secret is all zeros"
            for data, purpose in (peer[:-1], "one byte short"), (peer + b"\0", "one byte long"), (b"\x09", "one byte"):
                yield (self.key(), data), purpose

    def _keys(self) -> Aimed:
        yield bytes(self.size), "key of zeros: clamping sets a bit"
        yield b"\xff" * self.size, "key of ones: clamping clears bits"
        yield self._bytes(0x0108), "key 08 01: the order of bytes"
        yield self._bytes(self.curve.cofactor - 1), "only the low bits that are cleared"

    def _peers(self, x: int) -> Aimed:
        field = self.curve.field
        if field.bits % 8:
            yield x | 1 << field.bits, "the top bit is set and must be masked"
        yield field.modulus + self.curve.generator.x, "x is not reduced: p plus that of G"
        yield from ((each, "x is on the twist") for each in twisted_xs(self.curve, self.rng))
        yield 256**self.size - 1, "x is all ones"
        yield field.inv(x), "a point plus the point of order 2"
        yield from ((2, "x = 2"), (field.modulus - 2, "x = p - 2"), (self.curve.generator.x, "the point is G"))


@lru_cache
def _small_xs(curve: XdhCurve) -> list[int]:
    group, p = parameters_of(curve).group, curve.field.modulus
    products = (group.multiply_x(curve.order, x) for x in range(2, 12) if group.lift(x, 0))
    return sorted({0, 1, p - 1, *filter(None, products)})


class _EdwardsOperands(RfcOperands):
    curve: EdwardsCurve

    def secret(self) -> bytes:
        seed = self.key()
        return seed + self.curve.public_key(seed)

    def random(self, function: str) -> tuple[bytes, ...]:
        return (self.key(),) if function == "keypair" else self._with_message(function, HASH_BYTES)

    def valid(self, function: str) -> Aimed:
        if function == "keypair":
            yield from self._seeds()
            return
        if function == "verify":
            g, n = self.curve.generator, self.curve.order
            yield self._forged(1, g + _torsion(self.curve)), "valid: a key with a part of small order"
            yield self._forged(1, g, nonce=0), "valid: the key is G and R is the neutral point"
            yield self._forged(n - 1, -g), "valid: the key is -G"
        yield from ((self._with_message(function, size), f"message of {size} bytes") for size in _MESSAGE_LENGTHS)

    def invalid(self, function: str) -> Aimed:
        if function == "keypair":
            yield from self._blank_seeds()
        elif function == "verify":
            yield from self._bad_signatures()
            yield from self._bad_keys()

    def _with_message(self, function: str, length: int) -> tuple[bytes, ...]:
        secret, message = self.secret(), self.rng.randbytes(length)
        return (
            (secret, message)
            if function == "sign"
            else (secret[self.size :], message, self.curve.sign(secret, message))
        )

    def _forged(
        self, scalar: int, key: Point | bytes, nonce: int | None = None, spelt: bytes = b""
    ) -> tuple[bytes, ...]:
        """A key is scalar·G plus a point of small order, which the hash is made to remove. `spelt` stands for R."""
        curve, public = self.curve, key if isinstance(key, bytes) else key.encode()
        nonce = self.rng.randrange(curve.order) if nonce is None else nonce
        commitment = spelt or (nonce * curve.generator).encode()
        while (hashed := curve.challenge(commitment, public, message := self.key())) % curve.cofactor:
            pass
        return public, message, commitment + self._bytes((nonce + hashed * scalar) % curve.order)

    def _bad_signatures(self) -> Aimed:
        curve, size, g, n = self.curve, self.size, self.curve.generator, self.curve.order
        public, message, signature = self._with_message("verify", HASH_BYTES)
        commitment, s = signature[:size], little(signature[size:])
        yield (public, message, commitment + self._bytes(s + n)), "bad signature: S + n"
        yield (public, message + b"\0", signature), "another message"
        yield self._forged(1, g, 1, (g + _torsion(curve)).encode()), "bad signature: it holds only with the cofactor"
        yield self._forged(1, g, 0, self._bytes(curve.field.modulus + 1)), "bad signature: the y of R is not reduced"
        yield self._forged(1, g, 0, self._bytes(1 + 256**size // 2)), "bad signature: R has x = 0 and the sign bit"
        yield (public, message, commitment + self._bytes(n)), "bad signature: S = n"
        yield (public, message, bytes(2 * size)), "bad signature: zeros"
        yield (public, message, commitment + self._bytes(s ^ 1)), "bad signature: one bit of S"
        yield (self._bytes(little(public) ^ 256**size // 2), message, signature), "the key is negated"
        yield (public[:-1], message, signature), "bad key: one byte short"
        yield (public + b"\0", message, signature), "bad key: one byte long"

    def _bad_keys(self) -> Aimed:
        curve, p, group = self.curve, self.curve.field.modulus, cast(EdwardsGroup, parameters_of(self.curve).group)
        for multiple in range(curve.cofactor):
            yield self._forged(0, multiple * _torsion(curve)), "bad key: small order"
        yield self._forged(0, self._bytes(1 + 256**self.size // 2)), "bad key: x = 0 with the sign bit"
        ys = {group.x_of(y, 0) is None: y for y in range(18, 1, -1)}
        for y in 1, ys[False]:
            yield self._forged(0, self._bytes(p + y)), "bad key: y is not reduced"
        yield self._forged(0, self._bytes(ys[True])), "bad key: off the curve"


@lru_cache
def _torsion(curve: EdwardsCurve) -> Point:
    """A point whose order is the cofactor."""
    group = cast(EdwardsGroup, parameters_of(curve).group)
    points: Iterator[Point] = (curve.order * curve.point(x, y) for y in count(2) if (x := group.x_of(y, 0)))
    return next(point for point in points if curve.cofactor // 2 * point)


def rfc_operands(curve: RfcCurve, rng: Random) -> RfcOperands:
    return (_XdhOperands if curve.x_only else _EdwardsOperands)(curve, rng)
