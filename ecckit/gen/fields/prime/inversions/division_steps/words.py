"""The numbers of the division steps, in whole words."""

from collections.abc import Sequence
from itertools import islice

from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.heap import ColumnHeaps
from ecckit.gen.fields.prime.inversions.division_steps.steps import (
    ENTRY_BITS,
    Numbers,
    Small,
    batches,
    first_e,
    invert,
    invert_trimmed,
    row_words,
    signed_bits,
    span,
)
from ecckit.gen.fields.prime.inversions.division_steps.trimming import CUT_SHORT, STEPS, Trimming
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    add,
    columns,
    constants,
    load,
    negated_if,
    product,
    shifted_up,
    sign,
    split,
    store,
)
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.routine import Routine


class _InWords(Numbers):
    """Each number is in two's complement, after an entry's length of room. A fifth place takes a new one.

    Where d and e are trimmed, their new one needs zeros below its window, and so has a sixth place.
    """

    def __init__(self, program: Program, modulus: Modulus, callees: Sequence[Routine], trim: Trimming | None) -> None:
        self.program, self.modulus, self.spare = program, modulus, program.words(ENTRY_BITS)
        freeze, self.plain, self.modular = callees
        stride, places = self.spare + _length(modulus), 6 if trim else 5
        whole = program.at(program.buffer(places * stride))
        program.phase("load", "f = p, g = a, d = 0, and e has its first value")
        loops.fill(program, whole, (places - 1) * stride, 0)
        f, g, _, e = (whole + (index * stride + self.spare) for index in range(4))
        modulus.store(program, f, modulus.words)
        program.call(freeze, g.address, program.arguments[1])
        if trim:
            index, bit = divmod(trim.first_e.bit_length() - 1, program.word)
            e.store(index, program.constant(1 << bit))
        else:
            first = first_e(modulus, span(program) * STEPS)
            modulus.load_constant(program, e, "first_e", "The first value of e in the inversion.", first)
        window = trim.skipped * program.stride if trim else 0
        starts = [index * stride + (window if 2 <= index <= 4 else 0) for index in range(places)]
        self.f, self.g, self.d, self.e, *spares = (whole.walker(Keep.COLD, start) for start in starts)
        self.new_d, self.new_f = spares[0], spares[-1]

    def lowest(self) -> tuple[Small, Small]:
        return load(self.f + self.spare, self.spare), load(self.g + self.spare, self.spare)

    def apply_to_remainders(self, matrix: Address, rounds: Value | None) -> None:
        self._apply(self.plain, self.new_f, self.f, self.g, matrix, rounds)

    def apply_to_cofactors(self, matrix: Address, rounds: Value | None) -> None:
        self._apply(self.plain if rounds else self.modular, self.new_d, self.d, self.e, matrix, rounds)

    def _apply(
        self,
        mix: Routine,
        new: MovableCursor,
        x: MovableCursor,
        y: MovableCursor,
        matrix: Address,
        rounds: Value | None,
    ) -> None:
        for target, row in ((new, matrix), (y, matrix + row_words(self.program))):
            if rounds:
                self.program.at(row).store(2 * self.spare, rounds)
            self.program.call(mix, target.address, x.address, y.address, row)
        x.exchange(new)

    def widen(self) -> None:
        for cursor in (self.d, self.e, self.new_d):
            cursor.advance(-self.program.stride)

    def finish(self, matrix: Address, is_negative: Value, result: MovableCursor) -> Value:
        program, d = self.program, self.d
        row = [program.or_(is_negative, program.constant(1)), *[is_negative] * (self.spare - 1), *[ZERO] * self.spare]
        store(program.at(matrix), row)
        program.call(self.modular, d.address, d.address, d.address, matrix)
        loops.copy(program, result, d + self.spare, self.modulus.words)
        return d.load(self.spare + self.modulus.words)


