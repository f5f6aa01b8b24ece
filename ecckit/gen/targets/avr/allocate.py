"""The register allocator.

A backward pass drops dead code and notes each value's uses and the register that it is headed for. A forward pass
hands out registers, and when none is free spills the value whose next use is farthest away (Belady's rule).
Sets of registers are bit masks.
"""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.ir.values import ZERO, Buffer, Value
from ecckit.gen.targets.avr.addressing import Access, Loop, Step
from ecckit.gen.targets.avr.operations import ANYTHING, PURE, Fixed, Kind, Operation
from ecckit.isa.avr.registers import CALL_SAVED, UPPER, ZERO_REGISTER, X, Y, Z


def _mask(registers: Iterable[int]) -> int:
    return sum(1 << register for register in set(registers))


def _lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


_ALL = (1 << 32) - 1
_EVEN = _ALL // 3
_UPPER = _mask(UPPER)
_POINTERS = _mask((X, X + 1, Z, Z + 1))
_NOWHERE = -1
_NEVER = 1 << 60
_FIRST_PAIR = 32  # hints from here up name a pair of values that should share an aligned register pair
_CLEAN_BONUS = 3  # a value that is in memory already is cheaper to evict, which is worth this many operations


@dataclass
class Allocation:
    steps: list[Step]
    spills: Buffer
    touched: set[int]


def allocate(operations: list[Operation], values: int, pairs: list[tuple[Value, Value]], public: bool) -> Allocation:
    """`pairs` are values that should share an aligned register pair, so that one `movw` copies both."""
    allocator = _Allocator(values, public)
    for index, pair in enumerate(pairs):
        for value in pair:
            allocator.hint[value] = _FIRST_PAIR + index
    allocator.run(allocator.analyse(operations))
    touched = {register for register in range(32) if allocator.touched >> register & 1}
    return Allocation(allocator.steps, allocator.spills, touched)


