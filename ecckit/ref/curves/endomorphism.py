"""Gallant, Lambert and Vanstone's method (2001): a scalar as two of half the length, and the digits of those.

On y² = x³ + b, the map (x, y) → (βx, y) acts as a scalar λ with λ² + λ + 1 = 0. A pair (k1, k2) is k1 + k2·λ, and its
norm k1² - k1·k2 + k2² is a multiple of n if it acts as 0. Digits come lowest first.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import count

from ecckit.ref.curves.prime_group import PrimeGroup

Pair = tuple[int, int]


@dataclass(frozen=True)
class Endomorphism:
    order: int
    beta: int
    eigenvalue: int  # λ

    @classmethod
    def of(cls, group: PrimeGroup, generator: Pair, order: int) -> "Endomorphism":
        """A curve has two such maps, and this is the one with the smaller β."""
        p, (x, y) = group.field.modulus, generator
        beta = min(cube_roots_of_one(p))
        roots = cube_roots_of_one(order)
        return cls(order, beta, next(root for root in roots if group.multiply(root, generator) == (beta * x % p, y)))

    @cached_property
    def delta(self) -> Pair:
        """A pair of norm n that acts as 0. With its multiple by λ, it spans all that do."""
        first, second = (self.order, 0), (-self.eigenvalue, 1)
        while second != (0, 0):  # Euclid's algorithm, in the Eisenstein integers
            first, second = second, remainder(first, second)
        return first

    def split(self, k: int) -> Pair:
        """k mod δ, whose norm is at most 3n/4."""
        return remainder((k, 0), self.delta)


def cube_roots_of_one(prime: int) -> Pair:
    """The two cube roots of 1 modulo the prime, other than 1 itself."""
    root = next(root for base in count(2) if (root := pow(base, prime // 3, prime)) != 1)
    return root, root * root % prime


def times(first: Pair, second: Pair) -> Pair:
    (a, b), (c, d) = first, second
    return a * c - b * d, a * d + b * c - b * d


def conjugate(pair: Pair) -> Pair:
    return pair[0] - pair[1], -pair[1]


def norm(pair: Pair) -> int:
    return times(pair, conjugate(pair))[0]


def remainder(pair: Pair, divisor: Pair) -> Pair:
    size = norm(divisor)
    q1, q2 = ((2 * part + size) // (2 * size) for part in times(pair, conjugate(divisor)))
    taken = times((q1, q2), divisor)
    return pair[0] - taken[0], pair[1] - taken[1]


def joint_sparse_form(k1: int, k2: int) -> list[Pair]:
    """Solinas's joint sparse form (2001). Its digits are 0 and ±1, and on average half of the pairs are (0, 0)."""

    def digit(own: int, other: int) -> int:
        plain = (2 - own % 4) * (own & 1)
        return -plain if own % 8 in (3, 5) and other % 4 == 2 else plain

    digits = []
    while k1 or k2:
        digits.append(pair := (digit(k1, k2), digit(k2, k1)))
        k1, k2 = (k1 - pair[0]) // 2, (k2 - pair[1]) // 2
    return digits
