"""The emitted kernels of prime fields, on every target."""

import re
from dataclasses import replace

import pytest
from gen.building import assert_right
from verify.commands import ecckit

from bench import carries
from ecckit.contract.subject import parse_subject
from ecckit.errors import InputError
from ecckit.gen import output
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.refusal import NothingFits
from ecckit.ref import PrimeField
from ecckit.verify import Effort, verify

SMALL = "65503*2^48+1"
# u near 2^16, near 2^15 and of 8 bits; lengths of whole words, one bit more, one less, and whole bytes only.
SHAPES = [SMALL, "32813*2^49+1", "41067*2^55+1", "50018*2^57+1", "39816*2^113+1", "126*2^152+1"]


def build(folder, spec, target="avr", **options):
    generated = generate(make_request(spec, target, name="f", **options))
    output.write(folder, generated.files)
    return generated.manifest


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text())
    assert count
    path.write_text(text)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("index", range(len(SHAPES)))
@pytest.mark.sweep
def test_every_shape(tmp_path, target, index):
    build(
        tmp_path,
        SHAPES[index],
        target,
        optimize="size" if index % 3 == 2 else "speed",
        timing="variable" if index % 2 else "constant",
    )
    assert_right(tmp_path)


@pytest.mark.parametrize(
    ("target", "method"), [(t, method.name) for t in TARGETS for method in TARGETS[t].prime_methods]
)
@pytest.mark.sweep
def test_every_method(tmp_path, target, method):
    [operation] = next(each.operations for each in TARGETS[target].prime_methods if each.name == method)
    spec = SMALL if (target, method) == ("c", "karatsuba") else "opf160"
    manifest = build(tmp_path, spec, target, methods=[method], timing="variable", only=[operation])
    assert manifest.functions[operation].method == method
    assert_right(tmp_path)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.sweep
def test_the_longest_prime(tmp_path, target):
    build(tmp_path, "33321*2^2032+1", target, only=["mul", "sub"] if target != "thumb" else None)
    assert_right(tmp_path)


@pytest.mark.parametrize(("target", "function"), [("avr", "add"), ("msp430", "sub"), ("thumb", "mul")])
@pytest.mark.parametrize("spec", carries.SPECS[:2])
@pytest.mark.sweep
def test_removing_any_carry_or_correction_is_caught(target, spec, function):
    caught = {each.place: carries.is_caught(each, function) for each in carries.removals(target, spec, function)}
    assert len(caught) > 5
    assert [place for place in caught if not caught[place]] == []


def test_a_multiplier_that_an_interrupt_could_spoil_is_caught(tmp_path):
    build(tmp_path, SMALL, "msp430", only=["mul"])
    edit(tmp_path / "f.S", r"bic\s+#8, sr", "bic #0, sr")
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert [failure.function for failure in report.failures] == ["mul"]


WRITES_RESULT = r"(\tmov\s+\S+, &0x130\n)", r"\tmov #0, &0x13c\n\1"  # harmless but for the erratum


@pytest.mark.parametrize("optimize", ["speed", "size"])
def test_msp430_code_never_writes_the_multipliers_results(tmp_path, optimize):
    build(tmp_path, "opf160", "msp430", optimize=optimize)
    assert set(re.findall(r", &(0x13.)", (tmp_path / "f.S").read_text())) == {"0x130", "0x134", "0x138"}


def test_such_a_write_is_refused_unless_the_folder_predates_the_claim(tmp_path):
    manifest = build(tmp_path, SMALL, "msp430", only=["mul"])
    edit(tmp_path / "f.S", *WRITES_RESULT)
    source = ["--source", tmp_path / "f.S", "--symbol", "f_mul", "--op", "mul", "--target", "msp430", "--raw"]
    for command in (["verify", tmp_path], ["prove", tmp_path], ["check", SMALL, *source]):
        done = ecckit(*command)
        assert (done.status, "MPY2" in done.out + done.err) == (1, True), command
    (tmp_path / "f.json").write_text(replace(manifest, version="0.1.0").dumps())
    assert [ecckit(command, tmp_path).status for command in ("verify", "prove")] == [0, 0]


def test_a_carry_that_ripples_through_a_groups_upper_word_is_checked(tmp_path):
    build(tmp_path, SMALL, "msp430", only=["mul"])
    edit(tmp_path / "f.S", r"(?s)\A(.*?\s)addc(\s+&0x13e)", r"\1add\2")
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert [failure.kind for failure in report.failures] == ["result"]


