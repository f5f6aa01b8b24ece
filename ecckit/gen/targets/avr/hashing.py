"""GHASH and POLYVAL on AVR; `fields/binary/hashing.py` has the method."""

from collections.abc import Iterator

from ecckit.contract.functions import BLOCK, LONGEST_DATA
from ecckit.gen.fields.binary.hashing import HASH_NOTES, METHOD, REFLECTED, describe, key_factor, reflects
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import PAGE, AvrFrame, point_into_frame, reload_frame_pointer
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.program import page_steps
from ecckit.gen.targets.avr.wiping import wiping
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_COUNT, _BYTE = 18, 19  # of the routine that absorbs bytes
_KEY, _HASH, _DATA, _LEFT = 10, 12, 14, 16  # call-saved pairs
_STATE, _PREPARED = 1, 1 + BLOCK  # in the frame


def _absorb(job: AvrJob, by_table: bool) -> Routine:
    code = Code("absorb", job.part)
    code.phase("absorb")
    reflect = reflects(job)
    if by_table:
        reflected = table("reflected", REFLECTED, "Each byte with its bits reversed.", PAGE)
        for instruction in page_steps(code.use(reflected)):
            code.add(instruction)
    with code.repeat("byte", BLOCK):
        code.emit("ld+", Z if reflect else _BYTE, X)
        if by_table:
            code.emit("lpm", _BYTE)
        for _ in range(8 if reflect and not by_table else 0):
            code.emit("lsr", Z)
            code.emit("rol", _BYTE)
        code.emit("ld", 0, Y)
        code.emit("eor", 0, _BYTE)
        code.emit("st+", 0, Y)
        code.emit("dec", _COUNT)
    code.emit("ret")
    return code.finish(
        f"state = state + data{', each byte reflected' if reflect else ''}.",
        "Bounds: both have from 1 to 16 bytes.",
        f"Registers: X the data and Y the state, which both step on; r{_COUNT} the number of bytes.",
    )


def _hash(job: AvrJob, multiplication: Design, absorb: Routine) -> Routine:
    mul_prepared, prepare = multiplication.routines
    code = Code("hash", job.part)
    frame = AvrFrame.of(range(_KEY, _LEFT + 2), size=BLOCK + multiplication.prepared_bytes)
    frame.enter(code)
    code.each("movw", (_HASH, _KEY, _DATA, _LEFT), ARGUMENTS)

    def call(routine: Routine, *offsets: int) -> None:
        for pair, offset in zip(ARGUMENTS, offsets, strict=False):
            point_into_frame(code, pair, offset)
        code.call(routine)

    def clear() -> None:
        """Zeroes the block at Y, and leaves Y there."""
        with code.loop("clear", _COUNT, BLOCK):
            code.emit("st+", 1, Y)
        code.advance(Y, -BLOCK)

    def add_to_state(source: int) -> None:
        code.emit("movw", X, source)
        code.advance(Y, _STATE)
        code.call(absorb)
        reload_frame_pointer(code)

    def load_state(source: int) -> None:
        code.advance(Y, _STATE)
        clear()
        code.advance(Y, -_STATE)
        code.emit("ldi", _COUNT, BLOCK)
        add_to_state(source)

    code.phase("key", "prepare the key")
    if factor := key_factor(job):
        for offset, byte in enumerate(factor.to_bytes(BLOCK, "little"), _STATE):
            if byte:
                code.emit("ldi", _BYTE, byte)
            code.emit("std", _BYTE if byte else 1, Y, offset)
        call(prepare, _PREPARED, _STATE)
    load_state(_KEY)
    if factor:
        call(mul_prepared, _STATE, _STATE, _PREPARED)
    call(prepare, _PREPARED, _STATE)
    load_state(_HASH)

    code.phase("absorb", "for each block, or what is left of the last: state = (state + block) * key")
    code.emit("rjmp", code.local("more"))
    blocks = LONGEST_DATA // BLOCK
    with code.repeat("block", blocks + 1):
        with code.often(blocks / (blocks + 1)):
            code.emit("ldi", _COUNT, BLOCK)
            code.emit("cp", _LEFT, _COUNT)
            code.emit("cpc", _LEFT + 1, 1)
            code.emit("brcc", code.local("whole"))
            code.emit("mov", _COUNT, _LEFT)  # skipping this takes as long as doing it
            code.label("whole")
            code.emit("sub", _LEFT, _COUNT)
            code.emit("sbc", _LEFT + 1, 1)
            add_to_state(_DATA)
            code.emit("movw", _DATA, X)
            call(mul_prepared, _STATE, _STATE, _PREPARED)
        code.label("more")
        code.emit("cp", _LEFT, 1)
        code.emit("cpc", _LEFT + 1, 1)

    code.phase("store", "y = state")
    point_into_frame(code, X, _STATE)
    code.emit("movw", Y, _HASH)
    clear()
    code.emit("ldi", _COUNT, BLOCK)
    code.call(absorb)
    reload_frame_pointer(code)
    frame.leave(code)
    return code.finish(*HASH_NOTES, f"Registers: r{_HASH} y, r{_KEY} h, r{_DATA} data, r{_LEFT} bytes left.")


def designs(job: AvrJob, multiplication: Design) -> Iterator[Design]:
    """`multiplication` is the design of mul_prepared."""
    for by_table in {False, reflects(job)}:
        body = _hash(job, multiplication, _absorb(job, by_table))
        yield Design(METHOD, describe(by_table), (wiping("update", body, job.part),))
