"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.code import ThumbCode
from ecckit.isa.core import Core
from ecckit.isa.thumb import instructions
from ecckit.isa.thumb.instructions import STACK_STEP
from ecckit.isa.thumb.registers import IP, LR, PC, SP

_CURSOR, _ZEROS, _UNROLL = 0, (1, 2, 3), 4


def wiping(name: str, body: Routine, core: Core) -> Routine:
    tally = ThumbCode(name, core)
    emit = tally.emit

    def clear(words: int) -> None:
        for left in range(words, 0, -len(_ZEROS)):
            emit("stm", _CURSOR, _ZEROS[:left])

    emit("push", (LR,))
    tally.grow(4)
    emit("bl", body.symbol)
    tally.include(body, tally.depth)
    tally.phase("wipe", "zero the scratch registers and the stack")
    for register in _ZEROS:
        emit("movs", register, "#0")
    emit("mov", LR, _ZEROS[0])  # the body may have kept a value there
    emit("mov", IP, SP)
    moves = [f"#{min(left, STACK_STEP)}" for left in range(body.stack, 0, -STACK_STEP)]
    for move in moves:
        emit("sub", SP, move)
    emit("mov", _CURSOR, SP)
    rounds, rest = divmod(body.stack // 4, _UNROLL * len(_ZEROS))
    clear(rest)
    head = tally.label("wipe")
    with tally.often(rounds):
        clear(_UNROLL * len(_ZEROS))
        emit("cmp", _CURSOR, IP)
        emit("bne", head)
    tally.take_branch(rounds - 1)
    for move in moves:
        emit("add", SP, move)
    emit("pop", (PC,))
    return tally.routine(instructions.text, [WIPING_NOTE], frozenset({_CURSOR, *_ZEROS, IP, LR}))