class _Allocator:
    def __init__(self, values: int, public: bool) -> None:
        self.uses: list[list[int]] = [[] for _ in range(values)]  # the next use is last
        self.hint = [_NOWHERE] * values
        self.wants_upper = [False] * values
        self.calls: list[tuple[int, int]] = [(_NEVER, 0)]  # position and clobbers; the next call is last

        self.register = [_NOWHERE] * values
        self.holder = [ZERO] * 32
        self.home: dict[Value, tuple[Buffer, int]] = {}
        self.free = _ALL & ~_mask((Y, Y + 1))
        self.lent = 0
        self.locked = 0  # in use by the operation at hand
        self.touched = 0
        # Registers whose use costs nothing more. The others must be saved and restored.
        self.paid = _ALL & ~_mask((*CALL_SAVED, ZERO_REGISTER)) if public else _ALL
        self.constants: dict[int, int] = {}  # free register -> the mask constant still in it
        self.pair_register: dict[int, int] = {}

        self.spills = Buffer(0)
        self.free_slots: list[int] = []
        self.steps: list[Step] = []
        self.outer_steps: list[Step] | None = None  # inside a loop: the steps before it
        self.loop: Loop | None = None
        self.bystanders: set[Value] = set()  # inside a loop: the values that only live through it
        self.held = 0  # inside a loop: registers that must be the same in every round

    def analyse(self, operations: list[Operation]) -> list[tuple[int, Operation]]:
        uses, hint, wants_upper = self.uses, self.hint, self.wants_upper
        live = []
        for index in range(len(operations) - 1, -1, -1):
            kind, outputs, inputs, detail = operation = operations[index]
            if kind in PURE and not (uses[outputs[0]] or any(uses[value] for value in outputs)):
                continue
            live.append((index, operation))
            if kind is Kind.FIXED:
                for value, register in zip(inputs, detail.inputs, strict=True):
                    if detail.clobbers or not uses[value]:
                        hint[value] = register
                if detail.clobbers:
                    self.calls.append((index, _mask(detail.clobbers)))
                    self.paid |= self.calls[-1][1]
            elif kind is Kind.LOOKUP:
                hint[inputs[0]] = Z
            elif outputs and inputs:
                tied = inputs[1:] if kind is Kind.BINARY and uses[inputs[0]] else inputs
                for output, value in zip(outputs, tied, strict=False):
                    wants_upper[output] |= kind is Kind.MASK
                    if not uses[value]:
                        hint[value] = hint[output] if hint[value] == _NOWHERE else hint[value]
                        wants_upper[value] = wants_upper[output]
            for value in inputs:
                uses[value].append(index)
        return live[::-1]

    def run(self, operations: list[tuple[int, Operation]]) -> None:
        uses, register = self.uses, self.register
        for index, (kind, outputs, inputs, detail) in operations:
            self.locked = self.held
            for value in inputs:
                uses[value].pop()
                if register[value] >= 0:
                    self.locked |= 1 << register[value]
            if kind is Kind.LOAD:
                self.steps.append(Access(False, self._bind(outputs[0], self._take(outputs[0])), *detail))
            elif kind is Kind.BINARY:
                self._binary(detail, outputs[0], *inputs)
            elif kind is Kind.STORE:
                self.steps.append(Access(True, self._read(inputs[0]), *detail[:3]))
                if detail[3] and inputs[0] != ZERO:
                    self.home.setdefault(inputs[0], detail[1:3])
            elif kind is Kind.MASK:
                self._apply_mask(detail, outputs[0], inputs[0])
            elif kind is Kind.BUNDLE:
                self._bundle(detail, outputs, inputs)
            elif kind is Kind.LOOKUP:
                self._lookup(outputs[0], inputs[0])
            elif kind is Kind.STREAM:
                self.steps.append(("lpm+", (self._bind(outputs[0], self._take(outputs[0])),)))
            elif kind is Kind.FIXED:
                self._fixed(detail, outputs, inputs)
            elif kind is Kind.LOOP:
                self._begin_loop(detail, inputs)
            else:
                self._end_loop()
            if self.calls[-1][0] == index:
                self.calls.pop()
            for value in inputs + outputs:
                if not uses[value] or value == ZERO:
                    self._forget(value)

    # Operations

    def _binary(self, name: str, output: Value, a: Value, b: Value) -> None:
        uses, register = self.uses, self.register
        if not uses[a] and register[a] >= 0 and register[b] >= 0 and self.hint[output] < 0:  # most are this simple
            self.steps.append((name, (register[a], register[b])))
            self.holder[register[a]] = output
            register[output], register[a] = register[a], _NOWHERE
            return
        if uses[a] or uses[b] or self.hint[output] >= 0:
            overwrite_b = self._cost_to_overwrite(b, output) < self._cost_to_overwrite(a, output)
        else:
            overwrite_b = register[a] < 0 <= register[b]
        if overwrite_b:
            a, b = b, a
        source = self._read(b)
        self.steps.append((name, (self._overwrite([(a, output)], (b,))[0], source)))

    def _apply_mask(self, mask: int, output: Value, value: Value) -> None:
        [register] = self._overwrite([(value, output)])
        if register in UPPER:
            self.steps.append(("andi", (register, mask)))
            return
        constant = next((held for held, known in self.constants.items() if known == mask), None)
        if constant is None:
            constant = self._take_upper(self.free & self.lent)
            self.steps.append(("ldi", (constant, mask)))
            self.constants[constant] = mask
        self.steps.append(("and", (register, constant)))

    def _bundle(
        self, body: list[tuple[str, tuple[int, ...]]], outputs: tuple[Value, ...], inputs: tuple[Value, ...]
    ) -> None:
        read_only = inputs[len(outputs) :]
        sources = [self._read(value) for value in read_only]
        registers = self._overwrite(list(zip(inputs, outputs, strict=False)), read_only) + sources
        self.steps += [(name, tuple(registers[index] for index in operands)) for name, operands in body]

    def _lookup(self, output: Value, index: Value) -> None:
        if self.register[index] != Z:
            self._place({Z: index}, 1 << Z)
        self.locked = self.held | 1 << Z
        if not self.uses[index]:
            self._forget(index)
        self.steps.append(("lpm", (self._bind(output, self._take(output)),)))

    def _fixed(self, fixed: Fixed, outputs: tuple[Value, ...], inputs: tuple[Value, ...]) -> None:
        changed = _mask((*fixed.inputs, *fixed.clobbers, *fixed.reserve))
        if changed:
            self._place(dict(zip(fixed.inputs, inputs, strict=True)), changed)
        self.steps += fixed.steps
        for register in fixed.reserve:
            self.free &= ~(1 << register)
            self.lent &= ~(1 << register)
        for register in fixed.release + fixed.lend:
            self.free |= (not self.holder[register]) << register
            self.lent = self.lent & ~(1 << register) | (register in fixed.lend) << register
        for value, register in zip(outputs, fixed.outputs, strict=True):
            self._bind(value, register)

    def _begin_loop(self, loop: Loop, used: tuple[Value, ...]) -> None:
        for value in used:
            self._read(value)
        loop.counter = self._take_upper()
        self.free &= ~(1 << loop.counter)
        self.held = self.locked | 1 << loop.counter
        self.bystanders = set(self.holder) - set(used)
        self.constants.clear()
        self.loop, self.outer_steps, self.steps = loop, self.steps, loop.body

    def _end_loop(self) -> None:
        assert self.loop is not None
        assert self.outer_steps is not None
        self.free |= 1 << self.loop.counter
        self.steps = [*self.outer_steps, self.loop]
        self.loop, self.outer_steps, self.held, self.bystanders = None, None, 0, set()

    # Getting values into registers

    def _read(self, value: Value) -> int:
        if self.register[value] < 0:
            self._fetch(value, self._bind(value, self._take(value)))
        return self.register[value]

    def _fetch(self, value: Value, register: int) -> None:
        if value == ZERO:
            self.steps.append(("clr", (register,)))
        elif value != ANYTHING:
            self.steps.append(Access(False, register, Y, *self.home[value]))

    def _cost_to_overwrite(self, value: Value, output: Value) -> float:
        """Roughly the cycles lost, now or later, if `output` is computed in this value's place."""
        register, hint = self.register[value], self.hint[output]
        misplaced = register >= 0 and 0 <= hint < _FIRST_PAIR and register != hint
        if not self.uses[value]:
            return misplaced
        soon = 1 / (2 + self.uses[value][-1])  # of two that live on, keep the one that is needed first
        if register < 0:
            return 0.5 + soon
        return soon + (misplaced if self._is_doomed(value) else 2)

    def _overwrite(self, ties: list[tuple[Value, Value]], kept: tuple[Value, ...] = ()) -> list[int]:
        """Puts each input in a register that its output then owns, copying the inputs that live on."""
        registers = [_NOWHERE] * len(ties)
        copies: dict[int, int] = {}  # index -> source register
        for index, (value, output) in enumerate(ties):
            source = self.register[value]
            if source < 0 or value == ZERO:
                registers[index] = self._bind(output, self._take(output))
                self._fetch(value, registers[index])
            elif value in kept or any(value == later for later, _ in ties[index + 1 :]) or not self._can_steal(value):
                copies[index] = source
            else:
                self._evict(value)
                registers[index] = self._bind(output, source)
        for index, source in copies.items():
            if registers[index] >= 0:
                continue
            mate = next((other for other, held in copies.items() if held == source ^ 1 and registers[other] < 0), None)
            pairs = self._free_pairs()
            if mate is not None and pairs:
                pair = _lowest(pairs)
                self.steps.append(("movw", (pair, source & ~1)))
                registers[index] = self._bind(ties[index][1], pair | source & 1)
                registers[mate] = self._bind(ties[mate][1], pair | ~source & 1)
            else:
                registers[index] = self._bind(ties[index][1], self._take(ties[index][1]))
                self.steps.append(("mov", (registers[index], source)))
            # In a long run, the next copy may need this one's source to make room.
            pending = {held for other, held in copies.items() if registers[other] < 0}
            if source not in pending and source not in registers and self.holder[source] not in kept:
                self.locked &= ~(1 << source) | self.held
        return registers

    def _can_steal(self, value: Value) -> bool:
        """Whether the value is dead, or would be the next to leave its register anyway."""
        if not self.uses[value]:
            return True
        if self.loop:
            return False
        if self._is_doomed(value):
            return True
        return not self.free & ~self.lent and value == self._victim(~self.locked | 1 << self.register[value])

    def _is_doomed(self, value: Value) -> bool:
        """Whether the next call will push the value out of its register before anything uses it."""
        position, clobbers = self.calls[-1]
        return self.uses[value][-1] > position and bool(clobbers >> self.register[value] & 1)

    def _place(self, targets: dict[int, Value], changed: int) -> None:
        """Puts the values in their registers, and gets every live value out of the `changed` ones."""
        if changed & self.held:
            raise Infeasible("a loop needs more registers than there are")
        moves = {target: self.register[value] for target, value in targets.items() if self.register[value] >= 0}
        missing = {target: value for target, value in targets.items() if target not in moves}
        for source, value in enumerate(self.holder):
            if value and changed >> source & 1:
                room = self.free & ~self.lent & ~changed if self.uses[value] and value not in self.bystanders else 0
                if room and self.uses[value][-1] > self.calls[-1][0]:
                    room &= 0 if value in self.home else ~self.calls[-1][1]
                if room:
                    self._unbind(value)
                    moves[self._bind(value, self._choose(room, False))] = source
                else:
                    self._evict(value)
        self._move_all({target: source for target, source in moves.items() if target != source})
        zeros = None
        for target, value in sorted(missing.items(), key=lambda item: self.home.get(item[1], (None, 0))[1]):
            if value == ZERO and missing.get(target ^ 1) == ZERO and zeros not in (None, target & ~1):
                self.steps += [("movw", (target, zeros))] if target % 2 == 0 else []
            else:
                zeros = target & ~1 if value == ZERO == missing.get(target ^ 1) else zeros
                self._fetch(value, target)
        self.touched |= changed
        self.constants = {held: known for held, known in self.constants.items() if not changed >> held & 1}

    def _move_all(self, moves: dict[int, int]) -> None:
        """Does all the moves, target -> source, as if at once."""
        while moves:
            sources = set(moves.values())
            ready = [target for target in moves if target not in sources]
            pair = next(
                (t for t in ready if t % 2 == moves[t] % 2 == 0 and t + 1 in ready and moves[t + 1] == moves[t] + 1),
                None,
            )
            if pair is not None:
                self.steps.append(("movw", (pair, moves.pop(pair))))
                del moves[pair + 1]
            elif ready:
                self.steps.append(("mov", (ready[0], moves.pop(ready[0]))))
            else:  # only cycles are left: exchange two registers
                target, source = moves.popitem()
                self.steps += [("eor", (target, source)), ("eor", (source, target)), ("eor", (target, source))]
                moves = {t: source if s == target else s for t, s in moves.items()}
                moves = {t: s for t, s in moves.items() if t != s}

    # Handing out registers

    def _take(self, value: Value) -> int:
        """A free register for `value`."""
        hint = self.hint[value] if value > ANYTHING else _NOWHERE
        if hint >= _FIRST_PAIR:
            mate = self.pair_register.get(hint)
            if mate is not None and (self.free & ~self.lent) >> (mate ^ 1) & 1:
                return mate ^ 1
            if mate is None and self._free_pairs():
                return self.pair_register.setdefault(hint, _lowest(self._free_pairs()))
        elif hint >= 0:
            other = self.holder[hint]
            if other and not self.locked >> hint & 1 and self._is_doomed(other):
                self._evict(other)
            if self.free >> hint & 1:
                return hint
        if not self.free & ~self.lent:
            self._evict(self._victim(~self.locked))
        return self._choose(self.free & ~self.lent, self.wants_upper[value])

    def _choose(self, room: int, upper: bool) -> int:
        for preference in (self.paid | self.touched, ~_POINTERS, _UPPER if upper else ~_UPPER):
            room = room & preference or room
        for constant in self.constants:
            room = room & ~(1 << constant) or room
        return _lowest(room)

    def _free_pairs(self) -> int:
        room = self.free & ~self.lent & (self.paid | self.touched)
        if not room & room >> 1 & _EVEN:
            room = self.free & ~self.lent if not room & room - 1 else 0
        return room & room >> 1 & _EVEN

    def _take_upper(self, preferred: int = 0) -> int:
        room = (preferred or self.free & ~self.lent) & _UPPER
        if not room:
            value = self._victim(_UPPER & ~self.locked)
            source, lower = self.register[value], self.free & ~self.lent
            room = 1 << source
            if lower and not self.loop:
                self._unbind(value)
                self.steps.append(("mov", (self._bind(value, self._choose(lower, False)), source)))
            else:
                self._evict(value)
        register = self._choose(room, True)
        self.touched |= 1 << register
        return register

    def _victim(self, among: int) -> Value:
        among &= ~self.lent
        best, farthest = ZERO, -1
        for register, value in enumerate(self.holder):
            if value and among >> register & 1 and (not self.loop or value in self.bystanders):
                distance = self.uses[value][-1] + (_CLEAN_BONUS if value in self.home else 0)
                if distance > farthest:
                    best, farthest = value, distance
        if not best:
            raise Infeasible("one step needs more registers than there are")
        return best

    def _bind(self, value: Value, register: int) -> int:
        self.register[value], self.holder[register] = register, value
        self.free &= ~(1 << register)
        self.locked |= 1 << register
        self.touched |= 1 << register
        self.constants.pop(register, None)
        return register

    def _unbind(self, value: Value) -> None:
        register = self.register[value]
        self.register[value], self.holder[register] = _NOWHERE, ZERO
        self.free |= 1 << register

    def _evict(self, value: Value) -> None:
        if self.uses[value] and value not in self.home:
            if self.loop and value not in self.bystanders:
                raise Infeasible("a loop needs more registers than there are")
            slot = heapq.heappop(self.free_slots) if self.free_slots else self.spills.size
            self.spills.size = max(self.spills.size, slot + 1)
            self.home[value] = self.spills, slot
            # A loop doesn't change its bystanders, so they are saved once, ahead of it.
            steps = self.steps if self.outer_steps is None else self.outer_steps
            steps.append(Access(True, self.register[value], Y, self.spills, slot))
        self._unbind(value)

    def _forget(self, value: Value) -> None:
        if self.register[value] >= 0:
            self._unbind(value)
        if value in self.home:
            buffer, slot = self.home.pop(value)
            if buffer is self.spills:
                heapq.heappush(self.free_slots, slot)
