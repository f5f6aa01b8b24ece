"""From a prime field's request to the text of its files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from math import inf

from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import Infeasible
from ecckit.gen import render
from ecckit.gen.fields.library import kernel_of, layout_of, noting_left_out, with_manifest
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.offers import ARITHMETIC, CALLS, PrimeOffers, offers_for
from ecckit.gen.fields.prime.request import PrimeRequest
from ecckit.gen.method import Chosen
from ecckit.gen.output import Output
from ecckit.gen.refusal import refusal
from ecckit.gen.routine import closure
from ecckit.gen.search import Budget, Offer, Search, depth, size
from ecckit.gen.sharing import Aim, Shares, balanced, small_but_fast
from ecckit.progress import Progress

_WEIGHTS, _OTHER_WEIGHT = {"mul": 4.0, "sqr": 2.0, "inv": 1.0, "add": 0.5, "sub": 0.5}, 0.1  # of each one's speed
_SLOWEST_UNASKED = 1 << 32  # cycles of a square root that is written by default: minutes on a chip, and in the checks


def generate(request: PrimeRequest, progress: Progress | None = None) -> Output:
    """For size, the paper's loops come first. Others may be smaller yet, but are much slower."""
    offers = offers_for(request)
    by_paper = [offers_for(request, as_paper=True)] if request.optimize == "size" and request.field.is_optimal else []
    # The square root is by far the largest of the functions that may be left out, so it goes first.
    lists = [request, request.without("sqrt"), request.without(*request.optional)] if request.optional else [request]
    reason = ""
    for offer, served in product((*by_paper, offers), lists):
        if not (chosen := choose(served, offer, progress, _aim(served))):
            continue
        if request.optimize == "size" and not by_paper:
            chosen = _small_but_fast(served, chosen, offers.modulus, progress)
        if request.optional and "sqrt" in chosen and chosen["sqrt"].main.cycles > _SLOWEST_UNASKED:
            reason = f"it would take {chosen['sqrt'].main.cycles:,.0f} cycles"
            continue
        return noting_left_out(assemble(request, chosen, request.command(), offers.modulus.montgomery), request, reason)
    raise refusal(request, [_search(lists[-1], offers)], lambda code: _called(code, lists[-1].functions))


def _aim(request: PrimeRequest) -> Aim:
    return Aim.weighing(
        {function: _WEIGHTS.get(function, _OTHER_WEIGHT) for function in request.functions}, request.optimize
    )


def _small_but_fast(request: PrimeRequest, smallest: Chosen, modulus: Modulus, progress: Progress | None) -> Chosen:
    request, aim = replace(request, optimize="speed"), _aim(request)
    offers = PrimeOffers(request, modulus)

    def within(room: int) -> list[Chosen]:
        chosen = choose(replace(request, budget=replace(request.budget, flash=room)), offers, progress, aim)
        return [chosen] if chosen else []

    return small_but_fast(smallest, within, lambda each: (size(each), aim.of(each)), request.budget.flash)


def choose(request: PrimeRequest, offer: Offer, progress: Progress | None, aim: Aim) -> Chosen | None:
    """The functions are served in the order of CALLS. Those that are there only to be called go if nothing does."""
    search, budget = _search(request, offer), request.budget
    start = search.within(budget.stack)
    if start is None or size(_called(start, request.functions)) > budget.flash:
        return None

    def serve(chosen: Chosen, shares: Shares) -> Chosen:
        for index, function in enumerate(search.functions):
            if progress:
                progress(f"designing {function}", index, len(search.functions))
            unused = size(chosen) - size(_called(chosen, request.functions))
            faster = search.speed_up(
                chosen, function, Budget(budget.flash + unused, budget.stack), shares.get(function, inf)
            )
            chosen = faster if size(_called(faster, request.functions)) <= budget.flash else chosen
        return chosen

    if request.optimize == "speed":
        start = balanced(partial(serve, start), partial(search.hope, budget=budget), aim, request.functions)
    chosen = _called(start, request.functions)
    for operation, functions in (("mul", set(ARITHMETIC)), ("inv", {"inv"})):
        if (named := request.named(operation)) and not chosen.keys() & functions:
            raise Infeasible(f"--method {named} is for {operation}, which this request doesn't need: add it to --only")
    return chosen


def assemble(request: PrimeRequest, chosen: Chosen, command: str, montgomery: bool) -> Output:
    """The files of designs that are chosen already. `command` is the one that writes them."""
    routines = {routine.name: routine for design in chosen.values() for routine in design.routines}
    kernels = {name: kernel_of(request, chosen[name].main, chosen[name]) for name in PRIME_FUNCTIONS if name in chosen}
    layout, figures = layout_of(request, chosen), Budget(size(chosen), depth(chosen))
    files = render.sources(request, command, layout, kernels, routines, montgomery)
    phases = {name: routines[name].phases for name in kernels}
    return with_manifest(request, command, layout, figures, kernels, files, phases, montgomery)


def _search(request: PrimeRequest, offer: Offer) -> Search:
    needed = _with_callees(request.functions)
    return Search(offer, [function for function in CALLS if function in needed])


def _with_callees(functions: Sequence[str]) -> set[str]:
    return {each for function in functions for each in (function, *_with_callees(CALLS[function]))}


def _called(chosen: Chosen, wanted: Sequence[str]) -> Chosen:
    needed = closure(chosen[function].main for function in wanted)
    return {function: design for function, design in chosen.items() if design.main in needed}
