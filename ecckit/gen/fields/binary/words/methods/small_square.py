"""The code of the squarings that need no table."""

from ecckit.gen.fields.binary.job import Reduction
from ecckit.gen.fields.binary.small_square import by_mul, by_spreading
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.ir.values import ZERO
from ecckit.gen.routine import Routine


def _build(job: WordJob, reduction: Reduction) -> Routine:
    program = job.program("sqr")
    result, a = program.arguments
    wide = reduction.buffer(program)
    source, target = program.at(a), program.at(wide)
    program.phase("spread", "put a zero after every bit")
    with program.loop("spread", job.size, {source.pointer: 1, target.pointer: 2}):
        for offset, word in enumerate(program.interleave(source.load(0), ZERO)):
            target.store(offset, word)
    reduction.from_buffer(program, wide, 2 * job.bits - 1, result)
    return program.finish()


def _call(job: WordJob, mul: Routine) -> Routine:
    program = job.program("sqr")
    result, a = program.arguments
    program.call(mul, result, a, a)
    return program.finish()


SPREAD, BY_MUL = by_spreading(_build, cycles_a_word=40), by_mul(_call)
