"""The coprocessor's Verilog, in Icarus Verilog, Verilator and Yosys."""

import json
import re
import subprocess

import pytest
from ref.nist_cases import key_pairs
from ref.tiny_curves import koblitz, points

from bench import hardware as recorded
from bench import results
from ecckit.contract.hardware import PARTS
from ecckit.errors import WrongCode
from ecckit.gen import output
from ecckit.gen.hardware import generate, make_request
from ecckit.ref import Coprocessor, Koblitz
from ecckit.ref.normal.coprocessor import Pair
from ecckit.verify import Effort
from ecckit.verify.hardware.checks import judge, verify
from ecckit.verify.hardware.host import HostJob, host_of
from ecckit.verify.hardware.measurement import measure

TINY = koblitz(19, 0)
MIXED, HARDWIRED = {"coordinates": "mixed"}, {"base_point": "hardwired"}
VARIABLE = {"timing": "variable"}


def build(folder, curve=TINY, **options):
    design, files = generate(make_request(curve, name="e", **options))
    output.write(folder, files)
    return design


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count
    path.write_text(text)


def lint(folder):
    command = ["verilator", "--lint-only", "-Wall", "--top-module", "e_core", *(f"e_{part}.v" for part in PARTS)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("degree", "a", "options"),
    [
        (5, 1, {"digit": 5}),
        (7, 0, {**HARDWIRED, "digit": 2}),
        (13, 0, {**MIXED, **HARDWIRED}),
        (17, 1, {**MIXED, "digit": 3}),
        (19, 0, {**MIXED, "digit": 18}),
        (23, 1, {"digit": 4}),
        (23, 0, {}),
    ],
    ids=str,
)
@pytest.mark.parametrize("timing", ["constant", "variable"])
@pytest.mark.sweep
def test_each_option_is_right_and_lints_clean(tmp_path, degree, a, options, timing):
    report = verify(tmp_path, build(tmp_path, koblitz(degree, a), timing=timing, **options))
    assert (report.failures, report.notes, report.families["random"]) == ([], [], 12)
    assert degree > 19 or {"equal points", "opposite points"} <= set(report.families)
    assert lint(tmp_path) == (0, "")


@pytest.mark.parametrize(("name", "timing"), [("K-163", "constant"), ("K-233", "constant"), ("K-283", "variable")])
@pytest.mark.sweep
def test_nists_key_pairs(tmp_path, name, timing):
    design = build(tmp_path, name, timing=timing)
    assert lint(tmp_path) == (0, "")
    with host_of(tmp_path, design) as host:
        curve, pairs = host.coprocessor.curve, key_pairs(name)[: None if name == "K-163" else 2]
        jobs = [HostJob("NIST", Koblitz(curve).tnaf(pair.k), curve.generator) for pair in pairs]
        for pair, outcome in zip(pairs, host.run(jobs, "verilator"), strict=True):
            assert (
                curve.point(*map(host.coprocessor.basis.to_polynomial, outcome.coordinates())).encode() == pair.public
            )
            assert (outcome.status, outcome.cycles) == ("010", host.coprocessor.cycles(pair.k))
            assert outcome.leftover is None


@pytest.mark.parametrize(("a", "options"), [(0, {}), (1, {**MIXED, "digit": 2})], ids=str)
def test_every_pair_and_scalar_of_a_tiny_curve_takes_the_same_cycles(tmp_path, a, options):
    curve = koblitz(5, a)
    on_curve = {Pair(point.x, point.y): point for point in points(curve)[1:]}
    pairs = [Pair(x, y) for x in range(32) for y in range(32)]
    cases = [(2, on_curve.get(pair, pair)) for pair in pairs] + [(k, curve.generator) for k in range(curve.order)]
    with host_of(tmp_path, build(tmp_path, curve, **options)) as host:
        jobs = [HostJob("all", Koblitz(curve).tnaf(k), point) for k, point in cases]
        outcomes, basis = list(host.run(jobs, "iverilog", skips=True)), host.coprocessor.basis
    assert {(outcome.cycles, outcome.leftover) for outcome in outcomes} == {(host.coprocessor.latency, None)}
    for (k, point), outcome in zip(cases, outcomes, strict=True):
        if k and not isinstance(point, Pair) and not curve.order * point:
            assert (outcome.status, curve.point(*map(basis.to_polynomial, outcome.coordinates()))) == ("010", k * point)
        else:
            assert (outcome.status, outcome.coordinates()) == ("011", (0, 0))


