"""Measures single calls of GHASH, with and without a prepared key, and of `scale_add`, into bench/results/."""

from collections.abc import Sequence
from pathlib import Path

import click

import ecckit
from bench import curves, options

SHORT, LONG = 16, 1024


def buffers(target: str) -> curves.Table:
    """The code runs in constant time, so any operands will do."""
    block, ghash = bytes(range(SHORT)), ecckit.generate("ghash", target=target, verify=False)
    for function in ("update", "key_update"):
        for size in (SHORT, LONG):
            yield {"function": function, "bytes": size, "cycles": ghash.run(function, block, block, bytes(size)).cycles}
    yield {"function": "key_init", "bytes": "", "cycles": ghash.run("key_init", block).cycles}
    call = ecckit.generate("aes", target=target, verify=False).run("scale_add", bytes(LONG), bytes(LONG), 3)
    yield {"function": "scale_add", "bytes": LONG, "cycles": call.cycles}


@click.command(help=__doc__)
@options.targets
@options.folder
def main(targets: Sequence[str], folder: Path) -> None:
    curves.record({"buffers": buffers}, targets, folder)


if __name__ == "__main__":
    main()
