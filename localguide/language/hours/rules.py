"""Which days go with which times. Where the words allow two readings, the one that opens less is taken."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from localguide.language.hours.clauses import clauses_of, split
from localguide.language.hours.ranges import DAY
from localguide.language.hours.tokens import WEEK, Token, kinds, rewrite, tokens_of

Minutes = frozenset[int]

ALL_DAY: Minutes = frozenset(range(DAY))
_AFTER_LAST_ENTRY = 30
_LONGEST_BREAK = 4 * 60


@dataclass(frozen=True)
class Selector:
    """Weekdays and dates as OpenStreetMap writes them. None of a kind means any."""

    days: frozenset[str] = frozenset()
    dates: frozenset[str] = frozenset()
    seasons: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Rule:
    when: Selector
    minutes: Minutes = ALL_DAY


@dataclass
class Timetable:
    """The rules that have been read from a place's hours and its closed days."""

    opens: list[Rule] = field(default_factory=list)
    limits: list[Rule] = field(default_factory=list)
    """Hours with one end, such as "Friday until 20:00"."""
    only: list[Selector] = field(default_factory=list)
    """Days of opening that came with no times."""
    closures: list[Rule] = field(default_factory=list)
    is_understood: bool = True

    def read(self, text: str, is_closure: bool = False) -> None:
        tokens = tokens_of(text)
        # A list of closed days need not say "closed".
        shape = kinds(tokens)
        if is_closure and re.search("[DMSpRtn]", shape) and not re.search("[COXx]|A[tn]|[tn]A", shape):
            tokens = rewrite(tokens, "^|;(?=.)", lambda stop: [*stop, Token("C")])
        for clause in clauses_of(tokens):
            self.is_understood &= not re.search("[?!]", kinds(clause))
            if "C" in kinds(clause):
                self._close(clause)
            elif re.search("[YR]", kinds(clause)):
                self._shut(Selector())
            else:
                self._open(clause)

    def _shut(self, when: Selector) -> None:
        self.closures.append(Rule(when))
        self.is_understood = False

    def _open(self, clause: list[Token]) -> None:
        shape, when = kinds(clause), _when(clause)
        if "H" in shape and not re.search("[DAMS]", shape):
            return
        if "T" in shape:
            when = self._inherited(when)
            self.opens += (Rule(when, _minutes(span, wraps=False)) for span in _values(clause, "T"))
        elif spans := _values(clause, "Ip"):
            minutes = [_minutes(span) for span in spans]
            either = frozenset[int]().union(*minutes) if "p" in shape else ALL_DAY.intersection(*minutes)
            self.limits.append(Rule(when, either))
        elif when != Selector() and "L" not in shape:
            # A day or two with unknown words is more often an exception: "Mondays groups only".
            is_exception = "?" in shape and "O" not in shape and 0 < len(when.days) <= 2
            self.closures += [Rule(when)] * is_exception
            self.only += [when] * (not is_exception or not self.opens)
        for time in _values(clause, "L"):
            self._admit_until(time, Selector() if "T" in shape else when)

    def _inherited(self, when: Selector) -> Selector:
        """Returns the days with what earlier rules imply.

        "Apr-Oct Mo-Fr 9-19, Sa 9-14" keeps its months, and "Tu-Su 9-19, winter 9-17" its weekdays.
        """
        earlier = [rule.when for rule in self.opens]
        if not earlier:
            return when
        if when.dates or when.seasons:
            if not when.days and all(other.days for other in earlier):
                return replace(when, days=frozenset[str]().union(*(other.days for other in earlier)))
        elif (earlier[0].dates or earlier[0].seasons) and earlier[-1].days:
            return replace(earlier[-1], days=when.days)
        return when

    def _admit_until(self, time: int, when: Selector) -> None:
        if time > 0 and (when != Selector() or not self.opens):
            self.limits.append(Rule(when, frozenset(range(time + _AFTER_LAST_ENTRY))))
            return
        for at, rule in enumerate(self.opens):
            closes = max(rule.minutes, default=0) + 1
            last = time if time > 0 else closes + time
            # An earlier rule that closes much later has a last entry of its own.
            applies = rule.when == self.opens[-1].when or time <= 0 or closes - last <= 120
            if applies and last in rule.minutes:
                self.opens[at] = Rule(rule.when, rule.minutes & frozenset(range(last + _AFTER_LAST_ENTRY)))

    def _close(self, clause: list[Token]) -> None:
        shape = kinds(clause)
        if not re.search("[DAMSTIp]", shape) or ("R" in shape and "?" in shape and "D" not in shape):
            if "R" in shape or not re.search("[H!]", shape):
                self.closures.append(Rule(Selector()))
            return
        # In "Sundays and Friday mornings", the mornings are only Friday's.
        joins_times = "(?<=[TIp])[,&](?=[TIp](?![DM]))|(?<=[DM])[,&](?=[TI](?![DM]))"
        for item in split(rewrite(clause, joins_times, lambda _: []), "[^,&]+"):
            spans, when = _values(item, "TI" if "T" in kinds(item) else "Ip"), _when(item)
            if not re.search("[DAMS]", kinds(item)) and (not spans or "H" in kinds(item)):
                continue
            if any(end - start > _LONGEST_BREAK for start, end in _values(item, "T")):
                self._shut(when)  # More likely opening hours that have lost their comma.
            elif spans:
                *others, last = _values(item, "D") or [()]
                self.closures += (Rule(replace(when, days=frozenset(days))) for days in others)
                when = replace(when, days=frozenset(last))
                self.closures += (Rule(when, _minutes(span)) for span in spans)
            elif when.days and any(re.fullmatch(r"\w+ \d+", date) for date in when.dates):
                self.closures += [Rule(Selector(days=when.days)), Rule(Selector(dates=when.dates))]
            else:
                self.closures.append(Rule(when))
                self.is_understood &= bool(when.days or not when.seasons)


def _values(clause: list[Token], wanted: str) -> list[Any]:
    return [token.value for token in clause if token.kind in wanted]


def _when(clause: list[Token]) -> Selector:
    days = frozenset(day for days in _values(clause, "D") for day in days)
    dates = frozenset(_values(clause, "M"))
    if not days and "A" in kinds(clause):
        days = frozenset(WEEK)
    return Selector(days, dates, frozenset(() if dates else _values(clause, "S")))


def _minutes(span: tuple[int, int], wraps: bool = True) -> Minutes:
    start, end = span
    if start < end:
        return frozenset(range(start, end))
    return frozenset([*range(start, DAY), *range(end * wraps)])
