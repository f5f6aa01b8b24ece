"""Tests a Python implementation of a field or a curve, from pytest or anywhere else.

Pass each function under the name of its operation. In a binary field those are `add`, `mul`, `sqr`, `inv`, `mul_wide`
and `reduce`, which take ints and return an int. `field` is a `BinaryField`, a `PrimeField`, a curve, or the spec of
one. A prime field has the operations of docs/testing.md, in Montgomery form with `raw=True`. `count` is 1,000 by
default, or 60 on a curve. The inverse of 0 must be 0: if yours has none, pass `inv=lambda a: a and my_inv(a)`.

- `assert_correct` raises `AssertionError` with the report, which has a diagnosis or a shrunk input.
- `check` returns a `Verdict`, with `ok`, `checked`, `wrong` and `to_json()`. Its `str()` is the report.
- `vectors` yields each `Vector`, with its `op`, `inputs`, `result` and `purpose`.
- `elements` and `operands` are hypothesis strategies for binary fields. They mix random values with those aimed at
  faults. The extra `testing` installs hypothesis.

>>> from ecckit import testing
>>> from ecckit.ref import BinaryField
>>> aes, F = BinaryField("aes"), BinaryField(233)
>>> testing.assert_correct("aes", mul=aes.mul, inv=aes.inv)
>>> testing.check("aes", mul=BinaryField("0x11d").mul).to_json()["failures"][0]["diagnosis"]["message"]
'The results are reduced modulo x^8+x^4+x^3+x^2+1, not x^8+x^4+x^3+x+1.'
>>> from hypothesis import given, settings
>>> @settings(deadline=None)
... @given(testing.elements(F, nonzero=True))
... def test_inverse(a):
...     assert a * a.inverse() == F.one
>>> test_inverse()

`ghash` and `polyval` also have `hash(h, data)`, `update(y, h, data)` and `dot(a, b)`, which take and return bytes in
the standard's order.

>>> from ecckit.ref import polyval_update
>>> testing.check("ghash", count=20, update=polyval_update).to_json()["failures"][0]["diagnosis"]["message"]
'The results are those of POLYVAL, not GHASH.'

On a curve, as in `check("K-233", ecdh=my_ecdh)`, a function gets its operands as ints and bytes. It returns a pair of
ints, an int on a Montgomery curve, bytes, or True if the operation has no result. It refuses its input by returning
None or False, or by raising `ValueError`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from ecckit.contract.functions import BLOCK
from ecckit.contract.subject import Kind
from ecckit.errors import InputError, ToolMissing, WrongCode
from ecckit.ref import BinaryField, Curve, Element, PrimeField
from ecckit.ref.spec import Spec
from ecckit.verify.oracle.curves.operations import Result
from ecckit.verify.oracle.operations import operation
from ecckit.verify.oracle.subject import Answer, Shape, Value, Vector
from ecckit.verify.oracle.subjects import Model, model_of, plain_subject, subject_of
from ecckit.verify.oracle.summary import Summary as Verdict

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["Vector", "Verdict", "assert_correct", "check", "elements", "operands", "vectors"]

Implementation = Callable[..., Any]
Testable = Spec | BinaryField | Curve | PrimeField
_AIMED = 200  # how many of the first vectors a strategy draws from


def _model(spec: Testable, raw: bool) -> Model:
    """Anything but a text, a prime field or a curve is meant as a binary field, as a list of exponents is."""
    return model_of(spec if isinstance(spec, str | Curve | PrimeField) else BinaryField(spec), raw)


def vectors(
    field: Testable,
    ops: str | Iterable[str] | None = None,
    count: int | None = None,
    seed: int = 0,
    *,
    raw: bool = False,
) -> Iterator[Vector]:
    """The tests that `ecckit vectors` writes, with its defaults. `field` may be a curve."""
    subject = subject_of(_model(field, raw))
    return subject.vectors(
        subject.default_op if ops is None else ops, subject.default_count if count is None else count, seed
    )


def check(
    field: Testable, *, count: int | None = None, seed: int = 0, raw: bool = False, **ops: Implementation
) -> Verdict:
    """Judge functions, each named for its operation: `check("aes", mul=my_mul)`. `field` may be a curve.

    Raises WrongCode if a function raises, or returns something of the wrong type. On a curve, ValueError is a refusal.
    """
    model = _model(field, raw)
    subject, on_curve = subject_of(model), plain_subject(model).kind is Kind.CURVE
    count = subject.default_count if count is None else count
    functions = {subject.shape(name).name: function for name, function in ops.items()}
    if len(functions) < len(ops):
        raise InputError(f"two of {', '.join(ops)} name the same operation, and only one could be checked")
    for name, function in functions.items():
        if not callable(function):
            raise InputError(f"{name} must be a function, not {type(function).__name__}")

    def ask(op: str, inputs: tuple[Value, ...]) -> Any:
        try:
            returned = functions[op](*inputs)
        except Exception as error:
            if on_curve and isinstance(error, ValueError | InputError):
                return None
            raise WrongCode(f"{_call(op, inputs)} raised {error!r}") from error
        try:
            shape = subject.shapes[op]
            if on_curve:
                return _result(shape, returned)
            return _block(returned) if shape.results[0].is_string else _number(returned)
        except WrongCode as error:
            raise WrongCode(f"{_call(op, inputs)} returned {error}") from None

    answers = (
        Answer(test.op, test.inputs, ask(test.op, test.inputs), f"vector {index % count + 1} ({test.purpose})")
        for index, test in enumerate(subject.vectors(functions, count, seed))
    )
    return subject.judge(answers, ask)


def _number(returned: Any) -> int:
    try:
        result = int(returned) if isinstance(returned, Element) else operator.index(returned)
    except TypeError:
        raise WrongCode(f"{type(returned).__name__}, not an int") from None
    if result < 0:
        raise WrongCode(f"a negative number, {result:#x}")
    return result


def _block(returned: Any) -> bytes:
    if not isinstance(returned, bytes | bytearray):
        raise WrongCode(f"{type(returned).__name__}, not bytes")
    if len(returned) != BLOCK:
        raise WrongCode(f"{len(returned)} bytes, not {BLOCK}")
    return bytes(returned)


def _result(shape: Shape, returned: Any) -> Result:
    if returned is None or returned is False:
        return None
    values = () if returned is True else tuple(returned) if isinstance(returned, tuple | list) else (returned,)
    strings = [isinstance(value, bytes | bytearray) for value in values]
    if strings != [column.is_string for column in shape.results]:
        single = "bytes" if any(column.is_string for column in shape.results) else "an int"
        wanted = ("True", single, "a pair of ints")[len(shape.results)]
        raise WrongCode(f"{type(returned).__name__}, not {wanted} or None")
    return tuple(bytes(value) if string else _number(value) for value, string in zip(values, strings, strict=True))


def _call(op: str, inputs: tuple[Value, ...]) -> str:
    return f"{op}({', '.join(repr(value) if isinstance(value, bytes) else hex(value) for value in inputs)})"


def assert_correct(
    field: Testable, *, count: int | None = None, seed: int = 0, raw: bool = False, **ops: Implementation
) -> None:
    """As `check`, but any fault raises AssertionError with the report."""
    __tracebackhide__ = True  # pytest then shows the caller's line
    try:
        verdict = check(field, count=count, seed=seed, raw=raw, **ops)
    except WrongCode as error:
        raise AssertionError(str(error)) from error.__cause__
    if not verdict:
        raise AssertionError(str(verdict))


def operands(field: Spec | BinaryField, op: str) -> SearchStrategy[tuple[int, ...]]:
    """A hypothesis strategy for the operands of an operation, as ints: any at all, and those aimed at faults."""
    try:
        from hypothesis import strategies
    except ImportError:
        raise ToolMissing("strategies need hypothesis: pip install hypothesis") from None

    model, found = BinaryField(field), operation(op)
    bits = found.operand_bits(model)
    ones, size = (1 << bits) - 1, (bits + 7) // 8
    # From bytes, because hypothesis seldom draws an integer that fills a wide range.
    value = strategies.binary(min_size=size, max_size=size).map(lambda data: int.from_bytes(data, "big") & ones)
    aimed = [test.inputs for test in vectors(model, found.name, _AIMED)]
    return strategies.tuples(*[value] * len(found.operands)) | strategies.sampled_from(aimed)


def elements(field: Spec | BinaryField, *, nonzero: bool = False) -> SearchStrategy[Element]:
    """A hypothesis strategy for elements. `int(element)` gives the bits."""
    model = BinaryField(field)
    return operands(model, "sqr").map(lambda inputs: model(inputs[0] or int(nonzero)))
