"""A plan in plain lines, for the terminal and the chat."""

import re
from collections.abc import Iterable, Iterator

from localguide.language.catalog import Language
from localguide.language.formatting import plain_line
from localguide.planner.exports.words import (
    day_heading,
    distinct_facts,
    field_name,
    in_order,
    meal_text,
    start_line,
    value_of,
    way_lines,
)
from localguide.plans import Day, Meal, Plan, Stop
from localguide.reply import Source

_SHOWN = ("hours", "closed_days", "price")
_WORDS_OF_A_KIND = 3
_FOOTNOTE = re.compile(r"\[(\d+)\]")


class Citations:
    """Numbers sources in the order in which they are first cited.

    Where quotes are not shown, sources that differ in nothing else share a number.
    """

    def __init__(self, *, with_quotes: bool) -> None:
        self._hidden = {} if with_quotes else {"quote": ""}
        self.sources: list[Source] = []

    def numbers(self, sources: Iterable[Source]) -> list[int]:
        cited = list(dict.fromkeys(source.model_copy(update=self._hidden) for source in sources))
        self.sources += [source for source in cited if source not in self.sources]
        return [self.sources.index(source) + 1 for source in cited]

    def cited(self, text: str, sources: Iterable[Source]) -> str:
        marks = "".join(f"[{number}]" for number in self.numbers(sources))
        return f"{_unmarked(text)} {marks}".rstrip()


def as_text(plan: Plan, language: Language, *, with_quotes: bool = True) -> tuple[str, list[Source]]:
    """Returns the plan's lines, without its own notices, and its sources. `[1]` means the first."""
    citations = Citations(with_quotes=with_quotes)
    days = ["\n".join(_day(number, day, language, citations)) for number, day in enumerate(plan.days, 1)]
    return "\n\n".join(days), citations.sources


def _day(number: int, day: Day, language: Language, citations: Citations) -> Iterator[str]:
    yield day_heading(number, day, language)
    if day.origin:
        yield _unmarked(start_line(day.origin, language))
    for entry in in_order(day):
        if isinstance(entry, Meal):
            yield from _meal(entry, language, citations)
        else:
            yield from _stop(entry, language, citations)


def _meal(meal: Meal, language: Language, citations: Citations) -> Iterator[str]:
    heading = citations.cited(meal_text(meal, language), [] if meal.advice else meal.sources)
    yield f"{meal.start}–{meal.end} {heading}"
    if meal.advice:
        yield f"  {citations.cited(meal.advice, meal.sources)}"


def _stop(stop: Stop, language: Language, citations: Citations) -> Iterator[str]:
    yield from (f"  ↓ {_unmarked(line)}" for line in way_lines(stop, language))
    yield f"{stop.start}–{stop.end} {citations.cited(stop.name, stop.sources[:1])}"
    facts = distinct_facts(stop)
    # A stop with neither hours nor a price, such as a quarter to stroll in, says what it is.
    for name in [it for it in _SHOWN if it in facts] or facts.keys() & {"what_it_is"}:
        value = value_of(facts[name])
        if name in _SHOWN or len(value.split()) > _WORDS_OF_A_KIND:
            yield f"  {field_name(name, language)}: {citations.cited(value, facts[name].sources)}"
    if stop.notices:
        yield f"  ! {_unmarked(' '.join(notice.text for notice in stop.notices))}"


def _unmarked(text: str) -> str:
    """Turns a guide's own [1] into (1), since it would pass for one of our citations."""
    return _FOOTNOTE.sub(r"(\1)", plain_line(text))
