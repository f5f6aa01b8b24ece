"""Point formulas in AVR assembly."""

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
from ecckit.gen.targets.avr.frame import stack_pointer_writes
from ecckit.isa.avr.instructions import on_part, text
from ecckit.isa.avr.parts import AvrPart
from ecckit.isa.avr.registers import CALL_SAVED

_ARGUMENTS = (24, 22, 20, 18)  # the low register of each pair
_HOMES = (16, 14, 12, 10)
_Y = 28
_FIND_FRAME = ("in r28, SPL", "in r29, SPH")
_RETURN_BYTES = 3  # on the largest parts
_MOST_FOR_ADIW = 63


class AvrCalls(CallWriter):
    interpreter_cycles = 110

    def direct(self, routine: CallList) -> AssembledRoutine:
        if routine.calls_bodies:
            return self._saving_once(routine)
        homes, size = _HOMES[: len(routine.parameters)], routine.temporary_bytes
        saved = _pairs((*homes, _Y) if size else homes)
        code = self._enter(saved, size) + [
            f"movw r{home}, r{given}" for home, given in zip(homes, _ARGUMENTS, strict=False)
        ]
        for callee, arguments, equation, _ in routine.calls:
            code.append(f"/* {equation} */")
            for pair, (base, element) in zip(_ARGUMENTS, arguments, strict=False):
                source, start = (homes[base - 1], 0) if base else (_Y, 1)
                code += [f"movw r{pair}, r{source}", *_advance(pair, start + element * routine.element_bytes)]
            code.append(f"{self._on_part('call')} {callee}")
        code += self._leave(saved, size)
        registers = register_map(routine, [f"r{home + 1}:r{home}" for home in homes], "Y + 1")
        return AssembledRoutine(registers, instructions(*code), _size(code), _RETURN_BYTES + len(saved) + size)

    def _saving_once(self, routine: CallList) -> AssembledRoutine:
        given = _pairs(_ARGUMENTS[: len(routine.parameters)])
        size, start = len(given) + routine.temporary_bytes, 1 + len(given)
        code = self._enter(CALL_SAVED, size) + [f"std Y+{at}, r{register}" for at, register in enumerate(given, 1)]
        for call in routine.calls:
            code.append(f"/* {call.equation} */")
            for base, own in routine.sources(call):
                first = _ARGUMENTS[own[-1][0]]
                code += [f"ldd r{first + half}, Y+{2 * base - 1 + half}" for half in (0, 1) if base]
                for index, offset in own:
                    pair, source = _ARGUMENTS[index], first if base else _Y
                    code += [f"movw r{pair}, r{source}"] if pair != source else []
                    code += _advance(pair, offset if base else start + offset)
            code += [f"{self._on_part('call')} {call.bare or call.callee}", *(_FIND_FRAME if call.bare else ())]
        code += self._leave(CALL_SAVED, size)
        registers = register_map(routine, [f"Y + {at}" for at in range(1, start, 2)], f"Y + {start}")
        return AssembledRoutine(registers, instructions(*code), _size(code), _RETURN_BYTES + len(CALL_SAVED) + size)

    def tabled(self, routine: CallList, label: str, interpreter: TableInterpreter) -> AssembledRoutine:
        code = [f"ldi r30, lo8({label})", f"ldi r31, hi8({label})", f"ldi r26, hh8({label})"]
        code.append(f"{self._on_part('jmp')} {interpreter.symbol}")
        lines = instructions(*code, f"{label}:") + interpreter.table(routine)
        registers = "Registers: the arguments stay where they are, and r26:r31:r30 gets the table's address."
        return AssembledRoutine(registers, lines, _size(code) + table_bytes(routine), 0)

    def interpreter(self, interpreter: TableInterpreter) -> AssembledRoutine:
        label, bases = f".L{interpreter.symbol}", 2 * (1 + MOST_PARAMETERS)
        saved, size = _pairs((14, 16, _Y)), bases + interpreter.temporary_bytes
        code = [*self._enter(saved, size), "movw r14, r30", "mov r16, r26", "movw r30, r28", f"adiw r30, {1 + bases}"]
        code += [f"std Y+{offset}, r{register}" for offset, register in enumerate(_pairs((30, *_ARGUMENTS)), 1)]
        code += [f"{label}_next:", "movw r30, r14", "FAR out RAMPZ, r16", "LPM r17, Z+", "tst r17"]
        code += [f"brne {label}_call", *self._leave(saved, size), f"{label}_call:", "ldi r19, 3"]
        code += [f"{label}_operand:", "movw r24, r22", "movw r22, r20", "LPM r18, Z+"]
        code += [
            "/* r21:r20 = the base */",
            "mov r26, r18",
            "andi r26, 14",
            "ldi r27, 0",
            "add r26, r28",
            "adc r27, r29",
        ]
        code += ["adiw r26, 1", "ld r20, X+", "ld r21, X"]
        code += ["/* r21:r20 += the element's offset */", "swap r18", "andi r18, 15"]
        code += [f"ldi r26, {interpreter.element_bytes}", "mul r18, r26", "add r20, r0", "adc r21, r1", "clr r1"]
        code += ["dec r19", f"brne {label}_operand", "movw r14, r30", "FAR in r16, RAMPZ"]
        for number, callee in enumerate(interpreter.callees, 1):
            code += ["dec r17", f"brne {label}_{number}", f"{self._on_part('call')} {callee}", f"{label}_{number}:"]
        code.append(f"rjmp {label}_next")
        registers = (
            "Registers: r16:r15:r14 points into the table, and r17 counts down to the callee. "
            f"The bases are at Y + 1, and the temporaries start at Y + {1 + bases}."
        )
        return AssembledRoutine(registers, instructions(*code), _size(code), _RETURN_BYTES + len(saved) + size)

    def _on_part(self, name: str) -> str:
        assert isinstance(self.part, AvrPart)
        return on_part(name, self.part)

    def _enter(self, saved: Sequence[int], size: int) -> list[str]:
        code = [f"push r{register}" for register in saved]
        return [*code, *_FIND_FRAME, *self._move_frame(-size)] if size else code

    def _leave(self, saved: Sequence[int], size: int) -> list[str]:
        return [*(self._move_frame(size) if size else ()), *(f"pop r{register}" for register in reversed(saved)), "ret"]

    def _move_frame(self, distance: int) -> list[str]:
        return [*_advance(_Y, distance), *map(text, stack_pointer_writes(self.part, _Y))]


def _pairs(lows: Sequence[int]) -> list[int]:
    return [register for low in lows for register in (low, low + 1)]


def _advance(pair: int, distance: int) -> list[str]:
    if not distance:
        return []
    if pair >= _ARGUMENTS[0] and abs(distance) <= _MOST_FOR_ADIW:
        return [f"{'adiw' if distance > 0 else 'sbiw'} r{pair}, {abs(distance)}"]
    return [f"subi r{pair}, {-distance & 255}", f"sbci r{pair + 1}, {-distance >> 8 & 255}"]


def _size(code: Sequence[str]) -> int:
    """The lines marked FAR are counted, although only a part with over 64 KiB has them."""
    return sum(4 if line.startswith(("call ", "jmp ")) else 2 for line in code if line[0].isalpha())
