"""The functions on words that integer code in C calls. Each is written in a way that takes constant time on its CPU."""

from functools import cache

from ecckit.gen.method import Cost
from ecckit.gen.routine import PREFIX, Routine, new_key
from ecckit.templating import environment


def helper(name: str, template: str, note: str, cost: Cost, phase: str, **context: object) -> Routine:
    """A function that a template defines. The cycles of `cost` are typical, and its flash and stack are from above."""
    key = new_key(name)
    lines = environment().get_template(template).render(context, name=f"{PREFIX}{key}").splitlines()
    return Routine(key, int(cost.flash), lambda: lines, (note,), stack=int(cost.stack), phases={phase: cost.cycles})


@cache
def multiply_add() -> Routine:
    note = "a * b + c, which is under 2^64, in a time that depends on none of them."
    return helper("multiply_add", "c/multiply_add.j2", note, Cost(1, 160, 48), "multiply")


@cache
def word_sum(subtracts: bool) -> Routine:
    name, equation = ("subtract_words", "a - b - c") if subtracts else ("add_words", "a + b + c")
    note = f"{equation} in the low word, for a c of 0 or 1. The high word is 1 if that wrapped around, and else 0."
    return helper(name, "c/word_sum.j2", note, Cost(1, 100, 32), "add", subtracts=subtracts)
