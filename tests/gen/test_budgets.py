"""Flash and stack budgets, and --only."""

from itertools import pairwise

import pytest
from gen.building import WORD_TARGETS, assert_right, build, checked

from ecckit.contract.functions import BLOCK, FUNCTIONS
from ecckit.contract.signature import Form
from ecckit.errors import InputError
from ecckit.gen.refusal import NothingFits
from ecckit.gen.search import TIE
from ecckit.isa.msp430.parts import PARTS


@pytest.mark.parametrize("timing", ["constant", "variable"])
def test_more_flash_never_gives_slower_code(tmp_path, timing):
    cycles = []
    for budget in (300, 700, 1500, 3000, 5000, 8000, 12288):
        manifest = checked(tmp_path, "233", timing=timing, only=["mul"], max_flash=budget)
        assert manifest.flash <= budget
        cycles.append(manifest.functions["mul"].cycles)
    assert all(later <= earlier * TIE for earlier, later in pairwise(cycles))
    assert cycles[-1] < cycles[2] < cycles[0] / 3


@pytest.mark.parametrize("timing", ["constant", "variable"])
def test_283_bits_in_256_bytes_of_stack(tmp_path, timing):
    manifest = checked(tmp_path, "283", timing=timing, max_stack=256)
    assert manifest.stack <= 256
    assert manifest.functions["mul"].cycles < 17000


@pytest.mark.parametrize("target", ["msp430", "thumb"])
def test_283_bits_in_256_bytes_of_a_word_machines_stack(tmp_path, target):
    assert checked(tmp_path, "283", target=target, max_stack=256).stack <= 256


def test_portable_c_keeps_to_a_stack_budget_with_either_compiler(tmp_path):
    loose = build(tmp_path, "283", target="c", only=["mul"])
    build(tmp_path, "283", target="c", only=["mul"], max_stack=loose.stack - 1)
    assert assert_right(tmp_path, builds="-Os").stack < loose.stack


@pytest.mark.parametrize("target", WORD_TARGETS)
def test_more_flash_never_slows_a_word_machine(tmp_path, target):
    least, most = (build(tmp_path, "163", target=target, only=["mul"], optimize=goal) for goal in ("size", "speed"))
    cycles = [least.functions["mul"].cycles]
    for budget in (2 * least.flash, most.flash - 1):
        manifest = checked(tmp_path, "163", target=target, only=["mul"], max_flash=budget)
        assert manifest.flash <= budget
        cycles.append(manifest.functions["mul"].cycles)
    cycles.append(most.functions["mul"].cycles)
    assert all(later <= earlier * TIE for earlier, later in pairwise(cycles))
    assert cycles[-1] < cycles[0] / 2


@pytest.mark.parametrize("spec", ["233", "ghash"])
def test_operands_and_stack_together_fit_the_512_bytes_of_the_g2553(tmp_path, spec):
    only = ["update"] if spec == "ghash" else None
    manifest = checked(tmp_path, spec, target="msp430", mcu="msp430g2553", only=only)
    for name, kernel in manifest.functions.items():
        # A hash's data may be one block.
        sizes = [BLOCK if p.form is Form.DATA else manifest.layout.size(p.form) for p in FUNCTIONS[name].params]
        assert sum(sizes) + kernel.stack <= PARTS[manifest.mcu].ram == 512, name


def test_a_small_stack_costs_a_karatsuba_level_and_not_the_method(tmp_path):
    assert checked(tmp_path, "233", timing="variable", only=["mul"], max_stack=128).functions["mul"].cycles < 7000


@pytest.mark.parametrize(
    "options",
    [{}, {"only": ["mul"]}, {"only": ["inv"]}, {"only": ["sqr", "add"]}]
    + [{"target": target, "only": ["mul", "sqr"]} for target in WORD_TARGETS],
    ids=str,
)
def test_a_refusal_gives_the_smallest_flash_that_works(tmp_path, options):
    with pytest.raises(NothingFits) as refusal:
        build(tmp_path, "163", max_flash=50, **options)
    smallest = refusal.value.flash
    assert str(smallest) in str(refusal.value)
    assert checked(tmp_path, "163", max_flash=smallest, **options).flash == smallest
    assert build(tmp_path, "163", optimize="size", max_flash=smallest, **options).flash == smallest
    with pytest.raises(NothingFits):
        build(tmp_path, "163", max_flash=smallest - 1, **options)


