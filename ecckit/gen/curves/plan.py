"""One way to serve a request."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from ecckit.gen.c_layer.layer import Layer
from ecckit.ref.curves import Curve, parameters_of

LARGEST_OBJECT = 32767  # bytes, where an int has 16 bits
ROUNDING_BITS = 8  # each of the two shortcuts in the partial reduction's quotient is off by under 2^-8


@dataclass(frozen=True, kw_only=True)
class CurvePlan(ABC):
    curve: Curve
    layer: Layer
    constant_time: bool
    method: str
    regular: bool
    window: int = 0  # 0 if the method has none, or if nothing needs it
    base_window: int = 0
    base_tables: int = 1
    scalar_kernels: bool = False  # whether products and inverses modulo n are generated kernels, and not rows in C

    entry_elements: ClassVar[int] = 2  # of a point in a table

    @property
    def scans_base(self) -> bool:
        return self.constant_time and self.layer.scans_flash

    @property
    def scans_table(self) -> bool:
        return self.constant_time and self.layer.scans_ram

    @property
    def element_words(self) -> int:
        return -(-parameters_of(self.curve).bits // self.layer.word_bits)

    @property
    def table_bytes(self) -> int:
        return self.entry_bytes * self.base_tables * entries(self.base_window) if self.base_window else 0

    @property
    def entry_bytes(self) -> int:
        return self.entry_elements * self.element_words * self.layer.word_bits // 8

    @property
    def base_method(self) -> str:
        """The one that multiplies the generator."""
        return self.method

    def gap(self, width: int) -> int:
        """The places from one digit to the next."""
        return width - 1 if self.regular else 1

    @abstractmethod
    def describe(self, *, point: bool, base: bool) -> str: ...


P = TypeVar("P", bound=CurvePlan)


def entries(width: int) -> int:
    return 1 << width - 2
