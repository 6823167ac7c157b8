"""The gazetteer's `close` matching in one language: a translated or missing kind, a typo, another script."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from localguide.language.cues import cues_or_english
from localguide.language.folding import stem, words
from localguide.language.sounds import beginnings, foreign_words, romanised, sounds
from localguide.library.place_table.place import Place
from localguide.library.vocabulary import is_english
from localguide.places.kinds import BROAD, kinds_of
from localguide.places.tokens import BREAK, PlaceToken, tokens

# A word of this length may have one typo, and of that length two.
_ONE_TYPO, _TWO_TYPOS = 5, 9
# Out of 100, for a name in another script: by its spelling alone, and where its consonants agree too.
_SPELT_ALIKE, _SOUNDS_ALIKE = 85, 55

_LONGEST_NAME = 12
_WORDS_REMEMBERED = 4096
# What joins the parts of a name, as in "Tower of Pisa" and "tour de Pise".
_LINKS = frozenset({"the", "of", "de", "du", "des", "del", "d", "da", "di", "la", "le", "l", "el", "s"})
_MERGED_LETTERS = str.maketrans("bfvdgqczjly", "ppptkkkssri", "hw'`-")
_JAPANESE_PADDING = re.compile(r"(?<=f)u(?=[aeio])|(?<=[ksrmhf])u(?![aeiou])")


@dataclass(frozen=True)
class _IndexedName:
    place: Place
    kinds: frozenset[str]
    """The kinds that its key leaves out, which another language translates."""
    is_main: bool


class NameIndex:
    """Each name under all its words, and under those that say no kind: "Eiffel Tower" also under "eiffel"."""

    def __init__(self, places: Sequence[Place], city: str, known: Container[str], language: str) -> None:
        self._language, self._known, self._city = language, known, _key(words(city))
        self._cues = cues_or_english("places", language)
        names, spelt = defaultdict(list), set()
        for place in places:
            for name in (place.name, *place.other_names):
                for spelling in dict.fromkeys([name, *re.split(r"[()/]", name)]):
                    whole, own, kinds = _parts(tokens(spelling, language))
                    if own:
                        names[_key(own)].append(_IndexedName(place, kinds, name == place.name))
                    # Market Square is a name, but "market" and "bus station" are not.
                    if kinds and (own or (len(kinds) > 1 and "station" not in kinds)):
                        names[_key(whole)].append(_IndexedName(place, frozenset(), name == place.name))
                    spelt.update(whole)
        self._names, self._words = dict(names), dict.fromkeys(sorted(spelt))
        self._by_spelling = {key: _merged(key) for key in self._names if key.isascii()}
        self._corrected = lru_cache(_WORDS_REMEMBERED)(self._correct)

    def names_in(self, text: str) -> list[tuple[int, int, list[Place]]]:
        """Returns the start, the end and the possible places of each name. A longer name goes first."""
        written = tokens(text, self._language)
        found: dict[range, list[Place]] = {}
        taken: set[int] = set()
        for size in range(min(_LONGEST_NAME, len(written)), 0, -1):
            for first in range(len(written) - size + 1):
                window = range(first, first + size)
                is_free = taken.isdisjoint(window)
                if is_free and (places := self.places_named(written[first : window.stop], text)):
                    found[window] = places
                    taken.update(window)
        for window in found:
            sides = (reversed(range(window.start)), range(window.stop, len(written)))
            beside = (next((at for at in side if written[at].text not in _LINKS), None) for side in sides)
            kinds = {written[at].kind for at in beside if at is not None and at not in taken}
            kinds -= {None, "sight"}
            # "Eiffel Bridge" and "Eiffel Café" are not the tower, but "Eiffel Tower café" does name it.
            if kinds and not (kinds <= BROAD and self._is_whole(written[window.start : window.stop])):
                found[window] = []
        return sorted((written[it.start].start, written[it[-1]].end, places) for it, places in found.items())

    def places_named(self, name: list[PlaceToken], text: str) -> list[Place]:
        """Returns the places that all these tokens of `text` may name."""
        if not name or not (_LINKS | {BREAK}).isdisjoint((name[0].text, name[-1].text)):
            return []
        whole, own, kinds = _parts(name)
        if kinds and (spelt := [it for it in self._names.get(_key(whole), []) if not it.kinds]):
            return _places(spelt)
        # In "le Louvre de la tour Eiffel", the tower belongs to the next name.
        if not own or (name[-1].kind and name[-2].text in _LINKS - {"s"}):
            return []
        names = self._names.get(_key(own)) or self._roughly(own)
        if translated := [it for it in names if it.kinds == kinds]:
            return _places(translated)
        # A café or a bath takes its name from a district or a person, so its kind must be said.
        names = [it for it in names if it.kinds & BROAD <= kinds <= it.kinds | _other_kinds(it.place)]
        if names and not kinds and self._is_ordinary(own, names, text[name[0].start : name[-1].end]):
            return []
        return _places(names)

    def _is_whole(self, name: list[PlaceToken]) -> bool:
        _, own, kinds = _parts(name)
        return bool(kinds) or any(not it.kinds for it in self._names.get(_key(own), []))

    def _is_ordinary(self, own: list[str], names: list[_IndexedName], written: str) -> bool:
        """Returns whether a name without its kind is more likely an everyday word, or the city."""
        # There is no word list for other languages, and a local name may be the local word for "new".
        is_local_word = self._language != "en" and written.islower() and not any(it.is_main for it in names)
        return is_local_word or _key(own) == self._city or all(map(is_english, own))

    def _roughly(self, own: list[str]) -> list[_IndexedName]:
        corrected = [self._corrected(word) for word in own]
        if None in corrected:
            return []
        joined = "".join(own)
        keys = (
            self._heard(joined) if foreign_words(joined) == [joined] else [_key([*filter(None, corrected)])]
        )
        return [name for key in keys for name in self._names.get(key, [])]

    def _correct(self, word: str) -> str | None:
        """Returns the word of a name that this is a typo of, or else itself. None where it is of no name."""
        everyday = ("near", "nearest", "how_far", "filler")
        if word == BREAK or any(self._cues[cue].fullmatch(word) for cue in everyday):
            return None
        is_known = word in self._words or word in self._known or is_english(word)
        if is_known or len(word) < _ONE_TYPO or not word.isalpha():
            return word
        typos = 1 if len(word) < _TWO_TYPOS else 2
        near = process.extract(word, list(self._words), scorer=OSA.distance, score_cutoff=typos, limit=2)
        return near[0][0] if near and [found[1] for found in near].count(near[0][1]) == 1 else word

    def _heard(self, word: str) -> list[str]:
        """Returns the keys that are spelt most like a word in another script, or have its consonants."""
        scores: dict[str, float] = {}
        forms = {word, stem(word, self._language), self._cues["adjective"].sub("", word)}
        consonants = {sound for form in forms for sound in beginnings(form)[:1]}
        latin = {romanised(form) for form in forms} | {_JAPANESE_PADDING.sub("", romanised(word))}
        alike = partial(process.extract, scorer=fuzz.ratio, score_cutoff=_SOUNDS_ALIKE, limit=None)
        for spelt in map(_merged, latin):
            for _, score, key in alike(spelt, self._by_spelling):
                if (score >= _SPELT_ALIKE and len(spelt) > 3) or sounds(key) & consonants:
                    scores[key] = max(score, scores.get(key, 0))
        return [key for key, score in scores.items() if score == max(scores.values())]


def _parts(name: Sequence[PlaceToken]) -> tuple[list[str], list[str], frozenset[str]]:
    """Returns a name's words, those of them that say no kind, and its kinds."""
    kept = [it for it in name if it.text not in _LINKS and (it.text != BREAK or it is not name[-1])]
    # A gallery in one language is a museum in the next.
    kinds = frozenset("museum" if it.kind == "gallery" else it.kind for it in kept if it.kind)
    return [it.text for it in kept], [it.text for it in kept if not it.kind], kinds


def _other_kinds(place: Place) -> frozenset[str]:
    """Returns the kinds that may be added to a place's name. The "see" of "see the Louvre" is not one."""
    return kinds_of(place) - {"sight"}


def _places(names: Sequence[_IndexedName]) -> list[Place]:
    return list(dict.fromkeys(name.place for name in names))


def _key(parts: Sequence[str]) -> str:
    return "".join(parts).replace("ph", "f")


def _merged(latin: str) -> str:
    """Returns a spelling without the differences that other scripts lose."""
    return re.sub(r"(.)\1+", r"\1", latin.translate(_MERGED_LETTERS))
