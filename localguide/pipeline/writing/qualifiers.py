"""Whether a draft keeps what a figure depends on: the rest of its range, its condition and its date."""

import re

from localguide.language.figures import currencies, has_price, has_time, numbers
from localguide.language.folding import terms
from localguide.language.sentences import split_sentences

_FIGURE = r"\d[\d.,]*(?<![.,])"
_RANGE = re.compile(
    rf"(?:{_FIGURE}\D{{0,6}}?(?:\bto\b|[-–])|\bbetween \D?{_FIGURE}\D{{0,6}}and)\D{{0,3}}{_FIGURE}"
)
# Where the words that belong to one price end, and those of another may begin.
_BREAK = re.compile(r"[;(]|, | (?:and|or|but) ")
_YEAR = re.compile(r"(?<![\d€$£¥.,])20\d\d(?![\d.,]?\d)")


def keeps_qualifiers(draft: str, evidence: str, question: str, dated: str | None) -> bool:
    """`dated` is the source's own date, which a notice gives whatever the draft says."""
    said = numbers(draft)
    stated = said - numbers(question)
    known = set(terms(f"{draft} {question}"))
    for sentence in split_sentences(evidence):
        if stated.isdisjoint(numbers(sentence)):
            continue
        # One end of the opening hours is a whole answer.
        ranges = [
            it[0]
            for it in _RANGE.finditer(sentence)
            if not has_time(sentence[max(0, it.start() - 3) : it.end() + 3])
        ]
        if any(stated & numbers(written) and not numbers(written) <= said for written in ranges):
            return False
        if has_price(draft) and has_price(sentence):
            years = set(_YEAR.findall(sentence)) - {(dated or "")[:4]}
            phrases = [it for it in _BREAK.split(sentence) if stated & numbers(it) and has_price(it)]
            if not years <= said or not all(_is_whole(phrase, said, known) for phrase in phrases):
                return False
    return True


def _is_whole(phrase: str, said: set[str], known: set[str]) -> bool:
    """Whether the draft has what follows the price, as in "4 euros a night for students"."""
    start = re.search(r"\d", phrase)
    tail = _YEAR.sub("", phrase[start.start() :]) if start else ""
    condition = {
        term for word in tail.split() if not currencies(word) for term in terms(word) if term.isalpha()
    }
    return numbers(tail) <= said and len(condition & known) * 2 >= len(condition)
