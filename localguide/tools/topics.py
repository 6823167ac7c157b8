"""Reads the topic of a question about research, and puts it into English without a model."""

import re
from dataclasses import dataclass

from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.folding import STOPWORDS
from localguide.language.marked_text import PLACE, MarkedText
from localguide.places.tokens import tokens
from localguide.tools.atlas import Elsewhere, english_name
from localguide.tools.base import ToolQuestion

_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
# These name a group of kinds, and translate no word.
_VAGUE_KINDS = (None, "sight", "stage", "funfair")


@dataclass(frozen=True)
class Topic:
    names: tuple[str, ...] = ()
    """Of places, in English."""
    words: tuple[str, ...] = ()
    """The other words, in English."""
    left_out: tuple[str, ...] = ()
    """The visitor's words for which no English is known."""


@dataclass(frozen=True)
class _Term:
    english: str
    is_name: bool = False


def topic_of(written: str, language: Language, question: ToolQuestion) -> Topic:
    """Returns what a text says besides that research is wanted. `question` supplies the city's names."""
    text = MarkedText(written)
    _mark_places(text, language, question)
    asks = cues("papers", language.code)["asks"]
    # Amid another script, Latin letters are most likely English.
    is_english = language.code == "en" or any(not it[0].isascii() for it in asks.finditer(text.text))
    text.mark_all(asks, " ", lambda _: "")
    if language.code != "en":
        _mark_translations(text, language)
    for topic in ("papers", "places"):
        text.mark_all(cues(topic, language.code)["filler"], " ", lambda _: "")
    terms, left_out = text.values(_Term), []
    for word in _WORD.finditer(text.text):
        as_written = text.written(*word.span())
        is_ending = text.text[word.start() - 1 : word.start()] == "'" and len(word[0]) < 3
        if is_ending or (is_english and word[0] in STOPWORDS):
            continue
        place = None if language.code == "en" else question.finder.known(as_written, language, True)
        if place == "city" or isinstance(place, Elsewhere):
            name = english_name(place) if isinstance(place, Elsewhere) else question.city.name
            terms[word.start()] = _Term(name, is_name=True)
        elif word[0].isascii() and (is_english or question.local.library.vocabulary.is_name(word[0])):
            terms[word.start()] = _Term(as_written)
        else:
            left_out.append(as_written)
    found = list(dict.fromkeys(terms[at] for at in sorted(terms)))
    names, others = (tuple(it.english for it in found if it.is_name == kind) for kind in (True, False))
    return Topic(names, others, tuple(left_out))


def _mark_places(text: MarkedText, language: Language, question: ToolQuestion) -> None:
    city = _Term(question.city.name, is_name=True)
    for mention in question.local.gazetteer.mentions(text.original, language.code):
        # In another script, the city's name may pass for that of its airport.
        if question.finder.known(text.original[mention.start : mention.end], language, True) == "city":
            text.mark_written(mention.start, mention.end, PLACE, city)
        elif mention.place:
            name = mention.place.name.partition("(")[0].strip()
            text.mark_written(mention.start, mention.end, PLACE, _Term(name, is_name=True))
    text.mark_all(cues("countries", language.code)["here"], PLACE, lambda _: city)


def _mark_translations(text: MarkedText, language: Language) -> None:
    for english, pattern in cues("topics", language.code).items():
        for match in reversed(list(pattern.finditer(text.text))):
            text.mark(*match.span(), PLACE, _Term(english))
    for token in tokens(text.original, language.code):
        if token.kind and token.kind not in _VAGUE_KINDS:
            text.mark_written(token.start, token.end, PLACE, _Term(token.kind))
