"""Finds the towns and countries that a question names: by the atlas, or because a word looks like a name."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.folding import UNSPACED, fold, words
from localguide.language.marked_text import MarkedText
from localguide.language.sounds import beginnings, foreign_words, romanised, sounds
from localguide.library.city import City
from localguide.tools.atlas import Elsewhere, known_places, name_key, own_country, own_zone

_MOST_WORDS, _MOST_CHARACTERS = 3, 8
_LONGEST_AFFIX = 3
# How sure the model must be of a name, by how many signs it has: a capital, and a word such as "in".
_LEAST_BY_SIGNS, _LEAST_WITHOUT_PREPOSITIONS = (0.96, 0.5, 0.02), (0.5, 0.2)
_LEAST_WITHOUT_EXAMPLES = (0.96, 0.02, 0.02)
# Below these, a name may be an ordinary word.
_SURE_BY_SIGNS = (0.99, 0.5, 0)
_LEAST_IF_KNOWN = 0.02
_ENOUGH_EVERYDAY_WORDS = 10
_SHORTEST_MENDED = 7
_SOUNDS_ALIKE = 70
_KATAKANA = re.compile("[ァ-ヺー]+")
_TOKEN = re.compile(rf"{_KATAKANA.pattern}|[{UNSPACED}]|[^\W\d_{UNSPACED}]+")

PlaceName = Elsewhere | Literal["city", "sight"]
"""A "sight" is a place of the city's own table."""


@dataclass(frozen=True)
class PlaceFinder:
    city: City
    is_local: Callable[[str], bool]
    """Whether a name is in the city's table of places."""
    name_chances: Callable[[Sequence[str]], list[float]]
    """For each text, the chance that it is a place's name."""

    def find(self, text: MarkedText, language: Language) -> list[PlaceName]:
        """Returns the places in the order in which they are named. "Rome, Italy" is one."""
        spans = list(stretches(text, language))
        chances = self.name_chances([text.written(*span) for span in spans]) if spans else []
        least = _least_chances(language)
        known, likely = [], []
        for span, chance in zip(spans, chances, strict=True):
            name = text.written(*span)
            has_capital = span[0] > 0 and name[0].isupper() and name.split()[-1][0].isupper()
            # Japanese marks a foreign name by its script.
            has_capital = has_capital or _KATAKANA.fullmatch(name) is not None
            signs = has_capital + (_word_before(text, span[0]) in _prepositions(language))
            has_particle = not language.traits.spaced and not re.match(f"[{UNSPACED}]", name)
            if place := self.known(name, language, chance > _LEAST_IF_KNOWN or has_particle or signs > 0):
                known.append(((len(name), chance), span, place))
            elif chance > least[signs] and _is_new(name, language):
                likely.append(
                    ((has_capital * len(name), chance), span, _unknown(name, language, chance, signs), signs)
                )
        chosen: dict[tuple[int, int], PlaceName] = {}
        for _, (start, end), place in sorted(known, key=lambda it: it[0], reverse=True):
            if all(end <= other[0] or other[1] <= start for other in chosen):
                chosen[start, end] = place
        # A word with no sign beside it is a place only for want of a better one.
        for _, (start, end), place, signs in sorted(likely, key=lambda it: (it[3], it[0]), reverse=True):
            if all(signs and (end + 1 < other[0] or other[1] + 1 < start) for other in chosen):
                chosen[start, end] = place
        here: list[PlaceName] = ["city"] if cues("countries", language.code)["here"].search(text.text) else []
        return self._without_repeats([chosen[span] for span in sorted(chosen)] or here)

    def known(self, name: str, language: Language, may_be_name: bool) -> PlaceName | None:
        """Returns the place of that name in the table or the atlas, which `may_be_name` lets be searched."""
        if name_key(name) == name_key(self.city.name):
            return "city"
        if self.is_local(name):
            return "sight"
        keys = (name_key(name), *_without_affixes(name, language)) if may_be_name else ()
        if place := next(filter(None, map(known_places(language).get, keys)), None):
            return "city" if place.zone and place.zone == own_zone(self.city) else place
        return "city" if _resembles(name, self.city.name) else None

    def _without_repeats(self, places: list[PlaceName]) -> list[PlaceName]:
        kept: list[PlaceName] = []
        for place in places:
            before = kept[-1] if kept else None
            if before and isinstance(place, Elsewhere) and place.is_country:
                country = before.country if isinstance(before, Elsewhere) else own_country(self.city)
                if country in (place.country, None):
                    continue
            if isinstance(place, str) and isinstance(before, str):
                kept[-1] = max(place, before)
            else:
                kept.append(place)
        return kept


