"""The table of a López-Dahab comb on AVR: its shape, how it is made, and how a row is added.

Rows are 16 bytes apart, so a digit moved to the high nibble is its row's offset; longer rows go on in further
pages. On a table aligned to 256 bytes that nibble is the whole low address byte. Which row is read depends on a
secret, but these parts have no cache, so the time doesn't.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.targets.avr.addressing import Bind
from ecckit.gen.targets.avr.frame import PAGE
from ecckit.gen.targets.avr.operations import Fixed
from ecckit.gen.targets.avr.program import AvrCursor, AvrProgram, byte_mask
from ecckit.isa.avr.registers import Z

GROUP = 6  # columns built at once: with a 4-bit window, four shifts of them fill 24 registers
_ROW = 16

Load = Callable[[range], list[Value]]  # gives those bytes of an operand
Powers = tuple[range, list[list[Value]]]  # a group of columns, and those of b, of b * x and so on


@dataclass(frozen=True)
class CombTable:
    """The shape of the table for one block of b."""

    bits: int  # of the block
    window: int
    overflow: int = 0  # if not 0, rows are no longer than the block: a bit that leaves its top byte is worth this
    starts: tuple[int, ...] = ()  # where each sixteen columns of row 0 lie, if not at the start of each page in turn

    def row_bits(self, digit_bits: int) -> int:
        return min(self.bits + digit_bits - 1, 8 * -(-self.bits // 8)) if self.overflow else self.bits + digit_bits - 1

    @property
    def columns(self) -> int:
        return -(-self.row_bits(self.window) // 8)

    @property
    def size(self) -> int:
        return max(self.offset((1 << self.window) - 1, column) for column in range(self.columns)) + 1

    def offset(self, row: int, column: int) -> int:
        page, place = divmod(column, _ROW)
        return (self.starts[page] if self.starts else page * _ROW << self.window) + row * _ROW + place

    def after(self, other: "CombTable") -> "CombTable":
        """The same, behind another table of a 4-bit window. Their last columns share a page if there is room."""
        pages, (whole, rest) = -(-other.columns // _ROW), divmod(self.columns, _ROW)
        starts = [PAGE * (pages + page) for page in range(whole + 1)]
        if rest <= -other.columns % _ROW:
            starts[-1] = other.offset(0, other.columns)
        return replace(self, starts=tuple(starts))

    def groups(self) -> Iterator[range]:
        for page in range(0, self.columns, _ROW):
            stop = min(page + _ROW, self.columns)
            yield from (range(start, min(start + GROUP, stop)) for start in range(page, stop, GROUP))


def rising_powers(program: AvrProgram, table: CombTable, load: Load) -> Iterator[Powers]:
    """By shifting b to the left."""
    carry = ZERO
    for group in table.groups():
        powers = [load(group)]
        program.pair_up(powers[0])
        [top] = load(range(table.columns - 1, table.columns)) if table.overflow and not group[0] else [ZERO]
        for _ in range(1, table.window):
            carry, *shifted = program.shift([carry, *powers[-1]], left=True)
            top, spilled = program.top_bit(top)
            for column in group if spilled else ():
                folded = program.keep(spilled, table.overflow >> 8 * column & 0xFF)
                shifted[column] = program.xor(shifted[column], folded)
            powers.append(shifted)
        carry = powers[0][-1]
        yield group, powers


def falling_powers(program: AvrProgram, table: CombTable, load: Load) -> Iterator[Powers]:
    """By shifting to the right what `load` gives, which is b times x to the power of the window."""
    [above] = load(range(table.columns, table.columns + 1))
    for group in reversed(list(table.groups())):
        block, carry, powers = load(group), above, list[list[Value]]()
        program.pair_up(block)
        above = block[0]
        for _ in range(table.window):
            *block, carry = program.shift([*block, carry], left=False)
            powers.insert(0, block)
        yield group, powers


def fill(program: AvrProgram, table: CombTable, groups: Iterable[Powers], out: AvrCursor, zeroed: int = 0) -> None:
    """The first `zeroed` columns of row 0 are zero already."""
    for group, powers in groups:
        # In Gray-code order each row is the last one plus a single power, so it takes the highest power's registers.
        for highest in reversed(range(table.window)):
            values = powers[highest]
            for count in range(1 << highest):
                change = powers[(count & -count).bit_length() - 1] if count else [ZERO] * len(group)
                values = [program.xor(value, term) for value, term in zip(values, change, strict=True)]
                for column, value in zip(group, values, strict=True):
                    out.store(table.offset(1 << highest | count ^ count >> 1, column), value)
        for column in group:
            if column >= zeroed:
                out.store(table.offset(0, column), ZERO)


def digit_of(program: AvrProgram, byte: Value, position: int, window: int) -> Value:
    """The digit at that bit position, moved to bit 4."""
    mask = program.masks[byte] >> position & (1 << window) - 1
    if position == 0:
        byte = program.swap(byte)
    for _ in range(abs(4 - position) if position else 0):
        [byte] = program.shift([byte], left=position < 4)
    return program.keep(byte, mask << 4)


class Rows:
    """Points Z at the row of a digit."""

    def __init__(self, program: AvrProgram, start: AvrCursor, aligned: bool) -> None:
        self.program, self.page = program, 0
        self.lent = (Z,) if aligned else (Z, Z + 1)
        outputs = () if aligned else self.lent
        self.base = program.fixed(Fixed((start.seek(0),), outputs=outputs, lend=self.lent))

    def entries(self, table: CombTable, digit: Value, downward: bool = False) -> Iterator[tuple[int, Value]]:
        """Each column, and its byte of the row. `digit` is in the high nibble. The nearest page comes first."""
        program = self.program
        bits = table.row_bits(program.masks[digit].bit_length() - 4)
        program.phase("lookup")
        if self.base:
            low, high = program.bundle([("add", (0, 2)), ("adc", (1, 3))], [digit, ZERO, *self.base], [0xFF, 0xFF])
            row, self.page = program.point(Z, Address((low, high))), 0
        else:
            program.fixed(Fixed((Bind(Z),), (Z,), reserve=(Z,)), [digit])
            row = AvrCursor(program, Z)
        pages = {column: table.offset(0, column) // PAGE for column in range(-(-bits // 8))}
        for column in sorted(pages, key=lambda column: -column if downward else abs(pages[column] - self.page)):
            if not self.base and pages[column] != self.page:
                program.fixed(Fixed((("subi", (Z + 1, (self.page - pages[column]) % 256)),)))
                self.page = pages[column]
            yield column, row.load(table.offset(0, column) - PAGE * self.page, byte_mask(bits, column))
        program.fixed(Fixed(lend=self.lent))
