"""What the commands share: options, and ways to print. A command ends with a status by raising `Exit`."""

import json
import os
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from click.exceptions import Exit

from ecckit.contract.signature import tidy_name
from ecckit.errors import naming
from ecckit.progress import Progress

__all__ = [
    "ByteCount",
    "Exit",
    "folder_argument",
    "force_option",
    "json_option",
    "name_option",
    "out_option",
    "print_json",
    "print_table",
    "progress_bar",
    "seed_option",
    "split_names",
    "verify_option",
]


class ByteCount(click.ParamType):  # type: ignore[type-arg]  # It takes a type argument only from click 8.4 on.
    name = "N"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = re.fullmatch(r"([0-9]{1,9}) ?(k|kb|kib)?", str(value).strip().lower())
        if not match:
            self.fail(f"{str(value)[:40]!r} is not a number of bytes, such as 12288 or 12K", param, ctx)
        return int(match[1]) * (1024 if match[2] else 1)


def _listable(ctx: click.Context, param: click.Parameter, value: Path | None) -> Path | None:
    """Raises OSError at a folder that may not be read, which a search would take for an empty one."""
    if value and value.is_dir():
        os.scandir(value).close()
    return value


def _folder(ctx: click.Context, param: click.Parameter, value: str) -> Path:
    if not value.strip():  # An unset shell variable gives this.
        raise click.BadParameter("it is empty; for the current folder, give .")
    return Path(value)


out_option = click.option("--out", "folder", required=True, metavar="DIR", callback=_folder, help="Where to write.")
force_option = click.option(
    "--force", is_flag=True, help="Overwrite files that ecckit didn't write, or that were edited since."
)
verify_option = click.option(
    "--verify/--no-verify", "check", default=None, help="Default: verify if the tools are installed."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document, and nothing else.")
seed_option = click.option(
    "--seed", default=0, metavar="N", type=click.IntRange(0), help="For the operands. Default: 0."
)
name_option = click.option("--name", metavar="P", help="Take only this prefix, where DIR holds several.")
folder_argument = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path), callback=_listable)


def split_names(text: str | None) -> list[str] | None:
    """The names in an option such as `--only mul,sqr`."""
    return None if text is None else tidy_name(text).replace(",", " ").split()


def print_json(document: Any) -> None:
    with naming("stdout"):
        click.echo(json.dumps(document, indent=2))


def print_table(
    columns: Sequence[str], rows: Iterable[Sequence[object]], *, right: Collection[str] = (), indent: int = 0
) -> None:
    """Print a table to stdout. Cells are plain text, never wrapped or cut; ints get thousands separators.

    A column is aligned right if it holds an int or is named in `right`.
    """
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index, column in enumerate(columns):
        numeric = column in right or any(type(row[index]) is int for row in rows)
        table.add_column(Text(column), justify="right" if numeric else "left", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(f"{cell:,}" if type(cell) is int else str(cell)) for cell in row))
    # Captured, because rich would answer a closed pipe with an exit status of its own.
    console = Console(width=1_000_000)
    with console.capture() as capture:
        console.print(table)
    for line in capture.get().splitlines():
        click.echo(" " * indent + line.rstrip())


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Gives `progress(label, done, total)`, which moves a bar on stderr if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda label, done, total: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeElapsedColumn
    from rich.progress import Progress as Bar

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Bar(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda label, done, total: bar.update(task, description=label, completed=done, total=total)
