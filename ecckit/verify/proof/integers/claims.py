"""What each function of a prime field claims: as a congruence and a bound, or as a formula for the solver."""

from collections.abc import Callable
from typing import Any, NamedTuple

import z3

from ecckit.verify.prime.residues import Residues
from ecckit.verify.proof.integers.circuit import Bits
from ecckit.verify.proof.integers.equations import Polynomial

FULLY_REDUCED = ("decode", "to_bytes")
_MOST_MULTIPLES = 3  # of p, by which a sum or a difference can be from its result


class Subjects(NamedTuple):
    """The numbers that one call's claim is about."""

    operands: tuple[Bits, ...]
    output: Bits
    returned: Bits


class ResultClaim(NamedTuple):
    """It holds if the relation is a multiple of the modulus and the output is under the bound, or by the formula."""

    modulus: int  # an odd prime
    relation: Polynomial | None  # The variable 0 is the output, the operands follow, and the returned int is last.
    bound: int
    formula: Callable[..., Any] | None = None


def claim_of(form: Residues, name: str) -> ResultClaim:
    return ResultClaim(form.field.modulus, congruence(form, name), output_bound(form, name), _formula(form, name))


def congruence(form: Residues, name: str) -> Polynomial | None:
    radix = form.field.radix if form.montgomery else 1
    relations: dict[str, Polynomial] = {
        "add": {(0,): 1, (1,): -1, (2,): -1},
        "sub": {(0,): 1, (1,): -1, (2,): 1},
        "neg": {(0,): 1, (1,): 1},
        "half": {(0,): 2, (1,): -1},
        "mul": {(0,): radix, (1, 2): -1},
        "sqr": {(0,): radix, (1, 1): -1},
        "mul_small": {(0,): 1, (1, 2): -1},
        "encode": {(0,): 1, (1,): -radix},
        "decode": {(0,): radix, (1,): -1},
        "to_bytes": {(0,): 1, (1,): -1},
    }
    return relations.get(name)


def output_bound(form: Residues, name: str) -> int:
    """The output is under it. That is at most the bound on an operand, so any chain of calls is covered."""
    return form.field.modulus if name in FULLY_REDUCED else form.bound


def _formula(form: Residues, name: str) -> Callable[..., Any] | None:
    """For a function that needs no product: a condition on the returned int, the output and the operands.

    They are bit vectors of one width, which has room for a few times p.
    """
    p, relation = form.field.modulus, congruence(form, name)
    if relation is None:
        formulas: dict[str, Callable[..., Any]] = {
            "equal": lambda returned, _, a, b: returned == _one_if(z3.Or(a == b, a == b + p, b == a + p), returned),
            "is_zero": lambda returned, _, a: returned == _one_if(z3.Or(a == 0, a == p), returned),
            "select": lambda _, r, a, b, pick: r == z3.If(pick == 0, a, b),
            "from_bytes": lambda returned, r, s: z3.If(
                z3.ULT(s, p), z3.And(returned == 0, r == s), z3.And(returned == 1, r == 0)
            ),
        }
        return formulas.get(name)
    if any(len(monomial) > 1 or abs(coefficient) > 2 for monomial, coefficient in relation.items()):
        return None

    def linear(_: Any, *numbers: Any) -> Any:
        total = sum(coefficient * numbers[index] for (index,), coefficient in relation.items())
        multiples = (total == times * p for times in range(-_MOST_MULTIPLES, _MOST_MULTIPLES + 1))
        return z3.And(z3.ULT(numbers[0], output_bound(form, name)), z3.Or(*multiples))

    return linear


def _one_if(condition: Any, like: Any) -> Any:
    return z3.If(condition, z3.BitVecVal(1, like.size()), z3.BitVecVal(0, like.size()))
