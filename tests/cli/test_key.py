"""`ecckit key`, on the files that the openssl command writes."""

import subprocess
import sys
from pathlib import Path

import pytest
from verify.commands import ecckit

from ecckit.ref import any_curve

ALGORITHMS = {name: f"EC -pkeyopt ec_paramgen_curve:{name}" for name in ("P-256", "secp160r1", "K-233")}
ALGORITHMS |= {
    "P-384": "EC -pkeyopt ec_paramgen_curve:P-384 -pkeyopt ec_param_enc:explicit",
    "X448": "X448",
    "Ed25519": "Ed25519",
}


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "image").write_bytes(b"an image")


def openssl(*commands):
    return [subprocess.run(["openssl", *each.split()], capture_output=True, check=True).stdout for each in commands][-1]


def key(*words):
    done = ecckit("key", *words, "--format", "hex")
    assert done.status == 0, done.err
    return bytes.fromhex(done.out)


@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_file_of_a_key_gives_its_public_key(name):
    info = openssl(f"genpkey -algorithm {ALGORITHMS[name]} -out k.pem", "pkey -in k.pem -pubout -outform DER")
    files = {"k.der": "pkey -in k.pem -outform DER", "p.pem": "pkey -in k.pem -pubout"}
    files |= {"p.der": "pkey -in k.pem -pubout -outform DER", "8.der": "pkcs8 -topk8 -nocrypt -in k.pem -outform DER"}
    if name != "X448":
        request = "req -new -key k.pem -subj /CN=device"
        files |= {"c.pem": f"{request} -x509 -text", "c.der": f"{request} -x509 -outform DER", "r.pem": request}
    if "EC" in ALGORITHMS[name]:
        files |= {"ec.pem": "ec -in k.pem", "short.pem": "ec -in k.pem -pubout -conv_form compressed"}
    openssl(*(f"{command} -out {file}" for file, command in files.items()))
    curve, public, private = any_curve(name), key("k.pem"), key("k.pem", "--private")
    assert info.endswith(public)
    assert len(public) == len(curve.generator.encode())
    assert {key(file, "--curve", name) for file in files} == {public}
    assert (
        curve.public_key(int.from_bytes(private, "big") if "EC" in ALGORITHMS[name] else private[: len(public)])
        == public
    )
    assert private.hex() not in ecckit("key", "k.pem", "--json").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_is_read_as_people_save_it(tmp_path, encoding):
    openssl("ecparam -name prime256v1 -genkey -out k.pem")
    lines = ["Our key:", *(f"  {line} " for line in (tmp_path / "k.pem").read_text().splitlines())]
    (tmp_path / "mailed.txt").write_bytes("\r\n".join(lines).encode(encoding))
    assert key("mailed.txt") == key("k.pem")


def test_a_signature_gets_the_librarys_form():
    openssl(
        "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:K-233 -out k.pem", "dgst -sha256 -sign k.pem -out sig image"
    )
    digest = openssl("dgst -sha256 -binary image")
    assert any_curve("K-233").verify(key("k.pem"), digest, key("sig", "--signature", "--curve", "K-233"))
    assert "--curve" in ecckit("key", "sig", "--signature").err
    assert "add --signature" in ecckit("key", "sig").err
    assert "not a signature on P-384" in ecckit("key", "sig", "--signature", "--curve", "P-384").err
    Path("cut").write_bytes(b"\x30\x44\x02\x20" + bytes(range(1, 61)))
    assert "neither a signature" in ecckit("key", "cut", "--signature").err


def test_a_key_on_a_curve_that_is_not_built_in_takes_that_curves_file():
    openssl("ecparam -name secp112r1 -genkey -out k.pem", "ecparam -name secp112r1 -param_enc explicit -out curve.pem")
    assert "not built in" in ecckit("key", "k.pem").err
    assert openssl("pkey -in k.pem -pubout -outform DER").endswith(key("k.pem", "--curve", "curve.pem"))


def test_the_header_compiles_and_raw_is_the_bytes(tmp_path):
    openssl("genpkey -algorithm Ed25519 -out k.pem")
    (tmp_path / "key.h").write_text(ecckit("key", "k.pem", "--name", "vendor").out)
    program = '#include "key.h"\n#include <stdio.h>\nint main(void) { fwrite(vendor, 1, sizeof vendor, stdout); }'
    subprocess.run(["gcc", "-Wall", "-Werror", "-I.", "-xc", "-"], input=program.encode(), check=True)
    raw = subprocess.check_output([sys.executable, "-m", "ecckit", "key", "k.pem", "--format", "raw"])
    assert subprocess.check_output(["./a.out"]) == raw == key("k.pem")


def test_bad_input_names_its_cause(tmp_path):
    openssl(
        "ecparam -name prime256v1 -genkey -noout -out k.pem",
        "pkey -in k.pem -pubout -outform DER -out p.der",
        "pkey -in k.pem -aes128 -passout pass:secret -out locked.pem",
        "genpkey -algorithm Ed448 -out other.pem",
    )
    der = (tmp_path / "p.der").read_bytes()
    for file, content in {"off.der": der[:-1] + bytes([der[-1] ^ 1]), "cut.der": der[:40], "empty": b""}.items():
        (tmp_path / file).write_bytes(content)
    for words, cause in {
        "p.der --private": "no private key",
        "p.der --curve secp256k1": "not on secp256k1",
        "p.der --signature": "neither a signature",
        "p.der --name a;b": "C identifier",
        "p.der --name int": "a word of C",
        "locked.pem": "encrypted",
        "other.pem": "ed448",
        "off.der": "not on",
        "cut.der": "no key",
        "empty": "neither PEM nor DER",
        "missing": "can't read",
    }.items():
        done = ecckit("key", *words.split())
        assert (done.status, done.out, cause in done.err) == (2, "", True), done.err
