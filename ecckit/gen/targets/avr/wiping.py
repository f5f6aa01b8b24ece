"""A function that runs another, and then zeroes the stack and the scratch registers that it used."""

from ecckit.contract.signature import Signature
from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame
from ecckit.isa.avr.parts import AvrPart
from ecckit.isa.avr.registers import ZERO_REGISTER, X, Y, Z
from ecckit.isa.parts import Part

_COUNT, _UNROLL = 24, 8


def wiping(function: Signature, body: Routine, part: Part) -> Routine:
    """It also saves the registers that the body changes."""
    assert isinstance(part, AvrPart)
    code, size = Code(function.name, part), body.stack if body.stack > part.return_bytes else 0
    outer = AvrFrame.of(body.clobbers | ({Y, Y + 1} if size else set()))
    outer.enter(code)
    code.call(body)
    code.phase("wipe", "zero the scratch registers and the flags")
    code.emit("sub", 0, 0)
    code.emit("clt")
    for pair in (18, 20, 22, 24, X, Z):
        code.emit("movw", pair, 0)
    if size:
        inner = AvrFrame.of((), size, public=False)
        inner.enter(code)
        code.phase("wipe", "zero the stack")
        code.advance(Y, 1)
        rounds, rest = divmod(size, _UNROLL)
        for _ in range(rest):
            code.emit("st+", ZERO_REGISTER, Y)
        with code.loop("wipe", _COUNT, rounds):
            for _ in range(_UNROLL):
                code.emit("st+", ZERO_REGISTER, Y)
        inner.release(code, size + 1)
    outer.leave(code)
    return code.finish(WIPING_NOTE)
