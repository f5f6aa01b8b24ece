"""Generates a curve's library, and calls it natively or in its simulator."""

import ctypes
import os
import subprocess
from unittest.mock import patch

from ecckit.contract.curve_functions import CURVE_FUNCTIONS, Form, sizes
from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.ref import any_curve
from ecckit.sim.levels import BUILDS_VARIABLE
from ecckit.sim.machine import Caller, MemoryOperand
from ecckit.verify import Effort, link, verify

SIMULATED = ("avr", "msp430", "thumb")
GUARDS = ("-DE_TESTING", "-DE_ALLOW_VARIABLE_TIME_SIGNING")


def build(folder, spec, target="avr", name="e", **options):
    generated = generate(make_request(spec, target, name=name, **options))
    output.write(folder, generated.files)
    return generated.manifest


def assert_right(folder, builds="-Os", effort=Effort.QUICK):
    """Passes every check, within the manifest's own figures. Returns the curve's report."""
    with patch.dict(os.environ, {BUILDS_VARIABLE: builds}):
        reports = verify(folder, effort=effort)
    for report in reports:
        assert report.ok, "\n".join(map(str, report.failures))
        assert report.notes == []
        stated = report.manifest
        for name, measured, estimate in [
            ("the whole", report, stated),
            *((name, report.functions[name], kernel) for name, kernel in stated.functions.items()),
        ]:
            assert measured.flash <= estimate.flash, name
            assert measured.stack <= estimate.stack, name
    return reports[-1]


class Library:
    """`library.ecdh(k, peer)` gives the output, or the error's number. Without an output, success gives 0.

    A scalar may be an int, and `random` may be left out.
    """

    def __init__(self, manifest):
        self.manifest, self.curve = manifest, any_curve(manifest.curve)
        self._sizes = sizes(self.curve)

    def __getattr__(self, name):
        function = CURVE_FUNCTIONS[name]
        size = self._sizes[function.output.form] if function.output else 0

        def call(*values):
            arguments = []
            for param, value in zip(function.inputs, (*values, None), strict=False):
                data = value.to_bytes(self._sizes[param.form], "big") if isinstance(value, int) else value
                assert data is None or param.form is Form.STRING or len(data) == self._sizes[param.form]
                arguments += [data, len(data)] if param.form is Form.STRING else [data]
            status, result = self._call(self.manifest.symbol(name), size, arguments)
            assert not status or result == bytes(size)
            return status or result or 0

        return call


class Native(Library):
    """Portable C, at the speed that thousands of cases need."""

    def __init__(self, folder, spec, level="-O1", **options):
        super().__init__(build(folder, spec, "c", **options))
        self._folder, self._level = folder, level
        self.compile("first")

    def compile(self, name):
        """What is in the folder now. A name that was loaded before would give the old code."""
        sources, path = sorted(self._folder.glob("*.c")), self._folder / f"{name}.so"
        subprocess.run(["gcc", self._level, "-shared", "-fPIC", *GUARDS, *sources, "-o", path], check=True)
        self._library = ctypes.CDLL(str(path))

    def _call(self, symbol, size, arguments):
        out = ctypes.create_string_buffer(b"\xa5" * size, size)
        passed = [ctypes.c_size_t(each) if isinstance(each, int) else each for each in arguments]
        return self._library[symbol](*[out] * bool(size), *passed), out.raw


class Simulated(Library):
    def __init__(self, folder, name="e", **linking):
        library = next(each for each in link(folder, **linking) if each.manifest.name == name)
        super().__init__(library.manifest)
        self.machine = library.machine

    def _call(self, symbol, size, arguments):
        address = self.machine.operand_memory.start + 1
        passed = [MemoryOperand("out", address, size, None)] if size else []
        address += size
        for each in arguments:
            passed.append(MemoryOperand("in", address, len(each), each) if isinstance(each, bytes) else each or 0)
            address += len(each) if isinstance(each, bytes) else 0
        outcome = self.machine.call(symbol, passed, Caller(garbage=7), limit=1 << 33)
        assert outcome.fault is None
        self.cycles, self.stack = outcome.cycles, outcome.stack
        return outcome.returned, outcome.output


def simulated(folder, spec, target, **options):
    build(folder, spec, target, **options)
    return Simulated(folder)


def raw(point):
    return point.encode()[1:]
