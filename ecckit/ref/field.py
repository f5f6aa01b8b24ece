"""GF(2^m) in a polynomial basis: the field, which works on plain ints, and its elements, which have operators."""

from __future__ import annotations

from collections.abc import Callable
from functools import total_ordering
from random import Random
from typing import Literal, SupportsIndex

from ecckit.errors import InputError
from ecckit.ref import poly
from ecckit.ref.spec import NAMED_FIELDS, Spec, check_modulus, integer, parse

ByteOrder = Literal["big", "little"]

_PREFIXES = {NAMED_FIELDS["aes"]: "gf_aes", NAMED_FIELDS["ghash"]: "ghash", NAMED_FIELDS["polyval"]: "polyval"}


@total_ordering
class BinaryField:
    """GF(2^m) in a polynomial basis, for m from 2 to 2048. Calling a field makes an `Element`.

    >>> from ecckit.ref import BinaryField
    >>> F = BinaryField("x^233 + x^74 + 1")
    >>> F.degree, F.exponents, F.byte_length, F.spec, F.name
    (233, (233, 74, 0), 30, 'x^233+x^74+1', 'gf2_233_74')
    >>> F == BinaryField(233) == BinaryField([233, 74, 0]) == BinaryField.from_modulus(F.modulus)
    True

    `name` is the default prefix of C symbols. Fields are equal, and ordered, as their polynomials are, and they can be
    hashed and pickled. The spec is one of these:

    - A polynomial: "x^233 + x^74 + 1", "1+z**74+z**233", "$f(x) = x^{233} + x^{74} + 1$" or "x²³³+x⁷⁴+1".
    - Its exponents: "233,74,0", "233 74 0" or [233, 74, 0].
    - Its bits: "0x11b" or "0b100011011". For an int, call `BinaryField.from_modulus(0x11B)`.
    - A degree: 233, "233", "GF(2^233)", "2^233" or "GF(256)". This gives the irreducible trinomial, or else
      pentanomial, with the lowest middle terms, which is the rule behind NIST's five polynomials.
    - A name: "aes", "ghash", "polyval", or one of DSTU 4145's ten, from "dstu163" to "dstu431".

    A reducible polynomial is refused with its smallest factor and the nearest irreducible polynomial: the one of the
    same degree that differs in the fewest terms. Ties go to moving one term by the smallest step, then to the lowest
    changes.

    >>> BinaryField("x^8+x^4+x^2+x+1")
    Traceback (most recent call last):
    ecckit.errors.InputError: x^8+x^4+x^2+x+1 is reducible: it has the factor x^4+x^3+1.
    The nearest irreducible polynomial is x^8+x^4+x^3+x+1

    Finding a degree's polynomial and finding the nearest one are both searches, so at high degrees their time is a
    matter of luck. A degree alone takes 13 ms at 233, under 0.6 s up to 600, and 0.7 s at 2048. Three degrees take over
    3 s, and the worst, 2024, takes up to 9 s. Refusing a dense polynomial of degree 2048 takes 2 s on average, and the
    slowest of 26 that were tried, sparse and dense, took 9 s. These times are for CPython 3.11 on one core of a shared
    AMD EPYC, as in `time python -c "from ecckit.ref import *; BinaryField(2024)"`, less the start-up.

    The field also works on plain ints, which it trusts to be reduced. There the inverse of 0 is 0, as in the generated
    code.

    >>> aes = BinaryField("aes")
    >>> aes.add(3, 5), aes.mul(0x80, 2), aes.sqr(0x10), aes.inv(0x53), aes.inv(0), aes.reduce(0x100)
    (6, 27, 27, 202, 0, 27)
    """

    __slots__ = ("_modulus", "_reduce")

    def __init__(self, spec: Spec | BinaryField) -> None:
        self._modulus: int = spec.modulus if isinstance(spec, BinaryField) else parse(spec)
        self._reduce = poly.reducer(self._modulus)

    @classmethod
    def from_modulus(cls, bits: SupportsIndex) -> BinaryField:
        """The field whose polynomial has these bits, such as 0x11B."""
        return cls(poly.exponents(check_modulus(integer(bits, "the modulus"))))

    @property
    def modulus(self) -> int:
        return self._modulus

    @property
    def degree(self) -> int:
        return poly.degree(self._modulus)

    @property
    def exponents(self) -> tuple[int, ...]:
        """The polynomial's exponents, from the degree down to 0."""
        return poly.exponents(self._modulus)

    @property
    def bits(self) -> int:
        """The length of an element, which is the degree."""
        return self.degree

    @property
    def byte_length(self) -> int:
        return (self.degree + 7) // 8

    @property
    def spec(self) -> str:
        """The canonical spelling, such as `x^233+x^74+1`."""
        return poly.format_poly(self._modulus)

    @property
    def name(self) -> str:
        """The default prefix of C symbols and files. It depends only on the polynomial."""
        exponents = self.exponents
        if len(exponents) <= 5:
            return _PREFIXES.get(exponents) or "gf2_" + "_".join(map(str, exponents[:-1]))
        from hashlib import sha256  # This loads OpenSSL, which most runs don't need.

        return f"gf2_{self.degree}_{sha256(self.spec.encode()).hexdigest()[:8]}"

    # Arithmetic on ints. For speed, operands are trusted to be reduced; `Element` is the checked form.

    def add(self, a: int, b: int) -> int:
        return a ^ b

    def mul(self, a: int, b: int) -> int:
        return self._reduce(poly.mul(a, b))

    def sqr(self, a: int) -> int:
        return self._reduce(poly.square(a))

    def inv(self, a: int) -> int:
        """The inverse; 0 gives 0, as in the generated kernels."""
        return poly.inverse(a, self._modulus) if a else 0

    def reduce(self, wide: int) -> int:
        """A polynomial of any degree, modulo the field's."""
        if wide < 0:
            raise InputError("a negative number is no polynomial")
        return self._reduce(wide)

    # Elements.

    def __call__(self, value: SupportsIndex | Element) -> Element:
        return Element(self, value)

    @property
    def zero(self) -> Element:
        return self(0)

    @property
    def one(self) -> Element:
        return self(1)

    def random(self, rng: Random) -> Element:
        """A uniformly random element, which may be 0."""
        return self(rng.getrandbits(self.degree))

    def from_bytes(self, data: bytes, byteorder: ByteOrder = "big") -> Element:
        """The element in exactly `byte_length` bytes."""
        if len(data) != self.byte_length:
            raise InputError(f"an element of GF(2^{self.degree}) takes {self.byte_length} bytes, not {len(data)}")
        return self(int.from_bytes(data, byteorder))

    def __eq__(self, other: object) -> bool:
        return self._modulus == other._modulus if isinstance(other, BinaryField) else NotImplemented

    def __lt__(self, other: BinaryField) -> bool:
        return self._modulus < other._modulus if isinstance(other, BinaryField) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._modulus)

    def __reduce__(self) -> tuple[Callable[[int], BinaryField], tuple[int]]:
        return self.from_modulus, (self._modulus,)

    def __repr__(self) -> str:
        return f"BinaryField({self.spec if len(self.exponents) <= 9 else hex(self._modulus)!r})"


