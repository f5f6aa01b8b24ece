"""The folder that `gen` writes builds as it is, and its build files never cost the user any of their own."""

import json
import re
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from ref.tiny_curves import koblitz, write_toml
from verify.commands import ecckit

from ecckit.contract import manifest
from ecckit.contract.curve_functions import curve_functions
from ecckit.contract.functions import FUNCTIONS, HASH_NAMES
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.contract.records import digest
from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.output import SHARED
from ecckit.gen.packaging import packaged
from ecckit.ref import any_curve

DEMO = "examples/f_example/f_demo.c"
PACKAGING = [*SHARED, "f.cmake", "examples/f_example/f_example.ino", DEMO]
STRICT = "-Wall -Wextra -Werror -pedantic"
BARE_METAL = ["-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]
# Each describes only C, as many toolchain files do.
CROSS = {
    "avr": ["-DCMAKE_C_COMPILER=avr-gcc", f"-DCMAKE_C_FLAGS=-mmcu=atmega128 {STRICT}"],
    "thumb": [
        "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
        f"-DCMAKE_C_FLAGS=-mcpu=cortex-m0plus -mthumb -ffreestanding {STRICT}",
        "-DCMAKE_EXE_LINKER_FLAGS=-nostdlib -Wl,-e,main",
    ],
    "msp430": [
        "-DCMAKE_C_COMPILER=clang",
        "-DCMAKE_C_COMPILER_TARGET=msp430",
        f"-DCMAKE_C_FLAGS=-ffreestanding {STRICT}",
        "-DCMAKE_C_LINK_EXECUTABLE=ld.lld -N -Ttext=0x4000 -e main <OBJECTS> <LINK_LIBRARIES> -o <TARGET>",
    ],
}


def gen(folder, *options, spec="19", target="c", name="f", only="mul"):
    chosen = ["--only", only] if only else []
    arguments = ["--target", target, "--out", folder, "--name", name, "--no-verify", "--json", *chosen, *options]
    done = ecckit("gen", spec, *arguments)
    assert done.status == 0, done.out
    return done.json


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def cmake(source, build, *options):
    assert "Warning" not in run("cmake", "-S", source, "-B", build, *options)
    run("cmake", "--build", build)


def parent(folder, *prefixes):
    """A project whose program calls each prefix's example, and takes the libraries from the subfolder `lib`."""
    demos = " ".join(f"lib/examples/{prefix}_example/{prefix}_demo.c" for prefix in prefixes)
    declarations = "".join(f"int {prefix}_demo(void);\n" for prefix in prefixes)
    calls = " || ".join(f"{prefix}_demo() != 0" for prefix in prefixes)
    (folder / "main.c").write_text(f"{declarations}int main(void) {{ return {calls}; }}\n")
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.13)\nproject(firmware C)\nadd_subdirectory(lib)\n"
        f"add_executable(firmware main.c {demos})\ntarget_link_libraries(firmware {' '.join(prefixes)})\n"
    )


def run_natively(folder, prefix="f", *flags):
    """The example's exit status. Every C file is compiled, those in subfolders too."""
    flags = [*STRICT.split(), "-std=c99", f"-D{prefix.upper()}_EXAMPLE_MAIN", *flags]
    run("gcc", *flags, "-I", folder, *folder.rglob("*.c"), "-o", folder / "example")
    return subprocess.run([folder / "example"], timeout=60).returncode


def arduino(tmp_path, prefix):
    (tmp_path / "build").mkdir()
    hardware = ["-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder"]
    said = run(
        *["arduino-builder", "-compile", *hardware, "-tools", "/usr/bin", "-fqbn", "arduino:avr:uno"],
        *["-libraries", tmp_path / "libraries", "-build-path", tmp_path / "build"],
        *["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"],
        tmp_path / f"libraries/lib/examples/{prefix}_example/{prefix}_example.ino",
    )
    assert "WARNING" not in said
    return run("avr-nm", tmp_path / f"build/{prefix}_example.ino.elf")


def tiny(tmp_path):
    return write_toml(koblitz(19, 0), tmp_path / "tiny.toml")


@cache
def bare(name="f"):
    return generate(make_request("19", "c", name=name, only=["mul"]))


