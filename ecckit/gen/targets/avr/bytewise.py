"""The functions that only add, copy or compare bytes."""

from collections.abc import Iterator

from ecckit.gen.fields.binary.loops import store_sum
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.program import byte_mask
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_METHOD = "bytewise"
_MOST_UNROLLED = 64  # bytes
_FEW = 6  # bytes; up to here the operands fit the scratch registers, and Y needn't be saved


def designs(job: AvrJob, function: str) -> list[Design]:
    if function in ("add", "add_wide"):
        return list(_additions(job, function, job.size if function == "add" else 2 * job.size))
    routine = {"to_bytes": _to_bytes, "from_bytes": _from_bytes, "equal": _equal}[function](job)
    return [Design(_METHOD, "a loop", (routine,))]


def _additions(job: AvrJob, function: str, size: int) -> Iterator[Design]:
    for unroll in sorted({1, min(size, 8), min(size, _MOST_UNROLLED)}):
        program = job.program(function)
        result, a, b = program.arguments
        program.phase("add")
        if unroll == size <= _FEW:
            total = Polynomial(program, map(program.point(Z, a).load, range(size)))
            cursor = program.point(Z, b)
            for index in range(size):
                total.add(index, cursor.load(index))
            total.store(program.point(Z, result), range(size))
        else:
            sources = [(program.point(Y, a), size), (program.point(Z, b), size)]
            store_sum(program, program.point(X, result), sources, size, unroll)
        yield Design(_METHOD, "unrolled" if unroll == size else f"a loop over {unroll}-byte runs", (program.finish(),))


def plain_prepared(job: AvrJob, mul: Routine) -> Design:
    """Where preparing saves nothing, or its code doesn't fit, a prepared operand is a copy."""
    jump = Code("mul_prepared", job.part)
    jump.call(mul, "jmp")

    def copy() -> Routine:
        code = Code("prepare", job.part)
        code.each("movw", (X, Z), ARGUMENTS[:2])
        with code.loop("copy", 18, job.size):
            code.emit("ld+", 0, Z)
            code.emit("st+", 0, X)
        code.emit("ret")
        return code.finish()

    return Design(_METHOD, "mul, on a copy of the operand", (jump.finish(), job.once("copy", copy)), job.size)


def _reverse(code: Code, size: int, mask: int | None = None) -> None:
    """Copies from the second argument to the first, backwards. Both ends are read before either is written."""
    pointers = (20, 22), (18, 24)  # the far end and the near end, of the source and of the target
    for far, near in pointers:
        code.emit("movw", far, near)
        code.advance(far, size)
    code.each("push", (Y, Y + 1))
    code.grow(2)
    code.each("movw", (X, Y), (22, 20))
    with code.loop("swap", 22, -(-size // 2)):
        code.emit("ld+", 20, X)
        code.emit("-ld", 21, Y)
        if mask is not None:
            code.each("and", (20, 21), (mask, mask))
        for pair, access, byte in ((24, "st+", 21), (18, "-st", 20)):
            code.emit("movw", Z, pair)
            code.emit(access, byte, Z)
            code.emit("movw", pair, Z)
    code.each("pop", (Y + 1, Y))


def _to_bytes(job: AvrJob) -> Routine:
    code = Code("to_bytes", job.part)
    _reverse(code, job.size)
    code.emit("ret")
    return code.finish()


def _from_bytes(job: AvrJob) -> Routine:
    code = Code("from_bytes", job.part)
    excess = ~byte_mask(job.bits, job.size - 1) & 0xFF
    if excess:
        code.comment("r0 = 0xff if the value is reduced, and else 0")
        code.emit("movw", Z, ARGUMENTS[1])
        code.emit("ld", 18, Z)
        code.emit("andi", 18, excess)
        code.emit("subi", 18, 1)
        code.emit("sbc", 0, 0)
    _reverse(code, job.size, mask=0 if excess else None)
    code.load_word(ARGUMENTS[0], bool(excess))
    if excess:
        code.emit("add", ARGUMENTS[0], 0)
    code.emit("ret")
    return code.finish()


def _equal(job: AvrJob) -> Routine:
    code = Code("equal", job.part)
    code.each("movw", (X, Z), ARGUMENTS[:2])
    code.emit("clr", 19)
    with code.loop("compare", 18, job.size):
        code.each("ld+", (20, 21), (X, Z))
        code.emit("eor", 20, 21)
        code.emit("or", 19, 20)
    code.load_word(ARGUMENTS[0], 0)
    code.emit("subi", 19, 1)  # borrows only from 0
    code.emit("rol", ARGUMENTS[0])
    code.emit("ret")
    return code.finish()
