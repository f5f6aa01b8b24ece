"""Decides what is in scope for each function of a field, and proves it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ecckit.contract.functions import SCALE_NAMES
from ecckit.contract.signature import Form
from ecckit.contract.subject import Kind
from ecckit.verify.callee import Callee
from ecckit.verify.proof.algebra import TABLE_DEGREE, PolynomialProof
from ecckit.verify.proof.calls import Call, call_of, in_every_aliasing, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import RESULT, SAFETY, TIMING, Facts
from ecckit.verify.proof.hashes import prove_hash
from ecckit.verify.proof.identities import IDENTITIES
from ecckit.verify.proof.integers.prover import PrimeProver, entries
from ecckit.verify.proof.paths import Hook
from ecckit.verify.proof.powers import Powers
from ecckit.verify.proof.scaling import prove_scaling
from ecckit.verify.proof.secrecy import KernelSummary, Shape, follow, longest_path, shape_of, step_over, words_of
from ecckit.verify.proof.taint import ALL, Taint, joined, make
from ecckit.verify.proof.values import Doubt, Value
from ecckit.verify.proof.wide_products import prove_wide_product

NO_SETUP = "a set-up call is followed only for a binary field's sums and products, and for a hash"
# A function that has no manifest has no method either, and must then be a chain if it is to be proved.
_CHAINS = ("itoh-tsujii", "fermat", "")


class FieldProver:
    def __init__(self, core: CoreModel, kernels: Sequence[Callee]) -> None:
        """`kernels` are the functions of one field, in the program that `core` runs."""
        self._core = core
        self._kernels: Mapping[str, Callee] = {callee.name: callee for callee in kernels if callee.is_defined}
        self._facts: dict[str, Facts] = {}
        self._primes = PrimeProver(core, {name: callee for name, callee in self._kernels.items() if callee.residues})
        self._summaries: dict[str, KernelSummary | None] = {}

    def facts(self, name: str) -> Facts:
        if name not in self._facts:
            self._facts[name] = Facts({})  # for a kernel that calls itself
            try:
                self._facts[name] = self._prove(self._kernels[name])
            except Doubt as doubt:  # about the functions that it would call
                self._facts[name] = Facts({SAFETY: doubt})
        return self._facts[name]

    def hooks(self, but: str = "") -> dict[int, Hook]:
        """They step over the kernels that run in constant time. Each is proved when it is first met."""
        core = self._core
        return {
            core.entry(symbol): partial(step_over, core, partial(self._summary, callee, symbol))
            for name, callee in self._kernels.items()
            if name != but and _has_summary(callee)
            for symbol in entries(core, callee)
        }

    def _prove(self, callee: Callee) -> Facts:
        name = callee.name
        if callee.signature.params[0].form is Form.BLOCK:
            return prove_hash(self._core, callee)
        if name in SCALE_NAMES:
            return prove_scaling(self._core, callee)
        if callee.setup and (callee.residues or name == "inv"):
            return Facts(dict.fromkeys((RESULT, SAFETY), Doubt(NO_SETUP)))
        if callee.residues and callee.signature.params[0].form is Form.WIDE:
            return prove_wide_product(self._core, callee)
        if callee.residues and (name != "inv" or callee.method in _CHAINS):
            return self._primes.facts(callee)
        if callee.subject.kind is not Kind.BINARY_FIELD:
            return self._by_taint(callee)
        if callee.partner and callee.steps[0] is callee:
            return self._preparation(callee, callee.partner)
        is_table = name == "inv" and callee.method == "log-table" and callee.model.width(Form.ELEMENT) <= TABLE_DEGREE
        if name in IDENTITIES or is_table:
            facts = PolynomialProof(self._core, callee).prove()
            if name == "from_bytes":
                # Its spare bits were taken one setting at a time, which would hide a branch on them.
                alone = self._by_taint(callee)
                facts.claims |= {claim: doubt for claim, doubt in alone.claims.items() if claim == TIMING}
            facts.output = self._shape(callee, Form.ELEMENT)
            return facts
        is_chain = name == "inv" and callee.method in _CHAINS
        return self._by_taint(callee, Powers(self._core, callee, self._kernels, self.facts) if is_chain else None)

    def _preparation(self, callee: Callee, user: Callee) -> Facts:
        """Its result is right if that of the function which uses it is."""
        both, alone = self.facts(user.name), self._by_taint(callee)
        claims = {claim: both.claims[claim] for claim in (RESULT, SAFETY)} | alone.claims
        return Facts(
            claims, both.stack and both.preparing, both.solve, both.scope and f"with {user.name}, {both.scope}"
        )

    def _by_taint(self, callee: Callee, powers: Powers | None = None, body: str = "") -> Facts:
        """With a `body`, that symbol is followed in the function's place, and needn't save any register."""
        core, signature, is_constant = self._core, callee.signature, callee.constant_time
        facts = Facts.claiming(result=bool(powers), safety=is_constant or bool(powers), timing=is_constant)
        outputs: list[Sequence[Value]] = []

        def run(shared: tuple[str, ...]) -> Call:
            given: dict[str, Any] = {p.name: make(0, (1 << core.pointer_bits) - 1, ALL) for p in signature.numbers}
            for param in signature.operands:
                given[param.name] = words_of(self._shape(callee, param.form), True)
            rules, entry = replace(rules_for(callee), is_bare=bool(body)), core.entry(body or callee.symbol)
            call = call_of(callee, core, Taint(core.word), given, rules, shared, entry)
            hooks = powers.hooks(core.entry(callee.symbol), given["a"]) if powers else self.hooks(callee.name)
            found, is_straight = follow(call, longest_path(callee), hooks)
            facts.is_straight &= is_straight and not (powers and powers.forks)
            outputs.extend([call.space.alu.data(word) for word in words] for words in found)
            if powers:
                facts.claims[RESULT] = facts.claims[RESULT] or powers.judge(found)
            return call

        facts.gather(in_every_aliasing(signature, run) if facts.claims else ())
        facts.output = [joined(words)[:2] for words in zip(*outputs, strict=True)]
        return facts

    def _shape(self, callee: Callee, form: Form) -> Shape:
        """A prime field's elements may have any bits here, since taint can't show that its results are short."""
        size, unit = callee.model.sizes[form], min(callee.alignment(form), self._core.word)
        is_in_order = not callee.byte_places or list(callee.byte_places(size)) == list(range(size))
        is_reduced = callee.subject.kind is Kind.BINARY_FIELD and is_in_order
        return shape_of(callee.model.width(form) if is_reduced else 8 * size, size, unit)

    def _summary(self, callee: Callee, symbol: str) -> KernelSummary | None:
        if symbol not in self._summaries:
            self._summaries[symbol] = None  # for kernels that call each other
            body = "" if symbol == callee.symbol else symbol
            # A prime field's kernel must be shown safe for any bits, and so for more than its own proof covers.
            facts = self._by_taint(callee, body=body) if body or callee.residues else self.facts(callee.name)
            is_usable, signature = facts.holds and facts.is_straight and TIMING in facts.claims, callee.signature
            summary = KernelSummary(signature, facts, self._shape(callee, signature.inputs[0].form), facts.output)
            self._summaries[symbol] = summary if is_usable else None
        return self._summaries[symbol]


def _has_summary(callee: Callee) -> bool:
    """Taint alone wouldn't see that a binary field's `from_bytes` gives a reduced element."""
    if callee.signature.returns_int:
        return callee.name == "from_bytes" and callee.subject.kind is Kind.BINARY_FIELD
    return all(param.form is Form.ELEMENT for param in callee.signature.params)
