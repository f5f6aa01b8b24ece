"""What each function of a prime field must answer, on elements of either form or on ordinary residues."""

from collections.abc import Callable
from dataclasses import dataclass

from ecckit.contract.prime_functions import FACTOR_BITS, PRIME_FUNCTIONS
from ecckit.contract.signature import Form
from ecckit.ref import PrimeField
from ecckit.verify.model import Reply, Values


@dataclass(frozen=True)
class Residues:
    """A prime field, and the form in which its elements are written."""

    field: PrimeField
    raw: bool = False  # as a kernel has them: perhaps incompletely reduced, and in Montgomery form unless `plain`
    plain: bool = False

    @property
    def bound(self) -> int:
        """Elements are under this."""
        return 1 << self.field.bits if self.raw else self.field.modulus

    @property
    def montgomery(self) -> bool:
        return self.raw and not self.plain

    def encode(self, residue: int) -> int:
        return self.field.encode(residue) if self.montgomery else residue % self.field.modulus

    def decode(self, element: int) -> int:
        return self.field.decode(element) if self.montgomery else element % self.field.modulus

    def bounds(self, op: str) -> tuple[int, ...]:
        """Each operand is under its bound, and so is the factor if there is one."""
        signature, strings = PRIME_FUNCTIONS[op], 1 << 8 * self.field.byte_length
        pointers = (self.bound if param.form is Form.ELEMENT else strings for param in signature.inputs)
        return (*pointers, *(1 << FACTOR_BITS for _ in signature.numbers))

    def takes(self, op: str, inputs: Values) -> bool:
        return all(0 <= value < bound for value, bound in zip(inputs, self.bounds(op), strict=True))

    def reply(self, op: str, inputs: Values) -> Reply:
        """Its output is fully reduced."""
        return _REPLIES[op](self, *inputs)

    def expected(self, op: str, inputs: Values) -> int:
        """The result of an arithmetic operation."""
        result: int = self.reply(op, inputs).output
        return result


def _root(form: Residues, a: int) -> Reply:
    root = form.field.sqrt(form.decode(a))
    return Reply(0, 1) if root is None else Reply(form.encode(root), 0)


_REPLIES: dict[str, Callable[..., Reply]] = {
    "add": lambda form, a, b: Reply(form.field.add(a, b)),
    "sub": lambda form, a, b: Reply(form.field.sub(a, b)),
    "neg": lambda form, a: Reply(form.field.neg(a)),
    "half": lambda form, a: Reply(form.field.half(a)),
    "mul": lambda form, a, b: Reply(form.decode(a * b)),
    "sqr": lambda form, a: Reply(form.decode(a * a)),
    "mul_small": lambda form, a, c: Reply(form.field.mul(a, c)),
    "inv": lambda form, a: Reply(form.encode(form.field.inv(form.decode(a)))),
    "sqrt": _root,
    "encode": lambda form, a: Reply(form.encode(a)),
    "decode": lambda form, a: Reply(form.decode(a)),
    "to_bytes": lambda form, a: Reply(a % form.field.modulus),
    "from_bytes": lambda form, s: Reply(s, 0) if s < form.field.modulus else Reply(0, 1),
    "equal": lambda form, a, b: Reply(None, int(form.field.sub(a, b) == 0)),
    "is_zero": lambda form, a: Reply(None, int(a % form.field.modulus == 0)),
}
