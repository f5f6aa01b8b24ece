"""A curve's vectors, files and verdicts."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from ref.tiny_curves import generic, koblitz, write_toml
from verify.commands import ecckit

from ecckit import testing
from ecckit.ref import BinaryCurve
from ecckit.verify.curve.answers import digest_of
from ecckit.verify.oracle.curves.operations import CURVE_OPERATIONS, expected
from ecckit.verify.oracle.formats import FORMATS

TINY, K163 = koblitz(41, 0), BinaryCurve("K-163")
STORED = Path(__file__).parents[1] / "stored" / "curve-vectors-1"
each_format = pytest.mark.parametrize("form", FORMATS)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_toml(TINY, Path("tiny.toml"))


@pytest.mark.parametrize("curve", [TINY, koblitz(5, 0), koblitz(3, 1), koblitz(7, 1), generic(9, 6, 1)], ids=str)
def test_purposes_are_true(curve):
    bad = ("off the", "small order", "subgroup", "another", "twist", "not reduced", "out of range", "infinity", "bad")
    for test in testing.vectors(curve, "all"):
        assert not set(test.purpose) & set(",;\"'")
        if any(word in test.purpose for word in bad) and "ladder" not in test.purpose:
            assert test.result is None, test
        if test.purpose.startswith(("valid", "k ")):
            assert test.result is not None, test


def test_dangerous_points_come_early_and_the_default_has_every_aimed_vector():
    early = {test.inputs[1:]: test.result for test in testing.vectors("K-233", count=20)}
    curve = BinaryCurve("K-233")
    for small in curve.point(0, 1), curve.point(1, 0), curve.point(1, 1):
        for point in small, curve.generator + small:
            assert early[point.x, point.y] is None
    for op in CURVE_OPERATIONS:
        assert list(testing.vectors(TINY, op))[-1].purpose == "random"


def test_aimed_values_hit_their_marks():
    tests = {test.purpose: test for test in testing.vectors(TINY, "point_mul")}
    _, x, y = (tau := tests["k acts as tau: one digit"]).inputs
    assert tau.result == (TINY.field.sqr(x), TINY.field.sqr(y))
    assert next(t for t in testing.vectors(K163, "ecdh", 20) if "zero byte" in t.purpose).result[0][0] == 0


@each_format
def test_files_are_read_back_for_their_own_curve_alone(form):
    assert ecckit("vectors", "tiny.toml", "--op", "all", "--format", form, "--out", "file").status == 0
    assert ecckit("check", "tiny.toml", "--results", "file", "--json").json["checked"] == 9 * 60
    twin = Path("twin.toml")
    twin.write_text(Path("tiny.toml").read_text().replace(hex(TINY.generator.y), hex((-TINY.generator).y)))
    for spec, message in ("K-163", "for the curve tiny_k41_0, not"), (twin, "other parameters"), ("41", "the curve"):
        done = ecckit("check", spec, "--results", "file")
        assert (done.status, message in done.err) == (2, True), done.err
    ecckit("vectors", "41", "--count", 3, "--format", form, "--out", "file")
    assert "it is for the polynomial" in ecckit("check", "tiny.toml", "--results", "file").err


@each_format
def test_stored_files_open(form):
    done = ecckit("check", "K-163", "--results", STORED / f"vectors{FORMATS[form].suffix}", "--json")
    assert (done.status, done.json["checked"]) == (0, 9)


def test_the_header_compiles():
    ecckit("vectors", "tiny.toml", "--op", "all", "--name", "t", "--out", "t.h")
    body = "return t_ecdh_vectors[0].peer_len != 13 || t_ecdh_vectors[0].refused || !t_ecdh_vectors[1].refused;"
    Path("t.c").write_text(f'#include "t.h"\nint main(void) {{ {body} }}\n')
    subprocess.run(["gcc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "t.c", "-o", "t"], check=True)
    subprocess.run(["./t"], check=True)


@pytest.mark.parametrize(
    ("index", "change", "status"),
    [
        (1, {"rx": "1", "ry": "2"}, 2),  # the flag is left over
        (1, {"rx": "1", "ry": "2", "refused": False}, 1),
        (1, {"rx": "00", "ry": "00"}, 0),
        (1, {"rx": "ERROR", "refused": None}, 0),
        (1, {"refused": False}, 2),
        (1, {"refused": "perhaps"}, 2),
        (0, {"rx": None, "ry": None, "refused": "TRUE"}, 1),
        (0, {"k": "f" * 99}, 1),
    ],
)
def test_refusals_in_a_file(index, change, status):
    document = ecckit("vectors", "tiny.toml", "--count", 2).json
    document["tests"][index] |= change
    Path("file").write_text(json.dumps(document))
    assert ecckit("check", "tiny.toml", "--results", "file").status == status


def test_a_field_operation_points_to_the_field():
    assert "give x^163+x^7+x^6+x^3+1 in place of K-163" in ecckit("vectors", "K-163", "--op", "mul").err


def right(op, *inputs):
    return expected(TINY, op, inputs)


def after(op, change):
    return lambda *inputs: (result := right(op, *inputs)) and change(*result)


def whole(digest):
    return digest_of(TINY, int.from_bytes(digest, "big") % TINY.order)


def rightmost(digest):
    return digest_of(TINY, int.from_bytes(digest, "big") % (1 << TINY.order.bit_length()))


def any_subgroup(k, x, y):
    point = k * TINY.point(x, y)
    return (point.x, point.y) if 0 < k < TINY.order else None


def reduced(x, y):
    return right("compress", TINY.field.reduce(x), TINY.field.reduce(y))


def unchecked_key(pub, digest, r, s):
    if (pub[0], len(pub)) != (4, 13) or not (0 < r < TINY.order and 0 < s < TINY.order):
        return right("verify", pub, digest, r, s)
    key, w = TINY.point(int(pub[1:7].hex(), 16), int(pub[7:].hex(), 16)), pow(s, -1, TINY.order)
    e = int(digest.hex(), 16) >> max(8 * len(digest) - TINY.order.bit_length(), 0)
    return (e * w * TINY.generator + r * w % TINY.order * key).x % TINY.order == r


FAULTS = [
    ("point_mul", "point outside the subgroup", any_subgroup),
    ("point_mul", "point off the curve", lambda k, x, y: right("point_mul", k, x, y) if x or y else (1, 1)),
    ("point_mul", "negated point", after("point_mul", lambda x, y: (x, x ^ y))),
    ("point_mul", "swapped results", after("point_mul", lambda x, y: (y, x))),
    ("point_mul", "result off the curve", after("point_mul", lambda x, y: (x, y ^ 4))),
    ("point_mul", "refuses everything", lambda k, x, y: None),
    ("point_add", "infinity", lambda *four: (0, 0) if four[1] ^ four[3] == four[0] else right("point_add", *four)),
    ("base_mul", "scalar out of range", lambda k: right("base_mul", k % TINY.order)),
    ("base_mul", "byte order", lambda k: right("base_mul", int(k.to_bytes(5, "little").hex(), 16) % TINY.order)),
    ("ecdh", "cofactor multiplication", lambda k, q: right("ecdh", k, q) and TINY.ecdh(4 * k % TINY.order, q)),
    ("ecdh", "dropped leading zero", after("ecdh", lambda secret: secret.lstrip(b"\0"))),
    ("ecdh", "byte order", after("ecdh", lambda secret: secret[::-1])),
    ("ecdh", "refuses compressed points", lambda k, peer: right("ecdh", k, peer) if peer[0] == 4 else None),
    ("compress", "unreduced coordinate", reduced),
    ("validate", "bad encoding", lambda pub: right("validate", b"\4" + pub[1:] if pub[0] in (6, 7) else pub)),
    ("sign", "hash not truncated", lambda k, digest: right("sign", k, whole(digest))),
    ("sign", "hash truncated from the wrong end", lambda k, digest: right("sign", k, rightmost(digest))),
    ("verify", "hash not truncated", lambda pub, digest, r, s: right("verify", pub, whole(digest), r, s)),
    ("verify", "refuses high s", lambda *given: right("verify", *given) if 2 * given[3] < TINY.order else None),
    ("verify", "signature out of range", lambda *given: right("verify", *given[:3], given[3] % TINY.order)),
    ("verify", "point outside the subgroup", unchecked_key),
]


@pytest.mark.parametrize(("op", "kind", "function"), FAULTS, ids=[f"{op}: {kind}" for op, kind, _ in FAULTS])
def test_planted_faults_are_named(op, kind, function):
    (failure,) = testing.check(TINY, **{op: function}).to_json()["failures"]
    assert kind in [cause["diagnosis"] and cause["diagnosis"]["kind"] for cause in failure["causes"]]


def test_another_curve_is_named():
    verdict = testing.check(K163, count=1, base_mul=lambda k: expected(BinaryCurve("B-163"), "base_mul", (k,)))
    assert "other NIST curve" in str(verdict)


def test_any_valid_signature_passes():
    verdict = testing.check(
        TINY, count=20, sign=lambda k, digest: divmod(int(TINY.sign(k, digest, b"1").hex(), 16), 1 << 40)
    )
    assert verdict.ok
    assert "16 valid signature(s) are not those of RFC 6979" in str(verdict)


@pytest.mark.parametrize(
    ("op", "line", "shown"),
    [
        ("all", "' '.join(values) or 'OK'", "passed"),
        ("all", "''.join(values) or 'valid'", "passed"),
        ("base_mul", "'0x04' + ''.join(values).upper()", "passed"),
        ("point_mul", "''.join(value.lstrip('0') for value in values)", "A leading zero is dropped"),
        ("validate", "1", "neither `ok` nor `error`"),
        ("ecdh", "'None'", "neither hex nor `error`"),
    ],
)
def test_a_program(op, line, shown):
    ecckit("vectors", "tiny.toml", "--op", op, "--count", 20, "--out", "tests.json")
    Path("mine.py").write_text(f"""
import json, sys
for request, test in zip(sys.stdin, json.load(open("tests.json"))["tests"]):
    words, values = request.split(), list(test.values())[:-2]
    assert words == values[: len(words)]
    values = values[len(words) :]
    print("error" if test["refused"] else {line})
""")
    done = ecckit("check", "tiny.toml", "--op", op, "--count", 20, "--exec", f"{sys.executable} mine.py")
    assert (done.status, shown in done.out) == (shown != "passed", True), done.out
