"""The critical path of a synthesized design, by a model of delay. No cell library or layout is behind it.

The model is that of logical effort (Sutherland, Sproull and Harris, 1999), on the netlist that the area is taken from.
Delays are in τ, of which an inverter that drives four like it takes five. That is one FO4. The model assumes this:

- Every gate has its smallest size. Its delay is its own, plus the efforts of the pins that it drives.
- A load of more than four gets an ideal tree of inverters, and so costs one more FO4 each time it grows fourfold. The
  area doesn't count those inverters.
- A flip-flop takes two FO4 from the clock to its output, and one to set up. An enable adds a multiplexer.
- Wires cost nothing, the clock has no skew, and inputs are ready at its edge. Outputs are not timed.
- Every path counts, even one that no microinstruction uses. Nothing was sized or restructured for speed.
- One FO4 takes 0.5 ps for each nanometre of the process. That is a rule of thumb, and is fitted to no chip.
"""

from collections import defaultdict
from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter
from math import log
from typing import NamedTuple

from ecckit.errors import WrongCode
from ecckit.sim.verilog import Netlist

FO4 = 5  # in τ
PICOSECONDS_BY_NANOMETRE = 0.5  # of one FO4
_BEST_EFFORT = 4


class CellDelay(NamedTuple):
    effort: float  # the load of each of its input pins, where an inverter's is 1
    own: float  # its delay with no load
    setup: float | None = None  # Only a flip-flop has one.


# A cell of two stages has the effort of its first, and its own delay includes the whole of that stage's.
DELAYS = {
    "INV": CellDelay(1, 1),
    "BUF": CellDelay(1, 3),
    "NAND2": CellDelay(4 / 3, 2),
    "NOR2": CellDelay(5 / 3, 2),
    "NAND3": CellDelay(5 / 3, 3),
    "NOR3": CellDelay(7 / 3, 3),
    "AND2": CellDelay(4 / 3, 4),
    "OR2": CellDelay(5 / 3, 4),
    "AOI21": CellDelay(2, 7 / 3),
    "OAI21": CellDelay(2, 8 / 3),
    "AOI22": CellDelay(2, 4),
    "OAI22": CellDelay(2, 4),
    "XOR2": CellDelay(4, 4),
    "XNOR2": CellDelay(4, 4),
    "MUX2": CellDelay(2, 6),
    "DFF": CellDelay(1, 2 * FO4, setup=FO4),
    "DFFE": CellDelay(2, 2 * FO4, setup=FO4 + 7),
}


class CriticalPath(NamedTuple):
    fo4: float  # the shortest period of the clock that this path allows
    gates: tuple[str, ...]  # the kinds of those between the two flip-flops, in order
    start: str  # a register or an input
    end: str


def load_delay(load: float) -> float:
    return load if load <= _BEST_EFFORT else _BEST_EFFORT + FO4 * log(load / _BEST_EFFORT, _BEST_EFFORT)


def critical_path(netlist: Netlist, starts: Collection[str] = (), ends: Collection[str] = ()) -> CriticalPath:
    """The slowest path into a flip-flop. If registers are named, it is the slowest from and to those."""
    drivers = netlist.drivers
    loads: dict[int, float] = defaultdict(float)
    for cell in drivers.values():
        for net in cell.inputs:
            loads[net] += DELAYS[cell.kind].effort
    gates = {net: cell.inputs for net, cell in drivers.items() if DELAYS[cell.kind].setup is None}
    first, last = ({net for name in names for net in netlist.names[name]} for names in (starts, ends))
    try:
        order = list(TopologicalSorter(dict.fromkeys(loads, ()) | gates).static_order())
    except CycleError:
        raise WrongCode("the design has a loop of gates with no flip-flop in it") from None

    arrivals: dict[int, float] = {}
    before: dict[int, int] = {}
    for net in order:
        delay = (DELAYS[drivers[net].kind].own if net in drivers else 0) + load_delay(loads[net])
        if reached := [each for each in gates.get(net, ()) if each in arrivals]:
            before[net] = max(reached, key=arrivals.__getitem__)
            arrivals[net] = arrivals[before[net]] + delay
        elif net not in gates and (not starts or net in first):
            arrivals[net] = delay
    period, net, end = max(
        (arrivals[pin] + setup, pin, output)
        for output, cell in drivers.items()
        if (setup := DELAYS[cell.kind].setup) is not None and (not ends or output in last)
        for pin in cell.inputs
        if pin in arrivals
    )
    kinds: list[str] = []
    while net in before:
        kinds.insert(0, drivers[net].kind)
        net = before[net]
    return CriticalPath(period / FO4, tuple(kinds), _name(netlist, net), _name(netlist, end))


def _name(netlist: Netlist, net: int) -> str:
    """The shortest of its names, without those of the modules around it."""
    names = (name.rpartition(".")[2] for name, nets in netlist.names.items() if net in nets)
    return min(names, key=len, default="an unnamed register")
