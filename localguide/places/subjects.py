"""Rules for English guides: where a name ends, and whether it is what its sentence speaks of."""

import re

from localguide.language.folding import STOPWORDS, aligned_words, fold, fold_aligned
from localguide.language.hours.english import MONTH, WEEKDAY
from localguide.library.vocabulary import is_english

Span = tuple[int, int]

_UPPER = "A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĖĘĚĞĪİŁŃŇŌŐŘŚŞŠȘȚŤŪŮŰŹŻŽΑ-ΩА-Я"
_LINK = r"(?:of(?: the)?|d[aeiou]s?|del|dell[aeo]|degli|dei|de la|al|von|van|&)"
_CAPITALISED = rf"(?:(?:St|Sta|Mt)\.|(?:d|l|dell)['’]\w+|[{_UPPER}][\w'’-]*)"
PROPER = rf"{_CAPITALISED}(?: (?:{_LINK} )?{_CAPITALISED})*"
# Capitalised, and yet no part of a name.
PLAIN_WORDS = re.compile(
    rf"(?:{WEEKDAY}|{MONTH}|open(?:ing|s)?|closed?|closing|daily|hours|times|timings?|tickets?|prices?|"
    r"entry|entrance|admission|fees?|free|adults?|visit(?:ing)?|history|address|directions|getting|today|"
    r"tl|eur|usd|gbp|rs|am|pm|i)(?:-\w+)?"
)
_NEXT_WORD = re.compile(rf" (?:{_LINK} (?=[{_UPPER}]))?([^\W\d_]+)")
_LAST_WORD = re.compile(r"(\w+) $")
_NAMED_AFTER = re.compile(
    r"tram|metro|subway|bus|train|railway|ferry|station|stn|stop|pier|hotel|hostel|cafe|restaurant|shop|"
    r"pass|area|district|quarter|neighbou?rhood|line|exit"
)
_LANDMARK = re.compile(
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


def end_of_name(text: str, span: Span, kind: str) -> int | None:
    """Returns where the name at `span` ends, with a word of `kind` that follows it.

    None where it is an ordinary word, or part of another name: "Eiffel Tower Hotel", "Eiffel Tower stop".
    """
    start, end = span
    if text[start:end].islower() and all(map(is_english, aligned_words(text[start:end]))):
        return None
    if after := _NEXT_WORD.match(text, end):
        word = fold(after[1])
        if word in fold(kind).split():
            end = after.end()
        elif _NAMED_AFTER.fullmatch(word) or (after[1][0].isupper() and not _is_plain(word)):
            return None
    if (before := _LAST_WORD.search(text, max(0, start - 30), start)) and before[1][0].isupper():
        word = fold(before[1])
        is_verb = before.start() == 0 and is_english(word) and not _NAMED_AFTER.fullmatch(word)
        if not _is_plain(word) and (not is_verb or _LABEL_END.match(text, end)):
            return None
    return end


def with_local_name(text: str, start: int, end: int) -> Span:
    """Returns the span widened to both names at the head of a listing: "Tour Eiffel 5E (Eiffel Tower)"."""
    if not (head := _TWO_NAMES.match(text)):
        return start, end
    if (start, end) == head.span("local"):
        return start, head.end("coded")
    local, own = set(aligned_words(head["local"])), set(aligned_words(text[start:end]))
    is_another = any((len(it) > 3 and is_english(it)) or _NAMED_AFTER.fullmatch(it) for it in local - own)
    is_translation = (start, end) == head.span("other") and (local & own) - STOPWORDS and not is_another
    return (head.start("local"), head.end()) if is_translation else (start, end)


def _is_plain(word: str) -> bool:
    return word in STOPWORDS or PLAIN_WORDS.fullmatch(word) is not None


def is_landmark(text: str, span: Span) -> bool:
    """Returns whether the name only locates something else, as in "opposite the Clock Tower"."""
    return _LANDMARK.search(fold_aligned(text[max(0, span[0] - 30) : span[0]])) is not None


def opens_sentence(text: str, span: Span) -> bool:
    """Returns whether only an article, another name for it or a column's heading precedes the name."""
    before = fold_aligned(text[: span[0]])
    if _KNOWN_AS.fullmatch(text[: span[0]]):
        return True
    # A table's row begins with the heading of its first column.
    is_row = "; " in text and re.fullmatch(r"[\w ]{2,20}: (?:the )?", before)
    return bool(is_row or _ARTICLE.fullmatch(before))


def is_label(text: str, end: int) -> bool:
    """Returns whether the name that ends here stands alone, as at the head of a listing."""
    return _LABEL_END.match(text, end) is not None


def begins_listing(text: str) -> bool:
    """Returns whether a sentence may begin a listing, as "Town hall (Rathaus), High Street 2" does."""
    if not (found := _LABEL.match(text)):
        return False
    return not (_is_plain(fold_aligned(found[1]).partition("-")[0]) or _VERB.search(found[0]))


def opening_name(text: str) -> str | None:
    """Returns the name that a sentence begins with, if it does."""
    if not (found := _OPENING_NAME.match(text)):
        return None
    its_words = aligned_words(found[2])
    if _is_plain(its_words[0]) and not found[1]:
        return None
    stands_alone = is_label(text, found.end()) and not its_words[0].endswith(("ly", "ever"))
    is_name = found[1] or " " in found[2] or not is_english(its_words[0]) or stands_alone
    return found[2] if is_name else None
