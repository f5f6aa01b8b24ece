"""Generates kernels and holds them to every check, and to the generator's own figures."""

import os
from unittest.mock import patch

import pytest

from ecckit.gen import output
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.refusal import NothingFits
from ecckit.sim.c.toolchain import BUILDS_VARIABLE
from ecckit.verify import Effort, verify

WORD_TARGETS = ("msp430", "thumb", "c")
ONE_BUILD, EVERY_BUILD = "gcc -Os", ""  # of portable C. All of them take eight times as long


def c_builds(choice):
    return patch.dict(os.environ, {BUILDS_VARIABLE: choice})


def build(folder, spec, **options):
    generated = generate(make_request(spec, **options))
    output.write(folder, generated.files)
    return generated.manifest


def least_flash(spec, **options):
    with pytest.raises(NothingFits) as refusal:
        generate(make_request(spec, max_flash=1, **options))
    return refusal.value.flash


def assert_right(folder, effort=Effort.QUICK, builds=ONE_BUILD):
    """Returns the report of the folder's one prefix."""
    with c_builds(builds):
        [report] = verify(folder, effort=effort)
    assert report.ok, "\n".join(map(str, report.failures))
    assert report.notes == []
    manifest = report.manifest
    figures = {name: (report.functions[name], kernel) for name, kernel in manifest.functions.items()}
    if TARGETS[manifest.target].compiled:
        for name, (measured, estimate) in {"the whole": (report, manifest), **figures}.items():
            assert measured.flash <= estimate.flash, name
            assert measured.stack <= estimate.stack, name
        return report
    assert (report.flash, report.stack) == (manifest.flash, manifest.stack)
    for name, (measured, kernel) in figures.items():
        assert (measured.flash, measured.stack) == (kernel.flash, kernel.stack), name
        if (manifest.target, kernel.method) == ("avr", "euclid"):
            assert kernel.timing == "variable" or abs(measured.max_cycles - kernel.cycles) < 0.05 * kernel.cycles
        elif kernel.timing == "constant":
            assert measured.max_cycles == kernel.cycles, name
            assert measured.min_cycles == kernel.cycles or manifest.signature(name).takes_data  # at many lengths
    return report


def checked(folder, spec, builds=ONE_BUILD, **options):
    manifest = build(folder, spec, **options)
    assert_right(folder, builds=builds)
    return manifest
