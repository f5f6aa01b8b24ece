"""GHASH and POLYVAL, as generated."""

import pytest
from gen.building import ONE_BUILD, build, c_builds, checked
from ref.gcm_cases import ghash_cases, polyval_cases
from verify.commands import ecckit

from ecckit.errors import InputError
from ecckit.gen.backends import TARGETS
from ecckit.sim.machine import MemoryOperand
from ecckit.verify import Effort, link, verify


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
    ],
    ids=str,
)
@pytest.mark.sweep
def test_the_hash_passes_every_check(tmp_path, spec, options):
    assert "update" in checked(tmp_path, spec, only=["update"], **options).functions


@pytest.mark.parametrize(("spec", "cases"), [("ghash", lambda: ghash_cases(200)), ("polyval", polyval_cases)])
@pytest.mark.parametrize("target", TARGETS)
def test_the_standards_own_cases_at_odd_addresses(tmp_path, target, spec, cases):
    build(tmp_path, spec, target=target, only=["update"])
    with c_builds(ONE_BUILD):
        [library] = link(tmp_path)
    start = library.machine.operand_memory.start + 1
    assert len(cases()) > 10
    for case in cases():
        y = bytes(16)
        for data in case.data:
            operands = [
                MemoryOperand("y", start, 16, y, updated=True),
                MemoryOperand("h", start + 34, 16, case.h),
                MemoryOperand("data", start + 64, len(data), data),
            ]
            outcome = library.machine.call(f"{spec}_update", operands, numbers=[len(data)])
            assert outcome.fault is None
            y = outcome.output
        assert y == case.expected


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
    build(tmp_path, "ghash", only=["update"])
    source = (tmp_path / "ghash.S").read_text()
    assert old in source
    (tmp_path / "ghash.S").write_text(source.replace(old, new, 1))
    [report] = verify(tmp_path, effort=Effort.QUICK, only=["update"])
    [failure] = report.failures
    assert failure.kind == kind
    assert "len" in failure.inputs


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
