"""Code for the newer cores: it is right, keeps the conventions asked for, and its figures are the generator's."""

import json
import re

import pytest
from gen.building import build, checked
from sim.firmware import assert_right_in_qemu
from verify.commands import ecckit

from ecckit.contract.manifest import find
from ecckit.errors import Infeasible, InputError
from ecckit.gen.kinds import make_request
from ecckit.isa.targets import BOARDS, EVERY_PART, choose_part
from ecckit.sim.levels import BUILDS_VARIABLE
from ecckit.verify import Effort, verify
from ecckit.verify.library import load

CORTEX = ["cortex-m0", "cortex-m0-small-multiply", "cortex-m3", "cortex-m4", "cortex-m33", "cortex-m7"]
CORES = [*CORTEX, "atmega88", "attiny824", "atmega4809", "avr128da48", "msp430f5529", "msp430fr5969"]
SMALL = ("atmega88", "attiny824")
BINARY = ["aes", "31", "65", "ghash", "163", "233", "283", "571"]
PRIMES = [
    "p=3329",
    "2^61-1",
    "2^130-5",
    "opf160",
    "P-224.p",
    "2^255-19",
    "P-256.p",
    "secp256k1.p",
    "P-256.n",
    "P-384.p",
]
CONVENTIONS = [
    ("cortex-m0plus", {"pure_code": True, "reserve_r9": True}),
    ("cortex-m3", {"pure_code": True, "reserve_r9": True}),
    ("cortex-m4", {"use_fpu": True}),
    ("cortex-m7", {"pure_code": True, "reserve_r9": True, "use_fpu": True}),
]


def assert_passes(folder):
    for report in verify(folder, effort=Effort.QUICK):
        assert report.ok, "\n".join(map(str, report.failures))
        assert report.flash <= report.manifest.flash
        assert report.stack <= report.manifest.stack


@pytest.mark.sweep
@pytest.mark.parametrize("mcu", CORES)
@pytest.mark.parametrize("spec", BINARY + PRIMES)
def test_a_field(tmp_path, spec, mcu):
    only = ["mul", "add"] if mcu in SMALL else None
    checked(tmp_path, spec, target=None, mcu=mcu, only=only)


@pytest.mark.sweep
@pytest.mark.parametrize("mcu", ["cortex-m3", "cortex-m7", "attiny3216", "msp430fr5969"])
@pytest.mark.parametrize(
    ("spec", "options"),
    [
        *((spec, {"optimize": "size"}) for spec in ("163", "polyval", "2^127-1", "opf192", "P-256.p", "P-224.n")),
        *((spec, {"timing": "variable"}) for spec in ("113", "opf160")),
        ("P-521.p", {"only": ["mul", "sqr", "inv"]}),
        ("2^1279-1", {"only": ["mul", "sub"]}),
        ("2^192-237", {"karatsuba": 1}),
    ],
)
def test_other_designs(tmp_path, spec, options, mcu):
    checked(tmp_path, spec, target=None, mcu=mcu, **options)


@pytest.mark.sweep
@pytest.mark.parametrize("mcu", ["cortex-m0", "cortex-m3", "cortex-m4", "cortex-m7", "avr128da48", "msp430fr5994"])
@pytest.mark.parametrize("spec", ["K-163", "B-163", "glv160", "mont160", "secp160r1", "X25519", "P-256", "Ed25519"])
def test_a_curve(tmp_path, monkeypatch, request, spec, mcu):
    if not request.config.getoption("--whole"):
        monkeypatch.setenv(BUILDS_VARIABLE, "-Os")
    build(tmp_path, spec, target=None, mcu=mcu)
    assert_passes(tmp_path)


def test_tables_that_are_scanned_in_fram_need_no_helper_for_products(tmp_path):
    build(tmp_path, "K-163", target=None, mcu="msp430fr5994", only=["base_mul"], base_tables=2, base_window=3)
    assert "clang -O0" in [each.variant.name for each in load(tmp_path, find(tmp_path)[-1]).variants()]


@pytest.mark.parametrize(("mcu", "options"), CONVENTIONS)
@pytest.mark.parametrize("spec", ["ghash", "P-224.n"])
@pytest.mark.sweep
def test_a_field_keeps_its_conventions(tmp_path, spec, mcu, options):
    manifest = checked(tmp_path, spec, target=None, mcu=mcu, name="f", **options)
    code = (tmp_path / "f.S").read_text().partition(".syntax unified")[2]
    assert all(f"--{option.replace('_', '-')}" in manifest.command for option in options)
    assert not (options.get("pure_code") and ".word" in code)
    assert not (options.get("reserve_r9") and re.search(r"\t\w+ .*\br9\b", code))
    assert options.get("use_fpu") or "vmov" not in code


@pytest.mark.sweep
@pytest.mark.parametrize(("mcu", "options"), CONVENTIONS)
@pytest.mark.parametrize("spec", ["K-163", "secp160r1", "Ed25519"])
def test_a_curve_keeps_its_conventions(tmp_path, monkeypatch, spec, mcu, options):
    monkeypatch.setenv(BUILDS_VARIABLE, "-Os, gcc -O2")
    build(tmp_path, spec, target=None, mcu=mcu, **options)
    assert_passes(tmp_path)


def test_the_fpu_is_used_only_where_it_is_faster(tmp_path):
    plain, parked = (
        checked(tmp_path / str(fpu), "233", target=None, mcu="cortex-m4", only=["mul"], name="f", use_fpu=fpu)
        for fpu in (False, True)
    )
    assert "vmov" in (tmp_path / "True" / "f.S").read_text()
    assert parked.functions["mul"].cycles < plain.functions["mul"].cycles


