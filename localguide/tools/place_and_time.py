"""Where and when a question asks about, once its subject is struck out. Nothing else may be left."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from localguide.language.dates import UnclearDayError, When, names_a_time, take_when
from localguide.language.marked_text import Words, plain
from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.language.sounds import beginnings, foreign_words, romanised, sounds
from localguide.library.city import City
from localguide.tools.atlas import Elsewhere, in_atlas, own_zone

_BOOKS = Path(__file__).with_suffix(".yaml")
_MOST_WORDS = 4
_LONGEST_ARTICLE = 4
_SHORTEST_MENDED = 7
_SOUNDS_ALIKE = 70
WITHOUT_PREPOSITIONS = frozenset({"zh", "ja", "ko"})
"""In these a place simply stands first, as any other subject would."""


@dataclass(frozen=True)
class Mention:
    kind: Literal["city", "local", "atlas", "unknown"]
    place: Elsewhere | None
    """None for the city and what lies in it."""
    placed: bool
    """The grammar makes it a place, as in "in Bursa"."""
    proper: bool
    """The spelling makes it a name."""

    @property
    def is_certain(self) -> bool:
        return self.kind in ("city", "atlas")


@dataclass(frozen=True)
class Setting:
    when: When | None
    mentions: list[Mention]
    follows: bool
    """It leans on the question before, as "And tomorrow?" does."""
    there: bool

    @property
    def is_follow_up(self) -> bool:
        """Whether, with no subject of its own, it can only be the last question for a new day or place."""
        if not self.mentions:
            return self.when is not None
        mention = self.mentions[0]
        unknown = mention.kind == "unknown" and mention.proper
        local = mention.kind == "local" and mention.placed and mention.proper
        return (self.follows or mention.placed) and (mention.is_certain or unknown or local)


def may_follow(words: Words, language: str, detected: str) -> bool:
    return language == detected or words.has(topic_books(_BOOKS)[language].cues["follows"])


def read_setting(
    words: Words, topic: Phrasebook, city: City, is_local: Callable[[str], bool]
) -> Setting | None:
    """None where something is left that is neither a time, a place nor the topic's `filler`."""
    book = topic_books(_BOOKS)[topic.language]
    subject = words.text.find("#")
    follows = bool(words.take(book.cues["follows"]))
    try:
        when = take_when(words, book.language)
    except UnclearDayError:
        return None
    mentions = [Mention("city", None, True, True)] if words.take(book.cues["here"]) else []
    there = bool(words.take(book.cues["there"]))
    left = words.text
    for filler in (topic.cues["filler"], book.cues["filler"], book.cues.get("in")):
        for match in filler.finditer(words.text) if filler else ():
            left = left[: match.start()] + " " * len(match[0]) + left[match.end() :]
    stretches = list(re.finditer(r"\w(?:[\w ]*\w)?", left))
    if len(stretches) > 2:
        return None
    for stretch in stretches:
        mention = _mention(words, *stretch.span(), stretch.start() < subject, book, city, is_local)
        if mention is None:
            return None
        has_filler = stretch[0] != words.text[stretch.start() : stretch.end()]
        if mention.kind == "unknown" and has_filler and not mention.proper:
            return None
        if not (mentions and _adds_nothing(mentions[-1], mention, city)):
            mentions.append(mention)
    return Setting(when, mentions, follows, there)


def _adds_nothing(before: Mention, mention: Mention, city: City) -> bool:
    """As the second name does in "here in TOWN" and in "TOWN, COUNTRY"."""
    if mention.place is None:
        return before.place is None
    named = before.place or (in_atlas(city.name, "en") if own_zone(city) else None)
    return mention.place.is_country and named is not None and named.country == mention.place.country


def _mention(
    words: Words,
    start: int,
    end: int,
    leads: bool,
    book: Phrasebook,
    city: City,
    is_local: Callable[[str], bool],
) -> Mention | None:
    name, text = words.written(start, end), words.text[start:end]
    if len(text) < 2 or len(text.split()) > _MOST_WORDS or re.search(r"\d", text):
        return None
    if book.cues["no_place"].fullmatch(text):
        return None
    placed, article = _grammar(words, start, end, leads, book)
    if article and words.written(start - len(article), start)[0].isupper():
        name, article = words.written(start - len(article), end), ""
    # A capital proves nothing at the start, in a shouted question, or in a German noun.
    proper = name[0].isupper() and not name.isupper() and name.split()[-1][0].isupper()
    proper &= (start > 0 or placed) and (placed or book.language != "de")
    spellings = _spellings(name, book)
    if any(plain(spelling) == plain(city.name) for spelling in spellings):
        return Mention("city", None, placed, proper)
    known = _known(words, start, end, spellings, book)
    if known and known.zone and known.zone == own_zone(city):
        return Mention("city", None, placed, proper)
    if any(map(is_local, spellings)):
        return Mention("local", None, placed, proper)
    if known:
        return Mention("atlas", known, placed, proper)
    if _resembles(name, city.name):
        return Mention("city", None, placed, proper)
    if article or book.cues["no_place"].search(text) or names_a_time(text, book.language):
        return None
    return Mention("unknown", Elsewhere(spellings, book.language), placed, proper)


def _grammar(words: Words, start: int, end: int, leads: bool, book: Phrasebook) -> tuple[bool, str]:
    """Whether the stretch stands where a place would, and the article between it and its preposition."""
    if book.language in WITHOUT_PREPOSITIONS:
        return leads, ""
    if "in_ending" in book.cues:
        return book.cues["in_ending"].match(words.text, end) is not None, ""
    before = [match.end() for match in book.cues["in"].finditer(words.text, 0, start)]
    between = words.text[before[-1] : start].lstrip() if before else "#"
    is_article = re.fullmatch(rf"(\w{{1,{_LONGEST_ARTICLE}}} )?", between) is not None
    return is_article, between if is_article else ""


def _spellings(name: str, book: Phrasebook) -> tuple[str, ...]:
    endings = (rule.split(">") for rule in book.examples.get("endings", []))
    undone = [name[: -len(ending)] + base for ending, base in endings if name.lower().endswith(ending)]
    return tuple(dict.fromkeys([*(spelling for spelling in undone if len(spelling) > 1), name]))


def _known(
    words: Words, start: int, end: int, spellings: tuple[str, ...], book: Phrasebook
) -> Elsewhere | None:
    # A name may begin or end with what looked like filler, as "Los Angeles" does.
    wider = [
        words.written(first, last)
        for first in range(max(0, start - _LONGEST_ARTICLE), start + 1)
        for last in range(min(len(words.text), end + 1), end - 1, -1)
        if re.fullmatch(r"\w[\w ]*\w", words.text[first:last])
        and (book.language in WITHOUT_PREPOSITIONS or not words.text[first - 1 : first].isalnum())
    ]
    countries = {
        plain(name): code for name, code in (r.split(">") for r in book.examples.get("countries", []))
    }
    for name in (*wider, *reversed(spellings)):
        if code := countries.get(plain(name)):
            return Elsewhere((name,), book.language, country=code)
        if known := in_atlas(name, book.language):
            return known
    return None


def _resembles(name: str, city: str) -> bool:
    """The city's name with one slip, or in another script."""
    if foreign_words(name) == [name]:
        alike = fuzz.ratio(romanised(name), romanised(city)) >= _SOUNDS_ALIKE
        return alike and not sounds(romanised(city)).isdisjoint(beginnings(name))
    return len(city) >= _SHORTEST_MENDED and OSA.distance(plain(name), plain(city)) <= 1
