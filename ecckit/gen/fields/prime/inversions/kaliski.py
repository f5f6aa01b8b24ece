"""Inversion in variable time, by Kaliski's binary form of Euclid's algorithm."""

from collections.abc import Iterator
from functools import partial

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import constants, store, subtract
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine

_SUBTRACTIONS = 0.706  # for each bit, on average; each is followed by two halvings (Knuth)


def _invert(
    program: Program, modulus: Modulus, sub: Routine, mul_small: Routine, freeze: Routine, *mul: Routine
) -> None:
    """Keeps p = u·s + v·r, a·s = ±v·2^k and a·r = ∓u·2^k, until v is 0. Then it multiplies r by R²/2^k.

    Shifts are multiplications by a power of two, so that a run of zeros takes one pass. R is 2 to the bits of p's
    bytes. A field whose form is plain divides by R² at the end, with `mul`.
    """
    (result, a), count, field = program.arguments, modulus.words, modulus.field
    remainders, cofactors = program.at(program.buffer(2 * count + 2)), program.at(program.buffer(2 * count))
    u, v = (remainders.walker(Keep.COLD, start) for start in (1, count + 2))  # A shift writes one word lower.
    r, s = (cofactors.walker(Keep.COLD, start) for start in (0, count))
    program.phase("load", "u = p, v = a, r = 0 and s = 1")
    modulus.store(program, u, count)
    loops.fill(program, r, count, 0)
    loops.fill(program, s, count, 1)
    program.call(freeze, v.address, a)
    short = partial(constants, program, length=program.words(FACTOR_BITS))
    doublings = [program.variable(word, Keep.COLD) for word in short(16 * field.byte_length)]  # that r still needs
    is_negative, rounds = program.variable(program.constant(1), Keep.COLD), _SUBTRACTIONS * field.bits

    def take(amount: int) -> None:
        program.assign_all(doublings, subtract(program, doublings, [program.constant(amount)]))

    def bits_of_v() -> Value:
        bits = program.variable(v.load(0))
        with program.when("zero", 2.0**-program.word, (bits, "==", ZERO)):
            program.assign(bits, loops.any_bits(program, v, count))
        return bits

    def lacks(word: Value, bit: Value) -> Value:
        return program.xor(program.and_(word, bit), bit)

    def has_left(amount: int) -> Value:
        return subtract(program, [*doublings, program.constant(1)], [program.constant(amount)])[-1]

    with loops.while_set(program, "round", rounds, bits_of_v):
        program.phase("shift", "v /= 2^z and r *= 2^z")
        with loops.while_set(program, "even", 1, lambda: lacks(v.load(0), program.constant(1))):
            highest = program.constant(1 << program.word - 1)
            lowest = program.or_(v.load(0), highest)
            up, down = program.variable(program.constant(2)), program.variable(highest)
            take(1)
            with loops.while_set(program, "further", 1, lambda: lacks(lowest, up)):
                program.assign_all([up, down], [program.plus(up, up), program.shifted(down, -1)])
                take(1)
            store(v + (count - 1), loops.scale(program, v + -1, v, count, [down]))
            loops.scale(program, r, r, count, [up])
        program.phase("subtract", "the smaller of u and v becomes u; then v -= u and s += r")
        with program.when("swap", 0.5, (loops.combine(program, None, v, u, count, subtracts=True), "!=", ZERO)):
            u.exchange(v)
            r.exchange(s)
            program.assign(is_negative, program.xor(is_negative, program.constant(1)))
        loops.combine(program, v, v, u, count, subtracts=True)
        loops.combine(program, s, s, r, count, subtracts=False)

    program.phase("correct", "the sign, and the power of two")
    with program.when("negate", 0.5, (is_negative, "!=", ZERO)):
        program.call(sub, r.address, v.address, r.address)
    for step, times in ((15, (2 * field.bits - 2 * rounds) / 15), (1, 7)):
        with loops.while_set(program, "double", times, partial(has_left, step)):
            take(step)
            program.call(mul_small, r.address, r.address, short(1 << step))
    if modulus.montgomery:
        loops.copy(program, program.at(result), r, count)
    else:
        inverse = pow(field.radix, -2, field.modulus)
        program.call(mul[0], result, r.address, modulus.in_frame(program, "unscale", "1 / R^2 mod p.", inverse))


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    called = [callees.get("sub"), callees.get("mul_small"), job.freeze]
    if not job.modulus.montgomery:
        called.append(callees.get("mul"))
    return job.calling(function, METHOD.name, "shifts and subtractions", _invert, called)


METHOD = PrimeRecipe(
    name="kaliski",
    operations=("inv",),
    summary="the binary form of Euclid's algorithm",
    source="Kaliski (1995)",
    default=True,
    variable_because="its steps follow the operand",
    designs=_designs,
    is_papers=True,
)
