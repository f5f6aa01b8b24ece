"""Inversion in constant time by Bernstein and Yang's division steps (2019), in batches of 15.

f and g are signed integers, which go from p and a to ±1 and 0. The lowest bits of the two decide a batch, as a matrix,
which is then applied to the whole of them. d and e follow modulo p, so that d·a = f·e0 and e·a = g·e0, where e0 is e's
first value. Their division by 2^15 is one step of Montgomery's reduction, so no shape of prime is needed.

A row's two entries add up to at most 2^15 in size. So each batch makes d and e larger by at most p, and one more
division by 2^15 at the end brings d back between -p and 2^bits + p.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ecckit.gen.fields.prime.inversions.division_steps.trimming import FEWEST_ROUNDS, STEPS, Trimming
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    add,
    negated_if,
    sign,
    store,
    subtract,
)
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import LONGEST_LOOP, MovableCursor, Program, Test
from ecckit.gen.ir.values import Address, Value
from ecckit.gen.routine import Routine
from ecckit.isa.core import Capability

ENTRY_BITS = 16  # An entry lies in (-2^15, 2^15], so its negative fits. Negating f, g, d and e changes no later step.


def span(program: Program) -> int:
    """How many batches one matrix stands for. The entries of two fit 32 bits, which a long product takes whole."""
    return 2 if program.adds_in_products else 1


Small = list[Value]  # a signed number of at least 16 bits


def batches(bits: int) -> int:
    """By Harrison's HOL Light proof, (9437·bits + 1)/4096 steps are enough. A long run is two equal halves."""
    count = -(-(9437 * bits + 1) // (4096 * STEPS))
    return count + count % 2 if count > LONGEST_LOOP else count


def signed_bits(modulus: Modulus) -> int:
    """The bits that d and e may need, with their sign."""
    return modulus.field.bits + (batches(modulus.field.bits) + 1).bit_length() + 1


class Numbers(ABC):
    """A layout of f, g, d and e in the frame, and the way to apply a matrix to it."""

    @abstractmethod
    def lowest(self) -> tuple[Small, Small]:
        """At least the lowest 15 bits of f and of g."""

    @abstractmethod
    def apply_to_remainders(self, matrix: Address, rounds: Value | None) -> None:
        """To f and g: to that many of their lowest rounds, or to all."""

    @abstractmethod
    def apply_to_cofactors(self, matrix: Address, rounds: Value | None) -> None:
        """To d and e: exactly, to a window of that many rounds, or else to all, modulo p."""

    @abstractmethod
    def widen(self) -> None:
        """Starts the window of d and e a round lower."""

    @abstractmethod
    def finish(self, matrix: Address, is_negative: Value, result: MovableCursor) -> Value:
        """Stores the lowest words of d / 2^15, negated under the mask, and returns the next. It may use the matrix."""


def row_words(program: Program) -> int:
    """The words of a row of a matrix: two entries, and room for the count of rounds that a trimmed `mix` takes."""
    return 2 * program.words(ENTRY_BITS) + 1


def invert(program: Program, modulus: Modulus, numbers: Numbers, joined: int = 1) -> None:
    """Each matrix stands for `joined` batches, which is 1 or 2."""
    count = batches(modulus.field.bits)
    matrix, zeta, halves = *_start(program), 2 if count > joined * LONGEST_LOOP else 1
    with program.times("half", halves), program.times("batch", -(-count // (halves * joined))):
        _decide(program, numbers, zeta, matrix, joined, together=3 if joined > 1 else 1)
        numbers.apply_to_remainders(matrix, None)
        numbers.apply_to_cofactors(matrix, None)
    _finish(program, modulus, numbers, matrix, joined)


def invert_trimmed(program: Program, modulus: Modulus, numbers: Numbers, trimming: Trimming) -> Sequence[str]:
    """`lower` counts the rounds of f and g, which are at most the stages that are left. `upper` counts d's and e's."""
    stages, whole, exact = trimming.stages, trimming.rounds, trimming.skipped + 1
    matrix, zeta = _start(program)
    left, lower, upper = (program.variable(program.constant(n), Keep.COLD) for n in (stages, whole, whole + 1 - exact))

    def compared(variable: Value, relation: str, number: int) -> Test:
        return variable, relation, program.constant(number)

    with program.times("stage", stages):
        with program.times("batch", trimming.stage):
            _decide(program, numbers, zeta, matrix, 1, together=STEPS if program.word >= 2 * ENTRY_BITS else 1)
            numbers.apply_to_remainders(matrix, lower)
            with program.when("exact", exact / stages, compared(upper, "!=", whole + 1)):
                numbers.apply_to_cofactors(matrix, upper)
            with program.when("modular", 1 - exact / stages, compared(upper, "==", whole + 1)):
                numbers.apply_to_cofactors(matrix, None)
        program.phase("apply", "move the windows")
        with program.when("growing", exact / stages, compared(upper, "!=", whole + 1)):
            with program.when("widen", 1 - 1 / exact, compared(upper, "!=", whole)):
                numbers.widen()
            program.assign(upper, program.plus(upper, program.constant(1)))
        ending = program.when("ending", (whole - FEWEST_ROUNDS + 1) / stages, (left, "==", lower))
        with ending, program.when("narrow", 1 - 1 / (whole - FEWEST_ROUNDS + 1), compared(lower, "!=", FEWEST_ROUNDS)):
            program.assign(lower, program.minus(lower, program.constant(1)))
        program.assign(left, program.minus(left, program.constant(1)))
    _finish(program, modulus, numbers, matrix, 1)
    return (
        f"r = 2^{trimming.first_e.bit_length() - 1 - STEPS} / a mod p, or 0 if a is 0, with both as plain numbers.",
        "Bounds: each has at most as many bits as p.",
    )


def last_product(program: Program, modulus: Modulus, trimming: Trimming, mul: Routine) -> Sequence[str]:
    [result], factor = program.arguments, first_e(modulus) * modulus.radix * pow(trimming.first_e, -1, modulus.p)
    program.phase("correct", "make up for the first value of e")
    program.call(mul, result, result, modulus.in_frame(program, "last_factor", "The inversion's last factor.", factor))
    return "r = r * the constant that makes it the inverse.", "Bounds: r is an element."


def invert_and_correct(program: Program, modulus: Modulus, steps: Routine, product: Routine) -> None:
    """They are routines of their own, so that the product's frame is not below that of the steps."""
    program.call(steps, *program.arguments)
    program.call(product, program.arguments[0])


def _start(program: Program) -> tuple[Address, Small]:
    """Room for a matrix, and zeta."""
    zeta = [program.variable(program.constant(-1)) for _ in range(program.words(ENTRY_BITS))]
    return program.buffer(2 * row_words(program)), zeta


def _decide(program: Program, numbers: Numbers, zeta: Small, matrix: Address, joined: int, together: int) -> None:
    program.phase("steps", f"the lowest bits of f and g decide {joined * STEPS} steps, as a matrix")
    f, g = (list(map(program.variable, each)) for each in numbers.lowest())
    entries = _steps(program, zeta, f, g, together)
    if joined > 1:
        entries = _after(program, _steps(program, zeta, f, g, together), entries)
    store(program.at(matrix), entries[: len(entries) // 2])
    store(program.at(matrix + row_words(program)), entries[len(entries) // 2 :])
    program.phase("apply", "apply it to f and g, and to d and e")


def _finish(program: Program, modulus: Modulus, numbers: Numbers, matrix: Address, joined: int) -> None:
    program.phase("correct", f"f is 1 or -1, and the inverse is f * d / 2^{joined * STEPS}")
    result = program.at(program.arguments[0])
    above = numbers.finish(matrix, program.bit_mask(numbers.lowest()[0][0], 1), result)
    is_negative = sign(program, above)
    is_large = program.xor(above, is_negative)
    modulus.correct(program, result, is_negative, is_difference=True, times=1)
    modulus.correct(program, result, is_large, is_difference=False, times=1)


def first_e(modulus: Modulus, steps: int = STEPS) -> int:
    """It makes up for Montgomery's form, and for the last division."""
    return (modulus.radix**2 << steps) % modulus.p


def _after(program: Program, later: Sequence[Value], earlier: Sequence[Value]) -> list[Value]:
    """The product of two matrices, each of four words. Its entries are at most 2^30 in size."""
    return [
        program.plus(*(program.multiply_low(later[2 * row + at], earlier[2 * at + column]) for at in range(2)))
        for row in range(2)
        for column in range(2)
    ]


def _steps(program: Program, outer_zeta: Small, f: Small, g: Small, together: int) -> list[Value]:
    """Returns the negated matrix u, v, q, r. Its first row is doubled where g is halved. zeta is -delta - 1/2.

    A word of 32 bits holds a whole row, as u + 2^16·v. f and g are variables, whose lowest bits follow the steps. A
    round of the loop takes `together` steps.
    """
    is_packed = program.word >= 2 * ENTRY_BITS
    multiplies = is_packed and not program.part.has(Capability.SLOW_MULTIPLIER)
    is_wide = program.part.has(Capability.WIDE_INSTRUCTIONS)
    starts = [(-1, -1 << ENTRY_BITS)] if is_packed else [(-1, 0), (0, -1)]
    zeta = list(map(program.variable, outer_zeta))
    pairs = [[[program.variable(program.constant(start)) for _ in f] for start in pair] for pair in starts]

    def masked(words: Sequence[Value], mask: Value) -> Small:
        return [program.and_(word, mask) for word in words]

    def step() -> None:
        if multiplies:  # The factor is 0 if g is even, -1 if the two swap, and else 1.
            lowest = program.shifted(g[0], program.word - 1)
            odd = program.keep(g[0], 1) if is_wide else program.shifted(lowest, 1 - program.word)
            swap = sign(program, program.and_(lowest, zeta[0]))
            factor = program.or_(odd, swap)
        else:
            odd = program.bit_mask(g[0], 0)
            swap = program.and_(sign(program, zeta[-1]), odd)
        program.assign_all(zeta, [program.xor(word, swap) for word in zeta])
        program.assign_all(zeta, subtract(program, zeta, [program.constant(1)]))
        for upper, lower in ((f, g), *pairs):
            if multiplies:
                term = [program.multiply_low(upper[0], factor)]
            else:
                term = masked(negated_if(program, upper, swap), odd)
            program.assign_all(lower, add(program, lower, term))
            program.assign_all(upper, add(program, upper, masked(lower, swap)))
            if upper is f:
                program.assign_all(g, program.shift(g, left=False))
            else:
                program.assign_all(upper, add(program, upper, upper))

    with program.times("step", STEPS // together):
        for _ in range(together):
            step()
    program.assign_all(outer_zeta, zeta)
    if not is_packed:
        (u, q), (v, r) = pairs
        return [*u, *v, *q, *r]
    entries = []
    for [row] in pairs[0]:
        low = program.shifted_signed(program.shifted(row, ENTRY_BITS), ENTRY_BITS)
        entries += [low, program.shifted_signed(program.minus(row, low), ENTRY_BITS)]
    return entries
