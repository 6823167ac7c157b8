"""What is near a place, and how far apart two are, from the table of places."""

import re
from dataclasses import dataclass

from localguide.language.catalog import Language
from localguide.language.cues import Cues, cues_in_turn
from localguide.language.folding import fold, terms, words
from localguide.language.formatting import distance
from localguide.library.place_table.place import Place, distance_metres
from localguide.pipeline.understanding.query import Query
from localguide.places.city_places import Places
from localguide.places.kinds import BROAD, MODES, kinds_of
from localguide.places.tokens import BREAK, tokens
from localguide.tools.direct_reply import DirectReply

_LONGEST_QUESTION = 160
_LISTED = 5
_LISTED_AS_NEAREST = 3
_NEAR_METRES = 1500
# Beyond this, the table more likely lacks the nearest one than holds it.
_NEAREST_METRES = 3000
_CUES = ("nearest", "how_far", "near")
# A fetched guide lists so many of these that they would crowd out the rest.
_ONLY_WHEN_ASKED_FOR = frozenset({"eat", "drink", "sleep", "buy"})


@dataclass(frozen=True)
class _Request:
    cue: str
    places: list[Place]
    kinds: set[str]
    other_words: list[str]
    """Unless they are a kind in the table, the question asks for more than the table knows."""


def from_places(query: Query, language: Language, places: Places) -> DirectReply | None:
    """Returns a list of what is near, or a distance, where the question asks for no more than that."""
    if not places.table or len(query.text) > _LONGEST_QUESTION:
        return None
    # A question that is mostly names is easily taken for another language, so each gets a turn.
    for heard_by in cues_in_turn("places", query.language):
        request = _request(query.text, heard_by, places)
        if request is None or any(place.latitude is None for place in request.places):
            continue
        if len(request.places) == 2 and not request.kinds and not request.other_words:
            return _distance(*request.places, language=language) if request.cue != "nearest" else None
        if len(request.places) == 1 and (near := _near(request, places.table)):
            return _list(request.places[0], near, language)
    return None


def _request(question: str, cues: Cues, places: Places) -> _Request | None:
    if not any(cues.hears(cue, question) for cue in _CUES):
        return None
    mentions = places.gazetteer.mentions(question, cues.language)
    named = list(dict.fromkeys(it.place for it in mentions if it.place))
    if not named or len(named) < len(mentions):
        return None
    # A word for a broad kind stays, so that "bakery" must be the table's own word.
    marked = [
        token
        for token in tokens(question, cues.language)
        if (token.text == BREAK or (token.kind and token.kind not in BROAD))
        and not any(it.start <= token.start < it.end for it in mentions)
    ]
    for start, end in [(it.start, it.end) for it in mentions] + [(it.start, it.end) for it in marked]:
        question = question[:start] + " " * (end - start) + question[end:]
    text = fold(question)
    cue = next((cue for cue in _CUES if cues[cue].search(text)), None)
    for said in (*_CUES, "filler"):
        text = cues[said].sub(" ", text)
    text = re.sub(rf"\b{re.escape(fold(places.city))}\b", " ", text)
    return _Request(cue, named, {it.kind for it in marked if it.kind}, words(text)) if cue else None


def _near(request: _Request, places: list[Place]) -> list[Place]:
    centre, wants_kind = request.places[0], bool(request.kinds or request.other_words)
    if request.cue == "how_far":
        return []
    reach = _NEAR_METRES if request.cue == "near" else _NEAREST_METRES
    around = [place for place in places if place != centre and distance_metres(centre, place) <= reach]
    around.sort(key=lambda place: distance_metres(centre, place))
    if not wants_kind:
        return [place for place in around if place.kind not in _ONLY_WHEN_ASKED_FOR][:_LISTED]
    fitting = [place for place in around if _is_asked_for(place, request)]
    if fitting and request.kinds & MODES:
        # A nearer station whose kind of line the table does not give may be the true answer.
        nearer = map(kinds_of, around[: around.index(fitting[0])])
        if any("station" in kinds and not kinds & MODES for kinds in nearer):
            return []
    return fitting[: _LISTED if request.cue == "near" else _LISTED_AS_NEAREST]


def _is_asked_for(place: Place, request: _Request) -> bool:
    if request.other_words:
        asked = terms(" ".join(request.other_words))
        if len(asked) < len(request.other_words) or asked != terms(place.kind or ""):
            return False
    return request.kinds <= kinds_of(place)


def _list(centre: Place, near: list[Place], language: Language) -> DirectReply:
    lines = [
        f"- {place.name}: {distance(distance_metres(centre, place), language)} [{mark}]"
        for mark, place in enumerate(near, 2)
    ]
    text = "\n".join([f"{language.say('reply.near_list', place=centre.name)} [1]", *lines])
    sources = [place.cite_position() for place in (centre, *near)]
    return DirectReply("answered", text, language.code, sources, places=[it.named for it in (centre, *near)])


def _distance(*ends: Place, language: Language) -> DirectReply:
    one, other = ends
    length = distance(distance_metres(one, other), language)
    text = language.say("reply.distance", one=one.name, other=other.name, distance=length)
    return DirectReply("answered", f"{text} [1] [2]", language.code, [it.cite_position() for it in ends])
