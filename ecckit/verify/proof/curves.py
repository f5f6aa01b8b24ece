"""Proves that no branch of a curve's function, and no index that must not, depends on a secret."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from ecckit.contract.curve_functions import DECLARING
from ecckit.contract.hash_functions import COUNT_BYTES, HASH_FUNCTIONS, hash_of
from ecckit.contract.signature import STATES, Form, Param
from ecckit.verify.callee import Callee
from ecckit.verify.curve.operands import HASH_BYTES
from ecckit.verify.proof.calls import call_of, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import TIMING, Facts
from ecckit.verify.proof.fields import FieldProver
from ecckit.verify.proof.secrecy import follow_declared, shape_of, words_of
from ecckit.verify.proof.taint import Taint
from ecckit.verify.proof.values import Doubt, Value

_HASHED = (0, 127)  # A state's count is no secret. After the second, the padding takes a block of its own.


def prove_function(core: CoreModel, callee: Callee, kernels: FieldProver) -> Facts:
    if not callee.constant_time:
        return Facts({})
    inputs, program = callee.signature.operands, core.program
    strings = [(param.name, _lengths(callee, param)) for param in inputs if param.form is Form.STRING]
    scope = "; ".join(f"for {each} of {' or '.join(map(str, lengths))} bytes" for each, lengths in strings)
    if any(param.form in STATES for param in inputs):
        scope = "; ".join(filter(None, (f"after {' or '.join(map(str, _HASHED))} bytes", scope)))
    facts = Facts({TIMING: None}, scope=scope)
    declared = [program.address(name) & program.linked.code_mask for name in program.symbols.keys() & {DECLARING}]
    # The loop over nonces is followed until its state repeats, and -O0 takes many times the manifest's cycles.
    longest, rules = 1_000_000 + 60 * callee.cycles, replace(rules_for(callee), bounds_secret_reads=False)
    try:
        for operands in product(*(_operands(callee, param) for param in inputs)):
            given = {param.name: words for param, words in zip(inputs, operands, strict=True)}
            call = call_of(callee, core, Taint(core.word), given, rules)
            sites = follow_declared(call, longest, kernels.hooks(), declared)
            facts.declared |= {program.locate(site).partition("+")[0] for site in sites}
    except Doubt as doubt:
        facts.give_up(doubt)
    return facts


def _operands(callee: Callee, param: Param) -> Iterator[list[Value] | None]:
    for size in _lengths(callee, param):
        words = None if size is None else words_of(shape_of(8 * size, size, 1), param.secret)
        if words is None or param.form not in STATES:
            yield words
            continue
        start = hash_of(callee.name).chain_bytes
        for count in _HASHED:
            yield [*words[:start], *count.to_bytes(COUNT_BYTES, "big"), *words[start + COUNT_BYTES :]]


def _lengths(callee: Callee, param: Param) -> Sequence[int | None]:
    """Those for which the function is proved. None stands for a null pointer."""
    sizes = callee.model.sizes
    if param.holds is Form.PUBLIC_KEY:
        return [sizes[form] for form in (Form.COMPRESSED, Form.PUBLIC_KEY) if form in sizes]
    if param.form is Form.STRING:
        longest = 1 + (
            hash_of(callee.name).block_bytes if callee.name in HASH_FUNCTIONS else 2 * callee.subject.curve.scalar_bytes
        )
        return [1, HASH_BYTES, longest] if param.secret else [HASH_BYTES]
    return [sizes[param.form], None] if param.form is Form.RANDOM else [sizes[param.form]]
