"""Inversion in constant time by Bernstein and Yang's division steps (2019), a batch at a time.

f and g are signed integers, which go from p and a to ±1 and 0. d and e follow them modulo p, but are never halved.
"""

from itertools import repeat

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.fields.prime import passes
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import Stored, add, constants, masked, product, store, store_constant
from ecckit.gen.fields.prime.operations import Pointer, Word
from ecckit.gen.fields.prime.program import Program
from ecckit.gen.routine import Routine
from ecckit.ref import PrimeField

STEPS = 14  # in a batch. An entry of its matrix is then within ±2^14, and with 2^14 added it suits mul_small
_LONGEST_LOOP = 256

Small = list[Word]  # a signed number of at least 16 bits


def batches(field: PrimeField) -> int:
    """By Harrison's HOL Light proof, (9437·bits + 1)/4096 steps are enough. A long run is two equal halves."""
    count = -(-(9437 * field.bits + 1) // (4096 * STEPS))
    return count + count % 2 * (count > _LONGEST_LOOP)


def first_e(field: PrimeField) -> int:
    """R², halved as often as f and g will be."""
    return field.radix**2 * pow(2, -STEPS * batches(field), field.modulus) % field.modulus


def invert(program: Program, modulus: Modulus, plus: Routine, minus: Routine, times: Routine, settled: Routine) -> None:
    (result, a), field, words = program.arguments, modulus.field, modulus.words
    spare = -(-FACTOR_BITS // program.bits)
    length = -(-(field.bits + 1) // program.bits) + spare
    f, g = (program.offset(program.buffer(spare + length), spare * program.size) for _ in range(2))
    first, second = program.buffer(length), program.buffer(length)
    d, e, both = (program.buffer(words) for _ in range(3))

    program.phase("load", "f = p, g = a, d = 0, and e makes up for the halvings and for Montgomery's form")
    for number, count, lowest in ((f, length, 1), (g, length, 0), (d, words, 0)):
        passes.fill(program, number, count, lowest)
    store(program, f, modulus.low, _small(program, modulus.top, 0))
    program.call(settled, g, a)
    store_constant(program, e, first_e(field), words)
    zeta, rounds = _small(program, (1 << spare * program.bits) - 1), batches(field)
    halves = 1 + (rounds > _LONGEST_LOOP)

    with program.loop("half", halves), program.loop("batch", rounds // halves):
        program.phase("steps", f"the lowest bits of f and g decide {STEPS} steps, as a matrix")
        u, v, q, r = _steps(program, zeta, *(list(Stored(program, each, range(spare))) for each in (f, g)))
        program.phase("apply", f"(f, g) = (u * f + v * g, q * f + r * g) / 2^{STEPS}")
        _mix(program, first, (f, g), (u, v), length)
        _mix(program, second, (f, g), (q, r), length)
        for number, source in ((f, first), (g, second)):
            factor = constants(program, 1 << spare * program.bits - STEPS)
            passes.scale(program, program.offset(number, -spare * program.size), source, length, factor)
            sign = program.sign(program.load(number, (length - spare - 1) * program.size))
            store(program, number, length - spare, [sign] * spare)

        program.phase("follow", f"the same for d and e, with 2^{STEPS} added to each entry and then taken away")
        for entry in (u, v, q, r):
            add(program, entry, constants(program, 1 << STEPS))
        program.call(plus, both, d, e)
        program.call(times, both, both, tuple(_small(program, 1 << STEPS)))
        for target, source, entry in ((first, e, v), (second, d, q), (d, d, u), (e, e, r)):
            program.call(times, target, source, tuple(entry))
        for number, other in ((d, first), (e, second)):
            program.call(plus, number, number, other)
            program.call(minus, number, number, both)

    program.phase("correct", "d less twice itself, if f is -1")
    twice = masked(program, 2, program.load(f, (length - 1) * program.size))
    program.call(times, first, d, tuple(add(program, [*twice, *[None] * (spare - 1)], [])))
    program.call(minus, result, d, first)


def _small(program: Program, value: int, bits: int = FACTOR_BITS) -> Small:
    return add(program, constants(program, value, -(-bits // program.bits)), [])


def _steps(program: Program, zeta: Small, f: Small, g: Small) -> list[Small]:
    """Doubles f where the steps halve g. zeta is -delta - 1/2."""
    u, v, q, r, bit = (_small(program, value) for value in (1, 0, 0, 1, 1))
    with program.loop("step", STEPS, [*g, *f, *bit, *zeta, *u, *v, *q, *r]):
        odd = add(program, [None] * (len(g) + 1), _with(program, "and", g, bit), subtract=True)[-1]
        program.logic("and", swap := program.sign(zeta[-1]), odd)
        for upper, lower in ((f, g), (u, q), (v, r)):
            term = add(program, _with(program, "xor", upper, [swap] * len(g)), repeat(swap), subtract=True)
            for word in term:
                program.logic("and", word, odd)
            add(program, lower, term)
            add(program, upper, _with(program, "and", lower, [swap] * len(g)))
            add(program, upper, upper)
        for word in zeta:
            program.logic("xor", word, swap)
        add(program, zeta, [program.constant(1)], subtract=True)
        add(program, bit, bit)
    return [u, v, q, r]


def _with(program: Program, operation: str, words: Small, others: Small) -> Small:
    result = list(map(program.copy, words))
    for word, other in zip(result, others, strict=True):
        program.logic(operation, word, other)
    return result


def _mix(program: Program, target: Pointer, sources: tuple[Pointer, ...], row: tuple[Small, ...], length: int) -> None:
    """Each source times its entry, added up. A negative entry multiplies the complement, and is added once more."""
    signs = [program.sign(entry[-1]) for entry in row]
    factors, carried = [], _small(program, 0)
    for entry, sign in zip(row, signs, strict=True):
        factors.append(add(program, _with(program, "xor", entry, [sign] * len(entry)), repeat(sign), subtract=True))
        add(program, carried, _with(program, "and", factors[-1], [sign] * len(entry)))

    def body(xs: list[Word], ys: list[Word]) -> list[Word]:
        for words, sign in zip((xs, ys), signs, strict=True):
            for word in words:
                program.logic("xor", word, sign)
        total = product(program, xs, factors[0], list(map(program.copy, carried)))
        add(program, total, product(program, ys, factors[1]))
        for word, value in zip(carried, total[len(xs) :], strict=True):
            program.assign(word, value)
        return total[: len(xs)]

    passes.sweep(program, "mix", target, sources, range(length), body, [*carried, *factors[0], *factors[1], *signs])
