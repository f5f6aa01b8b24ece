"""`add`, `sub`, `neg`, `half` and `mul_small`, whose results need only a small correction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from ecckit.errors import Infeasible
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.job import PrimeJob
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import ConstantCursor, masked_word, ripple, split, store
from ecckit.gen.ir.program import Cursor, Program
from ecckit.gen.ir.values import ZERO, Role, Value
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine

_WORKING = (0, 3, 6, 10)  # registers that a pass may need, beside those of the words that wait for the next
_SHIFTED = 8  # Halving shifts this many words at a time.


def designs(job: PrimeJob, function: str, unrolled: bool) -> Iterator[Design]:
    if function == "mul_small":
        routine = job.routine(function, _mul_small, unrolled)
    elif function not in ("add", "sub", "neg", "half"):
        return
    elif unrolled:
        routine = job.once(
            (function, unrolled), lambda: min(_straight_lines(job, function), key=lambda each: each.cycles)
        )
    elif function == "half":
        routine = job.routine(function, _halve_in_loops)
    else:
        routine = job.routine(function, _combine_in_loops, function)
    method, description = ("unrolled", "one straight line") if unrolled else ("loops", "a few words in each round")
    yield Design(method, description, (routine,))


def _straight_lines(job: PrimeJob, function: str) -> Iterator[Routine]:
    """Between two passes, the words that outnumber the registers may wait in the result instead of the frame."""
    spare = job.modulus.words - job.program_type.registers
    for parked in sorted({0, *(min(max(spare + count, 0), job.modulus.words - 1) for count in _WORKING)}):
        with suppress(Infeasible):  # With its pointers in use, it has no frame for the words that don't fit.
            if function == "half":
                yield job.routine(function, _halve, parked)
            else:
                yield job.routine(function, _combine, function, parked, False)
        if function != "half" and job.modulus.corrects_at_once:
            with suppress(Infeasible):
                yield job.routine(function, _combine, function, parked, True)


def _output(program: Program, parked: int) -> Cursor:
    return program.point(Role.FRAME, program.arguments[0]) if parked else program.at(program.arguments[0])


def _combine(program: Program, modulus: Modulus, function: str, parked: int, at_once: bool) -> None:
    """The lowest `parked` words wait in the result."""

    def hold(words: Iterable[Value]) -> list[Value]:
        words = iter(words)
        store(r, (next(words) for _ in range(parked)))
        kept = list(words)
        return [*(r.later(index) for index in range(parked)), *kept]

    subtracts, r, last = _begin(program, function), _output(program, parked), program.arguments[-1]
    a = ConstantCursor(program, 0) if function == "neg" else program.at(program.arguments[1])
    first = chain(modulus.element(a), [ZERO]) if parked else modulus.summand(program, a)
    second = modulus.element(program.point(Role.RANDOM, last) if parked else program.at(last))
    total = hold(ripple(program.subtract if subtracts else program.add, first, second))
    program.release(Role.RANDOM)
    if at_once:
        modulus.store_corrected_at_once(program, r, total, subtracts)
    else:
        modulus.store_sum(program, r, total, subtracts, hold)


def _combine_in_loops(program: Program, modulus: Modulus, function: str) -> None:
    r, *operands = map(program.at, program.arguments)
    a, b = (ConstantCursor(program, 0), *operands) if function == "neg" else operands
    modulus.combine_in_loops(program, r, a, b, _begin(program, function))


def _begin(program: Program, function: str) -> bool:
    """Returns whether the function subtracts. `neg` does so from 0."""
    subtracts = function != "add"
    program.phase("add", "a - b, which is over -2^bits" if subtracts else "a + b, which is under 2^(bits + 1)")
    return subtracts


def _halve(program: Program, modulus: Modulus, parked: int) -> None:
    """The highest `parked` words wait in the result."""
    r, a, words = _output(program, parked), modulus.element(program.at(program.arguments[1])), modulus.words
    program.phase("shift", "a without its lowest bit, from the top down")
    shifted, above = list[Value](), ZERO
    for stop in range(words, 0, -_SHIFTED):
        span = range(max(stop - _SHIFTED, 0), stop)
        block = (
            list(a[span.start : stop]) if program.barrel else [next(iter(a[at : at + 1])) for at in span[::-1]][::-1]
        )
        lowered, above = program.shift([*block, above], left=False)[:-1], block[0]
        for index, word in zip(span[::-1], lowered[::-1], strict=True):
            if index >= words - parked:
                r.store(index, word)
            shifted.insert(0, r.later(index) if index >= words - parked else word)
    program.phase("add", "plus (p + 1) / 2, if that bit was set")
    is_odd = program.bit_mask(above, 0)
    store(
        r,
        ripple(
            program.add, shifted, (masked_word(program, w, is_odd) for w in split(modulus.p + 1 >> 1, program.word))
        ),
    )


def _halve_in_loops(program: Program, modulus: Modulus) -> None:
    (r, a), last = map(program.at, program.arguments), modulus.words - 1
    program.phase("add", "a, plus p if a is odd")
    is_odd = program.bit_mask(a.load(0), 0)
    above = loops.combine(program, r, a, modulus.prime(program), modulus.words, False, is_odd)
    program.phase("shift", "half of that")
    loops.sweep(program, "halve", r, [r, r + 1], last, lambda xs, ys: program.shift([*xs, ys[-1]], left=False)[:-1])
    r.store(last, program.shift([r.load(last), above], left=False)[0])


def _mul_small(program: Program, modulus: Modulus, unrolled: bool) -> None:
    r, a, c = program.arguments
    modulus.mul_small(program, program.at(r), program.at(a), program.short(c), unrolled)
