"""A routine as a list of operations on words: the part that is the same on every target.

Every value has a mask of the bits that can be set. Work on bits that are known to be zero is never recorded, which is
what fits one method to the ragged top of every field. For an integer, the mask is also an upper bound, so a carry that
can't arise is never recorded either. Sizes and offsets are in the target's words.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple, TypeVar

from ecckit.gen.ir.operations import ADD, AND, BORROW_MASK, OR, SUB, XOR, AluOp, Block, Keep, Opcode, Operation
from ecckit.gen.ir.values import NO_CARRY, ZERO, Address, Carry, Role, Sink, Value
from ecckit.gen.routine import Routine, table
from ecckit.isa.parts import Part

LONGEST_LOOP = 256  # rounds, for which a counter of one byte is enough

Test = tuple[Value, str, Value]  # such as (a, "<", b)


class ProductTerm(NamedTuple):
    """A product of two words that is added to a column's sum."""

    x: Value
    y: Value
    overflows: bool  # whether adding it may carry into the sum's third word


PairTerm = tuple[Sequence[Value], Sequence[Value]]  # two factors of two words each


class Cursor(ABC):
    """Memory as seen through a pointer."""

    program: "Program"
    pointer: Hashable  # what a loop moves

    @abstractmethod
    def __add__(self, offset: int) -> "Cursor": ...

    @abstractmethod
    def later(self, offset: int, mask: int = -1) -> Value:
        """A word that is loaded when it is first used."""

    def store(self, offset: int, value: Value) -> None:
        raise TypeError("these words are constant")

    def load(self, offset: int, mask: int = -1) -> Value:
        value = self.later(offset, mask)
        self.program.force(value)
        return value


class MovableCursor(Cursor):
    """A cursor whose pointer is held in values. Any number may be in use at once, across loops and calls."""

    @abstractmethod
    def __add__(self, offset: int) -> "MovableCursor": ...

    @property
    def address(self) -> Address:
        raise TypeError("these words are not in RAM")

    @abstractmethod
    def walker(self, keep: Keep = Keep.HOT, offset: int = 0) -> "MovableCursor":
        """A cursor that starts `offset` further on, and whose pointer is a variable."""

    @abstractmethod
    def advance(self, offset: int) -> None:
        """Moves a walker."""

    def exchange(self, other: Any) -> None:
        """Swaps two walkers that were made from one cursor."""
        raise TypeError("these words are not in RAM")


