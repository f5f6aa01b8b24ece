"""Chooses Thumb-2 instructions as registers are handed out.

Every operation reaches all fourteen registers, and sets the flags only if asked to. The 16-bit encodings, which do set
them, are used where nothing is lost by it.
"""

from collections.abc import Iterator, Sequence

from ecckit.gen.ir.operations import BORROW_MASK, Opcode, Operation, Place
from ecckit.gen.ir.steps import Slot
from ecckit.gen.ir.values import Buffer, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.thumb.select import FRAME, BaseSelector
from ecckit.isa.thumb.instructions import (
    FRAME_REACH,
    MOST_ITEMS,
    SUFFIXES,
    WIDE,
    WIDE_OFFSETS,
    Instruction,
    Operand,
    is_immediate,
)
from ecckit.isa.thumb.registers import ARGUMENTS, IP, LOW, LR, SP

_ONES = 0xFFFFFFFF
_MNEMONICS = {"xor": "eor", "and": "and", "or": "orr", "add": "add", "sub": "sub", "shl": "lsl", "shr": "lsr"}
_WITH_CARRY = {"add": "adc", "sub": "sbc"}
_COMPLEMENTED = {"and": "bic", "orr": "orn"}
_NEGATED = {"add": "sub", "sub": "add"}
_MOST_ADDED = WIDE_OFFSETS[-1]  # by one instruction that leaves the flags alone
_LOOK_AHEAD = 14  # operations, whose spilled inputs may be reloaded early
_REMADE = 12  # operations: a constant that takes one cycle gives way to any value needed this much later


def transfer(name: str, register: int, base: int, offset: int, width: int = 4) -> Instruction:
    """A load or a store."""
    most = FRAME_REACH if base == SP and width == 4 else MOST_ITEMS * width if base in LOW else -1
    is_short = register in LOW and offset in range(0, most + 1, width)
    return name + SUFFIXES[width] + ("" if is_short else WIDE), (register, base, f"#{offset}")


def _give_pointers(program: WordProgram, operations: Sequence[Operation]) -> Iterator[Operation]:
    """Only what is within reach of sp can do without one."""
    for operation in operations:
        opcode, place = operation.opcode, operation.detail
        if opcode not in (Opcode.LOAD, Opcode.STORE) or operation.pointer is not None:
            yield operation
            continue
        if isinstance(place.home, Buffer):
            place = Place(FRAME, place.home.start + place.offset, place.width)
        is_near = place.home is FRAME and place.offset in WIDE_OFFSETS
        pointer = () if is_near else (program.constant(Place(place.home)),)
        yield Operation(opcode, operation.outputs, operation.inputs + pointer, place)


