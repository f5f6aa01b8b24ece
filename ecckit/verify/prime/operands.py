"""Families of operands for a prime field. Random ones almost never reach the rare carries, so most are aimed at them.

`verify` and the vector files share these:

- Correction: results on each side of the thresholds at which p is added or subtracted.
- Edge: 0, 1, p and the numbers beside it, and the largest element, in every pairing.
- Carry chain: a carry or a borrow that must cross many words.
- Word pattern: words of zeros and ones.
- Chosen result: a carry that runs through the output. A square has none, since half the results have no root.

`verify` also runs families that aim at how its kernels work, and whose cases never run out:

- Long runs: many words of zeros or of ones in a row, in the operands, in the result or in Montgomery's quotient.
- Column sum: a column of a square, of a product or of Montgomery's q·p that is just short of carrying.
- Short results: a product that is a small multiple of c = 2^bits - p, or just past a word. Those make a fold wrap
  round.
- Unreduced: operands between p and 2^bits, as other functions' results may be.
- Equal halves, and nearly congruent: Karatsuba's differences of 0 and ±1, and a against a + p.

docs/benchmarks.md counts the removed carries that they catch. A vector file is recognised by writing it again, so a
change to the draws of the shared families makes older files count as edited.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, islice, product
from random import Random

from ecckit.contract.prime_functions import FACTOR_BITS, PRIME_FUNCTIONS
from ecckit.verify.model import OperandFamily, Values
from ecckit.verify.prime.residues import Residues

_WORD_BITS = (32, 8, 16, 64)
_PATTERNS = 240
_MANY = 720  # of a family's cases, as many as are worth running where calls are short
_LONGEST_SPLIT = 576  # bits of the longest prime whose product Karatsuba splits


class PrimeOperands:
    """Makes the operands of one function in order, and then its factor if it takes one."""

    def __init__(self, residues: Residues, op: str, rng: Random) -> None:
        self._residues, self._op, self._rng = residues, op, rng
        self._field, self._bounds = residues.field, residues.bounds(op)
        self._p, self._bits = residues.field.modulus, residues.field.bits
        self._elements = len(PRIME_FUNCTIONS[op].inputs)
        self._places = range(len(self._bounds))  # of the elements, and then of the factor
        p, top = self._p, 1 << self._bits
        self._top = top
        self._edge_values = [top - 1, p - 1, 0, 1, p, p + 1, 2, p - 2, p >> 1, (p >> 1) + 1, top >> 1, (top >> 1) - 1]
        self._edge_values += [top - p, top - p - 1, self._field.encode(1), self._field.decode(1)]
        self._edge_values = [value % top for value in self._edge_values]
        self._edge_factors = [0xFFFF, 0, 1, 2, 0xFF, 0x100, 0x8000, self._field.u & 0xFFFF]

    def random(self) -> Values:
        return tuple(map(self._rng.randrange, self._bounds))

    def families(self) -> list[OperandFamily]:
        families = [
            self._family("correction", self._corrections(self._residues), _MANY),
            self._family("edge", self._edges(), _MANY)._replace(least=3),
            self._family("carry chain", self._chains(), _MANY),
            self._family("word pattern", self._patterns()),
            self._family("chosen result", self._results(self._residues, self._carrying())),
        ]
        if not self._residues.raw:
            families.append(self._family("Montgomery form", self._decoded()))
        return [*families, OperandFamily("random", iter(self.random, None))]

    def further_families(self) -> list[OperandFamily]:
        """For the kernels' own form only."""
        aimed = {
            "long runs": iter(self._operands_of_runs, None),
            "runs in the result": self._solutions(self._result_of_runs),
        }
        aimed |= {"short results": self._solutions(self._short_result), "unreduced": iter(self._unreduced, None)}
        if self._elements == 2:
            aimed["nearly congruent"] = self._congruent()
        if self._op in ("mul", "sqr") and self._bits > 32:
            aimed["equal halves"] = self._equal_halves()
        if self._op == "sqr" and self._bits >= 16:
            aimed["column sum"] = self._columns()
        if self._residues.montgomery and (self._op == "mul" or (self._op == "sqr" and self._bits <= _LONGEST_SPLIT)):
            aimed["runs in the quotient"] = map(self._with_quotient, iter(self._long_runs, None))
            if self._bits > 32:
                aimed["column of the quotient"] = map(self._with_quotient, iter(self._quotient_column, None))
        families = [OperandFamily(name, map(self._wrapped, cases), _MANY) for name, cases in aimed.items()]
        if self._op == "mul":
            # A kernel of 16-bit words may add a column's products to its carry in one go. With these two words at the
            # start of a product, or of one of Karatsuba's parts, the second column's products sum to all ones, so the
            # first one's carry runs through.
            starts = range(0, min(self._bits, _LONGEST_SPLIT) - 31, 16)
            columns = ((0xFFFF_FFFF << start, 0x2_FFFF << start) for start in starts)
            families.append(OperandFamily("column sum", columns, least=len(starts)))
        return families

    def roots(self) -> list[OperandFamily]:
        """Squares take turns with numbers that are none. Roots of unity each need only some of Tonelli's steps."""
        field, form, rng = self._field, self._residues, self._rng
        other = next(n for n in count(2) if pow(n, self._p >> 1, self._p) != 1)
        powers = (self._p - 1) & (1 - self._p)

        def square() -> int:
            return field.sqr(rng.choice((rng.randrange(1, self._p), self._long_runs() or 1)))

        def of_unity() -> int:
            return pow(other, (self._p - 1) >> rng.randrange(powers.bit_length()), self._p)

        makers = {"square": square, "no square": lambda: other * square(), "root of unity": of_unity}
        zeros = OperandFamily("zero", iter([(0,), (self._p,)]), least=1)
        families = (
            OperandFamily(name, ((form.encode(residue),) for residue in iter(make, None)), least=1)
            for name, make in makers.items()
        )
        return [*families, zeros]

    def _family(self, name: str, cases: Iterable[Values], size: int = 0) -> OperandFamily:
        """The cases may include operands that are out of range, which are left out."""
        return OperandFamily(name, (inputs for inputs in cases if self._residues.takes(self._op, inputs)), size)

    def _wrapped(self, inputs: Values) -> Values:
        return tuple(value % bound for value, bound in zip(inputs, self._bounds, strict=True))

    def _decoded(self) -> Iterator[Values]:
        """Code that converts to Montgomery form first meets its carries on other operands."""
        for inputs in chain(self._corrections(Residues(self._field, raw=True)), self._patterns()):
            yield (*map(self._field.decode, inputs[: self._elements]), *inputs[self._elements :])

    def _corrections(self, form: Residues) -> Iterator[Values]:
        """On, under and over each value at which one more correction is due."""
        p, top, last = self._p, self._top, form.bound - 1
        for step in (0, -1, 1):
            if self._op == "add":
                for total in (top + p + step, top + step, p + step, 2 * p + step):
                    yield from ((a, total - a) for a in self._within(total - last, last))
            elif self._op == "sub":
                for gap in (p - step + 1, 1 - step, top - p - step):
                    yield from ((a, a + gap) for a in self._within(0, last - gap))
            else:
                # Before its last correction a product is the result or p more, so these put it at p and at 2^bits.
                yield from self._results(form, [(top - p + step) % p, (1 + step) % p, p - 2 + step] * 3)
                yield tuple(bound - 2 + step for bound in form.bounds(self._op))

    def _within(self, low: int, high: int) -> list[int]:
        low = max(low, 0)
        return [self._rng.randint(low, high), low, high] if low <= high else []

    def _results(self, form: Residues, results: Iterable[int]) -> Iterator[Values]:
        for result in results:
            if inputs := self._solve(form, result, self._rng.randrange(1, min(self._bounds[-1], self._p))):
                yield inputs

    def _solve(self, form: Residues, result: int, other: int) -> Values:
        """Operands that give the result, with `other` as the second if there are two. Empty if none are known."""
        field, op = self._field, self._op
        if op in ("add", "sub"):
            return field.sub(result, form.expected(op, (0, other))), other
        if op in ("mul", "mul_small"):
            return field.mul(result, field.inv(form.expected(op, (1, other)))), other
        if op == "half":
            return (field.add(result, result),)
        inverse = {"inv": "inv", "neg": "neg", "encode": "decode", "decode": "encode"}.get(op)
        return (form.expected(inverse, (result,)),) if inverse else ()

    def _edges(self) -> Iterator[Values]:
        choices = [self._edge_values if index < self._elements else self._edge_factors for index in self._places]
        places = product(*(range(len(values)) for values in choices))
        for place in sorted(places, key=max):
            yield tuple(values[index] for values, index in zip(choices, place, strict=True))

    def _carrying(self) -> Iterator[int]:
        """Numbers that are one step from a carry or a borrow at some boundary between bytes."""
        bits = range(8, self._bits, 8)
        for bit in self._rng.sample(bits, len(bits)):
            high = self._rng.randrange(self._p) >> bit << bit
            yield from (1 << bit, (1 << bit) - 1, high, high | (1 << bit) - 1, self._p - (1 << bit))

    def _chains(self) -> Iterator[Values]:
        for value in self._carrying():
            yield from [(value,)] if len(self._bounds) == 1 else [(value, 1), (value, self._bounds[1] - 1)]

    def _patterns(self) -> Iterator[Values]:
        for word in islice(_WORD_BITS * _PATTERNS, _PATTERNS):
            yield tuple(self._pattern(word, bound) for bound in self._bounds)

    def _pattern(self, word: int, bound: int) -> int:
        ones, bits = (1 << word) - 1, (bound - 1).bit_length()
        choices = (0, 0, ones, ones, ones, 1, ones - 1, ones >> 1, 1 << word - 1, self._rng.getrandbits(word))
        value = sum(self._rng.choice(choices) << shift for shift in range(0, bits, word)) % (1 << bits)
        return value if value < bound else value ^ 1 << bits - 1

    def _long_runs(self) -> int:
        """Runs of zeros and ones, which make long carries; or else a number near an edge."""
        rng = self._rng
        if rng.random() < 0.2:
            step = rng.choice((1, -1)) << rng.randrange(self._bits)
            return (rng.choice(self._edge_values) + step - rng.getrandbits(1)) % self._top
        word = rng.choice((8, 16, 32, 32))
        ones = (1 << word) - 1
        usual = rng.choice(((0,), (ones,), (ones,), (0, ones))) * rng.choice((2, 8))
        words = (
            rng.choice((*usual, rng.choice((1, ones - 1, 1 << word - 1, rng.getrandbits(word)))))
            for _ in range(0, self._bits, word)
        )
        return sum(value << word * index for index, value in enumerate(words)) % self._top

    def _factor(self) -> int:
        return self._rng.choice((*self._edge_factors, 0xFF00, *(self._rng.getrandbits(FACTOR_BITS) for _ in range(4))))

    def _operands_of_runs(self) -> Values:
        return tuple(self._long_runs() if index < self._elements else self._factor() for index in self._places)

    def _unreduced(self) -> Values:
        values = self._operands_of_runs() if self._rng.getrandbits(1) else self.random()
        return (
            *(self._p + value % (self._top - self._p) for value in values[: self._elements]),
            *values[self._elements :],
        )

    def _result_of_runs(self) -> int:
        """The last carries and the corrections are then those that run far."""
        return self._rng.choice((self._long_runs(), self._rng.choice(self._edge_values)))

    def _short_result(self) -> int:
        rng, c = self._rng, self._top - self._p
        lowest = rng.choice((0, 1 << rng.randrange(0, min(2 * c.bit_length() + 40, self._bits), 8)))
        offset = rng.choice((rng.randrange(c + 1), rng.randrange(4 * c), c * rng.randrange(3) + rng.randint(-1, 1)))
        return lowest + offset if rng.random() < 0.7 else -lowest - offset

    def _solutions(self, choose: Callable[[], int]) -> Iterator[Values]:
        """Operands that give each result that is chosen. A square is given the next result that has a root."""
        rng = self._rng
        while True:
            result = choose()
            other = rng.choice((self._long_runs(), rng.randrange(self._top), self._top - 1))
            if self._op == "sqr":
                inputs = self._root_near(result)
            else:
                inputs = self._solve(self._residues, result, self._factor() if self._op == "mul_small" else other)
            if not inputs:
                return
            # Two elements may stand for the same residue.
            is_raised = inputs[0] + self._p < self._top and rng.getrandbits(1)
            yield (inputs[0] + self._p, *inputs[1:]) if is_raised else inputs

    def _root_near(self, result: int) -> Values:
        """A root costs the model as much as hundreds of products, so long primes go without."""
        if self._bits > _LONGEST_SPLIT:
            return ()
        replies = (self._residues.reply("sqrt", (each,)) for each in count(result))
        root = next(reply.output for reply in replies if not reply.returned)
        return (self._rng.choice((root, self._field.neg(root))),)

    def _with_quotient(self, quotient: int) -> Values:
        """Montgomery's quotient is -ab/p mod R. A square's last three bits are 001, which decides those of this."""
        radix, p = self._field.radix, self._p
        if self._op == "mul":
            a = self._rng.choice((self._long_runs(), self._rng.randrange(self._top))) | 1
            return a, -quotient * p * pow(a, -1, radix) % radix
        square, root = -(quotient & -8 | -p % 8) * p, 1
        for bit in range(3, radix.bit_length() - 1):
            root += (root * root - square >> bit & 1) << bit - 1
        return (root,)

    def _quotient_column(self) -> int:
        """The terms of q·p that a column takes together are just short of carrying, so the column before decides."""
        rng, word = self._rng, self._rng.choice((8, 16, 16))
        base, length = 1 << word, -(-self._bits // word)
        q, column = [rng.randrange(base) for _ in range(length)], rng.randrange(2, 2 * length - 2)
        terms = {
            at: self._p >> word * (column - at) & base - 1
            for at in range(max(column - length + 1, 0), min(column, length))
        }
        solved = rng.choice(list(terms))
        rest = sum(q[at] * digit for at, digit in terms.items() if at != solved)
        q[solved] = min((-rest - 1) % base**2 // (terms[solved] or 1), base - 1)
        return sum(value << word * at for at, value in enumerate(q))

    def _congruent(self) -> Iterator[Values]:
        for bit in self._rng.sample(range(self._bits), self._bits):
            a = self._rng.choice((self._long_runs(), self._rng.randrange(self._top - self._p)))
            yield from ((a, a ^ 1 << bit), (a, a + self._p), (a + self._p, a), (a, a))

    def _columns(self) -> Iterator[Values]:
        """One column of the square of some run of words is just short of carrying, so the column before decides."""
        rng = self._rng
        while True:
            word = rng.choice([each for each in (8, 16, 32) if 2 * each <= self._bits])
            length, base = self._bits // word, 1 << word
            words = [rng.randrange(base // 2, base) for _ in range(length + 1)]
            low, high = sorted(rng.sample(range(length), 2))
            rest = sum(words[low + step] * words[high - step] for step in range(1, high - low))
            if (high - low) % 2 == 0 and rng.getrandbits(1):  # the word in the middle may be added later
                rest -= words[(low + high) // 2] ** 2
            words[high] = min((-rest - 1) % base**2 // (2 * words[low]), base - 1)
            yield (sum(value << word * index for index, value in enumerate(words)),)

    def _equal_halves(self) -> Iterator[Values]:
        """Karatsuba's differences are zero or one off it, at any word where an operand may be split."""

        def doubled(half: int) -> int:
            low = self._long_runs() % (1 << min(half, self._bits - half))
            return (low << half) + max(low + self._rng.randint(-1, 1), 0)

        while True:
            word = self._rng.choice((8, 16, 32))
            half = word * -(-self._bits // (2 * word))
            yield tuple(doubled(half) for _ in self._bounds)
