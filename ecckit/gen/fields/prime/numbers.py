"""Straight-line arithmetic on lists of words, lowest first. None stands for a word that is known to be zero."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, repeat

from ecckit.gen.fields.prime.operations import Pointer, Word
from ecckit.gen.fields.prime.program import Program, Sum

Sparse = Sequence[Word | None]


@dataclass(frozen=True)
class Stored:
    """Words in memory. Each pass over them loads them again, which is cheaper than keeping them."""

    program: Program
    pointer: Pointer
    indices: range

    def __len__(self) -> int:
        return len(self.indices)

    def __getitem__(self, part: slice) -> "Stored":
        return Stored(self.program, self.pointer, self.indices[part])

    def __iter__(self) -> Iterator[Word]:
        return (self.program.load(self.pointer, index * self.program.size) for index in self.indices)


Number = Stored | list[Word]


def store(program: Program, pointer: Pointer, start: int, words: Iterable[Word]) -> None:
    for index, word in enumerate(words, start):
        program.store(pointer, index * program.size, word)


def store_constant(program: Program, pointer: Pointer, value: int, length: int) -> None:
    for index in range(length):
        store(program, pointer, index, [program.constant(value >> program.bits * index & (1 << program.bits) - 1)])


def constants(program: Program, value: int, length: int = 0) -> list[Word | None]:
    count = max(length, -(-value.bit_length() // program.bits))
    parts = (value >> program.bits * index & (1 << program.bits) - 1 for index in range(count))
    return [program.constant(part) if part else None for part in parts]


def masked(program: Program, value: int, mask: Word) -> list[Word | None]:
    """Its words are only to be read, since one of all ones is the mask itself."""
    words = [mask if word and program.known[word] + 1 >> program.bits else word for word in constants(program, value)]
    for word in words:
        if word and word is not mask:
            program.logic("and", word, mask)
    return words


def add(
    program: Program, target: Sparse, other: Iterable[Word | None], *, subtract: bool = False, carry: bool = False
) -> list[Word]:
    """Adds into `target`, and drops what doesn't fit. A last None there takes the carry: 0 or 1, or else 0 or -1."""
    result = []
    for word, addend in zip(target, chain(other, repeat(None)), strict=False):
        result.append(word or program.constant(0))
        if addend or carry:
            program.add(result[-1], addend, carry=carry, subtract=subtract)
            carry = True
    return result


def negative(program: Program, word: Word) -> Word:
    return add(program, [None], [word], subtract=True)[0]


def product(program: Program, a: Sparse, b: Sparse, addend: Sparse = (), length: int | None = None) -> list[Word]:
    """a·b + addend by columns, or its lowest words. The addend is no longer than b, and is used up."""
    base, length = 1 << program.bits, len(a) + len(b) if length is None else length
    total: Sum = [None, None, None]
    most, result = 0, []
    for column in range(length):
        is_low = column + 2 < length
        if column < len(addend) and addend[column]:
            most += base - 1
            if total[0]:
                width = 1 + (most >= base) + (most >= base * base)
                total[:width] = add(program, total[:width], [addend[column]])
            else:
                total[0] = addend[column]
        products, before = [], most
        for index in range(max(column - len(b) + 1, 0), min(column + 1, len(a))):
            if (x := a[index]) and (y := b[column - index]):
                most += program.most(x) * program.most(y)
                products.append((x, y))
        assert most < base**3
        # Snaking up and down the columns starts each with the words that the last one left in registers.
        pairs = products[:: -1 if column % 2 else 1]
        program.accumulate(total, _flagged(program, pairs, before, is_low), is_last=column + 1 == length)
        result.append(total[0] or program.constant(0))
        total, most = [*total[1:], None], most // base
    return result


