"""Options, budgets and refusals, and the libraries that they give under every check of `verify`."""

import re
import shlex
import subprocess

import pytest
from curve.calling import GUARDS, SIMULATED, Simulated, assert_right, build, raw
from ref import openssl
from ref.tiny_curves import generic, koblitz, write_toml
from verify.commands import ecckit

from ecckit.contract.curve_functions import curve_functions, usual_kernels
from ecckit.errors import EcckitError, WrongCode
from ecckit.gen.backends import TARGETS
from ecckit.gen.curves import library as curve_library
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.refusal import NothingFits
from ecckit.ref import BinaryCurve
from ecckit.ref.curves.refusal import Reason

COMPILERS = {
    "avr": ["avr-gcc", "-mmcu=atmega128"],
    "msp430": ["clang", "--target=msp430", "-ffreestanding"],
    "thumb": ["arm-none-eabi-gcc", "-mcpu=cortex-m0plus", "-mthumb", "-ffreestanding"],
    "c": ["gcc"],
}


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.sweep
def test_every_build_is_right_constant_and_wiped(tmp_path, target):
    build(tmp_path, koblitz(23, 0), target)
    report = assert_right(tmp_path, builds="")
    assert list(report.functions) == [
        name for name in curve_functions(koblitz(23, 0)) if not name.startswith(("sha384", "sha512"))
    ]
    assert {"-Os", "-O2", "-O0", "-O3", "-flto"} <= {name.split()[-1] for name in report.builds}


@pytest.mark.parametrize(
    ("target", "curve", "options"),
    [
        ("avr", (11, 6, 1), {"only": ["ecdh", "sign", "point_add"]}),
        ("avr", (19, 1), {"methods": ["tau-table"], "window": 5, "only": ["point_mul"]}),
        ("msp430", (17, 1), {"window": 2, "only": ["base_mul", "ecdh"]}),
        ("msp430", (19, 0), {"timing": "variable", "methods": ["lopez-dahab-formulas"], "only": ["verify", "ecdh"]}),
        ("thumb", (13, 2, 1), {"only": ["ecdh", "public_key", "self_test"]}),
        ("c", (19, 1), {"methods": ["tau-table"], "only": ["point_mul"]}),
        ("c", (9, 8, 1), {"only": ["ecdh"], "optimize": "size"}),
    ],
    ids=str,
)
@pytest.mark.sweep
def test_other_designs_in_every_build(tmp_path, target, curve, options):
    build(tmp_path, koblitz(*curve) if len(curve) == 2 else generic(*curve), target, **options)
    assert_right(tmp_path, builds="-Os, -O0, -O3")


@pytest.mark.parametrize("target", SIMULATED)
def test_the_assembly_takes_no_more_than_is_allowed_for_it(tmp_path, target):
    build(tmp_path, koblitz(19, 0), target)
    symbols = Simulated(tmp_path).machine.program.symbols
    for name, (flash, _) in TARGETS[target].c_layer.support.items():
        assert 0 < symbols[f"e_support_{name}"].size <= flash


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("defines", [(), GUARDS[:1], GUARDS[1:]], ids=["plain", "testing", "signing"])
def test_guarded_functions_exist_only_under_their_macros(tmp_path, target, defines):
    build(tmp_path, koblitz(19, 0), target, timing="variable", only=["sign", "sign_with_nonce", "validate"])
    strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*COMPILERS[target], *strict, *defines, "-c", "e.c"], cwd=tmp_path, check=True)
    exported = set(subprocess.check_output(["llvm-nm", "-gjU", "e.o"], cwd=tmp_path, text=True).split())
    assert {name for name in exported if not name.startswith("e_support_")} == {
        "e_validate",
        *({GUARDS[0]: "e_sign_with_nonce", GUARDS[1]: "e_sign"}[each] for each in defines),
    }


