"""What a prime field's methods are given, and the two things that they can offer in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ecckit.contract.prime_functions import BARE, PRIME_FUNCTIONS
from ecckit.gen.fields.prime.modulus import IntegerReduction, Modulus
from ecckit.gen.fields.prime.numbers import Number, Stored
from ecckit.gen.fields.prime.powers import Power, powers
from ecckit.gen.ir.program import MovableCursor, Program
from ecckit.gen.ir.values import ZERO
from ecckit.gen.method import Candidate, Cost, Design, Memo, Method, no_offers
from ecckit.gen.routine import Routine, flash
from ecckit.isa.parts import Part

Callees = Mapping[str, Routine]  # the public functions that are chosen already

_EQUATIONS = {"mul": "a * b", "sqr": "a * a", "add": "a + b", "sub": "a - b", "half": "a / 2"}
_BOUNDS = "Bounds: as for the public function, in whose form the elements are."


class PrimeJob(Memo):
    """A prime on a target's words, and the routines made for it so far."""

    def __init__(
        self, modulus: Modulus, part: Part, program: type[Program], karatsuba: int | None, bare: Sequence[str] = ()
    ) -> None:
        """Each function in `bare` only saves registers around a body of its own."""
        super().__init__()
        self.modulus, self.field, self.part, self.karatsuba = modulus, modulus.field, part, karatsuba
        self.program_type, self.bare = program, bare

    def routine(self, function: str, write: Callable[..., None], *parameters: Hashable) -> Routine:
        """A public function, whose body `write(program, modulus, *parameters)` records."""

        def make() -> Routine:
            arguments = PRIME_FUNCTIONS[function].argument_names
            program = self.program_type(function, arguments, self.part, public=True, integers=True)
            if function in self.bare:
                body = self.program_type(BARE + function, arguments, self.part, public=False, integers=True)
                write(body, self.modulus, *parameters)
                notes = f"The body of {function}, which saves no register: r = {_EQUATIONS[function]} mod p.", _BOUNDS
                program.call(body.finish(*notes), *program.arguments)
            else:
                write(program, self.modulus, *parameters)
            return program.finish()

        return self.once((function, write, parameters), make)

    def private(
        self, name: str, arguments: Sequence[str], write: Callable[..., Sequence[str]], *parameters: Hashable
    ) -> Routine:
        """The same for a private routine. `write` returns its notes."""

        def make() -> Routine:
            program = self.program_type(name, arguments, self.part, public=False, integers=True)
            return program.finish(*write(program, self.modulus, *parameters))

        return self.once((name, write, parameters), make)

    @property
    def freeze(self) -> Routine:
        """The routine that reduces an element fully. It saves its own registers, so that its many callers needn't."""

        def make() -> Routine:
            program = self.program_type(
                "freeze", "ra", self.part, public=not self.part.core.isa.compiled, integers=True
            )
            self.modulus.freeze(program, *map(program.at, program.arguments))
            return program.finish("r = a mod p. r may be a.", "Bounds: a is under 2p, and r under p.")

        return self.once("freeze", make)

    def powers(self, exponent: int, mul: Routine, sqr: Routine) -> list[Power]:
        return self.once((exponent, mul, sqr), lambda: list(powers(exponent, mul, sqr)))

    def power_candidate(
        self, key: Hashable, build: Callable[[], Design], work: float, callees: Sequence[Routine]
    ) -> Candidate:
        """A design whose time goes to its callees, and is in proportion to `work`.

        Its own code hardly depends on which designs they have, so the first that is built gives the others' estimates.
        """

        def own() -> Cost:
            main = build().main
            flash_added = flash([main, *callees]) - flash(callees)
            return Cost(main.cycles / work, flash_added, main.stack - max(each.stack for each in callees))

        sample = self.once(("power candidate", key), own)
        estimate = Cost(sample.cycles * work, sample.flash, sample.stack + max(each.stack for each in callees))
        return Candidate(estimate, build, tuple(callees))

    def cost_of(self, reduction: IntegerReduction) -> Cost:
        """What the reduction takes by itself, from a product in the frame."""
        routine = self.private("reduce", "r", _reduce_alone, reduction)
        return Cost(routine.cycles, flash([routine]), routine.stack)

    def calling(
        self,
        function: str,
        method: str,
        description: str,
        write: Callable[..., None],
        callees: Sequence[Routine | None],
    ) -> Iterator[Design]:
        """The design of a function that calls others, unless one of those is missing."""
        if all(callees):
            yield Design(method, description, (self.routine(function, write, *callees),))


def _reduce_alone(program: Program, modulus: Modulus, reduction: IntegerReduction) -> Sequence[str]:
    """It is only counted, and never run. One store stands for the product's, so that the frame is in use."""
    wide = Stored(reduction.buffer(program, 2 * modulus.words), 2 * modulus.words)
    wide.cursor.store(0, ZERO)
    reduction.reduce(program, wide, program.at(program.arguments[0]))
    return ()


@dataclass(frozen=True)
class SharedReduction(IntegerReduction):
    """A reduction as a routine of its own."""

    job: PrimeJob
    inner: IntegerReduction

    def buffer(self, program: Program, size: int) -> MovableCursor:
        return self.inner.buffer(program, size)

    def reduce(self, program: Program, wide: Number, result: MovableCursor) -> None:
        routine = self.job.private("reduce", "rt", _reduce_argument, self.inner)
        program.call(routine, result.address, self.stored(program, wide).address)


def _reduce_argument(program: Program, modulus: Modulus, reduction: IntegerReduction) -> Sequence[str]:
    r, t = map(program.at, program.arguments)
    reduction.reduce(program, Stored(t, 2 * modulus.words), r)
    return (
        f"r = t{' / R' if modulus.montgomery else ''} mod p. It may change t.",
        "Bounds: t is a product of two elements.",
    )


@dataclass(frozen=True)
class IntegerProduct(ABC):
    """A way to multiply two elements, or to square one, that leaves the reduction to another."""

    shares_routines = False  # whether `mul` and `sqr` call the same ones, among which the reduction should then be

    @property
    @abstractmethod
    def description(self) -> str: ...

    @abstractmethod
    def multiply(
        self, program: Program, modulus: Modulus, a: MovableCursor, b: MovableCursor | None, into: IntegerReduction
    ) -> Number:
        """a·b·2^padding, or a² in its place without a b. If that goes to memory, `into` gives the buffer."""


@dataclass(frozen=True, kw_only=True)
class PrimeRecipe(Method):
    """How a method makes code. Its products, for `mul` or `sqr`, are paired with the reductions of the prime's shape.

    Designs are whole functions. A method for `mul` gives `add`, `sub` and `mul_small` in its own style too.
    """

    products: Callable[[PrimeJob, str], Iterable[IntegerProduct]] = no_offers
    designs: Callable[[PrimeJob, str, Callees], Iterable[Design]] = no_offers
    candidates: Callable[[PrimeJob, Callees], Iterable[Candidate]] = no_offers  # for `inv`, if they are slow to build
    unfit_because: Callable[[PrimeJob], str] = lambda job: ""  # why it can't serve this prime; empty if it can
    unrolled: bool = False
    is_papers: bool = False  # whether Liu, Großschädl and Wong use it
