"""Reads a visitor's interest, such as "modern art museums", into kinds of place, themes and the rest."""

import re
from dataclasses import dataclass
from functools import lru_cache

from localguide.language.cues import cues, cues_in_turn, cues_or_english
from localguide.language.folding import fold
from localguide.places.tokens import tokens


@dataclass(frozen=True)
class Interest:
    """What a visitor's interest asks of a place."""

    kinds: frozenset[str]
    themes: frozenset[str]
    has_dish: bool
    rest: str
    """The folded words that narrow it further, such as "modern". A dish is among them."""


@lru_cache(maxsize=20_000)
def read_interest(text: str, language: str) -> Interest:
    """Returns the parts of an interest. A word that is both a kind and a theme, as "eat" is, is the theme."""
    themes = {name: _patterns("themes", name, language) for name in cues("themes", "en")}
    kinds = set()
    for token in reversed(tokens(text, language)):
        if token.kind and not any(cue.fullmatch(token.text) for its in themes.values() for cue in its):
            kinds.add(token.kind)
            text = f"{text[: token.start]} {text[token.end :]}"
    folded, found = fold(text), set()
    for name, its in themes.items():
        for cue in its:
            if cue.search(folded):
                found.add(name)
                folded = cue.sub(" ", folded)
    for cue in _patterns("interests", "plain", language):
        folded = cue.sub(" ", folded)
    rest = " ".join(re.findall(r"\w+", folded))
    has_dish = bool(rest) and says("interests", "dish", f"{rest} {in_english(rest)}", language)
    return Interest(frozenset(kinds - {"sight"}), frozenset(found), has_dish, rest)


def interest_patterns(language: str) -> list[re.Pattern[str]]:
    """Returns a language's patterns for themes, dishes and the glossary's words, or else the English ones."""
    topics = (cues_or_english(topic, language) for topic in ("themes", "glossary"))
    english = re.compile(rf"\b(?:{'|'.join(cues('glossary', 'en'))})\b")
    return [
        *(cue for its in topics for cue in its.values()),
        english,
        *_patterns("interests", "dish", language),
    ]


def in_english(folded: str) -> str:
    """Returns the text with the words that any language's glossary has put into English."""
    for glossary in cues_in_turn("glossary"):
        for english, cue in glossary.items():
            folded = cue.sub(f" {english} ", folded)
    return " ".join(folded.split())


@lru_cache(maxsize=1000)
def themes_stated(text: str) -> frozenset[str]:
    """Returns the themes in a few words of unknown language, such as a cell of the operator's table."""
    in_each = (read_interest(text, its.language) for its in cues_in_turn("themes"))
    return next((it.themes for it in in_each if it.kinds or it.themes), frozenset())


def says(topic: str, name: str, folded: str, language: str) -> bool:
    """Returns whether a text has a cue, in its own language or in English."""
    return any(cue.search(folded) for cue in _patterns(topic, name, language))


def _patterns(topic: str, name: str, language: str) -> list[re.Pattern[str]]:
    # Visitors and tables mix English in.
    return [cues(topic, code)[name] for code in dict.fromkeys((language, "en"))]
