"""Loops over numbers in memory. Between rounds a carry waits in a word, as 0 or 1."""

from collections.abc import Callable, Sequence

from ecckit.gen.fields.prime.numbers import Sparse, Stored, add, negative, product, store
from ecckit.gen.fields.prime.operations import Pointer, Word
from ecckit.gen.fields.prime.program import Program


def sweep(
    program: Program,
    name: str,
    target: Pointer | None,
    sources: Sequence[Pointer],
    words: range,
    body: Callable[..., list[Word]],
    state: Sequence[Word] = (),
) -> None:
    """`body` gets a few words of each source, and gives as many for the target. `state` is what it keeps."""
    cursors = {
        pointer: program.offset(pointer, words.start * program.size) for pointer in (target, *sources) if pointer
    }

    def run(count: int, again: bool) -> None:
        inputs = []
        for source in sources:
            inputs.append(list(Stored(program, cursors[source], range(count))))
            program.advance(cursors[source], count * program.size * (again and source != target))
        outputs = body(*inputs) if sources else body(count)
        if target:
            store(program, cursors[target], 0, outputs)
            program.advance(cursors[target], count * program.size * again)

    rounds, rest = divmod(len(words), program.step)
    if rounds:
        with program.loop(name, rounds, [*state, *(word for cursor in cursors.values() for word in cursor)]):
            run(program.step, again=rounds > 1 or rest > 0)
    if rest:
        run(rest, again=False)


def combine(program: Program, target: Pointer | None, a: Pointer, b: Pointer, count: int, subtract: bool) -> Word:
    """a ± b. Returns the carry or the borrow."""
    pending = program.constant(0)

    def body(xs: list[Word], ys: list[Word]) -> list[Word]:
        # 0 - 1 borrows, and -1 + -1 carries.
        first = None if subtract else negative(program, pending)
        _, *total, carry = add(program, [first, *xs, None], [first or pending, *ys], subtract=subtract)
        program.assign(pending, negative(program, carry) if subtract else carry)
        return total

    sweep(program, "subtract" if subtract else "add", target, [a, b], range(count), body, [pending])
    return pending


def ripple(
    program: Program, target: Pointer | None, source: Pointer, count: int, small: Sequence[Word], subtract: bool
) -> Word:
    """source ± a number of a few words, which is used up. Returns the carry or the borrow."""
    pending, done = small[0], 0

    def body(xs: list[Word], addend: Sequence[Word] = small[:1]) -> list[Word]:
        *total, carry = add(program, [*xs, None], addend, subtract=subtract)
        program.assign(pending, negative(program, carry) if subtract else carry)
        return total

    if len(small) > 1:
        assert target
        store(program, target, 0, body(list(Stored(program, source, range(done := len(small)))), small))
    sweep(program, "ripple", target, [source], range(done, count), body, [pending])
    return pending


def scale(
    program: Program, target: Pointer, source: Pointer, count: int, factor: Sparse, addend: Sparse = ()
) -> list[Word]:
    """source · factor + addend. Returns the words beyond `count`."""
    carried = [word or program.constant(0) for word in (*addend, *[None] * (len(factor) - len(addend)))]

    def body(xs: list[Word]) -> list[Word]:
        total = product(program, xs, factor, list(map(program.copy, carried)))
        for word, value in zip(carried, total[len(xs) :], strict=True):
            program.assign(word, value)
        return total[: len(xs)]

    sweep(program, "scale", target, [source], range(count), body, [*carried, *filter(None, factor)])
    return carried


def copy(program: Program, target: Pointer, source: Pointer, count: int) -> None:
    sweep(program, "copy", target, [source], range(count), lambda words: words)


def fill(program: Program, target: Pointer, count: int, first: int) -> None:
    """A number of one word."""
    zero = program.constant(0)
    sweep(program, "clear", target, [], range(count), lambda words: [zero] * words, [zero])
    store(program, target, 0, [program.constant(first)] * bool(first))


def any_bits(program: Program, source: Pointer, count: int) -> Word:
    """A word that is 0 only if the number is."""
    bits = program.constant(0)

    def body(words: list[Word]) -> list[Word]:
        for word in words:
            program.logic("or", bits, word)
        return []

    sweep(program, "gather", None, [source], range(count), body, [bits])
    return bits
