"""A request for a prime field's kernels, and the methods that it may name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import Infeasible
from ecckit.gen.backends import TARGETS, Target
from ecckit.gen.fields.prime import liu
from ecckit.gen.fields.request import FieldRequest
from ecckit.gen.method import Method
from ecckit.gen.request import find_functions, find_methods, target_of
from ecckit.isa.core import Capability
from ecckit.isa.parts import Part
from ecckit.ref import PrimeField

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
_ASSEMBLY_ONLY = ("karatsuba", "product-scanning", "kaliski")


def methods_of(target: str) -> list[Method]:
    """The paper's loops, `fips`, are written for 8-bit words and in portable C."""
    isa = TARGETS[target].isa
    if isa.compiled:
        return [method for method in METHODS if method.name not in _ASSEMBLY_ONLY]
    return [method for method in METHODS if method.name != "fips" or isa.word_bits == 8]


@dataclass(frozen=True, kw_only=True)
class PrimeRequest(FieldRequest):
    own_options = ("karatsuba",)

    @classmethod
    def known_methods(cls, target: Target) -> Sequence[Method]:
        return METHODS

    @classmethod
    def build(cls, methods: Sequence[str], only: Sequence[str] | None, **values: Any) -> "PrimeRequest":
        wanted = set(PRIME_FUNCTIONS) if only is None else find_functions(only, list(PRIME_FUNCTIONS))
        request = cls(
            methods=find_methods(methods, METHODS, "method for a prime field"),
            functions=tuple(function for function in PRIME_FUNCTIONS if function in wanted),
            **values,
        )
        request.check_parameters()
        return request.with_operands(request.operand_bytes())

    @property
    def field(self) -> PrimeField:
        return cast(PrimeField, self.subject.field)

    def named(self, operation: str) -> str | None:
        """Giving --karatsuba names that method too."""
        if operation == "mul" and self.karatsuba is not None:
            return "karatsuba"
        return super().named(operation)

    def check_parameters(self) -> None:
        check_multiplier(self.part)
        super().check_parameters()
        target, present = self.target, [method.name for method in methods_of(self.target.name)]
        for name in (self.named("mul"), self.named("inv")):
            if name and name not in present:
                raise Infeasible(f"{target.name} has no {name}; its methods for a prime field are {', '.join(present)}")
        if self.named("mul") == "fips" and not target.compiled and not liu.suits(self.field):
            raise Infeasible("on AVR, fips needs a multiple of 32 bits; product-scanning serves the rest")


def check_multiplier(part: Part) -> None:
    if not part.has(Capability.MULTIPLIER):
        able = " or ".join(name for name, each in target_of(part).parts.items() if each.has(Capability.MULTIPLIER))
        raise Infeasible(f"a prime field needs the hardware multiplier, and the {part.name} has none: choose {able}")


# STOP-GAP below
Request = PrimeRequest
