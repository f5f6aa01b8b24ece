"""Squarings that need no table: a loop that spreads the bits, or the multiplication itself."""

from collections.abc import Callable, Iterator
from functools import partial

from ecckit.gen.fields.binary.job import J, Recipe, Reduction
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine


def by_spreading(build: Callable[[J, Reduction], Routine], cycles_a_word: int) -> Recipe[J]:
    name = "spread-square"

    def design(job: J, reduction: Reduction) -> Design:
        return Design(name, f"a loop of shifts and masks, then {reduction.description}", (build(job, reduction),))

    def candidates(job: J, function: str, chosen: Chosen) -> Iterator[Candidate]:
        own = job.scaled(cycles_a_word * job.size, 70, 2 * job.size)
        for reduction in job.reductions:
            once = partial(job.once, (name, reduction), partial(design, job, reduction))
            yield Candidate(own + reduction.cost, once, reduction.shared)

    summary = "spreads the bits with shifts and masks, in a loop"
    return Recipe(
        name=name, operations=("sqr",), summary=summary, source="textbook", default=True, candidates=candidates
    )


def by_mul(build: Callable[[J, Routine], Routine]) -> Recipe[J]:
    name = "mul-square"

    def candidates(job: J, function: str, chosen: Chosen) -> Iterator[Candidate]:
        if "mul" in chosen:
            yield Candidate.of(Design(name, "mul", (build(job, chosen["mul"].main),)))

    summary = "calls mul: the least flash"
    return Recipe(
        name=name, operations=("sqr",), summary=summary, source="textbook", default=True, candidates=candidates
    )
