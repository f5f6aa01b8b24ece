"""A root in GF(2^m) of an irreducible binary polynomial of degree m, by Berlekamp's splitting with traces."""

from random import Random

from ecckit.ref import poly
from ecckit.ref.field import BinaryField


class _Polynomials:
    """Polynomials over a field. Each is one int with 2m bits for a coefficient, so that one product scales it."""

    def __init__(self, field: BinaryField) -> None:
        self._field, self._m, self.slot = field, field.degree, 2 * field.degree
        self._lows = self.lifted((2 << self._m) - 1) * ((1 << self._m) - 1)

    def lifted(self, binary: int) -> int:
        return int(("0" * (self.slot - 1)).join(f"{binary:b}"), 2)

    def degree(self, f: int) -> int:
        return (f.bit_length() - 1) // self.slot

    def scaled(self, f: int, factor: int) -> int:
        table, total = [0], 0
        for bit in range(4):
            table += [entry ^ f << bit for entry in table]
        for digit in f"{factor:x}":
            total = total << 4 ^ table[int(digit, 16)]
        while high := total >> self._m & self._lows:
            total &= self._lows
            for exponent in self._field.exponents[1:]:
                total ^= high << exponent
        return total

    def gcd(self, f: int, g: int) -> int:
        while g:
            degree = self.degree(g)
            inverse = self._field.inv(g >> self.slot * degree)
            while (excess := self.degree(f) - degree) >= 0:
                factor = self._field.mul(f >> self.slot * (degree + excess), inverse)
                f ^= self.scaled(g, factor) << self.slot * excess
            f, g = g, f
        return f


def find_root(field: BinaryField, binary: int) -> int:
    """The trace of u·t is 0 at about half of the roots t. Its powers of t are binary polynomials, so it is cheap."""
    ring, m, rng = _Polynomials(field), field.degree, Random(0)
    powers, factor = [0b10], ring.lifted(binary)
    while len(powers) < m:
        powers.append(poly.mod(poly.mul(powers[-1], powers[-1]), binary))
    while ring.degree(factor) > 1:
        u, coefficients = rng.getrandbits(m), [0] * m
        for power in powers:
            coefficients = [
                each ^ u if bit == "1" else each for each, bit in zip(coefficients, f"{power:0{m}b}", strict=True)
            ]
            u = field.sqr(u)
        divisor = ring.gcd(int("".join(f"{each:0{ring.slot}b}" for each in coefficients), 2), factor)
        factor = divisor if ring.degree(divisor) else factor
    return field.mul(factor & (1 << m) - 1, field.inv(factor >> ring.slot))