def test_the_entry_for_any_prime_is_checked_at_other_lengths(tmp_path):
    build(tmp_path, SMALL, optimize="size", only=["add"])
    assert assert_right(tmp_path).functions["add"].families["other primes"] > 50
    edit(tmp_path / "f.S", r"mov\s+r30, r16", "ldi r30, 2")
    [report] = verify(tmp_path, effort=Effort.QUICK)
    assert ("f_add_any" in report.failures[0].message, report.failures[0].inputs["words"]) == (True, "3")


@pytest.mark.parametrize("target", TARGETS)
def test_run_takes_residues_or_montgomery_form(tmp_path, target):
    build(tmp_path, "opf160", target, only=["add", "mul", "sqr", "mul_small", "equal", "decode"])
    field = PrimeField("opf160")
    p = field.modulus

    def run(op, *numbers, raw=False):
        done = ecckit("run", tmp_path, op, *map(hex, numbers), *["--raw"] * raw, "--json")
        assert done.json["matches_model"]
        return int(done.json["result"][0], 16)

    assert (run("sqr", p - 1), run("add", p - 1, 1), run("mul", 6, 7), run("mul_small", p - 1, 3)) == (1, 0, 42, p - 3)
    assert (run("equal", p, 0, raw=True), run("decode", p), run("equal", 1, 0)) == (1, 0, 0)
    assert run("mul", 6, 7, raw=True) % p == field.decode(42)
    assert "--raw" in ecckit("run", tmp_path, "sqr", hex(p)).err


@pytest.mark.parametrize(
    ("spec", "flags", "words"),
    [
        ("65357*2^144+1", "", "The nearest prime of that shape is 65356*2^144+1"),
        ("65356*2^144", "", "it is even"),
        ("opf", "", "a name (opf160)"),
        ("2^255-17", "", "it has the factor 3"),
        ("9^9^9^9", "", "out of range"),
        ("2^255-19", "--method fips", "needs an Optimal Prime Field"),
        ("opf160", "--block 32", "--block is for binary fields"),
        ("opf160", "--base-window 4", "is for curves"),
        ("opf160", "--method kaliski", "can't run in constant time"),
        ("opf160", "--method fermat --only mul", "is for inv"),
        ("opf160", "--method fips --karatsuba 1", "takes no --karatsuba"),
        ("opf160", "--karatsuba 7", "take at most"),
        ("opf160", "--target thumb --method fips", "the cortex-m0plus has no fips"),
        ("32813*2^49+1", "--method fips", "a multiple of 32 bits"),
        ("opf160", "--only mul_wide", "there is no function"),
    ],
)
def test_bad_requests(tmp_path, spec, flags, words):
    done = ecckit("gen", spec, "--target", "avr", "--out", tmp_path / "out", *flags.split())
    assert (done.status, words in done.err) == (InputError.exit_status, True), done.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("target", TARGETS)
def test_the_smallest_code_that_a_refusal_names_can_be_had(tmp_path, target):
    with pytest.raises(NothingFits) as refusal:
        build(tmp_path, "opf192", target, only=["mul", "inv"], max_flash=300)
    manifest = build(tmp_path, "opf192", target, only=["mul", "inv"], max_flash=refusal.value.flash)
    assert manifest.flash <= refusal.value.flash
    assert_right(tmp_path)


def test_no_option_makes_the_smallest_code_larger():
    def smallest(**options):
        with pytest.raises(NothingFits) as refusal:
            generate(make_request("opf160", max_flash=300, **options))
        assert generate(make_request("opf160", max_flash=refusal.value.flash, **options)).files
        return refusal.value.flash

    assert smallest(timing="variable", optimize="size") <= smallest() == smallest(optimize="size")


@pytest.mark.parametrize("spec", ["65356x2^144+1", "(65356<<144)+1", "GF(opf160)", f"GF({(65356 << 144) + 1:#x})"])
def test_more_spellings(spec):
    assert parse_subject(spec).model == PrimeField("opf160")


def test_spellings_give_the_same_bytes():
    first, second = (generate(make_request(spec, only=["add"])).files for spec in ("OPF-160", "16339 * 2^146 + 1"))
    assert first == second


@pytest.mark.parametrize("spec", ["P-256.p", "2^130-5", "p=0xe95e4a5f737059dc60dfc7ad95b3d8139515620f"])
def test_msp430_masks_interrupts_for_at_most_eight_products(spec):
    source = generate(make_request(spec, "msp430", name="f", only=["mul", "sqr", "mul_small"])).files["f.S"]
    stretches = re.findall(r"bic #8, sr\n(.*?), sr\n", source, re.DOTALL)
    products = [stretch.count("&0x138") for stretch in stretches]
    assert sum(products) == source.count("&0x138")
    assert 0 < max(products) <= 8
