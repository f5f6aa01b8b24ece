"""`PrimeField`, and the texts that name one."""

import pickle
import time
from random import Random

import pytest
from sympy import isprime

from ecckit.contract.subject import parse_subject
from ecckit.ref import BinaryCurve, BinaryField, InputError, PrimeField
from ecckit.ref.curves.standard import STANDARD
from ecckit.ref.primes import names_prime
from ecckit.ref.primes.spec import NAMED_PRIMES, is_prime
from ecckit.ref.spec import NAMED_FIELDS

P = 65356 * 2**144 + 1


@pytest.mark.parametrize(
    "spec",
    [
        *("65356*2^144+1", " 65356 * 2**144 + 1\n", "1+2^144*65356", "65356·2¹⁴⁴ + 1", "65356\u00d72^(144)+1"),
        *(r"$p = 65356 \cdot 2^{144} + 1$", "p := 0xFF4C*2^144+1.", "16339*2^146+1", "2^160\u2212180*2^144+1"),
        *("GF(65356*2^144+1)", f"GF({P})", "opf160", "OPF-160", "opf_160"),
    ],
)
def test_spellings(spec):
    field = parse_subject(spec).model
    assert (field, field.modulus, field.spec, field.name) == (PrimeField(P), P, "65356*2^144+1", "opf160")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("65357*2^144+1", r"65357\*2\^144\+1 is not prime. The nearest prime of that shape is 65356\*2\^144\+1"),
        ("2^255-19", r"shape u\*2\^k\+1 with u under 2\^16.*The nearest is"),
        ("65356*2^144-1", r"shape.*The nearest is 65356\*2\^144\+1"),
        ("65537*2^144+1", "shape"),
        ("2^16+1", "17 bits is out of range"),
        ("32769*2^47+1", "63 bits is out of range"),
        ("3*2^2047+1", "2049 bits is out of range"),
        ("1-2^144", "not positive"),
        ("GF(7)", "3 bits is out of range"),
        ("opf161", "can't read.*opf160, opf192"),
    ],
)
def test_what_is_meant_as_a_prime_is_refused_as_one(spec, message):
    with pytest.raises(InputError, match=message):
        parse_subject(spec)


@pytest.mark.parametrize("spec", ["", "u*2^k+1", "65356*2^144+", "65356*2^14 4+1", "__import__('os')", 1.5, True, None])
def test_what_is_no_number_is_refused(spec):
    with pytest.raises(InputError, match=r"can't read|must be an integer"):
        PrimeField(spec)


@pytest.mark.parametrize(
    "spec",
    ["3*2^99999999999+1", f"2^{'9' * 900}+1", "9" * 10**5 + "*2^144+1", "2^9+" * 10**5, f"GF({'7' * 10**5})"],
    ids=range(5),
)
def test_huge_input_is_refused_at_once(spec):
    start = time.process_time()
    for read in PrimeField, parse_subject:
        with pytest.raises(InputError) as caught:
            read(spec)
        assert len(str(caught.value)) < 400
    assert time.process_time() - start < 1


def test_nothing_else_is_taken_for_a_prime():
    fields = [*NAMED_FIELDS, "233", "2^233", "2**233", "GF(2^233)", "GF(256)", "2²³³", "0x11b", "0b100011011"]
    fields += ["x^2+x+1", "a^2+a+1", "f^2+f+1", "p^2+p+1", "f(x) = x^{233} + x^{74} + 1", "233,74,0", "233 74 0"]
    assert {type(parse_subject(spec).model) for spec in fields} == {BinaryField}
    assert {type(parse_subject(spec).model) for spec in STANDARD} == {BinaryCurve}
    assert not any(map(names_prime, ["opf160.toml", "2^144+1.toml", "glv160", "mont160", str(P), hex(P), "GF(2)"]))


def test_is_prime_agrees_with_sympy():
    small = [(u << k) + 1 for k in range(2, 9) for u in range(1, 1 << k)]  # squares are among them
    large = [(u << k) + 1 for k in (48, 145) for u in range(64_500, 65_536)]
    assert [p for p in small + large if is_prime(p) != isprime(p)] == []


@pytest.mark.parametrize("name", NAMED_PRIMES)
def test_the_named_fields_and_their_arithmetic(name):
    field, rng = PrimeField(name), Random(name)
    p, bits = field.modulus, int(name[3:])
    assert isprime(p)
    assert (field.name, field.bits, field.radix, (field.u << field.k) + 1) == (name, bits, 2**bits, p)
    assert {field, pickle.loads(pickle.dumps(field)), PrimeField(field.spec), PrimeField(field)} == {field}
    for a in (1, p - 1, p + 1, -5, *(rng.getrandbits(bits + 8) for _ in range(20))):
        b = rng.getrandbits(bits)
        assert (field.add(a, b), field.sub(a, b)) == ((a + b) % p, (a - b) % p)
        assert (field.mul(a, b), field.sqr(a), field.inv(a)) == (a * b % p, pow(a, 2, p), pow(a, p - 2, p))
        assert (field.encode(a), field.decode(a << bits)) == ((a << bits) % p, a % p)
    assert field.inv(0) == field.inv(p) == 0


def test_a_length_that_fills_no_byte():
    field = PrimeField("63*2^153+1")
    assert (field.bits, field.byte_length, field.radix) == (159, 20, 2**160)
    assert (field.spec, field.name) == ("126*2^152+1", "opf_126_152")
