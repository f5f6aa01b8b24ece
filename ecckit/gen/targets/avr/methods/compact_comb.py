"""The smallest multiplication: a left-to-right comb as three loops over memory."""

from collections.abc import Iterator

from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.nested import Subroutine
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_RESULT, _A, _B = ARGUMENTS[:3]
_BIT, _MASK, _BYTES, _ROWS = range(16, 20)


def _routine(job: AvrJob) -> Routine:
    size = job.size
    code = Code(f"product{size}", job.part)
    code.phase("block product")

    def each_pair_of_bytes(name: str, *steps: tuple[str, tuple[int, ...]]) -> None:
        """`dec` leaves the carry alone, and a count of pairs fits its one register."""
        code.emit("movw", Y, _RESULT)
        with code.loop(name, _BYTES, size if size > 128 else 2 * size):
            for instruction in steps * (2 if size > 128 else 1):
                code.add(instruction)

    code.emit("sub", 0, 0)  # clears the carry too
    each_pair_of_bytes("clear", ("st+", (0, Y)))
    code.emit("ldi", _BIT, 0x80)
    with code.repeat("round", 8):
        code.comment("r = r * x; the carry is clear here")
        each_pair_of_bytes("shift", ("ld", (0, Y)), ("rol", (0,)), ("st+", (0, Y)))
        code.comment("for each byte of b that has this bit, add a at its offset")
        code.each("movw", (Y, Z), (_RESULT, _B))
        with code.loop("row", _ROWS, size):
            code.emit("ld+", _MASK, Z)
            code.emit("and", _MASK, _BIT)
            code.emit("neg", _MASK)
            code.emit("sbc", _MASK, _MASK)
            code.emit("movw", X, _A)
            with code.loop("add", _BYTES, size):
                code.emit("ld+", 0, X)
                code.emit("and", 0, _MASK)
                code.emit("ld", 1, Y)
                code.emit("eor", 0, 1)
                code.emit("st+", 0, Y)
            code.advance(Y, 1 - size)
        code.emit("lsr", _BIT)
    code.emit("ret")
    return code.finish(
        "r = a * b.",
        f"Bounds: a and b have {size} bytes, and r twice as many.",
        f"Registers: X a, Y r, Z b, r{_BIT} this round's bit, r{_MASK} mask, r{_BYTES} and r{_ROWS} counters.",
    )


def _products(job: AvrJob) -> Iterator[Product]:
    yield Subroutine.of(job, METHOD.name, "masked comb in loops", _routine(job))


METHOD = Recipe(
    name="compact-comb",
    operations=("mul",),
    summary="a masked comb as three loops: the least flash",
    source="textbook",
    default=True,
    products=_products,
)
