"""What the allocator gives a target to lay out, besides that target's own instructions."""

from dataclasses import dataclass
from typing import NamedTuple

from ecckit.gen.ir.operations import Block
from ecckit.gen.routine import Routine


@dataclass(eq=False)
class Slot:
    """Where a value waits outside the registers. `first` and `last` are indices of steps."""

    first: int
    last: int
    weight: float = 0  # how often it is read or written
    register: int | None = None  # one that is kept aside, or else
    offset: int = 0  # its place in the frame


class Label(NamedTuple):
    """The head of a loop, or the end of a block that may be passed over."""

    block: Block
    opens: bool


class Branch(NamedTuple):
    """Jumps to the block's label if the flags satisfy the test."""

    block: Block
    test: str
    opens: bool


class Enter(NamedTuple):
    routine: Routine


class Phase(NamedTuple):
    name: str
    comment: str | None


def share_slots(slots: list[Slot]) -> list[list[Slot]]:
    """Groups the slots so that those of a group are never in use together."""
    groups: list[list[Slot]] = []
    for slot in sorted(slots, key=lambda slot: slot.first):
        group = next((group for group in groups if group[-1].last < slot.first), None)
        if group is None:
            groups.append([slot])
        else:
            group.append(slot)
    return groups
