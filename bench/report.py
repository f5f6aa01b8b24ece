"""Writes docs/benchmarks.md, its plots and the README's table from the results, and all of them to build/figures.md."""

import re
import textwrap
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2

from bench import curves, figures, flash, leaks, primes, proofs, results, standard, sweep
from bench.plans import PLANS
from ecckit.explore.published import HARDWARE_CAVEAT, RECORDS, record_for
from ecckit.gen.backends import TARGETS
from ecckit.ref import BinaryField, PrimeField

if TYPE_CHECKING:
    from matplotlib.figure import Figure

HERE = Path(__file__).resolve().parent
DOCS, README = HERE.parent / "docs", HERE.parent / "README.md"
PLOTTED = range(8, 572)
SHOWN_BITS = ("15", "32", "63", "96", "255", "577")
# The prime fields and curves that the pages show, by spec, each with its title.
SHOWN_PRIMES = {PrimeField(title).spec: title for title in ("2^255-19", "P-256.p", "opf160")}
SHOWN_PRIMES |= {"glv160": "glv160", "mont160": "mont160"}
_PAPERS_PRIMES = (PrimeField("opf160").spec, "glv160", "mont160")

CORE_COLUMNS = {
    (BinaryField(233).spec, "mul"): "GF(2^233) `mul`",
    (PrimeField("2^255-19").spec, "mul"): "2^255-19 `mul`",
    (PrimeField("P-256.p").spec, "mul"): "P-256.p `mul`",
    ("X25519", "ecdh"): "X25519",
    **{("P-256", name): f"P-256 `{name}`" for name in ("ecdh", "sign", "verify")},
    ("Ed25519", "verify"): "Ed25519 `verify`",
}

SWEEPS = ("sweep", "prime_sweep", "curve_sweep")

Row = dict[str, str]


def curve(rows: list[Row], timing: str) -> list[Row]:
    """The passing points with the lowest-weight polynomial."""
    sparse = (row for row in rows if row["dense"] == "0" and not row["failures"])
    return [row for row in sparse if row["timing"] == timing and int(row["degree"]) in PLOTTED]


def steps(target: str, rows: list[Row]) -> list[tuple[Row, Row]]:
    """The neighbouring whole numbers of words, from two up, between which mul's cycles rise most."""
    word = TARGETS[target].word_bits

    def scaled(row: Row) -> float:
        return int(row["mul"]) / int(row["degree"]) ** 2

    return [
        (before, after)
        for timing in ("variable", "constant")
        for before, after in pairwise(row for row in curve(rows, timing) if int(row["degree"]) % word == 0)
        if word < int(before["degree"]) == int(after["degree"]) - word
        and scaled(after) > (1 + PLANS[target].step / 100) * scaled(before)
    ]


