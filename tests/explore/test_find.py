"""`ecckit find`."""

import re
import shlex
from itertools import combinations
from pathlib import Path

import pytest
from sympy import isprime
from verify.commands import ecckit

from ecckit.contract.functions import Timing
from ecckit.explore import finding, finding_primes
from ecckit.gen.kinds import make_request
from ecckit.isa.targets import DEFAULT_PARTS
from ecckit.ref import PrimeField, poly

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "methods.md"
COMMANDS = re.findall(r"^\$ ecckit (find .*)", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
POLYNOMIAL_COMMAND, PRIME_COMMAND, NORMAL_COMMAND = COMMANDS


def quiet(*_):
    pass


def shortlist(degree, word, limit):
    return finding.shortlist(degree, word, limit, quiet)


@pytest.mark.parametrize(("degree", "word"), [(2, 8), (4, 32), (8, 8), (18, 32), (27, 16), (21, 8)])
def test_without_a_limit_nothing_is_missed(degree, word):
    middles = [middle for terms in (1, 3) for middle in combinations(range(1, degree), terms)]
    every = [poly.from_exponents((degree, *middle, 0)) for middle in middles]
    expected = sorted(map(poly.format_poly, filter(poly.is_irreducible, every)))
    whole = shortlist(degree, word, None)
    assert (sorted(each.spec for each in whole.candidates), whole.left_out) == (expected, 0)
    if degree < 30:
        part = shortlist(degree, word, 2)
        assert (len(part.candidates) + part.left_out, part.exact) == (len(expected), True)


def test_the_shortlist_has_the_trinomials_the_names_and_the_best_estimates():
    listed = shortlist(233, 8, 3)
    assert [(each.spec, each.names) for each in listed.candidates[:3]] == [
        ("x^233+x^74+1", ("standard",)),
        ("x^233+x^9+x^4+x+1", ("dstu233",)),
        ("x^233+x^159+1", ()),
    ]
    assert [each.estimate < listed.candidates[1].estimate for each in listed.candidates[3:]] == [True] * 3
    assert (listed.left_out, listed.exact) == (40_000, False)


def test_the_estimate_orders_as_the_simulator_does():
    [standard, *_, other] = shortlist(43, 8, 1).candidates
    assert other.estimate < standard.estimate
    ranked, _ = finding.rank([standard, other], DEFAULT_PARTS["avr"], Timing.CONSTANT, 1, quiet)
    assert [each.candidate for each in ranked] == [other, standard]
    assert ranked[0].cycles["reduce"] < ranked[1].cycles["reduce"]


def test_the_manuals_command_runs():
    done = ecckit(*shlex.split(POLYNOMIAL_COMMAND), "--jobs", 2)
    assert (done.status, done.err) == (0, "")
    assert re.search(r"^x\^17\+x\^3\+1 .* standard$", done.out, re.MULTILINE)
    assert "simulated cortex-m0plus" in done.out
    assert re.search(r"left out: \d+\.", done.out)


def test_a_rows_command_gives_its_figures(tmp_path):
    found = ecckit("find", 8, "--target", "thumb", "--timing", "variable", "--limit", 1, "--jobs", 1, "--json").json
    assert (len(found["results"]), found["left_out"], found["left_out_is_exact"]) == (2, 15, True)
    first, second = found["results"]
    assert first["cost"] == first["mul"] + first["sqr"] <= second["cost"]
    assert "--timing variable" in first["command"]
    assert ecckit(*shlex.split(first["command"])[1:], "--out", tmp_path, "--no-verify").status == 0
    for row in ecckit("bench", tmp_path, "--json").json["results"]:
        assert row["cycles"] == first[row["function"]]


def test_when_nothing_fits_the_error_says_why(monkeypatch):
    monkeypatch.setattr(finding, "make_request", lambda *given, **named: make_request(*given, **named, max_flash=8))
    done = ecckit("find", 2, "--target", "thumb")
    assert done.status == 2
    assert "For x^2+x+1, nothing fits 8 bytes" in done.err


def test_without_a_limit_no_prime_is_missed():
    listed = finding_primes.shortlist(67, 8, None, False, quiet)
    every = [p for u in range(1 << 15, 1 << 16) if isprime(p := (u << 51) + 1)]
    optimal = [each for each in listed.candidates if each.c is None]
    found = [PrimeField(each.spec).modulus for each in optimal]
    assert (sorted(found), listed.untested) == (every, 0)
    estimates = [sum(map(bool, (p - 1).to_bytes(9, "big"))) for p in found]
    assert [each.estimate for each in optimal] == estimates == sorted(estimates)
    small = finding_primes.shortlist(12, 8, None, False, quiet).candidates
    assert [each.c for each in small] == [c for c in range(2048) if isprime(4096 - c)]


def test_primes_are_ranked_by_cost_and_then_by_size():
    found = ecckit("find", 160, "--prime", "--target", "thumb", "--limit", 2, "--json").json
    rows = found["results"]
    assert (len(rows), found["simulated"]) == (5, False)
    assert rows == sorted(rows, key=lambda row: (row["mul"] + row["sqr"], -PrimeField(row["spec"]).modulus))
    assert [row["spec"] for row in rows if row["names"] == ["opf160"]] == ["65356*2^144+1"]
    assert shlex.split(rows[0]["command"])[:3] == ["ecckit", "gen", rows[0]["spec"]]


def test_the_manuals_list_of_normal_bases():
    done = ecckit(*shlex.split(NORMAL_COMMAND), "--json")
    assert done.status == 0
    assert done.json["results"][0]["type"] == 4  # FIPS 186-4, D.1.3.1


def test_the_manuals_search_for_a_glv_curve():
    done = ecckit(*shlex.split(PRIME_COMMAND))
    assert (done.status, done.err) == (0, "")
    assert re.search(r"^65361\*2\^144\+1 .* 10 +0xff5100000000000000006a92d0a9ae5e1fd462b3", done.out, re.MULTILINE)
    assert "opf160" not in done.out  # it is 2 mod 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("1 --target avr", "from 2 to 2048"),
        ("99999999999 --target avr", "from 2 to 2048"),
        ("x^8 --target avr", "whole number"),
        ("2024 --target z80", "no target"),
        ("2024 --target avr --mcu host", "is a part for --target c"),
        ("2024 --target avr --timing fast", "no timing class"),
        ("8 --target avr --limit -1", "--limit"),
        ("8 --target avr --limit 1 --all", "not both"),
        ("233 --target avr --all", "too many"),
        ("160 --target avr --glv", "needs --prime"),
        ("2049 --target avr --prime", "from 2 to 2048"),
        ("2048 --target avr --prime --jobs 2", "one process"),
        ("161 --target avr --prime --limit 0", "only primes with names"),
    ],
)
def test_bad_input(arguments, message):
    done = ecckit("find", *arguments.split())
    assert done.status == 2
    assert message in done.err
