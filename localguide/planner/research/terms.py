"""The clause that states a place's hours, closed days or price. The rules read English."""

import re
from collections.abc import Callable

from localguide.language.figures import has_price, has_time
from localguide.language.folding import CURRENCY_SIGNS, fold_aligned
from localguide.language.hours.english import MONTH, WEEKDAY
from localguide.planner.research.lines import NAME, TRANSPORT, MarkedLine, names_something

_DAY = rf"(?:{WEEKDAY}|(?:week(?:days?|ends?)|holidays?|christmas|easter|new year)\b)"
_MONTH = rf"(?!may (?:not|be))(?:{MONTH}|summer|winter|spring|autumn)\b"
_WHEN = rf"(?<![\w'])(?:{_DAY}|{_MONTH})"
_TIMETABLE = (
    rf"(?:{_WHEN}|[\d:.,&/–—-]|[ap]\.?m\b|h\b|\b(?:daily|every day|from|to|and|hours?|hrs?|noon)\b| )"
)
_ALL_DAY = re.compile(r"\b24 ?(?:h|/7)|\bround the clock|\ball day|day and night|\d\.\d\d ?(?:[-–]|to) ?\d")
_SUM = (
    rf"(?:(?:us)?[{CURRENCY_SIGNS}]|rs\b\.? ?|eur |usd )\d|\d[\d.,]* ?(?:[{CURRENCY_SIGNS}円]|[a-z]{{2,7}}\b)"
)
_IS = r"(?:(?:is|are|'s|stays|remains) )?(?:(?:also|usually|normally|generally|now|currently) )?"
_SEASON = rf"(?:in|on|from|during|at) (?:the )?{_TIMETABLE}+"

_HOURS_OF = re.compile(rf"^(?:the )?(?:opening|visiting) (?:hours|times) (?:of|at|for) {NAME}(?: are|:) ")
_HOURS_LABEL = re.compile(
    r"(?:(?:the|its|'s) )?(?:(?:opening|visiting) )?(?:(?:hours|times|timings?|"
    r"open(?:ing)?)(?: are| ?:) |timings? (?=\d))"
)
_OPEN = re.compile(rf"{_IS}(?=(?:open|opens|closes|shuts)\b(?![- ]air))")
_BARE_HOURS = re.compile(rf"(?={_TIMETABLE}*?\d ?(?:[ap]\.?m\.?)? ?(?:[-–—]|to) ?\d|(?:daily )?24 ?h)")
_IN_SEASON = re.compile(rf"^{_SEASON}(?:{NAME}|it) {_IS}(?:open|opens|closes)\b")
_CLOSED = re.compile(
    rf"{_IS}((?:closed|shut|closes|shuts)(?: to \w+)?:? (?:(?:on|every|each|during|in|at|for|from|"
    r"all day|the|most|"
    rf"public|national|religious|bank|main|major|first|second|last|and|&|\d+(?:st|nd|rd|th)?) )*{_WHEN}|"
    rf"(?:{_DAY}[ ,&–-]*)+closed\b)"
)
_BEFORE_CLOSED = re.compile(r"[,;.] (?:but |and )?|\(| but | and |(?<=[\dm]) (?=closed)")
_OUT_OF_USE = re.compile(
    r"(?:is|are|'s|remains) (?:currently |now )?((?:(?:permanently|temporarily) closed|closed (?:until|"
    r"indefinitely|to the public|for (?:restoration|renovation|repair|rebuilding|refurbishment))).*)"
)
_EXCEPT = re.compile(
    rf"\b(?:daily|day)\b[^;a-z]*(?:[ap]m[^;a-z]*)*(?:except|but) (?:on |for )?({_DAY}(?:(?:,| and|"
    rf" &) (?:public )?{_DAY})*)"
)

