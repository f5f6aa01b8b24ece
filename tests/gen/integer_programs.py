"""Random programs on integers, for every target. Each step is recorded for the back end, and as Python to run."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from gen.word_programs import Word, run

from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import ProductTerm
from ecckit.gen.ir.values import NO_CARRY, ZERO

WORDS = 80  # of each argument: past the reach of one pointer on AVR and on Thumb
_PASSED = 8  # words of each argument of the routine that is called


@dataclass(frozen=True)
class Region:
    cursor: Any
    start: Word  # the index, in the Python's memory, of the word that the cursor is on
    room: int
    writable: bool = True


class RandomIntegerProgram:
    """A routine (r, a, b) that may write r. `memory` is a list of words, which starts with the three arguments."""

    def __init__(self, make, rng, memory, steady, public=True):
        self.rng, self.memory, self.steady, self.steps, self.depth = rng, memory, steady, [], 0
        self.program = program = make("mul" if public else "part", "rab", public=public)
        self.arguments = [Word(None) for _ in "rab"]
        self.regions = [
            Region(program.at(address), start, WORDS if public else _PASSED, start is self.arguments[0])
            for address, start in zip(program.arguments, self.arguments, strict=True)
        ]
        self.words, self.variables, self.carries = [Word(ZERO)], [], []
        self.callee = RandomIntegerProgram(make, rng, memory, steady, public=False) if public else None
        self.fill_arguments()
        common = [self.chain, self.resume, self.product, self.logic, self.constant, self.load, self.store, self.assign]
        common.append(self.interleaved)
        rare = [self.variable, self.loop, self.when, self.call, self.buffer]
        self.weights = {kind: rng.choice([1, 4, 12]) for kind in common} | {k: rng.choice([0, 1, 3]) for k in rare}
        self.left = rng.choice([10, 40, 120] if public else [3, 10])
        self.body(self.left)
        kept = [*self.variables[-12:], *self.words[-4:], *rng.choices(self.words, k=rng.choice([1, 8, 70]))]
        for index, word in enumerate(kept):
            result, place = self.regions[0], index % self.regions[0].room
            self.write(result, place, self.add(self.read(result, place), word, Word(NO_CARRY), subtracts=False)[0])
        self.routine = program.finish()

    def fill_arguments(self):
        """Reads each argument once, so that no C compiler warns of one that is unused."""
        for region in self.regions[1:]:
            self.write(self.regions[0], self.rng.randrange(_PASSED), self.read(region, 0))

    def run(self, *starts):
        for argument, start in zip(self.arguments, starts, strict=True):
            argument.number = start
        run(self.steps)

    def body(self, length):
        end = max(self.left - length, 0)
        while self.left > end:
            self.left -= 1
            self.rng.choices(list(self.weights), list(self.weights.values()))[0]()

    # Values

    def pick(self):
        if self.variables and self.rng.random() < 0.25:
            return self.rng.choice(self.variables)
        return self.rng.choice(self.words[-self.rng.choice([1, 3, 10, 100]) :])

    def set(self, word, function, *inputs):
        self.steps.append(lambda: setattr(word, "number", function(*(each.number for each in inputs))))
        return word

    def derive(self, value, function, *inputs):
        if value in self.program.variables:  # as from v + 0, and it must not follow v
            value = self.program.copy(value)
        ones = self.program.ones
        self.words.append(self.set(Word(value), lambda *numbers: function(*numbers) & ones, *inputs))
        return self.words[-1]

    def constant(self):
        bits = self.program.word
        number = self.rng.choice(
            [1, 2, -1, self.rng.getrandbits(8) << self.rng.randrange(bits), self.rng.getrandbits(bits)]
        )
        return self.derive(self.program.constant(number), lambda: number)

    def logic(self):
        program, a, b, top = self.program, self.pick(), self.pick(), self.program.word - 1
        kind = self.rng.randrange(4)
        if kind == 0:
            return self.derive(program.bit_mask(a.value, top), lambda x: -(x >> top), a)
        operation, function = [(program.xor, int.__xor__), (program.and_, int.__and__), (program.or_, int.__or__)][
            kind - 1
        ]
        return self.derive(operation(a.value, b.value), function, a, b)

    def add(self, a, b, carry, subtracts):
        program = self.program
        value, out = (program.subtract if subtracts else program.add)(a.value, b.value, carry.value)
        whole = self.set(Word(None), lambda x, y, c: x - y - c if subtracts else x + y + c, a, b, carry)
        return self.derive(value, int, whole), self.set(Word(out), lambda x: x >> program.word & 1, whole)

    def chain(self, carry=None, subtracts=None):
        """Its operands are often loaded, and its results stored or assigned, while the carry waits."""
        rng, results = self.rng, []
        if carry is None:
            carry, subtracts = Word(NO_CARRY), rng.random() < 0.5
        for _ in range(rng.randint(1, 6)):
            a, b = (rng.choice([self.pick, self.pick, self.load, self.constant, lambda: self.words[0]])() for _ in "ab")
            word, carry = self.add(a, b, carry, subtracts)
            results.append(word)
            if rng.random() < 0.2:
                self.store(word)
        self.carries.append((carry, subtracts))
        if len(self.variables) >= len(results) and rng.random() < 0.4:
            # With no other reader, a result may be made in its variable.
            self.words = [word for word in self.words if word not in results]
            self.assign_all(rng.sample(self.variables, len(results)), results)

    def resume(self):
        """Takes up a carry that other operations may have come after."""
        if self.carries:
            self.chain(*self.rng.choice(self.carries[-3:]))

    def interleaved(self):
        """Two chains take turns, as a square's doubling and its diagonal do. Nothing reads their last carries."""
        carries = [Word(NO_CARRY), Word(NO_CARRY)]
        for turn in self.rng.choices((0, 1), k=self.rng.randint(4, 8)):
            word, carries[turn] = self.add(self.pick(), self.pick(), carries[turn], subtracts=False)
            self.store(word)

    def product(self):
        bits, factors = self.program.word, [self.pick() for _ in range(2 * self.rng.choice([1, 1, 2, 10]))]
        total = [self.rng.choice([self.pick(), self.words[0]]) for _ in range(3)]
        terms = [ProductTerm(x.value, y.value, True) for x, y in zip(factors[::2], factors[1::2], strict=True)]
        values = self.program.accumulate([word.value for word in total], [t for t in terms if t.x and t.y])

        def model(low, high, top, *numbers):
            return low + (high << bits) + (top << 2 * bits) + sum(map(int.__mul__, numbers[::2], numbers[1::2]))

        whole = self.set(Word(None), model, *total, *factors)
        for index, value in enumerate(values):
            self.derive(value, lambda number, index=index: number >> bits * index, whole)

    def variable(self):
        first, keep = self.pick(), self.rng.choice([Keep.HOT, *Keep])
        self.variables.append(self.set(Word(self.program.variable(first.value, keep)), int, first))

    def assign(self):
        variables = self.rng.sample(self.variables, min(len(self.variables), self.rng.randint(1, 3)))
        self.assign_all(variables, [self.pick() for _ in variables])

    def assign_all(self, variables, words):
        self.program.assign_all([each.value for each in variables], [each.value for each in words])
        for variable, old in zip(variables, [self.set(Word(None), int, word) for word in words], strict=True):
            self.set(variable, int, old)

    # Memory

    def read(self, region, index):
        return self.derive(region.cursor.load(index), lambda start: self.memory[start + index], region.start)

    def write(self, region, index, word):
        region.cursor.store(index, word.value)
        self.steps.append(lambda: self.memory.__setitem__(region.start.number + index, word.number))

    def load(self):
        region = self.rng.choice(self.regions)
        start = self.rng.randrange(region.room)
        return [self.read(region, index) for index in range(start, region.room)[: self.rng.choice([1, 2, 4])]][-1]

    def store(self, word=None):
        region = self.rng.choice([region for region in self.regions if region.writable])
        self.write(region, self.rng.randrange(region.room), word or self.pick())

    def buffer(self):
        if len(self.regions) < 7:
            size = self.rng.choice([2, 10, 70])
            region = Region(self.program.at(self.program.buffer(size)), Word(None, len(self.memory)), size)
            self.memory += [0] * size
            walker, word = self.walker(region, size), self.pick()
            with self.scope(lambda steps: run(steps * size)), self.program.times("fill", size):
                self.write(walker, 0, word)
                self.advance(walker)
            self.regions.append(region)

    def walker(self, region, steps):
        cursor, start = region.cursor.walker(self.rng.choice(list(Keep))), self.set(Word(None), int, region.start)
        return replace(region, cursor=cursor, start=start, room=region.room - steps)

    def advance(self, walker):
        walker.cursor.advance(1)
        self.set(walker.start, lambda start: start + 1, walker.start)

    # Control

    @contextmanager
    def scope(self, control):
        """Nothing that is made inside outlives it, and no carry enters it. `control` runs its steps as it likes."""
        outer = self.steps, self.words, self.regions, self.variables, self.carries
        self.steps, self.carries, self.depth = [], [], self.depth + 1
        self.words, self.regions, self.variables = [*self.words], [*self.regions], [*self.variables]
        inner = self.steps
        yield
        self.steps, self.words, self.regions, self.variables, self.carries = outer
        self.depth -= 1
        self.steps.append(lambda: control(inner))

    def loop(self):
        rng, count = self.rng, self.rng.randint(2, 3)
        if self.depth < 3:
            roomy = [region for region in self.regions if region.room > count]
            walkers = [self.walker(region, count) for region in rng.sample(roomy, min(len(roomy), rng.randrange(3)))]
            with self.scope(lambda steps: run(steps * count)), self.program.times("loop", count):
                self.regions += walkers
                self.body(rng.choice([1, 4, 15]))
                for walker in walkers:
                    self.advance(walker)

    def when(self):
        if not self.steady and self.depth < 3:
            a, test = self.logic(), self.rng.choice(["==", "!="])
            with (
                self.scope(lambda steps: run(steps if (a.number == 0) == (test == "==") else [])),
                self.program.when("when", 0.5, (a.value, test, ZERO)),
            ):
                self.body(self.rng.choice([1, 4, 15]))

    def call(self):
        if self.callee:
            regions = self.rng.choices([each for each in self.regions if each.room >= _PASSED and each.writable], k=3)
            self.program.call(self.callee.routine, *(region.cursor.address for region in regions))
            self.steps.append(lambda: self.callee.run(*(region.start.number for region in regions)))
