"""Multiplier encoding (Seo and Seo, Alg. 2): transpose each block, so that one register holds all that a row tests."""

from itertools import product

from ecckit.ref.counted.blocks import block_size
from ecckit.ref.counted.machine import Counted, CountingMachine, Words
from ecckit.ref.field import BinaryField


def encoded_index(i: int, block_words: int = 8, word_bits: int = 8) -> int:
    """Where bit i goes: bit `row` of a block's word `column` becomes bit `column` of its word `row`.

    This replaces the paper's Eq. 3, which sends the first and the last bit of a block to the same place. In a block
    of more than `word_bits` words, a row runs on into further words.
    """
    word, row = divmod(i, word_bits)
    block, column = divmod(word, block_words)
    return (block * word_bits + row) * -(-block_words // word_bits) * word_bits + column


def encode_multiplier(field: BinaryField, b: int, *, block_words: int = 8, word_bits: int = 8) -> Counted:
    """b with bit i moved to `encoded_index(i)`. Each block becomes `word_bits` rows."""
    machine = CountingMachine(word_bits)
    return machine.result(_encode(machine, b, field.degree, block_size(block_words)))


def encoded_blocks(machine: CountingMachine, b: int, bits: int, size: int, pre_encoded: bool) -> list[Words]:
    """The blocks of an encoded multiplier in memory. b is encoded now, unless that was done before."""
    size = block_size(size)
    blocks, length = -(-machine.length(bits) // size), machine.width * machine.length(size)
    words = machine.words(b, blocks * length * machine.width) if pre_encoded else _encode(machine, b, bits, size)
    return [words[i : i + length] for i in range(0, len(words), length)]


def _encode(machine: CountingMachine, b: int, bits: int, size: int) -> Words:
    memory, encoded = machine.words(b, bits), []
    for start in range(0, len(memory), size):
        registers = machine.load_all(memory[start : start + size])
        for row, first in product(range(machine.width), range(0, size, machine.width)):
            packed, columns = 0, range(first, min(first + machine.width, size))
            for column in columns:
                carry = 0
                if (start + column) * machine.width + row < bits:  # The top block may be short.
                    carry = registers[column] & 1
                    registers[column] = machine.shift(registers[column], -1)
                packed = machine.shift(packed, -1, carry)
            encoded += machine.store_all([machine.shift(packed, len(columns) - machine.width)])
    return encoded
