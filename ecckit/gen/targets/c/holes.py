"""Carry-less products by integer multiplication, with holes between the bits for the carries to fall into.

Every fourth bit of a word, times every fourth of another, sums at most eight ones in a column, and eight fits the four
bits up to the next column. No address depends on an operand. The idea is Pornin's, in BearSSL's GHASH.

The source does that only on a CPU whose 64-bit product takes constant time. It has two other ways for the rest.
"""

from collections.abc import Iterator

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary import nested
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import BlockProducts, Factor, Leaf, Multiply
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.method import Cost
from ecckit.gen.routine import Routine
from ecckit.gen.targets.c.helpers import helper
from ecckit.gen.targets.c.program import CProgram
from ecckit.ref.plan import Block

_COST = Cost(cycles=85, flash=420, stack=144)  # flash and stack from above


def _word_product() -> Routine:
    notes = "result = a * b without carries, in a time that depends on neither.", "Bounds: the result has 63 bits."
    return helper("carryless", "c/carryless.j2", notes, _COST, "block product")


class _Holes(Leaf[CProgram]):
    block, description = 1, "integer multiplication with holes"

    def __init__(self, job: WordJob) -> None:
        self.shared = (job.once("carryless", _word_product),)

    def estimate(self, products: BlockProducts) -> Cost:
        loads = sum(len(x) + len(y) for x, y in products)
        return Cost(
            len(products) * (_COST.cycles + 6) + 2 * loads,
            len(products) * 50 + 18 * loads,
            _COST.stack + 130 + 22 * len(products),
        )

    def begin(self, program: CProgram, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            program.phase("block product")
            [first], [second] = a.load(program.at(a.address), x), b.load(program.at(b.address), y)
            mask = (1 << a.bits_of(x) + b.bits_of(y) - 1) - 1
            return addend.plus(Polynomial(program, program.wide_call(self.shared[0], first, second, mask=mask)))

        return multiply


def _products(job: WordJob) -> Iterator[Product]:
    if job.block not in (None, 1):
        raise Infeasible("its blocks have 32 bits")
    return nested.products(job, METHOD.name, [_Holes(job)], job.karatsuba)


METHOD = Recipe(
    name="holes",
    operations=("mul",),
    summary="Karatsuba over integer multiplications of every fourth bit, with no secret address",
    source="after Pornin's BearSSL",
    default=True,
    parameters=("block", "karatsuba", "unroll"),
    products=_products,
)
