"""Correct code, as people keep it: in odd folders, beside other prefixes, inside their own firmware."""

import json
from pathlib import Path

import pytest
from verify.handwritten import AES_MUL, add, write, write_c_library

from ecckit.contract.functions import Timing, functions_of
from ecckit.errors import InputError, WrongCode
from ecckit.ref import BinaryField
from ecckit.verify import Effort, check, link, measure, verify

QUICK = Effort.QUICK

# Rounds the stack pointer down to a multiple of 256, after making room for 100 bytes.
ALIGNED = add(
    first="push r28\npush r29\nin r28, SPL\nin r29, SPH\nmovw r26, r28\nsubi r26, 100\nsbci r27, 0\nset_sp r1, r27",
    last="set_sp r28, r29\npop r29\npop r28",
)


@pytest.mark.parametrize(("spec", "mcu"), [("x^2+x+1", "atmega328p"), ("16", "atmega2560"), ("17", "atmega128")])
def test_all_twelve_functions_pass(tmp_path: Path, spec: str, mcu: str) -> None:
    steps = []
    folder = write_c_library(tmp_path, spec, mcu=mcu)
    [report] = verify(folder, effort=QUICK, progress=lambda label, done, total: steps.append(done / total))
    assert report.failures == []
    assert list(report.functions) == [name for name in functions_of(BinaryField(233)) if name != "select"]
    assert report.functions["inv"].exhaustive == (spec == "x^2+x+1")
    assert steps == sorted(steps)
    assert steps[-1] == 1
    assert json.loads(json.dumps(report.to_json()))["cases"] == report.cases


def test_the_largest_operands_fit_on_a_small_part(tmp_path: Path) -> None:
    folder = write_c_library(tmp_path, "2048,19,14,13,0", mcu="atmega328p")
    [report] = verify(folder, effort=QUICK, only=["add_wide", "to_bytes"])
    assert report.ok
    assert report.stack > 256


def test_the_aes_field_gets_all_pairs(tmp_path: Path) -> None:
    [report] = verify(write(tmp_path, AES_MUL, ["mul"], spec="aes"))
    assert report.ok
    assert report.functions["mul"].families["all operands"] == 65536


def test_effort_sets_the_number_of_cases_and_the_run_is_repeatable(tmp_path: Path) -> None:
    write(tmp_path, add(), ["add"])
    quick, normal, thorough = (verify(tmp_path, effort=effort)[0] for effort in Effort)
    assert quick.cases < normal.cases < thorough.cases
    assert normal.functions["add"].families["every byte value"] == 256
    assert verify(tmp_path)[0] == normal


def test_the_worst_alignment_of_the_stack_is_found(tmp_path: Path) -> None:
    write(tmp_path, ALIGNED, ["add"])
    worst = 2 + 2 + 100 + 255
    assert verify(tmp_path, effort=QUICK)[0].stack == worst
    assert measure(tmp_path)[0].functions["add"].stack == worst


def test_measure_gives_the_hand_count(tmp_path: Path) -> None:
    [measurement] = measure(write(tmp_path, add(), ["add"]))
    figures = measurement.functions["add"]
    cycles = 4 + 2 + 4 * (2 + 2 + 1) + 1 + 4 * 2 + 4  # call; movw; ld, ld, eor; movw; st; ret
    assert (figures.cycles, figures.min_cycles, figures.max_cycles) == (cycles,) * 3
    assert (figures.flash, measurement.flash, figures.stack) == (40, 40, 2)


def test_measure_finds_the_mean_of_variable_time_code(tmp_path: Path) -> None:
    delay = "mov r22, r18\nandi r22, 15\n1: subi r22, 1\nbrcc 1b"  # 4 + 3n cycles, for n from 0 to 15
    write(tmp_path, add(middle=delay + "\n.rept 200\nnop\n.endr"), ["add"], timing=Timing.VARIABLE)
    figures = measure(tmp_path)[0].functions["add"]
    assert (figures.min_cycles, figures.max_cycles) == (243, 288)
    assert figures.cycles == pytest.approx(243 + 3 * 7.5, rel=0.003)


def test_wrong_code_is_not_measured(tmp_path: Path) -> None:
    with pytest.raises(WrongCode, match="wrong result"):
        measure(write(tmp_path, add(middle="inc r18"), ["add"]))


