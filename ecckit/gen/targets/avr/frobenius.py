"""Many squarings at once. Raising to the power 2^k is linear, so the result is a sum of table rows, one a nibble."""

from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z
from ecckit.ref import poly

_RESULT, _A = ARGUMENTS[:2]
_SUMS = range(2, 18)  # one strip of the result's bytes
_BASE, _BASE_HIGH, _BYTES, _BYTE, _WIDTH = 18, 20, 21, Y, Y + 1


def table_size(job: AvrJob) -> int:
    return 2 * job.size * 16 * job.size


def _strips(job: AvrJob) -> list[range]:
    width = -(-job.size // -(-job.size // len(_SUMS)))
    return [range(start, min(start + width, job.size)) for start in range(0, job.size, width)]


def _rows(job: AvrJob, times: int) -> Routine:
    image, images = 2, [1]
    for _ in range(times):
        image = job.field.sqr(image)
    while len(images) < 8 * job.size:
        images.append(job.field.mul(images[-1], image))
    rows = [
        row.to_bytes(job.size, "little") for bit in range(0, len(images), 4) for row in poly.span(images[bit : bit + 4])
    ]
    content = b"".join(row[strip.start : strip.stop] for strip in _strips(job) for row in rows)
    return table(
        "frobenius_rows", content, f"For each strip of columns and each nibble, its 16 values to the power 2^{times}."
    )


def frobenius(job: AvrJob, times: int) -> Routine:
    """`(r, a)`: r = a^(2^times). It keeps C's convention, and r may be a."""
    code = Code("frobenius", job.part)
    rows, strips = code.use(_rows(job, times)), _strips(job)
    frame = AvrFrame.of({1, *_SUMS[: len(strips[0])], Y, Y + 1})
    frame.enter(code)
    code.phase("lookup")
    code.each("ldi", (_BASE, _BASE + 1), (f"lo8({rows})", f"hi8({rows})"))
    code.emit("far ldi", _BASE_HIGH, f"hh8({rows})")
    for strip in strips:
        sums = _SUMS[: len(strip)]
        code.comment(f"bytes {strip[0]} to {strip[-1]}, which wait on the stack while a is still needed")
        code.each("clr", sums)
        code.emit("movw", X, _A)
        code.emit("ldi", _WIDTH, len(strip))
        with code.loop("byte", _BYTES, job.size):
            code.emit("ld+", _BYTE, X)
            for high in (False, True):
                if high:
                    code.emit("swap", _BYTE)
                _point_at_row(code, len(strip))
                for register in sums:
                    code.emit("lpm+", 0)
                    code.emit("eor", register, 0)
        code.each("push", sums)
        code.grow(len(strip))
    code.phase("store", "store the result")
    code.emit("movw", X, _RESULT)
    code.advance(X, job.size)
    for _ in range(job.size):
        code.emit("pop", 0)
        code.emit("-st", 0, X)
    frame.leave(code)
    return code.finish(
        f"r = a^(2^{times}) mod f. r may be a.",
        "Bounds: a and r are reduced.",
        f"Registers: r{_SUMS[0]} and up sums, r{_BASE}-r{_BASE_HIGH} this nibble's rows, X a, Z the row.",
    )


def _point_at_row(code: Code, width: int) -> None:
    """Z = the row for the byte's low nibble; the base moves on to the next nibble's rows."""
    code.emit("mov", Z, _BYTE)
    code.emit("andi", Z, 0x0F)
    code.emit("mul", Z, _WIDTH)  # under 256, so r1 is 0
    code.emit("movw", Z, _BASE)
    code.emit("add", Z, 0)
    code.emit("adc", Z + 1, 1)
    code.emit("far adc", 1, _BASE_HIGH)
    code.emit("far out", "RAMPZ", 1)
    code.emit("subi", _BASE, -16 * width & 255)
    code.emit("sbci", _BASE + 1, 255)
    code.emit("far sbci", _BASE_HIGH, 255)
