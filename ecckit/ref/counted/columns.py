"""Block-comb multiplication: every block times every block, a column at a time. Products are not reduced."""

from ecckit.ref.counted import blocks
from ecckit.ref.counted.encoding import encoded_blocks
from ecckit.ref.counted.machine import Counted, CountingMachine, Words
from ecckit.ref.field import BinaryField


def block_comb(field: BinaryField, a: int, b: int, *, block_words: int = 6, word_bits: int = 8) -> Counted:
    """a·b by left-to-right block products."""
    machine = CountingMachine(word_bits)
    left, right = (blocks.split(machine, value, field.degree, block_words) for value in (a, b))
    return _by_columns(machine, left, right, block_words, blocks.left_to_right)


def unbalanced_block_comb(field: BinaryField, a: int, b: int, *, block_words: int = 7, word_bits: int = 8) -> Counted:
    """a·b by right-to-left block products."""
    machine = CountingMachine(word_bits)
    left, right = (blocks.split(machine, value, field.degree, block_words) for value in (a, b))
    return _by_columns(machine, left, right, block_words, blocks.right_to_left)


def encoded_block_comb(
    field: BinaryField, a: int, b: int, *, block_words: int = 8, word_bits: int = 8, pre_encoded: bool = False
) -> Counted:
    """a·b by encoded block products. With `pre_encoded`, b comes from `encode_multiplier`."""
    machine = CountingMachine(word_bits)
    left = blocks.split(machine, a, field.degree, block_words)
    right = encoded_blocks(machine, b, field.degree, block_words, pre_encoded)
    return _by_columns(machine, left, right, block_words, blocks.encoded)


def _by_columns(
    machine: CountingMachine, a: list[Words], b: list[Words], size: int, product: blocks.BlockProduct
) -> Counted:
    """A column adds up in registers, and its upper half starts the next, so each word is stored only once."""
    n, total, stored = len(a), [0] * 2 * size, []
    for column in range(2 * n - 1):
        for i in range(max(0, column - n + 1), min(column + 1, n)):
            total = product(machine, a[i], b[column - i], total)
        stored += machine.store_all(total[:size])
        total = total[size:] + [0] * size
    return machine.result(stored + machine.store_all(total[:size]))
