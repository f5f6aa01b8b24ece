"""Lays a Thumb routine out: its frame, the registers that hold spills, its entry and exit, and its literals."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ecckit.errors import Infeasible
from ecckit.gen.ir.assemble import Assembler
from ecckit.gen.ir.indexing import indexed_memories
from ecckit.gen.ir.operations import OPPOSITE, Operation
from ecckit.gen.ir.passes import run_passes
from ecckit.gen.ir.pinning import best_pinning
from ecckit.gen.ir.steps import Branch, Label, Phase, Slot, share_slots
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.code import ThumbCode
from ecckit.gen.targets.thumb.schedule import group_loads
from ecckit.gen.targets.thumb.select import BaseSelector, Literal, Spill
from ecckit.gen.targets.thumb.wide_select import transfer
from ecckit.isa.core import Capability, Convention
from ecckit.isa.thumb import instructions
from ecckit.isa.thumb.instructions import CONDITIONS, LITERAL_REACH, STACK_STEP, WIDE, WIDE_OFFSETS, Instruction
from ecckit.isa.thumb.registers import CALL_SAVED, FLOAT_SCRATCH, IP, LOW, LR, PC, SP
from ecckit.isa.thumb.timing import timing_of

_COST_TO_SAVE = {IP: 0, LR: 2, 8: 6, 9: 4, 10: 4, 11: 4}  # cycles, in a public function
_COST_TO_WIPE = dict.fromkeys(FLOAT_SCRATCH, 3)  # in uses, of which only a reload is faster than one from the stack
_WIPER = 3  # the register that zeroes those of the FPU. No result is returned in it


def finish(program: WordProgram, notes: Sequence[str], selector: type[BaseSelector]) -> Routine:
    """The FPU's registers are used only where that saves more than it takes to wipe them."""
    operations, choices = (
        run_passes(program),
        (True, False) if Convention.USE_FPU in program.part.conventions else (False,),
    )
    routines = (
        best_pinning(selector, partial(_routine, program, notes, operations, selector, each)) for each in choices
    )
    return min(routines, key=lambda routine: routine.cycles)


def _routine(
    program: WordProgram,
    notes: Sequence[str],
    operations: list[Operation],
    selector: type[BaseSelector],
    uses_fpu: bool,
    most_pinned: int,
) -> tuple[Routine, BaseSelector]:
    is_wide = program.part.has(Capability.WIDE_INSTRUCTIONS)
    allocator, frame, spills, far = _allocate(program, operations, selector, uses_fpu, most_pinned)
    steps = [_resolve(step) for step in allocator.steps]
    if timing_of(program.core).overlap:
        group_loads(steps, spills)
    if floats := sorted({slot.register for slot in allocator.slots if slot.register in FLOAT_SCRATCH}):
        steps += [Phase("frame", "wipe the FPU's registers"), ("movs", (_WIPER, "#0"))]
        steps += [("vmov" + WIDE, (register, _WIPER)) for register in floats]
    changed = {IP, LR} if far or allocator.calls else set()
    changed.update(*(clobbers for _, clobbers in allocator.calls))
    changed.update(step.register for step in steps if isinstance(step, Literal))
    changed.update(*(instructions.written(step) for step in steps if type(step) is tuple))
    saved = changed.intersection(CALL_SAVED) if program.public else set()
    entry, leaving = entry_and_exit(saved, LR in changed, frame, is_wide)
    assembler = (_WideAssembler if is_wide else _ThumbAssembler)(
        lambda: ThumbCode(program.name, program.core), frame + pushed_bytes(entry)
    )
    tally = assembler.assemble([*entry, *steps, Phase("frame", "leave" if entry else None), *leaving])
    for table in program.tables(allocator.operations):
        tally.use(table)
    routine = tally.routine(instructions.text, notes, frozenset(changed - saved), alignment=4 if assembler.pools else 2)
    routine.indexed = indexed_memories(allocator.operations)
    return routine, allocator


