"""The speed of prime fields and their curves: the floors, and the recorded figures."""

from itertools import product

import pytest
from curve.test_curve_figures import assert_near

from bench import carries, prime_sweep, primes, results
from bench.prime_shapes import SHAPES
from ecckit.contract.subject import parse_subject
from ecckit.explore import benchmark
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import make_request

MOST_CYCLES = {
    ("avr", "opf160", "constant"): {"mul": 2570, "sqr": 1800, "add": 256},
    ("avr", "opf192", "constant"): {"mul": 3520},
    ("avr", "opf224", "constant"): {"mul": 4640},
    ("avr", "opf256", "constant"): {"mul": 5810, "sqr": 4160},
    ("thumb", "opf256", "constant"): {"mul": 2000},
    ("avr", "2^255-19", "constant"): {"mul": 5650, "sqr": 4000, "inv": 400_000},
    ("avr", "P-256.p", "constant"): {"mul": 6150, "sqr": 4500},
    ("avr", "secp256k1.p", "constant"): {"mul": 6100},
    ("avr", "brainpoolP256r1.p", "constant"): {"mul": 11_800},
    ("msp430", "2^255-19", "constant"): {"mul": 4500, "sqr": 3250},
    ("msp430", "P-256.p", "constant"): {"mul": 4800},
    ("thumb", "2^255-19", "constant"): {"mul": 1530, "sqr": 1060, "inv": 80_000},
    ("thumb", "P-256.p", "constant"): {"mul": 1500, "sqr": 1020},
    ("thumb", "secp256k1.p", "constant"): {"mul": 1620},
    ("thumb", "P-384.p", "constant"): {"mul": 3400},
    ("thumb", "brainpoolP256r1.p", "constant"): {"mul": 3150},
    ("thumb", "2^130-5", "constant"): {"mul": 720},
    ("avr", "glv160", "variable"): {"point_mul": 2_750_000},
    ("avr", "glv256", "variable"): {"point_mul": 9_400_000},
    ("avr", "mont160", "constant"): {"point_mul": 3_810_000},
    ("avr", "mont256", "constant"): {"point_mul": 13_300_000},
}


@pytest.mark.parametrize(("target", "spec", "timing"), MOST_CYCLES)
@pytest.mark.sweep
def test_the_headlines_repeat_and_clear_their_floors(target, spec, timing):
    floors = MOST_CYCLES[target, spec, timing]
    recorded = {(row["spec"], row["function"], row["timing"]): row for row in results.read("prime_headlines", target)}
    with benchmark.generated(make_request(spec, target, timing=timing)) as folder:
        rows = benchmark.measure_folder(folder, only=list(floors))
    assert len(rows) == len(floors)
    for row in rows:
        key = row.spec, row.function, timing
        assert row.cycles <= floors[row.function]
        assert row.function == "point_mul" or row.cycles == int(recorded[key]["cycles"]), "run `make bench`"
        assert_near(vars(row), recorded[key])


def test_every_recorded_headline_clears_its_floor():
    for (target, spec, timing), floors in MOST_CYCLES.items():
        rows = results.read("prime_headlines", target)
        recorded = {
            row["function"]: row for row in rows if (row["spec"], row["timing"]) == (parse_subject(spec).spec, timing)
        }
        assert [name for name, most in floors.items() if int(recorded[name]["cycles"]) > most] == [], spec


def test_the_loops_are_within_five_percent_of_the_papers():
    recorded = [row for row in results.read("prime_forms") if row["optimize"] == "size"]
    assert {name: str(value) for name, value in primes.form("avr", 160, "size").items()} == recorded[0]
    assert [int(row["bits"]) for row in recorded] == list(primes.SIZES)
    for row in recorded:
        assert [name for name in primes.PAPERS if int(row[name]) > 1.05 * primes.table_1(row["bits"], name)] == []


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.sweep
def test_each_recorded_sweep_is_whole_and_clean_and_a_point_of_it_passes(target):
    points, [recorded] = list(prime_sweep.points()), results.read("prime_sweep", target)
    assert recorded["passed"] == recorded["points"] == str(len(points))
    assert {shape for _, shape, _ in points} == set(SHAPES)
    assert prime_sweep.run(target, *points[101])["failures"] == ""


@pytest.mark.parametrize("target", ["avr", "msp430", "thumb"])
def test_every_recorded_carry_was_caught(target):
    rows = results.read("carries", target)
    assert [(row["spec"], row["function"]) for row in rows] == list(product(carries.SPECS, carries.FUNCTIONS))
    # AVR multiplies by small digits of p too, and some of those products' carries are always clear.
    missed = {(row["spec"], row["function"]) for row in rows if row["caught"] != row["removed"]}
    assert missed <= ({("2^61-1", "mul"), ("2^61-1", "sqr"), (carries.SPECS[-1], "sqr")} if target == "avr" else set())
