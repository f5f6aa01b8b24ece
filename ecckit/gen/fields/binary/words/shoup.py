"""GHASH and POLYVAL on a word machine, from two tables of the key. `fields/binary/hashing.py` has the method.

A pass takes one byte of each word of the block, and the sum moves up a byte between passes. The passes go down and up
in turn, so that each starts on the words that are in registers, and the last one reduces each word as it is finished.
"""

from collections.abc import Iterator, Sequence

from ecckit.contract.functions import BLOCK, LONGEST_DATA
from ecckit.gen.fields.binary.hashing import (
    FOLD_NOTES,
    POLYVAL_TAIL,
    PREPARE_NOTES,
    ROWS,
    Scheme,
    is_ghash,
)
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.lookup import gray_walk
from ecckit.gen.fields.octets import pack, unpack
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.ir.words import WordCursor, WordProgram
from ecckit.gen.routine import Routine

_NIBBLE = 4


def _places(job: WordJob, word: int) -> range:
    """Where the bytes of a word lie in a block, least significant first."""
    width = job.word // 8
    return range(BLOCK)[:: -1 if is_ghash(job) else 1][width * word : width * word + width]


def _times_x(job: WordJob, program: WordProgram, words: Sequence[Value]) -> list[Value]:
    overflow = program.bit_mask(words[-1], job.word - 1)
    tail = job.split(sum(1 << exponent for exponent in POLYVAL_TAIL[:-1]), job.size)
    rotated = program.rotate(words, left=True)
    return [program.xor(w, program.and_(overflow, program.constant(t))) for w, t in zip(rotated, tail, strict=True)]


def _prepare(job: WordJob) -> Routine:
    program = job.routine("prepare_key", ("key", "h"))
    key, h = program.at(program.arguments[0]), program.at(program.arguments[1], 1)
    program.phase("key", "rows 1, 2, 4 and 8 of each table: the key times a power of x")
    words = [pack(program, h, _places(job, index)) for index in range(job.size)]
    power = [program.variable(word) for word in (_times_x(job, program, words) if is_ghash(job) else words)]
    with program.loop("table", 2, {key.pointer: ROWS * job.size}):
        row = list(map(program.copy, power))
        for bit in range(_NIBBLE):
            for index, word in enumerate(row):
                key.store((job.size << bit) + index, word)
            row = _times_x(job, program, row)
        program.assign_all(power, row)
    program.phase("key", "the other rows, a column at a time")
    with program.loop("table", 2, {key.pointer: ROWS * job.size}):
        column = key.own()
        with program.loop("column", job.size, {column.pointer: 1}):
            column.store(0, ZERO)
            for digit, word in gray_walk(program, [column.load(job.size << bit) for bit in range(_NIBBLE)]):
                if digit.bit_count() > 1:
                    column.store(digit * job.size, word)
    return program.finish(*PREPARE_NOTES)


class _Accumulator:
    """The sum of one pass, which takes over the last pass's, moved up by a byte, a word at a time."""

    def __init__(self, program: WordProgram, last: Polynomial) -> None:
        self.program, self.total = program, Polynomial(program)
        self._last = last.values(0, program.words(last.bit_length()))
        self._waiting = set(range(len(self._last) + 1)) if self._last else set[int]()

    def reach(self, columns: Sequence[int]) -> None:
        program, last = self.program, [*self._last, ZERO]
        for column in columns:
            if column in self._waiting:
                self._waiting.remove(column)
                program.phase("shift")
                for index, word in program.moved_by_byte(last, column):
                    self.total.add(index, word)
                program.phase("lookup")


def _product(job: WordJob, program: WordProgram, y: WordCursor, key: WordCursor, data: WordCursor) -> list[Value]:
    """(y + the block at data) * key * x^-128."""
    size, total = job.size, Polynomial(program)
    for place in reversed(range(job.word // 8)):
        step, current = 1 if place % 2 == 0 else -1, _Accumulator(program, total)
        total = current.total
        program.phase("lookup", f"byte {place} of each word")
        for word in range(size)[::step]:
            current.reach(range(word + size) if step > 0 else range(2 * size, word - 1, -1))
            offset = _places(job, word)[place]
            byte = program.xor(y.load(offset), data.load(offset))
            for row in map(key.indexed, program.row_offsets(byte)):
                for run in (range(start, start + job.row_run) for start in range(0, size, job.row_run)):
                    for column, entry in zip(run, [row.load(column) for column in run], strict=True):
                        total.add(word + column, entry)
            if not place:
                current.reach([word + size])
                _cancel(program, total, word)
    return total.values(size, 2 * size)


def _cancel(program: WordProgram, total: Polynomial, word: int) -> None:
    """Adds the multiple of the polynomial that clears this word."""
    program.phase("reduce")
    exponents = (8 * BLOCK, *POLYVAL_TAIL[:-1])
    program.add_shifted([total.get(word)], [(program.word * word + exponent, total.add) for exponent in exponents])
    program.phase("lookup")


def _fold(job: WordJob) -> Routine:
    program = job.routine("fold", ("y", "key", "data", "len"))
    y, data = (program.at(program.arguments[index], 1).walker(Keep.ASIDE) for index in (0, 2))
    key = program.at(program.arguments[1]).walker(Keep.ASIDE)
    left, whole = program.variable(program.number(program.arguments[3]), Keep.COLD), program.constant(BLOCK)
    more = left, "!=", ZERO
    program.phase("absorb")
    with program.when("any", 1, more), program.repeat("block", LONGEST_DATA / BLOCK, more):
        with program.when("short", 0, (left, "<", whole)):
            program.phase("absorb", "add a short block to y, and let the key's row of zeros stand for it")
            target, source = y.walker(), data.walker()
            with program.counted("byte", left, BLOCK / 2, {}):
                target.store(0, program.xor(target.load(0), source.load(0)))
                target.advance(1)
                source.advance(1)
            program.assign(program.position(data.pointer), program.position(key.pointer))
            program.assign(left, whole)
        words = _product(job, program, y, key, data)
        program.phase("store", "y = the product")
        for index in reversed(range(job.size)):
            unpack(program, words[index], y, _places(job, index))
        data.advance(BLOCK)
        program.assign(left, program.offset(left, -BLOCK))
    return program.finish(*FOLD_NOTES)


def schemes(job: WordJob) -> Iterator[Scheme]:
    yield Scheme.shoup(_prepare(job), _fold(job))
