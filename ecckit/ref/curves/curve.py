"""What every curve has: its protocols, and its points, which have operators."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, SupportsIndex

from ecckit.errors import InputError
from ecckit.ref.curves import ecdsa
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.group import Affine
from ecckit.ref.curves.parameters import Parameters
from ecckit.ref.curves.refusal import Reason, Refused
from ecckit.ref.curves.spec import CurveSpec, parse
from ecckit.ref.field import BinaryField
from ecckit.ref.primes import PrimeField
from ecckit.ref.spec import integer


class Curve:
    """A curve with a generator of prime order n: the base of `WeierstrassCurve`, `BinaryCurve` and the others.

    The spec is a name, the path of a `.toml`, `.pem` or `.der` file, or a mapping of a TOML file's keys. A curve of
    your own is validated first. Curves are equal if their parameters are, and they can be hashed and pickled.

    `point` takes any point of the curve. `decode` and the protocols take only points of order n, and scalars from 1 to
    n − 1. What they refuse raises a subclass of `InputError`. The protocols are these:

    - `public_key(k, compressed=False)` is k·G, as SEC 1 encodes it.
    - `ecdh(k, peer)` is the x of k·peer, in as many bytes as the field has. Derive a key from it before you use it.
    - `sign(k, digest, random=b"", nonce=None)` is r and then s, in `scalar_bytes` each. The nonce is RFC 6979's with
      HMAC-SHA-256, whatever hash made the digest, and `random` is mixed in. The keyword `nonce` is for known-answer
      tests.
    - `verify(public_key, digest, signature)` says whether the signature is valid. A bad public key raises.

    >>> from ecckit.ref import BinaryCurve
    >>> E = BinaryCurve("K-233")
    >>> from hashlib import sha256
    >>> alice, bob, digest = 0x1234, 0x5678, sha256(b"sample").digest()
    >>> E.ecdh(alice, E.public_key(bob)) == E.ecdh(bob, E.public_key(alice, compressed=True))
    True
    >>> signature = E.sign(alice, digest)
    >>> len(signature), E.verify(E.public_key(alice), digest, signature), E.verify(E.public_key(bob), digest, signature)
    (58, True, False)
    """

    form: ClassVar[CurveForm]
    equation: ClassVar[str]
    x_only: ClassVar[bool] = False  # whether its protocols know a point by x alone

    def __init__(self, spec: CurveSpec | Curve | Parameters) -> None:
        if isinstance(spec, Curve):
            spec = spec._parameters
        self._parameters: Parameters = spec if isinstance(spec, Parameters) else parse(spec)
        self._group = self._parameters.group
        if self._group.form is not getattr(self, "form", None):
            raise InputError(f"{self.name} is no {type(self).__name__}; `any_curve` takes every kind")

    @property
    def name(self) -> str:
        """Its usual name, the one in its file, or one made from its parameters."""
        return self._parameters.name

    @property
    def field(self) -> BinaryField | PrimeField:
        return self._group.field

    @property
    def a(self) -> int:
        return self._group.a

    @property
    def b(self) -> int:
        return self._group.b

    @property
    def order(self) -> int:
        return self._parameters.order

    @property
    def cofactor(self) -> int:
        return self._parameters.cofactor

    @property
    def is_koblitz(self) -> bool:
        """Whether the τ-adic methods apply."""
        return False

    @property
    def scalar_bytes(self) -> int:
        return (self.order.bit_length() + 7) // 8

    @property
    def generator(self) -> Point:
        return Point(self, self._parameters.generator)

    @property
    def infinity(self) -> Point:
        return Point(self, None)

    def point(self, x: SupportsIndex, y: SupportsIndex) -> Point:
        """Any point of the curve, in the subgroup or not."""
        x, y = self._coordinate(x), self._coordinate(y)
        if not self._group.holds(x, y):
            raise Refused(Reason.POINT, f"the point is not on {self.name}")
        return Point(self, (x, y))

    def encode(self, point: Point, compressed: bool = False) -> bytes:
        first, second = (each.to_bytes(self.field.byte_length, "big") for each in (point.x, point.y))
        if self.x_only:
            return first
        return bytes([2 | self._group.y_bit(point.x, point.y)]) + first if compressed else b"\4" + first + second

    def decode(self, encoded: bytes) -> Point:
        """The point of order n in a SEC 1 encoding, compressed or not."""
        size = self.field.byte_length
        if (encoded[:1], len(encoded)) not in ((b"\2", 1 + size), (b"\3", 1 + size), (b"\4", 1 + 2 * size)):
            forms = f"02 or 03 and {size} bytes, or 04 and {2 * size}"
            raise Refused(Reason.ENCODING, f"an encoded point of {self.name} is {forms}")
        x, y = int.from_bytes(encoded[1 : 1 + size], "big"), int.from_bytes(encoded[1 + size :], "big")
        if encoded[0] != 4:
            lifted = self._group.lift(self._coordinate(x), encoded[0] & 1)
            if lifted is None:
                raise Refused(Reason.POINT, f"no point of {self.name} has this x")
            y = lifted[1]
        point = self.point(x, y)
        if not point.in_subgroup:
            raise Refused(Reason.POINT, f"the point is on {self.name}, but outside the subgroup of order n")
        return point

    def public_key(self, k: SupportsIndex, compressed: bool = False) -> bytes:
        return (self._scalar(k) * self.generator).encode(compressed)

    def ecdh(self, k: SupportsIndex, peer: bytes) -> bytes:
        """The x of k·peer, as OpenSSL derives it."""
        return (self._scalar(k) * self.decode(peer)).encode(compressed=True)[1:]

    def sign(self, k: SupportsIndex, digest: bytes, random: bytes = b"", *, nonce: int | None = None) -> bytes:
        """r then s. The nonce is RFC 6979's with HMAC-SHA-256 and `random` mixed in, unless a test gives one."""
        if nonce is None:
            return next(filter(None, self._attempts(self._scalar(k), digest, random)))
        if signature := self._signature(self._scalar(k), digest, self._scalar(nonce)):
            return signature
        raise Refused(Reason.SCALAR, "this nonce makes r or s zero")

    def verify(self, public_key: bytes, digest: bytes, signature: bytes) -> bool:
        """Whether the signature, r then s, is valid. A bad public key raises."""
        point, n, size = self.decode(public_key), self.order, self.scalar_bytes
        r, s = int.from_bytes(signature[:size], "big"), int.from_bytes(signature[size:], "big")
        if len(signature) != 2 * size or not (0 < r < n and 0 < s < n):
            return False
        inverse = pow(s, -1, n)
        total = ecdsa.leftmost(digest, n) * inverse % n * self.generator + r * inverse % n * point
        return bool(total) and total.x % n == r

    def _attempts(self, k: int, digest: bytes, random: bytes) -> Iterator[bytes | None]:
        """What each candidate nonce leads to: None if it is out of range, and nothing if r or s is zero."""
        for nonce in ecdsa.candidates(self.order, k, digest, random):
            yield self._signature(k, digest, nonce) if 0 < nonce < self.order else None

    def _signature(self, k: int, digest: bytes, nonce: int) -> bytes:
        n = self.order
        r = (nonce * self.generator).x % n
        s = pow(nonce, -1, n) * (ecdsa.leftmost(digest, n) + r * k) % n
        return b"".join(half.to_bytes(self.scalar_bytes, "big") for half in (r, s)) if r and s else b""

    def _scalar(self, k: SupportsIndex) -> int:
        value = integer(k, "a scalar")
        if not 0 < value < self.order:
            raise Refused(Reason.SCALAR, f"a scalar of {self.name} must be from 1 to n - 1")
        return value

    def _coordinate(self, value: SupportsIndex) -> int:
        number = integer(value, "a coordinate")
        if not self._group.is_reduced(number):
            raise Refused(Reason.POINT, f"a coordinate of {self.name} is not reduced modulo {self.field.spec}")
        return number

    def __eq__(self, other: object) -> bool:
        return self._parameters == other._parameters if isinstance(other, Curve) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parameters)

    def __reduce__(self) -> tuple[type[Curve], tuple[Any]]:
        return type(self), (self._parameters.spec,)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._parameters.spec!r})"