def test_arduino_builds_the_example_of_a_second_prefix(tmp_path):
    for name, spec in (("f", "19"), ("g", "163")):
        gen(tmp_path / "libraries/lib", "--mcu", "atmega328p", target="avr", name=name, spec=spec)
    assert " g_mul\n" in arduino(tmp_path, "g")


def test_a_parent_project_runs_two_prefixes_and_builds_no_example(tmp_path):
    project = tmp_path / "a [b] c"
    gen(project / "lib")
    gen(project / "lib", spec="ghash", name="g", only="update")
    (project / "lib/toolchain.cmake").write_text("message(FATAL_ERROR included)")
    parent(project, "f", "g")
    cmake(project, tmp_path / "build", f"-DCMAKE_C_FLAGS={STRICT}")
    run(tmp_path / "build/firmware")
    assert list((tmp_path / "build").rglob("*-example")) == []


@pytest.mark.parametrize("target", CROSS)
def test_a_parent_project_cross_compiles(tmp_path, target):
    gen(tmp_path / "lib", target=target)
    gen(tmp_path / "lib", target=target, spec=tiny(tmp_path), name="g", only="keygen,public_key,ecdh")
    parent(tmp_path, "f", "g")
    cmake(tmp_path, tmp_path / "build", "-DECCKIT_EXAMPLES=ON", *BARE_METAL, *CROSS[target])
    assert {"f_mul", "g_ecdh"} <= set(run("llvm-nm", "--defined-only", tmp_path / "build/firmware").split())
    assert (tmp_path / "build/lib/g-example").is_file()


def test_at_the_top_level_the_example_is_built_even_for_a_name_that_cmake_reserves(tmp_path):
    gen(tmp_path / "lib", name="all")
    cmake(tmp_path / "lib", tmp_path / "build")
    run(tmp_path / "build/all-example")


@pytest.mark.parametrize("only", FUNCTIONS)
def test_each_function_of_a_field_has_an_example_that_passes(tmp_path, only):
    gen(tmp_path, spec="polyval" if only in HASH_NAMES else "7" if "scale" in only else "41", only=only)
    assert run_natively(tmp_path) == 0


def test_the_example_notices_a_wrong_result(tmp_path):
    gen(tmp_path)
    (tmp_path / "f.c").write_text('#include "f.h"\nvoid f_mul(f_t r, const f_t a, const f_t b) { *r = *a ^ *b; }\n')
    assert run_natively(tmp_path) == 1


@pytest.mark.parametrize("name", ["f", "a" * 49 + "_b"])
def test_library_json_has_platformios_form_and_is_no_manifest(tmp_path, name):
    gen(tmp_path, name=name)
    body = json.loads((tmp_path / "library.json").read_text())
    assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", body["name"])
    assert re.fullmatch(r"\d+\.\d+\.\d+", body["version"])
    assert len(body["name"]) <= 50
    assert len(body["description"]) <= 255
    built = [path.name for rule in body["build"]["srcFilter"] for path in tmp_path.glob(rule[2:-1])]
    assert built == [f"{name}.c"]
    assert manifest.candidates(tmp_path) == [tmp_path / f"{name}.json"]


def test_the_manifest_lists_packaging_apart_from_the_library():
    plain, full = bare(), packaged(bare())
    assert full.manifest.packaging == {name: digest(full.files[name].encode()) for name in PACKAGING}
    assert replace(full.manifest, packaging={}) == plain.manifest
    assert list(full.files) == ["f.h", "f.c", *PACKAGING, "f.json"]


@pytest.mark.parametrize("name", ["library", "Library"])
def test_a_prefix_named_library_keeps_its_manifest_and_says_so(tmp_path, name):
    assert "PlatformIO" in gen(tmp_path, name=name)["notes"][0]
    gen(tmp_path, "--force")
    assert (tmp_path / f"{name}.json").read_text() == packaged(bare(name)).files[f"{name}.json"]


def test_the_prefix_library_does_not_take_platformios_file_silently(tmp_path):
    gen(tmp_path)
    done = ecckit("gen", "19", "--target", "c", "--out", tmp_path, "--name", "library", "--no-verify")
    assert (done.status, "library.json" in done.err) == (2, True)


