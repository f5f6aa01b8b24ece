"""The libraries of the standard prime curves against NIST's files, the RFCs and OpenSSL, on every target."""

import hashlib
import subprocess
from random import Random

import pytest
from curve.calling import SIMULATED, assert_right, build, library_for, raw, simulated
from curve.test_standards import assert_talks_to_openssl
from ref import nist_cases
from verify.commands import ecckit

from bench.c_layer import source_of
from ecckit.ref.curves import any_curve
from ecckit.ref.curves.refusal import Reason
from ecckit.verify import link
from ecckit.verify.curve.operands import CurveOperands

TARGETS = (*SIMULATED, "c")
on_every_target = pytest.mark.parametrize("target", TARGETS)


def assert_exchanges(library, cases):
    assert cases
    for case in cases:
        assert (library.ecdh(case.k, case.peer) == case.secret) == case.valid


@pytest.mark.parametrize("name", nist_cases.PRIME_CURVES)
@on_every_target
@pytest.mark.sweep
def test_nists_files(tmp_path, target, name, some):
    library, count = library_for(tmp_path, name, target), 20 if target == "c" else 1
    for pair in some(nist_cases.key_pairs(name), count):
        assert library.public_key(pair.k) == pair.public
    for case in nist_cases.validations(name):
        assert library.validate(case.public) == (0 if case.valid else Reason.POINT)
    for case in some(nist_cases.signings(name), count):
        assert library.sign_with_nonce(case.k, case.digest, case.nonce) == case.signature
    for is_valid in (True, False):
        for case in some([case for case in nist_cases.verifyings(name) if case.valid == is_valid], count):
            assert (library.verify(case.public, case.digest, case.signature) == 0) == is_valid
    for case in some(nist_cases.deterministic_signings(name), count):
        assert library.sign(case.k, case.digest) == case.signature
    assert_exchanges(library, some(nist_cases.exchanges(name), count))


@pytest.mark.parametrize(
    "name", ["P-224", "secp160r1", "secp256k1", "brainpoolP256r1", "brainpoolP384r1", "brainpoolP512r1"]
)
@on_every_target
@pytest.mark.sweep
def test_openssl_in_both_directions(tmp_path, target, name, some):
    library = library_for(
        tmp_path, name, target, only=["keygen", "public_key", "compress", "ecdh", "sign", "verify", "to_der"]
    )
    assert_talks_to_openssl(library, name)
    if name.startswith("brainpool"):
        assert_exchanges(library, nist_cases.exchanges(name))
    for case in some(nist_cases.secp256k1_signings()) if name == "secp256k1" else ():
        assert library.verify(case.public, case.digest, case.signature) == 0


def openssl(folder, command):
    return subprocess.run(["openssl", *command.split()], cwd=folder, capture_output=True, check=True).stdout


def their_key(folder, library):
    """Returns its public key, after writing it to theirs.pem."""
    openssl(folder, f"genpkey -algorithm {library.curve.name} -out theirs.pem")
    return openssl(folder, "pkey -in theirs.pem -pubout -outform DER")[-library.curve.field.byte_length :]


def write_ours(folder, public):
    prefix = (folder / "e.h").read_text().partition("#define E_SPKI_PREFIX \\\n")[2].partition("\n\n")[0]
    (folder / "ours.der").write_bytes(bytes(int(each, 16) for each in prefix.split(",")) + public)


@pytest.mark.parametrize("name", ["X25519", "X448"])
@on_every_target
@pytest.mark.sweep
def test_rfc_7748(tmp_path, target, name, some):
    library = library_for(tmp_path, name, target)
    assert_exchanges(library, some(nist_cases.exchanges(name)))
    size = library.curve.field.byte_length
    peer, k = their_key(tmp_path, library), library.keygen(Random(name).randbytes(size))
    write_ours(tmp_path, library.public_key(k, peer))
    assert library.ecdh(k, peer) == openssl(
        tmp_path, "pkeyutl -derive -inkey theirs.pem -peerform DER -peerkey ours.der"
    )
    assert library.ecdh(k, peer[1:]) == Reason.ENCODING


@on_every_target
def test_rfc_8032(tmp_path, target, some):
    library = library_for(tmp_path, "Ed25519", target)
    for secret, message, signature in some(nist_cases.ed25519_signings(), 60 if target == "c" else 1):
        public = secret[32:]
        assert library.keypair(secret[:32]) == secret + public
        assert library.sign(secret, message, public) == signature
        state = library.verify_init(public, signature)
        for start in range(0, len(message), 100):
            state = library.verify_update(state, message[start : start + 100])
        assert library.verify_final(state) == 0
    assert library.verify_final(bytes(len(state))) == Reason.SIGNATURE

    (tmp_path / "message").write_bytes(message := b"an image")
    (tmp_path / "sig").write_bytes(library.sign(secret, message))
    write_ours(tmp_path, public)
    assert b"Success" in openssl(
        tmp_path, "pkeyutl -verify -rawin -in message -sigfile sig -pubin -keyform DER -inkey ours.der"
    )
    theirs = their_key(tmp_path, library)
    signature = openssl(tmp_path, "pkeyutl -sign -rawin -in message -inkey theirs.pem")
    assert library.verify(theirs, message, signature) == 0


