"""The ways to serve a request for a short Weierstrass curve."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ecckit.errors import Infeasible
from ecckit.gen.curves.comb import CombPlan, table_choices
from ecckit.gen.curves.plan import LARGEST_OBJECT, ROUNDING_BITS
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref import PrimeField
from ecckit.ref.curves import Curve, GlvCurve, PrimeCurve, parameters_of
from ecckit.ref.curves.endomorphism import times
from ecckit.ref.curves.tau import WIDTHS

JSF, GLV_WINDOW, WINDOW = "glv-jsf", "glv-window", "window"
_FEWEST_GLV_BITS = 24  # of the order. On a shorter one, the halves' digits could meet equal points


@dataclass(frozen=True, kw_only=True)
class WeierstrassPlan(CombPlan):
    @property
    def splits(self) -> bool:
        """Whether a scalar becomes two halves, by the curve's endomorphism."""
        return self.method != WINDOW

    @property
    def isomorphism(self) -> int | None:
        """The u that takes a point to (u²x, u³y), on a curve with a = -3, if this one has another a and allows that."""
        return _to_minus_three(self.curve.field, self.curve.a)

    @property
    def doubling(self) -> tuple[str, ...]:
        """The name of the formula, and the constants that it takes."""
        if not self.curve.a:
            return ("double",)
        is_minus_three = self.isomorphism or self.curve.a == self.curve.field.neg(3)
        return ("double_minus_three",) if is_minus_three else ("double_with_a", "CURVE_A")

    @cached_property
    def half_bits(self) -> int:
        """Enough for either half of any scalar. They are δ(e0 + e1·λ), and each |e| is hardly over 1/2."""
        delta, unit = parameters_of(self.curve).endomorphism.delta, 1 << ROUNDING_BITS
        reach = max(abs(one) + abs(other) for one, other in zip(delta, times(delta, (0, 1)), strict=True))
        return (reach * (unit // 2 + 2) // unit).bit_length()

    @property
    def walked_bits(self) -> int:
        return self.half_bits if self.splits else self.curve.order.bit_length()

    def digits(self, width: int) -> int:
        """Of the scalar, or of each half."""
        return -(-self.walked_bits // self.gap(width)) if self.regular else self.walked_bits + 1

    @property
    def risky_digits(self) -> int:
        """How many of a window's last digits may be added to an equal point, or to infinity.

        With g places a digit, the sum before the last digit d is k - d. That is d only for k = n + 2d, where d is
        negative and is 2^g - n modulo 2^(g + 1), so bit g of n must be set. Each earlier sum is even and under n/2^g
        + 2^g, so where n is over 2^(g + 2) it is no entry's multiple.
        """
        gap, n = self.gap(self.window), self.curve.order
        return n >> gap & 1 if n >> gap + 2 else self.digits(self.window)

    def describe(self, *, point: bool, base: bool) -> str:
        if self.method == JSF:
            return "two halves in joint sparse form, Jacobian coordinates"
        halves, digits = "two halves in " if self.splits else "", "regular digits" if self.regular else "NAF"
        if point and base:
            parts = f"{halves}NAF, of width {self.window} for the key and {self.public_window} for G"
        else:
            parts = f"{halves}{digits} of width {self.window}" if point else self.describe_base()
        return f"{parts}, Jacobian coordinates"


@lru_cache(maxsize=16)
def _to_minus_three(field: PrimeField, a: int) -> int | None:
    if a in (0, field.neg(3)) or not (square := field.sqrt(-3 * field.inv(a))):
        return None
    return field.sqrt(square) or field.sqrt(-square)


def methods_of(curve: Curve) -> tuple[str, ...]:
    """The walks that suit the curve. The first is the default."""
    splits = isinstance(curve, GlvCurve) and curve.order.bit_length() >= _FEWEST_GLV_BITS
    return (GLV_WINDOW, JSF, WINDOW) if splits else (WINDOW,)


def plans(request: CurveRequest) -> list[WeierstrassPlan]:
    curve, layer, named = request.curve, request.layer, request.named("point_mul")
    assert isinstance(curve, PrimeCurve)
    regular, methods = request.constant_time or request.named("recoding") == "regular", methods_of(curve)
    if named and named not in methods:
        raise Infeasible(f"{named} needs y^2 = x^3 + b with a prime order of {_FEWEST_GLV_BITS} bits or more")
    plan = WeierstrassPlan(
        curve=curve, layer=layer, constant_time=request.constant_time, method=named or methods[0], regular=regular
    )
    if named == JSF:
        return [plan]
    is_free = not (named or regular or request.window or request.base_window or request.base_tables)
    jsf = [replace(plan, method=JSF)] if is_free and JSF in methods else []
    # On a toy curve, a wide table would run past n.
    usable = [0, *(width for width in WIDTHS if width == WIDTHS[0] or curve.order >> width + 1)]
    windows = [width for width in usable[1:] if request.window in (None, width)] if request.multiplies_points else [0]
    found = [
        replace(plan, window=window, base_window=base, base_tables=tables, public_window=public)
        for window in windows
        for base, tables, public in table_choices(request, plan.entry_bytes)
        if public in usable
    ]
    if not (found := [each for each in found if not each.base_window or _has_no_infinity(each)]):
        raise Infeasible(
            "no table suits these widths: no entry may be a multiple of the curve's order, and those of G may take "
            f"{LARGEST_OBJECT:,} bytes. Try a smaller width, or fewer tables"
        )
    # Without the endomorphism it is slower, and takes less flash and stack.
    narrow = [
        each for each in found if each.splits and not named and each.window in WIDTHS[:2] and each.base_tables == 1
    ]
    whole = [replace(each, method=WINDOW) for each in narrow]
    return jsf + whole + found


def _has_no_infinity(plan: WeierstrassPlan) -> bool:
    return all(scalar % plan.curve.order for scalar in plan.comb_scalars())
