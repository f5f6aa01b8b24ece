"""Searches the candidates for a list of functions, one function after another.

Building a design is slow, so estimates decide which ones get built. Only built designs are ever compared or returned.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import inf

from ecckit.errors import Infeasible
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine, closure, flash

TIE = 1.01  # a smaller design wins if it is at most this much slower
_RIVALS = 1.06  # candidates whose estimate is this near that of a design that fits are built too
_MOST_RIVALS = 4

Offer = Callable[[str, Chosen], Sequence[Candidate]]  # a function's candidates, given the designs chosen before it


@dataclass(frozen=True)
class Budget:
    flash: int
    stack: int


def routines(chosen: Chosen) -> list[Routine]:
    return [routine for design in chosen.values() for routine in design.routines]


def size(chosen: Chosen) -> int:
    return flash(routines(chosen))


def depth(chosen: Chosen) -> int:
    return max(design.stack for design in chosen.values())


def _at_least(estimate: float) -> float:
    """The least that flash or stack with this estimate is expected to turn out as."""
    return 0.85 * estimate - 10


def _built(candidates: Iterable[Candidate]) -> Iterator[Design]:
    for candidate in candidates:
        try:
            yield candidate.build()
        except Infeasible:  # it doesn't fit the registers
            continue


class Search:
    def __init__(self, offer: Offer, functions: Sequence[str]) -> None:
        self._offer, self.functions = offer, functions

    def smallest(self, max_stack: float = inf) -> Chosen | None:
        return self._complete({}, max_stack, breadth=_MOST_RIVALS)

    def within(self, max_stack: int) -> Chosen | None:
        """The smallest code for that stack. Whatever `shallowest` reports is found, however wrong its estimate."""
        found = self.smallest(max_stack) or self.shallowest
        return found if found and depth(found) <= max_stack else None

    @cached_property
    def shallowest(self) -> Chosen | None:
        """The smallest code among that with the least stack."""
        chosen: dict[str, Design] = {}
        for function in self.functions:
            ranked = sorted(self._offer(function, chosen), key=lambda candidate: candidate.estimate.stack)
            designs = list(islice(_built(ranked), _MOST_RIVALS))
            if not designs:
                return None
            chosen[function] = min(designs, key=lambda design: design.stack)
        best = self.smallest(depth(chosen)) or chosen
        while shallower := self.smallest(depth(best) - 1):
            best = shallower
        return self.smallest(depth(best)) or best

    def hope(self, function: str, chosen: Chosen, budget: Budget) -> float:
        """The estimated cycles of the function's best candidate, if what it adds had the whole budget."""
        possible = self._possible(function, chosen, budget.stack)
        return min((candidate.estimate.cycles for added, candidate in possible if added <= budget.flash), default=inf)

    def unhindered(self, chosen: Chosen, function: str, budget: Budget) -> Chosen:
        """The same, but with the function's best candidate, as if that had the whole budget."""
        possible = (c for added, c in self._possible(function, chosen, budget.stack) if added <= budget.flash)
        ranked = sorted(possible, key=lambda candidate: candidate.estimate.cycles)
        return {**chosen, function: next(_built(ranked), chosen[function])}

    def speed_up(self, start: Chosen, function: str, budget: Budget, share: float = inf) -> Chosen:
        """Gives `function` the fastest design, of at most `share` bytes, that leaves room for those after it.

        `start` fits the budget. Earlier functions keep their designs, and later ones get their smallest.
        """
        chosen = {name: start[name] for name in self.functions[: self.functions.index(function)]}
        room = min(budget.flash - size(chosen), share)
        fitting = [start]

        def fits(design: Design) -> bool:
            trial = {**chosen, function: design}
            if design.stack > budget.stack or size(trial) - size(chosen) > room:
                return False
            complete = self._complete(trial, budget.stack)
            if complete is None or size(complete) > budget.flash:
                return False
            fitting.append(complete)
            return True

        def fits_somehow(design: Design) -> bool:
            """A variant may save the few bytes by which the design itself misses."""
            added = size({**chosen, function: design}) - size(chosen)
            near = design.stack <= budget.stack + 4 and added <= room * TIE
            return fits(design) or (near and any(map(fits, design.variants())))

        def cycles(choice: Chosen) -> float:
            return choice[function].main.cycles

        possible = (c for added, c in self._possible(function, chosen, budget.stack) if _at_least(added) <= room)
        limit, rivals = cycles(start) * _RIVALS, 0
        for candidate in sorted(possible, key=lambda candidate: candidate.estimate.cycles):
            if candidate.estimate.cycles > limit or rivals == _MOST_RIVALS:
                break
            if any(map(fits_somehow, _built([candidate]))):
                limit, rivals = min(limit, candidate.estimate.cycles * _RIVALS), rivals + 1
        for design in min(fitting, key=cycles)[function].variants():
            fits(design)
        fastest = min(map(cycles, fitting))
        near = (choice for choice in fitting if cycles(choice) <= fastest * TIE)
        return min(near, key=lambda choice: (size({**chosen, function: choice[function]}), cycles(choice)))

    def _possible(self, function: str, chosen: Chosen, max_stack: float) -> list[tuple[float, Candidate]]:
        """The candidates that may fit the stack, each with the flash that it is expected to add."""
        present = set(closure(routines(chosen)))
        return [
            (c.estimate.flash + sum(routine.footprint for routine in closure(c.shared) if routine not in present), c)
            for c in self._offer(function, chosen)
            if _at_least(c.estimate.stack) <= max_stack
        ]

    def _complete(self, chosen: Chosen, max_stack: float, breadth: int = 1) -> Chosen | None:
        """Adds the remaining functions in the least flash, trying `breadth` designs for the next one."""
        if len(chosen) == len(self.functions):
            return chosen
        function = self.functions[len(chosen)]
        found: list[Chosen] = []
        limit = inf
        for added, candidate in sorted(self._possible(function, chosen, max_stack), key=lambda entry: entry[0]):
            if _at_least(added) > limit or len(found) == breadth:
                break
            design = next(_built([candidate]), None)
            if design and design.stack <= max_stack:
                complete = self._complete({**chosen, function: design}, max_stack)
                if complete is None:  # a later function is what doesn't fit
                    break
                found.append(complete)
                limit = min(limit, added)
        return min(found, key=size, default=None)
