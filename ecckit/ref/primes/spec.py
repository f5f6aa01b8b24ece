"""From whatever names a prime field to its prime."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice
from math import gcd, isqrt, prod
from typing import SupportsIndex

from ecckit.errors import InputError
from ecckit.ref.spec import integer, name_key, normalised

MIN_BITS, MAX_BITS = 64, 2048
U_BITS = 16
NAMED_PRIMES = {"opf160": (65356, 144), "opf192": (65428, 176), "opf224": (65520, 208), "opf256": (65490, 240)}

_SHAPE = f"u*2^k+1 with u under 2^{U_BITS}, such as 65356*2^144+1"
_NUMBER = r"0x[0-9a-f]+|[0-9]+"
_POWER = r"2\^(?:([0-9]+)|\(([0-9]+)\)|\{([0-9]+)\})"
_TERM = re.compile(rf"([-+]?)(?:(?:({_NUMBER})[*·×⋅])?{_POWER}(?:[*·×⋅]({_NUMBER}))?|({_NUMBER}))(?=[-+]|$)")
_MAX_CHARACTERS = 1000  # The largest prime has 617 digits.


def names_prime(spec: str) -> bool:
    """Whether a SPEC is meant as a prime field. It may still be one that is refused.

    A lone number is a degree, and 2^m or GF(2^m) a binary field, so it takes a sum, a product or an odd order.
    """
    text, is_order = _without_label(spec)
    if re.fullmatch("opf[0-9]*", name_key(text)):
        return True
    if is_order and len(text) < _MAX_CHARACTERS and re.fullmatch(_NUMBER, text):
        return _number(text) % 2 == 1 and _number(text) > 1
    terms = _terms(text) if re.search(_POWER, text) else []
    return len(terms) > 1 or any(term[2] for term in terms)


def parse(spec: str | SupportsIndex) -> int:
    """The prime that a text names, or an integer that is itself the prime. Raises InputError."""
    if not isinstance(spec, str):
        return _checked(integer(spec, "a prime that is not a string"))
    if (name := name_key(_without_label(spec)[0])) in NAMED_PRIMES:
        u, k = NAMED_PRIMES[name]
        return (u << k) + 1
    if not (terms := _terms(_without_label(spec)[0])):
        raise InputError(f"can't read {spec[:40]!r} as a prime field: give {_SHAPE}, or {', '.join(NAMED_PRIMES)}")
    return _checked(sum(map(_value, terms)))


def split(p: int) -> tuple[int, int]:
    """u and k. Of the ways to write p, that with k a whole number of bytes is taken if there is one."""
    zeros = ((p - 1) & (1 - p)).bit_length() - 1
    k = zeros - zeros % 8 if p >> zeros - zeros % 8 < 1 << U_BITS else zeros
    return p >> k, k


def spell(p: int) -> str:
    return "{}*2^{}+1".format(*split(p))


def is_prime(p: int) -> bool:
    """Proth's theorem, for p = u·2^k + 1 with u < 2^k: it is prime just when a non-residue a has a^((p-1)/2) = -1."""
    if isqrt(p) ** 2 == p or gcd(p, _SMALL_PRIMES) not in (1, p):  # A square has no non-residue.
        return False
    # As p is 1 mod 4, an odd prime a is a non-residue of p just when p is one of a.
    a = next(a for a in _odd_primes() if pow(p, a // 2, a) == a - 1)
    return pow(a, p // 2, p) == p - 1


def _odd_primes() -> Iterator[int]:
    return (n for n in count(3, 2) if all(n % d for d in range(3, isqrt(n) + 1, 2)))


_SMALL_PRIMES = prod(islice(_odd_primes(), 300))


def _without_label(spec: str) -> tuple[str, bool]:
    """The spec without its spaces or a label such as `p =`, and whether it was written as GF(...)."""
    # A space between two digits stays, and is refused: to join them would be a guess.
    text = re.sub("(?<![0-9]) | (?![0-9])", "", normalised(spec)).replace("\\cdot", "*").replace("\\times", "*")
    text = re.sub(r"^p:?=|\.$", "", text)
    text = re.sub(r"(?<![0-9a-fx])([1-9][0-9]*)x(?=2\^)", r"\1*", re.sub(r"\((\w+)<<([0-9]+)\)", r"\1*2^\2", text))
    order = re.fullmatch(r"gf\((.*)\)", text)
    return (order[1], True) if order else (text, False)


def _terms(text: str) -> list[re.Match[str]]:
    """Empty unless the whole text is a sum of numbers and multiples of powers of two."""
    terms = list(_TERM.finditer(text[:_MAX_CHARACTERS]))
    return terms if "".join(term[0] for term in terms) == text else []


def _number(text: str) -> int:
    return int(text, 16 if text.startswith("0x") else 10)


def _value(term: re.Match[str]) -> int:
    sign, before, *exponents, after, alone = term.groups()
    exponent = int(next(filter(None, exponents), "0"))
    if exponent > MAX_BITS:
        raise _out_of_range(f"2^{str(exponent)[:20]}")
    factors = [_number(text) if text else 1 for text in (before or alone, after)]
    return (-1 if sign == "-" else 1) * factors[0] * factors[1] << exponent


@lru_cache(maxsize=256)
def _checked(p: int) -> int:
    if not (p > 0 and MIN_BITS <= p.bit_length() <= MAX_BITS):
        raise _out_of_range(f"a number of {p.bit_length()} bits" if p > 0 else "a number that is not positive")
    k = p.bit_length() - U_BITS
    if p % (1 << k) != 1:
        raise InputError(f"a prime field needs a prime of the shape {_SHAPE}. The nearest is {spell(_nearest(p))}")
    if not is_prime(p):
        raise InputError(f"{spell(p)} is not prime. The nearest prime of that shape is {spell(_nearest(p))}")
    return p


def _nearest(number: int) -> int:
    """The nearest prime of the right shape and the same length. Every length has several."""
    k = number.bit_length() - U_BITS
    shaped = ((u << k) + 1 for u in range(1 << U_BITS - 1, 1 << U_BITS))
    return next(filter(is_prime, sorted(shaped, key=lambda p: abs(p - number))))


def _out_of_range(what: str) -> InputError:
    return InputError(f"{what} is out of range: prime fields run from {MIN_BITS} to {MAX_BITS} bits")
