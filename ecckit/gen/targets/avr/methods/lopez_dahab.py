"""The López-Dahab comb: a table of the small multiples of b, and a row added for each digit of a."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeGuard

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary import nested
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import (
    BlockProducts,
    Factor,
    Inline,
    Leaf,
    Multiply,
    block_bits,
    describe_block,
    multiplier_blocks,
)
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import Address, Value
from ecckit.gen.method import Cost
from ecckit.gen.targets.avr.comb_pass import start_pass
from ecckit.gen.targets.avr.comb_table import GROUP, CombTable, Rows, digit_of, fill, rising_powers
from ecckit.gen.targets.avr.frame import PAGE
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.methods.halved_comb import HalvedComb
from ecckit.gen.targets.avr.program import AvrCursor, AvrProgram
from ecckit.isa.avr.registers import X, Z
from ecckit.ref.plan import Block, Split, length

_WINDOWS = (4, 3, 2)
_BLOCKS = range(3, 48)  # bytes


def _tabulate(program: AvrProgram, b: Factor, block: Block, table: CombTable, out: AvrCursor, zeroed: int) -> None:
    load = partial(b.load, program.point(X, b.address), block)
    fill(program, table, rising_powers(program, table, load), out, zeroed)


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

    def _table(self, bits: int, modulo: bool) -> CombTable:
        """Where the window's few extra bits would cost a whole column, rows modulo f do without it."""
        plain, job = CombTable(bits, self.window), self.job
        overflow = (job.field.modulus ^ 1 << job.bits) << -job.bits % 8
        # The overflow must stay clear of the bits that a group of columns hands on, or that overflow in their turn.
        fits = overflow.bit_length() + 2 * self.window <= 8 * min(GROUP, job.size)
        reduced = modulo and self.zigzag and bits == job.bits and plain.columns > job.size and fits
        return CombTable(bits, self.window, overflow) if reduced else plain

    def estimate(self, products: BlockProducts) -> Cost:
        passes, rows = -(-8 // self.window), 1 << self.window
        instructions = loads = 0.0
        for a, b in products:
            columns = length(b) + 1
            crowded = max(columns - 25, 0) * 1.8 + (0 if self.zigzag else 2)
            loads += columns * (rows + len(b)) + length(a) * (passes * (columns + 1 + crowded) + 2 * len(a) - 2)
            instructions += columns * (rows + 1) + length(a) * passes * (columns + 2 + 3 * (not self.aligned))
            instructions += (passes - 1) * 2 * length(a) * min(self.window + 0.5, 4) + 20
        size = CombTable(8 * max(length(b) for _, b in products), self.window).size
        stack = -(-size // PAGE) * PAGE + PAGE if self.aligned else size
        return Cost(instructions + 2 * loads, 2 * (instructions + loads), stack + 8)

    def _places(self, products: BlockProducts) -> tuple[dict[Block, tuple[CombTable, int]], int]:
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
            _tabulate(program, b, block, table, cursor + offset, zeroed=0)

    def begin(self, program: AvrProgram, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        tables = {block: self._table(b.bits_of(block), modulo) for block in multiplier_blocks(products)}
        memory = program.buffer(max(table.size for table in tables.values()), page_aligned=self.aligned)
        built: list[Block] = []

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            program.phase("table", f"the multiples of {describe_block('b', y)}")
            start = program.point(Z, memory)
            if built[-1:] != [y]:
                _tabulate(program, b, y, tables[y], start, max((tables[each].columns for each in built), default=0))
                built.append(y)
            return addend.plus(self._comb(program, a, x, tables[y], Rows(program, start, self.aligned)))

        return multiply

    def begin_prepared(self, program: AvrProgram, a: Factor, prepared: Factor, products: BlockProducts) -> Multiply:
        places = self._places(products)[0]

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            table, offset = places[y]
            rows = Rows(program, program.point(Z, prepared.address + offset), aligned=False)
            return addend.plus(self._comb(program, a, x, table, rows))

        return multiply

    def _comb(self, program: AvrProgram, a: Factor, block: Block, table: CombTable, rows: Rows) -> Polynomial:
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
            this_pass = start_pass(rows, accumulator, [table], downward)
            for index in range(length(block))[:: -1 if downward else 1]:
                if a.bits_of(block) > 8 * index + position:
                    this_pass.prepare(range(index, index + table.columns))
                    byte = summed[index] if summed else a.load(source, block, range(index, index + 1))[0]
                    this_pass.add(table, digit_of(program, byte, position, self.window), index)
            accumulator = this_pass.finish()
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
    for product in nested.products(job, name, leaves, levels):
        yield product
        if zigzag and _is_halved(product, job):
            yield HalvedComb(job, product)


def _is_halved(product: Product, job: AvrJob) -> TypeGuard[Inline]:
    """Whether it is one level of Karatsuba over the fastest comb, with no block size asked for."""
    if job.block or not isinstance(product, Inline) or product.plan != (Split(-(-job.size // 2)),):
        return False
    return isinstance(product.leaf, _UnrolledComb) and product.leaf.aligned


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
