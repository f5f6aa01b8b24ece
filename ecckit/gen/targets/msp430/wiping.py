"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.ir.tally import Tally
from ecckit.gen.routine import Routine
from ecckit.isa.msp430 import instructions, timing
from ecckit.isa.msp430.instructions import Instruction, Operand, direct, immediate
from ecckit.isa.msp430.registers import SCRATCH, SP

_UNROLL = 4


def wiping(name: str, body: Routine) -> Routine:
    tally = Tally[Instruction](name, timing.CALL[timing.Mode.IMMEDIATE], 2)

    def emit(mnemonic: str, *operands: Operand) -> None:
        tally.line((mnemonic, operands), *instructions.costs((mnemonic, operands)))

    emit("call", immediate(body.symbol))
    tally.include(body, tally.depth)
    tally.phase("wipe", "zero the scratch registers and the stack")
    count, cursor, *zeros = SCRATCH

    def clear(words: int) -> None:
        for index in range(words):
            emit("mov", immediate(0), Operand(timing.Mode.INDEXED, cursor, 2 * index))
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
