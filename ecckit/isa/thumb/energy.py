"""Energy of a Cortex-M0+ by the instructions that it runs.

From table III of de Clercq, Uhsadel, Van Herrewege and Verbauwhede, "Ultra Low-Power implementation of ECC on the
ARM Cortex-M0+" (2014), who measured six instructions on one chip.
"""

import statistics
from collections.abc import Mapping

MEASURED = {"ldr": 10.98, "lsr": 12.05, "mul": 12.14, "lsl": 12.21, "xor": 12.43, "add": 13.45}  # pJ a cycle
MEAN = statistics.fmean(MEASURED.values())

# Each group of instructions, and the pJ a cycle that it is charged. Those not measured borrow from their nearest kin.
GROUPS = {
    **MEASURED,
    "memory": MEASURED["ldr"],  # stores, narrow loads, ldm, stm, push and pop
    "shift": MEASURED["lsr"],  # asrs, rors
    "logic": MEASURED["xor"],  # ands, orrs, bics, mvns, tst
    "arithmetic": MEASURED["add"],  # subtraction, comparison, sums with carry, and sums with sp or pc
    "other": MEAN,  # moves, extensions, reversals and branches
}


def picojoules(mix: Mapping[str, float]) -> float:
    """`mix` gives the cycles spent in each of `GROUPS`."""
    return sum(GROUPS[group] * cycles for group, cycles in mix.items())


def measured_share(mix: Mapping[str, float]) -> float:
    """The share of the cycles that went on the six instructions measured."""
    return sum(cycles for group, cycles in mix.items() if group in MEASURED) / sum(mix.values())
