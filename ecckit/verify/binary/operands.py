"""Families of operands for a binary field, each aimed at one kind of fault. `verify` and the vector files share them.

- Edge: 0, 1, all ones, the top bit, stripes and the polynomial's tail, in every pairing.
- Random: seeded operands, for everything else.
- Single bit: each bit's own path through the code.
- Every byte value: each row of a table and each handler of a dispatch. 256 cases give all values to every byte, and to
  every row of every transposed 8×8 block.
- Long reduction: top-heavy operands, multiples of the polynomial, and products that cancel to 1 or to all ones.
- Boundary: bits on either side of each byte boundary.
- Equal halves: Karatsuba sums that vanish.
- Equal, and one bit apart: shortcuts, and the function `equal`.
- Chosen result: outputs that are nearly all zeros or ones.
- Small, and zero runs: the shifts of Euclid's inversion.
- Unreduced: each spare bit that `from_bytes` must refuse.
- Length: a hash's data of every length up to 33 bytes, of those around 256, and of 1,024, as far as the RAM allows.
- All operands, in small fields. `mul` gets all pairs up to GF(2^8) at any effort.

A vector file is recognised by writing it again, so a change to the draws of an operation of `ecckit vectors` makes
older files count as edited.
"""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from random import Random

from ecckit.contract.signature import Form, Signature
from ecckit.ref import BinaryField, poly
from ecckit.verify.model import OperandFamily, Values


