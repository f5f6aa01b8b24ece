"""The options that the measuring scripts share."""

from pathlib import Path

import click

from bench import results
from ecckit.gen.backends import TARGETS

targets = click.option(
    "--target",
    "targets",
    multiple=True,
    type=click.Choice(list(TARGETS)),
    default=list(TARGETS),
    help="Only this target; may be repeated.",
)
folder = click.option(
    "--results",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=results.FOLDER,
    help="Where to write, such as the bench/results of the checkout that this one is a clone of.",
)
