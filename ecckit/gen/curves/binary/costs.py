"""About what a binary curve's plan costs."""

from collections.abc import Mapping

from ecckit.gen.curves.binary.plan import BinaryPlan
from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.formulas import FormulaBook
from ecckit.gen.curves.plan import entries
from ecckit.ref.curves import formulas
from ecckit.ref.curves.formula import Term


class BinaryCosts(PlanCosts[BinaryPlan]):
    formulas = FormulaBook(formulas, Term)

    def __init__(self, plan: BinaryPlan, kernels: Mapping[str, float]) -> None:
        super().__init__(plan, kernels)
        self._m = plan.curve.field.degree
        self._a, self._b = (value if value < 2 else "constant" for value in (plan.curve.a, plan.curve.b))

    def point(self) -> float:
        plan, width, sqr, mul = self._plan, self._plan.window, self._kernel("sqr"), self._kernel("mul")
        if not width:
            return self._ladder() + self._order_check()
        additions, links, shifts = self._additions(width), plan.links, sum(link.shift for link in plan.links)
        scans = additions * entries(width) * self._element if plan.scans_table else 0
        if plan.method == "tau-table":
            table = len(links) * (self._mixed() + 5.5 * mul + sqr) + 3 * shifts * sqr
            if links:
                table += self._kernel("inv")
            return table + self._order_check() + self._left_to_right(width, plan.places(width)) + 2 * scans
        full = self._formula("complete_add", 7, self._a, 1)
        conjugates = sum(not link.shift for link in links)
        gather = len(links) * (mul + full) + conjugates * (2 * mul + 3 * sqr) + shifts * (full + 4 * sqr)
        saved = min(entries(width), additions / 3) * (self._mixed() + 2 * mul) if plan.counts_buckets else 0
        half_trace = self._m / 2 * self._kernel("add") if plan.curve.cofactor == 4 else 0
        main = additions * self._mixed() - saved + 2 * self._m * sqr
        return self._recoding() + main + gather + half_trace + 8 * scans

    def base(self) -> float:
        plan, width = self._plan, self._plan.base_window
        if not width:
            return self._ladder()
        lookups = self._additions(width) * self._base_lookup()
        return self._left_to_right(width, plan.base_columns * plan.gap(width)) + lookups

    def _left_to_right(self, width: int, places: int) -> float:
        return self._recoding() + (self._additions(width) - 1) * self._mixed() + 3 * places * self._kernel("sqr")

    def _additions(self, width: int) -> float:
        return self._plan.digits(width) if self._plan.regular else self._m / (width + 1)

    def _recoding(self) -> float:
        return self._m * self._plan.layer.digit_cycles + 1.5 * self._limbs * self._row

    def _mixed(self) -> float:
        if self._plan.complete:
            return self._formula("complete_mixed_add", 6, self._a, self._b) + self._kernel("add")
        return self._formula("lopez_dahab_gaps", 5) + self._formula("lopez_dahab_add", 5, self._a)

    def _ladder(self) -> float:
        step = self._formula("ladder_step", 5, self._b) + (4 * self._element if self._plan.scans_table else 0)
        return (self._bits + 1) * step + self._formula("ladder_end", 6)

    def _order_check(self) -> float:
        half_trace = self._m * (self._kernel("sqr") + self._kernel("add") / 2)
        return {2: 0, 4: half_trace}.get(self._plan.curve.cofactor, self._ladder())

    def _check(self) -> float:
        return 2 * self._kernel("mul") + self._kernel("sqr") + self._order_check()

    def _compress(self) -> float:
        return self._kernel("inv") + self._kernel("mul")

    def _join(self) -> float:
        return 10 * self._kernel("mul")
