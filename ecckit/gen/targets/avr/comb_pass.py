"""One pass of a López-Dahab comb on AVR: the sum so far moves up by a window, and takes a row for each digit."""

from collections.abc import Iterable

from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.targets.avr.comb_table import GROUP, CombTable, Rows
from ecckit.gen.targets.avr.operations import PRODUCT, Fixed

_ROOM = 22  # for a row's sums and the table's address, beside the three registers that a shift by `mul` takes


class CombPass:
    """Each byte of the old sum is shifted just before a row needs it."""

    def __init__(self, rows: Rows, old: Polynomial, window: int, downward: bool) -> None:
        size = -(-(old.bit_length() + window) // 8) if old.bit_length() else 0
        self.old, self.window, self.downward = [ZERO, *old.values(0, size)], window, downward
        self.rows, self.program, self.total = rows, rows.program, Polynomial(rows.program)
        self.pending = range(size)

    def prepare(self, columns: range) -> None:
        """Shifts the bytes that the next row goes to."""
        program, step = self.program, 1 if self.window == 4 else GROUP
        program.phase("shift")
        while self.pending and (self.pending[-1] >= columns.start if self.downward else self.pending[0] < columns.stop):
            run = self.pending[-step:] if self.downward else self.pending[:step]
            self.pending = self.pending[:-step] if self.downward else self.pending[step:]
            block = self.old[run.start : run.stop + 1]  # with the byte below the run
            if self.window == 4:
                block[1] = program.swap(program.merge(block[1], block[0], 0x0F))
            else:
                for _ in range(self.window):
                    block = program.shift(block, left=True)
            for index, value in zip(run, block[1:], strict=True):
                self.total.set(index, value)
        program.phase("lookup")

    def add(self, table: CombTable, digit: Value, offset: int) -> None:
        for column, entry in self.rows.entries(table, digit):
            self.total.add(offset + column, entry)

    def finish(self) -> Polynomial:
        self.prepare(range(len(self.old)))
        return self.total


class _MultiplyingPass(CombPass):
    """A downward pass that adds 16 times each old byte to the new sum.

    A `mul` and two XORs take as long as masks and a swap do, but a row's new byte is then loaded with no XOR.
    """

    def __init__(self, rows: Rows, old: Polynomial) -> None:
        super().__init__(rows, old, 4, downward=True)
        self.program.fixed(Fixed(reserve=PRODUCT))
        self.sixteen, self.is_first = self.program.constant(16), True

    def prepare(self, columns: range) -> None:
        """A row's lowest byte is loaded in place, and the old byte comes after it."""

    def add(self, table: CombTable, digit: Value, offset: int) -> None:
        for column, entry in self.rows.entries(table, digit, self.is_first):
            self.total.add(offset + column, entry)
            if self.is_first:  # All its bytes are new, and each needs the register that an old one leaves.
                self._take_from(offset + column)
        self._take_from(offset)
        self.is_first = False

    def finish(self) -> Polynomial:
        self._take_from(0)
        self.program.fixed(Fixed(release=PRODUCT))
        return self.total

    def _take_from(self, lowest: int) -> None:
        program = self.program
        program.phase("shift")
        for index in reversed(self.pending[lowest:]):
            if old := self.old[index + 1]:
                halves = divmod(program.masks[old] << 4, 256)[::-1]
                places = [place for place, mask in enumerate(halves) if mask]
                sums = [self.total.get(index + place) for place in places]
                body = [("mul", (len(sums), len(sums) + 1))]
                body += [("eor", (number, ~PRODUCT[place])) for number, place in enumerate(places)]
                masks = [program.masks[each] | halves[place] for each, place in zip(sums, places, strict=True)]
                for place, value in zip(places, program.bundle(body, [*sums, old, self.sixteen], masks), strict=True):
                    self.total.set(index + place, value)
        self.pending = self.pending[:lowest]
        program.phase("lookup")


def start_pass(rows: Rows, old: Polynomial, tables: Iterable[CombTable], downward: bool) -> CombPass:
    widest = max(tables, key=lambda table: table.columns)
    if downward and widest.window == 4 and widest.columns + len(rows.base) <= _ROOM:
        return _MultiplyingPass(rows, old)
    return CombPass(rows, old, widest.window, downward)
