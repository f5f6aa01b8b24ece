"""Compiles and links with avr-gcc."""

import os
import shutil
from collections.abc import Sequence

from ecckit.errors import ToolMissing
from ecckit.isa.avr.parts import DEFAULT_PART, PARTS
from ecckit.isa.parts import find_part
from ecckit.sim import levels
from ecckit.sim.avr import shim
from ecckit.sim.avr.core import AvrMachine
from ecckit.sim.compiling import with_more_flash, workshop
from ecckit.sim.machine import Build, Machine, Variant
from ecckit.sim.native import HOST_CC
from ecckit.sim.tools import Tool, run

AVR_GCC = Tool(
    "avr-gcc",
    "assembles and links the kernels",
    {"debian": "gcc-avr", "fedora": "avr-gcc", "arch": "avr-gcc", "macos": "osx-cross/avr/avr-gcc"},
    "install Microchip's AVR 8-bit GNU toolchain, and put its bin folder on the PATH",
)
AVR_LIBC = Tool(
    "avr-libc",
    "has the parts' headers and start-up code",
    {"debian": "avr-libc", "fedora": "avr-libc", "arch": "avr-libc", "macos": "osx-cross/avr/avr-gcc"},
    "install avr-libc, which comes with Microchip's AVR 8-bit GNU toolchain",
)


class AvrTarget:
    tools: Sequence[Tool] = (AVR_GCC, AVR_LIBC, HOST_CC, shim.SIMAVR)
    has_c_library = True

    def missing_tools(self) -> list[Tool]:
        # Asked for a file that it doesn't have, the compiler prints the bare name.
        works, path = run(["avr-gcc", f"-mmcu={DEFAULT_PART}", "-print-file-name=libc.a"])
        missing = [AVR_GCC, AVR_LIBC] if not works else [] if os.path.isabs(path) else [AVR_LIBC]
        try:
            shim.load()
        except ToolMissing:
            missing += [shim.SIMAVR] if shutil.which("cc") else [HOST_CC, shim.SIMAVR]
        return missing

    def variants(self, build: Build) -> Sequence[Variant]:
        return levels.variants(build, "avr-gcc") if build.every_level else (Variant("avr-gcc"),)

    def left_out(self) -> dict[str, str]:
        return {}

    def larger_parts(self, mcu: str) -> Sequence[str]:
        own = find_part(PARTS, mcu)
        alike = {name: part.flash for name, part in PARTS.items() if part.return_bytes == own.return_bytes}
        return with_more_flash(alike, own.flash)

    def build(self, build: Build) -> Machine:
        part, gcc = find_part(PARTS, build.mcu), self.compiler(build.mcu)
        with workshop(self, build) as work:
            work.compile(gcc, levels.c_flags(build))
            # The start-up code never runs. It is linked so that tables lie where they would in real firmware, and
            # not at address 0, where code that forgot their address would work.
            flags = [] if work.defines("main") else ["-Wl,--defsym=main=0"]
            flags += [f"-Wl,-u,{name}" for name in build.keep] + levels.level_flags(build)
            # AVR reads flash with instructions of its own, so C's constants are copied to RAM.
            return AvrMachine(part, work.link([*gcc, *work.objects, *flags, *build.ldflags], (".rodata",)))

    def compiler(self, mcu: str) -> Sequence[str]:
        return ["avr-gcc", f"-mmcu={find_part(PARTS, mcu).name}"]
