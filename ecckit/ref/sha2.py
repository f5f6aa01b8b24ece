"""The constants and the compression functions of SHA-2 (FIPS 180-4). No library's interface shows a chaining value."""

from functools import cache, reduce
from itertools import count, islice
from operator import xor
from typing import NamedTuple


class Sigma(NamedTuple):
    rotations: tuple[int, ...]
    shift: int | None = None


class Mixing(NamedTuple):
    rounds: int
    of_a: Sigma
    of_e: Sigma
    of_older: Sigma
    of_newer: Sigma


# By the bytes of a word.
MIXINGS = {
    4: Mixing(64, Sigma((2, 13, 22)), Sigma((6, 11, 25)), Sigma((7, 18), 3), Sigma((17, 19), 10)),
    8: Mixing(80, Sigma((28, 34, 39)), Sigma((14, 18, 41)), Sigma((1, 8), 7), Sigma((19, 61), 6)),
}


def first_chain(word_bytes: int, digest_bytes: int) -> bytes:
    """The fractions of the square roots of eight primes. SHA-384 takes the second eight."""
    first = 8 if digest_bytes < 8 * word_bytes else 0
    return b"".join(each.to_bytes(word_bytes, "big") for each in _fractions(2, 8 * word_bytes, first + 8)[first:])


def round_constants(word_bytes: int) -> tuple[int, ...]:
    return _fractions(3, 8 * word_bytes, MIXINGS[word_bytes].rounds)


def compress(chain: bytes, block: bytes) -> bytes:
    """The next chaining value. Both are big-endian, and their lengths tell SHA-256 from SHA-512."""
    size, bits = len(chain) // 8, len(chain)
    mixing = MIXINGS[size]

    def words(data: bytes) -> list[int]:
        return [int.from_bytes(data[start : start + size], "big") for start in range(0, len(data), size)]

    def mixed(value: int, sigma: Sigma) -> int:
        terms = ((value << bits | value) >> amount for amount in sigma.rotations)
        return reduce(xor, terms, value >> sigma.shift if sigma.shift else 0)

    start = variables = words(chain)
    w = words(block)
    for index, constant in enumerate(round_constants(size)):
        w.append((w[-16] + mixed(w[-15], mixing.of_older) + w[-7] + mixed(w[-2], mixing.of_newer)) % (1 << bits))
        a, b, c, d, e, f, g, h = variables
        first = h + mixed(e, mixing.of_e) + (e & f | ~e & g) + constant + w[index]
        second = mixed(a, mixing.of_a) + (a & b | a & c | b & c)
        variables = [each % (1 << bits) for each in (first + second, a, b, c, d + first, e, f, g)]
    return b"".join(((x + y) % (1 << bits)).to_bytes(size, "big") for x, y in zip(start, variables, strict=True))


@cache
def _fractions(degree: int, bits: int, length: int) -> tuple[int, ...]:
    primes = islice((n for n in count(2) if all(n % d for d in range(2, n))), length)
    return tuple(_root(prime << bits * degree, degree) % (1 << bits) for prime in primes)


def _root(value: int, degree: int) -> int:
    root = 0
    for bit in reversed(range(value.bit_length() // degree + 1)):
        root |= ((root | 1 << bit) ** degree <= value) << bit
    return root
