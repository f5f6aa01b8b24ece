"""The parameters of a curve over a prime field, and the checks that a user's must pass."""

from collections.abc import Mapping
from functools import cached_property
from math import isqrt

from ecckit.errors import InputError
from ecckit.ref.curves.endomorphism import Endomorphism, cube_roots_of_one
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.parameters import MAX_COUNTED_BITS, MAX_DEGREE, Parameters, check_subgroup
from ecckit.ref.curves.prime_group import PrimeGroup

TORSION = 8  # a multiple of the cofactors of a Montgomery curve and of its twist
# A file needn't give these keys, and they are checked if it does.
IMPLIED = ("beta", "lambda", "twist_n", "twist_cofactor")


class PrimeParameters(Parameters):
    group: PrimeGroup

    @property
    def bits(self) -> int:
        return self.group.field.bits

    @property
    def field_size(self) -> int:
        return self.group.field.modulus

    @property
    def has_endomorphism(self) -> bool:
        """Whether it is a GLV curve: y² = x³ + b, of prime order, over a prime that is 1 mod 3."""
        is_suited = self.cofactor == 1 and self.field_size % 3 == self.order % 3 == 1
        return self.group.form is CurveForm.WEIERSTRASS and not self.group.a and is_suited

    def keys(self) -> dict[str, str]:
        """Without a b, the keys would be those of a Montgomery curve."""
        is_unclear = self.group.form is CurveForm.WEIERSTRASS and not self.group.b
        return super().keys() | ({"form": self.group.form.value} if is_unclear else {})

    @cached_property
    def endomorphism(self) -> Endomorphism:
        return Endomorphism.of(self.group, self.generator, self.order)

    @property
    def twist(self) -> tuple[int, int]:
        """The order of the large subgroup of a Montgomery curve's twist, and its cofactor."""
        points, cofactor = 2 * self.field_size + 2 - self.order * self.cofactor, 12 - self.cofactor
        return points // cofactor, cofactor


def validated(group: PrimeGroup, gx: int, gy: int | None, order: int, cofactor: int | None) -> PrimeParameters:
    """Raises InputError unless the generator has this prime order. A Montgomery curve also needs a secure twist."""
    from sympy import isprime  # It is slow to import, and the named curves don't need it.

    p, is_montgomery = group.field.modulus, group.form is CurveForm.MONTGOMERY
    _check_equation(group)
    for key, value in (("gx", gx), ("gy", gy or 0)):
        if not group.is_reduced(value):
            raise InputError(f"{key} is not reduced: it must be under p")
    generator = group.lift(gx, 0) if gy is None else (gx, gy)
    if generator is None or not group.holds(*generator):
        raise InputError("the generator (gx, gy) is not on the curve")
    if order > 2 * p + 1 or order == 2 or not isprime(order):
        why = "is larger than any curve's over this field" if order > 2 * p + 1 else "is not an odd prime"
        raise InputError(f"the order {why}. Give that of the generator, and remember that a string is hex")
    if group.multiply(order, generator) is not None:
        raise InputError("the generator doesn't have this order")
    found = _cofactor(group, order)
    if is_montgomery and found not in (4, TORSION):
        raise InputError(
            f"a Montgomery curve needs the cofactor 4 or 8, and this one has about {found} times as many points as its "
            "generator reaches"
        )
    check_subgroup(group, generator, order, found, cofactor)
    parameters = PrimeParameters(group, generator, order, found, "")
    twist_order, twist_cofactor = parameters.twist if is_montgomery else (0, 0)
    if is_montgomery and not (isprime(twist_order) and twist_order * twist_cofactor == 2 * p + 2 - order * found):
        raise InputError(
            f"the order of its twist is not {parameters.twist[1]} times a prime. ECDH takes any x, so a point of the "
            "twist could give the key away"
        )
    return parameters


def _cofactor(group: PrimeGroup, order: int) -> int:
    p = group.field.modulus
    if group.field.bits <= MAX_COUNTED_BITS:
        symbols = (pow(group.right_side(x), p // 2, p) for x in range(p))
        return (1 + sum((symbol + 1) % p for symbol in symbols)) // order
    # Hasse's theorem leaves a range, in which a large order has one multiple.
    if order <= 2 * isqrt(4 * p):
        raise InputError("the order must be over 4·sqrt(p), or the cofactor can't be confirmed")
    return (p + 1 + isqrt(4 * p)) // order


def _check_equation(group: PrimeGroup) -> None:
    p = group.field.modulus
    if group.field.bits > MAX_DEGREE:
        raise InputError(f"the field has {group.field.bits} bits, and a curve may have up to {MAX_DEGREE}")
    if p == 3:
        raise InputError("a curve of this form needs a prime over 3")
    if group.form is CurveForm.MONTGOMERY:
        if not group.is_reduced(group.a):
            raise InputError("A is not reduced: it must be under p")
        if group.a in (2, p - 2):
            raise InputError("A is 2 or -2, which makes the curve singular")
    elif not (group.is_reduced(group.a) and group.is_reduced(group.b)):
        raise InputError(f"{'b' if group.is_reduced(group.a) else 'a'} is not reduced: it must be under p")
    elif (4 * group.a**3 + 27 * group.b**2) % p == 0:
        raise InputError("4a^3 + 27b^2 is 0, which makes the curve singular")


def check_implied(parameters: PrimeParameters, given: Mapping[str, int]) -> None:
    is_montgomery = parameters.group.form is CurveForm.MONTGOMERY
    right = dict(zip(IMPLIED[2:], parameters.twist, strict=True)) if is_montgomery else {}
    if given and parameters.has_endomorphism:
        own = parameters.endomorphism
        other = max(cube_roots_of_one(parameters.field_size)), parameters.order - 1 - own.eigenvalue
        is_other = given.get("beta") == other[0] or ("beta" not in given and given.get("lambda") == other[1])
        right = dict(zip(IMPLIED[:2], other if is_other else (own.beta, own.eigenvalue), strict=True))
    for key, value in given.items():
        if key not in right:
            raise InputError(f"{key} is for {'GLV' if key in IMPLIED[:2] else 'Montgomery'} curves")
        if value != right[key]:
            raise InputError(f"{key} is {right[key]:#x}, and not the one given")
