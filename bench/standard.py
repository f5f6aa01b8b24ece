"""Measures the standard curves: each default library, and the builds for small parts, into bench/results/."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from bench import curves, options
from ecckit.explore import benchmark

_UNO = {"mcu": "atmega328p"}
DESIGNS: dict[str, Sequence[tuple[str, str, dict[str, Any]]]] = {
    "avr": (("P-256", "ecdh", {**_UNO, "max_flash": 16384}), ("P-256", "verify", {**_UNO, "max_flash": 6144})),
    "msp430": (),
    "thumb": (("P-256", "ecdh", {"max_flash": 6144}), ("P-256", "verify", {"max_flash": 4096})),
    "c": (),
}


def standard_headlines(target: str) -> curves.Table:
    return curves.columns_of(benchmark.standard_headlines(target))


def standard_designs(target: str) -> curves.Table:
    return (curves.design(target, *each) for each in DESIGNS[target])


TABLES: dict[str, Callable[[str], curves.Table]] = {
    table.__name__: table for table in (standard_headlines, standard_designs)
}


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    curves.record(TABLES, targets, folder)


if __name__ == "__main__":
    main()
