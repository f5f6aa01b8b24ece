"""Proves that a function of a binary field gives the right polynomial in its operands' bits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, zip_longest
from random import Random

from ecckit.contract.functions import FUNCTIONS, Function, Kind
from ecckit.contract.signature import Param
from ecckit.ref import BinaryField
from ecckit.verify.model import width
from ecckit.verify.proof.alu import Alu
from ecckit.verify.proof.calls import Call, Operand, in_every_aliasing
from ecckit.verify.proof.identities import IDENTITIES, Identity, check_size
from ecckit.verify.proof.paths import Merger, Runner
from ecckit.verify.proof.polynomials import Ring
from ecckit.verify.proof.subject import RESULT, SAFETY, TIMING, Facts, Subject
from ecckit.verify.proof.symbolic import Symbolic, bits_of, word_of
from ecckit.verify.proof.values import Doubt, Value

TABLE_DEGREE = 8  # up to which an inversion can be compared with the model's, case by case
_SOLUTIONS = 3  # of each hint


class Algebra:
    """One function's proof. `mul_prepared` follows `prepare`, and the two are judged by their product."""

    def __init__(self, subject: Subject, name: str, is_constant: bool, entry: int | None = None) -> None:
        field, layout = subject.library.field, subject.library.manifest.layout
        assert isinstance(field, BinaryField)
        self._subject, self._name, self._field, self._layout = subject, name, field, layout
        # A routine at `entry` is to be stepped over, which would lose any change to a variable.
        self._entry, self._rules = (
            entry,
            replace(subject.rules(is_constant), has_variables=subject.is_foreign and entry is None),
        )
        self._inputs = FUNCTIONS["mul" if name == "mul_prepared" else name].inputs
        self._widths = [width(param.kind, field, layout) for param in self._inputs]
        self._ring = Ring(sum(self._widths))
        self._domain = Symbolic(self._ring)
        self._facts = Facts(dict.fromkeys((RESULT, SAFETY, *[TIMING] * is_constant)), 0, self._solve, is_straight=True)
        self.preparing = 0  # the stack of `prepare`
        self.bits: list[int] = []  # of the first result

    def prove(self, identity: Identity | None = None) -> Facts:
        function, facts = FUNCTIONS[self._name], self._facts
        assert function.output
        try:
            check_size(self._field, self._name)
            spare_bits = self._widths[0] - self._field.degree if function.returns_int else 0
            for spare in range(1 << spare_bits):
                run = partial(self._run, identity, [spare >> index & 1 for index in range(spare_bits)])
                for call in in_every_aliasing(self._subject.aliasings(function), function.output.name, run):
                    facts.note(call)
        except Doubt as doubt:
            facts.give_up(doubt)
        return facts

    def _run(self, identity: Identity | None, spare: list[int], shared: tuple[str, ...]) -> Call:
        """`spare` has the bits above the degree, which `from_bytes` gets in each setting."""
        ends = list(accumulate(self._widths))
        inputs = {
            param.name: self._ring.variables[end - count : end]
            for param, count, end in zip(self._inputs, self._widths, ends, strict=True)
        }
        if spare:
            inputs["s"][-len(spare) :] = spare
        if {"a", "b"} <= set(shared):
            inputs["b"] = inputs["a"]
        words = {param.name: self._words(param, inputs[param.name]) for param in self._inputs}
        if self._name == "mul_prepared":
            call, words["p"] = self._call(FUNCTIONS["prepare"], words, ())
            self.preparing = call.space.deepest
        call, output = self._call(FUNCTIONS[self._name], words, shared)
        doubt = self._judge(call.space.alu, output, inputs, identity)
        if FUNCTIONS[self._name].returns_int and call.core.returned(call.state) != any(spare):
            doubt = Doubt("it returns the wrong number")
        self._facts.claims[RESULT] = self._facts.claims[RESULT] or doubt
        return call

    def _call(
        self, function: Function, words: dict[str, list[Value]], shared: Sequence[str]
    ) -> tuple[Call, list[Value]]:
        subject = self._subject
        operands = [
            Operand(
                p.name,
                self._layout.size(p.kind),
                subject.alignment(p.kind),
                None if p is function.output else words[p.name],
                p is function.output,
            )
            for p in function.params
        ]
        entry = (
            subject.core.entry(subject.library.manifest.symbol(function.name)) if self._entry is None else self._entry
        )
        call = Call(subject.core, self._domain, entry, subject.ordered(function, operands), self._rules, shared)
        merger = Merger(Runner(subject.core, subject.longest(function.name)))
        try:
            call.state = merger.finish(call.state)
            return call, call.result(call.state)
        finally:
            self._facts.is_straight &= not merger.leak
            if self._rules.is_constant:
                self._facts.claims[TIMING] = self._facts.claims[TIMING] or merger.leak

    def _judge(
        self, alu: Alu, output: list[Value], inputs: dict[str, list[int]], identity: Identity | None
    ) -> Doubt | None:
        param = FUNCTIONS[self._name].output
        assert param
        if self._name == "inv":
            # Its bits have too high a degree, so the model's table is taken away first, case by case.
            selector = tuple(inputs["a"])
            table = self._domain.choose(selector, list(map(self._field.inv, range(1 << len(selector)))))
            output, identity = [alu.xor(output[0], table), *output[1:]], lambda *_: []
        actual = self._bits(param, [alu.data(word) for word in output])
        self.bits = self.bits or actual
        expected = (identity or IDENTITIES[self._name])(self._ring, self._field, *inputs.values())
        for place, (one, other) in enumerate(zip_longest(actual, expected, fillvalue=0)):
            if one != other:
                return self._ring.explain(one ^ other, f"bit {place} of the result")
        return None

    def _byte_places(self, param: Param) -> Sequence[int]:
        size = self._layout.size(param.kind)
        return range(size)[::-1] if param.kind is Kind.BYTES else self._subject.byte_places(size)

    def _unit_bits(self, param: Param) -> int:
        return 8 * min(self._subject.alignment(param.kind), self._subject.core.word)

    def _words(self, param: Param, bits: list[int]) -> list[Value]:
        padded = bits + [0] * (8 * self._layout.size(param.kind) - len(bits))
        stored, step = (
            [bit for at in self._byte_places(param) for bit in padded[8 * at : 8 * at + 8]],
            self._unit_bits(param),
        )
        return [word_of(tuple(stored[start : start + step])) for start in range(0, len(stored), step)]

    def _bits(self, param: Param, words: list[Value]) -> list[int]:
        step = self._unit_bits(param)
        stored = [bit for word in words for bit in (*bits_of(word), *[0] * step)[:step]]
        order = sorted(range(len(stored) // 8), key=self._byte_places(param).__getitem__)
        return [bit for at in order for bit in stored[8 * at : 8 * at + 8]]

    def _solve(self, doubt: Doubt) -> list[tuple[int, ...]]:
        rng, starts = Random(0), list(accumulate(self._widths, initial=0))
        points = [self._ring.solve(hint, rng) for hint in doubt.hints for _ in range(_SOLUTIONS)]
        return [
            tuple(point >> start & (1 << count) - 1 for start, count in zip(starts, self._widths, strict=False))
            for point in dict.fromkeys(points)
        ]
