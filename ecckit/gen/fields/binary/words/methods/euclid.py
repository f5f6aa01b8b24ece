"""Inversion by Euclid's algorithm: in fixed steps with masks, or as the textbook has it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.fields.binary.loops import store_sum, sweep
from ecckit.gen.fields.binary.textbook_euclid import BY_DEGREES, textbook_euclid
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.simple import copy
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.ir.words import WordCursor, WordProgram
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine

_FEW_WORDS = 6  # of the polynomial, which are then stored one by one and need no table
_NEAR = 2  # the longest shift that has loops of its own


def _start(job: WordJob, program: WordProgram, length: int) -> list[WordCursor]:
    """Four arrays of that length: the polynomial, the operand, and two of zeros."""
    frame = program.at(program.buffer(4 * length))
    arrays = [frame + index * length for index in range(4)]
    program.phase("load", "start from the polynomial and the operand")
    store_sum(program, frame, [], 4 * length, 1)
    copy(program, arrays[1], program.at(program.arguments[1]), job.size)
    modulus = job.split(job.field.modulus, job.bits // job.word + 1)
    if sum(map(bool, modulus)) > _FEW_WORDS:
        terms = job.table("modulus", modulus, "The polynomial, lowest word first.")
        copy(program, frame, program.at(terms), len(modulus))
    else:
        for index, word in enumerate(modulus):
            if word:
                frame.store(index, program.constant(word))
    return arrays


def _masked(job: WordJob, unroll: int) -> Routine:
    """Bernstein and Yang's division steps (2019), from the leading coefficients. Each of the 2m steps is:

    if G has x^m:  if delta > 0: swap F with G and V with R, and negate delta;  G += F;  R += V
    G *= x;  V /= x;  delta += 1
    """
    program, (top, bit) = job.program("inv"), divmod(job.bits, job.word)
    f, g, v, r = _start(job, program, top + 1)
    r.store(job.size - 1, program.constant(1 << (job.bits - 1) % job.word))
    minus_delta = program.variable()

    def step(first: Sequence[Value], second: Sequence[Value]) -> tuple[list[Value], list[Value]]:
        """On a swap, adding the sum to the first makes it the old second."""
        sums = [program.xor(program.and_(x, add), y) for x, y in zip(first, second, strict=True)]
        return [program.xor(program.and_(total, swap), x) for x, total in zip(first, sums, strict=True)], sums

    def remainders(run: range) -> None:
        for index in run:
            [first], [second] = step([f.load(index)], [g.later(index)])
            f.store(index, first)
            g.store(index, program.moved([last, second], 1)[1])
            program.assign(last, second)

    def cofactors(run: range) -> None:
        """The shift of V is that of the step before."""
        for index in reversed(run):
            word = v.load(index)
            halved = program.moved([word, last], -1)[0]
            program.assign(last, word)
            [first], [second] = step([halved], [r.later(index)])
            r.store(index, second)
            v.store(index, first)

    with program.loop("step", 2 * job.bits, {}):
        program.phase("decide", "decide whether to add, and whether to swap")
        add = program.variable(program.bit_mask(g.load(top), bit))
        swap = program.variable(program.and_(program.bit_mask(minus_delta, job.word - 1), add))
        program.assign(minus_delta, program.offset(program.minus(program.xor(minus_delta, swap), swap), -1))
        program.phase("replay", "F and G, from the bottom up")
        last = program.variable()
        sweep(program, "remainders", range(top + 1), unroll, [f], remainders)
        program.phase("replay", "V and R, from the top down")
        program.assign(last, ZERO)
        sweep(program, "cofactors", range(job.size), unroll, [v], cofactors, downward=True)
    program.phase("store", "r = V")
    copy(program, program.at(program.arguments[0]), v, job.size)
    return program.finish("The frame holds F, G, V and R.")


def _top_bit(job: WordJob, program: WordProgram, word: Value, place: Value) -> Value:
    """Zero unless the word, which has no bit above this place, has one there."""
    if program.barrel:
        return program.shifted_by(word, place, left=False)
    powers = job.table("powers", [1 << bit for bit in range(job.word)], "The words that have one bit set.")
    return program.and_(word, program.at(powers).indexed(program.scaled(place)).load(0))


def _shifted_bit_by_bit(program: WordProgram, word: Value, distance: Value) -> list[Value]:
    """The two words of a word that is moved up. Euclid's distances are mostly under 4, so a loop is quick."""
    pair = [program.variable(word), program.variable()]
    with program.when("shift", 0.67, (distance, "!=", ZERO)), program.count_down("double", distance, 2):
        program.assign_all(pair, program.shift(pair, left=True))
    return pair