def _allocate(
    program: WordProgram, operations: list[Operation], selector: type[BaseSelector], uses_fpu: bool, most_pinned: int
) -> tuple[BaseSelector, int, range, bool]:
    """Spills go above the buffers if sp reaches them there, and else below, which moves the buffers.

    Also gives the size of the frame, the offsets of the spills, and whether a branch may need lr.
    """
    below = 0
    while True:
        top = program.lay_out(below)
        allocator = selector(program, operations, most_pinned)
        allocator.run()
        far = bool(allocator.aside) and _has_far_branch(allocator.steps)
        spare = (*allocator.aside, LR) if allocator.aside and not far else allocator.aside
        _keep_in_registers(allocator, {r: cost for r, cost in _COST_TO_SAVE.items() if r in spare})
        _keep_in_registers(allocator, _COST_TO_WIPE if uses_fpu else {})
        groups = share_slots([slot for slot in allocator.slots if slot.register is None])
        size = 4 * len(groups)
        if size > selector.frame_reach:
            raise Infeasible("the spills don't fit the reach of sp")
        if size <= below or (not below and top + size <= selector.frame_reach + 4):
            start = 0 if below else top
            for index, group in enumerate(groups):
                for slot in group:
                    slot.offset = start + 4 * index
            return allocator, top if below else top + size, range(start, start + size), far
        below = size


def _has_far_branch(steps: Sequence[Any]) -> bool:
    """Whether a block may be so long that only `bl` spans it."""
    ends = [(step.block, index) for index, step in enumerate(steps) if isinstance(step, (Label, Branch))]
    starts = dict(reversed(ends))
    return any(6 * (index - starts[block]) > instructions.BRANCH_REACHES[-1] - 64 for block, index in ends)


def _keep_in_registers(allocator: BaseSelector, costs: Mapping[int, int]) -> None:
    """Gives each register in turn the slots that save the most cycles there, if that pays what it costs to use."""
    for register, cost in costs.items():
        lost = [step for step, clobbers in allocator.calls if register in clobbers]
        busy = [(slot.first, slot.last) for slot in allocator.slots if slot.register == register]
        busy += zip(lost, lost, strict=True)
        waiting = (slot for slot in allocator.slots if slot.register is None)
        gain, best = _heaviest([s for s in waiting if all(s.last < first or last < s.first for first, last in busy)])
        if gain > (0 if busy else cost):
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
    if slot.register is None:
        return transfer("str" if store else "ldr", register, SP, slot.offset)
    name = "vmov" + WIDE if slot.register in FLOAT_SCRATCH else "mov"
    return name, (slot.register, register) if store else (register, slot.register)


def entry_and_exit(
    saved: set[int], keeps_lr: bool, size: int, is_wide: bool
) -> tuple[list[Instruction], list[Instruction]]:
    """On ARMv6-M, high registers reach the stack through low ones."""
    high = [] if is_wide else sorted(saved.difference(LOW))
    low = tuple(sorted({*saved.difference(high), *CALL_SAVED[: len(high)]}))
    carriers, moves = low[: len(high)], stack_moves(size, is_wide)
    entry: list[Instruction] = [("push", ((*low, LR) if keeps_lr else low,))] if low or keeps_lr else []
    leaving: list[Instruction] = [("add" + ending, (SP, move)) for ending, move in moves]
    if high:
        entry += [*(("mov", pair) for pair in zip(carriers, high, strict=True)), ("push", (carriers,))]
        leaving += [("pop", (carriers,)), *(("mov", pair) for pair in zip(high, carriers, strict=True))]
    entry += [("sub" + ending, (SP, move)) for ending, move in moves]
    if low or keeps_lr:
        leaving.append(("pop", ((*low, PC) if keeps_lr else low,)))
    return entry, leaving if keeps_lr else [*leaving, ("bx", (LR,))]


def pushed_bytes(entry: Sequence[Instruction]) -> int:
    return 4 * sum(len(operands[0]) for name, operands in entry if name == "push" and isinstance(operands[0], tuple))


def stack_moves(size: int, is_wide: bool) -> list[tuple[str, str]]:
    """The ending and the operand of each instruction that moves sp that far."""
    step = WIDE_OFFSETS[-1] & ~7 if is_wide else STACK_STEP
    moves = (min(left, step) for left in range(size, 0, -step))
    return [(WIDE if move > STACK_STEP else "", f"#{move}") for move in moves]


class _ThumbAssembler(Assembler[ThumbCode]):
    reaches: tuple[int, ...] = instructions.BRANCH_REACHES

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


class _WideAssembler(_ThumbAssembler):
    reaches = instructions.BRANCH_REACHES[:1]

    def branch(self, test: str, label: str, form: int, chance: float) -> None:
        self.tally.emit(CONDITIONS[test] + WIDE * form, label)
        self.tally.take_branch(chance)
