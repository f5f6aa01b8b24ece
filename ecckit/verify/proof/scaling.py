"""Proves `scale` and `scale_add`, for one length after another."""

from itertools import zip_longest

from ecckit.contract.signature import BULK
from ecckit.ref import BinaryField
from ecckit.verify.callee import Callee
from ecckit.verify.model import Values
from ecckit.verify.proof.algebra import PolynomialProof
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import Facts, for_each_length
from ecckit.verify.proof.identities import IDENTITIES, Bits
from ecckit.verify.proof.polynomials import Ring
from ecckit.verify.proof.values import Doubt

# Loops take up to 8 bytes in a round. These run each loop no times, once and again.
_LENGTHS = (0, 1, 2, 7, 8, 19)


def prove_scaling(core: CoreModel, callee: Callee) -> Facts:
    return for_each_length(_LENGTHS, lambda length: _ScalingProof(core, callee, length).run())


class _ScalingProof(PolynomialProof):
    def __init__(self, core: CoreModel, callee: Callee, length: int) -> None:
        self._length = length
        super().__init__(
            core, callee, widths=[8 * (length if each.form in BULK else 1) for each in callee.model.params]
        )

    def run(self) -> Facts:
        return self.prove(_identity)

    def _solve(self, doubt: Doubt) -> list[Values]:
        points = super()._solve(doubt)
        return [(*(each.to_bytes(self._length, "little") for each in point[:-1]), point[-1]) for point in points]


def _identity(ring: Ring, field: BinaryField, *operands: Bits) -> Bits:
    (*addend, a, c), degree, products = operands, field.degree, list[int]()
    for start in range(0, len(a), 8):
        products += [*IDENTITIES["mul"](ring, field, a[start : start + degree], c[:degree]), *[0] * (8 - degree)]
    return [p ^ q for p, q in zip_longest(products, *addend or [()], fillvalue=0)]
