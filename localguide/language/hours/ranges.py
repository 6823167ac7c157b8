"""Tokens joined into ranges: of weekdays and dates in OpenStreetMap's syntax, of times in minutes."""

import calendar
import re
from functools import partial

from localguide.language.hours.english import MONTHS
from localguide.language.hours.tokens import WEEK, TimeOfDay, Token, kinds, rewrite

DAY = 24 * 60
_NOON = DAY // 2
DOUBT = Token("?")


def with_ranges(tokens: list[Token]) -> list[Token]:
    """Returns one sentence's tokens with their ranges joined. What fits into none becomes unknown."""
    shape = kinds(tokens)
    is_closure = bool(re.search("[CXx]", shape))
    tokens = rewrite(tokens, "V|(?<=e)-|(?<=[tn])&(?=U)", lambda _: [])
    tokens = rewrite(tokens, "(?<=[DM])U(?=D|e?M|[no]M)|(?<=M[no])U(?=M)", lambda _: [Token("-")])
    tokens = rewrite(tokens, "(?<=[no])F(?=M)", lambda _: [])
    tokens = rewrite(tokens, "D-D", _weekdays)
    tokens = rewrite(tokens, "o(?:[,&]o)*D", _nth_weekday)
    for pattern in ("[no]M-[no]M|M[no]-M[no]", "e?M-e?M"):
        tokens = rewrite(tokens, pattern, partial(_date_range, is_closure=is_closure))
    # "Nov 9-17" gives times, unless it is a closure or its times follow.
    days_of_month = "M[no]-[no](?![-M])|(?<![-U])[no]-[no]M" if is_closure else "M[no]-[no](?=[tn])|o-oM|Mo-o"
    tokens = rewrite(tokens, days_of_month, partial(_date_range, is_closure=is_closure))
    single_dates = "(?<![-U])(?:[no][,&])*[no]M|M[no](?![-U][tn])(?:[,&][no](?![-UM]))*|e?M"
    tokens = rewrite(tokens, single_dates, _dates)
    tokens = rewrite(tokens, "F?[tn][-U][tn]|(?<![-U])[tn]&[tn](?![-U])", _span)
    tokens = rewrite(tokens, "L[FU]?[tn]|[tn]l|LU?d", _last_entry)
    tokens = rewrite(tokens, "[FU][tn]f?|t[-f]|nf", _half_span)
    # "Closed until May" has no end that can be relied on.
    tokens = rewrite(tokens, "[FU]m|S[-U]S", lambda run: run if "-" in run[-1].value else [Token("R"), DOUBT])
    tokens = rewrite(tokens, r"\([DAmSH,&]+\)", lambda run: run[1:-1])
    tokens = rewrite(tokens, "[-FUf]", lambda _: [])
    tokens = rewrite(tokens, "[tnodeLl]", lambda _: [DOUBT])
    return [token._replace(kind={"m": "M", "k": "L"}.get(token.kind, token.kind)) for token in tokens]


def _weekdays(run: list[Token]) -> list[Token]:
    first, last = WEEK.index(run[0].value[0]), WEEK.index(run[2].value[0])
    return [Token("D", tuple(WEEK[(first + step) % 7] for step in range((last - first) % 7 + 1)))]


def _nth_weekday(run: list[Token]) -> list[Token]:
    numbers = [token.value for token in run if token.kind == "o"]
    if not all(numbers) or max(numbers) > 5:
        return [run[-1], DOUBT]
    return [Token("D", tuple(f"{day}[{number}]" for day in run[-1].value for number in numbers))]


def _numbers(run: list[Token]) -> list[int]:
    return [it.value if it.kind == "o" else it.value.minutes // 60 for it in run if it.kind in "no"]


def _date(month: int, day: int | None = None) -> str:
    name = MONTHS[(month - 1) % 12].title()
    return name if day is None else f"{name} {day:02}"


def _exists(month: int, day: int) -> bool:
    return 1 <= day <= calendar.monthrange(2000, month)[1]


def _date_range(run: list[Token], is_closure: bool) -> list[Token]:
    """Returns a range of dates. Its kind is `m` until every month has been read."""
    months, days = [token.value for token in run if token.kind == "M"], _numbers(run)
    first, last = months[0], months[-1]
    if days and _exists(first, days[0]) and _exists(last, days[1]) and (first != last or days[0] <= days[1]):
        return [Token("m", f"{_date(first, days[0])}-{_date(last, days[1])}")]
    if not is_closure and (last - first) % 12 > 1:
        # From "mid-April", only May is sure.
        first, last = first + (run[0].kind == "e"), last - (run[-2].kind == "e")
    return [Token("m", f"{_date(first)}-{_date(last)}"), *[DOUBT] * (len(run) > 3)]


def _dates(run: list[Token]) -> list[Token]:
    month, days = next(token.value for token in run if token.kind == "M"), _numbers(run)
    if days and all(_exists(month, day) for day in days):
        return [token for day in days for token in (Token("&"), Token("m", _date(month, day)))][1:]
    return [Token("m", _date(month)), *[DOUBT] * (len(run) > 1)]


def _span(run: list[Token]) -> list[Token]:
    """Returns a span of time. The end is before the start where it passes midnight."""
    start, end = (token.value for token in run if token.kind in "tn")
    opens, closes = start.minutes, end.minutes
    if opens > DAY or closes > DAY + 6 * 60:
        return [DOUBT]
    if not start.is_exact and opens < 6 * 60 and not end.is_exact and closes < _NOON:
        opens, closes = opens + _NOON, closes + _NOON * (closes > opens)
    elif not start.is_exact and end.is_pm and opens + _NOON < closes:
        opens += _NOON
    elif not end.is_exact and closes <= opens < closes + _NOON:
        closes += _NOON
    return [Token("T", (opens % DAY, min(closes, DAY) or DAY))]


def _by_day(clock: TimeOfDay, before: int) -> int:
    return clock.minutes + _NOON * (not clock.is_exact and clock.minutes < before * 60)


def _last_entry(run: list[Token]) -> list[Token]:
    """Returns the last entry: a time, or minus the minutes before closing. Its kind is `k` for now."""
    time = next(token for token in run if token.kind in "tnd")
    return [Token("k", -time.value if time.kind == "d" else _by_day(time.value, 11))]


def _half_span(run: list[Token]) -> list[Token]:
    clock = next(token.value for token in run if token.kind in "tn")
    if run[0].kind != "U":
        return [Token("I", (min(_by_day(clock, 7), DAY), DAY))]
    # Until two in the morning, or until eight in the evening.
    closes = _by_day(clock, 10)
    return [Token("I", (0, min(closes, DAY) if closes > 6 * 60 else DAY))]
