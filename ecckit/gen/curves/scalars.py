"""The generated kernels for arithmetic modulo a curve's order. They are private, and are used where there is room."""

from functools import lru_cache
from typing import NamedTuple

from ecckit.contract.functions import Timing
from ecckit.contract.subject import parse_subject
from ecckit.gen.fields.prime.offers import offers_for
from ecckit.gen.fields.prime.request import PrimeRequest
from ecckit.gen.method import Chosen, Design
from ecckit.gen.routine import Routine
from ecckit.gen.search import Budget
from ecckit.isa.parts import Part
from ecckit.ref import PrimeField

FEWEST_BITS = 17  # of an order. A string is reduced in pieces of whole bytes, and shorter orders gain nothing


class ScalarKernels(NamedTuple):
    mul: Routine
    inv: Routine
    radix: int  # Montgomery's R, or 1


@lru_cache(maxsize=8)
def scalar_kernels(order: int, part: Part) -> ScalarKernels:
    """A signature takes a few products, so those are loops. Its one inversion takes longer than all of them."""
    request = PrimeRequest(
        subject=parse_subject(PrimeField(order)),
        part=part,
        name="scalar",
        timing=Timing.CONSTANT,
        optimize="size",
        budget=Budget(part.flash, part.ram),
        max_stack=None,
    )
    offers = offers_for(request)

    def fastest(function: str, chosen: Chosen) -> Design:
        return min(offers(function, chosen), key=lambda candidate: candidate.estimate.cycles).build()

    mul = fastest("mul", {})
    return ScalarKernels(mul.main, fastest("inv", {"mul": mul}).main, offers.modulus.radix)
