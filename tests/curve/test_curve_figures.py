"""The curves' speed. Their C is compiled, so a figure must stay near its record, and must clear its floor."""

import pytest

from bench import curve_sweep, curves, results
from ecckit.gen.backends import TARGETS

MOST_CYCLES = {
    "avr": {
        ("K-233", "point_mul", "variable"): 2_160_000,
        ("K-233", "base_mul", "variable"): 1_250_000,
        ("K-233", "point_mul", "constant"): 4_390_000,
        ("K-233", "base_mul", "constant"): 2_120_000,
        ("K-163", "point_mul", "variable"): 1_110_000,
        ("K-283", "point_mul", "constant"): 6_980_000,
    },
    "msp430": {("K-163", "point_mul", "variable"): 999_000, ("K-283", "point_mul", "constant"): 4_250_000},
    "thumb": {
        ("K-233", "point_mul", "variable"): 1_020_000,
        ("K-233", "base_mul", "variable"): 596_000,
        ("K-233", "point_mul", "constant"): 1_510_000,
        ("K-283", "point_mul", "constant"): 2_430_000,
    },
}


def assert_near(row, recorded):
    for name, tolerance in (("cycles", 0.01), ("flash", 0.05), ("stack", 0.05)):
        assert row[name] == pytest.approx(int(recorded[name]), rel=tolerance), "run `make bench`"


@pytest.mark.parametrize("target", MOST_CYCLES)
@pytest.mark.sweep
def test_the_headlines_repeat_and_clear_their_floors(target):
    rows = list(curves.curve_headlines(target))
    by_key = {(row["spec"], row["function"], row["timing"]): row for row in rows}
    assert {key for key, most in MOST_CYCLES[target].items() if by_key[key]["cycles"] > most} == set()
    for timing in ("constant", "variable") if target == "avr" else ():
        assert by_key["K-233", "ecdh", timing]["flash"] <= 40_000
        assert by_key["K-233", "ecdh", timing]["stack"] <= 2_500
    for row, recorded in zip(rows, results.read("curve_headlines", target), strict=True):
        assert_near(row, recorded)


def test_ecdh_fits_an_uno():
    row = curves.design("avr", "K-233", "ecdh", curves.UNO)
    assert row["cycles"] < 9_800_000
    assert row["flash"] <= 24_000
    assert row["stack"] <= 1280
    assert_near(row, results.read("curve_designs", "avr")[0])


@pytest.mark.parametrize("target", TARGETS)
def test_each_recorded_sweep_is_whole_and_clean(target):
    [recorded] = results.read("curve_sweep", target)
    assert recorded["passed"] == recorded["points"] == str(len(curve_sweep.POINTS))
