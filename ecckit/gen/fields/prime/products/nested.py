"""Karatsuba's outer levels as subroutines, which take a fraction of the flash of a straight line.

Each level calls the next one three times. The routines that take the differences of halves, that join three products
and that reduce serve both `mul` and `sqr`, so a square adds little more than its own leaf.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from ecckit.gen.fields.prime.job import IntegerProduct, PrimeJob
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import Number, Stored, ripple, store
from ecckit.gen.fields.prime.products.levels import distance, joined, karatsuba, scaled_element
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Address
from ecckit.gen.routine import Routine

_SHORTEST_LEAF, _LONGEST_LEAF = 48, 200  # in bits
_MOST_LEVELS = 3


@dataclass(frozen=True)
class _Nested(IntegerProduct):
    job: PrimeJob
    outer: int  # the levels that are subroutines
    inner: int  # the levels within the leaf
    shares_routines = True

    @property
    def description(self) -> str:
        return f"{self.outer} level(s) of Karatsuba in subroutines, over a straight line with {self.inner}"

    def multiply(
        self, program: Program, modulus: Modulus, a: MovableCursor, b: MovableCursor | None, into: IntegerReduction
    ) -> Number:
        words = modulus.words + -modulus.words % (1 << self.outer)

        def padded(number: Number) -> Address:
            if isinstance(number, Stored) and len(number) == words:
                return number.address
            store(cursor := program.at(program.buffer(words)), chain(number, [ZERO] * (words - len(number))))
            return cursor.address

        factors = [padded(scaled_element(program, modulus, a, is_square=not b))]
        factors += [padded(modulus.element(b))] if b else []
        wide = into.buffer(program, 2 * words)
        program.phase("multiply", "T = a * b" if b else "T = a * a")
        _split(program, self.job, wide.address, factors, words, self.outer, self.inner)
        return Stored(wide, 2 * modulus.words)


def products(job: PrimeJob) -> Iterator[IntegerProduct]:
    for outer in range(1, _MOST_LEVELS + 1):
        for inner in (0, 1):
            words, bits = job.modulus.words >> outer + inner, job.field.bits >> outer
            if (
                job.karatsuba in (None, outer + inner)
                and words >= 2
                and bits >> inner >= _SHORTEST_LEAF
                and bits <= _LONGEST_LEAF
            ):
                yield _Nested(job, outer, inner)


def _split(
    program: Program, job: PrimeJob, product: Address, factors: Sequence[Address], words: int, outer: int, inner: int
) -> None:
    """The product of two numbers of that many words, or the square of one, from three of half the length."""
    half, differences, middle = words // 2, program.buffer(words // 2 * len(factors)), program.buffer(words)
    smaller = _product(job, half, len(factors), outer - 1, inner)
    program.call(smaller, product, *factors)
    program.call(smaller, product + words, *(factor + half for factor in factors))
    places, subtracting = (
        [differences + half * index for index in range(len(factors))],
        job.private("distance", "ra", _distance, half),
    )
    signs = [program.call(subtracting, *pair, results=1)[0] for pair in zip(places, factors, strict=True)]
    program.call(smaller, middle, *places)
    agree = program.xor(program.xor(signs[0], signs[-1]), program.constant(-1))
    program.call(job.private("join", ("t", "m", "agree"), _join, half), product, middle, [agree])


def _product(job: PrimeJob, words: int, factors: int, outer: int, inner: int) -> Routine:
    name = f"{'product' if factors > 1 else 'square'}{words}"
    return job.private(name, "rab"[: 1 + factors], _write_product, job, words, outer, inner)


def _write_product(
    program: Program, modulus: Modulus, job: PrimeJob, words: int, outer: int, inner: int
) -> Sequence[str]:
    r, *factors = program.arguments
    program.phase("multiply")
    if outer:
        _split(program, job, r, factors, words, outer, inner)
    else:
        a, *b = (Stored(program.at(factor), words) for factor in factors)
        store(program.at(r), karatsuba(program, a, b[0] if b else None, inner))
    return (
        f"r = a * {'b' if len(factors) > 1 else 'a'}.",
        f"Bounds: each factor has {words} words, and r twice as many.",
    )


def _distance(program: Program, modulus: Modulus, half: int) -> Sequence[str]:
    r, a = program.at(program.arguments[0]), Stored(program.at(program.arguments[1]), 2 * half)
    program.phase("multiply")
    words, is_negative = distance(program, a[:half], a[half:])
    store(r, words)
    program.result(is_negative)
    return (
        "r = |a's lower half - its upper|. It returns all ones if the upper is greater, else 0.",
        f"Bounds: each half has {half} words.",
    )


def _join(program: Program, modulus: Modulus, half: int) -> Sequence[str]:
    (t, m), agree = map(program.at, program.arguments[:2]), program.integer(program.arguments[2])[0]
    product = Stored(t, 4 * half)
    program.phase("multiply")
    upper = list(ripple(program.add, product[2 * half :], list(product[half : 2 * half])))
    store(t + half, joined(program, product[:half], upper, Stored(m, 2 * half), agree, 3 * half))
    return (
        "With L and H in t, and X for half of L's length, t = (1 + X)(L + X * H) - X * m, or + X * m if `agree` is 0.",
        f"Bounds: L, H and m have {2 * half} words each, and `agree` is 0 or all ones.",
    )
