"""Curve libraries: C over a field's kernels."""

from ecckit.gen.curves.library import generate
from ecckit.gen.curves.request import Request, make_request

__all__ = ["Request", "generate", "make_request"]
