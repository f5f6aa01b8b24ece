"""The interpreter against mspdebug. A call raises Disagreement if registers, output or cycles differ."""

import gc
import itertools
import os
import shutil
import struct
from pathlib import Path
from random import Random

import pytest
from verify.msp430 import build_each

from ecckit.errors import ToolMissing
from ecckit.sim import missing_tools
from ecckit.sim.machine import Caller, MemoryOperand
from ecckit.sim.msp430 import shim
from ecckit.sim.msp430.replay import Disagreement

DATA, LOG, SIZE = 0x400, 0x440, 0x100  # one operand: bytes to work on, then what each instruction left behind
DADD, PUSH = 10, 4
CONSTANTS = {"#0": (3, 0), "#1": (3, 1), "#2": (3, 2), "#-1": (3, 3), "#4": (2, 2), "#8": (2, 3)}
PLACES = ["rN", "x(rN)", "@rN", "@rN+", "&x", "x(pc)"]
SOURCES = [*PLACES, "#x", "x(sp)", "@sp", "@sp+", "sr", "sp", "pc", *CONSTANTS]
TARGETS = ["rN", "x(rN)", "&x", "x(pc)", "x(sp)", "r3"]
EDGES = [0, 1, 0x7F, 0x80, 0xFF, 0x100, 0x7FFF, 0x8000, 0xFFFF]

# Every operation with every width and addressing mode that the interpreter accepts. dadd needs operands of its own.
FORMS = [
    *(
        ("double", *form)
        for form in itertools.product([op for op in range(4, 16) if op != DADD], (0, 1), SOURCES, TARGETS)
        if form[1:] != (1, "@sp+", "x(sp)")
    ),
    *(("single", op, byte, place, "") for op in range(4) for byte in range(2 - op % 2) for place in [*PLACES, "x(sp)"]),
    *(("single", PUSH, byte, place, "") for byte in (0, 1) for place in [*PLACES, "#x", "sr", "#0", "#1", "#2", "#-1"]),
]


def operand(rng: Random, place: str, byte: int, register: int) -> tuple[list[int], int, int, list[tuple[int, bool]]]:
    """Code that prepares it, its register and mode, and its extra word, which may count from its own address."""
    address, index = DATA + rng.randrange(2, 0x3C, 2 - byte), rng.getrandbits(16)
    value, load = rng.choice([rng.choice(EDGES), rng.getrandbits(16)]), 0x4030 | register
    if place in CONSTANTS:
        return [], *CONSTANTS[place], []
    return {
        "rN": ([load, value], register, 0, []),
        "x(rN)": ([load, (address - index) % 0x10000], register, 1, [(index, False)]),
        "@rN": ([load, address], register, 2, []),
        "@rN+": ([load, address], register, 3, []),
        "&x": ([], 2, 1, [(address, False)]),
        "x(pc)": ([], 0, 1, [(address, True)]),
        "#x": ([], 0, 3, [(value, False)]),
        "x(sp)": ([], 1, 1, [(rng.randrange(0, 4, 2 - byte), False)]),
        "@sp": ([], 1, 2, []),
        "@sp+": ([0x1230, value], 1, 3, []),
        "pc": ([], 0, 0, []),
        "sp": ([], 1, 0, []),
        "sr": ([], 2, 0, []),
        "r3": ([], 3, 0, []),
    }[place]


def sequence(rng: Random, forms: list[tuple], start: int) -> list[int]:
    """The words of a function at `start` that runs the forms, and logs the flags and registers after each."""
    words = [0x1200 | register for register in range(4, 11)] + [0x120B, 0x120C]  # the last two are for x(sp)
    log = itertools.count(LOG, 2)
    for kind, op, byte, source, target in forms:
        one, other = rng.sample(range(4, 16), 2)
        prepare, register, mode, extra = operand(rng, source, byte, one)
        opcode = 0x1000 | op << 7 | byte << 6 | mode << 4 | register
        if kind == "double":
            more, to, indexed, offset = operand(rng, target, byte, other)
            prepare, extra = prepare + more, extra + offset
            opcode = op << 12 | register << 8 | indexed << 7 | byte << 6 | mode << 4 | to
        words += [*prepare, opcode]
        for word, relative in extra:
            words.append((word - relative * (start + 2 * len(words))) % 0x10000)
        if (kind, op) == ("single", PUSH):
            words.append(0x4130 | byte << 6 | other)  # pop
        for register in (2, one, other):
            words += [0x4082 | register << 8, next(log)]
        words += [0x2001 | rng.randrange(8) << 10, 0x1080 | one, 0x4082 | one << 8, next(log)]  # jump over a swpb
    return words + [0x413C, 0x413B] + [0x4130 | register for register in range(10, 3, -1)]


