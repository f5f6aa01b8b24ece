"""Each generated routine states its equation, its bounds and, in assembly, its registers."""

import re

import pytest

from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import generate, make_request

# A comment, the directives of a section, and then a label or the head of a C function.
ROUTINE = re.compile(r"\n/\*\n((?: \*[^\n]*\n)+?) \*/\n(?:\t\.[^\n]*\n)*(?:f_(\w+):\n(?!\t\.byte)|[\w ]+ f_(\w+)\()")
ANY_ROUTINE = re.compile(r"^f_(\w+):\n(?!\t\.byte)|^\w[\w ]* f_(\w+)\(.*\)$", re.MULTILINE)


def requests(target):
    backend = TARGETS[target]
    for method in backend.methods:
        yield "79", {"methods": [method.name], "only": method.operations[:1], "timing": "variable"}
    yield "233", {"only": ["inv"], "optimize": "size"}
    yield "ghash", {"only": ["update"], "optimize": "size"}
    yield "65503*2^48+1", {"optimize": "size"}


def silent(source, in_assembly):
    """What each routine fails to state."""
    wanted = {
        "equation": r"=|^As \w+, but",
        "bounds": r"^Bounds: \w",
        "registers": r"^Registers: \w" if in_assembly else "",
    }
    comments = {first or second: re.sub(r"(?m)^ \* ", "", text) for text, first, second in ROUTINE.findall(source)}
    names = {first or second for first, second in ANY_ROUTINE.findall(source)} - {"below_gap_wipe"}
    assert names
    return {
        (name, what)
        for name in names
        for what, pattern in wanted.items()
        if not re.search(pattern, comments.get(name, ""), re.MULTILINE)
    }


def source_of(spec, target, **options):
    files = generate(make_request(spec, target, name="f", **options)).files
    return files["f.c" if TARGETS[target].compiled else "f.S"]


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.sweep
def test_every_routine_states_its_equation_bounds_and_registers(target):
    for spec, options in requests(target):
        spec = "aes" if options.get("methods") == ["log-table"] else spec
        assert silent(source_of(spec, target, **options), not TARGETS[target].compiled) == set(), options


def test_a_routine_that_says_too_little_is_found():
    source = source_of("65503*2^48+1", "thumb", only=["to_bytes"])
    assert silent(source.replace("Bounds: a is under 2p", "Note: a is under 2p"), True) == {("freeze", "bounds")}


def test_the_registers_that_a_routine_says_it_changes_are_those_that_it_writes():
    source = source_of("79", "thumb", only=["add"])
    [said] = re.findall(r"It may change ([^.]*)\.", source.replace("\n * ", " "))
    assert said == "r0-r3"
    assert "Registers: it takes r in r0, a in r1 and b in r2." in source
