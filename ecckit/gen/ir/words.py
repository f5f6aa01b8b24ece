"""Programs for the machines whose pointers fit one word: MSP430, Thumb and portable C."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ecckit.gen.ir.operations import AND, AluOp, Argument, CallSite, Home, Keep, Opcode, Operation, Place
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import NO_CARRY, ZERO, Address, Buffer, Carry, Role, Sink, Value
from ecckit.gen.routine import Routine
from ecckit.isa.parts import Part


@dataclass(eq=False)
class Pointer:
    home: Home
    value: Value | None = None  # without one, it points at the start of its home


@dataclass(frozen=True)
class WordCursor(MovableCursor):
    """Offsets count items of `width` bytes."""

    program: "WordProgram"
    pointer: Pointer
    origin: int
    width: int

    def __add__(self, offset: int) -> "WordCursor":
        return replace(self, origin=self.origin + offset)

    def later(self, offset: int, mask: int = -1) -> Value:
        program, (place, pointer) = self.program, self._access(offset)

        def load() -> Value:
            program.record(Opcode.LOAD, (value,), pointer, place)
            return value

        value = program.defer(mask & (1 << 8 * self.width) - 1, load)
        if isinstance(place.home, Argument):
            program.overlapping.setdefault(place.offset, []).append(value)
        return value

    def store(self, offset: int, value: Value) -> None:
        """An output may be an input, so whatever is still to be loaded from the same offset of any is loaded first."""
        place, pointer = self._access(offset)
        self.program.force(value)
        if isinstance(place.home, Argument):
            for pending in self.program.overlapping.pop(place.offset, ()):
                self.program.force(pending)
        self.program.record(Opcode.STORE, (), (value, *pointer), place)

    def add(self, offset: int, value: Value) -> None:
        """XORs the value into memory."""
        if value:
            self.program.add_to(self, offset, value)

    def indexed(self, index: Value) -> "WordCursor":
        """Further on by `index`, which counts address units: see `WordProgram.scaled`."""
        return self.through(self.program.index(self.pointer, index))

    def through(self, value: Value) -> "WordCursor":
        """The same, with `value` for its pointer."""
        return replace(self, pointer=Pointer(self.pointer.home, value))

    def walker(self, keep: Keep = Keep.HOT, offset: int = 0) -> "WordCursor":
        program = self.program
        start = program.position(self.pointer)
        return self.through(
            program.variable(program.offset(start, offset * program.units(self.width)) if offset else start, keep)
        )

    def advance(self, offset: int) -> None:
        variable = self.program.position(self.pointer)
        self.program.assign(variable, self.program.offset(variable, offset * self.program.units(self.width)))

    def exchange(self, other: "WordCursor") -> None:
        assert (self.pointer.home, self.origin) == (other.pointer.home, other.origin)
        self.program.exchange(self.program.position(self.pointer), self.program.position(other.pointer))

    @property
    def address(self) -> Address:
        return Address(self.pointer, self.origin)

    def own(self) -> "WordCursor":
        """The same, with a pointer that no other cursor's loop moves."""
        return replace(self, pointer=replace(self.pointer))

    def record(self, opcode: Opcode, offset: int, *values: Value) -> None:
        place, pointer = self._access(offset)
        self.program.record(opcode, (), (*values, *pointer), place)

    def _access(self, offset: int) -> tuple[Place, tuple[Value, ...]]:
        home, value = self.pointer.home, self.pointer.value
        place = Place(home, (self.origin + offset) * self.program.units(self.width), self.width)
        return place, () if value is None else (value,)


