"""The numbers and tables of a binary curve's plan."""

from collections.abc import Iterable
from typing import Any

from ecckit.gen.curves.binary.plan import BinaryPlan
from ecckit.gen.curves.constants import ConstantTable, CurveConstants
from ecckit.gen.curves.formulas import STORED
from ecckit.gen.curves.plan import entries
from ecckit.ref import Koblitz, Point
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.tau import Number

_LINK = ("DIGIT", "PARENT", "SIGN", "SHIFT", "UNIT")


class BinaryConstants(CurveConstants[BinaryPlan]):
    def context(self) -> dict[str, Any]:
        curve, ring = self._plan.curve, self._plan.ring
        return {
            "field_name": f"GF(2^{curve.field.degree})",
            "kernels_multiply": False,
            "A": curve.a if curve.a < 2 else f"{STORED}CURVE_A",
            "B": 1 if curve.b == 1 else f"{STORED}CURVE_B",
            "LADDER_CONSTANT": 1 if curve.b == 1 else f"{STORED}ROOT_OF_B",
            "trace_of_a": parameters_of(curve).group.trace(curve.a),
            "root": -ring.mu * ring.root(8) % 256,
            "eighth": [self._coordinates(ring.shift(self._coordinates(n), 8)) for n in ((256, 0), (0, 256))],
        }

    def _add_curve(self) -> None:
        curve, group = self._plan.curve, parameters_of(self._plan.curve).group
        self._numbers["MANY"] = (2, "the count of points in any sum that has more than one")
        self._numbers["DEGREE"] = (curve.field.degree, "")
        self._numbers["TOP_BYTE"] = (0xFF >> -curve.field.degree % 8, "the bits of a coordinate's first byte")
        self._add_element("CURVE_A", "a", lambda: curve.a)
        self._add_element("CURVE_B", "b", lambda: curve.b)
        self._add_element("ROOT_OF_B", "The square root of b", lambda: group.root_of_b)
        self._add_element("TRACE_MASK", "Bit i is the trace of x^i", lambda: group.trace_mask)
        self._add_generator()

    def _add_method(self) -> None:
        plan, ring = self._plan, self._plan.ring
        if plan.method == "ladder":
            return
        delta = ring.delta(plan.curve.field.degree)
        # What is left after each eight places has four bits fewer, and two bytes must be left for the last ones.
        half_bytes = 2 + -(-max(plan.places(width) for width in (plan.window, plan.base_window) if width) // 8) // 2
        taken = [self._coordinates(ring.mul(delta, unit)) for unit in ((-1, 0), (0, -1))]
        self._add_reduction(ring.conjugate(delta), taken, half_bytes)
        self._add_digits()

    def _add_digits(self) -> None:
        plan = self._plan
        self._numbers["ALPHA_BYTES"] = (2 * entries(max(plan.window, plan.base_window)), "")
        for prefix, width in (("", plan.window), ("BASE_", plan.base_window)):
            if not width:
                continue
            self._numbers[f"{prefix}WIDTH"] = (width, "")
            self._numbers[f"{prefix}ENTRIES"] = (entries(width), "")
            self._numbers[f"{prefix}DIGITS"] = (plan.digits(width), "enough for any scalar")
            values = [value & 0xFF for alpha in plan.ring.alphas(width) for value in self._coordinates(alpha)]
            self._add_table(f"{prefix}ALPHAS", "uint8_t", values, f"The a and b of each u mod tau^{width}.")
        if plan.window:
            # With the cofactor 4, the walk also sums a half-trace, which needs every power of the Frobenius map.
            places = max(plan.places(plan.window), plan.curve.field.degree if plan.curve.cofactor == 4 else 0)
            self._numbers["PLACES"] = (places, "")
            if not plan.regular:
                self._numbers["DIGITS"] = (places, "enough for any scalar")
        if plan.window > 2:
            self._numbers |= {f"LINK_{name}": (index, "") for index, name in enumerate((*_LINK, "BYTES"))}
            links = [(k.digit, k.parent, k.sign & 0x80, k.shift, k.unit & 0x80) for k in plan.links]
            comment = (
                "alpha[digit] = sign * tau^shift * alpha[parent] + unit, where 0x80 is -1 and 0 is 1.\n"
                "   With no shift there is no unit, and the factor is mu - tau."
            )
            self._add_table("LINKS", "uint8_t", [value for link in links for value in link], comment)
        if plan.base_window:
            self._numbers["BASE_COLUMNS"] = (plan.base_columns, "")
            comment = "x and s of each alpha_u * G, and then of the same points moved on by a row of digits."
            length = plan.base_tables * entries(plan.base_window)
            self._tables["BASE_TABLES"] = ConstantTable("affine", length, comment, self._base_tables)

    def _base_tables(self) -> Iterable[str]:
        plan, field = self._plan, self._plan.curve.field
        points: Iterable[Point] = Koblitz(plan.curve).precompute(plan.curve.generator, plan.base_window).values()
        pairs = [(point.x, point.y ^ field.sqr(point.x) if plan.complete else point.y) for point in points]
        for table in range(plan.base_tables):
            for _ in range(plan.base_columns * plan.gap(plan.base_window) if table else 0):
                pairs = [(field.sqr(x), field.sqr(s)) for x, s in pairs]
            yield from (self._item(*pair) for pair in pairs)

    def _coordinates(self, number: Number) -> Number:
        """The a and b of a - b·φ, where φ = μτ. In those, a step of the recoding is the same on every curve."""
        return number[0], -self._plan.ring.mu * number[1]
