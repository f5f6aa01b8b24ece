"""The points and scalars of a curve at which code is likely to go wrong."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from random import Random

from ecckit.ref.curves import BinaryCurve, Curve, GlvCurve, MontgomeryCurve, Point, PrimeCurve, parameters_of
from ecckit.ref.curves.endomorphism import times

Pair = tuple[int, int]
_TRIES = 64  # for a value that half of all draws give
_WALK = 2048  # for a point with a rarer property
_SMALL_POINTS = 3


@lru_cache(maxsize=16)
def small_points(curve: Curve) -> list[Point]:
    """Some points whose order divides the cofactor, that of order 2 first."""
    parameters, found = parameters_of(curve), set[Point]()
    for lifted in filter(None, (parameters.group.lift(x, 0) for x in range(min(_TRIES, parameters.field_size)))):
        if len(found) >= min(curve.cofactor - 1, _SMALL_POINTS):
            break
        small = curve.order * curve.point(*lifted)
        found |= set(filter(None, (small, -small)))
    return sorted(found, key=lambda point: (point.x, point.y))[:_SMALL_POINTS]


@lru_cache(maxsize=16)
def small_xs(curve: MontgomeryCurve) -> list[int]:
    """The x of points whose order divides 8, on the curve and on its twist."""
    parameters = parameters_of(curve)
    products = (parameters.group.multiply_x(curve.order * parameters.twist[0], x) for x in range(2, 10))
    return sorted({0, 1, curve.field.modulus - 1, *filter(None, products)})


def twisted_xs(curve: Curve, rng: Random) -> Iterator[int]:
    """An x that no point has, if the search finds one."""
    parameters = parameters_of(curve)
    draws = (rng.randrange(parameters.field_size) for _ in range(_TRIES))
    return islice((x for x in draws if parameters.group.lift(x, 0) is None), 1)


def invalid_points(curve: Curve, rng: Random) -> Iterator[tuple[Pair, str]]:
    """Points of other curves, on which the same formulas work."""
    parameters = parameters_of(curve)
    groups = {"on a curve with another b": replace(parameters.group, b=curve.b ^ 2 or 1)}
    if isinstance(curve, BinaryCurve):
        groups["on the twist"] = replace(parameters.group, a=curve.a ^ 1)
    else:
        yield (curve.generator.x, 0), "of order 2 on a curve with another b"
        if not parameters.group.holds(0, curve.generator.y):
            yield (0, curve.generator.y), f"{'with x = 0' if curve.a else 'of order 3'} on a curve with another b"
        yield from (((x, 1), "x is on the twist") for x in twisted_xs(curve, rng))
    for purpose, group in groups.items():
        lifts = (group.lift(rng.randrange(parameters.field_size) or 1, 0) for _ in range(_TRIES))
        yield from ((pair, purpose) for pair in islice(filter(None, lifts), 1))


def unreduced(curve: Curve, point: Point) -> tuple[Pair, Pair]:
    """A pair with x too large and one with y. They are points once reduced, unless none is found that has the room."""
    if isinstance(curve, PrimeCurve):
        return _with_room(curve)
    return (point.x ^ curve.field.modulus, point.y), (point.x, point.y ^ curve.field.modulus)


@lru_cache(maxsize=16)
def _with_room(curve: PrimeCurve) -> tuple[Pair, Pair]:
    p, most, point = curve.field.modulus, curve.field.radix - 1, curve.generator
    x, y = next(filter(None, (parameters_of(curve).group.lift(x, 0) for x in range(1, p))))
    for _ in range(_WALK):
        if min(point.y, p - point.y) + p <= most:
            break
        point += curve.generator
    large_y = point.x, min(point.y, p - point.y) + p
    if large_y[1] > most and not has_fixed_vectors(curve) and not curve.x_only:
        roots = ((_some_root(p, curve.a, curve.b - small * small), small + p) for small in range(1, _TRIES))
        large_y = next(((root, large) for root, large in roots if root is not None), large_y)
    return (min(x + p, most), y), (large_y[0], min(large_y[1], most))


def has_fixed_vectors(curve: Curve) -> bool:
    """Whether release 0.1 wrote vector files for such a curve. A file is held to the vectors of its command."""
    return not isinstance(curve, PrimeCurve) or (not curve.a and curve.field.is_optimal)


def _some_root(p: int, a: int, b: int) -> int | None:
    """A root of x³ + ax + b modulo p. It is found if there is just one for which x + 1 is a square."""
    c0, c1, c2 = 1, 0, 0  # (x + 1)^((p - 1)/2) - 1, modulo the cubic
    for bit in f"{p >> 1:b}":
        x3, x4 = 2 * c1 * c2, c2 * c2
        c0, c1, c2 = (c0 * c0 - b * x3) % p, (2 * c0 * c1 - a * x3 - b * x4) % p, (c1 * c1 + 2 * c0 * c2 - a * x4) % p
        if bit == "1":
            c0, c1, c2 = c0 - b * c2, c1 + c0 - a * c2, c2 + c1
    c0 -= 1
    # One step of Euclid's algorithm leaves their common factor: slope·x + rest.
    slope, rest = (c1 * c1 - c0 * c2 + a * c2 * c2) % p, c0 * c1 + b * c2 * c2
    root = slope and -rest * pow(slope, -1, p) % p
    return None if (root**3 + a * root + b) % p else root


def points_with_small_x(curve: Curve, start: int) -> Iterator[Point]:
    """The first point of order n with an x from `start` on, if a short search finds one."""
    group, stop = parameters_of(curve).group, min(start + _TRIES, parameters_of(curve).field_size)
    points = (curve.point(*pair) for x in range(start, stop) if (pair := group.lift(x, 0)))
    return islice((point for point in points if curve.cofactor == 1 or not curve.order * point), 1)


def special_scalars(curve: Curve) -> list[tuple[int, str]]:
    """Those that are special to the curve's endomorphism. A purpose has no comma, semicolon or quote."""
    n = curve.order
    if isinstance(curve, GlvCurve):
        delta = parameters_of(curve).endomorphism.delta
        pairs = {(0, 1): "k acts as lambda", (0, -1): "k acts as -lambda", (1, 1): "k acts as 1 + lambda"}
        pairs |= {(1, -1): "k acts as 1 - lambda", (0, 2): "k is 2 lambda", (0, -2): "k is -2 lambda"}
        pairs |= dict.fromkeys(product((2, -2), (2, -2)), "both halves of k are even")
        for unit in ((1, 1), (1, -1), (1, 0), (0, 1)):
            first, second = times(delta, unit)
            pairs[first // 2, second // 2] = "the split of k rounds on an edge: its longest halves"
        return [((first + second * curve.eigenvalue) % n, purpose) for (first, second), purpose in pairs.items()]
    if not (isinstance(curve, BinaryCurve) and (tau := _frobenius_eigenvalue(curve))):
        return []
    return [
        (tau, "k acts as tau: one digit"),
        (n - tau, "k acts as -tau: one digit"),
        (tau + 1, "k acts as tau + 1"),
        (pow(tau, curve.field.degree - 1, n), "k acts as the highest power of tau"),
    ]


def _frobenius_eigenvalue(curve: BinaryCurve) -> int | None:
    """The scalar that acts as the Frobenius map τ does. It follows from τ^m = 1 and τ² = μτ - 2."""
    n, mu, (constant, factor) = curve.order, 1 if curve.a else -1, (1, 0)
    for _ in range(curve.field.degree):
        constant, factor = -2 * factor, constant + mu * factor
    return (1 - constant) * pow(factor, -1, n) % n if curve.is_koblitz and factor % n else None
