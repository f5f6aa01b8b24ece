"""Drops dead code, and finds where each value is used."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ecckit.gen.ir.operations import Block, Kind, Operation
from ecckit.gen.ir.values import Value

_PURE = (Kind.COMPUTE, Kind.OFFSET, Kind.MOVE, Kind.LOAD)


def prune(operations: Sequence[Operation]) -> list[Operation]:
    """Keeps what has an effect and all that it depends on. A result that is only moved is made in its place."""
    makers: dict[Value, list[int]] = defaultdict(list)
    for index, operation in enumerate(operations):
        for value in operation.outputs:
            makers[value].append(index)
    waiting = [index for index, operation in enumerate(operations) if operation.kind not in _PURE]
    live = set()
    while waiting:
        index = waiting.pop()
        if index not in live:
            live.add(index)
            operation = operations[index]
            for value in operation.inputs:
                waiting += makers.pop(value, ())
            if operation.kind is Kind.COMPUTE and operation.detail.carried:
                waiting.append(index - 1)
    return _coalesce([operations[index] for index in sorted(live)])


def _coalesce(operations: list[Operation]) -> list[Operation]:
    reads = count_reads(operations)
    writes = Counter(value for operation in operations for value in operation.outputs)
    kept = operations[:1]
    for operation in operations[1:]:
        last = kept[-1]
        if operation.kind is Kind.MOVE and last.kind in _PURE and last.outputs == operation.inputs:
            [value], [variable] = operation.inputs, operation.outputs
            spoils_input = last.kind is Kind.COMPUTE and not last.detail.commutes and variable in last.inputs[1:]
            if reads[value] == writes[value] == 1 and not spoils_input:
                kept[-1] = Operation(last.kind, operation.outputs, last.inputs, last.detail)
                continue
        kept.append(operation)
    return kept


def count_reads(operations: Sequence[Operation]) -> Counter[Value]:
    return Counter(value for operation in operations for value in operation.inputs)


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
        if operation.kind in (Kind.BEGIN, Kind.IF):
            heads[operation.detail] = index, weight
            weight *= operation.detail.times
        elif operation.kind in (Kind.AGAIN, Kind.END):
            head, weight = heads[operation.detail]
            if operation.kind is Kind.AGAIN:
                for life in found.values():
                    if life.start < head < life.end:
                        life.end = index
    return found
