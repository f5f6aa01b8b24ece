"""Itoh and Tsujii's inversion, with a table for long runs of squarings where that pays."""

from ecckit.gen.fields.binary.chain import doublings
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.method import UNROLL_LIMIT, Candidate, Chosen, Design
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr import frobenius
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame, point_into_frame
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS

# Invoke-saved pairs. B(k) is at Y + 1.
_RESULT, _A, _POWER, _SCRATCH, _COUNT = 8, 10, 12, 14, 16

# Cycles for each byte. Over a slower sqr this takes several times as long as the smallest Euclid, which no saving of
# a few bytes of flash is worth.
_SLOWEST_SQUARE = 400


def _build(job: AvrJob, mul: Routine, sqr: Routine, leaps: dict[int, Routine]) -> Routine:
    """`leaps` may hold a routine that squares that many times at once."""
    code = Code("inv", job.part)
    frame = AvrFrame.of(range(_RESULT, _COUNT + 2), size=2 * job.size)
    frame.enter(code)
    code.each("movw", (_RESULT, _A), ARGUMENTS[:2])
    for pair, offset in ((_POWER, 1), (_SCRATCH, 1 + job.size)):
        point_into_frame(code, ARGUMENTS[0], offset)
        code.emit("movw", pair, ARGUMENTS[0])

    def call(routine: Routine, *pairs: int) -> None:
        code.each("movw", ARGUMENTS[: len(pairs)], pairs)
        code.call(routine)

    def square(source: int, times: int) -> None:
        for stride, routine in (*leaps.items(), (1, sqr)):
            count, times = divmod(times, stride)
            if count and (source != _SCRATCH or count == 1):
                call(routine, _SCRATCH, source)
                source, count = _SCRATCH, count - 1
            if count:
                with code.loop("square", _COUNT, count):
                    call(routine, _SCRATCH, _SCRATCH)

    power = _A
    for k, add_one in doublings(job.bits):
        code.comment(f"B({2 * k}) = B({k})^(2^{k}) * B({k})")
        square(power, k)
        call(mul, _POWER, _SCRATCH, power)
        power = _POWER
        if add_one:
            code.comment(f"B({2 * k + 1}) = B({2 * k})^2 * a")
            call(sqr, _POWER, _POWER)
            call(mul, _POWER, _POWER, _A)
    code.comment(f"r = B({job.bits - 1})^2")
    call(sqr, _RESULT, power)
    frame.leave(code)
    return code.finish(
        f"B(k) = a^(2^k - 1). Registers: r{_RESULT} r, r{_A} a, r{_POWER} B(k), r{_SCRATCH} its squares."
    )


def _designs(job: AvrJob, mul: Routine, sqr: Routine) -> list[Candidate]:
    designs = [Design(METHOD.name, "a chain of sqr and mul", (_build(job, mul, sqr, {}),))]
    runs = [k for k, _ in doublings(job.bits)]
    if runs and frobenius.table_size(job) <= UNROLL_LIMIT:
        worth = (8 * job.size + 60) * job.size / sqr.cycles  # about what one pass through the table costs, in squarings
        stride = min(runs, key=lambda stride: sum(k // stride * worth + k % stride for k in runs))
        leap = job.once(("frobenius", stride), lambda: frobenius.frobenius(job, stride))
        description = f"a chain of sqr and mul, with a table for {stride} squarings at once"
        designs.append(Design(METHOD.name, description, (_build(job, mul, sqr, {stride: leap}),)))
    return [Candidate.of(design) for design in designs]


def _candidates(job: AvrJob, function: str, chosen: Chosen) -> list[Candidate]:
    if "mul" not in chosen or "sqr" not in chosen:
        return []
    mul, sqr = chosen["mul"].main, chosen["sqr"].main
    if sqr.cycles > _SLOWEST_SQUARE * job.size and METHOD.name not in job.named:
        return []
    return job.once((METHOD.name, mul, sqr), lambda: _designs(job, mul, sqr))


METHOD = Recipe(
    name="itoh-tsujii",
    operations=("inv",),
    summary="raises to the power 2^m - 2 with m - 1 squarings and a few multiplications",
    source="Itoh and Tsujii (1988)",
    default=True,
    candidates=_candidates,
)
