"""The steps of subtractive Karatsuba (Hutter and Schwabe, 2015), as straight lines."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat

from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import (
    Number,
    add,
    constants,
    continued,
    negated_if,
    product,
    ripple,
    shifted_up,
    sign,
    square,
    subtract,
)
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import NO_CARRY, ZERO, Value

_STRETCHES = (4, 6, 8, 16)  # words that two sums take in turn, while those stay in registers


def scaled_element(program: Program, modulus: Modulus, a: MovableCursor, is_square: bool) -> Number:
    """The factor that makes a product 2^padding times larger."""
    if not modulus.padding:
        return modulus.element(a)
    program.phase("scale", "make up for the padding of the last word")
    bits = modulus.padding // 2 if is_square else modulus.padding
    if program.word > 16:
        return shifted_up(program, list(modulus.element(a)), bits)
    return product(program, list(modulus.element(a)), constants(program, 1 << bits), length=modulus.words)


def karatsuba(program: Program, a: Number, b: Number | None, levels: int) -> list[Value]:
    """a·b, or a² without a b, with that many levels. The operands are equally long.

    With L and H the products of the halves, and M that of their differences, it is (1 + X)(L + X·H) - X·M.
    """
    if not levels or len(a) == 1:
        return square(program, a) if b is None else _leaf(program, a, b)
    half = (len(a) + 1) // 2
    low = karatsuba(program, a[:half], None if b is None else b[:half], levels - 1)
    if b is not None and levels == 1 and len(a) % 2 == 0:
        upper = _leaf(program, a[half:], b[half:], low[half:])  # This spares H a trip to the frame.
    else:
        high = karatsuba(program, a[half:], None if b is None else b[half:], levels - 1)
        # Where the upper halves are the shorter, L's upper half plus H may be a word longer than H.
        upper = add(program, [*high, ZERO] if len(a) % 2 else high, low[half:])
    a_distance, a_sign = distance(program, a[:half], a[half:])
    if b is None:
        middle, agree = karatsuba(program, a_distance, None, levels - 1), None
    else:
        b_distance, b_sign = distance(program, b[:half], b[half:])
        agree = program.xor(program.xor(program.constant(-1), a_sign), b_sign)
        middle = karatsuba(program, a_distance, b_distance, levels - 1)
    return [*low[:half], *joined(program, low[:half], upper, middle, agree, 2 * len(a) - half)]


def _leaf(program: Program, a: Number, b: Number, addend: Sequence[Value] = ()) -> list[Value]:
    return product(program, a, b, addend, streamed=program.streams_factors and len(b) > program.registers // 2)


def joined(
    program: Program, low: Number, upper: Number, middle: Number, agree: Value | None, count: int
) -> Iterator[Value]:
    """That many words of the product, from the middle of L up. `low` is L's lower half, and `upper` the rest + H.

    M is subtracted if `agree` is all ones or None, and added if it is 0. The two sums go a stretch at a time.
    """
    half, width = len(low), max(each for each in _STRETCHES if 4 * each <= 3 * program.registers)
    first, second = NO_CARRY if agree is None else program.add(agree, agree)[1], NO_CARRY
    shifted, unshifted, terms = chain(low, upper[:half]), iter(upper), iter(middle)
    for start in range(0, 2 * half, width):
        size = min(width, 2 * half - start)
        extension = [ZERO] if start + size == 2 * half else []  # The last stretch has a word for the sign.
        xs, ms, ys = (chain(islice(chain(each, repeat(ZERO)), size), extension) for each in (shifted, terms, unshifted))
        if agree is None:
            part, first = continued(program.subtract, xs, ms, first)
        else:
            part, first = continued(program.add, [program.xor(word, agree) for word in ms], xs, first)
        part, second = continued(program.add, part, ys, second)
        yield from part[:size]
    yield from ripple(program.add, upper[half : count - half], chain(part[-1:], repeat(sign(program, part[-1]))))


def distance(program: Program, low: Number, high: Number) -> tuple[list[Value], Value]:
    """|low - high|, and a mask that is all ones if high is the greater."""
    *difference, is_negative = subtract(program, [*low, ZERO], high)
    return negated_if(program, difference, is_negative), is_negative
