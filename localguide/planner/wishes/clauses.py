"""Cuts a request or a change into clauses, each with its values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby, pairwise

from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.folding import fold
from localguide.language.marked_text import (
    DAY,
    DAY_PART,
    DURATION,
    MARKS,
    NUMBER,
    PLACE,
    TIME,
    MarkedText,
    Value,
)
from localguide.language.numbers import Number
from localguide.language.times import ClockTime, hour_of
from localguide.pipeline.state import Run
from localguide.places.interests import read_interest
from localguide.places.tokens import tokens
from localguide.planner.wishes.classifier import SUBJECT, is_negated, mark_values
from localguide.planner.wishes.subjects import (
    Subject,
    is_unknown,
    mark_positions,
    mark_short_names,
    mark_subjects,
)

_PUNCTUATION = "[,;:.!?()¿¡。、،؛؟]| [-–—] "


@dataclass(frozen=True)
class Clause:
    """A stretch of a marked text that holds one wish, or a few values."""

    marked: MarkedText
    start: int
    end: int
    language: Language

    @property
    def text(self) -> str:
        return self.marked.text[self.start : self.end]

    @property
    def quote(self) -> str:
        return self.marked.written(self.start, self.end).strip()

    @property
    def is_negated(self) -> bool:
        return is_negated(self.phrasing(), self.language)

    @property
    def is_bare(self) -> bool:
        """Whether it has no words but its subjects and values."""
        rest = fold(self.phrasing(subject=""))
        return not any(map(str.isalpha, cues("wishes", self.language.code)["article"].sub("", rest)))

    def values(self, kind: type[Value]) -> dict[int, Value]:
        return self.marked.values(kind, self.start, self.end)

    @cached_property
    def lists(self) -> list[list[Subject]]:
        """Its subjects, with those of a list such as "mosques and palaces" together."""
        found = _list(self.language).finditer(self.marked.text, self.start, self.end)
        return [list(self.marked.values(Subject, *it.span()).values()) for it in found]

    @cached_property
    def times(self) -> list[ClockTime]:
        """Its clock times, with the bare numbers that may be times. Beside children, those are ages."""
        is_family = any(is_about_children(it, self.language) for it in self.values(Subject).values())
        numbers = {} if is_family else self.values(Number)
        hours = {at: hour_of(it) for at, it in numbers.items() if PLACE not in self.marked.text[at : at + 3]}
        return [time for _, time in sorted((hours | self.values(ClockTime)).items()) if time]

    @cached_property
    def unknown(self) -> list[str]:
        """The runs of words that no example has."""
        written, runs = self.phrasing(subject=","), []
        words = tokens(written, self.language.code)
        for is_new, its in groupby(words, lambda word: is_unknown(word, written, self.language)):
            run = list(its)
            runs += [written[run[0].start : run[-1].end]] if is_new else []
        return runs

    def phrasing(self, keeping: str = "", subject: str = SUBJECT) -> str:
        """Returns its words as written, with one X for each list, and only the values in `keeping`."""
        gone = "".join({DAY, DURATION, DAY_PART, TIME} - {*keeping})
        said, done = "", self.start
        pattern = re.compile(f"({_list(self.language).pattern})|[ {gone}]")
        for match in pattern.finditer(self.marked.text, self.start, self.end):
            said += self.marked.written(done, match.start()) + (f" {subject} " if match[1] else " ")
            done = match.end()
        return " ".join((said + self.marked.written(done, self.end)).split())


def clauses_of(written: str, language: Language, run: Run, *, is_change: bool) -> list[Clause]:
    """Returns a text's clauses. Only a change can point at a stop by its position or a word."""
    text = MarkedText(written)
    mark_subjects(text, language, run)
    mark_values(text, language)
    if is_change:
        mark_positions(text, language)
        mark_short_names(text, language, run)
    within = {at for start, end in _lists(text, language, is_change) for at in range(start, end)}
    cuts = [it.span() for it in _break(language).finditer(text.text) if it.start() not in within]
    # These fold to "e", which is "and", but they mean "is".
    cuts = [(start, end) for start, end in cuts if text.written(start, end).lower() not in ("è", "é")]
    spans = ((start, end) for (_, start), (end, _) in pairwise([(0, 0), *cuts, (len(text.text), 0)]))
    return [
        Clause(text, *it, language) for it in spans if re.search(rf"[^\W_]|[{MARKS}]", text.text[slice(*it)])
    ]


def is_about_children(subject: Subject, language: Language) -> bool:
    return not subject.places and "children" in read_interest(subject.text, language.code).themes


def conjunction(name: str, language: Language) -> str:
    """Returns a pattern for "and" or "or", from CLDR's way of writing a list and from the cues."""
    pattern = language.locale.list_patterns["standard" if name == "and" else name]["2"]
    word = fold(re.sub(r"\{\d\}", "", pattern)).strip()
    listed = rf"\b{re.escape(word)}\b" if language.traits.spaced else re.escape(word)
    return f"(?:{listed}|{cues('wishes', language.code)[name].pattern})"


def _lists(text: MarkedText, language: Language, is_change: bool) -> Iterator[tuple[int, int]]:
    """Yields each stretch of subjects that share a verb.

    A comma may end a clause, as in "no mosques, markets and views".
    Between names or before "or" it does not.
    """
    for chain in _list(language).finditer(text.text):
        subjects = text.values(Subject, *chain.span()).values()
        article = cues("wishes", language.code)["article"]
        are_named = all(it.places for it in subjects) or (is_change and article.search(chain[0]))
        if are_named or re.search(conjunction("or", language), chain[0]):
            yield chain.span()
        else:
            parts = re.compile(f"{PLACE}(?:[^,،]*{PLACE})?").finditer(text.text, *chain.span())
            yield from (it.span() for it in parts)


@cache
def _list(language: Language) -> re.Pattern[str]:
    """Returns a pattern for one subject, or for several with only commas and conjunctions between them."""
    joint = f"[,،、/&]|{conjunction('and', language)}|{conjunction('or', language)}"
    article = cues("wishes", language.code)["article"].pattern
    return re.compile(f"{PLACE}(?:(?:'[a-z]+)?(?: ?(?:{joint})){{1,2}} ?(?:(?:{article}) ?)?{PLACE})*")


@cache
def _break(language: Language) -> re.Pattern[str]:
    values = f"[{NUMBER}{TIME}{DAY}]"
    # "Between 10 and 4" is one clause. Without spaces, the word for "and" is part of many another.
    joint = conjunction("and", language) if language.traits.spaced else "(?!)"
    apart = f"(?<!{values} ){joint}|{joint}(?! {values})"
    return re.compile(f"{_PUNCTUATION}|{cues('wishes', language.code)['but'].pattern}|{apart}")
