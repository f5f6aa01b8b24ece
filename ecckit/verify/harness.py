"""Runs one case of one function, and judges it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ecckit.contract import claims
from ecckit.contract.functions import BLOCK, FUNCTIONS, Kind, Timing
from ecckit.errors import WrongCode
from ecckit.ref import PrimeField
from ecckit.sim.machine import Caller, Operand, Outcome
from ecckit.sim.msp430.core import Msp430Machine
from ecckit.verify import leaks
from ecckit.verify.library import Library
from ecckit.verify.model import Answer, decode, encode, expected_answer, width
from ecckit.verify.operands import HashOperands, Operands, Values
from ecckit.verify.placement import Placement
from ecckit.verify.prime_operands import PrimeOperands

_PAIR = (FUNCTIONS["prepare"], FUNCTIONS["mul_prepared"])
_LONGEST_SPLIT = 576  # bits of the longest prime whose product Karatsuba splits


class Case(NamedTuple):
    values: Values
    caller: Caller = Caller()
    shared: tuple[str, ...] = ()  # the parameters that are at one address
    placement: int = 0  # bits that choose the operands' addresses; 0 aligns them all
    length: int = 0  # of the data, for a function that takes any. Like the addresses, it is no secret

    def cut(self, length: int) -> "Case":
        """The case with its data, which is its last value, of this length."""
        return self._replace(values=(*self.values[:-1], self.values[-1] % (1 << 8 * length)), length=length)


class Problem(NamedTuple):
    kind: str  # "result", "timing", "index", "wiping", or a simulator fault's kind
    message: str
    details: tuple[tuple[str, str], ...] = ()

    def unmeasurable(self) -> WrongCode:
        return WrongCode(f"{self.message}, so it can't be measured; `ecckit verify` tells more")


class Trial(NamedTuple):
    outcome: Outcome  # of the function under test, or of its partner if that one broke a rule
    answer: Answer | None  # what the code said, unless it broke a rule first
    problem: Problem | None


def hold_to_claims(library: Library) -> None:
    """Lifts the simulator's rules that the folder doesn't claim to keep."""
    if isinstance(library.machine, Msp430Machine) and claims.excused_from_mpy2(library.manifest):
        library.machine.excuse_mpy2()


class Harness:
    """Calls `name`. The two halves of a prepared multiplication are always run together, on operands a and b."""

    def __init__(self, library: Library, name: str) -> None:
        self.library, self.name = library, name
        hold_to_claims(library)
        manifest = library.manifest
        self._steps = _PAIR if manifest.signature(name) in _PAIR else (manifest.signature(name),)
        self._final = self._steps[-1]
        self._sizes = manifest.layout.sizes
        self.inputs = FUNCTIONS["mul"].inputs if self._steps is _PAIR else self._final.operands
        self.takes_data = self._final.takes_data
        self.bits = width(self.inputs[-1].kind, library.field, manifest.layout)
        self.constant_time = Timing.CONSTANT in (manifest.timing, manifest.functions[name].timing)
        # The manifest's figure is for the code as generated, and an edit may have made it much slower.
        self.limit = min(20_000_000 + 10 * sum(manifest.functions[step.name].cycles for step in self._steps), 1 << 33)
        self._placements = {step.name: Placement(library, step) for step in self._steps}
        self.longest = self._placements[name].longest if self.takes_data else 0  # the most data that fits
        self._reference: tuple[Values, Outcome] | None = None
        self.spent = 0  # cycles of all calls so far

    def require_symbols(self) -> None:
        for step in self._steps:
            self.library.require(step.name)

    def operands(self, rng: Random) -> Operands | PrimeOperands:
        field, kind = self.library.field, self.inputs[0].kind
        if isinstance(field, PrimeField):
            return PrimeOperands(field, self._final, rng)
        if self.takes_data:
            return HashOperands(field, rng)
        return Operands(field, kind, self._sizes[kind], len(self.inputs), rng)

    def further_operands(self) -> Iterable[tuple[str, Values]]:
        """Operands to run after the families, each with the name that it is counted under."""
        manifest = self.library.manifest
        if (manifest.target, self.name) != ("msp430", "mul") or not manifest.is_prime_field:
            return ()
        # MSP430 adds a column's products to its carry in one go. With these two words at the start of a product, or of
        # one of Karatsuba's parts, the second column's products sum to all ones, so the first one's carry runs through.
        starts = range(0, min(self.bits, _LONGEST_SPLIT) - 31, 16)
        return (("column sum", (0xFFFF_FFFF << start, 0x2_FFFF << start)) for start in starts)

    def admit(self, case: Case) -> Case:
        """The nearest case that the function is meant for. The contract leaves none out, but other code may."""
        return case

    def aliasings(self, *, equal_inputs: bool) -> list[tuple[str, ...]]:
        """Each set of parameters that may share an address, the empty one first."""
        function = self._final
        patterns: list[tuple[str, ...]] = [()]
        if function.output:
            patterns += [(function.output.name, name) for name in function.aliases]
        if equal_inputs and len(function.inputs) == 2 and function.inputs[0].kind is function.inputs[1].kind:
            both = tuple(param.name for param in function.inputs)
            patterns.append(both)
            if function.output and function.aliases == both:
                patterns.append((function.output.name, *both))
        return patterns

    def shares_inputs(self, case: Case) -> bool:
        return len(self.inputs) == 2 and all(param.name in case.shared for param in self.inputs)

    def run(self, case: Case) -> Trial:
        """Run the case, and compare its answer with the model's."""
        outcomes = self._call(case, self.limit)
        symbol = self.library.manifest.symbol
        last, outcome = next(reversed(outcomes.items()))
        if outcome.fault:
            return Trial(outcome, None, Problem(outcome.fault.kind, f"{symbol(last)} {outcome.fault.message}"))
        output, returns_int = self._final.output, self._final.returns_int
        answer = Answer(
            decode(outcome.output, output.kind) if output else None, outcome.returned if returns_int else None
        )
        expected = self._expected((*self._operands(case), *self._numbers(case)), answer)
        problem = None
        if answer != expected:
            details = [("expected", self._show(expected)), ("actual", self._show(answer))]
            if output and (difference := (answer.output or 0) ^ (expected.output or 0)):
                details.append(("wrong bits", self.hex(difference, output.kind)))
            who = " then ".join(map(symbol, outcomes))
            problem = Problem("result", f"{who} gives a wrong result", tuple(details))
        return Trial(outcomes[self.name], answer, problem)

    def check(self, case: Case) -> Trial:
        """As `run`, and also hold the case to the timing class, and to any promise to wipe."""
        trial = self.run(case)
        problem = trial.problem or self._check_wiping(case, trial.outcome) or self._check_timing(case, trial.outcome)
        return trial._replace(problem=problem) if problem else trial

    def hex(self, value: int, kind: Kind) -> str:
        return f"{value:0{2 * self._sizes[kind]}x}"

    def show_inputs(self, case: Case) -> dict[str, str]:
        values = zip(self.inputs, self._operands(case), strict=True)
        shown = {param.name: self.hex(value, param.kind) for param, value in values}
        if self._final.takes_factor:
            shown["c"] = f"{case.values[-1]:04x}"
        if self.takes_data:
            shown |= {"data": self._encode(case)["data"].hex(), "len": str(case.length)}
        return shown

    def _expected(self, values: Values, given: Answer) -> Answer:
        return expected_answer(self.library.field, self.name, values, given)

    def _operands(self, case: Case) -> Values:
        return case.values[: len(self.inputs)]

    def _numbers(self, case: Case) -> Values:
        return (case.length,) if self.takes_data else case.values[len(self.inputs) :]

    def _size(self, kind: Kind, case: Case) -> int:
        return case.length if kind is Kind.DATA else self._sizes[kind]

    def _encode(self, case: Case) -> dict[str, bytes]:
        values = zip(self.inputs, self._operands(case), strict=True)
        return {param.name: encode(value, param.kind, self._size(param.kind, case)) for param, value in values}

    def _show(self, answer: Answer) -> str:
        words = [] if answer.returned is None else [f"returns {answer.returned}"]
        if self._final.output and answer.output is not None:
            words.insert(0, self.hex(answer.output, self._final.output.kind))
        return ", ".join(words)

    def _check_wiping(self, case: Case, outcome: Outcome) -> Problem | None:
        """Follows the case's own call. An interrupt would have destroyed what that left."""
        library = self.library
        if case.caller.interrupts or not claims.wipes(library.manifest, self.name):
            return None
        left = library.machine.dead_stack(case.caller, outcome.stack)
        *blocks, data = case.values
        other = case._replace(values=(*(~block % (1 << 8 * BLOCK) for block in blocks), ~data)).cut(case.length)
        if problem := self.run(other).problem:
            return problem._replace(details=(*self._other_inputs(other), *problem.details))
        if left == library.machine.dead_stack(case.caller, outcome.stack):
            return None
        message = f"{library.manifest.symbol(self.name)} doesn't wipe its stack: other operands leave other bytes there"
        return Problem("wiping", message, tuple(self._other_inputs(other)))

    def _check_timing(self, case: Case, outcome: Outcome) -> Problem | None:
        if not self.constant_time:
            return None
        self._reference = self._reference or (case.values, outcome)
        first = self._reference[1]
        if leaks.observed(outcome) == leaks.observed(first):
            return None
        # Addresses are no secret and may change the path, so compare again with only the operands' values changed.
        other = self._with_reference(case)
        trial = self.run(other)
        if trial.problem:
            return trial.problem._replace(details=(*self._other_inputs(other), *trial.problem.details))
        if leaks.observed(outcome) == leaks.observed(trial.outcome):
            return None
        symbol, guarded = self.library.manifest.symbol(self.name), self.library.machine.guarded
        kind, message, details = leaks.describe(symbol, guarded, outcome, trial.outcome)
        return Problem(kind, message, (*self._other_inputs(other), *details.items()))

    def _with_reference(self, case: Case) -> Case:
        """The case, with the operands that every trace is compared with."""
        assert self._reference
        values = self._reference[0]
        other = case._replace(values=(values[0],) * 2 if self.shares_inputs(case) else values)
        return other.cut(case.length) if self.takes_data else other

    def _other_inputs(self, other: Case) -> list[tuple[str, str]]:
        return [(f"other {name}", text) for name, text in self.show_inputs(other).items()]

    def fork(self, case: Case, kind: str) -> str:
        """Where a leak begins: the last instruction that the other operands run too, or the first to index apart."""

        def stopped(case: Case) -> leaks.Stopped:
            return lambda limit: self._call(case, limit)[self.name]

        calls = stopped(case), stopped(self._with_reference(case))
        return leaks.fork(self.library.machine.program, *calls, kind, self.limit)

    def _call(self, case: Case, limit: int) -> dict[str, Outcome]:
        """The outcome of each step, up to the first fault. `limit` is for the function under test alone."""
        library = self.library
        data = self._encode(case)
        outcomes = {}
        for step in self._steps:
            addresses = self._placements[step.name].addresses(case.placement, case.shared)
            operands = [
                Operand(
                    param.name,
                    address,
                    self._size(param.kind, case),
                    data[param.name] if param in step.operands else None,
                    updated=param is step.output and step.updates,
                )
                for param, address in zip(step.params, addresses, strict=True)
            ]
            outcome = outcomes[step.name] = library.machine.call(
                library.manifest.symbol(step.name),
                operands,
                case.caller,
                numbers=self._numbers(case),
                limit=limit if step.name == self.name else self.limit,
            )
            self.spent += max(outcome.cycles, 1)
            if outcome.fault:
                break
            if step.output:
                data[step.output.name] = outcome.output
        return outcomes
