"""The group law on pairs of ints. It is the oracle, so it shares no formula with the generated code."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ecckit.ref.curves.form import CurveForm
from ecckit.ref.field import BinaryField

Affine = tuple[int, int] | None  # None is the point at infinity

_COMB_TEETH = 6
_COMB_AFTER = 4  # The table is built after this many multiplications, since a few are quicker without it.


@dataclass(frozen=True)
class Group:
    """The points of y² + xy = x³ + ax² + b, over a field of odd degree."""

    field: BinaryField
    a: int
    b: int
    form: ClassVar[CurveForm] = CurveForm.BINARY

    def is_reduced(self, value: int) -> bool:
        return value >= 0 and not value >> self.field.degree

    def holds(self, x: int, y: int) -> bool:
        field = self.field
        return field.mul(y, y ^ x) == field.mul(field.sqr(x), x ^ self.a) ^ self.b

    def negate(self, point: Affine) -> Affine:
        return point and (point[0], point[0] ^ point[1])

    def frobenius(self, point: Affine) -> Affine:
        return point and (self.field.sqr(point[0]), self.field.sqr(point[1]))

    def add(self, p: Affine, q: Affine) -> Affine:
        if p is None or q is None:
            return p or q
        if p == self.negate(q):
            return None
        field, (x1, y1), (x2, y2) = self.field, p, q
        slope = x1 ^ field.mul(y1, field.inv(x1)) if p == q else field.mul(y1 ^ y2, field.inv(x1 ^ x2))
        x = field.sqr(slope) ^ slope ^ x1 ^ x2 ^ self.a
        return x, field.mul(slope, x1 ^ x) ^ x ^ y1

    def multiply(self, k: int, point: Affine) -> Affine:
        """k·P for any k and any point of the curve, by López and Dahab's ladder (1999)."""
        if k < 0:
            return self.multiply(-k, self.negate(point))
        if point is None or point[0] == 0:  # The point has order 1 or 2.
            return point if k & 1 else None
        mul, sqr, (x, y), root = self.field.mul, self.field.sqr, point, self.root_of_b
        low, high = (1, 0), (x, 1)
        for bit in f"{k:b}":
            (x1, z1), (x2, z2) = (high, low) if bit == "1" else (low, high)
            left, right, xx, zz = mul(x1, z2), mul(x2, z1), sqr(x1), sqr(z1)
            z = sqr(left ^ right)
            total, double = (mul(x, z) ^ mul(left, right), z), (sqr(xx ^ mul(zz, root)), mul(xx, zz))
            low, high = (total, double) if bit == "1" else (double, total)
        if low[1] == 0 or high[1] == 0:
            return None if low[1] == 0 else self.negate(point)
        x1, x2 = (mul(top, self.field.inv(bottom)) for top, bottom in (low, high))
        return x1, mul(mul(x1 ^ x, mul(x1 ^ x, x2 ^ x) ^ sqr(x) ^ y), self.field.inv(x)) ^ y

    def y_bit(self, x: int, y: int) -> int:
        """What SEC 1's compression keeps of y."""
        return self.field.mul(y, self.field.inv(x)) & 1

    def lift(self, x: int, bit: int) -> Affine:
        """The point with this x whose y/x ends in `bit`, as SEC 1 has it, or None if no point has this x."""
        field = self.field
        if x == 0:
            return 0, self.root_of_b
        constant = x ^ self.a ^ field.mul(self.b, field.inv(field.sqr(x)))
        if self.trace(constant):
            return None
        slope = self.half_trace(constant)
        return x, field.mul(x, slope ^ (slope ^ bit) & 1)

    def trace(self, value: int) -> int:
        return (value & self.trace_mask).bit_count() & 1

    def half_trace(self, value: int) -> int:
        """A z with z² + z = value + trace(value)."""
        total = value
        for _ in range(self.field.degree // 2):
            total = self.field.sqr(self.field.sqr(total)) ^ value
        return total

    @cached_property
    def trace_mask(self) -> int:
        """Bit i is the trace of x^i. These are the power sums of the polynomial's roots: Newton's identities."""
        m, sums = self.field.degree, [self.field.degree & 1]
        gaps = [m - exponent for exponent in self.field.exponents[1:]]
        for i in range(1, m):
            sums.append((sum(sums[i - gap] for gap in gaps if gap < i) + i * (i in gaps)) & 1)
        return sum(bit << i for i, bit in enumerate(sums))

    @cached_property
    def root_of_b(self) -> int:
        root = self.b
        for _ in range(self.field.degree - 1):
            root = self.field.sqr(root)
        return root


class Comb:
    """Multiples of one point of odd order, in a third of the ladder's time once a table has paid for itself."""

    def __init__(self, group: Group, point: Affine, order: int) -> None:
        self._group, self._point, self._order = group, point, order
        self._columns, self._calls = -(-order.bit_length() // _COMB_TEETH), 0

    def multiply(self, k: int) -> Affine:
        group, k, self._calls = self._group, k % self._order, self._calls + 1
        if self._calls <= _COMB_AFTER:
            return group.multiply(k, self._point)
        mul, sqr, a, bits = group.field.mul, group.field.sqr, group.a, f"{k:0{_COMB_TEETH * self._columns}b}"
        x = y = z = 0  # López-Dahab coordinates
        for column in range(self._columns):
            xx, zz = sqr(x), sqr(z)
            scaled, z = mul(sqr(zz), group.b), mul(xx, zz)
            x = sqr(xx) ^ scaled
            y = mul(scaled, z) ^ mul(x, mul(z, a) ^ sqr(y) ^ scaled)
            if (entry := self._table[int(bits[column :: self._columns], 2)]) is None:
                continue
            if z == 0:
                x, y, z = *entry, 1
                continue
            rise, run = y ^ mul(entry[1], sqr(z)), x ^ mul(entry[0], z)
            if run == 0:  # The two points are equal or opposite.
                return group.multiply(k, self._point)
            c = mul(run, z)
            x, z = sqr(rise) ^ mul(c, rise ^ sqr(run) ^ mul(c, a)), sqr(c)
            y = mul(mul(entry[0], z) ^ x, mul(rise, c) ^ z) ^ mul(entry[0] ^ entry[1], sqr(z))
        inverse = group.field.inv(z)
        return (mul(x, inverse), mul(y, sqr(inverse))) if z else None

    @cached_property
    def _table(self) -> list[Affine]:
        table: list[Affine] = [None]
        tooth = self._point
        for _ in range(_COMB_TEETH):
            table += [self._group.add(entry, tooth) for entry in table]
            tooth = self._group.multiply(1 << self._columns, tooth)
        return table
