"""AVR's register allocator. It has its own, since pairs, upper registers and pointers decide so much of its speed.

Registers are handed out as the selector asks for them. When none is free, the value whose next use is farthest away is
spilled (Belady's rule). Sets of registers are bit masks.
"""

import heapq
from collections.abc import Iterable

from ecckit.errors import Infeasible
from ecckit.gen.ir.values import ZERO, Buffer, Value
from ecckit.gen.targets.avr.addressing import Access, Step, Sweep
from ecckit.gen.targets.avr.operations import ANYTHING
from ecckit.isa.avr.registers import CALL_SAVED, UPPER, ZERO_REGISTER, X, Y, Z


def register_mask(registers: Iterable[int]) -> int:
    return sum(1 << register for register in set(registers))


def _lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


_ALL = (1 << 32) - 1
_EVEN = _ALL // 3
_UPPER = register_mask(UPPER)
_POINTERS = register_mask((X, X + 1, Z, Z + 1))
NOWHERE = -1
_NEVER = 1 << 60
FIRST_PAIR = 32  # hints from here up name a pair of values that should share an aligned register pair
_SLACK = 3  # the values that are needed latest, any of which may be spilled to clear a pair
_CLEAN_BONUS = 3  # a value that is in memory already is cheaper to evict, which is worth this many operations


class AvrAllocator:
    def __init__(self, values: int, public: bool, aside: Iterable[int]) -> None:
        self.uses: list[list[int]] = [[] for _ in range(values)]  # the next use is last
        self.hint = [NOWHERE] * values
        self.wants_upper = [False] * values
        self.calls: list[tuple[int, int]] = [(_NEVER, 0)]  # position and clobbers; the next call is last

        self.register = [NOWHERE] * values
        self.holder = [ZERO] * 32
        self.home: dict[Value, tuple[Buffer, int]] = {}
        self.in_place: dict[Value, int] = {}  # values in registers that are set aside: zero, and a fresh product
        self.aside = register_mask((Y, Y + 1, *aside))
        self.free = _ALL & ~self.aside
        self.lent = 0
        self.locked = 0  # in use by the operation at hand
        self.touched = 0
        # Registers whose use costs nothing more. The others must be saved and restored.
        self.paid = _ALL & ~register_mask((*CALL_SAVED, ZERO_REGISTER)) if public else _ALL
        self.constants: dict[int, int] = {}  # free register -> the mask or the zero that is still in it
        self.pair_register: dict[int, int] = {}

        self.spills = Buffer(0)
        self.free_slots: list[int] = []
        self.held_slots: list[int] = []  # those in which the open blocks keep their variables
        self.steps: list[Step] = []
        self.outer_steps: list[Step] | None = None  # inside a loop: the steps before it
        self.loop: Sweep | None = None
        self.bystanders: set[Value] = set()  # inside a loop: the values that only live through it
        self.held = 0  # inside a loop: registers that must be the same in every round

    # Getting values into registers

    def _read(self, value: Value) -> int:
        if self.register[value] < 0:
            self._fetch(value, self._bind(value, self._take(value)))
        return self.register[value]

    def _source(self, value: Value) -> int:
        """A register that holds the value, and that is only to be read."""
        return self.in_place[value] if value in self.in_place else self._read(value)

    def _fetch(self, value: Value, register: int) -> None:
        if value == ZERO:
            self.steps.append(("clr", (register,)))
        elif value in self.in_place:
            self.steps.append(("mov", (register, self.in_place[value])))
        elif value != ANYTHING:
            self.steps.append(Access(False, register, Y, *self.home[value]))

    def _cost_to_overwrite(self, value: Value, output: Value) -> float:
        """Roughly the cycles lost, now or later, if `output` is computed in this value's place."""
        register, hint = self.register[value], self.hint[output]
        misplaced = register >= 0 and 0 <= hint < FIRST_PAIR and register != hint
        if not self.uses[value]:
            return misplaced
        soon = 1 / (2 + self.uses[value][-1])  # of two that live on, keep the one that is needed first
        if register < 0:
            return 0.5 + soon
        return soon + (misplaced if self._is_doomed(value) else 2)

    def _overwrite(self, ties: list[tuple[Value, Value]], kept: tuple[Value, ...] = ()) -> list[int]:
        """Puts each input in a register that its output then owns, copying the inputs that live on."""
        registers = [NOWHERE] * len(ties)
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
            if mate is not None and (pair := self._take_pair(NOWHERE)) is not None:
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
        hint = self.hint[value] if value > ANYTHING else NOWHERE
        if hint >= FIRST_PAIR:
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

    def _take_pair(self, hint: int) -> int | None:
        """An aligned pair, if that spills nothing that would not soon be spilled anyway."""
        if 0 <= hint < FIRST_PAIR and hint % 2 == 0 and self.free >> hint & 3 == 3:
            return hint
        if pairs := self._free_pairs():
            return _lowest(pairs)
        if self.free.bit_count() >= 2:
            return None
        unlocked = (value for register, value in enumerate(self.holder) if value and not self.locked >> register & 1)
        movable = (value for value in unlocked if not self.loop or value in self.bystanders)
        doomed = heapq.nlargest(_SLACK, movable, key=lambda value: self.uses[value][-1])
        room = self.free | register_mask(self.register[value] for value in doomed)
        pairs = room & room >> 1 & _EVEN
        if not pairs:
            return None
        low = _lowest(pairs & (self.free | self.free >> 1) or pairs)
        for value in filter(None, self.holder[low : low + 2]):
            self._evict(value)
        return low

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
        self.register[value], self.holder[register] = NOWHERE, ZERO
        self.free |= 1 << register

    def _evict(self, value: Value) -> None:
        self._save(value)
        self._unbind(value)

    def _save(self, value: Value) -> None:
        if self.uses[value] and value not in self.home:
            if self.loop and value not in self.bystanders:
                raise Infeasible("a loop needs more registers than there are")
            slot = heapq.heappop(self.free_slots) if self.free_slots else self.spills.size
            self.spills.size = max(self.spills.size, slot + 1)
            self.home[value] = self.spills, slot
            # A loop doesn't change its bystanders, so they are saved once, ahead of it.
            steps = self.steps if self.outer_steps is None else self.outer_steps
            steps.append(Access(True, self.register[value], Y, self.spills, slot))

    def _forget(self, value: Value) -> None:
        if self.register[value] >= 0:
            self._unbind(value)
        if value in self.home:
            self._drop_home(value)

    def _drop_home(self, value: Value) -> None:
        if value in self.home:
            buffer, slot = self.home.pop(value)
            if buffer is self.spills and slot not in self.held_slots:
                heapq.heappush(self.free_slots, slot)
