"""Every named method, at every parameter, and the designs that the search passes over."""

from itertools import product
from random import Random

import pytest
from gen.building import WORD_TARGETS, build, checked

from ecckit.errors import Infeasible, InputError
from ecckit.gen.backends import TARGETS
from ecckit.gen.fields.binary import library as binary_library
from ecckit.gen.fields.binary.offers import Offers
from ecckit.gen.method import Design, Problem
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.methods import dispatch_comb, lane_square
from ecckit.ref import BinaryField

PRODUCTS = ["mul", "mul_wide", "mul_prepared"]
METHODS = [(target, method) for target, backend in TARGETS.items() for method in backend.methods]
LARGEST_BLOCK = {
    "block-comb": 56,
    "unbalanced-block-comb": 56,
    "karatsuba-block-comb": 56,
    "encoded-block-comb": 64,
    "encoded-unbalanced-block-comb": 64,
    "encoded-karatsuba-block-comb": 64,
    "dispatch-block-comb": 64,
    "masked-block-comb": 48,
    "shift-add": 48,
}


def timing_of(method):
    return "variable" if method.variable_because else "constant"


def named(value):
    return getattr(value, "name", None)


@pytest.mark.parametrize(
    ("target", "method", "spec"),
    [
        (target, method, spec)
        for target, method in METHODS
        for spec in (("5", "131", "x^100+x^85+1") if target == "avr" else ("97",))
    ],
    ids=named,
)
@pytest.mark.sweep
def test_a_named_method_is_used_and_right(tmp_path, target, method, spec):
    if method.name == "log-table" and spec != "5":
        with pytest.raises(Infeasible, match="degrees up to 8"):
            build(tmp_path, spec, methods=[method.name])
        return
    only = [*method.operations, *(PRODUCTS if "mul" in method.operations else ())]
    manifest = checked(tmp_path, spec, target=target, methods=[method.name], timing=timing_of(method), only=only)
    assert [manifest.functions[operation].method for operation in method.operations] == [method.name] * len(
        method.operations
    )


@pytest.mark.parametrize("name", ["block-comb", "encoded-karatsuba-block-comb", "lopez-dahab", "table-square"])
def test_the_papers_methods_fall_back_to_loops_in_large_fields(tmp_path, name):
    options = {"timing": "variable", "mcu": "atmega328p", "max_stack": 1536, "only": ["mul", "sqr"]}
    manifest = checked(tmp_path, "1031", methods=[name], **options)
    assert name in {kernel.method for kernel in manifest.functions.values()}


MSP430_SQUARES = {
    # Wherever the halves meet.
    "stream-square": ["2", "8", "15", "17", "32", "41", "128", "163"],
    # With slices that shift either way.
    "slice-square": ["2", "9", "17", "x^65+x^47+1", "33", "47", "49", "64", "89", "x^233+x^159+1", "271"],
}


@pytest.mark.parametrize(("name", "spec"), [(name, spec) for name, specs in MSP430_SQUARES.items() for spec in specs])
@pytest.mark.sweep
def test_msp430_squares_are_used_and_right(tmp_path, name, spec):
    manifest = checked(tmp_path, spec, target="msp430", methods=[name], only=["sqr"])
    assert manifest.functions["sqr"].method == name


@pytest.mark.parametrize(
    ("name", "spec", "reason"),
    [
        ("stream-square", "233", "over 4096 bytes of tables"),
        ("stream-square", "641", "up to 640 bits"),
        ("slice-square", "x^127+x^126+1", "over 16 slices"),
        ("slice-square", "641", "up to 640 bits"),
    ],
)
def test_msp430_squares_say_what_they_cannot_serve(tmp_path, name, spec, reason):
    with pytest.raises(Infeasible, match=reason):
        build(tmp_path, spec, target="msp430", methods=[name], only=["sqr"])


@pytest.mark.parametrize("name", LARGEST_BLOCK)
@pytest.mark.sweep
def test_every_block_that_fits_the_registers(tmp_path, name):
    for block in range(8, LARGEST_BLOCK[name] + 1, 8):
        manifest = checked(tmp_path, "83", methods=[name], block=block, timing="variable", only=["mul"])
        assert f"{block}-bit" in manifest.functions["mul"].design
    with pytest.raises(Infeasible, match=f"{name} can't serve this request: .*{LARGEST_BLOCK[name] + 8}"):
        build(tmp_path, "83", methods=[name], block=LARGEST_BLOCK[name] + 8, timing="variable")


