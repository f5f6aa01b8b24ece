"""Measures cycles, flash and stack, on uniformly random operands.

Cycles are counted in the target's first build, with the call instruction and the return but without loading the
arguments. For portable C they are instructions, from gcc at `-Os`, or from clang if there is no gcc. The mean is
sampled until its standard error is 0.1% or 200 million cycles are spent. A hash or `scale` is measured on 1,024 bytes,
or on what fits the RAM.

A curve's function is measured on valid inputs with `random` given, uncompressed points and 32-byte hashes.
Constant-time code gets 2 samples, and other code 16 to 64, until the standard error is 0.5%.

Stack is the most bytes below the caller's stack pointer, any pushed return address included, at the worst alignment of
the stack pointer. That alignment is found by bisection between evenly spaced tries, which for a curve are the first
200,000 cycles of a call.

Flash is the sum over the sections that a function reaches through relocations. Each is rounded up to its alignment, and
gets the most padding that can come before it, which is the alignment less 2. A prefix counts each section once. A
helper from libgcc or libc counts by its symbol's size.

Where compilers differ in flash or stack, the figure is the worse one's at `-Os`.
"""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from ecckit.contract.manifest import Manifest
from ecckit.progress import Progress
from ecckit.sim.machine import Caller, Outcome
from ecckit.verify.callee import callee_of
from ecckit.verify.harness import Case, Harness
from ecckit.verify.library import Library, load, select
from ecckit.verify.placement import longest_data
from ecckit.verify.stack import deepest_on, probe_deepest

_PRECISION = 0.001  # the standard error wanted, as a share of the mean
_MAX_CYCLES = 200_000_000  # for one function
_MAX_SAMPLES = 20_000
_BATCH = 64
_STACK_CYCLES = 4_000_000  # for trying alignments evenly, before the search narrows
_LONG_PRECISION, _FEWEST_LONG, _MOST_LONG = 0.005, 16, 64  # the same, for a function with long calls


@dataclass(frozen=True)
class Figures:
    cycles: float  # the mean
    min_cycles: int
    max_cycles: int
    flash: int
    stack: int
    samples: int
    length: int  # of a string of any length: 1,024 bytes, or what fits a small part. 0 for other functions
    mix: dict[str, float]  # mean cycles by group of instructions, where the target has a table of energy


@dataclass(frozen=True)
class Measurement:
    manifest: Manifest
    flash: int  # of all the prefix's functions, whichever were measured
    functions: dict[str, Figures]

    @property
    def stack(self) -> int:
        return max(figures.stack for figures in self.functions.values())


def measure(
    folder: Path, name: str | None = None, *, only: Sequence[str] | None = None, progress: Progress | None = None
) -> list[Measurement]:
    """The figures of each prefix in `folder`, or of the one named. Code that is seen to be wrong raises WrongCode."""
    measurements = []
    for manifest, names in select(folder, name, only):
        builds = load(folder, manifest).variants(measured_only=True)
        functions = {}
        for index, function in enumerate(names):
            if progress:
                progress(f"measuring {manifest.symbol(function)}", index, len(names))
            each = [_measure(library, function, for_cycles=library is builds[0]) for library in builds]
            flash, stack = max(figures.flash for figures in each), max(figures.stack for figures in each)
            functions[function] = replace(each[0], flash=flash, stack=stack)
        measurements.append(Measurement(manifest, max(library.flash() for library in builds), functions))
    return measurements


def _measure(library: Library, function: str, *, for_cycles: bool) -> Figures:
    outcomes = sample(library, function, for_cycles=for_cycles)
    callee = callee_of(library, function)
    length = longest_data(callee) if callee.signature.takes_data else 0
    cycles, stack = [outcome.cycles for outcome in outcomes], max(outcome.stack for outcome in outcomes)
    spent: Counter[str] = Counter()
    for outcome in outcomes:
        spent.update(outcome.mix or {})
    flash, mix = library.flash(function), {group: total / len(cycles) for group, total in spent.items()}
    return Figures(statistics.fmean(cycles), min(cycles), max(cycles), flash, stack, len(cycles), length, mix)


def sample(library: Library, function: str, *, for_cycles: bool) -> list[Outcome]:
    """Calls until the mean is known. Raises WrongCode at a wrong reply. A build for flash and stack needs fewer."""
    return sample_with(Harness(callee_of(library, function)), for_cycles=for_cycles)


def sample_with(harness: Harness, *, for_cycles: bool) -> list[Outcome]:
    harness.callee.require()
    return _sample_long_calls(harness, for_cycles) if harness.model.long_calls else _sample_short_calls(harness)


def _outcome(harness: Harness, case: Case) -> Outcome:
    trial = harness.run(case)
    if trial.violation:
        raise trial.violation.unmeasurable()
    return trial.outcome


def _sample_short_calls(harness: Harness) -> list[Outcome]:
    rng, machine = Random(harness.callee.name), harness.callee.machine
    offsets = machine.stack_offsets[: max(machine.page // machine.stack_offsets.step, 1)]
    cycles, outcomes = [], []

    def call_at(offset: int) -> int:
        caller = Caller(offset, True, rng.getrandbits(64))
        case = Case(harness.admit(harness.model.measured(rng)), caller, (), rng.getrandbits(64))
        outcomes.append(outcome := _outcome(harness, case))
        cycles.append(outcome.cycles)
        return outcome.stack

    call_at(0)
    worst = deepest_on(machine, call_at, _STACK_CYCLES // harness.spent)
    # Code that claims constant time and shows it needs no more samples. For the rest, the spread says how many.
    steady = harness.callee.constant_time and len(set(cycles)) == 1
    while not steady and harness.spent < _MAX_CYCLES and len(cycles) < _MAX_SAMPLES:
        call_at(worst if len(cycles) % 2 else rng.choice(offsets))
        if len(cycles) % _BATCH == 0:
            mean = statistics.fmean(cycles)
            variance = statistics.fmean((count - mean) ** 2 for count in cycles)
            steady = variance / len(cycles) <= (_PRECISION * mean) ** 2
    return outcomes


def _sample_long_calls(harness: Harness, for_cycles: bool) -> list[Outcome]:
    callee, model = harness.callee, harness.model
    rng, circumstances = Random(f"0 {callee.name} samples"), Random(0)
    values = model.measured(rng)
    offset = probe_deepest(harness, values)
    # Signing rejects a varying number of nonces, even in constant time.
    is_fixed = not model.params or (callee.constant_time and model.disclosed(values) is None)
    outcomes: list[Outcome] = []
    while True:
        caller = Caller(offset, True, circumstances.getrandbits(64))
        outcomes.append(_outcome(harness, Case(values, caller, (), circumstances.getrandbits(64))))
        cycles = [outcome.cycles for outcome in outcomes]
        if len(cycles) >= 2 and (not for_cycles or (is_fixed and len(set(cycles)) == 1)):
            return outcomes
        if len(cycles) >= _FEWEST_LONG:
            variance = statistics.variance(cycles) / len(cycles)
            if len(cycles) == _MOST_LONG or variance <= (_LONG_PRECISION * statistics.fmean(cycles)) ** 2:
                return outcomes
        values = model.measured(rng)
