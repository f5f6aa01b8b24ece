"""Chains for inversion by Fermat's little theorem: 1/a is b^(2^(m-1) - 1), where b = a²."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ecckit.errors import InputError
from ecckit.ref.normal.basis import NormalBasis
from ecckit.ref.spec import integer

_MULTIPLICATIONS = {1: 1, 2: 1, 3: 2, 5: 3}


@dataclass(frozen=True)
class InversionChain:
    """It takes n from 1 to m - 1, and holds b^(2^n - 1). A step of 2, 3 or 5 multiplies n, and one of 1 adds to it.

    `steps` lists the steps, and `invert(basis, a)` follows them in a `NormalBasis`. `dimitrov_jarvinen` searches for
    the best chain, and `itoh_tsujii` gives the binary one.

    >>> from ecckit.ref import NormalBasis, dimitrov_jarvinen, itoh_tsujii
    >>> N = NormalBasis(163)
    >>> [(chain.multiplications, chain.temporaries) for chain in (dimitrov_jarvinen(163), itoh_tsujii(163))]
    [(9, 2), (9, 3)]
    >>> N.mul(5, dimitrov_jarvinen(163).invert(N, 5)) == N.one
    True
    """

    steps: tuple[int, ...]

    @property
    def multiplications(self) -> int:
        return sum(_MULTIPLICATIONS[step] for step in self.steps)

    @property
    def temporaries(self) -> int:
        """Two for the multiplier's operands. A step of 1 needs b kept, and one of 5 the value that it began with."""
        needs = (2 + (step == 5) + (1 in self.steps[index:]) for index, step in enumerate(self.steps))
        return max(needs, default=1)

    def invert(self, basis: NormalBasis, a: int) -> int:
        """The inverse, computed by this chain. 0 gives 0."""
        power = b = basis.sqr(a)
        n = 1
        for step in self.steps:
            first = power
            if step == 1:
                power = basis.mul(basis.sqr(power), b)
            elif step == 5:
                for times in (n, 2 * n):
                    power = basis.mul(power, basis.sqr(power, times))
                power = basis.mul(first, basis.sqr(power, n))
            else:
                for times in range(1, step):
                    power = basis.mul(power, basis.sqr(first, n * times))
            n = n + 1 if step == 1 else n * step
        if n != basis.degree - 1:
            raise InputError(f"this chain is for degree {n + 1}, not {basis.degree}")
        return power


def itoh_tsujii(degree: int) -> InversionChain:
    """Itoh and Tsujii's chain, which follows the bits of m - 1."""
    return InversionChain(tuple(step for bit in f"{_checked(degree) - 1:b}"[1:] for step in (2, 1)[: 1 + int(bit)]))


def dimitrov_jarvinen(degree: int, factors: Sequence[int] = (2, 3, 5)) -> InversionChain:
    """Of all chains with these factors, one with the fewest multiplications, and then the fewest temporaries."""
    if 2 not in factors or not set(factors) <= {2, 3, 5}:
        raise InputError("the factors are 2, and either or both of 3 and 5")

    @cache
    def chains(n: int) -> list[InversionChain]:
        """The best that has no step of 5, and the best of all: which is better depends on the steps that follow."""
        if n == 1:
            return [InversionChain(())]
        found = [
            InversionChain((*chain.steps, factor, *[1] * (n % factor)))
            for factor in sorted(factors)
            if n >= factor
            for chain in chains(n // factor)
        ]
        return [min(some, key=_cost) for some in ([each for each in found if 5 not in each.steps], found)]

    return min(chains(_checked(degree) - 1), key=_cost)


def _cost(chain: InversionChain) -> tuple[int, int]:
    return chain.multiplications, chain.temporaries


def _checked(degree: int) -> int:
    if (degree := integer(degree, "a degree")) < 2:
        raise InputError(f"a degree is at least 2, and can't be {degree}")
    return degree
