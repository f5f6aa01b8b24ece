"""Fields of one byte by table: logarithms for the product, and plain tables for squares and inverses."""

from collections.abc import Callable, Iterator

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine, table
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import PAGE
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.program import page_steps
from ecckit.isa.avr.registers import ARGUMENTS, X, Z
from ecckit.ref import BinaryField

_RESULT, _A, _B = ARGUMENTS[:3]


def _powers(field: BinaryField) -> list[int]:
    """The powers of the smallest generator of the multiplicative group."""
    order = (1 << field.degree) - 1
    for generator in range(2, order + 1):
        powers = [1]
        while (power := field.mul(powers[-1], generator)) != 1:
            powers.append(power)
        if len(powers) == order:
            return powers
    raise AssertionError("the group of a finite field is cyclic")


def _select(code: Code, page: Routine) -> None:
    for instruction in page_steps(code.use(page)):
        code.add(instruction)


def _store_and_return(code: Code) -> Routine:
    code.emit("movw", X, _RESULT)
    code.emit("st", 18, X)
    code.emit("ret")
    return code.finish()


def _mul(job: AvrJob) -> Routine:
    powers = _powers(job.field)
    logarithms = bytes([0, *sorted(range(len(powers)), key=powers.__getitem__)])
    # The sum of two logarithms, with its carry added back in, is right modulo 255. Smaller groups never carry.
    exponentials = bytes(powers[index % len(powers)] for index in range(min(PAGE, 2 * len(powers))))
    code = Code("mul", job.part)
    code.phase("lookup", "the logarithms, and in r20 and r22 a mask for each operand that is not 0")
    _select(code, table("logarithms", logarithms, "Logarithms; that of 0 is a stand-in.", PAGE))
    for pointer, logarithm in ((_A, 18), (_B, 19)):
        code.emit("movw", X, pointer)
        code.emit("ld", Z, X)
        code.emit("lpm", logarithm)
        code.emit("neg", Z)
        code.emit("sbc", pointer, pointer)
    code.comment("the power at their sum")
    _select(code, table("powers", exponentials, "Powers of the generator.", PAGE))
    code.emit("mov", Z, 18)
    code.emit("add", Z, 19)
    code.emit("adc", Z, 1)
    code.emit("lpm", 18)
    code.each("and", (18, 18), (_A, _B))
    return _store_and_return(code)


def _unary(job: AvrJob, function: str, operation: Callable[[int], int]) -> Routine:
    code = Code(function, job.part)
    code.phase("lookup")
    content = bytes(map(operation, range(1 << job.bits)))
    _select(code, table(f"{function}_table", content, f"{function} of every element.", PAGE))
    code.emit("movw", X, _A)
    code.emit("ld", Z, X)
    code.emit("lpm", 18)
    return _store_and_return(code)


def _candidates(job: AvrJob, function: str, chosen: Chosen) -> Iterator[Candidate]:
    if job.size > 1:
        raise Infeasible("its tables have an entry for every element, so it serves degrees up to 8")
    if function == "mul":
        routine, description = job.once("log mul", lambda: _mul(job)), "tables of logarithms and powers"
    else:
        operation = job.field.sqr if function == "sqr" else job.field.inv
        routine, description = job.once(f"log {function}", lambda: _unary(job, function, operation)), "one table"
    yield Candidate.of(Design(METHOD.name, description, (routine,)))


METHOD = Recipe(
    name="log-table",
    operations=("mul", "sqr", "inv"),
    summary="tables in flash, for degrees up to 8",
    source="textbook",
    default=True,
    candidates=_candidates,
)
