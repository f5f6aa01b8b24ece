"""One level of Karatsuba over López-Dahab combs, cut at whichever nibble leaves the shortest rows.

With X for the power of x at the cut, a * b = (1 + X) * U + X * M. M is the product of the sums of the halves. U is
a0 * b0 + X * a1 * b1, which is one comb over the whole of a that changes tables at the cut. So its sums are shifted
once, and its two products are added for nothing. X * U starts the comb for M, and is shifted with it.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from ecckit.gen.fields.binary.job import Product, Reduction
from ecckit.gen.fields.binary.product import Inline
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Address, Role, Value
from ecckit.gen.method import Cost
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.comb_pass import CombPass, start_pass
from ecckit.gen.targets.avr.comb_table import CombTable, Rows, digit_of, falling_powers, fill, rising_powers
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.program import AvrCursor, AvrProgram, byte_mask
from ecckit.isa.avr.registers import X, Z

_WINDOW = 4
_COLUMN, _ENTRY, _NIBBLE_MOVE = 48, 3, 5  # cycles: for a column of a table, a byte of a row, and a byte of a's top half


def _tables(bits: int, cut: int) -> tuple[CombTable, CombTable, CombTable]:
    """For b0, b1 and their sum."""
    return CombTable(cut, _WINDOW), CombTable(bits - cut, _WINDOW), CombTable(max(cut, bits - cut), _WINDOW)


def _work(bits: int, cut: int) -> int:
    """The cycles that depend on the cut."""
    combs = sum(each.columns * (_COLUMN + _ENTRY * -(-each.bits // _WINDOW)) for each in _tables(bits, cut))
    return combs + _NIBBLE_MOVE * (bits // 16) * bool(cut % 8)


def _span(cursor: AvrCursor, start: int, stop: int, bits: int) -> Callable[[range], list[Value]]:
    """Loads the bytes that have an operand's bits from `start` to `stop`, and clears their other bits."""

    def byte(index: int) -> Value:
        wanted = byte_mask(stop, index) & ~byte_mask(start, index)
        return wanted and cursor.program.keep(cursor.load(index, byte_mask(bits, index)), wanted)

    return lambda columns: [byte(start // 8 + column) for column in columns]


class HalvedComb(Product):
    fuses, unroll = True, "full"

    def __init__(self, job: AvrJob, in_bytes: Inline) -> None:
        """`in_bytes` is the usual product with one level, from which the estimate comes."""
        self.job, self.method, self.in_bytes, bits = job, in_bytes.method, in_bytes, job.bits
        self.cut = min(range(4 * (bits // 8 - 1), bits // 2 + 8, 4), key=lambda cut: _work(bits, cut))
        self.description = f"2-way Karatsuba at bit {self.cut} over López-Dahab combs with a 4-bit window, two as one"
        self.low, high, self.middle = _tables(bits, self.cut)
        self.high = high.after(self.middle)
        self.size = max(self.middle.size, self.high.size)
        saved = _work(bits, 8 * in_bytes.leaf.block) - _work(bits, self.cut) + 3 * job.size
        self.estimate = in_bytes.estimate + Cost(-saved, -1.3 * saved, self.size - self.middle.size)

    def preparable(self) -> Product:
        return self.in_bytes

    def wide(self) -> Routine:
        program = self.job.program("mul_wide")
        wide = self._product(program, lambda diagonal: diagonal)
        program.phase("store", "store the product")
        wide.store(program.point(Role.RANDOM, program.arguments[0]), wide.freshest_first(2 * self.job.size))
        return program.finish()

    def mul(self, reduction: Reduction) -> Routine:
        program = self.job.program("mul")
        reduction.from_polynomial(program, self._product(program, reduction.shrink), program.arguments[0])
        return program.finish()

    def _product(self, program: AvrProgram, shrink: Callable[[Polynomial], Polynomial]) -> Polynomial:
        (_, a, b), bits, cut = program.arguments, self.job.bits, self.cut
        memory = program.buffer(self.size, page_aligned=True)
        rows, source = self._tabulate_halves(program, b, memory), program.point(X, a)
        tables = [self.low if bit < cut else self.high for bit in range(0, bits, _WINDOW)]
        diagonal = _comb(rows, "a", lambda index: source.load(index, byte_mask(bits, index)), tables, None)
        diagonal = shrink(diagonal)
        diagonal.settle()
        rows, summed = self._tabulate_sum(program, memory), self._sum_of_halves(program, a)
        tables = [self.middle] * -(-self.middle.bits // _WINDOW)
        if cut % 8:
            middle = _comb(rows, "a0 + a1", summed.__getitem__, tables, diagonal)
        else:
            middle = _comb(rows, "a0 + a1", summed.__getitem__, tables, None).plus(diagonal)
        total = diagonal.plus(middle, cut // 8)
        total.truncate(max(2 * bits - 1, diagonal.bit_length() + cut))
        return total

    def _tabulate_halves(self, program: AvrProgram, b: Address, memory: Address) -> Rows:
        bits, cut, start, source = self.job.bits, self.cut, program.point(Z, memory), program.point(X, b)
        program.phase("table", f"the multiples of b0, which is b's lowest {cut} bits")
        fill(program, self.low, rising_powers(program, self.low, _span(source, 0, cut, bits)), start)
        program.phase("table", "the multiples of b1, which is the rest")
        powers = (falling_powers if cut % 8 else rising_powers)(program, self.high, _span(source, cut, bits, bits))
        fill(program, self.high, powers, start)
        return Rows(program, start, aligned=True)

    def _tabulate_sum(self, program: AvrProgram, memory: Address) -> Rows:
        program.phase("table", "the multiples of b0 + b1, in the place of b0's")
        start = program.point(Z, memory)

        def load(columns: range) -> list[Value]:
            halves = [
                [start.load(table.offset(1, c), byte_mask(table.bits, c)) for c in columns if c < table.columns]
                for table in (self.high, self.low)
            ]
            return [program.xor(*pair) for pair in zip_longest(*halves, fillvalue=ZERO)]

        fill(program, self.middle, rising_powers(program, self.middle, load), start, zeroed=self.low.columns)
        return Rows(program, start, aligned=True)

    def _sum_of_halves(self, program: AvrProgram, a: Address) -> list[Value]:
        program.phase("karatsuba", "a0 + a1")
        bits, cut, source, size = self.job.bits, self.cut, program.point(X, a), -(-self.middle.bits // 8)
        total, upper = _span(source, 0, cut, bits)(range(size)), _span(source, cut, bits, bits)
        [byte] = upper(range(1))
        for index in range(size):
            [following] = upper(range(index + 1, index + 2))
            moved = program.swap(program.merge(byte, following, 0xF0)) if cut % 8 else byte
            total[index], byte = program.xor(total[index], moved), following
        program.release(X)
        return total


def _comb(
    rows: Rows, name: str, byte: Callable[[int], Value], tables: Sequence[CombTable], start: Polynomial | None
) -> Polynomial:
    """Each nibble of the operand has its table. If there is a start, it and the product are moved up a nibble."""
    program, lead = rows.program, int(start is not None)

    def run(this_pass: CombPass, nibbles: range) -> Polynomial:
        program.phase("lookup", f"add a row for the digit at bit {4 * (nibbles[0] % 2)} of each byte of {name}")
        for nibble in nibbles:
            table, offset = tables[nibble], (nibble + lead) // 2
            this_pass.prepare(range(offset, offset + table.columns))
            this_pass.add(table, digit_of(program, byte(nibble // 2), 4 * (nibble % 2), _WINDOW), offset)
        return this_pass.finish()

    first = CombPass(rows, Polynomial(program), _WINDOW, downward=False)
    first.total = (start or first.total).slice(0)
    total = run(first, range(1 - lead, len(tables), 2))
    second = start_pass(rows, total, tables, downward=True)
    total = run(second, range(lead, len(tables), 2)[::-1])
    program.release(X, Z)
    return total
