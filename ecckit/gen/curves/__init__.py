"""Curve libraries: C over a field's kernels."""

# STOP-GAP below
from typing import Any

from ecckit.gen.curves.request import CurveRequest as Request

__all__ = ["Request", "generate", "make_request"]


def make_request(spec: Any, target: str = "avr", **options: Any) -> Any:
    from ecckit.gen import kinds

    return kinds.make_request(spec, target, **options)


def generate(request: Any, progress: Any = None) -> Any:
    from ecckit.gen import kinds

    return kinds.generate(request, progress)
