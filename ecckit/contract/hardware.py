"""What a generated coprocessor promises: its interface, and its manifest, `P.hw.json`."""

import re
from dataclasses import asdict, dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

from ecckit import __version__
from ecckit.contract.manifest import PREFIX
from ecckit.contract.records import dumps, entry, load_record
from ecckit.errors import InputError
from ecckit.ref.curves.spec import NAMES
from ecckit.ref.normal import Coprocessor
from ecckit.ref.normal.scalars import Key

FORMAT = 2
LICENSE = "MIT-0"
SUFFIX = ".hw.json"
BASE_POINTS = ("loaded", "hardwired")
PARTS = ("core", "control", "fau", "registers")  # Each is a Verilog module, in the file P_part.v.
TEST_BENCH = "tb"


class Command(IntEnum):
    NOTHING = 0
    LOAD_KEY = 1
    LOAD_X = 2
    LOAD_Y = 3
    FETCH_X = 4
    FETCH_Y = 5
    NEXT_BIT = 6


def count_bits(coprocessor: Coprocessor) -> int:
    return coprocessor.code_bits.bit_length()


def key_string(coprocessor: Coprocessor, key: Key) -> str:
    """The bits, in the order in which they are loaded."""
    assert len(key.code) <= coprocessor.code_bits
    return key.code.ljust(coprocessor.code_bits, "0") + f"{key.digits:0{count_bits(coprocessor)}b}"


@dataclass(frozen=True)
class HardwareManifest:
    name: str
    spec: str
    command: str
    curve: str | dict[str, str]  # a name, or the keys of a curve file
    digit: int
    coordinates: str
    base_point: str
    timing: str
    files: dict[str, str]  # file name -> digest
    format: int = FORMAT

    @property
    def erases(self) -> bool:
        """Whether it promises that a reset and the end of a run erase the key, and what came from it."""
        return self.format >= 2

    @property
    def loads_point(self) -> bool:
        return self.base_point == "loaded"

    def coprocessor(self) -> Coprocessor:
        try:
            return Coprocessor(self.curve, self.digit, self.coordinates, self.timing)
        except InputError as error:
            raise InputError(f"{self.name}{SUFFIX} is damaged: {error}") from None

    def describe(self) -> str:
        shape = f"{self.coordinates} coordinates, digit size {self.digit}, {self.base_point} base point"
        return f"{self.spec} in {self.timing} time, {shape}"

    def to_json(self) -> dict[str, Any]:
        return {"format": self.format, "SPDX-License-Identifier": LICENSE, "version": __version__, **asdict(self)}

    def dumps(self) -> str:
        return dumps(self.to_json())


def load(path: Path) -> HardwareManifest:
    return load_record(path, range(1, FORMAT + 1), _parse, "hw")


def candidates(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob(f"*{SUFFIX}") if path.is_file())


def find(folder: Path, name: str | None = None) -> list[HardwareManifest]:
    """Every coprocessor in the folder, or the one named. A folder of kernels has none."""
    paths = {path.name.removesuffix(SUFFIX): path for path in candidates(folder)}
    if paths and name is not None and name not in paths:
        raise InputError(f"{folder} has no prefix {name!r}; it has {', '.join(paths)}")
    return [load(path) for prefix, path in paths.items() if name in (None, prefix)]


def _parse(body: dict[str, Any]) -> HardwareManifest:
    name, curve, files = entry(body, "name", str), body.get("curve"), entry(body, "files", dict)
    if not PREFIX.fullmatch(name):
        raise ValueError(f"the name {name!r} is not an identifier")
    if not (isinstance(curve, dict) or curve in NAMES):  # A manifest may not name another file.
        raise ValueError(f"'curve' can't be {curve!r:.80}")
    if entry(body, "base_point", str) not in BASE_POINTS:
        raise ValueError(f"'base_point' can't be {body['base_point']!r:.80}")
    for file in files:
        if not re.fullmatch(r"\w+(\.\w+)+", file):
            raise ValueError(f"{file!r} is not the name of a file in its folder")
    return HardwareManifest(
        name=name,
        spec=entry(body, "spec", str),
        command=entry(body, "command", str),
        curve=curve,
        digit=entry(body, "digit", int),
        coordinates=entry(body, "coordinates", str),
        base_point=body["base_point"],
        timing=entry(body, "timing", str) if body["format"] >= 2 else "variable",
        files={file: entry(files, file, str) for file in files},
        format=body["format"],
    )
