"""Finds the memories in which a program's addresses depend on its data, which a cache would show."""

from collections.abc import Sequence

from ecckit.gen.ir.operations import ACCESSES, Kind, Operation
from ecckit.gen.ir.values import Value
from ecckit.gen.routine import Memory, Routine


def indexed_memories(operations: Sequence[Operation]) -> frozenset[Memory]:
    """Whatever is loaded from memory counts as secret, and so does all that is computed from it."""
    secret: set[Value] = set()
    found: set[Memory] = set()
    known = -1
    while known < len(secret):  # a loop can carry a secret back to an earlier operation
        known = len(secret)
        for operation in operations:
            if operation.kind is Kind.LOAD:
                secret.update(operation.outputs)
            if secret.isdisjoint(operation.inputs):
                continue
            secret.update(operation.outputs)
            if operation.kind in ACCESSES:
                pointer = operation.inputs[1:] if operation.kind in (Kind.STORE, Kind.ADD_TO) else operation.inputs
                if not secret.isdisjoint(pointer):
                    found.add(Memory.FLASH if isinstance(operation.detail.home, Routine) else Memory.RAM)
            elif operation.kind is Kind.CALL:
                found.add(Memory.RAM)  # the callee's arguments are pointers
    return frozenset(found)
