"""The record that `localguide fetch` keeps in a city's folder: each page, its file and its listings."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from localguide.errors import InputError
from localguide.library.place_table.place import Place

RECORD_FILE = ".wikivoyage.json"


class FetchedPage(BaseModel):
    """One Wikivoyage page: its file, its revision and its listings."""

    file: str = Field(pattern=r"^[a-z0-9-]+\.md$")
    revision: int
    converter: int
    """The version of the code that turned it into Markdown."""
    linked: list[str] = []
    """The districts and airports that it links to."""
    places: list[Place] = []


class Record(BaseModel):
    """The pages that have been fetched for a city, by title."""

    version: Literal[1] = 1
    city: str = ""
    pages: dict[str, FetchedPage] = {}


def read_record(guides: Path) -> Record:
    """Returns a city's record, which is empty if nothing has been fetched."""
    try:
        return Record.model_validate_json((guides / RECORD_FILE).read_bytes())
    except FileNotFoundError:
        return Record()
    except ValidationError as error:
        raise InputError(
            f"{RECORD_FILE}: it is damaged, or from a newer localguide; "
            "upgrade, or delete it and run `localguide fetch` again"
        ) from error


def read_listings(guides: Path) -> list[Place]:
    """Returns the listings of the fetched guides that are still in the folder."""
    pages = read_record(guides).pages.values()
    return [place for page in pages if (guides / page.file).is_file() for place in page.places]
