"""Kernels for prime fields."""

from ecckit.gen.fields.prime.library import generate
from ecckit.gen.fields.prime.request import Request, make_request

__all__ = ["Request", "generate", "make_request"]
