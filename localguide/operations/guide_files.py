"""Adding guides to a city's folder and taking them out, without ever losing a file."""

import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from filelock import FileLock

from localguide.errors import InputError, SetupError
from localguide.library.index import changed_files
from localguide.library.index.indexing import index_file
from localguide.library.index.signatures import signature_of
from localguide.library.index.store import FileRecord, read_manifest
from localguide.library.limits import MOST_FILE_BYTES, MOST_TEXT_BYTES, check_size
from localguide.library.map_files import EXTRACT_SUFFIX, SHORE_FILE
from localguide.library.readers import READERS
from localguide.library.sidecars import SIDECAR_SUFFIXES
from localguide.settings.kiosk import KIOSK_FILE
from localguide.settings.options import Settings
from localguide.support.atomic import copy_atomically

REMOVED_FOLDER = ".removed"
_TEXT_KINDS = {".md", ".markdown", ".txt", ".csv", ".tsv", ".html", ".htm", ".xhtml", ".json", ".srt", ".vtt"}
_PAGES = {".html", ".htm"}
_SETTINGS_FILES = {"city.yaml", KIOSK_FILE}
_LONGEST_NAME_BYTES = 240
_LONGEST_CITY = 50
# What Windows forbids, what a terminal obeys, what reorders a name on screen, and bytes that are not UTF-8.
_UNSAFE = re.compile(r'[<>:"|?*\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]')


def list_guides(settings: Settings) -> list[str]:
    """Returns the guides' paths within the city's folder, as in a `Source.location`."""
    return list(_guides(settings, settings.guides_folder))


def guide_records(settings: Settings) -> dict[str, FileRecord]:
    """Returns what the index noted of each guide when it last read it, by its path in the city's folder."""
    index = index_file(settings.guides_folder, settings.index_folder, settings.chosen_profile().embedder)
    return _records_in(index, signature_of(index))


@lru_cache(8)
def _records_in(index: Path, _signature: object) -> dict[str, FileRecord]:
    manifest = read_manifest(index)
    return manifest.files if manifest else {}


def start_city(settings: Settings, name: str) -> str:
    """Makes an empty folder for a city, and returns the folder's name, which the city is called after."""
    city = "-".join(unicodedata.normalize("NFC", name).lower().split()).rstrip(".")
    is_unsafe = _UNSAFE.search(city) or {"/", "\\"} & set(city) or PureWindowsPath(city).is_reserved()
    if is_unsafe or not city[:1].isalnum() or len(city) > _LONGEST_CITY:
        raise InputError(
            f"A folder cannot have that name. Give the city's name, in up to {_LONGEST_CITY} letters."
        )
    with changing(settings):
        if city in {unicodedata.normalize("NFC", it).lower() for it in settings.folders.cities()}:
            raise InputError("That city is there already. Choose it in the list.")
        (settings.folders.guides / city).mkdir(parents=True)
    return city


def add_guides(settings: Settings, files: Sequence[Path]) -> list[str]:
    """Copies files into the city's folder, and returns a problem for each one that was refused.

    Whether the others can be read shows when they are indexed.
    """
    problems = []
    with changing(settings):
        for file in files:
            name = _safe_name(file)
            try:
                _check(file, name, settings.guides_folder)
                copy_atomically(file, own_folder(settings) / name)
            except InputError as error:
                problems.append(f"{name}: {error}")
            except OSError as error:
                problems.append(f"{name}: it could not be copied: {error.strerror or error}")
    return problems


def remove_guide(settings: Settings, name: str) -> None:
    """Moves a guide, with what belongs to it, into a folder of its own under `.removed`."""
    with changing(settings):
        if name not in list_guides(settings):
            raise InputError("That guide is not in the city's folder. It may have been removed already.")
        folder = own_folder(settings)
        others = _guides(settings, folder)
        guide = others.pop(name)
        still_needed = {path for other in others.values() for path in _companion_files(other)}
        (folder / REMOVED_FOLDER).mkdir(exist_ok=True)
        kept = Path(tempfile.mkdtemp(prefix=f"{date.today()}-", dir=folder / REMOVED_FOLDER))
        shutil.copymode(folder, kept)
        for path in (guide.path, *_companion_files(guide)):
            target = kept / path.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            if path == guide.path or path not in still_needed:
                path.rename(target)
            elif path.is_file():
                shutil.copy2(path, target)


