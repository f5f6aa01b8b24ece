"""STOP-GAP: the old names, until their users import ecckit.gen.request and gen.fields.request."""

from typing import Any

from ecckit.gen.fields.request import FieldRequest
from ecckit.gen.request import Request as Setting

__all__ = ["FieldRequest", "Setting", "element_bytes"]


def element_bytes(request: FieldRequest, field: Any) -> int:
    return request.element_bytes
