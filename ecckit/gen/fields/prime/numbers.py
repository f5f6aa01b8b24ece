"""Straight-line arithmetic on integers, each of which is a list of words, lowest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from typing import Any

from ecckit.gen.fields.prime.heap import ColumnHeaps
from ecckit.gen.fields.prime.pairs import Pairs, product_words, square_words
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import Cursor, MovableCursor, ProductTerm, Program
from ecckit.gen.ir.values import NO_CARRY, ZERO, Address, Carry, Value

WordOperation = Callable[[Value, Value, Carry], tuple[Value, Carry]]  # `Program.add` or `Program.subtract`


@dataclass(frozen=True)
class Stored:
    """Words in memory. Each pass over them loads them again, which is cheaper than keeping them."""

    cursor: Cursor
    length: int
    top: int = -1  # the bits that its last word can have

    @property
    def address(self) -> Address:
        assert isinstance(self.cursor, MovableCursor)
        return self.cursor.address

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, part: slice) -> "Stored":
        indices = range(self.length)[part]
        return Stored(self.cursor + indices.start, len(indices), self.top if indices.stop == self.length else -1)

    def __iter__(self) -> Iterator[Value]:
        burst, last = self.cursor.program.burst, self.length - 1
        for start in range(0, self.length, burst):
            indices = range(start, min(start + burst, self.length))
            yield from [self.cursor.load(index, self.top if index == last else -1) for index in indices]


class _Streamed(Sequence[Value]):
    """A number whose words are loaded again for each use."""

    def __init__(self, program: Program, number: Stored | Sequence[Value]) -> None:
        if not isinstance(number, Stored):
            store(cursor := program.at(program.buffer(len(number))), number)
            number = Stored(cursor, len(number), program.masks[number[-1]])
        self._number = number

    def __len__(self) -> int:
        return self._number.length

    def __getitem__(self, index: Any) -> Any:
        return self._number.cursor.later(index, self._number.top if index == len(self) - 1 else -1)


@dataclass(frozen=True)
class ConstantCursor(MovableCursor):
    """A constant that is read as if from memory, though each word is made where it is used. Only 0 can be walked."""

    program: Program
    pointer: int  # the constant

    def __add__(self, offset: int) -> "ConstantCursor":
        return ConstantCursor(self.program, self.pointer >> self.program.word * offset)

    def later(self, offset: int, mask: int = -1) -> Value:
        return self.program.constant(self.pointer >> self.program.word * offset)

    def walker(self, keep: Keep = Keep.HOT, offset: int = 0) -> "ConstantCursor":
        assert not self.pointer
        return self

    def advance(self, offset: int) -> None:
        """Every word is 0."""


Number = Stored | list[Value]
Factors = Sequence[tuple[Sequence[Value], Sequence[Value]]]


def load(cursor: Cursor, length: int) -> list[Value]:
    return list(Stored(cursor, length))


def store(cursor: Cursor, words: Iterable[Value]) -> None:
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


def masked_word(program: Program, word: int, mask: Value) -> Value:
    """The constant if the mask is all ones, and 0 if it is 0."""
    return mask if word == program.ones else program.and_(program.constant(word), mask)


def masked(program: Program, value: int, mask: Value) -> list[Value]:
    return [masked_word(program, word, mask) for word in split(value, program.word)]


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
    operation: WordOperation, a: Iterable[Value], b: Iterable[Value], carry: Carry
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


def shifted_up(program: Program, words: Sequence[Value], bits: int) -> list[Value]:
    """The number times 2^bits, for less than a word, in as many words."""
    pairs = zip(words, [ZERO, *words], strict=False)
    return [program.or_(program.shifted(x, bits), program.shifted(below, bits - program.word)) for x, below in pairs]


def shifted_down(program: Program, words: Sequence[Value], bits: int) -> list[Value]:
    """The number without its lowest bits."""
    whole, rest = divmod(bits, program.word)
    words = words[whole:]
    if not rest:
        return list(words)
    pairs = zip(words, [*words[1:], ZERO], strict=True)
    return [program.or_(program.shifted(x, -rest), program.shifted(above, program.word - rest)) for x, above in pairs]


def at_most(program: Program, words: Sequence[Value], most: int) -> list[Value]:
    """Notes what the algebra guarantees, that the number is at most that, and drops the words that are then 0."""
    masks = split((1 << most.bit_length()) - 1, program.word)
    return [program.assume(word, mask) for word, mask in zip(words, masks, strict=False)]


def columns(program: Program, factors: Factors, addend: Iterable[Value] = ()) -> Iterator[Value]:
    """The words of the addend plus the product of each pair, without end, made as they are asked for.

    A word of a first factor is not read before its column, nor where the word that it multiplies is ZERO.
    """
    if program.adds_in_products:
        yield from _heaped_columns(program, factors, [addend])
    base = 1 << program.word
    total, most = [ZERO] * 3, 0  # `most` bounds the total
    for column, added in enumerate(chain(addend, repeat(ZERO))):
        most += program.masks[added]
        width = 1 + (most >= base) + (most >= base * base)
        total[:width] = add(program, total[:width], [added])
        terms = []
        for x, y in _pairs(factors, column):
            most += program.masks[x] * program.masks[y]
            terms.append(ProductTerm(x, y, overflows=most >= base * base))
        assert most < base**3
        low, *rest = program.accumulate(total, terms)
        yield low
        total, most = [*rest, ZERO], most // base


def _pairs(factors: Factors, column: int) -> Iterator[tuple[Value, Value]]:
    """Snaking up and down the columns starts each with the words that the last one left in registers."""
    for a, b in factors:
        indices = range(max(column - len(b) + 1, 0), min(column + 1, len(a)))
        for index in reversed(indices) if column % 2 or isinstance(b, _Streamed) else indices:
            if (y := b[column - index]) and (x := a[index]):
                yield x, y


def _heaped_columns(program: Program, factors: Factors, addends: Sequence[Iterable[Value]]) -> Iterator[Value]:
    heaps = ColumnHeaps(program)
    for column, added in enumerate(zip(*(chain(each, repeat(ZERO)) for each in addends), strict=False)):
        for word in added:
            heaps.add(column, word)
        pairs = list(_pairs(factors, column))
        heaps.expect([column] * len(pairs))
        for x, y in pairs:
            heaps.multiply(column, x, y)
        yield heaps.take(column)


def product_plus_two(
    program: Program,
    a: Sequence[Value],
    b: Sequence[Value],
    first: Sequence[Value],
    second: Callable[[], Sequence[Value]],
) -> list[Value]:
    """a·b + first + second, where those are no longer than b and a. The second is asked for only when it is needed."""
    if program.adds_in_products:
        return list(islice(_heaped_columns(program, [(a, b)], [first, second()]), len(a) + len(b)))
    return add(program, product(program, a, b, first), second())


def _in_pairs(number: Number | Sequence[Value]) -> Pairs:
    if isinstance(number, Stored):
        last = number.length - 1
        return Pairs(lambda index: number.cursor.later(index, number.top if index == last else -1), number.length)
    return Pairs(number.__getitem__, len(number))


def product(
    program: Program,
    a: Number | Sequence[Value],
    b: Number | Sequence[Value],
    addend: Iterable[Value] = (),
    length: int | None = None,
    streamed: bool = False,
) -> list[Value]:
    """a·b + addend by columns, in as many words as a and b have together, or else its lowest `length`."""
    count = len(a) + len(b) if length is None else length
    if program.multiplies_pairs and count > 2:
        return list(islice(product_words(program, _in_pairs(a), _in_pairs(b), addend), count))
    a, b = list(a), _Streamed(program, b) if streamed else list(b)
    if length == len(a) == 1 and not addend:
        return [program.multiply_low(a[0], b[0])]
    return list(islice(columns(program, [(a, b)], addend), count))


def times_constant(
    program: Program, a: Sequence[Value], factor: int, addend: Iterable[Value], length: int
) -> list[Value]:
    """The lowest `length` words of a·factor + addend. A word of the factor that is 1 takes only an addition."""
    digits = split(factor, program.word)
    total = product(program, a, [program.constant(0 if each == 1 else each) for each in digits], addend, length)
    for place in (place for place, digit in enumerate(digits) if digit == 1):
        total[place:] = add(program, total[place:], a)
    return total


def square(program: Program, number: Number) -> list[Value]:
    """The unequal pairs of each column are added once, and doubled."""
    if program.multiplies_pairs:
        return list(islice(square_words(program, _in_pairs(number)), 2 * len(number)))
    if len(number) > 2 and not program.streams_factors:
        return list(_square_by_doubling(program, list(number)))
    streamed = program.streams_factors and len(number) > program.registers // 2
    b = _Streamed(program, number) if streamed else list(number)
    a, carried = [b[index] for index in range(len(b))], list[Value]()
    result = []
    for column in range(2 * len(a) - 1):
        indices = range(max(column - len(a) + 1, 0), (column + 1) // 2)[:: -1 if column % 2 or streamed else 1]
        terms = [ProductTerm(a[index], b[column - index], overflows=count > 0) for count, index in enumerate(indices)]
        total = program.accumulate([ZERO] * 3, terms)
        total = add(program, total, total)
        if column % 2 == 0:
            total = program.accumulate(total, [ProductTerm(a[column // 2], a[column // 2], overflows=bool(indices))])
        low, *carried = add(program, total, carried)
        result.append(low)
    return [*result, carried[0]]


def _square_by_doubling(program: Program, a: Sequence[Value]) -> Iterator[Value]:
    """The sum of the unequal pairs runs through the columns. Each two of its words are doubled, and get a square."""
    base, total, most, doubling, adding = 1 << program.word, [ZERO] * 3, 0, NO_CARRY, NO_CARRY
    for place, word in enumerate(a):
        crossed = []
        for column in (2 * place, 2 * place + 1):
            terms = []
            for index in range(max(column - len(a) + 1, 0), (column + 1) // 2)[:: -1 if column % 2 else 1]:
                most += program.masks[a[index]] * program.masks[a[column - index]]
                terms.append(ProductTerm(a[index], a[column - index], overflows=most >= base * base))
            low, *rest = program.accumulate(total, terms)
            crossed.append(low)
            total, most = [*rest, ZERO], most // base
        doubled, doubling = continued(program.add, crossed, crossed, doubling)
        own = program.accumulate([ZERO] * 3, [ProductTerm(word, word, overflows=False)])[:2]
        words, adding = continued(program.add, doubled, own, adding)
        yield from words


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
