"""Holds the papers' named methods to the model's counts, by running the assembled code of generated folders."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pytest
from papers import block_combs, primes, reductions, squares, window_combs
from papers.tracing import Code
from verify.commands import ecckit

from ecckit.ref import counted


class Case(NamedTuple):
    target: str
    method: str
    spec: str
    options: str
    check: Callable

    def __str__(self):
        return f"{self.target} {self.method} {self.spec}"


def block_comb(method, degree, block, check, options="", **shape):
    options += f" --timing variable --unroll full --block {8 * block} --only mul_wide"
    return Case("avr", method, str(degree), options, partial(check, block=block, **shape))


def block_comb_cases():
    for method, block, unbalanced, encoded in (
        ("block-comb", 6, False, False),
        ("unbalanced-block-comb", 7, True, False),
        ("encoded-block-comb", 8, False, True),
        ("encoded-unbalanced-block-comb", 8, True, True),
    ):
        for degree in (16 * block, 163):
            yield block_comb(method, degree, block, block_combs.schoolbook, unbalanced=unbalanced, encoded=encoded)
    for degree, levels in ((112, 1), (224, 2)):
        yield block_comb(
            "karatsuba-block-comb", degree, 7, block_combs.karatsuba, f"--karatsuba {levels}", encoded=False
        )
    for degree in (280, 336):
        check = partial(block_combs.karatsuba, block=7, encoded=False)
        yield Case("avr", "formula-block-comb", str(degree), "--timing variable --only mul_wide", check)
    for degree, levels in ((128, 1), (233, 2)):
        options = f"--karatsuba {levels}"
        yield block_comb("encoded-karatsuba-block-comb", degree, 8, block_combs.karatsuba, options, encoded=True)
    for degree, levels in ((64, 1), (128, 2)):
        options = f"--karatsuba {levels}"
        yield block_comb("masked-block-comb", degree, 4, block_combs.masked, options)
        yield block_comb(
            "dispatch-block-comb", degree, 4, block_combs.karatsuba, options, encoded=True, tests_bits=False
        )


def window_comb_cases():
    looped = "--window 4 --only mul_wide"
    for method, check in (
        ("left-to-right-comb", partial(window_combs.tinyecck, model=counted.left_to_right_comb, rows=1)),
        ("paired-comb", partial(window_combs.tinyecck, model=counted.paired_comb, rows=2)),
        ("byte-offset-comb", partial(window_combs.tinyecck, model=counted.byte_offset_comb, rows=2, byte_offsets=True)),
    ):
        # The words are even in number and odd, and the rows have a column of overflow and have none.
        for degree in (47, 89, 163):
            yield Case("msp430", method, str(degree), looped, check)
    check = partial(window_combs.in_memory, model=counted.lopez_dahab_plain)
    for degree in (127, 233):
        yield Case("thumb", "lopez-dahab", str(degree), looped, check)
    for method, model in (
        ("rotating-registers", counted.lopez_dahab_rotating),
        ("fixed-registers", counted.lopez_dahab_fixed),
    ):
        for degree in (93, 253):
            options = f"--block {degree + 3} --karatsuba 0 --only mul_wide"
            yield Case("thumb", method, str(degree), options, partial(window_combs.in_registers, model=model))


def square_and_reduction_cases():
    options = "--timing variable --method fold --only sqr"
    for degree in (89, 233):
        yield Case("avr", "table-square", str(degree), options, squares.seo)
    for target in ("msp430", "thumb", "c"):
        for spec in ("127,97,0", "67"):
            yield Case(target, "table-square", spec, options, squares.de_clercq)
    for degree in (128, 192):
        yield Case("msp430", "grouped-reduce", str(degree), "--max-flash 410 --only reduce", reductions.looped)
    for degree in (163, 233):
        yield Case("msp430", "grouped-reduce", str(degree), "--only reduce", reductions.unrolled)


def prime_cases():
    for spec in ("opf160", "opf192"):
        yield Case("avr", "fips", spec, "--only mul,sqr,add,sub", primes.fips_on_avr)
    for spec in ("opf160", "opf192"):
        yield Case("c", "fips", spec, "--only mul,sqr", primes.fips_in_c)
    for target in ("avr", "msp430", "thumb"):
        for spec in ("65520*2^272+1", "opf192"):
            yield Case(target, "product-scanning", spec, "--only mul", primes.product_scanning)


CASES = [*block_comb_cases(), *window_comb_cases(), *square_and_reduction_cases(), *prime_cases()]


def generate(folder, case):
    options = f"--target {case.target} --method {case.method} {case.options} --name f --no-verify --no-package"
    done = ecckit("gen", case.spec, "--out", folder, *options.split())
    assert done.status == 0, done.err


def departures(folder, case):
    counts = case.check(Code(folder))
    assert counts
    return {name: count for name, count in counts.items() if count.executed != count.expected}


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_code_does_what_the_model_counts(case, tmp_path):
    generate(tmp_path, case)
    assert departures(tmp_path, case) == {}


def case_named(name):
    [case] = [case for case in CASES if str(case) == name]
    return case


@pytest.mark.parametrize(
    ("name", "changes", "wrong"),
    [
        ("avr unbalanced-block-comb 112", {"method": "block-comb"}, {"XORs"}),
        ("avr encoded-unbalanced-block-comb 128", {"method": "encoded-block-comb"}, {"XORs"}),
        (
            "avr encoded-karatsuba-block-comb 128",
            {"options": "--timing variable --karatsuba 0 --unroll full --only mul_wide"},
            {"block products", "bit tests", "XORs"},
        ),
        ("avr dispatch-block-comb 64", {"method": "encoded-karatsuba-block-comb"}, {"bit tests"}),
        ("avr masked-block-comb 64", {"method": "karatsuba-block-comb"}, {"XORs"}),
        ("msp430 paired-comb 89", {"method": "left-to-right-comb"}, {"loads", "stores"}),
        ("msp430 byte-offset-comb 89", {"method": "paired-comb"}, {"loads", "stores"}),
        ("msp430 grouped-reduce 128", {"method": "fold"}, {"loads", "stores"}),
        ("thumb lopez-dahab 127", {"options": "--window 2 --only mul_wide"}, {"loads", "stores"}),
        ("thumb fixed-registers 93", {"method": "rotating-registers"}, {"loads", "stores"}),
    ],
)
def test_another_algorithm_with_the_right_result_is_caught(name, changes, wrong, tmp_path):
    case = case_named(name)
    generate(tmp_path, case._replace(**changes))
    assert departures(tmp_path, case).keys() == wrong


# Each line leaves the results right, when it comes first in a function.
AVR_LOAD, AVR_STORE, AVR_MULTIPLY = "movw r30, r22; ld r0, Z", "movw r30, r24; st Z, r1", "mul r1, r1"
AVR_CALL, AVR_TEST = "rcall 1f; rjmp 2f; 1: ret; 2:", "sbrc r1, 0; nop"


@pytest.mark.parametrize(
    ("name", "added", "wrong"),
    [
        (
            "avr block-comb 96",
            f"{AVR_LOAD}; {AVR_STORE}; {AVR_CALL}; {AVR_TEST}",
            {"loads", "stores", "block products", "bit tests"},
        ),
        ("avr masked-block-comb 64", AVR_CALL, {"block products"}),
        ("avr table-square 89", "clr r30; clr r31; lpm", {"lookups"}),
        (
            "avr fips opf160",
            f"{AVR_MULTIPLY}; {AVR_LOAD}",
            {"mul multiplications", "sqr multiplications", "mul loads", "sqr loads"},
        ),
        ("avr fips opf160", f"{AVR_STORE}; ld r0, Z", {"add loads", "add stores", "sub loads", "sub stores"}),
        ("msp430 grouped-reduce 163", "mov @r13, r15; mov r15, 0(r12)", {"loads", "stores"}),
        ("msp430 product-scanning opf192", "mov r12, &0x138", {"multiplications"}),
        ("thumb product-scanning opf192", "movs r3, #0; muls r3, r3", {"multiplications"}),
        ("thumb table-square 127,97,0", "ldr r3, [r1]; str r3, [r0]", {"loads", "stores"}),
        ("thumb fixed-registers 93", "ldr r3, [r1]; push {r3}; pop {r3}", {"loads", "stores"}),
    ],
)
def test_an_operation_too_many_is_caught(name, added, wrong, tmp_path):
    case = case_named(name)
    generate(tmp_path, case)
    source, lines = tmp_path / "f.S", added.replace("; ", "\n")
    public = r"^f_(mul_wide|mul|sqr|add|sub|reduce):$"
    source.write_text(re.sub(public, rf"\g<0>\n{lines}", source.read_text(), flags=re.MULTILINE))
    assert departures(tmp_path, case).keys() == wrong


def test_c_that_multiplies_twice_is_caught(tmp_path):
    case = case_named("c fips opf160")
    generate(tmp_path, case)
    source = tmp_path / "f.c"
    twice = "void f_mul(f_t r, const f_t a, const f_t b) { f_once(r, a, b); f_once(r, a, b); }\n"
    source.write_text(source.read_text().replace("void f_mul(", "void f_once(") + twice)
    assert departures(tmp_path, case).keys() == {"mul multiplications", "sqr multiplications"}


PAPERS = re.compile("Seo and Seo|Seo, Han and Hong|TinyECCK16|de Clercq|Liu|Azarderakhsh")
# These name a paper in their source, and the model has no counted form of them.
UNCOUNTED = {
    ("lopez-dahab", "avr"): "It is the method of Aranha et al., which Seo and Seo only describe.",
    ("product-scanning", "c"): "It is the program that the other targets' cases count.",
    ("tau-table", None): "It is Solinas's walk, which the papers use.",
    ("glv-jsf", None): "It is Solinas's recoding, which Liu et al. use.",
    ("regular", None): "It is the recoding of Oliveira et al., which Seo and Seo use.",
    ("masked-euclid", None): "It is a random factor around the field's own inversion.",
}


def unchecked(methods, cases):
    """The methods from a paper that are neither held to the model at two sizes, nor listed as uncounted."""
    missing = []
    for method in methods:
        name, target = method["name"], method["target"]
        sizes = {case.spec for case in cases if (case.method, case.target) == (name, target)}
        if PAPERS.search(method["source"]) and len(sizes) < 2 and not {(name, target), (name, None)} & UNCOUNTED.keys():
            missing.append((target, name))
    return missing


def test_every_method_from_a_paper_is_held_to_the_model():
    methods = ecckit("list", "methods", "--json").json["methods"]
    assert unchecked(methods, CASES) == []
    assert {name for name, _ in UNCOUNTED} <= {method["name"] for method in methods if PAPERS.search(method["source"])}
    # A source that is reworded must not take its method out of this test unseen. Method A is López and Dahab's own.
    cited = {(method["target"], method["name"]) for method in methods if PAPERS.search(method["source"])}
    assert {(case.target, case.method) for case in CASES} - cited == {("thumb", "lopez-dahab")}


def test_a_method_from_a_paper_without_a_check_is_caught():
    methods = ecckit("list", "methods", "--json").json["methods"]
    new = {"name": "new-comb", "target": "thumb", "source": "de Clercq et al., DAC 2014"}
    fewer = [case for case in CASES if case.method != "paired-comb" or case.spec == "163"]
    assert unchecked([*methods, new], fewer) == [("msp430", "paired-comb"), ("thumb", "new-comb")]
