"""Programs for AVR, whose words are bytes, and whose pointers are pairs of them that work only in X, Y and Z."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ecckit.errors import Infeasible
from ecckit.gen.ir.operations import AluOp, Block, Keep, Opcode, Operation
from ecckit.gen.ir.passes import run_passes
from ecckit.gen.ir.program import Cursor, MovableCursor, Program
from ecckit.gen.ir.steps import Phase
from ecckit.gen.ir.values import NO_CARRY, ZERO, Address, Buffer, Carry, Role, Sink, Value
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.addressing import Advance, Bind, Invoke, Seek, Sweep, lower
from ecckit.gen.targets.avr.blocks import rename_variables
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import PAGE, AvrFrame
from ecckit.gen.targets.avr.operations import ANYTHING, MULTIPLY, Fixed
from ecckit.gen.targets.avr.select import AvrSelector
from ecckit.isa.avr.instructions import Instruction
from ecckit.isa.avr.parts import AvrPart
from ecckit.isa.avr.registers import ARGUMENTS, ZERO_REGISTER, X, Y, Z
from ecckit.isa.parts import Part

_KEEP_CARRY = frozenset(("xor", "and", "or", "constant"))
_POINTERS: dict[int | Role, int] = {Role.STREAM: X, Role.FRAME: Y, Role.RANDOM: Z, X: X, Y: Y, Z: Z}


def byte_mask(bits: int, index: int) -> int:
    """The bits of byte `index` that a polynomial of `bits` bits can set."""
    return (1 << min(max(bits - 8 * index, 0), 8)) - 1


@dataclass(frozen=True)
class AvrCursor(Cursor):
    """Memory as seen through a pointer register. It is good until that register is pointed elsewhere."""

    program: "AvrProgram"
    pointer: int
    buffer: Buffer | None = None
    origin: int = 0

    def __add__(self, offset: int) -> "AvrCursor":
        return AvrCursor(self.program, self.pointer, self.buffer, self.origin + offset)

    def later(self, offset: int, mask: int = -1) -> Value:
        value = self.program.value(mask)
        if value:
            self.program.unloaded[value] = self.pointer, self.buffer, self.origin + offset
        return value

    def store(self, offset: int, value: Value, stays: bool = False) -> None:
        """`stays` promises that nothing overwrites the byte, so that a frame buffer can stand in for a spill slot."""
        detail = self.pointer, self.buffer, self.origin + offset, stays and self.buffer is not None
        self.program.record(Opcode.STORE, (), (value,), detail)

    def seek(self, offset: int, advance: int = 0) -> Seek:
        return Seek(self.pointer, self.buffer, self.origin + offset, advance)


@dataclass(frozen=True)
class StreamCursor(MovableCursor):
    """Memory that is reached through X, which is pointed there again whenever it has been elsewhere."""

    program: "AvrProgram"
    pointer: Buffer | tuple[Value, Value]
    origin: int = 0

    def __add__(self, offset: int) -> "StreamCursor":
        return replace(self, origin=self.origin + offset)

    @property
    def address(self) -> Address:
        return Address(self.pointer, self.origin)

    def later(self, offset: int, mask: int = -1) -> Value:
        """X may be elsewhere later, so the byte is loaded at once."""
        return self.program.stream(self.address).load(offset, mask)

    def store(self, offset: int, value: Value) -> None:
        self.program.stream(self.address).store(offset, value)

    def walker(self, keep: Keep = Keep.HOT, offset: int = 0) -> "StreamCursor":
        low, high = (self.program.variable(half, keep) for half in self.program.pointer_to(self.address + offset))
        return StreamCursor(self.program, (low, high))

    def advance(self, offset: int) -> None:
        assert isinstance(self.pointer, tuple)
        self.program.assign_pointer(self.pointer, self.program.pointer_to(Address(self.pointer, offset)))

    def exchange(self, other: "StreamCursor") -> None:
        assert isinstance(self.pointer, tuple)
        assert isinstance(other.pointer, tuple)
        self.program.assign_pointer(self.pointer + other.pointer, other.pointer + self.pointer)


@dataclass(frozen=True)
class FlashCursor(MovableCursor):
    """A table in flash, which is read in order through Z. A walker's position is in Z alone."""

    program: "AvrProgram"
    pointer: Routine
    origin: int = 0
    walks: bool = False

    def __add__(self, offset: int) -> "FlashCursor":
        return replace(self, origin=self.origin + offset)

    def later(self, offset: int, mask: int = -1) -> Value:
        if not self.walks:
            self.program.seek_in_flash(self.pointer, self.origin + offset)
        self.program.next_in_flash = None if self.walks else (self.pointer, self.origin + offset + 1)
        return self.program.next_from_flash(-1)

    def walker(self, keep: Keep = Keep.HOT, offset: int = 0) -> "FlashCursor":
        self.program.seek_in_flash(self.pointer, self.origin + offset)
        return FlashCursor(self.program, self.pointer, walks=True)

    def advance(self, offset: int) -> None:
        """Reading the words has moved it already."""


