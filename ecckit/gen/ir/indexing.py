"""Finds the memories in which a program's addresses depend on its data, which a cache would show."""

from collections.abc import Sequence

from ecckit.gen.ir.operations import ACCESSES, Opcode, Operation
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
            if operation.opcode is Opcode.LOAD:
                secret.update(operation.outputs)
            if secret.isdisjoint(operation.inputs):
                continue
            secret.update(operation.outputs)
            if operation.opcode in ACCESSES and operation.pointer in secret:
                found.add(Memory.FLASH if isinstance(operation.detail.home, Routine) else Memory.RAM)
            elif operation.opcode is Opcode.CALL:
                passed = zip(operation.inputs, operation.detail.homes, strict=True)
                if any(home is not None and value in secret for value, home in passed):
                    found.add(Memory.RAM)
    return frozenset(found)