@pytest.mark.parametrize("options", [{}, MIXED], ids=str)
def test_a_key_that_encodes_no_scalar_takes_the_same_cycles(tmp_path, options):
    with host_of(tmp_path, build(tmp_path, koblitz(17, 1), **options)) as host:
        coprocessor, key = host.coprocessor, host._key
        host._key = lambda job: [word | 8 for word in key(job)]  # every bit is 1
        [outcome] = host.run([HostJob("ones", [1], coprocessor.curve.generator)], "iverilog")
    assert (outcome.status, outcome.cycles, outcome.leftover) == ("010", coprocessor.latency, None)


@pytest.mark.parametrize("options", [MIXED, VARIABLE], ids=str)
def test_the_erasure_check_knows_every_register_that_could_hold_a_secret(tmp_path, options):
    design = build(tmp_path, **options)
    script = f"read_verilog {' '.join(f'e_{part}.v' for part in PARTS)}; proc; opt_clean; write_json all.json"
    subprocess.run(["yosys", "-q", "-p", script], cwd=tmp_path, check=True)
    found = set()
    for module in json.loads((tmp_path / "all.json").read_text())["modules"].values():
        stored = [cell["connections"]["Q"] for cell in module["cells"].values() if "dff" in cell["type"]]
        found |= {name for name, net in module["netnames"].items() if net["bits"] in stored and name[0] != "$"}
    # The others hold the base point, the outputs, or what is the same after any key.
    public = {"x", "y", "done", "error", "failed", "had_flaw", "pc", "cycle", "elapsed"}
    with host_of(tmp_path, design) as host:
        assert found - public == set(host.secrets)


def test_verilator_follows_the_model_cycle_by_cycle_too(tmp_path):
    with host_of(tmp_path, build(tmp_path, digit=3, **MIXED)) as host:
        job = HostJob("traced", Koblitz(TINY).tnaf(54321), TINY.generator, traced=True)
        [outcome] = host.run([job], "verilator")
    assert judge(host.coprocessor, job, outcome, "") is None


@pytest.mark.parametrize(
    ("part", "pattern", "replacement", "kind"),
    [
        ("fau", r"sums\[3\] = b", "sums[3] = ~b", "divergence"),
        ("registers", r"(y1 <= .* z);", r"\1 ^ 19'd4;", "result"),
        ("control", r"ends_digit \? FROBENIUS \+ \d+'d1", "ends_digit ? FROBENIUS", "divergence"),
        ("control", r"checks = 1'b1; ", "", "divergence"),
        ("control", r"is_empty \| ~top", "~top", "status"),
        ("control", r"start & ~busy", "start", "status"),
        ("control", r"            pc <= IDLE;", "if (busy !== 1'b1) pc <= IDLE;", "divergence"),
        ("control", r"  done <= 1'b0;", "", "divergence"),
        ("control", r"is_empty \| ~top", "is_empty", "status"),
        ("core", r" & done", "", "divergence"),
        ("core", r"z\[0\]", "z[1]", "result"),
        ("tb", r"1'b0, 4", "1'b0, 5", "test bench"),
    ],
    ids=range(12),
)
def test_a_broken_design_fails(tmp_path, part, pattern, replacement, kind):
    design = build(tmp_path, **VARIABLE)
    edit(tmp_path / f"e_{part}.v", pattern, replacement)
    report = verify(tmp_path, design, effort=Effort.QUICK)
    assert [failure.kind for failure in report.failures] == [kind]
    assert "was edited" in report.notes[0]


