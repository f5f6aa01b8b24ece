"""Finds where each value is used, and where a carry is waiting in the flag."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ecckit.gen.ir.operations import Block, Opcode, Operation
from ecckit.gen.ir.values import Value


def count_reads(operations: Sequence[Operation]) -> Counter[Value]:
    return Counter(value for operation in operations for value in operation.inputs)


def waiting_carries(operations: Sequence[Operation]) -> list[bool]:
    """For each operation, whether the flag holds a carry that it or a later one reads."""
    waiting, result = False, []
    for operation in reversed(operations):
        waiting = bool(operation.carry_in) or (waiting and not operation.carry_out)
        result.append(waiting)
    return result[::-1]


@dataclass
class Life:
    """Positions are indices of operations."""

    start: int
    end: int  # a value that a loop reads lives to the loop's end
    weight: float = 0  # how often it is read or written


def lives(operations: Sequence[Operation], constants: Collection[Value]) -> dict[Value, Life]:
    found: dict[Value, Life] = {}
    heads: dict[Block, tuple[int, float]] = {}
    weight = 1.0
    for index, operation in enumerate(operations):
        for value in operation.inputs + operation.outputs:
            if value not in constants:
                life = found.setdefault(value, Life(index, index))
                life.end = index
                life.weight += weight
        if operation.opcode in (Opcode.BEGIN, Opcode.IF):
            heads[operation.detail] = index, weight
            weight *= operation.detail.times
        elif operation.opcode in (Opcode.AGAIN, Opcode.END):
            head, weight = heads[operation.detail]
            if operation.opcode is Opcode.AGAIN:
                for life in found.values():
                    if life.start < head < life.end:
                        life.end = index
    return found
