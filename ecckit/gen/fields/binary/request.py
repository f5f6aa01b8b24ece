"""A request for a binary field's kernels, checked, and with one spelling."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ecckit.contract.functions import FUNCTIONS, Timing, functions_of
from ecckit.errors import InputError
from ecckit.gen.method import MOST_LEVELS, PARAMETERS, UNROLLINGS, Method, Problem
from ecckit.gen.setting import Setting, check_methods, make_setting, one_of, operand_bytes
from ecckit.ref import BinaryField


@dataclass(frozen=True)
class Request(Setting):
    field: BinaryField
    methods: tuple[Method, ...]
    block: int | None  # in bits
    window: int | None
    karatsuba: int | None
    unroll: str | None
    functions: tuple[str, ...]

    @property
    def problem(self) -> Problem:
        methods = tuple(method.name for method in self.methods)
        constant_time = self.timing is Timing.CONSTANT
        parameters = self.block, self.window, self.karatsuba, self.unroll
        return Problem(self.field, self.mcu, constant_time, methods, *parameters)

    def parameters(self) -> set[str]:
        """The names of those that were given."""
        return self.problem.parameters()

    def options(self) -> dict[str, Any]:
        return {
            "optimize": self.optimize,
            "methods": [method.name for method in self.methods],
            **{name: getattr(self, name) for name in PARAMETERS},
            "only": list(self.functions) if self.functions != functions_of(self.field) else None,
        }

    def command(self) -> str:
        """The shortest command that asks for this."""
        return shlex.join(["ecckit", "gen", self.field.spec, *self.flags(self.name, self.field.name, self.options())])


def make_request(
    spec: str | BinaryField,
    target: str = "avr",
    *,
    methods: Sequence[str] = (),
    block: int | None = None,
    window: int | None = None,
    karatsuba: int | None = None,
    unroll: str | None = None,
    only: Sequence[str] | None = None,
    **options: Any,
) -> Request:
    """The other `options` are those of `make_setting`. All are checked before the field, which may take seconds."""
    setting = make_setting(target, "", **options)
    named = {one_of(method, [each.name for each in setting.target.methods], "method") for method in methods}
    field = BinaryField(spec)
    request = Request(
        **vars(replace(setting, name=setting.name or field.name)),
        field=field,
        methods=tuple(method for method in setting.target.methods if method.name in named),
        block=block,
        window=window,
        karatsuba=karatsuba,
        unroll=None if unroll is None else one_of(unroll, UNROLLINGS, "unrolling"),
        functions=with_needs(field, only),
    )
    _check_parameters(request)
    return request.with_operands(operand_bytes(setting, field, (FUNCTIONS[name] for name in request.functions)))


def with_needs(field: BinaryField, only: Sequence[str] | None) -> tuple[str, ...]:
    present = functions_of(field)
    if only is None:
        return present
    if not only:
        raise InputError(f"--only names no function; choose from {', '.join(present)}")
    wanted = {one_of(function, FUNCTIONS, "function") for function in only}
    for function in wanted.difference(present):
        raise InputError(f"only {' and '.join(FUNCTIONS[function].only_for)} have {function}, and {field.name} doesn't")
    wanted.update(*(FUNCTIONS[function].needs for function in list(wanted)))
    return tuple(function for function in present if function in wanted)


def _check_parameters(request: Request) -> None:
    served = check_methods(request.methods, request.timing)
    if request.karatsuba is not None and not 0 <= request.karatsuba <= MOST_LEVELS:
        raise InputError(f"--karatsuba runs from 0 to {MOST_LEVELS}, and can't be {request.karatsuba}")
    for name in PARAMETERS:
        if getattr(request, name) is not None and "mul" in served and name not in served["mul"].parameters:
            raise InputError(f"{served['mul'].name} takes no --{name}")
    if request.window is not None and request.window < 1:
        raise InputError(f"--window is in bits, and can't be {request.window}")
    if request.block is not None and (request.block <= 0 or request.block % request.target.word_bits):
        word = request.target.word_bits
        hint = f"; for {request.block} bytes, give {-(-8 * request.block // word) * word}" if request.block > 0 else ""
        raise InputError(f"--block is in bits, and must be a positive multiple of {word}{hint}")
