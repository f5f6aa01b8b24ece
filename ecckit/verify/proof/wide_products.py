"""Proves someone else's unreduced product of integers, with the method that `integers` has for a field's.

That method shows a congruence modulo a prime. Modulo one that is greater than both sides, that is an equality.
"""

from dataclasses import replace
from functools import partial

from ecckit.contract.signature import Form
from ecckit.verify.callee import Callee
from ecckit.verify.proof.calls import Call, OperandBits, call_of, in_every_aliasing, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import RESULT, TIMING, Facts
from ecckit.verify.proof.integers.claims import ResultClaim, Subjects
from ecckit.verify.proof.integers.operands import BoundedNumber
from ecckit.verify.proof.integers.recorder import Recorder, bits_of
from ecckit.verify.proof.integers.result import ResultProof
from ecckit.verify.proof.paths import Merger, Runner
from ecckit.verify.proof.secrecy import longest_path

_MERSENNE_EXPONENTS = (127, 521, 607, 1279, 2203, 4253, 9689, 19937)  # for each, 2^exponent - 1 is prime


def prove_wide_product(core: CoreModel, callee: Callee) -> Facts:
    facts = Facts.claiming(result=True, safety=True, timing=callee.constant_time)
    return facts.gather(in_every_aliasing(callee.signature, partial(_run, core, callee, facts)))


def _run(core: CoreModel, callee: Callee, facts: Facts, shared: tuple[str, ...]) -> Call:
    assert callee.residues
    recorder, layout, signature, step = Recorder(), OperandBits(core, callee), callee.signature, 8 * core.word
    numbers = [BoundedNumber(recorder, callee.residues.bound, step) for _ in signature.inputs]
    operands = tuple(numbers[0].bits if {"a", "b"} <= set(shared) else number.bits for number in numbers)
    pairs = zip(signature.inputs, operands, strict=True)
    given = {param.name: [*map(recorder.value, layout.words(param, bits))] for param, bits in pairs}
    rules = replace(rules_for(callee), follows_products=True)
    call, merger = call_of(callee, core, recorder, given, rules, shared), Merger(Runner(core, longest_path(callee)))
    try:
        state = merger.finish(call.state)
    finally:
        if callee.constant_time:
            facts.claims[TIMING] = facts.claims[TIMING] or merger.leak
    words = [bits_of(call.space.alu.data(word)) for word in call.result(state)]
    output = bits_of(recorder.value(tuple(layout.number(signature.params[0], words))))
    bound = 256 ** callee.model.sizes[Form.WIDE]
    prime = next((1 << exponent) - 1 for exponent in _MERSENNE_EXPONENTS if exponent >= bound.bit_length())
    claim = ResultClaim(prime, {(0,): 1, (1, len(operands)): -1}, bound)
    proof = ResultProof(recorder.circuit, claim, callee.model, numbers, Subjects(operands, output, ()), step)
    if not facts.claims[RESULT] and (doubt := proof.judge()):
        facts.claims[RESULT], facts.solve = doubt, lambda own: proof.counterexamples() if own is doubt else []
    return call
