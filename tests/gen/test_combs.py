"""The designs that only some degrees get by default, each at degrees where its edges differ."""

import pytest
from gen.building import checked
from gen.test_methods import check_design

from ecckit.gen.backends import TARGETS
from ecckit.gen.fields.binary.offers import Offers
from ecckit.gen.method import Problem
from ecckit.ref import BinaryField

# A cut on a byte and within one, halves of unequal columns, and tables of one page, of two, and of two that share one.
HALVED = ["47", "100", "185", "229", "233", "240", "243", "251", "283", "330", "380"]
# Fewer digits than passes, rows that are reduced, and rows that just fit.
ROWS = ["2", "9", "10", "17", "26", "27", "64", "113", "x^127+x^126+1", "128", "163", "170", "176"]
SPACED = ["2", "3", "26", "27", "32", "33", "90", "x^127+x^126+1", "128", "163", "250", "283"]


def designs(target, spec, method, function, words):
    field, backend = BinaryField(spec), TARGETS[target]
    offers = Offers(backend, Problem(field, backend.parts[backend.default_part], True, (method,)))
    [recipe] = [each for each in backend.methods if each.name == method]
    product = min(
        (each for each in recipe.products(offers.job) if words in each.description),
        key=lambda each: each.estimate.cycles,
    )
    if function == "mul_wide":
        return field, offers._wide(product).build()
    return field, offers._pair(product, min(offers.job.reductions, key=lambda each: each.cost.cycles)).build()


@pytest.mark.parametrize("function", ["mul", "mul_wide"])
@pytest.mark.parametrize("spec", HALVED)
@pytest.mark.sweep
def test_two_halves_in_one_comb(monkeypatch, tmp_path, spec, function):
    field, design = designs("avr", spec, "zigzag-lopez-dahab", function, "two as one")
    check_design(monkeypatch, tmp_path, field, function, design)


@pytest.mark.parametrize("function", ["mul", "mul_wide"])
@pytest.mark.parametrize("spec", ROWS)
@pytest.mark.sweep
def test_rows_in_registers(monkeypatch, tmp_path, spec, function):
    field, design = designs("msp430", spec, "row-lopez-dahab", function, "by rows")
    check_design(monkeypatch, tmp_path, field, function, design, "msp430")


@pytest.mark.parametrize("function", ["mul", "mul_wide"])
@pytest.mark.parametrize("spec", SPACED)
@pytest.mark.sweep
def test_shifts_through_the_carry(monkeypatch, tmp_path, spec, function):
    field, design = designs("thumb", spec, "strip-lopez-dahab", function, "every second bit")
    check_design(monkeypatch, tmp_path, field, function, design, "thumb")


def test_a_cut_at_a_nibble_leaves_the_prepared_operand_its_tables(tmp_path):
    kernels = checked(tmp_path, "233", only=["mul", "mul_prepared"]).functions
    assert "at bit 116" in kernels["mul"].design
    assert kernels["mul_prepared"].cycles < 0.85 * kernels["mul"].cycles


@pytest.mark.parametrize("spec", ["31", "32", "33", "64", "x^127+x^126+1"])
@pytest.mark.parametrize("target", ["thumb", "c"])
@pytest.mark.sweep
def test_euclid_a_quotient_at_a_time(tmp_path, target, spec):
    manifest = checked(tmp_path, spec, target=target, timing="variable", methods=["euclid"], only=["inv"])
    assert "a quotient at a time" in manifest.functions["inv"].design
