"""A line taken apart into terms, places and topics, by the language that makes the most of it."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from localguide.language.folding import UNSPACED
from localguide.library.place_table.place import Place
from localguide.pipeline.state import Run
from localguide.places.interests import read_interest
from localguide.planner.reading.book import books, cue
from localguide.planner.reading.clauses import NEGATIONS, Ask, read_clauses, trimmed
from localguide.planner.reading.dates import PARTS
from localguide.planner.reading.line import BEYOND, NAME, Line
from localguide.planner.reading.names import Named, Names, names_in
from localguide.planner.reading.terms import Term, take_terms
from localguide.planner.reading.words import in_turn

_MOST_WORDS, _MOST_UNSPACED = 4, 12


@dataclass(frozen=True)
class Thing:
    """A place, or else a topic."""

    verb: str | None
    text: str
    quote: str
    """With its verb and its little words."""
    place: Place | None = None


@dataclass
class Heard:
    language: str
    terms: list[Term] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    origin: Place | None = None
    beyond: list[str] = field(default_factory=list)
    """Understood, but no plan can meet it."""
    unclear: list[str] = field(default_factory=list)
    is_range: bool = False
    """Whether the days named are the two ends of a stay."""
    day_quote: str = ""
    unknown_letters: int = 0
    """In bytes, so that a Chinese character counts for more than a Latin letter."""

    def term(self, name: str) -> Term | None:
        return max((term for term in self.terms if term.name == name), key=lambda it: it.value, default=None)


def hear(text: str, language: str, run: Run) -> Heard:
    """A short line is easily taken for another language, so each gets a turn."""
    tried: list[_Hearing] = []
    for each in in_turn(books(), language):
        tried.append(_Hearing(text, each, names_in(run)))
        if not tried[-1].heard.unknown_letters:
            break
    # One little word of another language is no reason to change to it.
    margin = 3 * (language in books())
    return min(tried, key=lambda it: it.heard.unknown_letters + margin * (it is not tried[0])).finish()


class _Hearing:
    def __init__(self, text: str, language: str, names: Names) -> None:
        self._line, self._language, self._names = Line(text), language, names
        self._whole = names.mark(self._line)
        self._line.take(cue(language, "chat"))
        self._line.take(cue(language, "beyond"), BEYOND)
        terms = take_terms(self._line, language)
        names.strike_city(self._line, language)
        self._asks = read_clauses(self._line, terms, language)
        left = (self._line.text[ask.start : ask.end] for ask in self._asks if not ask.terms)
        unknown = len(
            "".join(read_interest(words, language).rest for words in left).replace(" ", "").encode()
        )
        self.heard = Heard(language, unknown_letters=unknown)

    def finish(self) -> Heard:
        self._carry_negations()
        stated = [ask for ask in self._asks if ask.terms and ask.verb not in {*NEGATIONS, "unclear"}]
        names = [term.name for ask in stated for term in ask.terms]
        for ask in self._asks:
            if not ask.terms:
                self._take_words(ask)
            elif ask not in stated:
                # "Friday instead of Monday" leaves nothing unsaid.
                self.heard.unclear += [] if ask.terms[0].name in names else [self._quote(*ask.reach)]
            elif any(term.name == "unclear" for term in ask.terms):
                self.heard.unclear.append(self._quote(*ask.reach))
            elif self._times_one_thing(ask, names):
                self.heard.beyond.append(self._quote(ask.start, ask.end))
            else:
                self.heard.terms += ask.terms
        if days := [term for term in self.heard.terms if term.when]:
            between = self._line.plain[days[0].end : days[-1].start]
            if cue(self._language, "or").search(between):
                self.heard.terms = [term for term in self.heard.terms if term not in days[1:]]
            self.heard.is_range = between == "-" or cue(self._language, "until").search(between) is not None
            self.heard.day_quote = self._quote(days[0].start, days[-1].end)
        return self.heard

    def _carry_negations(self) -> None:
        """Past a comma, where a list of names goes on. A list of kinds may as well be a list of wishes."""
        for position, first in enumerate(self._asks):
            if first.verb in NEGATIONS and first.follows_verb and (shape := self._shape(first)):
                listed = list(takewhile(lambda it: not (it.verb or it.terms), self._asks[position + 1 :]))
                alike = [ask for ask in listed if self._shape(ask) == shape]
                if alike == listed and (shape == "name" or any(ask.joint == "and" for ask in alike)):
                    for ask in alike:
                        ask.verb = first.verb if shape == "name" else "unclear"

    def _shape(self, ask: Ask) -> str | None:
        words = self._line.text[ask.start : ask.end]
        if ask.terms:
            return None
        if NAME in words or self._names.stops(self._line, ask.start, ask.end, self._language):
            return "name"
        topic = read_interest(words, self._language)
        return "kind" if topic.kinds and not topic.rest else None

    def _times_one_thing(self, ask: Ask, names: list[str]) -> bool:
        """In "two days, and bars in the evening", the days are not just evenings."""
        is_part = len(ask.terms) == 1 and ask.terms[0].name in PARTS
        has_company = any(other.clause == ask.clause and not other.terms for other in self._asks)
        return is_part and has_company and ("days" in names or sum(name in PARTS for name in names) > 1)

    def _take_words(self, ask: Ask) -> None:
        line, quote = self._line, self._quote(*ask.reach)
        found = sorted((it for it in self._whole if ask.start <= it.start < ask.end), key=lambda it: it.start)
        if ask.verb == "unclear":
            self.heard.unclear.append(quote)
        elif BEYOND in line.text[ask.start : ask.end] and not found:
            self.heard.beyond.append(quote)
        elif ask.verb == "origin":
            origin = found[0] if found else self._names.origin(line, ask.start, ask.end, self._language)
            if origin and origin.place.latitude is not None and not self.heard.origin:
                self.heard.origin = origin.place
                self._take_rest(ask, None, [origin, *found[1:]], found[1:])
            else:
                self.heard.beyond.append(quote)
        else:
            for start, end in self._between(ask, found):
                found += self._names.stops(line, start, end, self._language)
            found.sort(key=lambda named: named.start)
            self._take_rest(ask, ask.verb, found, found)

    def _take_rest(self, ask: Ask, verb: str | None, known: list[Named], places: list[Named]) -> None:
        quote = self._quote(*ask.reach)
        self.heard.things += (Thing(verb, self._quote(it.start, it.end), quote, it.place) for it in places)
        for start, end in self._between(ask, known):
            words, text = self._line.text[start:end], self._quote(start, end)
            # Where the place was understood, only what is said of it was not.
            quote = text if known else quote
            is_long = (
                len(words.split()) > _MOST_WORDS or len(re.findall(f"[{UNSPACED}]", words)) > _MOST_UNSPACED
            )
            is_position = cue(self._language, "position").search(words) and verb in NEGATIONS
            if BEYOND in words or "$" in words:
                self.heard.beyond.append(quote)
            elif not is_position and (is_long or re.search(r"\d(?!\d*(th|st|nd|rd|s)\b)", words)):
                self.heard.unclear.append(quote)
            elif known and not read_interest(words, self._language).kinds and places and verb in NEGATIONS:
                # What else is said of an unwanted place is the reason for it.
                continue
            elif not self._names.is_city(words):
                self.heard.things.append(Thing(verb, text, quote))

    def _between(self, ask: Ask, known: list[Named]) -> list[tuple[int, int]]:
        edges = [ask.start, *(edge for named in known for edge in (named.start, named.end)), ask.end]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        return [core for gap in gaps if (core := trimmed(self._line.text, *gap, self._language))]

    def _quote(self, start: int, end: int) -> str:
        return self._line.written(start, end)
