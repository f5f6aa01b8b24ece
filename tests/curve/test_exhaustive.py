"""The emitted code on tiny curves, where every scalar and point can be tried and every exceptional case occurs."""

from itertools import accumulate, product, repeat

import pytest
from curve.calling import SIMULATED, Native, raw, simulated
from ref.tiny_curves import generic, koblitz, points

from ecckit.ref.curves import ecdsa
from ecckit.ref.curves.refusal import Reason
from ecckit.verify.curve.answers import expect

VARIABLE = {"timing": "variable"}
DESIGNS = {
    "buckets": {},
    "buckets, variable": VARIABLE,
    "table": {"methods": ["tau-table"]},
    "lopez-dahab": {**VARIABLE, "methods": ["lopez-dahab-formulas"]},
    "seo's secure version": {**VARIABLE, "methods": ["regular", "lopez-dahab-formulas", "masked-euclid"]},
    "ladder": {"methods": ["ladder"]},
}
MULTIPLICATIONS = ["base_mul", "point_mul"]


def multiples(point, count):
    """From 1·P on, by additions alone."""
    return list(accumulate(repeat(point, count)))


def assert_every_scalar(library):
    curve = library.curve
    size, generator = curve.field.byte_length, raw(curve.generator)
    for k, expected in enumerate(multiples(curve.generator, curve.order - 1), 1):
        random = (k * 0x9E3779B1 % (1 << 8 * size)).to_bytes(size, "big") if k % 3 else None
        assert library.base_mul(k, random) == library.point_mul(k, generator, random) == raw(expected), k


@pytest.mark.parametrize("width", range(2, 9))
@pytest.mark.parametrize("design", ["buckets", "buckets, variable", "table", "lopez-dahab"])
@pytest.mark.sweep
def test_every_scalar_at_every_width(tmp_path, design, width):
    curve = koblitz(13, 0) if (width + len(design)) % 2 else koblitz(11, 1)
    options = {"window": width, "base_tables": 1 + width % 2, "only": MULTIPLICATIONS, **DESIGNS[design]}
    assert_every_scalar(Native(tmp_path, curve, "-O0", **options))


@pytest.mark.parametrize(
    ("curve", "design"),
    [
        *(((5, a), design) for a, design in zip((0, 1) * 3, DESIGNS, strict=True)),
        *(((7, 0), design) for design in ("buckets, variable", "lopez-dahab", "ladder")),
        ((7, 2, 1), "ladder"),
        ((7, 4, 1), "ladder"),
        ((7, 6, 0), "ladder"),
    ],
    ids=str,
)
@pytest.mark.sweep
def test_every_point_and_every_signature(tmp_path, curve, design):
    curve = koblitz(*curve) if len(curve) == 2 else generic(*curve)
    library, n, m = Native(tmp_path, curve, "-O0", **DESIGNS[design]), curve.order, curve.field.degree
    subgroup = multiples(curve.generator, n - 1)
    valid = {raw(point): point for point in subgroup}
    for x, y in product(range(2 << m), repeat=2):
        if (encoded := bytes([x, y])) not in valid:
            assert library.point_mul(3, encoded) == library.validate(b"\4" + encoded) == Reason.POINT
    shorts = {point.encode(compressed=True): raw(point) for point in subgroup}
    for short in map(bytes, product((2, 3), range(2 << m))):
        assert library.decompress(short) == shorts.get(short, Reason.POINT)
    assert len(points(curve)) == n * curve.cofactor
    for i, point in enumerate(subgroup, 1):
        assert library.compress(raw(point)) == point.encode(compressed=True)
        for j, other in enumerate(subgroup, 1):
            total = Reason.INFINITY if i + j == n else raw(subgroup[(i + j) % n - 1])
            assert library.point_add(raw(point), raw(other)) == total
            assert library.point_mul(j, raw(point), bytes([i * j % 256])) == raw(subgroup[i * j % n - 1])
    for k, e in product(range(1, n, 1 + n // 16), range(1 << n.bit_length())):
        digest = bytes([e << 8 - n.bit_length()])
        assert library.sign(k, digest) == curve.sign(k, digest)
    public, xs = curve.public_key(3), [None, *(point.x % n for point in subgroup)]
    for e, r, s in product(range(0, n, 1 + n // 16), range(n + 1), range(n + 1)):
        right = 0 < r < n and 0 < s < n and xs[(e + 3 * r) * pow(s, -1, n) % n] == r
        digest = bytes([e << 8 - n.bit_length()])
        assert library.verify(public, digest, bytes([r, s])) == (0 if right else Reason.SIGNATURE)


@pytest.mark.parametrize("timing", ["constant", "variable"])
@pytest.mark.parametrize("target", SIMULATED)
@pytest.mark.sweep
def test_every_scalar_with_each_word_size(tmp_path, target, timing):
    curve = koblitz(11, 1)
    library = simulated(tmp_path, curve, target, timing=timing, only=[*MULTIPLICATIONS, "scalar_inv"])
    assert_every_scalar(library)
    for a in range(1, curve.order):
        assert library.scalar_inv(a) == pow(a, -1, curve.order).to_bytes(2, "big")


def test_der_is_read_strictly(tmp_path):
    """Each byte of a signature is changed, dropped and doubled, with lengths on both sides of DER's long form."""
    library = Native(tmp_path, "K-571", "-O0", only=["to_der", "from_der"])
    curve, n = library.curve, library.curve.order
    for r, s in ((1, 0x80), (n - 1, n - 1), (1 << 486, 1 << 494), (1 << 487, 1 << 494), (1 << 487, 1 << 495)):
        der, signature = ecdsa.to_der(r, s), r.to_bytes(72, "big") + s.to_bytes(72, "big")
        assert library.to_der(signature).startswith(der)
        assert library.from_der(der) == signature
        for i, middle in product(range(len(der)), (b"", b"\0", b"\2", b"\x7f", b"\x80", b"\x81", b"\0\0")):
            changed = der[:i] + middle + der[i + 1 :]
            expected, answer = expect(curve, "from_der", {"der": changed}), library.from_der(changed)
            assert answer in (expected.codes if expected.refused else [expected.output]), changed.hex()
