"""Measures prime fields and their curves: the headlines, the paper's loops and the protocols, into bench/results/."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from bench import curves, options
from bench.plans import PLANS
from ecckit.contract.functions import Timing
from ecckit.explore import benchmark
from ecckit.explore.published import best_record
from ecckit.gen.kinds import make_request
from ecckit.ref import PrimeField
from ecckit.verify import measure

SIZES = (160, 192, 224, 256)
PAPERS = ("add", "sub", "mul", "sqr", "mul_small", "inv")  # the rows of its Table 1

Table = Iterator[dict[str, object]]


def prime_headlines(target: str) -> Table:
    return curves.columns_of([*benchmark.prime_headlines(target), *benchmark.prime_curve_headlines(target)])


def prime_forms(target: str) -> Table:
    return (form(target, bits, goal) for bits in PLANS[target].prime_sizes for goal in ("speed", "size"))


def form(target: str, bits: int, goal: str) -> dict[str, object]:
    """In variable time, which changes only the inversion: the paper's is variable too."""
    request = make_request(f"opf{bits}", target, optimize=goal, timing="variable", only=PAPERS)
    with benchmark.generated(request) as folder:
        [measured] = measure(folder)
    cycles = {name: round(measured.functions[name].cycles) for name in PAPERS}
    return {"bits": bits, "optimize": goal, **cycles, "flash": measured.flash, "stack": measured.stack}


def table_1(bits: str, function: str) -> int:
    record = best_record("avr", PrimeField(f"opf{bits}"), function, Timing.VARIABLE)
    assert record
    return record.cycles


def prime_protocols(target: str) -> Table:
    return (curves.protocols(target, spec) for spec in ("glv160", "glv256", "mont160", "mont256"))


def prime_designs(target: str) -> Table:
    return (curves.design(target, *each) for each in PLANS[target].prime_designs)


TABLES: dict[str, Callable[[str], Table]] = {
    table.__name__: table for table in (prime_headlines, prime_forms, prime_protocols, prime_designs)
}


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    curves.record(TABLES, targets, folder)


if __name__ == "__main__":
    main()