def test_the_users_own_files_survive_force_again_and_again(tmp_path):
    output.write(tmp_path / "a", dict.fromkeys(PACKAGING, "mine"))
    for options in ([], ["--force"], ["--force"]):
        assert len(gen(tmp_path / "a", *options)["notes"]) == len(PACKAGING)
    gen(tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b") | dict.fromkeys(PACKAGING, b"mine")
    assert gen(tmp_path / "a", "--force", "--no-package")["removed"] == []


def test_things_of_another_kind_are_left_too(tmp_path):
    (tmp_path / "examples").write_text("mine")
    (tmp_path / "library.json").mkdir()
    (tmp_path / "CMakeLists.txt").symlink_to("elsewhere")
    assert len(gen(tmp_path, "--force")["notes"]) == 4
    assert set(contents(tmp_path)) == {
        "examples",
        "f.h",
        "f.c",
        "f.json",
        "f.cmake",
        "library.properties",
        "zephyr/CMakeLists.txt",
        "zephyr/module.yml",
    }


@pytest.mark.parametrize("name", PACKAGING)
def test_an_edited_file_is_kept_unless_forced(tmp_path, name):
    gen(tmp_path)
    original = contents(tmp_path)
    (tmp_path / name).write_bytes(original[name] + b"\n")
    for _ in range(2):
        assert "was edited" in gen(tmp_path)["notes"][0]
    assert contents(tmp_path) == original | {name: original[name] + b"\n"}
    assert gen(tmp_path, "--force")["notes"] == []
    assert contents(tmp_path) == original


def test_shared_files_stay_with_the_first_prefix(tmp_path):
    gen(tmp_path)
    shared = {name: (tmp_path / name).read_bytes() for name in SHARED}
    for options in ([], ["--force"]):
        assert gen(tmp_path, *options, name="g")["notes"] == []
    assert set(gen(tmp_path, "--no-package")["removed"]) == set(PACKAGING) - set(SHARED)
    assert shared.items() <= contents(tmp_path).items()


def test_generating_again_updates_packaging_and_removes_what_is_unedited(tmp_path):
    gen(tmp_path / "a", target="avr", only="sqr")
    assert gen(tmp_path / "a")["removed"] == ["f.S"]
    gen(tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    gen(tmp_path / "a", "--no-package")
    assert {path.name for path in (tmp_path / "a").iterdir()} == {"f.h", "f.c", "f.json"}
    with (tmp_path / "b" / DEMO).open("a") as demo:
        demo.write("/* mine */")
    gen(tmp_path / "b", "--no-package", "--force")
    assert set(contents(tmp_path / "b")) == {"f.h", "f.c", "f.json", DEMO}


def test_a_failure_in_a_subfolder_leaves_nothing(tmp_path, monkeypatch):
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        write_bytes(path, data)
        if "demo" in path.name:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        output.plan(tmp_path / "new", packaged(bare())).carry_out()
    assert list(tmp_path.iterdir()) == []


def test_arduino_builds_ecdh_for_the_uno(tmp_path):
    gen(tmp_path / "libraries/lib", "--mcu", "atmega328p", target="avr", spec="K-163", only="ecdh")
    assert " f_ecdh\n" in arduino(tmp_path, "f")


def test_a_parent_project_runs_ecdh_beside_a_field(tmp_path):
    gen(tmp_path / "lib", spec="K-163", only=None)
    gen(tmp_path / "lib", name="g")
    parent(tmp_path, "f", "g")
    cmake(tmp_path, tmp_path / "build", f"-DCMAKE_C_FLAGS={STRICT}")
    run(tmp_path / "build/firmware")


@pytest.mark.parametrize("only", curve_functions(any_curve("K-163")))
@pytest.mark.sweep
def test_each_function_of_a_curve_has_an_example_that_passes(tmp_path, only):
    gen(tmp_path, spec=tiny(tmp_path), only="base_mul,self_test" if only == "self_test" else only)
    assert run_natively(tmp_path, "f", "-DF_TESTING") == 0


def test_the_example_of_a_function_that_is_not_compiled_fails(tmp_path):
    gen(tmp_path, spec=tiny(tmp_path), only="sign_with_nonce")
    assert run_natively(tmp_path) == 1


def test_ecdh_stops_when_the_random_generator_fails(tmp_path):
    gen(tmp_path, spec=tiny(tmp_path), only="ecdh")
    (tmp_path / DEMO).write_text((tmp_path / DEMO).read_text().replace("    return 0;", "    return -1;", 1))
    assert run_natively(tmp_path) == 1


def test_a_curves_change_of_target_leaves_no_stale_source(tmp_path):
    gen(tmp_path / "lib", spec=tiny(tmp_path), target="avr", only="ecdh")
    assert set(gen(tmp_path / "lib", spec=tiny(tmp_path), only="ecdh")["removed"]) == {"f_fe.S", "f_support.S"}


@pytest.mark.parametrize("name", ["f_fe", "F_FE", "f_point"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_field_that_would_share_a_curves_files_or_symbols_is_refused(tmp_path, name, order):
    first, second = [(tiny(tmp_path), "f", "point_mul"), ("19", name, "mul")][::order]
    gen(tmp_path / "lib", spec=first[0], name=first[1], only=first[2])
    before = contents(tmp_path)
    options = ["--name", second[1], "--only", second[2], "--no-verify", "--force"]
    done = ecckit("gen", second[0], "--target", "c", "--out", tmp_path / "lib", *options)
    assert (done.status, "clashes with" in done.err, contents(tmp_path)) == (2, True, before)


@pytest.mark.parametrize("only", PRIME_FUNCTIONS)
def test_each_function_of_a_prime_field_has_an_example_that_passes(tmp_path, only):
    gen(tmp_path, spec="32813*2^49+1", only=only)
    assert run_natively(tmp_path) == 0


@pytest.mark.parametrize(
    ("spec", "only"), [("glv160", None), ("mont160", None), ("mont160", "ecdh"), ("mont160", "point_mul")]
)
def test_the_examples_of_prime_curves_pass(tmp_path, spec, only):
    gen(tmp_path, spec=spec, only=only)
    assert run_natively(tmp_path) == 0


def test_arduino_builds_ecdh_on_a_montgomery_curve(tmp_path):
    gen(tmp_path / "libraries/lib", "--mcu", "atmega328p", target="avr", spec="mont256", only="keygen,public_key,ecdh")
    assert " f_fe_mul\n" in arduino(tmp_path, "f")


def test_a_zephyr_module_gives_each_prefix_the_projects_flags(tmp_path):
    """The two functions stand in for Zephyr's, which is too large to install."""
    gen(tmp_path / "lib", "--mcu", "cortex-m4", target="thumb", spec="2^61-1")
    gen(
        tmp_path / "lib",
        "--mcu",
        "cortex-m4",
        "--reserve-r9",
        target="thumb",
        spec=tiny(tmp_path),
        name="g",
        only="ecdh",
    )
    [folder] = re.findall(r"^build:\n  cmake: (\w+)$", (tmp_path / "lib/zephyr/module.yml").read_text(), re.MULTILINE)
    (tmp_path / "main.c").write_text('#include "f.h"\n#include "g.h"\nvoid *used[] = {f_mul, g_ecdh};\n')
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.20)
        project(firmware C ASM)
        add_library(zephyr_interface INTERFACE)
        target_compile_options(zephyr_interface INTERFACE -mcpu=cortex-m4 -mthumb -ffreestanding)
        add_executable(firmware main.c)
        target_link_libraries(firmware zephyr_interface -mcpu=cortex-m4 -mthumb -nostdlib -Wl,-e,used)
        macro(zephyr_library_named name)
          add_library(${{name}} STATIC "")
          target_link_libraries(${{name}} PUBLIC zephyr_interface)
          target_link_libraries(firmware ${{name}})
        endmacro()
        function(zephyr_include_directories)
          target_include_directories(zephyr_interface INTERFACE ${{ARGV}})
        endfunction()
        add_subdirectory(lib/{folder})
    """)
    cmake(tmp_path, tmp_path / "build", *BARE_METAL, "-DCMAKE_C_COMPILER=arm-none-eabi-gcc")
    assert {"f_mul", "g_ecdh"} <= set(run("llvm-nm", "--defined-only", tmp_path / "build/firmware").split())
    assert "-ffixed-r9" in next((tmp_path / "build").rglob("g.dir/flags.make")).read_text()
