"""The flash and the stack that the documented compilers give each function at -Os.

`python -m bench.c_layer` measures them over many libraries, and records the most of each in a file for each target.
The generator only reads those files, so its output doesn't depend on the tools that are installed.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple


class FunctionFigures(NamedTuple):
    flash: int
    overhead: int  # its stack beyond its declared variables


def variant_key(name: str, uses: Iterable[str]) -> str:
    """Plans give one name to different functions, and what each of those uses tells them apart."""
    return f"{name}({' '.join(sorted(uses))})"


@dataclass(frozen=True)
class MeasuredFunctions:
    path: Path

    @cached_property
    def recorded(self) -> dict[str, FunctionFigures]:
        return {key: FunctionFigures(*figures) for key, figures in json.loads(self.path.read_bytes()).items()}

    def figures(self, name: str, uses: Iterable[str], family: str) -> FunctionFigures:
        """A variant that was never measured counts as the largest of its name, or else as the largest of all.

        A family of libraries has a key of its own where it takes less than others do. That key ends in `family`.
        """
        key = variant_key(name, uses)
        if figures := self.recorded.get(key + family) or self.recorded.get(key):
            return figures
        alike = [figures for key, figures in self.recorded.items() if key.startswith(f"{name}(")]
        return most_of(alike or self.recorded.values())

    def write(self, figures: Mapping[str, FunctionFigures]) -> None:
        lines = (f"  {json.dumps(key)}: {json.dumps(figures[key])}" for key in sorted(figures))
        self.path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def most_of(figures: Iterable[FunctionFigures]) -> FunctionFigures:
    return FunctionFigures(*map(max, zip(*figures, strict=True)))
