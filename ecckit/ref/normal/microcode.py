"""The coprocessor's microprogram, which the model runs and the Verilog's control unit holds.

For K-163 in affine coordinates it is Figure 3 of Azarderakhsh, Järvinen and Mozaffari-Kermani (2014). The design
departs from the paper in these ways:

- In the paper, a Frobenius map that follows another starts from the wrong register. Here it first loads y1, in one more
  cycle.
- The printed addition takes a cycle more than the stated 1,985. Here x3 takes one line fewer.
- In the paper, k = 0 and Q = ±P give a wrong point. Here they raise `error`.
- The paper's time depends on the scalar, its point is not checked, and it describes no erasing. Here the default has a
  fixed latency and checks the point, and a reset or the end of a run erases the key and what came from it.
- The paper's key has m bits, and its end is not specified. Here it has up to two more, and a count of digits. On K-163,
  10% of scalars need the first of those bits and 2% the second.
- The paper's inversion is for m = 163. Here the chain is found by search, with factors of 2 and 3. A chain that needs
  its operand again computes it anew, so no degree takes a third temporary.

The check of the point is that y² + xy + x³ + ax² is 1, and that x has the trace of a. With the cofactor 4, y + λx must
also have the trace 0, where λ² + λ = x. In a normal basis a trace is the parity of the bits.

No addition meets equal or opposite points if the point has order n and the key is that of a scalar from 1 to n − 1. For
that, a partial sum of the digits, plus or minus 1, would have to be a multiple of δ. Such a number is not 0, and its
absolute value is at most √(4n/7) + 2, which is under |δ| = √n once n is over 67. On the curves with a smaller n, the
tests try every scalar.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from ecckit.ref.normal.inversion import InversionChain
from ecckit.ref.normal.multiplier import Multiplier

PRODUCT = "product"


class Feedback(Enum):
    """What Z's adder gets beside its source."""

    ZERO = ""
    ONE = "1"
    Z = "z"
    SQUARE = "z >> 1"
    DIGIT = "z >> digit"


class Condition(Enum):
    """What Z must be, or the run fails. A whole turn of Z shows each of its bits at one place."""

    NOTHING = ""
    ONE = "is 1"  # all its bits are ones
    NO_TRACE = "has the trace 0"  # an even number of its bits are ones


@dataclass(frozen=True)
class Microinstruction:
    """One line, which takes `cycles` cycles. Z gets source + feedback, another register gets Z, or T2 rotates."""

    target: str
    source: str = ""  # a register or PRODUCT
    feedback: Feedback = Feedback.ZERO  # If the target is T2, SQUARE or DIGIT rotates it.
    cycles: int = 1
    only_if: int = 0  # With 1 or -1, the line runs only for a digit of that sign.
    checked: bool = False  # whether it is an error that T1 is zero
    advances: bool = False  # whether it moves on to the scalar's next digit
    condition: Condition = Condition.NOTHING
    alternates: bool = False  # whether the source is added only in every second cycle, beginning with the second

    def __str__(self) -> str:
        if self.condition is not Condition.NOTHING:
            text = f"fail unless z {self.condition.value}"
        elif self.alternates:
            text = f"z <- (z >> 2) + {self.source}, {self.cycles // 2} times"
        elif self.source == PRODUCT:
            text = "z <- t1 * t2, unless t1 is 0" if self.checked else "z <- t1 * t2"
        elif self.target == "z" or self.feedback.value:
            fed = self.feedback.value.replace("z", self.target)
            terms = (f"({fed})" if self.source and ">" in fed else fed, self.source)
            text = f"{self.target} <- {' + '.join(filter(None, terms))}"
            if self.cycles > 1:
                text += f", {self.cycles} times"
        else:
            text = f"{self.target} <- z"
        return {0: "", 1: "if adding: ", -1: "if subtracting: "}[self.only_if] + text


Routine = tuple[Microinstruction, ...]


