"""The places and the operator's answers, as the index and the library take them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from localguide.library.answers import OperatorAnswer, read_answers
from localguide.library.documents import Passage
from localguide.library.index.changed_files import describe_fault
from localguide.library.place_table.loading import read_places
from localguide.library.place_table.place import Place

_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class OperatorFiles:
    places: list[Place]
    answers: list[OperatorAnswer]
    problems: list[str]


def read_own(guides: Path) -> OperatorFiles:
    """Returns the operator's places and answers, with whatever kept any of them from being read."""
    problems: list[str] = []

    def read(name: str, reader: Callable[[Path, list[str]], list[_Entry]]) -> list[_Entry]:
        try:
            return reader(guides, problems)
        except Exception as error:
            problems.append(f"{name}: {describe_fault(error)}")
            return []

    return OperatorFiles(read("places", read_places), read("answers", read_answers), problems)


def place_passages(places: list[Place]) -> list[Passage]:
    """Returns a passage for each of the operator's hours and prices. A listing's are in its guide."""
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
