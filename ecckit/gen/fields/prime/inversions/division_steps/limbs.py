"""The numbers of the division steps, in limbs of 15 bits. That suits a core that has no product of two whole words."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import islice

from ecckit.gen.fields.prime.inversions.division_steps.steps import (
    Numbers,
    Small,
    batches,
    first_e,
    invert,
    invert_trimmed,
    row_words,
    signed_bits,
)
from ecckit.gen.fields.prime.inversions.division_steps.trimming import CUT_SHORT, STEPS, Trimming
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    load,
    sign,
    split,
    store,
)
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.routine import Routine


class _InLimbs(Numbers):
    """Each word holds 15 bits, so that signed products fit a word of 32, and the division drops one limb.

    The last limb has the sign. f's limbs alternate with g's, and d's with e's.
    """

    def __init__(self, program: Program, modulus: Modulus, callees: Sequence[Routine], trim: Trimming | None) -> None:
        self.program, self.modulus, self.count = program, modulus, _limbs(modulus)
        freeze, self.plain, self.modular = callees
        self.fg, self.de = (program.at(program.buffer(2 * self.count)) for _ in range(2))
        program.phase("load", "f = p, g = a, d = 0, and e has its first value")
        program.call(freeze, *program.arguments)
        first = trim.first_e if trim else first_e(modulus)
        starts = zip(*(split(value, STEPS, self.count) for value in (modulus.p, first)), strict=True)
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
        self.window = self.de.walker(Keep.COLD, 2 * trim.skipped) if trim else self.de

    def lowest(self) -> tuple[Small, Small]:
        f, g = load(self.fg, 2)
        return [f], [g]

    def apply_to_remainders(self, matrix: Address, rounds: Value | None) -> None:
        self.program.call(self.plain, self.fg.address, matrix, *([[rounds]] if rounds else []))

    def apply_to_cofactors(self, matrix: Address, rounds: Value | None) -> None:
        if rounds:
            self.program.call(self.plain, self.window.address, matrix, [rounds])
        else:
            self.program.call(self.modular, self.de.address, matrix)

    def widen(self) -> None:
        self.window.advance(-2)

    def finish(self, matrix: Address, is_negative: Value, result: MovableCursor) -> Value:
        program, last = self.program, 2 * self.count - 2
        store(program.at(matrix), [program.or_(is_negative, program.constant(1)), *[ZERO] * (row_words(program) + 1)])
        program.call(self.modular, self.de.address, matrix)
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


def trimming(modulus: Modulus) -> Trimming:
    return Trimming(modulus.field.bits, batches(modulus.field.bits), STEPS, _limbs(modulus) - 1)


def _regrouped(
    program: Program, source: Callable[[int], Value], count: int, old: int, new: int, length: int
) -> Iterator[Value]:
    """A number in `count` pieces of `old` bits, as `length` pieces of `new` bits."""
    piece = cache(source)
    for start in range(0, length * new, new):
        indices = range(start // old, min((start + new - 1) // old + 1, count))
        parts = [program.shifted(piece(index), index * old - start) for index in indices]
        yield program.keep(reduce(program.or_, parts, ZERO), (1 << new) - 1)


def update(program: Program, modulus: Modulus, is_modular: bool, trim: Trimming | None = None) -> Sequence[str]:
    """A sum is at most 2^15·(2^15 - 1) + (2^15 - 1)² + 2^16 in size, which fits a signed word."""
    (pair, matrix), count, limb_mask = map(program.at, program.arguments[:2]), _limbs(modulus), (1 << STEPS) - 1
    rows, times = [load(matrix + start, 2) for start in (0, row_words(program))], program.multiply_low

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
    if not is_modular:  # Without p's pointer, one entry can keep a register.
        rows[1][1] = program.variable(rows[1][1])
    program.phase("apply", "one limb of each sum at a time, which goes to the place of the limb below")
    rounds = program.integer(program.arguments[2])[0] if trim else ZERO
    with program.count_down("limb", rounds, trim.mean_rounds) if trim else program.times("limb", count - 1):
        for column, source in enumerate([pair + 2, pair + 3, *([prime] if is_modular else [])]):
            limb = source.load(0)
            for total, row in zip(carried, rows, strict=True):
                program.assign(total, program.plus(total, times(row[column], limb)))
        if is_modular:
            prime.advance(1)
        store(pair, [program.keep(total, limb_mask) for total in carried])
        for total in carried:
            program.assign(total, program.shifted_signed(total, STEPS))
        pair.advance(2)
    store(pair, carried)
    modular = " + m * p" if is_modular else ""
    return (
        f"(x, y) = (matrix * (x, y){modular}) / 2^{STEPS}, where pair has the limbs of x and y in turn."
        + (f" Each m is under 2^{STEPS}, and makes its division exact." if is_modular else "")
        + (f" {CUT_SHORT}" if trim else ""),
        f"Bounds: each number has {'rounds + 1' if trim else count} limbs of {STEPS} bits, the last one signed, and "
        f"the sizes of a row add up to at most 2^{STEPS}.",
    )


def invert_in_limbs(program: Program, modulus: Modulus, *callees: Routine) -> None:
    """The callees are `freeze`, and `update` without and with p."""
    invert(program, modulus, _InLimbs(program, modulus, callees, None))


def invert_in_trimmed_limbs(program: Program, modulus: Modulus, trim: Trimming, *callees: Routine) -> Sequence[str]:
    return invert_trimmed(program, modulus, _InLimbs(program, modulus, callees, trim), trim)
