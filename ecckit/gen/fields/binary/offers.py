"""Gathers the methods' offers into the candidates for each function."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Generic, TypeVar

from ecckit.contract.functions import HASH_NAMES, SCALE_NAMES, SELECT
from ecckit.errors import Infeasible
from ecckit.gen.backend import Backend
from ecckit.gen.fields.binary.job import J, Product, Recipe, Reduction
from ecckit.gen.fields.selection import select
from ecckit.gen.method import MOST_LEVELS, UNROLL_LIMIT, Candidate, Chosen, Cost, Design, Problem, undominated
from ecckit.gen.routine import flash

T = TypeVar("T")

# A product's estimate and a reduction's cost both count an entry, an exit and the result's store.
_COUNTED_TWICE = (-60, -60, -12)
_NEAR = 0.06  # products whose estimates are this close were compared already, for mul
_PREPARED = 0.8  # about the share of a multiplication that is left once an operand is prepared
_SHORT = 450  # cycles; under this, estimates are off by a third, and building is quick


@dataclass(frozen=True, eq=False, kw_only=True)
class _Paired(Design):
    """A multiplication whose parts the related functions can follow, and so share code with."""

    product: Product
    reduction: Reduction


def _measured_if_short(candidate: Candidate) -> Candidate | None:
    try:
        return Candidate.of(candidate.build()) if candidate.estimate.cycles < _SHORT else candidate
    except Infeasible:  # it doesn't fit the registers
        return None


class Offers(Generic[J]):
    def __init__(self, backend: Backend[J], problem: Problem) -> None:
        self.backend, self.problem, self.job = backend, problem, backend.job(problem)
        reductions = self._gather("reduce", lambda method: method.reductions(self.job))
        self.job.reductions = undominated(reductions, lambda each: each.cost + Cost(flash=flash(each.shared)))

    def __call__(self, function: str, chosen: Chosen) -> list[Candidate]:
        backend, job, mul = self.backend, self.job, chosen.get("mul")
        if function in ("sqr", "inv"):
            return self._gather(function, lambda method: method.candidates(job, function, chosen))
        if function == "mul_wide":
            return job.once((function, mul), lambda: self._wide_candidates(mul))
        if function == "mul_prepared":
            return job.once((function, mul), lambda: self._prepared_candidates(mul))
        if function in HASH_NAMES:
            prepared = chosen.get("mul_prepared")
            return job.once((function, prepared), lambda: self._hash_candidates(function, prepared))
        if function == "mul":
            return job.once(function, self._mul_candidates)
        if function == "reduce":
            return [self._reduce(reduction) for reduction in job.reductions]
        if function == "select":
            return job.once(function, lambda: [Candidate.of(self._select())])
        designs = backend.scaling if function in SCALE_NAMES else backend.simple
        return job.once(function, lambda: [Candidate.of(design) for design in designs(job, function)])

    def _hash_candidates(self, function: str, multiplication: Design | None) -> list[Candidate]:
        """A request that says how to multiply or reduce gets a hash that calls that code."""
        has_choice = not (self._named("mul") or self._named("reduce") or self.problem.parameters())
        return list(map(Candidate.of, self.backend.hashing.designs(self.job, function, multiplication, has_choice)))

    def _select(self) -> Design:
        program = self.backend.program(SELECT.name, SELECT.argument_names, self.problem.part, True, integers=True)
        select(program, self.job.size)
        return Design("loops", "a few words in each round", (program.finish(),))

    def _named(self, operation: str) -> Recipe[J] | None:
        named = (method for method in self.backend.methods if method.name in self.problem.methods)
        return next((method for method in named if operation in method.operations), None)

    def _gather(self, operation: str, ask: Callable[[Recipe[J]], Iterable[T]]) -> list[T]:
        """Asks the named method, or else the default ones."""
        named = self._named(operation)
        if not named:
            return self._ask_defaults(operation, ask)
        try:
            return list(ask(named))
        except Infeasible as reason:
            raise Infeasible(f"{named.name} can't serve this request: {reason}") from None

    def _ask_defaults(self, operation: str, ask: Callable[[Recipe[J]], Iterable[T]]) -> list[T]:
        given = self.problem.parameters() if operation == "mul" else set()
        offers: list[T] = []
        reasons = []
        for method in self.backend.methods:
            suits = operation in method.operations and not (self.job.constant_time and method.variable_because)
            if method.default and suits and given <= set(method.parameters):
                try:
                    offers += ask(method)
                except Infeasible as reason:
                    reasons.append(f"{method.name}: {reason}")
        if given and reasons and not offers:
            raise Infeasible("no method can use these parameters. " + "; ".join(reasons))
        return offers

    @cached_property
    def _whole_muls(self) -> list[Candidate]:
        """From the methods that make a whole mul, and no product."""
        return self._gather("mul", lambda method: method.candidates(self.job, "mul", {}))

    @cached_property
    def _products(self) -> list[Product]:
        gather = self._ask_defaults if self._whole_muls else self._gather
        products = gather("mul", lambda method: method.products(self.job))
        if not products:
            raise Infeasible(self._explain_no_plan())
        if wanted := self.problem.unroll:
            kinds = " or ".join(sorted({str(product.unroll) for product in products}))
            if not (products := [product for product in products if product.unroll == wanted]):
                raise Infeasible(f"no such plan has --unroll {wanted}; it can be {kinds}")
        # The two kinds are weighed apart, since only one of them needs a buffer on top of its own stack.
        groups = ([product for product in products if product.fuses == fuses] for fuses in (True, False))
        return [product for group in groups for product in undominated(group, Product.total, slack=0.04)]

    def _explain_no_plan(self) -> str:
        def has_plan(levels: int) -> bool:
            job = self.backend.job(replace(self.problem, karatsuba=levels))
            return bool(self._gather("mul", lambda method: method.products(job)))

        possible = [str(levels) for levels in range(MOST_LEVELS + 1) if has_plan(levels)]
        blocks = f" into {self.problem.block}-bit blocks" if self.problem.block else ""
        advice = f"--karatsuba can be {', '.join(possible)}" if possible else "try another --block"
        levels = "" if self.problem.karatsuba is None else f" with --karatsuba {self.problem.karatsuba}"
        return f"no plan cuts {self.job.bits} bits{blocks}{levels}; {advice}"

    def _mul_candidates(self) -> list[Candidate]:
        if self._whole_muls and self._named("mul"):
            return self._whole_muls
        pairs = (self._pair(product, reduction) for product in self._products for reduction in self.job.reductions)
        return [*self._whole_muls, *filter(None, map(_measured_if_short, pairs))]

    def _wide_candidates(self, mul: Design | None) -> list[Candidate]:
        if not isinstance(mul, _Paired):
            return [self._wide(product) for product in self._products]
        cycles, size = mul.product.estimate.cycles, mul.product.estimate.flash
        others = (p for p in self._products if abs(p.estimate.cycles / cycles - 1) > _NEAR or p.estimate.flash < size)
        return [self._wide(product) for product in (mul.product.already_built(), *others)]

    def _prepared_candidates(self, mul: Design | None) -> list[Candidate]:
        pairs = [(product, reduction) for product in self._products for reduction in self.job.reductions]
        if isinstance(mul, _Paired):
            faster = (pair for pair in pairs if pair[0].estimate.cycles < (1 - _NEAR) * mul.product.estimate.cycles)
            pairs = [(mul.product.preparable(), mul.reduction), *faster]
        elif mul:
            pairs = []
        # A prepared operand lives in the caller's RAM, which no budget covers.
        most = self.problem.part.ram // 4
        useful = (pair for pair in pairs if 0 < pair[0].prepared_bytes <= most)
        plain = [Candidate.of(self.backend.plain_prepared(self.job, mul.main))] if mul else []
        return plain + [self._pair(*pair, prepared=True) for pair in useful]

    def _pair(self, product: Product, reduction: Reduction, prepared: bool = False) -> Candidate:
        def build(reduction: Reduction) -> Design:
            return self.job.once((product, reduction, prepared), lambda: make(reduction))

        def make(reduction: Reduction) -> Design:
            routines = product.prepared(reduction) if prepared else (product.mul(reduction),)
            tunable = product.fuses and not prepared and routines[0].size <= UNROLL_LIMIT // 2
            return _Paired(
                product.method,
                f"{product.description}; reduction by {reduction.description}",
                routines,
                prepared_bytes=product.prepared_bytes if prepared else 0,
                variants=partial(map, build, reduction.variants() if tunable else ()),
                product=product,
                reduction=reduction,
            )

        buffered = not product.fuses or reduction.buffered
        total = product.estimate + reduction.cost + self.job.scaled(*_COUNTED_TWICE)
        cycles = total.cycles - (not buffered) * 8 * self.job.size * self.job.scale.cycles
        stack = max(0 if prepared else product.estimate.stack, reduction.cost.stack) + buffered * self._bytes(reduction)
        estimate = Cost(cycles * (_PREPARED if prepared else 1), total.flash, stack)
        return Candidate(estimate, partial(build, reduction), product.shared + reduction.shared)

    def _bytes(self, reduction: Reduction) -> int:
        return reduction.buffer_size * self.job.word // 8

    def _wide(self, product: Product) -> Candidate:
        def build() -> Design:
            return Design(product.method, product.description, (product.wide(),))

        return Candidate(product.estimate, partial(self.job.once, ("wide", product), build), product.shared)

    def _reduce(self, reduction: Reduction) -> Candidate:
        def build() -> Design:
            return Design(reduction.method, reduction.description, (reduction.standalone(),))

        estimate = reduction.cost + Cost(stack=reduction.buffered * self._bytes(reduction))
        return Candidate(estimate, build, reduction.shared)
