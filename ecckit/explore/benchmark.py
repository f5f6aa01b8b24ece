"""Measured figures, beside the published ones."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ecckit.contract.catalog import SIGNATURES
from ecckit.errors import Infeasible, InputError
from ecckit.explore.published import best_record, recorded_as
from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.request import Request
from ecckit.isa.targets import choose_part
from ecckit.progress import Progress
from ecckit.verify import measure

_DEFAULT_TARGET = "avr"
# By target: field and timing class of gen's default output, and the functions that are measured.
HEADLINES = {
    "avr": (
        ("233", "variable", ("mul", "inv", "mul_wide", "mul_prepared")),
        ("233", "constant", ("mul", "sqr", "inv", "mul_wide", "reduce", "mul_prepared")),
        ("163", "variable", ("mul", "inv")),
        ("163", "constant", ("mul", "sqr", "inv")),
        ("283", "variable", ("mul", "inv")),
        ("283", "constant", ("mul", "sqr", "inv")),
        ("128", "variable", ("mul", "update")),
        ("128", "constant", ("mul", "sqr", "update", "key_init", "key_update")),
        ("polyval", "constant", ("mul", "update")),
        ("aes", "constant", ("scale_add",)),
    ),
    "msp430": (
        ("163", "constant", ("mul", "sqr", "inv", "mul_wide")),
        ("233", "constant", ("mul", "sqr", "inv")),
        ("283", "constant", ("mul", "sqr", "inv")),
        ("128", "constant", ("mul", "update", "key_init", "key_update")),
        ("polyval", "constant", ("update",)),
        ("aes", "constant", ("scale_add",)),
    ),
    "thumb": (
        ("233", "variable", ("sqr", "inv")),
        ("233", "constant", ("mul", "sqr", "inv")),
        ("163", "constant", ("mul", "sqr", "inv")),
        ("283", "constant", ("mul", "sqr", "inv")),
        ("128", "constant", ("mul", "update", "key_init", "key_update")),
        ("polyval", "constant", ("update",)),
        ("aes", "constant", ("scale_add",)),
    ),
    "c": (
        ("233", "constant", ("mul", "sqr", "inv")),
        ("128", "constant", ("mul", "update", "key_init", "key_update")),
        ("polyval", "constant", ("update",)),
        ("aes", "constant", ("scale_add",)),
    ),
}
_PRIME_SIZES = {"avr": (160, 192, 224, 256), "msp430": (160, 256), "thumb": (160, 256), "c": (256,)}
_USUAL_PRIMES = {
    "2^255-19": ("add", "mul", "sqr", "inv"),
    "P-256.p": ("add", "mul", "sqr", "inv"),
    **dict.fromkeys(("secp256k1.p", "P-384.p", "brainpoolP256r1.p", "2^130-5", "p=3329"), ("mul", "sqr")),
}
PRIME_HEADLINES = {
    target: (
        *((spec, "constant", functions) for spec, functions in _USUAL_PRIMES.items()),
        *((f"opf{bits}", "constant", ("add", "mul", "sqr")) for bits in sizes),
    )
    for target, sizes in _PRIME_SIZES.items()
}
_BOTH = ("base_mul", "point_mul")
CURVE_HEADLINES = {
    "avr": (
        ("K-233", "variable", (*_BOTH, "ecdh")),
        ("K-233", "constant", (*_BOTH, "ecdh")),
        ("K-163", "variable", ("point_mul",)),
        ("K-283", "constant", ("point_mul",)),
    ),
    "msp430": (("K-163", "variable", ("point_mul",)), ("K-283", "constant", ("point_mul",))),
    "thumb": (("K-233", "variable", _BOTH), ("K-233", "constant", _BOTH), ("K-283", "constant", ("point_mul",))),
    "c": (("K-233", "constant", _BOTH),),
}
PRIME_CURVE_HEADLINES = {
    target: tuple(
        (f"{shape}{bits}", timing, ("point_mul",))
        for shape, timing in (("glv", "variable"), ("glv", "constant"), ("mont", "constant"))
        for bits in sizes
    )
    for target, sizes in _PRIME_SIZES.items()
}
_STANDARD_CURVES = {"P-256": ("ecdh", "sign", "verify"), "X25519": ("ecdh",), "Ed25519": ("sign", "verify")}
STANDARD_HEADLINES = {
    target: tuple((spec, "constant", functions) for spec, functions in (_STANDARD_CURVES | more).items())
    for target, more in {
        "avr": {"secp256k1": ("ecdh",)},
        "msp430": {},
        "thumb": {"secp256k1": ("verify",)},
        "c": {},
    }.items()
}
PART_HEADLINES = (
    *((spec, "constant", ("mul",)) for spec in ("233", "2^255-19", "P-256.p")),
    *((spec, "constant", functions) for spec, functions in _STANDARD_CURVES.items()),
)


@dataclass(frozen=True)
class Row:
    name: str
    spec: str
    target: str
    mcu: str
    timing: str
    function: str
    method: str
    cycles: int  # the simulated mean; instructions, for portable C and the Cortex-M7
    min_cycles: int
    max_cycles: int
    flash: int
    stack: int
    published: int | None
    source: str | None
    data_bytes: int | None  # the length of the string that it was given
    mix: dict[str, float]  # mean cycles by group of instructions, where the target has a table of energy


def measure_folder(
    folder: Path, name: str | None = None, only: Sequence[str] | None = None, progress: Progress | None = None
) -> list[Row]:
    rows = []
    for measurement in measure(folder, name, only=only, progress=progress):
        manifest = measurement.manifest
        for function, figures in measurement.functions.items():
            record = best_record(recorded_as(manifest.mcu), manifest.subject, function, manifest.timing)
            row = Row(
                name=manifest.name,
                spec=manifest.spec,
                target=manifest.target,
                mcu=manifest.mcu,
                timing=manifest.timing.value,
                function=function,
                method=manifest.functions[function].method,
                cycles=round(figures.cycles),
                min_cycles=figures.min_cycles,
                max_cycles=figures.max_cycles,
                flash=figures.flash,
                stack=figures.stack,
                published=record.cycles if record else None,
                source=record.source if record else None,
                data_bytes=figures.length or None,
                mix=figures.mix,
            )
            rows.append(row)
    return rows


@contextmanager
def generated(request: Request) -> Iterator[Path]:
    """A temporary folder with the request's files in it."""
    with tempfile.TemporaryDirectory() as folder:
        output.write(Path(folder), generate(request).files)
        yield Path(folder)


