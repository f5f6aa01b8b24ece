"""The critical path: by hand on small netlists, and on synthesized coprocessors."""

import pytest
from ref.tiny_curves import koblitz

from ecckit.errors import WrongCode
from ecckit.gen import output
from ecckit.gen.hardware import generate, make_request
from ecckit.sim.verilog import CELLS, Netlist, PlacedCell
from ecckit.verify.hardware.delay import DELAYS, critical_path
from ecckit.verify.hardware.host import host_of

NAMES = {"top.a": [1], "top.b": [2], "top.c": [9]}


def netlist(*cells):
    """Each cell is its output, its kind and its inputs."""
    return Netlist({net: PlacedCell(kind, tuple(inputs)) for net, kind, *inputs in cells}, NAMES)


def test_every_cell_has_a_delay():
    assert DELAYS.keys() == CELLS.keys()


def test_a_path_is_the_sum_of_its_cells_and_their_loads():
    design = netlist((1, "DFF", 0), (2, "DFF", 0), (3, "INV", 1), (4, "XOR2", 3, 2), (9, "DFF", 4))
    slowest, direct = critical_path(design), critical_path(design, ["top.b"], ["top.c"])
    assert (slowest.gates, slowest.start, slowest.end) == (("INV", "XOR2"), "a", "c")
    assert slowest.fo4 == pytest.approx(((10 + 1) + (1 + 4) + (4 + 1) + 5) / 5)
    assert (direct.gates, direct.fo4) == (("XOR2",), pytest.approx(((10 + 4) + (4 + 1) + 5) / 5))


def test_four_times_the_load_costs_one_fo4():
    periods = [
        critical_path(netlist((1, "DFF", 0), *((net, "DFF", 1) for net in range(9, 9 + count)))).fo4
        for count in (4, 16, 64)
    ]
    assert periods == pytest.approx([3.8, 4.8, 5.8])


def test_a_loop_of_gates_is_a_failure():
    with pytest.raises(WrongCode, match="loop"):
        critical_path(netlist((3, "INV", 4), (4, "INV", 3), (9, "DFF", 4)))


def test_a_larger_digit_has_a_longer_path_through_the_multiplier(tmp_path):
    periods = []
    for digit in (1, 8):
        design, files = generate(make_request(koblitz(19, 1), digit=digit, timing="variable"))
        output.write(tmp_path, files)
        with host_of(tmp_path, design) as host:
            cells = host.workspace.synthesize(f"{design.name}_core")
        product = critical_path(cells, ["fau.t1", "fau.t2"], ["fau.z"])
        assert (product.start in ("t1", "t2"), product.end) == (True, "z")
        assert product.fo4 <= critical_path(cells).fo4
        periods.append(product.fo4)
    assert periods[1] > periods[0] + 3
