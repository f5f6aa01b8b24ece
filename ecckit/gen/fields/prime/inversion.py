"""Inversion: by Fermat's little theorem, or in variable time by Kaliski's binary form of Euclid's algorithm."""

from ecckit.gen.fields.binary.chain import doublings
from ecckit.gen.fields.prime import passes
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import add, constants, store
from ecckit.gen.fields.prime.operations import Pointer, Word
from ecckit.gen.fields.prime.program import Program
from ecckit.gen.routine import Routine

_LONGEST_LOOP = 256
_SUBTRACTIONS = 0.706  # for each bit, on average; each is followed by two halvings (Knuth)


def fermat(program: Program, modulus: Modulus, mul: Routine, sqr: Routine) -> None:
    """p - 2 = u·(2^k - 1) + (u - 1), so it takes one squaring for each bit of p, and few multiplications."""
    (r, a), (u, k) = program.arguments, modulus.odd_form
    head, base, scratch = (program.buffer(modulus.words) for _ in range(3))
    program.phase("power", "a^(u - 1) and a^u")
    power = a
    for bit in f"{u - 1:b}"[1:]:
        program.call(sqr, head, power)
        power = head
        if bit == "1":
            program.call(mul, head, head, a)
    program.call(mul, base, head, a)
    power = base
    for length, add_one in doublings(k + 1):
        program.phase("power", f"(a^u)^(2^{2 * length + add_one} - 1)")
        program.call(sqr, scratch, power)
        for start in range(1, length, _LONGEST_LOOP):
            with program.loop("square", min(length - start, _LONGEST_LOOP)):
                program.call(sqr, scratch, scratch)
        program.call(mul, r, scratch, power)
        power = r
        if add_one:
            program.call(sqr, r, r)
            program.call(mul, r, r, base)
    program.call(mul, r, r, head)


def kaliski(program: Program, modulus: Modulus, sub: Routine, mul_small: Routine, settled: Routine) -> None:
    """Keeps p = u·s + v·r, a·s = ±v·2^k and a·r = ∓u·2^k, until v is 0. Then it multiplies r by R²/2^k.

    Shifts are multiplications by a power of two, so that a run of zeros takes one pass.
    """
    (result, a), count, size, field = program.arguments, modulus.words, program.size, modulus.field
    u, v = (program.offset(program.buffer(count + 1), size) for _ in range(2))  # a shift writes one word lower
    r, s = program.buffer(count), program.buffer(count)
    for number, first in ((u, 1), (r, 0), (s, 1)):
        passes.fill(program, number, count, first)
    store(program, u, modulus.low, [word or program.constant(0) for word in constants(program, modulus.top)])
    program.call(settled, v, a)
    left = add(program, constants(program, 16 * field.byte_length, -(-16 // program.bits)), [])
    is_negative, rounds = program.constant(1), _SUBTRACTIONS * field.bits

    def take(amount: int) -> None:
        add(program, left, [program.constant(amount)], subtract=True)

    with program.block("round", rounds, repeats=True) as go_on:
        bits = program.load(v, 0)
        with program.block("zero", 2.0**-program.bits, repeats=False) as look:
            look(_is_zero(program, bits))
            program.assign(bits, passes.any_bits(program, v, count))
        go_on(bits)
        program.phase("shift", "v /= 2^z and r *= 2^z")
        with program.block("even", 1, repeats=True) as shift:
            shift(_is_clear(program, lowest := program.load(v, 0), program.constant(1)))
            up, down = program.constant(2), program.constant(1 << program.bits - 1)
            program.logic("or", lowest, down)
            take(1)
            with program.block("further", 1, repeats=True) as further:
                further(_is_clear(program, lowest, up))
                program.add(up, up)
                program.halve(down)
                take(1)
            store(program, v, count - 1, passes.scale(program, program.offset(v, -size), v, count, [down]))
            passes.scale(program, r, r, count, [up])
        program.phase("subtract", "the smaller of u and v is u; v -= u and s += r")
        with program.block("swap", 0.5, repeats=False) as swap:
            swap(passes.combine(program, None, v, u, count, subtract=True))
            _exchange(program, u + r, v + s)
            program.logic("xor", is_negative, program.constant(1))
        passes.combine(program, v, v, u, count, subtract=True)
        passes.combine(program, s, s, r, count, subtract=False)

    program.phase("correct", "the sign, and the power of two")
    with program.block("negate", 0.5, repeats=False) as negate:
        negate(is_negative)
        program.call(sub, r, v, r)
    for step, times in ((15, (2 * field.bits - 2 * rounds) / 15), (1, 7)):
        with program.block("double", times, repeats=True) as double:
            rest = add(program, [*map(program.copy, left), None], [program.constant(step)], subtract=True)
            double(add(program, [program.constant(1)], rest[-1:])[0])
            take(step)
            program.call(mul_small, r, r, tuple(add(program, constants(program, 1 << step, len(a)), [])))
    passes.copy(program, result, r, count)


def _is_zero(program: Program, word: Word) -> Word:
    return add(program, [None, program.constant(1)], [word], subtract=True)[1]


def _is_clear(program: Program, word: Word, bit: Word) -> Word:
    """Not 0 if the word lacks the bit."""
    program.logic("and", result := program.copy(bit), word)
    program.logic("xor", result, bit)
    return result


def _exchange(program: Program, these: Pointer, those: Pointer) -> None:
    for this, that in zip(these, those, strict=True):
        kept = program.copy(this)
        program.assign(this, that)
        program.assign(that, kept)
