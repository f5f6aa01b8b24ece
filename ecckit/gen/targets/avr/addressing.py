"""The last pass: turns accesses at any offset into pointer steps and short displacements.

Y and Z reach 63 bytes up, and X reaches none, so a pointer moves when an access is out of reach. Looking ahead picks
the position that serves the longest run of accesses. Moves change the flags, so while a carry waits
they save them in r0.
"""

from dataclasses import dataclass, field

from ecckit.gen.ir.operations import Block
from ecckit.gen.ir.steps import Phase
from ecckit.gen.ir.values import Buffer
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import PAGE, AvrFrame, reload_frame_pointer
from ecckit.isa.avr.instructions import Instruction
from ecckit.isa.avr.registers import MAX_DISPLACEMENT, X, Y, Z


@dataclass(slots=True)
class Access:
    store: bool
    register: int
    pointer: int
    buffer: Buffer | None  # what `offset` counts from: a buffer, or else wherever the pointer was last bound
    offset: int


@dataclass
class Seek:
    """Makes the pointer point exactly here, for code that then advances it by `advance`."""

    pointer: int
    buffer: Buffer | None
    offset: int
    advance: int = 0


@dataclass
class Bind:
    """The pointer has just been given a new value; or, with `to_frame`, must be given Y's."""

    pointer: int
    to_frame: bool = False


@dataclass
class Advance:
    """Adds an offset to an argument register pair, which with a buffer starts from the frame."""

    pair: int
    buffer: Buffer | None
    offset: int


@dataclass
class Invoke:
    routine: Routine
    how: str = "call"


@dataclass
class KeepFlags:
    """Says whether a carry is waiting from here on."""

    wanted: bool


@dataclass
class Nested:
    """A loop, or a block that may be skipped. `test` sets the zero flag. Only Y keeps its place across the edges."""

    block: Block
    repeats: bool
    body: list["Step"]
    test: Instruction


@dataclass
class Sweep:
    """`body` is written for the first round. Each later round finds the pointers further on by their strides."""

    name: str
    count: int
    strides: dict[int, int]
    counter: int = 0
    body: list["Step"] = field(default_factory=list)


Step = Instruction | Access | Seek | Bind | Advance | Invoke | Phase | Sweep | KeepFlags | Nested


def lower(code: Code, steps: list[Step], frame: AvrFrame) -> None:
    """Writes a whole function into `code`."""
    frame.enter(code)
    lowering = _Lowering(code, frame)
    lowering.run(steps, {})
    frame.leave(code, lowering.position[Y])


def _place(step: Access | Seek | Advance) -> int:
    return step.offset + (step.buffer.start if step.buffer else 0)


def _offsets_ahead(steps: list[Step], start: int, pointer: int, limit: int, last: int | None = None) -> list[int]:
    """The offsets of the pointer's next accesses, while they lie within `limit` of each other."""
    offsets: list[int] = []
    low = high = 0
    for index in range(start, len(steps)):
        step = steps[index]
        if isinstance(step, (Access, Seek)) and step.pointer == pointer:
            offset = _place(step)
            low, high = (min(low, offset), max(high, offset)) if offsets else (offset, offset)
            if high - low > limit:
                return offsets
            offsets.append(offset)
            if isinstance(step, Seek) or (pointer == X and len(offsets) == 2):
                return offsets
        elif isinstance(step, (Sweep, Nested)) or (isinstance(step, Bind) and step.pointer == pointer):
            return offsets
    return offsets if last is None else [*offsets, last]


