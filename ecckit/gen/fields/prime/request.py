"""A request for a prime field's kernels, checked, and with one spelling."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import Infeasible, InputError
from ecckit.gen.fields.prime import liu
from ecckit.gen.method import MOST_LEVELS, PARAMETERS, Method
from ecckit.gen.setting import Setting, check_methods, make_setting, one_of, operand_bytes
from ecckit.isa.core import Capability
from ecckit.ref import PrimeField

_ASSEMBLY = ("avr", "msp430", "thumb")
_LIU = "Liu, Großschädl and Wong (2013)"
METHODS = (
    Method(
        name="karatsuba",
        operations=("mul",),
        summary="straight lines, with as many levels of subtractive Karatsuba as pay",
        source="Hutter and Schwabe (2015)",
        default=True,
        parameters=("karatsuba",),
    ),
    Method(
        name="fips",
        operations=("mul",),
        summary="the paper's loops, with the reduction inside the product scanning",
        source=_LIU,
        default=True,
    ),
    Method(
        name="product-scanning",
        operations=("mul",),
        summary="loops for any length: the product by columns, and then the reduction",
        source=f"after {_LIU}",
        default=True,
    ),
    Method(
        name="division-steps",
        operations=("inv",),
        summary="a form of Euclid's algorithm with a fixed number of steps",
        source="Bernstein and Yang (2019)",
        default=True,
    ),
    Method(
        name="fermat",
        operations=("inv",),
        summary="raises to the power p - 2, with one squaring a bit",
        source="textbook",
        default=True,
    ),
    Method(
        name="kaliski",
        operations=("inv",),
        summary="the binary form of Euclid's algorithm",
        source="Kaliski (1995)",
        default=True,
        variable_because="its steps follow the operand",
    ),
)
_ONLY_ON = {"karatsuba": _ASSEMBLY, "product-scanning": _ASSEMBLY, "kaliski": _ASSEMBLY, "fips": ("avr", "c")}


def methods_of(target: str) -> list[Method]:
    return [method for method in METHODS if target in _ONLY_ON.get(method.name, [target])]


@dataclass(frozen=True)
class Request(Setting):
    field: PrimeField
    methods: tuple[Method, ...]
    karatsuba: int | None
    functions: tuple[str, ...]

    def named(self, operation: str) -> str | None:
        named = (method.name for method in self.methods if operation in method.operations)
        return next(named, "karatsuba" if operation == "mul" and self.karatsuba is not None else None)

    def parameters(self) -> set[str]:
        """The names of those that were given."""
        return set() if self.karatsuba is None else {"karatsuba"}

    def options(self) -> dict[str, Any]:
        return {
            "optimize": self.optimize,
            "methods": [method.name for method in self.methods],
            "karatsuba": self.karatsuba,
            "only": list(self.functions) if self.functions != tuple(PRIME_FUNCTIONS) else None,
        }

    def command(self) -> str:
        """The shortest command that asks for this."""
        return shlex.join(["ecckit", "gen", self.field.spec, *self.flags(self.name, self.field.name, self.options())])


def make_request(
    spec: str | PrimeField,
    target: str = "avr",
    *,
    methods: Sequence[str] = (),
    karatsuba: int | None = None,
    only: Sequence[str] | None = None,
    **options: Any,
) -> Request:
    """The other `options` are those of `make_setting`. A binary field's parameters may be there as None."""
    for name in PARAMETERS:
        if options.pop(name, None) is not None:
            raise InputError(f"--{name} is for binary fields; a prime field takes --karatsuba")
    if only is not None and not only:
        raise InputError(f"--only names no function; choose from {', '.join(PRIME_FUNCTIONS)}")
    wanted = {one_of(function, PRIME_FUNCTIONS, "function") for function in only or PRIME_FUNCTIONS}
    named = {one_of(method, [each.name for each in METHODS], "method for a prime field") for method in methods}
    field = PrimeField(spec)
    request = Request(
        **vars(make_setting(target, field.name, **options)),
        field=field,
        methods=tuple(method for method in METHODS if method.name in named),
        karatsuba=karatsuba,
        functions=tuple(function for function in PRIME_FUNCTIONS if function in wanted),
    )
    check_methods(request.methods, request.timing)
    _check(request)
    return request.with_operands(operand_bytes(request, field, (PRIME_FUNCTIONS[name] for name in request.functions)))


def _check(request: Request) -> None:
    target, mul, inv = request.target.name, request.named("mul"), request.named("inv")
    if not request.part.has(Capability.MULTIPLIER):
        able = " or ".join(name for name, part in request.target.parts.items() if part.has(Capability.MULTIPLIER))
        raise Infeasible(f"a prime field needs the hardware multiplier, and the {request.mcu} has none: choose {able}")
    if request.karatsuba is not None and mul != "karatsuba":
        raise InputError(f"{mul} takes no --karatsuba")
    if request.karatsuba is not None and not 0 <= request.karatsuba <= MOST_LEVELS:
        raise InputError(f"--karatsuba runs from 0 to {MOST_LEVELS}, and can't be {request.karatsuba}")
    present = [method.name for method in methods_of(target)]
    for name in (name for name in (mul, inv) if name and name not in present):
        raise Infeasible(f"{target} has no {name}; its methods for a prime field are {', '.join(present)}")
    if mul == "fips" and target == "avr" and not liu.suits(request.field):
        raise Infeasible("on AVR, fips needs a multiple of 32 bits; product-scanning serves the rest")
