"""Scalars, points, hashes and signatures that are aimed at a curve's faults. `verify` and the vector files share them.

- Valid scalars are 1, 2, 3, 0x0102, n − 1, half of n, those that act as powers of τ or λ, those with the longest
  halves, and one whose result begins with a zero byte. 0, n, n + 1 and all ones must be refused.
- Valid points are G, −G, one with x = 0 and others with both signs, compressed or not. Those that must be refused have
  a small order or are G plus such a point, are off the curve, on the twist or on a curve with another b, are unreduced,
  or are badly encoded.
- On a Montgomery curve, the twist's x is valid, and so is one with a part of small order. An unreduced x is refused.
- Sums have P = Q, P = −Q, and in `verify` u1·G = ±u2·Q, and an R whose x is over n.
- Hashes are long, short or extreme. Signatures have n − s, which is valid, or an r or s of 0, n or more.

Each comes with its purpose, which has no comma, semicolon or quote, so that it is one cell in any CSV dialect. A vector
file is recognised by writing it again, so a change to these draws makes older files count as edited.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any

from ecckit.contract.signature import Form, Param
from ecckit.ref.curves import Curve, MontgomeryCurve, Point, PrimeCurve, ecdsa
from ecckit.ref.curves.refusal import Refused
from ecckit.verify.curve.answers import digest_of, pack
from ecckit.verify.curve.special_values import (
    has_fixed_vectors,
    invalid_points,
    points_with_small_x,
    small_points,
    small_xs,
    special_scalars,
    twisted_xs,
    unreduced,
)

HASH_BYTES = 32
LONGEST_HASH = 64  # SHA-512's
_TRIES = 2048  # for a point with some property, which a tiny curve may not have
_POINT = (Param("point", Form.POINT),)

Aimed = Iterator[tuple[Any, str]]  # each value, or tuple of them as `pack` takes it, with its purpose


def coordinates(point: Point) -> tuple[int, int]:
    return point.x, point.y


def misreadings(curve: Curve, digest: bytes) -> dict[str, bytes]:
    """For each wrong way to read a hash, one that gives the same number when it is read in the right way."""
    n, whole = curve.order, int.from_bytes(digest, "big")
    numbers = {
        "hash not truncated": whole,
        "hash truncated from the wrong end": whole % (1 << n.bit_length()),
        "hash truncated to whole bytes": int.from_bytes(digest[: curve.scalar_bytes], "big"),
    }
    return {way: digest_of(curve, number % n) for way, number in numbers.items()}


class CurveOperands:
    def __init__(self, curve: Curve, rng: Random) -> None:
        self.curve, self.rng, self._n, self._g = curve, rng, curve.order, curve.generator

    @cached_property
    def key(self) -> int:
        return self.scalar()

    @cached_property
    def point(self) -> Point:
        """The public key that goes with `key`."""
        return self.key * self._g

    def scalar(self) -> int:
        return self.rng.randrange(1, self._n)

    def digest(self, size: int = HASH_BYTES) -> bytes:
        return self.rng.randbytes(size)

    def scalars(self, base: Point) -> Aimed:
        """Valid ones, for multiplying this point."""
        n, top = self._n, 1 << self._n.bit_length() - 1
        edges = [(1, "k = 1"), (2, "k = 2"), (0x0102, "k = 0x0102: the order of bytes"), (n - 1, "k = n - 1")]
        edges += [(k, "a result that begins with a zero byte") for k, _ in self._leading_zero(base)]
        edges += [(n - 2, "k = n - 2"), (3, "k = 3"), (top, "top bit alone"), (top - 1, "all ones: a long carry")]
        edges += [((n + sign) // 2, "k is half of n: a ladder ends on opposite points") for sign in (-1, 1)]
        edges += [(2 * top - n - less, "k + n is on the edge of another bit: a padded ladder") for less in (0, 1)]
        edges.append((top // 3, "alternating bits"))
        edges += special_scalars(self.curve)
        return ((k, purpose) for k, purpose in edges if 0 < k < n)

    def _leading_zero(self, base: Point) -> Iterator[tuple[int, Point]]:
        k, bits = self.scalar(), 8 * self.curve.field.byte_length - 8
        point = k * base
        for step in range(min(_TRIES, self._n)):
            if point and not point.x >> bits:
                yield (k + step) % self._n, point
                return
            point += base

    def bad_scalars(self) -> Aimed:
        n, ones = self._n, (1 << 8 * self.curve.scalar_bytes) - 1
        for k, name in (0, "0"), (n, "n"), (n + 1, "n + 1"), (ones, "all ones"):
            yield k, f"scalar out of range: {name}"

    def points(self) -> Aimed:
        yield from ((self._g, "G"), (-self._g, "-G"), (self.point, "a point"), (-self.point, "its negative"))
        yield from ((point, "x begins with a zero byte") for _, point in self._leading_zero(self._g))
        yield from ((point, "x = 0") for point in self.zero_points())

    def zero_points(self) -> Iterator[Point]:
        """The point with x = 0, if it has order n."""
        return (point for point in points_with_small_x(self.curve, 0) if not point.x)

    def encodings(self) -> Aimed:
        for point, purpose in self.points():
            yield point.encode(compressed=True), f"compressed: {purpose}"
            yield point.encode(), f"uncompressed: {purpose}"

    def outside_subgroup(self) -> Aimed:
        """Points of the curve whose order is not n."""
        small = small_points(self.curve)
        yield from ((coordinates(point), "point of small order") for point in small)
        yield from ((coordinates(self._g + point), "outside the subgroup: G plus a small point") for point in small)

    def bad_points(self) -> Aimed:
        x, y = coordinates(self.point)
        yield (x, y ^ (2 if x == 1 else 1)), "off the curve: one bit of y is wrong"
        yield from self.outside_subgroup()
        yield from invalid_points(self.curve, self.rng)
        yield from zip(unreduced(self.curve, self.point), ("x is not reduced", "y is not reduced"), strict=True)
        yield (0, 0), "off the curve: zeros that may pass for infinity"

    def raw(self, *numbers: int) -> bytes:
        """The bytes of a point's coordinates, whether it is valid or not."""
        data: bytes = pack(self.curve, _POINT, numbers)[0]
        return data

    def malformed(self) -> Aimed:
        """Strings that encode no point at all."""
        whole, short = self.point.encode(), self.point.encode(compressed=True)
        yield bytes([short[0] + 4]) + whole[1:], "hybrid encoding"
        yield b"\0", "the encoding of infinity"
        yield whole[:-1], "one byte short"
        yield whole + b"\0", "one byte long"
        yield b"\4" + short[1:], "04 with x alone"
        yield short[:1] + whole[1:], "compressed prefix with both coordinates"
        yield b"\5" + whole[1:], "unknown prefix"

    def bad_encodings(self) -> Aimed:
        points = [(self.raw(*pair), purpose) for pair, purpose in self.bad_points()]
        yield from ((b"\4" + point, purpose) for point, purpose in points)
        yield from self.malformed()
        for point, purpose in points:
            encoded = b"\2" + point[: self.curve.field.byte_length]
            try:
                self.curve.decode(encoded)  # a wrong y is lost in compression
            except Refused:
                yield encoded, f"compressed: {purpose}"

    def sums(self) -> Aimed:
        g, q = self._g, self.point
        pairs = {
            "G plus a point": (g, q),
            "P = Q: a doubling": (q, q),
            "P = Q = G": (g, g),
            "the sum is -P": (q, -2 * q),
        }
        for purpose, (first, second) in pairs.items():
            yield (*coordinates(first), *coordinates(second)), purpose

    def bad_sums(self) -> Aimed:
        yield (*coordinates(self.point), *coordinates(-self.point)), "P = -Q: the sum is infinity"

    def digests(self) -> Aimed:
        curve, size = self.curve, self.curve.scalar_bytes
        yield self.digest(), "hash of 32 bytes"
        yield self.digest(max(LONGEST_HASH, size + 1)), "hash longer than n"
        yield self.digest(max(size // 2, 1)), "short hash"
        yield b"\xff" + self.digest(size - 1), "hash with as many bytes as n"
        yield b"\0\0" + self.digest(size - 1), "long hash that begins with zeros"
        yield bytes(32), "hash of zeros"
        yield b"\xff" * (size + 1), "hash of ones: over n when truncated"
        yield digest_of(curve, self._n), "hash equal to n when truncated"

    def signed(self, digest: bytes, key: int | None = None, nonce: int | None = None) -> tuple[int, int]:
        signature = self.curve.sign(key or self.key, digest, nonce=nonce)
        return divmod(int.from_bytes(signature, "big"), 1 << 8 * self.curve.scalar_bytes)

    def signatures(self) -> Aimed:
        curve, n, pub, digest = self.curve, self._n, self.point.encode(), self.digest()
        r, s = self.signed(digest)
        yield (pub, digest, r, min(s, n - s)), "valid: low s"
        yield (pub, digest, r, max(s, n - s)), "valid: s malleated to n - s"
        yield (self.point.encode(compressed=True), digest, r, s), "valid: compressed key"
        nonce = self.scalar()
        digest = digest_of(curve, (nonce * self._g).x * self.key % n)
        with suppress(Refused):  # on a tiny curve r may be 0
            yield (pub, digest, *self.signed(digest, nonce=nonce)), "valid: u1*G = u2*Q"
        yield from (((pub, digest, *self.signed(digest)), f"valid: {purpose}") for digest, purpose in self.digests())
        if not has_fixed_vectors(curve):
            yield from self.contrived_signatures()

    def contrived_signatures(self) -> Aimed:
        """No signer would meet these. Each key is worked out from an R and an s, so that u1·G + u2·Q is R."""
        curve, n, digest = self.curve, self._n, self.digest()
        e = ecdsa.leftmost(digest, n)
        for point in points_with_small_x(curve, n + 1) if isinstance(curve, PrimeCurve) else ():
            r, s = point.x % n, self.scalar()
            if r and (key := pow(r, -1, n) * (s * point - e * self._g)):
                yield (key.encode(), digest, r, s), "valid: the x of R is over n"
        for key in self.zero_points():
            u1, u2 = self.scalar(), self.scalar()
            if (total := u1 * self._g + u2 * key) and (r := total.x % n):
                s = r * pow(u2, -1, n) % n
                yield (key.encode(), digest_of(curve, u1 * s % n), r, s), "valid: the key has x = 0"

    def contrived_forgeries(self) -> Aimed:
        """Valid signatures with an r or an s so small that there is room to add n, which may nearly fill its bytes."""
        curve, n, digest, s = self.curve, self._n, self.digest(), 1 + self.scalar() % 16
        e, nonce, room = ecdsa.leftmost(digest, n), self.scalar(), (1 << 8 * curve.scalar_bytes) - n
        if s < room and (r := (nonce * self._g).x % n):
            made = digest_of(curve, (s * nonce - r * self.key) % n)
            yield (self.point.encode(), made, r, s + n), "bad signature: a small s + n"
        for point in points_with_small_x(curve, 1):
            if 0 < (r := point.x % n) < room and (key := pow(r, -1, n) * (s * point - e * self._g)):
                yield (key.encode(), digest, r + n, s), "bad signature: a small r + n"

    def forgeries(self) -> Aimed:
        """On a tiny curve one of them may be valid by chance."""
        curve, n, pub = self.curve, self._n, self.point.encode()
        digest = self.digest(max(LONGEST_HASH, curve.scalar_bytes + 1))
        r, s = self.signed(digest)
        yield (pub, bytes([digest[0] ^ 0x80]) + digest[1:], r, s), "another hash"
        pairs = [(0, 0, "r = s = 0"), (0, s, "r = 0"), (r, 0, "s = 0"), (n, s, "r = n"), (r, n, "s = n")]
        pairs += [(r + n, s, "r + n"), (r, s + n, "s + n"), (s, r, "r and s swapped"), (r, s ^ 1, "one bit of s")]
        for first, second, purpose in pairs:
            if not max(first, second) >> 8 * curve.scalar_bytes:
                yield (pub, digest, first, second), f"bad signature: {purpose}"
        yield (pub, digest_of(curve, -r * self.key % n), r, s), "u1*G = -u2*Q: the sum is infinity"
        yield ((-self.point).encode(), digest, r, s), "the key is negated"
        for way, misread in misreadings(curve, digest).items():
            yield (pub, digest, *self.signed(misread)), f"signed with the {way}"


class XOnlyOperands(CurveOperands):
    """On a Montgomery curve every reduced x is valid, though one of small order leads to infinity."""

    curve: MontgomeryCurve

    def xs_outside_subgroup(self) -> Aimed:
        yield from ((x, "x is on the twist") for x in twisted_xs(self.curve, self.rng))
        yield from (((self._g + small).x, "G plus a small point") for small in small_points(self.curve))

    def xs_of_small_order(self) -> Aimed:
        return ((x, "point of small order: the result is infinity") for x in small_xs(self.curve))

    def unreduced_xs(self) -> Aimed:
        field = self.curve.field
        large = unreduced(self.curve, self.point)[0][0], field.modulus, field.radix - 1
        return ((x, "x is not reduced") for x in large)

    def malformed(self) -> Aimed:
        yield self.raw(self.point.x)[:-1], "one byte short"
        yield b"\2" + self.raw(self.point.x), "one byte long: a prefix as in SEC 1"