class _Lowering:
    def __init__(self, code: Code, frame: AvrFrame) -> None:
        self.code = code
        self.frame = frame
        self.position = {X: 0, Y: 0, Z: 0}
        # In a page-aligned frame a pointer's low byte is known, and a move within a page needs no carry.
        self.paged = {Y} if frame.pages else set()
        self.keeps_flags = False

    def run(self, steps: list[Step], at_end: dict[int, int]) -> None:
        code = self.code
        for index, step in enumerate(steps):
            if isinstance(step, Phase):
                code.phase(*step)
            elif isinstance(step, tuple):
                code.add(step)
            elif isinstance(step, Access):
                if step.pointer == X:
                    self._stream(step, _offsets_ahead(steps, index, X, 1 << 16, at_end.get(X)))
                else:
                    offset = _place(step)
                    self._reach(steps, index, step.pointer, offset)
                    operands = step.register, step.pointer, offset - self.position[step.pointer]
                    code.add(("std" if step.store else "ldd", operands))
            elif isinstance(step, Seek):
                self._move(step.pointer, _place(step))
                self.position[step.pointer] += step.advance
            elif isinstance(step, Bind):
                self._bind(step)
            elif isinstance(step, Advance):
                if step.buffer:
                    code.emit("movw", step.pair, Y)
                code.advance(step.pair, _place(step) - (self.position[Y] if step.buffer else 0))
            elif isinstance(step, Invoke):
                code.call(step.routine, step.how)
                if Y in step.routine.clobbers and (self.frame.size or self.frame.pages):
                    reload_frame_pointer(code)
                    self.position[Y] = self.frame.stack_pointer
            elif isinstance(step, KeepFlags):
                self.keeps_flags = step.wanted
            elif isinstance(step, Nested):
                self._nested(step)
            else:
                self._sweep(step)

    def _bind(self, step: Bind) -> None:
        self.position[step.pointer] = self.position[Y] if step.to_frame else 0
        self.paged.discard(step.pointer)
        if step.to_frame:
            self.code.emit("movw", step.pointer, Y)
            if Y in self.paged:
                self.paged.add(step.pointer)

    def _move(self, pointer: int, target: int) -> None:
        here, boundary = self.position[pointer], self.frame.size + 1
        if target != here and pointer in self.paged and (here - boundary) // PAGE == (target - boundary) // PAGE:
            self.code.emit("ldi", pointer, (target - boundary) % PAGE)
        elif target != here and self.keeps_flags:
            self.code.emit("in", 0, "SREG")
            self.code.advance(pointer, target - here)
            self.code.emit("out", "SREG", 0)
        else:
            self.code.advance(pointer, target - here)
        self.position[pointer] = target

    def _reach(self, steps: list[Step], index: int, pointer: int, offset: int) -> None:
        here = self.position[pointer]
        if 0 <= offset - here <= MAX_DISPLACEMENT:
            return
        offsets = _offsets_ahead(steps, index, pointer, MAX_DISPLACEMENT)
        lowest, highest = max(offsets) - MAX_DISPLACEMENT, min(offsets)
        by_pages = here + (highest - here) // PAGE * PAGE
        nearest = min(max(here, lowest), highest)
        if by_pages >= lowest:
            self._move(pointer, by_pages)
        elif abs(nearest - here) <= MAX_DISPLACEMENT and pointer not in self.paged:
            self._move(pointer, nearest)
        else:
            self._move(pointer, highest)

    def _stream(self, step: Access, offsets: list[int]) -> None:
        offset, name = offsets[0], "st" if step.store else "ld"
        if self.position[X] == offset + 1:
            self.position[X] -= 1
            name = f"-{name}"
        else:
            self._move(X, offset)
            if len(offsets) > 1 and offsets[1] > offset:
                self.position[X] += 1
                name = f"{name}+"
        self.code.emit(name, step.register, X)

    def _nested(self, nested: Nested) -> None:
        code, block, agreed = self.code, nested.block, self.position[Y]
        if not nested.repeats:
            code.add(nested.test)
        assert block.test in ("!=", None if nested.repeats else "=="), "AVR's blocks have no other tests"
        inside = code.repeat if nested.repeats else code.if_zero if block.test == "==" else code.unless_zero
        with inside(block.name, block.times):
            self.run(nested.body, {})
            self._move(Y, agreed)
            if nested.repeats:
                code.add(nested.test)

    def _sweep(self, loop: Sweep) -> None:
        strides = {}
        for pointer in (X, Y, Z):
            if offsets := _offsets_ahead(loop.body, 0, pointer, MAX_DISPLACEMENT):
                strides[pointer] = loop.strides.get(pointer, 0)
                if pointer == X:
                    self._move(X, offsets[0] + (strides[X] < 0))
                else:
                    self._reach(loop.body, 0, pointer, offsets[0])
        at_end = {pointer: self.position[pointer] + stride for pointer, stride in strides.items()}
        paged, self.paged = self.paged, set()
        with self.code.loop(loop.name, loop.counter, loop.count):
            self.run(loop.body, at_end)
            for pointer, target in at_end.items():
                self._move(pointer, target)
        self.paged = paged & {Y}
        for pointer, stride in strides.items():
            self.position[pointer] += (loop.count - 1) * stride
