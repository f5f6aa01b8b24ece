"""The smallest reduction for a dense polynomial: long division, one bit at a time."""

from collections.abc import Iterator

from ecckit.gen.fields.binary.job import Recipe, Reduction
from ecckit.gen.fields.binary.reduction import REDUCTION_BOUNDS, Called
from ecckit.gen.routine import table
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_RESULT, _WIDE = ARGUMENTS[:2]
_MASK, _BYTES, _ROWS, _BITS, _INCOMING = 16, 17, 18, 20, 21


def _reductions(job: AvrJob) -> Iterator[Reduction]:
    """Horner's rule, in place: the top bytes of t are reduced already, and the bits of the rest are shifted in."""
    size, (boundary, ragged) = job.size, divmod(job.bits, 8)
    rest = 2 * size - boundary
    code = Code("divide", job.part)
    modulus = (job.field.modulus % (1 << 8 * size)).to_bytes(size, "little")
    terms = code.use(table("modulus", modulus, "The polynomial, least significant byte first."))
    code.phase("reduce")
    code.advance(_WIDE, rest)
    code.emit("movw", X, _WIDE)
    if ragged:
        code.comment("the remainder's top byte lies just past t")
        code.emit("movw", Y, X)
        code.advance(Y, boundary)
        code.emit("clr", 0)
        code.emit("st", 0, Y)
    with code.loop("byte", _ROWS, rest):
        code.emit("-ld", _INCOMING, X)
        with code.loop("bit", _BITS, 8):
            code.emit("movw", Y, _WIDE)
            code.emit("lsl", _INCOMING)
            with code.loop("shift", _BYTES, size):
                code.emit("ld", _MASK, Y)
                code.emit("rol", _MASK)
                code.emit("st+", _MASK, Y)
            code.comment("add the polynomial if x^m is set")
            if ragged:
                code.emit("andi", _MASK, 1 << ragged)
                code.emit("neg", _MASK)
            code.emit("sbc", _MASK, _MASK)
            code.emit("movw", Y, _WIDE)
            code.emit("far ldi", Z, f"hh8({terms})")
            code.emit("far out", "RAMPZ", Z)
            code.each("ldi", (Z, Z + 1), (f"lo8({terms})", f"hi8({terms})"))
            with code.loop("add", _BYTES, size):
                code.emit("lpm+", 0)
                code.emit("and", 0, _MASK)
                code.emit("ld", 1, Y)
                code.emit("eor", 0, 1)
                code.emit("st+", 0, Y)
    code.phase("store", "store the result")
    code.each("movw", (X, Y), (_RESULT, _WIDE))
    with code.loop("copy", _BYTES, size):
        code.emit("ld+", 0, Y)
        code.emit("st+", 0, X)
    code.emit("ret")
    routine = code.finish(
        "r = t mod f, by long division. It overwrites t.",
        REDUCTION_BOUNDS,
        f"Registers: X the next byte of t, Y the remainder, Z f, r{_MASK} mask, r{_INCOMING} bits to come.",
    )
    yield Called(job, METHOD.name, "long division", routine, slack=bool(ragged))


METHOD = Recipe(
    name="serial-reduce",
    operations=("reduce",),
    summary="long division a bit at a time: the least flash for a dense polynomial",
    source="textbook",
    default=True,
    reductions=_reductions,
)