class WordProgram(Program):
    downward, stride = True, 2
    barrel = True

    def __init__(
        self, name: str, arguments: Sequence[str], part: Part, public: bool = False, integers: bool = False
    ) -> None:
        super().__init__(name, arguments, part, public, integers)
        self.buffers: list[Buffer] = []
        self.numbers: set[Home] = set()  # the arguments that are no pointers
        self.constants: dict[Value, int | Place] = {ZERO: 0}  # numbers and addresses, which can be made again
        self.overlapping: dict[int, list[Value]] = {}  # loads from arguments, by offset
        self._known: dict[int | Place, Value] = {0: ZERO}
        self._same: dict[Value, Value] = {}
        self.given = tuple(self.value() for _ in arguments)
        self.record(Opcode.START, self.given, ())
        self.arguments = [Address(self._argument(Argument(name, index))) for index, name in enumerate(arguments)]

    def _argument(self, argument: Argument) -> Pointer:
        return Pointer(argument, self.given[argument.index])

    def record(
        self,
        opcode: Opcode,
        outputs: tuple[Value, ...],
        inputs: Iterable[Value],
        detail: Any = None,
        carry_in: Carry = NO_CARRY,
        carry_out: Carry = NO_CARRY,
    ) -> None:
        self.operations.append(Operation(opcode, outputs, tuple(map(self.ready, inputs)), detail, carry_in, carry_out))

    # Values

    def defer(self, mask: int, make: Callable[[], Value]) -> Value:
        """A value that is made when it is first used."""
        value = self.value(mask)
        if value:
            self.unloaded[value] = make
        return value

    def force(self, value: Value) -> None:
        if value in self.unloaded:
            made = self.unloaded.pop(value)()
            self._same[value] = self.ready(made)

    def ready(self, value: Value) -> Value:
        self.force(value)
        return self._same.get(value, value)

    def constant(self, what: int | Place) -> Value:
        if isinstance(what, int):
            what &= self.ones
        if what not in self._known:
            self._known[what] = self.value(what if isinstance(what, int) else -1)
            self.constants[self._known[what]] = what
        return self._known[what]

    def copy(self, value: Value) -> Value:
        return self.offset(value, 0)

    def exchange(self, a: Value, b: Value) -> None:
        """Swaps two variables."""
        self.assign_all((a, b), (b, a))

    def _keep(self, result: Value, value: Value, mask: int) -> Value:
        self.record(Opcode.COMPUTE, (result,), (value, self.constant(mask)), AND)
        return result

    def offset(self, value: Value, distance: int) -> Value:
        """value + distance, always as a value of its own."""
        known = self.constants.get(value)
        if known is not None:
            moved = known + distance if isinstance(known, int) else known._replace(offset=known.offset + distance)
            return self.constant(moved)
        result = self.value()
        self.record(Opcode.OFFSET, (result,), (value,), distance)
        return result

    def shifted(self, value: Value, bits: int) -> Value:
        mask = self.masks[value] << bits if bits >= 0 else self.masks[value] >> -bits
        return self.compute(AluOp("shl" if bits > 0 else "shr", amount=abs(bits)), value, mask=mask) if bits else value

    def shifted_by(self, value: Value, distance: Value, left: bool) -> Value:
        """Needs a barrel shifter. The distance is under a word, or to the right at most a word."""
        return self.compute(AluOp("shl" if left else "shr", tied=True), value, distance)

    def any_mask(self, value: Value) -> Value:
        """All ones unless the value is zero."""
        negative = self.minus(ZERO, self.hidden(value))  # A compiler would make a comparison of it, and then a branch.
        top = self.word - 1
        return value and self.bit_mask(self.or_(negative, value) if self.masks[value] >> top else negative, top)

    def lane_masks(self, value: Value, bit: int) -> Value:
        """Each byte is all ones if that byte of the value has the bit, and else zero."""
        lowest = self.keep(self.shifted(value, -bit), self.ones // 255)
        return self.minus(self.shifted(lowest, 8), self.hidden(lowest))

    def hidden(self, value: Value) -> Value:
        """The same value, of which a compiler knows nothing."""
        return value

    def add_shifted(self, block: Sequence[Value], targets: Iterable[tuple[int, Sink]]) -> None:
        by_residue = self.by_residue(targets)
        for index, value in reversed(list(enumerate(block))):
            for above in (1, 0):
                for residue, sinks in by_residue.items():
                    if part := self.shifted(value, residue - above * self.word):
                        for offset, sink in sinks:
                            sink(index + offset + above, part)

    def moved(self, block: Sequence[Value], bits: int) -> list[Value]:
        """The block moved up by that many bits, or down, within its own length."""
        total = Polynomial(self)

        def add(index: int, value: Value) -> None:
            if 0 <= index < len(block):
                total.add(index, value)

        self.add_shifted(block, [(bits, add)])
        return total.values(0, len(block))

    def moved_by_byte(self, block: Sequence[Value], index: int) -> list[tuple[int, Value]]:
        """One step of moving a block, whose last word is zero, up a byte: the terms that it adds, and where."""
        return [(index + 1, self.shifted(block[index], 8 - self.word)), (index, self.shifted(block[index], 8))]

    def row_offsets(self, byte: Value) -> Iterator[Value]:
        """Where its low nibble and then its high one lead, in two tables of 16 rows of 16 bytes."""
        yield self.keep(self.shifted(byte, 4), 0xFF)
        yield self.shifted(self.offset(self.shifted(byte, -4), 16), 4)

    def interleave(self, even: Value, odd: Value) -> tuple[Value, Value]:
        """The low and the high word of even(x^2) + x * odd(x^2).

        Each step exchanges one bit of a position with the bit that says which of the two words it is in.
        """
        for distance in (1 << step for step in range(self.word.bit_length() - 1)):
            lower = self.ones // ((1 << distance) + 1)
            difference = self.keep(self.xor(self.shifted(even, -distance), odd), lower)
            odd = self.xor(odd, difference)
            even = self.xor(even, self.shifted(difference, distance))
        return even, odd

    # Memory

    def units(self, width: int) -> int:
        """How far a pointer moves for an item of that many bytes."""
        return width

    def scaled(self, index: Value, width: int | None = None) -> Value:
        """A count of words, or of items of `width` bytes, in address units."""
        return self.shifted(index, self.units(width or self.word // 8).bit_length() - 1)

    def buffer(self, size: int) -> Address:
        self.buffers.append(Buffer(size))
        return Address(Pointer(self.buffers[-1]))

    def byte_buffer(self, size: int) -> Address:
        return self.buffer(size * 8 // self.word)

    def number(self, argument: Address) -> Value:
        """An argument that is no pointer."""
        self.numbers.add(argument.base.home)
        return self.given[self.arguments.index(argument)]

    def integer(self, argument: Address) -> list[Value]:
        return [self.number(argument)]

    def in_table(self, words: Routine) -> WordCursor:
        return self.at(words)

    def at(self, address: Address | Routine, width: int | None = None) -> WordCursor:
        """A cursor on words, or on items of `width` bytes. A routine is a table."""
        if isinstance(address, Routine):
            address = Address(Pointer(address))
        word = self.word // 8
        return WordCursor(self, address.base, address.offset * word // (width or word), width or word)

    def point(self, pointer: Role, address: Address) -> WordCursor:
        return self.at(address)

    def position(self, pointer: Pointer) -> Value:
        """The pointer as a value."""
        return self.constant(Place(pointer.home)) if pointer.value is None else pointer.value

    def fresh_position(self, pointer: Pointer) -> Value:
        """The same, as a value of its own, which can have a register of its own."""
        shared = self.position(pointer)
        if shared not in self.constants:
            return self.copy(shared)
        value = self.value()
        self.constants[value] = self.constants[shared]
        return value

    def index(self, pointer: Pointer, index: Value) -> Value:
        return self.plus(index, self.position(pointer))

    def add_to(self, cursor: WordCursor, offset: int, value: Value) -> None:
        cursor.store(offset, self.xor(value, cursor.later(offset)))

    def lay_out(self, start: int = 0) -> int:
        """Places the buffers, the first lowest, and returns the offset in bytes at which they end."""
        for buffer in self.buffers:
            buffer.start, start = start, start + buffer.size * self.word // 8
        return start

    def tables(self, operations: Iterable[Operation]) -> list[Routine]:
        """The tables that these operations read."""
        places = []
        for operation in operations:
            places.append(operation.detail.source if operation.opcode is Opcode.COMPUTE else operation.detail)
            places += map(self.constants.get, operation.inputs)
        return [place.home for place in places if isinstance(place, Place) and isinstance(place.home, Routine)]

    # Control

    def phase(self, name: str, comment: str | None = None) -> None:
        self.record(Opcode.PHASE, (), (), (name, comment))

    def call(self, routine: Routine, *arguments: Address | Sequence[Value], results: int = 0) -> list[Value]:
        values = [self._as_value(each) if isinstance(each, Address) else each[0] for each in arguments]
        homes = tuple(each.base.home if isinstance(each, Address) else None for each in arguments)
        outputs = [self.value() for _ in range(results)]
        self.record(Opcode.CALL, tuple(outputs), values, CallSite(routine.body, homes))
        return outputs

    def _as_value(self, address: Address) -> Value:
        start = self.position(address.base)
        return self.offset(start, address.offset * self.units(self.word // 8)) if address.offset else start

    def result(self, *words: Value) -> None:
        self.record(Opcode.RESULT, (), words)

    @contextmanager
    def loop(self, name: str, count: int, strides: Mapping[Pointer, int]) -> Iterator[None]:
        if count == 1:
            yield
        else:
            with self.counted(name, self.constant(count), count, strides):
                yield

    @contextmanager
    def counted(self, name: str, count: Value, times: float, strides: Mapping[Pointer, int]) -> Iterator[None]:
        """A loop whose count, at least 1, is a value. Strides are in words, whatever a cursor's width."""
        before = {pointer: pointer.value for pointer in strides}
        moving = {pointer: self.variable(self.position(pointer)) for pointer in strides}
        for pointer, variable in moving.items():
            pointer.value = variable
        with self.count_down(name, count, times):
            yield
            for pointer, variable in moving.items():
                self.assign(variable, self.offset(variable, strides[pointer] * self._word_units(pointer.home)))
                pointer.value = before[pointer]

    def _word_units(self, home: Home) -> int:
        return self.word // 8
