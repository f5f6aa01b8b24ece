"""Measures ECDH on K-233 and P-256 in more and more flash, from --optimize size to the default, into bench/results/.

It exits with 1 if more flash gave slower code.
"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import pairwise, product
from pathlib import Path

import click

from bench import curves, options, results
from ecckit.errors import Infeasible

CURVES = ("K-233", "P-256")
_KILOBYTES = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20)
_MARGIN = 1.02  # A smaller design wins if it is within 1%, and the choice rests on estimates.


def builds(target: str, spec: str) -> list[dict[str, object]]:
    """In the order of their budgets, but with the build for size first."""
    default = curves.design(target, spec, "ecdh", {})
    rows = [curves.design(target, spec, "ecdh", {"optimize": "size"})]
    for budget in _KILOBYTES:
        with suppress(Infeasible):
            row = curves.design(target, spec, "ecdh", {"max_flash": 1024 * budget})
            if row["cycles"] == default["cycles"]:
                break
            rows.append(row)
    return [*rows, default]


def setbacks(rows: Sequence[results.Row]) -> Iterator[tuple[results.Row, results.Row]]:
    """The neighbouring budgets of which the greater gave the slower code."""
    for less, more in pairwise(row for row in rows if "size" not in row["options"]):
        if less["spec"] == more["spec"] and int(more["cycles"]) > _MARGIN * int(less["cycles"]):
            yield less, more


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    with ProcessPoolExecutor() as pool:
        work = {pair: pool.submit(builds, *pair) for pair in product(targets, CURVES)}
    for target in targets:
        results.write("flash", target, [row for spec in CURVES for row in work[target, spec].result()], folder)
    found = [(target, *pair) for target in targets for pair in setbacks(results.read("flash", target, folder))]
    for target, less, more in found:
        print(f"{target}: {less['spec']} is slower with {more['options'] or 'the default'} than with {less['options']}")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
