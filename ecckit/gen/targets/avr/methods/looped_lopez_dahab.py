"""The López-Dahab comb as loops, in a few hundred bytes. The smaller kind sums in memory, the faster in registers."""

from collections.abc import Iterator
from itertools import pairwise

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.nested import Subroutine
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame, reload_frame_pointer
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_LARGEST = 127  # bytes; the product's length fits a byte counter
_RESULT, _A, _B = ARGUMENTS[:3]
_TABLE, _SOURCE = 2, 4
_WIDTH, _BYTES, _ROWS, _PASSES = range(16, 20)
_STRIP, _STRIPS, _CARRIED, _STRIP_TABLE, _COUNT, _FACTOR = 18, 20, 21, 22, 24, 25
_STRIDE = 16  # bytes from one row of a strip's table to the next
_BOUNDS = "Bounds: a and b have {} bytes, and r twice as many."


def _fill_table(code: Code, size: int) -> None:
    """Row 0 is zero and row 1 is b. After them, row 2u is row u times x, and row 2u + 1 is that plus row 1."""
    code.phase("table", "the multiples of b")
    code.each("movw", (X, Z), (_TABLE, _B))
    with code.loop("zero", _BYTES, size + 1):
        code.emit("st+", 1, X)
    code.each("movw", (Y, _B), (X, X))
    with code.loop("copy", _BYTES, size):
        code.emit("ld+", 0, Z)
        code.emit("st+", 0, X)
    code.emit("st+", 1, X)
    with code.loop("rows", _ROWS, 7):
        code.emit("movw", _SOURCE, X)
        code.emit("sub", 0, 0)  # clears the carry, which dec leaves alone
        with code.loop("double", _BYTES, size + 1):
            code.emit("ld+", 0, Y)
            code.emit("rol", 0)
            code.emit("st+", 0, X)
        code.emit("movw", Z, _SOURCE)
        code.each("movw", (_SOURCE, Y), (Y, _B))
        with code.loop("plus_b", _BYTES, size + 1):
            code.each("ld+", (0, 1), (Y, Z))
            code.emit("eor", 0, 1)
            code.emit("st+", 0, X)
        code.emit("movw", Y, _SOURCE)


def _in_memory(job: AvrJob) -> Routine:
    size = job.size
    code = Code(f"product{size}", job.part)
    frame = AvrFrame.of((), size=16 * (size + 1), public=False)
    frame.enter(code)
    code.emit("adiw", Y, 1)
    code.emit("movw", _TABLE, Y)
    code.emit("clr", 1)
    code.emit("movw", X, _RESULT)
    with code.loop("clear", _BYTES, 2 * size):
        code.emit("st+", 1, X)
    _fill_table(code, size)

    code.phase("lookup", "two passes: the high nibbles of a, and then the low")
    code.emit("ldi", _WIDTH, size + 1)
    with code.loop("pass", _PASSES, 2):
        with code.loop("window", _ROWS, 4):
            code.emit("movw", Y, _RESULT)
            code.emit("sub", 0, 0)
            with code.loop("shift", _BYTES, 2 * size):
                code.emit("ld", 0, Y)
                code.emit("rol", 0)
                code.emit("st+", 0, Y)
        code.each("movw", (X, Y), (_A, _RESULT))
        with code.loop("row", _ROWS, size):
            code.emit("ld+", Z, X)
            code.emit("sbrc", _PASSES, 1)  # the pass is no secret, and a skip takes as long as the swap
            code.emit("swap", Z)
            code.emit("andi", Z, 0x0F)
            code.emit("mul", Z, _WIDTH)
            code.emit("movw", Z, _TABLE)
            code.emit("add", Z, 0)
            code.emit("adc", Z + 1, 1)
            with code.loop("add", _BYTES, size + 1):
                code.emit("ld+", 0, Z)
                code.emit("ld", 1, Y)
                code.emit("eor", 0, 1)
                code.emit("st+", 0, Y)
            code.advance(Y, -size)
    reload_frame_pointer(code)
    frame.leave(code)
    return code.finish(
        "r = a * b.",
        _BOUNDS.format(size),
        f"Registers: X a, Y r, Z the row, r{_TABLE} the table, r{_WIDTH} row length, r{_BYTES}-r{_PASSES} counters.",
    )


def _tabulate_strip(code: Code, row: range) -> None:
    """From a strip of b in the registers of `row`. Row 0 is zeros, and each power of x doubles the rows."""
    code.emit("movw", X, _STRIP_TABLE)
    code.emit("clr", row[-1])
    with code.loop("zero", _COUNT, _STRIDE):
        code.emit("st+", row[-1], X)
    code.emit("ldi", _FACTOR, 1)
    with code.repeat("power", 4):
        code.emit("movw", Z, _STRIP_TABLE)
        code.emit("mov", _COUNT, _FACTOR)
        with code.repeat("rows", 15 / 4):
            for register in row:
                code.emit("ld+", 0, Z)
                code.emit("eor", 0, register)
                code.emit("st+", 0, X)
            for pointer in (X, Z):
                code.advance(pointer, _STRIDE - len(row))
            code.emit("dec", _COUNT)
        code.shift_left(row)
        code.emit("lsl", _FACTOR)
        code.emit("andi", _FACTOR, 0x0F)


