"""What the unrolled López-Dahab products share: a table of sixteen multiples of b, which digits of a select."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary import nested
from ecckit.gen.fields.binary.job import Product
from ecckit.gen.fields.binary.product import (
    BlockProducts,
    Factor,
    Leaf,
    Multiply,
    block_bits,
    describe_block,
    multiplier_blocks,
)
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import Address, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.method import Cost
from ecckit.ref.plan import Block

W = TypeVar("W", bound=WordProgram)

ROWS = 16
Comb = Callable[[Block, "Multiples", Address, Polynomial], Polynomial]  # addend + (a block of a) * (the table's b)


@dataclass(frozen=True)
class Multiples:
    """The shape of a table. Its columns are cut into strips, which lie one after another, each with all the rows."""

    bits: int  # of b
    strips: tuple[range, ...]
    stride: int  # words from one row of a strip to the next
    reduced: bool  # whether what would overflow into a further column is folded back, modulo f

    @property
    def columns(self) -> int:
        return self.strips[-1].stop

    @property
    def size(self) -> int:
        return ROWS * self.stride * len(self.strips)

    def places(self) -> list[int]:
        """Where each column of the first row lies."""
        return [n * ROWS * self.stride + c for n, strip in enumerate(self.strips) for c in range(len(strip))]


def cut(columns: int, count: int) -> tuple[range, ...]:
    """That many strips of near-equal width, the wider first."""
    edges = [-(-columns * index // count) for index in range(count + 1)]
    return tuple(map(range, edges, edges[1:]))


class TableLeaf(Leaf[W]):
    reach: int  # the highest power of x in a digit

    def __init__(self, job: WordJob, block: int) -> None:
        self.job, self.block = job, block

    @abstractmethod
    def shape(self, columns: int) -> tuple[tuple[range, ...], int]:
        """The strips and the stride."""

    @abstractmethod
    def can_fold(self, strips: Sequence[range], bits: int) -> bool:
        """Whether a correction of that many bits can be added to the rows."""

    @abstractmethod
    def tabulate(self, program: W, b: Factor, block: Block, table: Multiples, place: Address) -> None: ...

    @abstractmethod
    def comb(self, program: W, a: Factor, products: BlockProducts) -> Comb:
        """Called once for a function, after the table has its buffer."""

    @abstractmethod
    def costs(self, a_bits: int, table: Multiples) -> tuple[Cost, Cost]:
        """Estimates for making the table and for one comb over it, without the table's own stack."""

    def table(self, bits: int, modulo: bool) -> Multiples:
        job = self.job
        columns = job.words(bits + self.reach)
        if modulo and bits == job.bits and columns > job.size:
            strips, stride = self.shape(job.size)
            if self.can_fold(strips, job.tail[0] + job.word * job.size - job.bits + self.reach):
                return Multiples(bits, strips, stride, reduced=True)
        return Multiples(bits, *self.shape(columns), reduced=False)

    def row_masks(self, program: W, table: Multiples, highest: int) -> list[int]:
        """The bits of each column, in the rows whose digits have no power of x above `highest`."""
        return [program.word_mask(table.bits + highest, column) for column in range(table.columns)]

    def overflow(self, program: W, table: Multiples, top: Value, shifts: range) -> Polynomial:
        """For a reduced table: what the bits of b that leave the row at these shifts come back as, after the last."""
        job, total = self.job, Polynomial(program)
        for shift in shifts if table.reduced else ():
            if (bit := job.word - shift) in range(job.word):
                mask = program.bit_mask(top, bit)
                image = job.field.reduce(1 << job.word * job.size + shifts[-1] - shift)
                for index, word in enumerate(job.split(image, job.words(image.bit_length()))):
                    total.add(index, program.and_(mask, program.constant(word)))
        return total

    def _tables(self, products: BlockProducts, bits: int, modulo: bool) -> dict[Block, Multiples]:
        return {y: self.table(block_bits(y, bits, self.job.word), modulo) for y in multiplier_blocks(products)}

    def estimate(self, products: BlockProducts) -> Cost:
        job = self.job
        bits = min(job.bits, job.word * max(offset + size for x, _ in products for offset, size in x))
        tables = self._tables(products, bits, modulo=True)
        total, stack = Cost(), 0.0
        for index, (x, y) in enumerate(products):
            making, combing = self.costs(block_bits(x, bits, job.word), tables[y])
            total += combing if index and products[index - 1][1] == y else making + combing
            stack = max(stack, combing.stack + tables[y].size * job.word // 8)
        return Cost(total.cycles, total.flash, stack)

    def begin(self, program: W, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        tables = self._tables(products, b.bits, modulo)
        place = program.buffer(max(table.size for table in tables.values()))
        comb = self.comb(program, a, products)
        made: list[Block] = []

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            if made[-1:] != [y]:
                program.phase("table", f"the multiples of {describe_block(b.name, y)}")
                self.tabulate(program, b, y, tables[y], place)
                made.append(y)
            return comb(x, tables[y], place, addend)

        return multiply

    def _prepared(self, products: BlockProducts) -> Iterator[tuple[Block, Multiples, int]]:
        offset = 0
        for block, table in self._tables(products, self.job.bits, modulo=True).items():
            yield block, table, offset
            offset += table.size

    def prepared_bytes(self, products: BlockProducts) -> int:
        return sum(table.size for _, table, _ in self._prepared(products)) * self.job.word // 8

    def prepare(self, program: W, b: Factor, products: BlockProducts, out: Address) -> None:
        for block, table, offset in self._prepared(products):
            program.phase("table", f"the multiples of {describe_block(b.name, block)}")
            self.tabulate(program, b, block, table, out + offset)

    def begin_prepared(self, program: W, a: Factor, prepared: Factor, products: BlockProducts) -> Multiply:
        places = {block: (table, prepared.address + offset) for block, table, offset in self._prepared(products)}
        comb = self.comb(program, a, products)
        return lambda x, y, addend: comb(x, *places[y], addend)


def basis(program: WordProgram, word: Value, below: Value, shifts: Sequence[int]) -> list[Value]:
    """One column of b times each of these powers of x, each made when it is first needed."""

    def column(shift: int) -> Value:
        mask = program.masks[word] << shift | program.masks[below] >> program.word - shift
        return program.defer(mask, lambda: program.moved([below, word], shift)[1])

    return [column(shift) if shift else word for shift in shifts]


def gray_walk(program: WordProgram, spanning: Sequence[Value]) -> Iterator[tuple[int, Value]]:
    """Each digit but 0, and the sum that its bits select. Each is one XOR from the last, with nothing copied."""
    for top in reversed(range(len(spanning))):
        total = spanning[top]
        for step in range(1 << top):
            if step:
                total = program.xor(total, spanning[(step & -step).bit_length() - 1])
            yield 1 << top | step ^ step >> 1, total


def times(program: WordProgram, value: Value, factor: int) -> Value:
    """An integer product with a constant, by shifts and additions."""
    zeros = (factor & -factor).bit_length() - 1
    if factor >> zeros == 1:
        return program.shifted(value, zeros)
    return program.shifted(program.plus(times(program, value, (factor >> zeros) - 1), value), zeros)


def products(job: WordJob, method: str, leaf: Callable[[int], TableLeaf[W]], longest: int) -> Iterator[Product]:
    """Every plan over the leaf that `leaf` gives for each block size."""
    if job.window not in (None, 4):
        raise Infeasible("its window is 4 bits")
    blocks = job.blocks(range(min(3, job.size), longest + 1))
    if blocks[-1] > longest:
        raise Infeasible(f"its blocks have at most {longest * job.word} bits")
    return nested.products(job, method, list(map(leaf, blocks)), job.karatsuba)
