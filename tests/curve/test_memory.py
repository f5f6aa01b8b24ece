"""In its part's real RAM, a library gives the right answer, a build error or an error code, and never a crash."""

import re
from subprocess import CalledProcessError

import pytest
from ref.prime_curves import MONT64, write_keys
from ref.tiny_curves import koblitz, write_toml
from sim.board import Run, run_example
from verify.commands import ecckit

from ecckit.isa.targets import EVERY_PART
from ecckit.ref.curves.refusal import Reason

WORKS, REFUSES = Run(0, touched=False), Run(Reason.MEMORY, touched=False)


def gen(folder, spec, options):
    done = ecckit("gen", spec, *options.split(), "--name", "e", "--out", folder, "--no-verify", "--json")
    assert done.status == 0, done.err
    return done.json


@pytest.fixture(scope="module")
def uno(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uno")
    return folder, gen(folder, "K-233", "--mcu atmega328p --only ecdh")


@pytest.fixture
def tiny(tmp_path):
    return write_toml(koblitz(41, 0), tmp_path / "tiny.toml")


def test_the_default_leaves_an_uno_half_of_its_ram(uno):
    folder, report = uno
    assert report["ram_left"] == 2048 - report["manifest"]["stack"] - (30 + 29 + 61 + 30) >= 1024
    assert run_example(folder, 768, "-flto") == WORKS


def test_too_many_globals_get_an_error_code(uno):
    assert run_example(uno[0], 1400) == REFUSES


def test_the_test_sees_a_stack_that_overflows(tmp_path, tiny):
    stack = gen(tmp_path, tiny, "--mcu stm32l011k4 --only ecdh")["manifest"]["stack"]
    source = tmp_path / "e.c"
    source.write_text(source.read_text().replace("lacks_stack(ECDH_DEPTH)", "0"))
    assert run_example(tmp_path, 2048 - stack) == Run(0, touched=True)


@pytest.mark.parametrize(
    ("mcu", "options"),
    [
        ("atmega328p", ""),
        ("msp430f149", ""),
        ("stm32l011k4", ""),
        ("atmega1284p", "--target c"),
        ("cortex-m0plus", "--target c"),
    ],
)
@pytest.mark.sweep
def test_the_limit_lies_between_working_and_refusing(tmp_path, tiny, mcu, options):
    gen(tmp_path, tiny, f"{options or f'--mcu {mcu}'} --only ecdh")
    works, refused = 8, EVERY_PART[mcu].ram - 350
    assert [run_example(tmp_path, size, mcu=mcu) for size in (works, refused)] == [WORKS, REFUSES]
    while refused - works > (1024 if options else 32):
        middle = (works + refused) // 2
        outcome = run_example(tmp_path, middle, mcu=mcu)
        assert outcome in (WORKS, REFUSES), middle
        works, refused = (middle, refused) if outcome == WORKS else (works, middle)


@pytest.mark.parametrize("mcu", ["atmega328p", "msp430f149", "stm32l011k4"])
def test_a_task_whose_stack_is_among_the_globals_works(tmp_path, tiny, mcu):
    gen(tmp_path, tiny, f"--mcu {mcu} --only ecdh")
    assert run_example(tmp_path, 500, task_stack=1304) == WORKS


def test_the_heap_counts_on_avr(tmp_path, tiny):
    gen(tmp_path, tiny, "--mcu atmega328p --only ecdh")
    source = "#include <stdlib.h>\nvoid *volatile heap;\n"
    source += "__attribute__((constructor)) static void fill(void) { heap = malloc(HEAP); }\n"
    (tmp_path / "heap.c").write_text(source)
    assert [run_example(tmp_path, 8, f"-DHEAP={size}") for size in (100, 1700)] == [WORKS, REFUSES]


@pytest.mark.parametrize(
    ("spec", "options"),
    [
        ("163", "--mcu atmega168"),
        ("ghash", "--mcu atmega168 --only update"),
        ("opf160", "--mcu atmega168 --only mul"),
        ("163", "--mcu atmega328p --only mul_prepared"),
        ("mont", "--mcu atmega168 --only keygen,public_key,ecdh"),
        ("tiny", "--mcu atmega328p"),
        ("163", "--mcu msp430g2553"),
        ("ghash", "--mcu msp430g2553 --only update"),
        ("opf160", "--mcu msp430f149 --only mul"),
        ("tiny", "--mcu msp430f149 --only verify"),
        ("233", "--mcu stm32l011k4 --only mul"),
        ("K-163", "--mcu lpc812 --only keygen,public_key,ecdh"),
    ],
)
@pytest.mark.sweep
def test_each_example_runs_beside_globals_that_take_most_of_the_applications_share(tmp_path, tiny, spec, options):
    if spec == "mont":
        spec = write_keys(MONT64, tmp_path / "mont.toml")
    report = gen(tmp_path, tiny if spec == "tiny" else spec, options)
    ram = EVERY_PART[report["manifest"]["mcu"]].ram
    assert report["ram_left"] >= min(ram // 2, 1536)
    assert run_example(tmp_path, min(ram // 2, 1536) * 5 // 8) == WORKS


@pytest.mark.parametrize("mcu", ["atmega168", "msp430g2553"])
def test_a_fields_example_works_for_as_long_as_it_links(tmp_path, mcu):
    gen(tmp_path, "89", f"--mcu {mcu} --only mul")
    links, fails = 8, EVERY_PART[mcu].ram
    while fails - links > 2:
        middle = (links + fails) // 2
        try:
            outcome, message = run_example(tmp_path, middle), ""
        except CalledProcessError as failure:
            outcome, message = None, failure.stderr
        assert outcome == WORKS or "bytes_of_stack_and_the_globals_leave_less" in message, middle
        links, fails = (middle, fails) if outcome else (links, middle)
    assert EVERY_PART[mcu].ram * 3 // 8 < links < fails < EVERY_PART[mcu].ram


def test_a_library_for_a_larger_part_names_the_command_for_this_one(tmp_path):
    gen(tmp_path, "K-233", "--target avr --only ecdh")
    with pytest.raises(CalledProcessError) as failure:
        run_example(tmp_path, 8, mcu="atmega328p")
    [message] = re.findall("error: #error (.*)", failure.value.stderr)
    assert "ecckit gen K-233 --target avr --mcu atmega328p --name e --only ecdh --out DIR" in message


@pytest.mark.parametrize("mcu", ["atmega168", "msp430g2553"])
@pytest.mark.parametrize("only", ["ecdh", "scalar_mul", "verify"])
def test_a_refusal_suggests_only_what_can_run(tmp_path, mcu, only):
    done = ecckit("gen", "K-163", "--mcu", mcu, "--only", only, "--max-stack", "64", "--out", tmp_path, "--no-verify")
    assert done.status == 2
    if advice := re.search(r"Give (.*), which leaves at least (\d+) bytes", done.err):
        assert gen(tmp_path, "K-163", f"--mcu {mcu} --only {only} {advice[1]}")["ram_left"] >= int(advice[2]) > 50
    else:
        assert "choose a larger --mcu" in done.err
    assert (advice is None) == (mcu == "msp430g2553" and only != "scalar_mul")
