"""Inversion by Fermat's little theorem: 1/a = a^(p - 2)."""

from collections.abc import Iterator

from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.powers import Power
from ecckit.gen.ir.program import Program
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine


def _invert(program: Program, modulus: Modulus, power: Power, mul: Routine, sqr: Routine) -> None:
    r, a = program.arguments
    power.write(program, modulus, r, a, mul, sqr)


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    if (mul := callees.get("mul")) and (sqr := callees.get("sqr")):
        for power in job.powers(job.field.modulus - 2, mul, sqr):
            yield Design(METHOD.name, power.description, (job.routine(function, _invert, power, mul, sqr),))


METHOD = PrimeRecipe(
    name="fermat",
    operations=("inv",),
    summary="raises to the power p - 2, with one squaring a bit",
    source="textbook",
    default=True,
    designs=_designs,
)
