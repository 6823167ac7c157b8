"""A city's folder can be exchanged for another in one step. A marker in it says which one is there."""

import hashlib
from contextlib import suppress
from pathlib import Path

EDITION_FILE = ".edition"


def depot_of(guides: Path) -> Path:
    """Holds the folder that is coming and those that have gone. Beside it, so that moving one is a rename."""
    return guides.with_name(f".{guides.name}.packs")


def set_aside(guides: Path) -> Path:
    """Where the outgoing folder lies until a switch has finished."""
    return depot_of(guides) / "switch" / "guides"


def edition_of(guides: Path) -> str | None:
    """Empty for a folder that no switch put there. None between the two renames that some systems need."""
    try:
        return hashlib.sha256((guides / EDITION_FILE).read_bytes()).hexdigest()[:16]
    except OSError:
        return None if guides.name and set_aside(guides).exists() and not guides.exists() else ""


def waiting_index(index: Path, edition: str | None) -> Path:
    return index.with_suffix(f".{edition}.waiting")


def take_waiting_index(index: Path, guides: Path) -> None:
    """An edition's index is laid ready before its folder arrives. The caller holds the index's lock."""
    with suppress(FileNotFoundError):
        waiting_index(index, edition_of(guides)).replace(index)
