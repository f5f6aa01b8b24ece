"""GLV and Montgomery curves in the model: their parameters, OpenSSL's answers, and the split of a scalar."""

import pickle
from hashlib import sha256
from itertools import pairwise, product
from random import Random

import pytest
from ref import openssl
from ref.prime_curves import GLV64, GLV65, GLV71, MONT64, MONT65, write_keys
from sympy import isprime, primerange

from ecckit.ref import BinaryCurve, GlvCurve, InputError, MontgomeryCurve, PrimeField, any_curve
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves import prime_formulas as formulas
from ecckit.ref.curves.endomorphism import joint_sparse_form, norm
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.formula import Residue, record
from ecckit.ref.curves.prime_group import PrimeGroup
from ecckit.ref.curves.prime_named import NAMED
from ecckit.ref.curves.spec import to_toml
from ecckit.ref.primes.field import unchecked

SIZES = (160, 192, 224, 256)


def explicit(curve):
    """A Montgomery curve becomes a Weierstrass one by adding A/3 to x. Returns that too."""
    p, g = curve.field.modulus, curve.generator
    shift = curve.a * pow(3, -1, p) % p
    a, b = ((1 - 3 * shift**2) % p, (2 * shift**3 - shift) % p) if curve.a else (0, curve.b)
    return openssl.Explicit(p, a, b, (g.x + shift) % p, g.y, curve.order, curve.cofactor), shift


@pytest.mark.parametrize("name", NAMED)
def test_the_named_curves_pass_the_checks_of_a_users(name):
    curve = any_curve(name.upper())
    assert any_curve(parameters_of(curve).keys()).name == name
    assert (curve.field.bits, curve.cofactor) == (int(name[-3:]), 8 if curve.x_only else 1)
    assert not curve.x_only or curve.field == PrimeField(f"opf{name[-3:]}")
    assert [each for each in parameters_of(curve).weaknesses() if "too weak" not in each] == []
    assert pickle.loads(pickle.dumps(curve)) == curve


def test_known_endomorphism_and_twist():
    curve = GlvCurve("glv160")
    assert curve.beta == 0xEB9978168CC3A7992AD00A29DF1DCBA6A69FEE6
    assert curve.eigenvalue == 0xAC4416C3D631BA4983EB0ED28ABA4AA0A26B619A
    assert parameters_of(MontgomeryCurve("mont160")).twist == (0x3FD300000000000000007015F5EC4F2AFCEE8177, 4)


@pytest.mark.parametrize("bits", SIZES)
def test_glv_keys_secrets_and_signatures_go_both_ways_with_openssl(bits):
    curve, digest = GlvCurve(f"glv{bits}"), sha256(b"a message").digest()
    (theirs, _), k, other = explicit(curve), curve.order // 3, curve.order // 7
    for compressed in (False, True):
        assert curve.public_key(k, compressed) == openssl.public_key(theirs, k, compressed)
    peer = curve.public_key(other, compressed=True)
    assert curve.ecdh(k, peer) == openssl.derive(theirs, k, peer)
    assert curve.verify(peer, digest, openssl.sign(theirs, other, digest))
    verdicts = [openssl.verify(theirs, peer, digest, curve.sign(key, digest)) for key in (other, k)]
    assert verdicts == [True, False]


@pytest.mark.parametrize("bits", SIZES)
def test_montgomery_secrets_are_openssls_on_the_same_curve_in_weierstrass_form(bits):
    curve = MontgomeryCurve(f"mont{bits}")
    (theirs, shift), k, other = explicit(curve), curve.order // 3, curve.order // 7
    secret = openssl.derive(theirs, 8 * k % curve.order, openssl.public_key(theirs, other))
    expected = curve.field.sub(int.from_bytes(secret, "big"), shift).to_bytes(len(secret), "big")
    assert curve.ecdh(k, curve.public_key(other)) == expected == curve.ecdh(other, curve.public_key(k))


def test_square_roots_and_the_ladder_formula_on_every_x_of_tiny_fields():
    step = record(formulas.ladder_step, *"abcde", 5, kind=Residue)
    for p in primerange(40, 120):
        squares, group = {y * y % p for y in range(p)}, PrimeGroup(unchecked(p), CurveForm.MONTGOMERY, 18, 0)
        for x in range(p):
            root = PrimeField(p).sqrt(x)
            assert root is None if x not in squares else root * root % p == x
        for x, k in product(range(1, p), (1, 2, 7, 12, 30)):
            rungs = (1, 0, x, 1)
            for bit in f"{k:b}":
                turn = 2 * int(bit)
                rungs = step.run(group.field, *rungs[turn:], *rungs[:turn], x)
                rungs = rungs[turn:] + rungs[:turn]
            assert group.multiply_x(k, x) == (rungs[0] * pow(rungs[1], -1, p) % p if rungs[1] else None)


