"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame
from ecckit.isa.avr.parts import AvrPart
from ecckit.isa.avr.registers import ZERO_REGISTER, X, Y, Z

_COUNT, _UNROLL = 24, 8


def wiping(name: str, body: Routine, part: AvrPart) -> Routine:
    code = Code(name, part)
    code.call(body)
    code.phase("wipe", "zero the scratch registers and the flags")
    code.emit("sub", 0, 0)
    code.emit("clt")
    for pair in (18, 20, 22, 24, X, Z):
        code.emit("movw", pair, 0)
    frame = AvrFrame.of((), size=body.stack - 2)  # saving Y covers the other two bytes
    frame.enter(code)
    code.phase("wipe", "zero the stack")
    code.advance(Y, 1)
    rounds, rest = divmod(frame.size, _UNROLL)
    for _ in range(rest):
        code.emit("st+", ZERO_REGISTER, Y)
    with code.loop("wipe", _COUNT, rounds):
        for _ in range(_UNROLL):
            code.emit("st+", ZERO_REGISTER, Y)
    frame.leave(code, frame.size + 1)
    return code.finish(WIPING_NOTE)
