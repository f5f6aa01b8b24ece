"""r = a^e for a fixed exponent, as calls of `mul` and `sqr`: by an addition chain, or by a loop over the bits."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.chains import Chain, chains
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import LONGEST_LOOP, Program
from ecckit.gen.ir.values import ZERO, Address
from ecckit.gen.method import Cost, undominated
from ecckit.gen.routine import Routine

_MOST_UNROLLED = 2  # squarings in a row


@dataclass(frozen=True)
class Power:
    """A way to raise to the exponent. With no chain, it is the loop over the bits."""

    exponent: int
    chain: Chain | None

    @property
    def description(self) -> str:
        return "a loop over the exponent's bits" if self.chain is None else "a chain of sqr and mul"

    def cycles(self, mul: Routine, sqr: Routine) -> float:
        """Those of its calls."""
        if self.chain is None:
            return (self.exponent.bit_length() - 1) * sqr.cycles + (self.exponent.bit_count() - 1) * mul.cycles
        return sum(link.squarings * sqr.cycles + (mul.cycles if link.factor else 0) for link in self.chain)

    def write(self, program: Program, modulus: Modulus, r: Address, a: Address, mul: Routine, sqr: Routine) -> None:
        """r may be a."""
        if self.exponent == 1:
            loops.copy(program, program.at(r), program.at(a), modulus.words)
        elif self.chain is None:
            self._by_bits(program, modulus, r, a, mul, sqr)
        else:
            self._by_chain(program, modulus, r, a, mul, sqr)

    def _by_chain(self, program: Program, modulus: Modulus, r: Address, a: Address, mul: Routine, sqr: Routine) -> None:
        assert self.chain
        places = _places(self.chain)
        homes = {-1: a, 0: r} | {place: program.buffer(modulus.words) for place in range(1, max(places.values()) + 1)}
        for link in self.chain:
            program.phase("power", f"a^{_spelled(link.power)}")
            source, target = homes[places[link.base]], homes[places[link.power]]
            if link.squarings:
                program.call(sqr, target, source)
                square_in_place(program, sqr, source := target, link.squarings - 1)
            if link.factor:
                program.call(mul, r if link is self.chain[-1] else target, source, homes[places[link.factor]])

    def _by_bits(self, program: Program, modulus: Modulus, r: Address, a: Address, mul: Routine, sqr: Routine) -> None:
        """The exponent is public, so the branch on its bits shows nothing."""
        bits, word = f"{self.exponent:b}"[1:], program.word
        first, count = (len(bits) - 1) % word + 1, program.words(len(bits))
        padded = bits[:first].ljust(word, "0") + bits[first:]
        words = [int(padded[start : start + word], 2) for start in range(0, len(padded), word)]
        base, digits = program.buffer(modulus.words), program.at(program.buffer(count))
        loops.copy(program, program.at(base), program.at(a), modulus.words)
        loops.copy(program, program.at(r), program.at(base), modulus.words)
        note = "The bits of an exponent after its first, from the top. The first word may have fewer than the others."
        loops.copy(program, digits, modulus.table(program, "exponent", note, words), count)
        program.phase("power", "square for each bit of the exponent, and multiply by a if it is set")
        digits, length = digits.walker(Keep.COLD), program.variable(program.constant(first), Keep.COLD)
        with program.times("word", count):
            rest = program.variable(digits.load(0), Keep.COLD)
            digits.advance(1)
            with program.count_down("bit", length, len(bits) / count):
                program.call(sqr, r, r)
                with program.when("set", bits.count("1") / len(bits), (program.keep(rest, 1 << word - 1), "!=", ZERO)):
                    program.call(mul, r, r, base)
                program.assign(rest, program.plus(rest, rest))
            program.assign(length, program.constant(word))


def square_in_place(program: Program, sqr: Routine, element: Address, times: int) -> None:
    if times < _MOST_UNROLLED:
        for _ in range(times):
            program.call(sqr, element, element)
        return
    for start in range(0, times, LONGEST_LOOP):
        with program.times("square", min(times - start, LONGEST_LOOP)):
            program.call(sqr, element, element)


def powers(exponent: int, mul: Routine, sqr: Routine) -> Iterator[Power]:
    """The ways that no other beats in cycles, calls and buffers together."""

    def cost(chain: Chain) -> Cost:
        return Cost(Power(exponent, chain).cycles(mul, sqr), len(chain), max(_places(chain).values()))

    if exponent > 1:
        yield from (Power(exponent, chain) for chain in undominated(chains(exponent), cost))
    if exponent == 1 or "1" in f"{exponent:b}"[1:]:
        yield Power(exponent, None)


def _places(chain: Chain) -> dict[int, int]:
    """Where each power is kept: -1 is a, 0 is r, and the others are buffers. r may be a, so it is used after a."""
    last_use = {power: index for index, link in enumerate(chain) for power in (link.base, link.factor)}
    places = {1: -1}
    for index, link in enumerate(chain):
        # The squarings go to the link's own place, so that can't be the factor's.
        alive = [power for power in places if last_use[power] > index or (power == link.factor and link.squarings)]
        taken = {max(places[power], 0) for power in alive}
        places[link.power] = next(place for place in range(len(chain) + 2) if place not in taken)
    return places


def _spelled(power: int) -> str:
    ones = (power + 1).bit_length() - 1
    if ones > 8 and power + 1 == 1 << ones:
        return f"(2^{ones} - 1)"
    return str(power) if power < 1 << 16 else f"e, for an e of {power.bit_length()} bits"
