"""The manifest, `P.json`: what was generated, from what, and the promises that `verify` holds it to."""

import re
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from ecckit import __version__
from ecckit.contract.catalog import SIGNATURES
from ecckit.contract.curve_functions import FIELD_SUFFIX, curve_functions
from ecckit.contract.functions import Layout, Timing
from ecckit.contract.records import dumps, entry, load_record, read_json
from ecckit.contract.signature import Signature
from ecckit.contract.subject import Kind, Subject, kind_of, parse_subject
from ecckit.errors import InputError
from ecckit.ref.curves.spec import NAMES as CURVE_NAMES

FORMAT = 2
_FIRST_RELEASE = "0.1.0"  # That release wrote no key `version`.
PREFIX = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_FILE_NAME = r"\w+(\.\w+)+"
_RELATIVE_PATH = r"(\w+/)*" + _FILE_NAME


@dataclass(frozen=True)
class Kernel:
    """How one function was made, and the generator's own figures for it."""

    method: str
    design: str  # the method's parameters, in words
    timing: Timing
    cycles: int  # static count with call and return; an estimate of the mean for variable-time code
    flash: int  # It counts every routine and table that is used, and the most padding that alignment can add.
    stack: int  # the most bytes below the caller's stack pointer, return address included


@dataclass(frozen=True)
class Manifest:
    """The record of one prefix. A curve's figures and files include its field's, and its layout is its field's."""

    name: str
    spec: str
    command: str
    target: str
    mcu: str
    timing: Timing
    options: dict[str, Any]
    layout: Layout
    flash: int
    stack: int
    max_flash: int
    max_stack: int
    functions: dict[str, Kernel]
    files: dict[str, str]  # file name -> digest
    packaging: dict[str, str] = field(default_factory=dict)  # the same for build files and examples, by relative path
    curve: str | dict[str, str] | None = None  # what `any_curve` takes: a name, or the keys of a curve file
    kernels: "Manifest | None" = None  # the manifest of a curve's field, if any of its functions was written
    montgomery: bool = False  # whether a prime field's elements are in Montgomery form
    version: str = __version__  # the version of ecckit that wrote it

    @property
    def is_first_release(self) -> bool:
        """Later releases promise more, and a folder is held only to what its own release promised."""
        return self.version == _FIRST_RELEASE

    @property
    def parts(self) -> list["Manifest"]:
        """Each prefix that has functions here: a curve's field comes before the curve."""
        return [part for part in (self.kernels, self) if part and part.functions]

    @cached_property
    def kind(self) -> Kind:
        return _recorded_kind(self.spec, self.curve)

    @cached_property
    def subject(self) -> Subject:
        """Raises InputError if the manifest was edited to name a field or a curve that doesn't exist."""
        return parse_subject(self.curve or self.spec, self.kind)

    @property
    def is_generated(self) -> bool:
        """Whether `gen` wrote it. The tests write manifests for kernels of their own."""
        return self.command.startswith("ecckit ")

    def signature(self, function: str) -> Signature:
        return (curve_functions(self.subject.curve) if self.kind is Kind.CURVE else SIGNATURES[self.kind])[function]

    def symbol(self, function: str) -> str:
        return f"{self.name}_{function}"

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "SPDX-License-Identifier": "MIT-0", **asdict(self)}

    def dumps(self) -> str:
        return dumps(self.to_json())


def load(path: Path) -> Manifest:
    return load_record(path, range(FORMAT, FORMAT + 1), _parse, "gen")


def candidates(folder: Path) -> list[Path]:
    """The JSON files in `folder` that are manifests, or were until something damaged them. Renamed copies aren't."""
    return [path for path in sorted(folder.glob("*.json")) if path.is_file() and _resembles_manifest(path)]


