"""Reduction from the top down, unrolled or as a loop. A `Folder` supplies the step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from ecckit.gen.fields.binary.job import AnyJob, Reduction
from ecckit.gen.fields.binary.loops import store_sum, sweep
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.program import Cursor, P, Program
from ecckit.gen.ir.values import ZERO, Address, Role, Sink, Value
from ecckit.gen.method import Cost
from ecckit.gen.routine import Routine, flash

REDUCTION_BOUNDS = "Bounds: t has twice an element's words, and r is reduced."


class Folder(ABC, Generic[P]):
    """Replaces the top bits of a polynomial by what they are congruent to, lower down."""

    method: str
    description: str
    block: int  # the most words that one step takes
    tables: tuple[Routine, ...] = ()  # if there are any, a step needs the RANDOM pointer

    @abstractmethod
    def cut(self, top: int) -> int:
        """The lowest bit of the next step, for a polynomial of `top` bits."""

    @abstractmethod
    def fold(self, program: P, block: Sequence[Value], cut: int, add: Sink) -> None:
        """`block` holds the bits from `cut` up, in the words and places that they had."""

    def begin(self, program: P) -> None:
        """Claims the registers that the steps need."""


class Unrolled(Reduction):
    def __init__(self, job: AnyJob, folder: Folder[Any], others: Callable[[], Iterable[Reduction]] = tuple) -> None:
        self.job, self.folder, self._others = job, folder, others
        self.method, self.description, self.shared = folder.method, folder.description, folder.tables
        self.buffer_size = 2 * job.size
        routine = self.standalone()
        self.cost = Cost(routine.cycles, routine.size, routine.stack)

    def variants(self) -> Iterable[Reduction]:
        return self._others()

    def standalone(self) -> Routine:
        def build() -> Routine:
            program = self.job.program("reduce")
            result, wide = program.arguments
            source = Role.STREAM if self.folder.tables else Role.RANDOM
            self._reduce(
                Polynomial.at(program.point(source, wide), 2 * self.job.word * self.job.size), result, busy=source
            )
            return program.finish()

        return self.job.once(self, build)

    def from_buffer(self, program: Program, wide: Address, bits: int, result: Address) -> None:
        self.from_polynomial(program, Polynomial.at(program.point(Role.FRAME, wide), bits), result)

    def from_polynomial(self, program: Program, wide: Polynomial, result: Address) -> None:
        program.release(Role.STREAM, Role.RANDOM)
        self._reduce(wide, result)

    def shrink(self, wide: Polynomial) -> Polynomial:
        if not self.folder.tables:
            wide.program.phase("reduce", "reduce the sum of the diagonal products, which is used more than once")
            while wide.bit_length() > self.job.word * self.job.size:
                self._step(wide, self.job.word * self.job.size)
        return wide

    def _step(self, wide: Polynomial, floor: int) -> None:
        cut = max(self.folder.cut(wide.bit_length()), floor)
        self.folder.fold(wide.program, wide.take(cut), cut, wide.add)

    def _reduce(self, wide: Polynomial, result: Address, busy: Role | None = None) -> None:
        """`busy` is the pointer through which `wide` is still being loaded."""
        program, job = wide.program, self.job
        taken = (busy, Role.RANDOM if self.folder.tables else None)
        spare = [pointer for pointer in (Role.RANDOM, Role.STREAM) if pointer not in taken]
        out: Cursor | None = None
        unstored = list(range(job.size))
        program.phase("reduce", f"reduce: {self.description}")
        self.folder.begin(program)
        while wide.bit_length() > job.bits:
            # Words that no later step reaches are stored at once, before they would be spilled.
            reach = (wide.bit_length() - 1 - job.bits + job.tail[0]) // job.word + bool(self.folder.tables) * job.size
            done = [index for index in reversed(unstored) if reach < index < job.bits // job.word]
            if done and spare and (program.downward or wide.live_words() > program.registers):
                out = out or program.point(spare[0], result)
                wide.store(out, done)
                unstored = [index for index in unstored if index not in done]
            self._step(wide, job.bits)
        program.phase("store", "store the result")
        if not spare:
            program.release(Role.RANDOM)
        wide.store(out or program.point(spare[0] if spare else Role.RANDOM, result), unstored)


class Called(Reduction):
    """A private routine, `(r, t)`, that works in place on t."""

    buffered = True

    def __init__(self, job: AnyJob, method: str, description: str, routine: Routine, slack: int = 0) -> None:
        self.job, self.method, self.description, self.routine = job, method, description, routine
        self.shared = (routine,)
        self.buffer_size = 2 * job.size + slack
        self.cost = Cost(routine.cycles, 0, job.caller_stack(routine)) + job.scaled(100, 100)

    def standalone(self) -> Routine:
        def build() -> Routine:
            program = self.job.program("reduce")
            result, wide = program.arguments
            copy, size = self.buffer(program), 2 * self.job.size
            program.phase("load", "copy the operand, since the reduction works in place")
            unroll = 1 if flash(self.shared) < 200 else 8
            store_sum(
                program, program.point(Role.STREAM, copy), [(program.point(Role.RANDOM, wide), size)], size, unroll
            )
            self.from_buffer(program, copy, self.job.word * size, result)
            return program.finish()

        return self.job.once(self, build)

    def from_buffer(self, program: Program, wide: Address, bits: int, result: Address) -> None:
        program.phase("reduce", f"reduce: {self.description}")
        program.call(self.routine, result, wide)

    def from_polynomial(self, program: Program, wide: Polynomial, result: Address) -> None:
        buffer = self.buffer(program)
        program.phase("store", "store the wide value")
        wide.store(program.point(Role.FRAME, buffer), range(2 * self.job.size))
        self.from_buffer(program, buffer, 2 * self.job.word * self.job.size, result)


def looped(job: AnyJob, folder: Folder[Any], name: str) -> Called:
    """The folder's step in a loop over memory. A step must not reach back into its own block."""
    program = job.routine(name, "rt")
    result, wide = program.arguments
    memory = program.point(Role.FRAME, wide)
    boundary, ragged = divmod(job.bits, job.word)
    below = program.word_mask(job.bits, boundary)

    def step(digits: range) -> None:
        """Digit j is the j-th word of bits above x^m. Folded bits stay in memory, and later steps mask them off."""
        block = [memory.load(boundary + digit) for digit in digits]
        if ragged:
            block[0] = program.keep(block[0], ~below)
            block.append(program.keep(memory.load(boundary + digits.stop), below))
        waiting: dict[int, Value] = {}

        def add(index: int, value: Value) -> None:
            waiting[index] = program.xor(waiting.pop(index) if index in waiting else memory.load(index), value)
            if len(waiting) > program.registers // 2 - 1:
                oldest = next(iter(waiting))
                memory.store(oldest, waiting.pop(oldest))

        folder.fold(program, block, job.bits + job.word * digits.start, add)
        for index in sorted(waiting, reverse=True):
            memory.store(index, waiting[index])

    program.phase("reduce")
    if ragged:
        memory.store(2 * job.size, ZERO)  # the top digit's upper bits
    folder.begin(program)
    sweep(program, "step", range(2 * job.size - boundary), folder.block, [memory], step, downward=True)
    program.phase("store", "store the result")
    out = program.point(Role.STREAM, result)
    store_sum(program, out, [(memory, boundary)], boundary, min(folder.block, 4))
    if ragged:
        out.store(boundary, program.keep(memory.load(boundary), below))
    routine = program.finish(f"r = t mod f, by {folder.description}, in a loop. It overwrites t.", REDUCTION_BOUNDS)
    return Called(job, folder.method, f"{folder.description}, in a loop", routine, slack=bool(ragged))
