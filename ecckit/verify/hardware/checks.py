"""Holds a coprocessor's Verilog to the curve's model, and to the datapath's cycle by cycle.

Icarus Verilog runs short keys, the longest code, k = 0, a used key, equal points, and resets during and after a run.
Every register is compared with the datapath's model in every cycle. Verilator then runs scalars of full length: none at
the effort `quick`, 12 at `normal`, and 200 at `thorough`, where one is also followed cycle by cycle. The test bench
runs last.

Every result and cycle count must be the model's, and no other output may rise while `busy` is high. For each condition
of the design's check there is a point that fails that one alone, and the points of small order are tried too. To check
the erasing, the registers are read at the end of every run and after every reset.

The short runs pass over most of the wait, by moving the design's timer on. The long runs and the test bench wait it
out.
"""

import shlex
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Any

from ecckit.contract.hardware import TEST_BENCH, HardwareManifest
from ecckit.contract.records import digest
from ecckit.errors import WrongCode
from ecckit.progress import Progress
from ecckit.ref import Point
from ecckit.ref.normal import Coprocessor, scalars
from ecckit.ref.normal.coprocessor import datapath_of, total_cycles
from ecckit.sim.verilog import ICARUS, VERILATOR, missing_tools
from ecckit.verify.checks import as_argument
from ecckit.verify.effort import Effort
from ecckit.verify.hardware.cases import HostJobs
from ecckit.verify.hardware.host import Host, HostJob, HostOutcome, host_of
from ecckit.verify.report import Failure

FUNCTION = "point_mul"
_LONG_RUNS = {Effort.QUICK: 0, Effort.NORMAL: 12, Effort.THOROUGH: 200}
_WITHOUT_VERILATOR = {Effort.NORMAL: 1, Effort.THOROUGH: 8}


@dataclass(frozen=True)
class HardwareReport:
    design: HardwareManifest
    families: dict[str, int]
    cycles: int  # that were simulated, in all the runs
    compared_cycles: int  # with the datapath's model
    builds: list[str]
    failures: list[Failure]
    notes: list[str]

    @property
    def ok(self) -> bool:
        return not self.failures

    @property
    def cases(self) -> int:
        return sum(self.families.values())

    def to_json(self) -> dict[str, Any]:
        about = {"name": self.design.name, "spec": self.design.spec, "target": "hw", "ok": self.ok, "cases": self.cases}
        return about | {key: value for key, value in asdict(self).items() if key != "design"}


