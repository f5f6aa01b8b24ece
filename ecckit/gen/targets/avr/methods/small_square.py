"""The code of the squarings that need no table."""

from ecckit.gen.fields.binary.job import Reduction
from ecckit.gen.fields.binary.small_square import by_mul, by_spreading
from ecckit.gen.ir.values import Value
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.registers import ARGUMENTS, X, Z


def _spread(program: AvrProgram, nibble: Value) -> Value:
    """Moves bit i to bit 2i."""
    for distance, mask in ((2, 0x33), (1, 0x55)):
        shifted = nibble
        for _ in range(distance):
            [shifted] = program.shift([shifted], left=True)
        nibble = program.keep(program.xor(nibble, shifted), mask)
    return nibble


def _build(job: AvrJob, reduction: Reduction) -> Routine:
    program = job.program("sqr")
    result, a = program.arguments
    wide = reduction.buffer(program)
    source, target = program.point(Z, a), program.point(X, wide)
    program.phase("spread", "put a zero after every bit")
    with program.loop("spread", job.size, {Z: 1, X: 2}):
        byte = source.load(0)
        for offset, nibble in enumerate((byte, program.swap(byte))):
            target.store(offset, _spread(program, program.keep(nibble, 0x0F)))
    reduction.from_buffer(program, wide, 2 * job.bits - 1, result)
    return program.finish()


def _call(job: AvrJob, mul: Routine) -> Routine:
    code = Code("sqr", job.part)
    code.emit("movw", ARGUMENTS[2], ARGUMENTS[1])
    code.call(mul, "jmp")
    return code.finish()


SPREAD, BY_MUL = by_spreading(_build, cycles_a_word=33), by_mul(_call)
