"""Variables, loops and tests on AVR.

Each assignment to a variable first becomes a value of its own. What remains of a block is its two edges, each of which
takes the values that cross it and gives the changed ones new names. The first edge notes where those values are, and
the second puts them back there.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ecckit.gen.ir.operations import CONTROL, Block, Opcode, Operation
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.targets.avr.addressing import Access, Nested, Step
from ecckit.gen.targets.avr.allocate import AvrAllocator
from ecckit.gen.targets.avr.operations import ANYTHING
from ecckit.isa.avr.instructions import Instruction
from ecckit.isa.avr.registers import Y

_MOST_RESIDENTS = 15  # The other registers are left to the body of the loop.
_OPENS = (Opcode.BEGIN, Opcode.IF)


class Edge(NamedTuple):
    """The detail of an edge. Its inputs are the variables that the block changes, and then the values it only reads."""

    block: Block
    residents: tuple[int, ...]  # the indices of the inputs that cross in registers
    tested: tuple[int, ...]  # and of those that are compared, or counted down


def rename_variables(program: Program, operations: Sequence[Operation]) -> list[Operation]:
    current: dict[Value, Value] = {ZERO: ZERO, ANYTHING: ANYTHING}  # each value that exists by now, and its new name
    ends = {each.detail: index for index, each in enumerate(operations) if each.opcode in CONTROL}
    edges: dict[Block, tuple[list[Value], list[Value], Edge]] = {}
    renamed = []
    for index, operation in enumerate(operations):
        inputs, outputs, detail = operation.inputs, operation.outputs, operation.detail
        if operation.opcode in CONTROL:
            if operation.opcode in _OPENS:
                edges[detail] = _edge(operations[index : ends[detail] + 1], current.keys() - {ZERO, ANYTHING})
            changed, read, detail = edges[detail]
            inputs, outputs = (*changed, *read), tuple(changed)
        inputs = tuple(current[value] for value in inputs)
        for value in outputs:
            current[value] = program.value() if value in program.variables else value
        outputs = tuple(current[value] for value in outputs)
        renamed.append(operation._replace(inputs=inputs, outputs=outputs, detail=detail))
    return renamed


def _edge(block: Sequence[Operation], outer: set[Value]) -> tuple[list[Value], list[Value], Edge]:
    """The busiest values of an innermost loop stay in registers. Of other blocks, only those that are tested do."""
    first, *body, last = block
    reads = Counter(value for operation in block for value in operation.inputs if value in outer)
    changed = list(dict.fromkeys(value for operation in block for value in operation.outputs if value in outer))
    tested = first.inputs or last.inputs
    read = [value for value in dict.fromkeys((*reads, *tested)) if value not in changed]
    crossing = changed + read
    residents = [value for value in tested if value != ZERO] if first.opcode is Opcode.BEGIN else []
    calls = (each.opcode is Opcode.FIXED and each.detail.clobbers for each in body)
    if first.opcode is Opcode.BEGIN and not any(each.opcode in CONTROL for each in body) and not any(calls):
        busiest = sorted(reads, key=lambda value: -reads[value] - (value in changed))
        residents = list(dict.fromkeys(residents + busiest))[:_MOST_RESIDENTS]
    indices = sorted(map(crossing.index, residents))
    return changed, read, Edge(first.detail, tuple(indices), tuple(map(crossing.index, tested)))


class _OpenBlock(NamedTuple):
    outer_steps: list[Step]
    registers: dict[int, int]  # of the residents, by index
    slots: dict[int, int]  # of the other changed variables
    test: Instruction | None  # of a block that may be skipped


class BlockAllocator(AvrAllocator):
    def __init__(self, operations: list[Operation], values: int, public: bool, aside: Iterable[int]) -> None:
        super().__init__(values, public, aside)
        self.operations = operations
        self._open_blocks: list[_OpenBlock] = []

    def cross(self, edge: Operation) -> None:
        """The edge's own uses of its inputs are still counted, so any of them may be spilled."""
        if edge.opcode in _OPENS:
            self._open(edge)
        else:
            self._close(edge)
        self.constants.clear()
        for old, new in zip(edge.inputs, edge.outputs, strict=False):
            if old in self.home:
                self.home[new] = self.home.pop(old)
            if (register := self.register[old]) >= 0:
                self._unbind(old)
                self._bind(new, register)

    def _open(self, operation: Operation) -> None:
        opcode, changed, inputs, edge, *_ = operation
        test = None
        self._evict_all_but([inputs[index] for index in (*edge.residents, *edge.tested)])
        if opcode is Opcode.IF:
            test = "cp", tuple(self._source(inputs[index]) for index in edge.tested)
            self._evict_all_but(())
        registers = {index: self._read(inputs[index]) for index in edge.residents}
        slots = {index: self.home[inputs[index]][1] for index in range(len(changed)) if index not in registers}
        self.held_slots += slots.values()
        closing = next(each.inputs for each in reversed(self.operations) if each.detail is edge)
        for index, register in registers.items():
            if index < len(changed):
                self._drop_home(inputs[index])  # It would be out of date in the second round.
                self.hint[closing[index]] = register
        self._open_blocks.append(_OpenBlock(self.steps, registers, slots, test))
        self.steps = []

    def _close(self, operation: Operation) -> None:
        _, changed, inputs, edge, *_ = operation
        outer_steps, registers, slots, test = self._open_blocks.pop()
        for index, slot in slots.items():
            if self.home.get(value := inputs[index]) != (self.spills, slot):
                self.locked = 0
                self.steps.append(Access(True, self._read(value), Y, self.spills, slot))
                self._drop_home(value)
                self.home[value] = self.spills, slot
        self._restore({register: inputs[index] for index, register in registers.items()})
        for index in registers.keys() & range(len(changed)):
            self._drop_home(inputs[index])
        del self.held_slots[len(self.held_slots) - len(slots) :]
        if test is None:
            operands = tuple(self._source(inputs[index]) for index in edge.tested)
            outer_steps.append(Nested(edge.block, True, self.steps, ("cp" if edge.block.test else "dec", operands)))
        else:
            outer_steps.append(Nested(edge.block, False, self.steps, test))
        self.steps = outer_steps

    def _restore(self, targets: dict[int, Value]) -> None:
        """Puts these values in their registers, and all others in the frame."""
        self._evict_all_but(list(targets.values()))
        moves = {target: self.register[value] for target, value in targets.items() if self.register[value] >= 0}
        for target in moves:
            self._unbind(targets[target])
        self._move_all({target: source for target, source in moves.items() if target != source})
        for target, value in targets.items():
            if target not in moves:
                self._fetch(value, target)
            self._bind(value, target)

    def _evict_all_but(self, kept: Sequence[Value]) -> None:
        for value in self.holder:
            if value and value not in kept:
                self._evict(value)
        self.locked = sum(1 << register for register, value in enumerate(self.holder) if value)
