"""The ring Z[τ], where τ² = μτ - 2, and its expansions in powers of τ. After Solinas (2000)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import count, product
from math import isqrt, sqrt
from typing import NamedTuple

Number = tuple[int, int]  # r0 + r1·τ
WIDTHS = range(2, 9)


class Link(NamedTuple):
    """How one digit's value follows from a smaller one's. Digits go by index: that of u is u // 2.

    α[index] = sign·τ^shift·α[parent] + unit. A shift of 0 stands for a factor of τ̄ = μ - τ, and then unit is 0.
    """

    digit: int
    parent: int
    sign: int
    shift: int
    unit: int


@dataclass(frozen=True)
class TauRing:
    mu: int

    def mul(self, r: Number, s: Number) -> Number:
        return r[0] * s[0] - 2 * r[1] * s[1], r[0] * s[1] + r[1] * s[0] + self.mu * r[1] * s[1]

    def power(self, r: Number, exponent: int) -> Number:
        result = (1, 0)
        for _ in range(exponent):
            result = self.mul(result, r)
        return result

    def conjugate(self, r: Number) -> Number:
        return r[0] + self.mu * r[1], -r[1]

    def norm(self, r: Number) -> int:
        return self.mul(r, self.conjugate(r))[0]

    def shift(self, r: Number, times: int = 1) -> Number:
        """r / τ^times, where that is exact."""
        for _ in range(times):
            assert r[0] % 2 == 0
            r = r[1] + self.mu * r[0] // 2, -r[0] // 2
        return r

    def remainder(self, r: Number, modulus: Number, accept: Callable[[Number], bool] = lambda r: True) -> Number:
        """The number of least norm that is congruent to r, among those accepted."""
        (s0, s1), norm = self.mul(r, self.conjugate(modulus)), self.norm(modulus)
        multiples = (self.mul((s0 // norm + i, s1 // norm + j), modulus) for i, j in product(range(-1, 3), repeat=2))
        return min(filter(accept, ((r[0] - t0, r[1] - t1) for t0, t1 in multiples)), key=self.norm)

    def delta(self, degree: int) -> Number:
        """(τ^m - 1)/(τ - 1). Its norm is the number of points over GF(2^m), divided by that over GF(2)."""
        total = (0, 0)
        for _ in range(degree):
            shifted = self.mul(total, (0, 1))
            total = shifted[0] + 1, shifted[1]
        return total

    def root(self, width: int) -> int:
        """The even t with t² = μt - 2 modulo 2^w. Then τ^w divides r just when 2^w divides r0 + r1·t."""
        return _root(self.mu, width)

    def alphas(self, width: int) -> tuple[Number, ...]:
        """What the digits 1, 3, … 2^(w-1) - 1 stand for: α_u = u mod τ^w."""
        return _alphas(self, width)

    def value(self, digit: int, width: int) -> Number:
        alpha = self.alphas(width)[abs(digit) // 2] if digit else (0, 0)
        return alpha if digit > 0 else (-alpha[0], -alpha[1])

    def digit(self, r: Number, width: int) -> int:
        """The digit, between -2^(w-1) and 2^(w-1), that is congruent to an odd r modulo τ^w."""
        half = 1 << width - 1
        return (r[0] + r[1] * self.root(width) + half) % (2 * half) - half

    def tnaf(self, r: Number, width: int) -> list[int]:
        """The width-w τNAF, lowest digit first."""
        digits = []
        while r != (0, 0):
            digits.append(self.digit(r, width) if r[0] & 1 else 0)
            r = self.shift(self._less(r, digits[-1], width))
        return digits

    def regular(self, r: Number, width: int, length: int) -> list[int]:
        """`length` odd digits, lowest first, that are w - 1 places apart. r is odd; for w = 2, so is r1."""
        digits = []
        for _ in range(length - 1):
            digit, r = self._regular_step(r, width)
            digits.append(digit)
        digits.append(self.digit(r, width))
        assert r == self.value(digits[-1], width), "too few digits"
        return digits

    def tnaf_length(self, norm: int, width: int) -> int:
        """No τNAF of a number with at most this norm is longer.

        After as many places as the norm has bits, what is left is within 1, plus what the digits have added.
        """
        radius = 1 + self._largest(width) / sqrt(2) / (1 - sqrt(2) ** -width)
        return norm.bit_length() + max(len(self.tnaf(r, width)) for r in self._disc(radius))

    def regular_length(self, norm: int, width: int) -> int:
        """How many regular digits serve every odd number of at most this norm.

        A bound on the absolute value leads to a small disc, and from there every number is followed.
        """
        steps = max(-(-(norm.bit_length() - 7) // (width - 1)), 0)
        radius = sqrt((norm >> steps * (width - 1)) + 1) + self._largest(width) / (sqrt(2) ** (width - 1) - 1)
        # With the digits ±1 alone, the parity of r1 alternates, and only an even one can end.
        left = {r for r in self._disc(radius) if r[0] & 1 and (width > 2 or r[1] & 1 != steps & 1)}
        while any(r != self.value(self.digit(r, width), width) for r in left):
            left, steps = {self._regular_step(r, width)[1] for r in left}, steps + 1
        return steps + 1

    def chain(self, width: int, conjugates: bool = False) -> list[Link]:
        """A link for each digit but 1, each after its parent's. With `conjugates`, factors of τ̄ come first."""
        alphas = self.alphas(width)
        known, links = {(1, 0): (0, 1), (-1, 0): (0, -1)}, []
        for index in sorted(range(1, len(alphas)), key=lambda index: self.norm(alphas[index])):
            alpha = alphas[index]
            ways = [(known[r], 0, 0) for r in known if conjugates and self.mul(r, (self.mu, -1)) == alpha]
            for unit in (1, -1):
                rest = (alpha[0] - unit, alpha[1])
                shift = next(times for times in count(1) if self.shift(rest, times)[0] & 1)
                ways += [(known[r], shift, unit) for r in [self.shift(rest, shift)] if r in known]
            (parent, sign), shift, unit = min(ways, key=lambda way: way[1])
            links.append(Link(index, parent, sign, shift, unit))
            known |= {alpha: (index, 1), (-alpha[0], -alpha[1]): (index, -1)}
        return links

    def _less(self, r: Number, digit: int, width: int) -> Number:
        alpha = self.value(digit, width)
        return r[0] - alpha[0], r[1] - alpha[1]

    def _regular_step(self, r: Number, width: int) -> tuple[int, Number]:
        """The digit is off by 2^(w-1), so that what is left is odd again."""
        digit = self.digit((r[0] + (1 << width - 1), r[1]), width)
        return digit, self.shift(self._less(r, digit, width), width - 1)

    def _largest(self, width: int) -> float:
        return sqrt(max(map(self.norm, self.alphas(width))))

    def _disc(self, radius: float) -> list[Number]:
        """Every number of at most this absolute value, and a few more for the sake of rounding."""
        norm = int(radius * radius) + 1
        reach = range(-2 * isqrt(norm) - 2, 2 * isqrt(norm) + 3)
        return [r for r in product(reach, reach) if self.norm(r) <= norm]


@cache
def _root(mu: int, width: int) -> int:
    return next(t for t in range(0, 1 << width, 2) if (t * t - mu * t + 2) % (1 << width) == 0)


@cache
def _alphas(ring: TauRing, width: int) -> tuple[Number, ...]:
    modulus = ring.power((0, 1), width)
    return tuple(ring.remainder((u, 0), modulus) for u in range(1, 1 << width - 1, 2))
