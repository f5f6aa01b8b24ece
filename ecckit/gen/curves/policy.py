"""Shares the budgets between a plan's C and the field's kernels."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from ecckit.errors import Infeasible
from ecckit.gen.curves.comb import CombPlan
from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.forms import FORMS, Supply
from ecckit.gen.curves.plan import CurvePlan
from ecckit.gen.curves.request import CurveRequest
from ecckit.gen.curves.scalars import FEWEST_BITS, scalar_kernels
from ecckit.gen.curves.source import CurveSource
from ecckit.gen.method import Chosen
from ecckit.gen.refusal import NothingFits
from ecckit.gen.search import TIE, Budget, size
from ecckit.gen.sharing import Aim, small_but_fast
from ecckit.progress import Progress
from ecckit.ref.curves import CurveForm

_CODE_VARIATION = 64  # bytes by which a wider plan's code may be the shorter
_LITTLE_FLASH = 6144  # With less than this for the kernels, what formulas save as tables may buy faster ones.
_PRODUCTS = {"mul", "sqr"}
_PROTOCOLS = {"public_key", "ecdh", "sign", "verify"}
_WORTH_ROOM = 1.05  # Kernels modulo n that speed the protocols up by this much may take flash from the rest.
_SCALAR_WORK = {"mul_mod", "invert_mod", "divide_mod"}
_UNLIMITED = 1 << 24  # more than any part has


@dataclass(frozen=True)
class Choice:
    source: CurveSource
    kernels: Chosen
    supply: Supply

    @cached_property
    def stacks(self) -> dict[str, int]:
        return {function: design.stack for function, design in self.kernels.items()}

    @cached_property
    def figures(self) -> Budget:
        stack = max([self.source.stack(self.stacks), *self.stacks.values()])
        return Budget(self.source.flash() + size(self.kernels), stack)

    @cached_property
    def cycles(self) -> float:
        return _cycles(self.source.request, self.source.plan, self.kernels, self.source.call_cycles)

    @cached_property
    def protocol_cycles(self) -> float:
        """Those of one call of each protocol's function, which also computes modulo n."""
        source = self.source
        estimate = costs(source.request, source.plan, self.kernels, source.call_cycles).function
        return sum(estimate(name) for name in source.request.functions if name in _PROTOCOLS)


@dataclass(frozen=True)
class _Room:
    """What a plan leaves for the kernels: flash for all, and stack for each."""

    flash: int
    stacks: Mapping[str, int]
    whole_stack: int  # for a kernel that only the application calls

    @classmethod
    def whole(cls, budget: Budget, kernels: Sequence[str]) -> "_Room":
        return cls(budget.flash, dict.fromkeys(kernels, budget.stack), budget.stack)

    def holds(self, other: "_Room") -> bool:
        same = self.stacks.keys() == other.stacks.keys()
        return same and self.flash >= other.flash and all(self.stacks[f] >= other.stacks[f] for f in self.stacks)


def costs(request: CurveRequest, plan: CurvePlan, kernels: Chosen, call_cycles: int) -> PlanCosts[Any]:
    """`call_cycles` are added to each call of a kernel."""
    cycles = {function: design.main.cycles + call_cycles for function, design in kernels.items()}
    if plan.scalar_kernels:
        cycles["scalar_inv"] = scalar_kernels(plan.curve.order, request.part).inv.cycles
    return FORMS[plan.curve.form].costs(plan, cycles)


def _cycles(request: CurveRequest, plan: CurvePlan, kernels: Chosen, call_cycles: int = 0) -> float:
    return costs(request, plan, kernels, call_cycles).total(request)


def select(request: CurveRequest, progress: Progress | None = None) -> Choice:
    """Where there is room, a prime curve's formulas save all registers once, and call bodies that save none.

    That takes a little more stack, so if the stack holds the fastest plan back, both ways may be tried.
    """
    plain, bare_kernels = _Selection(request, progress), FORMS[request.curve.form].bare_kernels
    if request.optimize == "size":
        return plain.faster_near(plain.run())
    if not bare_kernels or request.budget.flash < request.target.bare_kernels_from:
        return plain.for_speed()
    bare_request = replace(request, field_request=replace(request.field_request, bare_kernels=bare_kernels))
    bare = _Selection(bare_request, progress)
    if bare.has_stack_for_fastest():
        with suppress(NothingFits):
            return bare.for_speed()
        return plain.for_speed()
    choice = plain.for_speed()
    if bare.has_stack_for(choice.source.plan, choice.kernels):
        with suppress(NothingFits):
            return min(choice, bare.for_speed(), key=lambda each: each.cycles)
    return choice


