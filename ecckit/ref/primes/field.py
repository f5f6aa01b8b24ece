"""GF(p) on plain ints, in ordinary residues and in Montgomery's form."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from typing import SupportsIndex

from ecckit.ref.primes import spelling
from ecckit.ref.primes.optimal import has_optimal_shape, split
from ecckit.ref.primes.spec import parse


class PrimeField:
    """GF(p) for any odd prime of up to 2048 bits.

    The methods take any ints and return fully reduced ones, and the inverse of 0 is 0. `encode` multiplies by
    Montgomery's R, and `decode` divides by it. R is `radix`, which is 2^(8·`byte_length`) on every target. Fields are
    equal if their primes are, and they can be hashed and pickled.

    >>> from ecckit.ref import PrimeField
    >>> P = PrimeField("2^255-19")
    >>> P.bits, P.byte_length, P.spec, P.name, P == PrimeField("X25519.p") == PrimeField(P.modulus)
    (255, 32, '2^255-19', 'fp_255_19', True)
    >>> P.add(-1, 3), P.sub(2, 3) == P.neg(1), P.mul(7, P.inv(7)), P.sqr(-3), P.decode(P.encode(5))
    (2, True, 1, 9, 5)
    >>> P.sqrt(9), P.sqrt(2)
    (3, None)

    The spec is the prime as an int, or one of these:

    - A sum of products of powers: "2^216*3^137-1", "2**127 - 1", "0xFF4C·2¹⁴⁴ + 1" or, in LaTeX,
      "$p = 65356 \\cdot 2^{144} + 1$".
    - The number: "p=3329", "GF(3329)" or "p = 0xffffffff00000001". Hex may have spaces or colons.
    - A curve's prime or its order: "P-256.p", "Ed25519.n" or "K-233.n".
    - A name: "opf160", "opf192", "opf224" or "opf256". These are no standard. The first is the example of Liu,
      Großschädl and Wong.

    p is `u`·2^`k` + 1. It `is_optimal` if it has at least 64 bits and u is under 2^16. Such a prime, and one under
    2^64, is proved prime, and any other passes the Baillie-PSW test. A composite is refused, with a factor if it has a
    small one. `ecckit find --prime` searches for primes that are cheap on a target.

    >>> PrimeField("2^255-17")
    Traceback (most recent call last):
    ecckit.errors.InputError: 2^255-17 is not prime: it has the factor 3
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
    def is_optimal(self) -> bool:
        """Whether it is an Optimal Prime Field."""
        return has_optimal_shape(self._modulus)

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
        return spelling.spell(self._modulus)

    @property
    def name(self) -> str:
        """The default prefix of C symbols and files."""
        return spelling.prefix(self._modulus)

    def add(self, a: int, b: int) -> int:
        return (a + b) % self._modulus

    def sub(self, a: int, b: int) -> int:
        return (a - b) % self._modulus

    def neg(self, a: int) -> int:
        return -a % self._modulus

    def half(self, a: int) -> int:
        return (self._modulus + 1) // 2 * a % self._modulus

    def mul(self, a: int, b: int) -> int:
        return a * b % self._modulus

    def sqr(self, a: int) -> int:
        return a * a % self._modulus

    def inv(self, a: int) -> int:
        """The inverse; 0 gives 0, as in the generated kernels."""
        return pow(a, -1, self._modulus) if a % self._modulus else 0

    def sqrt(self, a: int) -> int | None:
        """The smaller of the two roots, or None if there is none. The generated kernels may give either."""
        root = _square_root(a % self._modulus, self._modulus)
        return root and min(root, self._modulus - root)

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


def _square_root(value: int, p: int) -> int | None:
    """By Cipolla's method (1903), whose time doesn't grow with the power of two in p - 1."""
    if pow(value, p // 2, p) != 1:
        return None if value else 0
    if p % 4 == 3:
        return pow(value, (p + 1) // 4, p)
    t, square = next((t, square) for t in count() if pow(square := t * t - value, p // 2, p) == p - 1)
    real, imaginary = 1, 0  # a power of t + sqrt(square)
    for bit in f"{(p + 1) // 2:b}":
        real, imaginary = (real * real + imaginary * imaginary * square) % p, 2 * real * imaginary % p
        if bit == "1":
            real, imaginary = (real * t + imaginary * square) % p, (real + imaginary * t) % p
    return real


@lru_cache(maxsize=16)
def _inverse_of_radix(field: PrimeField) -> int:
    return field.inv(field.radix)


def unchecked(p: int) -> PrimeField:
    """The field of a prime of any size and shape."""
    field = PrimeField.__new__(PrimeField)
    field._modulus = p
    return field
