"""What methods are given, and the three things that they can offer in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ecckit.contract.functions import FUNCTIONS
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import Address
from ecckit.gen.method import Candidate, Chosen, Cost, Memo, Method, Problem, no_offers
from ecckit.gen.routine import Routine, flash

P_co = TypeVar("P_co", bound=Program, covariant=True)
J = TypeVar("J", bound="Job[Program]")


class Job(Memo, ABC, Generic[P_co]):
    """A problem in a target's terms, and the routines made for it so far. Sizes are in words."""

    word: int  # in bits
    program_type: type[P_co]
    scale = Cost(1, 1, 1)  # turns the shared estimates, which are in AVR's cycles and bytes, into the target's
    run: int  # how many words of each of two operands a loop's body takes at once
    base_sizes: range  # of the straight-line products that subroutine levels end in
    fold_blocks: tuple[int, ...]  # longer blocks waste less at their ends, and crowd the registers more
    fold_trials = 4  # how many of the longest that suit the polynomial are tried

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.field, self.constant_time, self.named = problem.field, problem.constant_time, problem.methods
        self.part = problem.part
        self.block = problem.block and problem.block // self.word
        self.window, self.karatsuba = problem.window, problem.karatsuba
        self.bits, self.size = self.field.degree, self.words(self.field.degree)
        self.unit = "byte" if self.word == 8 else "word"
        self.tail = self.field.exponents[1:]  # x^m is the sum of these powers of x
        self.reductions: list[Reduction] = []

    def words(self, bits: int) -> int:
        return -(-bits // self.word)

    def scaled(self, cycles: float = 0, flash: float = 0, stack: float = 0) -> Cost:
        return Cost(cycles * self.scale.cycles, flash * self.scale.flash, stack * self.scale.stack)

    def blocks(self, usual: Iterable[int]) -> list[int]:
        """The block sizes to try: the one asked for, or else the usual ones, none longer than an element."""
        return sorted({min(block, self.size) for block in ([self.block] if self.block else usual)})

    def program(self, function: str) -> P_co:
        return self.routine(function, FUNCTIONS[function].argument_names, public=True)

    def routine(self, name: str, arguments: Sequence[str], public: bool = False) -> P_co:
        return self.program_type(name, arguments, self.part, public, integers=False)

    @abstractmethod
    def caller_stack(self, routine: Routine) -> int:
        """The stack of a public function that does nothing but call this private routine."""


AnyJob = Job[Program]


class Reduction(ABC):
    """A way to end a function: reduce a wide value and store the result."""

    method: str
    description: str
    cost: Cost  # of reducing from memory, without the flash of `shared`
    shared: tuple[Routine, ...] = ()
    buffer_size: int
    buffered = False  # whether even a value in registers must pass through a buffer

    def buffer(self, program: Program) -> Address:
        """Room in the frame for a wide value that goes to `from_buffer`."""
        return program.buffer(self.buffer_size)

    @abstractmethod
    def from_buffer(self, program: Program, wide: Address, bits: int, result: Address) -> None:
        """May overwrite the buffer."""

    @abstractmethod
    def from_polynomial(self, program: Program, wide: Polynomial, result: Address) -> None: ...

    @abstractmethod
    def standalone(self) -> Routine:
        """The public `reduce`."""

    def shrink(self, wide: Polynomial) -> Polynomial:
        """Reduces partly, where that is cheap."""
        return wide

    def variants(self) -> Iterable["Reduction"]:
        """Other settings, which may suit the registers of a particular caller better."""
        return ()


class Product(ABC):
    """A way to multiply two elements."""

    method: str
    description: str
    estimate: Cost  # of the unreduced product, without the flash of `shared`
    shared: tuple[Routine, ...] = ()
    prepared_bytes = 0  # 0 if preparing an operand saves nothing
    unroll: str | None = None  # which of UNROLLINGS it is, if it follows a plan
    fuses = False  # whether the product goes to the reduction without passing through a buffer

    def total(self) -> Cost:
        return self.estimate + Cost(flash=flash(self.shared))

    @abstractmethod
    def wide(self) -> Routine: ...

    @abstractmethod
    def mul(self, reduction: Reduction) -> Routine: ...

    def prepared(self, reduction: Reduction) -> tuple[Routine, Routine]:
        """`mul_prepared` and `prepare`."""
        raise NotImplementedError

    def preparable(self) -> "Product":
        """The product that `mul_prepared` should use beside this one."""
        return self

    def already_built(self) -> "Product":
        """This product, for a second function, with whatever it can share with the first counted as shared."""
        return self


@dataclass(frozen=True, kw_only=True)
class Recipe(Method, Generic[J]):
    """How a method makes code. Products are paired with reductions to make `mul` and its relatives.

    Candidates are whole functions.
    """

    products: Callable[[J], Iterable[Product]] = no_offers
    reductions: Callable[[J], Iterable[Reduction]] = no_offers
    candidates: Callable[[J, str, Chosen], Iterable[Candidate]] = no_offers
