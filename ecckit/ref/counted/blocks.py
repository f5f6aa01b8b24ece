"""The product of two blocks, held in registers, in the three ways that Seo and Seo compare.

Each takes two blocks in memory and the 2s registers of an accumulator, and returns those with the product added.
"""

from collections.abc import Callable

from ecckit.ref.counted.machine import CountingMachine, Words, in_range

BlockProduct = Callable[[CountingMachine, Words, Words, Words], Words]

MOST_BLOCK_WORDS = 256


def block_size(size: int) -> int:
    """A checked number of words in a block."""
    return in_range(size, 1, MOST_BLOCK_WORDS, "block_words")


def split(machine: CountingMachine, value: int, bits: int, size: int) -> list[Words]:
    """An operand in memory, as blocks of `size` words. The top one may be shorter."""
    size, words = block_size(size), machine.words(value, bits)
    return [words[i : i + size] for i in range(0, len(words), size)]


def left_to_right(machine: CountingMachine, a: Words, b: Words, total: Words) -> Words:
    """Block-comb (Shirase et al.): the accumulator is what shifts, and it takes one more register."""
    machine.counts.block_products += 1
    a, b = machine.load_all(a), machine.load_all(b)
    # What the accumulator holds already starts one word low, and the shifts below carry it into place.
    total = [*total, 0]
    for row in reversed(range(machine.width)):
        total = machine.shift_left(total, 1)
        for column, word in enumerate(b):
            if machine.test(word, row):
                machine.add(total, column + 1, a)
    return total[1:]


def right_to_left(machine: CountingMachine, a: Words, b: Words, total: Words) -> Words:
    """Unbalanced block-comb (Alg. 1): the multiplicand is what shifts, and it takes one more register."""
    machine.counts.block_products += 1
    a, b, total = [*machine.load_all(a), 0], machine.load_all(b), total.copy()
    for row in range(machine.width):
        a = machine.shift_left(a, 1) if row else a
        for column, word in enumerate(b):
            if machine.test(word, row):
                machine.add(total, column, a)
    return total


def encoded(machine: CountingMachine, a: Words, b: Words, total: Words) -> Words:
    """Alg. 3: as Alg. 1, but b is encoded, so it passes through a single register."""
    machine.counts.block_products += 1
    a, total, size = [*machine.load_all(a), 0], total.copy(), len(total) // 2
    for row in range(machine.width):
        a = machine.shift_left(a, 1) if row else a
        for index, first in enumerate(range(0, size, machine.width), row * machine.length(size)):
            word = machine.load(b, index)
            for column in range(first, min(first + machine.width, size)):
                if machine.test(word, column - first):
                    machine.add(total, column, a)
    return total
