"""The affine group law over a prime field. It is the oracle, so it shares no formula with the generated code."""

from dataclasses import dataclass, replace

from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.group import Affine
from ecckit.ref.primes import PrimeField


@dataclass(frozen=True)
class PrimeGroup:
    """The points of a curve of the given form. A Montgomery curve has no b, which is then 0."""

    field: PrimeField
    form: CurveForm
    a: int
    b: int
    twist: int = 1  # a factor of y²

    @property
    def _cubic(self) -> tuple[int, int, int]:
        """The coefficients of x², x and 1 on the right side of the equation."""
        return (0, self.a, self.b) if self.form is CurveForm.WEIERSTRASS else (self.a, 1, 0)

    def right_side(self, x: int) -> int:
        a2, a4, a6 = self._cubic
        return (((x + a2) * x + a4) * x + a6) % self.field.modulus

    def is_reduced(self, value: int) -> bool:
        return 0 <= value < self.field.modulus

    def holds(self, x: int, y: int) -> bool:
        return self.twist * y * y % self.field.modulus == self.right_side(x)

    def negate(self, point: Affine) -> Affine:
        return point and (point[0], -point[1] % self.field.modulus)

    def add(self, first: Affine, second: Affine) -> Affine:
        if first is None or second is None:
            return first or second
        if first == self.negate(second):
            return None
        p, (x1, y1), (x2, y2) = self.field.modulus, first, second
        a2, a4, _ = self._cubic
        tangent = (3 * x1 + 2 * a2) * x1 + a4, 2 * self.twist * y1
        rise, run = tangent if x1 == x2 else (y2 - y1, x2 - x1)
        slope = rise * pow(run, -1, p) % p
        x = (self.twist * slope * slope - a2 - x1 - x2) % p
        return x, (slope * (x1 - x) - y1) % p

    def multiply(self, k: int, point: Affine) -> Affine:
        total, point = None, self.negate(point) if k < 0 else point
        for bit in f"{abs(k):b}":
            total = self.add(total, total)
            total = self.add(total, point) if bit == "1" else total
        return total

    def multiply_x(self, k: int, x: int) -> int | None:
        """The x of k·P, for a P of the curve or of its twist. Either is isomorphic to one on which P is (x, 1)."""
        side = self.right_side(x)
        product = replace(self, twist=side or 1).multiply(k, (x, int(side != 0)))
        return product and product[0]

    def y_bit(self, x: int, y: int) -> int:
        """What SEC 1's compression keeps of y."""
        return y & 1

    def lift(self, x: int, bit: int) -> Affine:
        """The point with this x whose y ends in `bit`, or None if no point has this x."""
        y = self.field.sqrt(self.right_side(x))
        return None if y is None else (x, y if y & 1 == bit else -y % self.field.modulus)


class EdwardsGroup(PrimeGroup):
    """The points of ax² + y² = 1 + bx²y², where b is no square. None stands for the neutral point (0, 1)."""

    def holds(self, x: int, y: int) -> bool:
        return (self.a * x * x + y * y - 1 - self.b * x * x * y * y) % self.field.modulus == 0

    def negate(self, point: Affine) -> Affine:
        return point and (-point[0] % self.field.modulus, point[1])

    def add(self, first: Affine, second: Affine) -> Affine:
        p, (x1, y1), (x2, y2) = self.field.modulus, first or (0, 1), second or (0, 1)
        term = self.b * x1 * x2 * y1 * y2 % p
        inverse = pow(1 - term * term, -1, p)
        total = (x1 * y2 + y1 * x2) * (1 - term) * inverse % p, (y1 * y2 - self.a * x1 * x2) * (1 + term) * inverse % p
        return None if total == (0, 1) else total

    def x_of(self, y: int, bit: int) -> int | None:
        """The x that goes with this y and ends in `bit`, or None if there is none."""
        field = self.field
        x = field.sqrt((1 - y * y) * field.inv(self.a - self.b * y * y))
        if x is None or (bit and not x):
            return None
        return x if x & 1 == bit else field.neg(x)