def test_a_manifest_holds_the_code_to_its_conventions(tmp_path):
    build(tmp_path, "P-224.n", target="thumb", only=["mul"], name="f", pure_code=True)
    build(tmp_path / "plain", "P-224.n", target="thumb", only=["mul"], name="f")
    (tmp_path / "f.S").write_text((tmp_path / "plain" / "f.S").read_text())
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert "execute-only" in report.failures[0].message


@pytest.mark.parametrize("core", ["cortex-m3", "cortex-m4", "cortex-m33", "cortex-m7"])
def test_qemu_agrees(tmp_path, core):
    build(tmp_path, "163", target=None, mcu=core, name="f", only=["mul", "sqr", "inv"])
    build(tmp_path, "P-256.p", target=None, mcu=core, name="g", only=["mul", "sqr", "add", "sub", "inv"])
    assert_right_in_qemu(tmp_path, core, cases=2)


@pytest.mark.parametrize(
    ("spec", "mcu", "only"),
    [
        ("65", "cortex-m7", "mul,sqr,inv"),
        ("65", "cortex-m3", "mul,sqr"),
        ("41", "attiny824", "mul,sqr,inv"),
        ("41", "atmega4809", "mul,inv"),
        ("65", "msp430fr5969", "mul,sqr"),
        ("2^89-1", "msp430f5529", "mul,inv"),
        ("mont160", "cortex-m4", "ecdh"),
    ],
)
@pytest.mark.sweep
def test_the_prover_follows_each_core(tmp_path, monkeypatch, spec, mcu, only):
    monkeypatch.setenv(BUILDS_VARIABLE, "gcc -Os" if spec == "mont160" else "")
    assert ecckit("gen", spec, "--mcu", mcu, "--only", only, "--out", tmp_path, "--no-verify").status == 0
    done = ecckit("prove", tmp_path)
    assert done.status == 0, done.out + done.err
    assert "Everything in scope is proved" in done.out


def test_a_slow_multiplier_gets_fewer_products(tmp_path):
    def products(mcu):
        build(tmp_path / mcu, "2^255-19", target=None, mcu=mcu, only=["mul"], name="f")
        return (tmp_path / mcu / "f.S").read_text().count("\tmuls ")

    assert products("cortex-m0-small-multiply") < 0.75 * products("cortex-m0")


def test_the_cortex_m3_gets_no_long_product(tmp_path):
    build(tmp_path, "P-256", target=None, mcu="stm32f103c8")
    assert not any(re.search(r"\t[us]m(ull|lal|aal) ", path.read_text()) for path in tmp_path.glob("*.S"))


@pytest.mark.parametrize(
    ("mcu", "method", "memory"), [("cortex-m7", "strip-lopez-dahab", "RAM"), ("msp430fr5969", "table-square", "flash")]
)
def test_a_cache_rules_a_method_out_of_constant_time(mcu, method, memory):
    with pytest.raises(Infeasible, match=f"indexes a table in {memory}"):
        make_request("163", None, mcu=mcu, methods=[method])
    assert make_request("163", None, mcu=mcu, methods=[method], timing="variable").methods


@pytest.mark.parametrize(
    ("name", "part"), [*BOARDS.items(), ("Cortex-M0+", "cortex-m0plus"), ("Nano Every", "atmega4809")]
)
def test_a_board_or_another_spelling_names_its_part(name, part):
    assert choose_part(None, name) is EVERY_PART[part]


@pytest.mark.parametrize(
    ("name", "core", "part"),
    [
        ("STM32F407VG", "Cortex-M4", "cortex-m4"),
        ("nrf52832", "Cortex-M4", "cortex-m4"),
        ("stm32h743zi", "Cortex-M7", "cortex-m7"),
        ("nrf5340", "Cortex-M33", "cortex-m33"),
        ("stm32f030f4", "Cortex-M0", "cortex-m0"),
        ("attiny1614", "AVRxt", "attiny3226"),
        ("attiny412", "AVRxt", "attiny824"),
        ("avr128db28", "AVRxt", "avr128da48"),
        ("atmega32a", "classic AVR", "atmega644p"),
        ("msp430fr6989", "MSP430X", "msp430fr5994"),
    ],
)
def test_an_unknown_part_of_a_known_family_gets_its_core(name, core, part):
    with pytest.raises(InputError, match=f"the {core} core: give --mcu {part},.*--max-flash and --max-stack"):
        choose_part(None, name)


@pytest.mark.parametrize(
    ("mcu", "flag", "words"), [("uno", "--pure-code", "is for a Cortex-M"), ("rp2040", "--use-fpu", "has no FPU")]
)
def test_a_convention_that_the_part_lacks_is_refused(tmp_path, mcu, flag, words):
    done = ecckit("gen", "aes", "--mcu", mcu, flag, "--out", tmp_path / "out")
    assert (done.status, words in done.err, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("mcu", "unit", "published", "words"),
    [
        ("cortex-m4", "cycles", 173, "no wait states"),
        ("cortex-m33", "cycles", None, "Cortex-M4's timings"),
        ("cortex-m7", "instructions", None, "can't be counted"),
    ],
)
def test_a_figure_has_its_unit_and_its_assumptions(tmp_path, mcu, unit, published, words):
    build(tmp_path, "2^255-19", target=None, mcu=mcu, only=["mul"])
    document = json.loads(ecckit("bench", tmp_path, "--json").out)
    [row] = document["results"]
    assert (row["function"], row["unit"], row["published"], row["microjoules"]) == ("mul", unit, published, None)
    assert words in document["notes"][0]


@pytest.mark.parametrize("spec", ["2^130-5", "P-521.p"])
def test_a_square_whose_two_carries_take_turns_to_its_last_word(tmp_path, spec):
    checked(tmp_path, spec, target=None, mcu="cortex-m3", only=["sqr"])
