"""Test vectors: those aimed at faults first, then random ones without end.

Each test names its purpose. The families of `ecckit.verify.binary.operands` take turns with random operands, so that a
short file has some of each. In a tiny field, random tests repeat.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random

from ecckit.errors import InputError
from ecckit.ref import BinaryField
from ecckit.verify.binary.operands import BinaryOperands
from ecckit.verify.model import OperandFamily, Values
from ecckit.verify.oracle.operations import BinaryOperation, operations
from ecckit.verify.oracle.subject import Vector

DEFAULT_COUNT = 1000

# What each family of operands is for. No comma, semicolon or quote, so that a purpose is one cell in any CSV dialect.
_PURPOSES = {
    "random": "random",
    "single bit": "single bit: a dropped or misplaced term",
    "every byte value": "every byte value: a wrong table entry",
    "long reduction": "long reduction: a fold that stops early",
    "boundary": "word or block boundary: a lost carry",
    "equal halves": "equal halves: Karatsuba sums that vanish",
    "equal": "equal operands: a wrong shortcut",
    "one bit apart": "one bit apart: a partial comparison",
    "small": "small value: an early exit",
    "zero runs": "run of zeros: a shift by whole words",
    "chosen result": "chosen result: an output that is nearly all zeros or ones",
}
_SHARES = {"edge": 3, "single bit": 2, "every byte value": 3}  # turns in a round; a family not named has one


def vectors(
    field: BinaryField, ops: str | Iterable[str], count: int = DEFAULT_COUNT, seed: int = 0
) -> Iterator[Vector]:
    """`count` vectors for each operation in turn. A higher count only adds to each operation's vectors."""
    chosen = operations(ops)
    require_count(count)
    return (
        Vector(op.name, inputs, op.expected(field, inputs), purpose)
        for op in chosen
        for _, (inputs, purpose) in zip(range(count), _cases(field, op, seed), strict=False)
    )


def require_count(count: int) -> None:
    if count < 1:
        raise InputError(f"the count must be at least 1, not {count}")


def _cases(field: BinaryField, op: BinaryOperation, seed: int) -> Iterator[tuple[Values, str]]:
    bits = op.operand_bits(field)
    operands = BinaryOperands(field, op.signature, bits, Random(f"{seed} {op.name}"))
    edges = {(1 << bits) - 1: "all ones", 1 << bits - 1: "top bit", 0: "zero", 1: "one"}
    for family, inputs in in_turns(operands.families(), operands.random):
        if family == "edge":
            yield inputs, "edge values: " + " and ".join(edges.get(value) or _density(value) for value in inputs)
        else:
            yield inputs, _PURPOSES[family]


def _density(value: int) -> str:
    return "sparse" if 4 * value.bit_count() <= value.bit_length() or value < 4 else "dense"


def in_turns(families: list[OperandFamily], random: Callable[[], Values]) -> Iterator[tuple[str, Values]]:
    """Each family's cases, with its name and without repeats, and then random ones."""
    seen: set[Values] = set()  # as small as the aimed families, which are finite
    while len(families) > 1:  # the random family never ends
        for family in list(families):
            turn = list(islice(family.cases, _SHARES.get(family.name, 1)))
            if not turn:
                families.remove(family)
            for inputs in turn:
                if inputs not in seen:
                    seen.add(inputs)
                    yield family.name, inputs
    while True:
        yield "random", random()
