"""Times the prover, proves all of generated/, and sets it on mutants, into bench/results/. A gap stops it."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from bench import curves, mutants, options
from bench.figures import timed
from ecckit.contract.manifest import find
from ecckit.explore.benchmark import generated
from ecckit.gen.kinds import make_request
from ecckit.verify.proof.cores import CORES

GENERATED = Path(__file__).resolve().parents[1] / "generated"
MUTANTS = 64  # of each kernel

Table = Iterator[dict[str, object]]


def folders(target: str) -> list[Path]:
    return [folder for folder in sorted(GENERATED.iterdir()) if folder.is_dir() and find(folder)[0].target == target]


def proof_times(target: str) -> Table:
    for degree, timing in (("233", "constant"), ("233", "variable"), ("571", "constant")):
        with generated(make_request(degree, target, timing=timing, only=["mul"])) as folder:
            seconds, megabytes = timed("prove", str(folder))
        yield {"degree": degree, "timing": timing, "seconds": seconds, "megabytes": megabytes}


def proved_folders(target: str) -> Table:
    for folder in folders(target):
        seconds, megabytes = timed("prove", str(folder))
        yield {"folder": folder.name, "seconds": seconds, "megabytes": megabytes}


def proof_mutants(target: str) -> Table:
    yield {**mutants.tally(target, MUTANTS)}


TABLES: dict[str, Callable[[str], Table]] = {
    table.__name__: table for table in (proof_times, proved_folders, proof_mutants)
}


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    curves.record(TABLES, [target for target in targets if target in CORES], folder)


if __name__ == "__main__":
    main()
