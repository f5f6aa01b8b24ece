"""Squaring by table, as in Seo and Seo's Algorithm 6.

A table gives each byte's square. For the operand's top half, further tables give it already shifted as the reduction
needs it, one for each bit offset of the polynomial's terms. What overflows again goes to the ordinary reduction.
"""

from collections.abc import Iterator
from functools import partial

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import Recipe, Reduction
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.method import UNROLL_LIMIT, Candidate, Chosen, Cost, Design
from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr.frame import PAGE
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import X
from ecckit.ref import poly

_BATCH = 4  # bytes looked up in one page before turning to the next
_MOST_TERMS = 4  # with more, the shifted tables outgrow their use


def _squares(job: AvrJob, shift: int) -> Routine:
    def make() -> Routine:
        pages = range(-(-(15 + shift) // 8))
        content = bytes(poly.square(byte) << shift >> 8 * page & 0xFF for page in pages for byte in range(PAGE))
        return table(
            f"squares{shift}", content, f"Each byte's square times x^{shift}, a page for each of its bytes.", PAGE
        )

    return job.once(("squares", shift), make)


def _build(job: AvrJob, reduction: Reduction, prereduced: bool) -> Design:
    program = job.program("sqr")
    result, a = program.arguments
    operand, square = Polynomial.at(program.point(X, a), job.bits), Polynomial(program)
    first_high = -(-job.bits // 16) if prereduced else job.size
    program.phase("lookup", "look up the squares")
    for half in (range(first_high, job.size), range(first_high)):
        moves = [exponent - job.bits for exponent in job.tail] if half.start else [0]
        for start in half[::_BATCH]:
            for shift in sorted({move % 8 for move in moves}):
                squares = _squares(job, shift)
                for page in range(squares.size // PAGE):
                    program.select_page(squares, page)
                    for index in range(start, min(start + _BATCH, half.stop)):
                        byte = operand.get(index)
                        value = program.lookup(byte, poly.square(program.masks[byte]) << shift >> 8 * page & 0xFF)
                        for move in (move for move in moves if move % 8 == shift):
                            square.add(2 * index + move // 8 + page, value)
    reduction.from_polynomial(program, square, result)
    description = f"tables of squares{' and of reduced squares' if prereduced else ''}, then {reduction.description}"
    return Design(METHOD.name, description, (program.finish(),))


def _candidates(job: AvrJob, function: str, chosen: Chosen) -> Iterator[Candidate]:
    if 40 * job.size > UNROLL_LIMIT:
        raise Infeasible("the field is too large to unroll")
    sparse = len(job.tail) <= _MOST_TERMS and 2 * job.tail[0] <= job.bits
    shifts = {0, *((exponent - job.bits) % 8 for exponent in job.tail if sparse)}
    for reduction in job.reductions:
        work = job.size * (14 + 6 * len(shifts))
        own = Cost(work, work, reduction.buffered * reduction.buffer_size + job.size // 2)
        build = partial(job.once, (METHOD.name, reduction), partial(_build, job, reduction, sparse))
        yield Candidate(own + reduction.cost, build, (*(_squares(job, shift) for shift in shifts), *reduction.shared))


METHOD = Recipe(
    name="table-square",
    operations=("sqr",),
    summary="the paper's tables of squares, and of squares already shifted for the reduction",
    source="Seo and Seo, IEEE Access 6 (2018)",
    default=True,
    candidates=_candidates,
)
