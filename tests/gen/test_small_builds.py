"""A little more flash buys speed, and the smallest builds are still quick."""

import pytest
from gen.building import build, checked, least_flash

from bench import buffers, curves, flash, results
from ecckit.gen.backends import TARGETS
from ecckit.verify.proof import Verdict, prove

CHIPS = ("avr", "msp430", "thumb")


@pytest.mark.parametrize("target", CHIPS)
def test_code_for_size_squares_without_multiplying(tmp_path, target):
    options = {"target": target, "only": ["mul", "sqr"]}
    small, fast = (build(tmp_path / goal, "233", optimize=goal, **options) for goal in ("size", "speed"))
    assert small.functions["sqr"].cycles < small.functions["mul"].cycles / 4
    alone = build(tmp_path / "alone", "233", optimize="size", target=target, only=["mul"])
    assert alone.functions["mul"].cycles < 3 * fast.functions["mul"].cycles
    assert small.flash <= least_flash("233", **options) + 400


@pytest.mark.sweep
@pytest.mark.parametrize("degree", [113, 120, 121, 163, 233, 247, 409, 1016])
@pytest.mark.parametrize("spare", [100, 300])
def test_strips_of_any_length(tmp_path, degree, spare):
    options = {"only": ["mul"], "methods": ["looped-lopez-dahab"], "max_stack": 600}
    manifest = checked(tmp_path, str(degree), max_flash=least_flash(str(degree), **options) + 200 + spare, **options)
    assert "strips" in manifest.functions["mul"].design


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("target", "spec", "most"),
    [("avr", "P-256.p", 5000), ("avr", "2^221-3", 4000), ("thumb", "P-384.p", 4000), ("msp430", "P-256.p", 3200)],
)
def test_karatsuba_in_subroutines_is_right_and_proved(tmp_path, target, spec, most):
    manifest = checked(tmp_path, spec, target=target, only=["mul"], max_flash=most)
    assert "subroutines" in manifest.functions["mul"].design
    assert set(prove(tmp_path)[0].functions["mul"].verdicts.values()) == {Verdict.PROVED}


@pytest.mark.parametrize("target", TARGETS)
def test_the_recorded_builds_never_slow_with_more_flash(target):
    rows = results.read("flash", target)
    assert {row["spec"] for row in rows} == set(flash.CURVES)
    assert list(flash.setbacks(rows)) == []
    slower = rows[-1] | {"cycles": str(2 * int(rows[-1]["cycles"]))}
    assert list(flash.setbacks([*rows, slower])) == [(rows[-1], slower)]


@pytest.mark.sweep
@pytest.mark.parametrize("target", CHIPS)
def test_a_recorded_build_for_size_repeats(target):
    row = curves.design(target, "K-233", "ecdh", {"optimize": "size"})
    assert {key: str(value) for key, value in row.items()} == results.read("flash", target)[0], "run `make bench`"


def test_the_recorded_calls_on_buffers_repeat():
    cycles = [str(row["cycles"]) for row in buffers.buffers("thumb")]
    assert cycles == [row["cycles"] for row in results.read("buffers", "thumb")], "run `make bench`"
