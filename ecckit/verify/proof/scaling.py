"""Proves `scale` and `scale_add`, for one length after another."""

from itertools import zip_longest

from ecckit.contract.signature import BULK, Param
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
    """A string's variables are those of its elements, without the bits that fill up each byte."""

    def __init__(self, core: CoreModel, callee: Callee, length: int) -> None:
        self._length, self._degree = length, callee.subject.field.bits
        widths = [self._degree * (length if param.form in BULK else 1) for param in callee.model.params]
        super().__init__(core, callee, widths=widths)

    def run(self) -> Facts:
        return self.prove(self._identity)

    def _elements(self, bits: Bits) -> list[Bits]:
        return [bits[start : start + self._degree] for start in range(0, len(bits), self._degree)]

    def _bytes(self, elements: list[Bits]) -> list[int]:
        return [bit for element in elements for bit in (*element, *[0] * (8 - self._degree))]

    def _operand(self, param: Param, bits: list[int]) -> object:
        return super()._operand(param, self._bytes(self._elements(bits)))

    def _identity(self, ring: Ring, field: BinaryField, *operands: Bits) -> Bits:
        *addend, a, c = operands
        products = [bit for element in self._elements(a) for bit in IDENTITIES["mul"](ring, field, element, c)]
        return self._bytes(self._elements([p ^ q for p, q in zip_longest(products, *addend or [()], fillvalue=0)]))

    def _solve(self, doubt: Doubt) -> list[Values]:
        def string(number: int) -> bytes:
            return bytes(number >> self._degree * index & (1 << self._degree) - 1 for index in range(self._length))

        return [(*map(string, point[:-1]), point[-1]) for point in super()._solve(doubt)]
