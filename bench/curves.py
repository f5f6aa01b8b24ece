"""Measures the curve libraries: the headlines, the protocols, and other designs and budgets, into bench/results/."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from bench import options, results
from ecckit.cli.common import progress_bar
from ecckit.explore import benchmark
from ecckit.gen.kinds import make_request
from ecckit.verify import measure

PROTOCOLS = ("public_key", "ecdh", "sign", "verify", "scalar_inv")
UNO: dict[str, Any] = {"mcu": "atmega328p", "max_flash": 24000, "max_stack": 1280}
_FAST: dict[str, Any] = {"timing": "variable"}
_PAPERS: dict[str, Any] = {**_FAST, "methods": ["lopez-dahab-formulas"]}
_SECURE: dict[str, Any] = {**_FAST, "methods": ["regular", "lopez-dahab-formulas", "masked-euclid"]}
DESIGNS: dict[str, Sequence[tuple[str, str, dict[str, Any]]]] = {
    "avr": (
        ("K-233", "ecdh", UNO),
        ("K-233", "ecdh", {"max_flash": 12000, "max_stack": 1280}),
        ("K-233", "ecdh", {"mcu": "atmega328p"}),
        ("K-233", "point_mul", {"methods": ["tau-table"]}),
        ("K-233", "point_mul", {"methods": ["ladder"]}),
        ("K-233", "point_mul", {**_PAPERS, "window": 5}),
        ("K-233", "point_mul", {**_SECURE, "window": 5}),
        ("K-233", "base_mul", {**_FAST, "window": 8, "base_tables": 1}),
        ("K-233", "base_mul", {"window": 6, "base_tables": 1}),
    ),
    "msp430": (("K-163", "point_mul", {**_PAPERS, "window": 5}),),
    "thumb": (
        ("K-233", "point_mul", {**_PAPERS, "window": 4}),
        ("K-233", "base_mul", {**_FAST, "window": 6, "base_tables": 1}),
        ("K-233", "ecdh", {"mcu": "stm32l011k4", "max_stack": 1536}),
    ),
    "c": (("K-233", "point_mul", _FAST),),
}

Table = Iterator[dict[str, object]]


def curve_headlines(target: str) -> Table:
    return columns_of(benchmark.curve_headlines(target))


def columns_of(rows: Sequence[benchmark.Row]) -> Table:
    columns = ("spec", "function", "timing", "method", "cycles", "flash", "stack", "published", "source")
    return ({name: getattr(row, name) for name in columns} for row in rows)


def curve_protocols(target: str) -> Table:
    return (protocols(target, spec) for spec in ("K-163", "K-233", "K-283"))


def protocols(target: str, spec: str) -> dict[str, object]:
    request = make_request(spec, target)
    with benchmark.generated(request) as folder:
        [measured] = measure(folder, only=[name for name in PROTOCOLS if name in request.functions])
    cycles = dict.fromkeys(PROTOCOLS, "") | {name: round(each.cycles) for name, each in measured.functions.items()}
    return {"spec": spec, **cycles, "flash": measured.flash, "stack": measured.stack}


def curve_designs(target: str) -> Table:
    return (design(target, *each) for each in DESIGNS[target])


def design(target: str, spec: str, function: str, choices: dict[str, Any]) -> dict[str, object]:
    request = make_request(spec, target, only=[function], **choices)
    with benchmark.generated(request) as folder:
        [row] = benchmark.measure_folder(folder, only=[function])
    flags = request.command().partition(f"--target {target} ")[2].partition("--only")[0].strip()
    figures = {"cycles": row.cycles, "flash": row.flash, "stack": row.stack}
    return {"spec": spec, "function": function, "options": flags, **figures}


TABLES: dict[str, Callable[[str], Table]] = {
    table.__name__: table for table in (curve_headlines, curve_protocols, curve_designs)
}


def record(tables: dict[str, Callable[[str], Table]], targets: Sequence[str], folder: Path) -> None:
    work = [(target, name) for target in targets for name in tables]
    with progress_bar() as progress:
        for index, (target, name) in enumerate(work):
            progress(f"{target}: {name}", index, len(work))
            results.write(name, target, list(tables[name](target)), folder)


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    record(TABLES, targets, folder)


if __name__ == "__main__":
    main()