def verify(
    folder: Path,
    design: HardwareManifest,
    seed: int = 0,
    effort: Effort = Effort.NORMAL,
    progress: Progress | None = None,
) -> HardwareReport:
    """Verilog that doesn't build raises WrongCode. It stops at the first failure."""
    words = ["ecckit", "verify", as_argument(folder), "--name", design.name]
    command, notes = shlex.join([*words, "--seed", str(seed), "--effort", effort.value]), _notes(folder, design)
    families, cycles, compared, builds = Counter[str](), 0, 0, list[str]()
    with host_of(folder, design) as host:
        cases, count = HostJobs(host.coprocessor, design.loads_point, Random(seed)), _LONG_RUNS[effort]
        if count and missing_tools([VERILATOR]):
            count = _WITHOUT_VERILATOR[effort]
            notes.append(f"Verilator is missing, so only {count} scalar(s) of full length were run")
        short, long = list(cases.short()), cases.long(count, effort is Effort.THOROUGH)
        if count > 1:
            long += cases.whole()
        elif not (folder / f"{design.name}_{TEST_BENCH}.v").is_file():  # which would wait out one run
            long += cases.whole()[:1]
        simulator = host.simulator_for(count * host.coprocessor.cycles(host.coprocessor.curve.order // 3))
        failure = None
        for name, jobs, skips in ((ICARUS.name, short, True), (simulator, long, False)):
            if failure or not jobs:
                continue
            if name not in builds:
                builds.append(name)
            for job, outcome in zip(jobs, host.run(jobs, name, skips), strict=True):
                families[job.family] += 1
                simulated = outcome.cycles - outcome.skipped
                cycles, compared = cycles + simulated, compared + (simulated if job.traced else 0)
                if progress:
                    progress(f"checking {design.name}", families.total(), len(short) + len(long))
                if failure := judge(host.coprocessor, job, outcome, command):
                    break
        failure = failure or _run_test_bench(host, folder, command)
    return HardwareReport(design, dict(families), cycles, compared, builds, [failure] if failure else [], notes)


def expected_point(coprocessor: Coprocessor, job: HostJob) -> Point | None:
    """By Horner's rule in the curve's model. None if the hardware must raise its error."""
    point, curve = job.point, coprocessor.curve
    if not (job.has_key and isinstance(point, Point)):
        return None
    if coprocessor.timing == "constant" and not point.in_subgroup:
        return None
    total = point if job.digits[-1] > 0 else -point
    for digit in reversed(job.digits[:-1]):
        total = curve.point(curve.field.sqr(total.x), curve.field.sqr(total.y))
        if digit and total.x == point.x:
            return None
        total = total + point if digit > 0 else total - point if digit else total
    return total


def judge(coprocessor: Coprocessor, job: HostJob, outcome: HostOutcome, command: str) -> Failure | None:
    point, convert = expected_point(coprocessor, job), coprocessor.basis.from_polynomial
    if point:
        wanted, cycles = (
            (convert(point.x), convert(point.y)),
            total_cycles(coprocessor, scalars.count_digits(job.digits)),
        )
    elif coprocessor.latency:
        wanted, cycles = (0, 0), coprocessor.latency
    else:
        run = datapath_of(coprocessor, job.point).run(scalars.encode(job.digits))
        wanted, cycles = (0, 0), sum(1 for _ in run) if job.has_key else 0
    status = "010" if point else "011"
    problems = {
        "divergence": outcome.divergence and f"leaves the datapath's model: {outcome.divergence}",
        "status": outcome.status != status and f"ends with busy, done and error as {outcome.status}, not {status}",
        "result": outcome.coordinates() != wanted and ("gives a wrong point" if point else "gives bits after an error"),
        "cycles": outcome.cycles != cycles and f"takes {outcome.cycles:,} cycles, and the model {cycles:,}",
        "wiping": outcome.leftover and f"doesn't erase {outcome.leftover}",
    }
    inputs = {
        "digits": "".join("0+-"[digit] for digit in reversed(job.digits)),
        "x": f"{job.point.x:x}",
        "y": f"{job.point.y:x}",
    }
    found = (
        Failure(FUNCTION, kind, f"the coprocessor {text}", command, inputs, {"family": job.family})
        for kind, text in problems.items()
        if text
    )
    return next(found, None)


def _run_test_bench(host: Host, folder: Path, command: str) -> Failure | None:
    top, workspace = f"{host.design.name}_{TEST_BENCH}", host.workspace
    if not (folder / f"{top}.v").is_file():
        return None
    shutil.copyfile(folder / f"{top}.v", workspace.folder / f"{top}.v")
    said = "".join(workspace.lines([*workspace.icarus(top, f"{top}.v"), "+short"])).strip()
    return None if "PASS" in said else Failure(FUNCTION, "test bench", f"{top}.v says: {said[:500]}", command)


def _notes(folder: Path, design: HardwareManifest) -> list[str]:
    notes = [
        f"{file} was edited after it was generated; it was checked as it is now"
        if path.is_file()
        else f"{file} is missing"
        for file, recorded in design.files.items()
        if not (path := folder / file).is_file() or digest(path.read_bytes()) != recorded
    ]
    if not design.erases:
        notes.append(
            "this design is from an earlier ecckit, and keeps the key after a run or a reset; `ecckit hw` replaces it"
        )
    return notes


def require_right(reports: Sequence[HardwareReport], why: str) -> None:
    for failure in (failure for report in reports for failure in report.failures):
        raise WrongCode(f"{why}\n{failure}")
