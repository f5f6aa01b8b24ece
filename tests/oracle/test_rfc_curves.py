"""Vectors and checks for X25519, X448, Ed25519 and P-256."""

import pytest
from curve.calling import build
from verify.commands import ecckit

from ecckit import testing
from ecckit.ref import any_curve
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.rfc import little
from ecckit.verify.oracle.curves.judge import judge
from ecckit.verify.oracle.curves.vectors import vectors
from ecckit.verify.oracle.subject import Answer


@pytest.mark.parametrize(
    ("name", "form"), [("X25519", "csv"), ("X448", "rsp"), ("Ed25519", "c"), ("Ed25519", "json"), ("P-256", "json")]
)
def test_a_file_of_vectors_passes_as_its_own_results(tmp_path, name, form):
    path = tmp_path / "vectors"
    assert ecckit("vectors", name, "--op", "all", "--count", 9, "--format", form, "--out", path).status == 0
    assert ecckit("check", name, "--results", path).status == 0


def causes(name, op, answer):
    curve = any_curve(name)
    answers = [Answer(op, each.inputs, answer(curve, each), each.purpose) for each in vectors(curve, [op], 40, 0)]
    return set(judge(curve, answers).findings[op].examples)


def ladder(curve, k, x):
    return ((parameters_of(curve).group.multiply_x(k, x % curve.field.modulus) or 0).to_bytes(32, "little"),)


@pytest.mark.parametrize(
    ("cause", "scalar", "x"),
    [
        ("zero secret", lambda curve, k: curve.clamp(k), lambda peer: little(peer) % 2**255),
        ("top bit not masked", lambda curve, k: curve.clamp(k), little),
        ("not clamped", lambda curve, k: little(k), lambda peer: little(peer) % 2**255),
    ],
)
def test_the_usual_faults_of_x25519_are_named(cause, scalar, x):
    assert cause in causes(
        "X25519", "ecdh", lambda curve, each: ladder(curve, scalar(curve, each.inputs[0]), x(each.inputs[1]))
    )


def test_a_verifier_that_accepts_everything_is_told_why():
    assert causes("Ed25519", "verify", lambda curve, each: ()) == {
        "malleable signature",
        "bad key",
        "wrong key length",
        "invalid signature",
    }


def test_the_model_passes_as_python_code():
    curve = any_curve("X25519")
    testing.assert_correct("X25519", ecdh=curve.ecdh, public_key=curve.public_key, count=25)


def test_someone_elses_source_is_checked(tmp_path):
    build(tmp_path, "Ed25519", "thumb", only=["verify"])
    words = [
        "check",
        "Ed25519",
        "--target",
        "thumb",
        "--op",
        "verify",
        "--symbol",
        "e_verify",
        "--effort",
        "quick",
        "--count",
        6,
    ]
    words += ["--source", *tmp_path.glob("*.[cS]")]
    assert ecckit(*words).status == 0
    source = tmp_path / "e.c"
    source.write_text(source.read_text().replace("return is_below_order(s);", "return 1;"))
    done = ecckit(*words)
    assert (done.status, "not under the order" in done.out) == (1, True), done.out


def test_run_takes_and_gives_the_rfcs_bytes(tmp_path):
    build(tmp_path, "Ed25519", "thumb", only=["keypair", "sha256"])
    seed, public = bytes(range(32)), any_curve("Ed25519").public_key(bytes(range(32)))
    assert ecckit("run", tmp_path, "keypair", seed.hex(), "--json").json["result"] == [
        (seed + public).hex(),
        public.hex(),
    ]
    assert "must have 32" in ecckit("run", tmp_path, "keypair", "01").err
    assert ecckit("run", tmp_path, "sha256", "616263", "--json").json["result"][0].startswith("ba7816bf")
