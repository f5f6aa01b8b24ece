"""The search for a degree's cheapest polynomials: an estimate makes a shortlist, and the simulator ranks it.

Every trinomial is measured, and so is every polynomial with a name. Degree m has some 2m²/3 irreducible pentanomials,
so an estimate picks among those: the shifts and XORs that fold one word on the target. A term that lies a whole number
of words below x^m needs no shift, and terms at the same offset share theirs. The count is scaled by 1 + k/m for a
second term x^k, since that share folds twice, and again if x^k is within a word of the top.

Pentanomials are tested for irreducibility from the lowest estimate up. Those with the same exponents modulo 8 go to the
back once m of them in a row have failed. The estimate is rough, so the best pentanomial may lie outside the shortlist;
a larger `--limit` looks further.

The number left out is exact up to about degree 40. Above that it follows from the density of irreducible polynomials,
and can be off by a factor of two.

A default run at degree 233 takes about 20 s of CPU on `avr` and `msp430`, and 7 s on `thumb` (x86-64, CPython 3.11).
Near degree 2048 a run can take minutes, and says so at the start.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement, pairwise
from math import comb

from ecckit.contract.functions import Timing
from ecckit.errors import Infeasible
from ecckit.explore.benchmark import generated
from ecckit.explore.workers import processes
from ecckit.gen.kinds import make_request
from ecckit.isa.parts import Part
from ecckit.progress import Progress
from ecckit.ref import poly
from ecckit.ref.irreducible import lowest_weight
from ecckit.ref.spec import NAMED_FIELDS
from ecckit.verify import measure

Exponents = tuple[int, ...]

FUNCTIONS = ("mul", "sqr", "reduce")
_KINDS = {3: "trinomial", 5: "pentanomial"}
_MAX_COUNTED = 10_000  # If this few pentanomials are left, all are tested so as to count them.


@dataclass(frozen=True)
class FieldCandidate:
    """A field worth measuring. The ranking needs only its spec, whichever search it came from."""

    spec: str
    kind: str
    estimate: float
    names: tuple[str, ...]  # "standard", and the named fields that it is


@dataclass(frozen=True)
class Shortlist:
    candidates: list[FieldCandidate]
    left_out: int  # irreducible pentanomials
    exact: bool  # whether those were counted, and not inferred from their density


@dataclass(frozen=True)
class MeasuredField:
    candidate: FieldCandidate
    cycles: dict[str, int]  # by function
    flash: int  # the bytes of all the functions together
    command: str

    @property
    def cost(self) -> int:
        """A step of the Montgomery ladder has about as many squarings as multiplications."""
        return self.cycles["mul"] + self.cycles["sqr"]


@dataclass(frozen=True)
class InfeasibleField:
    candidate: FieldCandidate
    reason: str


def estimate(exponents: Exponents, word: int) -> float:
    """About how many shifts and XORs fold one word. A term a whole number of words below x^m needs no shift."""
    m, *tail = exponents
    offsets = [(e - m) % word for e in tail]
    # What the second term carries past x^m folds again; within a word of the top, again and again.
    return _fold_cost(offsets, word) * (1 + tail[0] / m) * -(-word // (m - tail[0]))


def _fold_cost(offsets: Sequence[int], word: int) -> int:
    moved = set(offsets) - {0}
    if word >= 32:  # A shift by any distance is one instruction, and leaves a part in each of two words.
        return 2 * len(moved) + len(offsets) + sum(map(bool, offsets))
    # Smaller cores shift a bit at a time, left to the nearer offsets and right to the farther.
    places = sorted({0, 8, *(offset % 8 for offset in moved)})
    steps = min(left + 8 - right for left, right in pairwise(places))
    swaps = any(4 < offset < word - 4 for offset in moved)  # A 16-bit core gets half way by swapping bytes.
    return len(offsets) + steps + 2 * swaps


def shortlist(degree: int, word: int, limit: int | None, progress: Progress) -> Shortlist:
    """Every irreducible trinomial, the polynomials with names, and `limit` further pentanomials; None for all."""
    progress("finding the standard polynomial", 0, 1)
    names = {poly.exponents(lowest_weight(degree)): ["standard"]}
    for name, exponents in NAMED_FIELDS.items():
        if exponents[0] == degree:
            names.setdefault(exponents, []).append(name)
    found = list(names)
    for k in range(1, degree // 2 + 1):
        progress("testing trinomials", k, degree // 2)
        if _irreducible((degree, k, 0)):
            found += [(degree, k, 0), (degree, degree - k, 0)]  # Its reciprocal is irreducible too.

    untested, left_out, extra = comb(degree - 1, 3), 0, 0
    tests = _pentanomials(degree, word)
    while untested and (limit is None or extra < limit or untested <= _MAX_COUNTED):
        progress("testing pentanomials", extra, limit or extra + 4 * untested // degree + 1)
        exponents, irreducible = next(tests)
        untested -= 1
        if irreducible and exponents not in names:
            if extra == limit:
                left_out += 1
            else:
                found.append(exponents)
                extra += 1
    candidates = [
        FieldCandidate(
            poly.format_poly(poly.from_exponents(each)),
            _KINDS[len(each)],
            round(estimate(each, word), 1),
            tuple(names.get(each, ())),
        )
        for each in dict.fromkeys(found)
    ]
    # One polynomial in m is irreducible, and four times as many of those that neither x nor x + 1 divides.
    return Shortlist(candidates, int(float(f"{4 * untested / degree:.1g}")) if untested else left_out, not untested)


def _irreducible(exponents: Exponents) -> bool:
    """A polynomial with only even exponents is a square, and needs no test."""
    return any(e % 2 for e in exponents) and poly.is_irreducible(poly.from_exponents(exponents))


def _pentanomials(degree: int, word: int) -> Iterator[tuple[Exponents, bool]]:
    """Every pentanomial and whether it is irreducible: by estimate, and among equals the lowest terms first.

    Whether the number of factors is even depends largely on the exponents modulo 8 (as in Swan, 1962), so a pattern
    of those that yields nothing in `degree` tries goes behind all the others.
    """
    queue: list[tuple[int, float, Exponents, Iterator[Exponents]]] = []
    misses: Counter[Exponents] = Counter()

    def advance(family: Iterator[Exponents], setbacks: int) -> None:
        if exponents := next(family, None):
            heapq.heappush(queue, (setbacks, estimate(exponents, word), exponents, family))

    for residues in combinations_with_replacement(range(min(word, degree)), 3):
        advance(_family(degree, word, residues), 0)
    while queue:
        setbacks, cost, exponents, family = heapq.heappop(queue)
        pattern = tuple(sorted(e % 8 for e in exponents))
        if setbacks < misses[pattern] // degree:
            heapq.heappush(queue, (misses[pattern] // degree, cost, exponents, family))
            continue
        irreducible = _irreducible(exponents)
        yield exponents, irreducible
        misses[pattern] = 0 if irreducible else misses[pattern] + 1
        advance(family, misses[pattern] // degree)


def _family(degree: int, word: int, residues: Sequence[int]) -> Iterator[Exponents]:
    """The pentanomials whose middle exponents have these residues. Their estimates rise in this order."""

    def terms(wanted: Sequence[int], below: int) -> Iterator[Exponents]:
        if not wanted:
            yield ()
            return
        for top in heapq.merge(*(range(residue or word, below, word) for residue in set(wanted))):
            rest = list(wanted)
            rest.remove(top % word)
            yield from ((top, *lower) for lower in terms(rest, top))

    return ((degree, *middle, 0) for middle in terms(residues, degree))


def rank(
    candidates: Sequence[FieldCandidate], part: Part, timing: Timing, jobs: int, progress: Progress
) -> tuple[list[MeasuredField], list[InfeasibleField]]:
    """The candidates, cheapest first, and those that don't fit."""
    work = partial(_measure, mcu=part.name, timing=timing)
    outcomes: list[MeasuredField | InfeasibleField] = []
    progress("measuring", 0, len(candidates))
    jobs = min(jobs, len(candidates))
    with processes(jobs) if jobs > 1 else nullcontext() as pool:
        for outcome in pool.map(work, candidates) if pool else map(work, candidates):
            outcomes.append(outcome)
            progress("measuring", len(outcomes), len(candidates))
    measured = [each for each in outcomes if isinstance(each, MeasuredField)]
    measured.sort(key=lambda each: (each.cost, each.cycles["reduce"], each.flash))
    return measured, [each for each in outcomes if isinstance(each, InfeasibleField)]


def _measure(candidate: FieldCandidate, mcu: str, timing: Timing) -> MeasuredField | InfeasibleField:
    request = make_request(candidate.spec, None, mcu=mcu, timing=timing.value, only=FUNCTIONS)
    try:
        with generated(request) as folder:
            [measurement] = measure(folder)
    except Infeasible as reason:
        return InfeasibleField(candidate, str(reason))
    cycles = {name: round(measurement.functions[name].cycles) for name in FUNCTIONS}
    return MeasuredField(candidate, cycles, measurement.flash, request.command())
