"""Inversion by Fermat's little theorem."""

from collections.abc import Iterator

from ecckit.gen.fields.chain import doublings
from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.ir.program import LONGEST_LOOP, Program
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine


def _invert(program: Program, modulus: Modulus, mul: Routine, sqr: Routine) -> None:
    """With p = u·2^k + 1 and u odd, p - 2 is u·(2^k - 1) + (u - 1). For a short u, that takes few multiplications."""
    (r, a), p = program.arguments, modulus.field.modulus
    k = ((p - 1) & (1 - p)).bit_length() - 1
    head, base, scratch = (program.buffer(modulus.words) for _ in range(3))
    program.phase("power", "a^(u - 1) and a^u, where p = u * 2^k + 1")
    power = a
    for bit in f"{(p >> k) - 1:b}"[1:]:
        program.call(sqr, head, power)
        power = head
        if bit == "1":
            program.call(mul, head, head, a)
    program.call(mul, base, head, a)
    power = base
    for length, add_one in doublings(k + 1):
        program.phase("power", f"(a^u)^(2^{2 * length + add_one} - 1)")
        program.call(sqr, scratch, power)
        for start in range(1, length, LONGEST_LOOP):
            with program.times("square", min(length - start, LONGEST_LOOP)):
                program.call(sqr, scratch, scratch)
        program.call(mul, r, scratch, power)
        power = r
        if add_one:
            program.call(sqr, r, r)
            program.call(mul, r, r, base)
    program.call(mul, r, r, head)


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    return job.calling(function, METHOD.name, "a chain of sqr and mul", _invert, list(map(callees.get, ("mul", "sqr"))))


METHOD = PrimeRecipe(
    name="fermat",
    operations=("inv",),
    summary="raises to the power p - 2, with one squaring a bit",
    source="textbook",
    default=True,
    designs=_designs,
)
