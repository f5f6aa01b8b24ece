"""The numbers of the division steps, in limbs of 15 bits. That suits a core that has no product of two whole words."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import islice

from ecckit.gen.fields.prime.inversions.division_steps.steps import (
    STEPS,
    Numbers,
    Small,
    first_e,
    invert,
    signed_bits,
)
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    load,
    sign,
    split,
    store,
)
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.routine import Routine


class _InLimbs(Numbers):
    """Each word holds 15 bits, so that signed products fit a word of 32, and the division drops one limb.

    The last limb has the sign. f's limbs alternate with g's, and d's with e's.
    """

    def __init__(self, program: Program, modulus: Modulus, freeze: Routine, updates: tuple[Routine, Routine]) -> None:
        self.program, self.modulus, self.updates, self.count = program, modulus, updates, _limbs(modulus)
        self.fg, self.de = (program.at(program.buffer(2 * self.count)) for _ in range(2))
        program.phase("load", "f = p, g = a, d = 0, and e makes up for Montgomery's form")
        program.call(freeze, *program.arguments)
        starts = zip(*(split(value, STEPS, self.count) for value in (modulus.p, first_e(modulus))), strict=True)
        note = "p and the first value of e in the inversion, in alternating limbs of 15 bits."
        table = modulus.table(program, "first_limbs", note, [limb for pair in starts for limb in pair]).walker()
        fg, de = self.fg.walker(), self.de.walker()
        with program.times("load", self.count):
            f, e = load(table, 2)
            fg.store(0, f)
            store(de, [ZERO, e])
            for cursor in (table, fg, de):
                cursor.advance(2)
        words = program.at(program.arguments[0])
        for index, limb in enumerate(_regrouped(program, words.load, modulus.words, program.word, STEPS, self.count)):
            self.fg.store(2 * index + 1, limb)

    def lowest(self) -> tuple[Small, Small]:
        f, g = load(self.fg, 2)
        return [f], [g]

    def apply(self, matrix: Address) -> None:
        for routine, pair in zip(self.updates, (self.fg, self.de), strict=True):
            self.program.call(routine, pair.address, matrix)

    def finish(self, matrix: Address, result: MovableCursor) -> Value:
        program, last = self.program, 2 * self.count - 2
        store(program.at(matrix), [program.or_(sign(program, self.fg.load(last)), program.constant(1)), *[ZERO] * 3])
        program.call(self.updates[1], self.de.address, matrix)
        extension = program.keep(sign(program, self.de.load(last)), (1 << STEPS) - 1)

        def limb(index: int) -> Value:
            if index >= self.count:
                return extension
            value = self.de.load(2 * index)
            return program.keep(value, (1 << STEPS) - 1) if index == self.count - 1 else value

        words = _regrouped(program, limb, self.count + 5, STEPS, program.word, self.modulus.words + 1)
        store(result, islice(words, self.modulus.words))
        return next(words)


def _limbs(modulus: Modulus) -> int:
    return max(-(-signed_bits(modulus) // STEPS), 2)


def _regrouped(
    program: Program, source: Callable[[int], Value], count: int, old: int, new: int, length: int
) -> Iterator[Value]:
    """A number in `count` pieces of `old` bits, as `length` pieces of `new` bits."""
    piece = cache(source)
    for start in range(0, length * new, new):
        indices = range(start // old, min((start + new - 1) // old + 1, count))
        parts = [program.shifted(piece(index), index * old - start) for index in indices]
        yield program.keep(reduce(program.or_, parts, ZERO), (1 << new) - 1)


def update(program: Program, modulus: Modulus, is_modular: bool) -> Sequence[str]:
    """A sum is at most 2^15·(2^15 - 1) + (2^15 - 1)² + 2^16 in size, which fits a signed word."""
    (pair, matrix), count, limb_mask = map(program.at, program.arguments), _limbs(modulus), (1 << STEPS) - 1
    u, v, q, r = load(matrix, 4)
    rows, times = [[u, v], [q, r]], program.multiply_low

    def dot(total: Value, row: Sequence[Value], limbs: Sequence[Value]) -> Value:
        for entry, limb in zip(row, limbs, strict=True):
            total = program.plus(total, times(entry, limb))
        return total

    limbs = load(pair, 2)
    sums = [dot(ZERO, row, limbs) for row in rows]
    if is_modular:
        inverse = program.constant(-pow(modulus.p, -1, 1 << STEPS) & limb_mask)
        for index, row in enumerate(rows):
            row.append(program.keep(times(sums[index], inverse), limb_mask))
            sums[index] = program.plus(sums[index], times(row[-1], program.constant(modulus.p & limb_mask)))
        note = "p without its lowest limb, in limbs of 15 bits."
        prime = modulus.table(program, "prime_limbs", note, split(modulus.p, STEPS, count)[1:]).walker()
    carried = [program.variable(program.shifted_signed(total, STEPS)) for total in sums]
    pair = pair.walker()
    program.phase("apply", "one limb of each sum at a time, which goes to the place of the limb below")
    with program.times("limb", count - 1):
        limbs = load(pair + 2, 2)
        if is_modular:
            limbs.append(prime.load(0))
            prime.advance(1)
        for column, limb in enumerate(limbs):
            for total, row in zip(carried, rows, strict=True):
                program.assign(total, program.plus(total, times(row[column], limb)))
        store(pair, [program.keep(total, limb_mask) for total in carried])
        for total in carried:
            program.assign(total, program.shifted_signed(total, STEPS))
        pair.advance(2)
    store(pair, carried)
    modular = " + m * p" if is_modular else ""
    return (
        f"(x, y) = (matrix * (x, y){modular}) / 2^{STEPS}, where pair has the limbs of x and y in turn."
        + (f" Each m is under 2^{STEPS}, and makes its division exact." if is_modular else ""),
        f"Bounds: each number has {count} limbs of {STEPS} bits, the last one signed, and the sizes of a row add up to "
        f"at most 2^{STEPS}.",
    )


def invert_in_limbs(program: Program, modulus: Modulus, freeze: Routine, plain: Routine, modular: Routine) -> None:
    invert(program, modulus, _InLimbs(program, modulus, freeze, (plain, modular)))