def _guides(settings: Settings, folder: Path) -> dict[str, changed_files.GuideFile]:
    return {guide.location: guide for guide in changed_files.list_guides(folder, _indexes(settings, folder))}


def _indexes(settings: Settings, folder: Path) -> Path:
    return index_file(folder, settings.index_folder, settings.chosen_profile().embedder).parent


def _companion_files(guide: changed_files.GuideFile) -> Iterator[Path]:
    """Yields a guide's sidecar and its page's assets. Left behind, each would be taken for a guide."""
    suffix = guide.path.suffix.lower()
    if guide.sidecar and suffix not in SIDECAR_SUFFIXES and guide.sidecar.name.lower() not in _SETTINGS_FILES:
        yield guide.sidecar
    if suffix in _PAGES and (assets := guide.path.with_name(f"{guide.path.stem}_files")).is_dir():
        yield assets


@contextmanager
def changing(settings: Settings) -> Iterator[None]:
    """Locks the guides for one change at a time, so that two files cannot take one name."""
    try:
        settings.folders.state.mkdir(parents=True, exist_ok=True)
        with FileLock(settings.folders.state / "guides.lock"):
            yield
    except OSError as error:
        raise SetupError(
            f"Cannot change the guides: {error}. Check the disk's free space and the folder's owner."
        ) from error


def _safe_name(file: Path) -> str:
    base = unicodedata.normalize("NFC", file.name.rpartition("\\")[2])
    return _UNSAFE.sub("_", base).strip().rstrip(". ")


def _check(file: Path, name: str, folder: Path) -> None:
    lower = name.lower()
    suffix = Path(lower).suffix
    if (
        lower in _SETTINGS_FILES
        or lower.startswith((".", "~$", "answers."))
        or Path(lower).stem == "places"
        or PureWindowsPath(name).is_reserved()
    ):
        raise InputError("this name is reserved, so it would not be read as a guide; rename the file")
    if lower.endswith(EXTRACT_SUFFIX) or lower == SHORE_FILE:
        raise InputError(f"a map is not added here; copy it into {folder}")
    if suffix not in READERS:
        raise InputError(f"this kind of file is not read; save it as one of {', '.join(READERS)}")
    if len(name.encode()) > _LONGEST_NAME_BYTES:
        raise InputError("its name is too long; shorten it")
    check_size(file, MOST_TEXT_BYTES if suffix in _TEXT_KINDS else MOST_FILE_BYTES)
    if not file.is_file() or not file.stat().st_size:
        raise InputError("it is empty, or not a file")
    # Names that differ only in case are one file on most laptops.
    if lower in {unicodedata.normalize("NFC", path.name).lower() for path in folder.iterdir()}:
        raise InputError("a guide of this name is already there; remove that one first, or rename this one")


def own_folder(settings: Settings) -> Path:
    """Returns the city's folder, after copying a shipped city among the user's, where it hides the first."""
    folder, folders = settings.guides_folder, settings.folders
    shipped = (folders.shipped / "guides").resolve()
    if folder.parent != shipped or folders.guides.resolve() == shipped:
        return folder
    if settings.guides:
        raise SetupError(
            f"{folder} came with localguide, so it is not changed. "
            f"Use `--city {folder.name}` in place of --guides, and a copy is made for you."
        )
    folders.guides.mkdir(parents=True, exist_ok=True)
    own = folders.guides.resolve() / folder.name
    with tempfile.TemporaryDirectory(prefix=".adding-", dir=own.parent) as staging:
        unfinished = Path(staging) / own.name
        # File by file, because copytree would carry over a read-only package's modes.
        unfinished.mkdir()
        for path in sorted(folder.rglob("*")):
            if path.is_dir():
                (unfinished / path.relative_to(folder)).mkdir()
            else:
                shutil.copyfile(path, unfinished / path.relative_to(folder))
        _carry_over(_indexes(settings, folder), _indexes(settings, own))
        unfinished.rename(own)
    return own


def _carry_over(indexes: Path, target: Path) -> None:
    """Copies a city's indexes where it can, so that the city's copy is not embedded afresh."""
    for index in (*indexes.glob("*.zip"), *indexes.glob("*.map")):
        with suppress(OSError):
            copy_atomically(index, target / index.name)
