"""About what the plan of a GLV curve costs."""

from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.fields.prime import FORMULAS
from ecckit.gen.curves.plan import entries
from ecckit.gen.curves.weierstrass.plan import GlvPlan


class GlvCosts(PlanCosts[GlvPlan]):
    formulas = FORMULAS

    def point(self) -> float:
        plan, width = self._plan, self._plan.window
        if not width:
            table = self._formula("add_sharing_z", 4) + 4 * self._kernel("mul")
            return table + self._walk(plan.half_bits, plan.half_bits / 2, 2 * self._element)
        entry = self._formula("add_sharing_z", 4) + self._formula("scale", 3) + self._kernel("mul")
        table = (entries(width) - 0.5) * entry + self._formula("double", 3) if width > 2 else 0
        return table + self._by_windows(width, 2 * self._element * (entries(width) if plan.scans_table else 1))

    def base(self) -> float:
        width = self._plan.base_window
        return self._by_windows(width, self._base_lookup()) if width else self.point()

    def _by_windows(self, width: int, lookup: float) -> float:
        plan, lookup = self._plan, lookup + self._kernel("mul") / 2
        if plan.regular:
            digits = plan.digits(width)
            return self._walk((digits - 1) * plan.gap(width), 2 * digits + 1, lookup + 3 * self._element)
        return self._walk(plan.half_bits - width / 2, 2 * plan.half_bits / (width + 1), lookup)

    def _walk(self, doublings: float, additions: float, lookup: float) -> float:
        recoding = self._plan.half_bits * self._plan.layer.digit_cycles + 1.5 * self._limbs * self._row
        return recoding + doublings * self._formula("double", 3) + additions * (self._mixed() + lookup)

    def _mixed(self) -> float:
        return self._formula("gaps", 5) + self._formula("add", 5)

    def _join(self) -> float:
        return self._leave() + self._mixed()

    def _check(self) -> float:
        return 3 * self._kernel("mul") + 2 * self._kernel("sqr") + 20 * self._element

    def _compress(self) -> float:
        return 2 * self._kernel("decode") + 2 * self._kernel("to_bytes")
