"""The kernels as loops, for any prime and core."""

from ecckit.gen.fields.prime import passes
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import Stored, add, constants, negative, product, store
from ecckit.gen.fields.prime.operations import Pointer, Word
from ecckit.gen.fields.prime.program import Program


def add_or_sub(program: Program, modulus: Modulus, subtract: bool) -> None:
    r, a, b = program.arguments
    program.phase("add", f"a {'-' if subtract else '+'} b")
    _correct(program, modulus, passes.combine(program, r, a, b, modulus.words, subtract), subtract, times=2)


def mul_small(program: Program, modulus: Modulus) -> None:
    r, a, factor = program.arguments
    program.phase("multiply", "a * c")
    beyond = passes.scale(program, r, a, modulus.words, factor)
    program.phase("reduce", "divide the top by U, and take that many p")
    top = list(Stored(program, r, range(modulus.low, modulus.words)))
    quotient = modulus.divide(program, top + beyond)
    store(program, r, modulus.low, top)
    passes.ripple(program, r, r, modulus.words, quotient, subtract=True)


def mul(program: Program, modulus: Modulus, limb: int) -> None:
    """Product scanning on limbs of that many words, and then the reduction."""
    (r, a, b), size = program.arguments, program.size
    count = modulus.words + -modulus.words % limb
    tall, (whole, rest) = count - modulus.low, divmod(modulus.shift(count), program.bits)
    if whole:
        program.phase("scale", "pad the operands to whole limbs, and make up for that")
        a, b = (_padded(program, each, modulus.words, count, start) for each, start in ((a, whole), (b, 0)))
    if rest:
        program.phase("scale", "make up for the padding of the last word")
        passes.scale(program, scaled := program.buffer(count), a, count, constants(program, 1 << rest))
        a = scaled
    below = program.buffer(tall + 2 * count)
    total = program.offset(below, tall * size)
    program.phase("multiply", "T = a * b, a column at a time")
    _columns(program, program.offset(total), program.offset(a), program.offset(b), count // limb, limb)

    program.phase("reduce", "q = T / p mod R, and then (T - q * p) / R")
    lowest, highest = (list(Stored(program, total, range(start, start + tall))) for start in (0, modulus.low))
    modulus.start_reduction(program, lowest, highest)
    store(program, total, modulus.low, highest)
    # Written that much lower, the upper half of q·p ends up where q was.
    beyond = passes.scale(program, below, total, count, constants(program, modulus.top, tall), highest)
    store(program, below, count, beyond)
    borrow = passes.combine(program, r, program.offset(total, count * size), total, modulus.words, subtract=True)
    _correct(program, modulus, borrow, subtract=True, times=1)


def _padded(program: Program, source: Pointer, words: int, count: int, start: int) -> Pointer:
    target, zero = program.buffer(count), program.constant(0)
    store(program, target, 0 if start else words, [zero] * (count - words))
    passes.copy(program, program.offset(target, start * program.size), source, words)
    return target


def _columns(program: Program, target: Pointer, a: Pointer, b: Pointer, limbs: int, limb: int) -> None:
    """The columns grow as b's end moves up, and then shrink as a's start does."""
    stride, total = limb * program.size, [program.constant(0) for _ in range(2 * limb + 1)]

    def column(height: Word, mean: float) -> None:
        up, down = program.offset(a), program.offset(b)
        with program.loop("product", program.copy(height), [*total, *up, *down], mean):
            operands = []
            for pointer, direction in ((up, 1), (down, -1)):
                operands.append(list(Stored(program, pointer, range(limb))))
                program.advance(pointer, direction * stride)
            if limb == 1:
                program.accumulate(list(total), [(operands[0][0], operands[1][0], True)])
            else:
                add(program, total, product(program, operands[0], operands[1]))
        store(program, target, 0, total[:limb])
        program.advance(target, stride)
        for index, word in enumerate(total):
            program.assign(word, total[index + limb] if index + limb < len(total) else program.constant(0))

    height = program.constant(0)
    with program.loop("rising", limbs):
        program.add(height, program.constant(1))
        column(height, (limbs + 1) / 2)
        program.advance(b, stride)
    program.advance(b, -stride)
    with program.loop("falling", limbs - 1):
        program.add(height, program.constant(1), subtract=True)
        program.advance(a, stride)
        column(height, limbs / 2)
    store(program, target, 0, total[:limb])


def _correct(program: Program, modulus: Modulus, carry: Word, subtract: bool, times: int) -> None:
    """Corrects the result, given the carry or the borrow that came out of it."""
    program.phase("correct", "masked corrections, of the top and then of the rest")
    r = program.arguments[0]
    top = [*Stored(program, r, range(modulus.low, modulus.words)), negative(program, carry) if subtract else carry]
    count = (modulus.lift if subtract else modulus.lower)(program, top, times)
    store(program, r, modulus.low, top[:-1])
    passes.ripple(program, r, r, modulus.words, [count], subtract=not subtract)
