"""A request for a curve's library, checked, and with one spelling."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ecckit.contract.curve_functions import CURVE_FUNCTIONS, FIELD_SUFFIX, Form, curve_functions, sizes, usual_kernels
from ecckit.contract.functions import FUNCTIONS, Timing, functions_of
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import Infeasible, InputError
from ecckit.gen.backends import TARGETS
from ecckit.gen.c_layer.layer import Layer, on_core
from ecckit.gen.curves.methods import FOR_KIND, METHODS
from ecckit.gen.fields.binary import request as fields
from ecckit.gen.fields.prime import request as prime
from ecckit.gen.method import Method
from ecckit.gen.names import check_prefix
from ecckit.gen.setting import check_methods, one_of, operand_bytes
from ecckit.isa.targets import check_target
from ecckit.ref import BinaryCurve, BinaryField, Curve, GlvCurve, any_curve
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.reserved import check_name
from ecckit.ref.curves.spec import CurveSpec
from ecckit.ref.curves.tau import WIDTHS

MOST_TABLES = 16
_LONGEST_HASH = 64
_WITH_POINT = {"point_mul", "ecdh", "verify"}
_WITH_BASE = {"base_mul", "public_key", "sign", "sign_with_nonce", "verify"}
_FE = FIELD_SUFFIX.lstrip("_") + "_"


@dataclass(frozen=True)
class Request:
    curve: Curve
    name: str
    kernels: fields.Request | prime.Request  # with the whole budget, and the field's functions that were asked for
    methods: tuple[Method, ...]  # the curve's own
    window: int | None
    base_window: int | None
    base_tables: int | None
    functions: tuple[str, ...]

    @property
    def layer(self) -> Layer:
        return on_core(self.kernels.target.c_layer, self.kernels.part.core)

    @property
    def constant_time(self) -> bool:
        return self.kernels.timing is Timing.CONSTANT

    @property
    def multiplies_points(self) -> bool:
        return bool(_WITH_POINT.intersection(self.functions))

    @property
    def multiplies_base(self) -> bool:
        return bool(_WITH_BASE.intersection(self.functions))

    @property
    def self_test_allowance(self) -> int:
        """The stack that `self_test` may take beyond the default budget, which has left room for operands.

        It has none, and holds those of the functions that it tests on its own stack.
        """
        is_due = self.kernels.max_stack is None and "self_test" in self.functions
        return self.kernels.operands // 8 * 8 if is_due else 0

    @property
    def spec(self) -> str:
        """A user's curve is written beside its library, so the command doesn't depend on where its file was."""
        return self.curve.name if parameters_of(self.curve).is_named else f"{self.name}.curve.toml"

    def named(self, operation: str) -> str | None:
        return next((method.name for method in self.methods if operation in method.operations), None)

    def options(self) -> dict[str, Any]:
        only = [*self.functions, *(_FE + function for function in self.kernels.functions)]
        return self.kernels.options() | {
            "methods": [method.name for method in (*self.methods, *self.kernels.methods)],
            "window": self.window,
            "field_window": self.kernels.options().get("window"),
            "base_window": self.base_window,
            "base_tables": self.base_tables,
            "only": None if only == _everything(self.curve, usual_kernels(self.curve)) else only,
        }

    def command(self) -> str:
        """The shortest command that asks for this."""
        words = self.kernels.flags(self.name, parameters_of(self.curve).prefix, self.options())
        return shlex.join(["ecckit", "gen", self.spec, *words])


def make_request(
    spec: CurveSpec | Curve,
    target: str = "avr",
    *,
    name: str | None = None,
    methods: Sequence[str] = (),
    window: int | None = None,
    field_window: int | None = None,
    base_window: int | None = None,
    base_tables: int | None = None,
    only: Sequence[str] | None = None,
    **options: Any,
) -> Request:
    """The other `options` are those of a field's request."""
    curve, own = any_curve(spec), [method.name for method in METHODS]
    check_name(parameters_of(curve))
    backend = TARGETS[check_target(target)]
    field_methods = backend.methods if isinstance(curve, BinaryCurve) else prime.METHODS
    named = [one_of(method, [*own, *(each.name for each in field_methods)], "method") for method in methods]
    _check_kind(curve, [method for method in named if method in own])
    name = parameters_of(curve).prefix if name is None else name
    check_prefix(name)
    for_field = [method for method in named if method not in own] + ["euclid"] * ("masked-euclid" in named)
    wanted = _wanted(curve, only)
    asked = [function.removeprefix(_FE) for function in wanted if function not in CURVE_FUNCTIONS]
    kernels: fields.Request | prime.Request
    if isinstance(field := curve.field, BinaryField):
        kernels = fields.make_request(field, target, methods=for_field, window=field_window, **options)
        signatures, functions = FUNCTIONS, fields.with_needs(field, asked) if asked else ()
    elif field_window is None:
        kernels = prime.make_request(field, target, methods=for_field, **options)
        signatures, functions = PRIME_FUNCTIONS, tuple(each for each in kernels.functions if each in asked)
    else:
        raise InputError("--field-window is for binary fields; a prime field takes --karatsuba")
    operands = max(
        operand_bytes(kernels, field, (signatures[function] for function in functions)),
        *(_operand_bytes(curve, function) for function in wanted),
    )
    request = Request(
        curve=curve,
        name=name,
        kernels=replace(kernels, name=name + FIELD_SUFFIX, functions=functions).with_operands(operands),
        methods=tuple(method for method in METHODS if method.name in named),
        window=window,
        base_window=base_window,
        base_tables=base_tables,
        functions=tuple(function for function in CURVE_FUNCTIONS if function in wanted),
    )
    check_methods(request.methods, kernels.timing)
    _check(request)
    return request


