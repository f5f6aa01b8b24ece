"""Which words of the numbers each batch of division steps can leave alone.

The steps that remain depend only on the lowest bits of f and g, so towards the end fewer and fewer are kept up. And e
starts as a power of two near the top. So the first divisions of d and e are exact, with no multiple of p, and the words
below a window that widens stay zero. One product by a constant makes up for that power in the end.
"""

from dataclasses import dataclass

STEPS = 15  # in a batch
FEWEST_ROUNDS = 2  # of f and g, which leave the two bits that show the sign of f
CUT_SHORT = "Given only the lower part of each number, it gets all but the top of that part right."


@dataclass(frozen=True)
class Trimming:
    """Batches go in stages, in each of which a window changes by one round of the loop that applies a matrix."""

    bits: int  # of p
    batches: int  # at least
    round_bits: int
    rounds: int  # for a whole number

    @property
    def stage(self) -> int:
        """Its batches."""
        return self.round_bits // STEPS

    @property
    def stages(self) -> int:
        return -(-self.batches // self.stage)

    @property
    def skipped(self) -> int:
        """The rounds of d and e that lie below their first window."""
        return (self.bits - 1 - STEPS * self.stage) // self.round_bits

    @property
    def first_e(self) -> int:
        return 1 << self.skipped * self.round_bits + STEPS * self.stage

    @property
    def mean_rounds(self) -> float:
        """Of all the runs of the loop that adds no multiple of p."""
        remainders = [min(max(left, FEWEST_ROUNDS), self.rounds) for left in range(1, self.stages + 1)]
        runs = [*remainders, *range(self.rounds - self.skipped, self.rounds + 1)]
        return sum(runs) / len(runs)
