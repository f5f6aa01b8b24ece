"""The C functions of a binary field, and the sizes of a field's operands."""

from dataclasses import dataclass
from enum import Enum

from ecckit.contract.signature import BULK, Form, Param, Signature
from ecckit.ref import BinaryField

BLOCK = 16  # bytes in a block of GHASH or POLYVAL
LONGEST_DATA = 1024  # a function that takes any length has its figures for this many bytes, and is checked up to it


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
    key: int = 0

    def size(self, form: Form) -> int:
        return self.sizes[form]

    def operand_bytes(self, function: Signature, string: int = BLOCK) -> int:
        """The RAM for a call's operands, where one of any length takes `string` bytes."""
        # Wide values are added in place, since a sum of products is their one use.
        params = function.inputs if function.name == "add_wide" else function.params
        return sum(string if param.form in BULK else self.size(param.form) for param in params)

    @property
    def sizes(self) -> dict[Form, int]:
        return {
            Form.ELEMENT: self.element,
            Form.WIDE: self.wide,
            Form.PREPARED: self.prepared,
            Form.KEY: self.key,
            Form.BYTES: self.portable,
            Form.BLOCK: BLOCK,
            **dict.fromkeys(BULK, LONGEST_DATA),
            Form.INT: 2 if self.word <= 2 else 4,
        }


_R, _A, _B = (Param(name, Form.ELEMENT, secret=True) for name in "rab")
_WIDE_R, _WIDE_A, _WIDE_B = (Param(name, Form.WIDE, secret=True) for name in "rab")
_P = Param("p", Form.PREPARED, secret=True)
_S = Param("s", Form.BYTES, secret=True)
_Y, _H = (Param(name, Form.BLOCK, secret=True) for name in "yh")
_KEY, _DATA = Param("key", Form.KEY, secret=True), Param("data", Form.DATA, secret=True)
_MANY_R, _MANY_A = (Param(name, Form.ELEMENTS, secret=True) for name in "ra")
_C = Param("c", Form.UINT8, secret=True)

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
            _Y,
            (_H, _DATA),
            "y = the hash y with data folded in under the key h, padding a short last block with zeros",
            updates=True,
            wipes=True,
        ),
        Signature(
            "key_init",
            _KEY,
            (_H,),
            "key = h, in the form that key_update takes",
            wipes=True,
            needs=("key_update",),
            is_optional=True,
        ),
        Signature(
            "key_update",
            _Y,
            (_KEY, _DATA),
            "y = the hash y with data folded in under a key from key_init, padding a short last block with zeros",
            updates=True,
            wipes=True,
            needs=("key_init",),
            is_optional=True,
        ),
        Signature(
            "scale",
            _MANY_R,
            (_MANY_A,),
            "r[i] = c * a[i], for each i under len, ignoring the factors' bits beyond an element",
            ("a",),
            numbers=(_C,),
            is_optional=True,
        ),
        Signature(
            "scale_add",
            _MANY_R,
            (_MANY_A,),
            "r[i] = r[i] + c * a[i], for each i under len, ignoring the factors' bits beyond an element",
            ("a",),
            numbers=(_C,),
            updates=True,
            is_optional=True,
        ),
    )
}

HASH_NAMES, SCALE_NAMES = ("update", "key_init", "key_update"), ("scale", "scale_add")


def functions_of(field: BinaryField) -> tuple[str, ...]:
    return tuple(name for name in FUNCTIONS if not sole_owners(name, field))


def sole_owners(function: str, field: BinaryField) -> str:
    """The fields that have the function, if this is not one of them."""
    if function in HASH_NAMES and field.name not in ("ghash", "polyval"):
        return "ghash and polyval"
    return "fields of degree 8 or less" if function in SCALE_NAMES and field.degree > 8 else ""
