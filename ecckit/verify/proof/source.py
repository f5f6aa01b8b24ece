"""Proves one function of someone else's source."""

from dataclasses import replace

from ecckit.verify.oracle.source import build_harnesses, command_line
from ecckit.verify.oracle.source_harness import SourceCheck, SourceHarness
from ecckit.verify.proof.cores import core_of
from ecckit.verify.proof.fields import FieldProver
from ecckit.verify.proof.report import FunctionProof, worst
from ecckit.verify.proof.witness import conclude


def prove_source(request: SourceCheck, cycles: int) -> FunctionProof:
    """For a field's function. `cycles` are the most that its tests took, which bounds how far a path is followed."""

    def prove(harness: SourceHarness) -> FunctionProof:
        callee = replace(harness.callee, cycles=cycles)
        core = core_of(callee.machine, callee.build)
        facts = FieldProver(core, [callee]).facts(callee.name)
        return conclude(callee, core, facts, lambda: harness, command_line(request, "--prove"))

    return worst([prove(harness) for harness in build_harnesses(request)[0]])
