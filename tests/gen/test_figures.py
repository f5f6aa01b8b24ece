"""Speed. Simulated cycles are exact, so the recorded figures must repeat, and must clear their floors."""

from random import Random

import pytest

from bench import figures, results, sweep
from ecckit.gen.backends import TARGETS
from ecckit.ref import BinaryField

MOST_CYCLES = {
    "avr": {
        (233, "mul", "variable"): 5700,
        (233, "mul", "constant"): 8200,
        (233, "sqr", "constant"): 508,
        (233, "inv", "variable"): 85000,
        (233, "inv", "constant"): 141_000,
        (163, "mul", "variable"): 3420,
        (163, "mul", "constant"): 4550,
        (163, "sqr", "constant"): 384,
        (283, "mul", "constant"): 11200,
        (283, "sqr", "constant"): 676,
        (128, "mul", "constant"): 2990,
        (128, "update", "constant"): 170 * 1024,
    },
    "msp430": {
        (163, "mul", "constant"): 3110,
        (163, "sqr", "constant"): 273,
        (233, "mul", "constant"): 5040,
        (233, "sqr", "constant"): 404,
        (283, "mul", "constant"): 6740,
        (283, "sqr", "constant"): 402,
        (128, "update", "constant"): 110 * 1024,
    },
    "thumb": {
        (233, "mul", "constant"): 2660,
        (233, "sqr", "variable"): 244,
        (233, "sqr", "constant"): 244,
        (233, "inv", "variable"): 59900,
        (163, "mul", "constant"): 1680,
        (283, "mul", "constant"): 3710,
        (128, "mul", "constant"): 979,
        (128, "update", "constant"): 60 * 1024,
    },
}
# What a compiler makes of C changes with its version. The generator's choices don't.
COMPILED = {"cycles", "min_cycles", "max_cycles", "unreduced", "flash", "stack", "compilers"}


def comparable(rows, target):
    loose = COMPILED if TARGETS[target].compiled else ()
    return [
        {name: "" if value is None else str(value) for name, value in row.items() if name not in loose} for row in rows
    ]


def assert_repeats(rows, table, target):
    assert comparable(rows, target) == comparable(results.read(table, target), target), "run `make bench`"


@pytest.mark.parametrize("target", MOST_CYCLES)
@pytest.mark.sweep
def test_the_headlines_repeat_and_clear_their_floors(target):
    rows = list(figures.headlines(target))
    by_key = {(BinaryField(r["spec"]).degree, r["function"], r["timing"]): r for r in rows if r["name"] != "polyval"}
    floors = MOST_CYCLES[target]
    assert {key: by_key[key]["cycles"] for key, most in floors.items() if by_key[key]["cycles"] > most} == {}
    assert by_key[128, "update", "constant"]["data_bytes"] == 1024
    for timing in ("constant", "variable") if target == "avr" else ():
        assert by_key[233, "mul", timing]["flash"] <= 12_000
        assert by_key[233, "mul", timing]["stack"] <= 900
    # The published MSP430 squarings are for another core, and may be unreduced.
    rivals = [row for row in rows if row["published"] and (target, row["function"]) != ("msp430", "sqr")]
    assert rivals
    assert all(row["cycles"] < row["published"] for row in rivals)
    assert_repeats(rows, "headlines", target)


def test_the_headlines_of_portable_c_are_near_the_recorded_ones():
    rows = list(figures.headlines("c"))
    assert_repeats(rows, "headlines", "c")
    for row, recorded in zip(rows, results.read("headlines", "c"), strict=True):
        assert row["cycles"] < 2 * int(recorded["cycles"])


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("table", ["methods", "budgets"])
@pytest.mark.sweep
def test_every_third_of_the_other_recorded_figures_repeats(table, target):
    rows, recorded = comparable(figures.TABLES[table](target, 3), target), results.read(table, target)
    assert rows
    assert [row for row in rows if row not in comparable(recorded, target)] == [], "run `make bench`"


@pytest.mark.parametrize(
    ("target", "method", "timing", "function", "published"),
    [
        ("avr", "encoded-karatsuba-block-comb", "variable", "mul_wide", 6896),
        ("thumb", "fixed-registers", "constant", "mul", 3672),
    ],
)
def test_a_papers_own_method_is_within_5_percent_of_the_paper(target, method, timing, function, published):
    row = figures.measured([function], target, methods=[method], timing=timing)[function]
    assert (BinaryField(row.spec).degree, row.method) == (233, method)
    assert row.cycles <= published * 1.05


def sample(target):
    """Two points, from the degrees that are quick to generate."""
    return Random(target).sample([point for point in sweep.points(target) if point.degree < 200], 2)


@pytest.mark.parametrize(
    "point", [*Random(1).sample(sweep.points("avr"), 3), *sample("msp430"), *sample("thumb"), *sample("c")], ids=str
)
@pytest.mark.sweep
def test_points_of_the_sweep_pass(point):
    assert sweep.run(point)["failures"] == ""


@pytest.mark.parametrize("target", TARGETS)
def test_each_recorded_sweep_is_whole_and_clean(target):
    points, [recorded] = sweep.points(target), results.read("sweep", target)
    assert recorded["passed"] == recorded["points"] == str(len(points))
    assert {point.degree for point in points if point.timing == "constant" and not point.dense} == set(range(2, 601))
