"""A conversation with mspdebug's simulator, which stays running between calls."""

import re
import subprocess
import weakref
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ecckit.errors import MachineFault, ToolMissing, is_machine_fault
from ecckit.sim.endings import check_ending
from ecckit.sim.tools import Tool

MSPDEBUG = Tool(
    "mspdebug",
    "simulates the MSP430 core",
    {"debian": "mspdebug", "fedora": "mspdebug", "macos": "mspdebug"},
    "build mspdebug from https://github.com/dlbeer/mspdebug and run `make install` (on Arch, the AUR has it)",
)
# Read as a script, commands bypass readline, which is slow, and the first that fails ends the process.
_COMMAND = ("mspdebug", "-q", "-n", "sim", "read /dev/stdin")
_BYTES_A_LINE = 256  # mspdebug cuts lines at 1,024 characters
_LINES_A_BATCH = 16  # they fit an empty pipe, so writing them can't wait on output that nobody is reading
_REGISTER_NAMES = ("PC", "SP", "SR", *(f"R{number}" for number in range(3, 16)))
_REGISTER = re.compile(r"\( ?(\w+): ([0-9a-f]+)\)")
_DUMP = re.compile(r"^ *[0-9a-f]{5}:((?: [0-9a-f]{2})+) +\|", re.MULTILINE)
_CYCLES = "MCLK:"


class MspdebugState(NamedTuple):
    registers: tuple[int, ...]
    memory: bytes
    cycles: int


def write(address: int, data: bytes | memoryview) -> Iterator[str]:
    """The commands that put `data` in memory."""
    for offset in range(0, len(data), _BYTES_A_LINE):
        yield f"mw {address + offset:#x} {data[offset : offset + _BYTES_A_LINE].hex(' ')}"


class Mspdebug:
    """The process starts when it is first needed, with `code` at `start`, and ends with this object."""

    def __init__(self, start: int, code: bytes, multiplier: bool = False) -> None:
        # All registers start as ones, and in the status register that turns the CPU off.
        devices = ["simio add tracer clock", "simio add hwmult m"] if multiplier else ["simio add tracer clock"]
        self._setup = [*devices, "set 2 0", *write(start, code)]
        self._process: subprocess.Popen[str] | None = None

    def run(self, commands: Sequence[str], spans: Sequence[range]) -> MspdebugState:
        """The state after `commands`, the last of which shows the registers, with the bytes in `spans`."""
        dumps = [f"md {span.start:#x} {len(span):#x}" for span in spans if span]
        setup = [] if self._process else self._setup
        text = self._converse([*setup, "simio config clock clear", *commands, *dumps])
        registers = dict(_REGISTER.findall(text.partition("=> md ")[0]))
        memory = bytes.fromhex("".join(_DUMP.findall(text)))
        if not registers.keys() >= set(_REGISTER_NAMES) or len(memory) != sum(map(len, spans)):
            raise _broken(text)
        return MspdebugState(tuple(int(registers[name], 16) for name in _REGISTER_NAMES), memory, int(text.split()[-1]))

    def _converse(self, commands: Sequence[str]) -> str:
        process, self._process = self._process or self._start(), None  # one that is cut off midway is not used again
        assert process.stdin
        assert process.stdout
        lines: list[str] = []
        for first in range(0, len(commands), _LINES_A_BATCH):
            with suppress(BrokenPipeError):  # what it printed as it ended says more
                process.stdin.write("\n".join([*commands[first : first + _LINES_A_BATCH], "simio info clock\n"]))
                process.stdin.flush()
            for line in process.stdout:
                lines.append(line)
                if line.startswith(_CYCLES):
                    break
            else:
                check_ending(MSPDEBUG.name, process.wait(), "".join(lines))
                raise _broken("".join(lines))
        self._process = process
        return "".join(lines)

    def _start(self) -> "subprocess.Popen[str]":
        try:
            process = subprocess.Popen(
                _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
            )
        except OSError as error:
            if is_machine_fault(error):
                raise MachineFault(f"can't run {MSPDEBUG.name}: {error.strerror}") from None
            raise _broken(str(error)) from None
        weakref.finalize(self, _end, process)
        return process


def _end(process: "subprocess.Popen[str]") -> None:
    with suppress(BrokenPipeError), process:  # closes the pipes, and waits
        process.kill()


def _broken(output: str) -> ToolMissing:
    last = [line[:200] for line in output.splitlines()[-3:]]
    return ToolMissing(
        "\n".join(["mspdebug doesn't answer as expected:", *last, f"To install it:\n  {MSPDEBUG.install}"])
    )