_TICKET = (
    r"(?:(?:an?|the|'s) )?(?P<who>adult )?(?:(?:standard|regular|general|single) )?"
    r"(?:(?:entry|entrance|admission|ticket) )?(?:tickets?|entry|entrance|admission|fees?|prices?|"
    r"charge|cost)"
)
_PRICE_OF = re.compile(rf"^{_TICKET} (?:to|for|at|of|into) {NAME}(?: is| are| costs?|:) ")
_PRICE_LABEL = re.compile(rf"{_TICKET}(?: is| are| costs?|:)? |(?:costs|charges) |(?:is|'s) (?=free)")
_BARE_PRICE = re.compile(rf"(?=(?:{_TIMETABLE}+: )?(?:(?:adults?|foreign(?:ers)?):? )?(?:{_SUM})|free\b)")
_SAYS_WHOSE = re.compile(r"adults?:? |free(?: entry| admission)?$")
_STARTS_AS_PRICE = re.compile(
    rf"(?:{_TIMETABLE}+: )?(?:(?:about|around|from|only|just|approx\.?|c\.|adults?:?|foreign(?:ers)?:?|"
    rf"for \w+:?) )*(?:{_SUM})"
)
_FREE = re.compile(
    r"free(?:$|[,.;]| \(| (?:of charge|to (?:enter|visit|all)|entry|admission|for|on|but|and)\b)"
)
_NOT_A_TICKET = re.compile(
    r"million|billion|\bto (?:build|run|maintain|restore)|\b(?:a|per) year\b|\bin 1\d{3}\b"
)
_QUALIFIER = re.compile(
    r"\b(?:except|only|last (?:entry|entrance|admission)|holidays?|prayers?|services?|mass|season|"
    r"appointment|reservation|lunch|ramadan)\b"
)
_CONCESSION = re.compile(
    r"\b(?:free|half|child(?:ren)?|students?|seniors?|under|only|except|including|extra)\b"
)
_REDUCED = re.compile(
    r"\b(?:conc\w*|reduced|child(?:ren)?|students?|seniors?|extra|audio|guide|booking|parking)\b"
)
_PART = re.compile(
    r"(?:;|(?<=\d)\.|:(?= Phone)|,(?! ?\d{3})|,? (?:and|but|while|though)| [–—-](?= [a-z]{4})) "
)
_NEW_SUBJECT = re.compile(
    r"(?:(?:and|but|while|though) )?(?:the|its|an?|their) (?!(?:last|first|second|other|rest|"
    r"child|adult|\d))\w+"
)
_CELL_END = re.compile(r"; (?!Clos(?:es|ing):|Last )[\w ()/]{2,25}: ")


def hours(line: MarkedLine) -> str | None:
    """Returns the words that state the place's opening hours."""
    if found := _HOURS_OF.match(line.marked):
        return _timed(line.text[found.end() :])
    is_ours = line.remark.relation != "passing" and (line.remark.spans or line.predicate == 0)
    if is_ours and _IN_SEASON.match(line.marked):
        return _timed(_clause(line.text, _belongs_to_hours))
    for start, end in line.clauses():
        is_record = line.remark.in_listing or line.is_row or end < len(line.text)
        is_record = is_record or (start == 0 and _is_fragment(line))
        rules = (_HOURS_LABEL, _OPEN, _BARE_HOURS) if is_record else (_HOURS_LABEL, _OPEN)
        found = next(filter(None, (rule.match(line.marked, start, end) for rule in rules)), None)
        if found and (value := _timed(_clause(_cell(line, found.end(), end), _belongs_to_hours))):
            return value
    return None


def closed_days(line: MarkedLine) -> str | None:
    """Returns the words that state when the place is closed."""
    for start, end in line.clauses():
        if found := _CLOSED.match(line.marked, start, end) or _OUT_OF_USE.match(line.marked, start, end):
            value = _clause(_cell(line, found.start(1), end), _belongs_to_closing)
            # "Closes on Fridays at 14:00" gives hours.
            if not has_time(value) and not re.search(r"\b1\d{3}\b", value):
                return value
        if re.compile(rf"{_IS}open").match(line.marked, start) and (days := closed_in(line.text[start:end])):
            return days
    return closed_in(hours(line) or "")