def page_steps(address: str) -> tuple[Instruction, ...]:
    """Points the upper bytes of Z at a page of flash."""
    return ("far ldi", (Z + 1, f"hh8({address})")), ("far out", ("RAMPZ", Z + 1)), ("ldi", (Z + 1, f"hi8({address})"))


class AvrProgram(Program):
    """An argument's address is a pair of values, low byte and high byte.

    A program for `integers` sets registers aside: one that holds zero, r0 for the flags, and X for `at`'s cursors.
    Only such a program may have carries and variables. The others need those registers for their speed.
    """

    word, registers, batch, stride = 8, 22, 8, 4

    def __init__(
        self, name: str, arguments: Sequence[str], part: Part, public: bool = False, integers: bool = False
    ) -> None:
        super().__init__(name, arguments, part, public, integers)
        assert isinstance(part, AvrPart)
        self.part: AvrPart = part
        self.masks.append(0xFF)  # of ANYTHING
        self._buffers: list[Buffer] = []
        self._pairs: list[tuple[Value, Value]] = []
        self._tables: list[Routine] = []
        self._reserved: set[int] = set()
        self._y_is_taken = False
        self.next_in_flash: tuple[Routine, int] | None = None  # where Z points, if that is known
        self._streaming: object = None  # the pointer that `stream` last put in X, or Y if that was the frame
        registers = tuple(register for low in ARGUMENTS[: len(arguments)] for register in (low, low + 1))
        values = self.fixed(Fixed(outputs=registers))
        self.arguments = [Address(pair) for pair in zip(values[::2], values[1::2], strict=True)]

    # Values

    def record(
        self,
        opcode: Opcode,
        outputs: tuple[Value, ...],
        inputs: tuple[Value, ...],
        detail: Any = None,
        carry_in: Carry = NO_CARRY,
        carry_out: Carry = NO_CARRY,
    ) -> None:
        if self.unloaded:
            for value in inputs:
                self.force(value)
        self.operations.append(Operation(opcode, outputs, inputs, detail, carry_in, carry_out))

    def force(self, value: Value) -> None:
        if value in self.unloaded:
            self.operations.append(Operation(Opcode.LOAD, (value,), (), self.unloaded.pop(value)))

    def constant(self, what: int) -> Value:
        return self.compute(AluOp("constant", amount=what & 0xFF), mask=what)

    def copy(self, value: Value) -> Value:
        result = self.value(self.masks[value])
        if result:
            self.record(Opcode.MOVE, (result,), (value,))
        return result

    def _keep(self, result: Value, value: Value, mask: int) -> Value:
        self.record(Opcode.COMPUTE, (result,), (value,), AluOp("and", tied=True, amount=mask))
        return result

    def shifted(self, value: Value, bits: int) -> Value:
        if abs(bits) >= 8:
            return ZERO
        for _ in range(abs(bits)):
            [value] = self.shift([value], left=bits > 0)
        return value

    def bit_mask(self, value: Value, bit: int) -> Value:
        if bit == 7:
            return self.top_bit(value)[1]
        if bit == 0:
            return self.minus(ZERO, self.keep(value, 1))
        return self.carry_to_word(self.subtract(ZERO, self.keep(value, 1 << bit))[1])

    def multiply(self, x: Value, y: Value) -> tuple[Value, Value]:
        most = self.masks[x] * self.masks[y]
        low, high = self.bounded(most), self.bounded(most >> 8)
        if low:
            self.record(Opcode.COMPUTE, (low, high) if high else (low,), (x, y), MULTIPLY)
        return low, high

    def clobbers_carry(self, operation: Operation) -> bool:
        if operation.opcode is Opcode.COMPUTE:
            return operation.detail.name not in _KEEP_CARRY
        if operation.opcode is Opcode.FIXED:
            return bool(operation.detail.clobbers)
        return operation.opcode not in (Opcode.LOAD, Opcode.STORE, Opcode.MOVE)

    def merge(self, inside: Value, outside: Value, mask: int) -> Value:
        """The bits of `inside` under the mask, and those of `outside` elsewhere."""
        if not self.masks[inside] & ~mask or not self.masks[outside] & mask:
            return self.xor(self.keep(inside, mask), self.keep(outside, ~mask & 0xFF))
        result = self.xor(self.keep(self.xor(inside, outside), mask), outside)
        return self.assume(result, self.masks[inside] & mask | self.masks[outside] & ~mask)

    def bundle(
        self, body: Sequence[tuple[str, tuple[int, ...]]], inputs: Sequence[Value], masks: Sequence[int]
    ) -> list[Value]:
        """Instructions that stay together, as a carry needs. An operand is an index into `inputs`, or ~ a register.

        The first len(masks) inputs are overwritten, and the results are returned.
        """
        outputs = tuple(self.value(mask or 0xFF) for mask in masks)
        self.record(Opcode.BUNDLE, outputs, tuple(inputs), body)
        return [output if mask else ZERO for output, mask in zip(outputs, masks, strict=True)]

    def swap(self, value: Value) -> Value:
        mask = self.masks[value]
        return self.bundle([("swap", (0,))], [value], [(mask >> 4 | mask << 4) & 0xFF])[0] if value else ZERO

    def shift(self, block: Sequence[Value], left: bool) -> list[Value]:
        result = [ZERO] * len(block)
        places: list[int] = []
        body: list[tuple[str, tuple[int, ...]]] = []
        masks: list[int] = []
        carry = 0
        for place in range(len(block)) if left else reversed(range(len(block))):
            mask = self.masks[block[place]]
            if mask or carry:
                body.append(((("lsr", "ror"), ("lsl", "rol"))[left][carry], (len(places),)))
                places.append(place)
                masks.append(mask << 1 & 0xFF | carry if left else mask >> 1 | carry << 7)
                carry = mask >> 7 if left else mask & 1
        if places:
            for place, value in zip(places, self.bundle(body, [block[place] for place in places], masks), strict=True):
                result[place] = value
        return result

    def add_shifted(self, block: Sequence[Value], targets: Iterable[tuple[int, Sink]]) -> None:
        """Targets that differ by whole bytes share a shift. The block is shifted one bit at a time, left for the nearer
        bit offsets and right for the farther, and added wherever the shift passes a target.
        """
        by_residue = self.by_residue(targets)

        def steps(turn: int) -> tuple[int, int]:
            left = max((residue for residue in by_residue if residue <= turn), default=0)
            return left, 8 - min((residue for residue in by_residue if residue > turn), default=8)

        def deliver(residue: int, shifted: Sequence[Value]) -> None:
            for offset, sink in by_residue.get(residue, ()):
                for index, value in enumerate(shifted, offset):
                    if value:
                        sink(index, value)

        # Going both ways costs a copy of the block, about as much as one more shift.
        left, right = min(map(steps, range(8)), key=lambda counts: sum(counts) + all(counts) / 2)
        if left and right:
            self.pair_up(block)
            for value in block:
                self.force(value)
        deliver(0, block)
        shifted = [ZERO, *block]
        for step in range(1, right + 1):
            shifted = self.shift(shifted, left=False)
            deliver(8 - step, shifted)
        shifted = [*block, ZERO]
        for step in range(1, left + 1):
            shifted = self.shift(shifted, left=True)
            deliver(step, shifted)

    def top_bit(self, value: Value) -> tuple[Value, Value]:
        """The value shifted left, and a byte filled with the bit that left it."""
        mask = self.masks[value]
        if not mask >> 7:
            return self.shift([value], left=True)[0], ZERO
        shifted, filled = self.bundle([("lsl", (0,)), ("sbc", (1, 1))], [value, ANYTHING], [mask << 1 & 0xFF, 0xFF])
        return shifted, filled

    def pair_up(self, values: Sequence[Value]) -> None:
        """Asks for neighbours to share aligned register pairs, so that `movw` can copy them."""
        self._pairs += [pair for pair in zip(values[::2], values[1::2], strict=False) if all(pair)]

    # Memory

    def buffer(self, size: int, page_aligned: bool = False) -> Address:
        self._buffers.append(Buffer(size, page_aligned))
        return Address(self._buffers[-1])

    def point(self, pointer: int | Role, address: Address) -> AvrCursor:
        """Y reaches the frame's buffers for nothing. It can point elsewhere only in a routine that has no frame."""
        pointer = _POINTERS[pointer]
        registers = (pointer, pointer + 1)
        if isinstance(address.base, tuple):
            self._y_is_taken |= pointer == Y
            self.fixed(Fixed((Bind(pointer),), registers, reserve=registers), address.base)
        elif pointer != Y:
            self.fixed(Fixed((Bind(pointer, to_frame=True),), reserve=registers))
        return AvrCursor(self, pointer, address.buffer, address.offset)

    def at(self, address: Address, width: int | None = None) -> StreamCursor:
        assert self.integers
        return StreamCursor(self, address.base, address.offset)

    def stream(self, address: Address) -> AvrCursor:
        """Points X there, unless it is on that pointer, or in the frame, already."""
        wanted = Y if address.buffer else address.base
        if self._streaming != wanted:
            self.point(X, address)
            self._streaming = wanted
        return AvrCursor(self, X, address.buffer, address.offset)

    def pointer_to(self, address: Address) -> tuple[Value, ...]:
        """The address as a pair of values."""
        if not address.buffer and not address.offset:
            return tuple(address.base)
        seek, pair = self.stream(address).seek(0), (self.value(), self.value())
        self.record(Opcode.POINTER, pair, (), seek)
        return pair

    def assign_pointer(self, variables: Sequence[Value], values: Sequence[Value]) -> None:
        self.assign_all(variables, values)
        self._streaming = None

    def integer(self, argument: Address) -> list[Value]:
        return list(argument.base)

    def in_table(self, words: Routine) -> FlashCursor:
        return FlashCursor(self, words)

    def seek_in_flash(self, table: Routine, offset: int) -> None:
        """Points Z there, unless it is there already."""
        if self.next_in_flash != (table, offset):
            address = f"{self.use(table)}+{offset}"
            self.fixed(Fixed((*page_steps(address), ("ldi", (Z, f"lo8({address})")))))
            self.next_in_flash = table, offset

    def release(self, *pointers: int | Role) -> None:
        """Gives the registers of X or Z back to the allocator."""
        registers = (register for pointer in pointers for register in (_POINTERS[pointer], _POINTERS[pointer] + 1))
        self.fixed(Fixed(release=tuple(register for register in registers if register in self._reserved)))

    def use(self, table: Routine) -> str:
        self._tables.append(table)
        return table.symbol

    def select_page(self, table: Routine, page: int = 0) -> None:
        """Points Z at a 256-byte page of a page-aligned flash table, for `lookup`."""
        steps = page_steps(self.use(table) + (f"+{page * PAGE}" if page else ""))
        self.fixed(Fixed(steps, reserve=(Z, Z + 1), lend=(Z,)))

    def lookup(self, index: Value, mask: int = 0xFF) -> Value:
        """The byte at `index` in the selected page, whose entry 0 must be 0."""
        result = self.value(mask if index else 0)
        if result:
            self.record(Opcode.LOOKUP, (result,), (index,))
        return result

    def next_from_flash(self, mask: int) -> Value:
        """The flash byte at Z, which then moves on."""
        result = self.value(mask)
        self.record(Opcode.STREAM, (result,), ())
        return result

    # Control

    def fixed(self, fixed: Fixed, inputs: Sequence[Value] = ()) -> list[Value]:
        outputs = [self.value() for _ in fixed.outputs]
        self._reserved = (self._reserved | {*fixed.reserve}) - {*fixed.release}
        self.record(Opcode.FIXED, tuple(outputs), tuple(inputs), fixed)
        return outputs

    def phase(self, name: str, comment: str | None = None) -> None:
        self.fixed(Fixed((Phase(name, comment),)))

    def call(self, routine: Routine, *arguments: Address | Sequence[Value], results: int = 0) -> list[Value]:
        self.release(X, Z)
        self._streaming = self.next_in_flash = None
        addresses = (each if isinstance(each, Address) else Address((*each, ZERO)[:2]) for each in arguments)
        pairs = dict(zip(ARGUMENTS, addresses, strict=False))
        passed = {
            pair + half: address.base[half]
            for pair, address in pairs.items()
            if isinstance(address.base, tuple)
            for half in (0, 1)
        }
        offsets = [Advance(pair, address.buffer, address.offset) for pair, address in pairs.items()]
        changed = routine.clobbers - {ZERO_REGISTER} if self.integers else routine.clobbers
        clobbers = changed | {pair + half for pair in pairs for half in (0, 1)}
        returned = (ARGUMENTS[0], ARGUMENTS[0] + 1)[:results]
        return self.fixed(Fixed((*offsets, Invoke(routine)), tuple(passed), returned, clobbers), list(passed.values()))

    def result(self, *words: Value) -> None:
        self.fixed(Fixed(inputs=(ARGUMENTS[0], ARGUMENTS[0] + 1)), (*words, ZERO)[:2])

    def _record_edge(self, opcode: Opcode, outputs: tuple[Value, ...], inputs: tuple[Value, ...], block: Block) -> None:
        assert self.integers
        super()._record_edge(opcode, outputs, inputs, block)
        self._streaming = self.next_in_flash = None

    @contextmanager
    def loop(self, name: str, count: int, strides: Mapping[int, int]) -> Iterator[None]:
        """Up to 256 rounds. These loops don't nest or spill."""
        assert 0 < count <= 256
        start, first_value = len(self.operations), len(self.masks)
        yield
        if count > 1:
            body = self.operations[start:]
            outer = tuple(sorted({v for each in body for v in each.inputs if ANYTHING < v < first_value}))
            self.operations.insert(start, Operation(Opcode.SWEEP, (), outer, Sweep(name, count, dict(strides))))
            self.operations.append(Operation(Opcode.SWEPT, (), outer))

    def _compile(self, notes: Sequence[str]) -> Routine:
        # Without carries and variables the passes would only drop dead code, which the selector does as it goes.
        operations = rename_variables(self, run_passes(self)) if self.integers else self.operations
        allocation = AvrSelector(operations, len(self.masks), self._pairs, self.public, self.integers).run()
        size = pages = 0
        for buffer in sorted([allocation.spills, *self._buffers], key=lambda buffer: buffer.page_aligned):
            buffer.start = 1 + size + pages * PAGE
            if buffer.page_aligned:
                pages += -(-buffer.size // PAGE)
            else:
                size += buffer.size
        if self._y_is_taken and (size or pages):
            raise Infeasible("the values don't fit the registers, and Y is not free to address a frame")
        code = Code(self.name, self.part)
        for table in self._tables:
            code.use(table)
        frame = AvrFrame.of(allocation.touched, size, pages, self.public)
        if self.integers:  # Even a private routine leaves zero in r1.
            frame = replace(frame, changed=frame.changed | allocation.touched & {ZERO_REGISTER})
        lower(code, allocation.steps, frame)
        if not self.integers:
            return code.finish(*notes)
        finish = code.finish_public if self.public else code.finish
        return finish(*notes, f"Registers: X walks over each number in turn, and r{allocation.zero} is 0.")
