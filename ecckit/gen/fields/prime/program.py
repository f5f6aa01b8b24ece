"""A function on integers of several words, for any of the three cores. Offsets are in bytes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from ecckit.gen.fields.prime.allocate import Allocator
from ecckit.gen.fields.prime.operations import Carry, Kind, Operation, Place, Pointer, Slot, Word, without_dead
from ecckit.gen.ir.tally import Tally
from ecckit.gen.routine import Routine

Sum = list[Word | None]  # three words, lowest first. None is a word that is still zero


class Program(ABC):
    bits: int  # of a word
    step: int  # words that one round of a simple loop takes
    limbs: tuple[int, ...]  # how many words of each operand one round of a rolled product may take
    argument_registers: Sequence[tuple[int, ...]]
    registers: Sequence[int]
    constant_registers: Sequence[int]
    elbow_room: int
    has_pairs = False

    def __init__(self, name: str, mcu: str, arguments: int) -> None:
        self.name, self.mcu, self.size = name, mcu, self.bits // 8
        self.arguments = [tuple(Word() for _ in registers) for registers in self.argument_registers[:arguments]]
        self.constant_time, self.carry_is_live, self.multiplies = True, False, False
        self.tally: Tally[Any]
        self.known: dict[Word, int] = {}  # the words that still hold their constants
        self._operations: list[Operation] = []
        self._buffer_bytes = self._slots = 0
        self._calls = False
        self._numbers = count(1)

    # What each core does in its own way

    @abstractmethod
    def _constant(self, value: int) -> Word: ...

    @abstractmethod
    def add(self, word: Word, other: Word | None, *, carry: bool = False, subtract: bool = False) -> None: ...

    @abstractmethod
    def logic(self, operation: str, word: Word, other: Word) -> None:
        """`and`, `or` or `xor`, into the first."""

    @abstractmethod
    def sign(self, word: Word) -> Word:
        """A word that is filled with the top bit of this one."""

    @abstractmethod
    def halve(self, word: Word) -> None: ...

    @abstractmethod
    def accumulate(self, total: Sum, products: Sequence[tuple[Word, Word, bool]], is_last: bool = False) -> None:
        """Adds each pair's product. The flag says whether that may carry into the third word.

        Of the last column, only the lowest word is read.
        """

    @abstractmethod
    def load(self, pointer: Pointer, offset: int, byte: bool = False) -> Word: ...

    @abstractmethod
    def store(self, pointer: Pointer, offset: int, word: Word, byte: bool = False) -> None: ...

    @abstractmethod
    def advance(self, pointer: Pointer, distance: int) -> None: ...

    @abstractmethod
    def fetch(self, register: int, place: Place) -> None: ...

    @abstractmethod
    def save(self, register: int, slot: Slot) -> None: ...

    @abstractmethod
    def _frame_address(self, offset: Callable[[], int]) -> Pointer: ...

    @abstractmethod
    def _enter(self, touched: set[int], frame: int) -> None:
        """Starts a new listing."""

    @abstractmethod
    def _leave(self, touched: set[int], frame: int, notes: Sequence[str]) -> Routine: ...

    @abstractmethod
    def _call(self, routine: Routine) -> None: ...

    @abstractmethod
    def _compare(self, register: int, count_down: bool) -> None:
        """Sets the zero flag by the register, perhaps after taking one from it."""

    @abstractmethod
    def _repeat(self, label: str, distance: int, times: float) -> None:
        """Goes back that many bytes unless the zero flag is set, which it is once in `times`."""

    @abstractmethod
    def _jump(self, label: str, unless: str | None) -> None:
        """With `unless`, the label of the next instruction, it jumps only if the zero flag is set."""

    def _forget_pointers(self) -> None:  # noqa: B027 (only AVR keeps track of any)
        """Control may come here from elsewhere."""

    # The rest

    def record(
        self, emit: Callable[..., object], roles: str, *words: Word, carry: Carry = Carry.KEEPS, pure: bool = False
    ) -> None:
        self._append(Operation(emit, roles, words, carry, pure=pure))

    def _append(self, operation: Operation) -> None:
        self._operations.append(operation)
        for role, word in zip(operation.roles, operation.words, strict=True):
            if role in "mwu":
                self.known.pop(word, None)

    def constant(self, value: int) -> Word:
        """Only 0 may be asked for inside a carry chain."""
        self.known[word := self._constant(value)] = value
        return word

    def most(self, word: Word) -> int:
        return self.known.get(word, (1 << self.bits) - 1)

    def phase(self, name: str, comment: str) -> None:
        self.record(lambda: self.tally.phase(name, comment), "")

    def assign(self, target: Word, source: Word) -> None:
        self._append(Operation(self.fetch, "ws", (target, source), kind=Kind.COPY, pure=True))

    def copy(self, word: Word) -> Word:
        self.assign(result := Word(), word)
        return result

    def offset(self, pointer: Pointer, distance: int = 0) -> Pointer:
        """A new pointer."""
        self.advance(result := tuple(map(self.copy, pointer)), distance)
        return result

    def buffer(self, words: int) -> Pointer:
        start = self._buffer_bytes
        self._buffer_bytes += words * self.size
        return self._frame_address(lambda: self._slots * self.size + start)

    def call(self, routine: Routine, *arguments: Pointer) -> None:
        def emit(*slots: Slot) -> None:
            for register, slot in zip((r for each in self.argument_registers for r in each), slots, strict=False):
                self.fetch(register, slot)
            self._call(routine)

        words = tuple(word for argument in arguments for word in argument)
        self._operations.append(Operation(emit, "s" * len(words), words, Carry.SPOILS, Kind.CALL))
        self._calls = True
        self._forget_pointers()

    def give(self, word: Word) -> None:
        """Returns the word as an int. Nothing may follow."""

        def emit(place: Place) -> None:
            low, *high = self.argument_registers[0]
            self.fetch(low, place)
            self._zero(high)

        self.record(emit, "s", word)

    def _zero(self, registers: Sequence[int]) -> None:
        assert not registers

    @contextmanager
    def loop(
        self, name: str, rounds: int | Word, pins: Sequence[Word] | None = None, times: float = 0
    ) -> Iterator[None]:
        """At least one round, and at most 256. A word that counts them is used up, and `times` is its mean.

        `pins` stay in registers as far as there are any. A loop with calls or loops inside has None.
        """
        if rounds == 1:
            yield
            return
        counter = rounds if isinstance(rounds, Word) else self.constant(rounds % (1 << self.bits))
        times, head = times if isinstance(rounds, Word) else rounds, _Head(f"{name}{next(self._numbers)}")
        self._begin(head, times, [] if pins is None else [*pins, counter])
        yield

        def again() -> None:
            self.tally.weight = head.weight
            self._repeat(head.label, self.tally.size - head.size, times)

        self._control(Kind.END, lambda register: self._compare(register, True), "m", counter, then=again)

    @contextmanager
    def block(self, name: str, times: float, *, repeats: bool) -> Iterator[Callable[[Word], None]]:
        """Gives `go_on(word)`, which leaves the block if the word is 0. What follows it runs `times` times."""
        self.constant_time = False
        head = _Head(f"{name}{next(self._numbers)}")
        self._begin(head, 1 + times * repeats, [])

        def leave() -> None:
            self._jump(self.tally.local(f"{head.name}_end"), self.tally.local(f"{head.name}_on"))
            self.tally.label(f"{head.name}_on")
            self.tally.weight = head.weight * times

        def end() -> None:
            if repeats:
                self._jump(head.label, None)
            self.tally.label(f"{head.name}_end")
            self.tally.weight = head.weight

        yield lambda word: self._control(Kind.TEST, lambda r: self._compare(r, False), "r", word, then=leave)
        self._control(Kind.END, tuple, "", then=end)

    def _begin(self, head: "_Head", times: float, pins: list[Word]) -> None:
        def emit() -> None:
            head.label, head.size, head.weight = self.tally.label(head.name), self.tally.size, self.tally.weight
            self.tally.weight *= times

        self._operations.append(Operation(emit, carry=Carry.SPOILS, kind=Kind.BEGIN, pins=pins))
        self.known.clear()  # a later step of the block may change them
        self._forget_pointers()

    def _control(
        self, kind: Kind, emit: Callable[..., object], roles: str, *words: Word, then: Callable[[], object]
    ) -> None:
        self._operations.append(Operation(emit, roles, words, Carry.SPOILS, kind, then=then))
        self._forget_pointers()

    def finish(self, *notes: str) -> Routine:
        """The entry depends on the registers and slots that are used, so a first run finds those."""
        self._operations = without_dead(self._operations)
        first = self._run(set())
        self._slots = first.slots
        self._run(first.touched)
        self.tally.phase("frame", "leave")
        self.tally.constant_time &= self.constant_time
        return self._leave(first.touched, self._frame, notes)

    @property
    def _frame(self) -> int:
        return self._slots * self.size + self._buffer_bytes

    def _run(self, touched: set[int]) -> Allocator:
        self._enter(touched, self._frame)
        pairs = zip(self.arguments, self.argument_registers, strict=False)
        allocator = Allocator(self, self._operations, {w: r for ws, rs in pairs for w, r in zip(ws, rs, strict=True)})
        allocator.run()
        return allocator


class _Head:
    """The start of a block, as the listing at hand has it."""

    def __init__(self, name: str) -> None:
        self.name, self.label, self.size, self.weight = name, "", 0, 1.0


def arithmetic_carry(carry: bool) -> Carry:
    return Carry.USES if carry else Carry.SETS
