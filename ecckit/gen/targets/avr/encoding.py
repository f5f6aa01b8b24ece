"""Multiplier encoding: each block of up to 8 bytes is transposed, so that byte t holds bit t of every byte.

A comb then needs one register for its multiplier, and not one for each byte (Seo and Seo, 2018).
"""

from collections.abc import Callable, Sequence

from ecckit.gen.fields.binary.product import Factor, describe_block
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.targets.avr.operations import ANYTHING
from ecckit.gen.targets.avr.program import AvrCursor, AvrProgram
from ecckit.isa.avr.registers import X
from ecckit.ref.plan import Block

PLANES = 8

Transpose = Callable[[AvrProgram, Sequence[Value]], list[Value]]


def by_shifts(program: AvrProgram, block: Sequence[Value]) -> list[Value]:
    """One bit at a time through the carry, as in the paper's Algorithm 2."""
    rows, planes = list(block), []
    for _ in range(PLANES):
        body = [step for row in reversed(range(len(rows))) for step in (("lsr", (row + 1,)), ("rol", (0,)))]
        masks = [(1 << len(rows)) - 1, *[0xFF] * len(rows)]
        plane, *rows = program.bundle(body, [ANYTHING if len(rows) == PLANES else ZERO, *rows], masks)
        planes.append(plane)
    return planes


def by_swaps(program: AvrProgram, block: Sequence[Value]) -> list[Value]:
    """Three rounds of delta swaps, which exchange the off-diagonal halves of 2x2, 4x4 and 8x8 squares of bits."""
    rows = [*block, *[ZERO] * (PLANES - len(block))]

    def shift(value: Value, distance: int, left: bool) -> Value:
        if distance == 4:  # the mask hides the nibble that comes round
            return program.swap(value)
        for _ in range(distance):
            [value] = program.shift([value], left)
        return value

    for distance, mask in ((1, 0x55), (2, 0x33), (4, 0x0F)):
        for low in (row for row in range(PLANES) if not row & distance):
            high = low + distance
            delta = program.keep(program.xor(shift(rows[low], distance, left=False), rows[high]), mask)
            if rows[high]:
                rows[high] = program.xor(rows[high], delta)
                rows[low] = program.xor(rows[low], shift(delta, distance, left=True))
            else:
                rows[low], rows[high] = program.keep(rows[low], mask), delta
    return rows


def encode(program: AvrProgram, b: Factor, blocks: Sequence[Block], out: AvrCursor, transpose: Transpose) -> None:
    """Writes the planes of each block in turn. Encoding is linear, so a sum's planes are the sum of its parts'."""
    source = program.point(X, b.address)
    wanted = {frozenset(block): PLANES * index for index, block in enumerate(blocks)}
    known: dict[frozenset[tuple[int, int]], list[Value]] = {}

    def planes_of(spans: frozenset[tuple[int, int]]) -> list[Value]:
        if spans not in known:
            # Prefer the two halves that were made last, which are the likeliest to be in registers.
            halves = (half for half in reversed(known) if half < spans and spans - half in known)
            half = next(halves, frozenset([min(spans)]))
            note(spans, [program.xor(x, y) for x, y in zip(planes_of(half), planes_of(spans - half), strict=True)])
        return known[spans]

    def note(spans: frozenset[tuple[int, int]], planes: list[Value]) -> None:
        known[spans] = planes
        for plane, value in enumerate(planes if spans in wanted else ()):
            out.store(wanted[spans] + plane, value, stays=True)

    loaded = set()
    for span in sorted({span for block in blocks for span in block}):
        program.phase("encode", f"encode {describe_block('b', (span,))}, and the sums that it completes")
        note(frozenset([span]), transpose(program, b.load(source, (span,))))
        loaded.add(span)
        for spans in sorted(wanted, key=len):
            if span in spans and spans <= loaded:
                planes_of(spans)
