"""The harness takes all that it needs from a function's signature and its model."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from ref.prime_curves import GLV64, MONT64
from ref.tiny_curves import koblitz
from verify import portable
from verify.commands import ecckit

from ecckit.contract.curve_functions import curve_functions
from ecckit.contract.functions import FUNCTIONS
from ecckit.contract.signature import Form
from ecckit.ref import any_curve
from ecckit.sim.c.toolchain import BUILDS_VARIABLE
from ecckit.verify import Effort, link, verify
from ecckit.verify.binary.model import REPLIES
from ecckit.verify.callee import callee_of
from ecckit.verify.curve.model import CurveModel
from ecckit.verify.model import Reply
from ecckit.verify.placement import OperandSlots

TWICE = "void f_twice(word *r, const word *a) {{ word x = *a << 1; {} *r = x ^ (-(x >> 17) & 0x20009); }}"


@pytest.fixture(autouse=True)
def _one_build(monkeypatch):
    monkeypatch.setenv(BUILDS_VARIABLE, "gcc -Os")


@pytest.fixture
def new_function(tmp_path, monkeypatch):
    """Gives ecckit a signature and a model that it has never seen, and writes a folder with the code."""
    monkeypatch.setitem(FUNCTIONS, "twice", replace(FUNCTIONS["sqr"], name="twice", summary="r = x * a mod f"))
    monkeypatch.setitem(REPLIES, "twice", lambda field, a: Reply(field.mul(a, 2)))
    return lambda fault="": portable.write(tmp_path, TWICE.format(fault), ["twice"], spec="x^17+x^3+1")


def test_a_new_function_is_checked_run_and_measured_with_no_more_wiring(new_function):
    folder = new_function()
    [report] = ecckit("verify", folder, "--effort", "quick", "--json").json["reports"]
    assert (report["ok"], report["functions"]["twice"]["families"]["single bit"]) == (True, 17)
    assert ecckit("run", folder, "twice", "10001", "--json").json["result"] == ["0000000b"]
    [row] = ecckit("bench", folder, "--json").json["results"]
    assert (row["function"], row["cycles"]) == ("twice", report["functions"]["twice"]["max_cycles"])


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ("x &= ~0x100u;", "result"),
        ("*(volatile word *)r = 0; x = *(const volatile word *)a << 1;", "result"),
        ("((volatile word *)r)[1] = 0;", "memory"),
        ('if (x & 4) __asm__ volatile("nop");', "timing"),
    ],
    ids=["result", "aliasing", "memory", "timing"],
)
def test_a_new_functions_faults_are_found(new_function, fault, kind):
    [report] = verify(new_function(fault), effort=Effort.QUICK)
    assert [failure.kind for failure in report.failures] == [kind]


def test_a_leak_at_a_length_that_is_tried_only_once_is_found(tmp_path):
    start = "size_t len) {"
    leaky = portable.POLYVAL.replace(
        start, start + ' if (len == 257 && (data[255] | data[256])) __asm__ volatile("nop");'
    )
    [report] = verify(portable.write(tmp_path, leaky, ["update"], spec="polyval"), effort=Effort.QUICK)
    [failure] = report.failures
    assert (failure.kind, failure.inputs["len"]) == ("timing", "257")


def test_an_output_that_may_overlap_lies_anywhere_across_its_input_and_within_the_memory(new_function):
    [library] = link(new_function())
    signature = curve_functions(koblitz(7, 0))["decompress"]
    slots, rng = OperandSlots(replace(callee_of(library, "twice"), signature=signature), [6, 4]), Random(0)
    places = [slots.addresses(rng.getrandbits(64), ("out", "pub")) for _ in range(2000)]
    assert {output - source for output, source in places} == set(range(-5, 4))
    assert min(output for output, _ in places) >= library.machine.operand_memory.start


@pytest.mark.parametrize("spec", [koblitz(19, 0), GLV64, MONT64], ids=["binary", "weierstrass", "montgomery"])
def test_a_curves_cases_have_the_sizes_of_their_forms_and_its_bad_inputs_are_refused(spec):
    curve = any_curve(spec)
    for name, signature in curve_functions(curve).items():
        if name.startswith("sha"):
            continue
        model = CurveModel(curve, signature, plain=False)
        bad = [values for family in model.refusals(Random(0)) for values in family.cases]
        good = [values for family in model.families(Random(0)) for values in islice(family.cases, 3)]
        for values in (*good, *bad):
            for param, value in zip(model.params, values, strict=True):
                assert value is None or param.form is Form.STRING or len(value) == model.sizes[param.form], name
        accepted = [values for values in bad if not model.expected(values, Reply(None, 0)).returned]
        # The arithmetic of scalars takes 0, for either operand.
        assert len(accepted) == (2 if name in ("scalar_add", "scalar_sub", "scalar_mul") else 0), name
