"""Point formulas in Thumb assembly. Each frame is a multiple of 8 bytes, as the AAPCS requires at a call."""

from collections.abc import Sequence

from ecckit.gen.c_layer.calls import (
    MOST_PARAMETERS,
    AssembledRoutine,
    CallList,
    CallWriter,
    TableInterpreter,
    instructions,
    register_map,
    table_bytes,
)
from ecckit.gen.targets.thumb.assemble import entry_and_exit, pushed_bytes
from ecckit.isa.core import Capability, Convention
from ecckit.isa.thumb.instructions import FRAME_REACH, text
from ecckit.isa.thumb.registers import CALL_SAVED, PLATFORM

_HOMES = ("r4", "r5", "r6", "r7")
_WORD = 4
_MOST_FOR_SP = 508  # that one instruction adds to the stack pointer
_MOST_FOR_THREE_OPERANDS = 7  # that one instruction adds to a register on the way to another


class ThumbCalls(CallWriter):
    interpreter_cycles = 80

    def direct(self, routine: CallList) -> AssembledRoutine:
        if routine.calls_bodies:
            return self._saving_once(routine)
        homes = _HOMES[: len(routine.parameters)]
        pushed = _WORD * (len(homes) + 1)
        size = routine.temporary_bytes + -(pushed + routine.temporary_bytes) % 8
        code = [f"push {{{', '.join(homes)}, lr}}", *_move_stack("sub", size)]
        code += [f"movs {home}, r{index}" for index, home in enumerate(homes)]
        for callee, arguments, equation, _ in routine.calls:
            code.append(f"/* {equation} */")
            for index, (base, element) in enumerate(arguments):
                offset = element * routine.element_bytes
                code += _point(f"r{index}", homes[base - 1], offset) if base else [f"add r{index}, sp, #{offset}"]
            code.append(f"bl {callee}")
        code += [*_move_stack("add", size), f"pop {{{', '.join(homes)}, pc}}"]
        return AssembledRoutine(register_map(routine, homes, "sp"), instructions(*code), _size(code), pushed + size)

    def _saving_once(self, routine: CallList) -> AssembledRoutine:
        is_wide, count = self.part.has(Capability.WIDE_INSTRUCTIONS), len(routine.parameters)
        saved = {each for each in CALL_SAVED if each != PLATFORM or Convention.RESERVE_R9 not in self.part.conventions}
        entry, leaving = entry_and_exit(saved, True, 0, is_wide)
        pushed, size = pushed_bytes(entry) + _WORD * count, routine.temporary_bytes
        size += -(pushed + size) % 8
        code = [*map(text, entry), f"push {{{', '.join(f'r{index}' for index in range(count))}}}"]
        code += _move_stack("sub", size)
        for call in routine.calls:
            loads, sums = [f"/* {call.equation} */"], list[str]()
            for base, own in routine.sources(call):
                source = f"r{own[-1][0]}" if base else "sp"
                loads += [f"ldr {source}, [sp, #{size + _WORD * (base - 1)}]"] if base else []
                sums += [line for index, offset in own for line in _sum(f"r{index}", source, offset, is_wide)]
            code += [*loads, *sums, f"bl {call.bare or call.callee}"]
        code += [*_move_stack("add", size + _WORD * count), *map(text, leaving)]
        registers = register_map(routine, [f"[sp, #{size + _WORD * index}]" for index in range(count)], "sp")
        wide = 2 + sum(map(_is_wide, code)) if is_wide else 0  # The push and the pop have 32 bits too.
        return AssembledRoutine(registers, instructions(*code), _size(code) + 2 * wide, pushed + size)

    def tabled(self, routine: CallList, label: str, interpreter: TableInterpreter) -> AssembledRoutine:
        code = ["push {r4, lr}", f"adr r4, {label}", f"bl {interpreter.symbol}", "pop {r4, pc}"]
        lines = instructions(*code, ".balign 4", f"{label}:") + interpreter.table(routine)
        registers = "Registers: the arguments stay where they are, and r4 gets the table's address."
        # The table's alignment may put two bytes before the routine, two before the table and two after it.
        return AssembledRoutine(registers, lines, _size(code) + table_bytes(routine) + 6, 2 * _WORD)

    def interpreter(self, interpreter: TableInterpreter) -> AssembledRoutine:
        label, bases = f".L{interpreter.symbol}", _WORD * (1 + MOST_PARAMETERS)
        size = interpreter.temporary_bytes + -(bases + interpreter.temporary_bytes) % 8
        code = ["push {r5, r6, r7, lr}", *_move_stack("sub", size), "mov r5, sp", "push {r0, r1, r2, r3}", "push {r5}"]
        code += [f"{label}_next:", "ldrb r5, [r4]", "adds r4, #1", "cmp r5, #0", f"bne {label}_call"]
        code += [*_move_stack("add", bases + size), "pop {r5, r6, r7, pc}", f"{label}_call:", "movs r6, #3"]
        code += [f"{label}_operand:", "movs r0, r1", "movs r1, r2", "ldrb r7, [r4]", "adds r4, #1"]
        code += ["/* r2 = the base */", "lsls r3, r7, #28", "lsrs r3, r3, #27", "add r3, sp", "ldr r2, [r3]"]
        code += ["/* r2 += the element's offset */", "lsrs r7, r7, #4", f"movs r3, #{interpreter.element_bytes}"]
        code += ["muls r7, r3, r7", "adds r2, r2, r7", "subs r6, #1", f"bne {label}_operand"]
        for number, callee in enumerate(interpreter.callees, 1):
            code += ["subs r5, #1", f"bne {label}_{number}", f"bl {callee}", f"{label}_{number}:"]
        code.append(f"b {label}_next")
        registers = (
            "Registers: r4 points into the table, and is not kept for the caller. r5 counts down to the callee. "
            "The bases are at sp, and the temporaries follow them."
        )
        return AssembledRoutine(registers, instructions(*code), _size(code), 4 * _WORD + bases + size)


def _sum(register: str, source: str, offset: int, is_wide: bool) -> list[str]:
    if register == source:
        return [f"adds {register}, #{offset}"] if offset else []
    if source == "sp" or (is_wide and offset):
        return [f"add {register}, {source}, #{offset}"]
    return _point(register, source, offset)


def _is_wide(line: str) -> bool:
    """Whether an instruction with an offset takes a 32-bit encoding."""
    if not line.startswith(("add", "ldr")) or line.startswith("add sp"):
        return False
    offset = int(line.rpartition("#")[2].rstrip("]"))
    return offset > (FRAME_REACH if "sp" in line else 255 if line.startswith("adds") else 0)


def _point(register: str, base: str, offset: int) -> list[str]:
    if offset <= _MOST_FOR_THREE_OPERANDS:
        return [f"adds {register}, {base}, #{offset}" if offset else f"movs {register}, {base}"]
    return [f"movs {register}, {base}", f"adds {register}, #{offset}"]


def _move_stack(operation: str, size: int) -> list[str]:
    return [f"{operation} sp, #{min(size - done, _MOST_FOR_SP)}" for done in range(0, size, _MOST_FOR_SP)]


def _size(code: Sequence[str]) -> int:
    return sum(4 if line.startswith("bl ") else 2 for line in code if line[0].isalpha())
