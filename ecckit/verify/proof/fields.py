"""Decides what is in scope for each function of a field, and proves it."""

from collections.abc import Iterator, Sequence
from functools import partial

from ecckit.contract.functions import BLOCK, FUNCTIONS, Function, Kind, Timing
from ecckit.contract.signature import Param
from ecckit.ref import BinaryField
from ecckit.verify.model import width
from ecckit.verify.proof.algebra import TABLE_DEGREE, Algebra
from ecckit.verify.proof.calls import Call, Operand, in_every_aliasing
from ecckit.verify.proof.identities import IDENTITIES
from ecckit.verify.proof.paths import Hook
from ecckit.verify.proof.powers import Powers
from ecckit.verify.proof.secrecy import Shape, Summary, follow, shape_of, step_over, words_of
from ecckit.verify.proof.subject import RESULT, SAFETY, TIMING, Facts, Subject
from ecckit.verify.proof.taint import ALL, Taint, joined, make
from ecckit.verify.proof.values import Doubt, Value

DATA_LENGTHS = (0, 1, BLOCK - 1, BLOCK, BLOCK + 1, 3 * BLOCK)


class FieldProver:
    def __init__(self, subject: Subject, is_constant: bool | None = None) -> None:
        """By default the manifest says which functions run in constant time."""
        self.subject, self._is_constant = subject, is_constant
        self._manifest, self._field = subject.library.manifest, subject.library.field
        self._facts: dict[str, Facts] = {}
        self._summaries: dict[str, Summary | None] = {}

    def facts(self, name: str) -> Facts:
        if name not in self._facts:
            self._facts[name] = Facts({})  # for a kernel that calls itself
            try:
                self._facts[name] = self._prove(name)
            except Doubt as doubt:  # about the functions that it would call
                self._facts[name] = Facts({SAFETY: doubt})
        return self._facts[name]

    def hooks(self, but: str = "") -> dict[int, Hook]:
        """They step over the kernels that run in constant time. Each is proved when it is first met."""
        library, core = self.subject.library, self.subject.core
        return {
            core.entry(self._manifest.symbol(name)): partial(step_over, core, partial(self._summary, name))
            for name in self._manifest.functions
            if name != but and library.defines(name) and self._has_summary(name)
        }

    def _has_summary(self, name: str) -> bool:
        """Taint alone wouldn't see that a binary field's `from_bytes` gives a reduced element."""
        function = self._manifest.signature(name)
        if function.returns_int:
            return name == "from_bytes" and isinstance(self._field, BinaryField)
        return all(param.kind is Kind.ELEMENT for param in function.params)

    def _claims_constant(self, name: str) -> bool:
        timings = (self._manifest.timing, self._manifest.functions[name].timing)
        return Timing.CONSTANT in timings if self._is_constant is None else self._is_constant

    def _prove(self, name: str) -> Facts:
        manifest, field = self._manifest, self._field
        kernel, is_constant = manifest.functions[name], self._claims_constant(name)
        if not isinstance(field, BinaryField):
            return self._by_taint(name, is_constant)
        if name in ("prepare", "mul_prepared"):
            return self._prepared(name)
        if name in IDENTITIES or (name == "inv" and kernel.method == "log-table" and field.degree <= TABLE_DEGREE):
            facts = Algebra(self.subject, name, is_constant).prove()
            if (
                name == "from_bytes"
            ):  # its spare bits were taken one setting at a time, which would hide a branch on them
                alone = self._by_taint(name, is_constant)
                facts.claims |= {claim: doubt for claim, doubt in alone.claims.items() if claim == TIMING}
            facts.output = self._shape(FUNCTIONS["mul"].inputs[0])
            return facts
        # A function that has no manifest has no method either, and must then be a chain if it is to be proved.
        is_chain = name == "inv" and kernel.method in ("itoh-tsujii", "")
        return self._by_taint(name, is_constant, Powers(self.subject, self.facts, is_constant) if is_chain else None)

    def _prepared(self, name: str) -> Facts:
        algebra = Algebra(self.subject, "mul_prepared", self._claims_constant("mul_prepared"))
        both = self._facts["mul_prepared"] = algebra.prove()
        alone = self._by_taint("prepare", self._claims_constant("prepare"))
        claims = {claim: both.claims[claim] for claim in (RESULT, SAFETY)} | alone.claims
        self._facts["prepare"] = Facts(claims, both.stack and algebra.preparing, both.solve)
        return self._facts[name]

    def _by_taint(self, name: str, is_constant: bool, powers: Powers | None = None) -> Facts:
        claims = [*[RESULT] * bool(powers), *[SAFETY] * (is_constant or bool(powers)), *[TIMING] * is_constant]
        function, facts = self._manifest.signature(name), Facts(dict.fromkeys(claims), is_straight=True)
        if function.takes_data:
            facts.scope = f"for data of {', '.join(map(str, DATA_LENGTHS[:-1]))} and {DATA_LENGTHS[-1]} bytes"
        outputs: list[Sequence[Value]] = []

        def run(length: int, shared: tuple[str, ...]) -> Call:
            subject, operands = self.subject, list(self._operands(function, length, shared))
            numbers = [length] * function.takes_data + [
                make(0, (1 << subject.core.pointer_bits) - 1, ALL)
            ] * function.takes_factor
            entry, rules = subject.core.entry(self._manifest.symbol(name)), subject.rules(is_constant)
            call = Call(
                subject.core,
                Taint(subject.core.word),
                entry,
                [*subject.ordered(function, operands), *numbers],
                rules,
                shared,
            )
            hooks = powers.hooks(entry, operands[-1].words or ()) if powers else self.hooks(name)
            found, is_straight = follow(call, subject.longest(name), hooks)
            facts.is_straight &= is_straight and not (powers and powers.forks)
            outputs.extend([call.space.alu.data(word) for word in words] for words in found)
            if powers:
                facts.claims[RESULT] = facts.claims[RESULT] or powers.judge(found)
            return call

        try:
            aliasings, output = self.subject.aliasings(function), function.output.name if function.output else None
            lengths = DATA_LENGTHS if function.takes_data else (0,)
            for length in lengths if claims else ():
                for call in in_every_aliasing(aliasings, output, partial(run, length)):
                    facts.note(call)
        except Doubt as doubt:
            facts.give_up(doubt)
        facts.output = [joined(words)[:2] for words in zip(*outputs, strict=True)]
        return facts

    def _operands(self, function: Function, length: int, shared: Sequence[str]) -> Iterator[Operand]:
        for param in function.params:
            size = length if param.kind is Kind.DATA else self._manifest.layout.size(param.kind)
            words = words_of(self._shape(param)[:size], True) if param in function.operands else None
            yield Operand(param.name, size, self.subject.alignment(param.kind), words, param is function.output)

    def _shape(self, param: Param) -> Shape:
        """A prime field's elements may have any bits here, since taint can't show that its results are short."""
        subject, layout = self.subject, self._manifest.layout
        size, unit = layout.size(param.kind), min(subject.alignment(param.kind), subject.core.word)
        is_plain = isinstance(self._field, BinaryField) and list(subject.byte_places(size)) == list(range(size))
        return shape_of(width(param.kind, self._field, layout) if is_plain else 8 * size, size, unit)

    def _summary(self, name: str) -> Summary | None:
        if name not in self._summaries:
            facts, function = self.facts(name), self._manifest.signature(name)
            is_usable = facts.holds and facts.is_straight and TIMING in facts.claims
            summary = Summary(function, facts, self._shape(function.inputs[0]), facts.output)
            self._summaries[name] = summary if is_usable else None
        return self._summaries[name]
