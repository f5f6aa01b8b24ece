"""The point multiplier of Azarderakhsh, Järvinen and Mozaffari-Kermani (2014), as its host sees it.

In variable time it is the paper's. In constant time it first checks its point, and last waits for a fixed cycle.
"""

from functools import cache, cached_property
from typing import NamedTuple, SupportsIndex

from ecckit.errors import InputError
from ecckit.ref.curves import BinaryCurve, Curve, Koblitz, Point, any_curve
from ecckit.ref.curves.spec import CurveSpec
from ecckit.ref.normal import scalars
from ecckit.ref.normal.basis import NormalBasis
from ecckit.ref.normal.datapath import Datapath
from ecckit.ref.normal.inversion import dimitrov_jarvinen
from ecckit.ref.normal.microcode import Microprogram, cycles, microprogram
from ecckit.ref.normal.multiplier import Multiplier
from ecckit.ref.normal.scalars import DigitCounts, Key
from ecckit.ref.spec import integer

COORDINATES = ("affine", "mixed")
TIMINGS = ("constant", "variable")
_SMALLEST_DEGREE = 5


class CoprocessorResult(NamedTuple):
    point: Point | None  # None after an error
    cycles: int


class Pair(NamedTuple):
    """Two elements of the field, which need not be a point of the curve."""

    x: int
    y: int


