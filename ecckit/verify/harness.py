"""Runs one case of one function, and judges it. Everything about the call follows from the function's signature.

Timing and wiping are judged by comparing a call with its twin: a call in the same circumstances, with the same public
inputs, and with the secrets of the first case that had those inputs.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import zip_longest
from typing import Any, NamedTuple

from ecckit.contract.signature import ANY_LENGTH, BULK, NUMBERS, Form
from ecckit.errors import WrongCode
from ecckit.sim.arguments import pointers
from ecckit.sim.machine import Argument, Caller, MemoryOperand, Outcome
from ecckit.sim.steps import Recording
from ecckit.verify import leaks
from ecckit.verify.callee import CONTEXT, Callee, Extra, Overwritten, Slot
from ecckit.verify.curve.answers import code_name
from ecckit.verify.effort import Allowance
from ecckit.verify.model import Reply, Values, byte_order, decode
from ecckit.verify.placement import OperandSlots, longest_data

PLAIN_CALLER = Caller(garbage=2)  # any fixed seed; zeros would flatter code that reads what it never wrote
_SETUP_CYCLES = 100_000_000


class Case(NamedTuple):
    values: Values
    caller: Caller = Caller()
    shared: tuple[str, ...] = ()  # the pointers that are at one address, or that overlap
    placement: int = 0  # bits that choose the operands' addresses; 0 aligns them all


class Violation(NamedTuple):
    kind: str  # "result", "timing", "index", "wiping", or a simulator fault's kind
    message: str
    details: tuple[tuple[str, str], ...] = ()
    twin: Case | None = None  # the call that the case was compared with

    def unmeasurable(self) -> WrongCode:
        return WrongCode(f"{self.message}, so it can't be measured; `ecckit verify` tells more")


class Trial(NamedTuple):
    case: Case
    outcome: Outcome  # of the function under test, or of its partner if that one broke a rule
    reply: Reply | None  # what the code said, unless it broke a rule first
    violation: Violation | None
    dead_stack: bytes | None = None  # what the call left on the stack, if it must wipe and no interrupt came
    is_refusal: bool = False


class _Invocation:
    """Lays out the arguments of one function, and calls it."""

    def __init__(self, callee: Callee) -> None:
        self.callee, signature = callee, callee.signature
        self._call = partial(callee.machine.call, statics=True) if callee.is_foreign else callee.machine.call
        sizes = {**callee.model.sizes, **dict.fromkeys(BULK, longest_data(callee)), Form.STRING: 0}
        self._sizes = [sizes[param.form] for param in signature.params]
        names = [param.name for param in signature.params] + [buffer.name for buffer in callee.buffers]
        self._places = {name: at for at, name in enumerate(names)}
        self._result = signature.params[0].name if signature.params else ""  # the argument that holds it
        for slot in callee.arguments:
            if isinstance(slot, Overwritten):
                self._result, place = slot.name, self._places[slot.name]
                self._sizes[place] = max(self._sizes[place], self._sizes[0])
        self._strings = [(at, param.name) for at, param in enumerate(signature.params) if param.form is Form.STRING]
        # By the lengths of those strings.
        self._slots: dict[tuple[int, ...], OperandSlots] = {(): OperandSlots(callee, self._sizes)}
        self._setup = callee.setup

    def __call__(self, given: dict[str, Any], case: Case, limit: int, recording: Recording | None) -> Outcome:
        """`given` has the bytes of each operand, and each number."""
        callee = self.callee
        addresses = self._slots_for(given).addresses(case.placement, case.shared)
        if setup := self._setup:
            arguments = self._arguments(setup.order, given, addresses)
            outcome = self._call(setup.symbol, arguments, case.caller, limit=max(limit, _SETUP_CYCLES))
            if fault := outcome.fault:
                return outcome._replace(
                    fault=fault._replace(message=f"is set up by {setup.symbol}, which {fault.message}")
                )
            given = given | {CONTEXT: _written(arguments, outcome).get(CONTEXT)}
            self._setup = setup if pointers(arguments) else None
        arguments = self._arguments(callee.arguments, given, addresses)
        outcome = self._call(callee.symbol, arguments, case.caller, limit=limit, recording=recording)
        if callee.order is not None and not outcome.fault:
            outcome = outcome._replace(output=_written(arguments, outcome)[self._result][: self._sizes[0]])
        return outcome._replace(output=self._arranged(outcome.output)) if callee.byte_places else outcome

    def _arguments(self, slots: Sequence[Slot], given: dict[str, Any], addresses: Sequence[int]) -> list[Argument]:
        signature, data = self.callee.signature, None
        arguments: list[Argument] = []
        for slot in slots:
            name, place = slot.name, self._places.get(slot.name, -1)
            if isinstance(slot, Extra):
                number = len(given["data"]) // slot.counts if slot.counts else slot.number
                held = given.get(name) or slot.data
                is_updated = slot.is_written and held is not None
                arguments.append(
                    MemoryOperand(name, addresses[place], slot.size, held, is_updated) if slot.size else number
                )
            elif isinstance(slot, Overwritten):
                held = self._arranged(given[name]).ljust(self._sizes[place], b"\0")
                arguments.append(MemoryOperand(name, addresses[place], len(held), held, True))
            elif slot.form in NUMBERS:
                arguments.append(len(data or b"") if slot.form is Form.LENGTH else given[name])
            elif place < len(signature.outputs):
                data = given[name] if slot in signature.operands else None
                size = len(given[signature.inputs[0].name]) if slot.form is Form.ELEMENTS else self._sizes[place]
                arguments.append(MemoryOperand(name, addresses[place], size, data, data is not None))
            elif (data := given[name]) is None:
                arguments.append(0)
            else:
                arguments.append(MemoryOperand(name, addresses[place], len(data), self._arranged(data)))
        return arguments

    def _slots_for(self, given: dict[str, Any]) -> OperandSlots:
        lengths = tuple([len(given[name]) for _, name in self._strings])
        if lengths not in self._slots:
            sizes = dict(enumerate(self._sizes)) | {at: len(given[name]) for at, name in self._strings}
            self._slots[lengths] = OperandSlots(self.callee, list(sizes.values()))
        return self._slots[lengths]

    def _arranged(self, data: bytes) -> bytes:
        """From least significant byte first to the function's own order, and back."""
        places = self.callee.byte_places
        return bytes(data[place] for place in places(len(data))) if places else data


