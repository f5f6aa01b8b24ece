"""From a request for a coprocessor to the text of its files."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecckit import __version__
from ecckit.contract import hardware, manifest
from ecckit.contract.hardware import BASE_POINTS, PARTS, SUFFIX, TEST_BENCH, HardwareManifest
from ecckit.contract.records import digest
from ecckit.errors import InputError
from ecckit.gen import output
from ecckit.gen.hardware import control, test_bench
from ecckit.gen.names import check_prefix
from ecckit.gen.request import one_of
from ecckit.ref.curves import Curve, parameters_of
from ecckit.ref.curves.reserved import check_name
from ecckit.ref.curves.spec import CurveSpec, to_toml
from ecckit.ref.normal import Coprocessor
from ecckit.ref.normal.coprocessor import COORDINATES, TIMINGS, parts_of
from ecckit.templating import environment


@dataclass(frozen=True)
class CoprocessorRequest:
    coprocessor: Coprocessor
    name: str
    base_point: str

    @property
    def spec(self) -> str:
        """A user's curve is written beside the design, so the command doesn't depend on where its file was."""
        curve = self.coprocessor.curve
        return curve.name if parameters_of(curve).is_named else f"{self.name}.curve.toml"

    def command(self) -> str:
        """The shortest command that asks for this."""
        flags = (
            ("--name", self.name, parameters_of(self.coprocessor.curve).prefix),
            ("--timing", self.coprocessor.timing, TIMINGS[0]),
            ("--base-point", self.base_point, BASE_POINTS[0]),
            ("--digit", self.coprocessor.digit, 1),
            ("--coordinates", self.coprocessor.coordinates, COORDINATES[0]),
        )
        words = (word for flag, value, usual in flags if value != usual for word in (flag, str(value)))
        return shlex.join(["ecckit", "hw", self.spec, *words])


def make_request(
    spec: CurveSpec | Curve,
    *,
    name: str | None = None,
    base_point: str = BASE_POINTS[0],
    digit: int = 1,
    coordinates: str = COORDINATES[0],
    timing: str = TIMINGS[0],
) -> CoprocessorRequest:
    base_point = one_of(base_point, BASE_POINTS, "kind of base point")
    coordinates = one_of(coordinates, COORDINATES, "kind of coordinates")
    coprocessor = Coprocessor(spec, digit, coordinates, one_of(timing, TIMINGS, "timing class"))
    name = parameters_of(coprocessor.curve).prefix if name is None else name
    check_prefix(name)
    check_name(parameters_of(coprocessor.curve))
    return CoprocessorRequest(coprocessor, name, base_point)


def generate(request: CoprocessorRequest) -> tuple[HardwareManifest, dict[str, str]]:
    """The manifest, and every file's text."""
    coprocessor, name, context = request.coprocessor, request.name, _context(request)
    templates = {part: environment().get_template(f"hardware/{part}.v.j2") for part in (*PARTS, TEST_BENCH)}
    files = {f"{name}_{part}.v": template.render(context) for part, template in templates.items()}
    parameters = parameters_of(coprocessor.curve)
    if not parameters.is_named:
        banner = f"# SPDX-License-Identifier: {hardware.LICENSE}\n# Written by ecckit {__version__}.\n"
        files[request.spec] = banner + to_toml(parameters)
    design = HardwareManifest(
        name=name,
        spec=parameters.name,
        command=request.command(),
        curve=parameters.spec,
        digit=coprocessor.digit,
        coordinates=coprocessor.coordinates,
        base_point=request.base_point,
        timing=coprocessor.timing,
        files={file: digest(text.encode()) for file, text in files.items()},
    )
    return design, files | {name + SUFFIX: design.dumps()}


def check_folder(folder: Path, design: HardwareManifest, files: dict[str, str], force: bool) -> None:
    """Raises InputError if writing the files would lose something, or would clash with what is there."""
    if manifest.candidates(folder):
        raise InputError(f"{folder} holds kernels; write a coprocessor to a folder of its own")
    for path in hardware.candidates(folder):
        if path.name != design.name + SUFFIX and path.name.lower() == design.name.lower() + SUFFIX:
            raise InputError(f"the prefix {design.name} differs only in case from that of {path}")
    output.check_folder(folder, design.name + SUFFIX.removesuffix(".json"), files, force)


def _context(request: CoprocessorRequest) -> dict[str, Any]:
    coprocessor, loads_point = request.coprocessor, request.base_point == "loaded"
    basis, (program, multiplier) = coprocessor.basis, parts_of(coprocessor)
    m, generator = basis.degree, coprocessor.curve.generator

    def bit(coefficient: int) -> int:
        return m - 1 - coefficient % m

    def rotated(name: str, places: int) -> str:
        return f"{{{name}[{places - 1}:0], {name}[{m - 1}:{places}]}}" if places % m else name

    return {
        "P": request.name,
        "M": m,
        "command": request.command(),
        "version": __version__,
        "license": hardware.LICENSE,
        "coprocessor": coprocessor,
        "latency": coprocessor.latency,
        "curve": coprocessor.curve,
        "basis": basis,
        "loads_point": loads_point,
        "generator": [basis.from_polynomial(each) for each in (generator.x, generator.y)],
        "count_bits": hardware.count_bits(coprocessor),
        "key_bits": coprocessor.code_bits + hardware.count_bits(coprocessor),
        "sums": [list(map(bit, taps)) for taps in multiplier.taps],
        "unused": sorted(set(range(m)) - {bit(tap) for taps in multiplier.taps for tap in taps}),
        "terms": [(bit(i), bit(-i), min(i, m - i)) for i in range(m)],
        "layers": multiplier.layers(),
        "rotated_layers": [rotated(f"layer{n}", after) for n, (_, after) in enumerate(multiplier.layers(), 1)],
        "idle": multiplier.idle,
        "tests": test_bench.tests(coprocessor, loads_point),
        "rotated": rotated,
        "every": lambda signal: f"{{{m}{{{signal}}}}}",
        "number": lambda value: f"{m}'h{value:x}",
        **control.context(program, multiplier, loads_point, bool(coprocessor.latency)),
    }
