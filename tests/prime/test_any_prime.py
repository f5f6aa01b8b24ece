"""Kernels for primes of every shape, and the commands that take them."""

import json
import re
from itertools import product

import pytest
from gen.building import assert_right
from prime.test_kernels import build, edit
from verify.commands import ecckit

from bench import prime_sweep
from bench.prime_shapes import SHAPES, prime
from ecckit import testing
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.refusal import NothingFits
from ecckit.ref import PrimeField
from ecckit.verify import Effort, verify

ASSEMBLY = ("avr", "msp430", "thumb")


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize(("target", "p"), [*product(ASSEMBLY, (3, 5, 7, 13, 17, 29, 37, 61)), ("c", 5)])
@pytest.mark.sweep
def test_every_input_of_a_tiny_prime(tmp_path, target, p, optimize):
    build(tmp_path, f"p={p}", target, optimize=optimize)
    [report] = verify(tmp_path)
    assert report.failures == []
    assert {name for name, each in report.functions.items() if not each.exhaustive} <= {"mul_small", "select"}


@pytest.mark.parametrize("shape", list(SHAPES)[3:])
@pytest.mark.parametrize(("bits", "goal"), [(63, "size"), (64, "speed"), (97, "speed")])
@pytest.mark.parametrize("target", ASSEMBLY)
@pytest.mark.sweep
def test_each_shape_beside_a_word_s_boundary(target, shape, bits, goal):
    assert prime(bits, shape) is None or prime_sweep.run(target, bits, shape, goal)["failures"] == ""


@pytest.mark.parametrize("spec", ["2^256-189", "2^256+297", "P-224.p"])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.sweep
def test_no_spare_bit_and_a_lone_bit_and_a_long_root(tmp_path, target, spec):
    build(tmp_path, spec, target, only=["sqrt"] if spec == "P-224.p" else ["add", "sub", "mul", "sqr", "inv"])
    assert_right(tmp_path)


@pytest.mark.parametrize("spec", ["2^127-1", "p=3329", "65503*2^48+1"])
def test_an_msp430_without_a_multiplier_shifts_and_adds(tmp_path, spec):
    build(tmp_path, spec, "msp430", mcu="msp430g2553")
    assert "&0x13" not in (tmp_path / "f.S").read_text()
    assert_right(tmp_path)


@pytest.mark.parametrize(
    ("spec", "montgomery", "reduction"),
    [
        ("2^127-1", False, "folding"),
        ("2^96-2^32+1", True, "signed digits"),
        ("p=0xd1b54a32d192ed2d", True, "Montgomery's method, unrolled"),
        ("65503*2^48+1", True, ""),
    ],
)
def test_the_reduction_follows_from_the_prime_and_the_header_gives_the_form(tmp_path, spec, montgomery, reduction):
    manifest, field = build(tmp_path, spec, "thumb", only=["mul", "encode"]), PrimeField(spec)
    assert (manifest.montgomery, reduction in manifest.functions["mul"].design) == (montgomery, True)
    assert f"#define F_MONTGOMERY {montgomery:d}\n" in (tmp_path / "f.h").read_text()
    assert int(ecckit("run", tmp_path, "mul", "6", "7", "--json").json["result"][0], 16) == 42
    encoded = int(ecckit("run", tmp_path, "encode", "5", "--json").json["result"][0], 16)
    assert encoded % field.modulus == (field.encode(5) if montgomery else 5)

    edit(tmp_path / "f.h", r"F_MONTGOMERY \d", f"F_MONTGOMERY {not montgomery:d}")
    assert "F_MONTGOMERY must be" in verify(tmp_path, effort=Effort.QUICK)[0].failures[0].message


def test_run_takes_the_new_functions(tmp_path):
    build(tmp_path, "p=3329")

    def run(*words):
        done = ecckit("run", tmp_path, *words, "--json")
        assert done.json["matches_model"]
        return [int(word, 16) for word in done.json["result"]], done.json["returned"]

    assert run("neg", "1") == ([3328], None)
    assert run("sqrt", "9") in (([3], 0), ([3326], 0))
    assert run("sqrt", "3") == ([0], 1)
    assert (run("is_zero", "0")[1], run("is_zero", "d01", "--raw")[1], run("is_zero", "1")[1]) == (1, 1, 0)
    assert (run("select", "5", "6", "0")[0], run("select", "5", "6", "100")[0]) == ([5], [6])