def test_the_formulas_cost_what_the_paper_says():
    def cost(function, *inputs):
        counts = record(function, *inputs, kind=Residue).cost
        return counts["mul"], counts["sqr"], counts["mul_small"]

    assert cost(formulas.double, *"xyz") == (3, 4, 0)
    assert tuple(map(sum, zip(cost(formulas.gaps, *"abcde"), cost(formulas.add, *"abcde"), strict=True))) == (8, 3, 0)
    assert cost(formulas.ladder_step, *"abcde", 5) == (5, 4, 1)


@pytest.mark.parametrize("spec", ["glv160", "glv256", GLV65], ids=["160", "256", "65"])
def test_a_scalar_splits_into_short_halves_whose_digits_are_half_zeros(spec):
    curve, rng, columns = GlvCurve(spec), Random(1), []
    n, g = curve.order, curve.generator
    assert curve.eigenvalue * g == curve.point(curve.beta * g.x % curve.field.modulus, g.y)
    for k in (0, 1, n - 1, curve.eigenvalue, *(rng.randrange(n) for _ in range(200))):
        first, second = curve.split(k)
        assert (first + second * curve.eigenvalue - k) % n == 0
        assert 4 * norm((first, second)) <= 3 * n
        columns += curve.joint_sparse_form(k)
    assert columns.count((0, 0)) / len(columns) == pytest.approx(0.5, abs=0.03)


def test_the_joint_sparse_form_has_solinass_properties():
    for pair in product(range(-40, 41), repeat=2):
        digits = joint_sparse_form(*pair)
        assert tuple(sum(column[half] << i for i, column in enumerate(digits)) for half in (0, 1)) == pair
        assert all((0, 0) in digits[i : i + 3] for i in range(len(digits) - 2))
        assert all(low[half] * high[half] != -1 for low, high in pairwise(digits) for half in (0, 1))


@pytest.mark.parametrize("keys", [GLV64, GLV65, GLV71, MONT64, MONT65], ids=range(5))
def test_a_file_reads_back_as_it_is_written(keys, tmp_path):
    curve = any_curve(write_keys(keys, tmp_path / "given.toml"))
    (tmp_path / "again.toml").write_text(to_toml(parameters_of(curve)))
    assert any_curve(tmp_path / "again.toml") == curve
    assert isinstance(curve, MontgomeryCurve if "A" in keys else GlvCurve)


def test_the_other_cube_roots_may_be_given_and_a_prime_in_hex():
    curve = GlvCurve(GLV64)
    other = {"beta": curve.beta**2 % curve.field.modulus, "lambda": curve.eigenvalue**2 % curve.order}
    keys = {key: value for key, value in GLV64.items() if key != "field"}
    assert GlvCurve({**keys, **other, "p": f"{curve.field.modulus:x}"}) == curve


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({**GLV64, "gy": 5}, "not on the curve"),
        ({**GLV64, "n": "ff5100016cad28e9"}, "not an odd prime"),
        ({**GLV64, "n": 1009}, "doesn't have this order"),
        ({**GLV64, "a": 1}, "not on the curve"),
        ({**GLV64, "b": 1 << 64}, "b is not reduced"),
        ({**GLV64, "gx": 1 << 64}, "gx is not reduced"),
        ({**GLV64, "h": 2}, "the cofactor is 0x1"),
        ({**GLV64, "beta": 2}, "beta is 0x"),
        ({**GLV64, "twist_n": 2}, "for Montgomery curves"),
        ({**GLV64, "a": -3, "b": 2}, "singular"),
        ({**GLV64, "field": "65357*2^144+1"}, "not prime"),
        ({**GLV64, "field": "33321*2^2032+1"}, "up to 959"),
        ({**GLV64, "u": 65361, "k": 48}, "keep one"),
        ({**GLV64, "name": "glv160"}, "other parameters"),
        ({**GLV71, "k": 10**30}, "out of range"),
        ({"field": GLV64["field"], "b": 1, "gx": 0, "gy": 1, "n": 3}, "the cofactor can't be confirmed"),
        ({**MONT64, "A": 2}, "singular"),
        ({**MONT64, "twist_cofactor": 4}, "twist_cofactor is 0x8"),
        ({"field": "p=251", "A": 22, "gx": 36, "n": 19}, "the cofactor 4 or 8"),
        ({"field": MONT64["field"], "A": 278, "gx": 5, "n": "3ff7bfffd04dc4af"}, "its twist is not 8 times a prime"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_curve_is_refused(keys, words):
    with pytest.raises(InputError, match=words):
        any_curve(keys)


def test_each_class_takes_only_its_own_kind():
    for kind, name in ((BinaryCurve, "glv160"), (GlvCurve, "mont160"), (MontgomeryCurve, "K-163")):
        with pytest.raises(InputError, match=f"is no {kind.__name__}"):
            kind(name)
    with pytest.raises(InputError, match="no signatures"):
        MontgomeryCurve("mont160").sign(1, b"")
    assert isprime(parameters_of(MontgomeryCurve(MONT64)).twist[0])
