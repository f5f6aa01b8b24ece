"""About what the plan of a GLV or a Montgomery curve costs."""

from ecckit.gen.curves import plan as shared
from ecckit.gen.curves.plan import entries
from ecckit.gen.curves.prime.plan import Plan
from ecckit.ref.curves import prime_formulas as formulas


class Costs(shared.Costs[Plan]):
    is_binary = False

    def point(self) -> float:
        plan, width = self._plan, self._plan.window
        if plan.method == "ladder":
            step = self._formula(formulas.ladder_step, 5, plan.a24 if plan.has_small_a24 else "constant")
            return self._bits * (step + 4 * plan.scans_table * self._element)
        if not width:
            table = self._formula(formulas.add_sharing_z, 4) + 4 * self._kernel("mul")
            return table + self._walk(plan.half_bits, plan.half_bits / 2, 2 * self._element)
        entry = self._formula(formulas.add_sharing_z, 4) + self._formula(formulas.scale, 3) + self._kernel("mul")
        table = (entries(width) - 1) * entry + (width > 2) * (entry / 2 + self._formula(formulas.double, 3))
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
        return recoding + doublings * self._formula(formulas.double, 3) + additions * (self._mixed() + lookup)

    def _mixed(self) -> float:
        return self._formula(formulas.gaps, 5) + self._formula(formulas.add, 5)

    def _join(self) -> float:
        return self._leave() + self._mixed()

    def _check(self) -> float:
        return 3 * self._kernel("mul") + 2 * self._kernel("sqr") + 20 * self._element

    def _compress(self) -> float:
        return 2 * self._kernel("decode") + 2 * self._kernel("to_bytes")
