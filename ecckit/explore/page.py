"""The explorer's report: one HTML page that needs no other file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from ecckit.explore import page_plots
from ecckit.explore.kinds import kind_of_results
from ecckit.explore.page_charts import Plotter, comparable, grouped, palette
from ecckit.explore.space import DesignKind, Entry
from ecckit.templating import environment


@dataclass(frozen=True)
class _Refusals:
    """Infeasible points whose reasons differ only in their numbers."""

    reason: str
    count: int
    by_reason: dict[str, dict[str, list[str]]]  # reason -> method -> settings


def page(document: Mapping[str, Any]) -> str:
    """The report for the content of results.json."""
    kind = kind_of_results(document)
    document, shown = kind.completed(document), kind.presentation
    designs = [
        {**row, "id": index} for index, row in enumerate(sorted(document["designs"], key=itemgetter(shown.cost)))
    ]
    infeasible, failed, published = (document.get(key, []) for key in ("infeasible", "failed", "published"))
    colours = palette(sorted(set(map(shown.series, designs))))
    plotter, title_of = Plotter(kind, document["unit"], colours), shown.section.format_map
    rows_of, infeasible_of, published_of = (grouped(each, title_of) for each in (designs, infeasible, published))
    by_function = grouped(designs, lambda row: row.get("function"))

    def section(title: str, function: str | None) -> dict[str, Any]:
        rows = rows_of[title]
        theirs = comparable(published_of[title], rows)
        return {
            "title": title,
            "function": function,
            "columns": _columns(shown.columns, by_function[function], document["unit"]),
            "rows": rows,
            "methods": sorted(set(map(shown.series, rows))),
            "fastest": [group[0] for _, group in sorted(grouped(rows, plotter.class_of).items())],
            "defaults": [row for row in rows if row.get("default")],
            "published": theirs,
            "plots": [each for chart in shown.charts if rows for each in plotter.plots(chart, rows, theirs)],
            "phases": _phases([row for row in rows if row.get("pareto") or row.get("default")]),
            "infeasible": len(infeasible_of[title]),
            "refusals": _refusals(kind, infeasible_of[title]),
        }

    entries = [*designs, *infeasible, *failed]
    heads = sorted({(row["degree"], title_of(row), row.get("function")) for row in entries})
    by_degree = None
    if shown.by_degree and len({row["spec"] for row in designs}) > 1:
        by_degree = plotter.by_degree(shown.by_degree, designs, comparable(published, designs))
    template = environment().overlay(autoescape=True).get_template("report.html.j2")
    return template.render(
        document=document,
        shown=shown,
        has_front=bool(kind.costs),
        has_chooser=len({row["spec"] for row in entries}) > 1,
        unit=document["unit"],
        counts=(len(designs), len(infeasible)),
        failed=failed,
        by_degree=by_degree,
        sections=[section(title, function) for _, title, function in heads],
        colours=colours,
        frame=page_plots,
        settings=kind.settings,
    )


def _columns(headings: Mapping[str, str], rows: Sequence[Entry], unit: str) -> list[tuple[str, str, bool]]:
    """The key and heading of each column that has a value, and whether it holds numbers."""
    return [
        (key, heading.format(unit=unit), isinstance(values[0], int))
        for key, heading in headings.items()
        if (values := [row[key] for row in rows if row.get(key) is not None])
    ]


def _phases(rows: list[Entry]) -> dict[str, Any]:
    """Stacked bars. Each fills its width, since a front's slowest design may take a hundred times its fastest."""
    rows = [row for row in rows if sum(row.get("phases", {}).values()) > 0]
    colours = palette(name for row in rows for name, cycles in row["phases"].items() if cycles > 0)
    bars = []
    for row in rows:
        total, start, parts = sum(row["phases"].values()), 0.0, []
        for name in colours:
            if (cycles := row["phases"].get(name, 0)) > 0:
                share = 100 * cycles / total
                parts.append({"name": name, "cycles": round(cycles), "start": start, "share": share})
                start += share
        bars.append({"row": row, "parts": parts})
    return {"colours": colours, "bars": bars}


def _refusals(kind: DesignKind, rows: list[Entry]) -> list[_Refusals]:
    groups = []
    for pattern, alike in grouped(rows, lambda row: re.sub(r"\b\d+(,\d{3})*\b", "N", row["reason"])).items():
        by_reason = {
            reason: {
                method: [kind.settings(row) for row in points]
                for method, points in grouped(same, itemgetter("method")).items()
            }
            for reason, same in grouped(alike, itemgetter("reason")).items()
        }
        groups.append(_Refusals(pattern if len(by_reason) > 1 else alike[0]["reason"], len(alike), by_reason))
    return sorted(groups, key=lambda group: -group.count)
