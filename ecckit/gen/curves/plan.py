"""One way to serve a request, and about what its functions cost."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from ecckit.gen.c_layer.layer import Layer
from ecckit.ref.curves import Curve, parameters_of
from ecckit.ref.curves.formula import Operand, Residue, Term, record

LARGEST_OBJECT = 32767  # bytes, where an int has 16 bits
ROUNDING_BITS = 8  # each of the two shortcuts in the partial reduction's quotient is off by under 2^-8


@dataclass(frozen=True, kw_only=True)
class Plan(ABC):
    curve: Curve
    layer: Layer
    constant_time: bool
    method: str
    regular: bool
    window: int = 0  # 0 if the method has none, or if nothing needs it
    base_window: int = 0
    base_tables: int = 1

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
        element = self.element_words * self.layer.word_bits // 8
        return 2 * element * self.base_tables * entries(self.base_window) if self.base_window else 0

    @property
    def base_method(self) -> str:
        """The one that multiplies the generator."""
        return self.method

    def gap(self, width: int) -> int:
        """The places from one digit to the next."""
        return width - 1 if self.regular else 1

    @abstractmethod
    def describe(self, *, point: bool, base: bool) -> str: ...


P = TypeVar("P", bound=Plan)


def entries(width: int) -> int:
    return 1 << width - 2


class Costs(ABC, Generic[P]):
    """Typical cycles, from the kernels' and from counts of operations."""

    is_binary: ClassVar[bool]

    def __init__(self, plan: P, kernels: Mapping[str, float]) -> None:
        self._plan, self._kernels, layer = plan, kernels, plan.layer
        self._bits = plan.curve.order.bit_length()
        self._element = layer.word_cycles * plan.element_words
        self._limbs = self._bits // layer.word_bits + 2
        self._row = layer.mac_cycles * self._limbs + 40

    def function(self, name: str) -> float:
        mul, leave, check = self._kernel("mul"), self._leave(), self._check()
        scalar_mul = (4 * self._limbs + 8) * self._row
        scalar_inv = 2.31 * self._bits / (self._plan.layer.word_bits - 1) * 13 * self._row
        signing = self.base() + leave + scalar_inv + 4 * scalar_mul
        rejected = (1 << self._bits) / self._plan.curve.order - 1
        table = {
            ("base_mul", "public_key"): self.base() + leave,
            ("point_mul", "ecdh"): self.point() + leave + 2 * mul,
            ("point_add",): 2 * check + self._mixed() + leave,
            ("compress",): check + self._compress(),
            ("decompress", "validate"): check,
            ("sign",): signing + (18 + 8 * rejected) * self._plan.layer.sha_cycles,
            ("sign_with_nonce",): signing,
            ("verify",): signing + self.point() + self._join(),
            ("scalar_mul", "scalar_reduce", "keygen"): scalar_mul + 6 * self._row,
            ("scalar_inv",): scalar_inv + scalar_mul,
        }
        return next((cycles for names, cycles in table.items() if name in names), 8 * self._row)

    @abstractmethod
    def point(self) -> float:
        """A multiple of any point, left in projective coordinates."""

    @abstractmethod
    def base(self) -> float:
        """The same, of the generator."""

    @abstractmethod
    def _mixed(self) -> float:
        """Adding an affine point."""

    @abstractmethod
    def _join(self) -> float:
        """Adding two projective points."""

    @abstractmethod
    def _check(self) -> float:
        """Validating a point."""

    @abstractmethod
    def _compress(self) -> float: ...

    def _leave(self) -> float:
        return self._kernel("inv") + 2 * self._kernel("mul") + 2 * self._kernel("sqr")

    def _base_lookup(self) -> float:
        plan = self._plan
        share = 0.3 if "scan" in plan.layer.support else 1
        return 2 * self._element * (entries(plan.base_window) * share if plan.scans_base else 1)

    def _formula(self, function: Callable[..., Sequence[Any]], variables: int, *constants: Operand) -> float:
        counts = _counts(function, variables, constants, self.is_binary)
        return sum(self._kernel(operation) * count for operation, count in counts)

    def _kernel(self, operation: str) -> float:
        return self._kernels.get(operation, 0) + self._plan.layer.word_cycles


@cache
def _counts(
    function: Callable[..., Sequence[Any]], variables: int, constants: tuple[Operand, ...], is_binary: bool
) -> tuple[tuple[str, int], ...]:
    names = (f"v{index}" for index in range(variables))
    return tuple(record(function, *names, *constants, kind=Term if is_binary else Residue).cost.items())
