"""Finely integrated product scanning: each column of a·b also takes its terms of q·p, for Montgomery's reduction.

p is 1 modulo the word's base, so a word of q is the negative of its column's lowest word. Zero words of p cost nothing.
"""

from collections.abc import Iterator, Sequence

from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import add, split
from ecckit.gen.fields.prime.products.scanning import LIU, companions, scaled, scan_columns
from ecckit.gen.fields.prime.reductions.optimal import OptimalPrime
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import ProductTerm, Program
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.method import Design


def _multiply(program: Program, modulus: Modulus) -> None:
    """A falling column i reads no word of an operand under i - words + 1, so r may be an operand."""
    (r, a, b), words = map(program.at, program.arguments), modulus.words
    a, quotient = scaled(program, modulus, a), program.at(program.buffer(words))
    q, result, column = quotient.walker(Keep.COLD), r.walker(Keep.COLD), program.variable(ZERO, Keep.COLD)

    def finish(total: Sequence[Value], is_rising: bool) -> None:
        for place, word in enumerate(split(modulus.field.modulus - 1, program.word)):
            if word:
                index = program.minus(column, program.constant(place))  # A negative one is large, and fails the test.
                chance = (words - place) / words if is_rising else min(place / (words - 1), 1)
                with program.when("term", chance, (index, "<", program.constant(words))):
                    term = ProductTerm(q.load(-place), program.constant(word), overflows=True)
                    program.assign_all(total, program.accumulate(total, [term]))
        if is_rising:
            q.store(0, digit := program.minus(ZERO, total[0]))
            program.assign_all(total[1:], add(program, total, [digit])[1:])
        else:
            result.store(0, total[0])
            result.advance(1)
        q.advance(1)
        program.assign(column, program.plus(column, program.constant(1)))

    program.phase("multiply", "(a * b + q * p) / R, a column at a time, which is under 2^bits + p")
    last, above, _ = scan_columns(program, a, b, words, 1, finish)
    result.store(0, last)
    modulus.correct(program, r, above, is_difference=False, times=1)


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    if function == "mul":
        yield Design("fips", f"loops on {job.modulus.word}-bit words", (job.routine(function, _multiply),))
    yield from companions(job, function, callees)


def unfit_because(job: PrimeJob) -> str:
    is_optimal = isinstance(job.modulus, OptimalPrime)
    return "" if is_optimal else "fips needs an Optimal Prime Field; product-scanning serves any prime"


METHOD = PrimeRecipe(
    name="fips",
    operations=("mul",),
    summary="the paper's loops, with the reduction inside the product scanning",
    source=LIU,
    default=True,
    designs=_designs,
    unfit_because=unfit_because,
    is_papers=True,
)
