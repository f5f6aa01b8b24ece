"""Addition chains for a fixed exponent. Each link squares an earlier power some times, and multiplies by another."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class ChainStep(NamedTuple):
    """Powers are named by their exponents. A factor of 0 is no multiplication."""

    base: int
    squarings: int
    factor: int

    @property
    def power(self) -> int:
        return (self.base << self.squarings) + self.factor


Chain = tuple[ChainStep, ...]


def chains(exponent: int) -> list[Chain]:
    """Several chains for an exponent over 1, which trade multiplications against the powers that they keep."""
    runs = [len(run) for run in f"{exponent:b}".split("0")]
    found = [_with_dictionary(exponent, [*_odd_powers(window)]) for window in range(1, 6)]
    for length in dict.fromkeys((runs[0], max(runs))):
        found += [_with_dictionary(exponent, [*_run_of_ones(1, length), *_odd_powers(window)]) for window in (1, 3)]
    if runs[-1] > exponent.bit_length() // 2 and len(runs) > 1:
        found.append(_ending_in_ones(exponent, runs[-1]))
    return list(dict.fromkeys(found))


def _odd_powers(window: int) -> Iterator[ChainStep]:
    if window > 1:
        yield ChainStep(1, 1, 0)
        yield from (ChainStep(odd, 0, 2) for odd in range(1, (1 << window) - 2, 2))


def _run_of_ones(base: int, length: int) -> Iterator[ChainStep]:
    """Reaches base·(2^length - 1). The binary digits of the length say when to double a run and when to add one."""
    for bit in reversed(range(length.bit_length() - 1)):
        half = length >> bit + 1
        yield ChainStep(power := base * ((1 << half) - 1), half, power)
        if length >> bit & 1:
            yield ChainStep(base * ((1 << 2 * half) - 1), 1, base)


def _with_dictionary(exponent: int, dictionary: list[ChainStep]) -> Chain:
    """Reads the exponent from the top, each time by the longest odd power of the dictionary that matches."""
    words = sorted({f"{power:b}" for power in (1, *(link.power for link in dictionary)) if power % 2}, key=len)
    bits, links, done = f"{exponent:b}", list(dictionary), 0
    while (start := bits.find("1", done)) >= 0:
        word = next(word for word in reversed(words) if bits.startswith(word, start))
        if done:
            links.append(ChainStep(int(bits[:done], 2), start + len(word) - done, int(word, 2)))
        done = start + len(word)
    if done < len(bits):
        links.append(ChainStep(int(bits[:done], 2), len(bits) - done, 0))
    return _needed(exponent, links)


def _ending_in_ones(exponent: int, length: int) -> Chain:
    """With h as the part above the run, the exponent is (h + 1)·(2^length - 1) + h, so each bit takes one squaring."""
    head = exponent >> length
    run = list(_run_of_ones(head + 1, length))
    return _needed(
        exponent, [*_with_dictionary(head, []), ChainStep(head, 0, 1), *run, ChainStep(run[-1].power, 0, head)]
    )


def _needed(exponent: int, links: Iterable[ChainStep]) -> Chain:
    """The first link for each power that the exponent depends on."""
    first: dict[int, ChainStep] = {}
    for link in links:
        first.setdefault(link.power, link)
    wanted, kept = {exponent}, []
    for power, link in reversed(first.items()):
        if power in wanted:
            kept.append(link)
            wanted.update((link.base, link.factor))
    return tuple(reversed(kept))
