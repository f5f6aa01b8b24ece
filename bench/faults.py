"""Prints which planted faults the vectors catch: `python -m bench.faults`."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from bench.faults_planted import FAULTS, FIELD, Fault
from ecckit.verify.oracle.binary_subject import BinarySubject
from ecckit.verify.oracle.operations import OPERATIONS
from ecckit.verify.oracle.subject import Answer, Vector
from ecckit.verify.oracle.vectors import DEFAULT_COUNT, vectors

_RANDOM = 1000
_DIAGNOSED = 200  # the answers that the diagnosis is given


class Outcome(NamedTuple):
    fault: Fault
    aimed: int | None  # the number of the first vector that catches it
    random: int | None
    diagnosis: str


@cache
def _aimed(op: str) -> list[Vector]:
    return list(vectors(FIELD, op))


@cache
def _random(name: str) -> list[Vector]:
    op, rng = OPERATIONS[name], Random(0)
    cases = (tuple(rng.getrandbits(op.operand_bits(FIELD)) for _ in op.operands) for _ in range(_RANDOM))
    return [Vector(name, inputs, op.expected(FIELD, inputs), "random") for inputs in cases]


def _first_catch(fault: Fault, tests: Sequence[Vector]) -> int | None:
    return next((n for n, test in enumerate(tests, 1) if fault.function(*test.inputs) != test.result), None)


def _outcome(fault: Fault) -> Outcome:
    tests = _aimed(fault.op)
    answers = (Answer(test.op, test.inputs, fault.function(*test.inputs), test.purpose) for test in tests[:_DIAGNOSED])
    finding = BinarySubject(FIELD).judge(answers).findings.get(fault.op)
    diagnosis = finding.diagnosis.kind if finding and finding.diagnosis else ""
    return Outcome(fault, _first_catch(fault, tests), _first_catch(fault, _random(fault.op)), diagnosis)


@cache
def outcomes() -> list[Outcome]:
    return list(map(_outcome, FAULTS))


def table() -> str:
    rows = outcomes()
    aimed, random = sum(bool(row.aimed) for row in rows), sum(bool(row.random) for row in rows)
    lines = [
        f"Of {len(rows)} faults, the {DEFAULT_COUNT:,} default vectors catch {aimed}, "
        f"and {_RANDOM:,} random vectors catch {random}.",
        "",
        f"| Operation | Fault | Default vectors | Random vectors | Diagnosis, from the first {_DIAGNOSED} |",
        "|---|---|--:|--:|---|",
    ]
    for fault, first, by_chance, diagnosis in rows:
        lines.append(
            f"| `{fault.op}` | {fault.description} | {first or 'missed'} | {by_chance or 'missed'} | {diagnosis} |"
        )
    return "\n".join(lines)


if __name__ == "__main__":
    print(table())
