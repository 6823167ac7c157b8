"""The user's own address, which Wikimedia wants of every program that calls it."""

from pathlib import Path
from typing import Literal

from localguide.errors import SetupError
from localguide.settings.files import Strict, as_yaml, read_yaml
from localguide.support.atomic import write_atomically

_FILE = "contact.yaml"


class _Stored(Strict):
    version: Literal[1] = 1
    contact: str


def checked(contact: str) -> str:
    """Returns the contact. Raises `SetupError` unless it looks like an address and is safe in a header."""
    if not (contact.isascii() and contact.isprintable() and set("@.") & set(contact)):
        raise SetupError("LOCALGUIDE_CONTACT takes an email address or a web address, in plain ASCII.")
    return contact


def remembered_contact(state: Path) -> str | None:
    path = state / _FILE
    return read_yaml(path, _Stored).contact if path.exists() else None


def remember_contact(state: Path, contact: str) -> None:
    write_atomically(state / _FILE, as_yaml(_Stored(contact=checked(contact)).model_dump()))
