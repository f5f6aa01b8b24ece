"""The ways to serve a request for an Edwards curve, and about what each costs."""

from dataclasses import dataclass, replace
from typing import ClassVar

from ecckit.errors import Infeasible
from ecckit.gen.curves.comb import CombPlan, table_choices
from ecckit.gen.curves.comb_costs import CombCosts
from ecckit.gen.curves.costs import SHA512_SHARE
from ecckit.gen.curves.plan import LARGEST_OBJECT, entries
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref.curves import PrimeCurve
from ecckit.ref.curves.tau import WIDTHS


@dataclass(frozen=True, kw_only=True)
class EdwardsPlan(CombPlan):
    entry_elements: ClassVar[int] = 3

    def describe(self, *, point: bool, base: bool) -> str:
        naf = f"NAF, of width {self.window} for the key and {self.public_window} for G"
        return f"{naf if point else self.describe_base()}, extended coordinates"


def plans(request: CurveRequest) -> list[EdwardsPlan]:
    curve, layer, constant_time = request.curve, request.layer, request.constant_time
    assert isinstance(curve, PrimeCurve)
    plan = EdwardsPlan(curve=curve, layer=layer, constant_time=constant_time, method="window", regular=True)
    found = [
        replace(plan, window=window, base_window=base, base_tables=tables, public_window=public)
        for window in ([width for width in WIDTHS if request.window in (None, width)] if request.verifies else [0])
        for base, tables, public in table_choices(request, plan.entry_bytes)
    ]
    if not found:
        raise Infeasible(f"the tables of G may take {LARGEST_OBJECT:,} bytes. Try a smaller width, or fewer tables")
    return found


class EdwardsCosts(CombCosts[EdwardsPlan]):
    def function(self, name: str) -> float:
        block, decoding = SHA512_SHARE * self._plan.layer.sha_cycles, self._kernel("inv") + self._kernel("sqrt")
        scalars = 8 * self._limbs * self._row
        match name:
            case "keypair" | "sign":
                return self.base() + self._leave() + (1 if name == "keypair" else 3) * (block + scalars)
            case "verify" | "verify_final":
                return self.both() + self._leave() + block + scalars + (decoding if name == "verify" else 0)
            case "verify_init":
                return decoding + 3 * self._double()
        return block if name == "verify_update" else super().function(name)

    def point(self) -> float:
        return self.both()

    def both(self) -> float:
        plan, projective = self._plan, self._mixed() + self._kernel("mul")
        table = entries(plan.window) * (projective + 2 * self._kernel("mul"))
        additions = projective / (plan.window + 1) + self._mixed() / (plan.public_window + 1)
        return table + self._bits * (self._double() + additions + plan.layer.digit_cycles)

    def _double(self) -> float:
        return self._formula("edwards_double", 3)

    def _mixed(self) -> float:
        return self._formula("edwards_add", 8)
