"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.contract.signature import Signature
from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.assemble import entry_and_exit, pushed_bytes
from ecckit.gen.targets.thumb.code import ThumbCode
from ecckit.isa.core import Capability
from ecckit.isa.parts import Part
from ecckit.isa.thumb import instructions
from ecckit.isa.thumb.instructions import STACK_STEP
from ecckit.isa.thumb.registers import CALL_SAVED, IP, LR, SP

_CURSOR, _ZEROS, _UNROLL = 0, (1, 2, 3), 4
_MOST_PUSHED = 96  # bytes


def wiping(function: Signature, body: Routine, part: Part) -> Routine:
    """It also saves the registers that the body changes."""
    tally = ThumbCode(function.name, part.core)
    saved = set(body.clobbers.intersection(CALL_SAVED))
    entry, leaving = entry_and_exit(saved, True, 0, part.has(Capability.WIDE_INSTRUCTIONS))
    for name, operands in entry:
        tally.emit(name, *operands)
    tally.grow(pushed_bytes(entry))
    tally.emit("bl", body.symbol)
    tally.include(body, tally.depth)
    tally.phase("wipe", "zero the scratch registers, the flags and the stack")
    tally.emit("subs", _CURSOR, _CURSOR, _CURSOR)
    for register in _ZEROS:
        tally.emit("movs", register, "#0")
    tally.emit("mov", LR, _ZEROS[0])  # The body may have kept a value there.
    (_push_zeros if body.stack <= _MOST_PUSHED else _store_zeros)(tally, body.stack)
    tally.phase("frame", "leave")
    for name, operands in leaving:
        tally.emit(name, *operands)
    return tally.routine(instructions.text, [WIPING_NOTE], frozenset({_CURSOR, *_ZEROS, IP, LR}))


def _push_zeros(tally: ThumbCode, size: int) -> None:
    zeros = _CURSOR, *_ZEROS
    tally.emit("mov", IP, _CURSOR)
    for left in range(size // 4, 0, -len(zeros)):
        tally.emit("push", zeros[:left])
    if size:
        tally.emit("add", SP, f"#{size}")


def _store_zeros(tally: ThumbCode, size: int) -> None:
    emit = tally.emit

    def clear(words: int) -> None:
        for left in range(words, 0, -len(_ZEROS)):
            emit("stm", _CURSOR, _ZEROS[:left])

    emit("mov", IP, SP)
    moves = [f"#{min(left, STACK_STEP)}" for left in range(size, 0, -STACK_STEP)]
    for move in moves:
        emit("sub", SP, move)
    emit("mov", _CURSOR, SP)
    rounds, rest = divmod(size // 4, _UNROLL * len(_ZEROS))
    clear(rest)
    head = tally.label("wipe")
    with tally.often(rounds):
        clear(_UNROLL * len(_ZEROS))
        emit("cmp", _CURSOR, IP)
        emit("bne", head)
    tally.take_branch(rounds - 1)
    for move in moves:
        emit("add", SP, move)
