"""A program that is written for micro-ecc's interface, on the wrappers of --api."""

import hashlib
import subprocess

import pytest
from curve.calling import assert_right, build, simulated
from ref import openssl
from verify.commands import ecckit

from ecckit.verify import link

PROGRAM = """
#include <uECC.h>

uint8_t hash[32], peer[2 * SIZE], theirs[2 * SIZE], key[KEY_SIZE], pub[2 * SIZE], secret[SIZE], sig[2 * SIZE];

static int counting(uint8_t *dest, unsigned size)
{
    static uint8_t next;
    while (size--)
        *dest++ = ++next;
    return 1;
}

static int broken(uint8_t *dest, unsigned size)
{
    return dest && !size;
}

int run(void)
{
    const struct uECC_Curve_t *curve = CURVE();
    uint8_t compressed[1 + SIZE];
    if (!curve || uECC_curve_private_key_size(curve) != KEY_SIZE || uECC_curve_public_key_size(curve) != 2 * SIZE)
        return 1;
    if (uECC_make_key(pub, key, curve) != (uECC_get_rng() != 0))
        return 2;
    uECC_set_rng(broken);
    if (uECC_make_key(pub, key, curve) || uECC_sign(key, hash, sizeof hash, sig, curve))
        return 3;
    uECC_set_rng(counting);
    if (!uECC_make_key(pub, key, curve) || !uECC_sign(key, hash, sizeof hash, sig, curve))
        return 4;
    uECC_compress(peer, compressed, curve);
    uECC_decompress(compressed, peer, curve);
    if (!uECC_valid_public_key(peer, curve) || !uECC_shared_secret(peer, key, secret, curve))
        return 5;
    if (!uECC_verify(peer, hash, sizeof hash, theirs, curve))
        return 6;
    peer[0] ^= 1;
    return uECC_valid_public_key(peer, curve) || uECC_verify(peer, hash, sizeof hash, theirs, curve) ? 7 : 0;
}
"""


@pytest.mark.parametrize(("target", "name"), [("avr", "secp160r1"), ("thumb", "secp256r1")])
def test_a_program_for_micro_ecc_interoperates(tmp_path, target, name):
    build(tmp_path / "lib", name, target, api="micro-ecc")
    size, key_size = (20, 21) if name == "secp160r1" else (32, 32)
    defines = f"#define SIZE {size}\n#define KEY_SIZE {key_size}\n#define CURVE uECC_{name}\n"
    (tmp_path / "sketch.c").write_text(defines + PROGRAM)
    sources = [tmp_path / "sketch.c", tmp_path / "lib" / "uECC.c"]
    machine = link(tmp_path / "lib", after=sources, cflags=["-Wall", "-Wextra", "-Werror"])[-1].machine

    k, digest = 3**90, hashlib.sha256(b"").digest()
    signature = openssl.sign(name, k, digest)
    machine.write("hash", digest)
    machine.write("peer", openssl.public_key(name, k)[1:])
    machine.write("theirs", signature[key_size - size : key_size] + signature[-size:])
    outcome = machine.call("run", statics=True, limit=1 << 30)
    assert (outcome.fault, outcome.returned) == (None, 0)
    public = b"\4" + machine.read("pub", 2 * size)
    assert public == openssl.public_key(name, int.from_bytes(machine.read("key", key_size), "big"))
    assert machine.read("secret", size) == openssl.derive(name, k, public)
    assert openssl.verify(name, public, digest, machine.read("sig", 2 * size))


def test_a_host_has_a_generator_of_its_own(tmp_path):
    build(tmp_path, "P-192", "c", api="micro-ecc", only=["keygen", "public_key"])
    program = '#include "uECC.h"\nint main() { uint8_t p[48], k[24]; return !uECC_make_key(p, k, uECC_secp192r1()); }'
    (tmp_path / "main.c").write_text(program)
    subprocess.run(["gcc", "-std=c99", "-Wall", "-Wextra", "-Werror", *tmp_path.glob("*.c")], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "a.out"], check=True)


def test_an_uno_gets_a_faster_ecdh_than_micro_eccs(tmp_path):
    library = simulated(tmp_path, "P-256", "avr", mcu="atmega328p", api="micro-ecc")
    assert "--only" not in library.manifest.command
    assert library.ecdh(5, library.curve.public_key(7)) == library.curve.ecdh(7, library.curve.public_key(5))
    assert library.cycles < 28_000_000


def test_the_wrappers_come_and_go_with_the_option(tmp_path):
    words = ("gen", "P-192", "--target", "thumb", "--only", "validate", "--no-verify", "--out", tmp_path)
    assert ecckit(*words, "--api", "micro-ecc").status == 0
    assert "uECC.c" in (tmp_path / "p192.cmake").read_text()
    assert_right(tmp_path)
    assert ecckit(*words).status == 0
    assert not list(tmp_path.glob("uECC*"))
    for spec, cause in (("P-384", "micro-ecc has no P-384"), ("233", "--api is for curves")):
        assert cause in ecckit("gen", spec, "--target", "c", "--api", "micro-ecc", "--out", tmp_path).err