def _operand_bytes(curve: Curve, name: str) -> int:
    """A string counts as the longest of its usual kind: an uncompressed key, a signature in DER, or a SHA-512 hash."""
    if name not in CURVE_FUNCTIONS:
        return 0
    known = sizes(curve)
    strings = {"pub": known[Form.PUBLIC_KEY], "peer": known[Form.PUBLIC_KEY], "der": known.get(Form.DER, 0)}
    return sum(
        strings.get(param.name, _LONGEST_HASH) if param.form is Form.STRING else known[param.form]
        for param in CURVE_FUNCTIONS[name].params
    )


def _everything(curve: Curve, field_functions: Sequence[str]) -> list[str]:
    return [*curve_functions(curve), *(_FE + function for function in field_functions)]


def _wanted(curve: Curve, only: Sequence[str] | None) -> list[str]:
    """A field's function may be named with or without `fe_`."""
    if only is None:
        return _everything(curve, usual_kernels(curve))
    field_functions = functions_of(curve.field) if isinstance(curve, BinaryCurve) else usual_kernels(curve)
    choices = _everything(curve, field_functions)
    if not only:
        raise InputError(f"--only names no function; choose from {', '.join(choices)}")
    for word in only:
        if word in CURVE_FUNCTIONS and word not in choices:
            raise Infeasible(f"{curve.name} is a Montgomery curve, with x alone and no signatures: it has no {word}")
    return [one_of(_FE * (word in field_functions) + word, choices, "function") for word in only]


def _check_kind(curve: Curve, named: Sequence[str]) -> None:
    for method in named:
        if method not in (suitable := FOR_KIND[type(curve)]):
            raise Infeasible(f"{method} is not for {curve.name}, whose methods are {', '.join(suitable)}")


def _check(request: Request) -> None:
    widths = {"--window": request.window, "--base-window": request.base_window}
    for option, width in widths.items():
        if width is not None and width not in WIDTHS:
            raise InputError(f"{option} is a width, from {WIDTHS[0]} to {WIDTHS[-1]}, and can't be {width}")
    if request.base_tables is not None and not 1 <= request.base_tables <= MOST_TABLES:
        raise InputError(f"--base-tables runs from 1 to {MOST_TABLES}, and can't be {request.base_tables}")

    given = [option for option, value in {**widths, "--base-tables": request.base_tables}.items() if value]
    curve, method = request.curve, request.named("point_mul")
    plain = ("ladder", "complete-formulas", "masked-euclid", "glv-jsf")
    for option in (*given, *(f"--method {each.name}" for each in request.methods if each.name not in plain)):
        if curve.x_only or (isinstance(curve, BinaryCurve) and not curve.is_koblitz):
            kinds = "Koblitz and GLV curves" if curve.x_only and option != "--base-tables" else "Koblitz curves"
            raise Infeasible(f"{option} is for {kinds}, and {curve.name} has only the ladder")
        if method in plain:
            raise InputError(f"{method} takes no {option}")
    if isinstance(curve, GlvCurve) and request.base_tables not in (None, 1):
        raise Infeasible(f"--base-tables is for Koblitz curves, and {curve.name} has one table; see --base-window")
    if request.named("coordinates") == "lopez-dahab-formulas" and request.named("point_mul") == "tau-buckets":
        raise InputError("tau-buckets needs the complete formulas; lopez-dahab-formulas goes with tau-table")

    for option in (*given, *(f"--method {method.name}" for method in request.methods)):
        if option.startswith("--base") and not request.multiplies_base:
            raise Infeasible(f"{option} is for base_mul, which this request doesn't need: add it to --only")
        is_overridden = option == "--window" and request.base_window
        suits_base = request.multiplies_base and option != "--method tau-buckets" and not is_overridden
        if not (request.multiplies_points or suits_base):
            raise Infeasible(f"{option} is for point_mul, which this request doesn't need: add it to --only")
    if "self_test" in request.functions and not tested(request):
        raise InputError("self_test tests the library's other functions: add base_mul, ecdh or verify to --only")


def tested(request: Request) -> list[str]:
    """What the self-test calls. Signing in variable time may not be compiled, so that is left out."""
    present = {"base_mul" if function == "public_key" else function for function in request.functions}
    candidates = ("base_mul", "point_mul", "ecdh", *["sign"] * request.constant_time, "verify")
    return [function for function in candidates if function in present]
