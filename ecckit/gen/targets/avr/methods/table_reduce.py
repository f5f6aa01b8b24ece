"""Reduction by table, for polynomials that are dense or have a term near the top.

The top 8 bits select what they are congruent to. Columns that are always zero are left out of the table, and equal
columns are stored once, so a sparse polynomial still gets a small one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from ecckit.gen.fields.binary.job import Recipe, Reduction
from ecckit.gen.fields.binary.reduction import Folder, Unrolled, looped
from ecckit.gen.ir.values import Sink, Value
from ecckit.gen.method import UNROLL_LIMIT
from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.operations import Fixed
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.registers import Z
from ecckit.ref import poly

_WIDEST = 128  # columns in one table; a row's offset is one 8x8-bit multiplication


@dataclass(frozen=True)
class _Piece:
    first_bit: int  # of the index byte
    rows: Routine
    columns: list[tuple[int, list[int]]]  # the bits that each can set, and the offsets at which it is added


def _pieces(job: AvrJob, window: int) -> Iterator[_Piece]:
    # The 8 bits from x^m up straddle two bytes. XORing those gives them rotated, and the table is rotated to match.
    basis = [job.field.reduce(1 << job.bits + (bit - job.bits) % 8) for bit in range(8)]
    for first in range(0, 8, window):
        rows = [row.to_bytes(job.size, "little") for row in poly.span(basis[first : first + window])]
        places: dict[tuple[int, ...], list[int]] = {}
        for offset, column in enumerate(zip(*rows, strict=True)):
            if any(column):
                places.setdefault(column, []).append(offset)
        for start in range(0, len(places), _WIDEST):
            columns = list(places)[start : start + _WIDEST]
            content = bytes(byte for row in zip(*columns, strict=True) for byte in row)
            note = f"{len(rows)} rows of {len(columns)} bytes: what {window} bits above the field's degree reduce to."
            yield _Piece(first, table("remainders", content, note), [(reduce(or_, c), places[c]) for c in columns])


class _TableRows(Folder[AvrProgram]):
    method = "table-reduce"
    block = 1

    def __init__(self, job: AvrJob, window: int) -> None:
        self.job, self.window, self.pieces = job, window, list(_pieces(job, window))
        self.description = f"tables of remainders, {window} bits at a time"
        self.tables = tuple(piece.rows for piece in self.pieces)

    def begin(self, program: AvrProgram) -> None:
        program.fixed(Fixed(reserve=(0, 1, Z, Z + 1)))  # mul writes r0 and r1

    def cut(self, top: int) -> int:
        return top - 1 - (top - 1 - self.job.bits) % 8

    def fold(self, program: AvrProgram, block: Sequence[Value], cut: int, add: Sink) -> None:
        digit = reduce(program.xor, block)
        for piece in self.pieces:
            index = program.keep(program.swap(digit) if piece.first_bit else digit, (1 << self.window) - 1)
            if index:
                self._point_at_row(program, piece, index)
                for mask, offsets in piece.columns:
                    value = program.next_from_flash(mask)
                    for offset in offsets:
                        add((cut - self.job.bits) // 8 + offset, value)

    def _point_at_row(self, program: AvrProgram, piece: _Piece, index: Value) -> None:
        rows = program.use(piece.rows)
        steps = (
            ("ldi", (Z, len(piece.columns))),
            ("mul", (Z, Z + 1)),
            ("ldi", (Z, f"lo8({rows})")),
            ("ldi", (Z + 1, f"hi8({rows})")),
            ("add", (0, Z)),
            ("adc", (1, Z + 1)),
            ("far ldi", (Z, f"hh8({rows})")),
            ("far ldi", (Z + 1, 0)),
            ("far adc", (Z, Z + 1)),
            ("far out", ("RAMPZ", Z)),
            ("movw", (Z, 0)),
        )
        program.fixed(Fixed(steps, (Z + 1,), reserve=(Z, Z + 1)), [index])


def _reductions(job: AvrJob) -> Iterator[Reduction]:
    for window in (8, 4):
        folder = _TableRows(job, window)
        per_digit = sum(14 + sum(1 + 2 * len(offsets) for _, offsets in piece.columns) for piece in folder.pieces)
        if 2 * per_digit * job.size <= UNROLL_LIMIT // 2:
            yield Unrolled(job, folder)
        yield looped(job, folder, "reduce_by_table")


METHOD = Recipe(
    name="table-reduce",
    operations=("reduce",),
    summary="a table of remainders in flash, for dense polynomials and terms near the top",
    source="textbook",
    default=True,
    reductions=_reductions,
)
