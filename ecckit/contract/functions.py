"""The C functions of a binary field, and the sizes of a field's operands."""

from dataclasses import dataclass
from enum import Enum

from ecckit.contract.signature import Form, Param, Signature
from ecckit.ref import BinaryField

BLOCK = 16  # bytes in a block of GHASH or POLYVAL
LONGEST_DATA = 1024  # a hash takes any length; its figures are for this many bytes, and its checks go up to it


class Timing(str, Enum):
    """Whether the instructions run, and the cycles they take, may depend on the operands."""

    CONSTANT = "constant"
    VARIABLE = "variable"


@dataclass(frozen=True)
class Layout:
    """The size in bytes of each form of operand."""

    word: int
    element: int
    wide: int
    prepared: int
    portable: int

    def size(self, form: Form) -> int:
        return self.sizes[form]

    @property
    def sizes(self) -> dict[Form, int]:
        return {
            Form.ELEMENT: self.element,
            Form.WIDE: self.wide,
            Form.PREPARED: self.prepared,
            Form.BYTES: self.portable,
            Form.BLOCK: BLOCK,
            Form.DATA: LONGEST_DATA,
            Form.INT: 2 if self.word <= 2 else 4,
        }


_R, _A, _B = (Param(name, Form.ELEMENT, secret=True) for name in "rab")
_WIDE_R, _WIDE_A, _WIDE_B = (Param(name, Form.WIDE, secret=True) for name in "rab")
_P = Param("p", Form.PREPARED, secret=True)
_S = Param("s", Form.BYTES, secret=True)

SELECT = Signature(
    "select",
    _R,
    (_A, _B),
    "r = a if pick is 0, else b",
    ("a", "b"),
    numbers=(Param("pick", Form.INT, secret=True),),
    is_optional=True,
)

FUNCTIONS = {
    function.name: function
    for function in (
        Signature("add", _R, (_A, _B), "r = a + b", ("a", "b")),
        Signature("mul", _R, (_A, _B), "r = a * b mod f", ("a", "b")),
        Signature("sqr", _R, (_A,), "r = a^2 mod f", ("a",)),
        Signature("inv", _R, (_A,), "r = 1 / a mod f, and 0 gives 0", ("a",)),
        Signature("mul_wide", _WIDE_R, (_A, _B), "r = a * b, not reduced"),
        Signature("add_wide", _WIDE_R, (_WIDE_A, _WIDE_B), "r = a + b, not reduced", ("a", "b")),
        Signature("reduce", _R, (_WIDE_A,), "r = a mod f, for any bits in a", ("a",)),
        Signature("prepare", _P, (_B,), "p = b, in the form that mul_prepared takes", needs=("mul_prepared",)),
        Signature(
            "mul_prepared", _R, (_A, _P), "r = a * b mod f, where p was prepared from b", ("a",), needs=("prepare",)
        ),
        Signature("to_bytes", _S, (_A,), "s = a, most significant byte first", ("a",)),
        Signature(
            "from_bytes",
            _R,
            (_S,),
            "r = s and returns 0; if s is not reduced, r = 0 and returns 1",
            ("s",),
            returns_int=True,
        ),
        Signature("equal", None, (_A, _B), "returns 1 if a = b, else 0", returns_int=True),
        SELECT,
        Signature(
            "update",
            Param("y", Form.BLOCK, secret=True),
            (Param("h", Form.BLOCK, secret=True), Param("data", Form.DATA, secret=True)),
            "folds data into the hash y under the key h, padding a short last block with zeros",
            updates=True,
            wipes=True,
            only_for=("ghash", "polyval"),
        ),
    )
}


def functions_of(field: BinaryField) -> tuple[str, ...]:
    return tuple(name for name, function in FUNCTIONS.items() if field.name in (function.only_for or [field.name]))
