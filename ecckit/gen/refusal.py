"""What to say when no design fits the budgets."""

from collections.abc import Callable, Sequence

from ecckit.errors import Infeasible
from ecckit.gen.method import Chosen
from ecckit.gen.request import Request
from ecckit.gen.search import Budget, Search, depth, size


class NothingFits(Infeasible):
    """`flash` and `stack` are the figures of code that exists, and that is as near the budget as any."""

    def __init__(self, request: Request, nearest: Budget, smallest: Budget) -> None:
        self.flash, self.stack = nearest.flash, nearest.stack
        budget, part = request.budget, request.part
        message = f"nothing fits {budget.flash} bytes of flash and {budget.stack} of stack. "
        message += f"The smallest code takes {smallest.flash} bytes of flash and {smallest.stack} of stack"
        if nearest != smallest:
            kind = "within that stack" if nearest.stack <= budget.stack else "with the least stack"
            message += f"; {kind}, it takes {nearest.flash} and {nearest.stack}"
        most_stack = part.most_ram - request.operands
        possible = [code for code in (nearest, smallest) if code.flash <= part.flash and code.stack <= most_stack]
        if possible:
            code, options = possible[0], []
            if code.flash > budget.flash:
                options.append(f"--max-flash {code.flash}")
            if code.stack > budget.stack:
                options.append(f"--max-stack {code.stack}")
            left = part.ram - request.operands - code.stack
            advice = f"Give {' '.join(options)}, which leaves at least {left} bytes of RAM for everything else"
            if {"key_update", "mul_prepared"}.intersection(request.functions):
                advice += ", with any prepared key or operand"
        else:
            advice = f"That is more than the {request.mcu} has"
            if nearest.stack > most_stack:
                advice += f" beside {request.operands} bytes of operands, a caller and an interrupt"
            advice += ": choose a larger --mcu"
        super().__init__(f"{message}. {advice}, or ask for fewer functions with --only")


class NoRoom(Infeasible):
    def __init__(self, searches: Sequence[Search]) -> None:
        super().__init__("nothing fits")
        self.searches = searches


def refusal(request: Request, searches: Sequence[Search], written: Callable[[Chosen], Chosen] = dict) -> Infeasible:
    """`written` leaves out the designs that nothing calls."""

    def figures(choices: Sequence[Chosen | None]) -> list[Budget]:
        return [Budget(size(written(chosen)), depth(chosen)) for chosen in choices if chosen is not None]

    possible = [search for search in searches if search.smallest() is not None]
    if not possible:
        return Infeasible("no design fits the registers with these methods and parameters")
    smallest = min(figures([search.smallest() for search in possible]), key=lambda code: code.flash)
    if within := figures([search.within(request.budget.stack) for search in possible]):
        return NothingFits(request, min(within, key=lambda code: code.flash), smallest)
    shallowest = figures([search.shallowest for search in possible])
    return NothingFits(request, min(shallowest, key=lambda code: (code.stack, code.flash)), smallest)
