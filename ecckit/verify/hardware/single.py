"""One point multiplication in the coprocessor's Verilog, on values in the polynomial basis."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ecckit.contract.hardware import HardwareManifest
from ecckit.errors import InputError, WrongCode
from ecckit.ref import BinaryCurve, Koblitz, Point
from ecckit.ref.curves import parameters_of
from ecckit.ref.normal.coprocessor import Pair
from ecckit.verify.hardware.checks import judge
from ecckit.verify.hardware.host import HostJob, host_of
from ecckit.verify.hexadecimal import parse_number

_OPERANDS = {"point_mul": ("K", "X", "Y"), "base_mul": ("K",)}


@dataclass(frozen=True)
class HardwareRun:
    design: HardwareManifest
    function: str
    output: list[str]  # x and y, which are zeros after an error
    error: bool
    cycles: int
    simulator: str
    matches_model: bool


def _point(design: HardwareManifest, curve: BinaryCurve, x: int, y: int) -> Point | Pair:
    """A design that checks its point is given any pair of elements, so that its own refusal can be seen."""
    checks_point = design.timing == "constant" and design.loads_point
    if checks_point and max(x, y).bit_length() <= curve.field.degree and not parameters_of(curve).group.holds(x, y):
        return Pair(x, y)
    point = curve.point(x, y)
    if not (checks_point or point.in_subgroup):
        raise InputError(f"the point is on {curve.name}, but outside the subgroup of order n")
    if point != curve.generator and not design.loads_point:
        raise InputError(f"{design.name} has the generator hardwired, and takes no other point")
    return point


def run(folder: Path, design: HardwareManifest, function: str, operands: Sequence[str]) -> HardwareRun:
    if function not in _OPERANDS:
        raise InputError(f"a coprocessor has no function {function[:40]!r}; it has {' and '.join(_OPERANDS)}")
    if len(operands) != len(labels := _OPERANDS[function]):
        raise InputError(f"{function} got {len(operands)} operand(s); give `{' '.join([function, *labels])}`")
    k, *pair = map(parse_number, labels, operands)
    with host_of(folder, design) as host:
        coprocessor, curve = host.coprocessor, host.coprocessor.curve
        point = _point(design, curve, *pair) if pair else curve.generator
        job, simulator = HostJob("given", Koblitz(curve).tnaf(k), point), host.simulator_for(coprocessor.cycles(k))
        [outcome] = host.run([job], simulator)
    coordinates, failure = outcome.coordinates(), judge(coprocessor, job, outcome, "")
    if coordinates is None or outcome.status[:2] != "01":
        raise WrongCode(failure.message if failure else "")
    output = [f"{coprocessor.basis.to_polynomial(value):0{2 * curve.field.byte_length}x}" for value in coordinates]
    return HardwareRun(design, function, output, outcome.status[2] == "1", outcome.cycles, simulator, failure is None)