def test_odd_names_of_folders_and_files(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    folder = write(Path("-o 'x' \"[é]\" $HOME,=@"), add(last="call helper\ncall other"), ["add"])
    (folder / "-the helper.S").write_text(".global helper\nhelper: ret\n")
    (folder / "@other; one.c").write_text('#include "f.h"\nvoid other(void) {}\n')
    (folder / "._f.S").write_bytes(b"\0\5\26\7")  # what macOS leaves on other file systems
    [report] = verify(folder, effort=QUICK)
    assert (report.failures, report.flash) == ([], 40 + 2 * (4 + 2))


def test_prefixes_in_one_folder_are_judged_apart(tmp_path: Path) -> None:
    write(tmp_path, add(name="good"), ["add"], name="good", mcu="atmega2560")
    write(tmp_path, add(name="bad", middle="inc r18"), ["add"], name="bad")
    assert [(r.manifest.name, r.ok) for r in verify(tmp_path, effort=QUICK)] == [("bad", False), ("good", True)]
    (tmp_path / "bad.S").write_text("rubbish")
    (tmp_path / "bad.json").write_text("{")
    assert [report.ok for report in verify(tmp_path, "good", effort=QUICK)] == [True]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"element": 4', '"element": 3', "operand sizes"),
        ('"word": 1', '"word": 0', "operand sizes"),
        ("x^31+x^3+1", "x^31+1", "damaged"),
        ('"avr"', '"z80"', "z80"),
        ("atmega128", "attiny13", "attiny13"),
    ],
)
def test_a_manifest_that_makes_no_sense_is_bad_input(tmp_path: Path, old: str, new: str, words: str) -> None:
    path = write(tmp_path, add(), ["add"]) / "f.json"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=words):
        verify(tmp_path)


@pytest.mark.parametrize("only", [["mul"], []])
def test_checking_nothing_is_an_error(tmp_path: Path, only: list[str]) -> None:
    with pytest.raises(InputError, match="add"):
        verify(write(tmp_path, add(), ["add"]), only=only)


def test_a_table_that_moves_past_64_kb_is_noticed(tmp_path: Path) -> None:
    lookup = "mov r30, r18\nldi r31, hi8(same)\nlpm r18, Z\nmovw r30, r24"
    table = '.section .progmem.gcc_same, "a"\n.balign 256\nsame: .byte ' + ", ".join(map(str, range(256)))
    folder = write(tmp_path / "lib", add(middle=lookup) + table, ["add"])
    padding = tmp_path / "padding.S"
    for section, ok in ((".progmem.data", True), (".progmem.gcc_first", False)):
        padding.write_text(f'.section {section}, "a"\n.fill 140001\n')
        [library] = link(folder, before=[padding], mcu="atmega2560", ldflags=["-Wl,--relax"])
        assert library.machine.program.symbols["f_add"].value > 128 * 1024
        report = check(library, effort=QUICK)
        assert (report.ok, report.mcu, report.flash) == (ok, "atmega2560", 48 + 256 + 254)


@pytest.mark.parametrize("level", ["-O0", "-O3"])
def test_a_c_caller_of_two_prefixes(tmp_path: Path, level: str) -> None:
    folders = [write(tmp_path / name, add(name=name), ["add"], name=name) for name in "fg"]
    caller = tmp_path / "caller.c"
    caller.write_text("""
        #include "g.h"
        void f_add(uint8_t *, const uint8_t *, const uint8_t *), g_add(uint8_t *, const uint8_t *, const uint8_t *);
        uint8_t input[4], output[4], constant[4] = {1, 2, 4, 8};
        int run(void) { uint8_t t[4]; f_add(t, input, constant); g_add(output, output, t); return 7; }
    """)
    first, second = link(folders, after=[caller], cflags=[level])
    machine = first.machine
    machine.write("input", b"\x10\x20\x30\x40")
    outcome = machine.call("run", statics=True)
    assert (outcome.fault, outcome.returned, machine.read("output", 4)) == (None, 7, b"\x11\x22\x34\x48")
    assert "static RAM" in machine.call("run").fault.message
    assert check(second, effort=QUICK).ok
