"""Takes the currency and the number of people out of a question about a price."""

import re
from dataclasses import dataclass

from localguide.language.catalog import Language
from localguide.language.cues import Cues, cues, cues_or_english
from localguide.language.currencies import Currency
from localguide.language.marked_text import MarkedText
from localguide.language.numbers import Number
from localguide.language.prices import marked_money
from localguide.library.city import City

_LONGEST_QUESTION = 160
_LARGEST_PARTY = 20


@dataclass(frozen=True)
class PriceWish:
    question: str
    """To be put to the guides."""
    count: int = 1
    currency: str | None = None


def read_price_wish(written: str, language: Language, city: City) -> PriceWish | None:
    """Returns the wish in "What do three tickets cost in euros?", or None for any other question."""
    own = cues("prices", language.code)
    if len(written) > _LONGEST_QUESTION or not own:
        return None
    text = marked_money(written, language, city.currency)
    asks = own["asks"].search(text.text) or cues_or_english("question", language.code).hears("price", written)
    named = list(text.values(Currency).values())
    party = _party(text, own)
    # "Three tickets to the tower, in euros" asks without saying so.
    if not (asks or (party and named)) or own["not_a_price"].search(text.text) or len(named) > 1:
        return None
    edits = [(it, own.as_written("how_much")) for it in own["how_many"].finditer(text.text)]
    edits = (edits or [(it, "") for it in own["in_currency"].finditer(text.text)])[:1]
    currency = named[0].code(city.currency) if named else None
    if named and not (edits and currency):
        return None
    if party:
        edits.append((party[1], ""))
    question = _edited(text, edits)
    if not asks:
        question = f"{question.rstrip(' ,.?？؟。')}, {own.as_written('how_much')}?"
    return PriceWish(question, party[0] if party else 1, currency) if edits else None


def _party(text: MarkedText, own: Cues) -> tuple[int, re.Match[str]] | None:
    """Returns how many there are and the words that say so, where each plainly pays the same."""
    clauses = list(own["party"].finditer(text.text))
    if len(clauses) != 1 or any(own[cue].search(text.text) for cue in ("mixed", "not_per_head")):
        return None
    numbers, inside = text.values(Number), range(*clauses[0].span())
    # "Un billet" holds a number too.
    if any(at not in inside and number.value != 1 for at, number in numbers.items()):
        return None
    # A clause with no number is an Arabic dual.
    count = next((number.value for at, number in numbers.items() if at in inside), 2)
    return (int(count), clauses[0]) if count in range(2, _LARGEST_PARTY + 1) else None


def _edited(text: MarkedText, edits: list[tuple[re.Match[str], str]]) -> str:
    """Returns the visitor's words, with other words in place of each match."""
    edited, done = "", 0
    for match, words in sorted(edits, key=lambda edit: edit[0].start()):
        edited += text.written(done, match.start()) + words
        done = max(done, match.end())
    edited = " ".join((edited + text.written(done, len(text.text))).split()).lstrip(" ,，、،")
    edited = re.sub(r"^¿[ ,]+", "¿", re.sub(r"[ ,，、،]+(?=[,，、،?？؟.。])", "", edited))
    return edited[:1].upper() + edited[1:] if text.original[:1].isupper() else edited
