"""All the checks of a prefix: those of the program as a whole, and a campaign for each function.

Each promise has its check:

- Results: the output and the return value equal the model's, and an element's padding bits are zero. `prepare` and
  `mul_prepared` are judged by the product that they give together, and the prepared operand is moved to another address
  between the two calls.
- Aliasing: every sharing of addresses that the contract allows is tried, `a == b` among them.
- Addresses: operands lie at random addresses, some of them across 256-byte lines. Elements are aligned to the target's
  word and no further, and byte strings are not aligned at all. The stack pointer varies too.
- Memory: each load and store is vetted. A function may read its operands and flash, write its output, and use its own
  stack.
- Hidden inputs: unused registers, the flags, the stack and the output start as garbage.
- Calling convention: the stack pointer and the registers that a function must preserve come back unchanged.
- Interrupts: wherever the core could take one, everything below the stack pointer is destroyed. Calls are made with
  interrupts on and off.
- Constant time: code that claims it runs the same instructions, in the same cycles, for all operands, and uses the same
  addresses in memory that real parts cache. All of that may depend on the operands' addresses and lengths, which are no
  secret.
- Wiping: with interrupts off, calls of a hash's `update` or of a curve's function that differ only in their secrets
  leave the same bytes below the stack pointer.
- Instructions: none is run that the part lacks, whose result is undefined, or that belongs in system code.
- Termination: a call may take 20 million cycles plus ten times the manifest's figure.
- Budgets: the measured flash and stack are within the manifest's `max_flash` and `max_stack`.
- Static RAM: there is no `.data` or `.bss`.
- The header compiles as C99, and says what is checked.

A function whose operands and stack don't fit the simulated RAM is refused as bad input.
"""

import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ecckit.contract.subject import Kind
from ecckit.progress import Progress
from ecckit.sim import find_target
from ecckit.verify.callee import callee_of
from ecckit.verify.campaign import check_function
from ecckit.verify.effort import Effort
from ecckit.verify.harness import Harness
from ecckit.verify.inventory import file_notes, mismatches, orphans
from ecckit.verify.library import Library, choose, distinct_builds, load, select
from ecckit.verify.prime import any_prime
from ecckit.verify.report import Failure, Report


def verify(
    folder: Path,
    name: str | None = None,
    *,
    seed: int = 0,
    effort: Effort = Effort.NORMAL,
    only: Sequence[str] | None = None,
    progress: Progress | None = None,
) -> list[Report]:
    """Build and check each prefix in `folder`, or the one named. Code that doesn't build raises WrongCode."""
    reports: list[Report] = []
    for manifest, functions in select(folder, name, only):
        library = load(folder, manifest)
        report = check(library, seed=seed, effort=effort, only=functions, progress=progress)
        if name is None and not reports:
            command = shlex.join(["ecckit", "verify", as_argument(folder)])
            report.failures.extend(Failure(None, "manifest", message, command) for message in orphans(library))
        reports.append(report)
    return reports


def as_argument(folder: Path) -> str:
    return os.path.join(os.curdir, folder) if str(folder).startswith("-") else str(folder)


def check(
    library: Library,
    *,
    seed: int = 0,
    effort: Effort = Effort.NORMAL,
    only: Sequence[str] | None = None,
    progress: Progress | None = None,
) -> Report:
    """Check a prefix that is already built. A failure's command repeats it without the extras of `link`."""
    manifest = library.manifest
    [names] = choose([manifest], only)
    command = shlex.join(["ecckit", "verify", as_argument(library.folder), "--name", manifest.name])
    command += f" --seed {seed} --effort {effort.value}"

    builds = library.variants()
    measured = [build for build in builds if build.variant.measured]
    distinct = distinct_builds(builds)

    failures = [Failure(None, kind, message, command) for kind, message in _check_program(measured)]
    functions = {}
    for index, name in enumerate(names):

        def advance(fraction: float, index: int = index) -> None:
            if progress:
                progress(f"checking {manifest.symbol(names[index])}", index + fraction, len(names))

        repeat, callees = f"{command} --only {name}", [callee_of(build, name) for build in distinct]
        report, failure, *_ = check_function(list(map(Harness, callees)), seed, effort, repeat, advance)
        if manifest.kind is Kind.PRIME_FIELD and not failure:
            count, failure = any_prime.check_any_prime(callees[0], seed, effort, repeat)
            families = {**report.families, any_prime.FAMILY: count} if count else report.families
            report = replace(report, ok=not failure, families=families)
        functions[name] = replace(report, flash=max(build.flash(name) for build in measured))
        failures += [failure] if failure else []
    flash, built = max(build.flash() for build in measured), [build.variant.name for build in builds]
    return Report(manifest, library.mcu, seed, effort.value, flash, functions, failures, _notes(builds), built)


def _check_program(measured: Sequence[Library]) -> Iterator[tuple[str, str]]:
    library, manifest = measured[0], measured[0].manifest
    if (flash := max(build.flash() for build in measured)) > manifest.max_flash:
        yield "budget", f"{manifest.name} takes {flash} bytes of flash; the budget is {manifest.max_flash}"
    if places := {place: size for build in measured for place, size in build.machine.program.static_ram().items()}:
        listed = ", ".join(f"{size} byte(s) for {place}" for place, size in places.items())
        yield "static", f"the code must keep no static RAM, and has {listed}"
    yield from mismatches(library)


def _notes(builds: Sequence[Library]) -> list[str]:
    library, notes = builds[0], file_notes(builds[0])
    for warnings in dict.fromkeys(filter(None, (build.machine.program.warnings for build in builds))):
        notes.append(f"the build gave warnings:\n{warnings}")
    target, made = find_target(library.manifest.target), [build.variant for build in builds]
    for name, reason in target.left_out().items():
        notes.append(f"not built with {name}: {reason}")
    for variant in target.variants(library.build):
        if variant not in made:
            notes.append(f"not built with {variant.name}: it fits the flash of no part like the {library.mcu}")
    for build in builds:
        if build.mcu != library.mcu:
            notes.append(f"with {build.variant.name} it outgrows the {library.mcu}, and was built for the {build.mcu}")
    return notes
