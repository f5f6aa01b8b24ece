"""A class for each form of curve."""

from typing import NoReturn, SupportsIndex, overload

from ecckit.errors import InputError
from ecckit.ref.curves.curve import Curve, Point
from ecckit.ref.curves.endomorphism import joint_sparse_form
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.parameters import BinaryParameters, Parameters
from ecckit.ref.curves.prime_parameters import TORSION, PrimeParameters
from ecckit.ref.curves.refusal import Reason, Refused
from ecckit.ref.curves.spec import CurveSpec
from ecckit.ref.field import BinaryField
from ecckit.ref.primes import PrimeField
from ecckit.ref.spec import integer


class BinaryCurve(Curve):
    """The curve y² + xy = x³ + ax² + b over a binary field. `Curve` describes its points and protocols.

    Its names are NIST's ten, such as "K-233" and "B-163", and their SEC 2 names, such as "sect233k1".

    >>> from ecckit.ref import BinaryCurve, BinaryField
    >>> E, F = BinaryCurve("sect233k1"), BinaryField(233)
    >>> E.name, E.field == F, E.a, E.b, E.cofactor, E.order.bit_length(), E.scalar_bytes, E.is_koblitz
    ('K-233', True, 0, 1, 4, 232, 29, True)
    >>> toy = BinaryCurve({"field": 5, "a": 1, "b": 1, "gx": 10, "gy": 24, "order": 11})
    >>> toy.cofactor, [(k * toy.generator).x for k in range(1, 6)]
    (2, [10, 8, 30, 19, 14])

    For each of the ten curves, the tests pass NIST's FIPS 186-3 files (10 key pairs, 12 validations, 75 signings and 75
    verifications) and RFC 6979's two SHA-256 examples, and exchange keys, secrets and signatures with the `openssl`
    command.
    """

    form = CurveForm.BINARY
    equation = "y^2 + xy = x^3 + ax^2 + b"
    _parameters: BinaryParameters

    @property
    def field(self) -> BinaryField:
        return self._parameters.group.field

    @property
    def is_koblitz(self) -> bool:
        """Whether the τ-adic methods apply."""
        return self.b == 1 and (self.a, self.cofactor) in ((0, 4), (1, 2))


class PrimeCurve(Curve):
    _parameters: PrimeParameters

    @property
    def field(self) -> PrimeField:
        return self._parameters.group.field


class WeierstrassCurve(PrimeCurve):
    """The curve y² = x³ + ax + b over a `PrimeField`. `Curve` describes its points and protocols.

    Its names are "P-192" to "P-521", "secp160r1", "secp256k1", and "brainpoolP256r1" with its 384 and 512.

    >>> from ecckit.ref import WeierstrassCurve
    >>> E = WeierstrassCurve("prime256v1")
    >>> E.name, E.a == E.field.neg(3), E.public_key(1, compressed=True)[:4].hex()
    ('P-256', True, '036b17d1')
    """

    form = CurveForm.WEIERSTRASS
    equation = "y^2 = x^3 + ax + b"


class GlvCurve(WeierstrassCurve):
    """The curve y² = x³ + b over a `PrimeField`. Its order is prime, and (x, y) → (βx, y) multiplies by λ.

    It has all that a `Curve` has. `beta` is β and `eigenvalue` is λ: of the two such pairs, the one with the smaller β.
    `split` gives the two halves of a scalar, and `joint_sparse_form` their pairs of digits.

    >>> from ecckit.ref import GlvCurve
    >>> V = GlvCurve("glv160")
    >>> V.split(3 - 5 * V.eigenvalue), V.joint_sparse_form(3)
    ((3, -5), [(-1, 0), (0, 0), (1, 0)])
    """

    equation = "y^2 = x^3 + b"

    def __init__(self, spec: CurveSpec | Curve | Parameters) -> None:
        super().__init__(spec)
        if not self._parameters.has_endomorphism:
            raise InputError(f"{self.name} is no GlvCurve; `any_curve` takes every kind")

    @property
    def beta(self) -> int:
        return self._parameters.endomorphism.beta

    @property
    def eigenvalue(self) -> int:
        """λ."""
        return self._parameters.endomorphism.eigenvalue

    def split(self, k: SupportsIndex) -> tuple[int, int]:
        """k1 and k2, of about half the length and either sign, with k1 + k2·λ = k mod n."""
        return self._parameters.endomorphism.split(integer(k, "a scalar"))

    def joint_sparse_form(self, k: SupportsIndex) -> list[tuple[int, int]]:
        """The digits of `split(k)`, lowest first."""
        return joint_sparse_form(*self.split(k))


class MontgomeryCurve(PrimeCurve):
    """The curve y² = x³ + Ax² + x over a `PrimeField`. It has all that a `Curve` has, and its `a` is A.

    It and its twist have 4 and 8 times a prime for their orders, in either order, so every x may be a peer's. `x_only`
    is true, and an encoding is x alone, which `read_x` takes from a peer's bytes. `decode` gives the point of order n
    with an even y, `ecdh` multiplies by 8, and `sign` and `verify` raise.

    >>> from ecckit.ref import any_curve
    >>> M = any_curve("mont160")
    >>> M.ecdh(5, M.public_key(7)) == M.multiply_x(8 * 35, M.generator.x).to_bytes(20, "big")
    True
    """

    form = CurveForm.MONTGOMERY
    equation = "y^2 = x^3 + ax^2 + x"
    x_only = True

    def multiply_x(self, k: SupportsIndex, x: SupportsIndex) -> int:
        """The x of k·P, where P is on the curve or on its twist."""
        product = self._parameters.group.multiply_x(integer(k, "a scalar"), self._coordinate(x))
        if product is None:
            raise Refused(Reason.INFINITY, "the result is the point at infinity")
        return product

    def decode(self, encoded: bytes) -> Point:
        """The point of order n with this x and an even y."""
        return super().decode(b"\2" + self.read_x(encoded).to_bytes(len(encoded), "big"))

    def read_x(self, encoded: bytes) -> int:
        if len(encoded) != self.field.byte_length:
            raise Refused(Reason.ENCODING, f"a point of {self.name} is x alone, in {self.field.byte_length} bytes")
        return self._coordinate(int.from_bytes(encoded, "big"))

    def ecdh(self, k: SupportsIndex, peer: bytes) -> bytes:
        """The x of 8·k·peer."""
        return self.multiply_x(TORSION * self._scalar(k), self.read_x(peer)).to_bytes(len(peer), "big")

    def sign(self, k: SupportsIndex, digest: bytes, random: bytes = b"", *, nonce: int | None = None) -> NoReturn:
        raise self._no_signatures()

    def verify(self, public_key: bytes, digest: bytes, signature: bytes) -> NoReturn:
        raise self._no_signatures()

    def _no_signatures(self) -> InputError:
        return InputError(f"{self.name} is a Montgomery curve, which has ECDH and no signatures")


@overload
def parameters_of(curve: BinaryCurve) -> BinaryParameters: ...
@overload
def parameters_of(curve: PrimeCurve) -> PrimeParameters: ...
@overload
def parameters_of(curve: Curve) -> Parameters: ...
def parameters_of(curve: Curve) -> Parameters:
    """For the rest of ecckit, which needs more than the public interface has."""
    return curve._parameters
