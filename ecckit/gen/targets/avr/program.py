"""Straight-line code over byte values, with the three pointer registers and the carry."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.ir import values as shared
from ecckit.gen.ir.values import ZERO, Address, Buffer, Role, Sink, Value
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.addressing import Advance, Bind, Call, Loop, Phase, Seek, lower
from ecckit.gen.targets.avr.allocate import allocate
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import PAGE, Frame
from ecckit.gen.targets.avr.operations import ANYTHING, Fixed, Kind, Operation
from ecckit.isa.avr.instructions import Instruction
from ecckit.isa.avr.parts import Part
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_POINTERS: dict[int | Role, int] = {Role.STREAM: X, Role.FRAME: Y, Role.RANDOM: Z, X: X, Y: Y, Z: Z}


def byte_mask(bits: int, index: int) -> int:
    """The bits of byte `index` that a polynomial of `bits` bits can set."""
    return (1 << min(max(bits - 8 * index, 0), 8)) - 1


@dataclass(frozen=True)
class Cursor(shared.Cursor):
    """Memory as seen through a pointer register. It is good until that register is pointed elsewhere."""

    program: "Program"
    pointer: int
    buffer: Buffer | None = None
    origin: int = 0

    def __add__(self, offset: int) -> "Cursor":
        return Cursor(self.program, self.pointer, self.buffer, self.origin + offset)

    def later(self, offset: int, mask: int = -1) -> Value:
        value = self.program.value(mask)
        if value:
            self.program.unloaded[value] = self.pointer, self.buffer, self.origin + offset
        return value

    def store(self, offset: int, value: Value, stays: bool = False) -> None:
        """`stays` promises that nothing overwrites the byte, so that a frame buffer can stand in for a spill slot."""
        detail = self.pointer, self.buffer, self.origin + offset, stays and self.buffer is not None
        self.program.record(Kind.STORE, (), (value,), detail)

    def seek(self, offset: int, advance: int = 0) -> Seek:
        return Seek(self.pointer, self.buffer, self.origin + offset, advance)


def page_steps(address: str) -> tuple[Instruction, ...]:
    """Points the upper bytes of Z at a page of flash."""
    return ("far ldi", (Z + 1, f"hh8({address})")), ("far out", ("RAMPZ", Z + 1)), ("ldi", (Z + 1, f"hi8({address})"))


class Program(shared.Program):
    """An argument's address is a pair of values, low byte and high byte."""

    word, registers, batch = 8, 22, 8

    def __init__(self, name: str, part: Part, arguments: int, public: bool = True) -> None:
        super().__init__()
        self.name, self.part, self.public = name, part, public
        self.masks.append(0xFF)  # of ANYTHING
        self._operations: list[Operation] = []
        self._buffers: list[Buffer] = []
        self._pairs: list[tuple[Value, Value]] = []
        self._tables: list[Routine] = []
        self._reserved: set[int] = set()
        self._y_is_taken = False
        registers = tuple(register for low in ARGUMENTS[:arguments] for register in (low, low + 1))
        values = self.fixed(Fixed(outputs=registers))
        self.arguments = [Address(pair) for pair in zip(values[::2], values[1::2], strict=True)]

    # Values

    def record(self, kind: Kind, outputs: tuple[Value, ...], inputs: tuple[Value, ...], detail: object = None) -> None:
        if self.unloaded:
            for value in inputs:
                self.force(value)
        self._operations.append((kind, outputs, inputs, detail))

    def force(self, value: Value) -> None:
        if value in self.unloaded:
            self._operations.append((Kind.LOAD, (value,), (), self.unloaded.pop(value)))

    def _xor(self, result: Value, a: Value, b: Value) -> Value:
        self.record(Kind.BINARY, (result,), (a, b), "eor")
        return result

    def _keep(self, result: Value, value: Value, mask: int) -> Value:
        self.record(Kind.MASK, (result,), (value,), mask)
        return result

    def merge(self, inside: Value, outside: Value, mask: int) -> Value:
        """The bits of `inside` under the mask, and those of `outside` elsewhere."""
        if not self.masks[inside] & ~mask or not self.masks[outside] & mask:
            return self.xor(self.keep(inside, mask), self.keep(outside, ~mask & 0xFF))
        result = self.xor(self.keep(self.xor(inside, outside), mask), outside)
        return self.assume(result, self.masks[inside] & mask | self.masks[outside] & ~mask)

    def bundle(
        self, body: Sequence[tuple[str, tuple[int, ...]]], inputs: Sequence[Value], masks: Sequence[int]
    ) -> list[Value]:
        """Instructions that stay together, as a carry needs. Their operands are indices into `inputs`.

        The first len(masks) inputs are overwritten, and the results are returned.
        """
        outputs = tuple(self.value(mask or 0xFF) for mask in masks)
        self.record(Kind.BUNDLE, outputs, tuple(inputs), body)
        return [output if mask else ZERO for output, mask in zip(outputs, masks, strict=True)]

    def swap(self, value: Value) -> Value:
        mask = self.masks[value]
        return self.bundle([("swap", (0,))], [value], [(mask >> 4 | mask << 4) & 0xFF])[0] if value else ZERO

    def shift(self, block: Sequence[Value], left: bool) -> list[Value]:
        """Shifts a run of bytes, lowest first, by one bit. The bit that leaves the run is lost."""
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

    def point(self, pointer: int | Role, address: Address) -> Cursor:
        """Y reaches the frame's buffers for nothing. It can point elsewhere only in a routine that has no frame."""
        pointer = _POINTERS[pointer]
        registers = (pointer, pointer + 1)
        if isinstance(address.base, tuple):
            self._y_is_taken |= pointer == Y
            self.fixed(Fixed((Bind(pointer),), registers, reserve=registers), address.base)
        elif pointer != Y:
            self.fixed(Fixed((Bind(pointer, to_frame=True),), reserve=registers))
        return Cursor(self, pointer, address.buffer, address.offset)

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
            self.record(Kind.LOOKUP, (result,), (index,))
        return result

    def next_from_flash(self, mask: int) -> Value:
        """The flash byte at Z, which then moves on."""
        result = self.value(mask)
        self.record(Kind.STREAM, (result,), ())
        return result

    # Control

    def fixed(self, fixed: Fixed, inputs: Sequence[Value] = ()) -> list[Value]:
        outputs = [self.value() for _ in fixed.outputs]
        self._reserved = (self._reserved | {*fixed.reserve}) - {*fixed.release}
        self.record(Kind.FIXED, tuple(outputs), tuple(inputs), fixed)
        return outputs

    def phase(self, name: str, comment: str | None = None) -> None:
        self.fixed(Fixed((Phase(name, comment),)))

    def call(self, routine: Routine, *addresses: Address) -> None:
        self.release(X, Z)
        pairs = dict(zip(ARGUMENTS, addresses, strict=False))
        passed = {
            pair + half: address.base[half]
            for pair, address in pairs.items()
            if isinstance(address.base, tuple)
            for half in (0, 1)
        }
        offsets = [Advance(pair, address.buffer, address.offset) for pair, address in pairs.items()]
        clobbers = routine.clobbers | {pair + half for pair in pairs for half in (0, 1)}
        self.fixed(Fixed((*offsets, Call(routine)), tuple(passed), clobbers=clobbers), list(passed.values()))

    @contextmanager
    def loop(self, name: str, count: int, strides: Mapping[int, int]) -> Iterator[None]:
        """Up to 256 rounds. Loops don't nest or spill."""
        assert 0 < count <= 256
        start, first_value = len(self._operations), len(self.masks)
        yield
        if count > 1:
            body = self._operations[start:]
            outer = tuple(sorted({v for _, _, inputs, _ in body for v in inputs if ANYTHING < v < first_value}))
            self._operations.insert(start, (Kind.LOOP, (), outer, Loop(name, count, dict(strides))))
            self._operations.append((Kind.END, (), outer, None))

    def finish(self, *notes: str) -> Routine:
        allocation = allocate(self._operations, len(self.masks), self._pairs, self.public)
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
        lower(code, allocation.steps, Frame.of(allocation.touched, size, pages, self.public))
        return code.finish(*notes)
