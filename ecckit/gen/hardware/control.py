"""The microprogram as control signals, and the wires that carry them."""

from typing import Any, NamedTuple

from ecckit.contract.hardware import Command
from ecckit.ref.normal.microcode import PRODUCT, Condition, Feedback, Microinstruction, Microprogram
from ecckit.ref.normal.multiplier import Multiplier

# Only the signals that differ from their defaults are listed. By default z feeds itself, and all else is off.
Signals = dict[str, str]

_ON, _OFF = "1'b1", "1'b0"
_FEEDS = {Feedback.ONE: "feed_one", Feedback.SQUARE: "feed_square", Feedback.DIGIT: "feed_digit"}
_FAU = ("multiply", "feed_z", *_FEEDS.values(), "write_t1", "write_t2", "rotate_t1", "rotate_t2", "square_t2")
_CONDITIONS = {Condition.ONE: "wants_one", Condition.NO_TRACE: "wants_no_trace"}
_ENDINGS = {"first": "ends_digit", "add": "ends_digit", "frobenius": "ends_map"}


class Line(NamedTuple):
    routine: str  # Only the first line of a routine has its name.
    step: Microinstruction
    signals: Signals


def context(program: Microprogram, multiplier: Multiplier, loads_point: bool, waits: bool) -> dict[str, Any]:
    steps = program.steps
    states = {"wait": len(steps), "idle": len(steps) + 1} if waits else {"idle": len(steps)}
    address_bits, cycle_bits = states["idle"].bit_length(), (max(step.cycles for step in steps) - 1).bit_length() or 1
    lines: list[Line] = []
    for name, routine in program.routines.items():
        for index, step in enumerate(routine):
            signals, address = _signals(step, multiplier), len(lines)
            if step.cycles > 1:
                signals["last"] = f"{cycle_bits}'d{step.cycles - 1}"
            if index + 1 == len(routine) and name in _ENDINGS:
                signals[_ENDINGS[name]] = _ON
            elif (following := [_next(steps, address, sign) for sign in (-1, 1)]) != [address + 1] * 2:
                signals["next"] = "minus ? {0}'d{1} : {0}'d{2}".format(address_bits, *following)
            lines.append(Line(name if index == 0 else "", step, signals))
    commands = _commands(multiplier, loads_point)
    used = {name for signals in (*(line.signals for line in lines), *commands.values()) for name in signals}
    outside = sorted(name for name in used if name.startswith(("read_", "write_", "load_")) and name != "load_key")
    fau, registers = [name for name in _FAU if name in used], [name for name in outside if name not in _FAU]
    sources, stored = (
        [name.partition("_")[2] for name in registers if name.startswith(kind)] for kind in ("read", "write")
    )
    from_control = [*fau, "operands_rest", "erase"] if multiplier.lag else [*fau, "erase"]
    to_registers = [*registers, "erase_result"]
    to_control = ["t1_has_one", "z_bit"] if program.check else ["t1_has_one"]
    erasing = ["erase"] if set(stored) - {"x1", "y1"} else []
    shared = ["z", "t1", "bus"] if "t1" in sources else ["z", "bus"]
    loading = ["in_bit"] if loads_point else []
    return {
        "lines": lines,
        "commands": commands,
        "addresses": {name: program.address(name) for name in program.routines} | states,
        "demands": list(_CONDITIONS.values()) if program.check else [],
        "address_bits": address_bits,
        "cycle_bits": cycle_bits,
        "signals": {"fau": fau, "registers": registers},
        "rests": bool(multiplier.lag),
        "sources": sources,
        "stored": stored,
        "connections": {
            "control": [
                "clk",
                "rst",
                "start",
                "command",
                "in_bit",
                *to_control,
                *from_control,
                *to_registers,
                "busy",
                "done",
                "error",
            ],
            "fau": ["clk", *from_control, *shared, "t1_has_one"],
            "registers": ["clk", *to_registers, *erasing, *loading, *shared],
        },
    }


def _next(steps: list[Microinstruction], address: int, sign: int) -> int:
    """A line for the other sign is passed over."""
    return next((later for later in range(address + 1, len(steps)) if steps[later].only_if != -sign), len(steps))


def _signals(step: Microinstruction, multiplier: Multiplier) -> Signals:
    is_serial = multiplier.digit == 1
    if step.source == PRODUCT:
        turning = dict.fromkeys(("rotate_t1", "rotate_t2"), _ON)
        feed = _FEEDS[Feedback.SQUARE if is_serial else Feedback.DIGIT]
        return {
            "multiply": _ON,
            "feed_z": _OFF,
            feed: "~is_first",
            **turning,
            **({"checks": _ON} if step.checked else {}),
        }
    if step.target != "z" and step.feedback is Feedback.ZERO:
        return {f"write_{step.target}": _ON}
    if step.target != "z":
        return {"rotate_t2" if is_serial or step.feedback is Feedback.DIGIT else "square_t2": _ON}
    signals = {}
    if step.source:
        signals[f"read_{step.source}"] = "cycle[0]" if step.alternates else _ON
    if step.feedback in _FEEDS:
        signals[_FEEDS[step.feedback]] = _ON
    if step.advances:
        signals["advance"] = _ON
    if step.feedback is not Feedback.Z:
        signals["feed_z"] = _OFF
    if step.condition in _CONDITIONS:
        signals[_CONDITIONS[step.condition]] = _ON
    return signals


def _commands(multiplier: Multiplier, loads_point: bool) -> dict[int, Signals]:
    loads = {Command.LOAD_KEY: "load_key"} | (
        {Command.LOAD_X: "load_x", Command.LOAD_Y: "load_y"} if loads_point else {}
    )
    reads = {
        Command.FETCH_X: Microinstruction("z", "x1"),
        Command.FETCH_Y: Microinstruction("z", "y1"),
        Command.NEXT_BIT: Microinstruction("z", "", Feedback.SQUARE),
    }
    return {int(command): {name: _ON} for command, name in loads.items()} | {
        int(command): _signals(step, multiplier) for command, step in reads.items()
    }
