"""`ecckit bench`."""

from __future__ import annotations

import math
import textwrap
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ecckit.cli import common
from ecckit.errors import InputError

if TYPE_CHECKING:
    from ecckit.explore.benchmark import Row
    from ecckit.verify.cost import TimeAndEnergy


def _positive(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not (math.isfinite(value) and 1e-6 <= value <= 1e6):
        raise click.BadParameter(f"{value} is not a number from 0.000001 to 1000000")
    return value


@click.command("bench")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@common.name_option
@click.option("--target", metavar="T", help="Without DIR: avr, msp430, thumb or c. Default: avr.")
@click.option("--mcu", metavar="PART", help="Without DIR: a part or a board, for a shorter list in its own budgets.")
@click.option("--only", metavar="F,...", help="Measure only these functions.")
@click.option(
    "--mhz",
    type=float,
    callback=_positive,
    help="The clock. Default: the papers' for their three cores, or the part's.",
)
@click.option(
    "--milliwatts",
    type=float,
    callback=_positive,
    help="A steady power, for the energy. Default: 24 on a classic AVR, 12 on a classic MSP430, a table on the M0+.",
)
@common.json_option
def command(
    folder: Path | None,
    name: str | None,
    target: str | None,
    mcu: str | None,
    only: str | None,
    mhz: float | None,
    milliwatts: float | None,
    as_json: bool,
) -> None:
    """Measure the kernels in DIR in the simulator, and show them beside the published figures.

    Without DIR, generates and measures the usual fields, hashes and curves for one target or part. Cycles are the mean
    over random operands, with the call and the return; a string has 1,024 bytes, or what fits the part. Time and energy
    follow from them at the clock and power given. Portable C and the Cortex-M7 are counted in instructions, and have
    neither. A coprocessor gets its cycles, and its area from Yosys.

    \b
    Example:
      ecckit bench build
      ecckit bench --target thumb --only mul --mhz 16
      ecckit bench --mcu nrf52840
    """
    from ecckit.contract.hardware import find
    from ecckit.explore import benchmark
    from ecckit.isa.targets import choose_part
    from ecckit.verify.cost import cost
    from ecckit.verify.report import unit, venue

    if name and not folder:
        raise InputError("--name picks a prefix in a folder: give DIR too")
    if (target, mcu) != (None, None) and folder:
        raise InputError("the manifests in DIR name their targets: give DIR or --target or --mcu, not both")
    functions = common.split_names(only)
    if folder and (designs := find(folder, name)):
        from ecckit.cli import coprocessors

        coprocessors.bench(folder, designs, functions, mhz, milliwatts, as_json)
        return
    with common.progress_bar() as progress:
        if folder:
            rows = benchmark.measure_folder(folder, name, functions, progress)
        elif mcu is not None:
            rows = benchmark.part_headlines(choose_part(target, mcu).name, functions, progress)
        else:
            rows = benchmark.headlines(target, functions, progress)
    costs = [cost(row.mcu, row.cycles, row.mix, mhz, milliwatts) for row in rows]
    caveats = list(dict.fromkeys(each.caveat for each in costs))
    priced = list(zip(rows, costs, strict=True))

    if as_json:
        results = [{**asdict(row), **each._asdict(), "unit": unit(row.mcu)} for row, each in priced]
        common.print_json(
            {
                "ok": True,
                "simulated": True,
                "mhz": _common({each.mhz for each in costs}),
                "milliwatts": _common({each.milliwatts for each in costs}),
                "notes": caveats,
                "results": results,
            }
        )
        return
    for title, group in groupby(priced, lambda pair: _title(pair[0])):
        table = [_cells(row, unit(row.mcu), each) for row, each in group]
        columns = [column for column in table[0] if any(line[column] != "" for line in table)]
        click.echo(f"{title}\n")
        cells = [[line[column] for column in columns] for line in table]
        common.print_table(columns, cells, right=["µs", "µJ", "nJ", "measured mix", "speed-up"])
        click.echo()
    means = "Simulated means" if any("simulated" in venue(row.mcu) for row in rows) else "Means"
    click.echo(textwrap.fill(" ".join([f"{means}, with call and return.", *caveats]), 120))


def _title(row: Row) -> str:
    from ecckit.verify.report import venue

    return f"{row.name}: {row.spec} in {row.timing} time, on {venue(row.mcu)}"


def _common(values: set[float | None]) -> float | None:
    return next(iter(values)) if len(values) == 1 else None


def _cells(row: Row, unit: str, cost: TimeAndEnergy) -> dict[str, object]:
    def show(value: float | None, form: str, scale: float = 1) -> str:
        return "" if value is None else format(value * scale, form)

    steady = cost.milliwatts is not None
    return {
        "function": f"{row.function} ({row.data_bytes:,} bytes)" if row.data_bytes else row.function,
        unit: row.cycles,
        "flash": row.flash,
        "stack": row.stack,
        "µs": show(cost.microseconds, ",.1f"),
        "µJ" if steady else "nJ": show(cost.microjoules, ",.2f", 1 if steady else 1000),
        "measured mix": show(cost.measured_share, ".0%"),
        "published": row.published or "",
        "speed-up": f"{row.published / row.cycles:.2f}x" if row.published else "",
        "source": row.source or "",
    }
