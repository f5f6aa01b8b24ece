"""Chooses and runs the cases for one function, in each build, as far as the budget goes.

A curve's calls are long, so on a full-sized curve only `thorough` reaches all the valid cases of a point
multiplication. Bad inputs are tried outside the budget, in every build; a family whose refusals take over 500,000
cycles each stops at a quarter of it. The builds that give no figures give such long functions only their bad inputs at
`quick`. At `normal` they run one function for each kind of multiplication (`ecdh`, `sign` and `verify`, or their
stand-ins in a smaller library), and at `thorough` all.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from random import Random
from typing import NamedTuple

from ecckit.errors import WrongCode
from ecckit.sim.machine import ALL_ONES, ALL_ZEROS, Caller
from ecckit.verify import leaks
from ecckit.verify.effort import Allowance, Effort
from ecckit.verify.harness import Case, Harness, Trial, Violation
from ecckit.verify.model import ALL_OPERANDS, OperandFamily, Values, in_turn
from ecckit.verify.report import Failure, FunctionReport
from ecckit.verify.shrink import shrink
from ecckit.verify.stack import deepest_on, probe_deepest

_DEAR = 500_000  # cycles of a call that is not repeated freely


class CaseFailed(Exception):
    """Ends a campaign at its first failing case."""

    def __init__(self, family: str, case: Case, violation: Violation) -> None:
        self.family, self.case, self.violation = family, case, violation


class Campaign:
    """The calls in one build, which depend only on the code, the allowance and the seeds. Steps raise CaseFailed."""

    def __init__(self, harness: Harness, allowance: Allowance, rng: Random) -> None:
        self.harness, self._allowance, self._rng = harness, allowance, rng
        self._machine, signature = harness.callee.machine, harness.signature
        self._aliasings = {equal: signature.aliasings(equal_inputs=equal) for equal in (False, True)}
        self._overlaps = itertools.cycle(reversed(self._aliasings[False]))
        self._worst_offset, self._garbage, self._placement = 0, rng.getrandbits(64), rng.getrandbits(64)
        self.cases: Counter[str] = Counter()  # by family
        self.cycles: set[int] = set()  # of the calls that were not refused
        self.stack = 0
        self._cost = 0  # the cycles of a case: the first one's, or for long calls the mean of those that took turns

    def compute(self, families: Sequence[OperandFamily], progress: Callable[[float], None]) -> None:
        """Runs the cases that make the function do its whole work."""
        harness = self.harness
        if not harness.model.long_calls:
            self._run("random", self._surround(self._random(), shared=()))
            self._cost = harness.spent
            self._search_stack(min(self._allowance.cycles // (8 * self._cost), self._allowance.cases // 4))
            self._try_aliasings()
        elif harness.callee.variant.measured:
            self._worst_offset = probe_deepest(harness, self._random())
        self._try_families(families, progress)
        self._try_everything()

    def refuse(self, families: Sequence[OperandFamily]) -> None:
        """A refusal that comes only after all the work is as dear as any call, and then its family is cut short."""
        for family in families:
            spent = 0
            for count, values in enumerate(family.cases):
                if count >= family.least and 4 * spent >= self._allowance.cycles:
                    break
                cycles = self._run(family.name, self._case(family, values)).outcome.cycles
                spent += cycles if cycles > _DEAR else 0

    def finish(self) -> None:
        for name, values in self.harness.further_cases(self._allowance):
            self._run(name, self._surround(values))

    def _random(self) -> Values:
        return self.harness.model.random(self._rng)

    def _search_stack(self, affordable: int) -> None:
        def depth_at(offset: int) -> int:
            case = Case(self._random(), Caller(offset, True, self._rng.getrandbits(64)), (), self._rng.getrandbits(64))
            return self._run("stack alignment", case).outcome.stack

        self._worst_offset = deepest_on(self._machine, depth_at, affordable)

    def _try_aliasings(self) -> None:
        """Every later case has some aliasing too. These make sure of each, and of running with interrupts off."""
        for shared in self._aliasings[True]:
            case = self._surround(self._random(), shared)
            if self.harness.shares_inputs(case):
                case = case._replace(values=(case.values[0], case.values[0], *case.values[2:]))
            self._run("aliasing", case._replace(caller=case.caller._replace(interrupts=bool(shared))))

    def _try_families(self, families: Sequence[OperandFamily], progress: Callable[[float], None]) -> None:
        harness, allowance = self.harness, self._allowance
        start, count, taken = harness.spent, 0, Counter[str]()
        for count, (family, values) in enumerate(self._turns(families), 1):
            self._run(family.name, self._case(family, values))
            taken[family.name] += 1
            used = max((harness.spent - start) / allowance.cycles, count / allowance.cases)
            progress(min(used, count / allowance.floor, 1))
            if used >= 1 and count >= allowance.floor:
                break
        self._cost = self._cost or (harness.spent - start) // count
        for family in families:
            is_affordable = allowance.affords_extra(family.size - taken[family.name], self._cost)
            wanted = max(family.size, family.least) if is_affordable else family.least
            for values in itertools.islice(family.cases, max(wanted - taken[family.name], 0)):
                self._run(family.name, self._case(family, values))

    def _turns(self, families: Sequence[OperandFamily]) -> Iterator[tuple[OperandFamily, Values]]:
        """One case from each family, round after round, and random ones if they all run out."""
        named = [zip(itertools.repeat(family), family.cases) for family in families]
        for family, cases in zip(families, named, strict=True):
            if family.compared:  # one case alone has nothing to be compared with, so these start with two
                yield from itertools.islice(cases, 2)
        yield from in_turn(named)
        random = OperandFamily("random", iter(self._random, None))
        while self.harness.model.params:
            yield random, next(random.cases)

    def _try_everything(self) -> None:
        family, allowance = self.harness.model.everything(self._rng), self._allowance
        if not family or not (
            allowance.affords_extra(family.size, self._cost) or (family.least and allowance.is_whole)
        ):
            return
        # Drawing circumstances would cost as much as these short calls do, so a pool of them is used in turn.
        pool = [self._case(family, (0, 1))[1:] for _ in range(min(family.size, 509))]
        for values, circumstances in zip(family.cases, itertools.cycle(pool)):
            self._run(family.name, Case(values, *circumstances))

    def _case(self, family: OperandFamily, values: Values) -> Case:
        if family.compared:  # with interrupts off, so that what each leaves on the stack can be seen
            return Case(values, Caller(self._worst_offset, False, self._garbage), (), self._placement)
        return self._surround(values)

    def _surround(self, values: Values, shared: tuple[str, ...] | None = None) -> Case:
        """The operands, with random addresses, aliasing and caller's state."""
        rng, offsets = self._rng, self._machine.stack_offsets
        if shared is None and self.harness.model.long_calls:  # too few calls are made to leave this to chance
            shared = next(self._overlaps)
        elif shared is None:
            shared = rng.choice(self._aliasings[values[:1] == values[1:2] or len(values) == 1])
        # Now and then: the deepest frame or the shallowest, which is next to it; no interrupts; uniform garbage.
        offset = rng.choice(offsets) if rng.random() < 0.8 else self._worst_offset + rng.getrandbits(1) * offsets.step
        garbage = rng.getrandbits(64) if rng.random() < 0.9 else rng.choice((ALL_ZEROS, ALL_ONES))
        return Case(values, Caller(min(offset, offsets[-1]), rng.random() < 0.75, garbage), shared, rng.getrandbits(64))

    def _run(self, family: str, case: Case) -> Trial:
        if (values := self.harness.admit(case.values)) is not case.values:
            case = case._replace(values=values)
        trial = self.harness.check(case)
        self.cases[family] += 1
        if not trial.outcome.fault:
            self.stack = max(self.stack, trial.outcome.stack)
            if not trial.is_refusal:
                self.cycles.add(trial.outcome.cycles)
        if trial.violation:
            raise CaseFailed(family, case, trial.violation)
        return trial


