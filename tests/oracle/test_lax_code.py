"""Code that leaves out a check fails, even where few inputs can show that."""

from contextlib import suppress

import pytest

from ecckit import generate, testing
from ecckit.errors import InputError
from ecckit.ref import any_curve, ghash_update

NEAR_A_POWER = ["P-192", "P-256", "P-384", "secp256k1"]


@pytest.mark.parametrize("name", NEAR_A_POWER)
def test_a_y_that_is_not_reduced(name):
    curve = any_curve(name)
    size, p = curve.field.byte_length, curve.field.modulus

    def validate(pub):
        if len(pub) == 1 + 2 * size:
            pub = pub[: 1 + size] + (int.from_bytes(pub[1 + size :], "big") % p).to_bytes(size, "big")
        return bool(curve.decode(pub))

    assert testing.check(curve, validate=lambda pub: bool(curve.decode(pub))).ok
    assert testing.check(curve, validate=validate).wrong == 1


@pytest.mark.parametrize("lax", ["r", "s"])
@pytest.mark.parametrize("name", ["P-256", "secp256k1"])
def test_a_signature_that_is_not_reduced(name, lax):
    curve = any_curve(name)

    def verify(pub, digest, r, s):
        r, s = (r % curve.order, s) if lax == "r" else (r, s % curve.order)
        with suppress(InputError):
            return curve.verify(pub, digest, r.to_bytes(32, "big") + s.to_bytes(32, "big"))

    assert testing.check(curve, verify=verify).wrong == 1


@pytest.mark.parametrize("misread", [lambda data: data[: len(data) % 256], lambda data: data or bytes(16)])
def test_a_hash_that_mistakes_a_length(misread):
    assert not testing.check("ghash", count=40, update=lambda y, h, data: ghash_update(y, h, misread(data))).ok


def test_an_empty_message_is_signed():
    assert b"" in [vector.inputs[1] for vector in testing.vectors("Ed25519", "sign")]


def test_an_empty_buffer_is_scaled():
    assert generate("aes", "avr", only="scale", verify=False).run("scale", b"", 2).data == b""