@dataclass(frozen=True)
class Microprogram:
    """`first` and `add` leave y1 in Z, so the Frobenius map after them skips its first line.

    `check` and `last` may be empty.
    """

    check: Routine
    first: Routine
    frobenius: Routine
    add: Routine
    last: Routine

    @property
    def routines(self) -> dict[str, Routine]:
        return {name: steps for name, steps in vars(self).items() if steps}

    @property
    def steps(self) -> list[Microinstruction]:
        return [step for routine in self.routines.values() for step in routine]

    def address(self, routine: str) -> int:
        names = list(self.routines)
        return sum(len(self.routines[name]) for name in names[: names.index(routine)])


def cycles(steps: Sequence[Microinstruction], sign: int = 1) -> int:
    return sum(step.cycles for step in steps if step.only_if != -sign)


class _MicrocodeWriter:
    def __init__(self, multiplier: Multiplier, chain: InversionChain, a: int) -> None:
        self._multiplier, self._chain, self._a = multiplier, chain, a
        self._steps: list[Microinstruction] = []
        self._lag = 0  # A multiplication leaves T2 this many rotations short of its value.

    def routine(self, write: Callable[..., None], *arguments: bool) -> Routine:
        self._steps = []
        write(*arguments)
        return tuple(self._steps)

    def check(self) -> None:
        """Fails unless (x, y) has order n, which is when it is on the curve and can be halved as the cofactor asks.

        A point can be halved just when x has the trace of a. With the cofactor 4 a is 0, and its halves must halve too.
        They do just when y + λx has the trace 0, where λ² + λ = x (Knudsen, 1999). The half-trace of x is such a λ.
        """
        self._z("x")
        self._store("t1")
        self._z("y", Feedback.SQUARE)
        if self._a:
            self._add("x")
        self._mul("t2", then="x1")
        self._z("y")
        self._z("x1", Feedback.SQUARE)  # y² + x(x² + y + ax)
        self._require(Condition.ONE)
        self._z("x", Feedback.ONE if self._a else Feedback.ZERO)
        self._require(Condition.NO_TRACE)
        if not self._a:
            self._store("t1")
            self._steps.append(
                Microinstruction("z", "x", Feedback.SQUARE, self._multiplier.basis.degree - 1, alternates=True)
            )
            self._mul("t2")
            self._add("y")
            self._require(Condition.NO_TRACE)

    def first(self, is_mixed: bool) -> None:
        if is_mixed:
            self._z("", Feedback.ONE)
            self._store("z1")
        self._z("x")
        self._store("x1")
        self._z("y", only_if=1)
        self._z("y", Feedback.Z, only_if=-1)
        self._store("y1")

    def frobenius(self, is_mixed: bool) -> None:
        for name in ("y1", "x1", "z1") if is_mixed else ("y1", "x1"):
            self._z(name)
            self._square()
            self._store(name)
        self._steps[1] = replace(self._steps[1], advances=True)

    def affine_add(self) -> None:
        """Z holds x1. With the slope s, x3 + x = s² + s + x1 + a, and y3 = s·(x3 + x) + x3 + y."""
        self._add("x")
        self._invert("x1", "x")
        self._store("t1")
        self._z("y1")
        self._add_y()
        self._mul("t2", then="t1")
        self._z("t1", Feedback.SQUARE)
        self._add("x1")
        if self._a:
            self._store("x1")
            self._z("x1", Feedback.ONE)
        self._store("t2")
        self._add("x")
        self._store("x1")
        self._mul()
        self._add("x1")
        self._add_y()
        self._store("y1")

    def mixed_add(self) -> None:
        """The appendix's Algorithm 3, and Z holds z1. If B is 0, then so is every later z1, which `to_affine` sees."""
        self._square()
        self._store("t1")
        self._z("y")
        self._add("x", only_if=-1)
        self._mul("t2")
        self._add("y1")
        self._store("t3")  # A
        self._z("x")
        self._store("t1")
        self._z("z1")
        self._mul("t2")
        self._add("x1")
        self._store("t2")  # B
        self._z("t3", Feedback.SQUARE)
        self._store("x1")
        self._z("z1")
        self._mul("t1", then="t2")  # C
        self._store("z1")
        self._z("x1", Feedback.Z if self._a else Feedback.ZERO)
        self._mul("t1", then="x1")
        self._z("t3")
        self._mul("t1", then="y1")  # AC
        self._z("t3")
        self._z("x1", Feedback.SQUARE)
        self._store("x1")  # x3
        self._z("z1")
        self._square()
        self._store("z1", "t2")  # z3
        self._z("x")
        self._mul("t1")
        self._add("x1")
        self._store("t2")  # D + x3
        self._z("y1")
        self._add("z1")
        self._mul("t1", then="y1")
        self._z("y")
        self._add("x", only_if=1)
        self._store("t1")
        self._z("z1")
        self._square()
        self._mul("t2")
        self._add("y1")
        self._store("y1")

    def to_affine(self) -> None:
        self._z("z1")
        self._invert("z1")
        self._store("t2")
        for name in ("x1", "y1"):
            if name == "y1":
                self._lag += 1  # One more rotation of T2 gives the square of the inverse, which y needs.
            self._z(name)
            self._mul("t1", then=name)

    def _invert(self, *terms: str) -> None:
        """Inverts Z. The operand is the sum of the registers `terms`, so a chain that needs it again takes no T3."""
        self._square()
        n, start = 1, len(self._steps)
        for step in self._chain.steps:
            if step == 1:
                self._square()
                self._store("t1")
                self._z(terms[0])
                self._add(*terms[1:])
                self._square()
            else:
                self._store("t1")
                self._rotate("z", n)
            self._mul("t2")
            if step == 3:
                self._lag += n
                self._mul("t1")
            n = n + 1 if step == 1 else n * step
        index = next(index for index in range(start, len(self._steps)) if self._steps[index].source == PRODUCT)
        self._steps[index] = replace(self._steps[index], checked=True)

    def _require(self, condition: Condition) -> None:
        self._steps.append(
            Microinstruction("z", feedback=Feedback.SQUARE, cycles=self._multiplier.basis.degree, condition=condition)
        )

    def _z(self, source: str, feedback: Feedback = Feedback.ZERO, only_if: int = 0) -> None:
        self._steps.append(Microinstruction("z", source, feedback, only_if=only_if))

    def _add(self, *sources: str, only_if: int = 0) -> None:
        for source in sources:
            self._z(source, Feedback.Z, only_if)

    def _add_y(self) -> None:
        """Adds the y of the base point, or of its negative if the digit is -1."""
        self._add("y")
        self._add("x", only_if=-1)

    def _square(self) -> None:
        self._rotate("z", 1)

    def _rotate(self, target: str, places: int) -> None:
        digit = self._multiplier.digit
        wide, narrow = divmod(places, digit) if digit > 1 else (0, places)
        pairs = ((Feedback.DIGIT, wide), (Feedback.SQUARE, narrow))
        self._steps += [Microinstruction(target, feedback=feedback, cycles=count) for feedback, count in pairs if count]

    def _store(self, *targets: str) -> None:
        self._steps += [Microinstruction(target) for target in targets]
        if "t2" in targets:
            self._lag = 0

    def _mul(self, *first: str, then: str = "") -> None:
        """Stores Z in `first`, and the product in `then`."""
        self._store(*first)
        self._rotate("t2", self._lag)
        self._steps.append(Microinstruction("z", PRODUCT, cycles=self._multiplier.cycles))
        self._lag = self._multiplier.lag
        if then:
            self._store(then)


def microprogram(
    multiplier: Multiplier, chain: InversionChain, a: int, is_mixed: bool, checks_point: bool
) -> Microprogram:
    """The chain has no step of 5, which would need a third temporary."""
    writer = _MicrocodeWriter(multiplier, chain, a)
    return Microprogram(
        writer.routine(writer.check) if checks_point else (),
        writer.routine(writer.first, is_mixed),
        writer.routine(writer.frobenius, is_mixed),
        writer.routine(writer.mixed_add if is_mixed else writer.affine_add),
        writer.routine(writer.to_affine) if is_mixed else (),
    )
