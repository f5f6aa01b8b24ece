"""The ways to serve a request for a GLV curve."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from ecckit.gen.curves.plan import ROUNDING_BITS, CurvePlan
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref.curves import PrimeCurve, parameters_of
from ecckit.ref.curves.endomorphism import times
from ecckit.ref.curves.tau import WIDTHS

JSF, WINDOW = "glv-jsf", "glv-window"


@dataclass(frozen=True, kw_only=True)
class GlvPlan(CurvePlan):
    curve: PrimeCurve

    @cached_property
    def half_bits(self) -> int:
        """Enough for either half of any scalar. They are δ(e0 + e1·λ), and each |e| is hardly over 1/2."""
        delta, unit = parameters_of(self.curve).endomorphism.delta, 1 << ROUNDING_BITS
        reach = max(abs(one) + abs(other) for one, other in zip(delta, times(delta, (0, 1)), strict=True))
        return (reach * (unit // 2 + 2) // unit).bit_length()

    def digits(self, width: int) -> int:
        """Of each half."""
        return -(-self.half_bits // self.gap(width)) if self.regular else self.half_bits + 1

    def describe(self, *, point: bool, base: bool) -> str:
        if self.method == JSF:
            return "two halves in joint sparse form, Jacobian coordinates"
        parts = [f"two halves in {'regular digits' if self.regular else 'NAF'}"]
        if point:
            parts.append(f"width {self.window}")
        if base:
            parts.append(f"a table of width {self.base_window} for G")
        return ", ".join([*parts, "Jacobian coordinates"])


def plans(request: CurveRequest) -> list[GlvPlan]:
    curve, layer, named = request.curve, request.layer, request.named("point_mul")
    assert isinstance(curve, PrimeCurve)
    regular = request.constant_time or request.named("recoding") == "regular"
    plan = GlvPlan(curve=curve, layer=layer, constant_time=request.constant_time, method=WINDOW, regular=regular)
    if named == JSF:
        return [replace(plan, method=JSF)]
    jsf = [] if named or regular or request.window or request.base_window else [replace(plan, method=JSF)]
    windows = [width for width in WIDTHS if request.window in (None, width)]
    base_windows = [width for width in WIDTHS if (request.base_window or request.window) in (None, width)]
    pairs = product(windows if request.multiplies_points else [0], base_windows if request.multiplies_base else [0])
    return jsf + [replace(plan, window=window, base_window=base) for window, base in pairs]
