"""`scale` and `scale_add`, which multiply a string of elements by one."""

import galois
import pytest
from gen.building import build, checked
from verify.commands import ecckit

from ecckit.errors import InputError
from ecckit.verify import Effort, verify
from ecckit.verify.proof import Verdict, prove

BOTH = ["scale", "scale_add"]
PARTS = ("atmega128", "attiny816", "msp430f1611", "msp430fr5969", "cortex-m0plus", "cortex-m4", "cortex-m7", "host")


@pytest.mark.sweep
@pytest.mark.parametrize("options", [{}, {"optimize": "size"}, {"max_stack": 160}], ids=str)
@pytest.mark.parametrize("spec", ["2", "3", "4", "5", "6", "7", "aes", "0x11d"])
@pytest.mark.parametrize("mcu", PARTS)
def test_every_design_is_right_and_proved(tmp_path, mcu, spec, options):
    checked(
        tmp_path, spec, target=None, mcu=mcu, only=BOTH, **({} if mcu == "host" and "max_stack" in options else options)
    )
    if mcu != "host":
        [proof] = prove(tmp_path)
        assert {verdict for name in BOTH for verdict in proof.functions[name].verdicts.values()} == {Verdict.PROVED}


@pytest.mark.parametrize(("target", "most"), [("avr", 20), ("msp430", 16), ("thumb", 16)])
def test_the_default_is_fast_and_agrees_with_galois(tmp_path, target, most):
    kernel = build(tmp_path, "0x11d", target=target).functions["scale_add"]
    assert (kernel.timing, kernel.cycles <= most * 1024) == ("constant", True)
    field, r, a = galois.GF(256, compile="python-calculate"), bytes(range(255, 0, -1)), bytes(range(1, 256))
    expected = bytes((field(list(r)) + field(list(a)) * field(0xB7)).tolist())
    assert ecckit("run", tmp_path, "scale_add", r.hex(), a.hex(), "b7", "--json").json["result"] == [expected.hex()]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("\tandi r21, 0x1b\n", "\tandi r21, 0x1a\n", "result"),
        ("\tlsr r25\n", "\tclr r25\n\tclc\n", "result"),  # The length's high byte is ignored.
        ("\tld r20, X+\n", "\tld r20, X+\n\tsbrc r20, 0\n\tnop\n", "timing"),
        ("\tld r20, X+\n", "\tld r21, Y\n\tst Y, r1\n\tld r20, X+\n\tst Y, r21\n", "result"),  # It fails where r is a.
    ],
    ids=["table", "length", "branch", "in place"],
)
def test_broken_code_is_caught(tmp_path, old, new, kind):
    build(tmp_path, "aes", name="f", only=["scale_add"])
    source = (tmp_path / "f.S").read_text()
    assert old in source
    (tmp_path / "f.S").write_text(source.replace(old, new))
    assert [failure.kind for failure in verify(tmp_path, effort=Effort.QUICK)[0].failures] == [kind]
    if "lsr" not in old:  # A proof covers short strings only.
        assert prove(tmp_path)[0].functions["scale_add"].failure.kind == kind


@pytest.mark.parametrize("target", ["avr", "msp430", "thumb", "c"])
def test_bytes_that_are_no_elements_lose_their_high_bits(tmp_path, target):
    build(tmp_path, "4", target=target, only=["scale_add"])
    assert ecckit("run", tmp_path, "scale_add", "a000", "f112", "3", "--json").json["result"] == ["a306"]
    assert "as many of each" in ecckit("run", tmp_path, "scale_add", "0102", "01", "3").err


def test_a_larger_field_has_none(tmp_path):
    assert "scale" not in build(tmp_path, "9").functions
    with pytest.raises(InputError, match="only fields of degree 8 or less have scale"):
        build(tmp_path, "9", only=["scale"])
