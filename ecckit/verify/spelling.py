"""How `ecckit run` spells a function's operands and its output. The form of each parameter decides."""

import itertools
from collections.abc import Sequence
from random import Random
from typing import Any

from ecckit.contract.signature import ANY_LENGTH, OPAQUE, STATES, Form, Param, Signature
from ecckit.contract.subject import Kind, Subject
from ecckit.errors import InputError
from ecckit.ref.curves import CurveForm
from ecckit.verify.curve.answers import halves, is_pair
from ecckit.verify.hexadecimal import parse_bytes, parse_number
from ecckit.verify.model import FunctionModel, Values, byte_order, decode

Labels = tuple[str, ...]  # of the words that give one parameter
_COORDINATES = {"p": ("X1", "Y1"), "q": ("X2", "Y2")}


class Spelling:
    def __init__(self, subject: Subject, signature: Signature, model: FunctionModel) -> None:
        self._subject, self._signature, self._model = subject, signature, model
        form = subject.curve.form if subject.kind is Kind.CURVE else None
        self._is_x_only, self._is_rfc = form is CurveForm.MONTGOMERY, form in (CurveForm.XDH, CurveForm.EDWARDS)

    def read(self, params: Sequence[Param], words: Sequence[str]) -> Values:
        """The number of words tells their spelling."""
        name, spellings = self._signature.name, list(itertools.product(*map(self._labels, params)))
        fitting = [spelling for spelling in spellings if sum(map(len, spelling)) == len(words)]
        if not fitting:
            usages = list(dict.fromkeys(" ".join([name, *itertools.chain(*each)]) for each in spellings))
            if len(usages) > 1:
                raise InputError(f"{name} got {len(words)} operand(s); give `{'` or `'.join(usages)}`")
            count = sum(map(len, spellings[0]))
            raise InputError(f"{name} takes {count} operand(s), as in `{usages[0]}`, and got {len(words)}")
        # Where the number fits two spellings, size tells: only a whole encoded point is longer than a coordinate.
        chosen = next((each for each in fitting if self._splits_a_point(each, words)), fitting[0])
        rest = iter(words)
        return tuple(
            self._value(param, [(label, next(rest)) for label in labels])
            for param, labels in zip(params, chosen, strict=True)
        )

    def show(self, output: bytes) -> list[str]:
        """Big-endian hex, in two parts for a point or a signature. A prepared operand is its bytes in memory order."""
        param = self._signature.output
        if param is None:
            return []
        output = output[self._model.sizes[self._signature.state.form] :] if self._signature.state else output
        if self._signature.second_output:
            return [output[: self._model.sizes[param.form]].hex(), output[self._model.sizes[param.form] :].hex()]
        if self._subject.kind is Kind.CURVE and is_pair(self._subject.curve, param.form):
            return [half.hex() for half in halves(output)]
        if param.form is Form.DER and any(output):
            return [output[: 3 + output[2] if output[1] == 0x81 else 2 + output[1]].hex()]
        return [
            output.hex() if param.form in OPAQUE or not output else self._model.hex(decode(output, param.form), param)
        ]

    def _labels(self, param: Param) -> list[Labels]:
        """Each way to give the parameter."""
        label = param.name.upper()
        if self._is_rfc and param.form is not Form.RANDOM:
            return [(label,)]
        if self._is_x_only and (param.form is Form.POINT or param.holds is Form.PUBLIC_KEY):
            return [("X",)]
        if param.form is Form.POINT:
            return [_COORDINATES.get(param.name, ("X", "Y"))]
        if param.form is Form.RANDOM:
            return [(), (label,)]
        if param.form is Form.SIGNATURE:
            return [(label,), ("R", "S")]
        return [(label,), ("X", "Y")] if param.holds is Form.PUBLIC_KEY else [(label,)]

    def _splits_a_point(self, spelling: Sequence[Labels], words: Sequence[str]) -> bool:
        labelled = dict(zip(itertools.chain(*spelling), words, strict=True))
        return "X" in labelled and not parse_number("X", labelled["X"] or "0") >> self._model.width(Form.COORD)

    def _value(self, param: Param, words: list[tuple[str, str]]) -> Any:
        form, sizes = param.form, self._model.sizes
        if not words:  # blinding is part of the cost, but a signature should be RFC 6979's
            return None if self._signature.name == "sign" else Random(0).randbytes(sizes[form])
        if len(words) == 2:
            prefix, each = b"\4" if form is Form.STRING else b"", Form.SCALAR if form is Form.SIGNATURE else Form.COORD
            return prefix + b"".join(self._padded(*word, each) for word in words)
        [(label, text)] = words
        if self._is_x_only and param.holds is Form.PUBLIC_KEY:
            return self._padded(label, text, Form.COORD)
        if form in ANY_LENGTH:
            return parse_bytes(label, text)
        if form in STATES or self._is_rfc:  # These are no numbers, so no zeros can be put before them.
            if len(data := parse_bytes(label, text)) != sizes[form]:
                raise InputError(f"{label} has {len(data)} bytes, and must have {sizes[form]}")
            return data
        if form is Form.SIGNATURE:
            if len(signature := parse_bytes(label, text)) != sizes[form]:
                raise InputError(f"SIG has {len(signature)} bytes; give r then s in {sizes[form]}, or R S apart")
            return signature
        if form is Form.UINT8 and self._signature.takes_data:
            return self._number(label, text, Form.ELEMENT)
        is_int = byte_order(form) or form in (Form.UINT16, Form.INT)
        return self._number(label, text, form) if is_int else self._padded(label, text, form)

    def _padded(self, label: str, text: str, form: Form) -> bytes:
        return self._number(label, text, form).to_bytes(self._model.sizes[form], "big")

    def _number(self, label: str, text: str, form: Form) -> int:
        value, bits = parse_number(label, text), 16 if form is Form.UINT16 else self._model.width(form)
        if value >> bits:
            why = f"is not reduced modulo {self._subject.spec}" if form is Form.ELEMENT else "is too long"
            raise InputError(f"{label} {why}: it has {value.bit_length()} bits, and at most {bits} are allowed")
        return value
