"""Section 3 of Liu, Großschädl and Wong, word by word and for any word size.

Operands and results are incompletely reduced: any numbers under 2^n, where p has n bits. The paper has n a whole number
of words, and u within the top one. Here n may be anything, R is 2^(w·s) for s words of w bits, and each non-zero word
of p - 1 costs s products.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ecckit.errors import InputError
from ecckit.ref.primes.field import PrimeField


class CountedResult(NamedTuple):
    value: int
    products: int  # how many products of two words it took
    corrections: tuple[int, ...]  # for each masked addition or subtraction of p, 1 if its mask was all ones


class _CountedOperation:
    """One operation, and the count of its products."""

    def __init__(self, field: PrimeField, word_bits: int) -> None:
        if word_bits < 1:
            raise InputError(f"a word must have at least one bit, not {word_bits}")
        self.n, self.w, self.s = field.bits, word_bits, -(-field.bits // word_bits)
        self.ones = (1 << word_bits) - 1
        self.p = self.words(field.modulus)
        self.products = 0
        if self.p[0] != 1:
            raise InputError(f"the lowest word of p must be 1, so words of {word_bits} bits are too wide")

    def words(self, value: int) -> list[int]:
        if value >> self.n:
            raise InputError(f"an operand must be from 0 to 2^{self.n} - 1")
        return [value >> self.w * i & self.ones for i in range(self.s)]

    def product(self, x: int, y: int) -> int:
        self.products += 1
        return x * y

    def split(self, z: list[int], above: int) -> tuple[list[int], int]:
        """The low n bits, and the carry out of them. `above` is what left the top word."""
        top_bits = self.n - self.w * (self.s - 1)
        top = z[-1] + (above << self.w)
        return [*z[:-1], top & (1 << top_bits) - 1], top >> top_bits

    def chain(self, x: Sequence[int], y: Sequence[int], sign: int) -> tuple[list[int], int]:
        """x + y or x - y in n bits, and the carry, which is -1 for a borrow."""
        z, carry = [], 0
        for left, right in zip(x, y, strict=True):
            carry += left + sign * right
            z.append(carry & self.ones)
            carry >>= self.w
        return self.split(z, carry)

    def corrected(self, z: list[int], carry: int, sign: int, times: int) -> CountedResult:
        fired = []
        for _ in range(times):
            fired.append(carry & 1)
            z, out = self.chain(z, [word & -fired[-1] for word in self.p], sign)
            carry += out  # The paper says this of addition only, but a borrow is cancelled in the same way.
        return CountedResult(sum(word << self.w * i for i, word in enumerate(z)), self.products, tuple(fired))

    def montgomery(self, column: Callable[[int], int]) -> CountedResult:
        """Algorithm 1, its two loops written as one, and the final subtraction. `column` sums a column's products."""
        upper = [(j, word) for j, word in enumerate(self.p) if j and word]
        quotient: list[int] = []
        z, t = [], 0
        for i in range(2 * self.s):
            t += column(i) + sum(self.product(quotient[i - j], word) for j, word in upper if 0 <= i - j < self.s)
            if i < self.s:
                quotient.append(-t & self.ones)  # The lowest word of p is 1, so this takes no product.
                t += quotient[i]
            else:
                z.append(t & self.ones)
            t >>= self.w
        return self.corrected(*self.split(z, t), sign=-1, times=1)

    def rows(self, column: int) -> range:
        return range(max(0, column - self.s + 1), min(column + 1, self.s))


def add(field: PrimeField, a: int, b: int, word_bits: int = 32) -> CountedResult:
    run = _CountedOperation(field, word_bits)
    return run.corrected(*run.chain(run.words(a), run.words(b), 1), sign=-1, times=2)


def sub(field: PrimeField, a: int, b: int, word_bits: int = 32) -> CountedResult:
    run = _CountedOperation(field, word_bits)
    return run.corrected(*run.chain(run.words(a), run.words(b), -1), sign=1, times=2)


def mul(field: PrimeField, a: int, b: int, word_bits: int = 32) -> CountedResult:
    """a·b/R."""
    run = _CountedOperation(field, word_bits)
    x, y = run.words(a), run.words(b)
    return run.montgomery(lambda i: sum(run.product(x[j], y[i - j]) for j in run.rows(i)))


def sqr(field: PrimeField, a: int, word_bits: int = 32) -> CountedResult:
    """a·a/R. A product of two different words is made once, and doubled."""
    run = _CountedOperation(field, word_bits)
    x = run.words(a)
    return run.montgomery(lambda i: sum(run.product(x[j], x[i - j]) << (2 * j < i) for j in run.rows(i) if 2 * j <= i))
