"""Finds the table's places by name: in a name that was typed, or anywhere in a text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import Literal

from localguide.language.cues import cues_in_turn
from localguide.language.folding import UNSPACED, aligned_words, fold, fold_aligned
from localguide.library.place_table.place import SAME_PLACE_METRES, Place, distance_metres
from localguide.library.vocabulary import Vocabulary
from localguide.places.name_index import NameIndex
from localguide.places.subjects import end_of_name
from localguide.places.tokens import tokens

Strictness = Literal["exact", "close", "partial"]
"""How far a text may stray from a name. Each level takes all that the one before it takes.

- `exact`: a whole name, but for case, accents and punctuation. For guides and headings.
- `close`: also with its kind translated or left out, a typo, or in another script. For a visitor's words.
- `partial`: also any words of a name. For a search that lists every candidate; only `resolve` has it.
"""

_LETTER = rf"[^\W_{UNSPACED}]"


@dataclass(frozen=True)
class Mention:
    """A name at `text[start:end]`."""

    start: int
    end: int
    place: Place | None
    """None where it could mean either of two places, or is part of the name of something else."""


class Gazetteer:
    """The names of one city's places. Each index is built when it is first needed."""

    def __init__(self, places: Sequence[Place], city: str = "", vocabulary: Vocabulary | None = None) -> None:
        """Takes the table. A word that `vocabulary` has is never a typo, nor `city` a part of a name."""
        self._places = places
        self._index = cache(partial(NameIndex, places, city, vocabulary or ()))

    def resolve(self, name: str, language: str = "en", strictness: Strictness = "close") -> list[Place]:
        """Returns the places that the whole of `name` may mean. `one_place` says whether they are one."""
        found = self._exact.get(name_key(name)) or self._exact.get(name_key(_unbracketed(name)), [])
        if strictness == "partial" and (asked := set(aligned_words(name))):
            holding = (it for it in self._places if any(asked <= {*aligned_words(n)} for n in names_of(it)))
            found = list(dict.fromkeys([*found, *holding]))
        if found or strictness == "exact" or not self._places:
            return list(found)
        # A name may be in any language, whichever the visitor reads.
        for code in (its.language for its in cues_in_turn("kinds", language)):
            if found := self._index(code).places_named(tokens(name, code), name):
                return found
        return []

    def mentions(self, text: str, language: str = "en", strictness: Strictness = "close") -> list[Mention]:
        """Returns the names in a text as it was written, in its order. They never overlap."""
        if strictness == "exact":
            return list(self._exact_mentions(text))
        found = self._index(language).names_in(text) if self._places else []
        return [Mention(start, end, one_place(places)) for start, end, places in found]

    def only(self, place: Place) -> "Gazetteer":
        """Returns a gazetteer of one place, in the table or not, without the names that others share."""
        others = dict.fromkeys([*place.other_names, *map(_unbracketed, names_of(place))])
        own = (
            it for it in others if {owner.name for owner in self._exact.get(name_key(it), [])} <= {place.name}
        )
        return Gazetteer([replace(place, other_names=tuple(it for it in own if it != place.name))])

    @property
    def names(self) -> list[str]:
        """Every name, without its article."""
        return [name.removeprefix("The ") for place in self._places for name in names_of(place)]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """The pattern for any whole name in a text from `fold_aligned`."""
        spelt = {r"[ .'&_/()-]{1,3}".join(aligned_words(name)) for name in self.names} - {""}
        either = "|".join(sorted(spelt, key=lambda name: (-len(name), name))) or "(?!)"
        return re.compile(rf"(?<!{_LETTER})(?:{either})(?!{_LETTER})")

    def _exact_mentions(self, text: str) -> Iterator[Mention]:
        for found in self.pattern.finditer(fold_aligned(text)):
            places = self._exact.get(name_key(text[found.start() : found.end()]))
            if places and (end := end_of_name(text, found.span(), places[0].kind or "")):
                yield Mention(found.start(), end, one_place(places))

    @cached_property
    def _exact(self) -> dict[str, list[Place]]:
        """The places by each name's key. A main name hides another's other name, and both a shortened one."""
        main = [(it.name, it) for it in self._places]
        every = [(name, it) for it in self._places for name in names_of(it)]
        found: dict[str, list[Place]] = {}
        for names in ([(_unbracketed(name), it) for name, it in every], every, main):
            tier = defaultdict(list)
            for key, place in dict.fromkeys((name_key(name), it) for name, it in names):
                tier[key].append(place)
            found |= tier
        return {key: places for key, places in found.items() if key}


def one_place(places: Sequence[Place]) -> Place | None:
    """Returns the first of the places if they all stand at one spot, and None for namesakes."""
    is_one = places and all(distance_metres(places[0], it) <= SAME_PLACE_METRES for it in places[1:])
    return places[0] if is_one else None


def names_of(place: Place) -> tuple[str, ...]:
    """Returns a place's name and then its other names."""
    return place.name, *place.other_names


def name_key(name: str) -> str:
    """Returns what two exact spellings of a name have in common: its letters, without its article."""
    return "".join(aligned_words(fold(name).removeprefix("the ")))


def _unbracketed(name: str) -> str:
    return name.partition("(")[0].strip()
