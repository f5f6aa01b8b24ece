"""López-Dahab with the rows cut into strips that one `ldm` loads.

A strip's rows are 16 bytes apart, so a digit in the top of a byte is a row's offset. A few accumulators slide along
the product, and turn round at the end of each pass, so that those at the turn stay in their registers.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.product import BlockProducts, Factor, describe_block
from ecckit.gen.fields.binary.words import lookup
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.lookup import ROWS, Comb, Multiples, TableLeaf, basis, gray_walk
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import NO_CARRY, ZERO, Address, Value
from ecckit.gen.ir.words import WordCursor, WordProgram
from ecckit.gen.method import Cost
from ecckit.gen.routine import Memory
from ecckit.isa.core import Capability
from ecckit.isa.thumb.instructions import FRAME_REACH
from ecckit.ref.plan import Block, length

_STRIDE = 4
_LONGEST = 15  # words in a block
_WIDEST_SPAN = 9  # words of a row whose sums fit Thumb-2's registers


class ColumnTable(TableLeaf[WordProgram]):
    """Makes its table a column at a time, from the four words that span it."""

    powers: tuple[int, ...] = (0, 1, 2, 3)  # of x, for each bit of a row's number
    reach = 3

    def can_fold(self, strips: Sequence[range], bits: int) -> bool:
        return bits <= self.job.word

    def tabulate(self, program: WordProgram, b: Factor, block: Block, table: Multiples, place: Address) -> None:
        source, below = program.at(b.address), ZERO
        top = b.load(source, block, range(table.columns - 1, table.columns))[0] if table.reduced else ZERO
        for number, strip in enumerate(table.strips):
            rows = program.at(place) + (number * ROWS * table.stride - strip.start)
            for column in strip:
                rows.store(column, ZERO)
            for column in strip:
                [word] = b.load(source, block, range(column, column + 1))
                spanning = dict(zip(self.powers, basis(program, word, below, self.powers), strict=True))
                for lower, power in pairwise(sorted(self.powers)) if table.reduced and not column else ():
                    folded = self.overflow(program, table, top, range(lower + 1, power + 1)).get(0)
                    spanning[power] = program.xor(program.shifted(spanning[lower], power - lower), folded)
                for digit, entry in gray_walk(program, list(spanning.values())):
                    rows.store(digit * table.stride + column, entry)
                below = word


class _Strips(ColumnTable):
    """A digit is a nibble."""

    layout = "in strips"
    upper = 4  # the lowest bit of a byte's upper digit

    def __init__(self, job: WordJob, block: int) -> None:
        super().__init__(job, block)
        self.description = f"López-Dahab on {32 * block}-bit blocks, {self.layout}"
        self._is_wide = job.part.has(Capability.WIDE_INSTRUCTIONS)

    def shape(self, columns: int) -> tuple[tuple[range, ...], int]:
        return lookup.cut(columns, -(-columns // _STRIDE)), _STRIDE

    def _spans(self, table: Multiples) -> tuple[range, ...]:
        """The numbers of the strips that each lookup adds. Thumb-2 has the registers for several."""
        count = len(table.strips)
        if not self._is_wide:
            return lookup.cut(count, count)
        return lookup.cut(count, 1 if table.columns <= _WIDEST_SPAN else -(-count // 2))

    def costs(self, a_bits: int, table: Multiples) -> tuple[Cost, Cost]:
        columns, words, digits = table.columns, self.job.words(a_bits), -(-a_bits // 4)
        lookups, spilled = digits * len(table.strips), max(words + columns - 6, 0)
        if self._is_wide:
            cycles = (
                1.1 * lookups + 2 * digits * (len(self._spans(table)) + columns) + 19 * (words + columns) + 7 * words
            )
            return Cost(35 * columns, 105 * columns), Cost(cycles, 3 * cycles, 8 * words + 4 * spilled)
        cycles = lookups * 4.7 + 2 * digits * columns + 7 * (2.6 * (words + columns) + 3 * spilled) + 8 * words
        if 4 * table.size >= FRAME_REACH:  # the frame's upper part takes longer to reach
            cycles += 1.5 * lookups
        steps = lookups * 3.7 + digits * columns + 7 * (2.6 * (words + columns) + 2 * spilled) + 6 * words
        return Cost(54 * columns, 74 * columns), Cost(cycles, 2 * steps, 8 * words + 12)

    def comb(self, program: WordProgram, a: Factor, products: BlockProducts) -> Comb:
        offsets = program.buffer(2 * max(length(x) for x, _ in products))
        bases: dict[Address, Value] = {}

        def span_cursors(table: Multiples, place: Address) -> Iterator[WordCursor]:
            for span in self._spans(table):
                strip = place + span.start * ROWS * _STRIDE
                if strip not in bases:
                    start = program.position(strip.base)
                    at_sp = start in program.constants and (self._is_wide or not strip.offset)
                    base = program.offset(start, 4 * strip.offset)
                    bases[strip] = base if at_sp else program.variable(base, Keep.HOT if self._is_wide else Keep.ASIDE)
                yield program.at(Address(strip.base)).through(bases[strip])

        def multiply(x: Block, table: Multiples, place: Address, addend: Polynomial) -> Polynomial:
            program.phase("operand", f"the digits of {describe_block(a.name, x)}, as offsets of rows")
            self.store_digits(program, a, x, program.at(offsets))
            cursors = list(span_cursors(table, place))
            return addend.plus(self._passes(program, a.bits_of(x), table, cursors, program.at(offsets, 1)))

        return multiply

    def store_digits(self, program: WordProgram, a: Factor, x: Block, out: WordCursor) -> None:
        """Each byte's upper digit, and after all those each byte's lower digit, in the top of a byte."""
        size, mask = length(x), program.constant(0xF0F0F0F0)
        for start in range(0, size, 3):
            run = range(start, min(start + 3, size))
            words = a.load(program.at(a.address), x, run)
            for first, shift in ((size, 4), (0, 0)):
                masked = [program.and_(program.shifted(word, shift), mask) for word in words]
                for index, value in enumerate(masked, first + start):
                    out.store(index, value)

    def _passes(
        self, program: WordProgram, bits: int, table: Multiples, bases: list[WordCursor], offsets: WordCursor
    ) -> Polynomial:
        """`bases` has a cursor for each span."""
        size, total, spans = program.words(bits), Polynomial(program), self._spans(table)
        starts = [8 * byte + bit for byte in range(4) for bit in (0, self.upper)]
        for start, above in reversed(list(pairwise([*starts, 32]))):
            words = [word for word in range(size) if 32 * word + start < bits]
            upward = start % 8 == 0
            order = 1 if upward else -1
            lookups = [(word + table.strips[s.start].start, -n, word) for n, s in enumerate(spans) for word in words]
            ordered = sorted(lookups)[::order]
            shifter = _StripShifter(program, total, above - start)
            program.phase("lookup", f"the digit at bit {start} of each word")
            places = [4 * word + start // 8 + upward * 4 * size for _, _, word in ordered]
            following: WordCursor | None = None
            for step, (column, number, word) in enumerate(ordered):
                span = spans[-number]
                if not step and not self._is_wide:
                    last = word + table.strips[span[-1]][-1]
                    shifter.shift(range(last) if upward else range(column + 1, shifter.size))
                masks = self.row_masks(program, table, max(p for p in self.powers if 32 * word + start + p < bits))
                row, following = following or bases[-number].indexed(offsets.load(places[step])), None
                for index in span[::order]:
                    # With registers to spare, the next row's offset comes with this row's last words, and its address
                    # is ready before it is needed.
                    looks_ahead = self._is_wide and index == span[::order][-1] and step + 1 < len(ordered)
                    ahead = offsets.load(places[step + 1]) if looks_ahead else None
                    strip, first = table.strips[index], (index - span.start) * ROWS * _STRIDE
                    entries = {word + c: row.load(place, masks[c]) for place, c in enumerate(strip, first)}
                    following = bases[-ordered[step + 1][1]].indexed(ahead) if ahead else None
                    for target, entry in entries.items():
                        shifter.total.add(target, entry)
                    if not step and self._is_wide:  # The sums at the turn are shifted on their way into the first row.
                        shifter.shift(range(max(entries) + 1) if upward else range(min(entries), shifter.size))
                shifter.shift(range(column + 1) if upward else range(column, shifter.size))
            shifter.shift(range(shifter.size))
            total = shifter.total
        return total


class _SpacedStrips(_Strips):
    """A digit is every second bit of a byte. So each upward pass moves the sum by one bit, through the carry."""

    layout = "in strips, with every second bit in a digit"
    powers, reach, upper = (0, 4, 2, 6), 6, 1

    def costs(self, a_bits: int, table: Multiples) -> tuple[Cost, Cost]:
        making, combing = super().costs(a_bits, table)
        change = 6 * self.job.words(a_bits) + 4 - 8 * (self.job.words(a_bits) + table.columns - 1)
        return making, combing + Cost(change, 2 * change)

    def store_digits(self, program: WordProgram, a: Factor, x: Block, out: WordCursor) -> None:
        """Bits 1 and 3 of each byte change places with bits 4 and 6, which leaves a digit in each nibble."""
        size, high_nibbles, changing = length(x), program.constant(0xF0F0F0F0), program.constant(0x50505050)
        for start in range(0, size, 2):
            for index, word in enumerate(a.load(program.at(a.address), x, range(start, min(start + 2, size))), start):
                difference = program.and_(program.xor(program.shifted(word, 3), word), changing)
                lower = program.and_(program.shifted(word, 4), high_nibbles)
                out.store(size + index, program.xor(lower, program.shifted(difference, 1)))
                out.store(index, program.xor(program.and_(word, high_nibbles), difference))


class _StripShifter:
    """Adds the last pass's sum, moved up, to this pass's, a word at a time. A move by one bit must run upward."""

    def __init__(self, program: WordProgram, last: Polynomial, distance: int) -> None:
        self.program, self.total, self.size = program, Polynomial(program), program.words(last.bit_length())
        self.waiting = dict(enumerate(last.values(0, self.size)))
        self.distance, self.carry = distance, NO_CARRY

    def shift(self, columns: range) -> None:
        program = self.program
        for column in columns if self.distance == 1 else reversed(columns):
            if (word := self.waiting.pop(column, None)) is None:
                continue
            program.phase("shift")
            if self.distance == 1:
                doubled, self.carry = program.add(word, word, self.carry)
                self.total.add(column, doubled)
                if not self.waiting and self.carry:
                    self.total.add(column + 1, program.carry_to_word(self.carry))
            else:
                self.total.add(column + 1, program.shifted(word, self.distance - program.word))
                self.total.add(column, program.shifted(word, self.distance))
            program.phase("lookup")


def _products(job: WordJob) -> Iterator[Product]:
    """Thumb-2 shifts an operand on its way, so there the carry saves nothing."""
    for leaf in (_Strips,) if job.part.has(Capability.WIDE_INSTRUCTIONS) else (_Strips, _SpacedStrips):
        yield from lookup.products(job, METHOD.name, partial(leaf, job), _LONGEST)


METHOD = Recipe(
    name="strip-lopez-dahab",
    operations=("mul",),
    summary="López-Dahab with rows in strips that one ldm loads, and accumulators that slide both ways",
    source="ecckit, after López and Dahab (2000)",
    default=True,
    parameters=("block", "window", "karatsuba", "unroll"),
    indexes=(Memory.RAM,),
    products=_products,
)
