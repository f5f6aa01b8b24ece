"""Integers on AVR. X walks over operands, Y holds the frame, and Z reaches the slots beyond Y's 63 bytes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ecckit.gen.fields.prime import program
from ecckit.gen.fields.prime.allocate import Allocator
from ecckit.gen.fields.prime.operations import Carry, Place, Pointer, Slot, Word
from ecckit.gen.fields.prime.program import Sum, arithmetic_carry
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame as Frame
from ecckit.isa.avr.instructions import BRANCH_REACH
from ecckit.isa.avr.parts import PARTS
from ecckit.isa.avr.registers import ARGUMENTS, MAX_DISPLACEMENT, UPPER, ZERO_REGISTER, X, Y, Z

_OWN_ZERO = 2  # in a function that multiplies, since that overwrites r1
_WINDOW = MAX_DISPLACEMENT + 1


class Program(program.Program):
    bits, step, limbs, elbow_room = 8, 4, (2, 3), 11
    argument_registers = tuple((low, low + 1) for low in ARGUMENTS)
    has_pairs = True
    tally: Code

    def __init__(self, name: str, mcu: str, arguments: int) -> None:
        super().__init__(name, mcu, arguments)
        self._walking: tuple[Pointer, int] | None = None  # what X is, as the program is recorded
        self._window = 0  # which 64 bytes of the frame Z points at, as it is listed
        self._has_z = True

    @property
    def _zero_register(self) -> int:
        return _OWN_ZERO if self.multiplies else ZERO_REGISTER

    def _constant(self, value: int) -> Word:
        word = Word()
        if value:
            self.record(lambda register: self.tally.emit("ldi", register, value), "u", word, pure=True)
        else:
            self.record(lambda register: self.tally.emit("clr", register), "w", word, pure=True)
        return word

    def add(self, word: Word, other: Word | None, *, carry: bool = False, subtract: bool = False) -> None:
        name, words = (("add", "adc"), ("sub", "sbc"))[subtract][carry], [word, *filter(None, [other])]

        def emit(target: int, source: int | None = None) -> None:
            self.tally.emit(name, target, self._zero_register if source is None else source)

        self.record(emit, "mr"[: len(words)], *words, carry=arithmetic_carry(carry), pure=True)

    def logic(self, operation: str, word: Word, other: Word) -> None:
        self.record(lambda *both: self.tally.emit(operation.replace("xor", "eor"), *both), "mr", word, other, pure=True)

    def sign(self, word: Word) -> Word:
        self.add(result := self.copy(word), result)
        self.add(result, result, carry=True, subtract=True)
        return result

    def halve(self, word: Word) -> None:
        self.record(lambda register: self.tally.emit("lsr", register), "m", word, carry=Carry.SPOILS)

    def accumulate(self, total: Sum, products: Sequence[tuple[Word, Word, bool]], is_last: bool = False) -> None:
        self.multiplies = True
        for x, y, overflows in products:
            fresh, width = total[0] is None and total[1] is None, 1 if is_last else 2 + overflows
            for index in range(0 if fresh else width):
                total[index] = total[index] or self.constant(0)
            if fresh:
                total[:2] = Word(), Word()
            words = [word for word in total[: 2 if fresh else width] if word]
            emit = self._multiply if fresh else self._multiply_and_add
            self.record(emit, "rr" + "mw"[fresh] * len(words), x, y, *words, carry=Carry.SPOILS, pure=True)

    def _multiply(self, x: int, y: int, low: int, high: int) -> None:
        self.tally.emit("mul", x, y)
        self._move_pair((low, high), (0, 1))

    def _multiply_and_add(self, x: int, y: int, *total: int) -> None:
        self.tally.emit("mul", x, y)
        for name, target, source in zip(("add", "adc", "adc"), total, (0, 1, _OWN_ZERO), strict=False):
            self.tally.emit(name, target, source)

    def load(self, pointer: Pointer, offset: int, byte: bool = False) -> Word:
        self._seek(pointer, offset, then=1)
        self.record(lambda register: self.tally.emit("ld+", register, X), "w", word := Word())
        return word

    def store(self, pointer: Pointer, offset: int, word: Word, byte: bool = False) -> None:
        self._seek(pointer, offset, then=1)
        self.record(lambda register: self.tally.emit("st+", register, X), "r", word)

    def advance(self, pointer: Pointer, distance: int) -> None:
        if distance:
            self._seek(pointer, distance)
            self._from_x(pointer)

    def assign(self, target: Word, source: Word) -> None:
        if self._walking and target in self._walking[0]:
            self._walking = None
        super().assign(target, source)

    def _seek(self, pointer: Pointer, offset: int, then: int = 0) -> None:
        if not self._walking or self._walking[0] != pointer:
            self.record(lambda *places: self._move_pair((X, X + 1), places), "ss", *pointer)
            self._walking = pointer, 0
        if distance := offset - self._walking[1]:
            self.record(lambda: self._advance(X, distance), "")
        self._walking = pointer, offset + then

    def _from_x(self, pointer: Pointer) -> None:
        self.record(lambda *registers: self._move_pair(registers, (X, X + 1)), "ww", *pointer)
        self._walking = pointer, 0

    def _frame_address(self, offset: Callable[[], int]) -> Pointer:
        def emit() -> None:
            self.tally.emit("movw", X, Y)
            self._advance(X, 1 + offset())

        self.record(emit, "")
        self._from_x(pointer := (Word(), Word()))
        return pointer

    def _forget_pointers(self) -> None:
        self._walking = None
        self.record(lambda: setattr(self, "_window", 0), "")

    def _move_pair(self, targets: Sequence[int], places: Sequence[Place]) -> None:
        low = places[0]
        if isinstance(low, int) and (places[1], targets[1]) == (low + 1, targets[0] + 1) and not (low | targets[0]) & 1:
            self.tally.emit("movw", targets[0], low)
        else:
            for target, place in zip(targets, places, strict=True):
                self.fetch(target, place)

    def _advance(self, pair: int, distance: int) -> None:
        with self._keeping_flags():
            self.tally.advance(pair, distance)

    @contextmanager
    def _keeping_flags(self) -> Iterator[None]:
        """r0 is free: a product is added within the operation that makes it."""
        if self.carry_is_live:
            self.tally.emit("in", 0, "SREG")
        yield
        if self.carry_is_live:
            self.tally.emit("out", "SREG", 0)

    def fetch(self, register: int, place: Place) -> None:
        if isinstance(place, Slot):
            self.tally.emit("ldd", register, *self._reach(place))
        elif place != register:
            self.tally.emit("mov", register, place)

    def save(self, register: int, slot: Slot) -> None:
        self.tally.emit("std", register, *self._reach(slot))

    def _reach(self, slot: Slot) -> tuple[int, int]:
        window, offset = divmod(1 + slot.number, _WINDOW)
        if window and window != self._window:
            if not self._window:
                self.tally.emit("movw", Z, Y)
            self._advance(Z, (window - self._window) * _WINDOW)
            self._window = window
        return Z if window else Y, offset

    def _zero(self, registers: Sequence[int]) -> None:
        self.tally.each("clr", registers)

    def _run(self, touched: set[int]) -> Allocator:
        """Z holds words like any other pair, unless the slots then turn out to need it."""
        saved = [register for register in range(2, 18) if register != self._zero_register]
        self.registers = [
            *range(18, 26),
            *[Z, Z + 1] * self._has_z,
            *sorted(saved, key=lambda r: (r in (3, 16, 17), r)),
        ]
        self.constant_registers = [register for register in self.registers if register in UPPER]
        allocator = super()._run(touched)
        if self._has_z and allocator.slots >= _WINDOW:
            self._has_z = False
            return self._run(touched)
        return allocator

    def _frame_of(self, touched: set[int], size: int) -> Frame:
        return Frame.of([*touched, *[ZERO_REGISTER, _OWN_ZERO] * self.multiplies], size)

    def _enter(self, touched: set[int], frame: int) -> None:
        self.tally, self._window = Code(self.name, PARTS[self.mcu]), 0
        self._frame_of(touched, frame).enter(self.tally)
        self._zero([_OWN_ZERO] * self.multiplies)

    def _leave(self, touched: set[int], frame: int, notes: Sequence[str]) -> Routine:
        self._frame_of(touched, frame).leave(self.tally)
        return self.tally.finish(*notes)

    def _call(self, routine: Routine) -> None:
        if self.multiplies:
            self.tally.emit("clr", ZERO_REGISTER)
        self.tally.call(routine)

    def _compare(self, register: int, count_down: bool) -> None:
        self.tally.emit(*(("dec", register) if count_down else ("and", register, register)))

    def _repeat(self, label: str, distance: int, times: float) -> None:
        if distance // 2 + 2 <= BRANCH_REACH:
            self.tally.emit("brne", label)
            self.tally.spend(2 * (times - 1))
        else:
            self.tally.emit("breq", ".+2")
            self.tally.emit("rjmp", label)
            self.tally.spend(3 * (times - 1) - 1)

    def _jump(self, label: str, unless: str | None) -> None:
        if unless:
            self.tally.emit("brne", unless)
        self.tally.emit("rjmp", label)
