"""What a line asks for besides its terms, and which verb or negation governs each thing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from localguide.places.interests import interest_words
from localguide.planner.reading.book import cue
from localguide.planner.reading.line import BEYOND, NAME, Line
from localguide.planner.reading.terms import Term

NEGATIONS = frozenset({"without", "drop", "swap", "fewer"})

# In the order of reading. A verb that ends in `_after` follows what it governs.
_VERBS = (
    *("keep", "keep_after", "fewer", "fewer_after", "swap", "swap_after", "drop", "drop_after", "except"),
    *("without_after", "without", "origin", "origin_after", "want", "want_after"),
)
_JOINTS = ("but", "or", "and")
_CONTENT = re.compile(rf"[\w{NAME}{BEYOND}$]")


@dataclass
class Ask:
    """A stretch of the line: a place, an interest or a term, perhaps under a verb."""

    start: int
    end: int
    clause: int
    reach: tuple[int, int]
    """With its verb and its little words, which is how it is quoted back."""
    verb: str | None = None
    terms: list[Term] = field(default_factory=list)
    joint: str | None = None
    """What parts it from the one before."""
    follows_verb: bool = True

    def put_under(self, verb: str, start: int, end: int) -> None:
        self.follows_verb = start < self.start
        self.verb, self.reach = verb, (min(start, self.reach[0]), max(end, self.reach[1]))


def read_clauses(line: Line, terms: Sequence[Term], language: str) -> list[Ask]:
    signs = [(*it.span(), name) for name in _VERBS for it in line.take(cue(language, name))]
    if any(name == "swap" for _, _, name in signs):
        signs += ((*it.span(), "swap_for") for it in line.take(cue(language, "swap_for")))
    signs += ((*it.span(), name) for name in _JOINTS for it in line.take(cue(language, name)))
    signs += ((*it.span(), "and") for it in line.take(re.compile("&")))
    signs += ((*it.span(), "comma") for it in re.finditer(",", line.text))
    signs += {(term.start, term.end, "term") for term in terms}
    signs += ((*it.span(), "words") for it in re.finditer("[^#,]+", line.text))
    reader = _Reader()
    for start, end, name in sorted(signs):
        if name == "term":
            reader.thing(Ask(start, end, 0, (start, end), terms=[it for it in terms if it.start == start]))
        elif name != "words":
            reader.sign(name, start, end)
        elif not any(term.start <= start < term.end for term in terms) and (
            core := trimmed(line.text, start, end, language)
        ):
            reader.thing(Ask(*core, 0, (start, end)))
    reader.sign("comma", len(line.text), len(line.text))
    _carry_over_lists(reader.asks)
    return reader.asks


def trimmed(text: str, start: int, end: int, language: str) -> tuple[int, int] | None:
    """Without the filler at either end."""
    blanked = cue(language, "filler").sub(lambda it: " " * len(it[0]), text[:end])
    content = [it.start() for it in _CONTENT.finditer(blanked, start)]
    # Some dishes are spelt with the letters of Japanese particles.
    content += (
        start + edge
        for it in interest_words(text[start:end], language)
        for edge in (it.start(), it.end() - 1)
    )
    return (min(content), max(content) + 1) if content else None


class _Reader:
    def __init__(self) -> None:
        self.asks: list[Ask] = []
        self._clause = 0
        self._verb: str | None = None
        self._waiting: tuple[int, int] | None = None
        """Where the verb stands, until it has something to govern."""
        self._joint: str | None = None
        self._list: list[Ask] = []
        """The latest things that "and" or "or" joins."""

    def thing(self, ask: Ask) -> None:
        ask.clause, ask.joint = self._clause, self._joint
        is_listed = self._joint in {"and", "or"} and self._list and not (ask.terms or self._list[-1].terms)
        if self._verb and self._waiting:
            ask.put_under(self._verb, *self._waiting)
        elif not ask.terms:
            ask.verb = self._verb
        self._list = [*self._list, ask] if is_listed and not self._waiting else [ask]
        self.asks.append(ask)
        if ask.terms or self._verb == "origin":
            self._verb = None
        self._waiting = self._joint = None

    def sign(self, name: str, start: int, end: int) -> None:
        verb = name.removesuffix("_after")
        is_negated = self._waiting is not None and self._verb in NEGATIONS
        if name in {"comma", "but", "and", "or"}:
            self._join(name)
        elif name != verb and self._list and not self._joint and not self._waiting:
            for ask in self._list[-1:] if verb == "origin" else self._list:
                if ask.verb not in NEGATIONS:
                    ask.put_under("want" if verb == "keep" else verb, start, end)
                elif verb in NEGATIONS - {ask.verb}:
                    # "Do not leave out" in a language that ends on its verb.
                    ask.put_under("want" if verb == "without" else verb, start, end)
            self._verb = None
        elif is_negated and self._waiting:
            turned = "want" if verb in {"drop", "swap", "except"} and self._verb == "without" else self._verb
            self._verb, self._waiting = "unclear" if verb == "origin" else turned, (self._waiting[0], end)
        elif verb == "except":
            is_exception = self.asks and self.asks[-1].verb in NEGATIONS
            self._verb, self._waiting = "want" if is_exception else "without", (start, end)
        elif name != "want_after" and not (verb == "want" and self._waiting):
            self._verb, self._waiting = "want" if verb in {"keep", "swap_for"} else verb, (start, end)

    def _join(self, name: str) -> None:
        if self._waiting and self._verb in NEGATIONS and name != "or":
            # "Museums I don't like", or "Mosques? No."
            for ask in self._list:
                if ask.clause == self._clause or (self._verb == "without" and not ask.terms and not ask.verb):
                    ask.put_under(self._verb or "without", *self._waiting)
            self._verb = self._waiting = None
        if name in {"comma", "but"}:
            self._clause += 1
            self._verb = self._waiting = None
        self._joint = name if self._joint != "comma" or name == "or" else self._joint


def _carry_over_lists(asks: list[Ask]) -> None:
    """Takes "no mosques, churches or palaces" for one list."""
    for last, ask in enumerate(asks):
        if ask.joint == "or" and not ask.verb:
            first = last
            while first and not asks[first].verb and not asks[first].terms:
                first -= 1
            if asks[first].verb in NEGATIONS and not asks[first].terms:
                for listed in asks[first : last + 1]:
                    listed.verb = asks[first].verb
