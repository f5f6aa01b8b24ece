"""The simulated core: its cycle counts, its figures, and that nothing a kernel does gets out of it."""

from pathlib import Path
from random import Random

import pytest
from verify.handwritten import PRELUDE

from ecckit.errors import InputError, WrongCode
from ecckit.isa.avr.parts import PARTS
from ecckit.sim import find_target
from ecckit.sim.machine import Build, Caller, Machine, MemoryOperand


def build(folder: Path, source: str, mcu: str = "atmega128") -> Machine:
    path = folder / "code.S"
    path.write_text(f"{PRELUDE}{source}\n")
    return find_target("avr").build(Build(mcu, [path], [folder]))


def build_each(folder: Path, bodies: list[str], mcu: str = "atmega128") -> Machine:
    """Functions f0, f1 and so on. A `|` in a body separates lines."""
    lines = (f"function f{index}|{body}|ret|" for index, body in enumerate(bodies))
    return build(folder, "".join(lines).replace("|", "\n"), mcu)


# Cycles from the AVR instruction set manual, for a 16-bit program counter, and how many calls are among them.
TIMINGS = {
    "": (0, 0),
    "nop|eor r0, r18|swap r18|movw r18, r20|ldi r18, 1|bst r0, 1|bld r0, 2|sec|dec r0|in r0, SREG": (10, 0),
    ".rept 700|inc r0|.endr": (700, 0),
    "adiw r24, 1|sbiw r24, 1|mul r18, r19|muls r18, r19|fmul r18, r19|clr r1": (2 + 2 + 2 + 2 + 2 + 1, 0),
    "push r0|pop r0": (2 + 2, 0),
    "movw r30, r24|ld r0, Z+|st -Z, r0|ldd r0, Z+3|std Z+3, r0|movw r26, r24|ld r0, X": (1 + 4 * 2 + 1 + 2, 0),
    "lds r0, 0x5f|sts 0x5f, r0": (2 + 2, 0),
    "clr r30|clr r31|lpm|lpm r0, Z|lpm r0, Z+": (1 + 1 + 3 * 3, 0),
    "clr r30|clr r31|out 0x3b, r1|elpm|elpm r0, Z|elpm r0, Z+": (1 + 1 + 1 + 3 * 3, 0),
    "rjmp 1f|1: jmp 2f|2:": (2 + 3, 0),
    "ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|ijmp|1:": (1 + 1 + 2, 0),
    "ldi r18, 3|1: dec r18|brne 1b": (1 + 3 + 2 + 2 + 1, 0),
    "sbrs r1, 0|nop|sbrc r1, 0|nop|cpse r1, r1|jmp 0": (1 + 1 + 2 + 3, 0),
    "sbrc r1, 0|adiw r24, 12|nop|cpse r1, r1|sbiw r24, 63|nop": (2 + 1 + 2 + 1, 0),
    "rcall 1f|call 1f|rjmp 2f|1: ret|2:": (3 + 4 + 4 + 4 + 2, 2),
    "ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|icall|rjmp 2f|1: ret|2:": (1 + 1 + 3 + 4 + 2, 1),
}


@pytest.mark.parametrize("mcu", ["atmega128", "atmega2560"])
def test_cycles_are_those_of_the_manual(tmp_path: Path, mcu: str) -> None:
    machine = build_each(tmp_path, list(TIMINGS), mcu)
    output = [MemoryOperand("r", machine.operand_memory.start, 4, None)]
    extra = 2 if mcu == "atmega2560" else 0  # a third address byte costs the call a cycle, and the return another
    for index, (body, (cycles, calls)) in enumerate(TIMINGS.items()):
        outcome = machine.call(f"f{index}", output)
        assert (outcome.fault, outcome.cycles) == (None, 4 + cycles + 4 + (calls + 1) * extra), body


@pytest.mark.parametrize("part", PARTS.values(), ids=list(PARTS))
def test_every_part_runs_and_has_only_its_own_instructions(tmp_path: Path, part) -> None:
    eijmp, elpm = "ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|.word 0x9419|1:", "clr r31|.word 0x9006"
    machine = build_each(tmp_path, ["ldi r24, 0xfe|ldi r25, 0xff", eijmp, elpm], part.name)
    outcome = machine.call("f0")
    assert (outcome.fault, outcome.returned, outcome.stack) == (None, -2, part.return_bytes)
    assert (machine.call("f1").fault is None) == (part.return_bytes == 3)
    assert (machine.call("f2").fault is None) == part.far_flash


def test_the_halves_of_the_stack_pointer_are_not_counted_apart(tmp_path: Path) -> None:
    frame = "in r26, SPL|in r27, SPH|sbiw r26, 40|set_sp r26, r27|push r0|pop r0|adiw r26, 40|set_sp r26, r27"
    machine = build_each(tmp_path, [frame])
    for interrupts in (False, True):
        outcomes = [machine.call("f0", caller=Caller(offset, interrupts)) for offset in range(256)]
        assert {(outcome.fault, outcome.stack) for outcome in outcomes} == {(None, 2 + 40 + 1)}


