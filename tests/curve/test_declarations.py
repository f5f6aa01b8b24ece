"""What the curve layer declares of its calls, flash and stack, held to what the compilers and assemblers make of it."""

import re
import subprocess

import jinja2
import pytest
from curve.calling import SIMULATED, Simulated, build
from gen.building import least_flash
from gen.unwinding import assert_unwinds
from ref.prime_curves import GLV64, GLV71
from ref.tiny_curves import generic, koblitz

from bench.c_layer import DOCUMENTED_COMPILERS, compile_source, source_of
from bench.compiled import COMPILERS as COMMANDS
from bench.compiled import CompiledFolder
from ecckit.gen.backends import TARGETS
from ecckit.gen.c_layer import catalog
from ecckit.gen.c_layer.definition import DefinitionKind, stack_meter
from ecckit.gen.c_layer.measured import variant_key
from ecckit.gen.curves.policy import select
from ecckit.gen.kinds import make_request
from ecckit.ref import BinaryCurve
from ecckit.templating import environment
from ecckit.verify import link

COMPILERS = [(target, compiler) for target in SIMULATED for compiler in DOCUMENTED_COMPILERS[target]]
# None of these is among the libraries from which the figures were recorded.
UNSEEN = {
    "K-409": ("K-409", {"window": 4, "base_tables": 2}),
    "variable": (koblitz(101, 1), {"timing": "variable", "window": 5}),
    "glv224": ("glv224", {"window": 5}),
    "mont192": ("mont192", {}),
    "brainpoolP384r1": ("brainpoolP384r1", {"window": 4}),
}


def callees(definition):
    """The symbols that its code may name: those of what it uses, and of what may be expanded or inlined there."""
    names = set()
    for used in definition.uses:
        names.add(used.symbol)
        if used.kind is DefinitionKind.DECLARATION or not used.flash or "NOINLINE" not in used.spell():
            names |= callees(used)
    return names


def disagreements(source, compiler):
    """Each way in which a function, compiled at -Os, goes beyond its definition."""
    apart = ["-fno-ipa-icf"] if "gcc" in compiler else []  # GCC would call one of two equal functions for both.
    compiled, frames, found = compile_source(source, compiler, "-Os", *apart), source.plan.layer.frames[0][0], []
    # A compiler may move the address of a table into the function that it is always passed to.
    known = {each.symbol for each in source.definitions if each.kind is not DefinitionKind.TABLE}
    for each in source.definitions:
        if undeclared := (compiled.references.get(each.symbol, set()) & known) - callees(each):
            found.append(f"{each.name} uses {', '.join(sorted(undeclared))}")
        if frames.allowance is None and compiled.frames.get(each.symbol, 0) > each.frame(frames) + frames.headroom // 2:
            found.append(f"{each.name} takes more stack")
    if compiled.flash.total() > sum(each.flash for each in source.definitions if each.symbol in compiled.flash):
        found.append("the library takes more flash")
    return found


def with_templates(monkeypatch, templates):
    loader = jinja2.ChoiceLoader([jinja2.DictLoader(templates), environment().loader])
    changed = environment().overlay(loader=loader)
    monkeypatch.setattr(catalog, "environment", lambda: changed)


