"""The coprocessor's multiplier: operands and result in parallel, and `digit` bits in a cycle."""

from functools import cached_property

from ecckit.ref.normal.basis import NormalBasis
from ecckit.ref.normal.linear import LinearMap


class Multiplier:
    """For an odd degree, whose types are all even.

    Coefficient k of a·b is the sum over j of a[k + j] times a sum of the b[k + l], for l in row j of the basis's table.
    Row -j is row j moved by -j. So if one layer of gates gives coefficient i its term for j = -2i, then i and -i need
    the same sum of b, which halves the XOR gates. The operands' m rotations take each coefficient through every j.
    """

    def __init__(self, basis: NormalBasis, digit: int) -> None:
        self.basis, self.digit, self.cycles = basis, digit, -(-basis.degree // digit)
        self.idle = -basis.degree % digit  # The first cycle leaves out this many layers.
        # If this is not 0, the last cycle doesn't rotate the operands, and they end this many places short.
        self.lag = basis.degree % digit

    @cached_property
    def taps(self) -> list[list[int]]:
        """For each i up to m/2, the coefficients of b in its sum."""
        basis, m = self.basis, self.basis.degree
        # b[l]'s share of coefficient 0 in β^(2^j)·b is that of coefficient -j in β·β^(2^(l - j)).
        return [
            [(i + tap) % m for tap in range(m) if basis.products[(tap + 2 * i) % m] & basis.element(2 * i)]
            for i in range(m // 2 + 1)
        ]

    def layers(self) -> list[tuple[int, int]]:
        """For each layer, by how much its operands are rotated, and then its result."""
        return [((layer - self.idle) % self.basis.degree, self.digit - layer) for layer in range(1, self.digit + 1)]

    def term(self, a: int, b: int, is_first: bool) -> int:
        """What one cycle adds to the rotated sum."""
        sqr, total = self.basis.sqr, 0
        for before, after in self._layers[self.idle :] if is_first else self._layers:
            total ^= sqr(self._mirror(sqr(a, before)) & self._sums(sqr(b, before)), after)
        return total

    @cached_property
    def _layers(self) -> list[tuple[int, int]]:
        return self.layers()

    @cached_property
    def _mirror(self) -> LinearMap:
        return LinearMap([self.basis.element(-i) for i in reversed(range(self.basis.degree))])

    @cached_property
    def _sums(self) -> LinearMap:
        images = [0] * self.basis.degree
        for i, taps in enumerate(self.taps):
            for tap in taps:
                images[tap] |= self.basis.element(i) | self.basis.element(-i)
        return LinearMap(images[::-1])
