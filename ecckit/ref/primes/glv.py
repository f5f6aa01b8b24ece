"""The curves y² = x³ + b of prime order over a prime field, which have the endomorphism that GLV needs."""

from itertools import count
from math import isqrt
from typing import NamedTuple

from ecckit.ref.curves.endomorphism import cube_roots_of_one
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.prime_group import PrimeGroup
from ecckit.ref.primes.field import unchecked


class GlvSearchResult(NamedTuple):
    b: int
    order: int


def orders(p: int) -> list[int]:
    """The six orders that y² = x³ + b has as b varies, for a prime p = 1 mod 3."""
    # Cornacchia's algorithm for p = x² + 3y², from a square root of -3.
    above, x = p, (2 * cube_roots_of_one(p)[0] + 1) % p
    while x * x > p:
        above, x = x, above % x
    y = isqrt((p - x * x) // 3)
    # Each trace t has 4p = t² + 3v², and one of them is the L of 4p = L² + 27M².
    return [p + 1 + sign * trace for trace in (2 * x, x + 3 * y, x - 3 * y) for sign in (1, -1)]


def glv_curve(p: int) -> GlvSearchResult | None:
    """The curve of prime order with the smallest b, if the prime p has one."""
    if p % 3 != 1:  # Every such curve then has p + 1 points.
        return None
    from sympy import isprime

    prime_orders = [n for n in orders(p) if isprime(n)]
    if not prime_orders:
        return None
    field = unchecked(p)
    groups = (PrimeGroup(field, CurveForm.WEIERSTRASS, 0, b) for b in count(1))
    # A point of prime order n shows that the curve has n points, as no other multiple of n is within Hasse's bound.
    return next(GlvSearchResult(group.b, n) for group in groups for n in prime_orders if _has_order(group, n))


def _has_order(group: PrimeGroup, n: int) -> bool:
    return group.multiply(n, next(filter(None, (group.lift(x, 0) for x in count(1))))) is None
