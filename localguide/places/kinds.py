"""The kinds that a place is of, such as pier or museum, and its role in a plan. `cues.yaml` has the words."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold, words
from localguide.library.place_table.place import Place
from localguide.library.vocabulary import is_english
from localguide.places.interests import themes_stated
from localguide.places.tokens import tokens

MODES = frozenset({"metro", "tram", "train", "bus"})
SERVICES = MODES | {"station", "pier", "airport", "hotel"}
EATING = frozenset({"restaurant", "cafe"})
WORSHIP = frozenset({"mosque", "church", "monastery", "temple", "shrine", "synagogue"})
SIGHTS = WORSHIP | {"museum", "gallery", "tower", "palace", "castle", "bridge", "square", "park", "market"}
BROAD = frozenset({"cafe", "bar", "shop", "bath", "zoo", "funfair", "stage"})
"""Kinds whose words are not synonyms: a bakery serves a wish for cafés, but a café is no nearest bakery."""

# What a table's `kind` column may say that leaves it to the name what a place is.
SOME_SIGHT = frozenset({"see", "sight", "landmark", "attraction", "monument"})
UNSPECIFIED = frozenset({"", "do", "listing", "other"})
TRANSPORT = frozenset({"go", "transport"})
# Wikivoyage's headings.
_LISTINGS = {"drink": "bar", "buy": "shop"}

Role = Literal["sight", "activity", "shop", "meal", "bar"]

_BY_KIND: dict[str, Role] = {
    "restaurant": "meal",
    "cafe": "meal",
    "bar": "bar",
    "shop": "shop",
    "bath": "activity",
    "stage": "activity",
    "funfair": "activity",
}
_BY_THEME: dict[str, Role] = {"food": "meal", "nightlife": "bar", "shopping": "shop"}


@lru_cache(maxsize=20_000)
def kinds_of(place: Place) -> frozenset[str]:
    """Returns a place's kinds, from the table's `kind` and from its name."""
    column = fold(place.kind or "")
    kinds, named = set(kinds_stated(place.kind or "")), kinds_in_name(place.name)
    if column in _LISTINGS:
        kinds = {"market" if column == "buy" and "market" in named else _LISTINGS[column]}
    elif column in SOME_SIGHT:
        # A station listed as a sight may have no trains.
        kinds |= named - SERVICES - EATING - {"bar"}
    elif column in UNSPECIFIED | TRANSPORT:
        # The Hotel Palace is no palace.
        kinds |= named & (SERVICES | EATING | BROAD) or named
    elif "station" in kinds:
        kinds |= named & MODES
    elif kinds & SIGHTS:
        kinds |= named & SIGHTS
    implied = {
        "station": kinds & MODES,
        "sight": kinds & SIGHTS - {"market"},
        "church": "monastery" in kinds,
        # Many languages have one word for both.
        "gallery": "museum" in kinds and {"art", "arts"} & {*words(f"{place.name} {column}")},
    }
    return frozenset(kinds | {kind for kind, holds in implied.items() if holds})


@lru_cache(maxsize=1000)
def kinds_stated(text: str) -> frozenset[str]:
    """Returns the kinds in a few words of unknown language, such as a cell of the operator's table."""
    in_each = ({it.kind for it in tokens(text, its.language) if it.kind} for its in cues_in_turn("kinds"))
    return frozenset(next(filter(None, in_each), ()))


def kinds_in_name(name: str, language: str = "en") -> set[str]:
    """Returns the kinds that a name claims.

    The last noun of an English compound is its head: Tower Bridge is no tower, and Church Street no church.
    """
    found = tokens(name, language)
    if found and found[-1].kind == "museum":
        # A palace museum is a palace too, but a railway museum is no railway.
        return {it.kind for it in found if it.kind in SIGHTS}
    modifiers = {
        word
        for word, head in pairwise(found)
        if word.kind in SIGHTS
        and name[word.end : head.start] == " "
        and (head.kind or (head is found[-1] and _is_another_thing(head.text)))
    }
    return {it.kind for it in found if it.kind and it not in modifiers}


def _is_another_thing(word: str) -> bool:
    """Returns whether a word is a common noun. The word list has names such as "london", but no plurals."""
    return is_english(f"{word}s") and not cues("interests", "en").hears("whole_site", word)


@lru_cache(maxsize=20_000)
def role_of(place: Place) -> Role | None:
    """Returns a place's role, or None for one that is never a stop unless it is asked for by name."""
    column, kinds = fold(place.kind or ""), kinds_of(place)
    is_vague = column in UNSPECIFIED
    label = place.name if is_vague else column
    spoken = [cues("interests", "en")] if is_vague else cues_in_turn("interests")
    is_event, is_amenity = (any(its.hears(cue, label) for its in spoken) for cue in ("event", "amenity"))
    if column in TRANSPORT or is_event:
        return None
    if kinds & SIGHTS and not kinds & SERVICES - MODES and (is_vague or not is_amenity):
        return "sight"
    if kinds & SERVICES or is_amenity or column in {"listing", "other"}:
        return None
    if role := next((role for kind, role in _BY_KIND.items() if kind in kinds), None):
        return role
    if column in {"do", "activity", "tour", "sport"}:
        return "activity"
    return next((role for theme, role in _BY_THEME.items() if theme in themes_stated(column)), "sight")
