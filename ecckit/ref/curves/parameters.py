"""A curve's parameters, and the checks that a user's binary curve must pass."""

import dataclasses
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from math import isqrt

from ecckit.errors import InputError
from ecckit.ref.curves.group import Affine, Comb, Group
from ecckit.ref.curves.prime_group import PrimeGroup
from ecckit.ref.curves.prime_named import NAMED
from ecckit.ref.curves.standard import STANDARD
from ecckit.ref.primes.standard import PRIME_STANDARD

MAX_DEGREE = 959  # Up to this, every count of bytes fits one byte, even in a DER signature.
MAX_COUNTED_BITS = 13  # In a field up to this long, the cofactor is found by counting the points.
_MIN_EMBEDDING_DEGREE = 100  # SEC 1 sets this bound.
_MIN_ORDER_BITS = 224


@dataclass(frozen=True)
class Parameters(ABC):
    group: Group | PrimeGroup
    generator: tuple[int, int]
    order: int
    cofactor: int
    name: str = dataclasses.field(compare=False)

    @property
    def is_named(self) -> bool:
        """Whether its name is enough to find it."""
        if standard := PRIME_STANDARD.get(self.name):  # A stored folder's own curve may have such a name.
            return (standard.order, standard.gx) == (self.order, self.generator[0])
        return self.name in STANDARD or self.name in NAMED

    @property
    def oid(self) -> str | None:
        """A standard curve's object identifier."""
        if self.name in STANDARD:
            return f"1.3.132.0.{STANDARD[self.name].arc}"
        return PRIME_STANDARD[self.name].oid if self.name in PRIME_STANDARD and self.is_named else None

    @property
    def prefix(self) -> str:
        """The default prefix of C symbols and files."""
        return self.name.lower().replace("-", "") if self.is_named else self.name

    @property
    def spec(self) -> str | dict[str, str]:
        """What reads back as this curve: its name, or the keys of a curve file."""
        return self.name if self.is_named else {"name": self.name, **self.keys()}

    def keys(self) -> dict[str, str]:
        group, (gx, gy) = self.group, self.generator
        numbers = {"a": group.a, "b": group.b, "gx": gx, "gy": gy, "order": self.order, "cofactor": self.cofactor}
        return {"field": group.field.spec, **{key: hex(value) for key, value in numbers.items()}}

    @property
    @abstractmethod
    def bits(self) -> int:
        """The length of a coordinate."""

    @property
    @abstractmethod
    def field_size(self) -> int: ...

    def multiply_generator(self, k: int) -> Affine:
        return self.group.multiply(k % self.order, self.generator)

    def in_subgroup(self, point: Affine) -> bool:
        return self.cofactor == 1 or self.group.multiply(self.order, point) is None

    def weaknesses(self) -> list[str]:
        """Known reasons not to protect anything with it. Toy curves are welcome, so they refuse nothing."""
        n, found = self.order, []
        if n.bit_length() < _MIN_ORDER_BITS:
            found.append(f"its order has {n.bit_length()} bits, which is too weak for new designs")
        if any(pow(self.field_size, power, n) == 1 for power in range(1, _MIN_EMBEDDING_DEGREE)):
            found.append("its embedding degree is small, which opens it to the MOV attack")
        if n == self.field_size:
            found.append("its order is that of its field, which opens it to Smart's attack")
        return found


class BinaryParameters(Parameters):
    group: Group

    @property
    def bits(self) -> int:
        return self.group.field.degree

    @property
    def field_size(self) -> int:
        return 1 << self.bits

    def multiply_generator(self, k: int) -> Affine:
        return self._comb.multiply(k)

    @cached_property
    def _comb(self) -> Comb:
        return Comb(self.group, self.generator, self.order)

    def in_subgroup(self, point: Affine) -> bool:
        """A point can be halved just when x has the trace of a. With the cofactor 4, its half must halve too."""
        group = self.group
        if point is None or self.cofactor not in (2, 4):
            return super().in_subgroup(point)
        x, y = point
        if group.trace(x ^ group.a):
            return False
        return self.cofactor == 2 or not group.trace(y ^ group.field.mul(x, group.half_trace(x ^ group.a)))

    def weaknesses(self) -> list[str]:
        has_subfields = any(self.bits % divisor == 0 for divisor in range(2, isqrt(self.bits) + 1))
        found = super().weaknesses()
        if has_subfields:
            found.append("its field has subfields, which may open it to Weil descent")
        return found


def validated(group: Group, generator: tuple[int, int], order: int, cofactor: int | None) -> BinaryParameters:
    """Raises InputError unless the generator has this prime order, and the curve order·cofactor points."""
    from sympy import isprime  # It is slow to import, and NIST's curves don't need it.

    m, size = group.field.degree, 1 << group.field.degree
    if m % 2 == 0 or m > MAX_DEGREE:
        raise InputError(f"the field has degree {m}, and a curve needs an odd one up to {MAX_DEGREE}")
    for key, value in zip(("a", "b", "gx", "gy"), (group.a, group.b, *generator), strict=True):
        if value >> m:
            raise InputError(f"{key} is not reduced: it has {value.bit_length()} bits, and the field has {m}")
    if group.b == 0:
        raise InputError("b is 0, which makes the curve singular")
    if not group.holds(*generator):
        raise InputError("the generator (gx, gy) is not on the curve")
    if order > size or order == 2 or not isprime(order):
        why = "is larger than the field" if order > size else "is not an odd prime"
        raise InputError(f"the order {why}. Give that of the generator, and remember that a string is hex")
    if group.multiply(order, generator) is not None:
        raise InputError("the generator doesn't have this order")
    found = _cofactor(group, order)
    check_subgroup(group, generator, order, found, cofactor)
    return BinaryParameters(group, generator, order, found, "")


def check_subgroup(group: Group | PrimeGroup, generator: Affine, order: int, found: int, given: int | None) -> None:
    """`found` is the curve's cofactor, and `given` the one in its file."""
    if given not in (None, found):
        raise InputError(f"the cofactor is {found:#x}, and not the one given")
    if found % order == 0:
        raise InputError("the order divides the cofactor, so the subgroup can't be told from others of its size")
    points = (group.multiply(k, generator) for k in range(order))
    if order < 256 and len({point[0] % order for point in points if point} - {0}) < 2:
        raise InputError("the subgroup is so small that some hashes have no signature")


def _cofactor(group: Group, order: int) -> int:
    size = 1 << group.field.degree
    if group.field.degree <= MAX_COUNTED_BITS:
        field = group.field
        sides = (x ^ group.a ^ field.mul(group.b, field.inv(field.sqr(x))) for x in range(1, size))
        return (2 + 2 * sum(not group.trace(side) for side in sides)) // order
    # Hasse's theorem leaves a range, in which a large order has one multiple.
    reach = isqrt(4 * size)
    if order <= 2 * reach:
        raise InputError("the order must be over 4·sqrt(2^m), or the cofactor can't be confirmed")
    return (size + 1 + reach) // order
