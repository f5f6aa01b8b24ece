"""What each function of a prime field must answer, in Montgomery form or on ordinary residues."""

from collections.abc import Callable
from dataclasses import dataclass

from ecckit.contract.prime_functions import FACTOR_BITS, PRIME_FUNCTIONS
from ecckit.contract.signature import Form
from ecckit.ref import PrimeField
from ecckit.verify.model import Reply, Values

# As the kernels compute, in Montgomery form. Each output is fully reduced here.
PRIME_REPLIES: dict[str, Callable[..., Reply]] = {
    "add": lambda field, a, b: Reply(field.add(a, b)),
    "sub": lambda field, a, b: Reply(field.sub(a, b)),
    "mul": lambda field, a, b: Reply(field.decode(field.mul(a, b))),
    "sqr": lambda field, a: Reply(field.decode(field.sqr(a))),
    "mul_small": lambda field, a, c: Reply(field.mul(a, c)),
    "inv": lambda field, a: Reply(field.encode(field.inv(field.decode(a)))),
    "encode": lambda field, a: Reply(field.encode(a)),
    "decode": lambda field, a: Reply(field.decode(a)),
    "to_bytes": lambda field, a: Reply(a % field.modulus),
    "from_bytes": lambda field, s: Reply(s, 0) if s < field.modulus else Reply(0, 1),
    "equal": lambda field, a, b: Reply(None, int(field.sub(a, b) == 0)),
}


@dataclass(frozen=True)
class Residues:
    """A prime field, and the form in which its elements are written."""

    field: PrimeField
    raw: bool = False  # in Montgomery form, and perhaps incompletely reduced

    @property
    def bound(self) -> int:
        """Elements are under this."""
        return 1 << self.field.bits if self.raw else self.field.modulus

    def bounds(self, op: str) -> tuple[int, ...]:
        """Each operand is under its bound, and so is the factor if there is one."""
        signature, strings = PRIME_FUNCTIONS[op], 1 << 8 * self.field.byte_length
        pointers = (self.bound if param.form is Form.ELEMENT else strings for param in signature.inputs)
        return (*pointers, *(1 << FACTOR_BITS for _ in signature.numbers))

    def takes(self, op: str, inputs: Values) -> bool:
        return all(0 <= value < bound for value, bound in zip(inputs, self.bounds(op), strict=True))

    def expected(self, op: str, inputs: Values) -> int:
        """The fully reduced result of an arithmetic operation."""
        field, count = self.field, len(PRIME_FUNCTIONS[op].inputs)
        if not self.raw:
            inputs = (*map(field.encode, inputs[:count]), *inputs[count:])
        result: int = PRIME_REPLIES[op](field, *inputs).output
        return result if self.raw else field.decode(result)
