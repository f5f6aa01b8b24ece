"""The C functions of a prime field.

An element is any number under 2^bits, where p has that many bits. So it may be p or more, and results are congruent to
the right value unless they are said to be reduced. Between `encode` and `decode` it has the form that the generator
chose. In Montgomery form it stands for itself divided by R, and in plain form for itself.
"""

from dataclasses import replace

from ecckit.contract.functions import SELECT
from ecckit.contract.signature import Form, Param, Signature

FACTOR_BITS = 16  # of mul_small's c
_R, _A, _B = (Param(name, Form.ELEMENT, secret=True) for name in "rab")
_S = Param("s", Form.BYTES, secret=True)
_C = Param("c", Form.UINT16, secret=True)

PRIME_FUNCTIONS = {
    function.name: function
    for function in (
        Signature("add", _R, (_A, _B), "r = a + b mod p", ("a", "b")),
        Signature("sub", _R, (_A, _B), "r = a - b mod p", ("a", "b")),
        Signature("mul", _R, (_A, _B), "r = a * b / R mod p: the product, in Montgomery form", ("a", "b")),
        Signature("sqr", _R, (_A,), "r = a * a / R mod p", ("a",)),
        Signature("mul_small", _R, (_A,), "r = a * c mod p, for an ordinary number c", ("a",), numbers=(_C,)),
        Signature("inv", _R, (_A,), "r = R * R / a mod p: the inverse, in Montgomery form. 0 gives 0", ("a",)),
        Signature("encode", _R, (_A,), "r = a * R mod p: from an integer to Montgomery form", ("a",)),
        Signature("decode", _R, (_A,), "r = a / R mod p, fully reduced: from Montgomery form to an integer", ("a",)),
        Signature(
            "to_bytes", _S, (_A,), "s = a, fully reduced, most significant byte first. It doesn't decode", ("a",)
        ),
        Signature(
            "from_bytes",
            _R,
            (_S,),
            "r = s and returns 0; if s is not under p, r = 0 and returns 1. It doesn't encode",
            ("s",),
            returns_int=True,
        ),
        Signature("equal", None, (_A, _B), "returns 1 if a = b mod p, else 0", returns_int=True),
        Signature("neg", _R, (_A,), "r = -a mod p", ("a",), is_optional=True),
        Signature("half", _R, (_A,), "r = a / 2 mod p", ("a",), is_optional=True),
        Signature(
            "sqrt",
            _R,
            (_A,),
            "r = a square root of a and returns 0; if a has none, r = 0 and returns 1",
            ("a",),
            returns_int=True,
            is_optional=True,
        ),
        Signature("is_zero", None, (_A,), "returns 1 if a = 0 mod p, else 0", returns_int=True, is_optional=True),
        SELECT,
    )
}
_PLAIN_SUMMARIES = {
    "mul": "r = a * b mod p",
    "sqr": "r = a * a mod p",
    "inv": "r = 1 / a mod p, and 0 gives 0",
    "encode": "r = a: from an integer to an element",
    "decode": "r = a mod p, fully reduced: from an element to an integer",
}


def prime_functions(montgomery: bool) -> dict[str, Signature]:
    """The functions as they are described for elements of that form."""
    summaries = {} if montgomery else _PLAIN_SUMMARIES
    return {name: replace(each, summary=summaries.get(name, each.summary)) for name, each in PRIME_FUNCTIONS.items()}


# AVR's loops for add, sub, mul and sqr also have an entry with this suffix, which takes u and the length at run time.
ANY_PRIME = "_any"
BARE = "support_"  # before a kernel's name: its body, which saves no register, and which a curve's formulas call
ANY_WORDS = range(2, 65)  # of 4 bytes


def for_any_prime(signature: Signature) -> Signature:
    numbers = (Param("u", Form.UINT16), Param("words", Form.UINT8))
    return replace(signature, name=signature.name + ANY_PRIME, numbers=numbers)
