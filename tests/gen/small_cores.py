"""A field's portable C, built for a microcontroller and run in that target's simulator."""

import subprocess
from functools import partial
from itertools import islice
from random import Random

from ecckit.contract import manifest as manifests
from ecckit.sim import find_target
from ecckit.sim.machine import Build, Variant
from ecckit.verify.callee import callee_of
from ecckit.verify.harness import Case, Harness
from ecckit.verify.library import Library, field_of

LEVELS = ("-O0", "-O1", "-O2", "-O3", "-Os")
STRICT = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror")
CORES = {
    "avr": ("avr", "atmega1284p", None),
    "msp430": ("msp430", "msp430f1611", None),
    "m0-gcc": ("thumb", "samd21g18", "gcc"),
    "m0-clang": ("thumb", "samd21g18", "clang"),
}


def built_for(core, folder, *flags, after=()):
    """Hosted, so the compiler is free to call the C library. Only the AVR has one to link."""
    target, mcu, compiler = CORES[core]
    [manifest] = manifests.find(folder, None)
    build = Build(
        mcu,
        [folder / f"{manifest.name}.c"],
        [folder],
        after=after,
        cflags=["-fhosted", *STRICT, *flags],
        variant=compiler,
    )
    machine = find_target(target).build(build)
    assert not {"memcpy", "memset", "memmove"} & machine.program.symbols.keys()
    if target == "avr":
        # C's constants are in RAM there, and the start-up code that would copy them never runs.
        machine.call = partial(machine.call, statics=True)
        for section in machine.program.linked.sections:
            if section.name == ".data" and section.size:
                machine.write(section.address & 0xFFFF, section.data)
    return Library(folder, manifest, field_of(manifest), machine, build, Variant(core))


def problems(library, cases=3):
    """Each function's first wrong result or leak, on a few operands of each family."""
    found = {}
    for name in library.manifest.functions:
        harness = Harness(callee_of(library, name))
        harness.limit = 1 << 30
        families = harness.model.families(Random(name))[: 2 if name == "sqrt" else None]
        for values in (
            values for family in families for values in islice(family.cases, 1 if name in ("inv", "sqrt") else cases)
        ):
            if violation := harness.check(Case(values)).violation:
                where = harness.fork(Case(values), violation) if violation.kind == "timing" else ""
                found[name] = f"{violation.message} {where}"
                break
    return found


def assembly(folder, compiler, *flags):
    done = subprocess.run([*compiler.split(), *STRICT, *flags, "-S", "-o-", folder / "f.c"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()
