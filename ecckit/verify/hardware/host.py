"""Plays the coprocessor's host in a simulator: loads a key and a point, starts it, and reads the result."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ecckit.contract.hardware import PARTS, Command, HardwareManifest, key_string
from ecckit.errors import WrongCode
from ecckit.ref import Point
from ecckit.ref.normal import scalars
from ecckit.ref.normal.coprocessor import Pair, datapath_of, parts_of
from ecckit.sim.verilog import ICARUS, VERILATOR, Workspace, missing_tools

# The driver's input is a byte for each cycle: a command, and these bits.
_IN_BIT, _START, _RESET, _HOLD, _TRACE = (1 << bit for bit in range(3, 8))
_LAST_WAIT = 8  # cycles that are still simulated after a wait was passed over
_RESULT = ("x1", "y1")
_ICARUS_WORK = 5_000_000  # cycles times gates in a row: about what Icarus does while Verilator compiles


@dataclass(frozen=True)
class HostJob:
    family: str
    digits: Sequence[int]  # a NAF, lowest first
    point: Point | Pair
    traced: bool = False
    loads_key: bool = True
    reset_after: int = 0  # if not 0, a run of the same key comes first, and a reset ends it after so many cycles
    spare_digits: int = 0  # added to the count, so that either the code or the count says that there are no digits
    ends_in_reset: bool = False  # once the result was read and the key was loaded again

    @property
    def has_key(self) -> bool:
        return bool(self.digits) and self.loads_key and not self.spare_digits


class HostOutcome(NamedTuple):
    status: str  # busy, done and error as the run ends
    cycles: int
    x: str  # each bit as the simulator gives it, in the normal basis
    y: str
    divergence: str | None  # the first difference from the datapath's model
    leftover: str | None  # the first register that should have been erased and was not, and when
    skipped: int  # of the cycles, those of waiting that were not simulated

    def coordinates(self) -> tuple[int, int] | None:
        return (int(self.x, 2), int(self.y, 2)) if set(self.x + self.y) <= set("01") else None


class _Status(NamedTuple):
    """What the driver reports after each byte of its input."""

    outputs: str  # busy, done, error and out_bit
    cycles: int
    skipped: int
    was_early: bool  # whether another output was high beside busy
    held: list[str]  # the secret registers that are not zero


class Host:
    def __init__(self, design: HardwareManifest, workspace: Workspace) -> None:
        self.design, self.coprocessor, self.workspace = design, design.coprocessor(), workspace
        more = ("z1", "t3") if design.coordinates == "mixed" else ()
        self._traced = dict.fromkeys(("z", "t1", "t2"), "fau") | dict.fromkeys(("x1", "y1", *more), "registers")
        of_key = dict.fromkeys(("code", "digits", "follows_digit", "t1_had_one"), "control")
        self.secrets = of_key | self._traced if design.erases else {}  # register -> part
        self._commands: dict[tuple[str, bool], list[str]] = {}

    def simulator_for(self, cycles: int) -> str:
        """The one that would finish sooner, of those that are installed."""
        work = cycles * self.coprocessor.basis.degree * self.design.digit
        return VERILATOR.name if work > _ICARUS_WORK and not missing_tools([VERILATOR]) else ICARUS.name

    def run(self, jobs: Sequence[HostJob], simulator: str, skips: bool = False) -> Iterator[HostOutcome]:
        """One after another, with no reset between them. With `skips`, Icarus passes over most of each wait."""
        plans, loaded = [], None
        for job in jobs:
            before = self._load(job, with_point=self.design.loads_point and job.point != loaded)
            plans.append((before, [*self._key(job), _RESET] if job.ends_in_reset else []))
            loaded = job.point
        m, each = self.coprocessor.basis.degree, self.coprocessor.routine_cycles
        reads = [
            word for fetch in (Command.FETCH_X, Command.FETCH_Y) for word in (fetch, *[Command.NEXT_BIT] * (m - 1))
        ]
        stimulus = bytes(word for before, after in plans for word in (*before, *reads, *after))
        (self.workspace.folder / "stimulus").write_bytes(stimulus)
        limit = self.coprocessor.code_bits * sum(each.values())
        if self.coprocessor.latency:
            limit = self.coprocessor.latency + sum(each.values())
        with closing(self.workspace.lines([*self._command(simulator, skips), f"+limit={limit}"])) as lines:
            words = (line.split() for line in lines if line.startswith(("s ", "t ")))
            seen = self._watch([_RESET], words)
            for job, (before, after) in zip(jobs, plans, strict=True):
                seen += self._watch(before[:-1], words)
                divergence, end = self._follow(job, words)
                bits = "".join(status.outputs[3] for _, status in self._watch(reads, words))
                seen += [(before[-1], end), *self._watch(after, words)]
                wrong = next(filter(None, (_misbehaviour(*pair) for pair in seen if pair[1] is not end)), divergence)
                if end.was_early and not wrong:
                    wrong = "done, error or out_bit is high while busy is"
                leftover = next(filter(None, (_leftover(*pair) for pair in seen)), None)
                x, y = bits[:m][::-1], bits[m:][::-1]
                yield HostOutcome(end.outputs[:3], end.cycles, x, y, wrong, leftover, end.skipped)
                seen = []

    def _key(self, job: HostJob) -> list[int]:
        code, count = scalars.encode(job.digits)
        return _shifted(Command.LOAD_KEY, key_string(self.coprocessor, scalars.Key(code, count + job.spare_digits)))

    def _load(self, job: HostJob, with_point: bool) -> list[int]:
        """Up to the start, which is held through the run with a command that must be ignored."""
        key, basis, words = self._key(job), self.coprocessor.basis, []
        for command, value in ((Command.LOAD_X, job.point.x), (Command.LOAD_Y, job.point.y)) if with_point else ():
            words += _shifted(command, f"{basis.from_polynomial(value):0{basis.degree}b}"[::-1])
        if job.reset_after:
            words += [*key, _START, *[0] * job.reset_after, _RESET]
        ignored = 1 + len(job.digits) % len(Command)
        if job.loads_key:
            words += key
        return [*words, 0, _START | _HOLD | (_TRACE if job.traced else 0) | _IN_BIT | ignored]

    def _watch(self, inputs: Sequence[int], words: Iterator[list[str]]) -> list[tuple[int, _Status]]:
        """Each of these bytes of the input, with the status that followed it."""
        seen = [(word, self._status(line[1:])) for word, line in zip(inputs, words, strict=False)]
        if len(seen) < len(inputs):
            raise _ended()
        return seen

    def _status(self, values: list[str]) -> _Status:
        outputs, cycles, skipped, was_early, *flags = values
        held = [name for name, flag in zip(self.secrets, flags, strict=True) if flag != "0"]
        return _Status(outputs, int(cycles), int(skipped), was_early != "0", held)

    def _follow(self, job: HostJob, words: Iterator[list[str]]) -> tuple[str | None, _Status]:
        datapath, divergence = datapath_of(self.coprocessor, job.point), None
        addresses = datapath.run(scalars.encode(job.digits))
        for cycle, (kind, *values) in enumerate(words, 1):
            if kind == "s":
                return divergence, self._status(values)
            if not divergence:
                expected = {"out_bit": 0, "pc": next(addresses, None), **datapath.registers}
                for name, text in zip(("out_bit", "pc", *self._traced), values, strict=True):
                    if (value := expected.get(name)) is not None and text != f"{value:0{len(text)}x}":
                        divergence = divergence or f"in cycle {cycle}, {name} is {text} and the model has {value:x}"
        raise _ended()

    def _command(self, simulator: str, skips: bool) -> list[str]:
        if (simulator, skips) not in self._commands:
            workspace, is_icarus, latency = self.workspace, simulator == ICARUS.name, self.coprocessor.latency
            context = {
                "P": self.design.name,
                "traced": [f"{part}.{name}" for name, part in self._traced.items()],
                "secrets": [f"{part}.{name}" for name, part in self.secrets.items()],
                "has_clock": is_icarus,
                "skips_to": latency - _LAST_WAIT if latency and skips and is_icarus else None,
                "waiting": len(parts_of(self.coprocessor)[0].steps),
                "top": "ecckit_skipping" if skips else "ecckit_clock",
            }
            driver = workspace.add(f"ecckit-{simulator}.v", "hardware/driver.v.j2", context)
            self._commands[simulator, skips] = (
                workspace.icarus(str(context["top"]), driver)
                if is_icarus
                else workspace.verilator(
                    "ecckit_driver", driver, workspace.add("main.cpp", "hardware/driver.cpp.j2", {})
                )
            )
        return self._commands[simulator, skips]


@contextmanager
def host_of(folder: Path, design: HardwareManifest) -> Iterator[Host]:
    """For the Verilog that is in the folder now."""
    with tempfile.TemporaryDirectory(prefix="ecckit-") as scratch:
        yield Host(design, Workspace(Path(scratch), [folder / f"{design.name}_{part}.v" for part in PARTS]))


def _shifted(command: Command, bits: str) -> list[int]:
    return [command | _IN_BIT * int(bit) for bit in bits]


def _misbehaviour(word: int, status: _Status) -> str | None:
    """Of busy, done, error and out_bit, after a cycle with this input."""
    if word == _RESET and status.outputs != "0000":
        return f"after a reset, busy, done, error and out_bit are {status.outputs}"
    return "out_bit is not 0 without a result" if status.outputs[:3] != "010" and status.outputs[3] != "0" else None


def _leftover(word: int, status: _Status) -> str | None:
    """The secrets that outlive the edge of the clock at which a reset is taken, or at which done rises."""
    if word == _RESET:
        held, when = status.held, "a reset"
    elif word & _HOLD and status.outputs[2] == "1":
        held, when = status.held, "a run that failed"
    elif word & _HOLD:
        held, when = [name for name in status.held if name not in _RESULT], "a run"
    else:
        return None
    return f"{' and '.join(held)} after {when}" if held else None


def _ended() -> WrongCode:
    return WrongCode("the simulation ended before its input did")
