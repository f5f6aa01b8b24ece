"""The numbers and tables of a GLV curve's plan."""

from collections.abc import Iterator
from typing import Any

from ecckit.gen.curves.constants import ConstantTable
from ecckit.gen.curves.fields.prime import PrimeConstants
from ecckit.gen.curves.formulas import STORED
from ecckit.gen.curves.plan import entries
from ecckit.gen.curves.weierstrass.plan import JSF, GlvPlan
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.endomorphism import conjugate, times

_JSF_ENTRIES = 4


class GlvConstants(PrimeConstants[GlvPlan]):
    def context(self) -> dict[str, Any]:
        return super().context() | {"B": f"{STORED}CURVE_B"}

    def _add_curve(self) -> None:
        super()._add_curve()
        curve, p = self._plan.curve, self._plan.curve.field.modulus
        zeros = ((p - 1) & (1 - p)).bit_length() - 1
        self._numbers |= {
            "ODD_PART": (p >> zeros, "p = ODD_PART * 2^TWOS + 1"),
            "ODD_PART_BITS": ((p >> zeros).bit_length(), ""),
            "TWOS": (zeros, ""),
        }
        self._add_element("ONE", "1", lambda: 1)
        self._add_element("QUARTER", "1/4", lambda: curve.field.inv(4))
        self._add_element("CURVE_B", "b", lambda: curve.b)
        about = "The cube root of 1 with lambda * (x, y) = (beta * x, y)"
        self._add_element("BETA", about, lambda: parameters_of(curve).endomorphism.beta)
        self._add_generator()

    def _add_method(self) -> None:
        plan = self._plan
        widths = {"": 2} if plan.method == JSF else {"": plan.window, "BASE_": plan.base_window}
        if not (widths := {prefix: width for prefix, width in widths.items() if width}):
            return
        for prefix, width in widths.items():
            self._numbers[f"{prefix}WIDTH"] = (width, "")
            self._numbers[f"{prefix}ENTRIES"] = (_JSF_ENTRIES if plan.method == JSF else entries(width), "")
            self._numbers[f"{prefix}DIGITS"] = (plan.digits(width), "of each half, enough for any scalar")
        # Past the last place there is a bit for the sign, and then a byte that is read with it.
        half_bytes = max(plan.digits(width) * plan.gap(width) for width in widths.values()) // 8 + 2
        delta = parameters_of(plan.curve).endomorphism.delta
        self._add_reduction(conjugate(delta), [times(delta, unit) for unit in ((-1, 0), (0, -1))], half_bytes)
        if plan.base_window:
            comment = "G, 3 * G, 5 * G and so on, in Montgomery form."
            self._tables["BASE_TABLE"] = ConstantTable("affine", entries(plan.base_window), comment, self._base_table)

    def _base_table(self) -> Iterator[str]:
        point = self._plan.curve.generator
        step = point + point
        for _ in range(entries(self._plan.base_window)):
            yield self._pair(point.x, point.y)
            point += step
