"""The names in a question, each with every spelling that the guides or the table of places give it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from babel import Locale

from localguide.language.folding import STOPWORDS, fold, stem, terms, words
from localguide.language.sentences import split_sentences
from localguide.library.vocabulary import Vocabulary, is_english
from localguide.pipeline.understanding.query import Query
from localguide.places.city_places import Places
from localguide.places.gazetteer import names_of

_WORD = re.compile(r"[^\W\d_]+")
# What may stand between two words of one name.
_LINK = re.compile(r"(?:['’]s?)?(?: (?:of(?: the)?|d[aeiou]s?|del\w*|al))?[ -]|['’]")
# "Canadian" is near enough to "Canada", and a declined name to the plain one.
_LETTERS_COMPARED = 5
_LONGEST_ABBREVIATION = 3


@dataclass(frozen=True)
class Name:
    """A proper name in a text, whether or not the table has it."""

    written: str
    """As the question has it, or as the guides spell it where the question has another script."""
    others: tuple[str, ...] = ()
    """What else the place is called, the most usual first."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.written, *self.others


class NameFinder:
    """Finds names by what one city's guides and table know."""

    def __init__(self, places: Places) -> None:
        self._library, self._city, self._gazetteer = places.library, places.city, places.gazetteer

    def asked_in(self, query: Query) -> list[Name]:
        """Returns the names in the sentence that asks, in its order."""
        return self.found_in(query.core, query.language)

    def found_in(self, text: str, language: str) -> list[Name]:
        """Returns the names in a text, other than the city's."""
        vocabulary = self._library.vocabulary
        written = [run for part in split_sentences(text) for run in _runs(part, language, vocabulary)]
        if language != "en":
            written = self._in_another_language(text, language, written)
        distinct = (name for name in dict.fromkeys(written) if words(name) != words(self._city))
        return [Name(name, vocabulary.other_names(name)) for name in distinct]

    def stands_in(self, name: Name, text: str) -> bool:
        """Returns whether the text has the name whole: "Lima's other airport" lacks "Lima Airport"."""
        plain = _key(re.sub(rf"{re.escape(self._city)}['’]s", "", text))
        return any(_key(it) in plain or _is_joined_in(it, text) for it in name.spellings)

    def is_known(self, name: Name) -> bool:
        """Returns whether the guides or the table have it as a name."""
        vocabulary, its = self._library.vocabulary, words(name.written)
        return any(vocabulary.is_name(word) or vocabulary.is_in_a_name(word, its) for word in its)

    def has_rival(self, names: Sequence[Name], text: str) -> bool:
        """Returns whether the text names another of the same kind instead of one of these."""
        absent = [name for name in names if not self.stands_in(name, text)]
        kinds = {term for name in absent for term in terms(name.written) if self._is_common(term, name)}
        others = self.found_in(text, "en") if kinds else []
        alike = (other for other in others if kinds.intersection(terms(other.written)))
        return any(not any(self.stands_in(other, name.written) for name in names) for other in alike)

    def _is_common(self, term: str, name: Name) -> bool:
        """Returns whether this is the name's commonest term, which says what kind of place it is."""
        its = sorted(set(terms(name.written)) - set(terms(self._city)))
        return len(terms(name.written)) > 1 and term == min(its, key=self._library.rarity, default=None)

    def lack(self, names: Sequence[Name], text: str) -> float:
        """Returns the rarity of the rarest name word that the text lacks: 0 for none, 1 if in no guide."""
        present = set(_key(f"{text} {self._city}").split())

        def rarest(spelling: str) -> float:
            lacking = (term for term in terms(spelling) if term[:_LETTERS_COMPARED] not in present)
            rarity = max(map(self._library.rarity, lacking), default=0.0)
            return 0.0 if _is_joined_in(spelling, text) else rarity

        return max((min(map(rarest, name.spellings)) for name in names), default=0.0)

    def _in_another_language(self, text: str, language: str, written: list[str]) -> list[str]:
        """Returns the table's places by their translated names, and then other names by their sound."""
        places = [it.place for it in self._gazetteer.mentions(text, language) if it.place]
        known = set(_key(" ".join(name for it in places for name in names_of(it))).split())
        rest = [*written, *self._library.vocabulary.names_heard_in(text)]
        return [*(it.name for it in places), *(name for name in rest if known.isdisjoint(_key(name).split()))]


def capitalised_words(text: str) -> set[str]:
    """Returns the folded words that have a capital though they open no sentence."""
    return {fold(it[0]) for part in split_sentences(text) for it in _capitalised(part, with_opening=False)}


def capitalised_terms(sentence: str) -> set[str]:
    """Returns the stems of the names in an English sentence that was written with care, such as a model's."""
    return {stem(fold(it[0])) for it in _capitalised(sentence, with_opening=True)}


def _capitalised(sentence: str, *, with_opening: bool) -> Iterator[re.Match[str]]:
    """Yields the words that a capital marks as names. The first is one only if it is not English."""
    for position, word in enumerate(_WORD.finditer(sentence)):
        folded = fold(word[0])
        capital_tells = position or (with_opening and not is_english(folded))
        if word[0][0].isupper() and folded not in STOPWORDS and capital_tells:
            yield word


def _key(text: str) -> str:
    return f" {' '.join(term[:_LETTERS_COMPARED] for term in terms(text))} "


def _is_joined_in(name: str, text: str) -> bool:
    """Returns whether only a space or a hyphen tells them apart, as "WiFi" from "Wi-Fi"."""
    written = words(text)
    return "".join(words(name)) in {*written, *map("".join, pairwise(written))}


def _runs(sentence: str, language: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Yields each run of capitalised words that is a name."""
    found = list(_WORD.finditer(sentence))
    # German nouns have capitals too, and so has every word of a shout or a headline.
    capitals_tell = language == "en" and any(word[0].islower() for word in found)
    # A short first word that is not English is more often a typo than a name.
    with_opening = capitals_tell and len(fold(found[0][0])) > _LONGEST_ABBREVIATION + 1
    marked = {it.start() for it in _capitalised(sentence, with_opening=with_opening) if capitals_tell}
    runs: list[list[re.Match[str]]] = []
    for word in (it for it in found if it[0][0].isupper() and fold(it[0]) not in STOPWORDS):
        folded = fold(word[0])
        is_known = vocabulary.is_name(folded) or vocabulary.is_in_a_name(folded, words(sentence))
        is_abbreviation = word[0].isupper() and len(folded) <= _LONGEST_ABBREVIATION
        if is_known or (word.start() in marked and not is_abbreviation):
            if runs and _LINK.fullmatch(sentence, runs[-1][-1].end(), word.start()):
                runs[-1].append(word)
            else:
                runs.append([word])
    for run in runs:
        if not all(stem(fold(word[0])) in _no_places() for word in run):
            yield sentence[run[0].start() : run[-1].end()]


@cache
def _no_places() -> frozenset[str]:
    """Returns the stems of days, months and languages, which English writes with a capital."""
    english = Locale("en")
    calendar = [*english.days["format"]["wide"].values(), *english.months["format"]["wide"].values()]
    languages = [name for code, name in english.languages.items() if len(code) == 2]
    return frozenset(stem(fold(name)) for name in (*calendar, *languages))
