"""The point formulas over a prime field. Their steps are in an order that lets code work in place.

A point (X : Y : Z) of y² = x³ + b has x = X/Z² and y = Y/Z³, and Z = 0 at infinity. Only `right_side` uses b. So points
that share a Z may be taken as affine points of an isomorphic curve, if the result's Z is multiplied by theirs.

With M and S for the field's multiplications and squarings, a step of a Montgomery curve's ladder takes 5M + 4S and a
product by (A + 2)/4. On a GLV curve, a doubling takes 3M + 4S and a mixed addition 8M + 3S. The points of a table are
made to share one Z by Meloni's addition (2007), and then pass for affine points of an isomorphic curve, so no table
takes an inversion. Those formulas fail on equal points, but regular digits never meet any, because each partial sum has
a norm under n. An even half of the scalar is made odd, and a masked addition makes up for it.

Decompression uses Müller's Lucas sequences, since the Tonelli-Shanks method is slow where p − 1 has so many factors of
two.
"""

from ecckit.ref.curves.formula import Residue

Residues = tuple[Residue, ...]


def right_side(x: Residue, b: Residue) -> Residues:
    return (x**2 * x + b,)


def scale(x: Residue, y: Residue, factor: Residue) -> Residues:
    """What multiplying Z by the factor makes of X and Y."""
    square = factor**2
    return x * square, y * (square * factor)


def double(x: Residue, y: Residue, z: Residue) -> Residues:
    """3M + 4S, as in Liu, Großschädl and Wong (2013)."""
    yz = y * z
    z3, yy = yz + yz, y**2
    twice, xx = yy + yy, x**2
    half_s = x * twice
    s, slope, half_c = half_s + half_s, xx + xx + xx, twice**2
    x3 = slope**2 - s - s
    return x3, (s - x3) * slope - half_c - half_c, z3


def gaps(x1: Residue, y1: Residue, z1: Residue, x: Residue, y: Residue) -> Residues:
    """The differences of y and of x, scaled. Where the second is zero, `add` fails."""
    scaled_x, scaled_y = scale(x, y, z1)
    return scaled_y - y1, scaled_x - x1


def add(x1: Residue, y1: Residue, z1: Residue, rise: Residue, run: Residue) -> Residues:
    """With the gaps, the mixed addition in 8M + 3S."""
    z3 = z1 * run
    square = run**2
    cube = square * run
    x, y = x1 * square, y1 * cube
    x3 = rise**2 - cube - x - x
    return x3, (x - x3) * rise - y, z3


def add_sharing_z(x1: Residue, y1: Residue, x2: Residue, y2: Residue) -> Residues:
    """Meloni's addition (2007): the sum, the first point with the sum's Z, and the factor by which Z grew."""
    run, rise = x2 - x1, y2 - y1
    square = run**2
    x, other = x1 * square, x2 * square
    y = y1 * (other - x)
    x3 = rise**2 - other - x
    return x3, (x - x3) * rise - y, x, y, run


def ladder_step(x1: Residue, z1: Residue, x2: Residue, z2: Residue, x: Residue, a24: Residue) -> Residues:
    """(2P, P + Q) on y² = x³ + Ax² + x, from the x of P, Q and their difference (Montgomery, 1987)."""
    plus, minus = x1 + z1, x1 - z1
    first, second = x2 - z2, x2 + z2
    left, right = first * plus, second * minus
    total, difference = (left + right) ** 2, (left - right) ** 2 * x
    return *_double_x(plus, minus, a24), total, difference


def double_x(x: Residue, z: Residue, a24: Residue) -> Residues:
    """The doubling of `ladder_step` alone."""
    return _double_x(x + z, x - z, a24)


def _double_x(plus: Residue, minus: Residue, a24: Residue) -> Residues:
    upper, lower = plus**2, minus**2
    gap = upper - lower
    return upper * lower, (gap * a24 + lower) * gap