class Element:
    """An immutable element of a `BinaryField`. Bit i of its value is the coefficient of x^i.

    >>> from ecckit.ref import BinaryField
    >>> aes = BinaryField("aes")
    >>> a, b = aes(0x57), aes(0x83)
    >>> a * b
    BinaryField('x^8+x^4+x^3+x+1')(0xc1)
    >>> hex(int(a + b)), a / b == a * b**-1 == a * b.inverse(), a - a == aes.zero, a**255 == aes.one
    ('0xd4', True, True, True)
    >>> from random import Random
    >>> F = BinaryField(233)
    >>> c = F.random(Random(1))
    >>> F.from_bytes(c.to_bytes()) == F.from_bytes(c.to_bytes("little"), "little") == c, c.field == F
    (True, True)

    A negative or unreduced value, bytes of the wrong length, and operands from two fields raise `InputError`. Inverting
    0, or dividing by it, raises `ZeroDivisionError`. An int as an operand raises `TypeError`, because `2 * a` could
    mean a + a or x·a: write `F(2) * a`. For the same reason `F(1) == 1` is false.
    """

    __slots__ = ("_field", "_value")

    def __init__(self, field: BinaryField, value: SupportsIndex | Element) -> None:
        self._field = field
        bits = self._operand(value) if isinstance(value, Element) else integer(value, "an element's value")
        if bits < 0:
            raise InputError("an element's value can't be negative")
        if bits >> field.degree:
            raise InputError(
                f"a value of {bits.bit_length()} bits is not reduced: GF(2^{field.degree}) holds {field.degree}"
            )
        self._value: int = bits

    @property
    def field(self) -> BinaryField:
        return self._field

    def inverse(self) -> Element:
        if not self:
            raise ZeroDivisionError("0 has no inverse")
        return self._field(self._field.inv(self._value))

    def to_bytes(self, byteorder: ByteOrder = "big") -> bytes:
        return self._value.to_bytes(self._field.byte_length, byteorder)

    def _operand(self, other: Element) -> int:
        if other._field != self._field:
            raise InputError(f"can't mix elements of different fields, {self._field.name} and {other._field.name}")
        return other._value

    def __add__(self, other: Element) -> Element:
        if not isinstance(other, Element):
            return NotImplemented
        return self._field(self._value ^ self._operand(other))

    __sub__ = __add__

    def __neg__(self) -> Element:
        return self

    def __mul__(self, other: Element) -> Element:
        if not isinstance(other, Element):
            return NotImplemented
        return self._field(self._field.mul(self._value, self._operand(other)))

    def __truediv__(self, other: Element) -> Element:
        if not isinstance(other, Element):
            return NotImplemented
        return self * other.inverse()

    def __pow__(self, exponent: SupportsIndex) -> Element:
        field, n = self._field, integer(exponent, "an exponent")
        base = (self.inverse() if n < 0 else self)._value
        # Non-zero elements form a group of order 2^m - 1. A positive n stays positive, for the sake of 0.
        n = n and (abs(n) - 1) % ((1 << field.degree) - 1) + 1
        result = 1
        for bit in f"{n:b}":
            result = field.sqr(result)
            if bit == "1":
                result = field.mul(result, base)
        return field(result)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Element):
            return NotImplemented
        return self._value == other._value and self._field == other._field

    def __hash__(self) -> int:
        return hash((self._field, self._value))

    def __bool__(self) -> bool:
        return self._value != 0

    def __int__(self) -> int:
        return self._value

    def __reduce__(self) -> tuple[type[Element], tuple[BinaryField, int]]:
        return Element, (self._field, self._value)

    def __repr__(self) -> str:
        return f"{self._field!r}({self._value:#x})"
