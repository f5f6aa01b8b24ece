"""López-Dahab that adds whole rows to sums in registers, for blocks of up to eleven words.

There is a pass for each digit of a word: at bits 9, 8, 1 and 0. The passes go down and up in turn, so each ends with
half of the product in registers and half in the frame. Only the half in registers is ever shifted by a bit. It goes on
into the next pass, and takes up the other half when it comes back to the same words.
"""

from collections.abc import Iterator
from functools import partial

from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import BlockProducts, Factor
from ecckit.gen.fields.binary.words import lookup
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.lookup import Comb, Multiples
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Address
from ecckit.gen.ir.words import WordCursor
from ecckit.gen.method import Cost
from ecckit.gen.routine import Memory
from ecckit.gen.targets.msp430.program import Msp430Program
from ecckit.gen.targets.msp430.spaced_table import WIDEST, SpacedTable, operand_buffer, operand_bytes
from ecckit.ref.plan import Block


class _Rows(SpacedTable):
    lead = 0

    def __init__(self, job: WordJob, block: int) -> None:
        super().__init__(job, block)
        self.description = f"López-Dahab by rows on {16 * block}-bit blocks"

    def costs(self, a_bits: int, table: Multiples) -> tuple[Cost, Cost]:
        columns, words, digits = table.columns, self.job.words(a_bits), 2 * -(-a_bits // 8)
        spilled, total = max(words + columns - WIDEST, 0), words + columns
        if columns > WIDEST:  # The sums no longer fit.
            spilled += digits * (columns - WIDEST) // 2
        cycles = digits * (2 * columns + 8) + 28 * spilled + 6 * total
        size = digits * (2 * columns + 12) + 32 * spilled + 12 * total
        return Cost(78 * columns + 25, 64 * columns + 40), Cost(cycles, size, 4 * spilled + 4)

    def comb(self, program: Msp430Program, a: Factor, products: BlockProducts) -> Comb:
        scratch = operand_buffer(program, products)

        def multiply(x: Block, table: Multiples, place: Address, addend: Polynomial) -> Polynomial:
            run = partial(self._pass, program, operand_bytes(program, a, x, scratch), a.bits_of(x), table, place)
            low, high_at_9 = run(9, Polynomial(program))
            high, low_at_8 = run(8, _shifted(low, left=True))
            low, high_at_1 = run(1, _byte_up(_added(_shifted(high, left=False), high_at_9), Polynomial(program)))
            high, low = run(0, _byte_up(low_at_8, _shifted(low, left=True)))
            product = low.plus(_shifted(_added(_shifted(high, left=False), high_at_1), left=True))
            product.truncate(a.bits_of(x) + (16 * table.columns if table.reduced else table.bits) - 1)
            return addend.plus(product)

        return multiply

    def _pass(
        self,
        program: Msp430Program,
        a: WordCursor,
        bits: int,
        table: Multiples,
        place: Address,
        start: int,
        total: Polynomial,
    ) -> tuple[Polynomial, Polynomial]:
        """Adds a row for the digit at that bit of each word. Returns the half in registers, and then the other."""
        count, (byte, odd) = program.words(max(bits - start, 0)), divmod(start, 8)
        places = table.places()
        # On the way down, the top word goes first, and leaves its register to the new lowest word.
        columns = [table.columns - 1, *range(table.columns - 1)] if odd else range(table.columns)
        program.phase("lookup", f"the digit at bit {start} of each word")
        for word in range(count)[:: -1 if odd else 1]:
            masks = self.row_masks(program, table, min(bits - 16 * word - start - 1, self.reach) & ~1)
            row = self.row(program, table, place, a.load(2 * word + byte), odd)
            for column in columns:
                total.add(word + column, row.load(places[column], masks[column]))
        program.phase("shift")
        edge = max(count, 1)
        halves = total.slice(0, edge), Polynomial(program).plus(total.slice(edge), edge)
        return halves if odd else halves[::-1]


def _shifted(half: Polynomial, left: bool) -> Polynomial:
    program = half.program
    return Polynomial(program, program.shift(half.values(0, len(half.terms) + left), left))


def _added(held: Polynomial, stored: Polynomial) -> Polynomial:
    for index in range(len(stored.terms)):
        held.add(index, stored.get(index))
    return held


def _byte_up(half: Polynomial, total: Polynomial) -> Polynomial:
    """Adds the half times x^8 to the total."""
    program = half.program
    assert isinstance(program, Msp430Program)
    for index in reversed(range(len(half.terms) + 1)):
        total.add(index, program.byte_up(half.get(index), half.get(index - 1) if index else ZERO))
    return total


def _products(job: WordJob) -> Iterator[Product]:
    return lookup.products(job, METHOD.name, partial(_Rows, job), WIDEST)


METHOD = Recipe(
    name="row-lopez-dahab",
    operations=("mul",),
    summary="López-Dahab with every second bit in a digit, adding rows to sums in registers, on up to 176 bits",
    source="ecckit, after López and Dahab (2000)",
    default=True,
    parameters=("block", "window", "karatsuba", "unroll"),
    indexes=(Memory.FLASH, Memory.RAM),
    products=_products,
)
