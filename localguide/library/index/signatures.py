"""Telling that a file has changed without opening it."""

import os
from contextlib import suppress
from pathlib import Path

Signature = tuple[int, int, int]
"""Size, modification time and change time. A copy that keeps the first two still moves the third."""

# Merely looking at a folder changes these.
_SYSTEM_FILES = {".ds_store", "thumbs.db"}


def signature_of(path: Path | os.DirEntry[str] | None) -> Signature | None:
    """Returns a file's signature, or None where there is no such file."""
    if path is not None:
        with suppress(OSError):
            stat = path.stat()
            return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return None


def location_of(path: Path, guides: Path) -> str:
    """Returns a file's path within the city's folder, as sources cite it."""
    return _as_text(path.relative_to(guides).as_posix())


def scan_folder(folder: Path | str, without: Path, prefix: str = "") -> dict[str, Signature]:
    """Returns every file's signature by its location. It runs before each question, so it does no more."""
    signatures: dict[str, Signature] = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            location = prefix + _as_text(entry.name)
            if entry.is_dir(follow_symlinks=False):
                if not entry.name.startswith(".") and Path(entry.path) != without:
                    signatures |= scan_folder(entry.path, without, f"{location}/")
            elif entry.name.lower() not in _SYSTEM_FILES and (signature := signature_of(entry)):
                signatures[location] = signature
    return signatures


def _as_text(name: str) -> str:
    """Returns a name with its bytes that are not UTF-8 escaped, so that it can be stored and shown."""
    return os.fsencode(name).decode(errors="backslashreplace")
