"""`select`, which is the same for both kinds of field."""

from functools import reduce

from ecckit.gen.fields.prime.loops import sweep
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import ZERO, Value


def select(program: Program, words: int) -> None:
    """r = a if pick is 0, and else b. It reads both, and no address depends on pick."""
    r, a, b, pick = program.arguments
    mask = program.carry_to_word(program.subtract(ZERO, reduce(program.or_, program.integer(pick)))[1])

    def body(xs: list[Value], ys: list[Value]) -> list[Value]:
        return [program.xor(program.and_(program.xor(y, x), mask), x) for x, y in zip(xs, ys, strict=True)]

    program.phase("select", "r = a + ((a + b) & mask), without carries")
    sweep(program, "select", program.at(r), [program.at(a), program.at(b)], words, body)
