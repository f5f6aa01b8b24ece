"""For a degree just past a whole number of blocks: the last few bits are multiplied by masks.

Giving them a block of their own would cost a third or more of the whole product.
"""

from collections.abc import Iterator, Sequence

from ecckit.gen.fields.binary.nested import inline
from ecckit.gen.fields.binary.product import BlockProducts, Factor, Inline, Leaf, Multiply
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.method import Cost
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.masked import masked_product
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.ref.plan import Block, Split, length


class _Peeled(Leaf[AvrProgram]):
    """`leaf` for the whole bytes, and masks for any product with the top byte."""

    def __init__(self, job: AvrJob, leaf: Leaf[AvrProgram]) -> None:
        self.leaf, self.top, self.bits = leaf, ((job.size - 1, 1),), job.bits % 8
        self.block, self.description, self.shared = leaf.block, leaf.description, leaf.shared

    def _whole(self, products: BlockProducts) -> BlockProducts:
        return [pair for pair in products if self.top not in pair]

    def estimate(self, products: BlockProducts) -> Cost:
        thin = [max(length(a), length(b)) for a, b in products if self.top in (a, b)]
        steps = sum(self.bits * (3.7 * size + 4) + size + 8 for size in thin)
        return self.leaf.estimate(self._whole(products)) + Cost(steps, 2 * steps)

    def begin(self, program: AvrProgram, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        whole = self.leaf.begin(program, a, b, self._whole(products), modulo)

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            if y == self.top:
                return masked_product(program, a, x, b, y, addend)
            return masked_product(program, b, y, a, x, addend) if x == self.top else whole(x, y, addend)

        return multiply


def products(job: AvrJob, method: str, leaves: Sequence[Leaf[AvrProgram]]) -> Iterator[Inline]:
    whole_bytes, ragged = divmod(job.bits, 8)
    if not ragged or not whole_bytes:
        return
    for core in inline(job, method, leaves, 8 * whole_bytes, None):
        plan = (Split(whole_bytes, karatsuba=False), *core.plan)
        product = Inline(job, method, _Peeled(job, core.leaf), plan, job.bits)
        product.description = f"{core.description}, and masks for the bits past {8 * whole_bytes}"
        yield product
