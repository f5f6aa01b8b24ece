"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.contract.signature import Signature
from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import Routine
from ecckit.gen.targets.msp430.code import Msp430Code
from ecckit.isa.msp430 import instructions
from ecckit.isa.msp430.instructions import Operand, direct, immediate
from ecckit.isa.msp430.registers import CALL_SAVED, SCRATCH, SP
from ecckit.isa.msp430.timing import Mode
from ecckit.isa.parts import Part

_UNROLL = 4
_MOST_PUSHED = 40  # bytes


def wiping(function: Signature, body: Routine, part: Part) -> Routine:
    """It also saves the registers that the body changes."""
    tally = Msp430Code(function.name, part.core)
    saved = [direct(register) for register in CALL_SAVED if register in body.clobbers]
    for register in saved:
        tally.emit("push", register)
    tally.grow(2 * len(saved))
    tally.emit("call", immediate(body.symbol))
    tally.include(body, tally.depth)
    tally.phase("wipe", "zero the scratch registers and the stack")
    size = body.stack - 2  # The return address is no secret.
    tally.emit("sub", immediate(2), direct(SP))
    (_push_zeros if size <= _MOST_PUSHED else _store_zeros)(tally, size)
    tally.emit("add", immediate(body.stack), direct(SP))
    tally.phase("frame", "leave")
    for register in reversed(saved):
        tally.emit("pop", register)
    tally.emit("ret")
    return tally.routine(instructions.text, [WIPING_NOTE], frozenset(SCRATCH))


def _push_zeros(tally: Msp430Code, size: int) -> None:
    for register in SCRATCH:
        tally.emit("mov", immediate(0), direct(register))
    for _ in range(size // 2):
        tally.emit("push", immediate(0))


def _store_zeros(tally: Msp430Code, size: int) -> None:
    emit, (count, cursor, *zeros) = tally.emit, SCRATCH

    def clear(words: int) -> None:
        for index in range(words):
            emit("mov", immediate(0), Operand(Mode.INDEXED, cursor, 2 * index))
        if words:
            emit("add", immediate(2 * words), direct(cursor))

    for register in zeros:
        emit("mov", immediate(0), direct(register))
    emit("sub", immediate(size), direct(SP))
    emit("mov", direct(SP), direct(cursor))
    rounds, rest = divmod(size // 2, _UNROLL)
    clear(rest)
    emit("mov", immediate(rounds), direct(count))
    head = tally.label("wipe")
    with tally.often(rounds):
        clear(_UNROLL)
        emit("sub", immediate(1), direct(count))
        emit("jne", immediate(head))
