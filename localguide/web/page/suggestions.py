"""Questions to offer a visitor who does not know what to ask."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from localguide.errors import LocalGuideError
from localguide.language.catalog import Language
from localguide.library.place_table.loading import Place, distance_metres
from localguide.places.kinds import kinds_of
from localguide.settings.kiosk import Kiosk

if TYPE_CHECKING:
    from localguide.assistant import Assistant

_QUESTIONS = 4
_LONGEST_NAME = 40
_NEAR_METRES = 1000
_SIGHTS_TRIED = 20


def suggested(guide: "Assistant", kiosk: Kiosk, language: Language) -> list[str]:
    """Returns the operator's questions, else some that suit any city."""
    if own := kiosk.questions_in(language.code):
        return list(own)
    try:
        places = guide.live_index.library().places
    except LocalGuideError:  # A city with no guides left still needs its page, to add some.
        return []
    # A table tends to begin with what its city is known for.
    sights = [place for place in places if "sight" in kinds_of(place) and len(place.name) <= _LONGEST_NAME]
    questions = [language.say("suggestion.sights", city=guide.city_name)]
    questions += (language.say("suggestion.about", place=place.name) for place in sights[:1])
    if central := next((it for it in sights[1:_SIGHTS_TRIED] if _has_neighbour(it, sights)), None):
        questions.append(language.say("suggestion.near", place=central.name))
    questions += (
        language.say(f"suggestion.{topic}", city=guide.city_name) for topic in ("food", "transport", "season")
    )
    return questions[:_QUESTIONS]


def _has_neighbour(place: Place, places: Sequence[Place]) -> bool:
    return any(other != place and distance_metres(place, other) <= _NEAR_METRES for other in places)
