"""A request is parsed once, and then only handed down."""

import shlex

import pytest
from ref.tiny_curves import koblitz, write_toml
from verify.commands import ecckit

from ecckit.contract.subject import Kind, parse_subject
from ecckit.errors import InputError
from ecckit.gen.kinds import GENERATORS, generate, make_request


def refuse(*_):
    raise AssertionError("a spec was parsed")


def test_every_kind_has_a_generator():
    assert set(GENERATORS) == set(Kind)


@pytest.mark.parametrize(("spec", "only"), [("17", "mul"), ("opf160", "add"), ("K-163", "validate")])
def test_nothing_below_the_subject_parses_a_spec(monkeypatch, spec, only):
    subject = parse_subject(spec)
    for module in ("field", "primes.field", "curves.curve", "curves.choosing"):
        monkeypatch.setattr(f"ecckit.ref.{module}.parse", refuse)
    assert only in generate(make_request(subject, "c", only=[only])).manifest.functions
    with pytest.raises(AssertionError, match="parsed"):
        make_request(spec, "c")


def test_a_misspelt_option_is_refused_before_a_polynomial_is_searched_for(monkeypatch):
    monkeypatch.setattr("ecckit.ref.field.parse", refuse)
    for options in {"methods": ["nope"]}, {"timing": "nope"}, {"mcu": "nope"}, {"name": "int"}, {"base_window": 4}:
        with pytest.raises(InputError):
            make_request("2024", **options)


def test_a_curve_hands_its_field_the_same_part_timing_and_budget():
    request = make_request("K-163", None, mcu="msp430f149", timing="variable", window=3, field_window=4, only=["ecdh"])
    kernels = request.field_request
    assert (kernels.subject, kernels.name, kernels.window, request.window) == (parse_subject(163), "k163_fe", 4, 3)
    for name in ("part", "timing", "optimize", "budget", "operands", "max_stack"):
        assert getattr(kernels, name) == getattr(request, name)


def test_a_curve_keeps_a_stack_budget_that_happens_to_be_its_fields_default():
    stack = make_request("163").budget.stack
    assert make_request("K-163", only=["ecdh"], max_stack=stack).budget.stack == stack


def test_the_command_of_a_curve_file_asks_for_the_same_library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ("--out", ".", "--no-verify", "--json")
    write_toml(koblitz(7, 1), tmp_path / "given.toml")
    first = ecckit("gen", "given.toml", "--mcu", "host", "--only", "validate,add", *options).json["manifest"]
    assert ecckit(*shlex.split(first["command"])[1:], *options).json["manifest"] == first
