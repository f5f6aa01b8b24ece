"""Remembers what ecckit wrote, for the files that have no room for a checksum of their own.

The record is in the cache, so it is lost easily. Each command also has a way to know its files without it.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from ecckit.explore.cache import Cache
from ecckit.sim.native import cache_folder


def fingerprint(path: Path) -> str:
    """The SHA-256 of a file of any size."""
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(1 << 20):
            digest.update(chunk)
    return digest.hexdigest()


def remember(digest: str) -> None:
    with suppress(RuntimeError):  # The user has no home folder.
        _record().put(digest, {})


def remembers(digest: str) -> bool:
    with suppress(RuntimeError):
        return _record().get(digest) is not None
    return False


def _record() -> Cache:
    return Cache(cache_folder() / "written", "")
