"""GHASH and POLYVAL on AVR, by calls of `mul_prepared`. `fields/binary/hashing.py` has the method."""

from collections.abc import Iterator, Sequence

from ecckit.contract.functions import BLOCK, LONGEST_DATA
from ecckit.gen.fields.binary.hashing import (
    FOLD_NOTES,
    PREPARE_NOTES,
    REFLECTED,
    UPDATE_NOTES,
    Hashing,
    Scheme,
    is_ghash,
    key_factor,
)
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr import shoup
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import PAGE, AvrFrame, point_into_frame, reload_frame_pointer
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.program import page_steps
from ecckit.gen.targets.avr.wiping import wiping
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_COUNT, _BYTE = 18, 19  # of the routine that absorbs bytes
_KEY, _HASH, _DATA, _LEFT = 10, 12, 14, 16  # call-saved pairs
_STATE = 1  # in the frame


def _absorb(job: AvrJob, by_table: bool) -> Routine:
    code = Code("absorb", job.part)
    code.phase("absorb")
    reflect = is_ghash(job)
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


class _WithState(Code):
    """A routine whose frame holds the state, and which keeps its arguments in call-saved pairs."""

    def __init__(self, name: str, job: AvrJob, absorb: Routine, pairs: Sequence[int]) -> None:
        super().__init__(name, job.part)
        self.absorb, self.frame = absorb, AvrFrame.of([*pairs, *(pair + 1 for pair in pairs)], size=BLOCK)
        self.frame.enter(self)
        self.each("movw", pairs, ARGUMENTS[: len(pairs)])

    def run(self, routine: Routine, *arguments: int) -> None:
        """Each argument is the state or the key."""
        for pair, argument in zip(ARGUMENTS, arguments, strict=False):
            if argument == _KEY:
                self.emit("movw", pair, _KEY)
            else:
                point_into_frame(self, pair, argument)
        self.call(routine)

    def clear(self) -> None:
        """Zeroes the block at Y, and leaves Y there."""
        with self.loop("clear", _COUNT, BLOCK):
            self.emit("st+", 1, Y)
        self.advance(Y, -BLOCK)

    def add_to_state(self, source: int) -> None:
        self.emit("movw", X, source)
        self.advance(Y, _STATE)
        self.call(self.absorb)
        reload_frame_pointer(self)

    def load_state(self, source: int) -> None:
        self.advance(Y, _STATE)
        self.clear()
        self.advance(Y, -_STATE)
        self.emit("ldi", _COUNT, BLOCK)
        self.add_to_state(source)


def _prepare(job: AvrJob, multiplication: Design, absorb: Routine) -> Routine:
    mul_prepared, prepare = multiplication.routines
    code = _WithState("prepare_key", job, absorb, (_KEY, _HASH))
    code.phase("key")
    if factor := key_factor(job):
        for offset, byte in enumerate(factor.to_bytes(BLOCK, "little"), _STATE):
            if byte:
                code.emit("ldi", _BYTE, byte)
            code.emit("std", _BYTE if byte else 1, Y, offset)
        code.run(prepare, _KEY, _STATE)
    code.load_state(_HASH)
    if factor:
        code.run(mul_prepared, _STATE, _STATE, _KEY)
    code.run(prepare, _KEY, _STATE)
    code.frame.leave(code)
    return code.finish_public(*PREPARE_NOTES, f"Registers: r{_KEY} key, r{_HASH} h.")


def _fold(job: AvrJob, mul_prepared: Routine, absorb: Routine) -> Routine:
    code = _WithState("fold", job, absorb, (_HASH, _KEY, _DATA, _LEFT))
    code.phase("absorb", "state = y")
    code.load_state(_HASH)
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
            code.add_to_state(_DATA)
            code.emit("movw", _DATA, X)
            code.run(mul_prepared, _STATE, _STATE, _KEY)
        code.label("more")
        code.emit("cp", _LEFT, 1)
        code.emit("cpc", _LEFT + 1, 1)

    code.phase("store", "y = state")
    point_into_frame(code, X, _STATE)
    code.emit("movw", Y, _HASH)
    code.clear()
    code.emit("ldi", _COUNT, BLOCK)
    code.call(absorb)
    reload_frame_pointer(code)
    code.frame.leave(code)
    return code.finish_public(*FOLD_NOTES, f"Registers: r{_HASH} y, r{_KEY} key, r{_DATA} data, r{_LEFT} bytes left.")


def _horner(job: AvrJob, multiplication: Design) -> Iterator[Scheme]:
    for by_table in {False, is_ghash(job)}:
        absorb = _absorb(job, by_table)
        prepare, fold = _prepare(job, multiplication, absorb), _fold(job, multiplication.main, absorb)
        yield Scheme.horner(multiplication, prepare, fold, by_table)


def _with_key_in_frame(job: AvrJob, scheme: Scheme) -> Routine:
    code, (first, second, *rest) = Code("hash", job.part), ARGUMENTS[:4]
    frame, kept = (
        AvrFrame.of((), scheme.key_bytes, public=False),
        [low + half for low in (first, *rest) for half in (0, 1)],
    )
    frame.enter(code)
    code.phase("key")
    code.each("push", kept)
    code.grow(len(kept))
    point_into_frame(code, first, 1)
    code.call(scheme.prepare)
    code.each("pop", reversed(kept))
    code.grow(-len(kept))
    reload_frame_pointer(code)
    point_into_frame(code, second, 1)
    code.call(scheme.fold)
    reload_frame_pointer(code)
    frame.leave(code)
    return code.finish(*UPDATE_NOTES, "Registers: the arguments arrive as C passes them, and Y points below the key.")


HASHING = Hashing[AvrJob](horner=_horner, shoup=shoup.schemes, with_key_in_frame=_with_key_in_frame, wiping=wiping)
