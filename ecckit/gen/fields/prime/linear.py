"""`add`, `sub`, `neg` and `mul_small`, whose results need only a small correction."""

from collections.abc import Iterator

from ecckit.gen.fields.prime.job import PrimeJob
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import ConstantCursor
from ecckit.gen.ir.program import Program
from ecckit.gen.method import Design


def designs(job: PrimeJob, function: str, unrolled: bool) -> Iterator[Design]:
    method, description = ("unrolled", "one straight line") if unrolled else ("loops", "a few words in each round")
    if function in ("add", "sub"):
        yield Design(method, description, (job.routine(function, _add_or_subtract, function == "sub", unrolled),))
    elif function == "neg":
        yield Design(method, description, (job.routine(function, _negate, unrolled),))
    elif function == "mul_small":
        yield Design(method, description, (job.routine(function, _mul_small, unrolled),))


def _add_or_subtract(program: Program, modulus: Modulus, subtracts: bool, unrolled: bool) -> None:
    r, a, b = map(program.at, program.arguments)
    modulus.add_or_subtract(program, r, a, b, subtracts, unrolled)


def _negate(program: Program, modulus: Modulus, unrolled: bool) -> None:
    r, a = map(program.at, program.arguments)
    modulus.add_or_subtract(program, r, ConstantCursor(program, 0), a, True, unrolled)


def _mul_small(program: Program, modulus: Modulus, unrolled: bool) -> None:
    r, a, c = program.arguments
    modulus.mul_small(program, program.at(r), program.at(a), program.short(c), unrolled)