def closed_in(opening_hours: str) -> str | None:
    """Returns the closed days that a statement of hours names."""
    folded = fold_aligned(opening_hours)
    for start in (0, *(gap.end() for gap in _BEFORE_CLOSED.finditer(folded))):
        if found := _CLOSED.match(folded, start):
            rest = opening_hours[found.start(1) :]
            value = _clause(rest.split(")")[0] if folded[:start].endswith("(") else rest, _belongs_to_closing)
            return None if has_time(value) else value
    found = _EXCEPT.search(folded)
    # "Except Sundays 12:00–16:00" gives other hours.
    if not found or (has_time(folded[: found.start(1)]) and re.search(r"\d|when", folded[found.end() :])):
        return None
    return opening_hours[slice(*found.span(1))]


def price(line: MarkedLine) -> str | None:
    """Returns the words that state what entry costs."""
    if found := _PRICE_OF.match(line.marked):
        return price_from(line, found, len(line.text))
    for start, end in line.clauses():
        is_record = line.remark.in_listing or line.is_row or end < len(line.text)
        found = _PRICE_LABEL.match(line.marked, start, end)
        if not found and (is_record or _SAYS_WHOSE.match(line.marked, start)):
            found = _BARE_PRICE.match(line.marked, start, end)
        could_be_fare = line.follows(TRANSPORT) and not re.search("entr|admission", line.marked)
        if found and (is_record or not could_be_fare) and (value := price_from(line, found, end)):
            return value
    return None


def is_opening_hours(text: str) -> bool:
    """Returns whether a table's hours say more than when the place is closed."""
    return _timed(text) is not None or not _CLOSED.match(fold_aligned(text))


def _is_fragment(line: MarkedLine) -> bool:
    """Returns whether it is bare hours, such as "Daily 9:00–17:00", that cannot be a timetable."""
    return re.fullmatch(f"{_TIMETABLE}+", line.marked) is not None and not line.follows(TRANSPORT)


def price_from(line: MarkedLine, head: re.Match[str], end: int) -> str | None:
    """Returns the price of entry that follows the words in `head`."""
    value = _clause(_cell(line, head.end(), end), _belongs_to_price)
    folded = fold_aligned(value)
    first = _PART.split(value)[0]
    is_reduced = _REDUCED.search(fold_aligned(first.split("(")[0]))
    is_sum = _STARTS_AS_PRICE.match(folded) and has_price(first) and not is_reduced
    if not (is_sum or _FREE.match(folded)) or _NOT_A_TICKET.search(folded):
        return None
    return line.text[head.start() : head.end()] + value if head.groupdict().get("who") else value


def _cell(line: MarkedLine, start: int, end: int) -> str:
    text = line.text[start:end]
    return _CELL_END.split(text)[0] if line.is_row else text


def _timed(text: str) -> str | None:
    return text if has_time(text) or _ALL_DAY.search(fold_aligned(text)) else None


def _clause(text: str, belongs: Callable[[str], bool]) -> str:
    """Returns the first part, and those after it that qualify it."""
    before = ((gap, text[: gap.start()]) for gap in _PART.finditer(text))
    gaps = [gap for gap, said in before if said.count("(") <= said.count(")")]
    for gap, following in zip(gaps, [*gaps[1:], None], strict=False):
        part = text[gap.end() : following.start() if following else len(text)]
        if _NEW_SUBJECT.match(fold_aligned(part)) or not belongs(part):
            return text[: gap.start()].rstrip(",")
    return text


def _belongs_to_hours(part: str) -> bool:
    folded = fold_aligned(part)
    has_days = re.search(rf"{_WHEN}|^\d+(?:st|nd|rd|th)?$", folded)
    is_timetable = _timed(part) or has_days or _QUALIFIER.search(folded)
    return bool(is_timetable) and not has_price(part) and not _is_about_another(part)


def _belongs_to_closing(part: str) -> bool:
    return _belongs_to_hours(part) and not has_time(part) and not re.search(r"\bopens?\b", fold_aligned(part))


def _belongs_to_price(part: str) -> bool:
    return bool(has_price(part) or _CONCESSION.search(fold_aligned(part))) and not _is_about_another(part)


def _is_about_another(part: str) -> bool:
    return names_something(f" {part}") and re.search(r"\b(?:is|are|opens?|closes|costs?)\b", part) is not None
