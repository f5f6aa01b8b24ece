"""The model of the standard prime curves and of SHA-2, against NIST's files, the RFCs, OpenSSL and hashlib."""

import hashlib
import subprocess
from random import Random

import pytest
from ref import nist_cases

from ecckit.contract.hash_functions import HASHES
from ecckit.errors import InputError
from ecckit.ref import any_curve
from ecckit.verify.curve.hashes import HashState, edge_lengths


@pytest.mark.parametrize("name", nist_cases.PRIME_CURVES)
def test_nists_files(name, some):
    curve = any_curve(name)
    for case in some(nist_cases.signings(name), 4):
        assert curve.public_key(case.k) == case.public
        assert curve.sign(case.k, case.digest, nonce=case.nonce) == case.signature
    for case in some(nist_cases.verifyings(name), 6):
        assert curve.verify(case.public, case.digest, case.signature) == case.valid
    for case in nist_cases.deterministic_signings(name):
        assert curve.sign(case.k, case.digest) == case.signature


@pytest.mark.parametrize("name", ["X25519", "X448", "brainpoolP256r1", "brainpoolP384r1", "brainpoolP512r1"])
def test_the_rfcs_exchanges(name):
    assert {any_curve(name).ecdh(case.k, case.peer) == case.secret for case in nist_cases.exchanges(name)} == {True}


def test_ed25519(some):
    curve = any_curve("Ed25519")
    for secret, message, signature in some(nist_cases.ed25519_signings(), 8):
        assert curve.sign(secret[:32], message) == signature
        assert [curve.verify(secret[32:], message + tail, signature) for tail in (b"", b"\0")] == [True, False]


@pytest.mark.parametrize("kind", HASHES.values(), ids=list(HASHES))
def test_sha_2(kind):
    for message in map(Random(0).randbytes, edge_lengths(kind)):
        state = HashState.read(kind, HashState.first(kind).absorb(message[:9]).written())
        assert state.absorb(message[9:]).digest() == hashlib.new(kind.name, message).digest()


def ecparam(path, *words):
    subprocess.run(["openssl", "ecparam", *words, "-outform", path.suffix[1:], "-out", path], check=True)
    return path


@pytest.mark.parametrize("suffix", [".pem", ".der"])
@pytest.mark.parametrize("encoding", ["named_curve", "explicit"])
@pytest.mark.parametrize("name", ["prime256v1", "secp160r1", "brainpoolP384r1", "sect233k1"])
def test_openssls_parameters_are_the_named_curves(tmp_path, name, encoding, suffix):
    assert any_curve(ecparam(tmp_path / f"curve{suffix}", "-name", name, "-param_enc", encoding)) == any_curve(name)


def test_a_curve_that_is_not_built_in_needs_its_parameters(tmp_path):
    curve = any_curve(
        ecparam(tmp_path / "whole.pem", "-name", "secp128r2", "-param_enc", "explicit", "-conv_form", "compressed")
    )
    assert (curve.field.bits, curve.cofactor) == (128, 4)
    with pytest.raises(InputError, match="param_enc explicit"):
        any_curve(ecparam(tmp_path / "named.pem", "-name", "secp128r2"))
    der = bytearray(ecparam(tmp_path / "whole.der", "-name", "secp128r2", "-param_enc", "explicit").read_bytes())
    der[-5] ^= 2
    (tmp_path / "whole.der").write_bytes(der)
    with pytest.raises(InputError, match="order"):
        any_curve(tmp_path / "whole.der")