def short_product(program: Program, a: list[Word], factor: int, addend: list[Word]) -> Iterator[Word]:
    """The words of a·factor + addend, made as they are asked for. The addend has two, and a at least two.

    Every second product starts two fresh words, and the one below it is added across the seam. The factor is under the
    largest word, so an upper word has room for the carries.
    """
    constant, last = program.constant(factor), addend[0]
    for index in range(0, len(a), 2):
        fresh: Sum = [None, None, None]
        program.accumulate(fresh, [(word, constant, False) for word in a[index + 1 : index + 2]])
        if not index:
            add(program, fresh[:2], addend[1:])
        total: Sum = [last, *fresh[:2]]
        program.accumulate(total, [(a[index], constant, bool(fresh[0]))])
        *done, last = filter(None, total)
        yield from done
    yield last


def _flagged(
    program: Program, pairs: list[tuple[Word, Word]], most: int, is_low: bool
) -> list[tuple[Word, Word, bool]]:
    """With whether each may carry into a third word, where the sum so far is that at most."""
    sums = accumulate((program.most(x) * program.most(y) for x, y in pairs), initial=most)
    return [
        (x, y, is_low and total >> 2 * program.bits > 0) for (x, y), total in zip(pairs, list(sums)[1:], strict=True)
    ]


def square(program: Program, a: list[Word]) -> list[Word]:
    """Each column's unequal pairs are added once and doubled."""
    carried: Sparse = []
    result = []
    for column in range(2 * len(a) - 1):
        indices = range(max(column - len(a) + 1, 0), (column + 1) // 2)[:: -1 if column % 2 else 1]
        total: Sum = [None, None, None]
        program.accumulate(total, [(a[i], a[column - i], count > 0) for count, i in enumerate(indices)])
        if indices:
            total[:] = add(program, total, list(total))
        if column % 2 == 0:
            program.accumulate(total, [(a[column // 2], a[column // 2], bool(indices))])
        low, *carried = add(program, total, carried)
        result.append(low)
    return [*result, carried[0] or program.constant(0)]


def karatsuba(program: Program, a: Number, b: Number | None, levels: int) -> list[Word]:
    """a·b, or a² without a b, by the subtractive form (Hutter and Schwabe, 2015). The operands are as long.

    With L and H the products of the halves, and M that of their differences, it is (1 + X)(L + X·H) - X·M.
    """
    if not levels:
        return square(program, list(a)) if b is None else product(program, list(a), list(b))
    half = (len(a) + 1) // 2
    low = karatsuba(program, a[:half], None if b is None else b[:half], levels - 1)
    if b is not None and levels == 1 and len(a) % 2 == 0:
        upper = product(program, list(a[half:]), list(b[half:]), low[half:])  # which spares H a trip to the frame
    else:
        high = karatsuba(program, a[half:], None if b is None else b[half:], levels - 1)
        # Where the upper halves are the shorter, L's upper half plus H may be a word longer than H.
        upper = add(program, [*high, *[None] * (len(a) % 2)], low[half:])
    a_gap, a_sign = _distance(program, a[:half], a[half:])
    b_gap, b_sign = (None, a_sign) if b is None else _distance(program, b[:half], b[half:])
    middle = karatsuba(program, a_gap, b_gap, levels - 1)

    # M is subtracted if the signs agree: add its complement, and one.
    extension = program.constant((1 << program.bits) - 1)
    for sign in () if b is None else (a_sign, b_sign):
        program.logic("xor", extension, sign)
    for word in middle:
        program.logic("xor", word, extension)
    add(program, [one := program.copy(extension)], [one])
    add(program, [*middle, extension], [*low[:half], *upper[:half]], carry=True)
    add(program, [*middle, extension], upper[: 2 * half])
    rest = upper[half : 2 * len(a) - 2 * half]
    return [*low[:half], *middle, *add(program, rest, chain([extension], repeat(program.sign(extension))))]


def _distance(program: Program, low: Number, high: Number) -> tuple[list[Word], Word]:
    """|low - high|, and a mask that is set if high is the greater."""
    words = list(low) if isinstance(low, Stored) else list(map(program.copy, low))
    *words, sign = add(program, [*words, None], high, subtract=True)
    for word in words:
        program.logic("xor", word, sign)
    return add(program, words, repeat(sign), subtract=True), sign
