"""Gathers the offers of a prime field's methods into the candidates for each function."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from ecckit.contract.functions import Timing
from ecckit.errors import Infeasible
from ecckit.gen.fields.prime import conversions
from ecckit.gen.fields.prime.job import IntegerProduct, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.reductions import modulus_of
from ecckit.gen.fields.prime.request import PrimeRequest
from ecckit.gen.ir.program import Program
from ecckit.gen.method import UNROLL_LIMIT, Candidate, Chosen, Cost, Design, undominated

# What each function may call, itself apart. They are served in this order.
CALLS: dict[str, tuple[str, ...]] = {
    "mul": (),
    "sqr": ("mul",),
    "add": (),
    "sub": (),
    "mul_small": (),
    "inv": ("mul", "sqr", "add", "sub", "mul_small"),
    "encode": ("mul",),
    "decode": ("mul",),
    "to_bytes": (),
    "from_bytes": (),
    "equal": ("sub",),
}
_ARITHMETIC = ("mul", "sqr", "add", "sub", "mul_small")  # A method for `mul` serves all of these.


class _Offered(NamedTuple):
    method: PrimeRecipe
    product: IntegerProduct


class PrimeOffers:
    def __init__(self, request: PrimeRequest, as_paper: bool = False) -> None:
        """`as_paper` keeps to Liu, Großschädl and Wong's methods, wherever one of them can serve."""
        target, self._request, self._as_paper = request.target, request, as_paper
        modulus = modulus_of(request.field, target.word_bits)
        self._job = PrimeJob(modulus, request.part, target.program, request.karatsuba)
        self._methods = {operation: self._competing(operation) for operation in ("mul", "inv")}
        self._pairs = cache(self._pair_up)

    def __call__(self, function: str, chosen: Chosen) -> list[Candidate]:
        job, callees = self._job, {name: design.main for name, design in chosen.items()}
        if function not in (*_ARITHMETIC, "inv"):
            return list(map(Candidate.of, conversions.designs(job, function, callees)))
        methods = self._methods["inv" if function == "inv" else "mul"]
        designs = {each.main: each for method in methods for each in method.designs(job, function, callees)}
        return [*(self._pairs(function) if function in ("mul", "sqr") else ()), *map(Candidate.of, designs.values())]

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
            and not (method.unrolled and request.optimize == "size")
        ]
        return [method for method in able if method.is_papers and self._as_paper] or able

    def _pair_up(self, function: str) -> list[Candidate]:
        """Every product with every reduction.

        Each product is built with one reduction, and the smallest product with each of the others. That tells what
        the remaining pairs will cost, so those are built only if the search wants them.
        """
        methods = self._methods["mul"]
        products = [_Offered(method, each) for method in methods for each in method.products(self._job, function)]
        unrolls = any(method.unrolled for method in methods)
        usual, *others = (each for each in self._job.modulus.reductions() if unrolls or not each.unrolled)
        built = dict(self._fitting(function, products, usual))
        if not built:
            return []
        smallest = min(built, key=lambda offered: built[offered].main.size)
        base, changes = _cost(built[smallest]), {usual: Cost()}
        for reduction in others:
            for _, design in self._fitting(function, [smallest], reduction):
                changes[reduction] = _cost(design) - base
        return [
            Candidate(_cost(design) + changes[reduction], partial(self._design, function, offered, reduction))
            for reduction in undominated(changes, changes.__getitem__)
            for offered, design in built.items()
        ]

    def _fitting(
        self, function: str, products: Sequence[_Offered], reduction: IntegerReduction
    ) -> Iterator[tuple[_Offered, Design]]:
        for offered in products:
            with suppress(Infeasible):  # It doesn't fit the registers, or the reach of the frame.
                design = self._design(function, offered, reduction)
                if design.main.size <= UNROLL_LIMIT or self._request.named("mul"):
                    yield offered, design

    def _design(self, function: str, offered: _Offered, reduction: IntegerReduction) -> Design:
        routine = self._job.routine(function, _multiply, offered.product, reduction)
        description = f"{offered.product.description}; reduction by {reduction.description}"
        return Design(offered.method.name, description, (routine,))


def _cost(design: Design) -> Cost:
    return Cost(design.main.cycles, design.main.footprint, design.stack)


def _multiply(program: Program, modulus: Modulus, product: IntegerProduct, reduction: IntegerReduction) -> None:
    """A square, if the function has no third argument."""
    r, a, *b = map(program.at, program.arguments)
    reduction.reduce(program, product.multiply(program, modulus, a, b[0] if b else None, reduction), r)
