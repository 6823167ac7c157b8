"""A plan in plain lines, for the terminal and the chat."""

import re
from collections.abc import Iterable, Iterator

from localguide.language.catalog import Language
from localguide.language.formatting import plain_line
from localguide.planner.exports.words import day_heading, field_name, in_order, value_of, walk_text
from localguide.plans import Day, Lunch, Plan, Stop
from localguide.reply import Source

_SHOWN = ("hours", "closed_days", "price")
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
        yield language.say("export.from", place=_unmarked(day.origin))
    for entry in in_order(day):
        if isinstance(entry, Lunch):
            yield f"{entry.start}–{entry.end} {language.say('export.lunch')}"
        else:
            yield from _stop(entry, language, citations)


def _stop(stop: Stop, language: Language, citations: Citations) -> Iterator[str]:
    if stop.walk:
        yield f"  ↓ {walk_text(stop.walk, language)}"
    yield f"{stop.start}–{stop.end} {citations.cited(stop.name, stop.sources[:1])}"
    # One sentence of a guide often gives both the hours and the closed days.
    said: set[str] = set()
    for name in _SHOWN:
        if (fact := stop.facts.get(name)) and (value := value_of(fact)) not in said:
            said.add(value)
            yield f"  {field_name(name, language)}: {citations.cited(value, fact.sources)}"
    if stop.notices:
        yield f"  ! {_unmarked(' '.join(notice.text for notice in stop.notices))}"


def _unmarked(text: str) -> str:
    """Turns a guide's own [1] into (1), since it would pass for one of our citations."""
    return _FOOTNOTE.sub(r"(\1)", plain_line(text))
