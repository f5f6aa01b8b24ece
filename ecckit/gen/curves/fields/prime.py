"""What every curve over a prime field needs of that field: its kernels, and its elements as constants."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import inf
from typing import Any

from ecckit.gen.curves.constants import CurveConstants
from ecckit.gen.curves.formulas import FormulaBook
from ecckit.gen.curves.plan import P
from ecckit.gen.fields.prime.library import assemble, choose
from ecckit.gen.fields.prime.offers import PrimeOffers, offers_for
from ecckit.gen.fields.prime.request import PrimeRequest
from ecckit.gen.method import Candidate, Chosen
from ecckit.gen.output import Output
from ecckit.gen.sharing import Aim
from ecckit.progress import Progress
from ecckit.ref import PrimeField
from ecckit.ref.curves import prime_formulas
from ecckit.ref.curves.formula import Residue

FORMULAS = FormulaBook(prime_formulas, Residue)


class PrimeSupply:
    def __init__(self, request: PrimeRequest) -> None:
        """The curve's constants are in the kernels' form, so every plan gets the same shape of prime."""
        self._modulus = offers_for(request).modulus
        self._offers = cache(lambda optimize: PrimeOffers(replace(request, optimize=optimize), self._modulus))

    def assemble(self, request: PrimeRequest, chosen: Chosen, command: str) -> Output:
        return assemble(request, chosen, command, self._modulus.montgomery)

    def __call__(
        self, request: PrimeRequest, stacks: Mapping[str, int], aim: Aim, progress: Progress | None
    ) -> Chosen | None:
        def offer(function: str, chosen: Chosen) -> list[Candidate]:
            candidates, most = self._offers(request.optimize)(function, chosen), stacks.get(function, inf)
            possible = (candidate for candidate in candidates if candidate.estimate.stack <= most)
            return [candidate.only_if(lambda design: design.stack <= most) for candidate in possible]

        return choose(request, offer, progress, aim)


class PrimeConstants(CurveConstants[P]):
    @property
    def _field(self) -> PrimeField:
        field = self._plan.curve.field
        assert isinstance(field, PrimeField)
        return field

    def context(self) -> dict[str, Any]:
        return {
            "field_name": f"GF({self._field.spec.removeprefix('p=')})"
            if len(self._field.spec) < 48
            else "a prime field",
            "kernels_multiply": True,
        }

    def _add_curve(self) -> None:
        top = (1 << (self._field.bits - 1) % 8) - 1
        self._numbers["TOP_BYTE"] = (top, "the bits of a first byte that keep any number under p")

    def _element(self, value: int) -> list[str]:
        return super()._element(self._field.encode(value) if self.montgomery else value)
