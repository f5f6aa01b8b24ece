"""The López-Dahab comb as loops over memory: a few hundred bytes, and three times the speed of the smallest comb."""

from collections.abc import Iterator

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


def _routine(job: AvrJob) -> Routine:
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
        f"Bounds: a and b have {size} bytes, and r twice as many.",
        f"Registers: X a, Y r, Z the row, r{_TABLE} the table, r{_WIDTH} row length, r{_BYTES}-r{_PASSES} counters.",
    )


def _products(job: AvrJob) -> Iterator[Product]:
    if job.size > _LARGEST:
        raise Infeasible(f"its counters are single bytes, so it serves degrees up to {8 * _LARGEST}")
    yield Subroutine.of(job, METHOD.name, "López-Dahab comb in loops", _routine(job))


METHOD = Recipe(
    name="looped-lopez-dahab",
    operations=("mul",),
    summary="lopez-dahab as loops over memory, for budgets of under a kilobyte or two",
    source="López and Dahab (2000)",
    default=True,
    products=_products,
)
