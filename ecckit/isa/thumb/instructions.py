"""The ARMv6-M instructions that generated code uses."""

from typing import NamedTuple

from ecckit.isa.thumb.registers import NAMES
from ecckit.isa.thumb.timing import ThumbTiming

Operand = int | str | tuple[int, ...]  # a register; a constant or a symbol, as it is written; a list of registers
Instruction = tuple[str, tuple[Operand, ...]]

FRAME_REACH = 1020  # of an address made from sp
STACK_STEP = 508  # the most that one instruction moves sp
LITERAL_REACH = 1020
BRANCH_REACHES = (252, 2044)  # with a condition, and without
MOST_ITEMS = 31  # that an offset from a low register skips


class _Form(NamedTuple):
    timed_as: str = "alu"  # a field of ThumbTiming
    writes: bool = True  # its first operand
    size: int = 2


_FORMS = {
    **dict.fromkeys(("adcs", "add", "adds", "ands", "asrs", "eors", "lsls", "lsrs", "mov", "movs"), _Form()),
    **dict.fromkeys(("mvns", "negs", "orrs", "sbcs", "sub", "subs", "uxtb", "uxth"), _Form()),
    **dict.fromkeys(("cmp", "beq", "bne", "blo", "bhs"), _Form(writes=False)),
    **dict.fromkeys(("ldr", "ldrh", "ldrb"), _Form("memory")),
    **dict.fromkeys(("str", "strh", "strb"), _Form("memory", writes=False)),
    **dict.fromkeys(("b", "bx"), _Form("branch", writes=False)),
    "muls": _Form("multiply"),
    "bl": _Form("call", writes=False, size=4),
}
CONDITIONS = {"==": "beq", "!=": "bne", "<": "blo", ">=": "bhs"}
SUFFIXES = {1: "b", 2: "h", 4: ""}


def costs(instruction: Instruction, timing: ThumbTiming) -> tuple[int, int]:
    """Cycles and bytes. A conditional branch is priced as not taken."""
    name, operands = instruction
    if name in _FORMS:
        return getattr(timing, _FORMS[name].timed_as), _FORMS[name].size
    listed = operands[-1]
    assert isinstance(listed, tuple)
    return timing.multiple(len(listed), pops_pc=len(NAMES) - 1 in listed), 2


def written(instruction: Instruction) -> set[int]:
    name, operands = instruction
    changed = operands[: _FORMS[name].writes] if name in _FORMS else operands[: 1 if name == "stm" else None]
    if name == "push":
        return set()
    return {r for each in changed if not isinstance(each, str) for r in (each if isinstance(each, tuple) else (each,))}


def text(instruction: Instruction) -> str:
    name, operands = instruction
    words = [_operand(operand) for operand in operands]
    if name in ("ldm", "stm"):
        assert isinstance(operands[1], tuple)
        words[0] += "" if operands[0] in operands[1] else "!"
    elif name[:3] in ("ldr", "str") and len(words) == 3:
        words[1:] = [f"[{words[1]}, {words[2]}]"]
    return f"{name} {', '.join(words)}"


def _operand(operand: Operand) -> str:
    if isinstance(operand, tuple):
        return "{" + ", ".join(NAMES[register] for register in operand) + "}"
    return operand if isinstance(operand, str) else NAMES[operand]
