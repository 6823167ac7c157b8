"""What sort of place something is, and so what part it can play in a day."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold
from localguide.library.place_table.place import Place
from localguide.places.kinds import MODES, kinds_of, tokens

Role = Literal["sight", "activity", "shop", "meal", "bar"]

WORSHIP = frozenset({"mosque", "church", "temple", "shrine", "synagogue"})
SOME_SIGHT = frozenset({"", "see", "do", "sight", "landmark", "attraction", "monument"})
"""Kinds that leave it to the name and the guides to say what a place is."""

_SERVICES = MODES | {"station", "pier", "airport", "hotel"}
_SIGHTS = WORSHIP | {"museum", "tower", "palace", "castle", "bridge", "square", "park", "market", "gallery"}
_ROLES: dict[str, Role] = {
    "restaurant": "meal",
    "cafe": "meal",
    "bar": "bar",
    "shop": "shop",
    "bath": "activity",
    "stage": "activity",
    "funfair": "activity",
}
# Wikivoyage's kinds of listing.
_LISTED = {"eat": "restaurant", "drink": "bar", "buy": "shop"}
_PRACTICAL = frozenset({"go", "sleep", "transport"})
_ODDMENTS = frozenset({"listing", "other"})


@dataclass(frozen=True)
class Topic:
    sorts: frozenset[str]
    themes: frozenset[str]
    has_dish: bool
    rest: str
    """The words that narrow it further, such as "modern". A dish is among them."""


def cues_named(name: str, language: str) -> list[re.Pattern[str]]:
    """The language's own, and the English one, since visitors and tables mix English in."""
    spoken = (cues("categories", code) for code in dict.fromkeys((language, "en")))
    return [its[name] for its in spoken if name in its]


def languages() -> list[str]:
    return [its.language for its in cues_in_turn("categories")]


def topic_words(folded: str, language: str) -> Iterator[re.Match[str]]:
    """Each word for a sort, a theme or a dish."""
    for name in cues("categories", "en"):
        if name.startswith(("sort_", "theme_", "dish")):
            yield from (match for cue in cues_named(name, language) for match in cue.finditer(folded))


def in_english(folded: str) -> str:
    """As far as the glossary goes."""
    for name, cue in cues("categories", "en").items():
        if name.startswith("gloss_"):
            folded = cue.sub(f" {name.removeprefix('gloss_')} ", folded)
    return " ".join(folded.split())


@lru_cache(maxsize=20_000)
def understood(folded: str, language: str) -> Topic:
    found: dict[str, set[str]] = {"sort": set(), "theme": set()}
    for group, names in found.items():
        for code in (language, "en"):
            for name, cue in cues("categories", code).items():
                if name.startswith(group) and cue.search(folded):
                    names.add(name.partition("_")[2])
                    folded = cue.sub(" ", folded)
    for token in reversed(tokens(folded, language)):
        if token.kind:
            found["sort"] |= {token.kind} - {"sight"}
            folded = f"{folded[: token.start]} {folded[token.end :]}"
    for cue in cues_named("plain", language):
        folded = cue.sub(" ", folded)
    rest = " ".join(re.findall(r"\w+", folded))
    has_dish = any(cue.search(f"{rest} {in_english(rest)}") for cue in cues_named("dish", language))
    return Topic(frozenset(found["sort"]), frozenset(found["theme"]), has_dish, rest)


@lru_cache(maxsize=20_000)
def sorts_of(place: Place) -> frozenset[str]:
    kind, named = fold(place.kind or ""), understood(fold(place.name), "en").sorts
    if kind in _LISTED:
        return frozenset({"market" if kind == "buy" and "market" in named else _LISTED[kind]})
    sorts = stated(kind).sorts
    if kind not in SOME_SIGHT | _ODDMENTS:
        return sorts | (kinds_of(place) - {"sight"} if sorts & _SIGHTS else set())
    # The Palace Hotel is no palace, but the Railway Museum is a museum.
    is_museum = fold(place.name).endswith("museum")
    if kind in {"", "do", *_ODDMENTS} and not is_museum and (plainly := named & (_SERVICES | _ROLES.keys())):
        return plainly
    # "No mosques" must also catch one that has only its local name.
    local = (
        understood(fold(name), it).sorts for name in (place.name, *place.other_names) for it in languages()
    )
    return (named - _SERVICES - {"restaurant", "cafe", "bar"}) or WORSHIP & frozenset().union(*local)


@lru_cache(maxsize=1000)
def stated(kind: str) -> Topic:
    """The operator may write the table in any of our languages."""
    topics = [understood(kind, language) for language in languages()]
    return next((topic for topic in topics if topic.sorts or topic.themes), topics[0])


@lru_cache(maxsize=20_000)
def role_of(place: Place) -> Role | None:
    """None for what is never a stop unless it is asked for by name."""
    kind, sorts = fold(place.kind or ""), sorts_of(place)
    is_vague = kind in {"", "do", *_ODDMENTS}
    label, spoken = (fold(place.name), ["en"]) if is_vague else (kind, languages())
    if kind in _PRACTICAL or _says("event", label, spoken):
        return None
    if (
        sorts & _SIGHTS
        and not sorts & _SERVICES - MODES
        and (is_vague or not _says("amenity", label, spoken))
    ):
        return "sight"
    if sorts & _SERVICES or _says("amenity", label, spoken) or kind in _ODDMENTS:
        return None
    if role := next((role for sort, role in _ROLES.items() if sort in sorts), None):
        return role
    themes = stated(kind).themes
    if kind in {"do", "activity", "tour", "sport"}:
        return "activity"
    return (
        "meal"
        if "food" in themes
        else "bar"
        if "nightlife" in themes
        else "shop"
        if "shopping" in themes
        else "sight"
    )


def _says(name: str, folded: str, spoken: list[str]) -> bool:
    return any(cue.search(folded) for language in spoken for cue in cues_named(name, language))
