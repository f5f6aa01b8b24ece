"""The left-to-right comb with a window, in loops, with the product in memory: López and Dahab's own algorithm.

TinyECCK16's Algorithm 2 adds the rows for two words of a at once. Its Algorithm 4 also turns shifts by whole bytes
into addresses, so that the product is shifted once; the MSP430 reaches an odd address only a byte at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.fields.binary.loops import store_sum, sweep
from ecckit.gen.fields.binary.nested import Subroutine
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.lookup import basis, gray_walk, times
from ecckit.gen.fields.binary.words.shifting import shift_up
from ecckit.gen.fields.binary.words.simple import copy
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.ir.words import WordCursor
from ecckit.gen.routine import Memory, Routine

_WINDOWS = (2, 4)
_MOST_UNROLLED = 20  # words of a row


@dataclass
class _LoopedComb:
    job: WordJob
    window: int
    together: int  # how many rows are added at once
    by_bytes: bool
    rolled: bool  # whether the passes are a loop even without a barrel shifter

    def build(self) -> Routine:
        job, window = self.job, self.window
        self.program = program = job.routine(f"product{job.size}", "rab")
        program.constant_time = not Memory.RAM.is_cached(self.job.part)
        self.columns = job.words(job.bits + window - 1)
        self.table = program.at(program.buffer(self.columns << window))
        result = program.at(program.arguments[0])
        self._tabulate(program.at(program.arguments[2]))
        program.phase("lookup", "clear the product")
        store_sum(program, result, [], 2 * job.size, min(job.size, 2))

        def shift() -> None:
            program.phase("shift", "shift the product by a window")
            shift_up(program, result, 2 * job.size, window, unroll=min(job.size, job.run) // 2 + 1)

        if program.barrel:
            start = program.variable(program.constant(job.word))
            with program.repeat("pass", job.word // window, (start, "!=", ZERO)):
                program.assign(start, program.offset(start, -window))
                self._pass(start, 0)
                with program.when("shift", 1 - window / job.word, (start, "!=", ZERO)):
                    shift()
        elif self.rolled:
            rest = program.at(program.buffer(job.size))
            copy(program, rest, program.at(program.arguments[1]), job.size)
            with program.times("pass", job.word // window):
                shift()
                self._pass(program.constant(job.word - window), 0, rest)
        else:
            period = 8 if self.by_bytes else job.word
            for start in reversed(range(0, period, window)):
                for byte in reversed(range(job.word // period)):
                    self._pass(program.constant(8 * byte + start), byte)
                if start:
                    shift()
        return program.finish(
            "r = a * b. The frame holds the table.", f"Bounds: a and b have {job.size} words, and r twice as many."
        )

    def _tabulate(self, b: WordCursor) -> None:
        program, table, size = self.program, self.table, self.job.size
        program.phase("table", "the multiples of b, a column at a time")
        below = program.variable()

        def column(index: int, word: Value) -> None:
            table.store(index, ZERO)
            for digit, entry in gray_walk(program, basis(program, word, below, range(self.window))):
                table.store(digit * self.columns + index, entry)
            program.assign(below, word)

        with program.loop("column", size, {table.pointer: 1, b.pointer: 1}):
            column(0, b.load(0))
        if self.columns > size:
            column(size, ZERO)

    def _pass(self, start: Value, byte: int, rest: WordCursor | None = None) -> None:
        """Adds the row for the digit at bit `start` of each word of a, that many bytes up.

        A copy of a, as `rest`, stands in for it, and each word of that moves up to its next digit.
        """
        program = self.program
        a, result = rest or program.at(program.arguments[1]), program.at(program.arguments[0])
        program.phase("lookup", "add a row for each word of a")

        def add_rows(run: range) -> None:
            rows = []
            for index in run:
                rows.append(self._row(word := a.load(index), start))
                if rest:
                    rest.store(index, program.shifted(word, self.window))
            edges = sorted({0, len(rows) - 1, self.columns, self.columns + len(rows) - 1})
            for span in map(range, edges, edges[1:]):
                present = [row + -place for place, row in enumerate(rows) if 0 <= span.start - place < self.columns]
                add = partial(self._add, present, result + run.start, byte)
                sweep(program, "add", span, len(span) if len(span) <= _MOST_UNROLLED else 8, [result, *present], add)

        sweep(program, "row", range(self.job.size), self.together, [a, result], add_rows)

    def _row(self, word: Value, start: Value) -> WordCursor:
        program, known = self.program, self.program.constants.get(start)
        moved = program.shifted(word, -known) if isinstance(known, int) else program.shifted_by(word, start, left=False)
        digit = program.keep(moved, (1 << self.window) - 1)
        return self.table.indexed(times(program, digit, self.columns * program.units(self.job.word // 8)))

    def _add(self, rows: list[WordCursor], product: WordCursor, byte: int, run: range) -> None:
        program, width = self.program, self.job.word // 8
        string = WordCursor(program, product.pointer, product.origin * width + byte, 1)
        for index in run:
            word = ZERO
            for row in rows:
                word = program.xor(word, row.load(index))
            if not byte:
                product.add(index, word)
                continue
            # A column for the overflow has only its low byte set, and the high one might lie past the product.
            overflow = self.columns > self.job.size and all(row.origin + index == self.job.size for row in rows)
            for place in range(1 if overflow else width):
                string.add(width * index + place, program.shifted(word, -8 * place))


def method(
    name: str, summary: str, source: str, *, together: int = 1, by_bytes: bool = False, rolled: bool = False
) -> Recipe[WordJob]:
    def products(job: WordJob) -> Iterator[Product]:
        if job.window not in (None, *_WINDOWS):
            raise Infeasible("its window is 2 or 4 bits")
        for window in [job.window] if job.window else _WINDOWS:
            routine = _LoopedComb(job, window, together, by_bytes, rolled).build()
            yield Subroutine.of(job, name, f"a comb in loops, with a {window}-bit window", routine)

    return Recipe(
        name=name,
        operations=("mul",),
        summary=summary,
        source=source,
        default=not by_bytes,
        parameters=("window",),
        indexes=(Memory.RAM,),
        products=products,
    )
