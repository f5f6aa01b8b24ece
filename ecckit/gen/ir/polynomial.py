"""Polynomials as runs of word values, added lazily.

Adding two polynomials only notes the terms of each word. They are XORed when the word is needed, so a sum of spilled
values costs one load a term and no store.
"""

from collections.abc import Iterable, Sequence

from ecckit.gen.ir.program import Cursor, Program
from ecckit.gen.ir.values import ZERO, Value


class Polynomial:
    def __init__(self, program: Program, values: Iterable[Value] = ()) -> None:
        self.program = program
        self.terms: list[tuple[Value, ...]] = [(value,) if value else () for value in values]

    @classmethod
    def at(cls, cursor: Cursor, bits: int) -> "Polynomial":
        """The polynomial in memory, each word loaded when it is first needed."""
        program = cursor.program
        return cls(program, (cursor.later(i, program.word_mask(bits, i)) for i in range(program.words(bits))))

    def slice(self, start: int, stop: int | None = None) -> "Polynomial":
        part = Polynomial(self.program)
        part.terms = self.terms[start:stop]
        return part

    def plus(self, other: "Polynomial", offset: int = 0) -> "Polynomial":
        total = self.slice(0)
        if other.terms:
            total._extend(offset + len(other.terms))
        for index, terms in enumerate(other.terms, offset):
            total.terms[index] += terms
        return total

    def bit_length(self) -> int:
        masks = self.program.masks
        while self.terms and not self.terms[-1]:
            self.terms.pop()
        if not self.terms:
            return 0
        return self.program.word * (len(self.terms) - 1) + max(masks[term] for term in self.terms[-1]).bit_length()

    def live_words(self) -> int:
        """How many terms have been loaded or computed, and so compete for registers."""
        return sum(term not in self.program.unloaded for terms in self.terms for term in terms)

    def get(self, index: int) -> Value:
        terms = self.terms[index] if index < len(self.terms) else ()
        return terms[0] if len(terms) == 1 else self.values(index, index + 1)[0]

    def values(self, start: int, stop: int) -> list[Value]:
        self._extend(stop)
        result = [ZERO] * (stop - start)
        # ProductTerm by term within a batch, so that one pointer serves a run of loads from one place.
        for low in range(start, stop, self.program.batch)[:: -1 if self.program.downward else 1]:
            # The newest term is the likeliest to be in a register still.
            pending = [sorted(terms, reverse=True) for terms in self.terms[low : min(low + self.program.batch, stop)]]
            sums = [ZERO] * len(pending)
            for depth in range(max(map(len, pending))):
                for index, terms in enumerate(pending):
                    if depth < len(terms):
                        sums[index] = self.program.xor(sums[index], terms[depth])
            result[low - start : low - start + len(sums)] = sums
        self.terms[start:stop] = [(value,) if value else () for value in result]
        return result

    def settle(self) -> None:
        """Does every pending XOR, starting where the newest terms are."""
        for index in self.freshest_first(len(self.terms)):
            if index % self.program.batch == 0:
                self.values(index, index + self.program.batch)

    def freshest_first(self, size: int) -> list[int]:
        """The first `size` indices, in batches, starting with those likeliest to be in registers."""
        batch = self.program.batch
        self._extend(-(-size // batch) * batch)
        batches = sorted(range(0, size, batch), key=lambda low: -max(sum(self.terms[low : low + batch], (ZERO,))))
        indices = [index for low in batches for index in range(low, low + batch)]
        return [index for index in indices if index < size]

    def set(self, index: int, value: Value) -> None:
        self._extend(index + 1)
        self.terms[index] = (value,) if value else ()

    def add(self, index: int, value: Value) -> None:
        """Adds to one word at once."""
        if value:
            assert index >= 0
            self.set(index, self.program.xor(self.get(index), value))

    def take(self, start: int, stop: int | None = None) -> list[Value]:
        """Removes the bits from `start` up to word `stop`, and returns the words that held them."""
        low = start // self.program.word
        stop = len(self.terms) if stop is None else stop
        block = self.values(low, stop)
        self.terms[low:stop] = [()] * len(block)
        if block and start % self.program.word:
            whole, below = block[0], self.program.word_mask(start, low)
            block[0] = self.program.keep(whole, ~below)
            if self.program.masks[whole] & below:
                self.set(low, self.program.assume(self.program.xor(whole, block[0]), below))
        return block

    def truncate(self, bits: int) -> None:
        """Drops what the algebra guarantees to be zero: everything from bit `bits` up."""
        program, top = self.program, bits // self.program.word
        del self.terms[program.words(bits) :]
        if self.bit_length() > bits:
            self.set(top, program.assume(self.get(top), program.word_mask(bits, top)))

    def store(self, cursor: Cursor, indices: Sequence[int]) -> None:
        """Moves these words out to memory."""
        for index in indices:
            cursor.store(index, self.get(index))
            self.set(index, ZERO)

    def _extend(self, size: int) -> None:
        self.terms += [()] * (size - len(self.terms))
