"""A prime field's model. A result passes if it is congruent to the model's and has no more bits than p."""

import itertools
from collections.abc import Mapping
from math import prod
from random import Random

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.contract.signature import Form, Signature
from ecckit.verify.model import ALL_OPERANDS, FunctionModel, OperandFamily, Reply, Values
from ecckit.verify.prime.operands import PrimeOperands
from ecckit.verify.prime.residues import Residues

_FULLY_REDUCED = ("decode", "to_bytes", "from_bytes")


class PrimeModel(FunctionModel):
    def __init__(
        self, form: Residues, signature: Signature, sizes: Mapping[Form, int], long_calls: bool = False
    ) -> None:
        """`form` is raw, as the kernels' elements are."""
        super().__init__(signature, sizes)
        self._form, self._field, self._name, self.long_calls = form, form.field, signature.name, long_calls

    def width(self, form: Form) -> int:
        return self._field.bits if form is Form.ELEMENT else super().width(form)

    def expected(self, values: Values, given: Reply) -> Reply:
        reply, field = self._form.reply(self._name, values), self._field
        if reply == given or given.output is None or reply.returned or self._name in _FULLY_REDUCED:
            return reply
        residues = (reply.output, field.neg(reply.output)) if self._name == "sqrt" else (reply.output,)
        allowed = (each for residue in residues for each in range(residue, 1 << field.bits, field.modulus))
        return reply._replace(output=min(allowed, key=lambda output: (output ^ given.output).bit_count()))

    def random(self, rng: Random) -> Values:
        factor = rng.getrandbits(FACTOR_BITS)
        elements = tuple(rng.randrange(self._field.modulus) for _ in self.signature.inputs)
        return (*elements, factor) if self.signature.numbers else elements

    def families(self, rng: Random) -> list[OperandFamily]:
        operands = PrimeOperands(self._form, self._name, rng)
        if self._name == "sqrt":
            return [*operands.roots(), *(() if self.long_calls else operands.families())]
        return [*operands.families(), *operands.further_families()]

    def everything(self, rng: Random) -> OperandFamily | None:
        bounds = self._form.bounds(self._name)
        if max(bounds) > 1 << FACTOR_BITS:
            return None
        return OperandFamily(ALL_OPERANDS, itertools.product(*map(range, bounds)), prod(bounds))
