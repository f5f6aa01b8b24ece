"""Turns a formula into C statements on the field's kernels, working in place wherever it can."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from ecckit.ref.curves import formulas, prime_formulas
from ecckit.ref.curves.formula import Formula, Operand, Residue, Step, record

STORED = "@"  # before the name of an input that is a constant in flash


def binary_statements(name: str, inputs: Sequence[Operand], *arguments: Any, **options: Any) -> str:
    return _statements(record(getattr(formulas, name), *inputs), *arguments, **options)


def prime_statements(name: str, inputs: Sequence[Operand], *arguments: Any, **options: Any) -> str:
    return _statements(record(getattr(prime_formulas, name), *inputs, kind=Residue), *arguments, **options)


def _statements(formula: Formula, outputs: Sequence[str], spare: Sequence[str] = (), first: str = "") -> str:
    """The body of a function. Inputs and outputs are C's names for them, and `spare` inputs may be overwritten."""
    steps = _with_fetches(formula.steps)
    born = {step.result: index for index, step in enumerate(steps)}
    dies: dict[Operand, int] = {operand: index for index, step in enumerate(steps) for operand in step.operands}
    dies |= dict.fromkeys(formula.outputs, len(steps))
    wanted = dict(zip(formula.outputs, outputs, strict=True))
    needed_at = {place: born.get(str(value), len(steps)) for value, place in wanted.items()}
    homes: dict[Operand, str] = {each: each for each in formula.inputs if isinstance(each, str) and each not in born}
    places, temporaries, lines = [*outputs, *spare], list[str](), [first] if first else []

    def place_for(step: Step, now: int) -> str:
        taken = {place for value, place in homes.items() if dies.get(value, -1) > now}
        own = [homes[operand] for operand in step.operands if operand in homes]
        for place in (wanted.get(step.result), *own, *places, *temporaries):
            leaves_in_time = place not in needed_at or dies[step.result] <= needed_at[place]
            is_ours = place in places or place in temporaries
            if place and is_ours and place not in taken and (place == wanted.get(step.result) or leaves_in_time):
                return place
        temporaries.append(next(f"t{n}" for n in count() if f"t{n}" not in temporaries))
        return temporaries[-1]

    for now, step in enumerate(steps):
        place, sources = place_for(step, now), [homes[each] for each in step.operands if isinstance(each, str)]
        homes[step.result] = place
        if step.operation == "fetch":
            lines.append(f"fetch({place}, ROM({step.result.removeprefix(STORED)}), sizeof(fe));")
        elif step.operation == "mul_small":
            lines.append(f"fe_mul_small({place}, {sources[0]}, {step.operands[1]}u);")
        elif 1 in step.operands:
            lines += [f"fe_copy({place}, {sources[0]});"] * (place != sources[0]) + [f"{place}[0] ^= 1;"]
        else:
            lines.append(f"fe_{step.operation}({', '.join([place, *sources])});")
    for value, place in wanted.items():
        assert homes[value] == place or homes[value] not in outputs, "one copy would undo another"
        lines += [f"fe_copy({place}, {homes[value]});"] * (homes[value] != place)
    return "\n".join(f"    {line}" for line in [f"fe {', '.join(temporaries)};"] * bool(temporaries) + lines)


def _with_fetches(steps: Sequence[Step]) -> list[Step]:
    """Each constant is brought into RAM just before its first use."""
    result: list[Step] = []
    for step in steps:
        for operand in step.operands:
            fetch = Step(str(operand), "fetch", ())
            result += [fetch] * (fetch.result.startswith(STORED) and fetch not in result)
        result.append(step)
    return result
