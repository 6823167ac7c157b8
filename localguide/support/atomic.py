"""Writing a file so that a reader, or a run after a crash, finds all of the old one or all of the new."""

import errno
import hashlib
import os
import platform
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

_WINDOWS_PAUSES = 0.01, 0.05, 0.2, 0.5, 1, 2


@contextmanager
def atomic_write(
    path: Path, temporary: Path | None = None, *, mode: int = 0o666, sync: bool = True
) -> Iterator[BinaryIO]:
    """Opens a temporary file that replaces `path` when the block ends without an error.

    Its name is by default hidden and always the same, so the next try replaces what a killed one left.
    Writers that may run at once each name their own `temporary`. `mode` is for a file that is new.
    Without `sync`, a power cut may damage the file.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256(os.fsencode(path.name)).hexdigest()
    temporary = temporary or path.with_name(f".{digest[:16]}.partial")
    # A link left in its place must not be written through.
    temporary.unlink(missing_ok=True)
    try:
        with open(temporary, "x+b", opener=partial(os.open, mode=mode)) as file:
            if path.exists():
                shutil.copymode(path, temporary)
            yield file
            if sync:
                file.flush()
                os.fsync(file.fileno())
        _replace(temporary, path)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
    if sync:
        sync_folder(path.parent)


def _replace(temporary: Path, path: Path) -> None:
    """Renames over a file. Windows refuses while a reader or a virus scanner has it open, so that waits."""
    for pause in _WINDOWS_PAUSES if platform.system() == "Windows" else ():
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)


def write_atomically(path: Path, content: bytes) -> None:
    with atomic_write(path) as file:
        file.write(content)


def copy_atomically(source: Path, target: Path) -> None:
    with source.open("rb") as original, atomic_write(target) as copy:
        shutil.copyfileobj(original, copy)


def sync_folder(folder: Path) -> None:
    """Flushes a folder's renames to the disk, where the system and the disk can."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)
