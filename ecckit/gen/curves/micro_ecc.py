"""The wrappers that give a library the interface of micro-ecc, so that a program for that builds unchanged."""

from collections.abc import Mapping
from typing import Any

from ecckit.contract.curve_functions import WRAPPER_FILES
from ecckit.errors import Infeasible
from ecckit.ref import Curve
from ecckit.templating import environment

API = "micro-ecc"
# What the wrappers call. Unless --only is given nothing else is written, which leaves a small part room for fast code.
FUNCTIONS = ("keygen", "public_key", "decompress", "validate", "ecdh", "sign", "verify")
# The curves that micro-ecc has, with its name for each.
_CURVES = {
    "secp160r1": "secp160r1",
    "P-192": "secp192r1",
    "P-224": "secp224r1",
    "P-256": "secp256r1",
    "secp256k1": "secp256k1",
}


def check_curve(curve: Curve) -> None:
    if curve.name not in _CURVES:
        raise Infeasible(f"micro-ecc has no {curve.name}; --api {API} is for {', '.join(_CURVES)}")


def wrappers(curve: Curve, context: Mapping[str, Any]) -> dict[str, str]:
    """A wrapper is written if the library has the functions that it calls."""
    guards = {function["name"]: function["guard"] for function in context["functions"]}
    own = {"has": guards, "own_name": _CURVES[curve.name], "curve_names": _CURVES.values()}
    return {
        name: environment().get_template(f"curve/micro_ecc/{name}.j2").render(context, **own) for name in WRAPPER_FILES
    }
