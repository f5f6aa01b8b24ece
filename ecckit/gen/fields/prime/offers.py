"""Gathers the offers of a prime field's methods into the candidates for each function."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from math import inf
from typing import NamedTuple

from ecckit.contract.functions import Timing
from ecckit.errors import Infeasible
from ecckit.gen.fields.prime import conversions, roots
from ecckit.gen.fields.prime.job import IntegerProduct, PrimeJob, PrimeRecipe, SharedReduction
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.reductions import shapes_of
from ecckit.gen.fields.prime.request import PrimeRequest
from ecckit.gen.ir.program import Program
from ecckit.gen.method import UNROLL_LIMIT, Candidate, Chosen, Cost, Design, undominated
from ecckit.gen.routine import flash

# What each function may call, itself apart. They are served in this order.
CALLS: dict[str, tuple[str, ...]] = {
    "mul": (),
    "sqr": ("mul",),
    "add": (),
    "sub": (),
    "neg": (),
    "half": (),
    "mul_small": (),
    "inv": ("mul", "sqr", "sub", "mul_small"),
    "encode": ("mul",),
    "decode": ("mul",),
    "to_bytes": (),
    "from_bytes": (),
    "equal": ("sub",),
    "is_zero": (),
    "select": (),
    "sqrt": ("mul", "sqr", "equal", "select"),
}
ARITHMETIC = ("mul", "sqr", "add", "sub", "neg", "half", "mul_small")  # A method for `mul` serves all of these.
_SHORT = 4  # words, up to which a straight line may be smaller than loops
_SLOWEST_INVERSION = 1 << 28  # cycles. Past this, the few hundred bytes that Fermat's method saves aren't worth it.
_NEAR = 0.15  # A reduction that is this much slower by itself may yet be the faster after a product.


class _Offered(NamedTuple):
    method: PrimeRecipe
    product: IntegerProduct


class PrimeOffers:
    """The offers for one shape of the prime."""

    def __init__(self, request: PrimeRequest, modulus: Modulus, as_paper: bool = False) -> None:
        """`as_paper` keeps to Liu, Großschädl and Wong's methods, wherever one of them can serve."""
        self.modulus, self._request, self._as_paper = modulus, request, as_paper
        self._job = PrimeJob(modulus, request.part, request.target.program, request.karatsuba, request.bare_kernels)
        self._methods = {operation: self._competing(operation) for operation in ("mul", "inv")}
        self._pairs = cache(self._pair_up)

    def __call__(self, function: str, chosen: Chosen) -> list[Candidate]:
        job, callees = self._job, {name: design.main for name, design in chosen.items()}
        if function == "sqrt":
            return list(roots.candidates(job, callees))
        if function not in (*ARITHMETIC, "inv"):
            return list(map(Candidate.of, conversions.designs(job, function, callees)))
        methods = self._methods["inv" if function == "inv" else "mul"]
        designs = {each.main: each for method in methods for each in method.designs(job, function, callees)}
        found = [*(self._pairs(function) if function in ("mul", "sqr") else ()), *map(Candidate.of, designs.values())]
        if function != "inv":
            return found
        found += [each for method in methods for each in method.candidates(job, callees)]
        is_wanted = self._request.named("inv") or self._request.field.is_optimal
        return [each for each in found if is_wanted or each.estimate.cycles <= _SLOWEST_INVERSION]

    @cached_property
    def reductions(self) -> dict[IntegerReduction, Cost]:
        """Those worth pairing, the fastest first, each with what it takes by itself."""
        unrolls, offered = any(method.unrolled for method in self._methods["mul"]), list(self.modulus.reductions())
        offered += self.modulus.heaped_reductions() if self._request.target.program.adds_in_products else ()
        costs = {}
        for reduction in [each for each in offered if unrolls or not each.unrolled] or offered:
            with suppress(Infeasible):
                costs[reduction] = self._job.cost_of(reduction)
        short = [each for each in costs if costs[each].flash <= UNROLL_LIMIT // 2]
        return {each: costs[each] for each in undominated(short or costs, costs.__getitem__, slack=_NEAR)}

    def _competing(self, operation: str) -> list[PrimeRecipe]:
        """The method that is named, or else all that can serve."""
        request = self._request
        methods = [method for method in request.target.prime_methods if operation in method.operations]
        if named := [method for method in methods if method.name == request.named(operation)]:
            if reason := named[0].unfit_because(self._job):
                raise Infeasible(reason)
            return named
        able = [
            method
            for method in methods
            if method.default
            and not method.unfit_because(self._job)
            and not (method.variable_because and request.timing is Timing.CONSTANT)
            and not (method.unrolled and request.optimize == "size" and self.modulus.words > _SHORT)
        ]
        return [method for method in able if method.is_papers and self._as_paper] or able

    def _pair_up(self, function: str) -> list[Candidate]:
        """Every product with every reduction.

        Each product is built with the fastest reduction. The cost of each other reduction by itself then tells what
        the remaining pairs will take, so those are built only if the search wants them.
        """
        methods, costs = self._methods["mul"], self.reductions
        products = [_Offered(method, each) for method in methods for each in method.products(self._job, function)]
        usual = next(iter(costs))
        inline = [
            Candidate(_cost(design) + cost - costs[usual], partial(self._design, function, offered, reduction))
            for offered, design in self._fitting(
                function, [e for e in products if not e.product.shares_routines], usual
            )
            for reduction, cost in costs.items()
        ]
        sharing = [each for each in products if each.product.shares_routines]
        smallest = min(costs, key=lambda reduction: costs[reduction].flash)
        pairs = (self._fitting(function, sharing, reduction) for reduction in dict.fromkeys((usual, smallest)))
        return inline + [Candidate.of(design) for each in pairs for _, design in each]

    def _fitting(
        self, function: str, products: Sequence[_Offered], reduction: IntegerReduction
    ) -> Iterator[tuple[_Offered, Design]]:
        for offered in products:
            with suppress(Infeasible):  # It doesn't fit the registers, or the reach of the frame.
                design = self._design(function, offered, reduction)
                if design.main.size <= UNROLL_LIMIT or self._request.named("mul"):
                    yield offered, design

    def _design(self, function: str, offered: _Offered, reduction: IntegerReduction) -> Design:
        ending = SharedReduction(self._job, reduction) if offered.product.shares_routines else reduction
        routine = self._job.routine(function, _multiply, offered.product, ending)
        description = f"{offered.product.description}; reduction by {reduction.description}"
        return Design(offered.method.name, description, (routine,))


def offers_for(request: PrimeRequest, as_paper: bool = False) -> PrimeOffers:
    """The offers for the shape of the prime that has the fastest reduction, or for size the smallest.

    The shape decides the form of the elements, so neither the budgets nor --only have a say in it.
    """
    found = [PrimeOffers(request, each, as_paper) for each in shapes_of(request.field, request.target.word_bits)]

    def merit(offers: PrimeOffers) -> float:
        costs = offers.reductions.values()
        return min((cost.flash if request.optimize == "size" else cost.cycles for cost in costs), default=inf)

    return min(found, key=merit) if len(found) > 1 else found[0]


def _cost(design: Design) -> Cost:
    return Cost(design.main.cycles, flash(design.routines), design.stack)


def _multiply(program: Program, modulus: Modulus, product: IntegerProduct, reduction: IntegerReduction) -> None:
    """A square, if the function has no third argument."""
    r, a, *b = map(program.at, program.arguments)
    reduction.reduce(program, product.multiply(program, modulus, a, b[0] if b else None, reduction), r)