def dense_beside_sparse(rows: list[Row]) -> list[tuple[Row, Row]]:
    """Some dense polynomials in constant time, each with the sparse one of its degree."""
    constant = [row for row in rows if row["timing"] == "constant"]
    sparse = {row["degree"]: row for row in constant if row["dense"] == "0"}
    pairs = [(row, sparse[row["degree"]]) for row in constant if row["dense"] == "1"]
    return pairs[:: max(1, len(pairs) // 5)]


def compared(target: str, rows: list[Row]) -> list[Row]:
    """Each row with the published figure that may stand beside it, and that figure's source and caveat."""
    records = (record_for(target, row["spec"], row["function"], row["timing"]) for row in rows)
    return [
        row | {"published": str(record.cycles) if record else "", "source": record.source if record else ""}
        for row, record in zip(rows, records, strict=True)
    ]


def _facts(target: str) -> dict[str, Any]:
    tables = {name: results.read(name, target) for name in figures.TABLES}
    rows, points = compared(target, tables["headlines"]), results.read_raw("sweep", target)
    return {
        **tables,
        "name": target,
        "title": PLANS[target].title,
        "place": PLANS[target].part,
        "unit": "Instructions" if TARGETS[target].compiled else "Cycles",
        "degree": PLANS[target].degree,
        "fields": [row for row in rows if not row["data_bytes"]],
        "strings": [row for row in rows if row["data_bytes"]],
        **{name: results.read(name, target) for name in ("buffers", "flash")},
        **{name: results.read(name, target) for name in (*curves.TABLES, *primes.TABLES, *standard.TABLES)},
        **{name: results.read_raw(name, target) for name in SWEEPS},
        "summaries": [results.read(name, target)[0] for name in SWEEPS],
        **{
            name: compared(target, results.read(name, target))
            for name in ("curve_headlines", "prime_headlines", "standard_headlines")
        },
        "carries": [] if TARGETS[target].compiled else results.read("carries", target),
        **{name: [] if TARGETS[target].compiled else results.read(name, target) for name in proofs.TABLES},
        "defaults": results.read("defaults", target),
        "dense": dense_beside_sparse(points),
        "step": PLANS[target].step,
        "steps": steps(target, points),
    }


def headlines() -> list[Row]:
    """The README's rows, where a figure is published: each target's main field and curve, and a few primes."""
    rows = []
    for target in TARGETS:
        degree = PLANS[target].degree
        for row in compared(target, results.read("headlines", target)):
            if row["function"] in ("mul", "sqr", "inv") and BinaryField(row["spec"]).degree == int(degree):
                rows.append(row | {"place": PLANS[target].part, "title": f"GF(2^{degree})"})
        others = [*results.read("curve_headlines", target), *results.read("prime_headlines", target)]
        for row in compared(target, others):
            if row["function"] in ("mul", "point_mul") and row["spec"] in (f"K-{degree}", *_PAPERS_PRIMES):
                rows.append(row | {"place": PLANS[target].part, "title": SHOWN_PRIMES.get(row["spec"], row["spec"])})
                if (target, row["spec"]) == ("avr", PrimeField("opf160").spec):
                    rows.append(rows[-1] | {"title": "opf160, looped", "cycles": _looped_mul()})
    return [row for row in rows if row["published"]]


def core_rows() -> dict[str, list[Row]]:
    """By part, a cell for each of the columns. It is empty where the part has no room."""
    rows = {(row["mcu"], row["spec"], row["function"]): row for t in TARGETS for row in results.read("cores", t)}
    empty = {"cycles": "", "published": ""}
    return {mcu: [rows.get((mcu, *column), empty) for column in CORE_COLUMNS] for mcu, _, _ in rows}


def standard_rows() -> list[Row]:
    """The rows of the README's first screen."""
    with_umaal = [row for row in core_rows()["cortex-m4"] if row["spec"] in ("P-256", "X25519")]
    return [
        row | {"place": PLANS[target].part}
        for target in ("avr", "thumb")
        for row in compared(target, results.read("standard_headlines", target))
        if row["published"] and row["spec"] != "secp256k1"
    ] + [row | {"place": "Cortex-M4"} for row in with_umaal if row["function"] == "ecdh"]


def _looped_mul() -> str:
    """Our like of Liu's code, at 160 bits on AVR. The multiplication is the same in both timing classes."""
    return next(
        row["mul"] for row in results.read("prime_forms", "avr") if (row["bits"], row["optimize"]) == ("160", "size")
    )


def _render(template: str) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["n"] = lambda text: f"{int(text):,}" if text else ""
    environment.filters["degree"] = lambda spec: BinaryField(spec).degree
    environment.filters["a_byte"] = lambda row: int(row["cycles"]) / int(row["data_bytes"])
    facts = {target: _facts(target) for target in TARGETS}
    constants = {"dense_fields": sweep.DENSE_FIELDS, "all_builds_every": sweep.ALL_BUILDS_EVERY}
    for_primes = {
        "papers": primes.PAPERS,
        "table_1": primes.table_1,
        "shown_bits": SHOWN_BITS,
        "hardware_caveat": HARDWARE_CAVEAT,
        "shown_primes": SHOWN_PRIMES,
        "looped_mul": _looped_mul(),
    }
    context = (
        facts | constants | for_primes | {"coprocessors": results.read("designs", "hw"), "readme_rows": headlines()}
    )
    context |= {"standard_rows": standard_rows(), "core_rows": core_rows(), "core_columns": CORE_COLUMNS.values()}
    context |= {"leaks": results.read("leaks", leaks.TARGET), "leak_traces": leaks.TRACES}
    swept = all(each[name] for each in facts.values() for name in SWEEPS)
    return environment.get_template(template).render(context, targets=list(facts.values()), swept=swept)


def page() -> str:
    return _render("benchmarks.md.j2")


def tables() -> str:
    return _render("tables.md.j2")


def readme() -> str:
    """The README, with its tables of speeds made anew."""
    text = README.read_text("utf-8")
    for column, template in (("Chip", "first_screen.md.j2"), ("Part", "speed.md.j2")):
        text, count = re.subn(rf"^\| {column} \|.*\n(\|.*\n)*", _render(template), text, flags=re.M)
        if count != 1:
            raise ValueError(f"the README must have one table whose first column is {column}")
    return text


def plot(target: str) -> "Figure":
    from matplotlib.figure import Figure

    points = results.read_raw("sweep", target)
    figure = Figure(figsize=(11, 8), layout="constrained")
    panels = figure.subplot_mosaic([["mul", "mul"], ["sqr", "inv"]], height_ratios=[3, 2])
    unit = "instructions" if TARGETS[target].compiled else "simulated cycles"
    sources = []
    for function, axes in panels.items():
        drawn: set[tuple[int, int]] = set()
        for timing, colour in (("constant", "tab:blue"), ("variable", "tab:orange")):
            line = [(int(row["degree"]), int(row[function])) for row in curve(points, timing)]
            if not drawn.issuperset(line):  # the two classes may get the same code
                axes.plot(*zip(*line, strict=True), color=colour, linewidth=1, label=f"{timing} time")
            drawn.update(line)
            binary = (record for record in RECORDS if record.spec.startswith("x^"))
            records = [r for r in binary if (r.target, r.function, r.timing) == (target, function, timing)]
            if records:
                marks = [BinaryField(record.spec).degree for record in records], [record.cycles for record in records]
                axes.plot(*marks, "x", color=colour, markersize=8, label=f"published, {timing} time")
                for degree, record in zip(marks[0], records, strict=True):
                    sources.append(
                        f"{function}, {degree} bits, {timing} time: {record.cycles:,} is from {record.source}"
                    )
        axes.set(title=function, xlabel="degree", ylabel=unit, xlim=(0, PLOTTED.stop + 4), ylim=(0, None))
        axes.yaxis.set_major_formatter("{x:,.0f}")
        axes.grid(alpha=0.3)
        if axes.lines:
            axes.legend()
    figure.suptitle(
        f"ecckit's default output on the {PLANS[target].part}, for the lowest-weight polynomial of each degree"
    )
    if sources:
        figure.supxlabel("\n".join(sources), x=0.01, ha="left", fontsize=9)
        figure.set_figheight(8 + 0.16 * len(sources))
    return figure


def plot_headlines() -> "Figure":
    from matplotlib.figure import Figure

    rows = headlines()[::-1]
    ratios = [int(row["cycles"]) / int(row["published"]) for row in rows]
    figure = Figure(figsize=(11, 1 + 0.36 * len(rows)), layout="constrained")
    axes = figure.subplots()
    labels = [f"{row['place']}, {row['title']} {row['function']}, {row['timing']}" for row in rows]
    bars = axes.barh(labels, ratios, color=["tab:blue" if ratio <= 1 else "tab:red" for ratio in ratios])
    axes.bar_label(bars, fmt="%.2f", label_type="center", color="white")
    axes.axvline(1, color="black", linewidth=1)
    axes.set(xlabel="simulated cycles over the published figure; under 1 is faster", xlim=(0, 1.1 * max(*ratios, 1)))
    axes.margins(y=0.01)
    sources = axes.secondary_yaxis("right")
    sources.set_yticks(
        range(len(rows)), [textwrap.fill(row["source"], 56, break_on_hyphens=False) for row in rows], fontsize=8.5
    )
    return figure


def plot_flash() -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 7), layout="constrained")
    for axes, target in zip(figure.subplots(2, 2).flat, TARGETS, strict=True):
        for spec, colour in zip(flash.CURVES, ("tab:blue", "tab:orange"), strict=True):
            rows = [row for row in results.read("flash", target) if row["spec"] == spec]
            points = [(int(row["flash"]) / 1024, int(row["cycles"]) / 1e6) for row in rows]
            axes.step(*zip(*sorted(points), strict=True), ".-", where="post", color=colour, label=spec)
            axes.plot(*points[0], "o", color=colour, fillstyle="none", markersize=10)
        unit = "instructions" if TARGETS[target].compiled else "simulated cycles"
        axes.set(title=PLANS[target].part, xlabel="flash, KB", ylabel=f"millions of {unit}", xlim=0, ylim=0)
        axes.grid(alpha=0.3)
        axes.legend()
    figure.suptitle("ECDH in constant time, as --max-flash grows to the default. A ring marks --optimize size.")
    return figure


def _save(figure: "Figure", name: str) -> None:
    figure.savefig(DOCS / name, dpi=90, metadata={"Software": None})


def main() -> None:
    _save(plot_headlines(), "headlines.png")
    _save(plot_flash(), "flash.png")
    (DOCS / "benchmarks.md").write_text(page(), encoding="utf-8")
    README.write_text(readme(), encoding="utf-8")
    results.RAW.mkdir(parents=True, exist_ok=True)
    (results.RAW.parent / "figures.md").write_text(tables(), encoding="utf-8")
    for target in TARGETS:
        if results.read_raw("sweep", target):
            _save(plot(target), f"cycles-{target}.png")


if __name__ == "__main__":
    main()
