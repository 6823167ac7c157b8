"""What the table and the guides say of a place itself, as against the places beside it."""

import re
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from localguide.language.folding import fold, terms
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.places.categories import SOME_SIGHT, cues_named, sorts_of, understood
from localguide.places.mentions import Remark, mentions_in

_MOST_SENTENCES = 60
_NAME = re.compile(r"\b[A-ZÀ-ÞĀ-Ž]\w+(?: [A-ZÀ-ÞĀ-Ž]\w+)+")


@dataclass(frozen=True)
class PlaceSummary:
    sorts: frozenset[str]
    label: str
    """Its names and its kind, folded."""
    own: tuple[Remark, ...]
    """The sentences of which it is the subject, or that stand under its name."""
    shared: tuple[Remark, ...]
    """Those that speak of it among other things."""
    stems: tuple[frozenset[str], ...]
    """Of each of its own sentences."""
    filed_under: frozenset[str]
    """The stems in the titles of the guides that give it a section."""


_known: WeakKeyDictionary[Library, dict[Place, PlaceSummary]] = WeakKeyDictionary()


def summary_of(place: Place, library: Library) -> PlaceSummary:
    known = _known.setdefault(library, {})
    if place not in known:
        known[place] = _portray(place, library)
    return known[place]


def _portray(place: Place, library: Library) -> PlaceSummary:
    remarks = [remark for remark in mentions_in(library).remarks(place) if remark.tie != "passing"]
    name = fold(place.name)
    own = [it for it in remarks if it.tie != "loose" or name in fold(it.passage.section or it.passage.title)]
    shared = [remark for remark in remarks if remark not in own[:_MOST_SENTENCES]]
    own, sorts = own[:_MOST_SENTENCES], sorts_of(place)
    if fold(place.kind or "") in SOME_SIGHT and (first := next((it for it in own if it.spans), None)):
        sorts |= _defined_as(first)
    label = fold(", ".join([place.name, *place.other_names, place.kind or ""]))
    stems = tuple(frozenset(terms(_NAME.sub(_unless_a_place, remark.text))) for remark in own)
    titles = " ".join({it.passage.title for it in own if name in fold(it.passage.section or "")})
    return PlaceSummary(
        sorts, label, tuple(own), tuple(shared[:_MOST_SENTENCES]), stems, frozenset(terms(titles))
    )


def _unless_a_place(name: re.Match[str]) -> str:
    """A mosque beside the Spice Market has nothing to do with spices."""
    return " " if understood(fold(name[0]), "en").sorts else name[0]


def _defined_as(remark: Remark) -> frozenset[str]:
    """Takes "is a small mosque near the market" as far as "near"."""
    if remark.tie != "subject" or remark.passage.language != "en":
        return frozenset()
    said = cues_named("bearing", "en")[0].split(fold(remark.text[remark.spans[0][1] :]))[0]
    return understood(said, "en").sorts - {"restaurant", "cafe", "bar", "shop"}
