"""Finished trials, kept on disk by a hash of all that they depend on.

The hash is of the trial's command, a curve's parameters and ecckit's own code. It doesn't cover the compilers.

From an empty cache on an x86-64 server, `time ecckit explore 233 --target avr` showed 60 seconds on 2 cores, and the 75
designs of `ecckit explore K-233 --target avr` took 163 seconds of CPU.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import ecckit

_SOURCES = (".py", ".c", ".h", ".ld", ".j2")


def code_version(*others: Path) -> str:
    """A hash of ecckit's own code and templates, and of these files."""
    package = Path(ecckit.__file__).parent
    folders = [package] if (package / "_templates").is_dir() else [package, package.parent / "templates"]
    digest = hashlib.sha256()
    for path in (*(path for folder in folders for path in sorted(folder.rglob("*"))), *others):
        if path.suffix in _SOURCES:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


class Cache:
    """One small file for each entry. A folder that can't be written, or a damaged entry, only costs time."""

    def __init__(self, folder: Path, version: str, reads: bool = True) -> None:
        self.folder, self._version, self._reads = folder, version, reads

    def _path(self, key: str) -> Path:
        return self.folder / f"{hashlib.sha256(f'{self._version} {key}'.encode()).hexdigest()[:32]}.json"

    def get(self, key: str) -> dict[str, Any] | None:
        with suppress(OSError, ValueError, RecursionError):
            kept = json.loads(self._path(key).read_bytes()) if self._reads else None
            if (
                isinstance(kept, dict)
                and isinstance(entry := kept.get("entry"), dict)
                and kept == _with_checksum(key, entry)
            ):
                return entry
        return None

    def put(self, key: str, entry: dict[str, Any]) -> None:
        path = self._path(key)
        staged = path.with_suffix(f".{os.getpid()}.tmp")
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                staged.write_text(json.dumps(_with_checksum(key, entry)), encoding="utf-8")
                staged.replace(path)
            finally:
                staged.unlink(missing_ok=True)


def _with_checksum(key: str, entry: dict[str, Any]) -> dict[str, Any]:
    """An entry is stored with a checksum, since a damaged digit leaves valid JSON."""
    return {"key": key, "entry": entry, "checksum": hashlib.sha256(json.dumps(entry).encode()).hexdigest()}
