"""Programs for the MSP430, which shifts one bit at a time but can swap bytes and XOR into memory."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement

from ecckit.gen.ir.operations import AluOp, Opcode, Operation
from ecckit.gen.ir.program import PairTerm, ProductTerm
from ecckit.gen.ir.values import NO_CARRY, ZERO, Carry, Sink, Value
from ecckit.gen.ir.words import Pointer, WordCursor, WordProgram
from ecckit.gen.routine import Routine
from ecckit.gen.targets.msp430 import multiplier
from ecckit.gen.targets.msp430.assemble import finish
from ecckit.gen.targets.msp430.select import READ_STATUS
from ecckit.isa.core import Capability
from ecckit.isa.parts import Part

_BYTE_SHIFT = 3  # instructions a word

_Places = list[tuple[int, Sink]]


class _Sums:
    """Passes words on to their sinks, or holds them while more are due at the same places."""

    def __init__(self, program: "Msp430Program") -> None:
        self.program = program
        self.held: dict[tuple[Sink, int], Value] = {}

    def add(self, places: _Places, block: Sequence[Value], hold: bool = False) -> None:
        for offset, sink in places:
            for index, value in reversed(list(enumerate(block, offset))):
                if value and (hold or (sink, index) in self.held):
                    self.held[sink, index] = self.program.xor(self.held.get((sink, index), ZERO), value)
                elif value:
                    sink(index, value)

    def flush(self) -> None:
        for (sink, index), value in sorted(self.held.items(), key=lambda entry: -entry[0][1]):
            sink(index, value)


class Msp430Program(WordProgram):
    word, registers, batch, barrel = 16, 9, 1, False

    def __init__(
        self, name: str, arguments: Sequence[str], part: Part, public: bool = False, integers: bool = False
    ) -> None:
        super().__init__(name, arguments, part, public, integers)
        self.streams_factors = part.has(Capability.MULTIPLIER) and not self.multiplies_pairs

    def _keep(self, result: Value, value: Value, mask: int) -> Value:
        if self.masks[value] & mask == self.masks[value] & 0xFF:
            self.record(Opcode.COMPUTE, (result,), (value,), AluOp("mov.b"))
            return result
        return super()._keep(result, value, mask)

    def swapped(self, value: Value) -> Value:
        mask = self.masks[value]
        return self.compute(AluOp("swpb", tied=True), value, mask=mask << 8 | mask >> 8)

    def join(self, high: Value, low: Value) -> Value:
        """The high byte of one word and the low byte of the other, in the other's register."""
        if not self.masks[high] >> 8 or not self.masks[low] & 0xFF:
            return self.xor(self.keep(high, 0xFF00), self.keep(low, 0xFF))
        mixed = self.xor(self.compute(AluOp("xor.b", tied=True), low, high), high)
        return self.assume(mixed, self.masks[high] & 0xFF00 | self.masks[low] & 0xFF)

    def byte_sum(self, a: Value, b: Value) -> Value:
        """The XOR of the two low bytes."""
        first, second = self.masks[a] & 0xFF, self.masks[b] & 0xFF
        if not first or not second:
            return self.keep(a if first else b, 0xFF)
        return self.compute(AluOp("xor.b", tied=True, commutes=True), a, b, mask=first | second)

    def shifted(self, value: Value, bits: int) -> Value:
        if not (self.masks[value] << bits if bits >= 0 else self.masks[value] >> -bits) & self.ones:
            return ZERO
        if bits >= 8:
            return self.shifted(self.swapped(self.keep(value, 0xFF)), bits - 8)
        if bits <= -8:
            return self.shifted(self.keep(self.swapped(value), 0xFF), bits + 8)
        for _ in range(abs(bits)):
            [value] = self.shift([value], left=bits > 0)
        return value

    def shift(self, block: Sequence[Value], left: bool) -> list[Value]:
        result, block = [ZERO] * len(block), [self.ready(value) for value in block]
        carry, incoming = NO_CARRY, 0  # `incoming` is 1 if the carry can be set
        for place in range(len(block)) if left else reversed(range(len(block))):
            mask = self.masks[block[place]]
            if not mask and not incoming:
                continue
            if not incoming:
                carry = NO_CARRY
                if not left and mask >> 15:  # rra would copy the top bit
                    self.record(Opcode.COMPUTE, (), (), AluOp("clrc"), carry_out=(carry := self.carry()))
            shifted = mask << 1 & self.ones | incoming if left else mask >> 1 | incoming << 15
            alu = AluOp((("rra", "rrc"), ("rla", "rlc"))[left][bool(carry)], tied=True)
            value, carry_in, carry = self.value(shifted or -1), carry, self.carry()
            self.record(Opcode.COMPUTE, (value,), (block[place],), alu, carry_in, carry)
            result[place], incoming = value if shifted else ZERO, mask >> 15 if left else mask & 1
        return result

    def byte_up(self, word: Value, below: Value) -> Value:
        """One word of a run that is moved up by a byte."""
        if not self.masks[below] >> 8:
            return self.shifted(word, 8)
        return self.swapped(self.join(below, word)) if self.masks[word] & 0xFF else self.shifted(below, -8)

    def moved_by_byte(self, block: Sequence[Value], index: int) -> list[tuple[int, Value]]:
        return [(index, self.byte_up(block[index], block[index - 1]))]

    def row_offsets(self, byte: Value) -> Iterator[Value]:
        yield self.keep(self.shifted(byte, 4), 0xFF)
        yield self.or_(self.keep(byte, 0xF0), self.constant(0x100))

    def add_shifted(self, block: Sequence[Value], targets: Iterable[tuple[int, Sink]]) -> None:
        """Walks bit by bit to each target, from the block itself or from the block moved up by a byte."""
        by_residue = self.by_residue(targets)

        def places(bits: int) -> _Places:
            """Where the word below the block goes, once shifted that far."""
            return [(offset - (bits >= 0), sink) for offset, sink in by_residue.get(bits % 16, ())]

        padded, sums = [ZERO, *block, ZERO], _Sums(self)
        stations = _walks(frozenset(by_residue))
        for start, walks in stations:
            origin = padded
            if start:
                origin = [*(self.byte_up(padded[i], padded[i - 1]) for i in range(len(padded) - 1, 0, -1)), ZERO][::-1]
            for distance in walks or [0]:
                stops = [places(start + step * (1 if distance > 0 else -1)) for step in range(1, abs(distance) + 1)]
                last = distance == (walks or [0])[-1]
                if last:
                    sums.add(places(start), origin)
                # A walk that must leave the block intact runs by Horner's rule, so that its copy is the sum too.
                intact = not last or start < stations[-1][0]
                if stops and intact and all(stop in ([], stops[-1]) for stop in stops):
                    total = [ZERO] * len(origin)
                    for stop in reversed(stops):
                        total = self.shift(list(map(self.xor, total, origin)) if stop else total, left=distance > 0)
                    (offset, sink), *_ = stops[-1]
                    near = (
                        at for each in by_residue.values() for at, to in each if to == sink and abs(at - offset) < 3
                    )
                    sums.add(stops[-1], total, hold=len(list(near)) > sum(map(bool, stops)))
                    continue
                shifted = origin
                for stop in stops:
                    shifted = self.shift(shifted, left=distance > 0)
                    sums.add(stop, shifted)
        sums.flush()

    def bit_mask(self, value: Value, bit: int) -> Value:
        if not self.masks[value] >> bit & 1:
            return ZERO
        is_clear = self.carry(is_borrow=True)
        self.record(Opcode.COMPUTE, (), (value,), AluOp("bit", amount=1 << bit), carry_out=is_clear)
        return self.compute(AluOp("inv", tied=True), self.carry_to_word(is_clear))

    def save_carry(self, carry: Carry) -> Value:
        self.record(Opcode.COMPUTE, (word := self.value(),), (), READ_STATUS, carry)
        return word

    def restore_carry(self, word: Value, is_borrow: bool) -> Carry:
        """The flag is the lowest bit of the status register."""
        self.record(Opcode.COMPUTE, (), (word,), AluOp("bit", amount=1), carry_out=(carry := self.carry(is_borrow)))
        return carry

    def accumulate(self, total: Sequence[Value], terms: Sequence[ProductTerm]) -> list[Value]:
        if self.part.has(Capability.MULTIPLIER):
            return multiplier.accumulate(self, total, terms)
        return super().accumulate(total, terms)

    def multiply(self, x: Value, y: Value) -> tuple[Value, Value]:
        """For a part with no multiplier. It takes a step for each bit of the shorter factor, or else of a byte."""
        x, y = sorted((x, y), key=self.masks.__getitem__, reverse=True)
        low, high = self.call(_shift_and_add(self.part, 8 if self.masks[y] < 256 else 16), [x], [y], results=2)
        return low, self.assume(high, (1 << (self.masks[x] * self.masks[y] >> 16).bit_length()) - 1)

    def clobbers_carry(self, operation: Operation) -> bool:
        if operation.opcode is Opcode.COMPUTE:
            return operation.detail.name not in ("or", "mov.b", "swpb")
        if operation.opcode is Opcode.STORE:
            return bool(operation.detail == multiplier.STATUS)
        return operation.opcode not in (Opcode.LOAD, Opcode.PHASE)

    def position(self, pointer: Pointer) -> Value:
        """An instruction names a table itself, so a pointer into one starts at zero."""
        return ZERO if isinstance(pointer.home, Routine) and pointer.value is None else super().position(pointer)

    def add_to(self, cursor: WordCursor, offset: int, value: Value) -> None:
        cursor.record(Opcode.ADD_TO, offset, value)

    def _compile(self, notes: Sequence[str]) -> Routine:
        if self.integers and self.part.has(Capability.MULTIPLIER):
            self.operations = multiplier.join_masked_stretches(self)
        return finish(self, notes)


