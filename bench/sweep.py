"""Generates, verifies and measures every degree from 2 to 600, and random dense polynomials.

It writes its rows to build/sweeps/, and exits with 1 if any point fails. Run again after an interruption, it goes on
from where it was, unless the code has changed. To keep editing meanwhile, run it in a clone, with --results.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import click

from bench import options, results
from bench.journal import Journal
from ecckit.cli.common import progress_bar
from ecckit.errors import ToolMissing
from ecckit.explore.benchmark import generated
from ecckit.explore.cache import code_version
from ecckit.gen.kinds import make_request
from ecckit.ref import BinaryField
from ecckit.ref.irreducible import random_irreducible
from ecckit.sim.c.toolchain import BUILDS_VARIABLE
from ecckit.verify import Effort, Report, measure, verify

DEGREES = range(2, 601)
DENSE_FIELDS = 40
MEASURED = ("mul", "sqr", "inv")
ALL_BUILDS_EVERY = 15  # the other degrees of portable C get the two builds that its figures come from

_NOISE = 1.03  # by which a variable-time multiplication may be the slower
_COLUMNS = ("cases", *MEASURED, "mul_flash", "mul_stack", "mul_design", "inv_method", "failures")

Row = dict[str, object]


@dataclass(frozen=True)
class Point:
    degree: int
    dense: bool
    timing: str
    target: str = "avr"

    def __str__(self) -> str:
        field = f"{self.degree} dense" if self.dense else self.degree
        return f"{self.target} {field} {self.timing}"

    def field(self) -> BinaryField:
        if self.dense:
            return BinaryField.from_modulus(random_irreducible(self.degree, Random(self.degree)))
        return BinaryField(self.degree)


def points(target: str = "avr") -> list[Point]:
    dense = sorted(Random(0).sample(DEGREES[7:], DENSE_FIELDS))
    fields = [(degree, False) for degree in DEGREES] + [(degree, True) for degree in dense]
    return [Point(*field, timing, target) for field in fields for timing in ("constant", "variable")]


def run(point: Point) -> Row:
    """One row of the results. Its `failures` is empty if every function passed."""
    field = point.field()
    row: Row = {"degree": point.degree, "terms": len(field.exponents), "dense": int(point.dense)}
    row |= {"timing": point.timing, **dict.fromkeys(_COLUMNS, "")}
    try:
        with _c_builds("" if point.degree % ALL_BUILDS_EVERY == 0 else "-Os"):
            return row | _check(point, field)
    except ToolMissing:
        raise
    except Exception as error:  # a generator that refuses a field, or crashes on it, fails that point only
        return row | {"failures": f"{type(error).__name__}: {error}"}


def _check(point: Point, field: BinaryField) -> Row:
    with generated(make_request(field, point.target, timing=point.timing)) as folder:
        [report] = verify(folder, effort=Effort.QUICK, seed=point.degree)
        cycles = {name: report.functions[name].max_cycles for name in MEASURED}
        varying = [name for name in MEASURED if report.ok and not report.functions[name].constant_time]
        if varying:
            cycles |= {
                name: round(figures.cycles) for name, figures in measure(folder, only=varying)[0].functions.items()
            }
    kernels = report.manifest.functions
    return {
        "cases": report.cases,
        **cycles,
        "mul_flash": report.functions["mul"].flash,
        "mul_stack": report.functions["mul"].stack,
        "mul_design": kernels["mul"].design.partition(";")[0],
        "inv_method": kernels["inv"].method,
        "failures": faults(report),
    }


def faults(report: Report) -> str:
    """Empty if all is well."""
    return "\n".join([*map(str, report.failures), *_overruns(report), *report.notes])


def _overruns(report: Report) -> Iterator[str]:
    """Where the code takes more than its manifest says. `verify` holds it only to the budgets."""
    manifest = report.manifest
    for size in ("flash", "stack"):
        pairs = [(name, report.functions[name], kernel) for name, kernel in manifest.functions.items()]
        for name, measured, stated in [("the whole", report, manifest), *pairs]:
            if (taken := getattr(measured, size)) > (promised := getattr(stated, size)):
                yield f"{name} takes {taken} bytes of {size}, and the manifest says {promised}"


@contextmanager
def _c_builds(choice: str) -> Iterator[None]:
    before = os.environ.get(BUILDS_VARIABLE, "")
    os.environ[BUILDS_VARIABLE] = choice
    try:
        yield
    finally:
        os.environ[BUILDS_VARIABLE] = before


def _run_all(chosen: Sequence[Point]) -> Iterator[tuple[Point, Row]]:
    """On every core, in the order in which they finish."""
    pool = ProcessPoolExecutor()
    try:
        with progress_bar() as progress:
            waiting = {pool.submit(run, point): point for point in chosen}
            for count, future in enumerate(as_completed(waiting), 1):
                point, row = waiting[future], future.result()
                progress(str(point), count, len(chosen))
                if row["failures"]:
                    print(f"{point}: {row['failures']}", flush=True)
                yield point, row
    finally:
        pool.shutdown(cancel_futures=True)


def _is_slower_than_constant(row: Row, constant: Row) -> bool:
    return not constant["failures"] and int(str(row["mul"])) > _NOISE * int(str(constant["mul"]))


def record(target: str, folder: Path, raw: Path = results.RAW) -> list[Row]:
    """Runs the points that have not passed yet, and writes the target's results."""
    journal = Journal(results.raw_path("sweep", target, raw).with_suffix(".partial"), code_version(Path(__file__)))
    done, chosen = journal.read(), points(target)
    if done:
        print(f"{target}: going on after {len(done)} points", flush=True)
    for point, row in _run_all([point for point in chosen if str(point) not in done]):
        done[str(point)] = row
        if not row["failures"]:
            journal.add(str(point), row)
    rows = [done[str(point)] for point in chosen]
    for point, row in zip(chosen, rows, strict=True):
        if not row["failures"] and _is_slower_than_constant(row, done[str(replace(point, timing="constant"))]):
            row["failures"] = "its mul is slower than the constant-time one"
    results.write_sweep("sweep", target, rows, folder, raw)
    if not any(row["failures"] for row in rows):
        journal.path.unlink()
    return rows


@click.command(help=__doc__)
@options.targets
@options.folder
@click.option("--sample", type=click.IntRange(1), help="Run only this many points of each target, and write nothing.")
@click.option("--seed", default=0, help="Chooses the sample.")
def main(targets: Sequence[str], folder: Path, sample: int | None, seed: int) -> None:
    clean = True
    for target in targets:
        if sample:
            every = points(target)
            rows = [row for _, row in _run_all(Random(seed).sample(every, min(sample, len(every))))]
        else:
            rows = record(target, folder)
        passed = sum(not row["failures"] for row in rows)
        print(f"{target}: {passed} of {len(rows)} points passed", flush=True)
        clean &= passed == len(rows)
    sys.exit(not clean)


if __name__ == "__main__":
    main()