@pytest.mark.parametrize(
    ("target", "name", "block", "levels"),
    [
        ("msp430", "column-lopez-dahab", 16, 0),
        ("msp430", "column-lopez-dahab", 48, 2),
        ("msp430", "column-lopez-dahab", 96, 1),
        ("thumb", "strip-lopez-dahab", 32, 0),
        ("thumb", "strip-lopez-dahab", 96, 1),
        ("thumb", "rotating-registers", 64, 1),
        ("thumb", "fixed-registers", 96, 1),
        ("c", "holes", 32, 0),
        ("c", "holes", 32, 2),
    ],
)
def test_blocks_and_karatsuba_on_a_word_machine(tmp_path, target, name, block, levels):
    options = {"methods": [name], "block": block, "karatsuba": levels, "only": ["mul"]}
    design = checked(tmp_path, "163", target=target, **options).functions["mul"].design
    assert ("Karatsuba" in design) == bool(levels)
    assert f"{block}-bit" in design or name == "holes"


@pytest.mark.parametrize(
    ("target", "name"),
    [
        ("msp430", "left-to-right-comb"),
        ("msp430", "paired-comb"),
        ("msp430", "byte-offset-comb"),
        ("thumb", "lopez-dahab"),
        ("c", "lopez-dahab"),
    ],
)
def test_the_narrow_window_of_a_comb_in_loops(tmp_path, target, name):
    manifest = checked(tmp_path, "64", target=target, methods=[name], window=2, timing="variable", only=["mul"])
    assert "2-bit window" in manifest.functions["mul"].design


@pytest.mark.parametrize(("name", "window"), list(product(["lopez-dahab", "zigzag-lopez-dahab"], [2, 3, 4])))
@pytest.mark.parametrize(("spec", "block"), [("64", None), ("150", None), ("150", 56)])
@pytest.mark.sweep
def test_every_window(tmp_path, name, window, spec, block):
    manifest = checked(tmp_path, spec, methods=[name], window=window, block=block, only=PRODUCTS)
    assert f"{window}-bit window" in manifest.functions["mul"].design


@pytest.mark.parametrize(
    ("levels", "words"),
    [(0, "4-way schoolbook"), (1, "2-way Karatsuba over 2-way schoolbook"), (2, "2x2-way Karatsuba")],
)
def test_karatsuba_levels_are_as_asked(tmp_path, levels, words):
    options = {"methods": ["encoded-karatsuba-block-comb"], "timing": "variable", "only": ["mul"]}
    assert checked(tmp_path, "233", karatsuba=levels, **options).functions["mul"].design.startswith(words)


@pytest.mark.parametrize("degree", [65, 68, 131, 193, 257, 262])
def test_a_few_bits_past_a_block_get_no_block_of_their_own(tmp_path, degree):
    manifest = checked(tmp_path, str(degree), timing="variable", only=PRODUCTS)
    assert f"masks for the bits past {degree // 8 * 8}" in manifest.functions["mul"].design


def test_parameters_alone_pick_a_method_that_takes_them(tmp_path):
    assert "3-bit window" in checked(tmp_path, "16", window=3, only=["mul"]).functions["mul"].design


@pytest.mark.parametrize(("target", "method"), [pair for pair in METHODS if pair[1].variable_because], ids=named)
def test_a_leaky_method_is_refused_for_constant_time(tmp_path, target, method):
    with pytest.raises(Infeasible, match=method.variable_because):
        build(tmp_path, "233", target=target, methods=[method.name])


