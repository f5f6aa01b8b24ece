"""`ecckit prove`: what it proves, and the faults that it must not."""

import re
import shutil
from pathlib import Path

import pytest
from proof.proving import CORES, PROVED, TESTED, begin_with, edit, gen, proof_of, rare_fault
from ref.tiny_curves import koblitz, write_toml
from verify.commands import ecckit

from bench import mutants, proofs, results
from ecckit.gen.backends import TARGETS
from ecckit.verify.proof import prove

TRIGGER = 0x5A_C3_96_17_E8  # of a's lowest 40 bits


@pytest.mark.parametrize("target", CORES)
@pytest.mark.parametrize("words", ["aes", "41 --optimize size", "x^63+x^62+1", "16"])
def test_every_function_is_proved_with_the_generators_stack(tmp_path, target, words):
    spec, *options = words.split()
    manifest = gen(tmp_path, spec, target, *options, "--json").json["manifest"]
    [proof] = prove(tmp_path)
    for name, function in proof.functions.items():
        kernel = manifest["functions"][name]
        result = TESTED if name in ("equal", "select") or kernel["method"] == "euclid" else PROVED
        assert (list(function.verdicts.values()), function.stack) == ([result, PROVED, PROVED], kernel["stack"]), name


@pytest.mark.parametrize(
    ("target", "method"),
    [
        (target, method.name)
        for target in CORES
        for method in TARGETS[target].methods
        if method.name != "textbook-euclid"
    ],
)
@pytest.mark.sweep
def test_every_method_is_proved(tmp_path, target, method):
    spec = {"shift-add": "13", "log-table": "5", "grouped-reduce": "x^41+x^3+1"}.get(method, "x^41+x^3+1")
    only = (
        "reduce" if "reduce" in method or method in ("fold", "word-barrett") else "sqr" if "square" in method else "mul"
    )
    only = "inv" if method in ("euclid", "itoh-tsujii") else only
    timing = "constant" if only == "inv" else "variable"
    gen(tmp_path, spec, target, "--method", method, "--timing", timing, "--only", only)
    status, function = proof_of(tmp_path, only)
    assert (status, function["result"]) == (0, "only tested" if method == "euclid" else "proved")


def test_a_table_for_many_squarings_and_a_three_byte_return_address(tmp_path):
    assert (
        "squarings at once"
        in gen(tmp_path, "89", "avr", "--only", "inv", "--mcu", "atmega2560").out + (tmp_path / "f.S").read_text()
    )
    assert proof_of(tmp_path, "inv")[1]["result"] == "proved"
    edit(
        tmp_path / "f.S",
        r"^(f_frobenius_rows:\n(?:.*\n){3}\s*\.byte 0x)(..)",
        lambda m: m[1] + f"{int(m[2], 16) ^ 1:02x}",
    )
    assert proof_of(tmp_path, "inv")[0] == 1


@pytest.mark.parametrize("target", CORES)
def test_a_fault_on_one_input_in_2_to_the_40_passes_verify_and_is_disproved(tmp_path, target):
    gen(tmp_path, "89", target, "--only", "mul")
    begin_with(tmp_path, "mul", rare_fault(target, TRIGGER, 5))
    assert ecckit("verify", tmp_path).status == 0
    status, function = proof_of(tmp_path, "mul")
    a, b = function["failure"]["inputs"].values()
    assert (status, function["result"], int(a, 16) % 2**40) == (1, "disproved", TRIGGER)
    assert not ecckit("run", tmp_path, "mul", a, b, "--json").json["matches_model"]


