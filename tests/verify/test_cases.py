"""The cases reach what they are meant to reach."""

from itertools import islice
from pathlib import Path
from random import Random

import pytest
from verify.handwritten import write_c_library

from ecckit.contract.functions import FUNCTIONS, Layout, functions_of
from ecckit.contract.signature import Form
from ecckit.ref import BinaryField
from ecckit.verify import Effort, check, link
from ecckit.verify.binary.model import binary_model
from ecckit.verify.binary.operands import BinaryOperands
from ecckit.verify.stack import deepest_offset


def test_the_byte_sweep_reaches_every_row_and_handler_in_every_position() -> None:
    families = BinaryOperands(BinaryField("233"), FUNCTIONS["mul"], 233, Random(0)).families()
    [cases] = [list(family.cases) for family in families if family.name == "every byte value"]
    for side in (0, 1):
        plain = [case[side].to_bytes(30, "little")[:29] for case in cases]
        karatsuba = [bytes(x ^ y for x, y in zip(data, data[15:], strict=False)) for data in plain]
        for operands in (plain, karatsuba):
            length = len(operands[0])
            assert all(len({data[i] for data in operands}) == 256 for i in range(length))
            for start in range(length - 7):
                for bit in range(8):
                    assert len({tuple(byte >> bit & 1 for byte in data[start:][:8]) for data in operands}) == 256


@pytest.mark.parametrize("spec", ["2", "7", "8", "9", "64", "127,126,0"])
def test_operands_are_always_legal(spec: str) -> None:
    field = BinaryField(spec)
    size = field.byte_length
    for function in (FUNCTIONS[name] for name in functions_of(field) if name not in ("select", "scale", "scale_add")):
        model = binary_model(field, function, Layout(1, size, 2 * size, 0, size).sizes)
        bits = {Form.ELEMENT: field.degree, Form.WIDE: 16 * size, Form.BYTES: 8 * size}[function.inputs[0].form]
        for family in model.families(Random(0)):
            for values in islice(family.cases, 300):
                assert len(values) == (2 if function.needs else len(function.inputs))
                assert all(0 <= value < 1 << bits for value in values), (function.name, family.name)


@pytest.mark.parametrize("step", [1, 2, 16, 64, 256])
def test_the_stack_search_finds_the_peak_of_any_aligned_frame(step: int) -> None:
    for phase in range(256):
        probes = []

        def depth(offset: int, phase: int = phase, probes: list[int] = probes) -> int:
            probes.append(offset)
            return 50 + (offset + phase) % step

        assert depth(deepest_offset(depth, 256, 0)) == 50 + step - 1
        assert step not in (1, 256) or len(probes) <= 11


def test_every_aliasing_is_tried_and_a_prepared_operand_always_moves(tmp_path: Path, monkeypatch) -> None:
    [library] = link(write_c_library(tmp_path, "17"))
    calls = []
    call = library.machine.call

    def record(symbol, operands, caller, **options):
        calls.append((symbol, {operand.name: operand.address for operand in operands}))
        return call(symbol, operands, caller, **options)

    monkeypatch.setattr(library.machine, "call", record)
    assert check(library, effort=Effort.QUICK, only=["mul", "mul_prepared"]).ok
    products = [at for symbol, at in calls if symbol == "f_mul"]
    assert len({(at["r"] == at["a"], at["r"] == at["b"], at["a"] == at["b"]) for at in products}) == 5
    prepared = [at["p"] for symbol, at in calls if symbol != "f_mul"]
    assert len(prepared) > 200
    assert all(written != read for written, read in zip(prepared[::2], prepared[1::2], strict=True))