def stretches(text: MarkedText, language: Language) -> Iterator[tuple[int, int]]:
    """Yields each run of a few words, or of a few characters where words are not spaced."""
    tokens = list(_TOKEN.finditer(text.text))
    for position, first in enumerate(tokens):
        is_unspaced = re.match(f"[{UNSPACED}]", first[0]) is not None
        for last in tokens[position : position + (_MOST_CHARACTERS if is_unspaced else _MOST_WORDS)]:
            stretch = text.text[first.start() : last.end()]
            if not re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[ '.・-])*", stretch):
                break
            # A Japanese particle or ending is no part of a name.
            if re.search("^[ぁ-ゖ]|[ぁ-ゖ]$", stretch):
                continue
            is_phrase = last is not first
            if len(stretch) > 1 and (not is_phrase or _may_be_a_name(stretch, language)):
                yield first.start(), last.end()


def _least_chances(language: Language) -> tuple[float, ...]:
    # With few examples, any word may pass for a name, and a capital is the only sign.
    if len(_everyday_words(language)) < _ENOUGH_EVERYDAY_WORDS:
        return _LEAST_WITHOUT_EXAMPLES
    return _LEAST_BY_SIGNS if _prepositions(language) else _LEAST_WITHOUT_PREPOSITIONS


def _may_be_a_name(phrase: str, language: Language) -> bool:
    """Spares the model the many phrases that hold an everyday word."""
    return name_key(phrase) in known_places(language) or _is_new(phrase, language)


def _is_new(name: str, language: Language) -> bool:
    return _everyday_words(language).isdisjoint(words(name))


@cache
def _everyday_words(language: Language) -> frozenset[str]:
    """Returns the words that a language's examples use at least twice, as no name is."""
    texts = (text for texts in language.examples.intents.values() for text in texts)
    uses = Counter(word for text in texts for word in set(words(text)))
    return frozenset(word for word, count in uses.items() if count > 1)


@cache
def _prepositions(language: Language) -> frozenset[str]:
    """Returns the everyday words that a language's examples put before a place at least twice."""
    texts = (MarkedText(text) for texts in language.examples.intents.values() for text in texts)
    before = Counter(
        _word_before(text, token.start())
        for text in texts
        for token in _TOKEN.finditer(text.text)
        if token[0] in known_places(language)
    )
    return frozenset(word for word, count in before.items() if word and count > 1)


def _word_before(text: MarkedText, offset: int) -> str:
    found = re.search(r"(\w+) $", text.text[:offset])
    return found[1] if found else ""


def _without_affixes(name: str, language: Language) -> Iterator[str]:
    """Yields what an inflected name may be in the atlas: "Москве", "londrada", "서울은", "وطوكيو"."""
    key = name_key(name)
    if language.code == "en" or " " in name or re.match(f"[{UNSPACED}]", key):
        return
    shortest = max(len(key) - _LONGEST_AFFIX, 4 if key.isascii() else 2, len(key) // 2 + 1)
    for length in range(len(key) - 1, shortest - 1, -1):
        yield from (key[:length] + ending for ending in ("", "а", "я"))
    if not key.isascii() and len(key) > 4:
        yield key[1:]


def _unknown(name: str, language: Language, chance: float, signs: int) -> Elsewhere:
    """Returns a place for the geocoder, which completes a name and so finds one without its case ending."""
    is_inflected = language.code != "en" and len(name) > 2 and not re.match(f"[{UNSPACED}]", name)
    shorter = [name[:-1], name[:-2]] if is_inflected else []
    spellings = dict.fromkeys(it.strip() for it in (name, *shorter, name.split()[-1]) if len(it) > 1)
    return Elsewhere(tuple(spellings), language.code, is_doubtful=chance < _SURE_BY_SIGNS[signs])


def _resembles(name: str, city: str) -> bool:
    """Whether it is the city's name with one slip, or in another script."""
    if foreign_words(name) == [name]:
        alike = fuzz.ratio(romanised(name), romanised(city)) >= _SOUNDS_ALIKE
        return alike and not sounds(romanised(city)).isdisjoint(beginnings(name))
    return len(city) >= _SHORTEST_MENDED and OSA.distance(fold(name), fold(city)) <= 1
