"""López-Dahab that scans the product by columns, with a pointer into each of the rows in use.

Every word of a row then costs one `xor @rN+`, however long the row is. The even and the odd bytes of a have a sum each.
The rows hold b * x, so that between the two digits of a byte a sum is shifted right, which can be done in memory.
"""

from collections.abc import Iterator
from functools import partial

from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import BlockProducts, Factor
from ecckit.gen.fields.binary.words import lookup
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.lookup import Comb, Multiples
from ecckit.gen.ir.operations import Opcode
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.ir.words import WordCursor
from ecckit.gen.method import Cost
from ecckit.gen.routine import Memory
from ecckit.gen.targets.msp430.program import Msp430Program
from ecckit.gen.targets.msp430.spaced_table import SpacedTable, operand_buffer, operand_bytes
from ecckit.ref.plan import Block, length

_POINTERS = 11  # to rows, beside one sum
_HELD = 5  # of the last columns, which stay in the registers that the pointers leave
_LONGEST = 26  # words in a block


class _Columns(SpacedTable):
    lead = 1

    def __init__(self, job: WordJob, block: int) -> None:
        super().__init__(job, block)
        self.description = f"López-Dahab by columns on {16 * block}-bit blocks"

    def costs(self, a_bits: int, table: Multiples) -> tuple[Cost, Cost]:
        columns, words, digits = table.columns, self.job.words(a_bits), 2 * -(-a_bits // 8)
        groups, crossings = -(-min(words, columns + 9) // _POINTERS), len(table.strips) - 1
        stores, total = 4 * (words + groups * (columns - 1)), words + columns
        cycles = digits * (2 * columns + 8 + 2 * crossings) + 4 * stores + 12 * total
        size = digits * (2 * columns + 12 + 4 * crossings) + 4 * stores + 16 * total
        return Cost(79 * columns + 25, 66 * columns + 40), Cost(cycles, size, 4 * total)

    def comb(self, program: Msp430Program, a: Factor, products: BlockProducts) -> Comb:
        size = max(length(x) + self.job.words(16 * length(y) + self.reach) for x, y in products)
        sums = program.buffer(size), program.buffer(size)
        scratch = operand_buffer(program, products)
        unread: list[Value] = []

        def multiply(x: Block, table: Multiples, place: Address, addend: Polynomial) -> Polynomial:
            for value in reversed(unread):  # the sums are about to be overwritten
                program.force(value)
            source = operand_bytes(program, a, x, scratch)
            scans = [_Scan(program, self, table, place, program.at(sums[odd]) + (size - 1)) for odd in (0, 1)]
            for odd in (1, 0):
                scans[odd].run(source, a.bits_of(x), odd)
            product = _merge(program, self.job, *scans)
            product.truncate(a.bits_of(x) + (16 * table.columns if table.reduced else table.bits) - 1)
            unread[:] = [term for terms in product.terms for term in terms]
            return addend.plus(product)

        return multiply


class _Scan:
    """The product of the table's b and every second byte of a. Its words lie in falling order, up to `lowest`."""

    def __init__(
        self, program: Msp430Program, leaf: _Columns, table: Multiples, place: Address, lowest: WordCursor
    ) -> None:
        self.program, self.leaf, self.table, self.place, self.lowest = program, leaf, table, place, lowest
        self.masks: dict[int, int] = {}
        self.held: dict[int, Value] = {}  # the last columns, which never go to memory
        self.dropped = ZERO  # a reduced row isn't a multiple of x, so the shift loses a bit: this mask of it

    def run(self, a: WordCursor, bits: int, first: int) -> None:
        program = self.program
        for odd in (0, 1):
            program.phase("lookup", f"the {('even', 'odd')[odd]} bits of the {('even', 'odd')[first]} bytes")
            count = program.words(max(bits - 8 * first - odd, 0))
            at_once = count if self.table.columns <= _POINTERS else _POINTERS - 1
            groups = lookup.cut(count, -(-count // at_once)) if count else ()
            for group in groups:
                highest = {word: min(bits - 16 * word - 8 * first - odd - 1, 6) | 1 for word in group}
                self._group(a + first, odd, highest, holds=bool(odd and not first and group is groups[-1]))
            if not odd and self.masks:
                self._halve()

    def _group(self, a: WordCursor, odd: int, highest: dict[int, int], holds: bool) -> None:
        """`highest` has the top power of x in the digit of each word."""
        program, table = self.program, self.table
        masks = {word: self.leaf.row_masks(program, table, power) for word, power in highest.items()}
        places = table.places()
        rows: dict[int, WordCursor] = {}
        last = max(highest) + table.columns - 1
        for column in range(min(highest), last + 1):
            if column in highest:
                rows[column] = self.leaf.row(program, table, self.place, a.load(2 * column), odd)
            total = ZERO
            for word, row in rows.items():
                if column - word < table.columns:
                    total = program.xor(total, row.load(places[column - word], masks[word][column - word]))
            if not total:
                continue
            mask = self.masks.get(column, 0)
            self.masks[column] = mask | program.masks[total]
            if holds and column > last - _HELD:
                self.held[column] = program.xor(total, self.lowest.load(-column, mask))
            elif mask:
                self.lowest.add(-column, total)
            else:
                self.lowest.store(-column, total)

    def _halve(self) -> None:
        program, size = self.program, max(self.masks) + 1
        program.phase("shift", "shift the sum right")
        if self.table.reduced:
            self.dropped = program.bit_mask(self.lowest.load(0), 0)
        walker = self.lowest.through(program.fresh_position(self.lowest.pointer))
        for column in reversed(range(size)):
            walker.record(Opcode.HALVE, -column)
        self.masks = {c: self.masks[c] >> 1 | (self.masks.get(c + 1, 0) & 1) << 15 for c in range(size)}

    def word(self, column: int) -> Value:
        return self.held.get(column) or self.lowest.later(-column, self.masks.get(column, 0))


def _merge(program: Msp430Program, job: WordJob, even: _Scan, odd: _Scan) -> Polynomial:
    """even + odd * x^8. A word is made when it is first needed, in whichever way spares the neighbour still to come."""
    size = max(*even.masks, max(odd.masks, default=0) + 1) + 1
    plain = {column: odd.word(column) for column in range(-1, size)}
    swapped = {c: program.defer(_swap(program.masks[w]), partial(program.swapped, w)) for c, w in plain.items()}
    moved: dict[int, Value] = {}

    def make(column: int) -> Value:
        rising = column + 1 in moved and moved[column + 1] in program.unloaded
        if rising and (column == 0 or moved[column - 1] not in program.unloaded):
            return program.join(swapped[column], swapped[column - 1])
        return program.byte_up(plain[column], plain[column - 1])

    for column in range(size):
        mask = program.masks[plain[column]] << 8 | program.masks[plain[column - 1]] >> 8
        moved[column] = program.defer(mask, partial(make, column))

    def word(column: int) -> Value:
        own = even.word(column)
        mask = program.masks[own] | program.masks[moved[column]]
        return program.defer(mask, lambda: program.xor(moved[column], own))

    total = Polynomial(program, map(word, range(size)))
    for mask, image in ((even.dropped, job.field.modulus >> 1), (odd.dropped, 1 << 7)):
        words = [program.constant(word) for word in job.split(image, job.size)] if mask else []
        lazy = [program.defer(program.masks[word], partial(program.and_, mask, word)) for word in words]
        total = total.plus(Polynomial(program, lazy))
    return total


def _swap(mask: int) -> int:
    return mask << 8 | mask >> 8


def _products(job: WordJob) -> Iterator[Product]:
    return lookup.products(job, METHOD.name, partial(_Columns, job), _LONGEST)


METHOD = Recipe(
    name="column-lopez-dahab",
    operations=("mul",),
    summary="López-Dahab with every second bit in a digit, scanning the product with a pointer into each row",
    source="ecckit, after López and Dahab (2000)",
    default=True,
    parameters=("block", "window", "karatsuba", "unroll"),
    indexes=(Memory.FLASH, Memory.RAM),
    products=_products,
)
