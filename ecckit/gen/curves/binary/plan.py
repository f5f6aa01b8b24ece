"""The ways to serve a request for a binary curve."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from ecckit.errors import Infeasible
from ecckit.gen.curves.plan import LARGEST_OBJECT, ROUNDING_BITS, CurvePlan
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref import BinaryCurve
from ecckit.ref.curves.tau import WIDTHS, Link, TauRing

_USUAL_TABLES = (1, 2, 4)  # eight would save under 3% of base_mul, for twice the flash


@dataclass(frozen=True, kw_only=True)
class BinaryPlan(CurvePlan):
    curve: BinaryCurve
    complete: bool
    masked: bool

    @property
    def base_method(self) -> str:
        return self.method if self.method == "ladder" else "tau-table"

    @property
    def ring(self) -> TauRing:
        return TauRing(1 if self.curve.a else -1)

    @property
    def both_odd(self) -> bool:
        """Regular digits of width 2 end only if both coordinates of the reduced scalar are odd."""
        return self.regular and 2 in (self.window, self.base_window)

    @property
    def counts_buckets(self) -> bool:
        """Whether a bucket's second point gets the cheaper addition of two affine points."""
        return self.method == "tau-buckets" and not self.regular

    def digits(self, width: int) -> int:
        """Enough for any scalar. That is δ(e0 + e1·τ) once reduced: |e| is under 1/2, or 1 if it sets a parity."""
        unit = 1 << ROUNDING_BITS
        e0, e1 = ((unit if forced else unit // 2) + 2 for forced in (self.regular, self.both_odd))
        norm = self.curve.order * (e0 * e0 + e0 * e1 + 2 * e1 * e1) // unit**2 + 1
        return _digits(self.ring, norm, width, self.regular)

    def places(self, width: int) -> int:
        return (self.digits(width) - 1) * self.gap(width) + 1

    @property
    def base_columns(self) -> int:
        return -(-self.digits(self.base_window) // self.base_tables)

    @property
    def links(self) -> list[Link]:
        return _chain(self.ring, self.window, self.method == "tau-buckets")

    def describe(self, *, point: bool, base: bool) -> str:
        if self.method == "ladder":
            parts = ["x alone, with y found at the end"]
        else:
            parts = ["regular digits" if self.regular else "wtnaf"]
            if point:
                parts.append(f"width {self.window}")
            if base:
                parts.append(f"{self.base_tables} table(s) of width {self.base_window} for G")
            parts.append("complete formulas" if self.complete else "López-Dahab formulas")
        if self.masked:
            parts.append("masked inversion")
        return ", ".join(parts)


@cache
def _digits(ring: TauRing, norm: int, width: int, regular: bool) -> int:
    return (ring.regular_length if regular else ring.tnaf_length)(norm, width)


@cache
def _chain(ring: TauRing, width: int, conjugates: bool) -> list[Link]:
    return ring.chain(width, conjugates)


def plans(request: CurveRequest) -> list[BinaryPlan]:
    found = list(_plans(request))
    if not found:
        raise Infeasible(
            "no table suits these widths: each digit's norm must be under the curve's order, each table of G must "
            f"have a digit, and together they may take {LARGEST_OBJECT:,} bytes. Try a smaller width, or fewer tables"
        )
    return found


def _plans(request: CurveRequest) -> Iterator[BinaryPlan]:
    curve, layer, named = request.curve, request.layer, request.named("point_mul")
    assert isinstance(curve, BinaryCurve)
    regular = request.constant_time or request.named("recoding") == "regular"
    complete, masked = request.named("coordinates") != "lopez-dahab-formulas", bool(request.named("affine"))

    def plan(method: str, window: int = 0, base_window: int = 0, tables: int = 1) -> BinaryPlan:
        return BinaryPlan(
            curve=curve,
            layer=layer,
            constant_time=request.constant_time,
            method=method,
            regular=regular or method == "ladder",
            complete=complete,
            masked=masked,
            window=window,
            base_window=base_window,
            base_tables=tables,
        )

    tau_adic = request.window or request.base_window or request.base_tables or request.named("recoding") or not complete
    if named == "ladder" or not (named or tau_adic):
        yield plan("ladder")
    if named == "ladder" or not curve.is_koblitz or not (request.multiplies_points or request.multiplies_base):
        return
    # On a toy curve a digit could be a multiple of δ, and its table entry the point at infinity.
    ring = plan("").ring
    usable = [width for width in WIDTHS if max(map(ring.norm, ring.alphas(width))) < curve.order]
    windows = [width for width in usable if request.window in (None, width)]
    base_windows = [width for width in usable if (request.base_window or request.window) in (None, width)]
    for method, window, base_window, tables in product(
        [named or ("tau-buckets" if complete else "tau-table")],
        windows if request.multiplies_points else [0],
        base_windows if request.multiplies_base else [0],
        [request.base_tables] if request.base_tables else _USUAL_TABLES if request.multiplies_base else [1],
    ):
        candidate = plan(method, window, base_window, tables)
        if not base_window or (
            candidate.table_bytes <= LARGEST_OBJECT
            and (tables - 1) * candidate.base_columns < candidate.digits(base_window)
        ):
            yield candidate
