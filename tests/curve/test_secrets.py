"""No build of a curve's library shows a secret, or leaves one behind, on any core."""

import re
import subprocess
from dataclasses import replace
from functools import partial

import pytest
from curve.calling import GUARDS, SIMULATED, Native, Simulated, assert_right, build
from gen.small_cores import CORES
from gen.unwinding import assert_unwinds
from ref.prime_curves import GLV64, MONT64
from ref.tiny_curves import generic, koblitz
from verify.commands import ecckit

from bench.compiled import COMPILERS, CompiledFolder
from ecckit.isa.targets import EVERY_PART
from ecckit.ref import any_curve
from ecckit.ref.curves.refusal import Reason
from ecckit.sim import find_target, runtime
from ecckit.sim.levels import BUILDS_VARIABLE
from ecckit.sim.machine import Build, Variant
from ecckit.verify import Effort, link, verify
from ecckit.verify.callee import callee_of
from ecckit.verify.campaign import check_function
from ecckit.verify.harness import Harness
from ecckit.verify.library import Library
from ecckit.verify.proof.folder import prove

STRICT = ("-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror")
LIBC = {"memcpy", "memset", "memmove", "memcmp", "__aeabi_memcpy", "__aeabi_memcpy4", "__aeabi_memclr4"}


def test_a_seed_of_one_repeated_byte_gives_no_key(tmp_path):
    library = Native(tmp_path, "K-163", only=["keygen"])
    assert {library.keygen(bytes([byte]) * 29) for byte in range(256)} == {Reason.SCALAR}
    for place in range(29):
        seed = b"\xff" * place + b"\xfe" + b"\xff" * (28 - place)
        assert library.keygen(seed) == (int.from_bytes(seed, "big") % library.curve.order).to_bytes(21, "big")


def test_only_a_folder_of_the_first_release_may_take_such_a_seed(tmp_path):
    manifest = build(tmp_path, koblitz(19, 0), "thumb", only=["keygen"])
    source = tmp_path / "e.c"
    source.write_text(source.read_text().replace(" | is_blank", ""))
    [failure] = verify(tmp_path, effort=Effort.QUICK)[0].failures
    assert (failure.kind, failure.details["family"]) == ("result", "repeated byte")
    (tmp_path / "e.json").write_text(replace(manifest, version="0.1.0").dumps())
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert report.ok
    assert {name.split()[-1] for name in report.builds} == {"-Os", "-O2", "-O0"}


@pytest.mark.parametrize("clears", [True, False])
def test_ecdh_leaves_nothing_in_the_multiplier(tmp_path, clears):
    build(tmp_path, MONT64, "msp430", only=["ecdh"])
    if not clears:
        source = tmp_path / "e_support.S"
        source.write_text(re.sub(r"\tmov #0, &0x13.\n", "", source.read_text()))
    library = Simulated(tmp_path)
    assert library.ecdh(12345, (9).to_bytes(8, "big")) == library.curve.ecdh(12345, (9).to_bytes(8, "big"))
    assert any(library.machine.read(0x130, 16)) != clears


def test_a_branch_that_only_one_level_makes_is_found(tmp_path, monkeypatch):
    build(tmp_path, koblitz(23, 0), only=["base_mul"])
    monkeypatch.setenv(BUILDS_VARIABLE, "-O3, -flto")
    [proof] = prove(tmp_path, "e", only=["base_mul"])
    assert (proof.builds, proof.functions["base_mul"].gaps) == (["avr-gcc -Os", "avr-gcc -O3", "avr-gcc -flto"], [])

    source = tmp_path / "e.c"
    source.write_text(
        re.sub(
            r"(#define SIGNED\(byte\)) .*",
            r"\1 ((int8_t)(byte))",
            source.read_text().replace("hide((mask)(value))", "(value)"),
        )
    )
    [failure] = verify(tmp_path, "e", only=["base_mul"], effort=Effort.THOROUGH)[0].failures
    assert (failure.kind, failure.details["built with"]) == ("timing", "avr-gcc -O3")
    assert failure.details["paths part at"].startswith("recode+")
    assert ecckit("prove", tmp_path, "--name", "e", "--only", "base_mul").status == 1


@pytest.mark.parametrize(("target", "level"), [("avr", "-O1"), ("msp430", "-O3 -flto"), ("thumb", "gcc -Og")])
def test_a_further_level_can_be_asked_for(tmp_path, target, level):
    build(tmp_path, koblitz(19, 1), target, only=["ecdh"])
    assert assert_right(tmp_path, builds=level).builds[-1].endswith(level)


