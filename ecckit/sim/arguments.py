"""A call's arguments, as the simulators' drivers take them, and words for an address near them."""

from collections.abc import Sequence
from typing import NamedTuple

from ecckit.sim.machine import MAX_ARGUMENTS, Argument, MemoryOperand

GIVEN, WRITTEN = 1, 2  # an operand's role
_NEAR = 128


class Arguments(NamedTuple):
    count_used: int
    places: list[int]  # address, size and role for each argument. A number is the address of nothing
    inputs: bytes  # of every operand that is given, one after another
    outputs: list[range]  # of the operands that are written, in order


def pack(operands: Sequence[Argument], numbers: Sequence[int], memory: range) -> Arguments:
    """The drivers trust their arguments, so all that could take one out of its buffers is checked here."""
    if len(operands) + len(numbers) > MAX_ARGUMENTS:
        raise ValueError("too many operands")
    places: list[int] = []
    inputs, outputs = b"", []
    for argument in (*operands, *numbers):
        if isinstance(argument, int):
            places += (argument & 0xFFFFFFFF, 0, 0)
            continue
        name, address, size, data, updated = argument
        if not memory.start <= address <= address + size <= memory.stop:
            raise ValueError(f"{name} lies outside the memory for operands")
        if data is not None and len(data) != size:
            raise ValueError(f"{name} has {len(data)} bytes, not {size}")
        written = data is None or updated
        places += (address, size, (0 if data is None else GIVEN) | (WRITTEN if written else 0))
        inputs += data or b""
        if written:
            outputs.append(range(address, address + size))
    return Arguments(len(places) // 3, places + [0] * (3 * MAX_ARGUMENTS - len(places)), inputs, outputs)


def pointers(arguments: Sequence[Argument]) -> list[MemoryOperand]:
    return [argument for argument in arguments if not isinstance(argument, int)]


def near_operand(address: int, arguments: Sequence[Argument]) -> str | None:
    """Words for an address that the function had no right to, if it is in an operand or close to one."""
    operands = pointers(arguments)
    for name, start, size, *_ in operands:
        if start <= address < start + size:
            return f"its input, at {name}[{address - start}]"
    distances = [
        (max(start - address, address - start - size + 1), name, start, size) for name, start, size, *_ in operands
    ]
    if distances and min(distances)[0] <= _NEAR:
        _, name, start, size = min(distances, key=lambda entry: entry[0])
        return f"{name}[{address - start}], outside the {size} byte(s) of {name}"
    return None
