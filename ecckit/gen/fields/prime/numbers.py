"""Straight-line arithmetic on integers, each of which is a list of words, lowest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat

from ecckit.gen.ir.program import MovableCursor, ProductTerm, Program
from ecckit.gen.ir.values import NO_CARRY, ZERO, Carry, Value

WordOperation = Callable[[Value, Value, Carry], tuple[Value, Carry]]  # `Program.add` or `Program.subtract`


@dataclass(frozen=True)
class Stored:
    """Words in memory. Each pass over them loads them again, which is cheaper than keeping them."""

    cursor: MovableCursor
    length: int

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, part: slice) -> "Stored":
        indices = range(self.length)[part]
        return Stored(self.cursor + indices.start, len(indices))

    def __iter__(self) -> Iterator[Value]:
        burst = self.cursor.program.burst
        for start in range(0, self.length, burst):
            yield from [self.cursor.load(index) for index in range(start, min(start + burst, self.length))]


Number = Stored | list[Value]


def load(cursor: MovableCursor, length: int) -> list[Value]:
    return list(Stored(cursor, length))


def store(cursor: MovableCursor, words: Iterable[Value]) -> None:
    """Asks for the words only as it stores them, so few need to wait in registers."""
    numbered = enumerate(words)
    while burst := list(islice(numbered, cursor.program.burst)):
        for index, word in burst:
            cursor.store(index, word)


def split(value: int, word: int, length: int = 0) -> list[int]:
    """The number's words, padded to `length`."""
    count = max(length, -(-value.bit_length() // word))
    return [value >> word * index & (1 << word) - 1 for index in range(count)]


def constants(program: Program, value: int, length: int = 0) -> list[Value]:
    return list(map(program.constant, split(value, program.word, length)))


def store_constant(cursor: MovableCursor, value: int, length: int) -> None:
    store(cursor, map(cursor.program.constant, split(value, cursor.program.word, length)))


def masked(program: Program, value: int, mask: Value) -> list[Value]:
    """The constant if the mask is all ones, and 0 if it is 0."""
    parts = split(value, program.word)
    return [mask if part == program.ones else program.and_(program.constant(part), mask) for part in parts]


def sign(program: Program, word: Value) -> Value:
    """A word that is filled with the top bit of this one."""
    return program.bit_mask(word, program.word - 1)


def ripple(
    operation: WordOperation, a: Iterable[Value], b: Iterable[Value], carry: Carry = NO_CARRY
) -> Iterator[Value]:
    """The words of a ± b, as many as a has, made as they are asked for.

    So a last ZERO in a takes what is carried out: 0 or 1 from a sum, and 0 or -1 from a difference.
    """
    for x, y in zip(a, chain(b, repeat(ZERO)), strict=False):
        word, carry = operation(x, y, carry)
        yield word


def add(program: Program, a: Iterable[Value], b: Iterable[Value], carry: Carry = NO_CARRY) -> list[Value]:
    return list(ripple(program.add, a, b, carry))


def subtract(program: Program, a: Iterable[Value], b: Iterable[Value]) -> list[Value]:
    return list(ripple(program.subtract, a, b))


def continued(
    operation: WordOperation, a: Sequence[Value], b: Sequence[Value], carry: Carry
) -> tuple[list[Value], Carry]:
    """One stretch of a longer sum or difference, and the carry that goes on to the next."""
    words = []
    for x, y in zip(a, b, strict=True):
        word, carry = operation(x, y, carry)
        words.append(word)
    return words, carry


def negated_if(program: Program, words: Sequence[Value], mask: Value) -> list[Value]:
    """The number if the mask is 0, and its negative if the mask is all ones."""
    return subtract(program, [program.xor(word, mask) for word in words], repeat(mask))


def product(
    program: Program, a: Sequence[Value], b: Sequence[Value], addend: Sequence[Value] = (), length: int | None = None
) -> list[Value]:
    """a·b + addend by columns, or its lowest `length` words. The addend is no longer than b."""
    base = 1 << program.word
    total, most, result = [ZERO] * 3, 0, []  # `most` bounds the total
    for column in range(len(a) + len(b) if length is None else length):
        if column < len(addend):
            most += program.masks[addend[column]]
            width = 1 + (most >= base) + (most >= base * base)
            total[:width] = add(program, total[:width], [addend[column]])
        indices = range(max(column - len(b) + 1, 0), min(column + 1, len(a)))
        terms = []
        # Snaking up and down the columns starts each with the words that the last one left in registers.
        for index in reversed(indices) if column % 2 else indices:
            if (x := a[index]) and (y := b[column - index]):
                most += program.masks[x] * program.masks[y]
                terms.append(ProductTerm(x, y, overflows=most >= base * base))
        assert most < base**3
        low, *rest = program.accumulate(total, terms)
        result.append(low)
        total, most = [*rest, ZERO], most // base
    return result


def square(program: Program, a: Sequence[Value]) -> list[Value]:
    """The unequal pairs of each column are added once, and doubled."""
    carried: list[Value] = []
    result = []
    for column in range(2 * len(a) - 1):
        indices = range(max(column - len(a) + 1, 0), (column + 1) // 2)[:: -1 if column % 2 else 1]
        terms = [ProductTerm(a[index], a[column - index], overflows=count > 0) for count, index in enumerate(indices)]
        total = program.accumulate([ZERO] * 3, terms)
        total = add(program, total, total)
        if column % 2 == 0:
            total = program.accumulate(total, [ProductTerm(a[column // 2], a[column // 2], overflows=bool(indices))])
        low, *carried = add(program, total, carried)
        result.append(low)
    return [*result, carried[0]]


def short_product(program: Program, a: Sequence[Value], factor: int, addend: Sequence[Value]) -> Iterator[Value]:
    """The words of a·factor + addend, made as they are asked for. The addend has two, and a at least two.

    Every second product starts two fresh words, and the one below it is added across the seam. The factor is under the
    largest word, so an upper word has room for the carries.
    """
    constant, last = program.constant(factor), addend[0]
    for index in range(0, len(a), 2):
        upper = [ProductTerm(word, constant, overflows=False) for word in a[index + 1 : index + 2]]
        fresh = add(program, program.accumulate([ZERO] * 3, upper)[:2], () if index else addend[1:])
        total = program.accumulate([last, *fresh], [ProductTerm(a[index], constant, overflows=bool(upper))])
        *done, last = total[: 2 + len(upper)]
        yield from done
    yield last
