"""Itoh and Tsujii's inversion, as calls of sqr and mul."""

from ecckit.gen.fields.binary.chain import doublings
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine

# Over a sqr that is this much of a mul, the chain takes several times as long as the smallest Euclid.
_SLOWEST_SQUARE = 0.9


def _build(job: WordJob, mul: Routine, sqr: Routine) -> Routine:
    program = job.program("inv")
    result, a = program.arguments
    built, scratch, power = program.buffer(job.size), program.buffer(job.size), a
    for k, add_one in doublings(job.bits):
        program.phase("frame", f"B({2 * k}) = B({k})^(2^{k}) * B({k})")
        program.call(sqr, scratch, power)
        if k > 1:
            with program.loop("square", k - 1, {}):
                program.call(sqr, scratch, scratch)
        program.call(mul, built, scratch, power)
        power = built
        if add_one:
            program.phase("frame", f"B({2 * k + 1}) = B({2 * k})^2 * a")
            program.call(sqr, built, built)
            program.call(mul, built, built, a)
    program.phase("frame", f"r = B({job.bits - 1})^2")
    program.call(sqr, result, power)
    return program.finish("B(k) = a^(2^k - 1). The frame holds B(k) and its squares.")


def _candidates(job: WordJob, function: str, chosen: Chosen) -> list[Candidate]:
    if "mul" not in chosen or "sqr" not in chosen:
        return []
    mul, sqr = chosen["mul"].main, chosen["sqr"].main
    if sqr.cycles > _SLOWEST_SQUARE * mul.cycles and METHOD.name not in job.named:
        return []
    routine = job.once((METHOD.name, mul, sqr), lambda: _build(job, mul, sqr))
    return job.once(routine, lambda: [Candidate.of(Design(METHOD.name, "a chain of sqr and mul", (routine,)))])


METHOD = Recipe(
    name="itoh-tsujii",
    operations=("inv",),
    summary="raises to the power 2^m - 2 with m - 1 squarings and a few multiplications",
    source="Itoh and Tsujii (1988)",
    default=True,
    candidates=_candidates,
)
