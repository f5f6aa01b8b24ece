"""What a target gives the generator."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from ecckit.gen.c_layer.layer import Layer
from ecckit.gen.fields.binary.hashing import Hashing
from ecckit.gen.fields.binary.job import J, Recipe
from ecckit.gen.fields.prime.job import PrimeRecipe
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.unwinding import Tracker
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine
from ecckit.isa.core import Capability, InstructionSet
from ecckit.isa.parts import Part


@dataclass(frozen=True)
class Assembly:
    """What it takes to annotate a finished listing."""

    tracker: type[Tracker]
    arguments: Sequence[str]  # the registers in which C passes them
    registers: Sequence[str]  # their names, by number
    call_saved: Sequence[int]

    def with_cfi(self, lines: Sequence[str]) -> list[str]:
        """The lines of one routine, with the directives that let a debugger unwind from any of its instructions.

        The file needs the prelude of its target's cfi.j2.
        """
        return self.tracker(lines).annotated()


@dataclass(frozen=True, eq=False, kw_only=True)
class Backend(Generic[J]):
    """All that the rest of the generator knows of a target, or of those of its cores that have the `needs`."""

    isa: InstructionSet
    needs: frozenset[Capability] = frozenset()
    c_layer: Layer
    parts: Mapping[str, Part]
    default_part: str
    template: str  # its name, less `.j2`, ends as the source file's does
    program: type[Program]
    assembly: Assembly | None  # Portable C has none.

    # For binary fields.
    job: type[J]
    methods: Sequence[Recipe[J]]
    simple: Callable[[J, str], Iterable[Design]]  # the functions that only add, copy or compare
    plain_prepared: Callable[[J, Routine], Design]  # mul_prepared as a call of mul
    hashing: Hashing[J]
    scaling: Callable[[J, str], Iterable[Design]]  # scale and scale_add

    # For prime fields.
    prime_methods: Sequence[PrimeRecipe]
    # With this much flash, a curve's formulas save all registers once, and call kernels' bodies that save none.
    bare_kernels_from: float = 16 * 1024

    def on(self, part: Part) -> "Backend[J]":
        """The same for one part, whose caches may leave some methods no constant time."""
        return replace(self, c_layer=self.c_layer.on(part), methods=[method.on(part) for method in self.methods])

    @property
    def word_bits(self) -> int:
        return self.isa.word_bits

    @property
    def name(self) -> str:
        return self.isa.name

    @property
    def compiled(self) -> bool:
        return self.isa.compiled
