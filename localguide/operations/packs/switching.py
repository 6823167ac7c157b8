"""Exchanging a city's folder for another, with its index and settings, and keeping the one that goes.

The exchange decides. Until then everything can be taken back, and after it only renames are left, which
whoever comes next can finish.
"""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, ConfigDict, ValidationError

from localguide.errors import SetupError
from localguide.library.index import folder_versions
from localguide.library.index.folder_versions import VERSION_FILE, version_of
from localguide.operations.packs import disk
from localguide.providers.hub import fingerprint
from localguide.support.atomic import copy_atomically, sync_folder

Contents = dict[Path, bytes | None]
"""Small files of settings. None is a file that is not there."""

_RECORD = "switch.json"


class Switch(BaseModel):
    """The record of one switch, from which it can be finished or undone."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    version: Literal[1] = 1
    source: Path | None
    """The folder that comes, within the packs' folder."""
    edition: str | None
    """The version of that folder."""
    indexes: Path
    before: Contents
    after: Contents


def mark_new_version(folder: Path, *, is_from_pack: bool) -> None:
    """Marks the folder as a new version. A pack's marker notes its content, to show any later change."""
    content = _content(folder) if is_from_pack else _packed_content(folder)
    disk.put(folder / VERSION_FILE, f"1 {secrets.token_hex(8)} {content}\n".encode())


def read_switch(folder: Path) -> Switch:
    try:
        return Switch.model_validate_json((folder / _RECORD).read_bytes())
    except ValidationError as error:
        raise SetupError(f"{folder / _RECORD} is damaged, or from a newer localguide.") from error


def backups_of(guides: Path) -> list[Path]:
    """Returns the backups' folders, oldest first. Each has a record, and the guides if there were any."""
    return sorted(folder_versions.packs_folder_of(guides).glob("before-" + "[0-9]" * 6))


class Switcher:
    """Swaps one city's folder for another version, and keeps a backup of the one that goes."""

    def __init__(self, guides: Path) -> None:
        self.guides, self.folder = guides, folder_versions.packs_folder_of(guides)
        self.incoming = self.folder / "incoming"
        self._aside = folder_versions.outgoing_folder(guides)
        self._work = self._aside.parent

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Holds the city's lock, and recovers from an interrupted switch before and after."""
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.folder / "lock").acquire(timeout=0)
        except Timeout as error:
            raise SetupError(f"Another pack is being unpacked into {self.guides}. Wait for it.") from error
        with lock:
            self._recover()
            try:
                yield
            finally:
                # What cannot be tidied now is tidied by the next run.
                with suppress(OSError):
                    self._recover()

    def switch(
        self, source: Path | None, indexes: Path, coming: Mapping[str, Path], settings: Contents
    ) -> None:
        """Puts a new version of the folder, its indexes and the settings in place.

        `source` is marked. `coming` are its indexes by name, which go into `indexes`.
        """
        version = version_of(source) if source else None
        after = {path: content for path, content in settings.items() if disk.content_of(path) != content}
        before = {path: disk.content_of(path) for path in after}
        within = source.relative_to(self.folder) if source else None
        record = Switch(source=within, edition=version, indexes=indexes, before=before, after=after)
        # The user's own settings may hold a login.
        self._work.mkdir(mode=0o700)
        disk.put(self._work / _RECORD, record.model_dump_json().encode())
        for path, content in before.items():
            if path.suffix == ".yaml":
                disk.put(self._work / path.name, content)
        for name, index in coming.items():
            copy_atomically(index, folder_versions.staged_index(indexes / name, version))
        with ExitStack() as locks:
            # No update of an index may read half of one folder and half of the other.
            for name in sorted({*coming, *(index.name for index in indexes.glob("*.zip"))}):
                locks.enter_context(FileLock((indexes / name).with_suffix(".lock")))
                if source and (indexes / name).exists():
                    copy_atomically(indexes / name, self._work / "indexes" / name)
            for path, content in after.items():
                disk.put(path, content)
            if source:
                self._exchange(source)
            with suppress(OSError):
                sync_folder(self.guides.parent)
                for name in coming:
                    folder_versions.activate_staged_index(indexes / name, self.guides)

    def _exchange(self, source: Path) -> None:
        if self.guides.exists():
            shutil.copymode(self.guides, source)
            if disk.exchange(source, self.guides):
                return
            self.guides.rename(self._aside)
        source.rename(self.guides)

    def _recover(self) -> None:
        """Finishes a switch that happened, and takes back one that did not."""
        if (self._work / _RECORD).exists():
            record = read_switch(self._work)
            if record.source is None:
                happened = all(disk.content_of(path) == content for path, content in record.after.items())
            else:
                happened = version_of(self.folder / record.source) != record.edition
            (self._finish if happened else self._take_back)(record)
        for leftover in (self._work, self.incoming, self.folder / "building"):
            self._discard(leftover)
        for older in backups_of(self.guides)[:-1]:
            self._discard(older / "indexes")
            if _is_as_packed(older / "guides"):
                self._discard(older / "guides")

    def _finish(self, record: Switch) -> None:
        if record.source and (self.folder / record.source).exists():
            (self.folder / record.source).rename(self._aside)
        for waiting in record.indexes.glob(f"*.{record.edition}.waiting"):
            index = waiting.with_name(f"{waiting.name.partition('.')[0]}.zip")
            with FileLock(index.with_suffix(".lock")):
                folder_versions.activate_staged_index(index, self.guides)
        kept = backups_of(self.guides)
        # The same pack twice must not cost the one before it.
        is_same_pack = _packed_content(self._aside) == _packed_content(self.guides)
        is_repeat = is_same_pack and _is_as_packed(self._aside)
        if not (kept and is_repeat and not record.after):
            number = int(kept[-1].name.removeprefix("before-")) + 1 if kept else 1
            self._work.rename(self.folder / f"before-{number:06}")

    def _take_back(self, record: Switch) -> None:
        if self._aside.exists():
            self._aside.rename(self.guides)
        # First, since a full disk may be why.
        for waiting in record.indexes.glob(f"*.{record.edition}.waiting"):
            waiting.unlink()
        self._discard(self._work / "indexes")
        for path, content in record.after.items():
            if disk.content_of(path) == content:
                disk.put(path, record.before[path])

    def _discard(self, folder: Path) -> None:
        """Deletes a folder by way of a rename, so that half of one is never taken for a whole one."""
        rubbish = self.folder / "rubbish"
        shutil.rmtree(rubbish, ignore_errors=True)
        if folder.exists():
            folder.rename(rubbish)
            shutil.rmtree(rubbish, ignore_errors=True)


def _content(folder: Path) -> str:
    return fingerprint({name: path for name, path in disk.files_in(folder).items() if name != VERSION_FILE})


def _packed_content(folder: Path) -> str:
    words = (disk.content_of(folder / VERSION_FILE) or b"").decode(errors="replace").split()
    return words[2] if len(words) == 3 else ""


def _is_as_packed(folder: Path) -> bool:
    """Returns whether a folder is as its pack left it. Only such a folder is ever deleted."""
    packed = _packed_content(folder)
    return bool(packed) and not any(map(os.path.islink, folder.rglob("*"))) and packed == _content(folder)
