"""The point formulas over a prime field. Their steps are in an order that lets code work in place.

A point (X : Y : Z) of y² = x³ + ax + b has x = X/Z² and y = Y/Z³, and Z = 0 at infinity. Only `right_side` uses b. So
where a = 0, points that share a Z may be taken as affine points of an isomorphic curve, if the result's Z is multiplied
by theirs.

With M and S for the field's multiplications and squarings, a doubling takes 3M + 4S where a = 0, 4M + 4S where a = -3,
and otherwise 4M + 6S. A mixed addition takes 8M + 3S, and fails on equal points and on infinity. The points of a table
are made to share one Z by Meloni's addition (2007). A step of a Montgomery curve's ladder takes 5M + 4S and a product
by (A + 2)/4.

A point (X : Y : Z) of an Edwards curve has x = X/Z and y = Y/Z. It carries two factors E and H of XY/Z, which only an
addition multiplies (Hamburg, 2012). These are the formulas of Hisil, Wong, Carter and Dawson (2008) for a = -1, which
have no exceptional case. A doubling takes 3M + 4S, and an addition 7M, or 8M if its second point is not affine.
"""

from ecckit.ref.curves.formula import Residue

Residues = tuple[Residue, ...]


def right_side(x: Residue, b: Residue) -> Residues:
    return (x**2 * x + b,)


def right_side_with_a(x: Residue, a: Residue, b: Residue) -> Residues:
    return ((x**2 + a) * x + b,)


def right_side_minus_three(x: Residue, b: Residue) -> Residues:
    return (x**2 * x - x - x - x + b,)


def scale(x: Residue, y: Residue, factor: Residue) -> Residues:
    """What multiplying Z by the factor makes of X and Y."""
    square = factor**2
    return x * square, y * (square * factor)


def double(x: Residue, y: Residue, z: Residue) -> Residues:
    """For a = 0, as in Liu, Großschädl and Wong (2013)."""
    xx = x**2
    return _double(x, y, z, xx + xx + xx)


def double_minus_three(x: Residue, y: Residue, z: Residue) -> Residues:
    zz = z**2
    third = (x - zz) * (x + zz)
    return _double(x, y, z, third + third + third)


def double_minus_three_by_products(x: Residue, y: Residue, z: Residue) -> Residues:
    """Two squarings become products, which saves two additions. That pays where `sqr` only calls `mul`."""
    zz = z**2
    third = (x - zz) * (x + zz)
    slope, y2 = third + third + third, y + y
    z3, twice = y2 * z, y * y2
    four = twice + twice
    s, c = x * four, twice * four
    x3 = slope**2 - s - s
    return x3, (s - x3) * slope - c, z3


def double_with_a(x: Residue, y: Residue, z: Residue, a: Residue) -> Residues:
    term, xx = (z**2) ** 2 * a, x**2
    return _double(x, y, z, term + xx + xx + xx)


def _double(x: Residue, y: Residue, z: Residue, slope: Residue) -> Residues:
    """`slope` is 3X² + aZ⁴."""
    yz = y * z
    z3, yy = yz + yz, y**2
    twice = yy + yy
    half_s = x * twice
    s, half_c = half_s + half_s, twice**2
    x3 = slope**2 - s - s
    return x3, (s - x3) * slope - half_c - half_c, z3


def double_halving(x: Residue, y: Residue, z: Residue) -> Residues:
    xx = x**2
    return _double_halving(x, y, z, xx / 2 + xx)


def double_minus_three_halving(x: Residue, y: Residue, z: Residue) -> Residues:
    zz = z**2
    third = (x - zz) * (x + zz)
    return _double_halving(x, y, z, third / 2 + third)


def double_with_a_halving(x: Residue, y: Residue, z: Residue, a: Residue) -> Residues:
    term, xx = (z**2) ** 2 * a, x**2
    return _double_halving(x, y, z, (term + xx) / 2 + xx)


def _double_halving(x: Residue, y: Residue, z: Residue, slope: Residue) -> Residues:
    """`slope` is (3X² + aZ⁴)/2. Half the usual Z saves four additions (Longa and Gebotys, 2010)."""
    z3, yy = y * z, y**2
    s, c = x * yy, yy**2
    x3 = slope**2 - s - s
    return x3, (s - x3) * slope - c, z3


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


def edwards_double(x: Residue, y: Residue, z: Residue) -> Residues:
    """Gives X, Y, Z, E and H."""
    whole, xx, yy = (x + y) ** 2, x**2, y**2
    h, g = xx + yy, xx - yy
    e, zz = h - whole, z**2
    f = zz + zz + g
    return e * f, g * h, f * g, e, h


def edwards_add(
    x: Residue, y: Residue, z: Residue, e: Residue, h: Residue, plus: Residue, minus: Residue, t: Residue
) -> Residues:
    """The second point is given as Y + X, Y - X and 2dXY/Z. If its Z is not 1, z must be multiplied by that first."""
    c, d = e * h * t, z + z
    f, g = d - c, d + c
    lower, upper = (y - x) * minus, (y + x) * plus
    e, h = upper - lower, upper + lower
    return e * f, g * h, f * g, e, h


def edwards_entry(x: Residue, y: Residue, e: Residue, h: Residue, twice_d: Residue) -> Residues:
    """A point as `edwards_add` takes its second."""
    return y + x, y - x, e * h * twice_d


def edwards_x_squared(y: Residue, d: Residue, one: Residue) -> Residues:
    """Its numerator and its denominator."""
    yy = y**2
    return yy - one, yy * d + one
