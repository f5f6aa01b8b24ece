"""The numbers and tables of an Edwards curve's plan."""

from collections.abc import Iterator

from ecckit.gen.curves.comb_constants import CombConstants
from ecckit.gen.curves.edwards.plan import EdwardsPlan
from ecckit.ref.curves import EdwardsCurve, Point


class EdwardsConstants(CombConstants[EdwardsPlan]):
    def _add_curve(self) -> None:
        super()._add_curve()
        curve = self._plan.curve
        self._add_element("ONE", "1", lambda: 1)
        self._add_element("CURVE_D", "d", lambda: curve.b)
        self._add_element("TWICE_D", "2d", lambda: curve.field.add(curve.b, curve.b))

    def _known_answers(self) -> Iterator[tuple[str, bytes, str]]:
        curve = self._plan.curve
        assert isinstance(curve, EdwardsCurve)
        seed = bytes(range(curve.field.byte_length))
        public = curve.public_key(seed)
        yield "TEST_SECRET", seed + public, "The self-test's seed, and its public key."
        yield "TEST_SIGNATURE", curve.sign(seed, public), "Its signature of that public key."

    def _entry(self, point: Point) -> str:
        field, (x, y) = self._field, (point.x, point.y)
        return self._item(field.add(y, x), field.sub(y, x), field.mul(2 * self._plan.curve.b, x * y))
