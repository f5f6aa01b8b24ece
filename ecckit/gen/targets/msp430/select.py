"""Chooses MSP430 instructions and addressing modes as registers are handed out."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ecckit.errors import Infeasible
from ecckit.gen.ir.allocate import Allocator
from ecckit.gen.ir.liveness import count_reads
from ecckit.gen.ir.operations import BORROW_MASK, AluOp, Opcode, Operation, Place, Port
from ecckit.gen.ir.steps import Slot
from ecckit.gen.ir.values import Buffer, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.msp430.multiplier import MASK_INTERRUPTS, STATUS
from ecckit.gen.targets.msp430.numbers import Addition, keep_numbers
from ecckit.isa.msp430.instructions import Operand, direct, immediate
from ecckit.isa.msp430.registers import ARGUMENTS, CALL_SAVED, SCRATCH, SP, SR
from ecckit.isa.msp430.timing import Mode

READ_STATUS = AluOp("read status")
_MNEMONICS = {"or": "bis", BORROW_MASK.name: "subc"}
_GIE = 8  # the bit of the status register that allows interrupts
_GENERATED = 8  # the largest number that costs no cycle as an operand
_FAR = 200  # operations
_WORTH_STEERING = 3  # reads in a row, each of which saves a cycle by @rN+


class InFrame(NamedTuple):
    """An operand whose distance from sp is not yet known. A slot is one too."""

    offset: int


class FrameAddress(NamedTuple):
    register: int
    offset: int


class Cover(NamedTuple):
    """The stack pointer must be at this offset into the frame, or lower."""

    offset: int


def _fuse(program: WordProgram, operations: Sequence[Operation]) -> Iterator[Operation]:
    """A word that is loaded only to be the second operand of the next operation stays in memory."""
    reads = count_reads(operations)
    fused = False
    for load, user in zip(operations, [*operations[1:], None], strict=True):
        if fused:
            fused = False
            continue
        if user and load.opcode is Opcode.LOAD and user.opcode is Opcode.COMPUTE:
            [value] = load.outputs
            is_in_chain = bool(user.carry_in or user.carry_out)
            fused = user.detail.commutes or (is_in_chain and user.inputs[1:] == (value,))
            fused = fused and load.detail.width == 2 and reads[value] == user.inputs.count(value) == 1
            fused = fused and value not in program.variables and user.outputs[0] not in load.inputs
        if fused and user:
            other = user.inputs[user.inputs[0] == value]
            yield user._replace(inputs=(other, *load.inputs), detail=user.detail._replace(source=load.detail))
        else:
            yield load


class Msp430Selector(Allocator):
    general, argument_registers = (*SCRATCH, *reversed(CALL_SAVED)), ARGUMENTS
    pin_limits = 9, 6, 3

    def __init__(self, program: WordProgram, operations: Sequence[Operation], most_pinned: int) -> None:
        super().__init__(program, list(_fuse(program, operations)), most_pinned)
        self._is_straight = not any(op.opcode in (Opcode.CALL, Opcode.BEGIN, Opcode.IF) for op in self.operations)
        self._additions: list[Addition] = []
        self._taken: list[tuple[int, int]] = []  # each register that is handed out, after the step at which it is
        self._used: set[int] = set()
        self._spare: int | None = None  # left alone, for `keep_numbers`
        self._last_number = 0, 0  # and the operation that added it
        # The last word that was loaded, the step after that load, its source, and whether that is a table.
        self._entry: tuple[Value | None, int, Any, bool] = None, 0, None, False
        in_chains = (op for op, waiting in zip(self.operations, self._waiting, strict=True) if waiting)
        self._in_chains = {value for op in in_chains for value in op.inputs if value != op.pointer}

    def run(self) -> None:
        super().run()
        keep_numbers(self.steps, self._additions, self._taken)

    def bind(self, value: Value, register: int, drift: int = 0) -> int:
        self._taken.append((len(self.steps), register))
        self._used.add(register)
        self._spare = None if register == self._spare else self._spare
        return super().bind(value, register, drift)

    def _offset(self, output: Value, value: Value, distance: int) -> None:
        """A sum that is read while a carry waits is made at once, since making it then would clobber the carry."""
        super()._offset(output, value, distance)
        if output in self._in_chains:
            self.steer(output, 0)

    def emit(self, name: str, *operands: Any) -> None:
        for slot in operands:
            if isinstance(slot, Slot):  # spills may have come since it was named
                slot.last = len(self.steps)
        self.steps.append((name, tuple(direct(each) if isinstance(each, int) else each for each in operands)))

    def copy(self, target: int, source: int) -> None:
        self.emit("mov", source, target)

    def spill(self, register: int, slot: Slot) -> None:
        self.emit("mov", register, slot)

    def reload(self, register: int, slot: Slot) -> None:
        self.emit("mov", slot, register)

    def make(self, register: int, constant: int | Place, drift: int) -> None:
        if isinstance(constant, Place) and isinstance(constant.home, Buffer):
            self._clobber_carry()
            self.steps.append(FrameAddress(register, constant.home.start + constant.offset + drift))
        else:
            self.emit("mov", self._immediate(constant, drift), register)

    def _immediate(self, constant: int | Place, drift: int = 0) -> Operand:
        if isinstance(constant, int):
            return immediate(constant + drift & 0xFFFF)
        assert isinstance(constant.home, Routine)
        return immediate(f"{constant.home.symbol}{constant.offset + drift:+}")

    def advance(self, register: int, distance: int) -> None:
        self._clobber_carry()
        if distance > _GENERATED and self._is_straight and (idle := self._idle(distance)):
            self.steps.append(None)
            self._additions.append(Addition(len(self.steps), distance, frozenset(idle - {register})))
        self.emit("add" if distance > 0 else "sub", immediate(abs(distance)), register)

    def _clobber_carry(self) -> None:
        if self.carry_is_waiting:
            raise Infeasible("an address is computed while a carry waits, and every addition changes the flag")

    def _idle(self, number: int) -> set[int]:
        """The registers that could hold the number. While it keeps coming, one is left alone if that is cheap."""
        is_again, self._last_number = self._last_number[0] == number, (number, self.index)
        if is_again and self._spare is None:
            self._make_room()
            self._spare = next((each for each in reversed(self.free()) if each in self._used), None)
        return self._used.intersection(super().free())

    def _make_room(self) -> None:
        victim = None if self.free() else self._victim(self.locked)
        if victim and self._uses[victim] and self._uses[victim][-1] - self.index > _FAR:
            self.evict(victim)

    def free(self) -> list[int]:
        return [register for register in super().free() if register != self._spare]

    def take(self, value: Value | None = None) -> int:
        if self._spare is not None and not self.free():
            if self.index - self._last_number[1] < _FAR:
                self._make_room()
            self._spare = self._spare if self.free() else None
        return super().take(value)

    def count_down(self, register: int) -> None:
        self.advance(register, -1)

    def compare(self, a: Value, b: Value) -> None:
        self.emit("cmp", self._source(b), self.read(a))

    def best_drift(self, value: Value, accesses: Iterator[Place]) -> int:
        return next((place.offset for place in accesses), 0)

    def cost_to_overwrite(self, value: Value, output: Value) -> float:
        return 3 if value in self.constants else super().cost_to_overwrite(value, output)

    def _source(self, value: Value) -> Operand | Slot:
        """The value as an operand, without giving it a register if it can do without."""
        known = self.constants.get(value)
        if isinstance(known, Place) and isinstance(known.home, Buffer):
            if known.home.start + known.offset == 0:
                self.steps.append(Cover(0))
                return direct(SP)
        elif known is not None:
            return self._immediate(known)
        elif value not in self.register and not self.home[value][1] and not (self.lives_on(value) and self.free()):
            return self.slot(value)
        return direct(self.read(value))

    def compute(self, operation: Operation) -> None:
        inputs, alu = operation.inputs, operation.detail
        name = _MNEMONICS.get(alu.name, alu.name)
        if alu.name in ("add", "sub") and operation.carry_in:
            name += "c"
        elif alu.name in ("add", "sub") and operation.carry_out:
            self.steps.append(Cover(0))  # moving the stack pointer later would clobber the carry
        if not operation.outputs:  # it only sets the carry
            self.emit(name, *([] if alu.amount is None else [immediate(alu.amount)]), *map(self.read, inputs))
            return
        [output] = operation.outputs
        if alu is MASK_INTERRUPTS:
            self.emit("mov", SR, self.destination(output))
            self.emit("bic", immediate(_GIE), SR)
            self.emit("nop")  # one more instruction may still be interrupted
        elif alu is READ_STATUS:
            self.emit("mov", SR, self.destination(output))
        elif alu.source:
            source = self._memory(alu.source, inputs[1:], reads=True)
            self.emit(name, source, self.overwrite(inputs[0], output, kept=inputs[1:]))
        elif alu.tied:
            if alu.commutes and self.cost_to_overwrite(inputs[1], output) < self.cost_to_overwrite(inputs[0], output):
                inputs = inputs[::-1]
            sources = [self._source(value) for value in inputs[1:]]
            kept = [value for value in inputs[1:] if value != inputs[0]]
            self.emit(name, *sources, self.overwrite(inputs[0], output, kept))
        else:
            sources = [self._source(value) for value in inputs]
            self.release(inputs)
            register = self.destination(output)
            self.emit(name, *(sources or [direct(register)]), register)

    def access(self, operation: Operation) -> None:
        opcode, place, inputs = operation.opcode, operation.detail, operation.inputs
        suffix = ".b" if place.width == 1 else ""
        if opcode is Opcode.LOAD:
            source = self._memory(place, inputs, reads=True, steps=operation.outputs != inputs)
            if not (isinstance(source, Operand) and source.mode is Mode.INCREMENT):
                self.release(inputs)
            self.emit("mov" + suffix, source, self.destination(operation.outputs[0]))
            if not suffix and not isinstance(place.home, Port):
                self._entry = operation.outputs[0], len(self.steps), source, isinstance(place.home, Routine)
        elif opcode is Opcode.HALVE:
            target = self._memory(place, inputs, reads=True)
            if self.operations[self.index - 1].opcode is not Opcode.HALVE:
                self.emit("clrc")
            self.emit("rrc", target)
        else:
            value = direct(self.read(inputs[0])) if suffix else self._source(inputs[0])
            target = self._memory(place, inputs[1:], False)
            is_direct = not suffix and (self._entry[3] or (isinstance(place.home, Port) and place != STATUS))
            if is_direct and self._entry[:2] == (inputs[0], len(self.steps)) and not self.lives_on(inputs[0]):
                self.steps.pop()  # It goes from its table to memory, or from memory to a port, in one instruction.
                value = self._entry[2]
            self.emit(("mov" if opcode is Opcode.STORE else "xor") + suffix, value, target)

    def _memory(self, place: Place, pointers: Sequence[Value], reads: bool, steps: bool = True) -> Operand | InFrame:
        """For a table, a pointer is an index. Only what is read can be named by @rN or @rN+."""
        if isinstance(place.home, Port):
            return direct(SR) if place == STATUS else Operand(Mode.INDEXED, None, f"{place.home.address:#x}")
        if isinstance(place.home, Routine):
            register = self.fetch(pointers[0]) if pointers else None
            offset = place.offset - (self.drift[pointers[0]] if pointers else 0)
            return Operand(Mode.INDEXED, register, f"{place.home.symbol}{offset:+}".removesuffix("+0"))
        if not pointers:
            assert isinstance(place.home, Buffer)
            return InFrame(place.home.start + place.offset)
        [pointer] = pointers
        if isinstance(place.home, Buffer) and not reads:
            self.steps.append(Cover(place.home.start))
        register = self.fetch(pointer, place.offset)
        following = [place.offset + place.width * count for count in range(1, _WORTH_STEERING)]
        ahead = [each.offset for each in islice(self.accesses(pointer), len(following))]
        if reads and not self.carry_is_waiting and ahead == following and self._only_read(pointer, len(following)):
            self.steer(pointer, place.offset)
        if not reads or self.drift[pointer] != place.offset:
            return Operand(Mode.INDEXED, register, place.offset - self.drift[pointer])
        advancing = next((op.opcode is Opcode.OFFSET and op.detail > 0 for op in self.ahead(pointer)), False)
        if steps and (advancing or (ahead and (ahead[0] > place.offset or not self._only_read(pointer, 1)))):
            self.drift[pointer] += place.width
            return Operand(Mode.INCREMENT, register)
        return Operand(Mode.INDIRECT, register)

    def _only_read(self, pointer: Value, count: int) -> bool:
        return all(op.opcode not in (Opcode.STORE, Opcode.ADD_TO) for op in islice(self.ahead(pointer), count))
