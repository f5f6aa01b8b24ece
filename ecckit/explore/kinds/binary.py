"""The designs of a binary field's multiplication that are worth a trial, and the combinations that have none."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any, ClassVar

from ecckit.errors import Infeasible, InputError
from ecckit.explore.kinds.software import FIELD_PRESENTATION, LEVELS, PART, SoftwareKind
from ecckit.explore.space import DesignPoint, DesignSubject, Given, Listing
from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.fields.binary.request import make_request
from ecckit.gen.method import MOST_LEVELS, UNROLLINGS, Problem
from ecckit.ref import BinaryField
from ecckit.ref.spec import MAX_DEGREE, MIN_DEGREE

WINDOWS = (2, 3, 4)
USUAL_BLOCKS = 3  # a method's longest block, and the next longest that cut an operand into near-equal parts


def fields(spec: str) -> list[BinaryField]:
    """One field, or a range of degrees such as 160..256 or, with a step, 160..256:32."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:\.\.|-)\s*([0-9]{1,9})\s*(?::\s*([0-9]{1,9})\s*)?", spec)
    if not match:
        return [BinaryField(spec)]
    first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
    if not MIN_DEGREE <= first <= last <= MAX_DEGREE or not step:
        bounds = f"from {MIN_DEGREE} to {MAX_DEGREE} at most"
        raise InputError(f"the degrees {spec.strip()} must rise, {bounds}, by a step of 1 or more")
    return [BinaryField(degree) for degree in range(first, last + 1, step)]


class BinaryFieldKind(SoftwareKind):
    noun = "binary field"
    axes: ClassVar = {"timing": "{} time", "method": "", "block": "block {}", "window": "window {}"}
    axes |= {"karatsuba": "Karatsuba {}", "unroll": "{}"}
    options = (*PART, *axes)
    make_request = make_request
    presentation = FIELD_PRESENTATION

    def is_asked_for(self, spec: str, given: Given) -> bool:
        return True

    def subjects(self, spec: str) -> list[DesignSubject]:
        return [DesignSubject(field.spec, field.degree) for field in fields(spec)]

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
        problem = Problem(
            request.field, request.mcu, False, (method.name,), point["block"], point["window"], point["karatsuba"]
        )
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
                    yield planned.at(unroll=unroll), _WHY_NOT[unroll == "full"]
                elif (key := (window, frozenset(found[unroll]))) not in seen:
                    seen.add(key)
                    yield planned.at(unroll=unroll), None


_WHY_NOT = ("the plan has no outer level that a subroutine could take", "one straight line would be too long")

BINARY = BinaryFieldKind()
