"""Product scanning, under any number of levels of subtractive Karatsuba. `nested.py` has the smaller forms."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.fields.prime import linear
from ecckit.gen.fields.prime.job import IntegerProduct, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import (
    Number,
)
from ecckit.gen.fields.prime.products import nested
from ecckit.gen.fields.prime.products.levels import karatsuba, scaled_element
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.isa.core import Capability

_MOST_BITS = 576  # Beyond them, a straight-line product passes 32 KB.
_SHORTEST_LEAF, _LONGEST_LEAF = 32, 192  # in bits, of the products that the levels may end in
_MOST_SPLIT = 16  # words of an operand that may be split into single ones


@dataclass(frozen=True)
class _Karatsuba(IntegerProduct):
    levels: int

    @property
    def description(self) -> str:
        return f"{self.levels} level(s) of Karatsuba over product scanning"

    def multiply(
        self, program: Program, modulus: Modulus, a: MovableCursor, b: MovableCursor | None, into: IntegerReduction
    ) -> Number:
        first = scaled_element(program, modulus, a, is_square=not b)
        program.phase("multiply", "T = a * b" if b else "T = a * a")
        return karatsuba(program, first, modulus.element(b) if b else None, self.levels)


def _products(job: PrimeJob, function: str) -> Iterator[IntegerProduct]:
    words, asked = job.modulus.words, job.karatsuba
    if asked and words >> asked < 2:
        raise Infeasible(f"{words} words take at most {max(words.bit_length() - 2, 0)} level(s) of Karatsuba")
    usual = (n for n in range(1, 5) if _SHORTEST_LEAF <= job.field.bits >> n <= _LONGEST_LEAF)
    # With a slow multiplier, it pays to go on down to single words.
    deepest = (
        [(words - 1).bit_length()] if 1 < words <= _MOST_SPLIT and job.part.has(Capability.SLOW_MULTIPLIER) else []
    )
    yield from map(_Karatsuba, dict.fromkeys([0, *usual, *deepest]) if asked is None else [asked])
    if not job.part.core.isa.compiled:
        yield from nested.products(job)


def method(most_bits: int = _MOST_BITS) -> PrimeRecipe:
    def unfit_because(job: PrimeJob) -> str:
        is_long = job.field.bits > most_bits
        return f"karatsuba unrolls up to {most_bits} bits; name product-scanning instead" if is_long else ""

    return PrimeRecipe(
        name="karatsuba",
        operations=("mul",),
        summary="as many levels of subtractive Karatsuba as pay, in a straight line or in subroutines",
        source="Hutter and Schwabe (2015)",
        default=True,
        parameters=("karatsuba",),
        products=_products,
        designs=lambda job, function, callees: linear.designs(job, function, unrolled=True),
        unfit_because=unfit_because,
        unrolled=True,
    )
