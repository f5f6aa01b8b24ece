"""Loops over integers in memory. Between the rounds of a loop, a carry waits in a variable."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

from ecckit.gen.fields.prime.numbers import load, product, product_plus_two, ripple, store
from ecckit.gen.ir.program import LONGEST_LOOP, MovableCursor, Program
from ecckit.gen.ir.values import ZERO, Value


def sweep(
    program: Program,
    name: str,
    target: MovableCursor | None,
    sources: Sequence[MovableCursor],
    count: int,
    body: Callable[..., Sequence[Value]],
    stride: int | None = None,
    counted: tuple[Value, float] | None = None,
) -> MovableCursor | None:
    """`body` gets a few words of each source and gives as many for the target. With no source, it gets their number.

    `counted` has a number of rounds to run in place of those that `count` gives, and its mean. Returns where the
    target ends.
    """
    stride = max(stride or program.stride, -(-count // LONGEST_LOOP))
    rounds, rest = divmod(count, stride)
    loops = rounds > 1
    cursors = {each: each.walker() if loops else each for each in dict.fromkeys((target, *sources)) if each}

    def run(start: int, size: int, advances: bool) -> None:
        inputs = []
        for source in sources:
            inputs.append(load(cursors[source] + start, size))
            if advances and source != target:
                cursors[source].advance(size)
        outputs = body(*inputs) if sources else body(size)
        if target:
            store(cursors[target] + start, outputs)
            if advances:
                cursors[target].advance(size)

    if rounds:
        with program.count_down(name, *counted) if counted else program.times(name, rounds):
            run(0, stride, advances=loops)
    if rest:
        run(0 if loops else count - rest, rest, advances=False)
    return target and cursors[target] + (rest if loops else count)


def combine(
    program: Program,
    target: MovableCursor | None,
    a: MovableCursor,
    b: MovableCursor,
    count: int,
    subtracts: bool,
    mask: Value | None = None,
) -> Value:
    """a ± b, or a ± (b & mask). Returns the word above it: 0 or 1 for a sum, and 0 or -1 for a difference."""
    pending, operation = program.variable(), program.subtract if subtracts else program.add

    def body(xs: list[Value], ys: list[Value]) -> list[Value]:
        ys = ys if mask is None else [program.and_(word, mask) for word in ys]
        *total, above = ripple(operation, [*xs, ZERO], ys, program.word_to_carry(pending, is_borrow=subtracts))
        program.assign(pending, above)
        return total

    sweep(program, "subtract" if subtracts else "add", target, [a, b], count, body)
    return pending


def adjust(
    program: Program,
    target: MovableCursor | None,
    source: MovableCursor,
    count: int,
    small: Sequence[Value],
    subtracts: bool,
) -> Value:
    """source ± a number of a few words. Returns the carry or the borrow, as 0 or 1."""
    operation = program.subtract if subtracts else program.add

    def step(xs: list[Value], addend: Sequence[Value]) -> tuple[list[Value], Value]:
        *total, above = ripple(operation, [*xs, ZERO], addend)
        return total, program.minus(ZERO, above) if subtracts else above

    def body(xs: list[Value]) -> list[Value]:
        total, carry = step(xs, [program.copy(pending)])
        program.assign(pending, carry)
        return total

    done, first = 0, small[0]
    if len(small) > 1:
        assert target
        lowest, first = step(load(source, done := len(small)), small)
        store(target, lowest)
    pending = program.variable(first)
    sweep(program, "adjust", target and target + done, [source + done], count - done, body)
    return pending


def scale(
    program: Program,
    target: MovableCursor,
    source: MovableCursor,
    count: int,
    factor: Sequence[Value],
    addend: Sequence[Value] = (),
) -> list[Value]:
    """source · factor + addend. Returns the words beyond `count`."""
    carried = [program.variable(addend[index] if index < len(addend) else ZERO) for index in range(len(factor))]

    def body(xs: list[Value]) -> list[Value]:
        total = product(program, xs, factor, list(map(program.copy, carried)))
        program.assign_all(carried, total[len(xs) :])
        return total[: len(xs)]

    sweep(program, "scale", target, [source], count, body)
    return carried


def add_row(
    program: Program,
    target: MovableCursor,
    source: MovableCursor,
    count: int,
    factor: Sequence[Value],
    subtracts: bool = False,
    into: MovableCursor | None = None,
    stride: int | None = None,
) -> list[Value]:
    """target ± source · factor, in place or `into` another. Returns what is left to add beyond `count`, or subtract."""
    carried = [program.variable() for _ in factor]

    def complemented(words: Sequence[Value]) -> Sequence[Value]:
        """t - x is the complement of ~t + x."""
        return [program.xor(word, program.constant(-1)) for word in words] if subtracts else words

    def body(xs: list[Value], ts: list[Value]) -> Sequence[Value]:
        total = product_plus_two(program, xs, factor, list(map(program.copy, carried)), lambda: complemented(ts))
        program.assign_all(carried, total[len(xs) :])
        return complemented(total[: len(xs)])

    sweep(program, "row", into or target, [source, target], count, body, stride)
    return carried


def copy(program: Program, target: MovableCursor, source: MovableCursor, count: int) -> None:
    sweep(program, "copy", target, [source], count, lambda words: words)


def fill(program: Program, target: MovableCursor, count: int, lowest: int) -> None:
    """Stores a number of one word."""
    sweep(program, "clear", target, [], count, lambda size: [ZERO] * size)
    if lowest:
        target.store(0, program.constant(lowest))


def any_bits(program: Program, source: MovableCursor, count: int) -> Value:
    """A word that is 0 only if the number is."""
    bits = program.variable()

    def body(words: list[Value]) -> list[Value]:
        program.assign(bits, reduce(program.or_, words, bits))
        return []

    sweep(program, "gather", None, [source], count, body)
    return bits


@contextmanager
def while_set(program: Program, name: str, times: float, condition: Callable[[], Value]) -> Iterator[None]:
    """Runs the body, `times` times on average, for as long as the word that `condition` computes is not 0."""
    program.constant_time = False
    test = program.variable(), "!=", ZERO
    with program.repeat(name, times + 1, test):
        program.assign(test[0], condition())
        with program.when(f"{name}_done", times / (times + 1), test):
            yield
