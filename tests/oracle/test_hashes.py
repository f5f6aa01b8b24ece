"""GHASH and POLYVAL as hashes, in their standards' own order."""

import json
import re
import shlex
import sys
from pathlib import Path

import cryptography_vectors
import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from verify.commands import ecckit

from ecckit import testing
from ecckit.errors import WrongCode
from ecckit.ref import BinaryField, ghash_update, polyval_update
from ecckit.verify.oracle.formats import FORMATS

ZEROS = bytes(16)
# Algorithm 1 of SP 800-38D, and a program that answers with it.
PYTHON = """
def dot(a, b):
    x, v, z = int.from_bytes(a, "big"), int.from_bytes(b, "big"), 0
    for i in range(128):
        z ^= v * (x >> 127 - i & 1)
        v = v >> 1 ^ (0xE1 << 120) * (v & 1)
    return z.to_bytes(16, "big")
def update(y, h, data):
    for start in range(0, len(data), 16):
        y = dot(bytes(p ^ q for p, q in zip(y, data[start : start + 16].ljust(16, b"\\0"))), h)
    return y
def hash(h, data):
    return update(bytes(16), h, data)
"""
SERVE = """
import sys
for line in sys.stdin:
    op, *words = line.split()
    print(globals()[op](*map(bytes.fromhex, words)).hex()[::{}])
"""
C = """
#include <stddef.h>
#include <stdint.h>
#ifndef FOLD
#define FOLD 0xe1
#endif
void dot(const uint8_t *a, const uint8_t *b, uint8_t *r) {
    uint32_t z[4] = {0}, v[4] = {0};
    for (int j = 0; j < 16; j++) v[j >> 2] = v[j >> 2] << 8 | b[j];
    for (int i = 0; i < 128; i++) {
        uint32_t take = -(uint32_t)(a[i >> 3] >> (7 - (i & 7)) & 1), low = -(v[3] & 1);
        for (int j = 0; j < 4; j++) z[j] ^= v[j] & take;
        for (int j = 3; j; j--) v[j] = v[j] >> 1 | v[j - 1] << 31;
        v[0] = v[0] >> 1 ^ (low & (uint32_t)FOLD << 24);
    }
    for (int j = 0; j < 16; j++) r[j] = z[j >> 2] >> (24 - 8 * (j & 3));
}
void update(uint8_t *y, const uint8_t *h, const uint8_t *data, size_t len) {
    for (size_t i = 0; i < len; i++) {
        y[i & 15] ^= data[i];
        if ((i & 15) == 15 || i + 1 == len) dot(y, h, y);
    }
}
void hash(const uint8_t *h, const uint8_t *data, size_t len, uint8_t *r) {
    for (int j = 0; j < 16; j++) r[j] = 0;
    update(r, h, data, len);
}
void blocks(uint8_t *y, const uint8_t *h, const uint8_t *data, size_t count) { update(y, h, data, 16 * count); }
void init(uint8_t *context, const uint8_t *h) { for (int j = 0; j < 16; j++) context[j] = h[j]; }
void keyed(const uint8_t *context, uint8_t *y, size_t len, const uint8_t *data) { update(y, context, data, len); }
"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def judged(spec, *tests):
    Path("tests.json").write_text(json.dumps({"tests": tests}))
    return ecckit("check", spec, "--results", "tests.json", "--json")


def padded(data):
    return data + bytes(-len(data) % 16)


def test_the_hashes_within_nists_tags():
    """A tag is the hash plus the encryption of the first counter."""
    text = Path(cryptography_vectors.__path__[0], "ciphers/AES/GCM/gcmEncryptExtIV128.rsp").read_text()
    pattern = r"Key = (\w+)\nIV = (\w{24})\nPT = .*\nAAD = (\w*)\nCT = (\w*)\nTag = (\w{32})\n"
    tests = []
    for key, iv, aad, ct, tag in (map(bytes.fromhex, each) for each in re.findall(pattern, text)):
        stream = Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(ZEROS + iv + b"\0\0\0\1")
        data = padded(aad) + padded(ct) + (len(aad) << 67 | len(ct) << 3).to_bytes(16, "big")
        r = bytes(p ^ q for p, q in zip(tag, stream[16:], strict=True))
        tests.append({"op": "hash", "h": stream[:16].hex(), "data": data.hex(), "r": r.hex()})
    assert (judged("ghash", *tests).json["operations"], judged("ghash", *tests).status) == ({"hash": 375}, 0)
    assert judged("polyval", *tests[-9:]).json["failures"][0]["diagnosis"]["kind"] == "another hash"


def test_the_examples_of_rfc_8452():
    h, data = "25629347589242761d31f826ba4b757b", "4f4f95668c83dfb6401762bb2d01a262d1a24ddd2721d006bbe45f20d3c9f362"
    a, b = "66e94bd4ef8a2c3b884cfa59ca342b2e", "ff000000000000000000000000000000"
    dot = {"op": "dot", "a": a, "b": b, "r": "ebe563401e7e91ea3ad6426b8140c394"}
    polyval = {"op": "hash", "h": h, "data": data, "r": "f7a3b47b846119fae5b7866cf5e5b77e"}
    assert judged("polyval", dot, polyval).status == 0
    assert judged("ghash", polyval | {"r": "bd9b3997046731fb96251b91f9c99d7a"}).status == 0
    assert judged("ghash", polyval).status == 1


@pytest.mark.parametrize("form", FORMATS)
def test_what_is_written_is_read(form):
    text = ecckit("vectors", "polyval", "--op", "hash,update,dot,mul", "--count", 20, "--format", form).out
    Path("tests").write_text(text)
    done = ecckit("check", "polyval", "--results", "tests", "--json")
    assert (done.status, done.json["checked"]) == (0, 80), done.out
    assert form in ("csv", "json") or "order of RFC 8452" in text


def test_all_keeps_its_meaning():
    assert {test.op for test in testing.vectors("ghash", "all", 1)} == {
        test.op for test in testing.vectors(17, "all", 1)
    }


@pytest.mark.parametrize(("step", "status"), [(1, 0), (-1, 1)])
def test_a_program(step, status):
    Path("serve.py").write_text(PYTHON + SERVE.format(step))
    command = f"{shlex.quote(sys.executable)} serve.py"
    done = ecckit("check", "ghash", "--exec", command, "--op", "ghash,update,dot", "--count", 70, "--json")
    assert (done.status, done.json["checked"]) == (status, 208), done.out  # Two have no data.


def ordinary(spec, order, shift=0):
    """An update that takes each block for an ordinary polynomial."""
    field = BinaryField(spec)

    def update(y, h, data):
        state, key = int.from_bytes(y, order), field.reduce(int.from_bytes(h, order) << shift)
        for start in range(0, len(data), 16):
            state = field.mul(state ^ int.from_bytes(padded(data)[start : start + 16], order), key)
        return state.to_bytes(16, order)

    return update


@pytest.mark.parametrize(
    ("spec", "update", "kind", "words"),
    [
        ("ghash", ordinary("ghash", "big"), "reflected bits", "ordinary big-endian polynomial"),
        ("ghash", ordinary("ghash", "little"), "reflected bits", "ordinary little-endian polynomial"),
        ("ghash", ordinary("ghash", "big", 1), "reflected bits and constant factor", "times x^1"),
        ("polyval", ordinary("polyval", "little"), "Montgomery factor", "x^-128"),
        ("polyval", ghash_update, "another hash", "those of GHASH"),
        ("polyval", lambda *given: polyval_update(*given)[::-1], "byte order", "The results"),
        ("ghash", lambda y, h, data: ghash_update(y, h, data[: len(data) & -16]), "short block", "dropped"),
        ("ghash", lambda y, h, data: ghash_update(ZEROS, h, data), "state ignored", "zero"),
        ("ghash", lambda y, h, data: ghash_update(y, h, data[:64]), None, ""),
    ],
)
def test_diagnoses(spec, update, kind, words):
    [failure] = testing.check(spec, count=40, update=update).to_json()["failures"]
    diagnosis = failure["diagnosis"] or {"kind": None, "message": ""}
    assert (diagnosis["kind"], words in diagnosis["message"]) == (kind, True), diagnosis


def test_a_product_of_blocks_that_is_given_as_mul():
    def mul(a, b):
        return int.from_bytes(ghash_update(ZEROS, a.to_bytes(16, "big"), b.to_bytes(16, "big")), "big")

    assert re.search("reflected.*--op dot", str(testing.check("ghash", count=30, mul=mul)))
    with pytest.raises(WrongCode, match="int, not bytes"):
        testing.check("ghash", dot=lambda a, b: 0)


@pytest.mark.parametrize(
    ("change", "words"),
    [({"data": "abc"}, "odd number"), ({"h": "11" * 17}, "a block has 32"), ({"r": ""}, "r is missing")],
)
def test_bad_values(change, words):
    empty = {"op": "hash", "h": "1", "data": "", "r": "0"}
    assert judged("ghash", empty).status == 0
    done = judged("ghash", empty | change)
    assert (done.status, words in done.out) == (2, True), done.out


def source(symbol, *flags):
    Path("k.c").write_text(C)
    words = ["--mcu", "cortex-m4", "--source", "k.c", "--symbol", symbol, "--effort", "quick", "--count", 4, "--json"]
    return ecckit("check", "ghash", *words, *flags)


@pytest.mark.parametrize(
    ("symbol", "flags"),
    [
        ("update", "--op update"),
        ("dot", "--op dot --args a,b,r"),
        ("hash", "--op hash --args h,data,len,r"),
        ("blocks", "--op update --args y,h,data,blocks"),
    ],
)
def test_source_is_recognised_and_then_passes(symbol, flags):
    assert source(symbol).json["hints"] == [f"random operands give right results with {flags}"]
    assert source(symbol, *flags.split()).status == 0


def test_a_key_that_is_set_up_first():
    flags = ["--op", "update", "--args", "ctx:16,y,len,data", "--setup", "init", "--setup-args", "ctx,h"]
    assert source("keyed", *flags).status == 0
    done = source("keyed", *flags, "--cflags", "-DFOLD=0x87")
    assert (done.status, done.json["diagnosis"]["ok"]) == (1, False)
    assert ecckit(*shlex.split(done.json["failures"][0]["command"])[1:], "--json").json == done.json
