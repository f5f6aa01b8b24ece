"""STOP-GAP: the old names, until their users import ecckit.gen.kinds, gen.output and gen.fields.library."""

from typing import Any

from ecckit.gen.fields.binary.library import assemble
from ecckit.gen.fields.library import layout_of
from ecckit.gen.output import Output
from ecckit.gen.select import select

__all__ = ["Output", "assemble", "generate", "layout_of", "select"]


def generate(request: Any, progress: Any = None) -> Output:
    return assemble(request, select(request, progress), request.command())