@pytest.mark.parametrize("constants", [False, True])
def test_every_instruction_in_every_mode(tmp_path: Path, constants: bool) -> None:
    """Without generated constants mspdebug's cycles are right, and must be met exactly."""
    rng = Random(constants)
    forms = [form for form in FORMS if (form[3] in CONSTANTS) == constants]
    rng.shuffle(forms)
    for part in range(0, len(forms), 1200):  # what fits the flash
        chosen, bodies, start = forms[part : part + 1200], [], 0x4004
        for first in range(0, len(chosen), 24):
            words = sequence(rng, chosen[first : first + 24], start)
            bodies.append(".word " + ", ".join(map(str, words)))
            start += 2 * len(words) + 2
        machine = build_each(tmp_path, bodies)
        assert machine.program.symbols["f0"].value == 0x4004
        for index, _ in itertools.product(range(len(bodies)), range(8)):
            data = b"".join(struct.pack("<H", rng.choice([*EDGES, *rng.sample(range(0x10000), 9)])) for _ in range(128))
            caller = Caller(rng.randrange(0, 256, 2), rng.random() < 0.5, rng.getrandbits(64))
            assert machine.call(f"f{index}", [MemoryOperand("r", DATA, SIZE, data, updated=True)], caller).fault is None
        assert machine.replay.repeated.total() == 8 * len(bodies)


def test_decimal_addition(tmp_path: Path) -> None:
    machine = build_each(tmp_path, ["rrc r14|dadd r13, r12|mov sr, r15", "rrc r14|dadd.b r13, r12|mov sr, r15"] * 8)
    rng = Random(2)
    for index, _ in itertools.product(range(16), range(8)):
        modulus = 100 if index % 2 else 10_000
        a, b, carry = rng.randrange(modulus), rng.choice([modulus - 1, rng.randrange(modulus)]), rng.getrandbits(1)
        outcome = machine.call(f"f{index}", numbers=[int(str(a), 16), int(str(b), 16), carry])
        assert f"{outcome.returned & 0xFFFF:x}" == str((a + b + carry) % modulus)


def test_the_sample_covers_each_function_and_never_dries_up(tmp_path: Path) -> None:
    machine = build_each(tmp_path, ["", ""])
    counts = []
    for _ in range(3000):
        machine.call("f0")
        counts.append(machine.replay.repeated["f0"])
    assert counts[7] == 8
    assert all(later > earlier for earlier, later in zip(counts, counts[101:], strict=False))
    assert counts[-1] < 100
    machine.call("f1")
    assert machine.replay.repeated["f1"] == 1


@pytest.mark.parametrize(
    ("body", "right", "wrong", "words"),
    [
        ("rla r13", "0d 5d", "0d 4d", "r13 is 0x0005 in mspdebug, and 0x000a"),
        ("mov r13, 0(r12)", "8c 4d", "8c 4e", "the output is 0600 in mspdebug, and 0500"),
        ("nop", "03 43", "00 3c", "mspdebug counts 10 cycles, and TI's table gives 9"),
    ],
)
def test_a_disagreement_is_an_error(tmp_path: Path, monkeypatch, body: str, right: str, wrong: str, words: str) -> None:
    """mspdebug is given a program that differs in one instruction."""
    imitate(tmp_path, monkeypatch, f'{shutil.which("sed")} -u "s/{right}/{wrong}/" | {shutil.which("mspdebug")} "$@"')
    machine = build_each(tmp_path, [body])
    with pytest.raises(Disagreement, match=words):
        machine.call("f0", [MemoryOperand("r", DATA, 2, None)], numbers=[5, 6])


def imitate(folder: Path, monkeypatch: pytest.MonkeyPatch, script: str) -> None:
    (folder / "mspdebug").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "mspdebug").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")


def test_a_broken_mspdebug_is_a_missing_tool(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    imitate(tmp_path, monkeypatch, "echo no such driver; exit 1")
    assert [tool.name for tool in missing_tools("msp430")] == ["mspdebug"]
    with pytest.raises(ToolMissing, match="no such driver"):
        build_each(tmp_path, [""]).call("f0")


def test_nothing_is_built_without_mspdebug(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shim.load()
    for name in ("clang", "ld.lld"):
        (tmp_path / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ToolMissing, match=r"missing tools: mspdebug\."):
        build_each(tmp_path, [""])


def test_mspdebug_ends_with_its_machine(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    imitate(tmp_path, monkeypatch, f'echo $$ > "{tmp_path}/pid"; exec {shutil.which("mspdebug")} "$@"')
    machine = build_each(tmp_path, [""])
    machine.call("f0")
    pid = int((tmp_path / "pid").read_text())
    os.kill(pid, 0)
    del machine
    gc.collect()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
