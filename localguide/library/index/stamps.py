"""Telling that a file has changed without opening it."""

import os
from contextlib import suppress
from pathlib import Path

Stamp = tuple[int, int, int]
"""Size, modification time and change time. A copy that keeps the first two still moves the third."""

# Merely looking at a folder changes these.
_LITTER = {".ds_store", "thumbs.db"}


def stamp_of(path: Path | os.DirEntry[str] | None) -> Stamp | None:
    """None where there is no such file."""
    if path is not None:
        with suppress(OSError):
            stat = path.stat()
            return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return None


def location_of(path: Path, guides: Path) -> str:
    return _as_text(path.relative_to(guides).as_posix())


def survey(folder: Path | str, without: Path, prefix: str = "") -> dict[str, Stamp]:
    """Every file's stamp by its location. This runs before each question, so it does no more than that."""
    stamps: dict[str, Stamp] = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            location = prefix + _as_text(entry.name)
            if entry.is_dir(follow_symlinks=False):
                if not entry.name.startswith(".") and Path(entry.path) != without:
                    stamps |= survey(entry.path, without, f"{location}/")
            elif entry.name.lower() not in _LITTER and (stamp := stamp_of(entry)):
                stamps[location] = stamp
    return stamps


def _as_text(name: str) -> str:
    """A name that is not UTF-8, as old archives leave them, could be neither stored nor shown."""
    return os.fsencode(name).decode(errors="backslashreplace")
