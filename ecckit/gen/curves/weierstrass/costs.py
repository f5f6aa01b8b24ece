"""About what the plan of a short Weierstrass curve costs."""

from ecckit.gen.curves.comb_costs import CombCosts
from ecckit.gen.curves.formulas import STORED
from ecckit.gen.curves.plan import entries
from ecckit.gen.curves.weierstrass.plan import JSF, WeierstrassPlan


class WeierstrassCosts(CombCosts[WeierstrassPlan]):
    def point(self) -> float:
        plan, width = self._plan, self._plan.window
        if plan.method == JSF:
            table = self._formula("add_sharing_z", 4) + 4 * self._kernel("mul")
            return table + self._walk(plan.half_bits, plan.half_bits / 2, 2 * self._element)
        words, halves = 2 * self._element * (entries(width) if plan.scans_table else 1), 1 + plan.splits
        lookup = words + (self._kernel("mul") / 2 if plan.splits else 0)
        table = self._table(is_affine=not plan.splits) + self._order_check()
        if plan.regular:
            digits = plan.digits(width)
            additions = 2 * digits + 1 if plan.splits else digits - 1
            return table + self._walk((digits - 1) * plan.gap(width), additions, lookup + 3 * self._element)
        return table + self._walk(plan.walked_bits - width / 2, halves * plan.walked_bits / (width + 1), lookup)

    def base(self) -> float:
        if not self._plan.base_window:
            return self.point()
        return super().base() + self._plan.risky_columns * self._plan.base_tables * self._double()

    def both(self) -> float:
        plan = self._plan
        if plan.method == JSF:
            return 2 * self.point() + self._leave() + self._mixed()
        additions = self._bits / (plan.window + 1) + self._bits / (plan.public_window + 1)
        lookup = 2 * self._element + (self._kernel("mul") / 2 if plan.splits else 0)
        return self._table(is_affine=True) + self._order_check() + self._walk(plan.walked_bits, additions, lookup)

    def _table(self, is_affine: bool) -> float:
        width = self._plan.window
        entry = self._formula("add_sharing_z", 4) + self._formula("scale", 3) + (1 + is_affine) * self._kernel("mul")
        inversion = self._kernel("inv") if is_affine else 0
        return (entries(width) - 0.5) * entry + self._double() + inversion if width > 2 else 0

    def _walk(self, doublings: float, additions: float, lookup: float) -> float:
        recoding = self._plan.walked_bits * self._plan.layer.digit_cycles + 1.5 * self._limbs * self._row
        return recoding + doublings * self._double() + additions * (self._mixed() + lookup)

    def _double(self) -> float:
        name, *constants = self._plan.doubling
        return self._formula(
            f"{name}_halving" if "half" in self._kernels else name, 3, *(STORED + each for each in constants)
        )

    def _mixed(self) -> float:
        return self._formula("gaps", 5) + self._formula("add", 5)

    def _order_check(self) -> float:
        return self._bits * (self._double() + self._mixed() / 2) if self._plan.curve.cofactor > 1 else 0

    def _check(self) -> float:
        return 3 * self._kernel("mul") + 2 * self._kernel("sqr") + 20 * self._element + self._order_check()

    def _root(self) -> float:
        return self._kernels.get("sqrt", self._bits * (self._kernel("sqr") + self._kernel("mul")))

    def _compress(self) -> float:
        return 2 * self._kernel("decode") + 2 * self._kernel("to_bytes")
