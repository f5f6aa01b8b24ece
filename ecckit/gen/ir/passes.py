"""The passes that every program goes through before its target selects instructions."""

from collections import Counter, defaultdict

from ecckit.gen.ir.liveness import count_reads
from ecckit.gen.ir.operations import CONTROL, PURE, Opcode, Operation
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import NO_CARRY, Carry, Value


def drop_dead_code(program: Program, operations: list[Operation]) -> list[Operation]:
    """Keeps what has an effect and all that it depends on. Afterwards, every carry that is given out is read."""
    makers: dict[Value, list[int]] = defaultdict(list)
    unread: dict[Carry, int] = {}  # each carry that no live operation reads yet, and its maker
    for index, operation in enumerate(operations):
        for value in operation.outputs:
            makers[value].append(index)
        if operation.carry_out:
            unread[operation.carry_out] = index
    waiting = [index for index, operation in enumerate(operations) if operation.opcode not in PURE]
    live = set()
    while waiting:
        index = waiting.pop()
        if index not in live:
            live.add(index)
            operation = operations[index]
            for value in operation.inputs:
                waiting += makers.pop(value, ())
            if operation.carry_in in unread:
                waiting.append(unread.pop(operation.carry_in))
    kept = (operations[index] for index in sorted(live))
    return [each._replace(carry_out=NO_CARRY) if each.carry_out in unread else each for each in kept]


def place_carries(program: Program, operations: list[Operation]) -> list[Operation]:
    """Leaves each carry in the flag if nothing changes that before it is read, and else keeps it in a word."""
    if not any(operation.carry_in for operation in operations):
        return operations
    if (rewritten := program.carries_in_words(operations)) is not None:
        return drop_dead_code(program, rewritten)
    lost, flag = set(), NO_CARRY
    for operation in operations:
        if operation.carry_in and operation.carry_in != flag:
            lost.add(operation.carry_in)
            flag = NO_CARRY  # Restoring the one loses the other, even where the operation itself sets no flag.
        if operation.carry_out or (flag and program.clobbers_carry(operation)):
            flag = operation.carry_out
    if not lost:
        return operations
    saved: dict[Carry, Value] = {}
    program.operations = []
    for operation in operations:
        carry = operation.carry_in
        if carry in lost:
            carry = program.restore_carry(saved[carry], program.is_borrow[carry])
        program.operations.append(operation._replace(carry_in=carry))
        if operation.carry_out in lost:
            saved[operation.carry_out] = program.save_carry(operation.carry_out)
    return drop_dead_code(program, program.operations)


def coalesce_moves(program: Program, operations: list[Operation]) -> list[Operation]:
    """A result that is only moved to a variable is made there in the first place."""
    if not program.variables:
        return operations
    reads = count_reads(operations)
    writes = Counter(value for operation in operations for value in operation.outputs)
    kept: list[Operation] = []
    for operation in operations:
        if operation.opcode is Opcode.MOVE and reads[operation.inputs[0]] == writes[operation.inputs[0]] == 1:
            [value], [variable] = operation.inputs, operation.outputs
            if (index := _replaceable_maker(kept, value, variable)) is not None:
                outputs = tuple(variable if each == value else each for each in kept[index].outputs)
                kept[index] = kept[index]._replace(outputs=outputs)
                continue
        kept.append(operation)
    return kept


def _replaceable_maker(operations: list[Operation], value: Value, variable: Value) -> int | None:
    """Where the value is made, if the variable can be assigned that early.

    The words of a chain of carries are assigned after its end, so those are looked for further back than the others.
    """
    for index in reversed(range(len(operations))):
        operation = operations[index]
        if value in operation.outputs:
            is_near = index == len(operations) - 1 or operation.carry_in or operation.carry_out
            # A tied instruction would overwrite its second operand before it read it.
            is_tied = operation.opcode is Opcode.COMPUTE and not operation.detail.commutes
            is_safe = operation.opcode in PURE and not (is_tied and variable in operation.inputs[1:])
            if is_tied and operation.detail.tied and len(operation.outputs) > 1:
                return None
            return index if is_safe and (is_near or len(operation.outputs) > 1) else None
        if operation.opcode in CONTROL or variable in operation.inputs or variable in operation.outputs:
            break
    return None


PASSES = (drop_dead_code, place_carries, coalesce_moves)


def run_passes(program: Program) -> list[Operation]:
    operations = program.operations
    for each in PASSES:
        operations = each(program, operations)
    return operations