@pytest.mark.parametrize(("target", "name"), [("thumb", "table-square"), ("c", "table-square"), ("c", "lopez-dahab")])
def test_a_table_in_cached_memory_counts_as_a_leak(tmp_path, target, name):
    with pytest.raises(Infeasible, match=r"can't run in constant time: .*cache"):
        build(tmp_path, "233", target=target, methods=[name])


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"methods": ["lopez-dahab", "shift-add"]}, InputError, "both methods for mul"),
        ({"methods": ["lopez-dahb"]}, InputError, "did you mean lopez-dahab"),
        ({"methods": ["compact-comb"], "block": 32}, InputError, "takes no --block"),
        ({"block": 7}, InputError, "for 7 bytes, give 56"),
        ({"block": 0}, InputError, "positive multiple of 8"),
        ({"methods": ["lopez-dahab"], "only": ["add"]}, Infeasible, "--method lopez-dahab is for mul"),
        ({"block": 32, "only": ["reduce"]}, Infeasible, "--block is for mul"),
        ({"methods": ["log-table"], "only": ["mul_wide"]}, Infeasible, "degrees up to 8"),
        ({"window": 5}, Infeasible, "2, 3 or 4 bits"),
        ({"block": 4000}, Infeasible, "too large a table"),
        ({"karatsuba": 7}, Infeasible, "with --karatsuba 7; --karatsuba can be 0, 1, 2, 3, 4"),
        ({"target": "msp430", "block": 24}, InputError, "positive multiple of 16"),
        ({"target": "thumb", "block": 48}, InputError, "positive multiple of 32"),
        ({"target": "thumb", "methods": ["block-comb"]}, InputError, "there is no method 'block-comb'"),
        ({"target": "msp430", "mcu": "atmega128"}, InputError, "is a part for --target avr"),
        ({"target": "msp430", "window": 3}, Infeasible, "2 or 4 bits"),
        ({"target": "thumb", "methods": ["fixed-registers"], "window": 2}, Infeasible, "window is 4 bits"),
        ({"target": "c", "block": 64}, Infeasible, "blocks have 32 bits"),
        *(({"target": target, "karatsuba": 7}, Infeasible, "--karatsuba can be 0, 1") for target in WORD_TARGETS),
    ],
)
def test_parameters_that_make_no_sense(tmp_path, options, error, words):
    with pytest.raises(error, match=words):
        build(tmp_path, "163", **options)


def check_design(monkeypatch, folder, field, function, design, target="avr"):
    monkeypatch.setattr(binary_library, "select", lambda request, progress: {function: design})
    checked(folder, field, target=target, timing="variable", only=[function])


@pytest.mark.parametrize("function", ["mul", "sqr", "inv", "reduce"])
@pytest.mark.parametrize(
    ("target", "spec", "count"),
    [
        *(("avr", spec, 8) for spec in ("x^71+x^6+1", "x^175+x^169+1", "x^300+x^295+1")),
        *((target, "x^175+x^169+1", 3) for target in WORD_TARGETS),
    ],
)
@pytest.mark.sweep
def test_designs_that_lose_the_search_are_right_too(monkeypatch, tmp_path, target, spec, count, function):
    """Some budget makes each of them the winner."""
    field, backend = BinaryField(spec), TARGETS[target]
    candidates = Offers(backend, Problem(field, backend.parts[backend.default_part], constant_time=False))(function, {})
    built = 0
    for candidate in Random(spec).sample(candidates, min(len(candidates), count)):
        try:
            design = candidate.build()
        except Infeasible:
            continue
        check_design(monkeypatch, tmp_path, field, function, design, target)
        built += 1
    assert built >= 2


@pytest.mark.parametrize("degree", range(8, 65, 8))
def test_both_layouts_of_the_dispatch_handlers(monkeypatch, tmp_path, degree):
    """Their jumps are at the edge of their reach."""
    field = BinaryField(degree)
    problem = Problem(
        field, TARGETS["avr"].parts["atmega128"], False, ("dispatch-block-comb",), block=degree, karatsuba=0
    )
    products = list(dispatch_comb.METHOD.products(AvrJob(problem)))[:2]
    assert ["compact" in each.description for each in products] == [False, True]
    for each in products:
        check_design(monkeypatch, tmp_path, field, "mul_wide", Design("dispatch-block-comb", "", (each.wide(),)))


@pytest.mark.parametrize("spec", ["10", "47", "x^63+x^62+1", "x^127+x^97+1", "163", "233", "283"])
@pytest.mark.sweep
def test_every_kind_of_squaring_schedule(monkeypatch, tmp_path, spec):
    field, rng, built = BinaryField(spec), Random(spec), 0
    job = AvrJob(Problem(field, TARGETS["avr"].parts["atmega128"], constant_time=True))
    for upward, streamed in [(False, True), (True, True), (False, False)] * 4:
        first = rng.randrange(field.byte_length // 2 + 1)
        try:
            routine = lane_square._build(job, lane_square._LaneSchedule(rng.randint(1, 9), first, upward, streamed))
        except Infeasible:
            continue
        check_design(monkeypatch, tmp_path, field, "sqr", Design("lane-square", "", (routine,)))
        built += 1
    assert built >= 4
