"""Division steps that leave out the words that can't matter."""

from dataclasses import replace

import pytest
from gen.building import assert_right
from prime.test_kernels import build

from bench.prime_shapes import SHAPES, prime
from ecckit.gen.fields.prime.inversions.division_steps import limbs, steps
from ecckit.verify import Effort, verify

TRIMMED = "only those that matter"


@pytest.mark.parametrize("bits", [159, 160, 161, 175, 176, 191, 192, 193, 211, 224, 226])
@pytest.mark.parametrize("target", ["avr", "msp430", "thumb"])
@pytest.mark.sweep
def test_lengths_on_and_beside_a_round(tmp_path, target, bits):
    p = next(filter(None, (prime(bits, shape) for shape in list(SHAPES)[bits % 3 :])))
    manifest = build(tmp_path, f"p={p}", target, only=["inv"], methods=["division-steps"])
    assert TRIMMED in manifest.functions["inv"].design
    assert_right(tmp_path)


@pytest.mark.parametrize("fault", ["too few rounds of f", "e starts too low"])
def test_a_window_that_is_too_narrow_is_caught(monkeypatch, tmp_path, fault):
    if fault == "too few rounds of f":
        right = limbs.trimming
        monkeypatch.setattr(
            limbs, "trimming", lambda modulus: replace(right(modulus), rounds=right(modulus).rounds - 2)
        )
    else:
        monkeypatch.setattr(steps.Trimming, "first_e", property(lambda trimming: 1 << 15 * trimming.skipped))
    assert TRIMMED in build(tmp_path, "2^127-1", "thumb", only=["inv"]).functions["inv"].design
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert {failure.function for failure in report.failures} == {"inv"}
