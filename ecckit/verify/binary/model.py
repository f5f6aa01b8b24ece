"""What each function of a binary field must answer."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from operator import xor
from random import Random

from ecckit.contract.functions import BLOCK, FUNCTIONS, HASH_NAMES, LONGEST_DATA, SCALE_NAMES
from ecckit.contract.signature import Form, Signature
from ecckit.ref import BinaryField, hashes, poly
from ecckit.verify.binary.operands import BinaryOperands
from ecckit.verify.model import ALL_OPERANDS, FunctionModel, OperandFamily, Reply, Values

_HASHES = {"ghash": hashes.ghash_update, "polyval": hashes.polyval_update}
# Every length of a last block, and counts that carry into a second byte.
_LENGTHS = (*range(2 * BLOCK + 2), 255, 256, 257, 271, LONGEST_DATA)


def _update(field: BinaryField, y: int, h: int, data: bytes) -> Reply:
    result = _HASHES[field.name](y.to_bytes(BLOCK, "big"), h.to_bytes(BLOCK, "big"), data)
    return Reply(int.from_bytes(result, "big"))


def _scaled(field: BinaryField, a: bytes, c: int) -> bytes:
    order = 1 << field.degree
    products = {byte: field.mul(c % order, byte % order) for byte in set(a)}
    return bytes(map(products.__getitem__, a))


REPLIES: dict[str, Callable[..., Reply]] = {
    "add": lambda field, a, b: Reply(field.add(a, b)),
    "mul": lambda field, a, b: Reply(field.mul(a, b)),
    "sqr": lambda field, a: Reply(field.sqr(a)),
    "inv": lambda field, a: Reply(field.inv(a)),
    "mul_wide": lambda field, a, b: Reply(poly.mul(a, b)),
    "add_wide": lambda field, a, b: Reply(a ^ b),
    "reduce": lambda field, a: Reply(field.reduce(a)),
    "to_bytes": lambda field, a: Reply(a),
    "from_bytes": lambda field, s: Reply(0, 1) if s >> field.degree else Reply(s, 0),
    "equal": lambda field, a, b: Reply(None, int(a == b)),
    "update": _update,
    "scale": lambda field, a, c: Reply(_scaled(field, a, c)),
    "scale_add": lambda field, r, a, c: Reply(bytes(map(xor, r, _scaled(field, a, c)))),
}


class BinaryModel(FunctionModel):
    def __init__(self, field: BinaryField, signature: Signature, sizes: Mapping[Form, int]) -> None:
        super().__init__(signature, sizes)
        self._field, self._reply = field, REPLIES[signature.name]
        form = self.params[0].form
        self._bits = self.width(form) if form is Form.WIDE else field.degree

    def width(self, form: Form) -> int:
        return self._field.degree if form is Form.ELEMENT else super().width(form)

    def expected(self, values: Values, given: Reply) -> Reply:
        return self._reply(self._field, *values)

    def random(self, rng: Random) -> Values:
        return tuple(rng.getrandbits(self._bits) for _ in self.params)

    def families(self, rng: Random) -> list[OperandFamily]:
        return BinaryOperands(self._field, self.signature, self._bits, rng).families()

    def everything(self, rng: Random) -> OperandFamily | None:
        bits, arity = self.width(self.params[0].form), len(self.params)
        count = 1 << bits * arity
        # A byte-sized field's multiplication table is checked in full at any effort.
        least = count if self.signature.name == "mul" and bits <= 8 else 0
        return OperandFamily(ALL_OPERANDS, _every(bits, arity), count, least)


def _every(bits: int, arity: int) -> Iterator[Values]:
    yield from itertools.product(range(1 << bits), repeat=arity)


class HashModel(BinaryModel):
    """The operands are y, h and the data. A hash multiplies y plus a block by h, so a product's families serve it."""

    def random(self, rng: Random) -> Values:
        return self._with_length(rng, rng.randint(BLOCK, 3 * BLOCK))

    def measured(self, rng: Random) -> Values:
        return self._with_length(rng, LONGEST_DATA)

    def _with_length(self, rng: Random, length: int) -> Values:
        return rng.getrandbits(self._bits), rng.getrandbits(self._bits), rng.randbytes(length)

    def families(self, rng: Random) -> list[OperandFamily]:
        def split(factors: Values) -> Values:
            """The first factor goes in y, in the first block, or partly in each."""
            a, h = factors
            y = rng.choice((a, 0, rng.getrandbits(self._bits)))
            return y, h, (a ^ y).to_bytes(BLOCK, "big") + rng.randbytes(rng.randint(0, 2 * BLOCK))

        products = BinaryOperands(self._field, FUNCTIONS["mul"], self._bits, rng).families()
        lengths = (self._with_length(rng, length) for length in _LENGTHS)
        families = [family._replace(cases=map(split, family.cases)) for family in products]
        return [*families, OperandFamily("length", lengths, least=len(_LENGTHS))]

    def everything(self, rng: Random) -> None:
        return None


class ScalingModel(BinaryModel):
    """The operands are any r, a and c. Strings come from outside, so their bytes may be no elements."""

    def random(self, rng: Random) -> Values:
        return self._with_length(rng, rng.randint(BLOCK, 3 * BLOCK))

    def measured(self, rng: Random) -> Values:
        return self._with_length(rng, LONGEST_DATA)

    def _with_length(self, rng: Random, length: int) -> Values:
        return *(rng.randbytes(length) for _ in self.params[1:]), rng.getrandbits(8)

    def families(self, rng: Random) -> list[OperandFamily]:
        order = 1 << self._bits

        def products() -> Iterator[Values]:
            """Each c times each element, in strings that are short enough for any part."""
            for c, start in rng.sample(pairs, len(pairs)):
                a = bytes(rng.sample(range(start, min(start + BLOCK, order)), min(BLOCK, order)))
                yield *self._with_length(rng, len(a))[:-2], a, c

        pairs = list(itertools.product(range(order), range(0, order, BLOCK)))
        lengths = (self._with_length(rng, length) for length in _LENGTHS)
        return [
            OperandFamily("every product", products(), len(pairs)),
            OperandFamily("length", lengths, least=len(_LENGTHS)),
        ]

    def everything(self, rng: Random) -> None:
        return None


def binary_model(field: BinaryField, signature: Signature, sizes: Mapping[Form, int]) -> BinaryModel:
    if signature.name in SCALE_NAMES:
        return ScalingModel(field, signature, sizes)
    # A prepared operand or key is opaque, so the function that makes it is judged together with the one that uses it.
    if signature.name in HASH_NAMES:
        return HashModel(field, FUNCTIONS["update"], sizes)
    is_prepared = any(param.form is Form.PREPARED for param in signature.params)
    return BinaryModel(field, FUNCTIONS["mul"] if is_prepared else signature, sizes)
