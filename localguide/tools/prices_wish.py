"""Takes the currency and the number of people out of a question about a price."""

import re
from dataclasses import dataclass
from pathlib import Path

from localguide.language.cues import cues
from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.language.shapes import LONGEST_QUESTION, Shape, shape_of, turns
from localguide.library.city import City

WORDS = Path(__file__).with_name("prices.yaml")
_LARGEST_PARTY = 20
# A match in the shape, and the words to put in its place.
_Edit = tuple[re.Match[str], str]


@dataclass(frozen=True)
class PriceWish:
    question: str
    """To be put to the guides."""
    count: int = 1
    currency: str | None = None


def read_price_wish(text: str, language: str, city: City) -> PriceWish | None:
    if len(text) > LONGEST_QUESTION:
        return None
    local = city.currency.upper() if city.currency else None
    for book in turns(topic_books(WORDS), language):
        shape = shape_of(text, book.language, local)
        if book.cues["asks"].search(shape.text) or cues("question", book.language).hears("price", text):
            if book.cues["not_a_price"].search(shape.text):
                return None
            if wish := _wish(shape, book, local):
                return wish
    return None


def _wish(shape: Shape, book: Phrasebook, local: str | None) -> PriceWish | None:
    if len(shape.currencies) > 1:
        return None
    currency = None
    edits = _edits("currency", shape, book)[:1]
    if shape.currencies:
        currency = next(iter(shape.currencies.values())).code(local)
        if not edits or currency is None:
            return None
    count, count_edits = _party(shape, book)
    if currency is None and count == 1:
        return None
    return PriceWish(_edited(shape, edits + count_edits), count, currency)


def _party(shape: Shape, book: Phrasebook) -> tuple[int, list[_Edit]]:
    """One, with the question left as it is, unless each of several plainly pays the same."""
    tickets = _edits("tickets", shape, book)
    edits = tickets + _edits("people", shape, book)
    if len(edits) != 1 or any(book.cues[cue].search(shape.text) for cue in ("mixed", "not_per_head")):
        return 1, []
    clause = range(*edits[0][0].span())
    # "Un billet" holds a number too.
    if any(place not in clause and number.value != 1 for place, number in shape.numbers.items()):
        return 1, []
    # A clause with no number is an Arabic dual.
    count = next((number.value for place, number in shape.numbers.items() if place in clause), 2)
    if count not in range(2, _LARGEST_PARTY + 1):
        return 1, []
    return int(count), edits + (_edits("singular", shape, book)[:1] if tickets else [])


def _edits(kind: str, shape: Shape, book: Phrasebook) -> list[_Edit]:
    return [
        (match, book.messages.get(name, ""))
        for name, cue in book.cues.items()
        if name.startswith(kind)
        for match in cue.finditer(shape.text)
    ]


def _edited(shape: Shape, edits: list[_Edit]) -> str:
    def as_written(span: tuple[int, int]) -> str:
        return shape.original[shape.origins[span[0]] : shape.origins[span[1]]]

    text, done = "", 0
    for match, words in sorted(edits, key=lambda edit: edit[0].start()):
        kept = as_written(match.span(1)) if "{}" in words else ""
        text += as_written((done, match.start())) + words.format(kept)
        done = max(done, match.end())
    text = " ".join((text + as_written((done, len(shape.text)))).split()).lstrip(" ,，、،")
    text = re.sub(r"^¿[ ,]+", "¿", re.sub(r"[ ,，、،]+(?=[,，、،?？؟.。])", "", text))
    if shape.original.endswith(" ?"):
        text = f"{text[:-1]} ?"
    return text[:1].upper() + text[1:] if shape.original[:1].isupper() else text
