"""Where a sentence names a place, and whether the place is what it speaks of."""

import re
from collections.abc import Iterable

from localguide.language.folding import STOPWORDS, UNSPACED, fold
from localguide.library.vocabulary import is_english

Span = tuple[int, int]

_WORD = re.compile(rf"[{UNSPACED}]+|[^\W_{UNSPACED}]+")
_EDGE = rf"[^\W_{UNSPACED}]"
_UPPER = "A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĖĘĚĞĪİŁŃŇŌŐŘŚŞŠȘȚŤŪŮŰŹŻŽΑ-ΩА-Я"
_LINK = r"(?:of(?: the)?|d[aeiou]s?|del|dell[aeo]|degli|dei|de la|al|von|van|&)"
_CAPITALISED = rf"(?:(?:St|Sta|Mt)\.|(?:d|l|dell)['’]\w+|[{_UPPER}][\w'’-]*)"
PROPER = rf"{_CAPITALISED}(?: (?:{_LINK} )?{_CAPITALISED})*"
# Capitalised, and yet no part of a name.
PLAIN_WORDS = re.compile(
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|m|tu|w|th|f|sa|su|jan(?:uary)?|"
    r"feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|"
    r"nov(?:ember)?|dec(?:ember)?|open(?:ing|s)?|closed?|closing|daily|hours|times|timings?|tickets?|prices?|"
    r"entry|entrance|admission|fees?|free|adults?|visit(?:ing)?|history|address|directions|getting|today|"
    r"tl|eur|usd|gbp|rs|am|pm|i)(?:-\w+)?"
)
_NEXT_WORD = re.compile(rf" (?:{_LINK} (?=[{_UPPER}]))?([^\W\d_]+)")
_LAST_WORD = re.compile(r"(\w+) $")
_NAMED_AFTER = re.compile(
    r"tram|metro|subway|bus|train|railway|ferry|station|stn|stop|pier|hotel|hostel|cafe|restaurant|shop|"
    r"pass|area|district|quarter|neighbou?rhood|line|exit"
)
_BEARING = re.compile(
    r"\b(?:near|nearby|beside|behind|opposite|facing|past|beyond|between|around|from|towards?|outside|above|"
    r"below|beneath|under|unlike|like|than|by|via|overlook\w*|(?:next|close|adjacent|similar) to|"
    r"(?:\w*(?:north|south|east|west)|side|front|views?|left|right|place|end) of) (?:the )?$"
)
_VERB = re.compile(r" (?:is|are|was|were|has|have|of|with|[a-z]+ed) [a-z]")
_ARTICLE = re.compile(r"[\W\d]*(?:(?:the|an?|il|la|le|el|der|die|das) )?")
_KNOWN_AS = re.compile(rf"{PROPER}(?: \([^()]*\))?,? (?:(?:\w+ )?(?:known as|called)|or) (?:the )?")
_OPENING_NAME = re.compile(rf"\W*(?:\d+\.? )?((?:The|An?) )?({PROPER})")
_TWO_NAMES = re.compile(rf"\W*(?P<coded>(?P<local>{PROPER})(?: \d+[A-Z]?)?) \((?P<other>[^()]+)\)(?=[,.])")
_LABEL_END = re.compile(r"[.:;]|,(?! [a-z])| \((?![^()]*\),? [a-z])| ?[-–—] |$")
_LABEL = re.compile(
    rf"\W*(?:\d+\.? )?([{_UPPER}][^\s.,;:(]*)(?: [^\s.,;:(]+){{0,7}}?(?:: | \(| [-–—] |, [{_UPPER}\d])"
)


class _Levelled(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = fold(chr(code))[:1] or chr(code)
        return self[code]


_LEVELLED = _Levelled()


def level(text: str) -> str:
    """Folded letter for letter, so that a position in it is one in the text."""
    return text.lower() if text.isascii() else text.translate(_LEVELLED)


def level_words(text: str) -> list[str]:
    return _WORD.findall(level(text))


def name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    spelt = {r"[ .'&_/()-]{1,3}".join(level_words(re.sub(r"^The ", "", name))) for name in names} - {""}
    either = "|".join(sorted(spelt, key=lambda name: (-len(name), name))) or "(?!)"
    return re.compile(rf"(?<!{_EDGE})(?:{either})(?!{_EDGE})")


def named_at(text: str, name: re.Pattern[str], kind: str = "") -> list[Span]:
    """Without "Marlin Tower Hotel" or "Marlin Tower tram stop". `kind` is a word that may follow the name."""
    spans = []
    for found in name.finditer(level(text)):
        start, end = found.span()
        if text[start:end].islower() and all(map(is_english, _WORD.findall(found[0]))):
            continue
        if after := _NEXT_WORD.match(text, end):
            word = fold(after[1])
            if word in kind.split():
                end = after.end()
            elif _NAMED_AFTER.fullmatch(word) or (after[1][0].isupper() and not _is_plain(word)):
                continue
        if (before := _LAST_WORD.search(text, max(0, start - 30), start)) and before[1][0].isupper():
            word = fold(before[1])
            is_verb = before.start() == 0 and is_english(word) and not _NAMED_AFTER.fullmatch(word)
            if not _is_plain(word) and (not is_verb or _LABEL_END.match(text, end)):
                continue
        spans.append(_whole_head(text, start, end))
    return spans


def _whole_head(text: str, start: int, end: int) -> Span:
    """All of "Torre Marlin 5E (Marlin Tower)" is the name, at the head of a listing."""
    if not (head := _TWO_NAMES.match(text)):
        return start, end
    if (start, end) == head.span("local"):
        return start, head.end("coded")
    local, own = set(level_words(head["local"])), set(level_words(text[start:end]))
    is_another = any((len(it) > 3 and is_english(it)) or _NAMED_AFTER.fullmatch(it) for it in local - own)
    is_translation = (start, end) == head.span("other") and (local & own) - STOPWORDS and not is_another
    return (head.start("local"), head.end()) if is_translation else (start, end)


def _is_plain(word: str) -> bool:
    return word in STOPWORDS or PLAIN_WORDS.fullmatch(word) is not None


def is_bearing(text: str, span: Span) -> bool:
    """Whether the name only says where something else is, as in "opposite Marlin Tower"."""
    return _BEARING.search(level(text[max(0, span[0] - 30) : span[0]])) is not None


def opens(text: str, span: Span) -> bool:
    before = level(text[: span[0]])
    if _KNOWN_AS.fullmatch(text[: span[0]]):
        return True
    # A table's row begins with the heading of its first column.
    return bool(
        _ARTICLE.fullmatch(before) or ("; " in text and re.fullmatch(r"[\w ]{2,20}: (?:the )?", before))
    )


def is_label(text: str, end: int) -> bool:
    """Whether the name that ends here stands alone, as at the head of a listing."""
    return _LABEL_END.match(text, end) is not None


def begins_listing(text: str) -> bool:
    """Whether it may, as "Old town hall (Rathaus), Corn Square 2" does."""
    found = _LABEL.match(text)
    return (
        found is not None and not _is_plain(level(found[1]).partition("-")[0]) and not _VERB.search(found[0])
    )


def opening_name(text: str) -> str | None:
    """The name that a sentence begins with, if it does."""
    if not (found := _OPENING_NAME.match(text)):
        return None
    its_words = level_words(found[2])
    if _is_plain(its_words[0]) and not found[1]:
        return None
    stands_alone = is_label(text, found.end()) and not its_words[0].endswith(("ly", "ever"))
    is_name = found[1] or " " in found[2] or not is_english(its_words[0]) or stands_alone
    return found[2] if is_name else None
