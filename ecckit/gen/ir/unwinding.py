"""Follows the stack pointer and the saved registers through a listing.

The canonical frame address, or CFA, is the stack pointer before the call. Registers have their DWARF numbers.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class SavedAt:
    depth: int  # the frame's depth just after it was pushed


Location = SavedAt | int  # an int is a register


@dataclass(frozen=True)
class FrameState:
    depth: int = 0  # bytes on the stack, without a return address that the call put there
    saved: dict[int, Location] = field(default_factory=dict)  # where the caller's registers are, if not in place
    # Only AVR has the rest.
    extra: Location | None = None  # a byte that adds to the depth of a frame whose size is known only at run time
    pointer: int | None = None  # while the stack pointer is half written: the register with its new low byte


class Tracker(ABC):
    word: int  # the bytes that pushing one register takes
    return_bytes: int
    call_saved: Collection[int]

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines, self.frame = lines, FrameState()
        self.in_prologue = True  # whether the registers that are pushed still hold the caller's values

    @abstractmethod
    def step(self, name: str, operands: str, index: int) -> None:
        """Brings `frame` to what it is after the instruction at `lines[index]`."""

    @abstractmethod
    def falls_through(self, name: str, operands: str) -> bool: ...

    def annotated(self) -> list[str]:
        result, described = self.start(), self.frame
        at_label: dict[str, FrameState] = {}
        is_reached = True
        for index, line in enumerate(self.lines):
            if line.endswith(":") and line.startswith(".L"):
                known = at_label.setdefault(line[:-1], self.frame)
                assert not is_reached or known.depth == self.frame.depth, f"the stack's depth varies at {line}"
                if not is_reached:
                    self.frame, is_reached = known, True
            elif instruction := parse(line):
                if self.frame != described:
                    result += self.change(described)
                    described = self.frame
                name, operands = instruction
                self.step(name, operands, index)
                if (label := operands.lstrip("#")).startswith(".L"):
                    known = at_label.setdefault(label, self.frame)
                    assert known.depth == self.frame.depth, f"the stack's depth varies at {label}"
                is_reached = self.falls_through(name, operands)
            result.append(line)
        return [*result, self.directive("endproc")]

    # What instructions do

    def move(self, depth: int) -> None:
        """Sets the depth. What was saved above the new top of the stack is forgotten."""
        saved = {r: at for r, at in self.frame.saved.items() if not isinstance(at, SavedAt) or at.depth <= depth}
        self.frame = replace(self.frame, depth=depth, saved=saved)

    def push(self, register: int | None) -> None:
        """None stands for a constant."""
        frame = self.frame
        slot = SavedAt(frame.depth + self.word)
        saved = {r: slot if at == register else at for r, at in frame.saved.items()}
        if self.in_prologue and register is not None and register in self.call_saved:
            saved.setdefault(register, slot)
        extra = slot if register is not None and frame.extra == register else frame.extra
        self.frame = replace(frame, depth=slot.depth, saved=saved, extra=extra)

    def pop(self, register: int) -> None:
        self.relocate(SavedAt(self.frame.depth), register)
        self.move(self.frame.depth - self.word)

    def relocate(self, source: Location, register: int) -> None:
        """Notes that what was at `source` is now in `register`."""
        frame = self.frame
        moved = {r: register if at == source else at for r, at in frame.saved.items()}
        saved = {r: at for r, at in moved.items() if at != r}
        self.frame = replace(frame, saved=saved, extra=register if frame.extra == source else frame.extra)

    # Directives

    def directive(self, text: str) -> str:
        return f"\t.cfi_{text}"

    def start(self) -> list[str]:
        return [self.directive("startproc")]

    def change(self, old: FrameState) -> list[str]:
        """The directives that lead from `old` to the present frame."""
        new, texts = self.frame, []
        if self.cfa(new) != self.cfa(old):
            texts.append(self.cfa(new))
        for register in sorted(old.saved.keys() | new.saved.keys()):
            at = new.saved.get(register)
            if at == old.saved.get(register):
                continue
            if at is None:
                texts.append(f"same_value {register}")
            elif isinstance(at, SavedAt):
                texts.append(f"offset {register}, {self.offset(at)}")
            else:
                texts.append(f"register {register}, {at}")
        return [self.directive(text) for text in texts]

    def cfa(self, frame: FrameState) -> str:
        return f"def_cfa_offset {frame.depth + self.return_bytes}"

    def offset(self, slot: SavedAt) -> str:
        """From the CFA."""
        return str(-slot.depth - self.return_bytes)


def parse(line: str) -> tuple[str, str] | None:
    """An instruction's name and operands, or None for a label, a directive or a comment."""
    if not (line.startswith("\t") and line[1].isalpha()):
        return None
    name, _, operands = line[1:].partition(" ")
    return name, operands
