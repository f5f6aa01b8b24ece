"""The ways to serve a request for a GLV or a Montgomery curve."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.curves import plan as shared
from ecckit.gen.curves.plan import ROUNDING_BITS
from ecckit.gen.curves.request import Request
from ecckit.ref.curves import PrimeCurve, parameters_of
from ecckit.ref.curves.endomorphism import times
from ecckit.ref.curves.tau import WIDTHS

JSF, WINDOW = "glv-jsf", "glv-window"


@dataclass(frozen=True, kw_only=True)
class Plan(shared.Plan):
    curve: PrimeCurve

    @property
    def a24(self) -> int:
        """(A + 2)/4, by which a Montgomery curve's doubling multiplies."""
        return self.curve.field.mul(self.curve.a + 2, self.curve.field.inv(4))

    @property
    def has_small_a24(self) -> bool:
        return not self.a24 >> FACTOR_BITS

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
        if self.method == "ladder":
            return "x alone"
        if self.method == JSF:
            return "two halves in joint sparse form, Jacobian coordinates"
        parts = [f"two halves in {'regular digits' if self.regular else 'NAF'}"]
        parts += [f"width {self.window}"] * point + [f"a table of width {self.base_window} for G"] * base
        return ", ".join([*parts, "Jacobian coordinates"])


def plans(request: Request) -> list[Plan]:
    curve, layer, named = request.curve, request.layer, request.named("point_mul")
    assert isinstance(curve, PrimeCurve)
    regular = request.constant_time or request.named("recoding") == "regular"
    plan = Plan(curve=curve, layer=layer, constant_time=request.constant_time, method=WINDOW, regular=regular)
    if curve.x_only:
        return [replace(plan, method="ladder", regular=True)]
    jsf = [replace(plan, method=JSF)] * (
        named == JSF or not (named or regular or request.window or request.base_window)
    )
    windows = [width for width in WIDTHS if request.window in (None, width)]
    base_windows = [width for width in WIDTHS if (request.base_window or request.window) in (None, width)]
    pairs = product(windows if request.multiplies_points else [0], base_windows if request.multiplies_base else [0])
    return jsf + [replace(plan, window=window, base_window=base) for window, base in pairs if named != JSF]
