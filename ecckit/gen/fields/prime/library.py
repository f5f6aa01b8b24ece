"""From a prime field's request to the text of its files."""

from collections.abc import Sequence

from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import Infeasible
from ecckit.gen import render
from ecckit.gen.fields.library import kernel_of, layout_of, with_manifest
from ecckit.gen.fields.prime.offers import CALLS, PrimeOffers
from ecckit.gen.fields.prime.request import PrimeRequest
from ecckit.gen.method import Chosen
from ecckit.gen.output import Output
from ecckit.gen.refusal import refusal
from ecckit.gen.routine import closure
from ecckit.gen.search import Budget, Offer, Search, depth, size
from ecckit.progress import Progress


def generate(request: PrimeRequest, progress: Progress | None = None) -> Output:
    """For size, the paper's loops come first. Others may be smaller yet, but are much slower."""
    offers = PrimeOffers(request)
    chosen = choose(request, PrimeOffers(request, as_paper=True), progress) if request.optimize == "size" else None
    if (chosen := chosen or choose(request, offers, progress)) is None:
        raise refusal(request, [_search(request, offers)], lambda code: _called(code, request.functions))
    return assemble(request, chosen, request.command())


def offers_for(request: PrimeRequest) -> Offer:
    return PrimeOffers(request)


def choose(request: PrimeRequest, offer: Offer, progress: Progress | None) -> Chosen | None:
    """The functions are served in the order of CALLS. Those that are there only to be called go if nothing does."""
    search = _search(request, offer)
    chosen = search.within(request.budget.stack)
    if chosen is None or size(_called(chosen, request.functions)) > request.budget.flash:
        return None
    for index, function in enumerate(search.functions if request.optimize == "speed" else ()):
        if progress:
            progress(f"designing {function}", index, len(search.functions))
        unused = size(chosen) - size(_called(chosen, request.functions))
        faster = search.speed_up(chosen, function, Budget(request.budget.flash + unused, request.budget.stack))
        chosen = faster if size(_called(faster, request.functions)) <= request.budget.flash else chosen
    chosen = _called(chosen, request.functions)
    for operation, functions in (("mul", {"mul", "sqr", "add", "sub", "mul_small"}), ("inv", {"inv"})):
        if (named := request.named(operation)) and not chosen.keys() & functions:
            raise Infeasible(f"--method {named} is for {operation}, which this request doesn't need: add it to --only")
    return chosen


def assemble(request: PrimeRequest, chosen: Chosen, command: str) -> Output:
    """The files of designs that are chosen already. `command` is the one that writes them."""
    routines = {routine.name: routine for design in chosen.values() for routine in design.routines}
    kernels = {name: kernel_of(request, chosen[name].main, chosen[name]) for name in PRIME_FUNCTIONS if name in chosen}
    layout, figures = layout_of(request, chosen), Budget(size(chosen), depth(chosen))
    files = render.sources(request, command, layout, kernels, routines)
    phases = {name: routines[name].phases for name in kernels}
    return with_manifest(request, command, layout, figures, kernels, files, phases)


def _search(request: PrimeRequest, offer: Offer) -> Search:
    needed = _with_callees(request.functions)
    return Search(offer, [function for function in CALLS if function in needed])


def _with_callees(functions: Sequence[str]) -> set[str]:
    return {each for function in functions for each in (function, *_with_callees(CALLS[function]))}


def _called(chosen: Chosen, wanted: Sequence[str]) -> Chosen:
    needed = closure(chosen[function].main for function in wanted)
    return {function: design for function, design in chosen.items() if design.main in needed}
