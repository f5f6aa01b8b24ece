"""Random programs for the word machines. Each step is recorded twice: for the back end, and as Python to run."""

import operator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.values import ZERO, Address

WORDS = 160  # of each argument of the public routine: past the reach of one Thumb pointer
_PASSED = 12  # words of each argument of a private one
_BINARY = {
    "xor": operator.xor,
    "and_": operator.and_,
    "or_": operator.or_,
    "plus": operator.add,
    "minus": operator.sub,
}
_TESTS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}


@dataclass(eq=False)
class Word:
    value: Any  # the program's
    number: int = 0  # what it holds while the Python runs


@dataclass(frozen=True)
class View:
    cursor: Any
    start: Word  # where its pointer points, in the Python's memory
    room: int  # items from the cursor on
    writable: bool = True

    def __add__(self, offset):
        return replace(self, cursor=self.cursor + offset, room=self.room - offset)

    def span(self, index):
        first = self.start.number + (self.cursor.origin + index) * self.cursor.width
        return slice(first, first + self.cursor.width)


def run(steps):
    for step in steps:
        step()


class RandomProgram:
    """A routine (r, a, b) that may write r. A `steady` one has no branch that depends on data."""

    def __init__(self, job, rng, memory, steady, name="mul", public=True):
        self.job, self.rng, self.memory, self.steady = job, rng, memory, steady
        self.program = program = job.routine(name, "rab", public)
        self.width, self.depth, self.steps = job.word // 8, 0, []
        self.arguments = [Word(None) for _ in "rab"]
        self.views = [
            View(program.at(address), start, WORDS if public else _PASSED, start is self.arguments[0])
            for address, start in zip(program.arguments, self.arguments, strict=True)
        ]
        self.words, self.variables, self.callees = [Word(ZERO)], [], []
        if public:
            self.callees = [RandomProgram(job, rng, memory, steady, f"part{n}", False) for n in range(rng.randrange(3))]

        # Each program leans its own way, so that some are all pressure, and some all control.
        simple = [self.binary, self.unary, self.constant, self.shift, self.load, self.store, self.index, self.assign]
        rare = [self.variable, self.loop, self.when, self.call, self.buffer, self.table]
        self.weights = {kind: rng.choice([1, 4, 12]) for kind in simple} | {k: rng.choice([0, 1, 2]) for k in rare}
        self.left = rng.choice([10, 40, 150, 600] if public else [3, 20])
        self.body(self.left)
        kept = [*self.variables[-12:], *self.words[-4:], *rng.choices(self.words, k=rng.choice([1, 8, 30]))]
        for index, word in enumerate(kept):
            self.write(self.views[0], index % self.views[0].room, word, adds=True)
        self.routine = program.finish()

    def run(self, *addresses):
        for argument, address in zip(self.arguments, addresses, strict=True):
            argument.number = address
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
        return self.rng.choice(self.words[-self.rng.choice([1, 3, 10, 40]) :])

    def set(self, word, function, *inputs):
        self.steps.append(lambda: setattr(word, "number", function(*(each.number for each in inputs))))
        return word

    def derive(self, value, function, *inputs):
        if value in self.program.variables:  # as from v ^ 0, and it must not follow v
            value = self.program.offset(value, 0)
        ones = self.program.ones
        self.words.append(self.set(Word(value), lambda *numbers: function(*numbers) & ones, *inputs))
        return self.words[-1]

    def number(self):
        rng, bits = self.rng, self.job.word
        kinds = [rng.randrange(10), rng.getrandbits(8) << rng.randrange(bits), -rng.randrange(300), 0xFF, 0xFFFF]
        kinds += [(1 << rng.randrange(bits)) - 1, -1 << rng.randrange(bits), *[rng.getrandbits(bits)] * 3]
        return rng.choice(kinds) & self.program.ones

    def constant(self):
        number = self.number()
        return self.derive(self.program.constant(number), lambda: number)

    def keep(self, word, mask):
        return self.derive(self.program.keep(word.value, mask), lambda x: x & mask, word)

    def binary(self):
        name, a, b = self.rng.choice(["xor", "xor", *_BINARY]), self.pick(), self.pick()
        return self.derive(getattr(self.program, name)(a.value, b.value), _BINARY[name], a, b)

    def unary(self):
        program, a, bit, kind = self.program, self.pick(), self.rng.randrange(self.job.word), self.rng.randrange(5)
        if kind == 0:
            return self.keep(a, self.number())
        if kind == 1:
            return self.derive(program.bit_mask(a.value, bit), lambda x: -(x >> bit & 1), a)
        if kind == 2:
            return self.derive(program.any_mask(a.value), lambda x: -bool(x), a)
        distance = self.rng.choice([0, 1, -1, 4, -16, 300, -700])
        return self.derive(program.offset(a.value, distance), lambda x: x + distance, a)

    def shift(self):
        program, rng, size = self.program, self.rng, self.job.word
        bits, kind = rng.randrange(1 - size, size), rng.randrange(3)
        block = [self.pick() for _ in range(rng.randint(1, 5) if kind == 0 else 1)]

        def moved(*numbers):
            whole = sum(number << size * place for place, number in enumerate(numbers))
            return whole << bits if bits >= 0 else whole >> -bits

        if kind == 0:
            for index, value in enumerate(program.moved([word.value for word in block], bits)):
                self.derive(value, lambda *numbers, index=index: moved(*numbers) >> size * index, *block)
        elif kind == 1 and program.barrel:
            distance, shift = self.keep(self.pick(), size - 1), operator.lshift if bits > 0 else operator.rshift
            self.derive(program.shifted_by(block[0].value, distance.value, bits > 0), shift, block[0], distance)
        else:
            self.derive(program.shifted(block[0].value, bits), moved, *block)

    def variable(self):
        first, keep = self.pick(), self.rng.choice([Keep.HOT, *Keep])
        self.variables.append(self.set(Word(self.program.variable(first.value, keep)), int, first))

    def assign(self):
        if not self.variables:
            return
        a, b = self.rng.choices(self.variables, k=2)
        if self.rng.random() < 0.15:
            self.program.exchange(a.value, b.value)
            old = self.set(Word(None), int, a)
            self.set(a, int, b)
            self.set(b, int, old)
            return
        source = self.rng.choice([self.pick, self.binary, self.unary])()
        if source is self.words[-1] and len(self.words) > 1:  # with no other reader, it is made in its place
            self.words.pop()
        self.program.assign(a.value, source.value)
        self.set(a, int, source)

    # Memory

    def reserve(self, content):
        self.memory += content
        return Word(None, len(self.memory) - len(content))

    def run_of(self, writable):
        """A view, and a few neighbouring items of it."""
        rng = self.rng
        view = rng.choice([view for view in self.views if view.writable or not writable])
        if view.cursor.width > 1 and rng.random() < 0.15:
            cursor = replace(view.cursor, origin=view.cursor.origin * self.width, width=1)
            view = replace(view, cursor=cursor, room=view.room * self.width)
        start = rng.randrange(rng.choice([1, min(view.room, 8), view.room]))
        return view, range(start, min(start + rng.choice([1, 1, 2, 3, 5]), view.room))[:: rng.choice([1, 1, -1])]

    def load(self):
        view, indices = self.run_of(writable=False)
        for index in indices:
            self.derive(view.cursor.load(index), lambda i=index: int.from_bytes(self.memory[view.span(i)], "little"))

    def store(self):
        view, indices = self.run_of(writable=True)
        adds, in_order = self.rng.random() < 0.5, self.rng.random() < 0.4 and len(self.words) > len(indices)
        for place, index in enumerate(indices):
            self.write(view, index, self.words[place - len(indices)] if in_order else self.pick(), adds)

    def write(self, view, index, word, adds=False):
        (view.cursor.add if adds else view.cursor.store)(index, word.value)

        def step():
            number = word.number ^ adds * int.from_bytes(self.memory[view.span(index)], "little")
            self.memory[view.span(index)] = number.to_bytes(self.width, "little")[: view.cursor.width]

        self.steps.append(step)

    def index(self):
        view = self.rng.choice(self.views)
        if view.room > 7:
            index, width = self.keep(self.pick(), 7), view.cursor.width
            start = self.set(Word(None), lambda at, items: at + items * width, view.start, index)
            cursor = view.cursor.indexed(self.program.scaled(index.value, width))
            if cursor.pointer.value in self.program.variables:  # as from an index known to be 0
                cursor = cursor.through(self.program.offset(cursor.pointer.value, 0))
            self.views.append(replace(view, cursor=cursor, start=start, room=view.room - 7))

    def buffer(self):
        """Up to twice the reach of Thumb's sp, and filled by a loop or else word by word, in either direction."""
        size = self.rng.choice([1, 3, 14, 14, 40, 250, 520])
        if sum(buffer.size for buffer in self.program.buffers) + size > 700:
            return
        view = View(self.program.at(self.program.buffer(size)), self.reserve(bytes(size * self.width)), size)
        if size > 14:
            word = self.pick()
            with self.counted(size, [(view, 1)]) as [moving]:
                self.write(moving, 0, word)
        else:
            for index in range(size)[:: self.rng.choice([1, -1])]:
                self.write(view, index, self.pick())
        self.views.append(view)

    def table(self):
        items = [self.rng.getrandbits(self.job.word) for _ in range(self.rng.choice([8, 40]))]
        start = self.reserve(b"".join(item.to_bytes(self.width, "little") for item in items))
        self.views.append(View(self.program.at(self.job.table("table", items, "")), start, len(items), writable=False))

    # Control

    @contextmanager
    def scope(self, control):
        """Only variables outlive it. `control` is given the steps inside, to run as often as it likes."""
        outer = self.steps, self.words, self.views
        self.steps, self.words, self.views, self.depth = [], [*self.words], [*self.views], self.depth + 1
        inner = self.steps
        yield
        (self.steps, self.words, self.views), self.depth = outer, self.depth - 1
        self.steps.append(lambda: control(inner))

    @contextmanager
    def counted(self, count, strides):
        """Yields the views that move. The others on the same pointers, whose room is not known, are put aside."""
        pointers = {view.cursor.pointer: stride for view, stride in strides}
        moving = [replace(view, start=self.set(Word(None), int, view.start)) for view, _ in strides]
        moving = [replace(view, room=view.room - (count - 1) * abs(pointers[view.cursor.pointer])) for view in moving]
        with self.scope(lambda steps: run(steps * count)), self.program.loop("loop", count, pointers):
            self.views = [view for view in self.views if view.cursor.pointer not in pointers] + moving
            yield moving
            for view, (_, stride) in zip(moving, strides, strict=True):
                self.set(view.start, lambda at, stride=stride: at + stride * self.width, view.start)

    def length(self):
        return self.rng.choice([1, 3, 8, 20, 60, 400])

    def loop(self):
        rng, count = self.rng, self.rng.randint(1, 3)
        if self.depth > 2:
            return
        roomy = [view for view in self.views if view.room > 9]
        views = {view.cursor.pointer: view for view in rng.sample(roomy, rng.randint(0, min(len(roomy), 3)))}.values()
        if rng.random() < 0.5:
            strides = [(view, rng.choice([1, 2, 3, -1])) for view in views]
            with self.counted(count, [(view + (count - 1) * (stride < 0), stride) for view, stride in strides]):
                self.body(self.length())
        else:
            self.walk(count, views)

    def walk(self, count, views):
        """A loop that ends on a test, and whose pointers move in mid-body and stay moved."""
        program, rng, walkers = self.program, self.rng, []
        for view in views:
            cursor, start = view.cursor.walker(rng.choice(list(Keep))), self.set(Word(None), int, view.start)
            walkers.append(replace(view, cursor=cursor, start=start, room=view.room - 2 * count))
        self.views += walkers
        counter, step = program.variable(ZERO, rng.choice(list(Keep))), rng.choice([1, 200])
        test = counter, rng.choice(["<", "!="]), program.constant(count * step)
        with self.scope(lambda steps: run(steps * count)), program.repeat("walk", count, test):
            self.body(self.length())
            for view in walkers:
                view.cursor.advance(2)
                self.set(view.start, lambda at: at + 2 * self.width, view.start)
            program.assign(counter, program.offset(counter, step))
            self.body(rng.randrange(4))

    def when(self):
        if self.steady or self.depth > 2:
            return
        a, b, test, variables = self.pick(), self.pick(), self.rng.choice(list(_TESTS)), [*self.variables]
        with (
            self.scope(lambda steps: run(steps * _TESTS[test](a.number, b.number))),
            self.program.when("when", 0.5, (a.value, test, b.value)),
        ):
            self.body(self.length())
        self.variables = variables

    def call(self):
        roomy = [view for view in self.views if view.room >= _PASSED and view.writable]
        if not (self.callees and roomy):
            return
        callee = self.rng.choice(self.callees)
        views = [view + self.rng.choice([0, 0, view.room - _PASSED]) for view in self.rng.choices(roomy, k=3)]
        self.program.call(callee.routine, *(Address(view.cursor.pointer, view.cursor.origin) for view in views))
        self.steps.append(lambda: callee.run(*(view.span(0).start for view in views)))
