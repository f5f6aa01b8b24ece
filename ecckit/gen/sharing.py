"""How functions share a budget of flash, and what `--optimize size` spends on speed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf, prod
from typing import TypeVar

from ecckit.gen.method import Chosen
from ecckit.gen.search import TIE, size

T = TypeVar("T")
Cycles = Mapping[str, float]  # by function
Shares = Mapping[str, float]  # the most flash that each of these functions may add

_STARVED = 2.0  # In a bare field, a function that is this much slower than it could be has a claim on others' flash.
_SACRIFICE = 1.25  # the most that the first function is slowed for such a claim
_SMALLER = 0.9  # of a function's flash, in each trial that takes some away
_LEEWAY, _LEEWAY_BYTES = 1.25, 400  # Code for size may outgrow the smallest by the greater of these.


@dataclass(frozen=True)
class Aim:
    """The objective that the functions' shares of flash are chosen to minimise."""

    time: Callable[[Cycles], float]
    starved: float = 1  # A function may claim flash if it is more than this many times slower than it could be.
    sacrifice: float = inf  # The first function is made at most this many times slower for such a claim.

    @classmethod
    def weighing(cls, weights: Mapping[str, float], optimize: str) -> "Aim":
        """For a bare field, whose use is unknown: a geometric mean. For speed, the first function sacrifices little."""
        total, sacrifice = sum(weights.values()), _SACRIFICE if optimize == "speed" else inf
        return cls(lambda cycles: prod(cycles[f] ** (w / total) for f, w in weights.items()), _STARVED, sacrifice)

    def of(self, chosen: Chosen) -> float:
        return self.time(_cycles(chosen))


def _cycles(chosen: Chosen) -> dict[str, float]:
    return {function: design.main.cycles for function, design in chosen.items()}


def balanced(
    serve: Callable[[Shares], Chosen], hope: Callable[[str, Chosen], float], aim: Aim, wanted: Sequence[str]
) -> Chosen:
    """`serve` gives each function in order the fastest design that fits, so an early one may starve the others.

    Each is then given less and less, for as long as the later ones might make up for it if they reached their `hope`.
    """
    best, shares = serve({}), dict[str, float]()
    order = list(best)
    slowest = best[order[0]].main.cycles * aim.sacrifice if order[0] in wanted else inf
    for index, function in enumerate(order[:-1]):
        trial = best
        while True:
            cycles, earlier = _cycles(trial), {name: trial[name] for name in order[:index]}
            hopes = {name: hope(name, trial) for name in order[index + 1 :] if name in wanted}
            hoped = {name: each for name, each in hopes.items() if cycles[name] > aim.starved * each}
            if aim.time(cycles | hoped) * TIE >= aim.of(best):
                break
            share = _SMALLER * (size({**earlier, function: trial[function]}) - size(earlier))
            last, trial = trial, serve({**shares, function: share})
            if trial[function].main.cycles <= last[function].main.cycles or trial[order[0]].main.cycles > slowest:
                break
            if aim.of(trial) < aim.of(best):
                best, shares = trial, {**shares, function: share}
    return best


def small_but_fast(
    smallest: T, within: Callable[[int], Iterable[T]], figures: Callable[[T], tuple[int, float]], most: int
) -> T:
    """The smallest code, or a little more where each 1% of flash saves 1% of the time.

    `within` gives fast choices for an amount of flash, which is never over `most`. `figures` gives flash and time.
    """

    def merit(choice: T) -> float:
        flash, time = figures(choice)
        return flash * time

    least = figures(smallest)[0]
    widest = min(max(int(least * _LEEWAY), least + _LEEWAY_BYTES), most)
    return min([smallest, *within(widest), *within((least + widest) // 2)], key=merit)
