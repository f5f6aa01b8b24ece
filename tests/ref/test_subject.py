"""A spec becomes a subject with an explicit kind, and a curve has an explicit form."""

from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from ecckit.contract import manifest
from ecckit.contract.subject import Kind, parse_subject
from ecckit.ref import BinaryCurve, BinaryField, Curve, InputError, PrimeField, any_curve
from ecckit.ref.curves import CurveForm, parameters_of
from ecckit.ref.curves.prime_group import PrimeGroup
from ecckit.ref.primes.field import unchecked


@pytest.mark.parametrize(
    ("spec", "kind", "field_kind", "prefix"),
    [
        ("233", Kind.BINARY_FIELD, Kind.BINARY_FIELD, "gf2_233_74"),
        (233, Kind.BINARY_FIELD, Kind.BINARY_FIELD, "gf2_233_74"),
        (BinaryField("aes"), Kind.BINARY_FIELD, Kind.BINARY_FIELD, BinaryField("aes").name),
        ("65356*2^144+1", Kind.PRIME_FIELD, Kind.PRIME_FIELD, "opf160"),
        (PrimeField("opf192"), Kind.PRIME_FIELD, Kind.PRIME_FIELD, "opf192"),
        ("sect233k1", Kind.CURVE, Kind.BINARY_FIELD, "k233"),
        (any_curve("mont160"), Kind.CURVE, Kind.PRIME_FIELD, "mont160"),
        (parameters_of(any_curve("glv160")).keys(), Kind.CURVE, Kind.PRIME_FIELD, "glv160"),
    ],
)
def test_each_spelling_gives_its_kind(spec, kind, field_kind, prefix):
    subject = parse_subject(spec)
    assert (subject.kind, subject.field_subject.kind, subject.prefix) == (kind, field_kind, prefix)
    assert parse_subject(subject.spec) == subject


def test_a_kind_that_is_asked_for_refuses_the_others():
    with pytest.raises(InputError, match="is a curve, and a field is needed"):
        parse_subject("K-233", Kind.BINARY_FIELD)


@pytest.mark.parametrize(
    ("name", "form"),
    [("K-163", CurveForm.BINARY), ("glv160", CurveForm.WEIERSTRASS), ("mont160", CurveForm.MONTGOMERY)],
)
def test_a_curve_file_reads_back_with_its_form(name, form):
    assert any_curve(parameters_of(any_curve(name)).keys() | {"name": "mine"}).form is form
    with pytest.raises(InputError, match="is no Curve"):
        Curve(name)


def test_a_weierstrass_curve_whose_a_is_not_zero_keeps_its_group_law():
    """P-256 has a = -3, and its multiples must be OpenSSL's."""
    p = 2**256 - 2**224 + 2**192 + 2**96 - 1
    base, product = (ec.derive_private_key(k, ec.SECP256R1()).public_key().public_numbers() for k in (1, 0xC0FFEE))
    group = PrimeGroup(unchecked(p), CurveForm.WEIERSTRASS, p - 3, (base.y**2 - base.x**3 + 3 * base.x) % p)
    assert group.holds(product.x, product.y)
    assert group.multiply(0xC0FFEE, (base.x, base.y)) == (product.x, product.y)


def test_a_released_manifest_gives_its_subject():
    stored = manifest.load(Path(__file__).parents[1] / "stored/format-2/stored.json")
    assert (stored.kind, stored.kernels.kind) == (Kind.CURVE, Kind.BINARY_FIELD)
    assert isinstance(stored.subject.curve, BinaryCurve)
    assert stored.subject.field_subject == stored.kernels.subject
