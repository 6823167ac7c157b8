"""Questions to offer a visitor who does not know what to ask."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from localguide.language.phrasebook import topic_books
from localguide.library.place_table.loading import Place, distance_metres
from localguide.places.kinds import kinds_of

if TYPE_CHECKING:
    from localguide.assistant import Assistant

_QUESTIONS = 4
_LONGEST_NAME = 40
_NEAR_METRES = 1000
_SIGHTS_TRIED = 20


class OwnQuestions(Protocol):
    def questions_in(self, language: str) -> Sequence[str]: ...


def suggested(guide: "Assistant", kiosk: OwnQuestions, language: str) -> list[str]:
    """The operator's questions, else some that suit any city."""
    if own := kiosk.questions_in(language):
        return list(own)
    books = topic_books(Path(__file__).with_name("suggestions.yaml"))
    book = books.get(language) or books["en"]
    places = guide.live_index.library().places
    # A table tends to begin with what its city is known for.
    sights = [place for place in places if "sight" in kinds_of(place) and len(place.name) <= _LONGEST_NAME]
    questions = [book.say("sights", city=guide.city_name)]
    questions += (book.say("about", place=place.name) for place in sights[:1])
    if central := next((it for it in sights[1:_SIGHTS_TRIED] if _has_neighbour(it, sights)), None):
        questions.append(book.say("near", place=central.name))
    questions += (book.say(topic, city=guide.city_name) for topic in ("food", "transport", "season"))
    return questions[:_QUESTIONS]


def _has_neighbour(place: Place, places: Sequence[Place]) -> bool:
    return any(other != place and distance_metres(place, other) <= _NEAR_METRES for other in places)
