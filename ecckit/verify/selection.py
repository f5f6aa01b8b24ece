"""The model of `select`, which is the same for both kinds of field."""

from collections.abc import Mapping
from random import Random

from ecckit.contract.signature import Form, Signature
from ecckit.verify.model import FunctionModel, OperandFamily, Reply, Values


class SelectModel(FunctionModel):
    def __init__(self, bits: int, signature: Signature, sizes: Mapping[Form, int]) -> None:
        """An element has `bits` bits. `pick` is given as the bits of an int."""
        super().__init__(signature, sizes)
        self._bits = bits

    def width(self, form: Form) -> int:
        return self._bits if form is Form.ELEMENT else super().width(form)

    def expected(self, values: Values, given: Reply) -> Reply:
        a, b, pick = values
        return Reply(b if pick else a)

    def random(self, rng: Random) -> Values:
        return rng.getrandbits(self._bits), rng.getrandbits(self._bits), rng.getrandbits(1)

    def families(self, rng: Random) -> list[OperandFamily]:
        """Any one bit of `pick` must choose b. Each case has operands that differ in every bit."""
        width, ones = self.width(Form.INT), (1 << self._bits) - 1
        picks = [0, (1 << width) - 1, *(1 << bit for bit in range(width))]
        cases = (((a := rng.getrandbits(self._bits)), a ^ ones, pick) for pick in picks)
        edges = ((a, ones - a, pick) for a in (0, ones) for pick in (0, 1))
        return [OperandFamily("each bit of pick", cases, least=len(picks)), OperandFamily("edge", edges, least=4)]
