"""Integers on MSP430, with its hardware multiplier."""

from collections.abc import Callable, Sequence

from ecckit.gen.fields.prime import program
from ecckit.gen.fields.prime.operations import Carry, Place, Pointer, Slot, Word
from ecckit.gen.fields.prime.program import Sum, arithmetic_carry
from ecckit.gen.ir.tally import Tally
from ecckit.gen.routine import Routine
from ecckit.isa.msp430 import instructions, timing
from ecckit.isa.msp430.instructions import JUMP_REACH, Instruction, Operand, direct, immediate
from ecckit.isa.msp430.registers import ARGUMENTS, CALL_SAVED, SCRATCH, SP
from ecckit.isa.msp430.timing import Mode

# The multiplier's registers, from SLAU049. An absolute address leaves it time to finish.
_MPY, _MAC, _OP2, _RESLO, _RESHI, _SUMEXT = (
    Operand(Mode.INDEXED, None, f"{address:#x}") for address in (0x130, 0x134, 0x138, 0x13A, 0x13C, 0x13E)
)
_NOTHING = immediate(0)
_SR, _GIE = 2, 8
MOST_MASKED = 8  # products with interrupts masked, since a handler may use the multiplier too


class Program(program.Program):
    bits, step, limbs, elbow_room = 16, 2, (1,), 4
    argument_registers = tuple((register,) for register in ARGUMENTS)
    registers = constant_registers = (*SCRATCH, *reversed(CALL_SAVED))
    tally: Tally[Instruction]

    def _emit(self, name: str, *places: Place | Operand) -> None:
        operands = [
            Operand(Mode.INDEXED, SP, 2 * p.number) if isinstance(p, Slot) else direct(p) if isinstance(p, int) else p
            for p in places
        ]
        if len(operands) == 2 and operands[0].mode is Mode.INDEXED and operands[0].value == 0:
            operands[0] = Operand(Mode.INDIRECT, operands[0].register)
        instruction = name, tuple(operands)
        self.tally.line(instruction, *instructions.costs(instruction))

    def _with(self, name: str, source: Word | Operand, target: Word, role: str, carry: Carry) -> None:
        if isinstance(source, Word):
            self.record(lambda *places: self._emit(name, *places), "s" + role, source, target, carry=carry, pure=True)
        else:
            self.record(lambda register: self._emit(name, source, register), role, target, carry=carry, pure=True)

    def _constant(self, value: int) -> Word:
        self._with("mov", immediate(value), word := Word(), "w", Carry.KEEPS)
        return word

    def add(self, word: Word, other: Word | None, *, carry: bool = False, subtract: bool = False) -> None:
        name = ("sub" if subtract else "add") + "c" * carry
        self._with(name, other or immediate(0), word, "m", arithmetic_carry(carry))

    def logic(self, operation: str, word: Word, other: Word) -> None:
        self._with("bis" if operation == "or" else operation, other, word, "m", Carry.SPOILS)

    def sign(self, word: Word) -> Word:
        self.add(result := self.copy(word), result)
        self.add(result, result, carry=True, subtract=True)
        self._with("xor", immediate(-1), result, "m", Carry.SPOILS)
        return result

    def halve(self, word: Word) -> None:
        def emit(register: int) -> None:
            self._emit("clrc")
            self._emit("rrc", register)

        self.record(emit, "m", word, carry=Carry.SPOILS)

    def accumulate(self, total: Sum, products: Sequence[tuple[Word, Word, bool]], is_last: bool = False) -> None:
        """A write to RESLO or RESHI can corrupt them (TI's erratum MPY2), so each group starts from zero."""

        def mask(status: int) -> None:
            self._emit("mov", _SR, status)
            self._emit("bic", immediate(_GIE), _SR)
            self.tally.line("\tnop", 1, 2)  # one more instruction may be interrupted

        def write(word: Word, target: Place | Operand) -> None:
            self.record(lambda place: self._emit("mov", place, target), "s", word, carry=Carry.SPOILS)

        def take(index: int, source: Operand, carry: bool = False) -> bool:
            """Adds a register of the multiplier to a word of the total, and says whether that may carry."""
            if (word := total[index]) is None and source is not _NOTHING:
                total[index] = word = Word()
                self._with("mov", source, word, "w", Carry.KEEPS)
                if not carry:
                    return False
                source = _NOTHING
            total[index] = word = word or self.constant(0)
            self._with("addc" if carry else "add", source, word, "m", arithmetic_carry(carry))
            return True

        self.multiplies = True
        for start in range(0, len(products), MOST_MASKED):
            group, most, extension = products[start : start + MOST_MASKED], 0, _NOTHING
            self.record(mask, "w", status := Word(), carry=Carry.SPOILS)
            for index, (x, y, overflows) in enumerate(group):
                if extension is _SUMEXT:
                    take(2, extension)
                write(x, _MAC if index else _MPY)
                write(y, _OP2)
                most += self.most(x) * self.most(y)
                extension = _SUMEXT if overflows and most >> 2 * self.bits else _NOTHING
            carry = take(1, _RESHI, take(0, _RESLO))
            if extension is _SUMEXT or (carry and any(overflows for *_, overflows in group)):
                take(2, extension, carry)
            write(status, _SR)

    def load(self, pointer: Pointer, offset: int, byte: bool = False) -> Word:
        def emit(base: int, register: int) -> None:
            self._emit("mov" + ".b" * byte, Operand(Mode.INDEXED, base, offset), register)

        self.record(emit, "rw", *pointer, word := Word())
        return word

    def store(self, pointer: Pointer, offset: int, word: Word, byte: bool = False) -> None:
        def emit(base: int, place: Place) -> None:
            self._emit("mov" + ".b" * byte, place, Operand(Mode.INDEXED, base, offset))

        self.record(emit, "rs", *pointer, word)

    def advance(self, pointer: Pointer, distance: int) -> None:
        if distance:
            self._with("add" if distance > 0 else "sub", immediate(abs(distance)), pointer[0], "m", Carry.SPOILS)

    def fetch(self, register: int, place: Place) -> None:
        if place != register:
            self._emit("mov", place, register)

    def save(self, register: int, slot: Slot) -> None:
        self._emit("mov", register, slot)

    def _frame_address(self, offset: Callable[[], int]) -> Pointer:
        def emit(register: int) -> None:
            self._emit("mov", SP, register)
            self._emit("add", immediate(offset()), register)

        self.record(emit, "w", word := Word(), carry=Carry.SPOILS)
        return (word,)

    def _enter(self, touched: set[int], frame: int) -> None:
        self.tally = Tally(self.name, timing.CALL[Mode.IMMEDIATE], 2)
        for register in (saved := [register for register in CALL_SAVED if register in touched]):
            self._emit("push", register)
        if frame:
            self._emit("sub", immediate(frame), SP)
        self.tally.grow(2 * len(saved) + frame)

    def _leave(self, touched: set[int], frame: int, notes: Sequence[str]) -> Routine:
        if frame:
            self._emit("add", immediate(frame), SP)
        for register in (register for register in reversed(CALL_SAVED) if register in touched):
            self._emit("pop", register)
        self._emit("ret")
        return self.tally.routine(instructions.text, notes, frozenset(SCRATCH))

    def _call(self, routine: Routine) -> None:
        self._emit("call", immediate(routine.symbol))
        self.tally.include(routine, self.tally.depth)

    def _compare(self, register: int, count_down: bool) -> None:
        self._emit("sub" if count_down else "cmp", immediate(int(count_down)), register)

    def _repeat(self, label: str, distance: int, times: float) -> None:
        if distance <= JUMP_REACH:
            self._emit("jne", immediate(label))
            self.tally.spend(timing.JUMP * (times - 1))
            return
        self._emit("jeq", immediate(self.tally.local(done := f"{label.rpartition('.')[2]}_done")))
        self._emit("br", immediate(label))
        self.tally.label(done)
        far = timing.TO_PC[Mode.IMMEDIATE]
        self.tally.spend((timing.JUMP + far) * (times - 1) - far)

    def _jump(self, label: str, unless: str | None) -> None:
        if unless:
            self._emit("jne", immediate(unless))
        self._emit("br", immediate(label))
