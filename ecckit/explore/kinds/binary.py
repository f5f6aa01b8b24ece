"""The designs of a binary field's multiplication that are worth a trial, and the combinations that have none."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any, ClassVar

from ecckit.contract.subject import Kind, SubjectSpec
from ecckit.errors import Infeasible, InputError
from ecckit.explore.kinds.software import FIELD_PRESENTATION, LEVELS, PART, SoftwareKind
from ecckit.explore.space import DesignPoint, DesignSubject, Given, Listing
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.method import MOST_LEVELS, UNROLLINGS
from ecckit.ref.spec import MAX_DEGREE, MIN_DEGREE

WINDOWS = (2, 3, 4)
# By default a method is tried with its longest block, and with the next two that cut an operand into near-equal parts.
USUAL_BLOCKS = 3
_SHAPE = ("block", "window", "karatsuba")
_NO_OUTER_LEVEL = "the plan has no outer level that a subroutine could take"
_TOO_LONG = "one straight line would be too long"
_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:\.\.|-)\s*([0-9]{1,9})\s*(?::\s*([0-9]{1,9})\s*)?")


class BinaryFieldKind(SoftwareKind):
    subject_kind = Kind.BINARY_FIELD
    axes: ClassVar = {"timing": "{} time", "method": "", "block": "block {}", "window": "window {}"}
    axes |= {"karatsuba": "Karatsuba {}", "unroll": "{}"}
    options = (*PART, *axes)
    presentation = FIELD_PRESENTATION

    def subjects(self, spec: SubjectSpec) -> list[DesignSubject]:
        """One field, or a range of degrees such as 160..256 or, with a step, 160..256:32."""
        if not (match := _RANGE.fullmatch(str(spec))):
            return super().subjects(spec)
        first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
        if not MIN_DEGREE <= first <= last <= MAX_DEGREE or not step:
            bounds = f"from {MIN_DEGREE} to {MAX_DEGREE} at most"
            raise InputError(f"the degrees {match[0].strip()} must rise, {bounds}, by a step of 1 or more")
        return [DesignSubject.of(degree, self.subject_kind) for degree in range(first, last + 1, step)]

    def points(self, base: DesignPoint, given: Given) -> Listing:
        """A method is tried in the strictest timing class that it has, since it makes the same code in the other."""
        target = base.request().target
        named = [method for each in base.at(timing="variable").along("method", given) for method in each.methods]
        for method in named:
            if "mul" not in method.operations:
                raise InputError(f"{method.name} is no method for mul, which is what the explorer measures")
        base.along("block", given)
        base.along("window", given)
        if max(given.get("karatsuba", ()), default=0) > MOST_LEVELS:
            raise InputError(f"--karatsuba is at most {MOST_LEVELS}")
        unrollings = [each.unroll for each in base.along("unroll", given)] or list(UNROLLINGS)
        timings = [each.timing.value for each in base.along("timing", given)] or ["constant", "variable"]
        yield from ((base.at(timing=timing), None) for timing in dict.fromkeys(timings))
        for method in target.methods:
            if "mul" in method.operations and (not named or method in named):
                point = base.at(method=method.name, timing="variable" if method.variable_because else "constant")
                if point["timing"] == "variable" and "variable" not in timings:
                    yield point, f"it can't run in constant time: {method.variable_because}"
                else:
                    yield from _of_method(point, method, given, unrollings)


def _of_method(point: DesignPoint, method: Recipe[Any], given: Given, unrollings: Sequence[str | None]) -> Listing:
    request = point.request()
    word = request.target.word_bits
    size = -(-request.field.degree // word)

    def plans(point: DesignPoint) -> dict[str | None, set[str]]:
        """The descriptions of the products on offer, by unrolling."""
        problem = replace(request.problem, constant_time=False, **{name: point[name] for name in _SHAPE})
        found: dict[str | None, set[str]] = {}
        for each in method.products(request.target.job(problem)):
            found.setdefault(each.unroll, set()).add(each.description)
        return found

    def refusal(point: DesignPoint) -> str | None:
        try:
            plans(point)
        except Infeasible as reason:
            return str(reason)
        return None

    def axis(name: str, values: Sequence[int]) -> Sequence[int | None]:
        return values if name in method.parameters else [None]

    blocks = list(given.get("block", ()))
    if not blocks and "block" in method.parameters:
        even = {word * -(-size // parts) for parts in range(1, size + 1)}
        tried = (word * words for words in range(min(size, 64), 0, -1))
        longest = next((bits for bits in tried if not refusal(point.at(block=bits, karatsuba=0))), word)
        shorter = sorted((bits for bits in even | {longest} if bits <= longest), reverse=True)
        blocks = sorted(bits for bits in even if bits > longest)[:1] + shorter[:USUAL_BLOCKS]
    seen: set[tuple[int | None, frozenset[str]]] = set()
    for block, window in product(axis("block", blocks), axis("window", given.get("window", WINDOWS))):
        shape = point.at(block=block, window=window)
        if reason := refusal(shape.at(karatsuba=0)):
            yield shape, reason
        elif "unroll" not in method.parameters:
            yield shape, None
        for levels in (
            () if reason or "unroll" not in method.parameters else axis("karatsuba", given.get("karatsuba", LEVELS))
        ):
            planned = shape.at(karatsuba=levels)
            if not (found := plans(planned)):
                yield planned, "no plan ends in blocks of this size"
            for unroll in unrollings if found else ():
                if unroll not in found:
                    yield planned.at(unroll=unroll), _TOO_LONG if unroll == "full" else _NO_OUTER_LEVEL
                elif (key := (window, frozenset(found[unroll]))) not in seen:
                    seen.add(key)
                    yield planned.at(unroll=unroll), None


BINARY = BinaryFieldKind()
