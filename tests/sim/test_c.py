"""The `c` target's machines, and its choice of builds."""

import os
import shutil

import pytest

from ecckit.errors import InputError, ToolMissing
from ecckit.sim import find_target
from ecckit.sim.c import compilers
from ecckit.sim.c.toolchain import BUILDS_VARIABLE
from ecckit.sim.machine import Build, Caller, MemoryOperand

TARGET = find_target("c")
SOURCE = r"""
#include <stddef.h>
int none(void) { return -2; }
int nops(void) { __asm__(".rept 1000\nnop\n.endr"); return -2; }
int count(size_t n) { volatile int sum = 0; while (n) sum += (int)n-- & 3; return sum; }
void spin(void) { for (volatile int go = 1; go;) {} }
void crash(void) { volatile int *volatile p = (int *)8; *p = 0; }
void trap(void) { __builtin_trap(); }
int untouched(void) { volatile char t[5000]; t[4999] = 1; return t[4999]; }
int garbage(void) { volatile int t[2]; return t[1]; }
int peek(const volatile char *s, size_t i) { return s[i]; }
void shuffle(char *r, const char *s, size_t n) {
    __builtin_memset(r, '-', 2 * n);
    __builtin_memcpy(r, s, n);
    __builtin_memmove(r + 1, r, n);
    __builtin_memmove(r, r + 2, n);
}
"""


@pytest.fixture(autouse=True)
def _every_build(monkeypatch):
    monkeypatch.delenv(BUILDS_VARIABLE, raising=False)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("c") / "sample.c"
    path.write_text(SOURCE)
    return path


def build(source, variant):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(BUILDS_VARIABLE, raising=False)
        return TARGET.build(Build("host", [source], [], variant=variant))


@pytest.fixture(scope="module")
def emulated(source):
    return build(source, "gcc -Os")


@pytest.fixture(scope="module", params=["gcc", "clang"])
def sanitized(source, request):
    return build(source, f"{request.param} sanitized")


def names():
    return [variant.name for variant in TARGET.variants(Build("host", [], []))]


def test_cycles_are_instructions_with_the_call_and_the_return(emulated):
    none = emulated.call("none")
    assert (none.fault, none.returned, none.cycles) == (None, -2, 3)
    assert emulated.call("nops").cycles == 1003


def test_a_call_in_slices_is_the_same_call(emulated, monkeypatch):
    whole = emulated.call("count", numbers=[1000])
    monkeypatch.setattr("ecckit.sim.native._SLICE", 7)
    assert emulated.call("count", numbers=[1000]) == whole
    assert whole.returned == 1500


def test_the_stack_counts_where_it_is_not_touched(emulated):
    assert 5000 - 128 <= emulated.call("untouched").stack <= 5040  # a leaf may leave its last 128 in the red zone


def test_the_stack_starts_as_the_callers_garbage(emulated):
    found = [emulated.call("garbage", caller=Caller(garbage=seed)).returned for seed in (0, 1, 5, 6, 5)]
    assert found[:2] == [0, -1]
    assert found[2] == found[4] != found[3]


def test_the_functions_that_compilers_call_are_there(emulated):
    start = emulated.operand_memory.start
    operands = [MemoryOperand("r", start, 8, None), MemoryOperand("s", start + 101, 4, b"abcd")]
    assert emulated.call("shuffle", operands, numbers=[4]).output == b"bcd-d---"


@pytest.mark.parametrize(("symbol", "kind"), [("spin", "hang"), ("crash", "memory"), ("trap", "instruction")])
def test_each_machine_outlives_a_fault(emulated, sanitized, symbol, kind):
    for machine in (emulated, sanitized):
        assert machine.call(symbol, limit=10_000).fault.kind == kind
        assert machine.call("count", numbers=[4]).returned == 6


def test_the_sanitizers_know_where_an_operand_ends(sanitized):
    def peek(size, index):
        return sanitized.call("peek", [MemoryOperand("s", 1001, size, b"x" * size)], numbers=[index])

    assert peek(30, 29).returned == ord("x")
    assert "reads 1 byte(s) outside" in peek(20, 20).fault.message


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ("-Os", ["gcc -Os", "clang -Os"]),
        ("clang", ["clang -Os", "clang -O2", "clang -O0", "clang -O3", "clang -flto", "clang sanitized"]),
        ("gcc -O1", ["gcc -Os", "gcc -O1"]),
        ("sanitized gcc, clang -O2", ["clang -Os", "clang -O2", "gcc sanitized"]),
    ],
)
def test_fewer_builds(monkeypatch, wish, expected):
    monkeypatch.setenv(BUILDS_VARIABLE, wish)
    assert names() == expected


def test_what_does_not_exist_is_refused(monkeypatch):
    with pytest.raises(InputError, match="no part"):
        TARGET.build(Build("atmega128", [], []))
    monkeypatch.setenv(BUILDS_VARIABLE, "gcc -O4")
    with pytest.raises(InputError, match=r"gcc -O4.*clang -O2"):
        names()


def test_whichever_compiler_is_installed_is_used(tmp_path, monkeypatch):
    programs = {name: shutil.which(name) for name in ("clang", "ld")}
    assert TARGET.missing_tools() == []
    monkeypatch.setenv("PATH", str(tmp_path))
    assert compilers.COMPILER in TARGET.missing_tools()
    with pytest.raises(ToolMissing, match="gcc or clang"):
        names()
    for name, path in {**programs, "gcc": programs["clang"]}.items():  # some systems give clang both names
        os.symlink(path, tmp_path / name)
    assert names() == ["clang -Os", "clang -O2", "clang -O0", "clang -O3", "clang sanitized"]  # -flto needs lld


def test_a_cache_that_is_no_folder_does_not_stop_the_work(source, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert build(source, "gcc -O0").call("none").returned == -2
