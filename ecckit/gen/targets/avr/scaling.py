"""`scale` and `scale_add` on AVR: a string of elements, one in each byte, times one element.

The frame holds c times each low nibble, and c times each high one. On a page of its own, a nibble is the low byte of
its entry's address as it stands. Elsewhere the tables take 32 bytes, and each address an addition.
"""

from collections.abc import Iterator

from ecckit.contract.functions import LONGEST_DATA
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame, point_into_frame, reload_frame_pointer
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, ZERO_REGISTER, X, Y, Z

_RESULT, _OPERAND, _FACTOR, _LEFT = ARGUMENTS[:4]
_SPARE = _FACTOR + 1
_TABLES = _OPERAND  # once X has the operand
_ROUNDS = _RESULT  # once Y has the result
_ENTRIES = 16


def designs(job: AvrJob, function: str) -> Iterator[Design]:
    for aligned, unroll in ((False, 1), (False, 2), (True, 1), (True, 2)):
        description = f"a lookup for each nibble, in {'a page' if aligned else '32 bytes'} of the stack"
        yield Design("tables", description, (_scale(job, function, aligned, unroll),))


def _times_x(job: AvrJob, code: Code) -> None:
    code.emit("lsl", _FACTOR)
    if job.bits < 8:
        code.emit("ldi", _SPARE, (1 << job.bits) - 1)
        code.emit("cp", _SPARE, _FACTOR)
    code.emit("sbc", _SPARE, _SPARE)
    code.emit("andi", _SPARE, job.field.modulus & 255)
    code.emit("eor", _FACTOR, _SPARE)


def _keep_element(job: AvrJob, code: Code, register: int) -> None:
    if job.bits < 8:
        code.emit("andi", register, (1 << job.bits) - 1)


def _tabulate(job: AvrJob, code: Code, aligned: bool) -> None:
    """Z points at the tables. A power's entries follow in the order of a Gray code, each one XOR from the last."""
    lower = 0, X, X + 1  # the table's powers so far

    def store(register: int, table: int, digit: int) -> None:
        if aligned and table:
            code.emit("ldi", Z, digit << 4)
        code.emit("std", register, Z, 0 if aligned and table else _ENTRIES * table + digit)

    _keep_element(job, code, _FACTOR)
    for bit in range(job.bits):
        table, place = divmod(bit, 4)
        if bit:
            _times_x(job, code)
        if not place and not (aligned and table):
            store(ZERO_REGISTER, table, 0)
        code.emit("mov", _SPARE, _FACTOR)
        for step in range(1 << place):
            if step:
                code.emit("eor", _SPARE, lower[(step & -step).bit_length() - 1])
            store(_SPARE, table, 1 << place | step ^ step >> 1)
        if place < len(lower):
            code.emit("mov", lower[place], _FACTOR)


def _look_up(job: AvrJob, code: Code, aligned: bool) -> None:
    """Leaves c times the next byte in r0."""
    byte, has_two = _FACTOR, job.bits > 4

    def point(digit: int) -> None:
        code.emit("movw", Z, _TABLES)
        code.emit("add", Z, digit)
        code.emit("adc", Z + 1, ZERO_REGISTER)

    loaded = byte if has_two or not aligned else Z
    code.emit("ld+", loaded, X)
    _keep_element(job, code, loaded)
    if has_two and aligned:
        code.emit("mov", Z, byte)
        code.emit("andi", Z, 0xF0)
        code.emit("ld", _SPARE, Z)
        code.emit("eor", Z, byte)
    elif has_two:
        code.emit("mov", _SPARE, byte)
        code.emit("swap", _SPARE)
        code.each("andi", (_SPARE, byte), (15, 15))
        point(_SPARE)
        code.emit("ldd", _SPARE, Z, _ENTRIES)
    if not aligned:
        point(byte)
    code.emit("ld", 0, Z)
    if has_two:
        code.emit("eor", 0, _SPARE)


def _scale(job: AvrJob, function: str, aligned: bool, unroll: int) -> Routine:
    code = Code(function, job.part)
    frame = AvrFrame.of((), pages=1) if aligned else AvrFrame.of((), 2 * _ENTRIES)
    frame.enter(code)
    code.phase("table", "the multiples of c")
    point_into_frame(code, Z, 1)
    _tabulate(job, code, aligned)
    code.phase("scale", "an odd length starts with the second byte of a round" if unroll > 1 else None)
    code.each("movw", (X, Y, _TABLES), (_OPERAND, _RESULT, Z))
    code.emit("movw", _ROUNDS, _LEFT)
    if unroll > 1:
        code.emit("lsr", _ROUNDS + 1)
        code.emit("ror", _ROUNDS)
        code.emit("brcs", code.local("last"))
    code.emit("rjmp", code.local("more"))
    head, rounds = code.label("round"), LONGEST_DATA // unroll
    with code.often(rounds):
        for left in reversed(range(unroll)):
            if unroll > 1 and not left:
                code.label("last")
            _look_up(job, code, aligned)
            if function == "scale_add":
                code.emit("ld", _SPARE, Y)
                code.emit("eor", 0, _SPARE)
            code.emit("st+", 0, Y)
    code.label("more")
    with code.often(rounds + 1):
        code.count_down(_ROUNDS)
        code.emit("brcc", head)
    code.spend(rounds)
    reload_frame_pointer(code)
    frame.leave(code, frame.stack_pointer)
    return code.finish_public(
        f"Registers: X walks over a and Y over r, Z is an entry, and r{_ROUNDS} counts the rounds."
    )