@pytest.mark.parametrize(
    ("target", "lines", "claim", "reason"),
    [
        ("avr", ["movw r30, r24", "st Z, r1"], "result", "differs"),  # only where r is a or b
        ("avr", ["movw r30, r22", "ldd r0, Z+6"], "safety", "outside the 6 byte"),
        ("avr", ["in r30, 0x3d", "in r31, 0x3e", "st Z, r1"], "safety", "below the stack pointer"),
        ("avr", ["sei"], "safety", "interrupt flag"),
        ("avr", ["inc r22", "dec r22", "subi r22, 1", "subi r22, -1", "sbci r23, 0"], "safety", "address"),
        ("avr", ["movw r30, r22", "ld r0, Z", "sbrc r0, 3", "nop"], "timing", "branch depends on a secret"),
        ("msp430", ["mov r12, r4"], "safety", "r4 changed"),
        ("msp430", ["mov #0, 0(r13)"], "safety", "writes its input"),
        ("msp430", ["bit #2, sp", "jz 1f", "ret", "1:"], "result", "can't be followed"),  # at some places of the stack
        ("thumb", ["ldrb r3, [r1]", "lsrs r3, #6", "add r3, pc", "ldrb r3, [r3]"], "timing", "indexes flash"),
        ("thumb", ["ldrh r3, [r1]", "adds r3, r1, #1", "ldrh r3, [r3]"], "safety", "aligned"),
    ],
    ids=range(11),
)
def test_each_kind_of_fault_is_disproved(tmp_path, target, lines, claim, reason):
    gen(tmp_path, "41", target, "--only", "add")
    begin_with(tmp_path, "add", lines)
    status, function = proof_of(tmp_path, "add")
    assert (status, function[claim]) == (1, "disproved"), function
    assert reason in " ".join(gap["reason"] for gap in function["gaps"])


def test_what_is_right_but_out_of_reach_is_not_proved(tmp_path):
    gen(tmp_path, "41", "thumb", "--only", "add")
    sum_and_back = [
        "ldr r3, [r2]",
        "push {r4}",
        "ldr r4, [r1]",
        "adds r3, r4",
        "subs r3, r4",
        "ldr r4, [r2]",
        "eors r3, r4",
    ]
    begin_with(tmp_path, "add", [*sum_and_back, "pop {r4}", "adds r0, r3"])
    done = ecckit("prove", tmp_path)
    assert (done.status, "NOT PROVED f_add" in done.out, "at f_add+0x" in done.out) == (4, True, True)
    assert ecckit("verify", tmp_path).status == 0


@pytest.mark.parametrize("target", CORES)
def test_a_chain_with_one_squaring_too_few_is_disproved(tmp_path, target):
    gen(tmp_path, "41", target, "--only", "inv", "--method", "itoh-tsujii", "--max-flash", "4000")
    text = (tmp_path / "f.S").read_text()
    (tmp_path / "f.S").write_text(re.sub(r"(?s)(.*)(call|bl)\s+#?f_sqr", r"\1nop", text))
    status, function = proof_of(tmp_path, "inv")
    assert (status, function["result"]) == (1, "disproved")


@pytest.mark.parametrize("target", CORES)
@pytest.mark.parametrize("kind", mutants.KERNELS)
def test_no_wrong_mutant_is_proved(target, kind):
    counts = mutants.changed_instructions(target, kind, 4)
    assert (counts["wrong_proved"], counts["wrong_unconfirmed"]) == (0, 0)
    assert counts["pointed_to"] > 0


@pytest.mark.parametrize("target", CORES)
@pytest.mark.sweep
def test_a_secret_branch_in_a_curve_library_is_found(tmp_path, monkeypatch, target):
    monkeypatch.setenv("ECCKIT_BUILDS", "-Os" if target == "thumb" else "")
    gen(tmp_path, write_toml(koblitz(19, 0), tmp_path / "tiny.toml"), target, "--only", "point_mul")
    status, function = proof_of(tmp_path, "point_mul")
    assert (status, function["result"], function["timing"]) == (0, "only tested", "proved")
    edit(
        tmp_path / "f.c", r"^(    recode\(digits, DIGITS.*)$", r"\1\n    if (digits[1] & 128)\n        fe_set(r->z, 0);"
    )
    status, function = proof_of(tmp_path, "point_mul")
    [gap] = function["gaps"]
    assert (status, function["timing"], gap["reason"]) == (1, "disproved", "a branch depends on a secret")
    assert gap["place"].startswith("multiply+")


def test_a_branch_that_is_not_declared_is_no_pass(tmp_path):
    gen(tmp_path, write_toml(koblitz(19, 0), tmp_path / "tiny.toml"), "thumb", "--only", "scalar_inv")
    assert proof_of(tmp_path, "scalar_inv", "--every-build")[0] == 0
    edit(tmp_path / "f.c", r"return declare_public\((\(mask\)\(is_below_order\(r\) & .*)\);", r"return \1;")
    assert proof_of(tmp_path, "scalar_inv")[0] == 4


