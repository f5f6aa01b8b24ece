"""Each check of a curve meets a library that was broken on purpose."""

import functools
import re

import pytest

from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.sim.levels import BUILDS_VARIABLE
from ecckit.verify import Effort, verify
from tests.ref.tiny_curves import koblitz
from tests.verify.commands import ecckit

CURVE = koblitz(19, 0)
P = CURVE.name


@pytest.fixture(autouse=True)
def one_build(monkeypatch):
    monkeypatch.delenv("ECCKIT_C_BUILDS", raising=False)
    monkeypatch.setenv(BUILDS_VARIABLE, "gcc -Os")


@functools.cache
def files(target, only):
    return generate(make_request(CURVE, target, only=list(only))).files


def write(folder, target="thumb", only=("ecdh",)):
    output.write(folder, files(target, only))
    return folder / f"{P}.c"


@pytest.mark.parametrize(
    ("pattern", "replacement", "kind", "words"),
    [
        (r"(int status = lacks_stack.*)", r"\1 secret[0] ^= !status;", "result", "gives a wrong result"),
        (r"return trace\(slope\) \? ERR_POINT : 0;", "return 0;", "result", "must refuse"),
        (r"clear\(secret, .*", ";", "result", "doesn't zero its output"),
        (r"int status = lacks_stack", r'if (k[1] | k[0]) __asm__ volatile("nop"); \g<0>', "timing", "not constant"),
        (
            r"int status = lacks_stack",
            r"static const uint8_t t[256] = {1}; (void)*(const volatile uint8_t *)&t[k[2]]; \g<0>",
            "index",
            "other addresses in flash",
        ),
        (r"wipe\(ECDH_DEPTH\)", "(void)0", "wiping", "doesn't wipe its stack"),
        (r"int status = lacks_stack", r"secret[1] = 0; \g<0>", "result", "overlap"),
    ],
    ids=["result", "subgroup", "zeroing", "branch", "index", "wiping", "overlap"],
)
def test_a_broken_library_fails(tmp_path, pattern, replacement, kind, words):
    source = write(tmp_path)
    text, count = re.subn(pattern, replacement, source.read_text())
    assert count == 1
    source.write_text(text)
    [report] = verify(tmp_path, only=["ecdh"], effort=Effort.NORMAL)
    [failure] = report.failures
    assert failure.kind == kind
    assert words in str(failure)
    assert failure.command.endswith("--only ecdh")


@pytest.mark.parametrize("target", ["avr", "msp430", "thumb", "c"])
def test_a_sound_library_passes_at_every_level(tmp_path, monkeypatch, target):
    monkeypatch.setenv(BUILDS_VARIABLE, "-O2, -O0" if target == "avr" else "clang -O2, clang -O0")
    write(tmp_path, target)
    field, curve = verify(tmp_path, only=["fe_mul", "ecdh"], effort=Effort.QUICK)
    assert (field.failures, curve.failures) == ([], [])
    assert [build.split()[1] for build in curve.builds] == ["-Os", "-O2", "-O0"]


def test_run_and_bench(tmp_path):
    write(tmp_path, only=("ecdh", "point_mul"))
    x, y, product = f"{CURVE.generator.x:x}", f"{CURVE.generator.y:x}", 0x102 * CURVE.generator
    wanted = [f"{product.x:06x}", f"{product.y:06x}"]
    assert ecckit("run", tmp_path, "point_mul", "102", x, y, "--json").json["result"] == wanted
    for peer in ([x, y], [CURVE.generator.encode(compressed=True).hex(), "ff"]):
        assert ecckit("run", tmp_path, "ecdh", "102", *peer, "--json").json["result"] == wanted[:1]
    refused = ecckit("run", tmp_path, "point_mul", "0", x, y, "--json")
    assert (refused.status, refused.json["returned"], refused.json["error"]) == (0, 1, f"{P.upper()}_ERR_SCALAR")
    assert ecckit("run", tmp_path, "point_mul", "1000000", x, y).status == 2
    assert ecckit("run", tmp_path, "point_mul", "1", x).status == 2
    assert int(ecckit("run", tmp_path, "fe_mul", "2", "3", "--json").json["result"][0], 16) == 6
    [row] = ecckit("bench", tmp_path, "--only", "ecdh", "--json").json["results"]
    assert row["min_cycles"] == row["cycles"] == row["max_cycles"] > 0


@pytest.mark.parametrize(("padding", "note"), [(47_000, "was built for the msp430f149"), (62_000, "not built with")])
def test_an_unmeasured_build_may_outgrow_the_part(tmp_path, monkeypatch, padding, note):
    monkeypatch.setenv(BUILDS_VARIABLE, "-O0")
    source = write(tmp_path, "msp430", ("scalar_add",))
    filler = f'#ifndef __OPTIMIZE__\nvoid filler(void) {{ __asm__(".fill {padding + 2000}, 1, 0"); }}\n#endif\n'
    source.write_text(source.read_text() + filler)
    [report] = verify(tmp_path, only=["scalar_add"], effort=Effort.QUICK)
    assert report.ok
    assert note in "".join(report.notes)
