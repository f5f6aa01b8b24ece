"""Integers on ARMv6-M, whose multiplier gives only the low 32 bits."""

from collections.abc import Callable, Sequence

from ecckit.errors import Infeasible
from ecckit.gen.fields.prime import program
from ecckit.gen.fields.prime.operations import Carry, Place, Pointer, Slot, Word
from ecckit.gen.fields.prime.program import Sum, arithmetic_carry
from ecckit.gen.ir.tally import Tally
from ecckit.gen.routine import Routine
from ecckit.isa.thumb import instructions, timing
from ecckit.isa.thumb.instructions import BRANCH_REACHES, FRAME_REACH, MOST_ITEMS, STACK_STEP, Instruction, Operand
from ecckit.isa.thumb.registers import ARGUMENTS, CALL_SAVED, IP, LOW, LR, PC, SP

_LOGIC = {"and": "ands", "or": "orrs", "xor": "eors"}


class Program(program.Program):
    bits, step, limbs, elbow_room = 32, 2, (1,), 5
    argument_registers = tuple((register,) for register in ARGUMENTS)
    registers = constant_registers = LOW
    tally: Tally[Instruction]

    def _emit(self, name: str, *operands: Operand) -> None:
        self.tally.line((name, operands), *instructions.costs((name, operands)))

    def _do(self, name: str, roles: str, *words: Word, number: int | None = None, carry: Carry = Carry.SPOILS) -> None:
        last = () if number is None else (f"#{number}",)
        self.record(
            lambda *registers: self._emit(name, *registers, *last),
            roles,
            *words,
            carry=carry,
            pure=not name.startswith("str"),
        )

    def _shifted(self, name: str, word: Word, distance: int) -> Word:
        self._do(name, "wr", result := Word(), word, number=distance)
        return result

    def _constant(self, value: int) -> Word:
        """Built a byte at a time from the top, which needs no pool within reach."""
        top = max(value.bit_length() - 8, 0)
        self._do("movs", "w", word := Word(), number=value >> top, carry=Carry.KEEPS)
        while top:
            rest = value & (1 << top) - 1
            place = max(rest.bit_length() - 8, 0)
            self._do("lsls", "mr", word, word, number=top - place)
            if rest:
                self._do("adds", "m", word, number=rest >> place)
            top = place
        return word

    def add(self, word: Word, other: Word | None, *, carry: bool = False, subtract: bool = False) -> None:
        name = (("adds", "adcs"), ("subs", "sbcs"))[subtract][carry]
        words = (word, *[word] * (not carry), other or self.constant(0))
        self._do(name, "mrr"[: len(words)], *words, carry=arithmetic_carry(carry))

    def logic(self, operation: str, word: Word, other: Word) -> None:
        self._do(_LOGIC[operation], "mr", word, other, carry=Carry.KEEPS)

    def sign(self, word: Word) -> Word:
        return self._shifted("asrs", word, 31)

    def halve(self, word: Word) -> None:
        self._do("lsrs", "mr", word, word, number=1)

    def accumulate(self, total: Sum, products: Sequence[tuple[Word, Word, bool]], is_last: bool = False) -> None:
        for x, y, overflows in products:
            low, high = self._product(x, y)
            if not (total[0] or total[1]):
                total[:2] = low, high
                continue
            for index, addend in enumerate((low, high, None)[: 2 + overflows]):
                total[index] = word = total[index] or self.constant(0)
                self.add(word, addend, carry=index > 0)

    def _product(self, x: Word, y: Word) -> tuple[Word, Word]:
        """Four products of halves, or two if y is a constant with a half that is zero."""
        (x_low, x_high), value = self._halves(x), self.known.get(y)
        if value is not None and not (value >> 16 and value & 0xFFFF):
            factor = self.constant(value >> 16 or value)
            for half in (x_low, x_high):
                self._do("muls", "mrr", half, factor, half)
            if value >> 16:
                self.add(x_high, self._shifted("lsrs", x_low, 16))
                return self._shifted("lsls", x_low, 16), x_high
            high = self._shifted("lsrs", x_high, 16)
            self.add(x_low, self._shifted("lsls", x_high, 16))
            self.add(high, None, carry=True)
            return x_low, high
        (y_low, y_high), low = self._halves(y), self.copy(x_low)
        for target, factor in ((low, y_low), (x_low, y_high), (y_low, x_high), (x_high, y_high)):
            self._do("muls", "mrr", target, factor, target)
        for middle in (x_low, y_low):
            part = self._shifted("lsls", middle, 16)
            self._do("lsrs", "mr", middle, middle, number=16)
            self.add(low, part)
            self.add(x_high, middle, carry=True)
        return low, x_high

    def _halves(self, word: Word) -> tuple[Word, Word]:
        high = self.copy(word)
        self._do("uxth", "wr", low := Word(), high)
        self._do("lsrs", "mr", high, high, number=16)
        return low, high

    def load(self, pointer: Pointer, offset: int, byte: bool = False) -> Word:
        self._access("ldr", "wr", word := Word(), pointer, offset, byte)
        return word

    def store(self, pointer: Pointer, offset: int, word: Word, byte: bool = False) -> None:
        self._access("str", "rr", word, pointer, offset, byte)

    def _access(self, name: str, roles: str, word: Word, pointer: Pointer, offset: int, byte: bool) -> None:
        if not 0 <= offset <= MOST_ITEMS * (1 if byte else 4):
            pointer, offset = self.offset(pointer, offset), 0
        self._do(name + "b" * byte, roles, word, *pointer, number=offset, carry=Carry.KEEPS)

    def advance(self, pointer: Pointer, distance: int) -> None:
        for start in range(0, abs(distance), 252):
            self._do("adds" if distance > 0 else "subs", "m", *pointer, number=min(abs(distance) - start, 252))

    def fetch(self, register: int, place: Place) -> None:
        if isinstance(place, Slot):
            self._emit("ldr", register, SP, _reachable(4 * place.number))
        elif place != register:
            self._emit("mov", register, place)

    def save(self, register: int, slot: Slot) -> None:
        self._emit("str", register, SP, _reachable(4 * slot.number))

    def _frame_address(self, offset: Callable[[], int]) -> Pointer:
        def emit(register: int) -> None:
            self._emit("add", register, SP, f"#{min(offset(), FRAME_REACH)}")
            for start in range(FRAME_REACH, offset(), 252):
                self._emit("adds", register, f"#{min(offset() - start, 252)}")

        self.record(emit, "w", word := Word(), carry=Carry.SPOILS)
        return (word,)

    def _layout(self, touched: set[int], frame: int) -> tuple[tuple[int, ...], list[int]]:
        """The registers to push, and the steps of the stack pointer, which a call needs aligned to 8."""
        saved = (*sorted(touched.intersection(CALL_SAVED)), *[LR] * self._calls)
        frame += (frame + 4 * len(saved)) % 8 * self._calls
        return saved, [min(frame - start, STACK_STEP) for start in range(0, frame, STACK_STEP)]

    def _enter(self, touched: set[int], frame: int) -> None:
        self.tally = Tally(self.name, timing.CALL, 0)
        saved, steps = self._layout(touched, frame)
        if saved:
            self._emit("push", saved)
        for step in steps:
            self._emit("sub", SP, f"#{step}")
        self.tally.grow(4 * len(saved) + sum(steps))

    def _leave(self, touched: set[int], frame: int, notes: Sequence[str]) -> Routine:
        saved, steps = self._layout(touched, frame)
        for step in steps:
            self._emit("add", SP, f"#{step}")
        if saved:
            self._emit("pop", tuple(PC if register == LR else register for register in saved))
        if LR not in saved:
            self._emit("bx", LR)
        return self.tally.routine(instructions.text, notes, frozenset((*ARGUMENTS, IP)))

    def _call(self, routine: Routine) -> None:
        self._emit("bl", routine.symbol)
        self.tally.include(routine, self.tally.depth)

    def _compare(self, register: int, count_down: bool) -> None:
        self._emit("subs" if count_down else "cmp", register, f"#{int(count_down)}")

    def _repeat(self, label: str, distance: int, times: float) -> None:
        if distance <= BRANCH_REACHES[0]:
            self._emit("bne", label)
            self.tally.spend(timing.BRANCH * (times - 1))
        else:
            self._emit("beq", self.tally.local(done := f"{label.rpartition('.')[2]}_done"))
            self._emit("b", label)
            self.tally.label(done)
            self.tally.spend((timing.BRANCH + timing.ALU) * (times - 1) - timing.ALU)

    def _jump(self, label: str, unless: str | None) -> None:
        if unless:
            self._emit("bne", unless)
        self._emit("b", label)


def _reachable(offset: int) -> str:
    if offset > FRAME_REACH:
        raise Infeasible("the frame outgrows the reach of sp")
    return f"#{offset}"
