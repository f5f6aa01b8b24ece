"""Gaussian normal bases. An element is an int whose leading bit, of m, is the coefficient of β, as in FIPS 186-4."""

from collections.abc import Iterator
from functools import cache, cached_property, reduce
from itertools import count
from math import gcd, isqrt
from operator import xor
from typing import SupportsIndex

from ecckit.errors import InputError
from ecckit.ref.field import BinaryField
from ecckit.ref.normal.linear import LinearMap, combination
from ecckit.ref.normal.roots import find_root
from ecckit.ref.spec import Spec, integer

MOST_TYPE = 200  # The lowest type of any degree up to 2048 is at most 50.
# Any conjugate of β gives the same basis, rotated. This one makes K-163's generator that of FIPS 186-4.
_FIPS_BETAS = {("x^163+x^7+x^6+x^3+1", 4): 0x715169C109C612E390D347C748342BCD3B02A0BEF}


def normal_types(degree: int) -> Iterator[int]:
    """The types up to 200 of the degree's Gaussian normal bases. A multiple of 8 has none."""
    degree = integer(degree, "a degree")
    return (kind for kind in range(1, MOST_TYPE + 1) if _exists(degree, kind))


def _exists(degree: int, kind: int) -> bool:
    p = kind * degree + 1
    if p < 3 or any(p % divisor == 0 for divisor in range(2, isqrt(p) + 1)):
        return False
    return gcd((p - 1) // _order(2, p), degree) == 1


def _order(value: int, p: int) -> int:
    return next(power for power in range(1, p) if (p - 1) % power == 0 and pow(value, power, p) == 1)


def multiplication_matrix(degree: int, kind: int) -> tuple[tuple[int | None, ...], ...]:
    """β is the sum of γ^(u^j), for a p-th root of unity γ and a u of order T.

    With F(2^i·u^j mod p) = i, R(i, j) is F(1 + 2^i·u^j).
    """
    p = kind * degree + 1
    u = next(root for base in count(1) if _order(root := pow(base, degree, p), p) == kind)
    cosets = [[pow(2, i, p) * pow(u, j, p) % p for j in range(kind)] for i in range(degree)]
    place = {value: i for i, coset in enumerate(cosets) for value in coset}
    return tuple(tuple(place.get((1 + value) % p) for value in coset) for coset in cosets)


def _products(degree: int, kind: int) -> list[int]:
    unit, rows = ((1 << degree) - 1) * (kind % 2), multiplication_matrix(degree, kind)
    return [reduce(xor, (unit if r is None else 1 << degree - 1 - r for r in row)) for row in rows]


def complexity(degree: int, kind: int) -> int:
    return sum(product.bit_count() for product in _products(degree, kind))


class NormalBasis:
    """The basis β, β², β⁴, … of a binary field: by default, the Gaussian one of the lowest type.

    The types that a degree has are `normal_types(degree)`. An element is an int of m bits whose leading bit is the
    coefficient of β, as in FIPS 186-4. `field`, `degree` and `type` are what the basis was made from, and `one` is the
    element 1. `from_polynomial` and `to_polynomial` convert an element from and to the polynomial basis.

    >>> from ecckit.ref import BinaryCurve, NormalBasis
    >>> N, G163 = NormalBasis(163), BinaryCurve("K-163").generator
    >>> N.type, N.complexity, hex(N.from_polynomial(G163.x))
    (4, 645, '0x5679b353caa46825fea2d3713ba450da0c2a4541')
    """

    def __init__(self, field: Spec | BinaryField, type: SupportsIndex | None = None) -> None:
        self.field = BinaryField(field)
        self.degree = m = self.field.degree
        types = list(normal_types(m))
        if not types:
            raise InputError(f"degree {m} has no Gaussian normal basis, since it is a multiple of 8")
        self.type = types[0] if type is None else integer(type, "a type")
        if self.type not in types:
            raise InputError(f"degree {m} has no such basis; its lowest types are {', '.join(map(str, types[:5]))}")
        self.one = (1 << m) - 1

    @cached_property
    def matrix(self) -> tuple[tuple[int | None, ...], ...]:
        """R: β·β^(2^i) is the sum of β^(2^R[i][j]) over j. None stands for the type times 1."""
        return multiplication_matrix(self.degree, self.type)

    @cached_property
    def products(self) -> list[int]:
        """β·β^(2^i), for each i."""
        return _products(self.degree, self.type)

    @property
    def complexity(self) -> int:
        """The ones in the table of those products. It is at least 2m - 1."""
        return complexity(self.degree, self.type)

    def element(self, index: int) -> int:
        """β^(2^index)."""
        return 1 << self.degree - 1 - index % self.degree

    def sqr(self, a: int, times: int = 1) -> int:
        """A rotation to the right."""
        a, times = self._checked(a), integer(times, "a number of squarings") % self.degree
        return a >> times | a << self.degree - times & self.one

    def mul(self, a: int, b: int) -> int:
        """A bit of a at a time, from the last, as in Beth and Gollmann's multiplier."""
        total, a, b = 0, self._checked(a), self._checked(b)
        for bit in range(self.degree):
            b = self.sqr(b)
            total = self.sqr(total) ^ (self._times_beta(b) if a >> bit & 1 else 0)
        return total

    @cached_property
    def beta(self) -> int:
        """β in the polynomial basis. It is FIPS 186-4's for that field of degree 163, and else the least conjugate."""
        if known := _FIPS_BETAS.get((self.field.spec, self.type)):
            return known
        return min(self._conjugates(_root(self.field, self.polynomial)))

    @cached_property
    def polynomial(self) -> int:
        """β's minimal polynomial."""
        powers = [self.one]
        for _ in range(self.degree):
            powers.append(self._times_beta(powers[-1]))
        return 1 << self.degree | combination(powers[:-1], powers[-1])

    def to_polynomial(self, a: int) -> int:
        return self._to_polynomial(self._checked(a))

    def from_polynomial(self, a: int) -> int:
        return self._from_polynomial(self._checked(a))

    def _checked(self, a: int) -> int:
        if not 0 <= (value := integer(a, "an element")) <= self.one:
            raise InputError(f"an element of degree {self.degree} is from 0 to 2^{self.degree} - 1")
        return value

    def _conjugates(self, value: int) -> list[int]:
        found = [value]
        while len(found) < self.degree:
            found.append(self.field.sqr(found[-1]))
        return found

    @cached_property
    def _times_beta(self) -> LinearMap:
        return LinearMap(self.products[::-1])

    @cached_property
    def _to_polynomial(self) -> LinearMap:
        return LinearMap(self._conjugates(self.beta)[::-1])

    @cached_property
    def _from_polynomial(self) -> LinearMap:
        return self._to_polynomial.inverse()

    def __repr__(self) -> str:
        return f"NormalBasis({self.field.spec!r}, {self.type})"


_root = cache(find_root)
