"""A López-Dahab table for digits that are bits 0, 2, 4 and 6 of a byte, or bits 1, 3, 5 and 7.

The sums of a byte's two digits are then one bit apart, which is the only distance that the MSP430 shifts by. A table in
flash turns the byte into its row's offset.
"""

from collections.abc import Sequence
from functools import cache

from ecckit.gen.fields.binary.product import BlockProducts, Factor, describe_block
from ecckit.gen.fields.binary.words import lookup
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.lookup import ROWS, Multiples, TableLeaf
from ecckit.gen.ir.operations import Opcode
from ecckit.gen.ir.values import ZERO, Address, Buffer, Value
from ecckit.gen.ir.words import WordCursor
from ecckit.gen.routine import Routine
from ecckit.gen.targets.msp430.program import Msp430Program
from ecckit.ref.plan import Block, length

WIDEST = 11  # words of a row that fit the registers beside one pointer


@cache
def _order() -> list[tuple[int, int | None]]:
    """The digits, as their rows are made, each with the earlier row that is added to the last, or None for a shift.

    Rows are made from the top down, so a pointer that has read one row is at the row made before it.
    """

    def extend(rows: list[tuple[int, int | None]], restarts: int) -> list[tuple[int, int | None]] | None:
        if len(rows) == ROWS - 1:
            return rows
        digits, source = [digit for digit, _ in rows], rows[-1][1]
        for index in reversed(range(len(rows))):
            digit, left = digits[-1] ^ digits[index], restarts - (source != index + 1)
            if digit and digit not in digits and left >= 0 and (found := extend([*rows, (digit, index)], left)):
                return found
        return None

    return next(found for limit in range(ROWS) if (found := extend([(1 << bit, None) for bit in range(4)], limit)))


class SpacedTable(TableLeaf[Msp430Program]):
    lead: int  # the rows are multiples of b times this power of x

    def __init__(self, job: WordJob, block: int) -> None:
        super().__init__(job, block)
        self.reach = 6 + self.lead
        self.shared = tuple(self._offsets(self.table(min(16 * block, job.bits), True), odd) for odd in (0, 1))

    def shape(self, columns: int) -> tuple[tuple[range, ...], int]:
        # A strip above the first also holds the word below it, for the bits that shifts bring in.
        strips = lookup.cut(columns, 1 if columns <= WIDEST else -(-columns // (WIDEST - 1)))
        return strips, len(strips[0])

    def can_fold(self, strips: Sequence[range], bits: int) -> bool:
        return bits <= 16 * len(strips[0]) - 16 and len(self.job.tail) <= 4

    def row(self, program: Msp430Program, table: Multiples, place: Address, byte: Value, odd: int) -> WordCursor:
        """The row for the byte's odd bits, or for its even ones."""
        offset = program.at(self._offsets(table, odd), 1).indexed(byte).load(0)
        return program.at(place).indexed(program.shifted(offset, self._halved(table)))

    def _offsets(self, table: Multiples, odd: int) -> Routine:
        """An offset that would outgrow a byte is stored halved."""
        places = {digit: ROWS - 1 - number for number, (digit, _) in enumerate(_order())}
        digits = (sum((byte >> 2 * bit + odd & 1) << bit for bit in range(4)) for byte in range(256))
        step = table.stride * (1 if self._halved(table) else 2)
        note = f"For each byte, where the row for its {'odd' if odd else 'even'} bits lies."
        return self.job.table("rows", [places.get(digit, 0) * step for digit in digits], note, width=1)

    def _halved(self, table: Multiples) -> bool:
        return 2 * table.stride * (ROWS - 1) > 255

    def tabulate(self, program: Msp430Program, b: Factor, block: Block, table: Multiples, place: Address) -> None:
        source = program.at(b.address)
        if isinstance(home := place.base.home, Buffer):
            program.record(Opcode.DISCARD, (), (), home)
        for number, strip in reversed(list(enumerate(table.strips))):
            rows = program.at(place) + number * ROWS * table.stride

            def store(position: int, row: Sequence[Value], rows: WordCursor = rows) -> None:
                for column, word in reversed(list(enumerate(row))):
                    rows.store(position * table.stride + column, word)

            folds = table.reduced and not number
            top = b.load(source, block, range(table.columns - 1, table.columns))[0] if folds else ZERO
            row = b.load(source, block, range(max(strip.start - 1, 0), strip.stop))
            reader, shift = rows.through(program.fresh_position(rows.pointer)), 0
            for made, (_, earlier) in enumerate(_order()):
                if earlier is None:
                    shifts = range(shift + 1, (shift := 2 * made + self.lead) + 1)
                    for _ in shifts:
                        row = program.shift(row, left=True)
                    folded = self.overflow(program, table, top, shifts)
                    row = [program.xor(word, folded.get(column)) for column, word in enumerate(row)]
                else:
                    earlier_row = reader + (ROWS - 1 - earlier) * table.stride
                    row = [program.xor(word, earlier_row.load(c)) for c, word in enumerate(row[-len(strip) :])]
                store(ROWS - 1 - made, row[-len(strip) :])
            store(0, [ZERO] * len(strip))


def operand_buffer(program: Msp430Program, products: BlockProducts) -> Address:
    """For `operand_bytes`."""
    return program.buffer(max((length(x) for x, _ in products if len(x) > 1), default=0))


def operand_bytes(program: Msp430Program, a: Factor, x: Block, scratch: Address) -> WordCursor:
    """A cursor on a block of a. If that is a sum, it is first written to the buffer."""
    if len(x) == 1:
        return program.at(a.address + x[0][0], 1)
    program.phase("operand", describe_block(a.name, x))
    for index in range(length(x)):
        program.at(scratch).store(index, *a.load(program.at(a.address), x, range(index, index + 1)))
    return program.at(scratch, 1)
