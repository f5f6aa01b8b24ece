"""Reduction by whole words of the quotient, for polynomials that are dense or have a term near the top.

A plain fold of such a polynomial lands partly on itself. Here the top word is first turned into the quotient's word,
which depends only on the terms within a word of x^m. One fold of that then clears it. There is no table to index.
"""

from collections.abc import Iterator, Sequence
from functools import reduce

from ecckit.gen.fields.binary.job import Recipe, Reduction
from ecckit.gen.fields.binary.reduction import Folder, Unrolled, looped
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import Sink, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.method import UNROLL_LIMIT
from ecckit.ref import poly


def _factors(job: WordJob) -> list[list[int]]:
    """1 / (1 + g) to a word's precision, as a product. Each factor is 1 and the right shifts listed.

    g has the terms near the top, by their distance from it. In characteristic 2, 1 / (1 + g) = (1 + g)(1 + g^2)...
    """
    near = [job.bits - exponent for exponent in job.tail if job.bits - exponent < job.word]
    doubled = ([d << step for d in near if d << step < job.word] for step in range(job.word.bit_length()))
    factors = [factor for factor in doubled if factor]
    whole = reduce(poly.mul, (poly.from_exponents([0, *factor]) for factor in factors), 1)
    single = [distance for distance in range(1, job.word) if whole >> distance & 1]
    return factors if sum(map(len, factors)) <= len(single) else [single]


class _Quotients(Folder[WordProgram]):
    method, description, block = "word-barrett", "a word of the quotient at a time", 1

    def __init__(self, job: WordJob) -> None:
        self.job, self.factors = job, _factors(job)

    def cut(self, top: int) -> int:
        return top - 1 - (top - 1 - self.job.bits) % self.job.word

    def fold(self, program: WordProgram, block: Sequence[Value], cut: int, add: Sink) -> None:
        job = self.job
        quotient = program.moved(block, -(cut % job.word))[0]
        for factor in self.factors:
            quotient = self._divide(program, quotient, factor)
        boundary, top = cut // job.word, Polynomial(program)

        def add_below(index: int, value: Value) -> None:
            """From the cut up the product cancels the block, which is gone already."""
            if index < boundary:
                add(index, value)
            elif index == boundary:
                top.add(0, value)

        width = job.word * (program.registers - 3)  # the terms whose sums fit the registers together
        for strip in sorted({exponent // width for exponent in job.tail}, reverse=True):
            terms = (exponent for exponent in job.tail if exponent // width == strip)
            program.add_shifted([quotient], [(cut - job.bits + exponent, add_below) for exponent in terms])
        if kept := program.keep(top.get(0), program.word_mask(cut, boundary)):
            add(boundary, kept)

    def _divide(self, program: WordProgram, word: Value, distances: Sequence[int]) -> Value:
        total, shifted, done = word, word, 0
        for distance in sorted(distances):
            shifted, done = program.shifted(shifted, done - distance), distance
            total = program.xor(total, shifted)
        return total


def _reductions(job: WordJob) -> Iterator[Reduction]:
    folder = _Quotients(job)
    loop = looped(job, folder, "divide_by_words")
    yield loop
    if loop.routine.size * job.size <= UNROLL_LIMIT // 3:
        yield Unrolled(job, folder)


METHOD = Recipe(
    name=_Quotients.method,
    operations=("reduce",),
    summary="finds each word of the quotient by shifts and folds it once, for dense polynomials and terms near the top",
    source="after Barrett (1986)",
    default=True,
    reductions=_reductions,
)
