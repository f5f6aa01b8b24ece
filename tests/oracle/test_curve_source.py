"""`check --source` on a curve, against C with planted faults."""

import shlex
from pathlib import Path

import pytest
from ref.tiny_curves import koblitz, write_toml
from verify.commands import ecckit

HEDGED = """#include "t.h"
int hedged(uint8_t *sig, const uint8_t *k, const uint8_t *hash, size_t length, const uint8_t *random) {
    uint8_t own[T_RANDOM_BYTES] = {1};
    return t_sign(sig, k, hash, length, random ? random : own);
}
"""


@pytest.fixture
def check(tmp_path):
    spec, source = write_toml(koblitz(7, 0), tmp_path / "tiny.toml"), Path(__file__).with_name("tiny_curve.c")

    def run(*words, op="point_mul", target="avr"):
        return ecckit("check", spec, "--target", target, "--source", source, "--op", op, "--symbol", op, *words)

    return run


@pytest.mark.parametrize(("op", "target"), [("point_mul", "avr"), ("ecdh", "thumb"), ("ecdh", "msp430")])
def test_right_code_passes(check, op, target):
    done = check("--timing", "constant", "--json", op=op, target=target)
    assert done.status == 0, done.out + done.err
    assert done.json["timing_varied"] is False
    assert done.json["families"]["vectors"] >= 60


@pytest.mark.parametrize(
    ("fault", "kind", "shown"),
    [
        ("NO_SUBGROUP", "result", "point outside the subgroup"),
        ("EARLY_EXIT", "timing", "other k"),
        ("CLEARS_FIRST", "result", "--aliasing none"),
        ("BLINDING", "result", '"random": '),
        ("OVERRUN", "memory", "point_mul"),
        ("DEEP", "budget", "the budget is 4096"),
    ],
)
def test_planted_faults(check, fault, kind, shown):
    done = check("--cflags", f"-D{fault}", "--timing", "constant", "--json")
    assert (done.status, done.json["failures"][0]["kind"]) == (1, kind)
    assert shown in done.out
    if fault == "EARLY_EXIT":
        assert ecckit(*shlex.split(done.json["failures"][0]["command"])[1:]).status == 1


def test_a_leak_and_an_overlap_can_be_allowed(check):
    done = check("--cflags", "-DEARLY_EXIT -DCLEARS_FIRST", "--aliasing", "none", "--effort", "quick")
    assert done.status == 0
    assert "varies" in done.out


def test_options_that_would_do_nothing_are_refused(check):
    assert "--word is for fields" in check("--word", "8").err
    assert "takes no secret" in check("--timing", "constant", op="validate").err


def test_a_generated_library_passes_and_its_variable_time_twin_leaks(tmp_path):
    spec = write_toml(koblitz(19, 1), tmp_path / "tiny.toml")

    def run(timing, op, *words, symbol=None):
        files = [*(tmp_path / timing).glob("*.[cS]")]
        flags = ("--op", op, "--symbol", symbol or f"t_{op}", "--effort", "quick", "--json", *words)
        return ecckit("check", spec, "--target", "avr", "--source", *files, *flags)

    for timing in "constant", "variable":
        ecckit(
            "gen", spec, "--target", "avr", "--name", "t", "--timing", timing, "--no-verify", "--out", tmp_path / timing
        )
    for op, *words in ("sign", "--timing", "constant"), ("verify",), ("point_add",), ("compress",):
        done = run("constant", op, *words)
        assert done.status == 0, done.out + done.err
    assert run("variable", "ecdh", "--timing", "constant").json["failures"][0]["kind"] == "timing"

    # A signer that mixes other bytes into its nonces is right too, and gets a note.
    (tmp_path / "constant" / "hedged.c").write_text(HEDGED)
    done = run("constant", "sign", symbol="hedged")
    assert (done.status, "are not those of RFC 6979" in done.out) == (0, True), done.out + done.err
