"""Compares answers on a curve with the model, in constant memory."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ecckit.errors import InputError
from ecckit.ref.curves import Curve
from ecckit.verify.oracle.curves.diagnosis import CAUSES, cause, is_signature, traits
from ecckit.verify.oracle.curves.operations import Result, expected, shapes
from ecckit.verify.oracle.subject import Answer
from ecckit.verify.oracle.summary import PLACES, Summary

_KEPT = 64  # wrong answers of each operation
_SEARCHED = 8  # wrong values of each operation; each takes several multiplications to explain


@dataclass(frozen=True)
class CurveFinding:
    wrong: int
    places: tuple[str, ...]
    examples: dict[str | None, Answer]  # the first for each cause, the commonest cause first


@dataclass(frozen=True)
class CurveVerdict(Summary):
    curve: Curve
    counts: dict[str, int]
    findings: dict[str, CurveFinding]
    other_nonces: int  # valid signatures that are not RFC 6979's

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"other_nonces": self.other_nonces}

    def __str__(self) -> str:
        note = f"\nnote: {self.other_nonces:,} valid signature(s) are not those of RFC 6979 with HMAC-SHA-256"
        return super().__str__() + note if self.other_nonces else super().__str__()

    def _spec(self) -> str:
        return self.curve.name

    def _scope(self) -> str:
        return f"on {self.curve.name}"

    def _values(self, answer: Answer) -> dict[str, str]:
        shape = shapes(self.curve)[answer.op]

        def line(result: Result) -> str:
            if not result:
                return "error" if result is None else "ok"
            return " ".join(column.hex(value) for column, value in zip(shape.results, result, strict=True))

        right = expected(self.curve, answer.op, answer.inputs)
        return shape.spell(answer.inputs) | {"expected": line(right), "got": line(answer.result)}

    def _failure(self, name: str) -> dict[str, Any]:
        causes = [
            {"diagnosis": kind and {"kind": kind, "message": CAUSES[kind]}, "where": each.where, **self._values(each)}
            for kind, each in self.findings[name].examples.items()
        ]
        return {**causes[0], "causes": causes}

    def _describe(self, name: str) -> list[str]:
        lines = []
        for kind, answer in self.findings[name].examples.items():
            lines += [f"  {CAUSES[kind] if kind else 'No known mistake explains this.'}", f"  At {answer.where}:"]
            lines += [f"    {label:<8} {value}" for label, value in self._values(answer).items()]
        return lines


def judge(curve: Curve, answers: Iterable[Answer]) -> CurveVerdict:
    """Raises InputError if there is no answer."""
    counts, wrong, other_nonces = Counter[str](), Counter[str](), 0
    kept: dict[str, list[Answer]] = defaultdict(list)
    ruled_out: dict[str, set[str]] = defaultdict(set)
    for answer in answers:
        op, result = answer.op, answer.result
        counts[op] += 1
        right = expected(curve, op, answer.inputs)
        if right is not None and result is not None:
            ruled_out[op] |= traits(curve, answer)
        if result == right:
            continue
        if op == "sign" and right and result and is_signature(curve, answer.inputs[0], answer.inputs[1], result):
            other_nonces += 1
            continue
        wrong[op] += 1
        if wrong[op] <= _KEPT:
            kept[op].append(answer)
    if not counts:
        raise InputError("there is no answer to check")
    findings = {
        op: CurveFinding(wrong[op], tuple(each.where for each in some[:PLACES]), _examples(curve, some, ruled_out[op]))
        for op, some in kept.items()
    }
    return CurveVerdict(curve, dict(counts), findings, other_nonces)


def _examples(curve: Curve, wrong: list[Answer], ruled_out: set[str]) -> dict[str | None, Answer]:
    values = [answer for answer in wrong if answer.result and expected(curve, answer.op, answer.inputs)]
    groups: dict[str | None, list[Answer]] = defaultdict(list)
    for answer in wrong:
        if answer not in values[_SEARCHED:]:
            groups[cause(curve, answer, ruled_out)].append(answer)
    return {kind: group[0] for kind, group in sorted(groups.items(), key=lambda item: -len(item[1]))}
