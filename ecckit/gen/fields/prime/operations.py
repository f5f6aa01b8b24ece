"""What a program on integers is made of, before it has registers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Word:
    """A variable of one machine word."""

    __slots__ = ()


Pointer = tuple[Word, ...]  # two words on AVR. A 16-bit argument has the same form


class Slot(NamedTuple):
    """A word's place in the frame, by number."""

    number: int


Place = int | Slot  # an int is a register


class Carry(Enum):
    KEEPS = auto()
    SETS = auto()  # and so it begins a chain
    USES = auto()  # and sets
    SPOILS = auto()  # so it must not come inside a chain


class Kind(Enum):
    PLAIN = auto()
    COPY = auto()
    CALL = auto()  # every word leaves the registers, and `emit` gets the slots of its own
    BEGIN = auto()  # of a block, at whose edges every word that isn't pinned is in the frame
    TEST = auto()  # a way out of the block
    END = auto()


@dataclass(slots=True, eq=False)
class Operation:
    """`emit` is given a place for each word, by its letter in `roles`:

    r  read from a register      s  read from a register or a slot      m  changed in a register
    w  written to a register     u  written to one of the registers that take a constant
    """

    emit: Callable[..., object]
    roles: str = ""
    words: tuple[Word, ...] = ()
    carry: Carry = Carry.KEEPS
    kind: Kind = Kind.PLAIN
    pure: bool = False  # whether it does nothing but change its words and the carry
    pins: list[Word] = field(default_factory=list)  # of a BEGIN: the words to keep in registers, most useful first
    then: Callable[[], object] = tuple  # of an END: the branch, once the counter is back in its place


def without_dead(operations: Sequence[Operation]) -> list[Operation]:
    """Drops the pure operations whose results nothing reads. Those inside a block all stay."""
    kept: list[Operation] = []
    needed, carry_is_needed, depth = set[Word](), False, 0
    for operation in reversed(operations):
        depth += (operation.kind is Kind.END) - (operation.kind is Kind.BEGIN)
        roles = list(zip(operation.roles, operation.words, strict=True))
        gives_carry = operation.carry in (Carry.SETS, Carry.USES)
        is_used = (gives_carry and carry_is_needed) or any(role in "mwu" and word in needed for role, word in roles)
        if is_used or depth or not operation.pure:
            kept.append(operation)
            needed.update(operation.pins, (word for role, word in roles if role in "rsm"))
            carry_is_needed = operation.carry is Carry.USES or (carry_is_needed and not gives_carry)
    return kept[::-1]
