"""Measures the headline fields, the named methods, the budgets and the generator itself, into bench/results/."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Any

import click

from bench import options, results
from bench.plans import PLANS
from ecckit.cli.common import progress_bar
from ecckit.errors import Infeasible
from ecckit.explore import benchmark
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import make_request
from ecckit.ref.irreducible import random_irreducible
from ecckit.sim.c import compilers
from ecckit.verify.cost import cost

Table = Iterator[dict[str, object]]


def measured(functions: list[str], target: str = "avr", **choices: Any) -> dict[str, benchmark.Row]:
    with benchmark.generated(make_request(PLANS[target].degree, target, only=functions, **choices)) as folder:
        return {row.function: row for row in benchmark.measure_folder(folder, only=functions)}


def headlines(target: str) -> Table:
    for row in benchmark.field_headlines(target):
        columns = {name: value for name, value in asdict(row).items() if name not in ("target", "mix")}
        if row.mix:
            price = cost(row.mcu, row.cycles, row.mix, None, None)
            assert price.microjoules is not None
            columns |= {"nanojoules": f"{1000 * price.microjoules:.1f}", "measured_mix": f"{price.measured_share:.0%}"}
        if TARGETS[target].compiled:
            columns["compilers"] = f"{' and '.join(map(_version, compilers.installed()))} on {platform.machine()}"
        yield columns


def _version(compiler: compilers.Compiler) -> str:
    return f"{compiler.name} {subprocess.check_output([*compiler.command, '-dumpversion'], text=True).strip()}"


def methods(target: str, every: int = 1) -> Table:
    for method in TARGETS[target].methods[::every]:
        operation = method.operations[0]
        timing = "variable" if method.variable_because else "constant"
        functions = ["mul", "mul_wide"] if operation == "mul" else [operation]
        try:
            rows = measured(functions, target, methods=[method.name], timing=timing)
        except Infeasible:  # it serves only smaller fields
            continue
        row = rows[operation]
        yield {
            "method": method.name,
            "function": operation,
            "timing": timing,
            "cycles": row.cycles,
            "unreduced": rows["mul_wide"].cycles if "mul_wide" in rows else "",
            "flash": row.flash,
            "stack": row.stack,
        }


def budgets(target: str, every: int = 1) -> Table:
    # Without a variable-time way to multiply, both classes would give the same rows.
    varies = any(method.variable_because and "mul" in method.operations for method in TARGETS[target].methods)
    for budget in PLANS[target].budgets[::every]:
        for timing in ("constant", "variable")[: 1 + varies]:
            row = measured(["mul"], target, timing=timing, **budget)["mul"]
            option = " ".join(f"--{name.replace('_', '-')} {value}" for name, value in budget.items())
            yield {"option": option, "timing": timing, "method": row.method, **_figures(row)}


def _figures(row: benchmark.Row) -> dict[str, int]:
    return {"cycles": row.cycles, "flash": row.flash, "stack": row.stack}


def generator(target: str) -> Table:
    """Whole runs of `ecckit gen --no-verify`, the median of three."""
    dense = hex(random_irreducible(2048, Random(2048)))
    machine = f"{platform.machine()} Linux, {os.cpu_count()} cores, Python {platform.python_version()}"
    for label, spec in (("233", "233"), ("571", "571"), ("2048", "2048"), ("2048, dense", dense)):
        for timing in ("constant", "variable"):
            seconds, megabytes = sorted(_timed(spec, target, timing) for _ in range(3))[1]
            yield {"field": label, "timing": timing, "seconds": seconds, "megabytes": megabytes, "machine": machine}


def _timed(spec: str, target: str, timing: str) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        return timed("gen", spec, "--target", target, "--timing", timing, "--no-verify", "--out", folder)


def timed(*words: str) -> tuple[float, int]:
    """The seconds and the peak megabytes of a command of ecckit, which must succeed."""
    # A child's peak memory starts from its parent's, so a small process in between does the launching.
    launcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start = time.perf_counter()
    kilobytes = subprocess.check_output([sys.executable, "-c", launcher, sys.executable, "-m", "ecckit", *words])
    return round(time.perf_counter() - start, 1), int(kilobytes) // 1024


TABLES: dict[str, Callable[[str], Table]] = {
    table.__name__: table for table in (headlines, methods, budgets, generator)
}


@click.command(help=__doc__)
@options.targets
@options.folder
@click.option(
    "--table",
    "tables",
    multiple=True,
    type=click.Choice(list(TABLES)),
    default=list(TABLES),
    help="Only this table; may be repeated.",
)
def main(targets: Sequence[str], folder: Path, tables: Sequence[str]) -> None:
    work = [(target, name) for target in targets for name in tables]
    with progress_bar() as progress:
        for index, (target, name) in enumerate(work):
            progress(f"{target}: {name}", index, len(work))
            results.write(name, target, list(TABLES[name](target)), folder)


if __name__ == "__main__":
    main()
