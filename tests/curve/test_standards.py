"""The generated libraries against NIST's files, RFC 6979 and OpenSSL."""

import hashlib
from itertools import cycle
from random import Random

import pytest
from curve.calling import SIMULATED, Native, raw, simulated
from ref import nist_cases, openssl

from ecckit.ref import BinaryCurve, Koblitz
from ecckit.ref.curves.refusal import Reason
from ecckit.ref.curves.tau import TauRing


def assert_passes_the_files(library, name):
    for pair in nist_cases.key_pairs(name):
        assert library.public_key(pair.k) == pair.public
    for case in nist_cases.validations(name):
        assert library.validate(case.public) == (0 if case.valid else Reason.POINT)
    for case in nist_cases.signings(name):
        assert library.sign_with_nonce(case.k, case.digest, case.nonce) == case.signature
    for case in nist_cases.verifyings(name):
        assert (library.verify(case.public, case.digest, case.signature) == 0) == case.valid
    for case in nist_cases.deterministic_signings(name):
        assert library.sign(case.k, case.digest) == case.signature


def assert_talks_to_openssl(library, name):
    curve, rng = library.curve, Random(name)
    ours, theirs = library.keygen(rng.randbytes(curve.scalar_bytes + 8)), openssl.make_key(name)
    k, digest, random = (
        int.from_bytes(ours, "big"),
        hashlib.sha256(b"").digest(),
        rng.randbytes(curve.field.byte_length),
    )
    public, peer = library.public_key(ours, random), openssl.public_key(name, theirs, compressed=True)
    assert public == openssl.public_key(name, k), theirs
    assert library.ecdh(ours, peer, random) == openssl.derive(name, theirs, library.compress(public[1:])), theirs
    der = library.to_der(library.sign(ours, digest, random))
    assert openssl.verify_der(name, public, digest, der[: 3 + der[2] if der[1] == 0x81 else 2 + der[1]])
    assert library.verify(peer, digest, signature := openssl.sign(name, theirs, digest)) == 0, (theirs, signature)


def assert_the_longest_expansions_fit(library):
    """Scalars whose remainders lie at the corners of the rounding, where random ones almost never do."""
    curve, rng = library.curve, Random(0)
    koblitz, n = Koblitz(curve), curve.order
    tau = -koblitz.delta[0] * pow(koblitz.delta[1], -1, n)
    for corner in [(e0, e1) for e0 in (-1024, -512, 512, 1024) for e1 in (-512, 512)] * 3:
        near = (corner[0] + rng.randint(-2, 2), corner[1] + rng.randint(-2, 2))
        r0, r1 = (part // 1024 + rng.getrandbits(8) for part in TauRing(koblitz.mu).mul(koblitz.delta, near))
        expected = raw((k := (r0 + r1 * tau) % n) * curve.generator)
        assert library.base_mul(k) == library.point_mul(k, raw(curve.generator)) == expected


@pytest.mark.parametrize(
    ("name", "timing"),
    [*((name, "constant") for name in nist_cases.CURVES), ("K-163", "variable"), ("K-233", "variable")],
)
@pytest.mark.sweep
def test_portable_c(tmp_path, name, timing):
    library = Native(tmp_path, name, timing=timing)
    assert_passes_the_files(library, name)
    assert_talks_to_openssl(library, name)
    assert library.self_test() == 0
    if name in ("K-163", "K-233", "K-283"):
        assert_the_longest_expansions_fit(library)


@pytest.mark.parametrize(("target", "name"), list(zip(cycle(SIMULATED[::-1]), nist_cases.CURVES)))
@pytest.mark.sweep
def test_a_sample_in_each_simulator(tmp_path, target, name):
    """The curves take the targets in turn, and the curve sweep has every pair. The largest get three calls."""
    rng = Random(f"{target} {name}")
    library = simulated(tmp_path, name, target, only=["public_key", "sign", "sign_with_nonce", "verify"])
    signing = rng.choice(nist_cases.deterministic_signings(name))
    assert library.sign(signing.k, signing.digest) == signing.signature
    case = rng.choice([case for case in nist_cases.verifyings(name) if case.valid])
    assert library.verify(case.public, case.digest, case.signature) == 0
    invalid = rng.choice([each for each in nist_cases.validations(name) if not each.valid])
    assert library.verify(invalid.public, case.digest, case.signature) == Reason.POINT
    if library.curve.field.degree < 300:
        pair, signing = rng.choice(nist_cases.key_pairs(name)), rng.choice(nist_cases.signings(name))
        assert library.public_key(pair.k) == pair.public
        assert library.sign_with_nonce(signing.k, signing.digest, signing.nonce) == signing.signature


@pytest.mark.parametrize(("target", "timing"), [("avr", "constant"), ("msp430", "variable"), ("thumb", "constant")])
@pytest.mark.sweep
def test_inputs_that_break_similar_libraries(tmp_path, target, timing):
    library = simulated(tmp_path, "K-233", target, timing=timing)
    curve, generator = library.curve, library.curve.generator
    assert (
        library.base_mul(0x0102) == library.point_mul(0x0102, raw(generator)) == openssl.public_key("K-233", 0x0102)[1:]
    )
    for point in (curve.point(0, 1), curve.point(1, 0), generator + curve.point(0, 1)):
        assert library.ecdh(5, point.encode()) == library.ecdh(6, point.encode(compressed=True)) == Reason.POINT
    for k, point in ((1, generator), (curve.order - 1, -generator)):
        assert library.compress(raw(point)) == (short := openssl.public_key("K-233", k, compressed=True))
        assert library.decompress(short) == raw(point)
    assert_talks_to_openssl(library, "K-233")


def test_a_secret_keeps_its_leading_zero(tmp_path):
    curve = BinaryCurve("K-163")
    peer = curve.public_key(7)
    k = next(k for k in range(1, 200) if curve.ecdh(k, peer)[0] == 0)
    secret = simulated(tmp_path, "K-163", "avr", only=["ecdh"]).ecdh(k, peer)
    assert (len(secret), secret[0]) == (21, 0)
    assert secret == openssl.derive("K-163", k, peer)
