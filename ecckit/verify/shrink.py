"""Makes a failing case as plain as it can be, and finds out what the failure depends on.

A function's checks stop at its first failure. The input is shrunk by clearing bits for as long as it still fails. This
addition in GF(2^31) clears the first byte of `r` before it reads `a`:

    FAILED f_add gives a wrong result
      a           00000004
      b           00000000
      expected    00000004
      actual      00000000
      wrong bits  00000004
      passes if   r and a are not at the same address
      repeat      ecckit verify build --name f --seed 0 --effort normal --only add

Values are big-endian hex. A `passes if` line names one change of circumstances that makes the failure go away. A broken
rule comes with its place, such as `f_add+0x26`. A secret branch comes with the instruction at which the paths part, and
a secret index with the instruction that uses it. A curve's inputs are not shrunk, and are shown with their family.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

from ecckit.sim.machine import ALL_ZEROS
from ecckit.verify.harness import Case, Harness, Violation

_MAX_CYCLES = 100_000_000  # for clearing bits; each try of a hang costs the whole limit
_MAX_TRIES = 3_000


def shrink(harness: Harness, case: Case, violation: Violation) -> tuple[Case, Violation, list[str]]:
    """A case with fewer bits set that fails in the same way, its violation, and the changes that make it pass."""
    stop = harness.spent + _MAX_CYCLES
    tries = 0

    def adopt(candidate: Case) -> Violation | None:
        """Keep the candidate if it fails in the same way. Returns its violation, of whatever kind."""
        nonlocal case, violation
        candidate = candidate._replace(values=harness.admit(candidate.values))
        found = harness.check(candidate).violation
        if found and found.kind == violation.kind:
            case, violation = candidate, found
        return found

    for length in range(harness.model.length(case.values)):
        if harness.spent < stop and length < harness.model.length(case.values):
            adopt(case._replace(values=harness.model.shortened(case.values, length)))

    # All operands at once, since a failure may need them to be alike; then each alone, unless they are one object.
    every = tuple(index for index, param in enumerate(harness.model.params) if param.secret)
    groups = [every] if len(every) == 1 or harness.shares_inputs(case) else [every, *((index,) for index in every)]
    bits = 0 if harness.model.long_calls else max(_bit_length(case.values[index]) for index in every)
    for mask, group in product(_masks(bits), groups):
        values = tuple(_cleared(value, mask) if index in group else value for index, value in enumerate(case.values))
        if values != case.values and harness.spent < stop and tries < _MAX_TRIES:
            tries += 1
            adopt(case._replace(values=values))

    cures: list[str] = []
    if violation.kind == "hang" and harness.limit > _MAX_CYCLES:  # even one more try would take minutes
        return case, violation, cures
    overlaps = harness.signature.overlaps
    if case.shared and not adopt(case._replace(shared=())):
        apart = f"{' and '.join(case.shared)} are not at the same address"
        cures.append(f"the output doesn't overlap {case.shared[-1]}" if overlaps else apart)
    # The placement also decides how far an overlap goes, so it would be blamed for that.
    if case.placement and not (overlaps and case.shared) and not adopt(case._replace(placement=0)):
        cures.append("the operands are at aligned addresses")
    if case.caller.stack_offset and not adopt(case._replace(caller=case.caller._replace(stack_offset=0))):
        cures.append(f"the stack pointer is aligned, and not {case.caller.stack_offset} byte(s) higher")
    # Wiping can be seen only with interrupts off, so they would always seem to cure it.
    toggled = case._replace(caller=case.caller._replace(interrupts=not case.caller.interrupts))
    if violation.kind != "wiping" and not harness.check(toggled).violation:
        cures.append(f"it is called with interrupts {'disabled' if case.caller.interrupts else 'enabled'}")
    if case.caller.garbage != ALL_ZEROS and not adopt(case._replace(caller=case.caller._replace(garbage=ALL_ZEROS))):
        cures.append("unused registers, flags, stack and the output hold zeros")
    return case, violation, cures


def _bit_length(value: int | bytes) -> int:
    return 8 * len(value) if isinstance(value, bytes) else value.bit_length()


def _cleared(value: Any, mask: int) -> Any:
    if isinstance(value, bytes):
        return (int.from_bytes(value, "little") & ~mask).to_bytes(len(value), "little")
    return value & ~mask


def _masks(bits: int) -> Iterator[int]:
    """All bits, then each half, each quarter and so on, high ones first."""
    length = 1 << (bits - 1).bit_length()
    while length:
        for start in reversed(range(0, bits, length)):
            yield (1 << length) - 1 << start
        length //= 2
