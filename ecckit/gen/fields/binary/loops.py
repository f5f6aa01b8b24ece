"""Loops over byte strings in memory."""

from collections.abc import Callable, Sequence

from ecckit.gen.ir.program import Cursor, Program
from ecckit.gen.ir.values import ZERO


def sweep(
    program: Program,
    name: str,
    span: range,
    unroll: int,
    cursors: Sequence[Cursor],
    body: Callable[[range], None],
    downward: bool = False,
) -> None:
    """Covers `span` in runs of `unroll` offsets. `body` writes one run, and a loop slides the cursors over the rest."""
    while span:
        step = min(unroll, len(span))
        count = min(len(span) // step, 256)
        with program.loop(name, count, {cursor.pointer: -step if downward else step for cursor in cursors}):
            body(span[-step:] if downward else span[:step])
        span = span[: -step * count] if downward else span[step * count :]


def store_sum(program: Program, target: Cursor, sources: Sequence[tuple[Cursor, int]], size: int, unroll: int) -> None:
    """Writes `size` bytes: the sum of the sources, each given with its length and extended with zeros."""
    start = 0
    for stop in sorted({size, *(length for _, length in sources if length < size)}):
        present = [cursor for cursor, length in sources if length >= stop]

        def body(run: range, present: list[Cursor] = present) -> None:
            for offset in run:
                value = ZERO
                for cursor in present:
                    value = program.xor(value, cursor.load(offset))
                target.store(offset, value)

        sweep(program, "sum" if len(present) > 1 else "copy", range(start, stop), unroll, [target, *present], body)
        start = stop