@pytest.mark.parametrize(
    "options",
    [{}, {"only": ["mul"]}, {"only": ["inv"]}]
    + [{"target": target, "only": ["mul", "sqr"]} for target in WORD_TARGETS],
    ids=str,
)
@pytest.mark.sweep
def test_a_refusal_gives_the_smallest_stack_that_works(tmp_path, options):
    with pytest.raises(NothingFits) as refusal:
        build(tmp_path, "163", max_stack=10, **options)
    smallest = refusal.value.stack
    assert checked(tmp_path, "163", max_stack=smallest, **options).stack == smallest
    with pytest.raises(NothingFits):
        build(tmp_path, "163", max_stack=smallest - 1, **options)


@pytest.mark.parametrize(
    ("options", "written"),
    [
        ({"only": ["add"]}, ["add"]),
        ({"only": ["sqr"]}, ["sqr"]),
        ({"only": ["inv"]}, ["mul", "sqr", "inv"]),
        ({"only": ["inv"], "timing": "variable"}, ["inv"]),
        ({"only": ["inv"], "max_flash": 700}, ["inv"]),
        ({"only": ["prepare"]}, ["prepare", "mul_prepared"]),
        ({"only": ["sqr"], "methods": ["mul-square"]}, ["mul", "sqr"]),
    ],
)
def test_only_writes_what_is_asked_and_what_that_calls(tmp_path, options, written):
    assert list(checked(tmp_path, "113", **options).functions) == written


@pytest.mark.parametrize(
    ("spec", "function"),
    [("16", "mul_wide"), ("32", "mul"), ("64", "sqr"), ("ghash", "mul"), ("ghash", "reduce"), ("polyval", "sqr")],
)
@pytest.mark.parametrize("budget", ["max_flash", "max_stack"])
def test_both_figures_of_a_refusal_work_together(tmp_path, spec, function, budget):
    with pytest.raises(NothingFits) as refusal:
        build(tmp_path, spec, only=[function], **{budget: 1})
    flash, stack = refusal.value.flash, refusal.value.stack
    manifest = build(tmp_path, spec, only=[function], max_flash=flash, max_stack=stack)
    assert manifest.flash <= flash
    assert manifest.stack <= stack


@pytest.mark.parametrize("options", [{"only": ["mul"], "max_stack": 80}, {"only": ["mul_prepared"]}], ids=str)
def test_a_budget_of_exactly_what_was_used_gives_code_as_fast(tmp_path, options):
    [function] = options["only"]
    loose = build(tmp_path, "233", **options)
    tight = build(tmp_path, "233", only=[function], max_flash=loose.flash, max_stack=loose.stack)
    assert tight.functions[function].cycles <= loose.functions[function].cycles * TIE


def test_a_function_that_is_only_called_takes_no_more_than_helps(tmp_path):
    cycles = [build(tmp_path, "233", only=["inv"], max_flash=k * 1024).functions["inv"].cycles for k in (11, 12, 40)]
    assert cycles[2] < 0.8 * cycles[1] <= 0.8 * cycles[0] * TIE


def test_mul_gives_way_a_little_before_the_others_starve(tmp_path):
    kernels = build(tmp_path, "233", mcu="atmega168", max_stack=768).functions
    assert kernels["mul"].cycles < 9500
    assert kernels["sqr"].cycles < 600
    assert kernels["mul_wide"].cycles < kernels["mul"].cycles


def test_a_part_that_is_too_small_is_named(tmp_path):
    with pytest.raises(NothingFits, match=r"smallest code takes 1\d\d\d bytes.*more than the atmega168 has"):
        build(tmp_path, "2048", mcu="atmega168")
    with pytest.raises(NothingFits, match="more than the msp430g2553 has"):
        build(tmp_path, "1025", target="msp430", mcu="msp430g2553", only=["inv"])


def test_a_budget_beyond_the_part_is_a_slip(tmp_path):
    with pytest.raises(InputError, match="2048 bytes that the atmega328p has"):
        build(tmp_path, "163", mcu="atmega328p", max_stack=4096)
