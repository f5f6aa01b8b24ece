"""τ-adic expansions, and the multiplications that use them."""

from collections import Counter
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest
from ref.tiny_curves import KOBLITZ_DEGREES, generic, koblitz

from ecckit.ref import BinaryCurve, InputError, Koblitz
from ecckit.ref.curves.koblitz import COORDINATES
from ecckit.ref.curves.tau import WIDTHS, TauRing

# Solinas's α_u for a = 1, as (r0, r1). For a = 0, r1 changes sign.
ALPHAS = {
    2: [(1, 0)],
    3: [(1, 0), (1, -1)],
    4: [(1, 0), (-3, 1), (-1, 1), (1, 1)],
    5: [(1, 0), (-3, 1), (-1, 1), (1, 1), (-3, 2), (-1, 2), (1, 2), (1, -3)],
}
# His chains for a = 1 and w = 5: α_u = sign·τ^shift·α_parent + unit, as u: (parent, sign, shift, unit).
CHAIN = {3: (1, 1, 2, -1), 5: (1, 1, 2, 1), 7: (1, -1, 3, -1), 9: (5, -1, 3, 1), 11: (5, -1, 2, -1), 13: (5, -1, 2, 1)}


def evaluate(ring, digits, width, gap):
    total, step = (0, 0), ring.power((0, 1), gap)
    for digit in reversed(digits):
        total = tuple(map(sum, zip(ring.mul(total, step), ring.value(digit, width), strict=True)))
    return total


def follow(ring, parent, sign, shift, unit):
    r0, r1 = ring.mul(parent, ring.power((0, 1), shift) if shift else (ring.mu, -1))
    return sign * r0 + unit, sign * r1


@pytest.mark.parametrize(("a", "width"), list(product((0, 1), ALPHAS)))
def test_the_published_alphas(a, width):
    expected = [(r0, r1 if a else -r1) for r0, r1 in ALPHAS[width]]
    assert Koblitz(koblitz(5, a)).alphas(width) == dict(zip(range(1, 16, 2), expected, strict=False))


def test_the_published_chains_are_no_shorter_than_ours():
    ring = TauRing(1)
    shifts = {2 * link.digit + 1: link.shift for link in ring.chain(5)}
    for u, (parent, sign, shift, unit) in CHAIN.items():
        assert follow(ring, ring.value(parent, 5), sign, shift, unit) == ring.value(u, 5)
        assert shifts[u] <= shift
    assert ring.tnaf((9, 0), 2) == [1, 0, 0, -1, 0, 1]


@pytest.mark.parametrize(("mu", "width", "conjugates"), list(product((-1, 1), WIDTHS, (False, True))))
def test_a_chain_reaches_every_alpha(mu, width, conjugates):
    ring, known = TauRing(mu), {0: (1, 0)}
    for link in ring.chain(width, conjugates):
        known[link.digit] = follow(ring, known[link.parent], link.sign, link.shift, link.unit)
    assert known == dict(enumerate(ring.alphas(width)))


@pytest.mark.parametrize(("mu", "width"), list(product((-1, 1), WIDTHS)))
def test_every_small_number_expands_within_the_bounds(mu, width):
    ring = TauRing(mu)
    numbers = [r for r in product(range(-26, 27), repeat=2) if ring.norm(r) < 512]
    bounds = {
        bits: (ring.tnaf_length(2**bits - 1, width), ring.regular_length(2**bits - 1, width)) for bits in (4, 8, 9)
    }
    for r in numbers:
        longest, length = next(bound for bits, bound in bounds.items() if ring.norm(r) < 2**bits)
        digits = ring.tnaf(r, width)
        assert (evaluate(ring, digits, width, 1), len(digits) <= longest) == (r, True)
        assert all(high - low >= width for low, high in pairwise(i for i, digit in enumerate(digits) if digit))
        if r[0] & 1 and (width > 2 or r[1] & 1):
            digits = ring.regular(r, width, length)
            assert (evaluate(ring, digits, width, width - 1), len(digits)) == (r, length)
            assert all(digit & 1 and abs(digit) < 1 << width - 1 for digit in digits)


