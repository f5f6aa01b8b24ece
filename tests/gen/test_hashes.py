"""GHASH and POLYVAL, as generated."""

import re

import pytest
from gen.building import ONE_BUILD, build, c_builds, checked, least_flash
from ref.gcm_cases import ghash_cases, polyval_cases
from verify.commands import ecckit

from ecckit.errors import Infeasible, InputError
from ecckit.gen.backends import TARGETS
from ecckit.sim.machine import MemoryOperand
from ecckit.verify import Effort, link, verify
from ecckit.verify.proof import Verdict, prove
from ecckit.verify.single import run


@pytest.mark.parametrize(
    ("spec", "options"),
    [
        *((spec, {"target": target}) for spec in ("ghash", "polyval") for target in ("avr", "msp430", "thumb")),
        *((spec, {"target": "c", "builds": "gcc -Os, clang sanitized"}) for spec in ("ghash", "polyval")),
        ("ghash", {"timing": "variable", "mcu": "atmega2560"}),
        ("polyval", {"optimize": "size", "mcu": "atmega328p"}),
        ("polyval", {"max_stack": 128}),
        ("ghash", {"max_flash": 2048}),
        ("ghash", {"target": "msp430", "optimize": "size"}),
        ("polyval", {"target": "thumb", "optimize": "size"}),
        ("ghash", {"target": "c", "optimize": "size"}),
        ("polyval", {"target": "thumb", "timing": "variable"}),
        *(
            (spec, {"target": None, "mcu": mcu})
            for spec in ("ghash", "polyval")
            for mcu in ("cortex-m4", "cortex-m33", "msp430g2553")
        ),
        ("ghash", {"target": "msp430", "mcu": "msp430fr5969"}),
        ("polyval", {"mcu": "avr128da48"}),
        ("ghash", {"mcu": "atmega168"}),
        ("ghash", {"methods": ["lopez-dahab"]}),
    ],
    ids=str,
)
@pytest.mark.sweep
def test_the_hash_passes_every_check(tmp_path, spec, options):
    functions = checked(tmp_path, spec, only=["update", "key_update"], **options).functions
    assert {"update", "key_init", "key_update"} <= functions.keys()


@pytest.mark.parametrize(("spec", "cases"), [("ghash", lambda: ghash_cases(200)), ("polyval", polyval_cases)])
@pytest.mark.parametrize("target", TARGETS)
def test_the_standards_own_cases_at_odd_addresses(tmp_path, target, spec, cases):
    key_bytes = build(tmp_path, spec, target=target, only=["update", "key_init"]).layout.key
    with c_builds(ONE_BUILD):
        [library] = link(tmp_path)
    start = library.machine.operand_memory.start + 1
    assert len(cases()) > 10
    for case in cases():
        h = MemoryOperand("h", start + 34, 16, case.h)
        made = library.machine.call(f"{spec}_key_init", [MemoryOperand("key", start + 63, key_bytes, None), h])
        for function, key in (("update", h), ("key_update", MemoryOperand("key", start + 67, key_bytes, made.output))):
            y = bytes(16)
            for data in case.data:
                operands = [MemoryOperand("y", start, 16, y, updated=True), key]
                operands.append(MemoryOperand("data", start + 68 + key_bytes, len(data), data))
                outcome = library.machine.call(f"{spec}_{function}", operands, numbers=[len(data)])
                assert outcome.fault is None
                y = outcome.output
            assert y == case.expected


@pytest.mark.parametrize("spec", ["ghash", "polyval"])
@pytest.mark.parametrize("target", ["avr", "msp430", "thumb"])
def test_one_block_with_a_prepared_key_costs_about_what_it_does_in_a_long_call(tmp_path, target, spec):
    functions = build(tmp_path, spec, target=target, only=["update", "key_update"]).functions
    [short] = run(tmp_path, "key_update", ["1", "2", "33" * 16])
    assert short.matches_model
    assert short.cycles <= 1.1 * min(functions[name].cycles for name in ("update", "key_update")) / 64


def test_the_prepared_key_gives_way_to_a_tight_budget_unless_it_is_named(tmp_path):
    assert "key_init" not in build(tmp_path / "b", "ghash", max_flash=least_flash("ghash")).functions
    with pytest.raises(Infeasible):
        build(tmp_path / "c", "ghash", only=["key_init"], max_flash=100)


