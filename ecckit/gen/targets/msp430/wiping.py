"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import Routine
from ecckit.gen.targets.msp430.code import Msp430Code
from ecckit.isa.core import Core
from ecckit.isa.msp430 import instructions
from ecckit.isa.msp430.instructions import Operand, direct, immediate
from ecckit.isa.msp430.registers import SCRATCH, SP
from ecckit.isa.msp430.timing import Mode

_UNROLL = 4


def wiping(name: str, body: Routine, core: Core) -> Routine:
    tally = Msp430Code(name, core)
    emit = tally.emit

    emit("call", immediate(body.symbol))
    tally.include(body, tally.depth)
    tally.phase("wipe", "zero the scratch registers and the stack")
    count, cursor, *zeros = SCRATCH

    def clear(words: int) -> None:
        for index in range(words):
            emit("mov", immediate(0), Operand(Mode.INDEXED, cursor, 2 * index))
        if words:
            emit("add", immediate(2 * words), direct(cursor))

    for register in zeros:
        emit("mov", immediate(0), direct(register))
    emit("sub", immediate(body.stack), direct(SP))
    emit("mov", direct(SP), direct(cursor))
    rounds, rest = divmod(body.stack // 2, _UNROLL)
    clear(rest)
    emit("mov", immediate(rounds), direct(count))
    head = tally.label("wipe")
    with tally.often(rounds):
        clear(_UNROLL)
        emit("sub", immediate(1), direct(count))
        emit("jne", immediate(head))
    emit("add", immediate(body.stack), direct(SP))
    emit("ret")
    return tally.routine(instructions.text, [WIPING_NOTE], frozenset(SCRATCH))
