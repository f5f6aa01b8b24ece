"""The smallest multiplication: a left-to-right comb as three loops over memory."""

from collections.abc import Iterator

from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.loops import store_sum
from ecckit.gen.fields.binary.nested import Subroutine
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.shifting import shift_up
from ecckit.gen.ir.values import ZERO
from ecckit.gen.routine import Routine


def _routine(job: WordJob) -> Routine:
    size = job.size
    program = job.routine(f"product{size}", "rab")
    result, a, b = map(program.at, program.arguments)
    program.phase("block product")
    store_sum(program, result, [], 2 * size, 1)
    bit = program.variable(program.constant(1 << job.word - 1))
    with program.repeat("round", job.word, (bit, "!=", ZERO)):
        program.phase("block product", "r = r * x")
        shift_up(program, result, 2 * size, 1)
        program.phase("block product", "for each word of b that has this bit, add a at its offset")
        with program.loop("row", size, {result.pointer: 1, b.pointer: 1}):
            chosen = program.minus(ZERO, program.and_(b.load(0), bit))
            mask = program.variable(program.bit_mask(chosen, job.word - 1))
            with program.loop("add", size, {result.pointer: 1, a.pointer: 1}):
                result.add(0, program.and_(a.load(0), mask))
        program.assign(bit, program.shifted(bit, -1))
    return program.finish("r = a * b.", f"Bounds: a and b have {size} words, and r twice as many.")


def _products(job: WordJob) -> Iterator[Product]:
    yield Subroutine.of(job, METHOD.name, "masked comb in loops", _routine(job))


METHOD = Recipe(
    name="compact-comb",
    operations=("mul",),
    summary="a masked comb as three loops: the least flash",
    source="textbook",
    default=True,
    products=_products,
)
