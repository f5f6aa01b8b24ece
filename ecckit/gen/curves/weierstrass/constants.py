"""The numbers and tables of a short Weierstrass curve's plan."""

from typing import Any

from ecckit.gen.curves.comb_constants import CombConstants
from ecckit.gen.curves.constants import split_limbs
from ecckit.gen.curves.formulas import STORED
from ecckit.gen.curves.weierstrass.plan import JSF, WeierstrassPlan
from ecckit.ref.curves import Point, parameters_of
from ecckit.ref.curves.endomorphism import conjugate, times

_JSF_ENTRIES = 4
_MOST_TWOS = 32  # in p - 1, for which the field's own square root is faster than a Lucas sequence
_MOST_CANDIDATES = 4  # for a point's x, given its residue mod n, that are worth a product each to save an inversion


class WeierstrassConstants(CombConstants[WeierstrassPlan]):
    @property
    def _twos(self) -> int:
        p = self._field.modulus
        return ((p - 1) & (1 - p)).bit_length() - 1

    def context(self) -> dict[str, Any]:
        curve, (doubling, *constants) = self._plan.curve, self._plan.doubling
        right_side = {0: ["right_side"], curve.field.neg(3): ["right_side_minus_three"]}.get(
            curve.a, ["right_side_with_a", f"{STORED}CURVE_A"]
        )
        return super().context() | {
            "right_side": [*right_side, f"{STORED}CURVE_B"],
            "doubling": [doubling, *(STORED + each for each in constants)],
            "has_long_root": self._twos > _MOST_TWOS,
            "compares_projectively": curve.cofactor <= _MOST_CANDIDATES,  # A scalar then has room for p.
        }

    def _add_curve(self) -> None:
        super()._add_curve()
        plan, curve, p, bits = self._plan, self._plan.curve, self._field.modulus, self._plan.layer.word_bits
        self._numbers["LOWEST_WORD"] = (p % (1 << bits), "of p")
        self._numbers["PRIME_BITS"] = (p.bit_length(), "")
        if self._twos > _MOST_TWOS:
            odd = p >> self._twos
            self._numbers |= {"TWOS": (self._twos, "in p - 1"), "ODD_PART_BITS": (odd.bit_length(), "of p - 1")}
            digits = odd.to_bytes(-(-odd.bit_length() // 8), "little")
            self._add_table("ODD_PART", "uint8_t", list(digits), "(p - 1) / 2^TWOS, lowest byte first.")
        self._add_table("PRIME", "limb", split_limbs(p, bits, self._limbs), "p, as a scalar.")
        self._add_element("ONE", "1", lambda: 1)
        self._add_element("QUARTER", "1/4", lambda: curve.field.inv(4))
        self._add_element("CURVE_A", "a", lambda: curve.a)
        self._add_element("CURVE_B", "b", lambda: curve.b)
        about = "The u that takes (x, y) to (u^2 * x, u^3 * y), on a curve with a = -3"
        self._add_element("ISOMORPHISM", about, lambda: plan.isomorphism or 1)
        about = "The cube root of 1 with lambda * (x, y) = (beta * x, y)"
        self._add_element("BETA", about, lambda: parameters_of(curve).endomorphism.beta)
        self._add_generator()

    def _add_method(self) -> None:
        super()._add_method()
        plan = self._plan
        if plan.base_window:
            self._numbers["RISKY_COLUMNS"] = (plan.risky_columns, "the last ones, which may meet equal points")
        if plan.method == JSF:
            self._numbers |= {"WIDTH": (2, ""), "ENTRIES": (_JSF_ENTRIES, "")}
        if not (width := 2 if plan.method == JSF else plan.window):
            return
        self._numbers["DIGITS"] = (plan.digits(width), "of each half" if plan.splits else "")
        self._numbers["WALKED_BITS"] = (plan.walked_bits, "of each half, without its sign" if plan.splits else "")
        if not plan.splits:
            self._numbers["RISKY_DIGITS"] = (plan.risky_digits, "the last ones, which may meet equal points")
            return
        # Past the last place there is a bit for the sign, and then a byte that is read with it.
        half_bytes = plan.digits(width) * plan.gap(width) // 8 + 2
        delta = parameters_of(plan.curve).endomorphism.delta
        self._add_reduction(conjugate(delta), [times(delta, unit) for unit in ((-1, 0), (0, -1))], half_bytes)

    def _entry(self, point: Point) -> str:
        u, p = self._plan.isomorphism or 1, self._field.modulus
        return self._item(point.x * u**2 % p, point.y * u**3 % p)
