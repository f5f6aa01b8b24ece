"""What differs between the libraries of binary curves and those of curves over prime fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ecckit.gen import generate
from ecckit.gen.curves.binary import constants as binary_constants
from ecckit.gen.curves.binary import costs as binary_costs
from ecckit.gen.curves.binary import plan as binary_plan
from ecckit.gen.curves.binary import supply as binary_supply
from ecckit.gen.curves.constants import Constants
from ecckit.gen.curves.plan import Costs, Plan
from ecckit.gen.curves.prime import constants, costs, plan, supply
from ecckit.gen.curves.request import Request
from ecckit.gen.fields.prime import library
from ecckit.gen.method import Chosen
from ecckit.progress import Progress
from ecckit.ref import BinaryCurve, Curve

# The kernels for a field's request, given the most stack that each may take; or None if there is no room.
Supply = Callable[[Any, Mapping[str, int], Progress | None], Chosen | None]


@dataclass(frozen=True)
class Family:
    plans: Callable[[Request], Sequence[Plan]]  # each method's narrowest comes before its others
    costs: type[Costs[Any]]
    constants: type[Constants[Any]]
    supply: Callable[[Any], Supply]
    assemble: Callable[[Any, Chosen, str], generate.Output]
    caution: str


_BINARY = Family(
    binary_plan.plans,
    binary_costs.Costs,
    binary_constants.Constants,
    binary_supply.Supply,
    generate.assemble,
    "NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it.",
)
_PRIME = Family(
    plan.plans,
    costs.Costs,
    constants.Constants,
    supply.Supply,
    library.assemble,
    "No standard has a curve over an Optimal Prime Field: use one only where you control both ends.",
)


def family_of(curve: Curve) -> Family:
    return _BINARY if isinstance(curve, BinaryCurve) else _PRIME
