"""The López-Dahab comb: a table of the small multiples of b, and a row added for each digit of a.

Rows are 16 bytes apart, so a digit moved to the high nibble is its row's offset; longer rows go on in further
pages. On a table aligned to 256 bytes that nibble is the whole low address byte. Which row is read depends on a
secret, but these parts have no cache, so the time doesn't.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary import nested
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import (
    BlockProducts,
    Factor,
    Leaf,
    Multiply,
    block_bits,
    describe_block,
    multiplier_blocks,
)
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.method import Cost
from ecckit.gen.targets.avr.addressing import Bind
from ecckit.gen.targets.avr.frame import PAGE
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.operations import Fixed
from ecckit.gen.targets.avr.program import AvrCursor, AvrProgram, byte_mask
from ecckit.isa.avr.registers import X, Z
from ecckit.ref.plan import Block, length

_ROW = 16
_WINDOWS = (4, 3, 2)
_BLOCKS = range(3, 48)  # bytes
_GROUP = 6  # columns built at once: with a 4-bit window, four shifts of them fill 24 registers


@dataclass(frozen=True)
class _Table:
    """The shape of the table for one block of b."""

    bits: int  # of the block
    window: int
    overflow: int = 0  # if not 0, rows are no longer than the block: a bit that leaves its top byte is worth this

    def row_bits(self, digit_bits: int) -> int:
        return min(self.bits + digit_bits - 1, 8 * -(-self.bits // 8)) if self.overflow else self.bits + digit_bits - 1

    @property
    def columns(self) -> int:
        return -(-self.row_bits(self.window) // 8)

    @property
    def size(self) -> int:
        return self.offset((1 << self.window) - 1, self.columns - 1) + 1

    def offset(self, row: int, column: int) -> int:
        return (column // _ROW << self.window | row) * _ROW + column % _ROW

    def groups(self) -> Iterator[range]:
        for page in range(0, self.columns, _ROW):
            stop = min(page + _ROW, self.columns)
            yield from (range(start, min(start + _GROUP, stop)) for start in range(page, stop, _GROUP))


def _build(program: AvrProgram, b: Factor, block: Block, table: _Table, out: AvrCursor, zeroed: int) -> None:
    """Fills the table a few columns at a time. The first `zeroed` columns of row 0 are zero already."""
    source = program.point(X, b.address)
    carry = ZERO
    for group in table.groups():
        powers = [b.load(source, block, group)]
        program.pair_up(powers[0])
        top = (
            b.load(source, block, range(length(block) - 1, length(block)))[0]
            if table.overflow and not group[0]
            else ZERO
        )
        for _ in range(1, table.window):
            carry, *shifted = program.shift([carry, *powers[-1]], left=True)
            top, spilled = program.top_bit(top)
            for column in group if spilled else ():
                shifted[column] = program.xor(
                    shifted[column], program.keep(spilled, table.overflow >> 8 * column & 0xFF)
                )
            powers.append(shifted)
        carry = powers[0][-1]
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


class _Rows:
    """Points Z at the row of a digit."""

    def __init__(self, program: AvrProgram, start: AvrCursor, aligned: bool) -> None:
        self.program, self.page = program, 0
        self.lent = (Z,) if aligned else (Z, Z + 1)
        outputs = () if aligned else self.lent
        self.base = program.fixed(Fixed((start.seek(0),), outputs=outputs, lend=self.lent))

    def add(self, table: _Table, digit: Value, accumulator: Polynomial, offset: int) -> None:
        """`digit` is in the high nibble."""
        program = self.program
        bits = table.row_bits(program.masks[digit].bit_length() - 4)
        program.phase("lookup")
        if self.base:
            low, high = program.bundle([("add", (0, 2)), ("adc", (1, 3))], [digit, ZERO, *self.base], [0xFF, 0xFF])
            row, self.page = program.point(Z, Address((low, high))), 0
        else:
            program.fixed(Fixed((Bind(Z),), (Z,), reserve=(Z,)), [digit])
            row = AvrCursor(program, Z)
        for column in sorted(range(-(-bits // 8)), key=lambda column: abs(column // _ROW - self.page)):
            if not self.base and column // _ROW != self.page:
                program.fixed(Fixed((("subi", (Z + 1, (self.page - column // _ROW) % 256)),)))
                self.page = column // _ROW
            place = table.offset(0, column) if self.base else column % _ROW
            accumulator.add(offset + column, row.load(place, byte_mask(bits, column)))
        program.fixed(Fixed(lend=self.lent))


def _digit(program: AvrProgram, byte: Value, position: int, window: int) -> Value:
    """The digit at that bit position, moved to bit 4."""
    mask = program.masks[byte] >> position & (1 << window) - 1
    if position == 0:
        byte = program.swap(byte)
    for _ in range(abs(4 - position) if position else 0):
        [byte] = program.shift([byte], left=position < 4)
    return program.keep(byte, mask << 4)


class _Shifting:
    """The accumulator moved up by one window, each byte just before a pass needs it."""

    def __init__(self, program: AvrProgram, old: Polynomial, window: int, downward: bool) -> None:
        size = -(-(old.bit_length() + window) // 8) if old.bit_length() else 0
        self.old, self.window, self.downward = [ZERO, *old.values(0, size)], window, downward
        self.program, self.new = program, Polynomial(program)
        self.pending = range(size)

    def reach(self, needed: range) -> None:
        program, step = self.program, 1 if self.window == 4 else _GROUP
        program.phase("shift")
        while self.pending and (self.pending[-1] >= needed.start if self.downward else self.pending[0] < needed.stop):
            run = self.pending[-step:] if self.downward else self.pending[:step]
            self.pending = self.pending[:-step] if self.downward else self.pending[step:]
            block = self.old[run.start : run.stop + 1]  # with the byte below the run
            if self.window == 4:
                block[1] = program.swap(program.merge(block[1], block[0], 0x0F))
            else:
                for _ in range(self.window):
                    block = program.shift(block, left=True)
            for index, value in zip(run, block[1:], strict=True):
                self.new.set(index, value)


@dataclass(eq=False)
class _UnrolledComb(Leaf[AvrProgram]):
    job: AvrJob
    block: int
    window: int
    aligned: bool
    zigzag: bool  # passes go up and down in turn, so that each starts on the bytes that are in registers

    def __post_init__(self) -> None:
        table = "" if self.aligned else " and an unaligned table"
        self.description = f"{8 * self.block}-bit López-Dahab combs with a {self.window}-bit window{table}"

    def _table(self, bits: int, modulo: bool) -> _Table:
        """Where the window's few extra bits would cost a whole column, rows modulo f do without it."""
        plain, job = _Table(bits, self.window), self.job
        overflow = (job.field.modulus ^ 1 << job.bits) << -job.bits % 8
        # The overflow must stay clear of the bits that a group of columns hands on, or that overflow in their turn.
        fits = overflow.bit_length() + 2 * self.window <= 8 * min(_GROUP, job.size)
        reduced = modulo and self.zigzag and bits == job.bits and plain.columns > job.size and fits
        return _Table(bits, self.window, overflow) if reduced else plain

    def estimate(self, products: BlockProducts) -> Cost:
        passes, rows = -(-8 // self.window), 1 << self.window
        instructions = loads = 0.0
        for a, b in products:
            columns = length(b) + 1
            crowded = max(columns - 25, 0) * 1.8 + (0 if self.zigzag else 2)
            loads += columns * (rows + len(b)) + length(a) * (passes * (columns + 1 + crowded) + 2 * len(a) - 2)
            instructions += columns * (rows + 1) + length(a) * passes * (columns + 2 + 3 * (not self.aligned))
            instructions += (passes - 1) * 2 * length(a) * min(self.window + 0.5, 4) + 20
        size = _Table(8 * max(length(b) for _, b in products), self.window).size
        stack = -(-size // PAGE) * PAGE + PAGE if self.aligned else size
        return Cost(instructions + 2 * loads, 2 * (instructions + loads), stack + 8)

    def _places(self, products: BlockProducts) -> tuple[dict[Block, tuple[_Table, int]], int]:
        """Each block's table and its offset in a prepared operand, and the size of that."""
        places, size = {}, 0
        for block in multiplier_blocks(products):
            table = self._table(block_bits(block, self.job.bits), modulo=True)
            places[block] = table, size
            size += table.size
        return places, size

    def prepared_bytes(self, products: BlockProducts) -> int:
        return self._places(products)[1]

    def prepare(self, program: AvrProgram, b: Factor, products: BlockProducts, out: Address) -> None:
        cursor = program.point(Z, out)
        for block, (table, offset) in self._places(products)[0].items():
            program.phase("table", f"the multiples of {describe_block('b', block)}")
            _build(program, b, block, table, cursor + offset, zeroed=0)

    def begin(self, program: AvrProgram, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        tables = {block: self._table(b.bits_of(block), modulo) for block in multiplier_blocks(products)}
        memory = program.buffer(max(table.size for table in tables.values()), page_aligned=self.aligned)
        built: list[Block] = []

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            program.phase("table", f"the multiples of {describe_block('b', y)}")
            start = program.point(Z, memory)
            if built[-1:] != [y]:
                _build(program, b, y, tables[y], start, max((tables[block].columns for block in built), default=0))
                built.append(y)
            return addend.plus(self._comb(program, a, x, tables[y], _Rows(program, start, self.aligned)))

        return multiply

    def begin_prepared(self, program: AvrProgram, a: Factor, prepared: Factor, products: BlockProducts) -> Multiply:
        places = self._places(products)[0]

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            table, offset = places[y]
            rows = _Rows(program, program.point(Z, prepared.address + offset), aligned=False)
            return addend.plus(self._comb(program, a, x, table, rows))

        return multiply

    def _comb(self, program: AvrProgram, a: Factor, block: Block, table: _Table, rows: _Rows) -> Polynomial:
        source = program.point(X, a.address)
        summed: Sequence[Value] = ()
        if len(block) > 1:
            program.phase("karatsuba", describe_block("a", block))
            summed = a.load(source, block)
            program.release(X)
        accumulator = Polynomial(program)
        for turn, position in enumerate(reversed(range(0, 8, self.window))):
            downward = self.zigzag and turn % 2 == 1
            program.phase(
                "lookup", f"add a row for the digit at bit {position} of each byte of {describe_block('a', block)}"
            )
            shifting = _Shifting(program, accumulator, self.window, downward)
            accumulator = shifting.new
            for index in range(length(block))[:: -1 if downward else 1]:
                if a.bits_of(block) > 8 * index + position:
                    shifting.reach(range(index, index + table.columns))
                    program.phase("lookup")
                    byte = summed[index] if summed else a.load(source, block, range(index, index + 1))[0]
                    rows.add(table, _digit(program, byte, position, self.window), accumulator, index)
            shifting.reach(range(len(shifting.old)))
        program.release(X, Z)
        return accumulator


def _products(job: AvrJob, name: str, zigzag: bool, levels: int | None) -> Iterator[Product]:
    if job.window and job.window not in _WINDOWS:
        raise Infeasible(f"a row's offset is one nibble, so the window is 2, 3 or 4 bits, not {job.window}")
    if job.block and job.block > _BLOCKS[-1]:
        raise Infeasible(f"a block of {8 * job.block} bits makes too large a table; the most is {8 * _BLOCKS[-1]}")
    blocks = job.blocks(_BLOCKS)
    # A smaller window or an unaligned table is slower, and takes less stack.
    shapes = [
        (window, aligned) for window in ([job.window] if job.window else (4, 2)) for aligned in {window == 4, False}
    ]
    leaves = [_UnrolledComb(job, block, window, aligned, zigzag) for block in blocks for window, aligned in shapes]
    return nested.products(job, name, leaves, levels)


ROTATING = Recipe[AvrJob](
    name="lopez-dahab",
    operations=("mul",),
    summary="the comb with a table of multiples, its accumulator in registers that rotate up the product",
    source="López and Dahab (2000), with the registers of Aranha et al. (2010), as Seo and Seo describe them",
    parameters=("block", "window", "karatsuba", "unroll"),
    products=lambda job: _products(job, "lopez-dahab", zigzag=False, levels=job.karatsuba or 0),
)

ZIGZAG = Recipe[AvrJob](
    name="zigzag-lopez-dahab",
    operations=("mul",),
    summary="lopez-dahab whose passes go up and come back down, under Karatsuba",
    source="after López and Dahab (2000)",
    default=True,
    parameters=("block", "window", "karatsuba", "unroll"),
    products=lambda job: _products(job, "zigzag-lopez-dahab", zigzag=True, levels=job.karatsuba),
)
