"""Checks the entries that take their prime at run time, at other lengths than the library's own.

They are tried at four lengths, or with `thorough` at all, and with three values of u at each.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from ecckit.contract.prime_functions import ANY_PRIME, ANY_WORDS, for_any_prime
from ecckit.contract.signature import Form, Signature
from ecckit.ref import PrimeField
from ecckit.ref.primes.field import unchecked
from ecckit.sim.machine import Caller
from ecckit.verify.callee import Callee
from ecckit.verify.campaign import CaseFailed, explain
from ecckit.verify.effort import Effort
from ecckit.verify.harness import Case, Harness
from ecckit.verify.model import Reply, Values
from ecckit.verify.prime.model import PrimeModel
from ecckit.verify.prime.residues import Residues
from ecckit.verify.report import Failure

FAMILY = "other primes"
_FAMILIES = ("edge", "long runs", "random")  # the others need inverses, and these moduli needn't be prime


class _AnyPrimeModel(PrimeModel):
    """Its values end with u and the number of words."""

    def __init__(self, field: PrimeField, signature: Signature) -> None:
        super().__init__(Residues(field, raw=True), signature, {Form.ELEMENT: field.byte_length})
        self.params += for_any_prime(signature).numbers
        self.numbers = (field.modulus >> field.bits - 16, field.byte_length // 4)

    def expected(self, values: Values, given: Reply) -> Reply:
        return super().expected(values[: -len(self.numbers)], given)


def check_any_prime(own: Callee, seed: int, effort: Effort, command: str) -> tuple[int, Failure | None]:
    """The number of cases, which is 0 if the function has no such entry, and the first failure."""
    entry = replace(own, symbol=own.symbol + ANY_PRIME, constant_time=True)
    rng, count = Random(f"{seed} {own.name} any"), 0
    for field in _moduli(rng, effort) if entry.is_defined else ():
        model = _AnyPrimeModel(field, own.signature)
        harness = Harness(replace(entry, signature=for_any_prime(own.signature), model=model))
        aliasings = own.signature.aliasings(equal_inputs=False)
        for values in _cases(model, rng, effort):
            case = Case(values, Caller(garbage=rng.getrandbits(64)), rng.choice(aliasings), rng.getrandbits(64))
            count += 1
            if violation := harness.check(case).violation:
                return count, replace(
                    explain(harness, CaseFailed(FAMILY, case, violation), command)[0], function=own.name
                )
    return count, None


def _moduli(rng: Random, effort: Effort) -> Iterator[PrimeField]:
    lengths = ANY_WORDS if effort is Effort.THOROUGH else (*ANY_WORDS[:2], rng.choice(ANY_WORDS[2:-1]), ANY_WORDS[-1])
    for words in lengths:
        for u in (0x8001, 0xFFFF, rng.randrange(0x8000, 0x10000)):
            yield unchecked((u << 32 * words - 16) + 1)


def _cases(model: _AnyPrimeModel, rng: Random, effort: Effort) -> Iterator[Values]:
    allowance = effort.allowance()
    each = min(max(allowance.cycles // (2_000 * model.sizes[Form.ELEMENT] ** 2), 1), allowance.cases // 10)
    for family in model.families(rng):
        if family.name in _FAMILIES:
            yield from ((*values, *model.numbers) for values in islice(family.cases, each))
