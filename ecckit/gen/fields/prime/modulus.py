"""p = 1 + U·unit, where the unit is a power of the word's base, and the arithmetic on the few words from U up.

Whether a result needs correcting shows in those words alone. So all that the other words get is one ripple of a small
number: how many times p's final 1 was added or taken away.
"""

from dataclasses import dataclass

from ecckit.contract.prime_functions import FACTOR_BITS
from ecckit.gen.fields.prime.numbers import Sparse, add, constants, masked, negative, product
from ecckit.gen.fields.prime.operations import Word
from ecckit.gen.fields.prime.program import Program
from ecckit.ref import PrimeField


@dataclass(frozen=True)
class Modulus:
    field: PrimeField
    bits: int  # of a word

    @property
    def words(self) -> int:
        return -(-self.field.bits // self.bits)

    @property
    def odd_form(self) -> tuple[int, int]:
        """u and k, with u odd."""
        p = self.field.modulus
        k = ((p - 1) & (1 - p)).bit_length() - 1
        return p >> k, k

    @property
    def low(self) -> int:
        """The words under the unit."""
        return self.odd_form[1] // self.bits

    @property
    def top(self) -> int:
        """U."""
        return self.field.modulus >> self.bits * self.low

    @property
    def gap(self) -> int:
        """How far a U of two bytes is below 2^16, if that is a smaller factor to multiply by; else 0."""
        base, gap = 1 << self.bits, (1 << 2 * self.bits) - self.top
        return gap if (self.bits, self.words - self.low) == (8, 2) and gap < base - 1 else 0

    @property
    def limit(self) -> int:
        """An element's top is under this, which is at most 2U."""
        return 1 << self.top.bit_length()

    def shift(self, words: int) -> int:
        """A product over that many words is divided by R times 2 to this, so one operand is first scaled up by it."""
        return words * self.bits - 8 * self.field.byte_length

    def lower(self, program: Program, top: list[Word], times: int) -> Word:
        """Takes U from a top with one spare word while it is too large, that often at most. Returns how often."""
        count = program.constant(0)
        for _ in range(times):
            if self.limit == 1 << self.bits * (len(top) - 1):
                mask = negative(program, top[-1])
            else:
                mask = program.sign(add(program, constants(program, self.limit - 1, len(top)), top, subtract=True)[-1])
            add(program, top, masked(program, self.top, mask), subtract=True)
            program.add(count, mask, subtract=True)
        return count

    def lift(self, program: Program, top: list[Word], times: int) -> Word:
        """Adds U to a top while it is negative, which its spare word shows by being -1. Returns how often."""
        count = program.constant(0)
        for _ in range(times):
            program.add(count, top[-1], subtract=True)
            add(program, top, masked(program, self.top, top[-1]))
        return count

    def divide(self, program: Program, top: list[Word]) -> list[Word]:
        """Leaves the remainder of mul_small's top, and returns the quotient.

        The reciprocal is rounded down strictly, so a remainder is 0 only with the quotient 0, and the borrow of the
        ripple can't make the result negative. It is short by under 1 in the quotient, so one correction is enough.
        """
        length, spare = -(-(FACTOR_BITS + 2) // self.bits), self.words - self.low + 1
        reciprocal = constants(program, ((1 << self.bits * len(top)) - 1) // self.top)
        quotient: Sparse = [*product(program, top, reciprocal)[len(top) :], *[None] * length][:length]
        taken = product(program, quotient, constants(program, self.top), length=spare)
        add(program, top[:spare], taken, subtract=True)
        return add(program, quotient, [self.lower(program, top[:spare], 1)])

    def start_reduction(self, program: Program, lowest: list[Word], highest: list[Word]) -> None:
        """Turns the top words of T's lower half into those of q = T/p mod R. The others are the same in both.

        That is because 1/p = 1 - U·unit, modulo any R up to the unit's square. Then (T - q·p)/R is T's upper half less
        that of q·p, with no borrow between the halves, and it lies between -p and 2^bits.
        """
        add(
            program, highest, product(program, lowest, constants(program, self.top), length=len(highest)), subtract=True
        )
