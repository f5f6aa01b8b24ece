"""How the functions of a binary field share the budgets."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from ecckit.contract.functions import HASH_NAMES
from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.offers import Offers
from ecckit.gen.fields.binary.request import BinaryRequest
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.refusal import NoRoom, refusal
from ecckit.gen.routine import closure
from ecckit.gen.search import Budget, Offer, Search, size
from ecckit.gen.sharing import Aim, Shares, balanced, small_but_fast
from ecckit.progress import Progress

# In the order in which they are served, each with how much its speed counts.
_WEIGHTS = {
    "mul": 4.0,
    "sqr": 2.0,
    "inv": 1.0,
    "add": 0.5,
    "mul_wide": 1.0,
    "reduce": 0.5,
    "add_wide": 0.1,
    "mul_prepared": 0.5,
    "to_bytes": 0.1,
    "from_bytes": 0.1,
    "equal": 0.1,
    "select": 0.1,
    "update": 4.0,
    "key_update": 2.0,
    "scale_add": 2.0,
    "scale": 1.0,
}
_PREPARERS = {"prepare", "key_init"}  # These come with the designs of mul_prepared and key_update.
_HASH_FIRST = ("mul", "mul_prepared", "update", "key_update")  # a hash is what its field is asked for
_MAY_CALL = {
    "sqr": ("mul",),
    "inv": ("mul", "sqr"),
    "mul_prepared": ("mul",),
    **dict.fromkeys(("update", "key_update"), ("mul", "mul_prepared")),
}
# The functions that show an operation's method.
_SHOWN_BY = {
    "mul": {"mul", "mul_wide", "mul_prepared"},
    "sqr": {"sqr"},
    "inv": {"inv"},
    "reduce": {"reduce", "mul", "sqr", "mul_prepared"},
}


def select(request: BinaryRequest, progress: Progress | None = None) -> Chosen:
    """The designs of the functions asked for, and of any others that those call."""
    offers = Offers(request.target, request.problem)
    # The optional functions give way from the last, and a function that another needs goes with it.
    for kept in range(len(request.optional), 0, -1):
        if request.optional[kept - 1] not in _PREPARERS:
            with suppress(NoRoom):
                return choose(request.without(*request.optional[kept:]), offers, progress)
    try:
        return choose(request.without(*request.optional), offers, progress)
    except NoRoom as failure:
        raise refusal(request, failure.searches) from None


def choose(request: BinaryRequest, offer: Offer, progress: Progress | None, aim: Aim | None = None) -> Chosen:
    """As `select`, from these offers. Raises NoRoom, which takes less work than NothingFits."""
    order = dict.fromkeys((*(_HASH_FIRST if set(HASH_NAMES) & set(request.functions) else ()), *_WEIGHTS))
    wanted = sorted(set(request.functions) - _PREPARERS, key=list(order).index)
    helpers = [f for f in order if f not in wanted and any(f in _MAY_CALL.get(function, ()) for function in wanted)]
    # With every function that they may call, and then with one fewer at a time.
    lists = [[f for f in order if f in wanted or f in helpers[skipped:]] for skipped in range(len(helpers) + 1)]
    if unused := _unused(request, lists[0]):
        raise unused
    offer = partial(_within_ram, request, offer)
    searches = [Search(offer, functions) for functions in lists if not _unused(request, functions)]

    purpose = aim or Aim.weighing({function: _WEIGHTS[function] for function in wanted}, request.optimize)
    stack = request.budget.stack
    starts = [(search, start) for search in searches if (start := search.within(stack)) is not None]
    starts = [(search, start) for search, start in starts if size(start) <= request.budget.flash]
    if not starts:
        raise NoRoom(searches)

    def fast(room: int) -> Iterator[Chosen]:
        for search, start in starts:
            if size(start) <= room:
                yield _needed(_fastest(search, start, wanted, purpose, Budget(room, stack), progress), wanted)

    if request.optimize == "speed":
        chosen = min(fast(request.budget.flash), key=lambda choice: (purpose.of(choice), size(choice)))
    else:
        chosen = min((_needed(start, wanted) for _, start in starts), key=size)
        if not request.library:  # A curve weighs the whole of its library.
            chosen = small_but_fast(chosen, fast, lambda each: (size(each), purpose.of(each)), request.budget.flash)
    if unused := _unused(request, list(chosen)):
        raise unused
    return chosen


def _within_ram(request: BinaryRequest, offer: Offer, function: str, chosen: Chosen) -> Sequence[Candidate]:
    """The size of a prepared operand or key depends on the design, so the stack budget couldn't allow for it."""

    def leaves_room(design: Design) -> bool:
        prepared, element = design.prepared_bytes or design.key_bytes, request.element_bytes
        return prepared <= element or design.stack + prepared + 2 * element <= request.ram

    if function not in ("mul_prepared", "key_update"):
        return offer(function, chosen)
    return [candidate.only_if(leaves_room) for candidate in offer(function, chosen)]


def _needed(chosen: Chosen, wanted: Sequence[str]) -> Chosen:
    needed = closure(routine for function in wanted for routine in chosen[function].routines)
    return {function: design for function, design in chosen.items() if design.main in needed}


def _unused(request: BinaryRequest, functions: Sequence[str]) -> Infeasible | None:
    """A method or a parameter that none of these functions would follow is a slip, and not to be passed over."""
    options = {f"--method {method.name}": method.operations for method in request.methods}
    options |= {f"--{name}": ("mul",) for name in sorted(request.problem.parameters())}
    for option, operations in options.items():
        if not any(_SHOWN_BY[operation].intersection(functions) for operation in operations):
            return Infeasible(f"{option} is for {operations[0]}, which this request doesn't need: add it to --only")
    return None


def _fastest(
    search: Search, start: Chosen, wanted: Sequence[str], aim: Aim, budget: Budget, progress: Progress | None
) -> Chosen:
    def serve(shares: Shares) -> Chosen:
        chosen = start
        for index, function in enumerate(search.functions):
            if progress:
                progress(f"designing {function}", index, len(search.functions))
            chosen = search.speed_up(chosen, function, budget, shares.get(function, inf))
        return chosen

    def hope(function: str, chosen: Chosen) -> float:
        """A sqr that is there only to be called may be what a large mul starves, and its caller with it."""
        if "sqr" in chosen and "sqr" not in wanted and "sqr" in _MAY_CALL.get(function, ()):
            chosen = search.unhindered(chosen, "sqr", budget)
        return search.hope(function, chosen, budget)

    if search.functions[0] not in wanted:  # A function that is there only to be called has no claim of its own.
        aim = replace(aim, starved=min(aim.starved, 1.1))
    return balanced(serve, hope, aim, wanted)
