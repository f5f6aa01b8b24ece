"""What the plans of Weierstrass and Edwards curves share: signed combs for the generator, and NAF for verification.

An odd k under 2^L is the sum of s_i·2^i, where s_i is 1 or -1 as bit i + 1 of k + 2^L is set or not. A comb's table has
the sums of a few teeth, which are a whole run of columns apart, for each choice of signs whose top one is 1 (Hamburg,
2012). A width w stands for w - 1 teeth, so a table has as many entries as a window of that width.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, product, repeat

from ecckit.gen.curves.plan import LARGEST_OBJECT, CurvePlan, entries
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref.curves import Point, PrimeCurve
from ecckit.ref.curves.tau import WIDTHS

COMB = "comb"
_USUAL_COMBS = ((2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (6, 2), (7, 1), (7, 2), (6, 4), (7, 4), (8, 4))


@dataclass(frozen=True, kw_only=True)
class CombPlan(CurvePlan):
    curve: PrimeCurve
    public_window: int = 0  # the width of the generator's digits in `verify`

    @property
    def base_method(self) -> str:
        return COMB if self.base_window else self.method

    @property
    def table_bytes(self) -> int:
        return super().table_bytes + (self.entry_bytes * entries(self.public_window) if self.public_window else 0)

    @property
    def teeth(self) -> int:
        return self.base_window - 1

    @property
    def columns(self) -> int:
        return -(-self.curve.order.bit_length() // (self.base_tables * self.teeth))

    def comb_scalars(self) -> Iterator[int]:
        """The multiple of the generator that each entry is, table by table."""
        for table, index in product(range(self.base_tables), range(entries(self.base_window))):
            signs = (1 if (index | entries(self.base_window)) >> tooth & 1 else -1 for tooth in range(self.teeth))
            yield sum(sign << (table * self.teeth + tooth) * self.columns for tooth, sign in enumerate(signs))

    def comb_points(self) -> Iterator[Point]:
        """Each entry after the first is an earlier one with one tooth turned from -1 to 1."""
        generator = self.curve.generator
        for table in range(self.base_tables):
            teeth = [_doubled(generator, (table * self.teeth + tooth) * self.columns) for tooth in range(self.teeth)]
            found = [teeth[-1] - sum(teeth[:-1], self.curve.infinity)]
            for tooth in teeth[:-1]:
                found += [point + (tooth + tooth) for point in found]
            yield from found

    def odd_multiples(self) -> Iterator[Point]:
        generator = self.curve.generator
        return accumulate(repeat(generator + generator, entries(self.public_window) - 1), initial=generator)

    @cached_property
    def risky_columns(self) -> int:
        """How many of the last columns may add equal points, or add to infinity.

        The sum so far, plus or minus an entry, is a signed sum of distinct powers of two, and so is not 0. It can't be
        a multiple of n either while it is smaller than n. The signs from the order's top bit up are the same for every
        k, so they are counted exactly, and the others at their largest.
        """
        bits, length = self.curve.order.bit_length(), self.base_tables * self.teeth * self.columns
        fixed = free = 0
        for column in reversed(range(self.columns)):
            fixed, free = 2 * fixed, 2 * free
            for table in range(self.base_tables):
                places = [(table * self.teeth + tooth) * self.columns + column for tooth in range(self.teeth)]
                own = sum((1 if at == length - 1 else -1) << at - column for at in places if at >= bits - 1)
                free += sum(1 << at - column for at in places if at < bits - 1)
                if abs(fixed) + abs(own) + free >= self.curve.order:
                    return column + 1
                fixed += own
        return 0

    def describe_base(self) -> str:
        return f"{self.base_tables} signed comb(s) of {self.teeth} teeth for G"


@lru_cache(maxsize=512)
def _doubled(point: Point, times: int) -> Point:
    """Returns 2^times·point. It goes 16 doublings at a time, so that the teeth share their work through the cache."""
    return (1 << times) * point if times < 16 else (1 << 16) * _doubled(point, times - 16)


def table_choices(request: CurveRequest, entry_bytes: int) -> Iterator[tuple[int, int, int]]:
    """The width of the comb, its number of tables, and the generator's width in `verify`. 0 stands for none."""
    width = request.base_window or request.window
    widths = [each for each in WIDTHS if width in (None, each)]
    if not request.multiplies_base_alone:
        yield from ((0, 1, each) for each in (widths if request.verifies else [0]))
        return
    combs = list(_USUAL_COMBS)
    if width or request.base_tables:
        combs = list(product(widths, [request.base_tables] if request.base_tables else (1, 2, 4)))
    for width, tables in combs:
        if entry_bytes * tables * entries(width) <= LARGEST_OBJECT:
            # Where there is flash for many combs, there is enough for a wider table in `verify` too.
            is_wider = tables > 2 and not request.base_window
            yield width, tables, min(width + is_wider, WIDTHS[-1]) if request.verifies else 0