def planted(folder, part, pattern, replacement, curve=TINY, **options):
    """The failure that this edit causes."""
    design = build(folder, curve, **options)
    edit(folder / f"e_{part}.v", pattern, replacement)
    [failure] = verify(folder, design, effort=Effort.QUICK).failures
    return failure


@pytest.mark.parametrize(
    ("pattern", "replacement", "words"),
    [
        (r"WAIT: next = .*", "WAIT: next = IDLE;", "cycles, and the model"),
        (r"fails \? WAIT", "fails ? IDLE", "ends with busy, done and error"),
        (r"WAIT: next = elapsed", "WAIT: next = failed | elapsed", "cycles, and the model"),
        (r"WAIT: next = elapsed", "WAIT: next = (elapsed + x1_bit)", "cycles, and the model"),
        (r"elapsed <= busy & ~rst", "elapsed <= ~rst", "ends with busy, done and error"),
        (r"error <= failed & goes_to == IDLE", "error <= failed", "high while busy"),
    ],
    ids=["no wait", "no wait after an error", "short wait after an error", "a secret bit", "old count", "early error"],
)
def test_a_time_that_shows_something_fails(tmp_path, pattern, replacement, words):
    replacement = replacement.replace("x1_bit", "registers.x1[0]")
    assert words in planted(tmp_path, "control", pattern, replacement).message


@pytest.mark.parametrize(
    ("a", "pattern", "replacement", "family"),
    [
        (0, r"wants_one = 1'b1; ", "", "off the curve"),
        (1, r"wants_one = 1'b1; ", "", "off the curve"),
        (1, r"wants_one & \(had_flaw \| ~z_bit\)", "wants_one & (had_flaw | ~z_bit & ~is_first)", "off the curve"),
        (1, r"wants_one & \(had_flaw \| ~z_bit\)", "wants_one & (had_flaw | ~z_bit & ~is_last)", "off the curve"),
        (1, r"wants_no_trace = 1'b1; ", "", "outside the subgroup"),
        (0, r"wants_no_trace = 1'b1; ", "", "outside the subgroup"),
        (0, r"(?s)(.*)wants_no_trace = 1'b1; ", r"\1", "outside the subgroup"),
    ],
    ids=range(7),
)
def test_a_point_that_slips_through_fails(tmp_path, a, pattern, replacement, family):
    failure = planted(tmp_path, "control", pattern, replacement, koblitz(19, a))
    assert failure.details["family"] == family


@pytest.mark.parametrize("timing", ["constant", "variable"])
@pytest.mark.parametrize(
    ("part", "pattern", "replacement", "words"),
    [
        ("control", r" \| erase\) code <= erase", " | rst) code <= rst", "code after a run"),
        (
            "control",
            r" \| erase\) code <= erase",
            " | erase & (~rst | busy !== 1'b1)) code <= erase",
            "code after a reset",
        ),
        ("control", r"if \(erase\) follows_digit", "if (rst) follows_digit", "follows_digit after a run"),
        ("control", r"if \(erase\) digits", "if (erase & (busy | ~rst) !== 1'b0) digits", "digits after a reset"),
        ("registers", r"write_x1 \| erase_result", "write_x1", "x1 after a reset"),
        ("registers", r"write_t3 \| erase", "write_t3", "t3 after a reset"),
        ("fau", r"turns_t1 \| erase", "turns_t1 | erase & control.rst !== 1'b1 | ^t1 === 1'bx", "t1 after a reset"),
        ("control", r"erase_result = rst \| .*", "erase_result = rst;", "x1 and y1 after a run that failed"),
        ("control", r"erase_result = rst", "erase_result = rst & done !== 1'b1", "x1 and y1 after a reset"),
    ],
    ids=range(9),
)
def test_a_secret_that_stays_fails(tmp_path, part, pattern, replacement, words, timing):
    failure = planted(tmp_path, part, pattern, replacement, koblitz(7, 1), timing=timing, **MIXED)
    assert (failure.kind, words in failure.message) == ("wiping", True), failure.message


