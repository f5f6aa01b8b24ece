"""The kernels as straight lines."""

from itertools import chain, islice

from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    Number,
    Sparse,
    Stored,
    add,
    constants,
    karatsuba,
    product,
    short_product,
    store,
)
from ecckit.gen.fields.prime.operations import Word
from ecckit.gen.fields.prime.program import Program

_STRETCH = 4  # words


def add_or_sub(program: Program, modulus: Modulus, subtract: bool) -> None:
    _, a, b = program.arguments
    words = range(modulus.words)
    program.phase("add", f"a {'-' if subtract else '+'} b")
    total = add(program, [*Stored(program, a, words), None], Stored(program, b, words), subtract=subtract)
    program.phase("correct", "two masked corrections, of the top and then of the rest")
    count = (modulus.lift if subtract else modulus.lower)(program, total[modulus.low :], 2)
    _ripple_out(program, total[:-1], [count], not subtract)


def mul_small(program: Program, modulus: Modulus) -> None:
    _, a, factor = program.arguments
    program.phase("multiply", "a * c")
    total = product(program, list(Stored(program, a, range(modulus.words))), factor)
    program.phase("reduce", "divide the top by U, and take that many p")
    _ripple_out(program, total[: modulus.words], modulus.divide(program, total[modulus.low :]), subtract=True)


def mul(program: Program, modulus: Modulus, levels: int) -> None:
    """A square, if the program has no third argument."""
    count, low = modulus.words, modulus.low
    a: Number = Stored(program, program.arguments[1], range(count))
    b = Stored(program, program.arguments[2], range(count)) if len(program.arguments) > 2 else None
    if shift := modulus.shift(count):
        program.phase("scale", "make up for the padding of the last word")
        a = product(program, list(a), constants(program, 1 << (shift if b else shift // 2)), length=count)
    program.phase("multiply", "T = a * b" if b else "T = a * a")
    total = karatsuba(program, a, b, levels)

    program.phase("reduce", "q = T / p mod R, and then (T - q * p) / R")
    modulus.start_reduction(program, total[: count - low], total[low:count])
    if modulus.gap:
        result = _subtract_by_gap(program, modulus, total[count:], total[:count])
    else:
        top = constants(program, modulus.top, count - low)
        taken = product(program, total[:count], top, list(map(program.copy, total[low:count])))[count - low :]
        result = add(program, [*total[count:], None], taken, subtract=True)
    program.phase("correct", "add p if that is negative")
    _ripple_out(program, result[:-1], [modulus.lift(program, result[low:], 1)], subtract=False)


def _subtract_by_gap(program: Program, modulus: Modulus, upper: list[Word], q: list[Word]) -> list[Word]:
    """`upper` less the upper half of q·p, and then the sign, with one product a word.

    With U = B² - gap and q's top two words as A, that half is q - floor((q·gap + ~A) / B²). A multiplication spoils
    the carry, so the two subtractions go a stretch at a time, and keep their borrows in words.
    """
    ones = program.constant((1 << program.bits) - 1)
    complement = list(map(program.copy, q[-2:]))
    for word in complement:
        program.logic("xor", word, ones)
    row = chain(islice(short_product(program, q, modulus.gap, complement), 2, None), [None])
    result: list[Word] = []
    borrows: list[Word | None] = [None, None]
    for start in range(0, len(q), _STRETCH):
        stretch = slice(start, start + _STRETCH)
        less: Sparse = list(islice(row, len(q[stretch])))
        for turn, words in enumerate((q[stretch], upper[stretch])):
            if earlier := borrows[turn]:
                program.add(earlier, earlier)  # on AVR, which alone has a gap, a carry is a borrow
            *less, borrows[turn] = add(program, [*words, None], less, subtract=True, carry=bool(earlier))
        result += filter(None, less)
    return [*result, *filter(None, borrows[1:])]


def _ripple_out(program: Program, words: list[Word], small: list[Word], subtract: bool) -> None:
    """Stores each word as soon as the carry has passed it."""
    for index, word in enumerate(words):
        program.add(word, small[index] if index < len(small) else None, carry=index > 0, subtract=subtract)
        store(program, program.arguments[0], index, [word])
