"""Finding the table's places in a question: by name, other name, a typo of one, or its sound."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from localguide.language.cues import cues_or_english
from localguide.language.folding import fold, words
from localguide.language.sounds import beginnings, foreign_words, romanised, sounds
from localguide.library.place_table.place import SAME_PLACE_METRES, Place, distance_metres
from localguide.library.search import Library
from localguide.library.vocabulary import Vocabulary, is_english
from localguide.places.kinds import Token, kinds_of, tokens

# What joins the parts of a name, as in "Tower of Pisa" and "tour de Pise".
_LINKS = frozenset({"the", "of", "de", "du", "des", "del", "d", "da", "di", "la", "le", "l", "el", "s"})
_LONGEST_NAME = 12
_SHORTEST_TYPO = 5
_SPELT_ALIKE = 85
_SOUNDS_ALIKE = 55
_LEVELLED = str.maketrans("bfvdgqczjly", "ppptkkkssri", "hw'`-")
_JAPANESE_PADDING = re.compile(r"(?<=f)u(?=[aeio])|(?<=[ksrmhf])u(?![aeiou])")
_RUSSIAN_ENDING = re.compile(r"(?:ск(?:ого|ому|\w\w)|о[им]|[аеиуы])$")


@dataclass(frozen=True)
class Mention:
    place: Place
    start: int
    end: int


@dataclass(frozen=True)
class _Name:
    place: Place
    kinds: frozenset[str]
    """The kinds that the name itself holds, which another language translates."""


class PlaceNames:
    """Every name, under the words that are its own: "Marlin Tower" and "Marlinturm" both under "marlin"."""

    def __init__(self, places: Sequence[Place], vocabulary: Vocabulary, city: str, language: str) -> None:
        self._vocabulary = vocabulary
        self._city = _key(words(city))
        cues = cues_or_english("places", language)
        self._everyday = [cues[cue] for cue in ("near", "nearest", "how_far", "filler")]
        self._names: defaultdict[str, list[_Name]] = defaultdict(list)
        self._words: set[str] = set()
        for place in places:
            for name in (place.name, *place.other_names):
                for spelling in {name, *re.split(r"[()/]", name)}:
                    written = tokens(fold(spelling), language)
                    own, kinds = _parts(written)
                    self._names[_key(own)].append(_Name(place, kinds))
                    if own and kinds:
                        # The whole name, written as one word.
                        self._names[_key([word.text for word in written])].append(_Name(place, frozenset()))
                    self._words.update(own)
        self._names.pop("", None)
        self._by_spelling = {key: _levelled(key) for key in self._names if key.isascii()}

    def mentions(self, question: list[Token]) -> list[Mention] | None:
        """In the question's order. None where a name could mean either of two places."""
        found: list[Mention] = []
        beside: list[Token] = []
        for size in range(min(_LONGEST_NAME, len(question)), 0, -1):
            for first in range(len(question) - size + 1):
                window = question[first : first + size]
                start, end = window[0].start, window[-1].end
                if any(start < other.end and other.start < end for other in found):
                    continue
                if not (places := self._places(window)):
                    continue
                beside += _neighbour(question[:first][::-1]) + _neighbour(question[first + size :])
                if any(distance_metres(places[0], other) > SAME_PLACE_METRES for other in places[1:]):
                    return None
                found.append(Mention(places[0], start, end))
        # "Marlin Bridge" is not Marlin Tower, though that is the only Marlin in the table.
        kinds = (token for token in beside if token.kind not in {None, "sight"})
        if any(not any(one.start <= kind.start < one.end for one in found) for kind in kinds):
            return None
        return sorted(found, key=lambda mention: mention.start)

    def _places(self, window: list[Token]) -> list[Place]:
        own, kinds = _parts(window)
        if not own or "," in own or not _LINKS.isdisjoint((window[0].text, window[-1].text)):
            return []
        # In "Marlin de la torre Fennick", the tower belongs to the next name.
        if window[-1].kind and window[-2].text in _LINKS - {"s"}:
            return []
        key = _key(own)
        names = self._names.get(key) or self._roughly(own)
        if whole := [name for name in names if name.kinds == kinds]:
            return list(dict.fromkeys(name.place for name in whole))
        if not kinds and (key == self._city or all(map(is_english, own))):
            return []
        return list(dict.fromkeys(name.place for name in names if kinds <= name.kinds | kinds_of(name.place)))

    def _roughly(self, own: list[str]) -> list[_Name]:
        if any(cue.fullmatch(word) for word in own for cue in self._everyday):
            return []
        key = "".join(own)
        keys = self._heard(key) if foreign_words(key) == [key] else [_key([*map(self._mended, own)])]
        return [name for found in keys for name in self._names.get(found, [])]

    def _mended(self, word: str) -> str:
        """A word that means something as it stands is no typo."""
        known = word in self._words or word in self._vocabulary or is_english(word)
        if known or len(word) < _SHORTEST_TYPO or not word.isalpha():
            return word
        typos = 1 if len(word) < 9 else 2
        near = process.extract(word, list(self._words), scorer=OSA.distance, score_cutoff=typos, limit=2)
        return near[0][0] if near and [found[1] for found in near].count(near[0][1]) == 1 else word

    def _heard(self, word: str) -> list[str]:
        """The names that are spelt most like the word, or have its consonants."""
        scores: dict[str, float] = {}
        stems = {word, _RUSSIAN_ENDING.sub("", word)}
        consonants = {sound for stem in stems for sound in beginnings(stem)[:1]}
        latin = {romanised(stem) for stem in stems} | {_JAPANESE_PADDING.sub("", romanised(word))}
        for spelt in map(_levelled, latin):
            for _, score, key in process.extract(
                spelt, self._by_spelling, scorer=fuzz.ratio, score_cutoff=_SOUNDS_ALIKE, limit=None
            ):
                if (score >= _SPELT_ALIKE and len(spelt) > 3) or sounds(key) & consonants:
                    scores[key] = max(score, scores.get(key, 0))
        return [key for key, score in scores.items() if score == max(scores.values())]


_known: WeakKeyDictionary[Library, dict[tuple[str, str], PlaceNames]] = WeakKeyDictionary()


def place_names(library: Library, city: str, language: str) -> PlaceNames:
    """Those of the library's own table, made once."""
    known = _known.setdefault(library, {})
    if (city, language) not in known:
        known[city, language] = PlaceNames(library.places, library.vocabulary, city, language)
    return known[city, language]


def _key(parts: Sequence[str]) -> str:
    return "".join(parts).replace("ph", "f")


def _parts(name: Sequence[Token]) -> tuple[list[str], frozenset[str]]:
    own = [token.text for token in name if not token.kind and token.text not in _LINKS]
    return own, frozenset(token.kind for token in name if token.kind)


def _neighbour(outwards: Sequence[Token]) -> list[Token]:
    return [token for token in outwards if token.text not in _LINKS][:1]


def _levelled(latin: str) -> str:
    """Without the differences that other scripts lose."""
    return re.sub(r"(.)\1+", r"\1", latin.translate(_LEVELLED))
