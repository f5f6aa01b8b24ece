"""The forms of curve. Each has a folder here with its plans, their costs and its constants, and one of templates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ecckit.gen.curves.binary import plan as binary_plan
from ecckit.gen.curves.binary.constants import BinaryConstants
from ecckit.gen.curves.binary.costs import BinaryCosts
from ecckit.gen.curves.constants import CurveConstants
from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.edwards import plan as edwards_plan
from ecckit.gen.curves.edwards.constants import EdwardsConstants
from ecckit.gen.curves.fields.binary import BinarySupply
from ecckit.gen.curves.fields.prime import PrimeSupply
from ecckit.gen.curves.montgomery import plan as montgomery_plan
from ecckit.gen.curves.montgomery.constants import MontgomeryConstants, XdhConstants
from ecckit.gen.curves.plan import CurvePlan
from ecckit.gen.curves.request import CurveRequest
from ecckit.gen.curves.weierstrass import plan as weierstrass_plan
from ecckit.gen.curves.weierstrass.constants import WeierstrassConstants
from ecckit.gen.curves.weierstrass.costs import WeierstrassCosts
from ecckit.gen.method import Chosen
from ecckit.gen.output import Output
from ecckit.gen.sharing import Aim
from ecckit.progress import Progress
from ecckit.ref.curves import CurveForm


class Supply(Protocol):
    def __call__(self, request: Any, stacks: Mapping[str, int], aim: Aim, progress: Progress | None) -> Chosen | None:
        """The kernels for a field's request, given the most stack that each may take; or None if there is no room."""

    def assemble(self, request: Any, chosen: Chosen, command: str) -> Output:
        """The field's files."""


@dataclass(frozen=True, kw_only=True)
class FormBackend:
    folder: str  # under templates/curve
    plans: Callable[[CurveRequest], Sequence[CurvePlan]]  # each method's narrowest comes before its others
    costs: type[PlanCosts[Any]]
    constants: type[CurveConstants[Any]]
    supply: Callable[[Any], Supply]
    entry: tuple[str, ...] = ("x", "y")  # the members of a point in a table
    bare_kernels: tuple[str, ...] = ("mul", "sqr", "add", "sub", "half")  # those that can leave saving to a formula


FORMS = {
    CurveForm.BINARY: FormBackend(
        folder="binary",
        plans=binary_plan.plans,
        costs=BinaryCosts,
        constants=BinaryConstants,
        supply=BinarySupply,
        bare_kernels=(),
    ),
    CurveForm.WEIERSTRASS: FormBackend(
        folder="weierstrass",
        plans=weierstrass_plan.plans,
        costs=WeierstrassCosts,
        constants=WeierstrassConstants,
        supply=PrimeSupply,
    ),
    CurveForm.MONTGOMERY: FormBackend(
        folder="montgomery",
        plans=montgomery_plan.plans,
        costs=montgomery_plan.MontgomeryCosts,
        constants=MontgomeryConstants,
        supply=PrimeSupply,
    ),
    CurveForm.XDH: FormBackend(
        folder="xdh",
        plans=montgomery_plan.plans,
        costs=montgomery_plan.MontgomeryCosts,
        constants=XdhConstants,
        supply=PrimeSupply,
    ),
    CurveForm.EDWARDS: FormBackend(
        folder="edwards",
        plans=edwards_plan.plans,
        costs=edwards_plan.EdwardsCosts,
        constants=EdwardsConstants,
        supply=PrimeSupply,
        entry=("plus", "minus", "t"),
    ),
}
