"""Proves that a function of a binary field gives the right polynomial in its operands' bits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, zip_longest
from random import Random
from typing import Any

from ecckit.contract.signature import NUMBERS, Param
from ecckit.ref import BinaryField
from ecckit.verify.callee import CONTEXT, Callee
from ecckit.verify.model import Values
from ecckit.verify.proof.alu import Alu
from ecckit.verify.proof.calls import Call, OperandBits, call_of, in_every_aliasing, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import RESULT, TIMING, Facts
from ecckit.verify.proof.identities import IDENTITIES, Identity, check_size
from ecckit.verify.proof.joins import ProbingMerger
from ecckit.verify.proof.paths import Merger, Runner
from ecckit.verify.proof.polynomials import Ring
from ecckit.verify.proof.secrecy import longest_path
from ecckit.verify.proof.symbolic import Symbolic, bits_of, word_of
from ecckit.verify.proof.values import Doubt, Value

TABLE_DEGREE = 8  # up to which an inversion can be compared with the model's, case by case
_SOLUTIONS = 3  # of each hint
_SETUP_CYCLES = 500_000


class PolynomialProof:
    """One function's proof. One that takes an opaque operand follows the one that makes it, and both are judged."""

    def __init__(
        self, core: CoreModel, callee: Callee, entry: int | None = None, widths: Sequence[int] = (), further: int = 0
    ) -> None:
        """The operands' `widths` are by default the model's, and the ring has so many `further` variables."""
        field = callee.subject.field
        assert isinstance(field, BinaryField)
        self._core, self._callee, self._name, self._field, self._entry = core, callee, callee.name, field, entry
        # A routine at `entry` is to be stepped over, which would lose any change to a variable.
        self._rules = replace(rules_for(callee), has_variables=callee.is_foreign and entry is None)
        self._inputs, self._layout = callee.model.params, OperandBits(core, callee)
        self._widths = list(widths) or [callee.model.width(param.form) for param in self._inputs]
        self._ring = Ring(sum(self._widths) + further)
        self._domain = Symbolic(self._ring)
        self._facts = Facts.claiming(result=True, safety=True, timing=callee.constant_time)
        self._facts.stack, self._facts.solve = 0, self._solve
        self.bits: list[int] = []  # of the first result

    def prove(self, identity: Identity | None = None) -> Facts:
        return self._facts.gather(self._calls(identity))

    def _calls(self, identity: Identity | None) -> Iterator[Call]:
        function = self._callee.signature
        check_size(self._field, self._name)
        spare_bits = self._widths[0] - self._field.degree if function.returns_int else 0
        for spare in range(1 << spare_bits):
            run = partial(self._run, identity, [spare >> index & 1 for index in range(spare_bits)])
            yield from in_every_aliasing(function, run)

    def _run(self, identity: Identity | None, spare: list[int], shared: tuple[str, ...]) -> Call:
        """`spare` has the bits above the degree, which `from_bytes` gets in each setting."""
        ends = list(accumulate(self._widths))
        inputs = {
            param.name: self._ring.variables[end - count : end]
            for param, count, end in zip(self._inputs, self._widths, ends, strict=True)
        }
        if spare:
            inputs["s"][-len(spare) :] = spare
        if len(same := [name for name in inputs if name in shared]) == 2:
            inputs[same[1]] = inputs[same[0]]
        self._prepare(inputs)
        words = {param.name: self._operand(param, inputs[param.name]) for param in self._inputs}
        if partner := self._callee.partner:
            call, words[partner.signature.params[0].name] = self._call(partner, words, ())
            self._facts.preparing = call.space.deepest
        call, output = self._call(self._callee, words, shared, self._set_up(words))
        doubt = self._judge(call.space.alu, output, inputs, identity)
        if self._callee.signature.returns_int and call.core.returned(call.state) != any(spare):
            doubt = Doubt("it returns the wrong number")
        self._facts.claims[RESULT] = self._facts.claims[RESULT] or doubt
        return call

    def _operand(self, param: Param, bits: list[int]) -> Any:
        """A number is a word, and any other operand a list of them."""
        return word_of(tuple(bits)) if param.form in NUMBERS else [*map(word_of, self._layout.words(param, bits))]

    def _prepare(self, inputs: dict[str, list[int]]) -> None:
        """A subclass may look at the operands' bits before the code runs."""

    def _set_up(self, words: dict[str, list[Value]]) -> Call | None:
        """Runs any set-up, and adds the context that it fills to the words."""
        callee, core = self._callee, self._core
        if not callee.setup:
            return None
        own = replace(callee, symbol=callee.setup.symbol, order=callee.setup.order, cycles=_SETUP_CYCLES)
        call, _ = self._call(own, words, ())
        if base := call.bases.get(CONTEXT):
            words[CONTEXT] = call.words(call.state, CONTEXT, call.space.regions[base].size, core.word)
        return call

    def _call(
        self, callee: Callee, words: dict[str, list[Value]], shared: Sequence[str], setup: Call | None = None
    ) -> tuple[Call, list[Value]]:
        call = call_of(callee, self._core, self._domain, words, self._rules, shared, self._entry)
        if setup:
            made = {place: cell for (base, place), cell in setup.state.cells.items() if base is setup.space.statics}
            call.state.cells |= {(call.space.statics, place): cell for place, cell in made.items()}
        longest = longest_path(callee)
        merger = ProbingMerger(self._core, longest) if callee.is_foreign else Merger(Runner(self._core, longest))
        try:
            call.state = merger.finish(call.state)
            if setup and not setup.bases and setup.space.changed & call.space.changed:
                raise Doubt("it changes what its set-up made, which a later call would find")
            return call, call.result(call.state)
        finally:
            self._facts.is_straight &= not merger.leak
            if self._rules.is_constant:
                self._facts.claims[TIMING] = self._facts.claims[TIMING] or merger.leak

    def _judge(
        self, alu: Alu, output: list[Value], inputs: dict[str, list[int]], identity: Identity | None
    ) -> Doubt | None:
        param = self._callee.signature.output
        assert param
        if self._name == "inv":
            # Its bits have too high a degree, so the model's table is taken away first, case by case.
            selector = tuple(inputs["a"])
            table = self._domain.choose(selector, list(map(self._field.inv, range(1 << len(selector)))))
            output, identity = [alu.xor(output[0], table), *output[1:]], lambda *_: []
        actual = self._layout.number(param, [bits_of(alu.data(word)) for word in output])
        self.bits = self.bits or actual
        expected = (identity or IDENTITIES[self._name])(self._ring, self._field, *inputs.values())
        for place, (one, other) in enumerate(zip_longest(actual, expected, fillvalue=0)):
            if self._ring.lowered(one ^ other):
                return self._ring.explain(one ^ other, f"bit {place} of the result")
        return None

    def _solve(self, doubt: Doubt) -> list[Values]:
        rng, starts = Random(0), list(accumulate(self._widths, initial=0))
        points = [self._ring.solve(hint, rng) for hint in doubt.hints for _ in range(_SOLUTIONS)]
        return [
            tuple(point >> start & (1 << count) - 1 for start, count in zip(starts, self._widths, strict=False))
            for point in dict.fromkeys(points)
        ]
