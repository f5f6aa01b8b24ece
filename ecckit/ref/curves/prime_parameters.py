"""The parameters of a curve over a prime field, and the checks that a user's must pass."""

from collections.abc import Mapping
from functools import cached_property
from math import isqrt

from ecckit.errors import InputError
from ecckit.ref.curves.endomorphism import Endomorphism, cube_roots_of_one
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.parameters import MAX_DEGREE, Parameters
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

    @cached_property
    def endomorphism(self) -> Endomorphism:
        return Endomorphism.of(self.group, self.generator, self.order)

    @property
    def twist(self) -> tuple[int, int]:
        """The order of the large subgroup of a Montgomery curve's twist, and its cofactor."""
        points, cofactor = 2 * self.field_size + 2 - self.order * self.cofactor, 12 - self.cofactor
        return points // cofactor, cofactor


def validated(group: PrimeGroup, gx: int, gy: int | None, order: int, cofactor: int | None) -> PrimeParameters:
    """Raises InputError unless it is a GLV curve of prime order, or a Montgomery curve with a secure twist."""
    from sympy import isprime  # It is slow to import, and the named curves don't need it.

    p, is_montgomery = group.field.modulus, group.form is CurveForm.MONTGOMERY
    _check_equation(group)
    for key, value in (("gx", gx), ("gy", gy or 0)):
        if not group.is_reduced(value):
            raise InputError(f"{key} is not reduced: it must be under p")
    generator = group.lift(gx, 0) if gy is None else (gx, gy)
    if generator is None or not group.holds(*generator):
        raise InputError("the generator (gx, gy) is not on the curve")
    if order > 2 * p or not isprime(order):
        why = "is larger than any curve's over this field" if order > 2 * p else "is not a prime"
        raise InputError(f"the order {why}. Give that of the generator, and remember that a string is hex")
    if group.multiply(order, generator) is not None:
        raise InputError("the generator doesn't have this order")
    # Hasse's theorem leaves a range, in which a large order has one multiple.
    found = (p + 1 + isqrt(4 * p)) // order
    if found not in ((4, TORSION) if is_montgomery else (1,)):
        needed = "a Montgomery curve needs the cofactor 4 or 8" if is_montgomery else "a GLV curve needs a prime order"
        raise InputError(f"{needed}, and this one has about {found} times as many points as its generator reaches")
    if cofactor not in (None, found):
        raise InputError(f"the cofactor is {found:#x}, and not the one given")
    parameters = PrimeParameters(group, generator, order, found, "")
    if is_montgomery and not isprime(parameters.twist[0]):
        raise InputError(
            f"the order of its twist is not {parameters.twist[1]} times a prime. ECDH takes any x, so a point of the "
            "twist could give the key away"
        )
    return parameters


def _check_equation(group: PrimeGroup) -> None:
    p = group.field.modulus
    if group.field.bits > MAX_DEGREE:
        raise InputError(f"the field has {group.field.bits} bits, and a curve may have up to {MAX_DEGREE}")
    if not group.field.is_optimal:
        raise InputError("a curve needs a prime u*2^k+1 of at least 64 bits, with u under 2^16")
    if group.form is CurveForm.MONTGOMERY:
        if not group.is_reduced(group.a):
            raise InputError("A is not reduced: it must be under p")
        if group.a in (2, p - 2):
            raise InputError("A is 2 or -2, which makes the curve singular")
    elif not group.is_reduced(group.b):
        raise InputError("b is not reduced: it must be under p")
    elif p % 3 != 1:
        raise InputError("y^2 = x^3 + b needs a prime that is 1 mod 3; `ecckit find` can search for those")


def check_implied(parameters: PrimeParameters, given: Mapping[str, int]) -> None:
    right = dict(zip(IMPLIED[2:], parameters.twist, strict=True))
    is_montgomery = parameters.group.form is CurveForm.MONTGOMERY
    if not is_montgomery:
        own = parameters.endomorphism
        other = max(cube_roots_of_one(parameters.field_size)), parameters.order - 1 - own.eigenvalue
        is_other = given.get("beta") == other[0] or ("beta" not in given and given.get("lambda") == other[1])
        right = dict(zip(IMPLIED[:2], other if is_other else (own.beta, own.eigenvalue), strict=True))
    for key, value in given.items():
        if key not in right:
            raise InputError(f"{key} is for {'GLV' if is_montgomery else 'Montgomery'} curves")
        if value != right[key]:
            raise InputError(f"{key} is {right[key]:#x}, and not the one given")
