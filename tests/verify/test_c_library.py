"""`verify`, `run`, `bench` and `link` on portable C that is right."""

import pytest
from verify import portable
from verify.commands import ecckit

from ecckit.sim.c import compilers, toolchain
from ecckit.sim.c.toolchain import BUILDS_VARIABLE
from ecckit.verify import Effort, check, link, verify


@pytest.fixture(autouse=True)
def _every_build(monkeypatch):
    monkeypatch.delenv(BUILDS_VARIABLE, raising=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return portable.write_library(tmp_path_factory.mktemp("library"), 41, 3)


def test_a_right_library_passes_in_every_build(folder):
    [report] = verify(folder, effort=Effort.QUICK)
    assert (report.failures, report.notes, len(report.functions)) == ([], [], 12)
    levels = ("-Os", "-O2", "-O0", "-O3", "-flto", "sanitized")
    assert report.builds == [f"{compiler} {level}" for level in levels for compiler in ("gcc", "clang")]


def test_a_build_that_this_computer_lacks_is_named(folder, monkeypatch):
    monkeypatch.setattr(toolchain, "_has_sanitizers", lambda compiler: compiler.name == "gcc")
    done = ecckit("verify", folder, "--only", "add", "--effort", "quick")
    assert (done.status, "-flto, gcc sanitized\n" in done.out) == (0, True)
    assert "note: not built with clang sanitized" in done.out

    gcc = compilers.installed()[:1]
    monkeypatch.setattr(compilers, "installed", lambda: gcc)
    [report] = verify(folder, effort=Effort.QUICK, only=["add"])
    assert [note.partition(":")[0] for note in report.notes] == ["not built with clang"]


def test_a_hash_gets_its_length_and_unaligned_strings(tmp_path, monkeypatch):
    monkeypatch.setenv(BUILDS_VARIABLE, "gcc -O2, gcc sanitized")
    [report] = verify(portable.write(tmp_path, portable.POLYVAL, ["update"], spec="polyval"), effort=Effort.QUICK)
    assert (report.failures, report.notes) == ([], [])


def test_aarch64_code_is_checked_too(folder, tmp_path, monkeypatch):
    cross = ("clang", "--target=aarch64-linux-gnu", "-ffreestanding", "-fuse-ld=lld", "-Qunused-arguments")
    monkeypatch.setattr(compilers, "installed", lambda: [compilers.identify("clang", cross)])
    monkeypatch.setenv(BUILDS_VARIABLE, "-Os, -O2")
    [report] = verify(folder, effort=Effort.QUICK, only=["mul", "to_bytes", "from_bytes", "equal"])
    assert (report.failures, report.notes) == ([], [])

    monkeypatch.setenv(BUILDS_VARIABLE, "-Os")
    leaky = portable.add(first="volatile uint8_t t[2]; t[a[0] & 1] = 0;")
    [report] = verify(portable.write(tmp_path, leaky), effort=Effort.QUICK)
    assert ([failure.kind for failure in report.failures], report.stack) == (["index"], 16)


def test_run_and_bench_agree(folder):
    done = ecckit("run", folder, "mul", f"{1 << 40:x}", "2", "--json").json
    assert (int(done["result"][0], 16), done["matches_model"]) == (0b1001, True)
    [row] = ecckit("bench", folder, "--only", "mul", "--json").json["results"]
    assert row["cycles"] == done["cycles"]
    assert row["stack"] >= done["stack"] > 0


def test_an_application_links_with_the_library(folder, tmp_path, monkeypatch):
    monkeypatch.setenv(BUILDS_VARIABLE, "clang sanitized")
    before, after = tmp_path / "before.c", tmp_path / "after.c"
    before.write_text('const char odd[] = "ab";\n')
    after.write_text(
        '#include "f.h"\nvoid f_sqr(word *, const word *);\nword input[N], output[N]; static int calls = START;\n'
        "int run(void) { f_sqr(output, input); return ++calls; }\n"
    )
    [library] = link(folder, before=[before], after=[after], cflags=["-O3", "-DSTART=6"])
    library.machine.write("input", b"\x03")
    assert [library.machine.call("run", statics=True).returned for _ in range(2)] == [7, 8]
    assert library.machine.read("output", 8) == (5).to_bytes(8, "little")
    assert check(library, effort=Effort.QUICK, only=["sqr"]).failures == []
