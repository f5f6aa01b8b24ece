"""`ecckit.generate`: what `ecckit gen`, `run` and `bench` do, for a notebook or a script."""

import operator
import os
import shutil
import tempfile
import warnings
import weakref
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ecckit.contract.signature import tidy_name
from ecckit.contract.subject import SubjectSpec
from ecckit.errors import InputError, WrongCode
from ecckit.explore.checking import verified
from ecckit.gen import kinds, output
from ecckit.gen.output import Output
from ecckit.gen.packaging import packaged
from ecckit.verify import Figures, Library, measure
from ecckit.verify.library import choose, load
from ecckit.verify.single import SingleCall


@dataclass(frozen=True)
class CallResult:
    """What one simulated call gave."""

    result: int | tuple[int, ...]  # a pair for a point or a signature, and the returned int if there is no output
    data: bytes  # the same, as `ecckit run` prints it, with its leading zeros
    returned: int | None
    error: str | None  # the header's name for a curve's refusal
    cycles: int  # instructions, for portable C and the Cortex-M7
    stack: int


class GeneratedLibrary:
    """The files of one request. `ecckit.generate` makes it."""

    def __init__(self, generated: Output) -> None:
        self._output = generated

    def __repr__(self) -> str:
        return f"<GeneratedLibrary: {self._output.manifest.command}>"

    @property
    def files(self) -> dict[str, str]:
        """The text of each file, by its name."""
        return dict(self._output.files)

    @property
    def manifest(self) -> dict[str, Any]:
        """As in the JSON file, with each function's method and its counted figures."""
        return self._output.manifest.to_json()

    def run(self, function: str, *operands: int | bytes, raw: bool = False) -> CallResult:
        """Calls it in the simulator, on the operands of `ecckit run`. A result that isn't the model's raises WrongCode.

        Give a string, such as a hash or an X25519 key, as bytes. With `raw`, a prime field's elements are in the
        kernels' own form.
        """
        parts = self._output.manifest.parts
        chosen = choose(parts, [tidy_name(str(function))])
        [(part, [name])] = [each for each in zip(parts, chosen, strict=True) if each[1]]
        done = SingleCall(part, name, [*map(_hex, operands)], raw).run(self._library.part(part))
        if not done.matches_model:
            raise WrongCode(f"the result of {part.symbol(name)} is not the model's")
        numbers = tuple(int(each or "0", 16) for each in done.output) or (done.returned or 0,)
        result, data = numbers if numbers[1:] else numbers[0], bytes.fromhex("".join(done.output))
        return CallResult(result, data, done.returned, done.error, done.cycles, done.stack)

    def measure(self, only: str | Sequence[str] | None = None) -> dict[str, Figures]:
        """Each function's mean `cycles`, `flash` and `stack`. The names of a curve's kernels begin with `fe_`."""
        own = f"{self._output.manifest.name}_"
        return {
            each.manifest.symbol(name).removeprefix(own): figures
            for each in measure(self._folder, only=_names(only))
            for name, figures in each.functions.items()
        }

    def write(self, folder: str | os.PathLike[str], *, force: bool = False) -> None:
        """As `ecckit gen --out` does: without `force`, it replaces only ecckit's own unchanged files."""
        if not os.fspath(folder).strip():
            raise InputError("the folder's name is empty; for the current folder, give .")
        for note in output.plan(Path(folder), self._output, force).carry_out().notes:
            warnings.warn(note, stacklevel=2)

    @cached_property
    def _folder(self) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="ecckit-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        output.write(folder, self._output.files)
        return folder

    @cached_property
    def _library(self) -> Library:
        return load(self._folder, self._output.manifest)


def generate(
    spec: SubjectSpec,
    target: str | None = None,
    *,
    mcu: str | None = None,
    name: str | None = None,
    only: str | Sequence[str] | None = None,
    timing: str = "constant",
    optimize: str = "speed",
    method: str | Sequence[str] = (),
    block: int | None = None,
    window: int | None = None,
    base_window: int | None = None,
    base_tables: int | None = None,
    field_window: int | None = None,
    karatsuba: int | None = None,
    unroll: str | None = None,
    max_flash: int | None = None,
    max_stack: int | None = None,
    api: str | None = None,
    pure_code: bool = False,
    reserve_r9: bool = False,
    use_fpu: bool = False,
    package: bool = True,
    verify: bool | None = None,
) -> GeneratedLibrary:
    """Generates a field's kernels or a curve's library, and writes no file. The options are those of `ecckit gen`.

    The code is checked in the simulator unless `verify` is false. If the tools are missing, that is a warning, or with
    a true `verify` it raises ToolMissing. Bad options raise InputError, and budgets that nothing fits Infeasible.
    """
    if spec is None:
        raise InputError("name a field or a curve")
    sizes = {"block": block, "window": window, "base_window": base_window, "base_tables": base_tables}
    sizes |= {"field_window": field_window, "karatsuba": karatsuba, "max_flash": max_flash, "max_stack": max_stack}
    words = {"mcu": mcu, "name": name, "timing": timing, "optimize": optimize, "unroll": unroll, "api": api}
    for option, word in {"target": target, **words}.items():
        if not isinstance(word, str) and (word is not None or option in ("timing", "optimize")):
            raise InputError(f"{option} must be a str, and is {word!r:.60}")
    options: dict[str, Any] = {option: _whole(size, option) for option, size in sizes.items() if size is not None}
    options |= words | {"pure_code": pure_code, "reserve_r9": reserve_r9, "use_fpu": use_fpu}
    methods = _words(method, "method")
    generated = kinds.generate(kinds.make_request(spec, target, only=_names(only), methods=methods, **options))
    skipped = None if verify is False else verified(generated, bool(verify))[1]
    written = packaged(generated) if package else generated
    for note in (*written.notes, *([f"not verified: {skipped}"] if skipped else [])):
        warnings.warn(note, stacklevel=2)
    return GeneratedLibrary(written)


def _words(names: str | Sequence[str], what: str) -> list[str]:
    """One text may list several, as on the command line."""
    texts = [names] if isinstance(names, str) else names
    if not isinstance(texts, Collection) or not all(isinstance(each, str) for each in texts):
        raise InputError(f"{what} must be a str or a list of them, and is {names!r:.60}")
    return " ".join(texts).replace(",", " ").split()


def _names(functions: str | Sequence[str] | None) -> list[str] | None:
    return None if functions is None else [*map(tidy_name, _words(functions, "only"))]


def _whole(number: Any, what: str) -> int:
    if not hasattr(number, "__index__") or number < 0:
        raise InputError(f"{what} must be an int that is not negative, and is {number!r:.60}")
    return operator.index(number)


def _hex(operand: int | bytes) -> str:
    if isinstance(operand, bytes | bytearray):
        return operand.hex()
    number = _whole(operand, "an operand that is not bytes")
    return number.to_bytes(max(1, -(-number.bit_length() // 8)), "big").hex()
