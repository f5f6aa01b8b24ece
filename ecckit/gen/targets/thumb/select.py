"""Chooses ARMv6-M instructions as registers are handed out."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby
from typing import NamedTuple

from ecckit.gen.ir.allocate import Allocator
from ecckit.gen.ir.operations import BORROW_MASK, Opcode, Operation, Place
from ecckit.gen.ir.steps import Slot
from ecckit.gen.ir.values import ZERO, Buffer, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.isa.core import Convention
from ecckit.isa.thumb.instructions import FRAME_REACH, MOST_ITEMS, SUFFIXES, Operand
from ecckit.isa.thumb.registers import ARGUMENTS, IP, LOW, LR, PLATFORM, SP

_MNEMONICS = {"xor": "eors", "and": "ands", "or": "orrs", "shl": "lsls", "shr": "lsrs", "add": "adds", "sub": "subs"}
_WITH_CARRY = {"add": "adcs", "sub": "sbcs"}
_ONES = 0xFFFFFFFF
_LONGEST_RUN = 4
_SMALL = range(1, 8)  # the numbers that an addition or a subtraction takes beside two registers
_REMADE = 20  # operations: a constant that takes one cycle gives way to any value needed this much later
FRAME = Buffer(0)  # the whole of it, from sp up
_BYTES_OF_ADDRESS = ("upper8_15", "upper0_7", "lower8_15", "lower0_7")


class Spill(NamedTuple):
    register: int
    slot: Slot
    store: bool


class Literal(NamedTuple):
    register: int
    value: str


def _run_length(operations: Sequence[Operation], start: int) -> int:
    """How many operations from this one on load, or store, neighbouring words in rising order."""
    first = operations[start]
    pointer = first.inputs[first.opcode is Opcode.STORE :]
    count = 1
    for operation in operations[start + 1 : start + _LONGEST_RUN] if first.detail.width == 4 else ():
        follows = operation.detail == first.detail._replace(offset=first.detail.offset + 4 * count)
        if (
            operation.opcode is not first.opcode
            or not follows
            or operation.inputs[first.opcode is Opcode.STORE :] != pointer
        ):
            break
        count += 1
    return count


def _is_near(place: Place) -> bool:
    return place.home is FRAME and place.width == 4 and place.offset <= FRAME_REACH


def _give_pointers(program: WordProgram, operations: Sequence[Operation]) -> Iterator[Operation]:
    """Only a single word within reach of sp can do without one."""
    run_ends = 0
    for index, operation in enumerate(operations):
        opcode, place = operation.opcode, operation.detail
        if opcode not in (Opcode.LOAD, Opcode.STORE) or len(operation.inputs) > (opcode is Opcode.STORE):
            yield operation
            continue
        home = place.home
        if isinstance(home, Buffer):
            home, place = FRAME, Place(FRAME, home.start + place.offset, place.width)
            if index >= run_ends and (count := _run_length(operations, index)) > 2:
                run_ends = index + count
        pointer = () if _is_near(place) and index >= run_ends else (program.constant(Place(home)),)
        yield Operation(opcode, operation.outputs, operation.inputs + pointer, place)


class BaseSelector(Allocator):
    """What the selectors for ARMv6-M and for Thumb-2 share."""

    argument_registers = ARGUMENTS
    call_clobbers = frozenset((IP, LR))  # a linker's veneer may change ip
    frame_reach: int  # of a word that is addressed from sp

    def __init__(self, program: WordProgram, operations: Sequence[Operation], most_pinned: int) -> None:
        reserved = (PLATFORM,) if Convention.RESERVE_R9 in program.part.conventions else ()
        self.general, self.aside = (tuple(r for r in each if r not in reserved) for each in (self.general, self.aside))
        super().__init__(program, operations, most_pinned)

    def emit(self, name: str, *operands: Operand) -> None:
        self.steps.append((name, operands))

    def copy(self, target: int, source: int) -> None:
        self.emit("mov", target, source)

    def spill(self, register: int, slot: Slot) -> None:
        self.steps.append(Spill(register, slot, store=True))

    def reload(self, register: int, slot: Slot) -> None:
        self.steps.append(Spill(register, slot, store=False))


class ThumbSelector(BaseSelector):
    general, aside = LOW, (IP, 8, 9, 10, 11)
    pin_limits, frame_reach = (5, 3, 2, 0), FRAME_REACH

    def __init__(self, program: WordProgram, operations: Sequence[Operation], most_pinned: int) -> None:
        super().__init__(program, list(_give_pointers(program, operations)), most_pinned)
        self._is_pure = Convention.PURE_CODE in program.part.conventions
        self._done_until = 0  # the operations before this index went into an ldm or stm

    def make(self, register: int, constant: int | Place, drift: int) -> None:
        if isinstance(constant, int):
            self._make_number(register, constant + drift & _ONES)
        elif not isinstance(constant.home, Buffer):
            assert isinstance(constant.home, Routine)
            if self._is_pure:  # A relocation of one byte has no room for an offset.
                self._make_from_bytes(register, [f"#:{each}:{constant.home.symbol}" for each in _BYTES_OF_ADDRESS])
                self.advance(register, constant.offset + drift)
            else:
                self.steps.append(Literal(register, f"{constant.home.symbol}{constant.offset + drift:+}"))
        elif 0 <= (offset := constant.home.start + constant.offset + drift) <= FRAME_REACH + 255:
            near = min(offset & ~3, FRAME_REACH)
            self.emit("add", register, SP, f"#{near}")
            self.advance(register, offset - near)
        else:
            self._make_number(register, offset & _ONES)
            self.emit("add", register, SP)

    def _make_number(self, register: int, number: int) -> None:
        zeros = (number & -number).bit_length() - 1
        if number < 256:
            self.emit("movs", register, f"#{number}")
        elif number >> zeros < 256 and not self.carry_is_waiting:
            self.emit("movs", register, f"#{number >> zeros}")
            self.emit("lsls", register, register, f"#{zeros}")
        elif number >= 0xFFFFFF00:
            self.emit("movs", register, f"#{~number & 255}")
            self.emit("mvns", register, register)
        elif self._is_pure:
            self._make_from_bytes(register, [f"#{byte}" for byte in number.to_bytes(4, "big")])
        else:
            self.steps.append(Literal(register, f"{number:#x}"))

    def _make_from_bytes(self, register: int, parts: Sequence[str]) -> None:
        """Makes a word without reading it from the code. Its highest byte is first."""
        if not self.carry_is_waiting:
            first, *rest = dropwhile("#0".__eq__, parts)
            self.emit("movs", register, first)
            for part in rest:
                self.emit("lsls", register, register, "#8")
                if part != "#0":
                    self.emit("adds", register, part)
            return
        # Shifts and additions would change the carry, so reversals move the bytes into their places.
        self.locked.add(register)
        scratch, (top, upper, lower, bottom) = self.take(), parts
        self.emit("movs", register, upper)
        self.emit("rev16", register, register)
        self.emit("movs", scratch, top)
        self.emit("orrs", register, scratch)
        self.emit("rev", register, register)
        self.emit("movs", scratch, lower)
        self.emit("rev16", scratch, scratch)
        self.emit("orrs", register, scratch)
        self.emit("movs", scratch, bottom)
        self.emit("orrs", register, scratch)
        self.locked.discard(scratch)

    def advance(self, register: int, distance: int) -> None:
        if distance and self.carry_is_waiting:  # Only the addition of two registers has a form that sets no flag.
            self.locked.add(register)
            self._make_number(scratch := self.take(), distance & _ONES)
            self.emit("add", register, scratch)
            self.locked.discard(scratch)
            return
        for left in range(abs(distance), 0, -255):
            self.emit("adds" if distance > 0 else "subs", register, f"#{min(left, 255)}")

    def steer(self, value: Value, drift: int) -> None:
        if value in self.constants and abs(drift - self.drift[value]) > (0 if self.carry_is_waiting else 255):
            self.make(self.register[value], self.constants[value], drift)
            self.drift[value] = drift
        super().steer(value, drift)

    def count_down(self, register: int) -> None:
        self.emit("subs", register, "#1")

    def compare(self, a: Value, b: Value) -> None:
        number, register = self.constants.get(b), self.read(a)
        if isinstance(number, int) and number < 256:
            if number or not self._shows_zero(register):
                self.emit("cmp", register, f"#{number}")
        else:
            high = self._high(b) if b not in self.register else None
            self.emit("cmp", register, self.read(b) if high is None else high)

    def _shows_zero(self, register: int) -> bool:
        """Whether the last instruction has left the flag that this test for zero needs."""
        last = self.steps[-1] if self.steps else None
        is_result = type(last) is tuple and last[0] in _MNEMONICS.values() and last[1][0] == register
        return is_result and self.operations[self.index].detail.test in ("==", "!=")

    def remoteness(self, value: Value, distance: int) -> float:
        known = self.constants.get(value)
        one_cycle = isinstance(known.home, Buffer) if isinstance(known, Place) else known is not None and known < 256
        return distance + _REMADE if one_cycle else super().remoteness(value, distance)

    def compute(self, operation: Operation) -> None:
        [output], inputs, alu = operation.outputs, operation.inputs, operation.detail
        name = (_WITH_CARRY if operation.carry_in else _MNEMONICS).get(alu.name, alu.name)
        if alu is BORROW_MASK:
            self.emit("sbcs", register := self.destination(output), register)
        elif name == "adcs" and not any(inputs):
            self.emit("movs", register := self.destination(output), "#0")
            self.emit(name, register, register)
        elif name == "eors" and _ONES in (known := [self.constants.get(value) for value in inputs]):
            source = self.read(inputs[1 - known.index(_ONES)])
            self.release(inputs)
            self.emit("mvns", self.destination(output), source)
        elif name == "adds" and not operation.carry_out and (high := self._high(inputs[1])) is not None:
            self.emit("add", self.overwrite(inputs[0], output), high)
        elif name in ("adds", "subs") and self.constants.get(inputs[1]) in _SMALL and not self.carry_is_waiting:
            source = self.read(inputs[0])
            self.release(inputs)
            self.emit(name, self.destination(output), source, f"#{self.constants[inputs[1]]}")
        elif alu.tied and (name not in ("adds", "subs") or self.carry_is_waiting):
            name = "add" if name == "adds" else name  # This form sets no flag.
            a, b = inputs
            if alu.commutes and self.cost_to_overwrite(b, output) < self.cost_to_overwrite(a, output):
                a, b = b, a
            source = self.read(b)
            register = self.overwrite(a, output, kept=() if a == b else (b,))
            self.emit(name, register, source, *([register] if name == "muls" else []))
        else:
            if alu.name == "sub" and inputs[0] == ZERO:
                name, inputs = "negs", inputs[1:]
            sources: list[Operand] = [self.read(value) for value in inputs]
            self.release(inputs)
            self.emit(name, self.destination(output), *sources, *([] if alu.amount is None else [f"#{alu.amount}"]))

    def _high(self, value: Value) -> int | None:
        """The high register that holds the value for good, if one does."""
        known = self.constants.get(value)
        if isinstance(known, Place) and isinstance(known.home, Buffer) and known.home.start + known.offset == 0:
            return SP
        return self.slot(value).register if value in self.set_aside else None

    def best_drift(self, value: Value, accesses: Iterator[Place]) -> int:
        """The lowest of the next offsets, as far as one position of the pointer serves them all."""
        span: tuple[int, int] | None = None  # the drifts that serve every access so far
        for place in next((run for _, run in groupby(accesses, lambda place: place.width)), ()):
            lowest = place.offset & ~3 if value in self.constants else place.offset
            floor = place.offset - MOST_ITEMS * place.width
            if span and (lowest < span[0] or span[1] < floor):
                break
            span = (max(span[0], floor), min(span[1], lowest)) if span else (floor, lowest)
        return span[1] if span else 0

    def access(self, operation: Operation) -> None:
        if self.index < self._done_until:
            return
        place, pointer, loads = operation.detail, operation.pointer, operation.opcode is Opcode.LOAD
        if pointer is not None and self._run(operation, pointer):
            return
        register = None if loads else self.read(operation.inputs[0])
        base, offset = (SP, place.offset) if pointer is None or _is_near(place) else self._reach(pointer, place)
        if pointer is not None and not offset and self._moves_past(pointer, place):
            register = self.destination(operation.outputs[0]) if register is None else register
            self.emit("ldm" if loads else "stm", base, (register,))
            self.drift[pointer] += 4
            return
        if register is None:
            self.release(operation.inputs)
            register = self.destination(operation.outputs[0])
        self.emit(("ldr" if loads else "str") + SUFFIXES[place.width], register, base, f"#{offset}")

    def _moves_past(self, pointer: Value, place: Place) -> bool:
        """Whether a loop moves the pointer up before it is back at this word. An ldm or stm does that for nothing."""
        operation = self.operations[self.index]
        if place.width != 4 or pointer not in self.pins or pointer in (*operation.outputs, *operation.inputs[:-1]):
            return False
        for later in self.ahead(pointer):
            if later.pointer != pointer:
                return later.opcode is Opcode.OFFSET and later.outputs == (pointer,) and later.detail > 0
            if later.detail.offset <= place.offset:
                return False
        return False

    def _reach(self, pointer: Value, place: Place) -> tuple[int, int]:
        def wanted() -> int:
            return self.best_drift(pointer, (each for part in ([place], self.accesses(pointer)) for each in part))

        register = self.fetch(pointer, 0 if pointer in self.register else wanted())
        if place.offset - self.drift[pointer] not in range(0, MOST_ITEMS * place.width + 1, place.width):
            self.steer(pointer, wanted())
        return register, place.offset - self.drift[pointer]

    def _run(self, first: Operation, pointer: Value) -> bool:
        """Does this access and the next few in one instruction, if that is possible and no slower."""
        run = self.operations[self.index : self.index + _run_length(self.operations, self.index)]
        offset = first.detail.offset
        if len(run) < 2:
            return False
        if first.opcode is Opcode.STORE:
            values = [operation.inputs[0] for operation in run]
            registers = [self.register.get(value, -1) if not self.drift.get(value) else -1 for value in values]
            if registers[0] < 0 or registers != sorted(set(registers)):
                return False
            taken = self.locked.union(registers, (self.register[v] for v in self.pins if v in self.register))
            if pointer not in self.register and taken.issuperset(LOW):
                return False
            self.locked.update(registers)
        else:
            values = [operation.outputs[0] for operation in run]
            pinned = sum(value in self.register for value in self.pins)
            if pinned + len(run) >= len(LOW) or any(value in self.program.variables for value in values):
                return False
        base = self.fetch(pointer, offset)
        self.steer(pointer, offset)
        if first.opcode is Opcode.LOAD:
            last_use = len(list(self.ahead(pointer))) < len(run)
            crowded = pointer in self.constants and len(self.free()) < len(run)
            consumed = pointer not in self.pins and (last_use or crowded)
            registers = sorted(([base] if consumed else []) + [self.take() for _ in run[consumed:]])
            if consumed:
                self.unbind(pointer)
            for value, register in zip(values, registers, strict=True):
                self.bind(value, register)
        self.emit("ldm" if first.opcode is Opcode.LOAD else "stm", base, tuple(registers))
        self.drift[pointer] += 4 * len(run)
        self._done_until = self.index + len(run)
        return True
