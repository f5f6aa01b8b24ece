"""Optimal Prime Fields: primes u·2^k + 1 of at least 64 bits, with u under 2^16."""

from collections.abc import Iterator
from itertools import count, islice
from math import gcd, isqrt, prod

MIN_OPTIMAL_BITS, U_BITS = 64, 16
NAMED_PRIMES = {"opf160": (65356, 144), "opf192": (65428, 176), "opf224": (65520, 208), "opf256": (65490, 240)}


def has_optimal_shape(number: int) -> bool:
    bits = number.bit_length()
    return bits >= MIN_OPTIMAL_BITS and number % (1 << bits - U_BITS) == 1


def split(p: int) -> tuple[int, int]:
    """u and k. Of the ways to write p, that with k a whole number of bytes is taken if it leaves u short."""
    zeros = ((p - 1) & (1 - p)).bit_length() - 1
    k = zeros - zeros % 8 if zeros >= 8 and p >> zeros - zeros % 8 < 1 << U_BITS else zeros
    return p >> k, k


def is_proth_prime(p: int) -> bool:
    """Proth's theorem, for p = u·2^k + 1 with u < 2^k: it is prime just when a non-residue a has a^((p-1)/2) = -1."""
    if isqrt(p) ** 2 == p or gcd(p, _SMALL_PRIMES) not in (1, p):  # A square has no non-residue.
        return False
    # As p is 1 mod 4, an odd prime a is a non-residue of p just when p is one of a.
    a = next(a for a in _odd_primes() if pow(p, a // 2, a) == a - 1)
    return pow(a, p // 2, p) == p - 1


def nearest_optimal(number: int) -> int:
    """The nearest prime of this shape and the same length. Every length has several."""
    k = number.bit_length() - U_BITS
    shaped = ((u << k) + 1 for u in range(1 << U_BITS - 1, 1 << U_BITS))
    return next(filter(is_proth_prime, sorted(shaped, key=lambda p: abs(p - number))))


def _odd_primes() -> Iterator[int]:
    return (n for n in count(3, 2) if all(n % d for d in range(3, isqrt(n) + 1, 2)))


_SMALL_PRIMES = prod(islice(_odd_primes(), 300))
