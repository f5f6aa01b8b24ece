"""About what the functions of a plan cost, which ranks the plans."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Generic

from ecckit.contract.hash_functions import HASH_FUNCTIONS, hash_of
from ecckit.gen.curves.formulas import FormulaBook
from ecckit.gen.curves.plan import P, entries
from ecckit.gen.curves.request import CurveRequest
from ecckit.ref.curves.formula import Operand

SHA512_SHARE = 3  # A block of SHA-512 takes as long as this many of SHA-256.


class PlanCosts(ABC, Generic[P]):
    """Typical cycles, from the kernels' and from counts of operations."""

    formulas: ClassVar[FormulaBook]

    def __init__(self, plan: P, kernels: Mapping[str, float]) -> None:
        self._plan, self._kernels, layer = plan, kernels, plan.layer
        self._bits = plan.curve.order.bit_length()
        self._element = layer.word_cycles * plan.element_words
        self._limbs = self._bits // layer.word_bits + 2
        self._row = layer.mac_cycles * self._limbs + 40

    def total(self, request: CurveRequest) -> float:
        """What ranks the plans: one of each kind of multiplication that the request needs."""
        point = self.point() + self._leave() if request.multiplies_points else 0
        base = self.base() + self._leave() if request.multiplies_base else 0
        return point + base

    def function(self, name: str) -> float:
        if name in HASH_FUNCTIONS:
            blocks = 0 if name.endswith("_init") else 1 if hash_of(name).word_bytes == 4 else SHA512_SHARE
            return blocks * self._plan.layer.sha_cycles + 8 * self._row
        mul, leave, check = self._kernel("mul"), self._leave(), self._check()
        scalar_mul = (4 * self._limbs + 8) * self._row
        scalar_inv = 2.31 * self._bits / (self._plan.layer.word_bits - 1) * 13 * self._row
        if self._plan.scalar_kernels:
            scalar_inv = self._kernels["scalar_inv"]
        last, sha = leave + scalar_inv + 4 * scalar_mul, self._plan.layer.sha_cycles
        rejected = (1 << self._bits) / self._plan.curve.order - 1
        table: dict[tuple[str, ...], Callable[[], float]] = {
            ("base_mul", "public_key"): lambda: self.base() + leave,
            ("point_mul", "ecdh"): lambda: self.point() + leave + 2 * mul,
            ("point_add",): lambda: 2 * check + self._mixed() + leave,
            ("compress",): lambda: check + self._compress(),
            ("decompress", "validate"): lambda: check + self._root(),
            ("sign",): lambda: self.base() + last + (18 + 8 * rejected) * sha,
            ("sign_with_nonce",): lambda: self.base() + last,
            ("verify",): lambda: self.both() + last,
            ("scalar_mul", "scalar_reduce", "keygen"): lambda: scalar_mul + 6 * self._row,
            ("scalar_inv",): lambda: scalar_inv + scalar_mul,
        }
        return next((cycles() for names, cycles in table.items() if name in names), 8 * self._row)

    @abstractmethod
    def point(self) -> float:
        """A multiple of any point, left in projective coordinates."""

    @abstractmethod
    def base(self) -> float:
        """The same, of the generator."""

    def both(self) -> float:
        """The sum of one of each, where the scalars are public."""
        return self.point() + self.base() + self._join()

    # A form whose points have x alone has none of the functions that need these.

    def _mixed(self) -> float:
        """Adding an affine point."""
        return 0

    def _join(self) -> float:
        """Adding two projective points."""
        return 0

    def _check(self) -> float:
        """Validating a point."""
        return 0

    def _root(self) -> float:
        """Finding the y of a compressed point, where that takes longer than validating it."""
        return 0

    def _compress(self) -> float:
        return 0

    def _leave(self) -> float:
        return self._kernel("inv") + 2 * self._kernel("mul") + 2 * self._kernel("sqr")

    def _base_lookup(self) -> float:
        plan = self._plan
        share = 0.3 if "scan" in plan.layer.support else 1
        return plan.entry_elements * self._element * (entries(plan.base_window) * share if plan.scans_base else 1)

    def _formula(self, name: str, variables: int, *constants: Operand) -> float:
        formula = self.formulas.record(name, *(f"v{index}" for index in range(variables)), *constants)
        return sum(self._kernel(step.operation) for step in formula.steps)

    def _kernel(self, operation: str) -> float:
        return self._kernels.get(operation, 0) + self._plan.layer.word_cycles
