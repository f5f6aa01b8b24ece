"""Primes of a word or two: Barrett's method in registers, on plain numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import Number
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.ref import PrimeField


@dataclass(frozen=True)
class ShortPrime(Modulus):
    montgomery = False

    @staticmethod
    def suits(field: PrimeField) -> bool:
        return field.bits <= 32

    def reductions(self) -> Sequence[IntegerReduction]:
        return [_Barrett(self)]


class _Barrett(IntegerReduction):
    description, unrolled = "Barrett's method", True

    def __init__(self, prime: ShortPrime) -> None:
        self.prime = prime

    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        self.prime.store_remainder(program, result, list(wide), self.prime.field.bits)
