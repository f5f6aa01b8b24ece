"""The shapes of prime, one in each file. A shape is all the arithmetic that depends on how p is written."""

from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.reductions.barrett import ShortPrime
from ecckit.gen.fields.prime.reductions.folding import FoldingPrime
from ecckit.gen.fields.prime.reductions.montgomery import MontgomeryPrime
from ecckit.gen.fields.prime.reductions.optimal import OptimalPrime
from ecckit.ref import PrimeField

SHAPES: tuple[type[Modulus], ...] = (FoldingPrime, ShortPrime, MontgomeryPrime)


def shapes_of(field: PrimeField, word: int) -> list[Modulus]:
    """Each way to see the field, on words of that many bits. An Optimal Prime Field keeps its one form."""
    shapes = (OptimalPrime,) if OptimalPrime.suits(field) else SHAPES
    return [shape(field, word) for shape in shapes if shape.suits(field)]
