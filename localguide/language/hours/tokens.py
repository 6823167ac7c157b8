"""Opening hours as tokens. A token's kind is one character, so that a run of them is matched as text.

D weekday   A every day   M month or date   S season      H holiday or prayer   p part of a day
t time      n number      o ordinal         d duration    T span of time        I span with one end
C closed    O open        X except          x excepted    L last entry          l is last entry
F from      U until       - to              & and         , ; ( )               V is, are
R works     Y yearly      e early, mid      ! a condition that cannot be foreseen   ? unknown
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from localguide.language.durations import minutes_to_allow
from localguide.language.folding import fold
from localguide.language.hours.english import MONTHS, WEEKDAYS, readings


class Token(NamedTuple):
    kind: str
    value: Any = None


class TimeOfDay(NamedTuple):
    minutes: int
    is_exact: bool
    """False for a time such as "5:30", which may be in the afternoon."""
    is_pm: bool


WEEK = tuple(day[:2].title() for day in WEEKDAYS)
"""The weekdays as OpenStreetMap writes them."""
# The sun is given the hours of a short winter's day.
_SAME = {
    r"[‐‑‒–—―−~〜]": "-",
    r"[、،]": ",",
    r"[。؛|\n]": ";",
    r"\((?![^()]*(?:clos|shut|open|until|except))[^()]{0,200}\b(?:19|20)\d\d\)": "",
    r"\b([01]\d)([0-5][05]) ?- ?([012]\d)([0-5][05])\b": r"\1:\2-\3:\4",
    r"\b24/7\b|\b24[- ]?(?:hours?|hrs?)\b(?: a day)?|\b(?:a?round the clock|always open)\b": " 00:00-24:00 ",
    r"(?<![-\d])(?<!- )(?<!to )(?<!until )\b24 ?h\b": " 00:00-24:00 ",
    r"\b(?:12(?::00)? ?)?(?:noon|midday)\b(?! prayer)": "12:00pm",
    r"\b(?:12(?::00)? ?)?midnight\b": "24:00",
    r"\b(?:sunrise|dawn)\b": "09:00",
    r"\b(?:sunset|sundown|dusk|nightfall|(?<=until )dark|(?<=after )dark)\b": "16:00",
    r"\b(is|does)n't\b": r"\1 not",
    r"(?:^|(?<=[.;] ))(the [^\d,;.]{1,60}?)(?<!office)(?<!never) (?=opens|closes|shuts)": r"\1 is ",
    r"\b[a-z]+day (?=market|bazaar)": "",
    r"(?:-|\b(?:to|till?|until)) ?late\b(?![- ][a-z]{3})|(?<=\d)\+": " onwards",
    r"\bweek ?days?\b": "mon-fri",
    r"\bweek-?ends?\b": "sat-sun",
    r"\bchristmas eve\b": "24 dec",
    r"\bchristmas(?: day)?\b": "25 dec",
    r"\bnew year'?s eve\b": "31 dec",
    r"\bnew year(?:'?s)?(?: day)?\b": "1 jan",
}
_SHORT_DAYS = ("mon?|m", "tues?|tu", "weds?|we|w", "thurs?|thu|th", "fri?|f", "sat?", "sun?")
_LONG_MONTHS = ("uary", "ruary", "ch", "il", "", "e", "y", "ust", "tember|t", "ober", "ember", "ember")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_WORDS: list[tuple[str, Token]] = [
    (r"is last entry", Token("l")),
    (
        r"(?:last|final) (?:entry|entries|entrance|admissions?|tickets?|orders?)(?: is| are)?|l\.o\.?"
        r"|(?:ticket office|tickets?|entry|admission) (?:closes|until)|no (?:entry|admission) after",
        Token("L"),
    ),
    (
        r"before clos(?:ing|e)(?: time)?|earlier|we(?= are| open| close)"
        r"|(?:the )?(?:next|following) (?:day|morning)",
        Token(""),
    ),
    (r"(?:of )?(?:the|each|every) month|all (?:the )?year(?: round)?|year[- ]round|all day", Token("")),
    (
        r"daily|every ?day|all week|(?:7|seven) days(?: a week)?|never(?: clos(?:ed|es))?(?! open)|none"
        r"|no clos(?:ed|ing) days?",
        Token("A"),
    ),
    (r"every year|each year|annual(?:ly)?|yearly|once a year", Token("Y")),
    (r"(?<=friday )(?:noon |midday )?prayers?", Token("p", (720, 870))),
    (
        r"(?:(?:first|second|last) days? of )?(?:(?:the|two|main|major|public|national|bank|religious) )*"
        r"holidays?|ph|(?:(?:the|five|daily) )*prayers?(?: times?)?|easter(?: sunday| monday)?|good friday",
        Token("H"),
    ),
    (
        r"may(?= (?:be|close|vary|change|not|open|differ))|sometimes|occasional(?:ly)?|irregular(?:ly)?"
        r"|weather|exhibitions?|events?|services|ceremonies|cars|traffic|not closed|if|when|unless",
        Token("!"),
    ),
    (r"clos(?:es?|ing)(?: at)?(?= \d)|until|till?|before|up to", Token("U")),
    (r"opens(?: at)?(?= \d)|open at|from|after", Token("F")),
    (r"onwards?", Token("f")),
    (r"(?:not|never) open|clos(?:ed|es?|ing|ures?)|shuts?|off|no (?:entry|visits)", Token("C")),
    (r"open(?:s|ing)?", Token("O")),
    (r"excepted", Token("x")),
    (
        r"except(?:ing)?|excluding|exc?l?\.?|but not|not|apart from|other than|(?:(?<=day )|(?<=daily ))but",
        Token("X"),
    ),
    (
        r"restorations?|renovations?|rebuilding|refurbishment|repairs?|(?:re)?construction|temporar(?:il)?y"
        r"|permanently|indefinitely|further notice|reopen(?:s|ing)",
        Token("R"),
    ),
    (r"mornings?", Token("p", (0, 780))),
    (r"afternoons?", Token("p", (720, 1440))),
    (r"evenings?|nights?", Token("p", (1020, 1440))),
    (r"lunch(?:time)?", Token("p", (720, 900))),
    (r"summers?|(?:high|peak) season", Token("S", "summer")),
    (r"winters?|low season", Token("S", "winter")),
    (r"spring", Token("S", "spring")),
    (r"autumn|fall", Token("S", "autumn")),
    (r"mid|early|late|(?:end|beginning|start|middle) of", Token("e")),
    *((rf"{day}s?|(?:{_SHORT_DAYS[at]})\.?", Token("D", (WEEK[at],))) for at, day in enumerate(WEEKDAYS)),
    *((rf"{name}(?:{_LONG_MONTHS[at]}|\.)?", Token("M", at + 1)) for at, name in enumerate(MONTHS)),
    *((word, Token("o", number)) for word, number in _ORDINALS.items()),
    (r"to(?! (?:the public|visitors|tourists|sightseers))|through|thru", Token("-")),
    (r"and|or", Token("&")),
    (r"but", Token(",")),
    (r"is|are|was|does|remains|stays", Token("V")),
    (
        r"on|in|at|the|of|for|during|every|each|between|only|also|it|its|hours|hrs|times?|days?|about|around"
        r"|to (?:the public|visitors|tourists|sightseers)"
        r"|currently|now|o'clock|h|season|as|well|usually|due to",
        Token(""),
    ),
]
_TOKEN = re.compile(
    "|".join(rf"(?P<w{at}>(?:{pattern})(?![^\W\d_]))" for at, (pattern, _) in enumerate(_WORDS))
    + r"|(?P<duration>(?:\d{1,3}(?:\.5)?|(?:half )?an?|one|two|thirty) ?"
    r"(?:min(?:ute)?s?\b|(?:hours?|hrs?|h)(?= before| earlier)))"
    r"|(?P<ordinal>\d\d?)(?:st|nd|rd|th)\b"
    r"|(?:(?P<before>[ap])m> ?)?(?P<hour>\d\d?)(?!\d)(?:[:.](?P<minute>\d\d)(?!\d))?"
    r"(?P<h> ?h(?![a-z])(?: ?(?P<past>[0-5]\d)(?![\d:]| ?h\b))?)?"
    r"(?: ?(?P<after>[ap])(?:\. ?m\.?| ?m)(?![a-z>]))?"
    r"(?:\.(?= ?(?:-|[a-z]{3}\b)))?"
    r"|(?P<mark>[-,;()&/.])|[^\W\d_]+|\d+|[\[\"]"
)


def kinds(tokens: list[Token]) -> str:
    """Returns the tokens' kinds as one string, for a pattern to match."""
    return "".join(token.kind for token in tokens)


