"""Proves GHASH or POLYVAL, for one length of data after another.

After the first block the state has degree 2, and its product with the key would have 3. So the state that the model has
after each block gets variables of its own. Wherever the code multiplies a bit that is a sum of the state's, those stand
in for it.
"""

from itertools import zip_longest

from ecckit.contract.functions import BLOCK
from ecckit.contract.signature import Form
from ecckit.ref import BinaryField
from ecckit.verify.callee import Callee
from ecckit.verify.model import Values
from ecckit.verify.proof.algebra import PolynomialProof
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import Facts, for_each_length
from ecckit.verify.proof.identities import IDENTITIES, Bits
from ecckit.verify.proof.polynomials import Ring
from ecckit.verify.proof.values import Doubt

_BITS = 8 * BLOCK
_LENGTHS = (0, 1, BLOCK - 1, BLOCK, BLOCK + 1, 3 * BLOCK)


def prove_hash(core: CoreModel, callee: Callee) -> Facts:
    """Those of the lengths that the function doesn't take give way to the nearest that it does."""
    if not callee.signature.takes_data:
        return _HashProof(core, callee, BLOCK).run()
    blocks = (0,) * (len(callee.model.params) - 1)
    lengths = sorted({len(callee.model.admit((*blocks, bytes(length)))[-1]) for length in _LENGTHS})
    return for_each_length(lengths, lambda length: _HashProof(core, callee, length).run())


class _HashProof(PolynomialProof):
    def __init__(self, core: CoreModel, callee: Callee, length: int) -> None:
        self._length, self._states = length, max(length - 1, 0) // BLOCK
        widths = [8 * length if param.form is Form.DATA else _BITS for param in callee.model.params]
        super().__init__(core, callee, widths=widths, further=self._states * _BITS)

    def run(self) -> Facts:
        return self.prove(self._identity)

    def _prepare(self, inputs: dict[str, list[int]]) -> None:
        self._expected = self._hashed(inputs)

    def _identity(self, ring: Ring, field: BinaryField, *operands: Bits) -> Bits:
        return self._expected

    def _hashed(self, inputs: dict[str, list[int]]) -> Bits:
        """A block is a big-endian number here, and data has the lowest bit of its first byte first."""
        ring, field = self._ring, self._field
        if "data" in inputs:
            data = inputs["data"] + [0] * (-len(inputs["data"]) % _BITS)
            blocks = [_swapped(data[start : start + _BITS]) for start in range(0, len(data), _BITS)]
        else:
            blocks = [inputs["a"]]
        arrange = _mirrored if field.name == "ghash" else _swapped
        state, key = arrange(inputs.get("y", [0] * _BITS)), arrange(inputs.get("h") or inputs["b"])
        if field.name == "polyval":
            key = _divided(field, key)
        for index, block in enumerate(blocks):
            if index:
                names = ring.variables[sum(self._widths) + (index - 1) * _BITS :][:_BITS]
                ring.name(names, state)
                state = names
            factor = [p ^ q for p, q in zip_longest(state, arrange(block))]
            state = list(IDENTITIES["mul"](ring, field, factor, key))
        return arrange(state)

    def _solve(self, doubt: Doubt) -> list[Values]:
        points = super()._solve(doubt)
        if not self._callee.signature.takes_data:
            return points
        return [(*point[:-1], point[-1].to_bytes(self._length, "little")) for point in points]


def _mirrored(bits: Bits) -> list[int]:
    return list(bits[::-1])


def _swapped(bits: Bits) -> list[int]:
    """With the bytes in reverse order."""
    return [bit for start in range(len(bits) - 8, -1, -8) for bit in bits[start : start + 8]]


def _divided(field: BinaryField, bits: Bits) -> list[int]:
    """By x^128. Each step adds the polynomial where that clears the constant term, and then shifts."""
    rest = list(bits)
    for _ in range(_BITS):
        low, rest = rest[0], [*rest[1:], 0]
        for exponent in field.exponents[:-1]:
            rest[exponent - 1] ^= low
    return rest
