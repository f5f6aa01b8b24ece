"""The functions on words that integer code in C calls. Each is written in a way that takes constant time on its CPU."""

from functools import cache

from ecckit.gen.method import Cost
from ecckit.gen.routine import PREFIX, Routine, new_key
from ecckit.templating import environment


def helper(name: str, template: str, notes: tuple[str, ...], cost: Cost, phase: str, **context: object) -> Routine:
    """A function that a template defines. The cycles of `cost` are typical, and its flash and stack are from above."""
    key = new_key(name)
    lines = environment().get_template(template).render(context, name=f"{PREFIX}{key}").splitlines()
    return Routine(key, int(cost.flash), lambda: lines, notes, stack=int(cost.stack), phases={phase: cost.cycles})


@cache
def multiply_add() -> Routine:
    notes = "result = a * b + c, in a time that depends on none of them.", "Bounds: the result is under 2^64."
    return helper("multiply_add", "c/multiply_add.j2", notes, Cost(1, 160, 48), "multiply")


@cache
def word_sum(subtracts: bool) -> Routine:
    name, equation = ("subtract_words", "a - b - c") if subtracts else ("add_words", "a + b + c")
    notes = (f"The result's low word = {equation}. Its high word is 1 if that wrapped around.", "Bounds: c is 0 or 1.")
    return helper(name, "c/word_sum.j2", notes, Cost(1, 100, 32), "add", subtracts=subtracts)