def fits(choice: Choice) -> bool:
    request = choice.source.request
    stack = max([choice.source.stack(choice.stacks, allowance=request.self_test_allowance), *choice.stacks.values()])
    return choice.figures.flash <= request.budget.flash and stack <= request.budget.stack


class _Selection:
    def __init__(self, request: CurveRequest, progress: Progress | None) -> None:
        self._request, self._progress, self._budget = request, progress, request.field_request.budget
        form = FORMS[request.curve.form]
        self._supply, self._plans = form.supply(request.field_request), form.plans(request)
        self._allowance = request.self_test_allowance
        self._tried: list[tuple[_Room, Chosen | None]] = []
        self._ideal = cache(self._find_ideal)

    def run(self) -> Choice:
        search = self._fastest if self._request.field_request.optimize == "speed" else self._small
        choices = list(search(self._budget))
        # Estimates steer the search, so a tight one may miss the very code that a refusal would name.
        loose = (
            choice for stack in (self._budget.stack, _UNLIMITED) for choice in self._small(Budget(_UNLIMITED, stack))
        )
        choices = choices or [choice for choice in loose if fits(choice)]
        if not choices:
            raise self._refusal()
        if self._request.field_request.optimize == "speed":
            fastest = min(choice.cycles for choice in choices)
            choices = [choice for choice in choices if choice.cycles <= fastest * TIE]
        return min(choices, key=lambda choice: (choice.figures.flash, choice.figures.stack, choice.cycles))

    def for_speed(self) -> Choice:
        """Kernels modulo n get what is left of the budgets, or else room of their own if that pays."""
        choice = self.run()
        if (faster := self._with_scalar_kernels(choice)) is None or fits(faster):
            return faster or choice
        if faster.protocol_cycles * _WORTH_ROOM >= choice.protocol_cycles:
            return choice
        rest = replace(self._budget, flash=self._budget.flash - (faster.figures.flash - choice.figures.flash))
        rivals = filter(fits, filter(None, map(self._with_scalar_kernels, self._fastest(rest))))
        return min([choice, *rivals], key=lambda each: each.protocol_cycles)

    def has_stack_for(self, plan: CurvePlan, kernels: Chosen) -> bool:
        """Whether the plan leaves more stack than these products take."""
        room = self._room(CurveSource(self._request, plan), replace(self._budget, flash=_UNLIMITED))
        return room is not None and all(kernels[f].stack < room.stacks[f] for f in room.stacks.keys() & _PRODUCTS)

    def has_stack_for_fastest(self) -> bool:
        if (ideal := self._ideal(self._budget)) is None:
            return False
        return self.has_stack_for(min(self._plans, key=lambda plan: _cycles(self._request, plan, ideal)), ideal)

    def faster_near(self, smallest: Choice) -> Choice:
        """The last few bytes can cost most of the speed."""

        def within(room: int) -> list[Choice]:
            return list(self._fastest(replace(self._budget, flash=room)))

        return small_but_fast(smallest, within, lambda each: (each.figures.flash, each.cycles), self._budget.flash)

    def _with_scalar_kernels(self, choice: Choice) -> Choice | None:
        """The same with generated kernels modulo n, if those are wanted."""
        request, plan = self._request, choice.source.plan
        names = {each.name for each in choice.source.definitions}
        if plan.curve.order.bit_length() < FEWEST_BITS or not names & _SCALAR_WORK:
            return None
        if request.multiplier_is_peripheral and plan.curve.form is CurveForm.BINARY:
            return None  # A binary curve's library builds for parts without one.
        source = CurveSource(request, replace(plan, scalar_kernels=True), choice.source.interpreter)
        return replace(choice, source=source)

    def _find_ideal(self, budget: Budget) -> Chosen | None:
        """The kernels if the rest of the library took no room."""
        sources = (CurveSource(self._request, plan) for plan in (self._plans[0], self._plans[-1]))
        return self._kernels(_Room.whole(budget, [each for source in sources for each in source.kernels()]), "speed")

    def _fastest(self, budget: Budget) -> Iterator[Choice]:
        """A plan can do no better than with the kernels that a larger room got, which rules out most plans unbuilt."""
        request, best = self._request, float("inf")
        if (ideal := self._ideal(budget)) is None:
            return

        def is_within(choice: Choice) -> bool:
            return fits(choice) and choice.figures.flash <= budget.flash

        @cache
        def least(*kernels: str) -> int:
            return size(self._kernels(_Room.whole(budget, kernels), "size") or {})

        @cache
        def spare(method: str) -> int:
            """The most flash that there can be for tables. It saves rendering the plans that need more."""
            narrowest = next(plan for plan in self._narrowest() if plan.method == method)
            room = self._room(self._sources(narrowest, budget)[-1], budget)
            return room.flash - least(*room.stacks) + narrowest.table_bytes + _CODE_VARIATION if room else -1

        ranked = sorted(self._plans, key=lambda plan: _cycles(request, plan, ideal))
        # If the fastest plan doesn't get the ideal kernels, those that leave most room give the bounds.
        is_roomy = is_within(Choice(CurveSource(request, ranked[0]), ideal, self._supply))
        for plan in dict.fromkeys([*([] if is_roomy else self._narrowest()), *ranked]):
            if _cycles(request, plan, ideal) > best * TIE:
                continue
            if not is_roomy and plan.table_bytes > spare(plan.method):
                continue
            for source in self._sources(plan, budget):
                room = self._room(source, budget)
                if room is None or (room.flash < size(ideal) and room.flash < least(*room.stacks)):
                    continue
                larger = [kernels for tried, kernels in self._tried if tried.holds(room)]
                if any(kernels is None or _cycles(request, plan, kernels) > best * TIE for kernels in larger):
                    continue
                known = (Choice(source, kernels, self._supply) for kernels in larger if kernels is not None)
                choice = next((choice for choice in known if is_within(choice)), None)
                if choice is None and (kernels := self._kernels(room, "speed", plan)) is not None:
                    choice = Choice(source, kernels, self._supply)
                if choice:
                    best = min(best, choice.cycles)
                    yield choice

    def _sources(self, plan: CurvePlan, budget: Budget) -> list[CurveSource]:
        """The plan with its formulas as direct calls, and then as tables where that may pay."""
        direct = CurveSource(self._request, plan)
        if budget.flash - direct.flash() >= _LITTLE_FLASH or not (tabled := direct.with_tables()):
            return [direct]
        mixed = direct.with_tables(but_busiest=True) if isinstance(plan, CombPlan) else None
        return list(filter(None, (direct, mixed, tabled)))

    def _small(self, budget: Budget) -> Iterator[Choice]:
        """Each method at its narrowest, with the smallest kernels. Formulas are tables if that is smaller and fits."""
        for plan in self._narrowest():
            direct = CurveSource(self._request, plan)
            for source in filter(None, (direct.with_tables(), direct)):
                room = self._room(source, budget)
                if room and (kernels := self._kernels(room, "size")) is not None:
                    yield Choice(source, kernels, self._supply)
                    break

    def _narrowest(self) -> list[CurvePlan]:
        return list({plan.method: plan for plan in reversed(self._plans)}.values())[::-1]

    def _room(self, source: CurveSource, budget: Budget) -> _Room | None:
        stacks = {kernel: source.stack_left(kernel, budget.stack, self._allowance) for kernel in source.kernels()}
        room = _Room(budget.flash - source.flash(), stacks, budget.stack)
        return room if room.flash >= 0 and source.stack({}, allowance=self._allowance) <= budget.stack else None

    def _kernels(self, room: _Room, optimize: str, plan: CurvePlan | None = None) -> Chosen | None:
        """If the room is short, the kernels share it so as to suit the plan, or else the widest one."""
        own = plan or self._plans[-1]
        aim = Aim(lambda cycles: FORMS[own.curve.form].costs(own, cycles).total(self._request))
        asked = self._request.field_request
        functions = tuple(dict.fromkeys([*room.stacks, *asked.functions]))
        stack = max((room.stacks.get(function, room.whole_stack) for function in functions), default=0)
        request = replace(asked, functions=functions, budget=Budget(room.flash, stack), optimize=optimize)
        if not functions and (asked.methods or asked.parameters()):
            raise Infeasible("the field's methods and parameters are for kernels, and this request needs none")
        kernels = self._supply(request, room.stacks, aim, self._progress) if functions else {}
        if optimize == "speed":
            self._tried.append((room, kernels))
        return kernels

    def _refusal(self) -> Infeasible:
        def smallest(stack: int) -> Budget | None:
            figures = (choice.figures for choice in self._small(Budget(_UNLIMITED, stack)))
            return min(figures, key=lambda each: each.flash, default=None)

        self._allowance = 0  # The figures are for --max-stack, which makes no exception.
        if (overall := smallest(_UNLIMITED)) is None:
            return Infeasible("no design fits the registers with these methods and parameters")
        nearest = smallest(self._budget.stack)
        if nearest is None:
            nearest = overall
            while shallower := smallest(nearest.stack - 1):
                nearest = shallower
        return NothingFits(self._request.field_request, nearest, overall)
