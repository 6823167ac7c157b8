"""The kinds that a place is of, such as pier or museum. The words for each are in `cues.yaml`."""

from functools import lru_cache
from itertools import pairwise

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold, words
from localguide.library.place_table.place import Place
from localguide.library.vocabulary import is_english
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
