"""What the requests for a binary field and for a prime field share."""

import dataclasses
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ecckit.contract.catalog import SIGNATURES
from ecckit.contract.functions import Layout
from ecckit.contract.signature import Signature
from ecckit.contract.subject import Subject
from ecckit.errors import InputError
from ecckit.gen.backends import Target
from ecckit.gen.method import MOST_LEVELS, Method
from ecckit.gen.request import Request, check_methods, flag
from ecckit.ref import BinaryField, PrimeField

_R = TypeVar("_R", bound="FieldRequest")


@dataclass(frozen=True, kw_only=True)
class FieldRequest(Request):
    """Its own options are the parameters of the multiplication."""

    karatsuba: int | None = None
    has_only: bool = dataclasses.field(default=False, compare=False)  # whether the user named the functions
    bare_kernels: tuple[str, ...] = ()  # those whose bodies a curve's formulas call, since saving registers is dear
    library: str = ""  # the prefix of the curve that this field is for, which starts the macros of the build guards

    @classmethod
    @abstractmethod
    def known_methods(cls, target: Target) -> Sequence[Method]:
        """The methods that --method may name."""

    @classmethod
    def known_functions(cls, subject: Subject) -> tuple[str, ...]:
        """The functions that this field has. All are written unless --only is given."""
        return tuple(SIGNATURES[subject.kind])

    @property
    def field(self) -> BinaryField | PrimeField:
        return self.subject.field

    @property
    def signatures(self) -> Mapping[str, Signature]:
        return SIGNATURES[self.subject.kind]

    @property
    def element_bytes(self) -> int:
        """An element takes a whole number of the target's words."""
        word = self.target.word_bits // 8
        return -(-self.field.byte_length // word) * word

    def without(self: _R, *functions: str) -> _R:
        return replace(self, functions=tuple(name for name in self.functions if name not in functions))

    @property
    def optional(self) -> list[str]:
        """The functions that may be left out. A request with --only has none."""
        is_default = not self.has_only and self.functions == self.known_functions(self.subject)
        return [name for name in self.functions if is_default and self.signatures[name].is_optional]

    def parameters(self) -> set[str]:
        """The names of the parameters that were given."""
        return {name for name in self.own_options if getattr(self, name) is not None}

    def options(self) -> dict[str, Any]:
        return {
            "optimize": self.optimize,
            "methods": [method.name for method in self.methods],
            **{name: getattr(self, name) for name in self.own_options},
            **self.conventions,
            "only": None if self.functions == self.known_functions(self.subject) else list(self.functions),
        }

    def operand_bytes(self) -> int:
        """The most bytes that the operands of one of its functions take.

        A prepared operand or key counts as an element, since its size depends on the design. A string of any length
        counts as one block.
        """
        element = self.element_bytes
        layout = Layout(self.target.word_bits // 8, element, 2 * element, element, self.field.byte_length, element)
        return max((layout.operand_bytes(self.signatures[name]) for name in self.functions), default=0)

    def check_parameters(self) -> None:
        """Refuses methods that clash, and a parameter that the method for mul doesn't take."""
        mul = check_methods(self.methods, self.timing).get("mul")
        if self.karatsuba is not None and not 0 <= self.karatsuba <= MOST_LEVELS:
            raise InputError(f"--karatsuba runs from 0 to {MOST_LEVELS}, and can't be {self.karatsuba}")
        for name in sorted(self.parameters()):
            if mul and name not in mul.parameters:
                raise InputError(f"{mul.name} takes no {flag(name)}")
