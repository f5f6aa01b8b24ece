"""Proves `mac`, the row of a product from which a curve's C makes its arithmetic on scalars.

For `count` limbs, it gives r + carry * B^count = r + (a ^ flip) * factor + (factor & flip), where B is the limbs' base
and flip is 0 or all ones. Each count is proved by itself.
"""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import count as numbers_from
from random import Random
from typing import Any

from ecckit.contract.signature import Form, Param, Signature
from ecckit.ref.primes.spec import is_prime
from ecckit.verify.callee import Callee
from ecckit.verify.model import FunctionModel, OperandFamily, Reply, Values
from ecckit.verify.proof.calls import Call, OperandBits, call_of, in_every_aliasing, rules_for
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.facts import RESULT, TIMING, Facts
from ecckit.verify.proof.integers.circuit import Bits, bits_of_number
from ecckit.verify.proof.integers.claims import ResultClaim, Subjects
from ecckit.verify.proof.integers.equations import Polynomial
from ecckit.verify.proof.integers.operands import BoundedNumber, patterned_rows
from ecckit.verify.proof.integers.recorder import Recorder, bits_of
from ecckit.verify.proof.integers.result import ResultProof
from ecckit.verify.proof.paths import Merger, Runner
from ecckit.verify.proof.secrecy import longest_path

ROW = "mac"
_LIMBS = {1: Form.UINT8, 2: Form.UINT16, 4: Form.INT}  # by their bytes


class RowModel(FunctionModel):
    def __init__(self, word: int, count: int) -> None:
        r, a = (Param(name, Form.ELEMENT, secret=True) for name in "ra")
        numbers = (Param("count", Form.UINT8), *(Param(name, _LIMBS[word], True) for name in ("factor", "flip")))
        signature = Signature(ROW, r, (a,), "", numbers=numbers, updates=True, returns_int=True)
        super().__init__(signature, {Form.ELEMENT: word * count})
        self.count, self.base, self.bound = count, 1 << 8 * word, 1 << 8 * word * count

    def expected(self, values: Values, given: Reply) -> Reply:
        r, a, _, factor, flip = values
        carry, total = divmod(r + (self.bound - a if flip else a) * factor, self.bound)
        # What lies above a limb in the returned int is of no account.
        returned = given.returned or 0
        return Reply(total, returned - returned % self.base + carry)

    def random(self, rng: Random) -> Values:
        bounds = (self.bound, self.bound, self.base)
        r, a, factor = next(patterned_rows(bounds, self.base.bit_length() - 1, rng))
        return r, a, self.count, factor, rng.choice((0, self.base - 1))

    def families(self, rng: Random) -> list[OperandFamily]:
        return [OperandFamily("runs of carries", iter(partial(self.random, rng), None))]

    def claim(self, is_flipped: bool) -> ResultClaim:
        """The modulus is greater than either side, so they are equal if they are congruent."""
        product: Polynomial = {(2, 4): 1, (4,): -self.bound} if is_flipped else {(2, 4): -1}
        bits = 64 * ((2 * self.bound * self.base).bit_length() // 64 + 1)
        return ResultClaim(_prime_above(bits), {(0,): 1, (-1,): self.bound, (1,): -1} | product, self.bound)


@lru_cache
def _prime_above(bits: int) -> int:
    return next(filter(is_prime, numbers_from((1 << bits) + 1, 2)))


def prove_row(core: CoreModel, callee: Callee) -> Facts:
    """For the count of its model. The timing is shown for any flip, since that is a secret."""
    facts = Facts.claiming(result=True, safety=True, timing=True)
    signature = replace(callee.signature, aliases=("a",))
    runs = (partial(_run, core, callee, facts, is_flipped) for is_flipped in (None, False, True))
    return facts.gather(call for run in runs for call in in_every_aliasing(signature, run))


def _run(core: CoreModel, callee: Callee, facts: Facts, is_flipped: bool | None, shared: tuple[str, ...]) -> Call:
    """With no flip given, the result is not judged."""
    model, recorder, layout, step = callee.model, Recorder(), OperandBits(core, callee), 8 * core.word
    assert isinstance(model, RowModel)
    numbers = [BoundedNumber(recorder, bound, step) for bound in (model.bound, model.bound, model.base)]
    r, a, factor = (number.bits for number in numbers)
    flip = recorder.number(step, step) if is_flipped is None else (int(is_flipped),) * step
    operands = (r, r if shared else a, bits_of_number(model.count, step), factor, flip)

    def passed(param: Param, bits: Bits) -> Any:
        if param.form is Form.ELEMENT:
            return [*map(recorder.value, layout.words(param, bits))]
        # AVR passes a byte in a pair of registers, and the other may hold anything.
        return recorder.value(bits + recorder.number(core.pointer_bits - step, step))

    given = {param.name: passed(param, bits) for param, bits in zip(model.params, operands, strict=True)}
    call = call_of(callee, core, recorder, given, replace(rules_for(callee), follows_products=True), shared)
    merger = Merger(Runner(core, longest_path(callee), {}))
    try:
        state = merger.finish(call.state)
    finally:
        facts.claims[TIMING] = facts.claims[TIMING] or merger.leak
    data = call.space.alu.data
    output = tuple(layout.number(model.params[0], [bits_of(data(word)) for word in call.result(state)]))
    if is_flipped is not None and not facts.claims[RESULT]:
        subjects = Subjects(operands, output, bits_of(data(core.returned(state)))[:step])
        proof = ResultProof(recorder.circuit, model.claim(is_flipped), model, numbers, subjects, step)
        if doubt := proof.judge():
            facts.claims[RESULT], facts.solve = doubt, lambda own: proof.counterexamples() if own is doubt else []
    return call