class Coprocessor:
    """The cycle-exact model of the Koblitz coprocessor, with its `curve` and its normal `basis`.

    By default it is the paper's design. With `timing="constant"` it is the one that `ecckit hw` writes by default.

    - `multiply(k, point=None)` runs every cycle, and gives the pair `point`, `cycles`. The point is None after an
      error.
    - `cycles(k)` gives the same count from the digits alone, and `mean_cycles` its mean over seeded scalars.
    - `latency` is the cycles of every run in constant time, and otherwise None.
    - `routine_cycles` has the microprogram's cycles for each routine, and `listing()` gives its text.
    - `encode(k)` gives the key as the pair `code`, `digits`, and `code_bits` is the length to which the code is padded.

    >>> from ecckit.ref import BinaryCurve, Coprocessor
    >>> G163 = BinaryCurve("K-163").generator
    >>> C = Coprocessor("K-163")
    >>> C.routine_cycles["add"], tuple(C.encode(9)), C.multiply(9) == (9 * G163, C.cycles(9))
    (1985, ('1011010', 6), True)
    >>> Coprocessor("K-163", timing="constant").latency
    164878
    """

    def __init__(
        self, curve: CurveSpec | Curve, digit: SupportsIndex = 1, coordinates: str = "affine", timing: str = "variable"
    ) -> None:
        curve = any_curve(curve)
        if not (isinstance(curve, BinaryCurve) and curve.is_koblitz):
            raise InputError(f"the coprocessor is for Koblitz curves, such as K-163 to K-571, and {curve.name} is none")
        self.curve, self.digit, self.coordinates = curve, integer(digit, "a digit size"), coordinates
        m = curve.field.degree
        if m < _SMALLEST_DEGREE:
            raise InputError(f"the coprocessor needs a degree of at least {_SMALLEST_DEGREE}, and {curve.name} has {m}")
        if not 1 <= self.digit <= m:
            raise InputError(f"the digit size runs from 1 to {m} bits, and can't be {self.digit}")
        if coordinates not in COORDINATES:
            raise InputError(f"the coordinates are {' or '.join(COORDINATES)}, and can't be {coordinates!r:.40}")
        if timing not in TIMINGS:
            raise InputError(f"the timing is {' or '.join(TIMINGS)}, and can't be {timing!r:.40}")
        self.timing = timing
        self.basis, self._koblitz = _basis(curve.field), Koblitz(curve)
        self._multiplier = Multiplier(self.basis, self.digit)
        chain = dimitrov_jarvinen(m, (2, 3))
        self._program = microprogram(self._multiplier, chain, curve.a, coordinates == "mixed", timing == "constant")

    @property
    def code_bits(self) -> int:
        """A τNAF of least norm has at most m + a digits (Solinas, 2000), and a last digit of ±1 takes one bit more."""
        return self.basis.degree + self.curve.a + 1

    @cached_property
    def routine_cycles(self) -> dict[str, int]:
        program = self._program
        found = {name: cycles(steps) for name, steps in program.routines.items()}
        return found | {"last": cycles(program.last), "subtract": cycles(program.add, -1)}

    @cached_property
    def latency(self) -> int | None:
        """The cycles of every run in constant time: one more than the slowest key that can be loaded would take.

        That key, which encodes no scalar, has the highest count of digits, and a -1 in every second place of its code.
        """
        if self.timing == "variable":
            return None
        slowest = DigitCounts(1, (1 << self.code_bits.bit_length()) - 1, 0, (self.code_bits - 1) // 2, 0)
        return self.routine_cycles["check"] + _working_cycles(self, slowest) + 1

    def listing(self) -> str:
        return "\n".join(
            line
            for name, steps in self._program.routines.items()
            for line in (f"{name}:", *(f"{n:4} {step}" for n, step in enumerate(steps, self._program.address(name))))
        )

    def encode(self, k: SupportsIndex) -> Key:
        """The τNAF of k mod δ, as a string of bits and the number of its digits."""
        return scalars.encode(self._koblitz.tnaf(k))

    def multiply(self, k: SupportsIndex, point: Point | None = None) -> CoprocessorResult:
        """Runs every cycle. The point has order n, and is by default the generator."""
        point = self.curve.generator if point is None else point
        if not (isinstance(point, Point) and point.curve == self.curve and point and point.in_subgroup):
            raise InputError(f"the point must be one of order n on {self.curve.name}")
        datapath = datapath_of(self, point)
        count = sum(1 for _ in datapath.run(self.encode(k)))
        if datapath.error:
            return CoprocessorResult(None, count)
        return CoprocessorResult(
            self.curve.point(*(self.basis.to_polynomial(datapath.registers[name]) for name in ("x1", "y1"))), count
        )

    def cycles(self, k: SupportsIndex) -> int:
        """The cycles that `multiply` would count, worked out from the digits alone."""
        digits = self._koblitz.tnaf(k)
        return total_cycles(self, scalars.count_digits(digits)) if digits else self.latency or 0

    def mean_cycles(self, count: int = 100_000, seed: int = 0) -> float:
        """The mean cycles over seeded scalars from 1 to n - 1."""
        count, seed = integer(count, "a count"), integer(seed, "a seed")
        if count < 1:
            raise InputError("a mean needs at least one scalar")
        if self.latency:
            return float(self.latency)
        return total_cycles(self, scalars.count_random_digits(self.curve, count, seed)) / count


_basis = cache(NormalBasis)


def total_cycles(coprocessor: Coprocessor, count_digits: DigitCounts) -> int:
    return (
        count_digits.scalars * coprocessor.latency
        if coprocessor.latency
        else _working_cycles(coprocessor, count_digits)
    )


def _working_cycles(coprocessor: Coprocessor, count_digits: DigitCounts) -> int:
    """Each digit but the highest has a Frobenius map, which is a cycle shorter after one that is not zero."""
    each = coprocessor.routine_cycles
    shorter = count_digits.scalars + count_digits.plus + count_digits.minus - count_digits.odd
    maps = (count_digits.digits - count_digits.scalars) * each["frobenius"] - shorter
    return (
        count_digits.scalars * (each["first"] + each["last"])
        + maps
        + count_digits.plus * each["add"]
        + count_digits.minus * each["subtract"]
    )


def datapath_of(coprocessor: Coprocessor, point: Point | Pair) -> Datapath:
    x, y = map(coprocessor.basis.from_polynomial, (point.x, point.y))
    return Datapath(coprocessor._program, coprocessor._multiplier, coprocessor.latency, x, y)


def parts_of(coprocessor: Coprocessor) -> tuple[Microprogram, Multiplier]:
    """For the rest of ecckit, which needs more than the public interface has."""
    return coprocessor._program, coprocessor._multiplier
