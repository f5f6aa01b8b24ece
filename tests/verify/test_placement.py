"""Operands lie where the contract allows and nowhere else, however little RAM there is."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from verify.handwritten_thumb import add, write, write_ghash

from ecckit.contract.functions import FUNCTIONS, SCALE_NAMES, functions_of
from ecckit.contract.signature import Form
from ecckit.errors import InputError
from ecckit.ref import BinaryField
from ecckit.sim.thumb.core import ThumbMachine
from ecckit.verify import Effort, Library, check, link, measure, verify
from ecckit.verify.callee import callee_of
from ecckit.verify.placement import OperandSlots, longest_data
from ecckit.verify.single import run

START = ThumbMachine.operand_memory.start


@pytest.fixture(scope="module")
def library(tmp_path_factory: pytest.TempPathFactory) -> Library:
    """Its stack figures say 100 bytes."""
    [built] = link(write(tmp_path_factory.mktemp("lib"), add(), list(functions_of(BinaryField(233))), spec="233"))
    kernel = replace(built.manifest.functions["add"], stack=100)
    return replace(built, manifest=replace(built.manifest, functions=dict.fromkeys(FUNCTIONS, kernel)))


def limit_ram(monkeypatch: pytest.MonkeyPatch, size: int) -> None:
    monkeypatch.setattr(ThumbMachine, "operand_memory", range(START, START + size))
    monkeypatch.setattr(ThumbMachine, "shares_stack", True)


@pytest.mark.parametrize("ram", [292, 512, 8192])
def test_operands_are_aligned_apart_and_clear_of_the_stack(library: Library, monkeypatch, ram: int) -> None:
    limit_ram(monkeypatch, ram)
    rng = Random(0)
    for function in (each for name, each in FUNCTIONS.items() if name not in SCALE_NAMES and "key" not in name):
        callee = replace(callee_of(library, "add"), signature=function)
        sizes = library.manifest.layout.sizes | {Form.DATA: longest_data(callee)}
        placement = OperandSlots(callee, [sizes[param.form] for param in function.params])
        remainders = {param: set() for param in function.params}
        for _ in range(200):
            shared = (
                (function.output.name, rng.choice(function.aliases)) if function.aliases and rng.random() < 0.5 else ()
            )
            spans = []
            for param, address in zip(function.params, placement.addresses(rng.getrandbits(64), shared), strict=True):
                size = sizes[param.form]
                assert START <= address <= START + ram - 100 - size
                remainders[param].add(address % 4)
                spans.append((param.name, address, address + size))
            for (one, start, stop), (other, next_start, next_stop) in combinations(spans, 2):
                assert start == next_start if {one, other} == set(shared) else stop <= next_start or next_stop <= start
        for param, seen in remainders.items():
            assert seen == ({0, 1, 2, 3} if param.form in (Form.BYTES, Form.BLOCK, Form.DATA) else {0})


def test_a_function_that_cannot_fit_is_refused(library: Library, monkeypatch: pytest.MonkeyPatch) -> None:
    limit_ram(monkeypatch, 291)
    with pytest.raises(InputError, match=r"f_add_wide can't run .* 192 bytes and its stack 100, .* RAM for 291"):
        check(library, only=["add_wide"])


def test_a_hash_gets_the_data_that_fits(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    limit_ram(monkeypatch, 80)
    write_ghash(tmp_path)
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert (report.failures, measure(tmp_path)[0].functions["update"].length) == ([], 32)
    with pytest.raises(InputError, match="holds 32"):
        run(tmp_path, "update", ["0", "0", "00" * 33])