@pytest.mark.parametrize(("m", "a"), [(m, a) for a in (0, 1) for m in KOBLITZ_DEGREES[a]])
def test_delta_has_norm_n_and_remainders_are_short(m, a):
    curve = koblitz(m, a)
    methods, n, rng = Koblitz(curve), curve.order, Random(m)
    ring = TauRing(methods.mu)
    assert ring.norm(methods.delta) == n
    for k in (0, 1, n - 1, n, -1, *(rng.randrange(n) for _ in range(40))):
        assert 7 * ring.norm(methods.reduce(k)) <= 4 * n
        assert len(methods.tnaf(k)) <= m + a


@pytest.mark.parametrize(
    ("curve", "width"),
    [*product([koblitz(3, 1), koblitz(5, 0), koblitz(5, 1)], WIDTHS), *product([koblitz(7, 0), koblitz(7, 1)], (2, 4))],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_scalar_in_every_way(curve, width, monkeypatch):
    methods, point = Koblitz(curve), curve.generator
    remember_lengths_and_chains(monkeypatch)
    scalars = range(curve.order + 1)
    assert len({len(methods.regular(k, width)) for k in scalars}) == 1
    for k, regular, coordinates in product(scalars, (False, True), COORDINATES):
        assert methods.multiply(k, point, width, regular=regular, coordinates=coordinates) == k * point


def remember_lengths_and_chains(monkeypatch):
    """They are the same for every scalar, and would take most of the time."""
    for name in ("regular_length", "chain"):
        monkeypatch.setattr(TauRing, name, cache(getattr(TauRing, name)))


@pytest.mark.parametrize(
    ("name", "width"), [*product(("K-163", "K-233"), WIDTHS), ("K-283", 4), ("K-409", 5), ("K-571", 6)]
)
def test_nists_curves(name, width):
    curve = BinaryCurve(name)
    k, point = Random(width).randrange(curve.order), 3 * curve.generator
    methods, expected = Koblitz(curve), 3 * k * curve.generator
    assert methods.multiply(k, point, width, coordinates="lopez-dahab") == expected
    assert methods.multiply(k, point, width, regular=True) == expected


@pytest.mark.parametrize(("a", "coordinates"), list(product((0, 1), COORDINATES)))
def test_a_table_holds_the_alphas_multiples(a, coordinates):
    curve = koblitz(19, a)
    methods, point, sqr = Koblitz(curve), 5 * curve.generator, curve.field.sqr
    image = curve.point(sqr(point.x), sqr(point.y))
    expected = {u: r0 * point + r1 * image for u, (r0, r1) in methods.alphas(8).items()}
    assert methods.precompute(point, 8, coordinates) == expected


@pytest.mark.parametrize(("coordinates", "width"), list(product(COORDINATES[1:], WIDTHS)))
def test_the_table_takes_one_inversion_and_the_result_another(coordinates, width):
    curve, counts = koblitz(41, 0), Counter()
    Koblitz(curve).multiply(curve.order // 3, curve.generator, width, coordinates=coordinates, counts=counts)
    assert counts["inv"] == 1 + (width > 2)


def test_refusals():
    curve = koblitz(5, 0)
    methods = Koblitz(curve)
    for call, words in [
        (lambda: Koblitz(generic(5, 2)), "not a Koblitz curve"),
        (lambda: methods.tnaf(1, 1), "from 2 to 8"),
        (lambda: methods.regular(1, 9), "from 2 to 8"),
        (lambda: methods.multiply(1, curve.generator, coordinates="jacobian"), "lopez-dahab"),
        (lambda: methods.multiply(1, curve.infinity), "order n"),
        (lambda: methods.multiply(1, curve.point(0, 1)), "order n"),
        (lambda: methods.multiply(1, koblitz(5, 1).generator), "order n"),
    ]:
        with pytest.raises(InputError, match=words):
            call()
