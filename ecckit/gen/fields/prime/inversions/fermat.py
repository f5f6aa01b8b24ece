"""Inversion by Fermat's little theorem: 1/a = a^(p - 2)."""

from collections.abc import Iterator
from functools import partial

from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.powers import Power
from ecckit.gen.ir.program import Program
from ecckit.gen.method import Candidate, Design
from ecckit.gen.routine import Routine


def _invert(program: Program, modulus: Modulus, power: Power, mul: Routine, sqr: Routine) -> None:
    r, a = program.arguments
    power.write(program, modulus, r, a, mul, sqr)


def _design(job: PrimeJob, power: Power, mul: Routine, sqr: Routine) -> Design:
    return Design(METHOD.name, power.description, (job.routine("inv", _invert, power, mul, sqr),))


def _candidates(job: PrimeJob, callees: Callees) -> Iterator[Candidate]:
    if (mul := callees.get("mul")) and (sqr := callees.get("sqr")):
        for power in job.powers(job.field.modulus - 2, mul, sqr):
            build = partial(_design, job, power, mul, sqr)
            yield job.power_candidate(("inv", power), build, power.cycles(mul, sqr) or 1, (mul, sqr))


METHOD = PrimeRecipe(
    name="fermat",
    operations=("inv",),
    summary="raises to the power p - 2, with one squaring a bit",
    source="textbook",
    default=True,
    candidates=_candidates,
)
