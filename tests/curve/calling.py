"""Generates a curve's library, and calls it natively or in its simulator."""

import ctypes
import os
import subprocess
from unittest.mock import patch

from ecckit.contract.curve_functions import Form, all_sizes, curve_functions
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

    A scalar may be an int, and `random` may be left out. A state comes first, and several outputs are joined.
    """

    def __init__(self, manifest):
        self.manifest, self.curve = manifest, any_curve(manifest.curve)
        self._sizes = all_sizes(self.curve)

    def __getattr__(self, name):
        function = curve_functions(self.curve)[name]

        def call(*values):
            given, outputs, arguments = dict(zip(function.operands, (*values, None), strict=False)), [], []
            for param in function.params:
                value = given.get(param)
                data = value.to_bytes(self._sizes[param.form], "big") if isinstance(value, int) else value
                assert data is None or param.form is Form.STRING or len(data) == self._sizes[param.form]
                if param in function.outputs:
                    outputs.append(data or b"\xa5" * self._sizes[param.form])
                else:
                    arguments += [data, len(data)] if param.form is Form.STRING else [data]
            status, result = self._call(self.manifest.symbol(name), outputs, arguments)
            status *= function.returns_int
            used_up = self._sizes[function.state.form] if function.state else 0
            assert not any(result if status else result[:used_up])
            return status or result[used_up:] or 0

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

    def _call(self, symbol, outputs, arguments):
        outs = [ctypes.create_string_buffer(each, len(each)) for each in outputs]
        passed = [ctypes.c_size_t(each) if isinstance(each, int) else each for each in arguments]
        return self._library[symbol](*outs, *passed), b"".join(out.raw for out in outs)


class Simulated(Library):
    def __init__(self, folder, name="e", **linking):
        library = next(each for each in link(folder, **linking) if each.manifest.name == name)
        super().__init__(library.manifest)
        self.machine = library.machine

    def _call(self, symbol, outputs, arguments):
        address, passed = self.machine.operand_memory.start + 1, []
        for each in outputs:
            passed.append(MemoryOperand("out", address, len(each), each, True))
            address += len(each)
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


def library_for(folder, spec, target, **options):
    return Native(folder, spec, **options) if target == "c" else simulated(folder, spec, target, **options)


def raw(point):
    return point.encode()[1:]
