"""The search for a length's cheapest primes, of two shapes: u·2^k + 1 and 2^k − c. The generator's counts rank them.

Cost depends mostly on the words of u or of c. The `estimate` is the number of the target's words in p − 1, or in c,
that are not zero, since the reduction multiplies by each. Values of u are tested from the lowest estimate up, and among
equals from the largest down. Values of c are tested from 1 up.

A curve y² = x³ + b of prime order needs p = 1 mod 3. Its six possible orders follow from 4p = L² + 27M², which
Cornacchia's algorithm solves, and a point multiplication shows which order a given b has. p is proved prime, and n
passes the Baillie-PSW test.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ecckit.contract.functions import Timing
from ecckit.errors import Infeasible
from ecckit.explore.finding import FieldCandidate, InfeasibleField, MeasuredField
from ecckit.gen.kinds import generate, make_request
from ecckit.isa.parts import Part
from ecckit.progress import Progress
from ecckit.ref import PrimeField
from ecckit.ref.primes.glv import glv_curve
from ecckit.ref.primes.optimal import MIN_OPTIMAL_BITS, NAMED_PRIMES, U_BITS
from ecckit.ref.primes.spec import is_prime
from ecckit.ref.primes.standard import CURVE_PRIMES

FUNCTIONS = ("mul", "sqr")
_C_BITS = 16


@dataclass(frozen=True)
class Prime(FieldCandidate):
    u: int  # Any odd prime is u·2^k + 1, though u may be long.
    k: int
    c: int | None  # 2^bits − p, for a prime of that shape
    b: int | None  # the coefficient of the GLV curve y² = x³ + b, if one was asked for
    n: str | None  # its order, in hex


@dataclass(frozen=True)
class PrimeShortlist:
    candidates: list[Prime]
    untested: int  # how many values of u were not reached


def estimate(field: PrimeField, word: int) -> int:
    """The non-zero words of p - 1, or of c. Reduction multiplies by each of them."""
    factor = field.modulus - 1 if field.is_optimal else (1 << field.bits) - field.modulus
    return _non_zero_words(factor, word)


def _non_zero_words(number: int, word: int) -> int:
    top = number >> max(number.bit_length() - U_BITS, 0) // word * word
    return sum(bool(top >> shift & (1 << word) - 1) for shift in range(0, top.bit_length(), word))


def shortlist(bits: int, word: int, limit: int | None, glv: bool, progress: Progress) -> PrimeShortlist:
    """`limit` primes of each shape, or None for all. Only Optimal Prime Fields are searched for curves."""
    optimal = _optimal(bits, word, limit, glv, progress) if bits >= MIN_OPTIMAL_BITS else PrimeShortlist([], 0)
    below = ((1 << bits) - c for c in range(1, 1 << min(_C_BITS, bits - 1), 2))
    found = [] if glv else islice(filter(None, (_candidate(p, word, glv) for p in below)), limit)
    return PrimeShortlist([*optimal.candidates, *found], optimal.untested)


def _optimal(bits: int, word: int, limit: int | None, glv: bool, progress: Progress) -> PrimeShortlist:
    """The primes with names, and `limit` others: by estimate, and among equals the largest."""
    named = [p for u, k in NAMED_PRIMES.values() if (p := (u << k) + 1).bit_length() == bits]
    shaped = ((u << bits - U_BITS) + 1 for u in range(1 << U_BITS - 1, 1 << U_BITS))
    waiting = sorted((p for p in shaped if p not in named), key=lambda p: (-_non_zero_words(p - 1, word), p))
    total = len(waiting)
    found: list[Prime] = []
    while waiting and len(found) != limit:
        if len(waiting) % 64 == 0:
            progress("testing primes", max((total - len(waiting)) / total, len(found) / (limit or total)), 1)
        if prime := _candidate(waiting.pop(), word, glv):
            found.append(prime)
    return PrimeShortlist([*filter(None, (_candidate(p, word, glv) for p in named)), *found], len(waiting))


def _candidate(p: int, word: int, glv: bool) -> Prime | None:
    if (glv and p % 3 != 1) or not is_prime(p):
        return None
    curve = glv_curve(p) if glv else None
    if glv and not curve:
        return None
    field = PrimeField(p)
    names = (field.name,) if field.name in NAMED_PRIMES else (CURVE_PRIMES[p],) if p in CURVE_PRIMES else ()
    b, n = (curve.b, hex(curve.order)) if curve else (None, None)
    c = None if field.is_optimal else (1 << field.bits) - p
    return Prime(field.spec, "prime", estimate(field, word), names, field.u, field.k, c, b, n)


def rank(
    candidates: Sequence[Prime], part: Part, timing: Timing, progress: Progress
) -> tuple[list[MeasuredField], list[InfeasibleField]]:
    """The candidates, cheapest first and among equals the largest; and those that don't fit."""
    outcomes: list[MeasuredField | InfeasibleField] = []
    for candidate in candidates:
        progress("counting cycles", len(outcomes), len(candidates))
        outcomes.append(_measure(candidate, part, timing))
    measured = [each for each in outcomes if isinstance(each, MeasuredField)]
    measured.sort(key=lambda each: (each.cost, -PrimeField(each.candidate.spec).modulus))
    return measured, [each for each in outcomes if isinstance(each, InfeasibleField)]


def _measure(candidate: FieldCandidate, part: Part, timing: Timing) -> MeasuredField | InfeasibleField:
    request = make_request(candidate.spec, None, mcu=part.name, timing=timing.value, only=FUNCTIONS)
    try:
        manifest = generate(request).manifest
    except Infeasible as reason:
        return InfeasibleField(candidate, str(reason))
    cycles = {name: manifest.functions[name].cycles for name in FUNCTIONS}
    return MeasuredField(candidate, cycles, manifest.flash, request.command())
