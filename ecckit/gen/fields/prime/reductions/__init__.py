"""The shapes of prime, one in each file. A shape is all the arithmetic that depends on how p is written."""

from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.reductions.optimal import OptimalPrime
from ecckit.ref import PrimeField

SHAPES: tuple[type[Modulus], ...] = (OptimalPrime,)


def modulus_of(field: PrimeField, word: int) -> Modulus:
    """The first shape that suits the field, on words of that many bits."""
    return next(shape(field, word) for shape in SHAPES if shape.suits(field))
