"""The point formulas. Their steps are in an order that lets code work in place, with few temporaries.

A point (X : Y : Z) has x = X/Z and s = Y/Z², and Z = 0 at infinity. In López-Dahab coordinates s is y. In complete
coordinates it is y + x²: these are Pornin's (X : S : Z : T), from "Efficient and Complete Formulas for Binary Curves"
(2022), with X and Z changing names, scaled so that b needs no root, and with T = XZ computed where it is used. They
have no exceptional case in a subgroup of odd order. In both systems -P has s + x, which is called u.

The generated code walks a Koblitz scalar with buckets by default, for these reasons. With M and S for the field's
multiplications and squarings, τ then acts on an affine point, in 2S rather than 3S, and no table needs an inversion.
The squares of x that the walk passes through add up to the half-trace that the subgroup check needs for the cofactor 4,
so that check costs only additions. It is therefore finished after the walk, while the curve's equation and the trace
are checked before it. About half of the α_u are μ − τ times a smaller one, and a multiplication by μ − τ takes only 2M
+ 3S, which makes gathering the buckets cheap.

A step of the ladder takes 6M + 4S, or 5M + 4S where b = 1. A mixed addition takes 6M + 2S in the complete formulas, or
7M + 2S where a = 1, and 8M + 5S in those of López and Dahab.
"""

from ecckit.ref.curves.formula import Term

Terms = tuple[Term, ...]


def equation(x: Term, y: Term, a: Term, b: Term) -> Terms:
    """Zero for a point of the curve."""
    return ((y + x) * y + (x + a) * x**2 + b,)


def flip(x: Term, y: Term) -> Terms:
    """From y to the s of complete coordinates, and back."""
    return (y + x**2,)


def blind(x: Term, y: Term, z: Term, r: Term) -> Terms:
    return x * r, y * r**2, z * r


def scale(x: Term, y: Term, inverse: Term) -> Terms:
    """(x, s), given 1/Z."""
    return x * inverse, y * inverse**2


def frobenius(x: Term, y: Term, z: Term) -> Terms:
    return x**2, y**2, z**2


def complete_add(x1: Term, y1: Term, z1: Term, x2: Term, y2: Term, z2: Term, t2: Term, a: Term, b: Term) -> Terms:
    return _complete(x1, y1, z1, x2, y2, t2, y2 + t2, a, b, z1 * z2)


def complete_mixed_add(x1: Term, y1: Term, z1: Term, x: Term, s: Term, u: Term, a: Term, b: Term) -> Terms:
    return _complete(x1, y1, z1, x, s, x, u, a, b, z1)


def _complete(
    x1: Term, y1: Term, z1: Term, x2: Term, y2: Term, t2: Term, u2: Term, a: Term, b: Term, zz: Term
) -> Terms:
    f, t1 = zz**2 * b, x1 * z1
    x = (x1 * x2) ** 2 + f
    e = t1 * t2 * a
    d, c = (t1 + y1) * u2, y1 * y2
    z = d + c
    return x, (c + e) * x + f * z, z


def conjugate(x: Term, y: Term, z: Term, t: Term, a: Term) -> Terms:
    """τ̄P = μP - τP in complete coordinates, on a Koblitz curve. It is 2P with the last squarings left out.

    x becomes x + 1/x, and λ = s/x becomes λ + a + 1 + x²/(x² + 1). The curve's equation, which is
    Y² + YT + aT² = (X + Z)⁴, turns the two products of that into one.
    """
    xx, zz = x**2, z**2
    first, second = (xx, zz) if a.operand else (zz, xx)
    product, total = (y + first) * (y + second + t), xx + zz
    return total, product + (total if a.operand else total + t) ** 2, t


def lopez_dahab_gaps(x1: Term, y1: Term, z1: Term, x: Term, y: Term) -> Terms:
    """The differences of y and of x, scaled. Where the second is zero, `lopez_dahab_add` fails."""
    return y1 + y * z1**2, x1 + x * z1


def lopez_dahab_add(rise: Term, run: Term, z1: Term, x: Term, u: Term, a: Term) -> Terms:
    """With the gaps, the mixed addition of Al-Daoud et al. (2002): 8M + 5S where a is 0 or 1."""
    c = run * z1
    z = c**2
    x3 = (run**2 + rise + c * a) * c + rise**2
    return x3, (rise * c + z) * (x * z + x3) + z**2 * u, z


def lopez_dahab_double(x: Term, y: Term, z: Term, a: Term, b: Term) -> Terms:
    scaled, z3 = (z**2) ** 2 * b, x**2 * z**2
    x3 = (x**2) ** 2 + scaled
    return x3, (y**2 + scaled + z3 * a) * x3 + scaled * z3, z3


def ladder_step(x1: Term, z1: Term, x2: Term, z2: Term, x: Term, root_of_b: Term) -> Terms:
    """(2P, P + Q) from the x of P, Q and their difference (López and Dahab, 1999)."""
    left, right = x2 * z1, z2 * x1
    cross, z = left * right, (right + left) ** 2
    total, xx, zz = z * x + cross, x1**2, z1**2
    doubled = zz * xx
    return (xx + zz * root_of_b) ** 2, doubled, total, z


def ladder_end(x1: Term, z1: Term, x2: Term, z2: Term, x: Term, y: Term) -> Terms:
    """kP in complete coordinates, from the x of kP and (k + 1)P. It fails if either is at infinity."""
    both = z1 * z2
    gap = z1 * x + x1
    slope = ((z2 * x + x2) * gap + (x**2 + y) * both) * gap
    common = both * x
    x3, z3 = x1 * common, z1 * common
    return x3, (slope + y * z3) * z3 + x3**2, z3


def slope_equation(x: Term, inverse: Term, a: Term, b: Term) -> Terms:
    """(y/x)² + y/x, from x and 1/x."""
    return (inverse**2 * b + x + a,)


def add(x: Term, y: Term) -> Terms:
    return (x + y,)
