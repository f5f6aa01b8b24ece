"""Squaring by tables indexed with a byte. Results are reduced. Reading a word of a table counts as a load."""

from collections.abc import Iterator
from functools import cache

from ecckit.ref import poly
from ecckit.ref.counted.machine import Counted, CountingMachine, Words
from ecckit.ref.counted.reduction import fold_register, reduce_words
from ecckit.ref.field import BinaryField


def table_square(field: BinaryField, a: int, *, word_bits: int = 8) -> Counted:
    """a², spread out by one table and then reduced."""
    machine = CountingMachine(word_bits, bytewise=True)
    square = _spread(machine, field, list(_bytes(machine, field, a)))
    return machine.result(reduce_words(machine, field, square))


def reduced_table_square(field: BinaryField, a: int, *, word_bits: int = 8) -> Counted:
    """a² as in Seo and Seo's Alg. 6: the top bytes go through tables that hold their squares already folded.

    Byte i squares to x^(16i) and up, and folds to x^(16i - m + e) for each lower term x^e of the polynomial. For
    x^233+x^74+1 on bytes those places are 1 and 7 bits into a word, which gives the paper's TR8H and TR8L.
    """
    machine, first = CountingMachine(word_bits, bytewise=True), first_folded_byte(field)
    data = list(_bytes(machine, field, a))
    square = _spread(machine, field, data[:first])
    for i in range(first, len(data)):
        for e in field.exponents[1:]:
            index, offset = divmod(16 * i - field.degree + e, machine.width)
            machine.add_to_memory(square, index, machine.load_all(table(offset, machine.width)[data[i]]))
    return machine.result(reduce_words(machine, field, square))


def interleaved_table_square(field: BinaryField, a: int, *, word_bits: int = 8) -> Counted:
    """a² as in de Clercq et al.: a word of the upper half is folded as soon as it is spread out, and never stored."""
    machine = CountingMachine(word_bits, bytewise=True)
    memory = machine.words(a, field.degree)
    registers: dict[int, int] = {}
    for i in reversed(range(len(memory))):
        pair = _look_up(machine, list(_word_bytes(machine, field, i, machine.load(memory, i))))
        for j, word in reversed(list(enumerate(pair, 2 * i))):
            if j < machine.length(2 * field.degree - 1):
                machine.accumulate(registers, j, word)
                if j >= field.degree // machine.width:
                    fold_register(machine, field, registers, j)
    return machine.result(machine.store_all([registers[j] for j in range(len(memory))]))


def first_folded_byte(field: BinaryField) -> int:
    """The first byte whose square lies above all that a fold can reach. Lower words need reducing anyway."""
    m, middle = field.exponents[:2]
    return (m - 2 + middle) // 16 + 1


@cache
def table(offset: int, word_bits: int) -> list[Words]:
    """The square of each byte, moved up by `offset` bits. With no offset it is the paper's T8."""
    return [CountingMachine(word_bits).words(poly.square(byte) << offset, 15 + offset) for byte in range(256)]


def _bytes(machine: CountingMachine, field: BinaryField, a: int) -> Iterator[int]:
    for i, word in enumerate(machine.load_all(machine.words(a, field.degree))):
        yield from _word_bytes(machine, field, i, word)


def _word_bytes(machine: CountingMachine, field: BinaryField, i: int, word: int) -> Iterator[int]:
    for start in range(0, min(machine.width, field.degree - i * machine.width), 8):
        yield machine.digit(word, start, 8)


def _spread(machine: CountingMachine, field: BinaryField, data: list[int]) -> Words:
    """The square of these bytes, in memory."""
    return machine.store_all(_look_up(machine, data)[: machine.length(2 * field.degree - 1)])


def _look_up(machine: CountingMachine, data: list[int]) -> Words:
    """The square of these bytes, in registers."""
    square: Words = []
    for i, byte in enumerate(data):
        entry = machine.load_all(table(0, machine.width)[byte])
        if offset := 16 * i % machine.width:  # A wide word takes several entries.
            square[-1] = machine.xor(square[-1], machine.shift(entry[0], offset))
        else:
            square += entry
    return square
