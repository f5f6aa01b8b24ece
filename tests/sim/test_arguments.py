"""What a curve's functions need from every simulator."""

import pytest

from ecckit.sim import find_target, levels
from ecckit.sim.machine import Build, Caller, MemoryOperand, TooLarge

PARTS = {"avr": "atmega168", "msp430": "msp430g2553", "thumb": "lpc812", "c": "host"}
SOURCE = """
int six(unsigned char *out, unsigned n, const unsigned char *null, const unsigned char *in, const unsigned char *last,
        unsigned m)
{
    volatile unsigned char left[4];
    for (unsigned i = 0; i < 4; i++)
        left[i] = in[i];
    out[0] = left[0] ^ last[0];
    return null ? -1 : (int)(n - m);
}
"""


def build(folder, target, source, **options):
    (folder / "code.c").write_text(source)
    return find_target(target).build(Build(PARTS[target], [folder / "code.c"], [], **options))


@pytest.mark.parametrize("target", PARTS)
def test_six_arguments_of_any_kind_and_the_dead_stack(tmp_path, target):
    machine, caller = build(tmp_path, target, SOURCE), Caller(interrupts=False, garbage=7)
    at = machine.operand_memory.start + 17
    inputs = MemoryOperand("in", at, 4, b"\xa1\xb2\xc3\xd4"), MemoryOperand("last", at + 32, 1, b"\x0f")
    outcome = machine.call("six", [MemoryOperand("out", at + 1, 1, None), 900, 0, *inputs, 58], caller)
    assert (outcome.fault, outcome.output, outcome.returned) == (None, b"\xae", 842)
    assert b"\xa1\xb2\xc3\xd4" in machine.dead_stack(caller, outcome.stack)


@pytest.mark.parametrize("target", ["avr", "msp430", "thumb"])
def test_code_that_outgrows_the_flash_is_told_from_other_errors(tmp_path, target):
    with pytest.raises(TooLarge):
        build(tmp_path, target, 'void f(void) { __asm__ volatile(".fill 10000, 2, 0"); }')
    assert find_target(target).larger_parts(PARTS[target])


def test_the_environment_picks_builds_and_one_gives_figures(monkeypatch):
    monkeypatch.setenv(levels.BUILDS_VARIABLE, "clang -O0")
    chosen = find_target("thumb").variants(Build("lpc812", [], [], every_level=True))
    assert chosen == [("clang -Os", True), ("clang -O0", False)]


def test_mspdebug_repeats_a_share_of_the_long_calls(tmp_path):
    replay = build(tmp_path, "msp430", "void f(void) {}").replay
    assert [index for index in range(70) if replay.is_due("f", 2_000_000)] == [0, 32, 64]
