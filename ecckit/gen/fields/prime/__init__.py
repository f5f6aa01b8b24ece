"""Kernels for prime fields."""

# STOP-GAP below
from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name == "Request":
        return import_module("ecckit.gen.fields.prime.request").PrimeRequest
    if name == "make_request":
        return import_module("ecckit.gen.kinds").make_request
    raise AttributeError(name)