class _Branching:
    """While U isn't zero: if it has its top bit, add the shifted V, first swapping them if V is the longer.

    G and H are their cofactors. With u and v for the bounds on their degrees, H's is at most m - u.
    """

    def __init__(self, job: WordJob) -> None:
        self.job, self.program, self.log = job, (program := job.program("inv")), job.word.bit_length() - 1
        program.constant_time = False
        v_words, u_words, _, g_words = _start(job, program, length := job.bits // job.word + 2)
        g_words.store(0, program.constant(1))
        self.u_words, self.v_words = (u_words + -length).walker(Keep.ASIDE, length), v_words.walker(Keep.ASIDE)
        self.u = program.variable(program.constant(job.bits - 1))
        self.v = program.variable(program.constant(job.bits), Keep.ASIDE)
        self.cofactors = 2 * length  # how far G and H are above U and V

    def write(self, by_quotients: bool) -> Routine:
        """By whole quotients, it takes more code and less time."""
        job, program, u, v = self.job, self.program, self.u, self.v
        program.phase("decide")
        with program.repeat("bit", (1 if by_quotients else 2) * job.bits, (u, "<", program.constant(job.bits + 1))):
            with self._when_set(u):
                if by_quotients:
                    self._swap()
                    self._divide(0)
                    with self._when_set(u):
                        self._add_near(0)
                else:
                    with program.when("swap", 0.5, (u, "<", v)):
                        self._swap()
                    self._add_far()
            program.assign(u, program.offset(u, -1))
        program.phase("store", "r = H")
        copy(program, program.at(program.arguments[0]), self.v_words + self.cofactors, job.size)
        return program.finish("The frame holds U and V, and above them their cofactors G and H.")

    def _when_set(self, bit: Value, chance: float = 0.5) -> AbstractContextManager[None]:
        """A block that runs if U has that bit, above which it has none."""
        program = self.program
        word = self.u_words.indexed(self._word_of(bit)).load(0)
        top = _top_bit(self.job, program, word, program.keep(bit, program.word - 1))
        return program.when("set", chance, (top, "!=", ZERO))

    def _swap(self) -> None:
        program = self.program
        program.exchange(self.u, self.v)
        program.exchange(program.position(self.u_words.pointer), program.position(self.v_words.pointer))

    def _divide(self, lowest: int) -> None:
        """Clears U's bits above v + lowest, and brings u down to that. Most quotients have only two or three bits."""
        program, u = self.program, self.u
        if lowest < _NEAR:
            with program.when("longer", 0.5, (program.minus(u, self.v), "!=", program.constant(lowest + 1))):
                self._divide(lowest + 1)
            with self._when_set(u, 0.75):
                self._add_near(lowest + 1)
            program.assign(u, program.offset(u, -1))
            return
        last = program.variable(program.offset(self.v, lowest), Keep.COLD)
        with program.repeat("quotient", 2, (u, "!=", last)):
            with self._when_set(u, 0.75):
                self._add_far()
            program.assign(u, program.offset(u, -1))

    def _add_near(self, distance: int) -> None:
        """The loops run to the degrees of the sums, so that no carry is left over."""
        program = self.program
        program.phase("replay")
        for array in (0, self.cofactors):
            target, source = self.u_words.walker(offset=array), self.v_words.walker(offset=array)
            carry = program.variable() if distance else ZERO
            with self._up_to(self._taken_from_m(self.v) if array else self.u, target, source):
                word, total = source.load(0), program.xor(target.load(0), carry)
                if distance:
                    program.assign(carry, program.shifted(word, distance - program.word))
                target.store(0, program.xor(total, program.shifted(word, distance)))
        program.phase("decide")

    def _add_far(self) -> None:
        program = self.program
        program.phase("replay")
        distance = program.minus(self.u, self.v)
        up = program.variable(program.keep(distance, program.word - 1), Keep.ASIDE)
        down = program.variable(program.minus(program.constant(program.word), up), Keep.ASIDE)
        for array in (0, self.cofactors):
            target = (self.u_words + array).indexed(self._word_of(distance)).walker()
            source, carry = self.v_words.walker(offset=array), program.variable()
            with self._up_to(self._taken_from_m(self.u) if array else self.v, target, source):
                word = source.load(0)
                if program.barrel:
                    total = program.xor(target.load(0), carry)
                    program.assign(carry, program.shifted_by(word, down, left=False))
                    target.store(0, program.xor(total, program.shifted_by(word, up, left=True)))
                else:
                    low, high = _shifted_bit_by_bit(program, word, up)
                    target.add(0, program.xor(low, carry))
                    program.assign(carry, high)
            target.add(0, carry)
        program.phase("decide")

    @contextmanager
    def _up_to(self, degree: Value, *walkers: WordCursor) -> Iterator[None]:
        """A loop over the words of a polynomial of that degree."""
        program = self.program
        count = program.offset(program.shifted(degree, -self.log), 1)
        with program.count_down("add", count, self.job.bits / 2 / program.word + 0.5):
            yield
            for walker in walkers:
                walker.advance(1)

    def _word_of(self, bit: Value) -> Value:
        return self.program.scaled(self.program.shifted(bit, -self.log))

    def _taken_from_m(self, degree: Value) -> Value:
        return self.program.minus(self.program.constant(self.job.bits), degree)


def _candidates(job: WordJob, function: str, chosen: Chosen) -> list[Candidate]:
    def designs() -> list[Candidate]:
        routines = {"division steps with masks": _masked(job, 1)}
        routines["division steps with masks, partly unrolled"] = _masked(job, 4)
        if job.program_type.barrel and not job.constant_time:
            routines[BY_DEGREES] = _Branching(job).write(by_quotients=False)
            routines[f"{BY_DEGREES}, a quotient at a time"] = _Branching(job).write(by_quotients=True)
        return [Candidate.of(Design(METHOD.name, description, (code,))) for description, code in routines.items()]

    return job.once(METHOD.name, designs)


TEXTBOOK: Recipe[WordJob] = textbook_euclid(lambda job: _Branching(job).write(by_quotients=False))

METHOD = Recipe(
    name="euclid",
    operations=("inv",),
    summary="Euclid's algorithm: division steps with masks or, in variable time, shifts by the difference of degrees",
    source="Bernstein and Yang (2019), and textbook",
    default=True,
    candidates=_candidates,
)
