"""Follows one function of a prime field into a circuit, in each aliasing, and has that judged."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ecckit.contract.prime_functions import FACTOR_BITS, PRIME_FUNCTIONS
from ecckit.contract.signature import NUMBERS, Form
from ecckit.verify.callee import Callee
from ecckit.verify.prime.model import PrimeModel
from ecckit.verify.proof.calls import Call, OperandBits, call_of, in_every_aliasing, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import RESULT, TIMING, Facts
from ecckit.verify.proof.integers import claims
from ecckit.verify.proof.integers.chains import ChainAlgebra
from ecckit.verify.proof.integers.claims import Subjects
from ecckit.verify.proof.integers.operands import BoundedNumber
from ecckit.verify.proof.integers.recorder import MOST_OPERATIONS, Recorder, bits_of
from ecckit.verify.proof.integers.result import ResultProof
from ecckit.verify.proof.integers.roots import judge_root
from ecckit.verify.proof.integers.trace import KnownKernel, Trace
from ecckit.verify.proof.paths import Merger, Runner
from ecckit.verify.proof.secrecy import longest_path
from ecckit.verify.proof.values import Doubt

_ONLY_BY_CALLS = ("inv", "sqrt")
_MOST_BESIDE_CALLS = 50_000  # operations
_NO_CHAIN = "the result is not made by calls of proved kernels"


def prove_kernel(
    core: CoreModel, callee: Callee, entry: int, kernels: Mapping[int, Sequence[KnownKernel]], is_bare: bool = False
) -> Facts:
    """Of the routine at `entry`. If stepping over the `kernels` gives no proof, they are followed like the rest.

    One that is bare needn't save any register.
    """
    proof = _KernelProof(core, callee, entry, {start: own for start, own in kernels.items() if start != entry}, is_bare)
    facts = proof.prove()
    if facts.holds or not proof.has_stepped or callee.name in _ONLY_BY_CALLS:
        return facts
    return _KernelProof(core, callee, entry, {}, is_bare).prove()


class _KernelProof:
    def __init__(
        self, core: CoreModel, callee: Callee, entry: int, kernels: Mapping[int, Sequence[KnownKernel]], is_bare: bool
    ) -> None:
        assert callee.residues
        self._core, self._callee, self._form, self._entry, self._kernels = core, callee, callee.residues, entry, kernels
        rules = replace(rules_for(callee), is_bare=is_bare, follows_products=True)
        # To step over a routine would lose any change that it makes to a variable.
        self._rules = replace(rules, has_variables=rules.has_variables and entry == core.entry(callee.symbol))
        self._facts = Facts.claiming(result=True, safety=True, timing=callee.constant_time)
        self._step = 8 * core.word
        self._most_operations = _MOST_BESIDE_CALLS if callee.name in _ONLY_BY_CALLS else MOST_OPERATIONS
        self.has_stepped = False

    def prove(self) -> Facts:
        return self._facts.gather(in_every_aliasing(self._callee.signature, self._run))

    def _run(self, shared: tuple[str, ...]) -> Call:
        core, callee, recorder, facts = self._core, self._callee, Recorder(self._most_operations), self._facts
        layout, params = OperandBits(core, callee), callee.model.params
        known = {Form.ELEMENT: self._form.bound, Form.UINT16: 1 << FACTOR_BITS}
        bounds = [known.get(each.form) or 1 << callee.model.width(each.form) for each in params]
        numbers = [BoundedNumber(recorder, bound, self._step) for bound in bounds]
        operands = [number.bits for number in numbers]
        if {"a", "b"} <= set(shared):
            operands[1] = operands[0]
        given: dict[str, Any] = {
            each.name: recorder.value(bits)
            if each.form in NUMBERS
            else [*map(recorder.value, layout.words(each, bits))]
            for each, bits in zip(params, operands, strict=True)
        }
        elements = [bits for each, bits in zip(params, operands, strict=True) if each.form is Form.ELEMENT]
        trace = Trace(core, recorder, self._form.bound, elements)
        call = call_of(callee, core, recorder, given, self._rules, shared, self._entry)
        merger = Merger(Runner(core, longest_path(callee), trace.hooks(self._kernels)))
        try:
            state = merger.finish(call.state)
        finally:
            self.has_stepped |= trace.has_met_kernels
            facts.is_straight &= trace.is_straight and not merger.leak
            if callee.constant_time:
                branching = None if trace.is_straight else Doubt("it calls a kernel that branches on its operands")
                facts.claims[TIMING] = facts.claims[TIMING] or merger.leak or branching
        data, signature = call.space.alu.data, callee.signature
        words = [bits_of(data(word)) for word in call.result(state)]
        output = trace.trimmed(layout.number(signature.output, words)) if signature.output else ()
        returned = bits_of(data(core.returned(state))) if signature.returns_int else ()
        subjects = Subjects(tuple(operands), output, returned)
        if not facts.claims[RESULT]:
            is_chain = trace.links or callee.name in _ONLY_BY_CALLS
            judge = partial(self._by_trace, trace) if is_chain else partial(self._as_circuit, numbers)
            try:
                facts.claims[RESULT] = judge(recorder, subjects)
            except Doubt as doubt:
                facts.claims[RESULT] = doubt
        return call

    def _as_circuit(self, numbers: Sequence[BoundedNumber], recorder: Recorder, subjects: Subjects) -> Doubt | None:
        claim = claims.claim_of(self._form, self._callee.name)
        proof = ResultProof(recorder.circuit, claim, self._callee.model, numbers, subjects, self._step)
        if doubt := proof.judge():
            self._facts.solve = lambda own: proof.counterexamples() if own is doubt else []
        return doubt

    def _by_trace(self, trace: Trace, recorder: Recorder, subjects: Subjects) -> Doubt | None:
        """The last call must give the right element, and what follows may only copy, reduce or test that."""
        form, name = self._form, self._callee.name
        if name == "sqrt":
            return judge_root(recorder.circuit, form, trace.links, subjects) if trace.links else Doubt(_NO_CHAIN)
        algebra = ChainAlgebra(form, subjects.operands, trace.links)
        last = trace.links[-1].result if trace.links else subjects.operands[0]
        if algebra.terms(last) != algebra.wanted(name):
            return Doubt("its calls don't give the right power of the operand" if trace.links else _NO_CHAIN)
        is_reduced = claims.output_bound(form, name) == form.field.modulus
        if subjects.output == last and claims.output_bound(form, name) == form.bound:
            return None
        if not trace.links and not form.raw:
            return Doubt(_NO_CHAIN)
        recorder.circuit.assumed.clear()
        plain = replace(form, raw=True, plain=True)
        ending = "is_zero" if self._callee.signature.returns_int else "decode" if is_reduced else "encode"
        model = PrimeModel(plain, PRIME_FUNCTIONS[ending], self._callee.model.sizes)
        numbers = [BoundedNumber(recorder, plain.bound, self._step, last)]
        claim, subjects = claims.claim_of(plain, ending), subjects._replace(operands=(last,))
        return ResultProof(recorder.circuit, claim, model, numbers, subjects, self._step).judge()
