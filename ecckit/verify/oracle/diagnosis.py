"""Looks for one mistake that explains a sample of an operation's answers, the right ones as well as the wrong.

An explanation must fit the whole sample, and the wrong answers that it predicts must hold enough bits that chance is
no rival. Otherwise there is no diagnosis.

The sample has up to 96 wrong and 96 right answers. The `kind` of a diagnosis says what they fit:

- `byte order`, `word order`, `reflected bits`: another order of the operands, the results or both, in words of up to 64
  bits.
- `another polynomial`: the polynomial named, which is the gcd of the differences from the unreduced results.
- `missing reduction`, `partial reduction`: no reduction, a product cut off, too few folds, or results that are only
  congruent.
- `unwanted reduction`: a reduced result from `mul_wide`.
- `Montgomery factor`, `constant factor`: the right result times the power of x or the constant named.

Another order may come together with another polynomial or a factor, as GHASH's does; the kinds are then joined by
`and`. A diagnosis needs about 40 bits of evidence: three or four varied wrong answers in a large field, about ten at 8
bits, and under 5 bits there may never be enough. Without a diagnosis, `check` shows the plainest wrong answer and the
bits that differ. Where it can call your code, it first clears operand bits for as long as the answer stays wrong, for
up to 2,000 calls or 5 seconds.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ecckit.contract.signature import Form
from ecckit.ref import BinaryField, poly
from ecckit.verify.oracle.operations import BinaryOperation, spell
from ecckit.verify.oracle.orders import AS_GIVEN, Order, orders
from ecckit.verify.oracle.subject import Answer

_ENOUGH_BITS = 40  # some hundred explanations are tried, so chance fits one about once in 2^32 times
_ENOUGH_RESULTS = 3
_ENOUGH_FOR_A_REDUCIBLE_GCD = 24  # n multiples of a polynomial share a further factor about once in 2^(n-1) times
_WORD_BITS = (1, 8, 16, 32, 64)
_MOST_FOLDS = 3

# The result before reduction.
_UNREDUCED: dict[str, Callable[..., int]] = {"mul": poly.mul, "sqr": poly.square, "reduce": lambda a: a}


class Diagnosis(NamedTuple):
    kind: str
    message: str
    polynomial: str | None = None


class Evidence(NamedTuple):
    inputs: tuple[int, ...]
    result: int
    wrong: bool  # as it was given, before any change of order
    binding: bool = True  # false for an unreduced operand, for which an implementation may answer anything


_Cases = Iterable[Evidence]  # which can be gone through again


@dataclass(frozen=True)
class _Reordered:
    """Cases as they would be in another order. Each is made when needed, as the first refutes most explanations."""

    cases: _Cases
    operand_bits: int
    result_bits: int
    operands: Order
    results: Order
    elements: int  # the operands after this many are small numbers, which keep their order

    def __iter__(self) -> Iterator[Evidence]:
        for case in self.cases:
            moved = (self.operands.apply(value, self.operand_bits) for value in case.inputs[: self.elements])
            inputs = (*moved, *case.inputs[self.elements :])
            result = self.results.apply(case.result, self.result_bits)
            yield Evidence(inputs, result, case.wrong, not max(inputs) >> self.operand_bits)


def as_cases(wrong: Sequence[Answer], right: Sequence[Answer]) -> list[Evidence]:
    given = [*((answer, True) for answer in wrong), *((answer, False) for answer in right)]
    return list(dict.fromkeys(Evidence(answer.inputs, answer.result, bad) for answer, bad in given))


def diagnose(
    field: BinaryField, op: BinaryOperation, wrong: Sequence[Answer], right: Sequence[Answer]
) -> Diagnosis | None:
    cases = as_cases(wrong, right)
    if found := _reduction(field, op, cases):
        return found
    views = list(reordered(cases, op.operand_bits(field), op.result_bits(field), len(op.operands)))
    for note, _, seen in views:
        if predicts(seen, op.result_bits(field), lambda *inputs: op.expected(field, inputs)):
            return note
    for explain in (_polynomial, _factor):
        if found := explain(field, op, cases):
            return found
    for note, throughout, seen in views:
        for explain in (_polynomial, _factor) if throughout else ():
            if found := explain(field, op, seen):
                return Diagnosis(f"{note.kind} and {found.kind}", f"{note.message} {found.message}", found.polynomial)
    return None


def predicts(cases: _Cases, bits: int, predict: Callable[..., int], fitted: int = 0) -> bool:
    """Whether the prediction holds, on enough evidence. `fitted` bits of that evidence went into making it."""
    explained = set()
    for case in cases:
        if predict(*case.inputs) != case.result:
            if case.binding:
                return False
        elif case.wrong:
            explained.add(case.result)
    # A result with few bits set, or few clear, is one that many faults would give.
    evidence = sum(math.log2(math.comb(max(bits, r.bit_length()), r.bit_count())) for r in explained)
    return len(explained) >= _ENOUGH_RESULTS and evidence >= _ENOUGH_BITS + fitted


def reordered(
    cases: _Cases, operand_bits: int, result_bits: int, elements: int
) -> Iterator[tuple[Diagnosis, bool, _Cases]]:
    """The cases as they would be in each other order, and whether it applies to every value."""
    widest_operand, widest_result = max(max(case.inputs) for case in cases), max(case.result for case in cases)
    sides = (("Operands and results", True, True), ("The results", False, True), ("The operands", True, False))
    for subject, in_operands, in_results in sides:
        for order in orders():
            operands, results = order if in_operands else AS_GIVEN, order if in_results else AS_GIVEN
            if not widest_operand >> operands.width(operand_bits) and not widest_result >> results.width(result_bits):
                note = Diagnosis(order.kind, f"{subject} are {order.description}.")
                yield (
                    note,
                    operands is results,
                    _Reordered(cases, operand_bits, result_bits, operands, results, elements),
                )


def _reduction(field: BinaryField, op: BinaryOperation, cases: _Cases) -> Diagnosis | None:
    m = field.degree
    if op.gives is Form.WIDE:
        if predicts(cases, m, lambda *inputs: field.reduce(op.expected(field, inputs))):
            return Diagnosis("unwanted reduction", f"The results are reduced, which those of {op.name} must not be.")
        return None

    unreduced = _UNREDUCED.get(op.name)
    if unreduced and predicts(cases, m, unreduced):
        return Diagnosis("missing reduction", "The reduction is missing: the results are not reduced at all.")
    wrong = [case for case in cases if case.wrong]
    # Each wrong result that is congruent to the right one is a coincidence of m bits.
    if len({case.result for case in wrong}) * m >= _ENOUGH_BITS and all(
        case.result >> m and field.reduce(case.result) == op.expected(field, case.inputs) for case in wrong
    ):
        top = max(case.result for case in wrong).bit_length() - 1
        return Diagnosis(
            "partial reduction",
            f"The reduction is incomplete: the results are right modulo the polynomial, but have terms up to x^{top}.",
        )
    for folds in range(_MOST_FOLDS + 1) if unreduced else ():
        for width in padded(m):
            if unreduced and predicts(cases, m, _cut_short(field, unreduced, folds, width)):
                dropped = f"the terms from x^{width} up are dropped."
                if not folds:
                    return Diagnosis("missing reduction", f"The reduction is missing: {dropped}")
                return Diagnosis("partial reduction", f"The reduction is incomplete: after {folds} fold(s), {dropped}")
    return None


def _cut_short(field: BinaryField, unreduced: Callable[..., int], folds: int, width: int) -> Callable[..., int]:
    def predict(*inputs: int) -> int:
        value = unreduced(*inputs)
        for _ in range(folds):
            value ^= poly.mul(value >> field.degree, field.modulus)
        return value & (1 << width) - 1

    return predict


def padded(bits: int) -> list[int]:
    return list(dict.fromkeys(-(-bits // word) * word for word in _WORD_BITS))


def _multiple(op: BinaryOperation, case: Evidence) -> int:
    """A multiple of the polynomial that the implementation uses, or 0 if the case tells nothing."""
    if op.name == "inv":
        return case.inputs[0] and poly.mul(case.inputs[0], case.result) ^ 1
    return _UNREDUCED[op.name](*case.inputs) ^ case.result


def _polynomial(field: BinaryField, op: BinaryOperation, cases: _Cases) -> Diagnosis | None:
    if op.name not in (*_UNREDUCED, "inv"):
        return None
    common, longest, multiples = 0, 0, set()
    for case in cases:
        if case.binding and (multiple := _multiple(op, case)):
            multiples.add(multiple)
            common, longest = poly.gcd(multiple, common), max(longest, case.result.bit_length())
            # A divisor is longer than its remainders. One of the field's degree may leave some unfinished.
            if poly.degree(common) < max(2, min(longest, field.degree)):
                return None
    if len(multiples) < _ENOUGH_RESULTS or (len(multiples) - 1) * poly.degree(common) < _ENOUGH_BITS:
        return None
    if common == field.modulus or not common & 1:
        return None
    irreducible = poly.is_irreducible(common)
    if not irreducible and len(multiples) < _ENOUGH_FOR_A_REDUCIBLE_GCD:
        return None
    remark = "" if irreducible else " That polynomial is reducible."
    if common == int(f"{field.modulus:b}"[::-1], 2):
        remark = " That is the same polynomial with its bits reversed."
    if longest > poly.degree(common):
        remark += " Some are not fully reduced."
    message = f"The results are reduced modulo {spell(common)}, not {spell(field.modulus)}.{remark}"
    return Diagnosis("another polynomial", message, spell(common))


def _factor(field: BinaryField, op: BinaryOperation, cases: _Cases) -> Diagnosis | None:
    if op.gives is Form.WIDE:
        return None
    m = field.degree
    pairs = ((case.result, op.expected(field, case.inputs)) for case in cases if case.binding)
    factor = next((field.mul(result, field.inv(right)) for result, right in pairs if field.reduce(right)), 0)
    if factor < 2 or not predicts(cases, m, lambda *inputs: field.mul(op.expected(field, inputs), factor), m):
        return None
    for width in padded(m):
        for times in (-1, 1, 2, -2):
            if int(field(2) ** (times * width)) == factor:
                return Diagnosis(
                    "Montgomery factor",
                    f"The results are the right ones times x^{times * width}: a Montgomery factor, with R = x^{width}.",
                )
    inverse, power = field.inv(factor), 1
    for exponent in range(1, 2 * padded(m)[-1] + 1):
        power = field.reduce(power << 1)
        if power in (factor, inverse):
            return Diagnosis(
                "constant factor",
                f"The results are the right ones times x^{exponent if power == factor else -exponent}: "
                "a shift too many or too few, or a Montgomery factor.",
            )
    return Diagnosis("constant factor", f"The results are the right ones times {factor:#x}.")