def test_nothing_in_scope_is_no_pass(tmp_path):
    gen(tmp_path / "c", "8", "c")
    gen(tmp_path / "euclid", "41", "thumb", "--timing", "variable", "--method", "euclid", "--only", "inv")
    assert [ecckit("prove", tmp_path / name).status for name in ("c", "euclid", "absent")] == [4, 4, 2]
    stored = shutil.copytree(Path(__file__).parents[1] / "stored" / "hardware-1", tmp_path / "hw")
    assert "holds a coprocessor" in ecckit("prove", stored).err


FOREIGN = """
#include <stdint.h>
static const uint8_t TAIL[2] = {0, 0x2b};
/* Big-endian, with the result last, modulo x^16 + x^5 + x^3 + x + 1. */
void times(const uint8_t *a, const uint8_t *b, uint8_t *r)
{
    uint16_t x = (uint16_t)(a[0] << 8 | a[1]), y = (uint16_t)(b[0] << 8 | b[1]), sum = 0;
    for (uint8_t i = 0; i < 16; i++, y >>= 1) {
        if (y & 1)
            sum ^= x;
        x = (uint16_t)(x << 1) ^ TAIL[x >> 15];
    }
    r[0] = sum >> 8;
    r[1] = (uint8_t)sum;
}
"""


@pytest.mark.parametrize("target", CORES)
def test_check_proves_someone_elses_source(tmp_path, target):
    (tmp_path / "mine.c").write_text(FOREIGN)
    words = ["check", "16", "--target", target, "--source", tmp_path / "mine.c", "--symbol", "times", "--args", "a,b,r"]
    words += ["--byte-order", "big", "--effort", "quick", "--prove"]
    done = ecckit(*words, "--json")
    assert (done.status, done.json["proof"]["result"], done.json["proof"]["timing"]) == (0, "proved", "not claimed"), (
        done.out
    )
    edit(
        tmp_path / "mine.c",
        r"r\[0\] = sum",
        "if (a[0] == 0x5a && a[1] == 0x17 && b[1] == 0xc3)\n        sum++;\n    r[0] = sum",
    )
    done = ecckit(*words)
    assert (done.status, "DISPROVED" in done.out, "5a17" in done.out) == (1, True, True), done.out


@pytest.mark.parametrize("target", CORES)
def test_the_recorded_proofs_meet_their_targets(target):
    for row in results.read("proof_times", target):
        assert float(row["seconds"]) < (300 if row["spec"] == "P-521.p" else 60), row
        assert int(row["megabytes"]) < (1000 if row["spec"] in proofs.PRIMES else 2000), row
    assert [row["folder"] for row in results.read("proved_folders", target)] == [
        each.name for each in proofs.folders(target)
    ]
    rows = results.read("proof_mutants", target)
    assert [row.pop("kind") for row in rows] == [*mutants.KERNELS, "carries"]
    assert all(int(row["mutants"]) >= 300 for row in rows[:-1])
    for row in ({key: int(value) for key, value in row.items()} for row in rows):
        assert row["wrong_proved"] == 0
        assert row["pointed_to"] + row["found_by_search"] >= 4 * row["wrong_unconfirmed"]


TWO_POWERS = (
    "push r12; call #1f; mov @sp, r12; bit #2, r12; jnz 2f; mov r12, r13; call #f_sqr; 2: clr r11; clr r13; clr r14;"
    "clr r15; mov @sp, r12; bit #4, r12; jz 3f; nop; 3: pop r12; ret; 1:"
)
EITHER_BYTE = (
    "lsls r2, r0, #29; bmi 1f; ldrb r3, [r1]; b 2f; 1: ldrb r3, [r0]; 2: lsls r2, r0, #28; bmi 3f; nop;"
    "3: ldrb r2, [r0]; cmp r2, r3; beq 4f; nop; nop; nop; 4:"
)
FLASH_OR_RAM = (
    "movs r3, #4; ands r3, r0; add r3, pc; push {r1, r3}; ldrb r2, [r0]; movs r3, #4; ands r2, r3; add r2, sp;"
    "ldr r3, [r2]; ldrb r3, [r3]; add sp, #8"
)


