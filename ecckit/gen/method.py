"""What a method is, and what it offers to the search."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import astuple, dataclass, replace
from typing import Any, TypeVar

from ecckit.errors import Infeasible
from ecckit.gen.routine import Memory, Routine
from ecckit.isa.parts import Part
from ecckit.ref import BinaryField

T = TypeVar("T")
_M = TypeVar("_M", bound="Method")

# No function is unrolled beyond this many bytes. Past it loops cost a few percent, and unrolling takes long.
UNROLL_LIMIT = 32 * 1024
PARAMETERS = ("block", "window", "karatsuba", "unroll")  # of a multiplication
MOST_LEVELS = 8  # of Karatsuba
# A plan as one straight line; with a subroutine for each outer level; the same, with short loops in those subroutines.
UNROLLINGS = ("full", "nested", "compact")


@dataclass(frozen=True, kw_only=True)
class Method:
    """A named way to do some of `mul`, `sqr`, `inv` and `reduce`. Each back end adds how its methods make code."""

    name: str
    operations: tuple[str, ...]
    summary: str
    source: str
    default: bool = False  # whether it competes when no method is named
    parameters: tuple[str, ...] = ()  # which of PARAMETERS it takes
    variable_because: str = ""  # why it can't run in constant time; empty if it can
    indexes: tuple[Memory, ...] = ()  # where it looks things up by its operands

    def on(self: _M, part: Part) -> _M:
        for memory in self.indexes:
            if memory.is_cached(part) and not self.variable_because:
                reason = (
                    f"the operand indexes a table in {memory.value}, which a cache may cover on the {part.core.name}"
                )
                return replace(self, variable_because=reason)
        return self


def no_offers(*_: object) -> tuple[()]:
    return ()


class Memo:
    def __init__(self) -> None:
        self._memo: dict[Hashable, Any] = {}

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Routines are told apart by identity, so whatever two designs may share is made through here."""
        if key not in self._memo:
            self._memo[key] = make()
        result: T = self._memo[key]
        return result


@dataclass(frozen=True)
class Problem:
    """The part of a request that a back end sees."""

    field: BinaryField
    part: Part
    constant_time: bool
    methods: tuple[str, ...] = ()
    block: int | None = None  # in bits
    window: int | None = None
    karatsuba: int | None = None
    unroll: str | None = None

    def parameters(self) -> set[str]:
        """The names of those that were given."""
        return {name for name in PARAMETERS if getattr(self, name) is not None}


@dataclass(frozen=True)
class Cost:
    cycles: float = 0
    flash: float = 0
    stack: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.cycles + other.cycles, self.flash + other.flash, self.stack + other.stack)

    def __sub__(self, other: "Cost") -> "Cost":
        return Cost(self.cycles - other.cycles, self.flash - other.flash, self.stack - other.stack)


def undominated(options: Iterable[T], cost: Callable[[T], Cost], slack: float = 0) -> list[T]:
    """Drops each option that another matches in flash and stack, and in cycles beats by `slack`, a fraction."""
    kept: list[tuple[Cost, T]] = []
    for own, option in sorted(((cost(option), option) for option in options), key=lambda entry: astuple(entry[0])):
        limit = own.cycles / (1 + slack)
        if not any(o.cycles <= limit and o.flash <= own.flash and o.stack <= own.stack for o, _ in kept):
            kept.append((own, option))
    return [option for _, option in kept]


@dataclass(frozen=True, eq=False)
class Design:
    """Finished code for one function, and for any that only make sense with it, which come after."""

    method: str
    description: str
    routines: tuple[Routine, ...]
    prepared_bytes: int = 0
    key_bytes: int = 0  # of a hash's prepared key, if the caller keeps it
    variants: Callable[[], Iterable["Design"]] = tuple  # small changes, worth trying on the winner only

    @property
    def main(self) -> Routine:
        return self.routines[0]

    @property
    def stack(self) -> int:
        return max(routine.stack for routine in self.routines)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A design that may not have been built yet. Its estimate leaves out the flash of the `shared` routines."""

    estimate: Cost
    build: Callable[[], Design]
    shared: tuple[Routine, ...] = ()

    @classmethod
    def of(cls, design: Design) -> "Candidate":
        return cls(Cost(design.main.cycles, 0, design.stack), lambda: design, design.routines)

    def only_if(self, suits: Callable[[Design], bool]) -> "Candidate":
        """For a limit that the estimate can't settle. Building raises Infeasible if the design breaks it."""

        def build() -> Design:
            if not suits(design := self.build()):
                raise Infeasible("it doesn't fit beside the rest")
            return replace(design, variants=lambda: filter(suits, design.variants()))

        return Candidate(self.estimate, build, self.shared)


Chosen = Mapping[str, Design]  # the designs picked so far, by function
