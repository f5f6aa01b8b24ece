"""After a hash's update, nothing of the key or the data is on the stack or in a scratch register."""

import platform
import re
from dataclasses import replace
from random import Random

import pytest
from gen.building import ONE_BUILD, build, c_builds
from gen.small_cores import CORES, LEVELS, assembly, built_for

from ecckit.sim.machine import Caller, MemoryOperand
from ecckit.verify import Effort, link, verify


def each(form, names):
    return [form.format(name) for name in names]


# `spy` calls f_update, and then pushes the scratch registers, so that they show on the dead stack.
_AVR = [0, *range(18, 28), 30, 31]
_X86 = ["rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11"]
SPIES = {
    "avr": ["call f_update", *each("push r{}", _AVR), "in r0, 0x3f", "push r0", *["pop r0"] * 14, "ret"],
    "msp430": ["call #f_update", *each("push r{}", [2, 11, 12, 13, 14, 15]), "add #12, r1", "ret"],
    "thumb": ["push {r4, lr}", "bl f_update", "mov r4, r12", "push {r0-r4, lr}", "add sp, #24", "pop {r4, pc}"],
    "x86_64": [
        "push %rbx",
        "call f_update",
        *each("push %{}", _X86),
        *each("sub $16, %rsp; movups %xmm{}, (%rsp)", range(16)),
        "add $328, %rsp; pop %rbx; ret",
    ],
    "aarch64": [
        "stp x29, x30, [sp, -16]!; bl f_update",
        *each("str x{}, [sp, -16]!", range(18)),
        *each("str q{}, [sp, -16]!", [*range(8), *range(16, 32)]),
        "add sp, sp, 672; ldp x29, x30, [sp], 16; ret",
    ],
}


def spy(folder, target):
    kind = [".syntax unified", ".thumb", ".thumb_func"] if target == "thumb" else []
    lines = [".text", ".globl spy", *kind, "spy:", *SPIES[platform.machine() if target == "c" else target], ""]
    (folder / "spy").mkdir(exist_ok=True)
    (folder / "spy/spy.S").write_text("\n".join(lines))
    return [folder / "spy/spy.S"]


def leaks(machine):
    """The functions after which the dead stack differs between keys: f_update itself, and `spy` for the registers."""
    start, caller, rng, found = machine.operand_memory.start, Caller(0, False, 5), Random(1), set()
    for symbol in ("f_update", "spy"):
        for length in (0, 37):
            remains = set()
            for _ in range(3):
                operands = [
                    MemoryOperand("y", start, 16, rng.randbytes(16), updated=True),
                    MemoryOperand("h", start + 32, 16, rng.randbytes(16)),
                    MemoryOperand("data", start + 64, length, rng.randbytes(length)),
                ]
                outcome = machine.call(symbol, operands, caller, numbers=[length])
                assert outcome.fault is None
                remains.add(machine.dead_stack(caller, outcome.stack))
            assert all(remains)
            if len(remains) > 1:
                found.add(symbol)
    return found


def linked(folder, target, *flags, builds=ONE_BUILD):
    with c_builds(builds):
        return link(folder, after=spy(folder, target), cflags=flags)[0].machine


@pytest.mark.parametrize("target", ["avr", "msp430", "thumb"])
@pytest.mark.parametrize(("spec", "options"), [("ghash", {}), ("polyval", {"optimize": "size", "timing": "variable"})])
def test_assembly_leaves_nothing(tmp_path, target, spec, options):
    build(tmp_path, spec, target=target, name="f", only=["update"], max_flash=4096, **options)
    assert leaks(linked(tmp_path, target)) == set()


@pytest.fixture(scope="module")
def portable(tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("c"), "ghash", target="c", name="f", only=["update"])
    return folder


@pytest.mark.parametrize("core", [*CORES, "gcc", "clang"])
def test_c_leaves_nothing_at_any_level(portable, core):
    for level in LEVELS:
        if core in CORES:
            machine = built_for(core, portable, level, after=spy(portable, CORES[core][0])).machine
        else:
            machine = linked(portable, "c", level, builds=f"{core} -Os")
        assert leaks(machine) == set(), level


@pytest.mark.parametrize("cpu", ["aarch64-none-elf", "i686-none-elf", "riscv32", "riscv64", "thumbv7em-none-eabihf"])
def test_other_cpus_know_their_registers_names(portable, cpu):
    assert "f_update" in assembly(portable, f"clang --target={cpu} -ffreestanding", "-O2")


@pytest.mark.parametrize(
    ("target", "old", "new", "where"),
    [
        ("avr", r"\tst Y\+, r1\n(?=\tdec r24)", r"\tadiw r28, 1\n", "f_update"),
        ("msp430", r"\tmov #0, r1[145]\n(?=(\tmov #0, r1.\n)*\tsub #\w+, sp)", "", "spy"),
        ("thumb", r"\tstm r0!, .*\n(?=\tcmp r0, (r12|ip))", r"\tadds r0, #12\n", "f_update"),
        ("c", r"    wipe\(\);", "", "f_update"),
        ("c", r"#ifdef __GNUC__", "#if 0", "spy"),
    ],
)
def test_a_wipe_that_falls_short_is_caught(tmp_path, target, old, new, where):
    manifest = build(tmp_path, "ghash", target=target, name="f", only=["update"], optimize="size")
    path = tmp_path / ("f.c" if target == "c" else "f.S")
    text, count = re.subn(old, new, path.read_text())
    assert count
    path.write_text(text)
    assert where in leaks(linked(tmp_path, target))
    if where == "f_update":

        def failures():
            with c_builds(ONE_BUILD):
                return [each.kind for each in verify(tmp_path, effort=Effort.QUICK, only=["update"])[0].failures]

        assert failures() == ["wiping"]
        (tmp_path / "f.json").write_text(replace(manifest, version="0.1.0").dumps())
        assert failures() == []  # a folder is held only to what it claims
