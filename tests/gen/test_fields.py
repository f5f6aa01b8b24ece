"""Any field: the shapes at which a generator tends to break."""

from random import Random

import pytest
from gen.building import EVERY_BUILD, WORD_TARGETS, assert_right, build, checked, least_flash

from ecckit.contract.functions import functions_of
from ecckit.ref import BinaryField
from ecckit.ref.irreducible import random_irreducible
from ecckit.verify import Effort

TIMINGS = pytest.mark.parametrize("timing", ["constant", "variable"])
ARITHMETIC = ["mul", "sqr", "inv", "reduce"]


def dense(degree):
    return BinaryField.from_modulus(random_irreducible(degree, Random(degree)))


SHAPES = {
    "the smallest": "2",
    "under a byte": "x^7+x+1",
    "a byte and a bit": "9",
    "a byte and a half": "0x1009",
    "one under a block": "63",
    "a whole block": "64",
    "one over a block": "65",
    "uneven halves": "200",
    "a term next to the top": "x^127+x^126+1",
    "three terms near the top": "polyval",
    "a term a byte from the top": "x^119+x^111+1",
    "a middle term over half way": "x^233+x^159+1",
    "the other 233": "dstu233",
    "all ones": ",".join(map(str, range(61))),
    "dense and small": dense(19),
    "dense, in whole bytes": dense(96),
    "dense, past the registers": dense(241),
}
WORD_SHAPES = ["the smallest", "one under a block", "a whole block", "one over a block", "a term next to the top"]


@TIMINGS
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.sweep
def test_every_function_is_right(tmp_path, shape, timing):
    assert len(checked(tmp_path, SHAPES[shape], timing=timing).functions) == len(
        functions_of(BinaryField(SHAPES[shape]))
    )


@pytest.mark.parametrize("shape", WORD_SHAPES)
@pytest.mark.parametrize("target", WORD_TARGETS)
@pytest.mark.sweep
def test_every_function_is_right_on_a_word_machine(tmp_path, target, shape):
    assert len(checked(tmp_path, SHAPES[shape], target=target).functions) == len(
        functions_of(BinaryField(SHAPES[shape]))
    )


@pytest.mark.parametrize("spec", ["0x1009", "32", "33", dense(75)], ids=lambda s: str(s)[:24])
@pytest.mark.parametrize("target", WORD_TARGETS)
def test_variable_time_is_right_on_a_word_machine(tmp_path, target, spec):
    manifest = checked(tmp_path, spec, target=target, timing="variable", only=["mul", "sqr", "inv"])
    assert manifest.timing == "variable"


@pytest.mark.parametrize(
    ("spec", "options"), [("97", {}), ("x^63+x^62+1", {"timing": "variable", "only": ARITHMETIC})], ids=str
)
def test_portable_c_is_right_however_it_is_compiled(tmp_path, spec, options):
    build(tmp_path, spec, target="c", **options)
    builds = assert_right(tmp_path, builds=EVERY_BUILD).builds
    levels = ("-O0", "-Os", "-O2", "-O3", "-flto", "sanitized")
    assert set(builds) == {f"{cc} {level}" for cc in ("gcc", "clang") for level in levels}


@pytest.mark.parametrize(
    ("target", "spec"),
    [
        *(("avr", spec) for spec in ("2", "8", "9", "64", "233", "x^127+x^126+1", dense(75), "1025")),
        *((target, spec) for target in WORD_TARGETS for spec in ("64", dense(19))),
    ],
    ids=lambda value: str(value)[:24],
)
@pytest.mark.sweep
def test_the_smallest_code_is_right(tmp_path, target, spec):
    least = least_flash(spec, target=target)
    assert checked(tmp_path, spec, target=target, max_flash=least).flash < (7000 if target == "c" else 1400)


@pytest.mark.parametrize(
    ("spec", "mcu", "timing"),
    [
        ("505", "atmega128", "constant"),  # an element's last byte is the last that a displacement reaches
        ("513", "atmega2560", "variable"),
        ("571", "atmega328p", "constant"),
        ("2048", "atmega128", "variable"),  # loops of 256 and of 512 rounds
        ("2041", "atmega644p", "constant"),
        (dense(1031), "atmega32u4", "variable"),
        (dense(2047), "atmega2560", "constant"),  # tables of more than 64 KiB
        ("233", "atmega168", "constant"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.sweep
def test_large_fields_fit_their_parts(tmp_path, spec, mcu, timing):
    manifest = checked(tmp_path, spec, mcu=mcu, timing=timing)
    assert manifest.flash <= manifest.max_flash
    assert manifest.stack <= manifest.max_stack


@pytest.mark.parametrize(
    ("target", "spec", "options"),
    [
        ("msp430", "571", {"mcu": "msp430f149"}),
        ("thumb", "571", {}),  # a frame beyond the reach of sp
        ("thumb", "2048", {"mcu": "stm32l011k4", "timing": "variable", "max_stack": 1024}),
        ("c", "1025", {"timing": "variable"}),
    ],
    ids=lambda value: str(value)[:24],
)
@pytest.mark.sweep
def test_large_fields_fit_a_word_machine(tmp_path, target, spec, options):
    manifest = checked(tmp_path, spec, target=target, only=["mul", "sqr"], **options)
    assert manifest.flash <= manifest.max_flash
    assert manifest.stack <= manifest.max_stack


@pytest.mark.parametrize(
    ("target", "methods"), [("avr", ["log-table"]), ("avr", ["shift-add"]), *((t, []) for t in WORD_TARGETS)], ids=str
)
@pytest.mark.sweep
def test_all_pairs_of_the_aes_field(tmp_path, target, methods):
    build(tmp_path, "0x11b", target=target, methods=methods, only=ARITHMETIC if methods else ["mul"])
    mul = assert_right(tmp_path, Effort.NORMAL).functions["mul"]
    assert mul.exhaustive
    assert mul.cases >= 256 * 256
