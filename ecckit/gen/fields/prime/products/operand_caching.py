"""Products as straight lines, for a core whose multiplication adds two more words.

A strip of b's words stays in registers while a passes by, a few words at a time (Hutter and Wenger, 2011). A product
of words is then one instruction, so Karatsuba's method would only add work.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from ecckit.gen.fields.prime import linear
from ecckit.gen.fields.prime.heap import ColumnHeaps
from ecckit.gen.fields.prime.job import IntegerProduct, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import Number
from ecckit.gen.fields.prime.products.levels import scaled_element
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import Value

_MOST_BITS = 1024  # Beyond them a straight line takes long to make, and loops cost little more.
_SHAPES = ((3, 2), (3, 3), (4, 1), (4, 2), (4, 3), (4, 4), (5, 1), (5, 2))  # the words of b and of a in a block
_SQUARE_SHAPES = ((3, 3), (4, 2), (4, 4), (5, 2), (6, 2), (8, 8))


@dataclass(frozen=True)
class _OperandCaching(IntegerProduct):
    width: int
    height: int
    patience: int

    @property
    def description(self) -> str:
        return f"operand caching, in blocks of {self.width} by {self.height} words"

    def multiply(
        self, program: Program, modulus: Modulus, a: MovableCursor, b: MovableCursor | None, into: IntegerReduction
    ) -> Number:
        first = scaled_element(program, modulus, a, is_square=not b)
        if not b:
            program.phase("multiply", "T = a * a: the unequal pairs once, and then twice their sum plus the squares")
            return self._square(program, list(first))
        program.phase("multiply", f"T = a * b, with {self.width} words of b in registers at a time")
        heaps, words, second = ColumnHeaps(program, self.patience), modulus.words, modulus.element(b)
        blocks = list(product(_cut(words, self.width), _cut(words, self.height)))
        heaps.expect(i + j for strip, rows in blocks for i, j in _by_columns(rows, strip))
        for strip, rows in blocks:
            if not rows.start:
                ys = dict(zip(strip, second[strip.start : strip.stop], strict=True))
            xs = dict(zip(rows, first[rows.start : rows.stop], strict=True))
            for i, j in _by_columns(rows, strip):
                heaps.multiply(i + j, xs[i], ys[j])
        return [heaps.take(column) for column in range(2 * words)]

    def _square(self, program: Program, a: Sequence[Value]) -> list[Value]:
        """A column is doubled once it is complete, by a product with 2 that adds the carry and a square's word."""
        blocks = product(_cut(len(a), self.width), _cut(len(a), self.height))
        pairs = [(i, j) for strip, rows in blocks for i, j in _by_columns(rows, strip) if j < i]
        crossed, whole, result = ColumnHeaps(program, self.patience), ColumnHeaps(program), list[Value]()
        crossed.expect(map(sum, pairs))

        def finish_columns() -> None:
            while (column := len(result)) < 2 * len(a) and crossed.is_complete(column):
                terms = [] if column % 2 else [(a[column // 2], a[column // 2])]
                terms += [(word, program.constant(2)) for word in [crossed.take(column)] if word]
                whole.expect([column] * len(terms))
                for x, y in terms:
                    whole.multiply(column, x, y)
                result.append(whole.take(column))

        for i, j in pairs:
            finish_columns()
            crossed.multiply(i + j, a[i], a[j])
        finish_columns()
        return result


def _cut(words: int, size: int) -> list[range]:
    return [range(start, min(start + size, words)) for start in range(0, words, size)]


def _by_columns(rows: range, strip: range) -> list[tuple[int, int]]:
    return sorted(product(rows, strip), key=sum)


def _products(job: PrimeJob, function: str) -> Iterator[IntegerProduct]:
    words = job.modulus.words
    shapes = {
        (min(width, words), min(height, words)) for width, height in (_SHAPES if function == "mul" else _SQUARE_SHAPES)
    }
    patiences = (1, 8) if words <= 12 else (1,)
    return (_OperandCaching(width, height, patience) for width, height in sorted(shapes) for patience in patiences)


def _unfit_because(job: PrimeJob) -> str:
    is_long = job.field.bits > _MOST_BITS
    return f"operand-caching unrolls up to {_MOST_BITS} bits; name product-scanning instead" if is_long else ""


METHOD = PrimeRecipe(
    name="operand-caching",
    operations=("mul",),
    summary="straight lines of umaal, with a strip of one operand in registers",
    source="Hutter and Wenger (2011)",
    default=True,
    products=_products,
    designs=lambda job, function, callees: linear.designs(job, function, unrolled=True),
    unfit_because=_unfit_because,
    unrolled=True,
)
