"""Versions of a city's folder. A pack swaps it for another in one step, and a marker says which is there."""

import hashlib
from contextlib import suppress
from pathlib import Path

VERSION_FILE = ".edition"


def packs_folder_of(guides: Path) -> Path:
    """Returns the folder of incoming and earlier versions. It is beside the city's, so a move is a rename."""
    return guides.with_name(f".{guides.name}.packs")


def outgoing_folder(guides: Path) -> Path:
    """Returns where the outgoing folder lies until a switch has finished."""
    return packs_folder_of(guides) / "switch" / "guides"


def version_of(guides: Path) -> str | None:
    """Returns the id of the version that is in the folder.

    Empty for a folder that no switch put there. None between the two renames that some systems need.
    """
    try:
        return hashlib.sha256((guides / VERSION_FILE).read_bytes()).hexdigest()[:16]
    except OSError:
        return None if guides.name and outgoing_folder(guides).exists() and not guides.exists() else ""


def staged_index(index: Path, version: str | None) -> Path:
    """Returns where a version's index waits for its folder to arrive."""
    return index.with_suffix(f".{version}.waiting")


def activate_staged_index(index: Path, guides: Path) -> None:
    """Puts the current version's staged index in place, if it has one. The caller holds the index's lock."""
    with suppress(FileNotFoundError):
        staged_index(index, version_of(guides)).replace(index)
