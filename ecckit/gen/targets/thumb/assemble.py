"""Lays a Thumb routine out: its frame, the registers that hold spills, its entry and exit, and its literals."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from ecckit.errors import Infeasible
from ecckit.gen.ir.assemble import Assembler
from ecckit.gen.ir.indexing import indexed_memories
from ecckit.gen.ir.operations import OPPOSITE
from ecckit.gen.ir.passes import run_passes
from ecckit.gen.ir.steps import Branch, Label, Phase, Slot, share_slots
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.code import ThumbCode
from ecckit.gen.targets.thumb.select import Literal, Spill, ThumbSelector
from ecckit.isa.thumb import instructions
from ecckit.isa.thumb.instructions import CONDITIONS, FRAME_REACH, LITERAL_REACH, STACK_STEP, Instruction
from ecckit.isa.thumb.registers import CALL_SAVED, IP, LOW, LR, PC, SP

_COST_TO_SAVE = {IP: 0, LR: 2, 8: 6, 9: 4, 10: 4, 11: 4}  # cycles, in a public function


def finish(program: WordProgram, notes: Sequence[str]) -> Routine:
    allocator, frame, far = _allocate(program)
    steps = [_resolve(step) for step in allocator.steps]
    changed = {IP, LR} if far or allocator.calls else set()
    changed.update(*(clobbers for _, clobbers in allocator.calls))
    changed.update(step.register for step in steps if isinstance(step, Literal))
    changed.update(*(instructions.written(step) for step in steps if type(step) is tuple))
    saved = changed.intersection(CALL_SAVED) if program.public else set()
    entry, leaving = _frame(saved, LR in changed, frame)
    pushed = sum(len(operands[0]) for name, operands in entry if name == "push" and isinstance(operands[0], tuple))
    assembler = _ThumbAssembler(lambda: ThumbCode(program.name, program.core), frame + 4 * pushed)
    tally = assembler.assemble([*entry, *steps, Phase("frame", "leave" if entry else None), *leaving])
    for table in program.tables(allocator.operations):
        tally.use(table)
    routine = tally.routine(instructions.text, notes, frozenset(changed - saved), alignment=4 if assembler.pools else 2)
    routine.indexed = indexed_memories(allocator.operations)
    return routine


def _allocate(program: WordProgram) -> tuple[ThumbSelector, int, bool]:
    """Spills go above the buffers if sp reaches them there, and else below, which moves the buffers."""
    operations, below = run_passes(program), 0
    while True:
        top = program.lay_out(below)
        allocator = ThumbSelector(program, operations)
        allocator.run()
        far = _has_far_branch(allocator.steps)
        _use_high_registers(allocator, [register for register in _COST_TO_SAVE if not (far and register == LR)])
        groups = share_slots([slot for slot in allocator.slots if slot.register is None])
        size = 4 * len(groups)
        if size > FRAME_REACH:
            raise Infeasible("the spills don't fit the reach of sp")
        if size <= below or (not below and top + size <= FRAME_REACH + 4):
            for index, group in enumerate(groups):
                for slot in group:
                    slot.offset = 4 * index + (0 if below else top)
            return allocator, top if below else top + size, far
        below = size


def _has_far_branch(steps: Sequence[Any]) -> bool:
    """Whether a block may be so long that only `bl` spans it."""
    ends = [(step.block, index) for index, step in enumerate(steps) if isinstance(step, (Label, Branch))]
    starts = dict(reversed(ends))
    return any(6 * (index - starts[block]) > instructions.BRANCH_REACHES[-1] - 64 for block, index in ends)


def _use_high_registers(allocator: ThumbSelector, registers: Sequence[int]) -> None:
    """Gives each register in turn the slots that save the most cycles there, if that pays for saving it."""
    for register in registers:
        lost = [step for step, clobbers in allocator.calls if register in clobbers]
        busy = [(slot.first, slot.last) for slot in allocator.slots if slot.register == register]
        busy += zip(lost, lost, strict=True)
        waiting = (slot for slot in allocator.slots if slot.register is None)
        gain, best = _heaviest([s for s in waiting if all(s.last < first or last < s.first for first, last in busy)])
        if gain > (0 if busy else _COST_TO_SAVE[register]):
            for slot in best:
                slot.register = register


def _heaviest(slots: list[Slot]) -> tuple[float, tuple[Slot, ...]]:
    """The heaviest set of slots of which no two are in use together."""
    slots.sort(key=lambda slot: slot.last)
    ends = [slot.last for slot in slots]
    best: list[tuple[float, tuple[Slot, ...]]] = [(0, ())]
    for slot in slots:
        weight, chosen = best[bisect_left(ends, slot.first)]
        best.append((weight + slot.weight, (*chosen, slot)) if weight + slot.weight > best[-1][0] else best[-1])
    return best[-1]


def _resolve(step: Any) -> Any:
    if not isinstance(step, Spill):
        return step
    register, slot, store = step
    if slot.register is not None:
        return "mov", (slot.register, register) if store else (register, slot.register)
    return "str" if store else "ldr", (register, SP, f"#{slot.offset}")


def _frame(saved: set[int], keeps_lr: bool, size: int) -> tuple[list[Instruction], list[Instruction]]:
    """The entry and the exit. High registers reach the stack through low ones."""
    high = sorted(saved.difference(LOW))
    low = tuple(sorted({*saved.intersection(LOW), *CALL_SAVED[: len(high)]}))
    carriers = low[: len(high)]
    moves = [f"#{min(left, STACK_STEP)}" for left in range(size, 0, -STACK_STEP)]
    entry: list[Instruction] = [("push", ((*low, LR) if keeps_lr else low,))] if low or keeps_lr else []
    leaving: list[Instruction] = [("add", (SP, move)) for move in moves]
    if high:
        entry += [*(("mov", pair) for pair in zip(carriers, high, strict=True)), ("push", (carriers,))]
        leaving += [("pop", (carriers,)), *(("mov", pair) for pair in zip(high, carriers, strict=True))]
    entry += [("sub", (SP, move)) for move in moves]
    if low or keeps_lr:
        leaving.append(("pop", ((*low, PC) if keeps_lr else low,)))
    return entry, leaving if keeps_lr else [*leaving, ("bx", (LR,))]


class _ThumbAssembler(Assembler[ThumbCode]):
    reaches = instructions.BRANCH_REACHES

    def begin(self) -> None:
        self.pools = 0
        self._waiting: dict[str, str] = {}  # each literal of the next pool, and its label
        self._first_use = 0

    def add(self, step: Instruction | Literal) -> None:
        if self._waiting and self.tally.size - self._first_use + 4 * len(self._waiting) > LITERAL_REACH - 24:
            past = f"past{self.pools}"
            self.tally.emit("b", self.tally.local(past))
            self.end()
            self.tally.label(past)
        if isinstance(step, Literal):
            if not self._waiting:
                self._first_use = self.tally.size
            name = self._waiting.setdefault(step.value, f"literal{self.pools}_{len(self._waiting)}")
            step = "ldr", (step.register, self.tally.local(name))
        self.tally.emit(step[0], *step[1])

    def end(self) -> None:
        if self._waiting:
            self.tally.directive(".balign 4", self.tally.size % 4)
            for value, name in self._waiting.items():
                self.tally.label(name)
                self.tally.directive(f".word {value}", 4)
            self.pools, self._waiting = self.pools + 1, {}

    def call(self, routine: Routine) -> None:
        self.add(("bl", (routine.symbol,)))

    def branch(self, test: str, label: str, form: int, chance: float) -> None:
        if form == 0:
            self.tally.emit(CONDITIONS[test], label)
            self.tally.take_branch(chance)
            return
        past = f"near{self.tally.size}"
        self.tally.emit(CONDITIONS[OPPOSITE[test]], self.tally.local(past))
        self.tally.take_branch(1 - chance)
        with self.tally.often(chance):
            self.tally.emit("b" if form == 1 else "bl", label)
        self.tally.label(past)
