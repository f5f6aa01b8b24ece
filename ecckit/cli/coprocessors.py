"""What `verify`, `run` and `bench` do and print where DIR holds coprocessors."""

import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ecckit.cli import common
from ecckit.contract.hardware import HardwareManifest
from ecckit.errors import InputError, WrongCode
from ecckit.explore.published import HARDWARE_CAVEAT, hardware_record
from ecckit.sim.verilog import CELLS
from ecckit.verify import Effort
from ecckit.verify.hardware import checks, measurement, single

_MHZ = 13.56  # The paper uses this clock, which is that of RFID tags.


def _check_only(only: Sequence[str] | None) -> None:
    if only is not None and set(only) != {checks.FUNCTION}:
        raise InputError(f"a coprocessor's only function is {checks.FUNCTION}")


def verify(
    folder: Path,
    designs: Sequence[HardwareManifest],
    seed: int,
    effort: Effort,
    only: Sequence[str] | None,
    as_json: bool,
) -> None:
    _check_only(only)
    with common.progress_bar() as progress:
        reports = [checks.verify(folder, design, seed, effort, progress) for design in designs]
    ok = all(report.ok for report in reports)
    if as_json:
        common.print_json({"ok": ok, "reports": [report.to_json() for report in reports]})
    for index, report in enumerate(() if as_json else reports):
        name = report.design.name
        if index:
            click.echo()
        click.echo(f"{name}: {report.design.describe()}, in {' and '.join(report.builds)}\n")
        common.print_table(["family", "runs"], report.families.items())
        click.echo()
        for note in report.notes:
            click.echo(f"note: {note}")
        if report.notes:
            click.echo()
        for failure in report.failures:
            click.echo(f"{click.style('FAILED', fg='red', bold=True)} {failure}\n\n{name} is wrong.")
        if report.ok:
            click.echo(
                f"{name} {click.style('passed', fg='green', bold=True)} {report.cases:,} runs of {report.cycles:,} "
                f"cycles, of which {report.compared_cycles:,} were compared one by one."
            )
    if not ok:
        raise common.Exit(WrongCode.exit_status)


def run(
    folder: Path, designs: Sequence[HardwareManifest], function: str, operands: Sequence[str], as_json: bool
) -> None:
    runs, texts = [], []
    for design in designs:
        done = single.run(folder, design, function, operands)
        if not done.matches_model:
            click.echo(f"warning: the result of {design.name} is not the model's; `ecckit verify` tells more", err=True)
        runs.append(
            {
                "name": design.name,
                "spec": design.spec,
                "op": function,
                "result": done.output,
                "returned": int(done.error),
                "error": "error" if done.error else None,
                "cycles": done.cycles,
                "unit": "cycles",
                "simulator": done.simulator,
                "matches_model": done.matches_model,
            }
        )
        result = "none: the error output is high" if done.error else " ".join(done.output)
        cycles = f"{done.cycles:,} (simulated in {done.simulator})"
        texts.append(f"{design.name} on {design.spec}\nresult   {result}\ncycles   {cycles}")
    if as_json:
        common.print_json({**(runs[0] if len(runs) == 1 else {}), "runs": runs})
    else:
        click.echo("\n\n".join(texts))


def bench(
    folder: Path,
    designs: Sequence[HardwareManifest],
    only: Sequence[str] | None,
    mhz: float | None,
    milliwatts: float | None,
    as_json: bool,
) -> None:
    _check_only(only)
    rows, mhz = [], mhz or _MHZ
    with common.progress_bar() as progress:
        for index, design in enumerate(designs):
            progress(f"measuring {design.name}", index, len(designs))
            figures, record = measurement.measure(folder, design), hardware_record(design)
            row: dict[str, Any] = {
                name: getattr(design, name) for name in ("name", "spec", "timing", "digit", "coordinates", "base_point")
            }
            row |= {
                "target": "hw",
                "function": checks.FUNCTION,
                **asdict(figures),
                "microseconds": figures.cycles / mhz,
            }
            row["microjoules"] = milliwatts and row["microseconds"] * milliwatts / 1000
            row |= {
                "published": record and record.cycles,
                "published_gate_equivalents": record and record.gate_equivalents,
            }
            rows.append(row | {"source": record and record.source})
    weights = {name: cell.weight for name, cell in CELLS.items()}
    notes = [
        "Cycles are the model's, from start to done, and in variable time its mean over seeded scalars; the Verilog "
        "was first simulated against that model. A gate equivalent is the four transistors of a NAND.",
    ]
    notes += dict.fromkeys(f"The published figures are from {row['source']}." for row in rows if row["source"])
    if any(row["published_gate_equivalents"] for row in rows):
        notes.append(HARDWARE_CAVEAT)
    if as_json:
        common.print_json(
            {"ok": True, "simulated": True, "mhz": mhz, "cell_weights": weights, "notes": notes, "results": rows}
        )
        return
    for design, row in zip(designs, rows, strict=True):
        click.echo(f"{design.name}: {design.describe()}\n")
        which = f"mean of {row['scalars']:,}" if row["scalars"] else "always"
        table = [
            (f"cycles for kP, {which}", row["cycles"], row["published"]),
            ("cycles for an addition", row["add_cycles"], None),
            ("cycles for a subtraction", row["subtract_cycles"], None),
            (f"µs at {mhz:g} MHz", round(row["microseconds"]), None),
            *([(f"µJ at {milliwatts:g} mW", f"{row['microjoules']:,.2f}", None)] if milliwatts else []),
            ("flip-flops", row["flip_flops"], None),
            ("gate equivalents", row["gate_equivalents"], row["published_gate_equivalents"]),
            ("the same, with gated clocks", row["gated_equivalents"], None),
        ]
        if row["published"]:
            common.print_table(["figure", "ecckit", "published"], [(*line[:2], line[2] or "") for line in table])
        else:
            common.print_table(["figure", "ecckit"], [line[:2] for line in table])
        click.echo()
        common.print_table(
            ["cell", "count", "weight"],
            [(name, n, f"{weights[name]:g}") for name, n in row["cells"].items()],
            right=["weight"],
        )
        click.echo()
    click.echo(textwrap.fill(" ".join(notes), 120))
