"""Proves that no branch of a curve's function, and no index that must not, depends on a secret."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from ecckit.contract.curve_functions import DECLARING
from ecckit.contract.signature import Form, Param
from ecckit.verify.callee import Callee
from ecckit.verify.curve.operands import HASH_BYTES
from ecckit.verify.proof.calls import call_of, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import TIMING, Facts
from ecckit.verify.proof.fields import FieldProver
from ecckit.verify.proof.secrecy import follow_declared, shape_of, words_of
from ecckit.verify.proof.taint import Taint
from ecckit.verify.proof.values import Doubt


def prove_function(core: CoreModel, callee: Callee, kernels: FieldProver) -> Facts:
    if not callee.constant_time:
        return Facts({})
    inputs, program = callee.signature.inputs, core.program
    strings = [(param.name, _lengths(callee, param)) for param in inputs if param.form is Form.STRING]
    scope = "; ".join(f"for {each} of {' or '.join(map(str, lengths))} bytes" for each, lengths in strings)
    facts = Facts({TIMING: None}, scope=scope)
    declared = [program.address(name) & program.linked.code_mask for name in program.symbols.keys() & {DECLARING}]
    # The loop over nonces is followed until its state repeats, and -O0 takes many times the manifest's cycles.
    longest, rules = 1_000_000 + 60 * callee.cycles, replace(rules_for(callee), bounds_secret_reads=False)
    try:
        for lengths in product(*(_lengths(callee, param) for param in inputs)):
            given = {
                param.name: None if size is None else words_of(shape_of(8 * size, size, 1), param.secret)
                for param, size in zip(inputs, lengths, strict=True)
            }
            call = call_of(callee, core, Taint(core.word), given, rules)
            sites = follow_declared(call, longest, kernels.hooks(), declared)
            facts.declared |= {program.locate(site).partition("+")[0] for site in sites}
    except Doubt as doubt:
        facts.give_up(doubt)
    return facts


def _lengths(callee: Callee, param: Param) -> Sequence[int | None]:
    """Those for which the function is proved. None stands for a null pointer."""
    sizes = callee.model.sizes
    if param.holds is Form.PUBLIC_KEY:
        return [sizes[form] for form in (Form.COMPRESSED, Form.PUBLIC_KEY) if form in sizes]
    if param.form is Form.STRING:
        return [1, HASH_BYTES, 2 * sizes[Form.SCALAR] + 1] if param.secret else [HASH_BYTES]
    return [sizes[param.form], None] if param.form is Form.RANDOM else [sizes[param.form]]