class BinaryOperands:
    """Makes the inputs of one function. They are all of one form, and have this many bits."""

    def __init__(self, field: BinaryField, signature: Signature, bits: int, rng: Random) -> None:
        self._field, self._name, self._rng = field, signature.name, rng
        self._form, self._arity = signature.inputs[0].form, len(signature.inputs)
        self._bits, self._size, self._ones = bits, (bits + 7) // 8, (1 << bits) - 1

    def random(self) -> Values:
        return tuple(self._any() for _ in range(self._arity))

    def families(self) -> list[OperandFamily]:
        # The other functions are (bi)linear, so a complete family of single bits or of byte values says much about
        # them. For inversion it is one more sample, and a dear one.
        is_linear = self._name != "inv"
        families = [
            # The first edges are all ones, zero and one, which even the slowest function must get.
            OperandFamily("edge", self._edges(), least=3),
            OperandFamily("random", iter(self.random, None)),
            OperandFamily("single bit", self._single_bits(), self._bits * self._arity if is_linear else 0),
            OperandFamily("every byte value", self._byte_values(), 256 if is_linear else 0),
            OperandFamily("long reduction", self._long_reductions()),
            OperandFamily("boundary", self._paired(self._boundaries())),
            OperandFamily("equal halves", self._equal_halves()),
        ]
        if self._arity == 2:
            size = self._bits if self._name == "equal" else 0
            families.append(OperandFamily("equal", ((value, value) for value in self._shuffled(self._edge_values()))))
            families.append(OperandFamily("one bit apart", self._one_bit_apart(), size))
        if not is_linear:
            families.append(OperandFamily("small", self._paired(self._shuffled(range(min(256, self._ones + 1))))))
            families.append(OperandFamily("zero runs", self._paired(self._zero_runs())))
        if self._form is Form.BYTES:
            families.insert(0, OperandFamily("unreduced", self._unreduced(), 4 * (8 * self._size - self._bits)))
        return [*families, OperandFamily("chosen result", self._chosen_results())]

    def _any(self) -> int:
        return self._rng.getrandbits(self._bits)

    def _shuffled(self, items: Iterable[int]) -> list[int]:
        shuffled = list(items)
        self._rng.shuffle(shuffled)
        return shuffled

    def _paired(self, values: Iterable[int]) -> Iterator[Values]:
        """Each value alone, or on each side of a random one and with itself."""
        for value in values:
            if self._arity == 1:
                yield (value,)
            else:
                yield from ((value, self._any()), (self._any(), value), (value, value))

    def _edge_values(self) -> list[int]:
        ones, top, modulus = self._ones, 1 << self._bits - 1, self._field.modulus
        stripes = int("55" * self._size, 16)
        values = [ones, 0, 1, top, 2, 3, top | 1, ones >> 1, ones - 1, stripes, stripes << 1, modulus, modulus >> 1]
        values += [1 << self._field.degree, (1 << self._field.degree) - 1]  # these two matter to wide operands
        return list(dict.fromkeys(value & ones for value in values))

    def _edges(self) -> Iterator[Values]:
        return itertools.product(self._edge_values(), repeat=self._arity)

    def _single_bits(self) -> Iterator[Values]:
        for bit in self._shuffled(range(self._bits)):
            yield from itertools.islice(self._paired([1 << bit]), self._arity)

    def _byte_values(self) -> Iterator[Values]:
        """256 cases that reach every row of a table and every handler of a dispatch, in every position.

        Byte i is c·g^i in GF(2^8), as c takes every value. So each byte takes all 256 values, and so does the XOR of
        two bytes, as in Karatsuba's sums. Each bit plane is a maximal-length sequence, so the same bit of any eight
        neighbouring bytes, which is a row of a transposed block, takes all 256 values too. XOR with a constant
        keeps all this, and keeps one operand from being zero just when the other has something to show.
        """
        powers = _powers() * (self._size // 255 + 2)
        masks = self.random()
        for start in self._shuffled(range(256)):
            sweep = int.from_bytes(powers[start : start + self._size], "little") if start < 255 else 0
            yield tuple((sweep ^ mask) & self._ones for mask in masks)

    def _long_reductions(self) -> Iterator[Values]:
        """Top-heavy operands, and ones where nearly everything must cancel."""
        field = self._field
        for count in self._shuffled(range(1, min(self._bits, 64) + 1)):
            yield (self._ones ^ self._ones >> count,) * self._arity
            if self._form is Form.WIDE:
                spare = self._bits - field.degree
                for quotient in (self._rng.getrandbits(spare), (1 << spare) - 1 >> count - 1):
                    yield (poly.mul(quotient, field.modulus), self._any())[: self._arity]
            elif self._arity == 2:
                value = self._any()
                yield value, field.mul(field.inv(value), self._ones if count % 2 else 1)

    def _boundaries(self) -> Iterator[int]:
        for bit in self._shuffled(range(8, self._bits, 8)):
            for value in ((1 << bit) - 1, self._ones >> bit << bit, 3 << bit - 1, 0xFF << bit):
                yield value & self._ones

    def _equal_halves(self) -> Iterator[Values]:
        """Operands that repeat, so that Karatsuba's sums vanish. The likeliest splits come first."""
        for ways in (2, 3, 4):
            # At a split between words the top part may be short, and the others must be as short to equal it.
            words = [(word, -(-self._bits // word)) for word in (64, 32, 16, 8, 1)]
            splits = [word * ((count + up) // ways) for up in (ways - 1, 0) for word, count in words]
            for split in dict.fromkeys([1 << ((self._bits - 1) // ways).bit_length(), *splits]):
                if (length := min(split, self._bits - (ways - 1) * split)) > 0:
                    parts = [self._rng.getrandbits(length) for _ in range(2)]
                    a, b = (sum(part << split * index for index in range(ways)) for part in parts)
                    yield from [(a,)] if self._arity == 1 else [(a, self._any()), (self._any(), b), (a, b)]
        likely = [(self._size + extra) // ways for ways in (2, 3, 4) for extra in (ways - 1, 0)]
        for period in dict.fromkeys([*filter(None, likely), *self._shuffled(range(1, self._size))]):
            repeats = (self._rng.randbytes(period) * (self._size // period + 1) for _ in range(2))
            a, b = (int.from_bytes(data, "little") & self._ones for data in repeats)
            yield from [(a,)] if self._arity == 1 else [(a, b), (a, self._any()), (self._any(), b)]

    def _one_bit_apart(self) -> Iterator[Values]:
        for bit in self._shuffled(range(self._bits)):
            value = self._any()
            yield value, value ^ 1 << bit

    def _zero_runs(self) -> Iterator[int]:
        """Euclid's algorithm shifts over runs of zeros, a word at a time if it can."""
        for length in self._shuffled(range(1, self._bits)):
            run = (1 << length) - 1 << self._rng.randrange(self._bits - length)
            yield from (self._any() << length & self._ones, 1 << length | 1, self._any() & ~run, self._any() >> length)
            yield self._field.inv(1 << length)

    def _unreduced(self) -> Iterator[Values]:
        for bit in range(self._bits, 8 * self._size):
            yield from ((1 << bit,), (1 << bit | self._any(),), ((2 << bit) - 1,), (1 << bit | self._field.modulus,))

    def _chosen_results(self) -> Iterator[Values]:
        degree = self._field.degree
        sparse = [1, (1 << degree) - 1, 1 << degree - 1, *(1 << bit for bit in self._shuffled(range(0, degree, 8)))]
        if solve := _SOLVERS.get(self._name):
            for result in sparse:
                yield solve(self._field, result, self._rng.getrandbits(degree) or 1)


def _root(field: BinaryField, value: int) -> int:
    for _ in range(field.degree - 1):
        value = field.sqr(value)
    return value


# Operands that give the result r, made from any non-zero element.
_SOLVERS: dict[str, Callable[[BinaryField, int, int], Values]] = {
    "add": lambda field, r, other: (other, other ^ r),
    "mul": lambda field, r, other: (other, field.mul(field.inv(other), r)),
    "sqr": lambda field, r, other: (_root(field, r),),
    "inv": lambda field, r, other: (field.inv(r),),
    "reduce": lambda field, r, other: (poly.mul(other >> 1, field.modulus) ^ r,),
}


@functools.cache
def _powers() -> bytes:
    """The 255 powers of x, which generates this field."""
    field = BinaryField("0x11d")
    return bytes(field.reduce(1 << exponent) for exponent in range(255))