def rewrite(tokens: list[Token], pattern: str, change: Callable[[list[Token]], list[Token]]) -> list[Token]:
    """Returns the tokens with each run whose kinds match `pattern` changed, as `re.sub` does for text."""
    changed, done = [], 0
    for found in re.finditer(pattern, kinds(tokens)):
        changed += tokens[done : found.start()] + change(tokens[found.start() : found.end()])
        done = found.end()
    return changed + tokens[done:]


def tokens_of(text: str) -> list[Token]:
    """Returns a text's tokens, read in the language that leaves the fewest words unknown."""
    tried = []
    for reading in readings(re.sub(r"[^\S\n]+", " ", fold(text))):
        for pattern, same in _SAME.items():
            reading = re.sub(pattern, same, reading)
        tokens = [token for found in _TOKEN.finditer(reading) if (token := _token(found)).kind]
        # A sentence's subject is the place's name.
        tokens = rewrite(tokens, r"(?:^|(?<=;))[^;COX!]*?\?(?=V[COFUtn]|O)", _without_unknown)
        if "?" not in kinds(tokens):
            return tokens
        tried.append(tokens)
    return min(tried, key=lambda its: kinds(its).count("?") - len(kinds(its).replace("?", "")) / 1000)


def _without_unknown(tokens: list[Token]) -> list[Token]:
    if re.search("t|n[-U]n", kinds(tokens)):
        return tokens
    return [token for token in tokens if token.kind not in "?n"]


def _token(found: re.Match[str]) -> Token:
    if (group := found.lastgroup or "").startswith("w"):
        return _WORDS[int(group[1:])][1]
    if found["duration"]:
        return Token("d", minutes_to_allow(found["duration"]) or 0)
    if found["ordinal"]:
        return Token("o", int(found["ordinal"]))
    if found["hour"]:
        return _number(found)
    return Token({".": ";", "/": "&"}.get(found["mark"], found["mark"] or "?"))


def _number(found: re.Match[str]) -> Token:
    hour, minute = int(found["hour"]), int(found["minute"] or found["past"] or 0)
    half = found["before"] or found["after"]
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    clock = TimeOfDay(hour * 60 + minute, bool(half) or hour > 12 or found["hour"][0] == "0", half == "p")
    if not (half or found["minute"] or found["h"]):
        return Token("n", clock)
    # "24.12" is a date. Japanese bars close at 26:00.
    is_date = "." in found[0][:3] and minute % 5
    return Token("?") if is_date or minute > 59 or hour > 29 else Token("t", clock)
