"""One definition of a layer of C, with what it uses and what it takes of flash and stack."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from ecckit.gen.c_layer.layer import Frames
from ecckit.gen.routine import Routine


class DefinitionKind(Enum):
    DECLARATION = auto()  # A macro, a structure, or the name of a routine in another file. It makes no code.
    TABLE = auto()
    FUNCTION = auto()
    ASSEMBLY = auto()  # A routine in the library's file of assembly. Its text in C is its prototype.
    EXTERNAL = auto()  # The same for one in any other file, such as a routine that was written as a `Program`.


@dataclass(frozen=True, eq=False, kw_only=True)
class Definition:
    name: str
    kind: DefinitionKind
    spell: Callable[[], str]  # gives its text in C, which most plans never need
    symbol: str  # its name in the object file
    uses: tuple["Definition", ...] = ()
    flash: int = 0  # its own, at most
    variables: int = 0  # the bytes of its locals or its members. For assembly this is all of its own stack
    overhead: int = 0  # what the compilers add to a function's variables at -Os
    members: tuple[str, ...] = ()  # of a structure
    # Gives its comment and its instructions in assembly. Where that is written by hand, a template has them.
    assembly: Callable[[], tuple[str, Sequence[str]]] | None = None
    routine: Routine | None = None  # of an external one that is a `Program`
    stack: Callable[[Frames], int] | None = None  # of an external one, with all that it calls

    @cached_property
    def closure(self) -> frozenset["Definition"]:
        """This definition and all that it needs."""
        return frozenset([self]).union(*(used.closure for used in self.uses))

    def frame(self, frames: Frames) -> int:
        """Its own stack, at most."""
        if self.kind is DefinitionKind.FUNCTION:
            return self.variables + (self.overhead if frames.allowance is None else frames.allowance)
        if self.stack:
            return self.stack(frames)
        return self.variables if self.kind is DefinitionKind.ASSEMBLY else 0


def needed_by(roots: Iterable[Definition]) -> frozenset[Definition]:
    return frozenset[Definition]().union(*(root.closure for root in roots))


def stack_meter(frames: Frames, outside: Mapping[str, int]) -> Callable[[Definition], int]:
    """A function that gives the most stack that a call of a definition takes.

    `outside` has the stack of the routines in other files, by their names here.
    """
    known: dict[Definition, int] = {}

    def stack(definition: Definition) -> int:
        if definition not in known:
            own = definition.frame(frames) + outside.get(definition.name, 0)
            known[definition] = own + max(map(stack, definition.uses), default=0)
        return known[definition]

    return stack
