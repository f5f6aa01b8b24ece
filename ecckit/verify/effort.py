"""How much to test. Budgets count simulated cycles and cases, never time, so every machine runs the same cases.

The families of operands take turns until a function's budget is spent. Then the single-bit and byte-value families are
completed, and all operands are tried, where each fits the extra budget. `--json` gives the count for each family.

- `quick` gives a function 100 cases or 1 million cycles, and at least 4 cases. The extra budget for a family is 256
  cases and 2.5 million cycles.
- `normal` gives a function 1,000 cases or 15 million cycles, and at least 8 cases. The extra budget for a family is
  8,192 cases and 60 million cycles.
- `thorough` gives a function 20,000 cases or 300 million cycles, and at least 32 cases. The extra budget for a family
  is 65,536 cases and 1,000 million cycles.

The aliasings, the first three edge cases and the search for the deepest stack are run whatever they cost. A build that
no figure comes from (C other than at `-Os`, and clang's of Thumb assembly) gets a fifth of each budget, and GF(2^8) is
not tried in full there.

A curve's functions have budgets of their own:

- `quick` gives a function 12 cases or 3 million cycles, and at least 2 cases. Every scalar is tried if they fit in 64
  cases and 10 million cycles.
- `normal` gives a function 48 cases or 16 million cycles, and at least 4 cases. Every scalar is tried if they fit in
  1,024 cases and 100 million cycles.
- `thorough` gives a function 1,000 cases or 600 million cycles, and at least 64 cases. Every scalar is tried if they
  fit in 65,536 cases and 10,000 million cycles.
"""

from dataclasses import dataclass, replace
from enum import Enum

_LIGHTER = 5


@dataclass(frozen=True)
class Allowance:
    """The budget for one function in one build."""

    cycles: int  # the families of operands take turns until this many cycles are spent,
    cases: int  # or this many cases are run,
    floor: int  # but never fewer than this
    extra_cycles: int  # then a family that means most when complete is finished, if the rest of it fits this
    extra_cases: int  # and this; so is the list of all possible operands
    is_whole: bool = True  # if not, even a byte-sized field's multiplication table must fit the extra budget

    def lighter(self) -> "Allowance":
        """For a further build of a source that has had the whole budget. Only the compiler's work is new there."""
        cycles, cases, extra_cycles, extra_cases = (
            amount // _LIGHTER for amount in (self.cycles, self.cases, self.extra_cycles, self.extra_cases)
        )
        return Allowance(cycles, cases, self.floor, extra_cycles, extra_cases, is_whole=False)

    def affords_extra(self, cases: int, cycles_each: int) -> bool:
        return cases <= self.extra_cases and cases * cycles_each <= self.extra_cycles


class Effort(str, Enum):
    QUICK = "quick"
    NORMAL = "normal"
    THOROUGH = "thorough"

    def allowance(self, long_calls: bool = False, *, is_first: bool = True, is_measured: bool = True) -> Allowance:
        """`long_calls` is as a function's model has it. The other two say which of its builds this is."""
        if long_calls:
            return _FOR_LONG_CALLS[self] if is_first else replace(_FOR_LONG_CALLS[self].lighter(), floor=2)
        return _ALLOWANCES[self] if is_measured else _ALLOWANCES[self].lighter()


_ALLOWANCES = {
    Effort.QUICK: Allowance(1_000_000, 100, 4, 2_500_000, 256),
    Effort.NORMAL: Allowance(15_000_000, 1_000, 8, 60_000_000, 8_192),
    Effort.THOROUGH: Allowance(300_000_000, 20_000, 32, 1_000_000_000, 65_536),
}
_FOR_LONG_CALLS = {
    Effort.QUICK: Allowance(3_000_000, 12, 2, 10_000_000, 64),
    Effort.NORMAL: Allowance(16_000_000, 48, 4, 100_000_000, 1_024),
    Effort.THOROUGH: Allowance(600_000_000, 1_000, 64, 10_000_000_000, 65_536),
}