def _written(arguments: Sequence[Argument], outcome: Outcome) -> dict[str, bytes]:
    """What the call left in each argument that it may write."""
    parts, start = {}, 0
    for each in pointers(arguments):
        if each.data is None or each.updated:
            parts[each.name], start = outcome.output[start : start + each.size], start + each.size
    return parts


class Harness:
    def __init__(self, callee: Callee) -> None:
        self.callee, self.model = callee, callee.model
        self.signature = callee.steps[-1].signature  # of the call that gives the reply
        self.watches_timing = callee.constant_time
        self.longest = longest_data(callee.steps[-1]) if self.signature.takes_data else 0  # the most data that fits
        self.recording: Recording | None = None  # of the function under test
        self.spent = 0  # cycles of all calls so far
        # The manifest's figure is for the code as generated, at -Os. An edit may have made it much slower, and C at
        # -O0 takes many times as long.
        slack, most = (10, 1 << 33) if callee.variant.measured else (100, 1 << 35)
        self.limit = min(20_000_000 + slack * sum(step.cycles for step in callee.steps), max(most, 2 * callee.cycles))
        self._steps = [_Invocation(step) for step in callee.steps]
        params = self.model.params
        self._encodings = [(p.name, self.model.sizes.get(p.form, 0), byte_order(p.form)) for p in params]
        # Whether a pointer is null is no secret, even if what it points at is.
        self._public = [(at, p.secret) for at, p in enumerate(params) if not p.secret or p.form is Form.RANDOM]
        self._dead_stack: bytes | None = None  # after the last call of the function under test, if it must wipe
        self._firsts: dict[Hashable, Trial] = {}
        self._run_twin = lru_cache(maxsize=4)(self.run)  # cases in the same circumstances have the same twin

    def admit(self, values: Values) -> Values:
        """The nearest operands that the function is meant for, and that fit the RAM."""
        return self.model.shortened(values, self.longest) if self.longest else self.model.admit(values)

    def further_cases(self, allowance: Allowance) -> Iterable[tuple[str, Values]]:
        """Operands for a campaign to run last, each with the name that it is counted under."""
        return ()

    def shares_inputs(self, case: Case) -> bool:
        """Whether its first two operands are one object."""
        operands = self.signature.operands
        return len(operands) == 2 and all(param.name in case.shared for param in operands)

    def call(self, case: Case, limit: int) -> list[Outcome]:
        """The outcome of each step, up to the first fault. `limit` is for the function under test alone."""
        given = {
            name: value.to_bytes(size, order) if order else value
            for (name, size, order), value in zip(self._encodings, case.values, strict=True)
        }
        outcomes, self._dead_stack = [], None
        for step in self._steps:
            is_own = step.callee is self.callee
            outcome = step(given, case, limit, self.recording) if is_own else step(given, case, self.limit, None)
            outcomes.append(outcome)
            self.spent += outcome.cycles or 1
            if outcome.fault:
                break
            # An interrupt would have destroyed what the call left.
            if is_own and step.callee.signature.wipes and not case.caller.interrupts:
                self._dead_stack = self.callee.machine.dead_stack(case.caller, outcome.stack)
            if output := step.callee.signature.output:
                given[output.name] = outcome.output
        return outcomes

    def _own(self, outcomes: list[Outcome]) -> Outcome:
        """That of the function under test, among those of its steps."""
        return outcomes[0 if self.callee.steps[0] is self.callee else -1]

    def run(self, case: Case) -> Trial:
        """Run the case, and compare its reply with the model's."""
        callee, signature = self.callee, self.signature
        outcomes = self.call(case, self.limit)
        last = outcomes[-1]
        if last.fault:
            symbol = callee.steps[len(outcomes) - 1].symbol
            return Trial(case, last, None, Violation(last.fault.kind, f"{symbol} {last.fault.message}"))
        output = decode(last.output, signature.outputs[0].form) if signature.outputs else None
        reply = Reply(output, last.returned if signature.returns_int else None)
        expected = self.model.expected(case.values, reply)
        violation = None if reply == expected else self._wrong_result(expected, reply)
        is_refusal = signature.refuses and reply.returned != 0
        return Trial(case, self._own(outcomes), reply, violation, self._dead_stack, is_refusal)

    def check(self, case: Case) -> Trial:
        """As `run`, and also hold the case to the timing class, and to any promise to wipe."""
        trial = self.run(case)
        violation = trial.violation or self._check_timing(trial) or self._check_wiping(trial)
        return trial._replace(violation=violation) if violation else trial

    def fork(self, case: Case, leak: Violation) -> str:
        """Where a leak begins: the last instruction that the twin runs too, or the first to index apart."""

        def stopped(case: Case) -> leaks.Stopped:
            return lambda limit: self._own(self.call(case, limit))

        assert leak.twin
        return leaks.fork(self.callee.machine.program, stopped(case), stopped(leak.twin), leak.kind, self.limit)

    def _wrong_result(self, expected: Reply, reply: Reply) -> Violation:
        output, what = self.signature.output, "gives a wrong result"
        if self.signature.refuses and (expected.returned or reply.returned):
            if reply.returned == expected.returned:
                what = "doesn't zero its output when it refuses"
            elif not reply.returned:
                what = "accepts an input that it must refuse"
            else:
                what = "returns the wrong error" if expected.returned else "refuses a valid input"
        details = [("expected", self._show(expected)), ("actual", self._show(reply))]
        if output and isinstance(reply.output, int) and reply.output != expected.output:
            details.append(("wrong bits", self.model.hex(reply.output ^ expected.output, output)))
        who = " then ".join(step.symbol for step in self.callee.steps)
        return Violation("result", f"{who} {what}", tuple(details))

    def _show(self, reply: Reply) -> str:
        words = [self.model.hex(reply.output, param) for param in self.signature.outputs[:1]]
        if reply.returned is not None:
            name = code_name(reply.returned) if self.signature.refuses else None
            words.append(f"returns {reply.returned} ({name})" if name else f"returns {reply.returned}")
        return ", ".join(words)

    def _check_timing(self, trial: Trial) -> Violation | None:
        if not self.watches_timing or trial.is_refusal:
            return None
        first = self._first_like(trial, "timing", self.model.disclosed(trial.case.values))
        if leaks.observed(trial.outcome) == leaks.observed(first.outcome):
            return None
        # Addresses and lengths are no secret and may change the path, so only a twin can show a leak.
        twin = self._twin(trial, first)
        if twin.violation:
            return twin.violation._replace(twin=twin.case)
        if leaks.observed(trial.outcome) == leaks.observed(twin.outcome):
            return None
        guarded = self.callee.machine.guarded
        kind, message, details = leaks.describe(self.callee.symbol, guarded, trial.outcome, twin.outcome)
        return Violation(kind, message, tuple(details.items()), twin.case)

    def _check_wiping(self, trial: Trial) -> Violation | None:
        if trial.dead_stack is None:
            return None
        twin = self._twin(trial, self._first_like(trial, "wiping", trial.is_refusal and trial.outcome.returned))
        if twin.violation:
            return twin.violation._replace(twin=twin.case)
        if trial.dead_stack == twin.dead_stack:
            return None
        pairs = zip_longest(reversed(trial.dead_stack), reversed(twin.dead_stack or b""))
        depths = [depth for depth, (one, another) in enumerate(pairs, 1) if one != another]
        where = f"{len(depths)} byte(s), from {depths[0]} to {depths[-1]} below the caller's stack pointer"
        message = f"{self.callee.symbol} doesn't wipe its stack: other secrets leave other bytes there"
        return Violation("wiping", message, (("differing", where),), twin.case)

    def _first_like(self, trial: Trial, *facts: Hashable) -> Trial:
        """The first trial that had these facts and the same public inputs."""
        values = trial.case.values
        public = [values[at] is None if is_secret else values[at] for at, is_secret in self._public]
        return self._firsts.setdefault((*facts, *public, self.model.public_part(values)), trial)

    def _twin(self, trial: Trial, first: Trial) -> Trial:
        values = first.case.values
        if self.shares_inputs(trial.case):
            values = (values[0], values[0], *values[2:])
        values = tuple(
            value.ljust(len(own), b"\0")[: len(own)] if param.form in ANY_LENGTH else value
            for param, value, own in zip(self.model.params, values, trial.case.values, strict=True)
        )
        case = trial.case._replace(values=values)
        return first if case == first.case else self._run_twin(case)
