"""A hash's vectors. The first product of each has the operands of a vector of `mul`, in the standard's order.

Every other test is one whole block. The rest take each length in turn: none, a short last block, enough blocks to reach
code that takes 4 or 8 at a time, and more than a byte can count.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from ecckit.contract.functions import BLOCK
from ecckit.ref import BinaryField
from ecckit.verify.oracle.hashes.operations import as_update, from_update, standard_of
from ecckit.verify.oracle.subject import Vector
from ecckit.verify.oracle.vectors import vectors as field_vectors

LONGEST = 257
_FIRST = (32, 17, 1, 64, 15, 48, 128, 33, LONGEST, 0, 31, 80, 65, 144, 256, 145)
_LENGTHS = (*_FIRST, *range(2, 15), *range(18, 31), 96, 112, 127, 129)


def vectors(field: BinaryField, op: str, count: int, seed: int) -> Iterator[Vector]:
    standard, rng = standard_of(field), Random(f"{seed} {op}")
    lengths = cycle(length for other in _LENGTHS for length in (BLOCK, other))
    for product, length in zip(field_vectors(field, "mul", count, seed), lengths, strict=False):
        a, h = product.inputs
        y = rng.choice((a, 0, rng.getrandbits(8 * BLOCK)))
        data = standard.block(a ^ y) + rng.randbytes(LONGEST)
        inputs = from_update(op, standard.block(y), standard.block(h), data if op == "dot" else data[:length])
        purpose = product.purpose if op == "dot" else f"{length} byte(s) of data with {product.purpose}"
        yield Vector(op, inputs, standard.update(*as_update(op, inputs)), purpose)
