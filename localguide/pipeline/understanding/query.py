"""A question as the steps search for it, and the kind of answer that it wants."""

import re
from dataclasses import dataclass
from functools import cached_property

from localguide.language.catalog import shipped_languages
from localguide.language.cues import Cues, cues_or_english
from localguide.language.folding import words
from localguide.language.marked_text import MarkedText
from localguide.language.numbers import Number, mark_numbers
from localguide.language.sentences import split_sentences

_FIGURES = ("duration", "length", "price", "hours", "year", "number")
_USUAL_ITEMS = 3
_NOT_ITEMS = re.compile(r":| (?:day|hour|night|year|of us)")


@dataclass(frozen=True)
class Query:
    text: str
    language: str
    original: str | None = None
    """The visitor's own words, where `text` is a translation."""
    subject: str | None = None
    """What the conversation supplied to a follow-up."""
    alone: str | None = None
    """The follow-up without `subject`, where it could also stand by itself."""
    in_context: str | None = None
    """Another way of joining the follow-up to what it leans on, for a second try."""
    is_plain: bool = False
    """Taken for a question of fact, whatever its wording."""

    @cached_property
    def core(self) -> str:
        """The sentence that asks, without "We land at nine with two children." before it."""
        sentences = split_sentences(self.text)
        return next((s for s in reversed(sentences) if s.endswith(("?", "？", "؟"))), sentences[-1])

    @cached_property
    def cues(self) -> Cues:
        return cues_or_english("question", self.language)

    def asks(self, cue: str) -> bool:
        return self.cues.hears(cue, self.text)

    @cached_property
    def figure(self) -> str | None:
        """The kind of figure that the answer must be, if any."""
        return next((cue for cue in _FIGURES if self.cues.hears(cue, self.core)), None)

    @cached_property
    def wants_list(self) -> bool:
        return not (self.figure or self.is_plain) and self.asks("suggest")

    @cached_property
    def wants_overview(self) -> bool:
        is_bare_name = len(words(self.text)) <= 3 and all(word[0].isupper() for word in self.text.split())
        is_taken = self.figure or self.is_plain or self.wants_list
        return not is_taken and (self.asks("describe") or is_bare_name)

    @property
    def is_open(self) -> bool:
        return self.wants_list or self.wants_overview

    @property
    def adds_prices(self) -> bool:
        return self.language == "en" and self.asks("about_money") and self.asks("combines")

    @property
    def has_several_steps(self) -> bool:
        return self.adds_prices or (self.language == "en" and self.asks("second_question"))

    @property
    def items(self) -> int:
        """How many sentences the answer may have."""
        if not self.wants_list:
            return _USUAL_ITEMS if self.wants_overview else 1
        mark_numbers(text := MarkedText(self.text), shipped_languages().of_text(self.language))
        numbers = text.values(Number).items()
        counts = (it.value for at, it in numbers if not _NOT_ITEMS.match(text.text, at + 1))
        return next((int(count) for count in counts if count in range(2, 7)), _USUAL_ITEMS)