class Checked(NamedTuple):
    report: FunctionReport
    failure: Failure | None
    build: int  # the index of the last build that was run, which is the one that failed if any did
    case: Case | None  # that failed, once it was shrunk


def check_function(
    harnesses: Sequence[Harness],
    seed: int,
    effort: Effort,
    command: str,
    advance: Callable[[float], None] = lambda fraction: None,
) -> Checked:
    """A campaign on each build, up to the first failure. `command` is for the report, and should repeat the check."""
    model, name = harnesses[0].model, harnesses[0].callee.name
    # Each function has its own random streams, so that --only repeats exactly the same cases.
    families = _replayable(model.families(Random(f"{seed} {name} families")))
    refusals = _replayable(model.refusals(Random(f"{seed} {name} refusals")))
    campaigns: list[Campaign] = []
    failure, case = None, None

    def advance_one(fraction: float) -> None:
        advance((len(campaigns) - 1 + fraction) / len(harnesses))

    for harness in harnesses:
        callee, is_measured = harness.callee, harness.callee.variant.measured
        allowance = effort.allowance(model.long_calls, is_first=not campaigns, is_measured=is_measured)
        is_dear = (
            model.long_calls and not is_measured and any(max(each.cycles, default=0) > _DEAR for each in campaigns[:1])
        )
        campaigns.append(campaign := Campaign(harness, allowance, Random(f"{seed} {name}")))
        advance_one(0)
        try:
            callee.require()
            if not is_dear or effort is Effort.THOROUGH or (effort is Effort.NORMAL and model.is_essential):
                campaign.compute(families(), advance_one)
            campaign.refuse(refusals())
            campaign.finish()
        except WrongCode as error:
            failure = Failure(name, "symbol", str(error), command)
        except CaseFailed as failed:
            failure, case = explain(harness, failed, command)
        if not failure and is_measured and campaign.stack > callee.max_stack:
            message = f"{callee.symbol} takes {campaign.stack} bytes of stack; the budget is {callee.max_stack}"
            failure = Failure(name, "budget", message, command)
        if failure:
            failure = failure.built_with(callee.variant.name) if len(harnesses) > 1 else failure
            break
    advance(1)
    return Checked(_report(campaigns, failure is None), failure, len(campaigns) - 1, case)


