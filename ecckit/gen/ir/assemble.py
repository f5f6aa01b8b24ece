"""Turns a finished list of steps into a routine: labels, branches that reach, and the counts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from ecckit.gen.ir.operations import Block
from ecckit.gen.ir.steps import Branch, Enter, Label, Phase
from ecckit.gen.ir.tally import Tally
from ecckit.gen.routine import Routine

Listing = TypeVar("Listing", bound=Tally[Any])


class Assembler(ABC, Generic[Listing]):
    reaches: tuple[int, ...]  # of each form of branch but the longest, in bytes

    def __init__(self, start: Callable[[], Listing], frame: int) -> None:
        """`start` gives an empty listing for each attempt."""
        self._start, self.frame = start, frame
        self.tally: Listing

    @abstractmethod
    def add(self, step: Any) -> None:
        """Lists one of the target's own steps."""

    @abstractmethod
    def call(self, routine: Routine) -> None: ...

    @abstractmethod
    def branch(self, test: str, label: str, form: int, chance: float) -> None:
        """`chance` is that of its being taken."""

    def begin(self) -> None:
        """Forgets the last attempt."""

    def end(self) -> None:
        """Lists what follows the return."""

    def assemble(self, steps: Sequence[Any]) -> Listing:
        """Starts with every branch short, and lengthens those that don't reach until all do."""
        forms = {step.block: 0 for step in steps if isinstance(step, Branch)}
        while True:
            spans = self._lay_out(steps, forms)
            needed = {block: sum(span > reach for reach in self.reaches) for block, span in spans.items()}
            if all(needed[block] <= form for block, form in forms.items()):
                return self.tally
            forms = {block: max(form, needed[block]) for block, form in forms.items()}

    def _lay_out(self, steps: Sequence[Any], forms: dict[Block, int]) -> dict[Block, int]:
        self.tally = tally = self._start()
        tally.grow(self.frame)
        self.begin()
        names = {block: f"{block.name}{number}" for number, block in enumerate(forms, 1)}
        opened: dict[Block, tuple[int, float]] = {}
        spans = {}
        for step in steps:
            if isinstance(step, (Label, Branch)):
                block, start = step.block, tally.size
                if isinstance(step, Label):
                    tally.label(names[block])
                else:
                    chance = 1 - (block.times if step.opens else 1 / block.times)
                    self.branch(step.test, tally.local(names[block]), forms[block], chance)
                if step.opens:
                    opened[block] = start, tally.weight
                    tally.weight *= block.times
                else:
                    start, tally.weight = opened[block]
                    spans[block] = tally.size - start
            elif isinstance(step, Phase):
                tally.phase(*step)
            elif isinstance(step, Enter):
                self.call(step.routine)
                tally.include(step.routine, tally.depth)
            else:
                self.add(step)
        self.end()
        return spans
