"""The canonical spelling of a prime, and its default prefix. Each depends on the prime alone."""

from hashlib import sha256

from ecckit.ref.primes.optimal import NAMED_PRIMES, has_optimal_shape, split
from ecckit.ref.primes.standard import CURVE_PRIMES

_SHORT_BITS = 32  # A number up to this long is written in decimal.
_TAIL_BITS = 20  # The same holds for a last term.
_MOST_TERMS = 6


def spell(p: int) -> str:
    """What reads back as this prime, as the spec of any command."""
    if not _has_formula(p) and p in CURVE_PRIMES:
        return CURVE_PRIMES[p]
    return formula(p) if _has_formula(p) else f"p={formula(p)}"


def formula(p: int) -> str:
    """The number itself, with few terms if it has few."""
    if has_optimal_shape(p):
        return "{}*2^{}+1".format(*split(p))
    if not _has_formula(p):
        return str(p) if p.bit_length() <= _SHORT_BITS else hex(p)
    powers, tail = _terms(p)
    return "".join(f"{'+' if sign > 0 else '-'}2^{exponent}" for sign, exponent in powers)[1:] + f"{tail:+}"


def prefix(p: int) -> str:
    if has_optimal_shape(p):
        u, k = split(p)
        return next((name for name, shape in NAMED_PRIMES.items() if shape == (u, k)), f"opf_{u}_{k}")
    if p.bit_length() <= _SHORT_BITS:
        return f"fp{p}"
    (powers, tail) = _terms(p)
    if len(powers) == 1:
        return f"fp_{powers[0][1]}_{'plus_' if tail > 0 else ''}{abs(tail)}"
    if p in CURVE_PRIMES:
        return CURVE_PRIMES[p].lower().replace("-", "").replace(".", "_")
    return f"fp{p.bit_length()}_{sha256(hex(p).encode()).hexdigest()[:8]}"


def _has_formula(p: int) -> bool:
    return has_optimal_shape(p) or (p.bit_length() > _SHORT_BITS and len(_terms(p)[0]) < _MOST_TERMS)


def _terms(p: int) -> tuple[list[tuple[int, int]], int]:
    """The signs and exponents of p's non-adjacent form, from the top, and a short last term for its lowest bits."""
    half = 1 << _TAIL_BITS - 1
    tail = (p + half) % (2 * half) - half
    rest, powers = p - tail, []
    while rest:
        exponent = (rest & -rest).bit_length() - 1
        sign = 2 - (rest >> exponent) % 4
        powers.append((sign, exponent))
        rest -= sign << exponent
    return powers[::-1], tail