@pytest.mark.parametrize(
    ("part", "edits"),
    [
        ("msp430f1611", {"inv": "1: bit #2, r12; jnz 1b"}),
        ("msp430f1611", {"inv": TWO_POWERS}),
        ("msp430f1611", {"add": "mov r12, &0x130"}),
        ("cortex-m0plus", {"equal": EITHER_BYTE}),
        ("cortex-m0plus", {"equal": FLASH_OR_RAM}),
        (
            "cortex-m0plus",
            {"inv": "push {lr}; bl 1f; pop {pc}; 1:", "sqr": "mov r3, sp; lsls r3, #29; bpl 1f; bx lr; 1:"},
        ),
        ("atmega2560", {"add": "rcall 1f; pop r0; pop r31; pop r30; ijmp; 1:"}),
        ("atmega128", {"equal": "movw r26, r24; ld r0, X; " + "cpc r0, r2; " * 600 + "brne 1f; nop; 1:"}),
    ],
    ids=["hang", "two powers", "multiplier", "either byte", "flash or RAM", "alignment", "short return", "long chain"],
)
def test_a_fault_that_hides_in_the_provers_shortcuts_is_no_pass(tmp_path, part, edits):
    target, function = {"m": "msp430", "c": "thumb", "a": "avr"}[part[0]], next(iter(edits))
    gen(tmp_path, "41", target, "--mcu", part, "--only", function, *["--method", "itoh-tsujii"] * (function == "inv"))
    for name, lines in edits.items():
        begin_with(tmp_path, name, lines.split(";"))
    assert proof_of(tmp_path, function)[0] in (1, 4)


SHARED_COUNT = """
#include <stdint.h>
static volatile uint8_t rounds;
__attribute__((noinline)) void mul(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    uint8_t x = *a, y = *b, sum = 0;
    for (uint8_t i = 0; i < 8; i++, y >>= 1, x = (uint8_t)(x << 1 ^ (-(x >> 7) & 0x1b)))
        sum ^= -(y & 1) & x;
    *r = sum;
    EXTRA;
}
void inv(uint8_t *r, const uint8_t *a)
{
    uint8_t square[1], product[1];
    mul(square, a, a);
    *product = *square;
    for (rounds = 6; rounds; rounds--) {
        mul(square, square, square);
        mul(product, product, square);
    }
    *r = *product;
}
"""


@pytest.mark.parametrize(("extra", "status"), [("", 0), ("rounds = rounds", 4)])
def test_someone_elses_chain_is_proved_unless_its_product_touches_a_variable(tmp_path, extra, status):
    (tmp_path / "mine.c").write_text(SHARED_COUNT.replace("EXTRA", extra))
    words = ["check", "aes", "--target", "avr", "--source", tmp_path / "mine.c", "--symbol", "inv", "--op", "inv"]
    done = ecckit(*words, "--effort", "quick", "--prove")
    assert done.status == status, done.out


MISALIGNED = """
#include <stdint.h>
__attribute__((noinline)) void mul(uint32_t *r, const uint32_t *a, const uint32_t *b)
{
    uint32_t x = *a, y = *b, sum = (uintptr_t)r >> 2 & 1 & (x == 0x1234);
    for (int i = 0; i < 15; i++, y >>= 1, x = x << 1 ^ (-(x >> 14) & 0x8003))
        sum ^= -(y & 1) & x;
    r[0] = sum;
    r[1] = 0;
}
void inv(uint32_t *r, const uint32_t *a)
{
    uint32_t room[4] __attribute__((aligned(8))), *t = room + 1;
    mul(t, a, a);
    for (int i = 0; i < 12; i++) {
        mul(t, t, a);
        mul(t, t, t);
    }
    mul(t, t, a);
    mul(r, t, t);
}
"""


@pytest.mark.parametrize(("fault", "statuses"), [("& 0 &", {0}), ("& 1 &", {1, 4})])
def test_a_routine_is_not_proved_for_more_alignment_than_its_calls_have(tmp_path, fault, statuses):
    (tmp_path / "mine.c").write_text(MISALIGNED.replace("& 1 &", fault))
    words = [
        "check",
        "x^15+x+1",
        "--target",
        "thumb",
        "--source",
        tmp_path / "mine.c",
        "--symbol",
        "inv",
        "--op",
        "inv",
    ]
    assert ecckit(*words, "--word", "64", "--count", "5", "--effort", "quick", "--prove").status in statuses