def test_a_hash_gets_the_budget_before_the_other_functions(tmp_path):
    assert build(tmp_path, "ghash", max_flash=11_000).functions["update"].cycles < 170 * 1024


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("\tcpc r17, r1\n\tbrcc", "\tbrcc", "memory"),  # the length's high byte is ignored
        ("\tmov r18, r16\n", "\tmov r18, r16\n\tinc r18\n", "memory"),  # a short block is overrun
        ("\teor r0, r19\n\tst Y+", "\tor r0, r19\n\tst Y+", "result"),
        ("\tcall ghash_absorb\n", "\tld r0, X\n\tsbrc r0, 0\n\tnop\n\tcall ghash_absorb\n", "timing"),
    ],
    ids=["length", "overrun", "sum", "branch"],
)
def test_a_broken_hash_is_caught(tmp_path, old, new, kind):
    build(tmp_path, "ghash", only=["update"], max_stack=400)
    source = (tmp_path / "ghash.S").read_text()
    assert old in source
    (tmp_path / "ghash.S").write_text(source.replace(old, new, 1))
    [report] = verify(tmp_path, effort=Effort.QUICK, only=["update"])
    [failure] = report.failures
    assert failure.kind == kind
    assert "len" in failure.inputs


@pytest.mark.parametrize(
    ("old", "new", "function", "kind"),
    [
        ("\tandi r20, 0xc2\n", "\tandi r20, 0xc0\n", "key_init", "result"),
        ("\tmovw r26, r22\n.L", ".L", "key_update", "memory"),  # A short block is read as a whole one.
        ("\tclt\n", "\tpush r22\n\tpush r17\n\tpop r22\n\tpop r22\n", "key_init", "wiping"),
    ],
    ids=["table", "overrun", "wiping"],
)
def test_a_broken_prepared_key_is_caught_and_not_proved(tmp_path, old, new, function, kind):
    build(tmp_path, "ghash", only=["key_update"])
    source = (tmp_path / "ghash.S").read_text()
    assert old in source
    (tmp_path / "ghash.S").write_text(source.replace(old, new))
    assert [failure.kind for failure in verify(tmp_path, effort=Effort.QUICK, only=[function])[0].failures] == [kind]
    if kind != "wiping":
        assert prove(tmp_path, only=[function])[0].functions[function].failure.kind == kind


@pytest.mark.sweep
@pytest.mark.parametrize("spec", ["ghash", "polyval"])
@pytest.mark.parametrize(
    "mcu", ["atmega128", "atmega168", "msp430f1611", "msp430g2553", "cortex-m0plus", "cortex-m4", "cortex-m33"]
)
def test_the_hashes_are_proved(tmp_path, spec, mcu):
    build(tmp_path, spec, target=None, only=["update", "key_update"], mcu=mcu)
    [proof] = prove(tmp_path, only=["update", "key_init", "key_update"])
    assert {verdict for each in proof.functions.values() for verdict in each.verdicts.values()} == {Verdict.PROVED}


def test_run_takes_the_standards_bytes(tmp_path):
    build(tmp_path, "polyval", only=["update"])
    case = polyval_cases()[0]
    [data] = case.data
    assert ecckit("run", tmp_path, "update", "0", case.h.hex(), data.hex(), "--json").json["result"] == [
        case.expected.hex()
    ]
    assert ecckit("run", tmp_path, "update", "5", "7", "", "--json").json["result"] == ["00" * 15 + "05"]
    for bad in ("abc", "zz", "00" * 1025):
        assert "DATA" in ecckit("run", tmp_path, "update", "0", "0", bad).err


def test_other_fields_have_no_hash(tmp_path):
    assert "update" not in build(tmp_path, "19").functions
    with pytest.raises(InputError, match="only ghash and polyval have update"):
        build(tmp_path, "233", only=["update"])


def test_the_ram_that_is_left_allows_for_the_prepared_key(tmp_path):
    done = ecckit("gen", "ghash", "--mcu", "uno", "--only", "key_update", "--no-verify", "--out", tmp_path, "--json")
    stack = done.json["manifest"]["functions"]["key_update"]["stack"]
    assert done.json["ram_left"] == 2048 - 512 - 2 * 16 - stack
    assert int(re.search(r"key_update_needs_(\d+)_bytes", (tmp_path / "ghash.S").read_text())[1]) < 128