@pytest.mark.parametrize(("target", "compiler"), [*COMPILERS, ("c", "host gcc"), ("c", "host clang")])
@pytest.mark.parametrize("name", UNSEEN)
@pytest.mark.sweep
def test_the_compilers_stay_within_the_definitions(name, target, compiler):
    curve, choices = UNSEEN[name]
    source = source_of(curve, target, choices)
    assert disagreements(source, compiler) == []
    functions = [each for each in source.definitions if each.kind is DefinitionKind.FUNCTION]
    keys = {variant_key(each.name, (used.name for used in each.uses)) for each in functions}
    assert keys - source.plan.layer.measured.recorded.keys() == set(), "run `python -m bench.c_layer`"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('    $reduce_once(r);\n}\n{% endcall %}\n\n{% call function("bit_at', None, "add_mod uses reduce_once"),
        ('{{ declare("limb", t=2 * LIMBS) }}', "limb t[2 * LIMBS];", "montgomery takes more stack"),
        ("    n[0]--;", "    n[0]--;" + ' __asm__ volatile("nop");' * 200, "the library takes more flash"),
    ],
    ids=["call", "array", "code"],
)
def test_a_wrong_declaration_is_found(monkeypatch, old, new, complaint):
    name = "curve/scalars_in_rows.c.j2" if "montgomery" in complaint else "curve/scalars.c.j2"
    text = environment().loader.get_source(environment(), name)[0]
    assert text.count(old) == 1
    with_templates(monkeypatch, {name: text.replace(old, new or old.replace("$", ""))})
    assert complaint in disagreements(source_of("K-233", "avr", {"only": ["scalar_add", "scalar_mul"]}), "avr gcc")


@pytest.mark.parametrize("target", SIMULATED)
def test_no_recorded_frame_hides_an_array(target):
    """The figures would take in an array that is not declared, but only at the sizes that were measured."""
    layer = TARGETS[target].c_layer
    assert max(each.overhead for each in layer.measured.recorded.values()) < layer.frames[1][0].allowance


@pytest.mark.parametrize(
    ("declaration", "size"),
    [
        ('"uint8_t", t=(8, 32)', 256),
        ('"uint64_t", t=80', 640),
        ('"volatile uint32_t", t=3 * (N + 1)', 96),
        ('"pair", "u", "v", t=2', 4 * 36),
    ],
)
def test_declared_variables_count_as_the_compiler_counts_them(tmp_path, monkeypatch, declaration, size):
    template = """
        {% call structure("pair") %}
        typedef struct { {{ declare("uint16_t", x=(2, N), y=4) }} } pair;
        {% endcall %}
        {% call function("f") %}
        void f(void (*g)(volatile void *)) { {{ declare(DECLARATION) }} g(t); USES }
        {% endcall %}
    """
    uses = "g(&u); g(&v); g(0);" if "pair" in declaration else "g(0);"
    with_templates(monkeypatch, {"own.j2": template.replace("DECLARATION", declaration).replace("USES", uses)})
    own = catalog.Catalog(TARGETS["avr"].c_layer, "e", {})
    own.read("own.j2", {"N": catalog.Length(7, "N")})
    texts = ["#include <stdint.h>", "#define N 7", *(each.spell() for each in own.needed(["f"]))]
    (tmp_path / "f.c").write_text("\n".join(texts))
    assert own["f"].variables == size
    assert 0 < CompiledFolder(tmp_path, "avr gcc", "-Os").frames["f"] - size <= 10


@pytest.mark.parametrize(("target", "compiler"), COMPILERS)
@pytest.mark.parametrize("level", ["-Os", "-O0", "-O1", "-Og", "-O2", "-O3", "-Os -fstack-protector-all"])
@pytest.mark.sweep
def test_the_wiped_depth_covers_every_chain_of_calls_and_an_interrupt(target, compiler, level):
    only = ["keygen", "public_key", "ecdh", "sign", "scalar_add", "scalar_inv"]
    source = source_of("glv192" if level in ("-O1", "-O3") else koblitz(83, 0), target, {"window": 4, "only": only})
    assert too_shallow(source, compiler, *level.split()) == []


def test_a_depth_that_is_too_shallow_is_found():
    source = source_of("K-163", "thumb", {"only": ["scalar_inv"]})
    source.depth = lambda *given, depth=source.depth: depth(*given) - 80
    assert "scalar_inv" in too_shallow(source, "thumb clang", "-Os")


@pytest.mark.parametrize("flag", ["-fstack-protector", "-fstack-protector-strong", "-fstack-protector-all"])
def test_a_stack_protector_gets_the_depth_of_the_other_levels(tmp_path, flag):
    def wiped(*flags):
        command = [*COMMANDS["thumb gcc"], *flags, "-E", "-P", "e.c"]
        return int(re.search(r"wipe\((\d+)\)", subprocess.check_output(command, cwd=tmp_path, text=True))[1])

    build(tmp_path, "K-163", "thumb", only=["scalar_inv"])
    assert wiped("-Os") < wiped("-Os", flag) == wiped("-O2")