@on_every_target
def test_sha_2(tmp_path, target):
    names, rng = ("sha256", "sha384", "sha512"), Random(target)
    library = library_for(tmp_path, "X25519", target, only=names)
    for name in names:
        whole, init, update, final = (getattr(library, name + step) for step in ("", "_init", "_update", "_final"))
        for message, digest in nist_cases.digests(name):
            assert whole(message) == digest
        state, parts = init(), [rng.randbytes(size) for size in (0, 1, 62, 1, 64, 300, 129, 55)]
        for part in parts:
            state = update(state, part)
        assert final(state) == hashlib.new(name, b"".join(parts)).digest()


def test_the_edges_of_p_256(tmp_path):
    library = library_for(tmp_path, "P-256", "c")
    curve, n, g = library.curve, library.curve.order, library.curve.generator
    operands = CurveOperands(curve, Random(0))
    [zero] = operands.zero_points()
    for k in (*range(1, 70), *range(n - 70, n)):
        assert library.base_mul(k) == library.point_mul(k, raw(g)) == raw(k * g)
        assert library.point_mul(k, raw(zero)) == raw(k * zero)
    contrived = list(operands.contrived_signatures())
    assert [purpose for _, purpose in contrived] == ["valid: the x of R is over n", "valid: the key has x = 0"]
    for (public, digest, r, s), purpose in (*contrived, *operands.signatures()):
        assert library.verify(public, digest, r << 256 | s) == 0, purpose
        assert library.verify(public, digest, r + 1 << 256 | s) == Reason.SIGNATURE, purpose
    for k in (1, n - 1):
        assert library.verify(curve.public_key(k), bytes(32), library.sign(k, bytes(32))) == 0


def test_a_comb_that_meets_equal_points(tmp_path):
    """Where the sum so far is the last entry, the scalar is twice that entry. Each of the last table's is tried."""
    options = {"only": ["base_mul"], "base_window": 6, "base_tables": 2}
    plan, library = (
        source_of("brainpoolP256r1", "c", options).plan,
        library_for(tmp_path, "brainpoolP256r1", "c", **options),
    )
    assert plan.risky_columns
    for entry in plan.comb_scalars():
        for k in (2 * entry % plan.curve.order, -2 * entry % plan.curve.order):
            assert library.base_mul(k) == raw(k * plan.curve.generator)


@pytest.mark.parametrize(
    ("target", "name", "options"),
    [
        ("thumb", "X25519", {}),
        ("msp430", "Ed25519", {"only": ["keypair", "verify", "sha384"]}),
        ("thumb", "P-256", {"only": ["ecdh"], "max_flash": 6144}),
        ("thumb", "secp160r1", {"optimize": "size", "only": ["verify", "sign"]}),
    ],
)
@pytest.mark.sweep
def test_every_check_passes(tmp_path, target, name, options):
    build(tmp_path, name, target, **options)
    assert_right(tmp_path)


@pytest.mark.parametrize(
    ("name", "only"), [("Ed25519", "verify_init"), ("Ed25519", "keypair"), ("X25519", "ecdh"), ("X448", "sha512_final")]
)
def test_the_example_runs(tmp_path, name, only):
    assert (
        ecckit("gen", name, "--target", "c", "--name", "e", "--only", only, "--no-verify", "--out", tmp_path).status
        == 0
    )
    flags = ["-Wall", "-Wextra", "-Werror", "-DE_EXAMPLE_MAIN", "-I."]
    subprocess.run(["gcc", *flags, *tmp_path.rglob("*.c")], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "a.out"], check=True)


def test_avr_gcc_links_a_walk_whose_loop_is_at_the_reach_of_a_branch(tmp_path):
    build(tmp_path, "P-384", "avr", timing="variable")
    assert link(tmp_path, cflags=["-O3"])[-1].defines("verify")


def test_p_256_fits_an_uno_and_leaves_the_sketch_half(tmp_path):
    library = simulated(tmp_path, "P-256", "avr", mcu="atmega328p")
    curve, functions = any_curve("P-256"), library.manifest.functions
    assert library.manifest.flash <= 24 * 1024
    assert max(functions[name].stack for name in ("ecdh", "sign", "verify")) + 65 + 64 + 64 <= 1024
    assert library.ecdh(5, curve.public_key(7)) == curve.ecdh(7, curve.public_key(5))
    assert library.verify(curve.public_key(5), bytes(32), library.sign(5, bytes(32))) == 0
