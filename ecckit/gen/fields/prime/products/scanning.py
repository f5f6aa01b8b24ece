"""Product scanning in loops, for any length."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ecckit.gen.fields.prime import linear, loops
from ecckit.gen.fields.prime.job import Callees, IntegerProduct, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import Number, Stored, add, constants, load, product, store
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import MovableCursor, ProductTerm, Program
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine

LIU = "Liu, Großschädl and Wong (2013)"


@dataclass(frozen=True)
class _Scanning(IntegerProduct):
    limb: int  # how many words of each operand one round takes

    @property
    def description(self) -> str:
        return f"loops on {self.limb} word(s) at a time"

    def multiply(
        self, program: Program, modulus: Modulus, a: MovableCursor, b: MovableCursor | None, into: IntegerReduction
    ) -> Number:
        assert b
        words, limb = modulus.words, self.limb
        count = words + -words % limb
        a = scaled(program, modulus, a)
        if count > words:
            program.phase("scale", "pad the operands to whole limbs")
            a, b = _padded(program, a, words, count), _padded(program, b, words, count)
        wide = into.buffer(program, 2 * count)
        target = wide.walker(Keep.COLD)

        def store_limb(total: Sequence[Value], is_rising: bool) -> None:
            store(target, total[:limb])
            target.advance(limb)

        program.phase("multiply", "T = a * b, a column at a time")
        store(target, scan_columns(program, a, b, count // limb, limb, store_limb)[:limb])
        return Stored(wide, 2 * words)


@dataclass(frozen=True)
class _OperandScanning(IntegerProduct):
    """Operand scanning: a limb of b stays in registers, and its product with a is added to T."""

    limb: int
    stride: int  # the words of a that one round takes

    @property
    def description(self) -> str:
        return f"loops on rows, {self.limb} by {self.stride} word(s) at a time"

    def multiply(
        self, program: Program, modulus: Modulus, a: MovableCursor, b: MovableCursor | None, into: IntegerReduction
    ) -> Number:
        assert b
        words, a = modulus.words, scaled(program, modulus, a)
        wide = into.buffer(program, 2 * words)
        program.phase("multiply", "T = a * b, a row at a time")
        loops.fill(program, wide, words, 0)
        row, b = wide.walker(Keep.COLD), b.walker(Keep.COLD)
        with program.times("rows", words // self.limb):
            factor = load(b, self.limb)
            b.advance(self.limb)
            store(row + words, loops.add_row(program, row, a, words, factor, stride=self.stride))
            row.advance(self.limb)
        return Stored(wide, 2 * words)


def scaled(program: Program, modulus: Modulus, a: MovableCursor) -> MovableCursor:
    """a·2^padding, which still fits an element's words."""
    if not modulus.padding:
        return a
    program.phase("scale", "make up for the padding of the last word")
    target = program.at(program.buffer(modulus.words))
    loops.scale(program, target, a, modulus.words, constants(program, 1 << modulus.padding))
    return target


def _padded(program: Program, source: MovableCursor, words: int, count: int) -> MovableCursor:
    target = program.at(program.buffer(count))
    loops.copy(program, target, source, words)
    store(target + words, [ZERO] * (count - words))
    return target


def scan_columns(
    program: Program,
    a: MovableCursor,
    b: MovableCursor,
    limbs: int,
    limb: int,
    finish: Callable[[Sequence[Value], bool], None],
) -> list[Value]:
    """Adds up each column of a·b, and returns what is carried out of the last.

    The columns rise as b's end moves up, and then fall as a's start does. `finish` is given the variables that hold a
    column's sum, and whether it is one of those that rise. Then the sum moves down by a limb.
    """
    total = [program.variable() for _ in range(2 * limb + 1)]
    a, b, height = a.walker(Keep.COLD), b.walker(Keep.COLD), program.variable(ZERO, Keep.COLD)

    def column(mean_height: float, is_rising: bool) -> None:
        up, down = a.walker(), b.walker()
        with program.count_down("product", height, mean_height):
            xs = load(up, limb)
            up.advance(limb)
            ys = load(down, limb)
            down.advance(-limb)
            if limb == 1:
                program.assign_all(total, program.accumulate(total, [ProductTerm(xs[0], ys[0], overflows=True)]))
            else:
                program.assign_all(total, add(program, total, product(program, xs, ys)))
        finish(total, is_rising)
        program.assign_all(total, [*total[limb:], *[ZERO] * limb])

    with program.times("rising", limbs):
        program.assign(height, program.plus(height, program.constant(1)))
        column((limbs + 1) / 2, is_rising=True)
        b.advance(limb)
    b.advance(-limb)
    with program.times("falling", limbs - 1):
        program.assign(height, program.minus(height, program.constant(1)))
        a.advance(limb)
        column(limbs / 2, is_rising=False)
    return total


def companions(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    """The functions that go with a `mul` in loops."""
    yield from linear.designs(job, function, unrolled=False)
    if function == "sqr":
        yield from job.calling(function, "mul-square", "calls mul", _square_by_mul, [callees.get("mul")])


def _square_by_mul(program: Program, modulus: Modulus, mul: Routine) -> None:
    r, a = program.arguments
    program.call(mul, r, a, a)


def method(limbs: Sequence[int] = (1,), rows: Sequence[tuple[int, int]] = ()) -> PrimeRecipe:
    """`limbs` are the numbers of words of each operand that one round may take, and `rows` those of b and of a."""

    def products(job: PrimeJob, function: str) -> Iterator[IntegerProduct]:
        words = job.modulus.words
        if function == "mul":
            yield from (_Scanning(limb) for limb in limbs if limb < words)
            yield from (_OperandScanning(limb, stride) for limb, stride in rows if limb < words and words % limb == 0)

    return PrimeRecipe(
        name="product-scanning",
        operations=("mul",),
        summary="loops for any length: the product by columns or rows, and then the reduction",
        source=f"after {LIU}",
        default=True,
        products=products,
        unfit_because=lambda job: "product-scanning needs two words; name karatsuba" if job.modulus.words < 2 else "",
        designs=companions,
    )