class WideSelector(BaseSelector):
    general: tuple[int, ...] = (*ARGUMENTS, IP, 4, 5, 6, 7, LR, 8, 9, 10, 11)
    pin_limits, frame_reach = (9, 6, 3), WIDE_OFFSETS[-1] & ~3

    def __init__(self, program: WordProgram, operations: Sequence[Operation], most_pinned: int) -> None:
        if not program.public:  # Only lr then costs anything to use.
            self.general = (*(register for register in self.general if register != LR), LR)
        super().__init__(program, list(_give_pointers(program, operations)), most_pinned)
        self._used = set(self.general[: 5 if program.public else -1])  # those that cost nothing more to use
        self._is_prefetching = False

    def bind(self, value: Value, register: int, drift: int = 0) -> int:
        self._used.add(register)
        return super().bind(value, register, drift)

    def reload(self, register: int, slot: Slot) -> None:
        """A load that follows another takes one cycle less, so idle registers get what will be needed next."""
        super().reload(register, slot)
        if self._is_prefetching or self.operations[self.index].opcode not in (Opcode.COMPUTE, Opcode.STORE):
            return
        self._is_prefetching, locked = True, self.locked | {register}
        self.locked = set(locked)
        for value in self._spilled_ahead(slot):
            if not (idle := [each for each in self.free() if each in self._used and each not in self.pins.values()]):
                break
            self.bind(value, idle[0], self._bring(idle[0], value, 0))
        self._is_prefetching, self.locked = False, locked

    def _spilled_ahead(self, at_hand: Slot) -> Iterator[Value]:
        """Stops where the operations on the way would need the register for a result of their own."""
        operation = self.operations[self.index]
        needed = sum(value not in self.register for value in operation.inputs) + self._growth(operation, self.index)
        for index in range(self.index + 1, min(self.index + _LOOK_AHEAD, len(self.operations))):
            operation = self.operations[index]
            if operation.opcode not in (Opcode.COMPUTE, Opcode.LOAD, Opcode.STORE, Opcode.PHASE):
                return
            for value in operation.inputs:
                is_spilled = value in self.home and value not in self.register and self.home[value][0] is not at_hand
                if is_spilled and value not in self.program.variables:
                    if len(self.free()) < needed:
                        return
                    yield value
            needed = max(needed, needed + self._growth(operation, index))

    def _growth(self, operation: Operation, index: int) -> int:
        """How many more registers are in use after it."""
        dying = {value for value in operation.inputs if value not in self.constants and self._lives[value].end <= index}
        return len(operation.outputs) - len(dying)

    # Constants

    def make(self, register: int, constant: int | Place, drift: int) -> None:
        if isinstance(constant, int):
            self._make_number(register, constant + drift & _ONES)
        elif isinstance(constant.home, Buffer):
            self._add_number(register, SP, constant.home.start + constant.offset + drift)
        else:
            assert isinstance(constant.home, Routine)
            address = f"({constant.home.symbol}{constant.offset + drift:+})"
            self.emit("movw" + WIDE, register, f"#:lower16:{address}")
            self.emit("movt" + WIDE, register, f"#:upper16:{address}")

    def _make_number(self, register: int, number: int) -> None:
        if number < 256 and register in LOW:
            self.emit("movs", register, f"#{number}")
        elif is_immediate(number):
            self.emit("mov" + WIDE, register, _immediate(number))
        elif is_immediate(number ^ _ONES):
            self.emit("mvn" + WIDE, register, _immediate(number ^ _ONES))
        else:
            self.emit("movw" + WIDE, register, _immediate(number & 0xFFFF))
            if number >> 16:
                self.emit("movt" + WIDE, register, _immediate(number >> 16))

    def advance(self, register: int, distance: int) -> None:
        source = register
        match self.steps[-1:]:
            case [("mov", (target, int(copied)))] if target == register and distance:
                source = copied
                self.steps.pop()
        self._add_number(register, source, distance)

    def _add_number(self, register: int, source: int, number: int) -> None:
        name, size = "add" if number >= 0 else "sub", abs(number)
        if source == SP and register in LOW and number in range(0, FRAME_REACH + 1, 4):
            self.emit("add", register, SP, f"#{number}")
        elif not size:
            if register != source:
                self.copy(register, source)
        elif {register, source} <= set(LOW) and size < (256 if register == source else 8) and not self.carry_is_waiting:
            self.emit(f"{name}s", *dict.fromkeys((register, source)), f"#{size}")
        else:
            step = size if size <= _MOST_ADDED or is_immediate(size) else _MOST_ADDED
            self.emit(name + WIDE, register, source, f"#{step}")
            self._add_number(register, register, (size - step) * (1 if number > 0 else -1))

    def remoteness(self, value: Value, distance: int) -> float:
        known = self.constants.get(value)
        if isinstance(known, Place) and isinstance(known.home, Buffer):
            return distance + _REMADE
        if isinstance(known, int) and (is_immediate(known) or is_immediate(known ^ _ONES) or known < 1 << 16):
            return distance + _REMADE
        return super().remoteness(value, distance)

    # Control

    def count_down(self, register: int) -> None:
        self.emit("subs" + ("" if register in LOW else WIDE), register, "#1")

    def compare(self, a: Value, b: Value) -> None:
        number, register = self.constants.get(b), self.read(a)
        if isinstance(number, int) and is_immediate(number):
            self.emit("cmp" + ("" if number < 256 and register in LOW else WIDE), register, f"#{number}")
        else:
            self.emit("cmp", register, self.read(b))

    # Computations

    def compute(self, operation: Operation) -> None:
        alu, inputs = operation.detail, operation.inputs
        if len(operation.outputs) == 2:
            self._multiply(operation)
        elif alu is BORROW_MASK:
            register = self.destination(operation.outputs[0])
            self._emit_operation(operation, "sbc", register, [register, register])
        elif (
            alu.name == "add"
            and not (operation.carry_in or operation.carry_out or alu.shift)
            and self._in_frame(inputs[1])
        ):
            self._index_frame(operation)
        else:
            name, values, constants = self._form(operation)
            sources: list[Operand] = [self.read(value) for value in values]
            self._emit_operation(operation, name, self._result(operation.outputs[0], inputs), sources + constants)

    def _result(self, output: Value, inputs: Sequence[Value]) -> int:
        """The register of an input that is done with, if there is one, since many short encodings need that."""
        for value in inputs:
            if value in self.register and not self.lives_on(value):
                self._hints.setdefault(output, self.register[value])
        self.release(inputs)
        return self.destination(output)

    def _form(self, operation: Operation) -> tuple[str, Sequence[Value], list[Operand]]:
        """The mnemonic, the inputs that need registers, and the operands that follow those."""
        alu, inputs = operation.detail, operation.inputs
        name = (_WITH_CARRY if operation.carry_in else _MNEMONICS).get(alu.name, alu.name)
        if alu.shift:
            return name, inputs, [f"{alu.shift} #{alu.amount}"]
        if alu.name in ("ubfx", "sbfx"):
            return name, inputs, [f"#{each}" for each in divmod(alu.amount, 64)]
        if alu.amount is not None:
            return name, inputs, [f"#{alu.amount}"]
        if name in ("mul", "lsl", "lsr"):
            return name, inputs, []
        a, b = inputs
        if isinstance(self.constants.get(a), int) and (alu.commutes or name == "sub") and b not in self.constants:
            a, b, name = b, a, "rsb" if name == "sub" else name
        number = self.constants.get(b)
        if not isinstance(number, int):
            return name, (a, b), []
        if name == "eor" and number == _ONES:
            return "mvn", (a,), []
        if name in _NEGATED and number > _ONES - 255:
            name, number = _NEGATED[name], -number & _ONES  # which gives the same carry
        if is_immediate(number):
            return name, (a,), [_immediate(number)]
        if name in _COMPLEMENTED and is_immediate(number ^ _ONES):
            return _COMPLEMENTED[name], (a,), [_immediate(number ^ _ONES)]
        return name, (a, b), []

    def _emit_operation(self, operation: Operation, name: str, result: int, operands: Sequence[Operand]) -> None:
        is_waiting = self.index + 1 < len(self._waiting) and self._waiting[self.index + 1]
        if short := _short_form(name, result, operands) if operation.carry_out or not is_waiting else None:
            self.emit(f"{name}s", *short)
        elif name == "add" and not operation.carry_out and result in operands and str not in map(type, operands):
            self.emit(name, result, operands[operands[0] == result])
        else:
            self.emit(name + ("s" if operation.carry_out else "") + WIDE, result, *operands)

    def _multiply(self, operation: Operation) -> None:
        (low, high), (x, y, *addends) = operation.outputs, operation.inputs
        factors = self.read(x), self.read(y)
        if addends:
            results = [self.overwrite(addends[0], low, kept=(x, y, addends[1]))]
            results.append(self.overwrite(addends[1], high, kept=(x, y)))
        else:
            self.release(operation.inputs)
            results = [self.destination(low), self.destination(high)]
        self.emit(operation.detail.name + WIDE, *results, *factors)

    def _in_frame(self, value: Value) -> bool:
        known = self.constants.get(value)
        return isinstance(known, Place) and isinstance(known.home, Buffer)

    def _index_frame(self, operation: Operation) -> None:
        """Adds sp alone. The buffer's own distance from sp is left to the accesses, as a drift."""
        [output], (index, start) = operation.outputs, operation.inputs
        place, source = self.constants[start], self.read(index)
        assert isinstance(place, Place)
        assert isinstance(place.home, Buffer)
        register = self._result(output, operation.inputs)
        self.steps.append(("add", (register, SP)) if register == source else ("add" + WIDE, (register, SP, source)))
        self.drift[output] = -place.home.start - place.offset

    # Memory

    def best_drift(self, value: Value, accesses: Iterator[Place]) -> int:
        offset = next((place.offset for place in accesses), 0)
        return 0 if offset in WIDE_OFFSETS else offset

    def access(self, operation: Operation) -> None:
        place, pointer, loads = operation.detail, operation.pointer, operation.opcode is Opcode.LOAD
        register = None if loads else self.read(operation.inputs[0])
        base, offset = SP, place.offset
        if pointer is not None:
            base = self.fetch(pointer, self.best_drift(pointer, iter([place])))
            if place.offset - self.drift[pointer] not in WIDE_OFFSETS:
                self.steer(pointer, place.offset)
            offset -= self.drift[pointer]
        if register is None:
            self.release(operation.inputs)
            register = self.destination(operation.outputs[0])
        self.steps.append(transfer("ldr" if loads else "str", register, base, offset, place.width))


def _immediate(number: int) -> str:
    return f"#{number}" if number < 256 else f"#{number:#x}"


def _short_form(name: str, result: int, operands: Sequence[Operand]) -> tuple[Operand, ...] | None:
    """The operands of the 16-bit encoding, if there is one."""
    if any(isinstance(each, int) and each not in LOW for each in (result, *operands)) or len(operands) > 2:
        return None
    first, second = operands[0], operands[-1]
    if name == "mvn":
        return result, first
    if isinstance(second, str):
        number = int(second[1:], 0)
        is_short = (
            name in ("lsl", "lsr", "asr") or (name in ("add", "sub") and number < 8) or (name, number) == ("rsb", 0)
        )
        if is_short:
            return result, first, second
        return (result, second) if name in ("add", "sub") and number < 256 and result == first else None
    if name in ("add", "sub"):
        return result, first, second
    if name in ("eor", "and", "orr", "adc", "mul") and result == second:
        first, second = second, first
    if result != first or name in ("rsb", "orn"):
        return None
    return (result, second, result) if name == "mul" else (result, second)
