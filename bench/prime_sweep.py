"""Generates and verifies primes of every shape, from 2 to 2048 bits. It exits with 1 if any fails."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from pathlib import Path

import click

from bench import curve_sweep, options
from bench.prime_shapes import SHAPES, prime
from bench.sweep import faults
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.explore.benchmark import generated
from ecckit.gen.kinds import make_request
from ecckit.ref.primes.spec import MAX_BITS
from ecckit.verify import Effort, verify

# Lengths on, above and below the boundaries of each target's words. Every one has a prime of each shape that it can.
_SIZES = (2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 95, 96, 97, 255, 256, 257)
# Longer primes are dear, so the shapes take turns at them.
_LONG_SIZES = (
    127,
    128,
    129,
    160,
    161,
    191,
    192,
    224,
    383,
    384,
    385,
    448,
    521,
    576,
    577,
    1023,
    1024,
    1025,
    2047,
    MAX_BITS,
)
_LONGEST_ROOT = 577
FORMS = {"speed": "constant", "size": "variable"}  # so that each inversion is in one


def points() -> Iterator[tuple[int, str, str]]:
    """The goals take turns too, so that each shape meets both at each boundary."""
    pairs = [*product(_SIZES, SHAPES), *zip(_LONG_SIZES, cycle(reversed(SHAPES)), strict=False)]
    return ((bits, shape, goal) for (bits, shape), goal in zip(pairs, cycle(FORMS), strict=False) if prime(bits, shape))


def run(target: str, bits: int, shape: str, goal: str) -> dict[str, object]:
    """A square root takes thousands of products, so the longest primes are tried without it."""
    spec = prime(bits, shape)
    assert spec
    only = [name for name in PRIME_FUNCTIONS if name != "sqrt" or bits <= _LONGEST_ROOT]
    with generated(make_request(spec, target, optimize=goal, timing=FORMS[goal], only=only)) as folder:
        [report] = verify(folder, effort=Effort.QUICK)
    cycles = {name: report.functions[name].max_cycles for name in ("add", "mul", "sqr")}
    row = {"bits": bits, "shape": shape, "spec": spec, "optimize": goal, "cases": report.cases}
    return {**row, **cycles, "flash": report.flash, "failures": faults(report)}


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    curve_sweep.record("prime_sweep", run, list(points()), targets, folder)


if __name__ == "__main__":
    main()
