"""τ-adic scalar multiplication on a Koblitz curve, step by step, with its field operations counted.

A scalar is first reduced modulo δ = (τ^m − 1)/(τ − 1). For regular digits the quotient is rounded so that the remainder
is odd, which spares the two point subtractions of the printed algorithm. The number of digits is bounded for each curve
and width, by following every small remainder to its end.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import SupportsIndex

from ecckit.errors import InputError
from ecckit.ref.curves import formulas
from ecckit.ref.curves.curve import Point
from ecckit.ref.curves.formula import Formula, Operand, record
from ecckit.ref.curves.kinds import BinaryCurve
from ecckit.ref.curves.tau import WIDTHS, Number, TauRing
from ecckit.ref.spec import integer

COORDINATES = ("affine", "lopez-dahab", "complete")

_Projective = tuple[int, ...]
_INFINITY = (1, 1, 0)


class Koblitz:
    """The τ-adic methods of a curve with b = 1, and either a = 0 with the cofactor 4 or a = 1 with the cofactor 2.

    The Frobenius map τ squares both coordinates, and τ² = μτ − 2. `mu` is μ, and `delta` is δ = (τ^m − 1)/(τ − 1). A
    pair (r0, r1) is r0 + r1·τ. Widths run from 2 to 8. Digits come lowest first, and the digit ±u stands for ±α_u,
    where `alphas(width)` has α_u = u mod τ^w for each odd u under 2^(w−1).

    `precompute` and `multiply` take a point of order n, and a kind of `coordinates`. In the two projective kinds, the
    table takes one inversion. Adding one of its entries costs this much:

    - "affine" takes 1 inversion, 2 products and 1 square. Infinity and P = ±Q are special cases.
    - "lopez-dahab" takes 8 products and 5 squares, with the same special cases.
    - "complete", the default, takes 6 products for a = 0 or 7 for a = 1, and 2 squares. It has no special case in the
      subgroup.

    >>> from collections import Counter
    >>> from ecckit.ref import BinaryCurve, Koblitz
    >>> E = BinaryCurve("K-233")
    >>> K, G, k = Koblitz(E), E.generator, E.order // 3
    >>> K.alphas(4), K.tnaf(9), len(K.regular(1, 4)) == len(K.regular(k, 4))
    ({1: (1, 0), 3: (-3, -1), 5: (-1, -1), 7: (1, -1)}, [1, 0, 0, 1, 0, -1], True)
    >>> for coordinates in "affine", "lopez-dahab", "complete":
    ...     counts = Counter()
    ...     assert K.multiply(k, G, 4, coordinates=coordinates, counts=counts) == k * G
    ...     print(coordinates, counts["inv"], counts["mul"], counts["sqr"])
    affine 31 62 489
    lopez-dahab 2 262 834
    complete 2 200 743
    """

    def __init__(self, curve: BinaryCurve) -> None:
        if not (isinstance(curve, BinaryCurve) and curve.is_koblitz):
            raise InputError(f"{curve.name} is not a Koblitz curve with the cofactor 2 or 4")
        self.curve, self.mu = curve, 1 if curve.a else -1
        self._ring = TauRing(self.mu)
        self.delta = self._ring.delta(curve.field.degree)

    def reduce(self, k: SupportsIndex) -> Number:
        """k mod δ, of least norm. It acts on the subgroup as k does."""
        return self._ring.remainder((integer(k, "a scalar"), 0), self.delta)

    def alphas(self, width: int) -> dict[int, Number]:
        return {2 * index + 1: alpha for index, alpha in enumerate(self._ring.alphas(_checked(width)))}

    def tnaf(self, k: SupportsIndex, width: int = 2) -> list[int]:
        """The width-w τNAF of k mod δ. Width 2 is the plain τNAF."""
        return self._ring.tnaf(self.reduce(k), _checked(width))

    def regular(self, k: SupportsIndex, width: int) -> list[int]:
        """Odd digits for the places 0, w - 1, 2(w - 1) and so on, as many for every k.

        Adding a multiple of δ makes the remainder odd, so no point has to be subtracted afterwards.
        """
        ring, both = self._ring, _checked(width) == 2
        odd = ring.remainder((integer(k, "a scalar"), 0), self.delta, lambda r: r[0] & 1 == 1 and r[1] & 1 >= both)
        return ring.regular(odd, width, ring.regular_length((4 if both else 2) * self.curve.order, width))

    def precompute(self, point: Point, width: int, coordinates: str = "complete") -> dict[int, Point]:
        """α_u·P for each digit u."""
        system = self._system(point, coordinates, Counter())
        table = system.precompute(point, self._ring, _checked(width))
        return {2 * index + 1: system.leave(entry) for index, entry in enumerate(table)}

    def multiply(
        self,
        k: SupportsIndex,
        point: Point,
        width: int = 2,
        *,
        regular: bool = False,
        coordinates: str = "complete",
        counts: Counter[str] | None = None,
    ) -> Point:
        """k·P from left to right, as the papers do. `counts` gains the number of each of add, mul, sqr and inv."""
        system = self._system(point, coordinates, Counter() if counts is None else counts)
        digits, gap = (self.regular(k, width), width - 1) if regular else (self.tnaf(k, width), 1)
        table, total = system.precompute(point, self._ring, width), None
        for digit in reversed(digits):
            for _ in range(gap if total else 0):
                total = total and system.frobenius(total)
            if digit:
                total = system.add(total, table[abs(digit) // 2], digit)
        return system.leave(system.normalise([total or _INFINITY])[0])

    def _system(self, point: Point, coordinates: str, counts: Counter[str]) -> "_System":
        if coordinates not in COORDINATES:
            raise InputError(f"there are no coordinates {coordinates!r:.80}; choose from {', '.join(COORDINATES)}")
        if point.curve != self.curve or not point or not point.in_subgroup:
            raise InputError(f"τ-adic methods need a point of order n on {self.curve.name}")
        return _System(self.curve, coordinates, counts)


def _checked(width: int) -> int:
    if integer(width, "a width") not in WIDTHS:
        raise InputError(f"a width runs from {WIDTHS[0]} to {WIDTHS[-1]}, and can't be {width}")
    return width


@cache
def _formula(function: Callable[..., formulas.Terms], count: int, constants: tuple[Operand, ...]) -> Formula:
    return record(function, *(f"v{index}" for index in range(count)), *constants)


class _System:
    """Points as (X, Y, Z) in one system of coordinates. Z is 1 in a table, and always in affine coordinates."""

    def __init__(self, curve: BinaryCurve, name: str, counts: Counter[str]) -> None:
        self._curve, self._name, self._counts = curve, name, counts

    def precompute(self, point: Point, ring: TauRing, width: int) -> list[_Projective]:
        base = self._flip((point.x, point.y, 1))
        table = {0: base}
        for link in ring.chain(width):
            entry = table[link.parent]
            for _ in range(link.shift):
                entry = self.frobenius(entry)
            table[link.digit] = self.add(entry if link.sign > 0 else self._negate(entry), base, link.unit)
        return self.normalise([table[index] for index in range(len(table))])

    def normalise(self, points: Sequence[_Projective]) -> list[_Projective]:
        """Makes the points affine with one inversion for all, by Montgomery's trick."""
        result, pending = list(points), [index for index, point in enumerate(points) if point[2] > 1]
        products = [points[index][2] for index in pending[:1]]
        for index in pending[1:]:
            products.append(self._do("mul", products[-1], points[index][2]))
        inverse = self._do("inv", products.pop()) if products else 0
        for index in reversed(pending):
            x, y, z = points[index]
            own, inverse = (self._do("mul", inverse, f) for f in (products.pop(), z)) if products else (inverse, 0)
            result[index] = (*self._run(formulas.scale, x, y, own), 1)
        return result

    def leave(self, point: _Projective) -> Point:
        return self._curve.point(*self._flip(point)[:2]) if point[2] else self._curve.infinity

    def frobenius(self, point: _Projective) -> _Projective:
        if point[2] == 1:
            return self._do("sqr", point[0]), self._do("sqr", point[1]), 1
        return self._run(formulas.frobenius, *point)

    def add(self, total: _Projective | None, entry: _Projective, sign: int) -> _Projective:
        """total ± entry. On tiny curves a table may hold the point at infinity."""
        if not entry[2]:
            return total or _INFINITY
        curve, (x, s, _) = self._curve, entry
        s, u = (s, self._do("add", s, x))[:: 1 if sign > 0 else -1]
        if total is None or (self._name != "complete" and not total[2]):
            return x, s, 1
        if self._name == "complete":
            return self._run(formulas.complete_mixed_add, *total, x, s, u, constants=(curve.a, 1))
        if self._name == "affine":
            self._counts.update(inv=1, mul=2, sqr=1, add=8)
            result = curve.point(*total[:2]) + curve.point(x, s)
            return (result.x, result.y, 1) if result else _INFINITY
        rise, run = self._run(formulas.lopez_dahab_gaps, *total, x, s)
        if run:
            return self._run(formulas.lopez_dahab_add, rise, run, total[2], x, u, constants=(curve.a,))
        return _INFINITY if rise else self._run(formulas.lopez_dahab_double, x, s, constants=(1, curve.a, 1))

    def _negate(self, point: _Projective) -> _Projective:
        x, y, z = point
        return x, self._do("add", y, x if z == 1 else self._do("mul", x, z)), z

    def _flip(self, point: _Projective) -> _Projective:
        return (point[0], *self._run(formulas.flip, *point[:2]), 1) if self._name == "complete" else point

    def _run(
        self, function: Callable[..., formulas.Terms], *values: int, constants: tuple[int, ...] = ()
    ) -> _Projective:
        formula = _formula(function, len(values), constants)
        self._counts.update(formula.cost)
        return formula.run(self._curve.field, *values)

    def _do(self, operation: str, *values: int) -> int:
        self._counts[operation] += 1
        result: int = getattr(self._curve.field, operation)(*values)
        return result
