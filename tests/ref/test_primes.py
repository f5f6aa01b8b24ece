"""`PrimeField`, and the texts that name one."""

import pickle
import re
import subprocess
import time
from random import Random

import pytest
from sympy import isprime, sqrt_mod

from bench.prime_shapes import SHAPES, prime
from ecckit.contract.subject import parse_subject
from ecckit.ref import BinaryCurve, BinaryField, InputError, PrimeField
from ecckit.ref.curves.standard import STANDARD
from ecckit.ref.primes import names_prime
from ecckit.ref.primes.optimal import NAMED_PRIMES, is_proth_prime
from ecckit.ref.primes.spec import is_prime
from ecckit.ref.primes.standard import PRIME_STANDARD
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


P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1
GROUPED = "FFFFFFFF 00000001 00000000 00000000\n 00000000 FFFFFFFF FFFFFFFF FFFFFFFF"


@pytest.mark.parametrize(
    ("p", "canonical", "name", "specs"),
    [
        (2**255 - 19, "2^255-19", "fp_255_19", ["2²⁵⁵ \u2212 19", "X25519.p", "ed25519.P", "(1<<255)-19", "-19+2^255"]),
        (
            P256,
            "2^256-2^224+2^192+2^96-1",
            "p256_p",
            ["2**256 - 2**224 + 2**192 + 2**96 - 1", "prime256v1.p", f"p = {GROUPED}", f"p=0x{GROUPED}", f"GF({P256})"],
        ),
        (3329, "p=3329", "fp3329", ["GF(3329)", "13*2^8+1", "p = 0xd01", "p=0d:01", "GF(p=3329)"]),
        (3, "p=3", "fp3", ["GF(3)", "2^2-1"]),
        (2**64 - 2**32 + 1, "2^64-2^32+1", None, ["p = 0xffffffff00000001", "2^32*(2^32-1)+1"]),
        (2**256 + 297, "2^256+297", "fp_256_plus_297", []),
        (2**216 * 3**137 - 1, None, None, ["2^216*3^137-1", "2^{216} \\cdot 3^{137} - 1"]),
        (PRIME_STANDARD["P-256"].order, "P-256.n", "p256_n", ["secp256r1.n", "NIST P-256.n"]),
        (BinaryCurve("K-233").order, None, None, ["K-233.n", "sect233k1.n"]),
        (65361 * 2**144 + 1, "65361*2^144+1", "opf_65361_144", ["glv160.p"]),
    ],
    ids=range(10),
)
def test_spellings_of_other_primes(p, canonical, name, specs):
    field = PrimeField(p)
    assert {parse_subject(spec).model for spec in (field.spec, *specs)} == {field}
    assert (field.spec, field.name) == (canonical or field.spec, name or field.name)
    assert re.fullmatch(r"[a-z]\w{1,20}", field.name)


@pytest.mark.parametrize("name", [name for name, curve in PRIME_STANDARD.items() if curve.cofactor == 1])
def test_the_standard_primes_are_those_that_openssl_prints(name):
    own = (name, *PRIME_STANDARD[name].aliases)[-1]
    command = ["openssl", "ecparam", "-name", own, "-param_enc", "explicit", "-text", "-noout"]
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    prime, order = (re.search(rf"{label}:(\s*(?:\n    .*)+)", text) for label in ("Prime", "Order"))
    assert parse_subject(prime[0]).model == PrimeField(f"{name}.p")
    assert parse_subject(order[1]).model == PrimeField(f"{name}.n")


def test_every_prime_that_is_taken_on_trust_is_prime():
    assert all(isprime(curve.p) and isprime(curve.order) for curve in PRIME_STANDARD.values())


@pytest.mark.parametrize("shape", SHAPES)
def test_the_canonical_spelling_reads_back_and_roots_are_right(shape):
    for spec in filter(None, (prime(bits, shape) for bits in (3, 9, 33, 64, 129))):
        field = parse_subject(spec).model
        assert (field.spec, isprime(field.modulus)) == (spec, True)
        for a in range(20):
            assert field.sqrt(a) == sqrt_mod(a, field.modulus)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("65357*2^144+1", r"65357\*2\^144\+1 is not prime.*The nearest prime of that shape is 65356\*2\^144\+1"),
        ("2^255-17", "2\\^255-17 is not prime: it has the factor 3"),
        ("2^101-1", "is not prime$"),
        ("p=3215031751", "the factor 151"),
        ("p=3825123056546413051", "is not prime$"),  # a strong pseudoprime to the first nine primes
        ("GF(9)", "the factor 3"),
        ("GF(3^5)", "the factor 3"),
        ("2^255-18", "it is even"),
        ("p=2", "from p = 3"),
        ("p=1", "from p = 3"),
        ("3*2^2047+1", "2049 bits is out of range"),
        ("1-2^144", "negative"),
        ("2^-1+3", "a number is missing before -"),
        ("(2^255-19", r"a \) is missing"),
        ("1<<255-19", "a shift needs brackets"),
        ("p=10 00", "Write 0x before hex"),
        ("K-233.p", "binary field"),
        ("P-255.p", "there is no curve"),
        ("opf161", "can't read.*opf160"),
        ("3329", "degree 3329 is out of range.*write p=3329"),
        ("0xfffffffb", "reducible.*write p=0xfffffffb"),
        (str(2**255 - 19), "write p= before it"),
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
    [
        "2^99999999999-1",
        "9^9^9^9",
        "(" * 1000 + "2^5",
        "2^2000*" * 500 + "1",
        "2^" * 1000 + "2",
        "3*2^99999999999+1",
        f"2^{'9' * 900}+1",
        "9" * 10**5 + "*2^144+1",
        "2^9+" * 10**5,
        f"GF({'7' * 10**5})",
    ],
    ids=range(10),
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
    fields += ["x^2+x+1", "a^2+a+1", "f^2+f+1", "p^2+p+1", "f(x) = x^{233} + x^{74} + 1", "233,74,0", "233 74 0", "251"]
    fields += ["p = x^2+x+1"]
    assert {type(parse_subject(spec).model) for spec in fields} == {BinaryField}
    assert {type(parse_subject(spec).model) for spec in STANDARD} == {BinaryCurve}
    assert not any(map(names_prime, ["opf160.toml", "2^144+1.toml", "glv160", "mont160", str(P), hex(P), "GF(2)"]))


def test_is_prime_agrees_with_sympy():
    small = [(u << k) + 1 for k in range(2, 9) for u in range(1, 1 << k)]  # squares are among them
    large = [(u << k) + 1 for k in (48, 145) for u in range(64_500, 65_536)]
    assert [p for p in small + large if is_proth_prime(p) != isprime(p)] == []
    assert [n for n in range(2000) if is_prime(n) != isprime(n)] == []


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
        assert field.half(a) == a * pow(2, -1, p) % p
        assert (field.mul(a, b), field.sqr(a), field.inv(a)) == (a * b % p, pow(a, 2, p), pow(a, p - 2, p))
        assert (field.encode(a), field.decode(a << bits)) == ((a << bits) % p, a % p)
    assert field.inv(0) == field.inv(p) == 0


def test_a_length_that_fills_no_byte():
    field = PrimeField("63*2^153+1")
    assert (field.bits, field.byte_length, field.radix) == (159, 20, 2**160)
    assert (field.spec, field.name) == ("126*2^152+1", "opf_126_152")
