"""Seeded primes of every shape that the generator tells apart, at any length."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, islice
from random import Random

from ecckit.ref import PrimeField
from ecckit.ref.primes.optimal import MIN_OPTIMAL_BITS
from ecckit.ref.primes.spec import is_prime

_MOST_TRIALS = 20_000
Candidates = Callable[[int, Random], Iterator[int]]


def _optimal(factors: range) -> Candidates:
    return lambda bits, rng: ((u << bits - u.bit_length()) + 1 for u in factors if bits >= MIN_OPTIMAL_BITS)


def _below_power(bits: int, rng: Random) -> Iterator[int]:
    return ((1 << bits) - c for c in count(1, 2))


def _long_c(bits: int, rng: Random) -> Iterator[int]:
    """c is as long as folding allows."""
    length = min(bits // 2, 64)
    return ((1 << bits) - (rng.getrandbits(length) | 1 << length - 1 | 1) for _ in count())


def _above_power(bits: int, rng: Random) -> Iterator[int]:
    return ((1 << bits - 1) + c for c in count(1, 2))


def _sparse(bits: int, rng: Random) -> Iterator[int]:
    """A few signed powers of two at the boundaries of bytes, as in NIST's primes."""
    places = range(8, bits - 1, 32 if bits > 300 else 8)
    while len(places) >= 3:
        top, *others = sorted(rng.sample(places, rng.randint(3, min(len(places), 5))), reverse=True)
        yield (1 << bits) - (1 << top) + sum(rng.choice((1, -1)) << place for place in (*others, 0))


def _friendly(bits: int, rng: Random) -> Iterator[int]:
    """Its lower half is all ones, or zeros and a last one, as in 2^a·3^b - 1."""
    half = bits // 2
    return (((rng.getrandbits(bits - half) | 1 << bits - half - 1) << half) + rng.choice((1, -1)) for _ in count())


def _dense(bits: int, rng: Random) -> Iterator[int]:
    return (rng.getrandbits(bits) | 1 << bits - 1 | 1 for _ in count())


SHAPES: dict[str, Candidates] = {
    "low u": _optimal(range(1 << 15, 1 << 16)),
    "high u": _optimal(range((1 << 16) - 1, 1 << 15, -1)),
    "byte u": _optimal(range(255, 127, -1)),
    "2^k - c": _below_power,
    "long c": _long_c,
    "2^k + c": _above_power,
    "sparse": _sparse,
    "friendly": _friendly,
    "dense": _dense,
}


@cache
def prime(bits: int, shape: str) -> str | None:
    """The spec of the first prime of this shape and length, or None if there is none."""
    candidates = islice(SHAPES[shape](bits, Random(f"{bits} {shape}")), _MOST_TRIALS)
    return next((PrimeField(p).spec for p in candidates if p > 2 and p.bit_length() == bits and is_prime(p)), None)