def headlines(
    target: str | None = None, only: Sequence[str] | None = None, progress: Progress | None = None
) -> list[Row]:
    """Generates and measures what others have published figures for. `only` replaces the functions."""
    _check_functions(only)
    target = _DEFAULT_TARGET if target is None else target.strip().lower()
    kinds = (standard_headlines, field_headlines, prime_headlines, curve_headlines, prime_curve_headlines)
    return [row for kind in kinds for row in kind(target, only, progress)]


def part_headlines(mcu: str, only: Sequence[str] | None = None, progress: Progress | None = None) -> list[Row]:
    """A few fields and the standard curves, each in the part's default budgets. What doesn't fit is left out."""
    _check_functions(only)
    part, rows = choose_part(None, mcu), []
    for index, (spec, timing, functions) in enumerate(PART_HEADLINES):
        if progress:
            progress(spec, index, len(PART_HEADLINES))
        with suppress(Infeasible):
            rows += _measure(make_request(spec, None, mcu=part.name, timing=timing), only or functions)
    return rows


def _check_functions(only: Sequence[str] | None) -> None:
    for name in only or ():
        if not any(name in signatures for signatures in SIGNATURES.values()):
            raise InputError(f"there is no function {name[:80]!r}; `ecckit list functions` shows them")


def standard_headlines(target: str, only: Sequence[str] | None = None, progress: Progress | None = None) -> list[Row]:
    return _measure_all(STANDARD_HEADLINES, target, only, progress)


def field_headlines(target: str, only: Sequence[str] | None = None, progress: Progress | None = None) -> list[Row]:
    return _measure_all(HEADLINES, target, only, progress)


def prime_headlines(target: str, only: Sequence[str] | None = None, progress: Progress | None = None) -> list[Row]:
    return _measure_all(PRIME_HEADLINES, target, only, progress)


def curve_headlines(target: str, only: Sequence[str] | None = None, progress: Progress | None = None) -> list[Row]:
    return _measure_all(CURVE_HEADLINES, target, only, progress)


def prime_curve_headlines(
    target: str, only: Sequence[str] | None = None, progress: Progress | None = None
) -> list[Row]:
    return _measure_all(PRIME_CURVE_HEADLINES, target, only, progress)


def _measure_all(
    table: Mapping[str, Sequence[tuple[str, str, Sequence[str]]]],
    target: str,
    only: Sequence[str] | None,
    progress: Progress | None,
) -> list[Row]:
    if target not in table:
        raise InputError(f"there is no target {target[:80]!r}; choose from {', '.join(table)}")
    rows = []
    for index, (spec, timing, functions) in enumerate(table[target]):
        if progress:
            progress(f"{spec} in {timing} time", index, len(table[target]))
        rows += _measure(make_request(spec, target, timing=timing), only or functions)
    return rows


def _measure(request: Request, functions: Sequence[str]) -> list[Row]:
    if not (wanted := [name for name in functions if name in request.functions]):
        return []
    with generated(request) as folder:
        return measure_folder(folder, only=wanted)
