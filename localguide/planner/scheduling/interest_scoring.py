"""What a place is good for: its role in a day, its fame, and the interests that it meets."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from math import log1p
from weakref import WeakKeyDictionary

from localguide.language.folding import fold
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.library.vocabulary import is_english
from localguide.pipeline.state import Run
from localguide.places.categories import (
    WORSHIP,
    Role,
    Topic,
    cues_named,
    in_english,
    languages,
    role_of,
    stated,
    understood,
)
from localguide.places.mentions import Remark, mentions_in
from localguide.places.summaries import PlaceSummary, summary_of
from localguide.planner.scheduling.interest_matching import by_meaning, by_words, is_known

__all__ = ["Role", "fits", "prominence", "role_of"]


@dataclass(frozen=True)
class _Theme:
    surely: Set[str]
    """The sorts of place that have it."""
    likely: Set[str] = frozenset()


_MONUMENTS = WORSHIP | {"palace", "castle", "tower"}
_THEMES = {
    "food": _Theme({"restaurant", "cafe"}),
    "nightlife": _Theme({"bar"}),
    "shopping": _Theme({"shop", "market"}),
    "art": _Theme({"gallery"}),
    "views": _Theme({"viewpoint"}, {"tower"}),
    "nature": _Theme({"park", "beach"}, {"zoo"}),
    "history": _Theme({"palace", "castle", "ruin"}),
    "culture": _Theme({"museum", "gallery"}, _MONUMENTS | {"ruin"}),
    "architecture": _Theme(set(), _MONUMENTS),
    "children": _Theme({"zoo", "funfair"}, {"park", "beach"}),
    "religion": _Theme(WORSHIP),
    "rest": _Theme({"bath"}),
}
# In "Ottoman history" or "old mosques", the other word says all.
_BACKDROPS = frozenset({"history", "culture", "architecture"})
_EATING, _DRINKING = frozenset({"restaurant", "cafe"}), frozenset({"bar"})
_LIKELY, _TOLD_ONCE, _TOLD_AGAIN = 0.7, 0.65, 0.85

_prominence: WeakKeyDictionary[Library, dict[Place, float]] = WeakKeyDictionary()


def prominence(library: Library) -> Mapping[Place, float]:
    """From 0 to 1, by how often the guides name a place and how much they say of it."""
    if library not in _prominence:
        mentions = mentions_in(library)
        said = {
            place: log1p(mentions.count(place)) + log1p(len(mentions.about(place))) if role_of(place) else 0.0
            for place in library.places
        }
        most = max(said.values(), default=0) or 1
        _prominence[library] = {place: amount / most for place, amount in said.items()}
    return _prominence[library]


def fits(interest: str, language: str, places: Sequence[Place], run: Run) -> dict[Place, float]:
    """The places that meet every part of an interest, each from 0.5 to 1."""
    topic = _topic(interest, language)
    themes = topic.themes - _BACKDROPS if topic.rest or topic.sorts else topic.themes
    if not (topic.sorts or themes or topic.rest):
        return {}
    found = {}
    for place in places:
        if _may_serve(place, topic):
            summary = summary_of(place, run.library)
            parts = [_of_theme(theme, place, summary) for theme in themes]
            parts += [_of_sorts(topic.sorts, summary)] if topic.sorts else []
            if fit := min(parts, default=1.0):
                found[place] = fit
    if not topic.rest or not found:
        return found
    spellings = dict.fromkeys((topic.rest, in_english(topic.rest)))
    narrowed = next(filter(None, (by_words(it, list(found), run.library) for it in spellings)), {})
    # The guides may have another word for it, or another language.
    if not narrowed and not any(is_known(it, run.library) for it in spellings):
        narrowed = by_meaning(interest, language, list(found), run)
    if not (topic.sorts or themes or topic.has_dish):
        narrowed = _without_stray_meals(narrowed, topic, run.library)
    return {place: min(fit, found[place]) for place, fit in narrowed.items()}


def _topic(interest: str, language: str) -> Topic:
    """A plan keeps its language, though a change to it may come in another."""
    folded = fold(interest).replace("-", " ")
    own = understood(folded, language)
    others = (
        understood(folded, other) for other in languages() if own.rest and not (own.sorts or own.themes)
    )
    return next((topic for topic in others if (topic.sorts or topic.themes) and not topic.rest), own)


def _may_serve(place: Place, topic: Topic) -> bool:
    """A restaurant whose dishes are "works of art" is no place for art."""
    role = role_of(place)
    if role not in {"meal", "bar"}:
        return True
    wants_it = topic.themes & {"food", "nightlife"} or topic.sorts & (_EATING | _DRINKING) or topic.has_dish
    return bool(wants_it or not (topic.sorts or topic.themes))


def _without_stray_meals(found: dict[Place, float], topic: Topic, library: Library) -> dict[Place, float]:
    """A word that is only ever said of meals, and is not everyday English, names a dish."""
    others = {place: fit for place, fit in found.items() if role_of(place) not in {"meal", "bar"}}
    is_dish = not others and is_known(topic.rest, library) and not all(map(is_english, topic.rest.split()))
    return found if is_dish else others


def _of_sorts(sorts: frozenset[str], summary: PlaceSummary) -> float:
    if sorts & summary.sorts:
        return 1.0
    # Many languages have one word for both.
    is_akin = (
        "gallery" in sorts and "museum" in summary.sorts and "art" in understood(summary.label, "en").themes
    )
    return _LIKELY * is_akin


def _of_theme(name: str, place: Place, summary: PlaceSummary) -> float:
    theme = _THEMES[name]
    if name == "food" and _times_told("amenity", summary):
        return 0.0
    if theme.surely & summary.sorts or name in stated(fold(place.kind or "")).themes:
        return 1.0
    if name in {"art", "history", "children"} and name in understood(fold(place.name), "en").themes:
        return 1.0
    times = 0 if name == "food" and "market" not in summary.sorts else _times_told(name, summary)
    is_likely = not summary.sorts.isdisjoint(theme.likely)
    return _TOLD_AGAIN if times + is_likely > 1 else _LIKELY if is_likely else _TOLD_ONCE * times


def _times_told(name: str, summary: PlaceSummary) -> int:
    def tells(remark: Remark) -> bool:
        # Outside English, a visitor's words for the theme stand in for a guide's.
        language = remark.passage.language
        cues = cues_named(f"told_{name}" if language == "en" else f"theme_{name}", language)
        return any(cue.search(fold(remark.text)) for cue in cues)

    # A list of outings for children is about each place on it.
    remarks = summary.own + summary.shared if name == "children" else summary.own
    return sum(map(tells, remarks)) if cues_named(f"told_{name}", "en") else 0
