"""Turns a failed proof into a verdict, by looking in the real simulator for an input that shows a fault."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from ecckit.sim.machine import Caller
from ecckit.verify.callee import Callee
from ecckit.verify.campaign import CaseFailed, check_function, explain
from ecckit.verify.effort import Effort
from ecckit.verify.harness import Case, Harness
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import CLAIMS, RESULT, SAFETY, TIMING, Facts
from ecckit.verify.proof.report import FunctionProof, Gap, Verdict
from ecckit.verify.proof.values import Doubt
from ecckit.verify.report import Failure

_CLAIM_OF = {"result": RESULT, "timing": TIMING, "index": TIMING}  # by the failure's kind; the others are of safety
_SETTINGS = 4  # of addresses and garbage, for each input that the proof points to


def find_failure(harness: Harness, facts: Facts, command: str) -> Failure | None:
    """First the inputs that the proof points to, and then those of `verify`."""
    for case in pointed_cases(harness, facts):
        if violation := harness.check(case).violation:
            return explain(harness, CaseFailed("from the proof", case, violation), command)[0]
    return check_function([harness], 0, Effort.NORMAL, command).failure


def pointed_cases(harness: Harness, facts: Facts) -> Iterator[Case]:
    rng, offsets = Random(0), harness.callee.machine.stack_offsets
    doubts = dict.fromkeys(filter(None, facts.claims.values()))
    for values in (values for doubt in doubts for values in facts.solve(doubt)):
        for shared in harness.signature.aliasings(equal_inputs=True):
            own = (values[0], values[0], *values[2:]) if harness.shares_inputs(Case(values, shared=shared)) else values
            for _ in range(_SETTINGS):
                caller = Caller(rng.choice(offsets), True, rng.getrandbits(64))
                yield Case(harness.admit(own), caller, shared, rng.getrandbits(64))


def conclude(
    callee: Callee, core: CoreModel, facts: Facts, harness: Callable[[], Harness], command: str
) -> FunctionProof:
    """The harness is made only if there is a doubt, since a function may be proved though its operands don't fit."""
    build, is_constant = callee.variant.name, callee.constant_time
    verdicts = dict.fromkeys(CLAIMS, Verdict.TESTED) | ({} if is_constant else {TIMING: Verdict.UNCLAIMED})
    verdicts |= {claim: Verdict.NOT_PROVED if doubt else Verdict.PROVED for claim, doubt in facts.claims.items()}
    gaps = [
        _gap([claim for claim, own in facts.claims.items() if own is doubt], doubt, core, build)
        for doubt in dict.fromkeys(filter(None, facts.claims.values()))
    ]
    if failure := find_failure(harness(), facts, command) if gaps else None:
        verdicts[_CLAIM_OF.get(failure.kind, SAFETY)] = Verdict.DISPROVED
    return FunctionProof(callee.symbol, verdicts, facts.stack, facts.scope, gaps, failure, sorted(facts.declared))


def _gap(claims: list[str], doubt: Doubt, core: CoreModel, build: str) -> Gap:
    place, opcode = None, None
    if doubt.at is not None:
        place = core.program.locate(doubt.at)
        with suppress(Doubt):
            opcode = f"{core.fetch(doubt.at):#06x}"
    return Gap(claims, doubt.reason, place, opcode, build)