def test_the_header_works_from_cpp_and_warns_of_an_unchecked_result(tmp_path):
    build(tmp_path, "K-163", only=["ecdh"])
    (tmp_path / "user.cpp").write_text('#include "e.h"\nvoid f(uint8_t *p) { e_ecdh(p, p, p, E_COMPRESSED_BYTES, 0); }')
    done = subprocess.run(
        ["avr-g++", "-mmcu=atmega128", "-c", "user.cpp"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0
    assert "ignoring return value" in done.stderr
    assert " U e_ecdh\n" in subprocess.check_output(["avr-nm", "user.o"], cwd=tmp_path, text=True)


@pytest.mark.parametrize("name", ["K-163", "B-283", "K-571"])
def test_the_key_prefix_is_openssls(name):
    header = generate(make_request(name, "c", name="e", only=["scalar_add"])).files["e.h"]
    prefix = bytes.fromhex("".join(re.findall(r"0x(\w\w)", re.search(r"E_SPKI_PREFIX (.*?)\n\n", header, re.S)[1])))
    key = subprocess.check_output(["openssl", "ecparam", "-name", name, "-genkey", "-noout"])
    info = subprocess.run(["openssl", "pkey", "-pubout", "-outform", "DER"], input=key, capture_output=True).stdout
    assert prefix + openssl.der_sequence(info)[1][1:] == info


def test_weak_curves_say_so():
    weak, other = (generate(make_request(name, "c", name="e", only=["scalar_add"])) for name in ("K-163", "K-233"))
    for text in (weak.files["e.h"], " ".join(weak.notes)):
        assert "too weak" in text
        assert "deprecated" in text
    assert "too weak" not in other.files["e.h"]


def test_the_self_test_notices_a_damaged_table(tmp_path):
    build(tmp_path, koblitz(19, 0), "thumb", only=["public_key", "self_test"], base_window=2, base_tables=1)
    assert Simulated(tmp_path).self_test() == 0
    source = (tmp_path / "e.c").read_text()
    (tmp_path / "e.c").write_text(re.sub(r"(BASE_TABLES\[1\] IN_FLASH = \{\s+\{\{)", r"\g<1>1 ^ ", source))
    assert Simulated(tmp_path).self_test() == Reason.SELF_TEST


def test_only_writes_what_is_asked_for_and_what_that_calls(tmp_path):
    assert set(build(tmp_path / "all", "K-163").kernels.functions) == set(usual_kernels(BinaryCurve("K-163")))
    scalars = build(tmp_path / "scalars", "K-163", only=["scalar_mul"])
    assert (scalars.kernels, sorted(scalars.files)) == (None, ["e.c", "e.h", "e_routines.S", "e_support.S"])
    assert_right(tmp_path / "scalars")
    field = build(tmp_path / "field", "K-163", only=["fe_mul_prepared", "sqr"])
    assert (field.functions, sorted(field.files)) == ({}, ["e.h", "e_fe.S", "e_fe.h"])
    assert {"prepare", "mul_prepared", "sqr"} <= set(assert_right(tmp_path / "field").functions)
    build(tmp_path / "ecdh", "K-163", only=["ecdh"])
    assert not re.search("sha256|BASE_TABLES|invert_mod", (tmp_path / "ecdh" / "e.c").read_text())


@pytest.mark.parametrize(
    ("target", "budget"), [("avr", {"max_stack": 100}), ("thumb", {"max_flash": 1000}), ("msp430", {"max_flash": 10})]
)
def test_the_figures_in_a_refusal_can_be_had(tmp_path, target, budget):
    curve, options = koblitz(41, 0), {"only": ["ecdh"]}
    with pytest.raises(NothingFits) as refusal:
        build(tmp_path, curve, target, **options, **budget)
    build(tmp_path, curve, target, **options, max_flash=refusal.value.flash, max_stack=refusal.value.stack)
    assert_right(tmp_path)


def test_a_build_that_would_wipe_more_than_the_ram_is_stopped(tmp_path):
    build(tmp_path, koblitz(41, 0), "msp430", mcu="msp430g2553", only=["ecdh"], max_stack=512)
    for level, status in (("-Os", 0), ("-O2", 1)):
        done = subprocess.run([*COMPILERS["msp430"], level, "-c", "e.c"], cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, "outgrows the 512 bytes" in done.stderr) == (status, bool(status))


def test_widths_follow_the_budgets():
    def design(**budget):
        manifest = generate(make_request("K-163", "thumb", only=["base_mul", "point_mul"], **budget)).manifest
        assert manifest.flash <= manifest.max_flash
        assert manifest.stack <= manifest.max_stack
        return [manifest.functions[name].design for name in ("base_mul", "point_mul")]

    roomy, narrow, small = design(), design(max_stack=1400), design(max_flash=8000)
    assert "width 5" in roomy[1]
    assert "width 5" not in narrow[1]
    assert "4 table(s)" in roomy[0]
    assert small[0] != roomy[0]


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ("K-234", {}, "there is no curve 'K-234'"),
        ("K-163", {"window": 9}, "from 2 to 8"),
        ("K-163", {"base_tables": 0}, "from 1 to 16"),
        ("K-571", {"base_tables": 16, "base_window": 8}, "no table suits"),
        ("B-163", {"window": 4}, "has only the ladder"),
        ("B-163", {"methods": ["tau-table"]}, "has only the ladder"),
        ("K-163", {"methods": ["ladder"], "window": 4}, "ladder takes no --window"),
        ("K-163", {"methods": ["ladder", "tau-table"]}, "both methods for point_mul"),
        ("K-163", {"methods": ["masked-euclid"]}, "can't run in constant time"),
        ("K-163", {"methods": ["wtnaf"]}, "can't run in constant time"),
        ("K-163", {"methods": ["lopez-dahab-formulas"]}, "can't run in constant time"),
        ("K-163", {"methods": ["lopez-dahab-formulas", "tau-buckets"], "timing": "variable"}, "needs the complete"),
        ("K-163", {"methods": ["tau-bucket"]}, "did you mean tau-buckets"),
        ("K-163", {"base_window": 4, "only": ["ecdh"]}, "is for base_mul"),
        ("K-163", {"window": 4, "only": ["keygen"]}, "is for point_mul"),
        ("K-163", {"methods": ["tau-buckets"], "only": ["base_mul"]}, "is for point_mul"),
        ("K-163", {"window": 3, "base_window": 5, "only": ["base_mul"]}, "--window is for point_mul"),
        ("K-163", {"karatsuba": 1, "only": ["keygen"]}, "needs none"),
        ("K-163", {"only": ["self_test"]}, "add base_mul, ecdh or verify"),
        ("K-163", {"only": ["ecdsa"]}, "there is no function 'ecdsa'"),
        ("K-163", {"name": "int"}, "a word of C"),
    ],
    ids=str,
)
def test_refusals(spec, options, message):
    with pytest.raises(EcckitError, match=message) as refusal:
        generate(make_request(spec, **options))
    assert refusal.value.exit_status == 2


