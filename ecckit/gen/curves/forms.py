"""The forms of curve. Each has a folder here with its plans, their costs and its constants, and one of templates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ecckit.gen.curves.binary import plan as binary_plan
from ecckit.gen.curves.binary.constants import BinaryConstants
from ecckit.gen.curves.binary.costs import BinaryCosts
from ecckit.gen.curves.constants import CurveConstants
from ecckit.gen.curves.costs import PlanCosts
from ecckit.gen.curves.fields.binary import BinarySupply
from ecckit.gen.curves.fields.prime import PrimeSupply
from ecckit.gen.curves.montgomery import plan as montgomery_plan
from ecckit.gen.curves.montgomery.constants import MontgomeryConstants
from ecckit.gen.curves.plan import CurvePlan
from ecckit.gen.curves.request import CurveRequest
from ecckit.gen.curves.weierstrass import plan as weierstrass_plan
from ecckit.gen.curves.weierstrass.constants import GlvConstants
from ecckit.gen.curves.weierstrass.costs import GlvCosts
from ecckit.gen.fields.binary import library as binary_field
from ecckit.gen.fields.prime import library as prime_field
from ecckit.gen.method import Chosen
from ecckit.gen.output import Output
from ecckit.progress import Progress
from ecckit.ref.curves import CurveForm

# The kernels for a field's request, given the most stack that each may take; or None if there is no room.
Supply = Callable[[Any, Mapping[str, int], Progress | None], Chosen | None]

_DEPRECATED = "NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it."
_NO_STANDARD = "No standard has a curve over an Optimal Prime Field: use one only where you control both ends."


@dataclass(frozen=True, kw_only=True)
class FormBackend:
    folder: str  # under templates/curve
    plans: Callable[[CurveRequest], Sequence[CurvePlan]]  # each method's narrowest comes before its others
    costs: type[PlanCosts[Any]]
    constants: type[CurveConstants[Any]]
    supply: Callable[[Any], Supply]
    assemble: Callable[[Any, Chosen, str], Output]  # the field's files
    caution: str


FORMS = {
    CurveForm.BINARY: FormBackend(
        folder="binary",
        plans=binary_plan.plans,
        costs=BinaryCosts,
        constants=BinaryConstants,
        supply=BinarySupply,
        assemble=binary_field.assemble,
        caution=_DEPRECATED,
    ),
    CurveForm.WEIERSTRASS: FormBackend(
        folder="weierstrass",
        plans=weierstrass_plan.plans,
        costs=GlvCosts,
        constants=GlvConstants,
        supply=PrimeSupply,
        assemble=prime_field.assemble,
        caution=_NO_STANDARD,
    ),
    CurveForm.MONTGOMERY: FormBackend(
        folder="montgomery",
        plans=montgomery_plan.plans,
        costs=montgomery_plan.MontgomeryCosts,
        constants=MontgomeryConstants,
        supply=PrimeSupply,
        assemble=prime_field.assemble,
        caution=_NO_STANDARD,
    ),
}