def _length(modulus: Modulus) -> int:
    return sum(-(-bits // modulus.word) for bits in (signed_bits(modulus), ENTRY_BITS))


def trimming(modulus: Modulus, program: type[Program]) -> Trimming:
    """It needs words of at most an entry's bits, since a batch loses an entry's words."""
    bits = modulus.field.bits
    return Trimming(bits, batches(bits), program.stride * program.word, _length(modulus) // program.stride)


def mix(program: Program, modulus: Modulus, is_modular: bool, trim: Trimming | None = None) -> Sequence[str]:
    """A negative entry multiplies the complement, and is added once more. The sum moves up, and loses whole words."""
    (r, x, y, row), spare, length = map(program.at, program.arguments), program.words(ENTRY_BITS), _length(modulus)
    x, y, steps = x + spare, y + spare, span(program) * STEPS
    entries = [load(row + start, spare) for start in (0, spare)]
    rounds = (row.load(2 * spare), trim.mean_rounds) if trim else None
    signs = [sign(program, entry[-1]) for entry in entries]
    sources, factors = [x, y], []
    if is_modular:
        lowest = list(islice(columns(program, [(load(x, spare), entries[0]), (load(y, spare), entries[1])]), spare))
        inverse = constants(program, -pow(modulus.p, -1, 1 << steps) % (1 << steps), spare)
        multiple, masks = product(program, lowest, inverse, length=spare), split((1 << steps) - 1, program.word)
        factors.append(list(map(program.keep, multiple, masks)))
        sources.append(modulus.table(program, "padded_prime", "p, and zeros.", split(modulus.p, program.word, length)))
    factors[:0] = (
        [program.assume(w, (1 << span(program) * ENTRY_BITS) - 1) for w in negated_if(program, e, s)]
        for e, s in zip(entries, signs, strict=True)
    )
    first, second = ([program.and_(w, mask) for w in factor] for factor, mask in zip(factors, signs, strict=False))
    carried, below = list(map(program.variable, add(program, first, second))), program.variable()
    distance = spare * program.word - steps

    def body(*operands: list[Value]) -> list[Value]:
        count = len(operands[0])
        flipped = [[program.xor(word, mask) for word in words] for words, mask in zip(operands, signs, strict=False)]
        pairs = list(zip([*flipped, *operands[2:]], factors, strict=True))
        total = list(islice(columns(program, pairs, list(map(program.copy, carried))), count + spare))
        program.assign_all(carried, total[count:])
        if distance == 1:
            *words, top = add(program, [*total[:count], ZERO], total[:count], program.word_to_carry(below, False))
        else:
            *words, top = shifted_up(program, [*total[:count], ZERO], distance)
            words[0] = program.or_(words[0], program.copy(below))
        program.assign(below, top)
        return words

    program.phase("apply", "a few words of the sum at a time, which go to r a little lower")
    if program.adds_in_products:
        _mix_unrolled(program, r, list(zip(sources, signs, strict=False)), factors, carried[0], modulus)
    else:
        end = loops.sweep(program, "mix", r, sources, length, body, counted=rounds)
        assert end
        store(end, [sign(program, end.load(-1))] * spare)
    words = f"{program.stride} * rounds + {length % program.stride}" if trim else length
    modular = f" + m * p, with the m under 2^{steps} that makes the division exact" if is_modular else ""
    return (
        f"r = (x * row[0] + y * row[1]{' + m * p' if modular else ''}) / 2^{steps}, all signed. r may be x or y."
        + (f" m is under 2^{steps}, and makes the division exact." if modular else "")
        + (f" The number of rounds follows the row. {CUT_SHORT}" if trim else ""),
        f"Bounds: each number has {words} words, after {spare} that only take what the division drops. The sizes of "
        f"the row add up to at most 2^{steps}.",
    )


def _mix_unrolled(
    program: Program,
    r: MovableCursor,
    sources: Sequence[tuple[MovableCursor, Value]],
    factors: Sequence[Sequence[Value]],
    first: Value,
    modulus: Modulus,
) -> None:
    """Where a word takes only a few instructions. Each source has its sign, and a third factor is p's."""
    heaps, below, length = ColumnHeaps(program), ZERO, _length(modulus)
    heaps.add(0, first)
    for column, digit in enumerate(constants(program, modulus.p, length)):
        loaded = [source.load(column) for source, _ in sources]
        words = [*(program.xor(word, mask) for word, (_, mask) in zip(loaded, sources, strict=True)), digit]
        terms = [(word, factor) for word, [factor] in zip(words, factors, strict=False) if word]
        heaps.expect([column] * len(terms))
        for word, factor in terms:
            heaps.multiply(column, word, factor)
        total = heaps.take(column)
        r.store(column, last := shifted_up(program, [below, total], program.word - 2 * STEPS)[1])
        below = total
    r.store(length, sign(program, last))


def invert_in_words(program: Program, modulus: Modulus, *callees: Routine) -> None:
    """The callees are `freeze`, and `mix` without and with p."""
    invert(program, modulus, _InWords(program, modulus, callees, None), span(program))


def invert_in_trimmed_words(program: Program, modulus: Modulus, trim: Trimming, *callees: Routine) -> Sequence[str]:
    return invert_trimmed(program, modulus, _InWords(program, modulus, callees, trim), trim)
