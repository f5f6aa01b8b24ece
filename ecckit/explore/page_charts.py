"""Turns the charts that a kind declares into plots of its designs, which come in order from the cheapest."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any, TypeVar

from ecckit.explore.page_plots import Level, Mark, Plot, Polyline, plot, staircase
from ecckit.explore.presentation import Chart
from ecckit.explore.published import is_comparable
from ecckit.explore.space import DesignKind, Entry

K = TypeVar("K")

_COLOURS = 16  # report.css defines this many.
_CLOSE_UP_RATIO = 1.5  # A close-up shows the designs that cost at most this many times the slower class's best.


@dataclass(frozen=True)
class Plotter:
    kind: DesignKind
    unit: str
    colours: Mapping[str, int]

    def class_of(self, row: Entry) -> tuple[Any, ...]:
        return tuple(row[name] or 0 for name in self.kind.presentation.classes)

    def plots(self, chart: Chart, rows: list[Entry], published: list[Entry]) -> Iterator[Plot]:
        x, y = chart.x[0], chart.y[0]
        classes = [group for _, group in sorted(grouped(rows, self.class_of).items())]
        for group in classes if chart.is_per_class else [rows]:
            placed = [row for row in group if row.get(x) is not None]
            if not placed:
                continue
            if chart.is_per_class:
                name = self.kind.settings({name: group[0][name] for name in self.kind.presentation.classes})
                unplaced = (row for row in group if row[x] is None)
                levels = [Level(row[y], row["method"], f"{row[y]:,}", self._colour(row)) for row in unplaced]
                yield self._draw(replace(chart, title=f"{chart.title}: {name}"), placed, published, levels)
            else:
                yield self._draw(chart, _with_defaults(placed, rows) if chart.lines == "best" else placed, published)
        if chart.has_close_up:
            # The slow, small designs squeeze the contenders into a strip, so those get a plot of their own.
            reach = _CLOSE_UP_RATIO * max(group[0][y] for group in classes)
            close = [row for row in rows if row[y] <= reach]
            if len(close) > 1 and rows[-1][y] > _CLOSE_UP_RATIO * reach:
                yield self._draw(replace(chart, title=f"{chart.title}, up to {reach:,.0f} {{unit}}"), close, published)

    def by_degree(self, chart: Chart, rows: list[Entry], published: list[Entry]) -> Plot:
        classes = grouped(rows, self.class_of).values()
        marks = [self._mark(chart, row) for group in classes for row in _best(group, "spec")]
        lines = [Polyline(_least(chart, group), dashed=_is_variable(group[0])) for group in classes]
        return self._plot(chart, marks, lines, published)

    def _draw(self, chart: Chart, rows: list[Entry], published: list[Entry], levels: Sequence[Level] = ()) -> Plot:
        marks, lines = [self._mark(chart, row) for row in rows], []
        if chart.lines == "steps":
            by_timing = grouped(marks, lambda mark: mark.variable)
            lines = [Polyline(staircase(group), dashed=variable) for variable, group in by_timing.items()]
        elif chart.lines == "best":
            series = grouped(rows, lambda row: (self._colour(row), row["method"], _is_variable(row)))
            lines = [Polyline(_least(chart, group), colour, dashed) for (colour, _, dashed), group in series.items()]
        return self._plot(chart, marks, lines, published, levels)

    def _plot(
        self,
        chart: Chart,
        marks: list[Mark],
        lines: list[Polyline],
        published: list[Entry],
        levels: Sequence[Level] = (),
    ) -> Plot:
        """A published figure is a cross if it has both coordinates, and a level line if it has only the y."""
        (x, x_name), (y, y_name), label = chart.x, chart.y, self.kind.presentation.label
        published = [each for each in published if each.get(y) is not None]
        crosses, levels = [], list(levels)
        for each in published:
            words = f"published, {self.kind.settings(each)}: {each['cycles']:,}"
            if x in each:
                crosses.append(Mark(each[x], each[y], 0, f"{each['spec']}\n{words}\n{each['source']}"))
            else:
                levels.append(Level(each[y], words, each["source"]))
        notes = [chart.note.format(unit=self.unit)]
        if label and any(mark.label for mark in marks):
            notes.append(f"The number beside a mark is its {label[1]}.")
        if crosses:
            notes.append("Crosses are published figures.")
        if published:  # They go in the caption, since a tooltip doesn't show in print or on a touch screen.
            notes += [*(f"{each[y]:,} is from {each['source']}." for each in published), chart.caveat]
        title, names = chart.title.format(unit=self.unit), (x_name, y_name.format(unit=self.unit))
        note, exact = " ".join(filter(None, notes)), chart.lines != "steps"
        return plot(title[0].upper() + title[1:], names, marks + crosses, lines, levels, exact=exact, note=note)

    def _mark(self, chart: Chart, row: Entry) -> Mark:
        shown = self.kind.presentation
        figures = shown.tip.format_map(row | {"unit": self.unit})
        return Mark(
            row[chart.x[0]],
            row[chart.y[0]],
            self._colour(row),
            f"{shown.section.format_map(row)}\n{row['method']}: {self.kind.settings(row)}\n{figures}",
            row["id"],
            variable=_is_variable(row),
            front=row.get("pareto", False),
            default=row.get("default", False),
            label=str(row[shown.label[0]] or "") if shown.label and shown.label[0] != chart.x[0] else "",
        )

    def _colour(self, row: Entry) -> int:
        return self.colours[self.kind.presentation.series(row)]


def _with_defaults(placed: list[Entry], rows: list[Entry]) -> list[Entry]:
    """A default's row has no value on the axis. A row that reached the same design by naming one stands in for it."""
    same = itemgetter("timing", "design", "cycles", "flash", "stack")
    picked = {same(row): {"default": True, "pareto": row["pareto"]} for row in rows if row["default"]}
    return [row | picked.get(same(row), {}) for row in placed]


def _is_variable(row: Entry) -> bool:
    return row.get("timing") == "variable"


def _least(chart: Chart, rows: list[Entry]) -> list[tuple[float, float]]:
    return [(row[chart.x[0]], row[chart.y[0]]) for row in _best(rows, chart.x[0])]


def _best(rows: list[Entry], key: str) -> list[Entry]:
    """The first row for each value of `key`. The rows are sorted with the cheapest first."""
    return [group[0] for _, group in sorted(grouped(rows, itemgetter(key)).items())]


def comparable(published: Sequence[Entry], designs: Sequence[Entry]) -> list[Entry]:
    """The figures that have a design of their own kind to stand beside."""
    return [
        each
        for each in published
        if any(is_comparable(each["function"], each["timing"], design["timing"]) for design in designs)
    ]


def grouped(items: Iterable[Any], key: Callable[[Any], K]) -> dict[K, list[Any]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def palette(names: Iterable[str]) -> dict[str, int]:
    return {name: index % _COLOURS for index, name in enumerate(dict.fromkeys(names))}
