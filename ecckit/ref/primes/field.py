"""GF(p) on plain ints, in ordinary residues and in Montgomery's form."""

from __future__ import annotations

from functools import lru_cache
from typing import SupportsIndex

from ecckit.ref.primes.spec import NAMED_PRIMES, parse, spell, split


class PrimeField:
    """GF(p) for an Optimal Prime Field: a prime p = u·2^k + 1 of 64 to 2048 bits, with u under 2^16.

    The methods take any ints and return fully reduced ones, and the inverse of 0 is 0. `encode` multiplies by
    Montgomery's R, and `decode` divides by it. R is `radix`, which is 2^(8·`byte_length`) on every target. Fields are
    equal if their primes are, and they can be hashed and pickled.

    >>> from ecckit.ref import PrimeField
    >>> P = PrimeField("65356*2^144+1")
    >>> P.u, P.k, P.bits, P.byte_length, P.spec, P.name, P == PrimeField("opf160") == PrimeField(P.modulus)
    (65356, 144, 160, 20, '65356*2^144+1', 'opf160', True)
    >>> P.add(-1, 3), P.sub(2, 3) == P.modulus - 1, P.mul(7, P.inv(7)), P.sqr(-3), P.decode(P.encode(5))
    (2, True, 1, 9, 5)

    The spec is the prime as an int, or one of these:

    - A sum of numbers and multiples of powers of two: "65356*2^144+1", "0xFF4C·2¹⁴⁴ + 1", "2^160 - 180*2^144 + 1" or,
      in LaTeX, "$p = 65356 \\cdot 2^{144} + 1$".
    - The order: "GF(65356*2^144+1)", or "GF(…)" around the prime in decimal.
    - A name: "opf160", "opf192", "opf224" or "opf256". These are no standard. The first is the example of Liu,
      Großschädl and Wong.

    Primality is proved by Proth's theorem. A composite, or a number of another shape, is refused with the nearest prime
    of this shape and the same length. `ecckit find --prime` searches for such primes.

    >>> PrimeField("65357*2^144+1")
    Traceback (most recent call last):
    ecckit.errors.InputError: 65357*2^144+1 is not prime. The nearest prime of that shape is 65356*2^144+1
    """

    __slots__ = ("_modulus",)

    def __init__(self, spec: str | SupportsIndex | PrimeField) -> None:
        self._modulus: int = spec.modulus if isinstance(spec, PrimeField) else parse(spec)

    @property
    def modulus(self) -> int:
        return self._modulus

    @property
    def u(self) -> int:
        return split(self._modulus)[0]

    @property
    def k(self) -> int:
        return split(self._modulus)[1]

    @property
    def bits(self) -> int:
        return self._modulus.bit_length()

    @property
    def byte_length(self) -> int:
        return (self.bits + 7) // 8

    @property
    def radix(self) -> int:
        """Montgomery's R, which is the same on every target."""
        return 1 << 8 * self.byte_length

    @property
    def spec(self) -> str:
        """The canonical spelling."""
        return spell(self._modulus)

    @property
    def name(self) -> str:
        """The default prefix of C symbols and files."""
        named = (name for name, shape in NAMED_PRIMES.items() if shape == (self.u, self.k))
        return next(named, f"opf_{self.u}_{self.k}")

    def add(self, a: int, b: int) -> int:
        return (a + b) % self._modulus

    def sub(self, a: int, b: int) -> int:
        return (a - b) % self._modulus

    def mul(self, a: int, b: int) -> int:
        return a * b % self._modulus

    def sqr(self, a: int) -> int:
        return a * a % self._modulus

    def inv(self, a: int) -> int:
        """The inverse; 0 gives 0, as in the generated kernels."""
        return pow(a, -1, self._modulus) if a % self._modulus else 0

    def encode(self, a: int) -> int:
        """To Montgomery's form: a·R."""
        return a * self.radix % self._modulus

    def decode(self, a: int) -> int:
        """From Montgomery's form: a/R."""
        return a * _inverse_of_radix(self) % self._modulus

    def __eq__(self, other: object) -> bool:
        return self._modulus == other._modulus if isinstance(other, PrimeField) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._modulus)

    def __reduce__(self) -> tuple[type[PrimeField], tuple[int]]:
        return PrimeField, (self._modulus,)

    def __repr__(self) -> str:
        return f"PrimeField({self.spec!r})"


@lru_cache(maxsize=16)
def _inverse_of_radix(field: PrimeField) -> int:
    return field.inv(field.radix)


def unchecked(p: int) -> PrimeField:
    """The field of a prime of any size and shape."""
    field = PrimeField.__new__(PrimeField)
    field._modulus = p
    return field
