"""File operations for packs: small files, swapping folders, and checking for space."""

import ctypes
import errno
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from localguide.errors import SetupError
from localguide.support.atomic import write_atomically

_BLOCK, _SPARE_BYTES = 4096, 200_000
_AT_WORKING_FOLDER, _EXCHANGE = -100, 2


def put(path: Path, content: bytes | None) -> None:
    """Writes a file atomically, or removes it for None."""
    if content is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, content)


def content_of(path: Path) -> bytes | None:
    """Returns a file's bytes, or None where there is no such file."""
    return path.read_bytes() if path.exists() else None


def exchange(one: Path, other: Path) -> bool:
    """Swaps two folders in one step. False where the system or the disk has no such step."""
    if sys.platform == "win32":
        return False
    system, names = ctypes.CDLL(None, use_errno=True), (os.fsencode(one), os.fsencode(other))
    if hasattr(system, "renameat2"):
        failed = system.renameat2(_AT_WORKING_FOLDER, names[0], _AT_WORKING_FOLDER, names[1], _EXCHANGE)
    elif hasattr(system, "renamex_np"):
        failed = system.renamex_np(*names, _EXCHANGE)
    else:
        return False
    if failed and (code := ctypes.get_errno()) not in (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP):
        raise OSError(code, os.strerror(code), str(other))
    return not failed


def files_in(folder: Path) -> dict[str, Path]:
    """Returns all the files under a folder, by their names within it."""
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def check_room(needs: Iterable[tuple[Path, int]]) -> None:
    """Raises `SetupError` unless every disk has room for all its needs, each a file's path and size."""
    wanted: Counter[int] = Counter()
    folders: dict[int, Path] = {}
    for path, size in needs:
        folder = next(folder for folder in (path, *path.parents) if folder.is_dir())
        folders.setdefault(disk := folder.stat().st_dev, folder)
        wanted[disk] += size + _BLOCK
    for disk, size in wanted.items():
        if (free := shutil.disk_usage(folders[disk]).free) < size + _SPARE_BYTES:
            raise SetupError(
                f"The disk of {folders[disk]} is too full: this needs {megabytes(size + _SPARE_BYTES)} "
                f"of space, and {megabytes(free)} is free. Nothing was changed."
            )


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