def rejections(curve: Curve, k: int, digest: bytes, random: bytes = b"") -> tuple[bool, ...]:
    """For each nonce that signing passes over, whether it was in range. Only this may show in a signer's timing."""
    passed: list[bool] = []
    for attempt in curve._attempts(k, digest, random):
        if attempt:
            break
        passed.append(attempt is not None)
    return tuple(passed)


@dataclass(frozen=True, repr=False)
class Point:
    """An immutable point, from a curve's `point`, `decode`, `generator` or `infinity`. Infinity is false.

    It has `+`, `-`, and `*` by any int, and its `x` and `y` are ints. Asking for the coordinates or the encoding of
    infinity raises `InputError`.

    >>> from ecckit.ref import BinaryCurve
    >>> E = BinaryCurve("K-233")
    >>> G = E.generator
    >>> 3 * G - G == G + G, bool(E.order * G), E.decode((-G).encode(compressed=True)) == -G
    (True, False, True)
    >>> stray = G + E.point(0, 1)
    >>> stray.in_subgroup
    False
    >>> E.ecdh(5, stray.encode())
    Traceback (most recent call last):
    ecckit.ref.curves.refusal.Refused: the point is on K-233, but outside the subgroup of order n
    """

    curve: Curve
    _affine: Affine

    @property
    def x(self) -> int:
        return self._finite()[0]

    @property
    def y(self) -> int:
        return self._finite()[1]

    @cached_property
    def in_subgroup(self) -> bool:
        return self.curve._parameters.in_subgroup(self._affine)

    def encode(self, compressed: bool = False) -> bytes:
        """As SEC 1 has it, x alone on a Montgomery curve, or as the curve's RFC has it."""
        return self.curve.encode(self, compressed)

    def _finite(self) -> tuple[int, int]:
        if self._affine is None:
            raise Refused(Reason.INFINITY, "the point at infinity has no coordinates")
        return self._affine

    def __add__(self, other: Point) -> Point:
        if not isinstance(other, Point):
            return NotImplemented
        if other.curve != self.curve:
            raise InputError(f"can't add points of different curves, {self.curve.name} and {other.curve.name}")
        return Point(self.curve, self.curve._group.add(self._affine, other._affine))

    def __neg__(self) -> Point:
        return Point(self.curve, self.curve._group.negate(self._affine))

    def __sub__(self, other: Point) -> Point:
        return self + -other if isinstance(other, Point) else NotImplemented

    def __mul__(self, scalar: SupportsIndex) -> Point:
        k, parameters = integer(scalar, "a scalar"), self.curve._parameters
        if self._affine == parameters.generator:
            return Point(self.curve, parameters.multiply_generator(k))
        return Point(self.curve, parameters.group.multiply(k % (parameters.order * parameters.cofactor), self._affine))

    __rmul__ = __mul__

    def __bool__(self) -> bool:
        return self._affine is not None

    def __repr__(self) -> str:
        return f"{self.curve!r}." + (f"point({self.x:#x}, {self.y:#x})" if self else "infinity")
