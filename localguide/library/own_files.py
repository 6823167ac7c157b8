"""The places and the operator's answers, as the index and the library take them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from localguide.library.answers import Answer, read_answers
from localguide.library.documents import Passage
from localguide.library.index.changed_files import describe_fault
from localguide.library.place_table.loading import Place, read_places

_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Own:
    places: list[Place]
    answers: list[Answer]
    problems: list[str]


def read_own(guides: Path) -> Own:
    problems: list[str] = []

    def read(name: str, reader: Callable[[Path, list[str]], list[_Entry]]) -> list[_Entry]:
        try:
            return reader(guides, problems)
        except Exception as error:
            problems.append(f"{name}: {describe_fault(error)}")
            return []

    return Own(read("places", read_places), read("answers", read_answers), problems)


def place_passages(places: list[Place]) -> list[Passage]:
    """A row for each of the operator's facts, under its own date. A listing's are already in its guide."""
    return [
        Passage((f"{place.name}; {label}: {fact}",), place.name, place.location, date=date)
        for place in places
        if Path(place.location).with_suffix("").as_posix().lower() == "places"
        for label, fact, date in (
            ("Opening hours", place.hours, place.hours_date),
            ("Price", place.price, place.price_date),
        )
        if fact
    ]