def too_shallow(source, compiler, *flags):
    """The functions whose depth leaves no room for an interrupt. It is tried with shallow and deep kernels."""
    compiled, found = compile_source(source, compiler, *flags), []
    frames = source.plan.layer.frames[0 if flags == ("-Os",) else 1][0]
    for kernel_stack in (0, 500):
        kernels = dict.fromkeys(source.kernels(), kernel_stack)
        for each in source.definitions:
            if each.kind in (DefinitionKind.ASSEMBLY, DefinitionKind.EXTERNAL):
                compiled.frames[each.symbol] = each.frame(frames)
                compiled.references[each.symbol] = {used.symbol for used in each.uses}
        compiled.frames |= {f"e_fe_{name}": kernel_stack for name in kernels}
        for name in source.request.functions:
            if compiled.depth(f"{name}_body") + frames.interrupt > source.depth(name, kernels, frames):
                found.append(name)
    return found


@pytest.mark.parametrize("target", SIMULATED)
@pytest.mark.parametrize(
    ("curve", "optimize"), [(koblitz(19, 1), "speed"), (generic(11, 6, 1), "size"), (GLV64, "size"), (GLV71, "speed")]
)
@pytest.mark.sweep
def test_the_formulas_have_their_stated_size_and_stack_and_can_be_unwound(tmp_path, target, curve, optimize):
    options = {"only": ["ecdh"], "optimize": optimize, "mcu": "atmega2560" if target == "avr" else None}
    if optimize == "size":  # With any more flash, a tiny curve's formulas are direct calls.
        options["max_flash"] = least_flash(curve, target=target, name="e", **options)
    choice = select(make_request(curve, target, name="e", **options))
    build(tmp_path, curve, target, **options)
    library, formulas = link(tmp_path)[-1], [each for each in choice.source.definitions if each.assembly]
    assert ("interpret" in [each.name for each in formulas]) == (optimize == "size")
    for each in formulas:
        padding = each.flash - library.machine.program.symbols[each.symbol].size
        assert 0 <= padding <= (6 if target == "thumb" and optimize == "size" else 0), each.name
    largest = max((each for each in formulas if each.name != "interpret"), key=lambda each: each.flash)
    count = largest.spell().partition(f"{largest.symbol}(")[2].count(",") + 1
    assert assert_unwinds(library, largest.symbol, [bytes(64)] * count, visits=1) >= 2
    stack = stack_meter(choice.source.plan.layer.frames[0][0], {f"fe_{k}": v for k, v in choice.stacks.items()})
    operands = [library.machine.operand_memory.start + 64 * index for index in range(count)]
    assert library.machine.call(largest.symbol, [], numbers=operands, statics=True).stack <= stack(largest)


def test_k233_verification_fits_8k_on_avr(tmp_path):
    manifest = build(tmp_path, "K-233", only=["verify"], max_flash=8192)
    library, curve = Simulated(tmp_path), BinaryCurve("K-233")
    assert library.verify(curve.public_key(5), b"hash", curve.sign(5, b"hash")) == 0
    assert 0.9 * manifest.flash < link(tmp_path)[-1].flash() <= manifest.flash <= 8192
    assert 0.9 * manifest.stack < library.stack <= manifest.stack


@pytest.mark.parametrize(("target", "mcu", "only"), [("avr", "atmega328p", None), ("thumb", "stm32l011k4", ["ecdh"])])
def test_k233_fits_half_the_ram_of_small_parts(tmp_path, target, mcu, only):
    manifest = build(tmp_path, "K-233", target, mcu=mcu, only=only)
    flash = max(each.flash() for each in link(tmp_path)[-1].variants(measured_only=True))
    assert 0.9 * manifest.flash < flash <= manifest.flash