class LongMultiplierProgram(Msp430Program):
    multiplies_pairs = True

    def accumulate_pairs(self, total: Sequence[Value], terms: Sequence[PairTerm], words: int) -> list[Value]:
        return multiplier.accumulate_pairs(self, total, terms, words)


@cache
def _shift_and_add(part: Part, bits: int) -> Routine:
    """Each step adds x or 0 to the high word, by a mask, and moves the sum down a bit, into the place that y leaves."""
    program = Msp430Program(f"multiply{bits}", "xy", part, integers=True)
    x, y = map(program.number, program.arguments)
    inverse, high = program.compute(AluOp("inv", tied=True), y), ZERO
    rotate, carry = AluOp("rrc", tied=True), NO_CARRY
    for step in range(bits + 1):
        # The bit that leaves ~y is a borrow, in MSP430's inverted sense, if that bit of y is set.
        rest, is_set = program.value(), program.carry(is_borrow=True)
        program.record(Opcode.COMPUTE, (rest,), (inverse,), rotate, carry, is_set)
        inverse = rest
        if step < bits:
            addend = program.and_(program.carry_to_word(is_set), x)
            total, overflow = program.add(high, addend)
            if not overflow:
                program.record(Opcode.COMPUTE, (), (), AluOp("clrc"), carry_out=(overflow := program.carry()))
            high, carry = program.value(), program.carry()
            program.record(Opcode.COMPUTE, (high,), (total,), rotate, overflow, carry)
    low = inverse
    if bits == 8:
        low, high = program.swapped(program.join(low, high)), program.shifted(high, -8)
    program.result(low, high)
    return program.finish(
        "r13:r12 = x * y, by shifts and masked additions, in a time that depends on neither.",
        f"Bounds: x has 16 bits, and y has {bits}.",
    )


@cache
def _walks(residues: frozenset[int]) -> list[tuple[int, list[int]]]:
    """The cheapest way to pass every residue: for each start, 0 or 8, how far to walk right and left."""

    def plan(low: int, high: int) -> list[tuple[int, list[int]]]:
        """Residues above `low` and up to `high` are reached from 8."""
        middle = [residue - 8 for residue in residues if low < residue <= high]
        outer = [residue - 16 * (residue > high) for residue in residues if not low < residue <= high]
        stations = [(0, outer), (8, middle)]
        return [(start, [d for d in (min(0, *near), max(0, *near)) if d]) for start, near in stations if near]

    def cost(stations: list[tuple[int, list[int]]]) -> int:
        """Every walk but the last needs a copy."""
        branches = sum(len(walks) + bool(start) for start, walks in stations) - any(s and w for s, w in stations)
        return branches + sum(_BYTE_SHIFT * bool(start) + sum(map(abs, walks)) for start, walks in stations)

    cuts = (cut for cut in combinations_with_replacement(range(16), 2) if cut[0] == cut[1] or cut[0] < 8 <= cut[1])
    return min((plan(*cut) for cut in cuts), key=cost)
