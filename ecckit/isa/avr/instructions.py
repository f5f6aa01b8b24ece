"""The AVR instructions that ecckit emits, as data. Their cycles are in each core's table."""

from dataclasses import dataclass

from ecckit.isa.avr.parts import AvrPart
from ecckit.isa.avr.registers import POINTER_NAMES, UPPER
from ecckit.isa.avr.timing import timing_of

Operand = int | str
Instruction = tuple[str, tuple[Operand, ...]]

BRANCH_REACH = 63  # words that a conditional branch spans, either way
RJMP_REACH = 2047


@dataclass(frozen=True)
class Encoding:
    """`roles` has a letter for each operand.

    r  register, read         w  register, written      u  upper register, written
    R  register pair, read    W  register pair, written
    p  pointer, read          P  pointer, stepped       k  constant, address or label
    """

    syntax: str
    roles: str
    words: int = 1
    implicit: tuple[int, ...] = ()  # registers written though not named
    moves_return_address: bool = False  # one cycle more where that address has three bytes
    far: bool = False  # assembled only for parts with more than 64 KiB of flash


def _family(names: str, operands: str, roles: str) -> dict[str, Encoding]:
    return {name: Encoding(f"{name} {operands}".strip(), roles) for name in names.split()}


OPCODES = {
    **_family("add adc sub sbc and or eor mov", "{}, {}", "wr"),
    **_family("cp cpc cpse", "{}, {}", "rr"),
    **_family("ldi andi subi sbci", "{}, {}", "uk"),
    **_family("clr com neg dec lsl lsr rol ror swap", "{}", "w"),
    **_family("adiw sbiw", "{}, {}", "Wk"),
    **_family("cpi sbrc sbrs bst", "{}, {}", "rk"),
    "bld": Encoding("bld {}, {}", "wk"),
    **_family("breq brne brcc brcs brts", "{}", "k"),
    **_family("cli set clt", "", ""),
    "movw": Encoding("movw {}, {}", "WR"),
    "mul": Encoding("mul {}, {}", "rr", implicit=(0, 1)),
    "in": Encoding("in {}, {}", "wk"),
    "out": Encoding("out {}, {}", "kr"),
    "push": Encoding("push {}", "r"),
    "pop": Encoding("pop {}", "w"),
    "ld": Encoding("ld {}, {}", "wp"),
    "ld+": Encoding("ld {}, {}+", "wP"),
    "-ld": Encoding("ld {}, -{}", "wP"),
    "ldd": Encoding("ldd {}, {}+{}", "wpk"),
    "st": Encoding("st {1}, {0}", "rp"),
    "st+": Encoding("st {1}+, {0}", "rP"),
    "-st": Encoding("st -{1}, {0}", "rP"),
    "std": Encoding("std {1}+{2}, {0}", "rpk"),
    "rjmp": Encoding("rjmp {}", "k"),
    "jmp": Encoding("jmp {}", "k", words=2),
    "call": Encoding("call {}", "k", words=2, moves_return_address=True),
    "rcall": Encoding("rcall {}", "k", moves_return_address=True),
    "ret": Encoding("ret", "", moves_return_address=True),
    # The capitals are macros of the file's skeleton, which pick the extended instruction on parts that need it.
    "lpm": Encoding("LPM {}, Z", "w"),
    "lpm+": Encoding("LPM {}, Z+", "w", implicit=(30, 31)),
    "ijmp": Encoding("IJMP", ""),
    "icall": Encoding("ICALL", "", moves_return_address=True),
    "far ldi": Encoding("FAR ldi {}, {}", "uk", far=True),
    "far sbci": Encoding("FAR sbci {}, {}", "uk", far=True),
    "far adc": Encoding("FAR adc {}, {}", "wr", far=True),
    "far out": Encoding("FAR out {}, {}", "kr", far=True),
}


def on_part(name: str, part: AvrPart) -> str:
    """A part with no jmp and no call has so little flash that the relative ones reach all of it."""
    return f"r{name}" if name in ("jmp", "call") and not part.has_jmp else name


def costs(part: AvrPart) -> dict[str, tuple[int, int]]:
    """The cycles and the bytes of each opcode on `part`."""
    cycles = timing_of(part.core).cycles
    return {
        name: (0, 0)
        if opcode.far and not part.far_flash
        else (cycles.get(name, 1) + (part.return_bytes - 2 if opcode.moves_return_address else 0), 2 * opcode.words)
        for name, opcode in OPCODES.items()
    }


def written(instruction: Instruction) -> set[int]:
    """The registers that `instruction` changes."""
    opcode = OPCODES[instruction[0]]
    registers = set(opcode.implicit)
    for role, operand in zip(opcode.roles, instruction[1], strict=True):
        if role in "wuWP":
            assert isinstance(operand, int)
            assert role != "u" or operand in UPPER, f"{instruction} needs an upper register"
            registers.update((operand, operand + 1) if role in "WP" else (operand,))
    return registers


def text(instruction: Instruction) -> str:
    name, operands = instruction
    opcode = OPCODES[name]
    words = []
    for role, operand in zip(opcode.roles, operands, strict=True):
        if isinstance(operand, str):
            words.append(operand)
        elif role == "k":
            words.append(f"0x{operand:02x}" if name == "andi" else str(operand))
        else:
            words.append(POINTER_NAMES[operand] if role in "pP" else f"r{operand}")
    return opcode.syntax.format(*words)