def test_the_recorded_command_repeats_a_users_curve(tmp_path, monkeypatch):
    options = ["--target", "thumb", "--only", "ECDH,mul", "--window", "3", "--method", "tau_table", "--no-verify"]
    first = ecckit(
        "gen", write_toml(koblitz(19, 1), tmp_path / "a b.toml"), *options, "--out", tmp_path / "one", "--json"
    )
    monkeypatch.chdir(tmp_path / "one")
    assert ecckit(*shlex.split(first.json["manifest"]["command"])[1:], "--no-verify", "--out", "../two").status == 0
    for name in first.json["files"]:
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes()


def test_every_spelling_gives_the_same_bytes(tmp_path):
    keys = openssl.parameters("K-163")
    outputs = [generate(make_request(spec, "c", only=["validate"])).files for spec in ("k_163", "SECT163K1", keys)]
    assert outputs[0] == outputs[1] == outputs[2]
    assert "k163.h" in outputs[0]


def test_gen_writes_no_library_that_fails_its_checks(tmp_path, monkeypatch):
    files = curve_library.render
    broken = lambda *given: {name: text.replace("n[0]--;", "") for name, text in files(*given).items()}  # noqa: E731
    monkeypatch.setattr(curve_library, "render", broken)
    spec = write_toml(koblitz(19, 1), tmp_path / "e.toml")
    done = ecckit("gen", spec, "--target", "avr", "--only", "base_mul", "--out", tmp_path / "out")
    assert done.status == WrongCode.exit_status
    assert "accepts an input that it must refuse" in done.err
    assert not (tmp_path / "out").exists()


def test_two_curves_link_together_high_in_a_large_image(tmp_path):
    """The application's own tables push the libraries' constants past 64 KiB, and their code past 128 KiB."""
    curves = {"e": BinaryCurve("K-163"), "other": generic(13, 2, 1)}
    for name, curve in curves.items():
        build(tmp_path / "lib", curve, name=name, mcu="atmega2560", only=["sign", "ecdh"])
    filler = '.section .progmem.data,"a"\n.fill 70001\n.text\n.balign 2\n.fill 70000\n'
    (tmp_path / "filler.S").write_text(filler)
    for name, curve in curves.items():
        library = Simulated(tmp_path / "lib", name, before=[tmp_path / "filler.S"])
        assert library.machine.program.address(f"{name}_sign") > 1 << 17
        assert library.sign(5, b"abc") == curve.sign(5, b"abc")
        assert library.ecdh(5, curve.public_key(3)) == raw(15 * curve.generator)[: curve.field.byte_length]
