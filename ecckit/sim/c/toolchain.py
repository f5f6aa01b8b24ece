"""Chooses the builds of portable C, and compiles and links each."""

import functools
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ecckit.errors import InputError, ToolMissing
from ecckit.isa.c.parts import PARTS
from ecckit.isa.parts import find_part
from ecckit.sim import levels
from ecckit.sim.c import compilers, sanitized, shim
from ecckit.sim.c.compilers import COMPILER, Compiler
from ecckit.sim.c.core import LINKER_SCRIPT, EmulatedMachine
from ecckit.sim.c.sanitized import SANITIZERS, SanitizedMachine
from ecckit.sim.compiling import Workshop, workshop
from ecckit.sim.machine import Build, Machine, Variant
from ecckit.sim.native import HOST_CC
from ecckit.sim.tools import LLD, Tool, require

BUILDS_VARIABLE = "ECCKIT_C_BUILDS"  # such as "gcc", "-Os" or "gcc -O2, clang sanitized"
_SANITIZED = "sanitized"
_STRICT = (*levels.WARNINGS, "-pedantic")
# Distributions switch these on in different ways. Without them the figures are the compiler's own, and need no libc.
_PLAIN = (
    "-fno-pie",
    "-fno-stack-protector",
    "-fno-stack-clash-protection",
    "-U_FORTIFY_SOURCE",
    "-fcf-protection=none",
)


class _Recipe(NamedTuple):
    compiler: Compiler
    level: str

    @property
    def name(self) -> str:
        return f"{self.compiler.name} {self.level}"


class CTarget:
    tools: Sequence[Tool] = (COMPILER, SANITIZERS, HOST_CC, shim.UNICORN)
    has_c_library = True

    def missing_tools(self) -> list[Tool]:
        found = compilers.installed()
        missing = ([] if found else [COMPILER]) + ([] if any(map(_has_sanitizers, found)) else [SANITIZERS])
        return missing + shim.missing_tools()

    def variants(self, build: Build) -> Sequence[Variant]:
        return [Variant(recipe.name, measured=recipe.level == levels.MEASURED) for recipe in self._recipes(build)]

    def left_out(self) -> dict[str, str]:
        """What one compiler lacks is no error while the other has it."""
        found, reasons = {compiler.name: compiler for compiler in compilers.installed()}, {}
        for name in () if _variable() else compilers.NAMES:
            if name not in found:
                reasons[name] = f"it is not installed. To install it: {COMPILER.install}"
            elif not _has_sanitizers(found[name]):
                reasons[f"{name} {_SANITIZED}"] = (
                    f"its run-time library is missing. To install it: {SANITIZERS.install}"
                )
        if "clang" in found and not _variable() and not _links_late(found["clang"]):
            reasons[f"clang {levels.LINK_TIME}"] = f"it needs lld. To install it: {LLD.install}"
        return reasons

    def larger_parts(self, mcu: str) -> Sequence[str]:
        return ()

    def build(self, build: Build) -> Machine:
        find_part(PARTS, build.mcu)
        recipes = {recipe.name: recipe for recipe in self._recipes(build)}
        if build.variant not in (None, *recipes):
            raise InputError(f"there is no build {build.variant!r}; the builds are {', '.join(recipes)}")
        compiler, level = recipes[build.variant or next(iter(recipes))]
        with workshop(self, build) as work:
            if level == _SANITIZED:
                return _build_sanitized(work, build, compiler)
            return _build_plain(work, build, compiler, level)

    def compiler(self, mcu: str) -> Sequence[str]:
        return self._recipes()[0].compiler.command

    def _recipes(self, build: Build | None = None) -> list[_Recipe]:
        """Every level with every compiler that is installed, or those that the environment asks for."""
        found = compilers.installed()
        require([] if found else [COMPILER])
        offered = [*levels.of(build, _variable() or BUILDS_VARIABLE), _SANITIZED]
        every = [_Recipe(compiler, level) for level in offered for compiler in found]
        if variable := _variable():
            named = {recipe.name: recipe for recipe in every}
            return [named[name] for name in levels.choose(list(named), variable)]
        usable = [recipe for recipe in every if recipe.level != _SANITIZED or _has_sanitizers(recipe.compiler)]
        usable = [recipe for recipe in usable if recipe.level != levels.LINK_TIME or _links_late(recipe.compiler)]
        require([] if usable[-1].level == _SANITIZED else [SANITIZERS])
        return usable


def _variable() -> str | None:
    """The environment variable that chooses the builds, if one does."""
    return next(filter(levels.wishes, (BUILDS_VARIABLE, levels.BUILDS_VARIABLE)), None)


@functools.cache
def _has_sanitizers(compiler: Compiler) -> bool:
    with suppress(ToolMissing):
        return bool(sanitized.runner(compiler))
    return False


def _links_late(compiler: Compiler) -> bool:
    """Whether it can optimize at link time. gcc brings its own plug-in for the linker."""
    return compiler.name == "gcc" or bool(shutil.which(LLD.name))


def _build_plain(work: Workshop, build: Build, compiler: Compiler, level: str) -> Machine:
    work.compile(compiler.command, [*levels.flags(level), *_STRICT, *_PLAIN, *levels.SECTIONS])
    source = Path(__file__).with_name("support.c")
    support = compiler.build_once(source, ["-c", "-Os", "-ffreestanding", *_PLAIN], COMPILER)
    (work.folder / "layout.ld").write_text(LINKER_SCRIPT)
    flags = ["-nostdlib", "-static", "-Wl,-T,layout.ld,-e,0,--build-id=none,-z,noexecstack"]
    flags += [f"-Wl,-u,{name}" for name in build.keep]
    if levels.LINK_TIME in level:
        flags += [*levels.flags(level), *_PLAIN, *(["-fuse-ld=lld"] if compiler.name == "clang" else [])]
    program = work.link([*compiler.command, *work.objects, support, *flags, *build.ldflags])
    return EmulatedMachine(program, aarch64=compiler.defines("__aarch64__"))


def _build_sanitized(work: Workshop, build: Build, compiler: Compiler) -> Machine:
    work.compile(compiler.command, ["-std=c99", "-w", *sanitized.flags(compiler)])  # the other builds give the warnings
    # The sanitizers' own functions are left for the runner to supply, and -Bsymbolic keeps libc's names out.
    flags = ["-shared", "-Wl,-Bsymbolic,-z,noexecstack"]
    program = work.link([*compiler.command, *work.objects, *flags, *build.ldflags])
    return SanitizedMachine(program, compiler, (work.folder / "program.elf").read_bytes())
