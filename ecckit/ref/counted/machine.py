"""A word machine that counts what it does.

Memory is a list of words that only `load` and `store` touch. Any other variable is a register, and moving or
clearing one is free. A word past the end of a list is known to be zero, so it is never loaded.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ecckit.errors import InputError
from ecckit.ref.spec import integer

Words = list[int]

WORD_BITS = (4, 256)  # the narrowest word and the widest


@dataclass
class Counts:
    """Operations done. All but block products, multiplications and squarings are on single words.

    - `loads` and `stores` count words that are read from memory or a table, or are written.
    - `xors` and `masks` count XORs and ANDs.
    - `ors` counts the ORs that join two shifted words in TinyECCK16's combs. Elsewhere such a join is an XOR.
    - `shifts` counts words that are shifted by any distance, or rotated through the carry by one bit.
    - `bit_tests` counts branches on one bit.
    - `block_products` counts products of two blocks in registers.
    - `multiplications` and `squarings` count whole field operations. Itoh-Tsujii counts these alone.

    Counts are not cycles. Moves, clearing, addressing and loop control are free, and registers are not limited.
    """

    loads: int = 0
    stores: int = 0
    xors: int = 0
    shifts: int = 0
    masks: int = 0
    bit_tests: int = 0
    block_products: int = 0
    multiplications: int = 0
    squarings: int = 0
    ors: int = 0

    def __repr__(self) -> str:
        return f"Counts({', '.join(f'{name}={n}' for name, n in vars(self).items() if n)})"


class Counted(NamedTuple):
    """An algorithm's result, and what it took."""

    value: int
    counts: Counts


def in_range(value: int, low: int, high: int, what: str) -> int:
    """Returns a parameter, or raises InputError if it is out of range."""
    if not low <= (value := integer(value, what)) <= high:
        raise InputError(f"{what} must be from {low} to {high}")
    return value


def operand(value: int, bits: int) -> int:
    """Returns an operand, or raises InputError if it is not one."""
    if (value := integer(value, "an operand")) >> bits:
        raise InputError(f"an operand must be a non-negative number of at most {bits} bits")
    return value


class CountingMachine:
    def __init__(self, word_bits: int, *, bytewise: bool = False) -> None:
        """`bytewise` is for algorithms that take words apart into bytes, and so need one of the usual sizes."""
        self.width = in_range(word_bits, *WORD_BITS, "word_bits")
        if bytewise and self.width not in (8, 16, 32, 64):
            raise InputError("word_bits must be 8, 16, 32 or 64")
        self.ones = (1 << self.width) - 1
        self.counts = Counts()

    # In and out: these cost nothing.

    def length(self, bits: int) -> int:
        """The number of words that hold this many bits."""
        return -(-bits // self.width)

    def words(self, value: int, bits: int) -> Words:
        """An operand of so many bits in memory, least significant word first."""
        value = operand(value, bits)
        return [value >> shift & self.ones for shift in range(0, bits, self.width)]

    def result(self, words: Sequence[int]) -> Counted:
        return Counted(sum(word << i * self.width for i, word in enumerate(words)), self.counts)

    # Operations on one word.

    def load(self, memory: Words, index: int) -> int:
        if index >= len(memory):
            return 0
        self.counts.loads += 1
        return memory[index]

    def store(self, memory: Words, index: int, word: int) -> None:
        self.counts.stores += 1
        memory[index] = word

    def load_at(self, memory: bytearray, address: int) -> int:
        """The word at any byte address, aligned or not."""
        self.counts.loads += 1
        return int.from_bytes(memory[address : address + self.width // 8], "little")

    def store_at(self, memory: bytearray, address: int, word: int) -> None:
        self.counts.stores += 1
        # Through a view, a store past the end fails instead of making the memory longer.
        memoryview(memory)[address : address + self.width // 8] = word.to_bytes(self.width // 8, "little")

    def xor(self, a: int, b: int) -> int:
        self.counts.xors += 1
        return a ^ b

    def shift(self, word: int, left: int, carry: int = 0) -> int:
        """Shift by any distance, to the right if negative. A shift by one may bring in the carry bit."""
        self.counts.shifts += left != 0
        return (word << left | carry) & self.ones if left >= 0 else word >> -left | carry << self.width - 1

    def looped_digit(self, word: int, start: int, count: int) -> int:
        """As `digit`, in a loop over `start`: one piece of code serves every turn, so it always masks and shifts."""
        self.counts.masks += 1
        self.counts.shifts += 1
        return word >> start & (1 << count) - 1

    def join(self, a: int, b: int) -> int:
        """OR. Where the bits don't overlap XOR would do, but some papers count the two apart."""
        self.counts.ors += 1
        return a | b

    def low_bits(self, word: int, count: int) -> int:
        self.counts.masks += 1
        return word & (1 << count) - 1

    def test(self, word: int, bit: int) -> bool:
        self.counts.bit_tests += 1
        return bool(word >> bit & 1)

    # Short sequences of those.

    def digit(self, word: int, start: int, count: int) -> int:
        """So many bits of a word, from bit `start` up."""
        word = self.shift(word, -start)
        return word if start + count >= self.width else self.low_bits(word, count)

    def load_all(self, memory: Words) -> Words:
        return [self.load(memory, i) for i in range(len(memory))]

    def store_all(self, registers: Words) -> Words:
        """A new piece of memory with these words."""
        memory = [0] * len(registers)
        for i, word in enumerate(registers):
            self.store(memory, i, word)
        return memory

    def add(self, registers: Words, start: int, words: Words) -> None:
        """XOR words into registers."""
        for i, word in enumerate(words, start):
            registers[i] = self.xor(registers[i], word)

    def accumulate(self, registers: dict[int, int], index: int, word: int) -> None:
        """XOR a word into a register. The first word that a register gets is only a move."""
        registers[index] = self.xor(registers[index], word) if index in registers else word

    def add_to_memory(self, memory: Words, start: int, words: Words) -> None:
        """XOR words into memory. Those past its end are dropped: the caller knows that they come to zero."""
        for i, word in zip(range(start, len(memory)), words, strict=False):
            self.store(memory, i, self.xor(self.load(memory, i), word))

    def shift_left(self, words: Words, count: int) -> Words:
        """Shift several words as one, by less than a word. Bits that leave the top are lost."""
        if count == 0:
            return words
        pairs = list(zip(words[1:], words, strict=False))
        if count == 1:  # The carry flag joins the words.
            upper = [self.shift(word, 1, below >> self.width - 1) for word, below in pairs]
        else:
            upper = [self.xor(self.shift(word, count), self.shift(below, count - self.width)) for word, below in pairs]
        return [self.shift(words[0], count), *upper]
