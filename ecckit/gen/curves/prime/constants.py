"""The numbers and tables of the plan of a GLV or a Montgomery curve."""

from collections.abc import Iterator
from typing import Any

from ecckit.gen.curves import constants as shared
from ecckit.gen.curves.constants import Table
from ecckit.gen.curves.plan import entries
from ecckit.gen.curves.prime.plan import JSF, Plan
from ecckit.gen.curves.statements import STORED, prime_statements
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.endomorphism import conjugate, times

_JSF_ENTRIES = 4


class Constants(shared.Constants[Plan]):
    def context(self) -> dict[str, Any]:
        plan = self._plan
        return {
            "family": "prime",
            "field_name": f"GF({plan.curve.field.spec})",
            "formula": prime_statements,
            "B": f"{STORED}CURVE_B",
            "LADDER_CONSTANT": plan.a24 if plan.has_small_a24 else f"{STORED}A24",
        }

    def _element(self, value: int) -> list[str]:
        return super()._element(self._plan.curve.field.encode(value))

    def _add_curve(self) -> None:
        plan, field, parameters = self._plan, self._plan.curve.field, parameters_of(self._plan.curve)
        zeros = ((field.modulus - 1) & (1 - field.modulus)).bit_length() - 1
        self._numbers |= {
            "TOP_BYTE": ((1 << (field.bits - 1) % 8) - 1, "the bits of a first byte that keep any number under p"),
            "ODD_PART": (field.modulus >> zeros, "p = ODD_PART * 2^TWOS + 1"),
            "ODD_PART_BITS": ((field.modulus >> zeros).bit_length(), ""),
            "TWOS": (zeros, ""),
        }
        elements = {
            "ONE": (lambda: 1, "1"),
            "QUARTER": (lambda: field.inv(4), "1/4"),
            "CURVE_B": (lambda: plan.curve.b, "b"),
            "A24": (lambda: plan.a24, "(a + 2)/4"),
            "BETA": (lambda: parameters.endomorphism.beta, "The cube root of 1 with lambda * (x, y) = (beta * x, y)"),
            "GENERATOR_X": (lambda: parameters.generator[0], "The x of G"),
        }
        self._add_elements({name: (value, f"{what}, in Montgomery form.") for name, (value, what) in elements.items()})
        self._add_generator()

    def _add_method(self) -> None:
        plan = self._plan
        if plan.method == "ladder":
            return
        widths = {"": plan.window or 2, "BASE_": plan.base_window or 2}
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
            self._tables["BASE_TABLE"] = Table("affine", entries(plan.base_window), comment, self._base_table)

    def _base_table(self) -> Iterator[str]:
        point = self._plan.curve.generator
        step = point + point
        for _ in range(entries(self._plan.base_window)):
            yield self._pair(point.x, point.y)
            point += step