@pytest.mark.parametrize("spec", ["41", "2^61-1"])
def test_a_select_that_reads_half_of_pick_is_caught(tmp_path, spec):
    build(tmp_path, spec, "thumb", only=["select"])
    edit(tmp_path / "f.S", r"(?m)^f_select:\n", "f_select:\n\tuxth r3, r3\n")
    assert [failure.kind for failure in verify(tmp_path, effort=Effort.QUICK)[0].failures] == ["result"]


@pytest.mark.parametrize("spec", ["41", "2^89-1"])
def test_a_tight_budget_goes_without_the_functions_that_nobody_named(spec):
    with pytest.raises(NothingFits) as refusal:
        generate(make_request(spec, max_flash=100))
    tight, roomy = (generate(make_request(spec, max_flash=flash)) for flash in (refusal.value.flash, None))
    assert ("select" in tight.manifest.functions, "select" in roomy.manifest.functions) == (False, True)
    assert (len(tight.notes), roomy.notes) == (1, ())
    assert "select" in tight.notes[0]
    with pytest.raises(NothingFits):
        generate(make_request(spec, max_flash=refusal.value.flash, only=[*tight.manifest.functions, "select"]))


def test_a_root_that_would_take_hours_is_written_only_when_named():
    default = generate(make_request("33321*2^2032+1", "msp430"))
    assert set(PRIME_FUNCTIONS) - set(default.manifest.functions) == {"sqrt"}
    assert re.search(r"sqrt: left out, since it would take [\d,]+ cycles", default.notes[0])
    assert "sqrt" in generate(make_request("33321*2^2032+1", "msp430", only=["sqrt"])).manifest.functions


@pytest.mark.parametrize("target", ASSEMBLY)
@pytest.mark.parametrize("spec", ["2^61-1", "p=3329", "2^64-2^32+1"])
@pytest.mark.sweep
def test_constant_time_and_safety_are_proved(tmp_path, target, spec):
    build(tmp_path, spec, target)
    done = ecckit("prove", tmp_path)
    assert (done.status, "not proved" in done.out) == (0, False), done.out


@pytest.mark.parametrize("spec", ["p=3", "p=65521", "2^255-19", "P-256.n"])
@pytest.mark.parametrize("raw", [False, True])
def test_vectors_are_right_and_check_reads_them_back(tmp_path, spec, raw):
    path, flags, p = tmp_path / "v.json", ["--raw"] * raw, PrimeField(spec).modulus
    assert ecckit("vectors", spec, "--op", "all", "--count", 60, "--out", path, *flags).status == 0
    assert ecckit("check", spec, "--results", path, *flags).status == 0
    document, radix = json.loads(path.read_text()), PrimeField(spec).radix if raw else 1
    products = [test for test in document["tests"] if test["op"] == "mul"]
    assert len(products) == 60
    assert all((int(t["a"], 16) * int(t["b"], 16) - int(t["r"], 16) * radix) % p == 0 for t in products)


def test_the_testing_module_finds_a_missing_fold():
    p = 2**255 - 19
    testing.assert_correct("2^255-19", mul=lambda a, b: a * b % p)

    def folded(a, b):
        total = a * b % 2**255 + 19 * (a * b >> 255)
        return total % 2**255 + 19 * (total >> 255)

    with pytest.raises(AssertionError, match="final subtraction"):
        testing.assert_correct("2^255-19", mul=folded)


def test_find_ranks_both_shapes():
    rows = ecckit("find", 127, "--prime", "--target", "thumb", "--limit", 2, "--json").json["results"]
    assert sorted(row["c"] or 0 for row in rows) == [0, 0, 1, 25]
    assert [row["cost"] for row in rows] == sorted(row["cost"] for row in rows)
    assert all(PrimeField(row["spec"]).modulus == (row["u"] << row["k"]) + 1 for row in rows)
    assert (
        ecckit("find", 13, "--prime", "--target", "avr", "--limit", 1, "--json").json["results"][0]["spec"] == "p=8191"
    )


def test_explore_takes_any_prime():
    done = ecckit("explore", "2^89-1", "--target", "thumb", "--karatsuba", "0,1", "--json")
    assert done.status == 0, done.err