def test_flash_counts_each_reachable_section_once_with_its_worst_padding(tmp_path: Path) -> None:
    source = """
        function one
            call shared
            ret
        function two
            jmp shared
        function alone
            ret
        .section .text.shared, "ax", @progbits
        shared:
            ldi r31, hi8(table)
            ret
        .section .progmem.gcc_table, "a", @progbits
        .balign 256
        table: .fill 256
    """
    program = build(tmp_path, source).program
    shared = 4 + 256 + 254
    assert [program.flash([name]) for name in ("one", "two", "alone")] == [6 + shared, 4 + shared, 2]
    assert program.flash(["one", "two", "alone"]) == 6 + 4 + 2 + shared
    assert program.symbols["table"].value > 0


WILD = {
    "sleep": "instruction",
    "break": "instruction",
    "spm": "instruction",
    "reti": "instruction",
    ".word 0xffff": "instruction",
    ".word 0x0001": "instruction",
    ".word 0x91ad": "instruction",  # ld r26, X+
    "jmp 0": "jump",
    "jmp 0x3ffffe": "jump",
    "ser r30|ldi r31, 0x7f|icall": "jump",
    "sts 0xffff, r0": "memory",
    "lds r0, 0xffff": "memory",
    "sts 5, r0": "memory",
    "sbi 0x18, 0": "memory",
    "out 0x18, r0": "memory",
    "ser r30|ser r31|out 0x3b, r30|elpm": "memory",
    "1: rcall 1b": "stack",
    "1: pop r0|rjmp 1b": "stack",
    "cli|out SPH, r1|out SPL, r1|push r0": "stack",
    "1: rjmp 1b": "hang",
}


def test_wild_code_is_stopped_in_silence(tmp_path: Path, capfd: pytest.CaptureFixture[str]) -> None:
    machine = build_each(tmp_path, [*WILD, ""])
    faults = [machine.call(f"f{index}", limit=1_000_000).fault for index in range(len(WILD))]
    assert {body: fault and fault.kind for body, fault in zip(WILD, faults, strict=True)} == WILD
    assert machine.call(f"f{len(WILD)}").fault is None
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("mcu", ["atmega328p", "atmega2560"])
def test_random_words_never_get_out_of_the_simulator(tmp_path: Path, mcu: str, capfd) -> None:
    rng = Random(1)
    bodies = [".word " + ", ".join(str(rng.getrandbits(16)) for _ in range(12)) for _ in range(600)]
    machine = build_each(tmp_path, bodies, mcu)
    outcomes = [
        machine.call(f"f{index}", caller=Caller(index, bool(seed % 2), seed), limit=2_000)
        for index in range(len(bodies))
        for seed in range(6)
    ]
    assert {"instruction", "jump", "memory"} <= {outcome.fault.kind for outcome in outcomes if outcome.fault}
    assert max(outcome.cycles for outcome in outcomes) < 2_300
    assert capfd.readouterr() == ("", "")


def test_a_long_call_runs_to_its_end(tmp_path: Path) -> None:
    loop = "ldi r18, 0|ldi r19, 0|ldi r20, 60|1: subi r18, 1|sbci r19, 0|sbci r20, 0|brne 1b"
    outcome = build_each(tmp_path, [loop]).call("f0")
    assert (outcome.fault, outcome.cycles) == (None, 8 + 3 + 5 * (60 << 16) - 1)


def test_garbage_follows_its_seed_and_nothing_else(tmp_path: Path) -> None:
    machine = build_each(tmp_path, ["rcall 1f|1: pop r0|pop r0|in r26, SPL|in r27, SPH|mov r24, r0|mov r25, r5"])
    values = [machine.call("f0", caller=Caller(garbage=seed)).returned for seed in (7, 8, 9, 10, 7)]
    assert values[0] == values[-1]
    assert len(set(values)) > 2


def test_bad_requests_are_refused(tmp_path: Path) -> None:
    machine = build_each(tmp_path, [""])
    with pytest.raises(InputError, match="no symbol g"):
        machine.call("g")
    with pytest.raises(ValueError, match="outside"):
        machine.call("f0", [MemoryOperand("r", 0xFFFF, 2, None)])
    with pytest.raises(ValueError, match="not 2"):
        machine.call("f0", [MemoryOperand("a", machine.operand_memory.start, 2, b"1")])
    with pytest.raises(ValueError, match="not in RAM"):
        machine.read("f0", 1)


def test_a_program_too_large_for_the_part_is_wrong(tmp_path: Path) -> None:
    with pytest.raises(WrongCode):
        build_each(tmp_path, [".fill 17000"], "atmega168")
