"""A scalar as the coprocessor takes it: its τNAF, in Joye and Tymen's encoding (2001)."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ecckit.ref.curves import BinaryCurve, Koblitz


class Key(NamedTuple):
    """The code starts at the highest digit. A zero is 0. A 1 is 10 and a -1 is 11, each with the zero after it."""

    code: str
    digits: int  # The count tells a last digit of ±1 from one with a zero after it.


def encode(digits: Sequence[int]) -> Key:
    """`digits` are a NAF, lowest first."""
    text = "".join("0+-"[digit] for digit in reversed(digits)).replace("+0", "+").replace("-0", "-")
    return Key(text.replace("+", "10").replace("-", "11"), len(digits))


def decode(key: Key) -> list[int]:
    digits: list[int] = []
    while len(digits) < key.digits:
        head = key.code[len(digits) :][:2]
        digits += {"10": [1, 0], "11": [-1, 0]}.get(head, [0])
    return digits[: key.digits][::-1]


class DigitCounts(NamedTuple):
    """Counts that decide the cycles of a τNAF, or their sums over many."""

    scalars: int
    digits: int
    plus: int  # how many digits are 1, leaving out the highest
    minus: int
    odd: int  # how many of the scalars have a lowest digit that is not zero


def count_digits(digits: Sequence[int]) -> DigitCounts:
    return DigitCounts(1, len(digits), digits[:-1].count(1), digits[:-1].count(-1), abs(digits[0]))


@lru_cache(maxsize=8)
def count_random_digits(curve: BinaryCurve, count: int, seed: int) -> DigitCounts:
    """The sum for seeded scalars from 1 to n - 1."""
    koblitz, rng = Koblitz(curve), Random(seed)
    counts = (count_digits(_tnaf(koblitz.mu, *koblitz.reduce(rng.randrange(1, curve.order)))) for _ in range(count))
    return DigitCounts(*map(sum, zip(*counts, strict=True)))


def _tnaf(mu: int, r0: int, r1: int) -> list[int]:
    """As `TauRing.tnaf` for the width 2, in a fifth of the time."""
    digits = []
    while r0 or r1:
        digits.append(digit := r0 & 1 and 2 - (r0 - 2 * r1 & 3))
        half = r0 - digit >> 1
        r0, r1 = r1 + mu * half, -half
    return digits
