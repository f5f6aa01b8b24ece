"""A request for a binary field's kernels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from ecckit.contract.functions import FUNCTIONS, functions_of, sole_owners
from ecckit.contract.signature import tidy_name
from ecckit.contract.subject import Subject
from ecckit.errors import InputError
from ecckit.gen.backends import Target, target_of
from ecckit.gen.fields.request import FieldRequest
from ecckit.gen.method import PARAMETERS, UNROLLINGS, Method, Problem
from ecckit.gen.request import find_functions, find_methods, one_of
from ecckit.ref import BinaryField


@dataclass(frozen=True, kw_only=True)
class BinaryRequest(FieldRequest):
    own_options = PARAMETERS

    block: int | None = None  # in bits
    window: int | None = None
    unroll: str | None = None

    @classmethod
    def known_methods(cls, target: Target) -> Sequence[Method]:
        return target.methods

    @classmethod
    def known_functions(cls, subject: Subject) -> tuple[str, ...]:
        return functions_of(cast(BinaryField, subject.field))

    @classmethod
    def check_method_names(cls, target: Target, names: Sequence[str]) -> None:
        find_methods(names, cls.known_methods(target))

    @classmethod
    def build(cls, methods: Sequence[str], only: Sequence[str] | None, **values: Any) -> "BinaryRequest":
        if "unroll" in values:
            values["unroll"] = one_of(values["unroll"], UNROLLINGS, "unrolling")
        request = cls(
            has_only=only is not None,
            methods=find_methods(methods, cls.known_methods(target_of(values["part"]))),
            functions=_with_needs(values["subject"], only),
            **values,
        )
        request.check_parameters()
        return request.with_operands(request.operand_bytes())

    @property
    def field(self) -> BinaryField:
        return cast(BinaryField, self.subject.field)

    @property
    def problem(self) -> Problem:
        methods = tuple(method.name for method in self.methods)
        parameters = self.block, self.window, self.karatsuba, self.unroll
        return Problem(self.field, self.part, self.constant_time, methods, *parameters)

    def check_parameters(self) -> None:
        super().check_parameters()
        block, word = self.block, self.target.word_bits
        if self.window is not None and self.window < 1:
            raise InputError(f"--window is in bits, and can't be {self.window}")
        if block is not None and (block <= 0 or block % word):
            hint = f"; for {block} bytes, give {-(-8 * block // word) * word}" if block > 0 else ""
            raise InputError(f"--block is in bits, and must be a positive multiple of {word}{hint}")


def _with_needs(subject: Subject, only: Sequence[str] | None) -> tuple[str, ...]:
    """The functions that were asked for, and those without which they are of no use."""
    present = BinaryRequest.known_functions(subject)
    if only is None:
        return present
    wanted = find_functions(only, [*present, *(each for each in map(tidy_name, only) if each in FUNCTIONS)])
    for function in wanted.difference(present):
        owners = sole_owners(function, cast(BinaryField, subject.field))
        raise InputError(f"only {owners} have {function}, and {subject.prefix} doesn't")
    wanted.update(*(FUNCTIONS[function].needs for function in list(wanted)))
    return tuple(function for function in present if function in wanted)
