"""Generates and verifies prime fields from 64 to 2048 bits, in both forms. It exits with 1 if any fails."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import click

from bench import curve_sweep, options
from bench.sweep import faults
from ecckit.explore.benchmark import generated
from ecckit.gen.kinds import make_request
from ecckit.ref.primes.spec import MAX_BITS, MIN_BITS, is_prime, spell
from ecckit.verify import Effort, verify

# Every remainder modulo 32, every multiple of 32 to 640, and then a few lengths on and beside the multiples.
SIZES = sorted({*range(MIN_BITS, 97), *range(128, 641, 32), 127, 161, 255, 257, 383, 521, 577, 768, 1023, 1024, 1025})
SIZES += [1536, 2047, MAX_BITS]
KINDS = {"low": range(1 << 15, 1 << 16), "high": range((1 << 16) - 1, 1 << 15, -1), "byte": range(255, 127, -1)}
FORMS = {"speed": "constant", "size": "variable"}  # so that each inversion is in one


@cache
def prime(bits: int, kind: str) -> str | None:
    """The first with such a u. Many lengths have none with a u of 8 bits."""
    return next(map(spell, filter(is_prime, ((u << bits - u.bit_length()) + 1 for u in KINDS[kind]))), None)


def points() -> Iterator[tuple[int, str, str]]:
    return ((bits, kind, goal) for bits in SIZES for kind in KINDS if prime(bits, kind) for goal in FORMS)


def run(target: str, bits: int, kind: str, goal: str) -> dict[str, object]:
    spec = prime(bits, kind)
    assert spec
    with generated(make_request(spec, target, optimize=goal, timing=FORMS[goal])) as folder:
        [report] = verify(folder, effort=Effort.QUICK)
    cycles = {name: report.functions[name].max_cycles for name in ("add", "mul", "sqr")}
    row = {"bits": bits, "u": kind, "spec": spec, "optimize": goal, "cases": report.cases}
    return {**row, **cycles, "flash": report.flash, "failures": faults(report)}


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    curve_sweep.record("prime_sweep", run, list(points()), targets, folder)


if __name__ == "__main__":
    main()