class Program(ABC):
    """One routine. A private one takes its arguments as C does, but may change any register.

    Only a variable may be read after the loop or test in which it got its value. An operation with nothing to do
    returns its operand, so if that is a variable, the result follows later assignments: `copy` prevents it.
    """

    word: int  # in bits
    registers: int  # how many words can wait in registers while work goes on
    batch: int  # how many neighbouring words are best settled together
    downward = False  # whether a run of words is best settled from the top
    stride: int  # how many words of an integer one round of a simple loop takes
    barrel = False  # whether a shift by any distance is one instruction
    adds_in_products = False  # whether it has `multiply_add`
    multiplies_pairs = False  # whether it has `accumulate_pairs`
    streams_factors = False  # whether each column of a product best reads its factors from memory, in rising order
    burst = 1  # how many neighbouring words are best loaded together
    arguments: list[Address]

    def __init__(self, name: str, arguments: Sequence[str], part: Part, public: bool, integers: bool) -> None:
        """`integers` says that the program is for a prime field, which a target may treat in another way."""
        self.name, self.argument_names, self.part, self.core = name, tuple(arguments), part, part.core
        self.public, self.integers = public, integers
        self.constant_time = True
        self.ones = (1 << self.word) - 1
        self.operations: list[Operation] = []
        self.masks = [0]
        self.variables: dict[Value, Keep] = {}
        self.is_borrow = [False]  # for each carry
        self.unloaded: dict[Value, Any] = {}  # the values that nothing has asked for yet, and how to get each

    @abstractmethod
    def record(
        self,
        opcode: Opcode,
        outputs: tuple[Value, ...],
        inputs: tuple[Value, ...],
        detail: Any = None,
        carry_in: Carry = NO_CARRY,
        carry_out: Carry = NO_CARRY,
    ) -> None: ...

    def finish(self, *notes: str) -> Routine:
        routine = self._compile(notes)
        routine.constant_time &= self.constant_time and not any(each.is_cached(self.part) for each in routine.indexed)
        routine.arguments = self.argument_names
        return routine

    @abstractmethod
    def _compile(self, notes: Sequence[str]) -> Routine: ...

    # Values

    def word_mask(self, bits: int, index: int) -> int:
        """The bits of word `index` that a polynomial of `bits` bits can set."""
        return (1 << min(max(bits - self.word * index, 0), self.word)) - 1

    def words(self, bits: int) -> int:
        return -(-bits // self.word)

    def value(self, mask: int = -1) -> Value:
        if not mask & self.ones:
            return ZERO
        self.masks.append(mask & self.ones)
        return len(self.masks) - 1

    def assume(self, value: Value, mask: int) -> Value:
        """Notes what the algebra guarantees: that the value has no bit outside `mask`."""
        if not self.masks[value] & mask:
            return ZERO
        self.masks[value] &= mask
        return value

    def compute(self, alu: AluOp, *inputs: Value, mask: int = -1, carry: Carry = NO_CARRY) -> Value:
        result = self.value(mask)
        if result:
            self.record(Opcode.COMPUTE, (result,), inputs, alu, carry)
        return result

    @abstractmethod
    def constant(self, what: int) -> Value: ...

    @abstractmethod
    def force(self, value: Value) -> None:
        """Loads the value now, if that is still to be done."""

    # Variables

    def variable(self, first: Value = ZERO, keep: Keep = Keep.HOT) -> Value:
        variable = self.value()
        self.variables[variable] = keep
        self.assign(variable, first)
        return variable

    def assign(self, variable: Value, value: Value) -> None:
        if value != variable:
            self.record(Opcode.MOVE, (variable,), (value,))

    def assign_all(self, variables: Sequence[Value], values: Sequence[Value]) -> None:
        """Assigns as if all at once, so a value may be one of the variables."""
        safe = [self.copy(value) if value in variables[:index] else value for index, value in enumerate(values)]
        for variable, value in zip(variables, safe, strict=True):
            self.assign(variable, value)

    @abstractmethod
    def copy(self, value: Value) -> Value:
        """What a variable holds now."""

    # Logic

    def xor(self, a: Value, b: Value) -> Value:
        """Reuses a's register if it can, and else b's."""
        if not a or not b or a == b:
            return a ^ b
        result = self.value(self.masks[a] | self.masks[b])
        self.record(Opcode.COMPUTE, (result,), (a, b), XOR)
        return result

    def and_(self, a: Value, b: Value) -> Value:
        return self.compute(AND, a, b, mask=self.masks[a] & self.masks[b])

    def or_(self, a: Value, b: Value) -> Value:
        return self.compute(OR, a, b, mask=self.masks[a] | self.masks[b]) if a and b else a or b

    def keep(self, value: Value, mask: int) -> Value:
        """value & mask"""
        if not self.masks[value] & ~mask:
            return value
        result = self.value(self.masks[value] & mask)
        return result and self._keep(result, value, mask & self.ones)

    @abstractmethod
    def _keep(self, result: Value, value: Value, mask: int) -> Value: ...

    @abstractmethod
    def shifted(self, value: Value, bits: int) -> Value:
        """One word moved up by that many bits, or down. What leaves it is lost."""

    @abstractmethod
    def bit_mask(self, value: Value, bit: int) -> Value:
        """All ones if the value has that bit, and else zero."""

    def shifted_signed(self, value: Value, bits: int) -> Value:
        """A signed word moved down by that many bits."""
        return self.or_(self.shifted(value, -bits), self.shifted(self.bit_mask(value, self.word - 1), self.word - bits))

    def shift(self, block: Sequence[Value], left: bool) -> list[Value]:
        """Shifts a run of words, lowest first, by one bit. The bit that leaves the run is lost."""
        step, neighbours = (1, [ZERO, *block]) if left else (-1, [*block[1:], ZERO])
        return [
            self.or_(self.shifted(value, step), self.shifted(neighbour, step - step * self.word))
            for value, neighbour in zip(block, neighbours, strict=False)
        ]

    def rotate(self, block: Sequence[Value], left: bool) -> list[Value]:
        """Rotates a run of words by one bit."""
        if not left:
            return self.shift([*block, self.copy(block[0])], left=False)[:-1]
        doubled, carry = [], NO_CARRY
        for word in block:
            word, carry = self.add(word, word, carry)
            doubled.append(word)
        return [self.add(doubled[0], ZERO, carry)[0], *doubled[1:]]

    # Polynomials

    def by_residue(self, targets: Iterable[tuple[int, Sink]]) -> dict[int, list[tuple[int, Sink]]]:
        """Groups the targets of `add_shifted` by their shift within a word, each with its offset in whole words."""
        groups: dict[int, list[tuple[int, Sink]]] = {}
        for bits, sink in targets:
            groups.setdefault(bits % self.word, []).append((bits // self.word, sink))
        return groups

    @abstractmethod
    def add_shifted(self, block: Sequence[Value], targets: Iterable[tuple[int, Sink]]) -> None:
        """For each target, adds the block moved up by that many bits, which may be negative."""

    # Integers

    def plus(self, a: Value, b: Value) -> Value:
        """a + b within one word."""
        return self.compute(ADD, a, b) if a and b else a or b

    def minus(self, a: Value, b: Value) -> Value:
        """a - b within one word."""
        return self.compute(SUB, a, b) if b else a

    def carry(self, is_borrow: bool = False) -> Carry:
        """A new carry. It may be read anywhere later in its block: `place_carries` saves it if the flag can't."""
        self.is_borrow.append(is_borrow)
        return len(self.is_borrow) - 1

    def add(self, a: Value, b: Value, carry: Carry = NO_CARRY) -> tuple[Value, Carry]:
        """a + b + carry, and the carry out of that."""
        assert not self.is_borrow[carry]
        if not carry and not (a and b):
            return a or b, NO_CARRY
        most = self.masks[a] + self.masks[b] + bool(carry)
        result, carry_out = self.bounded(most), self.carry() if most > self.ones else NO_CARRY
        self.record(Opcode.COMPUTE, (result,), (a, b), ADD, carry, carry_out)
        return result, carry_out

    def subtract(self, a: Value, b: Value, borrow: Carry = NO_CARRY) -> tuple[Value, Carry]:
        """a - b - borrow, and the borrow out of that."""
        assert not borrow or self.is_borrow[borrow]
        if not borrow and not b:
            return a, NO_CARRY
        result, borrow_out = self.value(), self.carry(is_borrow=True)
        inputs, alu = ((a, b), SUB) if a or b else ((), BORROW_MASK)
        self.record(Opcode.COMPUTE, (result,), inputs, alu, borrow, borrow_out)
        return result, borrow_out

    def bounded(self, most: int) -> Value:
        """A new value that is a number up to `most`."""
        return self.value((1 << most.bit_length()) - 1)

    def carry_to_word(self, carry: Carry) -> Value:
        """The word that extends a sum or a difference: 0 or 1 for a carry, and 0 or -1 for a borrow."""
        return (self.subtract if self.is_borrow[carry] else self.add)(ZERO, ZERO, carry)[0]

    def word_to_carry(self, word: Value, is_borrow: bool) -> Carry:
        """Undoes `carry_to_word`."""
        return (self.subtract(ZERO, word) if is_borrow else self.add(word, self.constant(-1)))[1]

    def save_carry(self, carry: Carry) -> Value:
        """A word from which `restore_carry` gets it back. Subtracting a word from itself saves the flag in one step."""
        word = self.value()
        self.record(Opcode.COMPUTE, (word,), (), BORROW_MASK, carry)
        return word

    def restore_carry(self, word: Value, is_borrow: bool) -> Carry:
        """Negating the saved word sets the flag as it was, whichever way the core counts a borrow."""
        carry = self.subtract(ZERO, word)[1]
        self.is_borrow[carry] = is_borrow
        return carry

    def multiply(self, x: Value, y: Value) -> tuple[Value, Value]:
        """The low and the high word of the product. A target has either this or its own `accumulate`."""
        raise NotImplementedError

    def multiply_add(self, x: Value, y: Value, first: Value, second: Value) -> tuple[Value, Value]:
        """The low and the high word of x·y + first + second, which always fits the two."""
        raise NotImplementedError

    def multiply_low(self, x: Value, y: Value) -> Value:
        """The low word of the product."""
        return self.accumulate([ZERO] * 3, [ProductTerm(x, y, overflows=False)])[0] if x and y else ZERO

    def accumulate(self, total: Sequence[Value], terms: Sequence[ProductTerm]) -> list[Value]:
        """Adds products to a sum of three words, lowest first."""
        low, high, top = total
        for x, y, overflows in terms:
            product = self.multiply(x, y)
            low, carry = self.add(low, product[0])
            high, carry = self.add(high, product[1], carry)
            if overflows:
                top, _ = self.add(top, ZERO, carry)
        return [low, high, top]

    def accumulate_pairs(self, total: Sequence[Value], terms: Sequence[PairTerm], words: int) -> list[Value]:
        """Adds products to a sum of five words, lowest first. The result is known to fit that many of them."""
        raise NotImplementedError

    def largest(self, words: Sequence[Value]) -> int:
        """The most that a number of these words can be."""
        return sum(self.masks[word] << self.word * place for place, word in enumerate(words))

    def clobbers_carry(self, operation: Operation) -> bool:
        """Whether the target's instructions for the operation may change the carry flag."""
        return True

    def carries_in_words(self, operations: list[Operation]) -> list[Operation] | None:
        """A target that has no carry flag rewrites the operations so that none has a carry."""
        return None

    # Memory

    @abstractmethod
    def buffer(self, size: int) -> Address: ...

    @abstractmethod
    def at(self, address: Address, width: int | None = None) -> MovableCursor:
        """A cursor on words, or on items of `width` bytes."""

    @abstractmethod
    def point(self, pointer: Role, address: Address) -> Cursor:
        """A cursor that is good until the same role is pointed elsewhere, or released."""

    def release(self, *pointers: Role) -> None:  # noqa: B027
        """Says that these cursors are finished with."""

    @classmethod
    def table(cls, name: str, words: Sequence[int], note: str, width: int | None = None) -> Routine:
        """Constant words, or items of `width` bytes, in flash."""
        size = width or cls.word // 8
        return table(name, b"".join(each.to_bytes(size, "little") for each in words), note, alignment=max(size, 2))

    @abstractmethod
    def in_table(self, words: Routine) -> MovableCursor:
        """A cursor on a table. Its words must be read in rising order, with no other table or call among them."""

    @abstractmethod
    def integer(self, argument: Address) -> list[Value]:
        """The words of an argument that is an int, lowest first."""

    def short(self, argument: Address) -> list[Value]:
        """The same for a uint16_t. Where a word is longer, each calling convention has the caller extend it."""
        return [self.assume(word, 0xFFFF) for word in self.integer(argument)]

    # Control

    @abstractmethod
    def phase(self, name: str, comment: str | None = None) -> None:
        """Books the cycles that follow under `name`."""

    @abstractmethod
    def call(self, routine: Routine, *arguments: Address | Sequence[Value], results: int = 0) -> list[Value]:
        """Each argument is an address, or the words of a number. Of the cursors with roles, the frame's survives.

        Returns that many words of what the routine passes to `result`.
        """

    @abstractmethod
    def result(self, *words: Value) -> None:
        """The last operation of a function that returns an int. A private routine in assembly may return two words."""

    @abstractmethod
    def loop(self, name: str, count: int, strides: Mapping[Any, int]) -> AbstractContextManager[None]:
        """Repeats the body with each cursor's pointer further on by its stride. Afterwards they are as before."""

    def _record_edge(self, opcode: Opcode, outputs: tuple[Value, ...], inputs: tuple[Value, ...], block: Block) -> None:
        self.record(opcode, outputs, inputs, block)

    @contextmanager
    def count_down(self, name: str, count: Value, times: float) -> Iterator[None]:
        """Runs the body `count` times, which is `times` on average. A count of 0 stands for 2 to the word's bits."""
        counter, block = self.variable(count), Block(name, times)
        self._record_edge(Opcode.BEGIN, (), (), block)
        yield
        self._record_edge(Opcode.AGAIN, (counter,), (counter,), block)

    @contextmanager
    def times(self, name: str, count: int) -> Iterator[None]:
        assert 0 < count <= LONGEST_LOOP
        if count == 1:
            yield
        else:
            with self.count_down(name, self.constant(count), count):
                yield

    @contextmanager
    def repeat(self, name: str, times: float, test: Test) -> Iterator[None]:
        """Runs the body, and again while the test, which is of variables and constants, holds."""
        block = Block(name, times, test[1])
        self._record_edge(Opcode.BEGIN, (), (), block)
        yield
        self._record_edge(Opcode.AGAIN, (), (test[0], test[2]), block)

    @contextmanager
    def when(self, name: str, chance: float, test: Test) -> Iterator[None]:
        block = Block(name, chance, test[1])
        self._record_edge(Opcode.IF, (), (test[0], test[2]), block)
        yield
        self._record_edge(Opcode.END, (), (), block)


P = TypeVar("P", bound=Program)
