"""The one way to serve a request for a Montgomery curve, which is the ladder, and about what it costs."""

from dataclasses import dataclass

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.fields.prime import FORMULAS
from ecckit.gen.curves.formulas import STORED
from ecckit.gen.curves.plan import CurvePlan
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref.curves import PrimeCurve


@dataclass(frozen=True, kw_only=True)
class MontgomeryPlan(CurvePlan):
    curve: PrimeCurve

    @property
    def a24(self) -> int:
        """(A + 2)/4, by which a doubling multiplies."""
        return self.curve.field.mul(self.curve.a + 2, self.curve.field.inv(4))

    @property
    def a24_doublings(self) -> int | None:
        """How often a product by a factor that `mul_small` can take must be doubled to give one by `a24`."""
        return next((n for n in range(3) if not (self.a24 % (1 << n) or self.a24 >> n + FACTOR_BITS)), None)

    @property
    def ladder_constant(self) -> int | str:
        """`a24` as an input of a formula: itself if `mul_small` can serve, and otherwise its table."""
        return f"{STORED}A24" if self.a24_doublings is None else self.a24

    def describe(self, *, point: bool, base: bool) -> str:
        return "x alone"


def plans(request: CurveRequest) -> list[MontgomeryPlan]:
    curve, layer = request.curve, request.layer
    assert isinstance(curve, PrimeCurve)
    return [
        MontgomeryPlan(curve=curve, layer=layer, constant_time=request.constant_time, method="ladder", regular=True)
    ]


class MontgomeryCosts(PlanCosts[MontgomeryPlan]):
    formulas = FORMULAS

    def point(self) -> float:
        step = self._formula("ladder_step", 5, self._plan.ladder_constant)
        swaps = 4 * self._element if self._plan.scans_table else 0
        return self._bits * (step + swaps)

    def base(self) -> float:
        return self.point()
