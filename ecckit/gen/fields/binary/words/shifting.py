"""Shifts of polynomials in memory."""

from ecckit.gen.fields.binary.loops import sweep
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.ir.words import WordCursor, WordProgram


def shift_up(
    program: WordProgram, words: WordCursor, size: int, bits: int, below: Value = ZERO, unroll: int = 1
) -> None:
    """Moves `size` words up by less than a word, in place. The top bits of `below` come in at the bottom."""
    last = program.variable(below)

    def step(run: range) -> None:
        block = [words.load(index) for index in run]
        for index, value in zip(run, program.moved([last, *block], bits)[1:], strict=True):
            words.store(index, value)
        program.assign(last, block[-1])

    sweep(program, "shift", range(size), unroll, [words], step)
