"""Verdicts and diagnoses, through the public API."""

import json
import sys
from random import Random

import pytest
from hypothesis import find, settings

from ecckit import testing
from ecckit.errors import InputError, ToolMissing
from ecckit.ref import BinaryField, ghash_update, poly, polyval_update
from ecckit.verify.oracle.binary_subject import BinarySubject
from ecckit.verify.oracle.subject import Answer

F, AES = BinaryField(163), BinaryField("aes")
OTHER = BinaryField("163,8,2,1,0")


def failure(field, **function):
    verdict = testing.check(field, count=120, **function)
    assert not verdict
    [found] = json.loads(json.dumps(verdict.to_json()))["failures"]
    return found


def swap(value, size=21):
    return int.from_bytes(value.to_bytes(size, "big"), "little")


def hashed(update):
    return lambda a, b: int.from_bytes(update(bytes(16), a.to_bytes(16, "big"), b.to_bytes(16, "big")), "big")


@pytest.mark.parametrize(
    ("field", "op", "function", "kind", "words"),
    [
        (F, "mul", lambda a, b: swap(F.mul(a, b), 24), "byte order", "results are little-endian, padded to 32"),
        (F, "inv", lambda a: swap(F.inv(F.reduce(swap(a)))), "byte order", "Operands and results"),
        ("ghash", "mul", hashed(ghash_update), "reflected bits", "reverse order"),
        ("polyval", "mul", hashed(polyval_update), "byte order and Montgomery factor", "x^-128"),
        (F, "sqr", OTHER.sqr, "another polynomial", "modulo x^163+x^8+x^2+x+1,"),
        (F, "inv", OTHER.inv, "another polynomial", "modulo x^163+x^8+x^2+x+1,"),
        (F, "reduce", BinaryField(233).reduce, "another polynomial", "modulo x^233+x^74+1,"),
        (F, "mul", lambda a, b: poly.mod(poly.mul(a, b), F.modulus ^ 8), "another polynomial", "reducible"),
        (AES, "mul", BinaryField("0x11d").mul, "another polynomial", "x^8+x^4+x^3+x^2+1,"),
        (F, "mul", poly.mul, "missing reduction", "not reduced at all"),
        (F, "sqr", lambda a: F.sqr(a) ^ F.modulus * (a & 1), "partial reduction", "up to x^163"),
        (F, "mul_wide", F.mul, "unwanted reduction", "reduced"),
        (F, "inv", lambda a: F.reduce(F.inv(a) << 384), "Montgomery factor", "R = x^192"),
        (F, "mul", lambda a, b: F.mul(a << 1, b), "constant factor", "times x^1:"),
    ],
)
def test_diagnoses(field, op, function, kind, words):
    diagnosis = failure(field, **{op: function})["diagnosis"]
    assert diagnosis["kind"] == kind
    assert words in diagnosis["message"]


def test_a_file_in_another_byte_order_is_diagnosed_though_its_operands_look_unreduced():
    answers = [
        Answer(op, tuple(map(swap, inputs)), swap(r), "row") for op, inputs, r, _ in testing.vectors(F, count=60)
    ]
    assert BinarySubject(F).judge(answers).findings["mul"].diagnosis.kind == "byte order"
    with pytest.raises(InputError, match="row 9: b has 164 bits"):
        BinarySubject(F).judge([Answer("mul", (1, 1 << 163), F.reduce(1 << 163), "row 9")])


@pytest.mark.parametrize("function", [OTHER.mul, lambda a, b: swap(F.mul(a, b)), lambda a, b: F.mul(a << 1, b)])
def test_two_answers_repeated_are_too_few(function):
    rng = Random(1)
    inputs = [(rng.getrandbits(163), rng.getrandbits(163)) for _ in range(2)] * 20
    assert (
        BinarySubject(F)
        .judge([Answer("mul", pair, function(*pair), "row") for pair in inputs])
        .findings["mul"]
        .diagnosis
        is None
    )


@pytest.mark.parametrize("degree", [2, 4, 8, 16, 64])
def test_noise_gets_no_diagnosis(degree):
    field, rng = BinaryField(degree), Random(degree)
    for count in 1, 2, 3, 4, 6, 10, 40:
        noise = [[rng.getrandbits(degree) for _ in range(3)] for _ in range(count)]
        verdict = BinarySubject(field).judge([Answer("mul", (a, b), r, "row") for a, b, r in noise])
        assert not any(finding.diagnosis for finding in verdict.findings.values())


def test_an_explanation_must_fit_the_right_answers_too():
    assert failure(F, mul=lambda a, b: F.mul(a << (b & 1), b))["diagnosis"] is None


def test_an_unexplained_fault_is_shrunk():
    def mul(a, b):
        return F.mul(a, b) ^ (a >> 70 & a >> 3 & b >> 100 & 1) * 0x1D

    found = failure(F, mul=mul)
    assert (int(found["a"], 16), int(found["b"], 16)) == (1 << 70 | 8, 1 << 100)
    with pytest.raises(AssertionError, match="Bits that differ: 0, 2-4"):
        testing.assert_correct(F, count=50, mul=mul, sqr=F.sqr)


def test_an_answer_that_changes_is_reported():
    answers = iter([1])
    assert not failure(F, sqr=lambda a: next(answers, F.sqr(a)))["repeatable"]


@pytest.mark.parametrize(
    ("inv", "message"),
    [(lambda a: AES(a).inverse(), r"inv\(0x0\) raised Zero"), (lambda a: None, "NoneType"), (lambda a: -1, "negative")],
)
def test_functions_that_give_no_answer(inv, message):
    with pytest.raises(AssertionError, match=message):
        testing.assert_correct(AES, inv=inv)


def test_nothing_to_check_is_no_pass():
    for attempt in (
        lambda: testing.check(F),
        lambda: testing.check(F, count=0, mul=F.mul),
        lambda: BinarySubject(F).judge([]),
    ):
        with pytest.raises(InputError):
            attempt()


def test_one_function_does_not_hide_another():
    with pytest.raises(InputError, match="same operation"):
        testing.check(F, MUL=F.add, mul=F.mul)


def test_strategies(monkeypatch):
    quick = settings(database=None, derandomize=True, phases=["generate"])
    assert find(testing.elements(F), lambda a: int(a) >> 162, settings=quick).field == F
    assert find(testing.elements(F, nonzero=True), lambda a: True, settings=quick) == F.one
    assert find(testing.operands(F, "reduce"), lambda inputs: inputs[0] >> 324, settings=quick)[0] >> 324 == 1
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    with pytest.raises(ToolMissing, match="pip install"):
        testing.elements(F)
