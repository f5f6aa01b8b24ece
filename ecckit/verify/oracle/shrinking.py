"""Clears bits of a wrong answer's operands for as long as the answer stays wrong."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ecckit.errors import EcckitError
from ecckit.ref import poly
from ecckit.verify.oracle.subject import Answer, Ask

if TYPE_CHECKING:
    from ecckit.verify.oracle.field_subject import FieldSubject

_MAX_QUESTIONS = 2_000
_MAX_SECONDS = 5  # a question may start a process


def shrink(subject: "FieldSubject", answer: Answer, ask: Ask) -> Answer | None:
    """The plainest wrong answer found, or None if the same question now gets the right answer."""
    deadline, questions = time.monotonic() + _MAX_SECONDS, 0
    # All operands at once, since a fault may need them to be alike; then each alone.
    every = tuple(range(len(answer.inputs)))
    try:
        if subject.is_right(answer._replace(result=ask(answer.op, answer.inputs))):
            return None
        for group in dict.fromkeys([every, *((index,) for index in every)]):
            for mask in _pieces({bit for index in group for bit in poly.exponents(answer.inputs[index])}):
                inputs = tuple(value & ~mask if index in group else value for index, value in enumerate(answer.inputs))
                if inputs == answer.inputs:
                    continue
                if questions == _MAX_QUESTIONS or time.monotonic() > deadline:
                    return answer
                questions += 1
                tried = answer._replace(inputs=inputs, result=ask(answer.op, inputs))
                if not subject.is_right(tried):
                    answer = tried
    except EcckitError:  # the implementation has stopped answering, and what was found so far stands
        pass
    return answer


def _pieces(bits: set[int]) -> Iterator[int]:
    """Masks of all these bits, then of each half of them, and so on down to each bit."""
    ordered, length = sorted(bits, reverse=True), len(bits)
    while length:
        yield from (poly.from_exponents(ordered[start : start + length]) for start in range(0, len(bits), length))
        length //= 2