def _add_to_result(code: Code, byte: int) -> None:
    """Adds the byte times 16 or times 1, as the pass requires."""
    code.emit("mul", byte, _FACTOR)
    code.emit("eor", 0, _CARRIED)
    code.emit("mov", _CARRIED, 1)
    code.emit("ld", 1, Y)
    code.emit("eor", 0, 1)
    code.emit("st+", 0, Y)


def _add_strip(code: Code, size: int, row: range) -> None:
    """Each row's loads move the sum down a register at no cost, so the bytes of a can be a loop."""
    leaving, *total = row
    code.emit("ldi", _FACTOR, 16)
    with code.repeat("pass", 2):
        code.each("clr", (_CARRIED, *row[:2]))
        for pair in row[2::2]:
            code.emit("movw", pair, leaving)
        with code.loop("row", _COUNT, size):
            code.emit("ld+", Z, X)
            code.emit("sbrc", _FACTOR, 0)  # the pass is no secret, and a skip takes as long as the swap
            code.emit("swap", Z)
            code.emit("andi", Z, 0xF0)
            code.emit("clr", Z + 1)
            code.emit("add", Z, _STRIP_TABLE)
            code.emit("adc", Z + 1, _STRIP_TABLE + 1)
            for lower, register in pairwise(row):
                code.emit("ld+", lower, Z)
                code.emit("eor", lower, register)
            code.emit("ld", row[-1], Z)
            _add_to_result(code, leaving)
        code.comment("what is left of the sum goes through the room above the table")
        code.emit("movw", Z, _STRIP_TABLE)
        code.advance(Z, 16 * _STRIDE)
        for place, register in enumerate(total):
            code.emit("std", register, Z, place)
        with code.loop("rest", _COUNT, len(total)):
            code.emit("ld+", leaving, Z)
            _add_to_result(code, leaving)
        code.advance(X, -size)
        code.advance(Y, -size - len(total))
        code.emit("swap", _FACTOR)
        code.emit("cpi", _FACTOR, 16)


def _in_strips(job: AvrJob, width: int) -> Routine:
    size, strips = job.size, -(-job.size // width)
    row, overlap = range(2, 3 + width), strips * width - size
    code = Code(f"product{size}", job.part)
    frame = AvrFrame.of((), size=16 * _STRIDE + width, public=False)
    frame.enter(code)
    code.emit("adiw", Y, 1)
    code.each("movw", (Z, _STRIP, _STRIP_TABLE, Y, X), (_A, _B, Y, _RESULT, _RESULT))
    code.emit("clr", 1)
    with code.loop("clear", _COUNT, 2 * size):
        code.emit("st+", 1, X)
    code.emit("movw", X, Z)
    with code.loop("strip", _STRIPS, strips):
        code.phase("table", "the multiples of a strip of b")
        code.emit("movw", Z, _STRIP)
        code.each("ld+", row[:-1], [Z] * width)
        if overlap:
            code.emit("cpi", _STRIPS, strips)
            with code.if_zero("short", 1 / strips):
                code.comment("the first strip is the short one")
                code.each("clr", row[-1 - overlap : -1])
                code.advance(Z, -overlap)
        code.emit("movw", _STRIP, Z)
        code.each("push", (X, X + 1))
        code.grow(2)
        _tabulate_strip(code, row)
        code.each("pop", (X + 1, X))
        code.grow(-2)
        code.phase("lookup", "two passes: the high nibbles of a, and then the low")
        _add_strip(code, size, row)
        code.advance(Y, width)
        if overlap:
            code.emit("cpi", _STRIPS, strips)
            with code.if_zero("after_short", 1 / strips):
                code.advance(Y, -overlap)
    reload_frame_pointer(code)
    frame.leave(code)
    registers = f"X a, Y r, Z the row, r{row[1]}-r{row[-1]} the sum, r{_STRIP} b, r{_STRIP_TABLE} the table"
    return code.finish("r = a * b.", _BOUNDS.format(size), f"Registers: {registers}.")


def _products(job: AvrJob) -> Iterator[Product]:
    if job.size > _LARGEST:
        raise Infeasible(f"its counters are single bytes, so it serves degrees up to {8 * _LARGEST}")
    yield Subroutine.of(job, METHOD.name, "López-Dahab comb in loops", _in_memory(job))
    fewest = -(-job.size // (_STRIDE - 1))
    for width in sorted({-(-job.size // strips) for strips in (fewest, 2 * fewest)}):
        description = f"López-Dahab comb in loops, on {8 * width}-bit strips"
        yield Subroutine.of(job, METHOD.name, description, _in_strips(job, width))


METHOD = Recipe(
    name="looped-lopez-dahab",
    operations=("mul",),
    summary="lopez-dahab as loops over memory, for budgets of under a kilobyte or two",
    source="López and Dahab (2000)",
    default=True,
    products=_products,
)