def on_small_core(core, folder, manifest, level):
    """Portable C, built for a microcontroller. It is hosted, so the compiler is free to call the C library."""
    target, mcu, compiler = CORES[core]
    helpers = [runtime.SOURCE] if target == "msp430" else []
    flags = ["-fhosted", level, *GUARDS]
    recipe = Build(mcu, sorted(folder.glob("*.c")), [folder], after=helpers, cflags=flags, variant=compiler)
    machine = find_target(target).build(recipe)
    if target == "avr":
        machine.call = partial(machine.call, statics=True)  # C's constants are in RAM there
    curve = any_curve(manifest.curve)
    slow = {name: replace(kernel, cycles=10**7) for name, kernel in manifest.functions.items()}
    return Library(folder, replace(manifest, functions=slow), curve.field, machine, recipe, Variant(core, False), curve)


@pytest.mark.parametrize(
    ("core", "level"), [("avr", "-Os"), ("avr", "-O3"), ("msp430", "-O2"), ("m0-gcc", "-O2"), ("m0-clang", "-Os")]
)
def test_portable_c_is_right_constant_and_wiped_on_a_small_core(tmp_path, core, level):
    manifest = build(tmp_path, koblitz(13, 0), "c", only=["point_mul", "sign_with_nonce"])
    library = on_small_core(core, tmp_path, manifest, level)
    for name in manifest.functions:
        harness = Harness(callee_of(library, name))
        assert check_function([harness], 0, Effort.QUICK, "", lambda fraction: None)[1] is None


@pytest.mark.parametrize(
    ("spec", "compiler", "level"),
    [
        ("K-163", "thumb gcc", "-O2"),
        ("K-163", "thumb gcc", "-O0"),
        ("K-163", "msp430 clang", "-Os"),
        ("K-163", "avr gcc", "-Os"),
        ("mont256", "thumb gcc", "-O3"),
        ("mont256", "thumb clang", "-O2"),
        ("glv160", "cortex-m4 gcc", "-Os"),
    ],
)
def test_portable_c_wipes_about_what_it_uses_on_the_compilers_own_target(tmp_path, spec, compiler, level):
    manifest = build(tmp_path, spec, "c", only=["ecdh", "public_key", "scalar_add"])
    compiled = CompiledFolder(tmp_path, compiler, level, *STRICT)
    assert not LIBC & compiled.undefined
    for name in manifest.functions:
        assert compiled.depth(f"{name}_below_gap") + 16 <= compiled.frames[f"wipe_after_{name}_body"], name
    assert compiled.frames["wipe_after_ecdh_body"] < 2 * compiled.depth("ecdh_below_gap")


@pytest.mark.parametrize("target", SIMULATED)
def test_the_wiped_stack_has_room_for_an_interrupt_under_the_deepest_call(tmp_path, target):
    manifest = build(tmp_path, koblitz(23, 0), target, only=["ecdh", "sign", "scalar_add"])
    wiped = assert_right(tmp_path).functions
    source = tmp_path / "e.c"
    source.write_text(re.sub(r"wipe\(\w+_DEPTH\)", "wipe(8)", source.read_text()))
    library = Simulated(tmp_path)
    calls = {"ecdh": (5, library.curve.public_key(7)), "sign": (5, b"hash"), "scalar_add": (5, 7)}
    for name, arguments in calls.items():
        getattr(library, name)(*arguments)
        assert library.stack + EVERY_PART[manifest.mcu].core.interrupt_stack <= wiped[name].stack, name


@pytest.mark.parametrize("target", ["avr", "msp430", "thumb", "c"])
@pytest.mark.parametrize(
    ("spec", "options"),
    [
        (koblitz(23, 0), {}),
        (koblitz(19, 1), {"timing": "variable"}),
        (generic(11, 6, 1), {}),
        (GLV64, {}),
        (MONT64, {}),
        ("P-224", {}),
        ("Ed25519", {}),
    ],
    ids=["koblitz", "variable", "generic", "glv", "montgomery", "weierstrass", "edwards"],
)
@pytest.mark.sweep
def test_the_c_gives_no_warning(tmp_path, target, spec, options):
    build(tmp_path, spec, target, **options)
    compiler = COMPILERS["avr gcc" if target == "c" else f"{target} {'gcc' if target == 'avr' else 'clang'}"]
    subprocess.run([*compiler, "-std=c99", *STRICT, *GUARDS, "-Os", "-fsyntax-only", "e.c"], cwd=tmp_path, check=True)


@pytest.mark.parametrize("target", SIMULATED)
def test_a_debugger_can_unwind_the_support_routines(tmp_path, target):
    build(tmp_path, koblitz(19, 0), target, only=["public_key", "scalar_mul"])
    library = link(tmp_path)[-1]
    assert assert_unwinds(library, "e_support_wipe", [], [64]) == 1
    assert assert_unwinds(library, "e_support_mac", [bytes(8), bytes(range(8))], [2, 3, 0]) == 1
