"""Inversion in constant time by Bernstein and Yang's division steps (2019), a batch at a time.

f and g are signed integers, which go from p and a to ±1 and 0. d and e follow them modulo p, but are never halved.
"""

from collections.abc import Iterator, Sequence

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    add,
    constants,
    load,
    masked,
    negated_if,
    product,
    sign,
    store,
    store_constant,
    subtract,
)
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import LONGEST_LOOP, MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine
from ecckit.ref import PrimeField

STEPS = 14  # in a batch. An entry of its matrix is then within ±2^14, and with 2^14 added it suits mul_small.

Small = list[Value]  # a signed number of at least 16 bits


def batches(field: PrimeField) -> int:
    """By Harrison's HOL Light proof, (9437·bits + 1)/4096 steps are enough. A long run is two equal halves."""
    count = -(-(9437 * field.bits + 1) // (4096 * STEPS))
    return count + count % 2 if count > LONGEST_LOOP else count


def _invert(program: Program, modulus: Modulus, plus: Routine, minus: Routine, times: Routine, freeze: Routine) -> None:
    (result, a), field, words = program.arguments, modulus.field, modulus.words
    spare, rounds = program.words(FACTOR_BITS), batches(field)
    length = program.words(field.bits + 1) + spare
    f, g = (program.at(program.buffer(spare + length)) + spare for _ in range(2))
    first, second = program.buffer(length), program.buffer(length)
    d, e, total = (program.buffer(words) for _ in range(3))

    program.phase("load", "f = p, g = a, d = 0, and e makes up for the halvings and for Montgomery's form")
    modulus.store(program, f, length)
    program.call(freeze, g.address, a)
    store(g + words, [ZERO] * (length - words))
    loops.fill(program, program.at(d), words, 0)
    store_constant(program.at(e), field.radix**2 * pow(2, -STEPS * rounds, field.modulus) % field.modulus, words)
    zeta = [program.variable(program.constant(-1), Keep.COLD) for _ in range(spare)]
    halves = 2 if rounds > LONGEST_LOOP else 1

    with program.times("half", halves), program.times("batch", rounds // halves):
        program.phase("steps", f"the lowest bits of f and g decide {STEPS} steps, as a matrix")
        u, v, q, r = _steps(program, zeta, load(f, spare), load(g, spare))
        program.phase("apply", f"(f, g) = (u * f + v * g, q * f + r * g) / 2^{STEPS}")
        _mix(program, program.at(first), (f, g), (u, v), length)
        _mix(program, program.at(second), (f, g), (q, r), length)
        for number, source in ((f, first), (g, second)):
            factor = constants(program, 1 << spare * program.word - STEPS)
            loops.scale(program, number + -spare, program.at(source), length, factor)
            store(number + (length - spare), [sign(program, number.load(length - spare - 1))] * spare)

        program.phase("follow", f"the same for d and e, with 2^{STEPS} added to each entry and then taken away")
        program.call(plus, total, d, e)
        program.call(times, total, total, _small(program, 1 << STEPS))
        for target, source, entry in ((first, e, v), (second, d, q), (d, d, u), (e, e, r)):
            program.call(times, target, source, add(program, entry, _small(program, 1 << STEPS)))
        for element, other in ((d, first), (e, second)):
            program.call(plus, element, element, other)
            program.call(minus, element, element, total)

    program.phase("correct", "d less twice itself, if f is -1")
    program.call(times, first, d, [*masked(program, 2, f.load(length - 1)), *[ZERO] * (spare - 1)])
    program.call(minus, result, d, first)


def _small(program: Program, value: int) -> Small:
    return constants(program, value, program.words(FACTOR_BITS))


def _masked(program: Program, words: Sequence[Value], mask: Value) -> Small:
    return [program.and_(word, mask) for word in words]


def _steps(program: Program, zeta: Small, f: Small, g: Small) -> list[Small]:
    """Doubles f where the steps halve g. zeta is -delta - 1/2."""
    f, g = (list(map(program.variable, each)) for each in (f, g))
    u, v, q, r, bit = (list(map(program.variable, _small(program, value))) for value in (1, 0, 0, 1, 1))
    with program.times("step", STEPS):
        odd = subtract(program, [ZERO] * (len(g) + 1), list(map(program.and_, g, bit)))[-1]
        swap = program.and_(sign(program, zeta[-1]), odd)
        for upper, lower in ((f, g), (u, q), (v, r)):
            program.assign_all(lower, add(program, lower, _masked(program, negated_if(program, upper, swap), odd)))
            swapped = add(program, upper, _masked(program, lower, swap))
            program.assign_all(upper, add(program, swapped, swapped))
        program.assign_all(zeta, subtract(program, [program.xor(word, swap) for word in zeta], _small(program, 1)))
        program.assign_all(bit, add(program, bit, bit))
    return [list(map(program.copy, entry)) for entry in (u, v, q, r)]


def _mix(
    program: Program, target: MovableCursor, sources: Sequence[MovableCursor], row: Sequence[Small], length: int
) -> None:
    """Each source times its entry, added up. A negative entry multiplies the complement, and is added once more."""
    signs = [sign(program, entry[-1]) for entry in row]
    factors = [negated_if(program, entry, mask) for entry, mask in zip(row, signs, strict=True)]
    factors = [[program.assume(word, (1 << FACTOR_BITS) - 1) for word in factor] for factor in factors]
    first, second = (_masked(program, factor, mask) for factor, mask in zip(factors, signs, strict=True))
    carried = list(map(program.variable, add(program, first, second)))

    def body(xs: list[Value], ys: list[Value]) -> list[Value]:
        xs, ys = ([program.xor(word, mask) for word in words] for words, mask in zip((xs, ys), signs, strict=True))
        total = product(program, xs, factors[0], list(map(program.copy, carried)))
        total = add(program, total, product(program, ys, factors[1]))
        program.assign_all(carried, total[len(xs) :])
        return total[: len(xs)]

    loops.sweep(program, "mix", target, sources, length, body)


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    called = [*map(callees.get, ("add", "sub", "mul_small")), job.freeze]
    return job.calling(function, METHOD.name, f"{STEPS} at a time", _invert, called)


METHOD = PrimeRecipe(
    name="division-steps",
    operations=("inv",),
    summary="a form of Euclid's algorithm with a fixed number of steps",
    source="Bernstein and Yang (2019)",
    default=True,
    designs=_designs,
)
