"""Telling files apart by their content."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(files: Mapping[str, Path]) -> str:
    """Returns one digest of the files' names and contents."""
    listed = json.dumps({name: _remembered_digest(path) for name, path in files.items()}, sort_keys=True)
    return hashlib.sha256(listed.encode()).hexdigest()[:32]


def _remembered_digest(path: Path) -> str:
    """Returns a file's digest. That of a large one is cached for as long as the file is unchanged."""
    stat = path.stat()
    return _digest_at(path, stat.st_size, stat.st_ctime_ns) if stat.st_size > 2**20 else sha256_of(path)


@lru_cache(maxsize=256)
def _digest_at(path: Path, *_signature: int) -> str:
    return sha256_of(path)
