"""Polynomials over GF(2) as non-negative ints: bit i is the coefficient of x^i, and addition is XOR."""

from collections.abc import Callable, Iterable
from functools import lru_cache

# Squaring puts a zero after every bit, which is what reading binary digits in base 4 does.
_SQUARED_LOW = bytes(int(f"{byte & 15:b}", 4) for byte in range(256))
_SQUARED_HIGH = bytes(_SQUARED_LOW[byte >> 4] for byte in range(256))


def degree(a: int) -> int:
    """The degree; -1 for the zero polynomial."""
    return a.bit_length() - 1


def exponents(f: int) -> tuple[int, ...]:
    """The exponents of f's terms, highest first."""
    found = []
    while f > 0:
        found.append(degree(f))
        f ^= 1 << found[-1]
    return tuple(found)


def from_exponents(powers: Iterable[int]) -> int:
    """The sum of x^e over distinct exponents e."""
    return sum(1 << e for e in powers)


def format_poly(f: int) -> str:
    """The canonical spelling, such as `x^233+x^74+1`."""
    return "+".join("1" if e == 0 else "x" if e == 1 else f"x^{e}" for e in exponents(f)) or "0"


def span(basis: Iterable[int]) -> list[int]:
    """Every sum of the given polynomials: entry i adds up those that the bits of i select."""
    table = [0]
    for vector in basis:
        table += [entry ^ vector for entry in table]
    return table


def mul(a: int, b: int) -> int:
    """The carry-less product, by Horner's rule on the bytes of b."""
    low = span((a, a << 1, a << 2, a << 3))
    high = [entry << 4 for entry in low]
    product = 0
    for byte in b.to_bytes((b.bit_length() + 7) // 8, "big"):
        product = product << 8 ^ (high[byte >> 4] ^ low[byte & 15])
    return product


def square(a: int) -> int:
    """a·a, with no loop in Python: the searches spend most of their time here."""
    data = a.to_bytes((a.bit_length() + 7) // 8, "little")
    wide = bytearray(2 * len(data))
    wide[0::2] = data.translate(_SQUARED_LOW)
    wide[1::2] = data.translate(_SQUARED_HIGH)
    return int.from_bytes(wide, "little")


def divide(a: int, b: int) -> tuple[int, int]:
    """Quotient and remainder, by long division."""
    if b == 0:
        raise ZeroDivisionError("division by the zero polynomial")
    quotient, length = 0, b.bit_length()
    while (shift := a.bit_length() - length) >= 0:
        a ^= b << shift
        quotient |= 1 << shift
    return quotient, a


def mod(a: int, f: int) -> int:
    """The remainder of a divided by f. Quick when f is used again."""
    return reducer(f)(a)


@lru_cache(maxsize=64)
def reducer(f: int) -> Callable[[int], int]:
    """A function that reduces modulo f, by whichever of two ways takes fewer steps."""
    if f == 0:
        raise ZeroDivisionError("division by the zero polynomial")
    return (_sparse_reducer if _is_sparse(f) else _table_reducer)(f, degree(f))


def _is_sparse(f: int) -> bool:
    """Whether a few shifts for each term cost less than a step for each byte."""
    return f.bit_count() <= 5 + degree(f) // 32


def _sparse_reducer(f: int, m: int) -> Callable[[int], int]:
    """With f = x^m·(1 + t), the quotient is a/x^m times 1/(1 + t) = (1 + t)(1 + t²)(1 + t⁴)…

    Each factor has f's few terms, and they soon shift everything out, even when a term lies just under the top.
    """
    tail, mask = exponents(f)[1:], (1 << m) - 1

    def reduce(a: int) -> int:
        quotient, scale = a >> m, 1
        length = quotient.bit_length()
        while tail and (m - tail[0]) * scale < length:
            before = quotient
            for e in tail:
                quotient ^= before >> (m - e) * scale
            scale *= 2
        a &= mask
        for e in tail:
            a ^= quotient << e
        return a & mask

    return reduce


def _table_reducer(f: int, m: int) -> Callable[[int], int]:
    # multiples[t] is the multiple of f whose bits from x^m up are t, so one XOR clears a byte.
    multiples = span(1 << m + i | divide(1 << m + i, f)[1] for i in range(8))

    def reduce(a: int) -> int:
        excess = max(0, (a.bit_length() - m + 7) // 8)
        rest = a >> 8 * excess
        for byte in (a ^ rest << 8 * excess).to_bytes(excess, "big"):
            rest = rest << 8 | byte
            rest ^= multiples[rest >> m]
        return rest

    return reduce


def gcd(a: int, b: int) -> int:
    """The greatest common divisor."""
    while b:
        length = b.bit_length()
        while (shift := a.bit_length() - length) >= 0:
            a ^= b << shift
        a, b = b, a
    return a


def inverse(a: int, f: int) -> int:
    """The inverse of a modulo f, by the extended Euclidean algorithm. They must have no common factor."""
    u, v, g, h = mod(a, f), f, 1, 0  # g·a = u and h·a = v, modulo f
    while u > 1:
        shift = u.bit_length() - v.bit_length()
        if shift < 0:
            u, v, g, h, shift = v, u, h, g, -shift
        u ^= v << shift
        g ^= h << shift
    if u == 0:
        raise ZeroDivisionError("the polynomial has no inverse")
    return g


def is_irreducible(f: int) -> bool:
    """Rabin's test, after a sieve that turns most reducible polynomials away much sooner.

    Both rest on one fact: x^(2^d) + x is the product of the irreducible polynomials whose degree divides d.
    """
    m = degree(f)
    if m < 2 or not f & 1 or f.bit_count() % 2 == 0:  # Then x or x+1 divides f.
        return m == 1

    # While x^(2^d) + x is no longer than f, a gcd is cheap. Each smaller degree divides one of these.
    d = degree(m)
    for k in range(d // 2 + 1, d + 1):
        small = 1 << (1 << k) | 2
        if gcd(small, mod(f, small)) != 1:
            return False

    reduce = reducer(f)
    power = reduce(1 << (1 << d))  # always x^(2^d) mod f
    # Larger degrees share a gcd, and two share a multiplication: with p = x^(2^k), the factors of degree k and k - 1
    # divide (p + x)(p + x²) = p² + p·x² + p·x + x³. The sieve pays for longer where squaring is dear.
    while (stop := 2 * d) <= m // (8 if _is_sparse(f) else 2):
        product = 1
        while d < stop:
            p = reduce(square(power))
            power, d = reduce(square(p)), d + 2
            product = reduce(mul(product, power ^ p << 2 ^ p << 1 ^ 8))
        if gcd(f, product) != 1:
            return False

    # f divides x^(2^m) + x exactly when every factor's degree divides m; the gcds rule out the proper divisors.
    for k in range(d, m):
        if m % k == 0 and gcd(f, power ^ 2) != 1:
            return False
        power = reduce(square(power))
    return power == 2
