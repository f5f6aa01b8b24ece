"""The user's own C or assembly, as a row among the generated designs. It is checked as `ecckit check --source` does."""

import statistics
from collections.abc import Sequence
from pathlib import Path

from ecckit.contract.subject import Kind
from ecckit.errors import WrongCode
from ecckit.explore.space import DesignPoint, Entry
from ecckit.verify.measurement import sample_with
from ecckit.verify.oracle.source import build_harnesses, check_source, command_line
from ecckit.verify.oracle.source_build import SourceFunction
from ecckit.verify.oracle.source_convention import OperandConvention
from ecckit.verify.oracle.source_harness import Options, SourceCheck
from ecckit.verify.oracle.subjects import model_of, subject_of

METHOD = "your code"


def own_row(point: DesignPoint, files: Sequence[str], symbol: str, args: str | None) -> Entry:
    """It is never cached, since the files may include others. Wrong code raises WrongCode, before any trial is run.

    In a prime field the function may be in either form, so both are tried.
    """
    subject, order = point.subject, None if args is None else tuple(args.lower().replace(",", " ").split())
    convention, failure = OperandConvention(args=order), None
    for raw in (False, True) if subject.parsed.kind is Kind.PRIME_FIELD else (False,):
        model = model_of(subject.parsed, raw)
        op = subject_of(model).shape(point["function"]).name
        source = SourceFunction(point["target"], [*map(Path, files)], symbol, op, point["mcu"])
        request = SourceCheck(subject.path or subject.spec, model, source, convention, Options())
        if (report := check_source(request)).ok:
            break
        failure = failure or report
    else:
        raise WrongCode(f"{symbol} gets no row, since it fails its checks.\n{failure}")
    harness, figures = build_harnesses(request)[0][0], report.figures
    cycles = statistics.fmean(outcome.cycles for outcome in sample_with(harness, for_cycles=True))
    return {
        "outcome": "designs",
        "method": METHOD,
        "timing": "variable" if report.leak else "constant",
        "command": command_line(request),
        "default": False,
        "cycles": round(cycles),
        "flash": figures.flash,
        "stack": figures.stack,
        "design": f"the function {symbol}, with {report.static_ram:,} bytes of static RAM",
    }
