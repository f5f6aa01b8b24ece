"""NIST's files for ECDSA, ECDH and SHA-2, and the examples of the RFCs, as plain cases. They owe nothing to ecckit.

Most readers take a name from CURVES or PRIME_CURVES. Public keys are uncompressed SEC 1, and signatures are r then s.
"""

import base64
import hashlib
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cryptography_vectors import open_vector_file
from ref.openssl import der_sequence, raw_signature

CURVES = [f"{kind}-{degree}" for kind in "KB" for degree in (163, 233, 283, 409, 571)]
PRIME_CURVES = ["P-192", "P-224", "P-256", "P-384", "P-521"]


class Exchange(NamedTuple):
    k: int | bytes
    peer: bytes
    secret: bytes
    valid: bool = True


class KeyPair(NamedTuple):
    k: int
    public: bytes


class Validation(NamedTuple):
    public: bytes
    valid: bool


class Signing(NamedTuple):
    k: int
    public: bytes
    digest: bytes
    nonce: int | None  # None where it is RFC 6979's
    signature: bytes


class Verifying(NamedTuple):
    public: bytes
    digest: bytes
    signature: bytes
    valid: bool


def key_pairs(curve: str) -> list[KeyPair]:
    """Ten for each curve."""
    return [KeyPair(int(record["d"], 16), _public(curve, record)) for record in _records("KeyPair.rsp", curve)]


def validations(curve: str) -> list[Validation]:
    """Twelve for each curve, four of them valid."""
    return [Validation(_public(curve, record), record["Result"] == "P") for record in _records("PKV.rsp", curve)]


def signings(curve: str) -> list[Signing]:
    """Fifteen for each of five hashes."""
    return [
        Signing(int(r["d"], 16), _public(curve, r), _digest(r), int(r["k"], 16), _signature(curve, r))
        for r in _records("SigGen.txt", curve)
    ]


def verifyings(curve: str) -> list[Verifying]:
    """Fifteen for each of five hashes, a fifth of them valid."""
    return [
        Verifying(_public(curve, r), _digest(r), _signature(curve, r), r["Result"] == "P")
        for r in _records("SigVer.rsp", curve)
    ]


def deterministic_signings(curve: str) -> list[Signing]:
    """Two for each curve."""
    text = _text("RFC6979/evppkey_ecdsa_rfc6979.txt")
    private, public = (
        der_sequence(base64.b64decode(re.search(rf"Key ?= ?{curve}_{kind}\n-----BEGIN.*\n([^-]+)", text)[1]))
        for kind in ("PRIV", "PUB")
    )
    k, size = int.from_bytes(der_sequence(private[2])[1], "big"), _scalar_bytes(curve)
    found = re.findall(rf'DigestSign = SHA256\nKey = {curve}_PRIV\n.*\nInput = "(\w+)"\nOutput = (\w+)', text)
    return [
        Signing(k, public[1][1:], hashlib.sha256(word.encode()).digest(), None, raw_signature(bytes.fromhex(der), size))
        for word, der in found
    ]


def exchanges(curve: str) -> list[Exchange]:
    """Those of the KAS files that turn on the peer's key or on the secret, or those of RFC 7027 or 7748."""
    if curve.startswith("X"):
        records = _blocks(_text(f"../{curve}/rfc7748.txt"))
        return [Exchange(*(bytes.fromhex(r[key]) for key in ("INPUT_SCALAR", "INPUT_U", "OUTPUT_U"))) for r in records]
    if curve.startswith("brainpool"):
        records = [r for r in _blocks(_text("../ECDH/brainpool.txt")) if r["curve"] == curve]
        return [
            Exchange(int(r["dA"], 16), bytes.fromhex(f"04{r['x_qB']}{r['y_qB']}"), bytes.fromhex(r["x_Z"]))
            for r in records
        ]
    found, size = [], (int(curve[2:]) + 7) // 8
    for role in ("init", "resp"):
        text = _text(f"../ECDH/KASValidityTest_ECCStaticUnified_NOKC_ZZOnly_{role}.fax")
        for r in _blocks(
            re.split(r"\[E. - SHA\d+\]", text.replace("Result = F (", "Result = "))[1 + PRIME_CURVES.index(curve)]
        ):
            if r["Result"] in ("P", "1", "2", "8"):
                peer = b"\4" + _joined(size, r["QsCAVSx"], r["QsCAVSy"])
                found.append(Exchange(int(r["dsIUT"], 16), peer, _joined(size, r["Z"]), r["Result"] == "P"))
    return found


def secp256k1_signings() -> list[Verifying]:
    """Its file has the form of NIST's SigGen, under the name K-256, but no nonces."""
    records = _records("../SECP256K1/SigGen.txt", "K-256")
    return [Verifying(_public("P-256", r), _digest(r), _signature("P-256", r), True) for r in records]


def ed25519_signings() -> list[tuple[bytes, bytes, bytes]]:
    """The secret, a message of 0 to 1,023 bytes, and its signature. RFC 8032's examples are among them."""
    rows = [list(map(bytes.fromhex, line.split(":"))) for line in _text("../Ed25519/sign.input").splitlines()]
    return [(secret, message, signed[:64]) for secret, _, message, signed, _ in rows]


def digests(name: str) -> list[tuple[bytes, bytes]]:
    """Each message of up to a block, with its digest."""
    records = _blocks(_text(f"../../hashes/SHA2/{name.upper()}ShortMsg.rsp"))
    return [(bytes.fromhex(r["Msg"])[: int(r["Len"]) // 8], bytes.fromhex(r["MD"])) for r in records if "MD" in r]


@cache
def _text(name: str) -> str:
    with open_vector_file(f"asymmetric/ECDSA/{name}", "r") as file:
        return file.read()


def _blocks(text: str) -> list[dict[str, str]]:
    return list(
        filter(None, (dict(re.findall(r"^(\w+) = (\w+)", block, re.MULTILINE)) for block in text.split("\n\n")))
    )


def _records(file: str, curve: str) -> Iterator[dict[str, str]]:
    _, *parts = re.split(r"^\[([PKB]-\d+)(?:,SHA-(\d+))?\]", _text(f"FIPS_186-3/{file}"), flags=re.MULTILINE)
    for name, bits, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        for block in body.split("\n\n") if name == curve else ():
            if "Qx" in (record := dict(re.findall(r"(\w+) = (\w+)", block))):
                yield record | {"hash": f"sha{bits}"}


def _scalar_bytes(curve: str) -> int:
    return {"K-233": 29, "K-409": 51}.get(curve, (int(curve[2:]) + 7) // 8)


def _joined(size: int, *numbers: str) -> bytes:
    return b"".join(int(number, 16).to_bytes(size, "big") for number in numbers)


def _public(curve: str, record: dict[str, str]) -> bytes:
    """A coordinate that is too long for its bytes stays out of range."""
    size = (int(curve[2:]) + 7) // 8
    return b"\4" + _joined(size, *(f"{min(int(record[key], 16), 256**size - 1):x}" for key in ("Qx", "Qy")))


def _signature(curve: str, record: dict[str, str]) -> bytes:
    return _joined(_scalar_bytes(curve), record["R"], record["S"])


def _digest(record: dict[str, str]) -> bytes:
    return hashlib.new(record["hash"], bytes.fromhex(record["Msg"])).digest()
