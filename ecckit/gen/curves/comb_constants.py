"""The numbers and tables of a comb, and of the generator's digits in `verify`."""

from abc import abstractmethod

from ecckit.gen.curves.comb_costs import C
from ecckit.gen.curves.constants import ConstantTable
from ecckit.gen.curves.fields.prime import PrimeConstants
from ecckit.gen.curves.plan import entries
from ecckit.ref.curves import Point


class CombConstants(PrimeConstants[C]):
    @abstractmethod
    def _entry(self, point: Point) -> str:
        """The point as an item of a table."""

    def _add_method(self) -> None:
        plan = self._plan
        for prefix, width in (("", plan.window), ("BASE_", plan.base_window), ("PUBLIC_", plan.public_window)):
            if width:
                self._numbers |= {f"{prefix}WIDTH": (width, ""), f"{prefix}ENTRIES": (entries(width), "")}
        if plan.base_window:
            self._numbers |= {
                "COMBS": (plan.base_tables, ""),
                "COLUMNS": (plan.columns, "the places from one tooth to the next"),
                "COMB_PLACES": (plan.columns * plan.teeth, "of one comb"),
            }
            comment = "For each comb, the sums of its teeth, which are multiples of G, under each choice of signs."
            length = plan.base_tables * entries(plan.base_window)
            self._tables["BASE_TABLE"] = ConstantTable(
                "affine", length, comment, lambda: map(self._entry, plan.comb_points())
            )
        if plan.public_window:
            self._tables["PUBLIC_TABLE"] = ConstantTable(
                "affine",
                entries(plan.public_window),
                "G, 3 * G and so on.",
                lambda: map(self._entry, plan.odd_multiples()),
            )
