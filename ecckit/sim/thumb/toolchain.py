"""Compiles and links with arm-none-eabi-gcc, or with clang and lld."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ecckit.errors import ToolMissing
from ecckit.isa.parts import find_part
from ecckit.isa.thumb.parts import PARTS
from ecckit.sim import levels
from ecckit.sim.compiling import run_step, with_more_flash, workshop
from ecckit.sim.machine import Build, Machine, Variant
from ecckit.sim.native import HOST_CC
from ecckit.sim.thumb import shim
from ecckit.sim.thumb.core import ThumbMachine
from ecckit.sim.tools import CLANG, LLD, Tool, run

ARM_GCC = Tool(
    "arm-none-eabi-gcc",
    "assembles and links the kernels",
    {
        "debian": "gcc-arm-none-eabi",
        "fedora": "arm-none-eabi-gcc-cs",
        "arch": "arm-none-eabi-gcc",
        "macos": "arm-none-eabi-gcc",
    },
    "install the Arm GNU Toolchain for arm-none-eabi, and put its bin folder on the PATH",
)
_CLANG = replace(CLANG, purpose="builds the kernels a second time")
# Freestanding, so that no C library need be installed.
_COMPILERS = {
    "gcc": ["arm-none-eabi-gcc", "-mcpu=cortex-m0plus", "-mthumb", "-ffreestanding"],
    "clang": ["clang", "--target=thumbv6m-none-eabi", "-mcpu=cortex-m0plus", "-ffreestanding"],
}
_SCRIPT = Path(__file__).with_name("program.ld").absolute()


class ThumbTarget:
    tools: Sequence[Tool] = (ARM_GCC, _CLANG, LLD, HOST_CC, shim.UNICORN)
    has_c_library = False

    def missing_tools(self) -> list[Tool]:
        missing = [tool for tool in (ARM_GCC, _CLANG, LLD) if not run([tool.name, "--version"])[0]]
        try:
            shim.load()
        except ToolMissing:
            missing.append(shim.UNICORN if shutil.which("cc") else HOST_CC)
        return missing

    def variants(self, build: Build) -> Sequence[Variant]:
        if build.every_level:
            return levels.variants(build, *_COMPILERS)
        # Assembly has the same figures whoever assembles it.
        return Variant("gcc"), Variant("clang", measured=any(source.suffix == ".c" for source in build.sources))

    def left_out(self) -> dict[str, str]:
        return {}

    def larger_parts(self, mcu: str) -> Sequence[str]:
        return with_more_flash({name: part.flash for name, part in PARTS.items()}, find_part(PARTS, mcu).flash)

    def build(self, build: Build) -> Machine:
        name = (build.variant or self.variants(build)[0].name).split()[0]
        part, compiler = find_part(PARTS, build.mcu), _COMPILERS[name]
        flags = ["-nostdlib", "-Wl,--entry=0", *(f"-Wl,-u,{name}" for name in build.keep), *build.ldflags]
        flags += levels.level_flags(build)
        if name == "clang":
            # clang comes with no division or long shifts for this core, which an application's C may need.
            libgcc = run_step(self, [*_COMPILERS["gcc"], "-print-libgcc-file-name"], "there is no libgcc")
            flags += ["-fuse-ld=lld", libgcc]
        else:
            flags.append("-lgcc")
        with workshop(self, build) as work:
            work.compile(compiler, levels.c_flags(build))
            return ThumbMachine(part, work.link([*compiler, "-T", _SCRIPT, *work.objects, *flags]))

    def compiler(self, mcu: str) -> Sequence[str]:
        return _COMPILERS["gcc"]
