"""Lays an MSP430 routine out.

The stack pointer comes down only as far as the frame is in use, so that a frame written from the top is written by
`push`, which is a cycle faster than a store.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ecckit.gen.ir.assemble import Assembler
from ecckit.gen.ir.indexing import indexed_memories
from ecckit.gen.ir.operations import OPPOSITE, Opcode, Operation
from ecckit.gen.ir.passes import run_passes
from ecckit.gen.ir.pinning import best_pinning
from ecckit.gen.ir.steps import Branch, Enter, Label, Phase, Slot, share_slots
from ecckit.gen.ir.values import Buffer
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.msp430.code import Msp430Code
from ecckit.gen.targets.msp430.multiplier import MASK_INTERRUPTS, NOTE, with_waits
from ecckit.gen.targets.msp430.select import Cover, FrameAddress, InFrame, Msp430Selector
from ecckit.isa.msp430 import instructions
from ecckit.isa.msp430.instructions import CONDITIONS, Instruction, Operand, direct, immediate
from ecckit.isa.msp430.registers import CALL_SAVED, SP, SR
from ecckit.isa.msp430.timing import Mode, timing_of


def finish(program: WordProgram, notes: Sequence[str]) -> Routine:
    return best_pinning(Msp430Selector, partial(_routine, program, notes, run_passes(program)))


def _routine(
    program: WordProgram, notes: Sequence[str], operations: list[Operation], most_pinned: int
) -> tuple[Routine, Msp430Selector]:
    buffers = program.lay_out()
    allocator = Msp430Selector(program, operations, most_pinned)
    allocator.run()
    groups = share_slots(allocator.slots)
    frame = buffers + 2 * len(groups)
    for index, group in enumerate(groups, 1):
        for slot in group:
            slot.offset = frame - 2 * index
    stack = _Frame(frame, buffers)
    steps = list(stack.lower([step for step in allocator.steps if step is not None]))
    if program.multiplies_pairs:
        steps = list(with_waits(steps, timing_of(program.core)))
    changed = set[int]().union(*(clobbers for _, clobbers in allocator.calls))
    changed.update(*(instructions.written(step) for step in steps if type(step) is tuple))
    saved = [register for register in CALL_SAVED if register in changed and program.public]
    entry = [("push", (direct(register),)) for register in saved]
    leaving = [*(("pop", (direct(register),)) for register in reversed(saved)), ("ret", ())]
    assembler = _Msp430Assembler(lambda: Msp430Code(program.name, program.core), frame - stack.lowest + 2 * len(saved))
    tally = assembler.assemble([*entry, *steps, *leaving])
    for table in program.tables(allocator.operations):
        tally.use(table)
    multiplies = any(each.opcode is Opcode.COMPUTE and each.detail is MASK_INTERRUPTS for each in operations)
    routine = tally.routine(
        instructions.text, [*notes, NOTE] if multiplies else notes, frozenset(changed - {*saved, SR})
    )
    routine.indexed, routine.uses_multiplier = indexed_memories(operations), multiplies
    return routine, allocator


def _move(register: int, distance: int) -> list[Instruction]:
    return [("add" if distance > 0 else "sub", (immediate(abs(distance)), direct(register)))] if distance else []


def _written_offset(step: Any) -> int | None:
    in_frame = type(step) is tuple and step[1] and isinstance(step[1][-1], (InFrame, Slot))
    return step[1][-1].offset if in_frame else None


class _Frame:
    def __init__(self, size: int, slots_from: int) -> None:
        self.size, self.slots_from = size, slots_from
        self.low = self.lowest = size  # the offset at which sp points

    def _cover(self, offset: int) -> list[Instruction]:
        low, self.low = self.low, min(self.low, offset)
        self.lowest = min(self.lowest, offset)
        return _move(SP, self.low - low)

    def lower(self, steps: Sequence[Any]) -> Iterator[Any]:
        for index, step in enumerate(steps):
            if isinstance(step, Cover):
                yield from self._cover(step.offset)
            elif isinstance(step, FrameAddress):
                yield "mov", (direct(SP), direct(step.register))
                yield from _move(step.register, step.offset - self.low)
            elif isinstance(step, Buffer):
                if step.start == self.low:
                    self.low += 2 * step.size
                    yield from _move(SP, 2 * step.size)
            elif isinstance(step, (Label, Branch, Enter)):
                yield from self._cover(0)  # before a branch, the comparison has done so
                yield step
            elif isinstance(step, Phase):
                yield step
            else:
                yield from self._instruction(steps, index)
        yield Phase("frame", "leave" if self.size else None)
        yield from _move(SP, self.size - self.low)

    def _instruction(self, steps: Sequence[Any], index: int) -> Iterator[Instruction]:
        name, operands = steps[index]
        if name in ("cmp", "clrc", "bit", "rla", "rra"):
            # Flags start here, and must survive the spills that may come before they are read.
            yield from self._cover(0 if name == "cmp" else self.slots_from)
        offset = _written_offset(steps[index])
        if offset is not None and offset < self.low:
            # Some cores mishandle a push of #4 or #8, and clang takes none from memory.
            source = operands[0]
            pushable = name == "mov" and isinstance(source, Operand)
            pushable = pushable and (source.mode is Mode.REGISTER or source == immediate(0))
            following = next((at for at in map(_written_offset, steps[index + 1 :]) if at is not None), None)
            if pushable and (offset == self.low - 2 or following == offset - 2):
                yield from self._cover(offset + 2)
                self._cover(offset)
                yield "push", (source,)
                return
            yield from self._cover(self.slots_from if offset >= self.slots_from else 0)
        yield name, tuple(self._operand(operand, operand is operands[-1]) for operand in operands)

    def _operand(self, operand: Operand | InFrame | Slot, target: bool) -> Operand:
        if isinstance(operand, Operand):
            return operand
        distance = operand.offset - self.low
        assert distance >= 0
        return Operand(Mode.INDEXED, SP, distance) if distance or target else Operand(Mode.INDIRECT, SP)


class _Msp430Assembler(Assembler[Msp430Code]):
    reaches = (instructions.JUMP_REACH,)

    def add(self, step: Instruction) -> None:
        self.tally.emit(step[0], *step[1])

    def call(self, routine: Routine) -> None:
        self.add(("call", (immediate(routine.symbol),)))

    def branch(self, test: str, label: str, form: int, chance: float) -> None:
        if form == 0:
            self.add((CONDITIONS[test], (immediate(label),)))
            return
        past = f"near{self.tally.size}"
        self.add((CONDITIONS[OPPOSITE[test]], (immediate(self.tally.local(past)),)))
        with self.tally.often(chance):
            self.add(("br", (immediate(label),)))
        self.tally.label(past)