def test_without_the_test_bench_one_wait_is_still_simulated_whole(tmp_path):
    design = build(tmp_path)
    # The timer sticks on its way, at a count that the short runs pass over.
    edit(
        tmp_path / "e_control.v", r"elapsed \+ (\d+)'d1", rf"elapsed + (elapsed != {design.coprocessor().latency - 20})"
    )
    assert [failure.kind for failure in verify(tmp_path, design, effort=Effort.QUICK).failures] == ["test bench"]
    (tmp_path / "e_tb.v").unlink()
    assert verify(tmp_path, design, effort=Effort.QUICK).failures[0].details == {"family": "whole wait"}


@pytest.mark.parametrize("timing", ["constant", "variable"])
def test_a_design_that_never_ends_fails(tmp_path, timing):
    design = build(tmp_path, timing=timing)
    edit(tmp_path / "e_control.v", r"is_empty \? (IDLE|WAIT) :", "is_empty ? FROBENIUS :")
    assert not verify(tmp_path, design, effort=Effort.QUICK).ok


def test_the_test_bench_runs_as_its_comment_says_and_notices_a_fault(tmp_path):
    build(tmp_path)
    command = re.search(r"//   (iverilog .*)", (tmp_path / "e_tb.v").read_text())[1]
    assert "PASS: 6 tests" in subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True).stdout
    edit(tmp_path / "e_fau.v", r"sums\[3\] = b", "sums[3] = ~b")
    done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "FAIL: wrong status" in done.stdout) == (1, True)


def test_yosys_finds_a_planted_latch_and_lint_does_too(tmp_path):
    design = build(tmp_path)
    assert measure(tmp_path, design, 10).flip_flops < 8 * 19 + 45
    edit(tmp_path / "e_control.v", r"        next = pc \+ (\d+'d1);", r"        if (busy) next = pc + \1;")
    edit(tmp_path / "e_control.v", r"                next = IDLE;\n", "")
    with pytest.raises(WrongCode, match="latch"):
        measure(tmp_path, design, 10)
    assert "LATCH" in lint(tmp_path)[1]


def test_k163s_figures_repeat_and_are_the_papers():
    rows = {(row["spec"], row["options"]): row for row in results.read("designs", "hw") if row["timing"] == "variable"}
    affine, mixed = rows["K-163", ""], rows["K-163", "--coordinates mixed"]
    again = recorded.row("K-163", VARIABLE)
    assert again["cycles"] == int(affine["cycles"]) <= 106_800
    assert (again["scalars"], again["add_cycles"], again["subtract_cycles"]) == (100_000, 1985, 1987)
    assert again["gate_equivalents"] == pytest.approx(int(affine["gate_equivalents"]), rel=0.03), "run `make bench`"
    # The paper has seven registers and the key. The rest is the key's length, and the control.
    assert again["flip_flops"] - 7 * 163 - 165 < 32
    assert (
        round(Coprocessor("K-163", 1, "mixed").mean_cycles()) == int(mixed["cycles"]) == pytest.approx(76_100, rel=0.03)
    )
    products = [int(row["cycles"]) * int(row["gate_equivalents"]) for row in (affine, rows["K-163", "--digit 4"])]
    assert 3 * products[1] <= 2 * products[0]
    assert {spec for spec, _ in rows} == {"K-163", "K-233", "K-283", "K-409", "K-571"}


def test_the_recorded_latencies_are_the_models():
    rows = [row for row in results.read("designs", "hw") if row["timing"] == "constant"]
    wanted = [make_request(spec, **choices).coprocessor.latency for spec, choices in recorded.DESIGNS]
    assert [int(row["cycles"]) for row in rows] == list(filter(None, wanted))
    assert int(rows[0]["cycles"]) == make_request("K-163").coprocessor.latency < 200_000
    assert not any(row["published"] or row["published_area"] for row in rows)
