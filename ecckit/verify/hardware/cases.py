"""The keys and points with which a coprocessor is checked."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ecckit.ref import Koblitz, Point
from ecckit.ref.curves.group import Group
from ecckit.ref.curves.tau import TauRing
from ecckit.ref.normal import Coprocessor, scalars
from ecckit.ref.normal.coprocessor import Pair
from ecckit.verify.hardware.host import HostJob

_TRIES = 200  # for a pair off the curve; about one in eight succeeds, and a tiny field may have none


class HostJobs:
    def __init__(self, coprocessor: Coprocessor, loads_point: bool, rng: Random) -> None:
        self._coprocessor, self._curve, self._loads_point, self._rng = coprocessor, coprocessor.curve, loads_point, rng
        self._koblitz = Koblitz(self._curve)
        self._checks_point = loads_point and coprocessor.timing == "constant"

    def short(self) -> Iterator[HostJob]:
        """With few additions, so that Icarus can follow every cycle."""
        point, bits = self._point(), self._coprocessor.code_bits
        for digits in ([1], [-1], [0, 1], [0, 0, -1], [1, 0, -1], [0, -1, 0, 0, 1]):
            yield HostJob("short scalar", digits, point, traced=True)
        yield HostJob("used key", [1], point, loads_key=False)
        yield HostJob("zero scalar", [], point, traced=True)
        yield HostJob("zero scalar", [], point, spare_digits=3)
        yield HostJob("zero scalar", [1], point, spare_digits=-1)
        yield HostJob(
            "longest code", [self._rng.choice((1, -1)), 0, 1, *[0] * (bits - 5), 1], self._point(), traced=True
        )
        if self._curve.a:  # only then does τ^m + 1 fit the key
            yield HostJob("equal points", [1, *[0] * (bits - 3), 1], self._point())
        if self._checks_point:
            yield from self._refused()
        elif self._loads_point:
            yield HostJob("equal points", [0, 1, 0, 1], self._curve.point(0, 1), traced=True)
            yield HostJob("used key", [1], self._curve.point(0, 1), loads_key=False)
        # This reset comes just after the first addition, by when every register has had a value.
        each = self._coprocessor.routine_cycles
        cycles = each.get("check", 0) + each["first"] + 2 * each["frobenius"] + each["subtract"]
        yield HostJob("used key", [1, 0, 1, 0, 1, 0, 1][: bits - 2 | 1], point, loads_key=False, reset_after=cycles)
        yield HostJob("after a reset", [0, 0, 0, 0, 0, -1], self._point(), traced=True, reset_after=20)
        yield HostJob("before a reset", [1], point, ends_in_reset=True)

    def whole(self) -> list[HostJob]:
        """With a fixed latency, one run of each way to end, whose wait is simulated to the last cycle."""
        jobs = [HostJob("whole wait", [1, 0, -1], self._point()), HostJob("whole wait", [], self._point())]
        if self._checks_point:
            jobs.append(HostJob("whole wait", [1], self._curve.point(0, 1)))
        return jobs if self._coprocessor.latency else []

    def long(self, count: int, traces: bool) -> list[HostJob]:
        jobs = [HostJob("random", self._koblitz.tnaf(self._scalar()), self._point()) for _ in range(count)]
        if traces:
            jobs[0] = replace(jobs[0], traced=True)
        # The last addition of δ gives infinity. Two away from it, it is a doubling. The key may be too short.
        ring, (r0, r1) = TauRing(self._koblitz.mu), self._koblitz.delta
        opposite = ring.tnaf((r0, r1), 2)
        for family, digits in (
            ("opposite points", opposite),
            ("equal points", ring.tnaf((r0 - 2 * opposite[0], r1), 2)),
        ):
            if count > 1 and len(scalars.encode(digits).code) <= self._coprocessor.code_bits:
                jobs.insert(1, HostJob(family, digits, self._point()))
        if count > 1 and self._coprocessor.latency:
            bits = self._coprocessor.code_bits
            jobs.append(HostJob("slowest scalar", [-1, 0] * (bits // 2 - 1) + [-1], self._point()))
        return jobs

    def _refused(self) -> Iterator[HostJob]:
        """Points that must be refused. For each of the check's demands, there is one that fails no other."""
        curve, m = self._curve, self._coprocessor.basis.degree
        for place in (0, self._rng.randrange(1, m - 1), m - 1):
            if pair := self._off_the_curve(place):
                yield HostJob("off the curve", [1], pair, traced=not place)
        yield HostJob("off the curve", [1], Pair(0, 0))
        yield HostJob("outside the subgroup", [1], curve.point(0, 1))
        yield HostJob("outside the subgroup", [1], self._point() + curve.point(0, 1), traced=True)
        if not curve.a:
            odd = self._point() + curve.point(1, 0)  # the second has order 4
            yield from (HostJob("outside the subgroup", [1], point) for point in (curve.point(1, 0), odd, -odd))
        yield HostJob("used key", [1], self._point(), loads_key=False)

    def _off_the_curve(self, place: int) -> Pair | None:
        """A pair with the traces of a valid point, on the curve whose b differs from 1 in this one coefficient."""
        field, a, basis = self._curve.field, self._curve.a, self._coprocessor.basis
        group = Group(field, a, 1 ^ basis.to_polynomial(basis.element(place)))
        for _ in range(_TRIES):
            x = self._rng.getrandbits(field.degree)
            lifted = group.lift(x, 0) if group.trace(x) == a else None
            if lifted and (a or not group.trace(lifted[1] ^ field.mul(x, group.half_trace(x)))):
                return Pair(*lifted)
        return None

    def _scalar(self) -> int:
        return self._rng.randrange(1, self._curve.order)

    def _point(self) -> Point:
        return self._scalar() * self._curve.generator if self._loads_point else self._curve.generator
