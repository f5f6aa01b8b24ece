"""About what a comb costs, for either form that has one."""

from abc import abstractmethod
from typing import TypeVar

from ecckit.gen.curves.comb import CombPlan
from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.fields.prime import FORMULAS
from ecckit.gen.curves.request import CurveRequest

C = TypeVar("C", bound=CombPlan)


class CombCosts(PlanCosts[C]):
    formulas = FORMULAS

    def total(self, request: CurveRequest) -> float:
        point = self.point() + self._leave() if request.multiplies_points_alone else 0
        base = self.base() + self._leave() if request.multiplies_base_alone else 0
        return point + base + (self.both() if request.verifies else 0)

    def base(self) -> float:
        plan = self._plan
        addition = self._mixed() + self._base_lookup() + 3 * self._element
        recoding = self._bits * plan.layer.digit_cycles / 3
        return recoding + (plan.columns - 1) * self._double() + plan.columns * plan.base_tables * addition

    @abstractmethod
    def _double(self) -> float: ...
