"""A comb with masks, fully unrolled. For a few bytes it beats any table, and any call."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary import nested
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import BlockProducts, Factor, Leaf, Multiply
from ecckit.gen.method import Cost
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.masked import masked_product
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.ref.plan import length

_LARGEST = 6  # bytes; the product and both operands must fit the registers


@dataclass(eq=False)
class _Unrolled(Leaf[AvrProgram]):
    block: int

    def __post_init__(self) -> None:
        self.description = f"{8 * self.block}-bit unrolled masked combs"

    def estimate(self, products: BlockProducts) -> Cost:
        steps = sum(8 * (length(b) * (2 + 2.75 * (length(a) + 1)) + length(a)) for a, b in products)
        loads = sum(size for a, b in products for _, size in a + b)
        return Cost(steps + 3 * loads, 2 * steps + 4 * loads)

    def begin(self, program: AvrProgram, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        return lambda x, y, addend: masked_product(program, a, x, b, y, addend)


def _products(job: AvrJob) -> Iterator[Product]:
    if job.block and job.block > _LARGEST:
        raise Infeasible(f"its blocks fit the registers up to {8 * _LARGEST} bits, not {8 * job.block}")
    blocks = job.blocks(range(2, _LARGEST + 1))
    return nested.products(job, METHOD.name, [_Unrolled(block) for block in blocks], job.karatsuba)


METHOD = Recipe(
    name="shift-add",
    operations=("mul",),
    summary="a masked comb with no loop and no call, for the smallest fields",
    source="textbook",
    default=True,
    parameters=("block", "karatsuba", "unroll"),
    products=_products,
)
