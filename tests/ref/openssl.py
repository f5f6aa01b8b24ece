"""The `openssl` command as an oracle for curves. It takes and gives what the C library does.

A curve is NIST's name or SEC 2's, or `Explicit`. Keys are ints, public keys are SEC 1 encodings, and
signatures are r then s.
"""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

_EC_PUBLIC_KEY = bytes.fromhex("06072a8648ce3d0201")


class Explicit(NamedTuple):
    """y² = x³ + ax + b modulo p."""

    p: int
    a: int
    b: int
    gx: int
    gy: int
    order: int
    cofactor: int

    def der(self) -> bytes:
        a, b, gx, gy = (value.to_bytes((self.p.bit_length() + 7) // 8, "big") for value in self[1:5])
        field = _item(0x30, bytes.fromhex("06072a8648ce3d0101") + _integer(self.p))
        curve = _item(0x30, _item(4, a) + _item(4, b)) + _item(4, b"\4" + gx + gy)
        return _item(0x30, _integer(1) + field + curve + _integer(self.order) + _integer(self.cofactor))


def der_items(data: bytes) -> list[bytes]:
    """The contents of the items that follow one another in `data`."""
    if not data:
        return []
    extra = data[1] & 0x7F if data[1] & 0x80 else 0
    end = 2 + extra + (int.from_bytes(data[2 : 2 + extra], "big") if extra else data[1])
    return [data[2 + extra : end], *der_items(data[end:])]


def der_sequence(data: bytes) -> list[bytes]:
    return der_items(der_items(data)[0])


def raw_signature(der: bytes, scalar_bytes: int) -> bytes:
    return b"".join(int.from_bytes(half, "big").to_bytes(scalar_bytes, "big") for half in der_sequence(der))


@cache
def parameters(curve: str) -> dict[str, str]:
    """The keys of a curve file, with the numbers as OpenSSL prints them."""
    text = _run("ecparam", "-name", _name(curve), "-param_enc", "explicit", "-text", "-noout").decode()
    printed = dict(re.findall(r"^(\w+)[^:\n]*:\s+((?:[0-9a-f]{2}:\s*)+[0-9a-f]{2}|\d+)", text, re.MULTILINE))
    generator = re.sub(r"[\s:]", "", printed["Generator"])[2:]
    half = len(generator) // 2
    field = "0x" + re.sub(r"[\s:]", "", printed.get("Polynomial") or printed["Prime"])
    keys = {"field": field if "Polynomial" in printed else f"p={field}", "gx": generator[:half], "gy": generator[half:]}
    return keys | {key.lower(): printed[key] for key in ("A", "B", "Order", "Cofactor")}


def make_key(curve: str) -> int:
    key = _run("ecparam", "-name", _name(curve), "-genkey", "-noout", "-outform", "DER")
    return int.from_bytes(der_sequence(key)[1], "big")


def public_key(curve: str, k: int, compressed: bool = False) -> bytes:
    form = "compressed" if compressed else "uncompressed"
    info = _run("ec", "-inform", "DER", "-in", _private(curve, k), "-pubout", "-outform", "DER", "-conv_form", form)
    return der_sequence(info)[1][1:]


def derive(curve: str, k: int, peer: bytes) -> bytes:
    keys = ["-keyform", "DER", "-inkey", _private(curve, k), "-peerform", "DER", "-peerkey", _public(curve, peer)]
    return _run("pkeyutl", "-derive", *keys)


def sign(curve: str, k: int, digest: bytes) -> bytes:
    order = curve.order if isinstance(curve, Explicit) else int(re.sub(r"[\s:]", "", parameters(curve)["order"]), 16)
    der = _run("pkeyutl", "-sign", "-keyform", "DER", "-inkey", _private(curve, k), "-in", digest)
    return raw_signature(der, (order.bit_length() + 7) // 8)


def verify(curve: str, public: bytes, digest: bytes, signature: bytes) -> bool:
    half = len(signature) // 2
    der = _item(0x30, b"".join(_integer(int.from_bytes(n, "big")) for n in (signature[:half], signature[half:])))
    return verify_der(curve, public, digest, der)


def verify_der(curve: str, public: bytes, digest: bytes, der: bytes) -> bool:
    key = ["-pubin", "-keyform", "DER", "-inkey", _public(curve, public)]
    said = _run("pkeyutl", "-verify", *key, "-in", digest, "-sigfile", der, tolerate=b"Verification Failure")
    return b"Verified Successfully" in said


def _name(curve: str) -> str:
    if curve[1] != "-" or curve[0] == "P":
        return curve.replace("brainpoolp", "brainpoolP").replace("sm2", "SM2")
    return "sect163r2" if curve == "B-163" else f"sect{curve[2:]}{'k' if curve[0] == 'K' else 'r'}1"


@cache
def _identifier(curve: str) -> bytes:
    return curve.der() if isinstance(curve, Explicit) else _run("ecparam", "-name", _name(curve), "-outform", "DER")


def _item(tag: int, content: bytes) -> bytes:
    length = len(content).to_bytes(1 + (len(content) > 255), "big")
    return bytes([tag, *[0x80 | len(length)] * (len(content) > 127)]) + length + content


def _integer(value: int, tag: int = 2) -> bytes:
    return _item(tag, value.to_bytes(value.bit_length() // 8 + 1, "big"))


def _private(curve: str, k: int) -> bytes:
    return _item(0x30, _integer(1) + _integer(k, tag=4) + _item(0xA0, _identifier(curve)))


def _public(curve: str, point: bytes) -> bytes:
    return _item(0x30, _item(0x30, _EC_PUBLIC_KEY + _identifier(curve)) + _item(3, b"\0" + point))


def _run(*arguments: str | bytes, tolerate: bytes | None = None) -> bytes:
    """An argument that is bytes is passed as a file."""
    with tempfile.TemporaryDirectory() as scratch:
        words = []
        for index, argument in enumerate(arguments):
            if isinstance(argument, bytes):
                Path(scratch, str(index)).write_bytes(argument)
            words.append(str(index) if isinstance(argument, bytes) else argument)
        done = subprocess.run(["openssl", *words], cwd=scratch, capture_output=True, timeout=60)
    assert done.returncode == 0 or (tolerate and tolerate in done.stdout), done.stderr.decode()
    return done.stdout
