"""Point formulas in MSP430 assembly."""

import re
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
from ecckit.isa.msp430.registers import CALL_SAVED

_ARGUMENTS = ("r12", "r13", "r14", "r15")
_HOMES = ("r10", "r9", "r8", "r7")
_WORD = 2
_SECOND_WORD = re.compile(r"#(?![01248],)|\(")  # The constant generators give these five without a second word.


class Msp430Calls(CallWriter):
    interpreter_cycles = 90

    def direct(self, routine: CallList) -> AssembledRoutine:
        if routine.calls_bodies:
            return self._saving_once(routine)
        homes, size = _HOMES[: len(routine.parameters)], routine.temporary_bytes
        code = [*(f"push {home}" for home in homes), *_adjust("sub", size, "sp")]
        code += [f"mov {given}, {home}" for home, given in zip(homes, _ARGUMENTS, strict=False)]
        for callee, arguments, equation, _ in routine.calls:
            code.append(f"/* {equation} */")
            for register, (base, element) in zip(_ARGUMENTS, arguments, strict=False):
                code.append(f"mov {homes[base - 1] if base else 'sp'}, {register}")
                code += _adjust("add", element * routine.element_bytes, register)
            code.append(f"call #{callee}")
        code += [*_adjust("add", size, "sp"), *(f"pop {home}" for home in reversed(homes)), "ret"]
        stack = _WORD * (1 + len(homes)) + size
        return AssembledRoutine(register_map(routine, homes, "sp"), instructions(*code), _size(code), stack)

    def _saving_once(self, routine: CallList) -> AssembledRoutine:
        saved, size = [f"r{each}" for each in CALL_SAVED], routine.temporary_bytes
        given = _ARGUMENTS[: len(routine.parameters)]
        homes = [f"{size + _WORD * index}(sp)" if size + index else "@sp" for index in range(len(given))]
        code = [*(f"push {register}" for register in (*saved, *reversed(given))), *_adjust("sub", size, "sp")]
        for call in routine.calls:
            code.append(f"/* {call.equation} */")
            for base, own in routine.sources(call):
                first = _ARGUMENTS[own[-1][0]]
                code.append(f"mov {homes[base - 1] if base else 'sp'}, {first}")
                for index, offset in own:
                    code += [f"mov {first}, {_ARGUMENTS[index]}"] if _ARGUMENTS[index] != first else []
                    code += _adjust("add", offset, _ARGUMENTS[index])
            code.append(f"call #{call.bare or call.callee}")
        size += _WORD * len(given)
        code += [*_adjust("add", size, "sp"), *(f"pop {register}" for register in reversed(saved)), "ret"]
        stack = _WORD * (1 + len(saved)) + size
        return AssembledRoutine(register_map(routine, homes, "sp"), instructions(*code), _size(code), stack)

    def tabled(self, routine: CallList, label: str, interpreter: TableInterpreter) -> AssembledRoutine:
        code = [f"mov #{label}, r11", f"br #{interpreter.symbol}"]
        lines = instructions(*code, f"{label}:") + interpreter.table(routine)
        registers = "Registers: the arguments stay where they are, and r11 gets the table's address."
        return AssembledRoutine(registers, lines, _size(code) + table_bytes(routine), 0)

    def interpreter(self, interpreter: TableInterpreter) -> AssembledRoutine:
        label, size = f".L{interpreter.symbol}", _WORD * (1 + MOST_PARAMETERS) + interpreter.temporary_bytes
        code = [
            "push r10",
            "push r9",
            "mov r11, r10",
            *_adjust("sub", interpreter.temporary_bytes, "sp"),
            "mov sp, r11",
        ]
        code += [f"push {register}" for register in (*reversed(_ARGUMENTS), "r11")]
        code += [f"{label}_next:", "mov.b @r10+, r9", "cmp #0, r9", f"jne {label}_call"]
        code += [f"add #{size}, sp", "pop r9", "pop r10", "ret", f"{label}_call:", "mov #3, r15"]
        code += [f"{label}_operand:", "mov r13, r12", "mov r14, r13", "mov.b @r10+, r11"]
        code += ["/* r14 = the base */", "mov r11, r14", "and #14, r14", "add sp, r14", "mov @r14, r14"]
        code += ["/* r14 += the element's offset */", f"{label}_element:", "sub #16, r11", f"jn {label}_found"]
        code += [f"add #{interpreter.element_bytes}, r14", f"jmp {label}_element"]
        code += [f"{label}_found:", "sub #1, r15", f"jne {label}_operand"]
        for number, callee in enumerate(interpreter.callees, 1):
            code += ["sub #1, r9", f"jne {label}_{number}", f"call #{callee}", f"{label}_{number}:"]
        code.append(f"jmp {label}_next")
        registers = (
            "Registers: r10 points into the table, and r9 counts down to the callee. "
            "The bases are at sp, and the temporaries follow them."
        )
        return AssembledRoutine(registers, instructions(*code), _size(code), 3 * _WORD + size)


def _adjust(operation: str, amount: int, register: str) -> list[str]:
    return [f"{operation} #{amount}, {register}"] if amount else []


def _size(code: Sequence[str]) -> int:
    return sum(4 if _SECOND_WORD.search(text) else 2 for text in code if text[0].isalpha())
