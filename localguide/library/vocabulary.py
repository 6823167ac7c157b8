"""The guides' own vocabulary: it corrects a question's spelling and knows a place's other names."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain, pairwise, repeat
from typing import Literal

from pydantic import BaseModel, ValidationError
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from localguide.language.folding import STOPWORDS, fold, terms, words
from localguide.language.sounds import beginnings, foreign_words, romanised, sounds
from localguide.library.documents import Passage
from localguide.library.place_table.place import Place

_WORD = re.compile(r"[^\W\d_]+")
_SOUNDS_ALIKE = 60
_SHORTEST_JOINED_NAME = 6
_LONGEST_SHORT_WORD = 4
_CAPITALISED = r"[A-ZÀ-ÞİŞĞĀ-Ž][^\W\d_]+(?: [A-ZÀ-ÞİŞĞĀ-Ž][^\W\d_]+){0,3}"
_OTHER_NAME = re.compile(
    rf"({_CAPITALISED})(?: \((?:[A-Z]\w+: )?({_CAPITALISED})[),;]|,? \w+ known as (?:the )?({_CAPITALISED}))"
)


@cache
def _english() -> frozenset[str]:
    # pyspellchecker's own loader takes four times as long, for counts that we do not need.
    packed = (files("spellchecker") / "resources/en.json.gz").read_bytes()
    return frozenset(json.loads(gzip.decompress(packed)))


def is_english(word: str) -> bool:
    """Returns whether a folded word is in the English word list, which has some proper names too."""
    return word in STOPWORDS or word in _english()


def _is_name(folded: str, spellings: Counter[str]) -> bool:
    capitalised = sum(count for word, count in spellings.items() if word[0].isupper())
    if is_english(folded):
        return folded not in STOPWORDS and capitalised == spellings.total() > 1
    return capitalised * 2 >= spellings.total()


def _is_distinctive(name: str) -> bool:
    return len(words(name)) > 1 or not is_english(fold(name))


@dataclass(frozen=True)
class Spellings:
    """How the guides write their words. Each key is folded."""

    counts: dict[str, int]
    usual: dict[str, str]
    names: list[str]
    name_pairs: list[tuple[str, str]]
    """Ordinary words that are a name together, such as "Grand Canal"."""
    other_names: dict[str, list[str]]


def learn_spellings(passages: Iterable[Passage]) -> Spellings:
    """Returns the words, names and second names that the passages use."""
    # Words are counted as written and folded afterwards, each once: a server does this at every change.
    uses: Counter[tuple[str, bool]] = Counter()
    neighbours: Counter[tuple[str, str]] = Counter()
    other_names: defaultdict[str, set[str]] = defaultdict(set)
    for passage in passages:
        for sentence in (passage.heading, *passage.sentences):
            written = _WORD.findall(sentence)
            neighbours.update(pairwise(written))
            uses.update(zip(written, chain([False], repeat(sentence in passage.sentences)), strict=False))
            if "(" in sentence or "known as" in sentence:
                for name, other in _other_names_in(sentence):
                    other_names[name].add(other)
    plain = {word: fold(word) for word, _ in uses}
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    counts: Counter[str] = Counter()
    for (word, within_sentence), count in uses.items():
        counts[plain[word]] += count
        # A capital that opens a sentence or stands in a heading says little.
        if within_sentence or not is_english(plain[word]):
            spellings[plain[word]][word] += count
    pairs: Counter[tuple[str, str, bool]] = Counter()
    for (a, b), count in neighbours.items():
        pairs[plain[a], plain[b], a.istitle() and b.istitle()] += count
    return Spellings(
        counts=dict(counts),
        usual={folded: seen.most_common(1)[0][0] for folded, seen in spellings.items()},
        names=[folded for folded, seen in spellings.items() if _is_name(folded, seen)],
        name_pairs=[
            (first, second)
            for (first, second, capitalised), count in pairs.items()
            if capitalised
            and count > max(1, pairs[first, second, False])
            and STOPWORDS.isdisjoint((first, second))
        ],
        other_names={name: sorted(others) for name, others in other_names.items()},
    )


def _other_names_in(sentence: str) -> Iterator[tuple[str, str]]:
    """Yields each folded name that the sentence gives another, with that other."""
    for match in _OTHER_NAME.finditer(sentence):
        names = [name.removeprefix("The ") for name in match.groups() if name]
        for name, other in (names, names[::-1]):
            if _is_distinctive(name):
                yield " ".join(words(name)), other
            # A local name is also asked for without its last word, which only gives its kind.
            if len(parts := words(name)) == 2 and not any(map(is_english, parts)):
                yield parts[0], other


class Vocabulary:
    """The words and names that one city's guides and table use."""

    def __init__(self, spellings: Spellings) -> None:
        self._counts, self._usual = Counter(spellings.counts), spellings.usual
        self._names = {name: spellings.usual[name] for name in spellings.names}
        self._name_pairs = set(spellings.name_pairs)
        self._other_names = {name: set(others) for name, others in spellings.other_names.items()}
        self._by_sound: dict[str, list[str]] = {}
        for name in self._names:
            for sound in sounds(name):
                self._by_sound.setdefault(sound, []).append(name)
        self._by_initial: dict[str, list[str]] = {}
        for folded, _ in self._counts.most_common():
            self._by_initial.setdefault(folded[:1], []).append(folded)

    def with_places(self, places: Sequence[Place]) -> "Vocabulary":
        """Returns a copy that also knows each place by all its names."""
        if not places:
            return self
        wider = copy(self)
        wider._counts, wider._names, wider._usual = self._counts.copy(), {**self._names}, {**self._usual}
        wider._by_sound = {sound: [*names] for sound, names in self._by_sound.items()}
        wider._by_initial = {initial: [*found] for initial, found in self._by_initial.items()}
        wider._other_names = defaultdict(set, {name: {*others} for name, others in self._other_names.items()})
        for place in places:
            names = [name for name in (place.name, *place.other_names) if words(name)]
            for name in names:
                wider._learn_spelling(name)
                others = {other for other in names if words(other) != words(name)}
                if others and _is_distinctive(name):
                    wider._other_names[" ".join(words(name))] |= others
        return wider

    def _learn_spelling(self, name: str) -> None:
        """Adds a name's words, so that one which no guide uses is not taken for a typo."""
        for word in _WORD.findall(name):
            if (folded := fold(word)) in self or is_english(folded):
                continue
            self._counts[folded] = 0
            self._usual[folded] = word
            self._by_initial.setdefault(folded[:1], []).append(folded)
            if word[0].isupper():
                self._names[folded] = word
                for sound in sounds(folded):
                    self._by_sound.setdefault(sound, []).append(folded)

    def __contains__(self, folded_word: object) -> bool:
        return folded_word in self._counts

    def is_name(self, folded_word: str) -> bool:
        """Returns whether the guides or the table write the word as a name."""
        return folded_word in self._names

    def is_in_a_name(self, folded_word: str, among: Sequence[str]) -> bool:
        """Returns whether it and its neighbour are a name, though each is an ordinary word."""
        return any(folded_word in pair and pair in self._name_pairs for pair in pairwise(among))

    def correct_spelling(self, question: str, language: str = "en") -> str:
        """Returns a question with typos corrected and names spelt as the guides do, if it is English."""
        if language != "en":
            return question
        for first, second in pairwise(_WORD.findall(question)):
            parts = fold(first), fold(second)
            joined = "".join(parts)
            # A name that the guides mostly write as two words stays so.
            if self.is_name(joined) and (
                self._counts[joined] >= min(self._counts[part] for part in parts)
                and not all(part in self and is_english(part) for part in parts)
            ):
                question = question.replace(f"{first} {second}", first + second.lower())
        question = _WORD.sub(lambda match: self._correct_word(match[0]), question)
        for first, second in pairwise(_WORD.findall(question)):
            if (fold(first), fold(second)) in self._name_pairs:
                name = " ".join(word[0].upper() + word[1:] for word in (first, second))
                question = re.sub(rf"(?i)\b{first} {second}\b", name, question)
        return question

    def _correct_word(self, word: str) -> str:
        folded = fold(word)
        if is_english(folded):
            return self._names.get(folded, word) if word.islower() else word
        # The word list is American, and "realised" is no typo.
        is_british = is_english(folded.replace("is", "iz")) or is_english(folded.replace("our", "or"))
        if folded not in self and len(folded) > 3 and not is_british:
            typos = 1 if len(folded) < 8 else 2
            candidates = self._by_initial.get(folded[0], [])
            nearest = process.extractOne(folded, candidates, scorer=OSA.distance, score_cutoff=typos)
            # A short word is one letter away from many: "wifi" is no typo of "wife".
            if nearest and (len(folded) > _LONGEST_SHORT_WORD or self.is_name(nearest[0])):
                folded = nearest[0]
        return self._usual.get(folded, word)

    def other_names(self, name: str) -> tuple[str, ...]:
        """Returns what else the guides or the table call it, the most usual first."""
        others = sorted(self._other_names.get(" ".join(words(name)), ()))
        return tuple(sorted(others, key=lambda other: -self._mentions(other)))

    def _mentions(self, name: str) -> int:
        return min(self._counts[word] for word in words(name))

    def names_heard_in(self, question: str) -> list[str]:
        """Returns the guides' names that a foreign question spells by sound, or joins to another word."""
        heard = [name for word in _WORD.findall(question) if (name := self._name_that_begins(word))]
        for word in foreign_words(question):
            alike = [name for sound in beginnings(word) for name in self._by_sound.get(sound, [])]
            nearest = process.extractOne(
                romanised(word), alike, scorer=fuzz.ratio, score_cutoff=_SOUNDS_ALIKE
            )
            if nearest:
                heard.append(self._names[nearest[0]])
        return heard

    def _name_that_begins(self, word: str) -> str | None:
        folded = fold(word)
        if word[0].isupper() and folded not in self and not is_english(folded):
            starts = (folded[:size] for size in range(len(folded) - 2, _SHORTEST_JOINED_NAME - 1, -1))
            return next((self._names[start] for start in starts if self.is_name(start)), None)
        return None


class Wording(BaseModel):
    """What the passages' words tell, whatever the question. It is worked out at indexing, and stored."""

    # Raise this when the same passages would give other terms or spellings.
    version: Literal[1]
    terms: list[list[str]]
    """Those of each passage."""
    spellings: Spellings


def wording_of(passages: Sequence[Passage], stored: bytes = b"") -> Wording:
    """Returns the passages' wording: from `stored`, unless that is empty or another release's."""
    try:
        return Wording.model_validate_json(stored)
    except ValidationError:
        keywords = [terms(passage.headed_text) or [""] for passage in passages]
        return Wording(version=1, terms=keywords, spellings=learn_spellings(passages))
