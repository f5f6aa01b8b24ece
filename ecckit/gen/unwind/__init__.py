"""STOP-GAP: use `backend.assembly.with_cfi(lines)`."""

from collections.abc import Sequence


def with_cfi(target: str, lines: Sequence[str]) -> list[str]:
    from ecckit.gen.backends import TARGETS

    assembly = TARGETS[target].assembly
    assert assembly
    return assembly.with_cfi(lines)