def find(folder: Path, name: str | None = None) -> list[Manifest]:
    """Every prefix in `folder`, or the one called `name`; a curve brings its field. Finding none is an error."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder" if folder.exists() else f"there is no folder {folder}")
    paths = candidates(folder)
    if not paths:
        raise InputError(f"{folder} holds no ecckit manifest: write kernels there with `ecckit gen`")
    chosen = [path for path in paths if name in (None, path.stem)]
    found = [part for path in chosen for part in _parts(path)]
    found = found or [
        part for path in paths if path.stem + FIELD_SUFFIX == name for part in _parts(path) if part.name == name
    ]
    if not found:
        raise InputError(f"{folder} has no prefix {name!r}; it has {', '.join(path.stem for path in paths)}")
    return found


def _parts(path: Path) -> list[Manifest]:
    """Refuses a manifest that would leave the sources named like it unchecked."""
    found = load(path)
    if found.name != path.stem:
        raise InputError(f"{path} is damaged: it is the manifest of {found.name}, not of {path.stem}")
    if not found.functions and path.with_suffix(".c").exists():
        raise InputError(f"{path} is damaged: it lists no function of {path.stem}.c")
    return found.parts


def _resembles_manifest(path: Path) -> bool:
    try:
        body = read_json(path)
    except InputError:
        return path.with_suffix(".h").exists()
    if not isinstance(body, dict) or len({"format", "spec", "functions", "layout", "files"} & body.keys()) < 3:
        return False
    return body.get("name") == path.stem or path.with_suffix(".h").exists()


def _recorded_kind(spec: str, curve: str | dict[str, str] | None) -> Kind:
    """The file has no key for the kind. Only a curve has the key `curve`, and a field's spec tells its own kind."""
    if curve:
        return Kind.CURVE
    return Kind.PRIME_FIELD if kind_of(spec) is Kind.PRIME_FIELD else Kind.BINARY_FIELD


def _parse_kernel(body: dict[str, Any]) -> Kernel:
    return Kernel(
        entry(body, "method", str),
        entry(body, "design", str),
        Timing(entry(body, "timing", str)),
        *(entry(body, key, int) for key in ("cycles", "flash", "stack")),
    )


def _parse_curve(body: dict[str, Any], name: str) -> tuple[str | dict[str, str] | None, Manifest | None]:
    curve = body.get("curve")
    # A string is a name: a manifest never sends its reader to another file.
    if not (curve is None or isinstance(curve, dict) or curve in CURVE_NAMES):
        raise ValueError(f"'curve' can't be {curve!r:.80}")
    kernels = None if body.get("kernels") is None else _parse(entry(body, "kernels", dict))
    if kernels and (not curve or kernels.curve or kernels.name != name + FIELD_SUFFIX):
        raise ValueError("its kernels are not those of its curve's field")
    return curve, kernels


def _parse(body: dict[str, Any]) -> Manifest:
    name = entry(body, "name", str)
    if not PREFIX.fullmatch(name):
        raise ValueError(f"the name {name!r} is not a C identifier")
    functions, files, layout = (entry(body, key, dict) for key in ("functions", "files", "layout"))
    packaging = entry(body, "packaging", dict) if "packaging" in body else {}
    curve, kernels = _parse_curve(body, name)
    if not functions and not kernels:
        raise ValueError("it lists no function")
    kind = _recorded_kind(entry(body, "spec", str), curve)
    known = SIGNATURES[kind]
    for function in functions:
        if function not in known:
            raise ValueError(f"there is no function {function!r}")
        for needed in known[function].needs:
            if needed not in functions:
                raise ValueError(f"it lists {function} without {needed}")
    for file in (*files, *packaging):
        if not re.fullmatch(_FILE_NAME if file in files else _RELATIVE_PATH, file):
            raise ValueError(f"{file!r} is not the name of a file in its folder")
    return Manifest(
        name=name,
        spec=entry(body, "spec", str),
        command=entry(body, "command", str),
        target=entry(body, "target", str),
        mcu=entry(body, "mcu", str),
        timing=Timing(entry(body, "timing", str)),
        options=entry(body, "options", dict),
        layout=Layout(**{each.name: entry({"key": 0} | layout, each.name, int) for each in fields(Layout)}),
        flash=entry(body, "flash", int),
        stack=entry(body, "stack", int),
        max_flash=entry(body, "max_flash", int),
        max_stack=entry(body, "max_stack", int),
        functions={function: _parse_kernel(entry(functions, function, dict)) for function in functions},
        files={file: entry(files, file, str) for file in files},
        packaging={file: entry(packaging, file, str) for file in packaging},
        curve=curve,
        kernels=kernels,
        # The first release had only Optimal Prime Fields, and no such key.
        montgomery=entry(body, "montgomery", bool) if "montgomery" in body else kind is Kind.PRIME_FIELD,
        version=entry(body, "version", str) if "version" in body else _FIRST_RELEASE,
    )
