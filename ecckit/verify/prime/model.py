"""A prime field's model. A result passes if it is congruent to the model's and has no more bits than p."""

from collections.abc import Mapping
from random import Random

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.contract.signature import Form, Signature
from ecckit.ref import PrimeField
from ecckit.verify.model import FunctionModel, OperandFamily, Reply, Values
from ecckit.verify.prime.operands import PrimeOperands
from ecckit.verify.prime.residues import PRIME_REPLIES, Residues

_FULLY_REDUCED = ("decode", "to_bytes", "from_bytes")


class PrimeModel(FunctionModel):
    def __init__(self, field: PrimeField, signature: Signature, sizes: Mapping[Form, int]) -> None:
        super().__init__(signature, sizes)
        self._field, self._name = field, signature.name

    def width(self, form: Form) -> int:
        return self._field.bits if form is Form.ELEMENT else super().width(form)

    def expected(self, values: Values, given: Reply) -> Reply:
        reply = PRIME_REPLIES[self._name](self._field, *values)
        if reply == given or given.output is None or self._name in _FULLY_REDUCED:
            return reply
        allowed = range(reply.output, 1 << self._field.bits, self._field.modulus)
        return Reply(min(allowed, key=lambda output: (output ^ given.output).bit_count()))

    def random(self, rng: Random) -> Values:
        factor = rng.getrandbits(FACTOR_BITS)
        elements = tuple(rng.randrange(self._field.modulus) for _ in self.signature.inputs)
        return (*elements, factor) if self.signature.numbers else elements

    def families(self, rng: Random) -> list[OperandFamily]:
        operands = PrimeOperands(Residues(self._field, raw=True), self._name, rng)
        return [*operands.families(), *operands.further_families()]
