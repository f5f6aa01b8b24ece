"""Gives words their registers as it lists the operations, spilling the word whose next use is farthest away.

Loads and stores change no flag on these cores, so a spill may come inside a carry chain.
"""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

from ecckit.errors import Infeasible
from ecckit.gen.fields.prime.operations import Carry, Kind, Operation, Place, Slot, Word

_SLACK = 3  # the words that are needed latest, any of which may be spilled to clear a pair


class Machine(Protocol):
    registers: Sequence[int]  # the cheapest to use first
    constant_registers: Sequence[int]
    elbow_room: int  # registers that a loop's body needs beside its pins
    has_pairs: bool  # whether one instruction fills an even register and the next
    carry_is_live: bool

    def fetch(self, register: int, place: Place) -> None: ...

    def save(self, register: int, slot: Slot) -> None: ...


class Allocator:
    def __init__(self, machine: Machine, operations: Sequence[Operation], arguments: Mapping[Word, int]) -> None:
        self._machine, self._operations = machine, operations
        self._uses, self._last = _uses(operations)
        self._register = {word: register for word, register in arguments.items() if word in self._last}
        self._holder = {register: word for word, register in self._register.items()}
        self._slot: dict[Word, Slot] = {}
        self._clean: set[Word] = set()
        self._free_slots: list[int] = []
        self._pins: list[set[Word]] = [set()]
        self.slots = 0
        self.touched: set[int] = set()

    def run(self) -> None:
        ending = defaultdict(list)
        for word, index in self._last.items():
            ending[index].append(word)
        for index, (operation, live) in enumerate(zip(self._operations, _carries(self._operations), strict=True)):
            self._machine.carry_is_live = live
            self._step(index, operation)
            for word in operation.words:
                self._uses[word].pop()
            for word in ending[index]:
                self._forget(word)

    def _step(self, index: int, operation: Operation) -> None:
        kind, words = operation.kind, operation.words
        if kind is Kind.COPY and words[1] in self._register and self._may_rename(index, *words):
            self._bind(words[0], self._release(words[1]))
            self._clean.discard(words[0])
            return
        if kind is Kind.BEGIN:
            room = len(self._machine.registers) - self._machine.elbow_room - len(self._pins[-1])
            self._pins.append(self._pins[-1] | set(operation.pins[:room]))
        if kind in (Kind.CALL, Kind.BEGIN, Kind.TEST, Kind.END):
            self._flush(keep=() if kind is Kind.CALL else words)
        if kind is Kind.BEGIN:
            for word in operation.pins[:room]:
                self._read(word, ())
                self._clean.discard(word)
        places = self._places(operation)
        operation.emit(*places)
        if kind in (Kind.TEST, Kind.END):
            self._machine.carry_is_live = True  # or rather the flag that the branch tests
            self._flush()
            operation.then()
        if kind is Kind.END:
            self._pins.pop()

    def _may_rename(self, index: int, target: Word, source: Word) -> bool:
        return self._last[source] == index and target not in self._register and source not in self._pins[-1]

    def _places(self, operation: Operation) -> list[Place]:
        pairs, busy = list(zip(operation.roles, operation.words, strict=True)), operation.words
        for role, word in pairs:
            if role in "rm":
                self._read(word, busy)
        if self._machine.has_pairs and operation.roles.endswith("ww") and not self._register.keys() & busy[-2:]:
            self._take_pair(busy)
        for role, word in pairs:
            if role in "wu" and word not in self._register:
                machine = self._machine
                self._bind(word, self._take(machine.constant_registers if role == "u" else machine.registers, busy))
            if role in "wum":
                self._clean.discard(word)
                self.touched.add(self._register[word])
        return [self._register[word] if word in self._register else self._slot[word] for word in busy]

    def _read(self, word: Word, busy: Sequence[Word]) -> None:
        if word not in self._register:
            register = self._bind(word, self._take(self._machine.registers, busy))
            self._machine.fetch(register, self._slot[word])

    def _take(self, among: Sequence[int], busy: Sequence[Word]) -> int:
        for register in among:
            if register not in self._holder:
                return register
        spare = [
            word for word in map(self._holder.__getitem__, among) if word not in busy and word not in self._pins[-1]
        ]
        if not spare:
            raise Infeasible("one step needs more registers than there are")
        return self._evict(max(spare, key=self._next_use))

    def _take_pair(self, busy: Sequence[Word]) -> None:
        """For the last two words, if that spills nothing that wouldn't soon be spilled anyway."""
        registers = self._machine.registers
        movable = [word for word in self._register if word not in busy and word not in self._pins[-1]]
        shortage = max(2 - sum(register not in self._holder for register in registers), 0)
        doomed = sorted(movable, key=self._next_use, reverse=True)[: _SLACK * bool(shortage)]
        pairs = {
            low: [*map(self._holder.get, (low, low + 1))] for low in registers if low % 2 == 0 and low + 1 in registers
        }
        for low, words in sorted(pairs.items(), key=lambda pair: -pair[1].count(None)):
            if all(word is None or word in doomed for word in words):
                for half, word in enumerate(words):
                    self._bind(busy[half - 2], self._evict(word) if word else low + half)
                return

    def _next_use(self, word: Word) -> int:
        return self._uses[word][-1] if self._uses[word] else self._last[word]

    def _flush(self, keep: Sequence[Word] = ()) -> None:
        for word in [word for word in self._register if word not in self._pins[-1] and word not in keep]:
            self._evict(word)

    def _evict(self, word: Word) -> int:
        if word not in self._clean:
            if word not in self._slot:
                self._slot[word] = Slot(heapq.heappop(self._free_slots) if self._free_slots else self.slots)
                self.slots = max(self.slots, self._slot[word].number + 1)
            self._machine.save(self._register[word], self._slot[word])
            self._clean.add(word)
        return self._release(word)

    def _bind(self, word: Word, register: int) -> int:
        self._register[word], self._holder[register] = register, word
        self.touched.add(register)
        return register

    def _release(self, word: Word) -> int:
        register = self._register.pop(word)
        del self._holder[register]
        return register

    def _forget(self, word: Word) -> None:
        if word in self._register:
            self._release(word)
        if word in self._slot:
            heapq.heappush(self._free_slots, self._slot.pop(word).number)


def _uses(operations: Sequence[Operation]) -> tuple[dict[Word, list[int]], dict[Word, int]]:
    """Where each word is used, the next use last; and where it dies, which is not inside a block that it came into."""
    uses: dict[Word, list[int]] = defaultdict(list)
    born: dict[Word, int] = {}
    last: dict[Word, int] = {}
    begins: list[int] = []
    for index, operation in enumerate(operations):
        for role, word in zip(operation.roles, operation.words, strict=True):
            uses[word].append(index)
            born.setdefault(word, index if role in "wu" else -1)
            last[word] = index
        if operation.kind is Kind.BEGIN:
            begins.append(index)
        elif operation.kind is Kind.END:
            begin = begins.pop()
            last |= {word: index for word in last if born[word] < begin < last[word]}
            last |= dict.fromkeys(operations[begin].pins, index)
    return {word: indices[::-1] for word, indices in uses.items()}, last


def _carries(operations: Sequence[Operation]) -> list[bool]:
    """Whether a carry is waiting to be used, as each operation begins."""
    live, result = False, []
    for operation in reversed(operations):
        assert not (live and operation.carry is Carry.SPOILS), "a carry would be lost"
        live = operation.carry is Carry.USES or (live and operation.carry is Carry.KEEPS)
        result.append(live)
    return result[::-1]
