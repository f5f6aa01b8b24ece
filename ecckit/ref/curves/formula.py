"""Formulas as lists of field operations. A formula is written once, as a function, and then run or made into code."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ecckit.ref.field import BinaryField
from ecckit.ref.primes import PrimeField

Operand = str | int  # the name of an input or of a step's result, or a constant
_V = TypeVar("_V", bound="_Value")


class Step(NamedTuple):
    result: str
    operation: str  # the name of a field's kernel
    operands: tuple[Operand, ...]


@dataclass(frozen=True)
class Formula:
    inputs: tuple[Operand, ...]
    steps: tuple[Step, ...]
    outputs: tuple[Operand, ...]

    @property
    def cost(self) -> Counter[str]:
        return Counter(step.operation for step in self.steps)

    def run(self, field: BinaryField | PrimeField, *values: int) -> tuple[int, ...]:
        """`values` are for the inputs that have names."""
        names = [name for name in self.inputs if isinstance(name, str)]
        known: dict[Operand, int] = {each: each for each in (0, 1, *self.inputs) if isinstance(each, int)}
        known.update(zip(names, values, strict=True))
        for result, operation, operands in self.steps:
            known[result] = getattr(field, operation.removesuffix("_small"))(*(known[operand] for operand in operands))
        return tuple(known[output] for output in self.outputs)


@dataclass(frozen=True)
class _Value:
    """A value in a formula that is being recorded. No work is done twice."""

    operand: Operand
    _steps: dict[tuple[str, tuple[Operand, ...]], str]

    def _record(self: _V, operation: str, *values: _V) -> _V:
        operands = [value.operand for value in values]
        key = operation, tuple(sorted(operands, key=str, reverse=True) if operation in ("add", "mul") else operands)
        return type(self)(self._steps.setdefault(key, f"#{len(self._steps)}"), self._steps)


class Term(_Value):
    """In a binary field. Work on 0 and 1 is left out."""

    def __add__(self, other: Term) -> Term:
        if self.operand == other.operand:
            return Term(0, self._steps)
        if 0 in (self.operand, other.operand):
            return other if self.operand == 0 else self
        return self._record("add", self, other)

    def __mul__(self, other: Term) -> Term:
        if self.operand == 0 or other.operand == 1:
            return self
        return other if isinstance(self.operand, int) or other.operand == 0 else self._record("mul", self, other)

    def __pow__(self, exponent: int) -> Term:
        assert exponent == 2
        return self if isinstance(self.operand, int) else self._record("sqr", self)


class Residue(_Value):
    """In a prime field. An int may only be the second factor of a product, and has at most 16 bits."""

    def __add__(self, other: Residue) -> Residue:
        return self._record("add", self, other)

    def __sub__(self, other: Residue) -> Residue:
        return self._record("sub", self, other)

    def __mul__(self, other: Residue) -> Residue:
        return self._record("mul" if isinstance(other.operand, str) else "mul_small", self, other)

    def __pow__(self, exponent: int) -> Residue:
        assert exponent == 2
        return self._record("sqr", self)

    def __truediv__(self, divisor: int) -> Residue:
        assert divisor == 2
        return self._record("half", self)


def record(function: Callable[..., Sequence[_Value]], *inputs: Operand, kind: type[_Value] = Term) -> Formula:
    """The steps that `function` takes, in its order. Giving an int for an input makes a special case of it."""
    recorded: dict[tuple[str, tuple[Operand, ...]], str] = {}
    outputs = tuple(value.operand for value in function(*(kind(operand, recorded) for operand in inputs)))
    needed, steps = set(outputs), []
    for (operation, operands), result in reversed(recorded.items()):
        if result in needed:
            steps.append(Step(result, operation, operands))
            needed.update(operands)
    return Formula(inputs, tuple(reversed(steps)), outputs)