def _replayable(families: Sequence[OperandFamily]) -> Callable[[], list[OperandFamily]]:
    """Every build takes the same cases, which are made only once."""
    starts = [family._replace(cases=itertools.tee(family.cases, 1)[0]) for family in families]
    return lambda: [family._replace(cases=copy(family.cases)) for family in starts]


def _report(campaigns: Sequence[Campaign], ok: bool) -> FunctionReport:
    first = campaigns[0]
    return FunctionReport(
        ok=ok,
        families=dict(sum((campaign.cases for campaign in campaigns), Counter[str]())),
        exhaustive=ALL_OPERANDS in first.cases and (ok or len(campaigns) > 1),
        constant_time=first.harness.callee.constant_time,
        min_cycles=min(first.cycles, default=0),
        max_cycles=max(first.cycles, default=0),
        flash=first.harness.callee.flash,
        stack=max((each.stack for each in campaigns if each.harness.callee.variant.measured), default=0),
    )


def explain(harness: Harness, failed: CaseFailed, command: str) -> tuple[Failure, Case]:
    """The report of a failure, and the plainest case that shows it."""
    case, violation, cures = shrink(harness, failed.case, failed.violation)
    if violation.twin and violation.kind not in (*leaks.PLACES, "wiping"):  # The twin failed by itself.
        case, violation = violation.twin, violation._replace(twin=None)
    model, details = harness.model, {}
    inputs = model.show(case.values)
    if violation.twin:
        secrets = {param.name for param in model.params if param.secret}
        details = {f"other {name}": text for name, text in model.show(violation.twin.values).items() if name in secrets}
    details |= violation.details
    if label := leaks.PLACES.get(violation.kind):
        details[label] = harness.fork(case, violation)
    if model.long_calls:  # its inputs were not shrunk, so their family is the best clue
        details["family"] = failed.family
    return Failure(harness.callee.name, violation.kind, violation.message, command, inputs, details, cures), case
