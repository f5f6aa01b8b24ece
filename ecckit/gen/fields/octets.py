"""Between words and strings of bytes, by shifts, so that the target's byte order doesn't matter."""

from collections.abc import Sequence
from functools import reduce

from ecckit.gen.ir.program import Cursor, Program
from ecckit.gen.ir.values import ZERO, Value


def places(length: int, size: int, index: int) -> range:
    """Where the bytes of a word of `size` bytes lie, least significant first, in a big-endian string."""
    return range(length)[::-1][index * size : (index + 1) * size]


def pack(program: Program, string: Cursor, offsets: Sequence[int]) -> Value:
    """The word made of the bytes at these offsets, least significant first."""
    parts = (program.shifted(string.load(offset), 8 * place) for place, offset in enumerate(offsets))
    return reduce(program.xor, parts, ZERO)


def unpack(program: Program, word: Value, string: Cursor, offsets: Sequence[int]) -> None:
    for offset in offsets:
        string.store(offset, word)
        word = program.shifted(word, -8)
