"""What tells two questions apart where an embedding barely does: a number, an opposite, a direction."""

import re

from localguide.language.folding import fold, stem, terms, words
from localguide.pipeline.understanding.query import Query
from localguide.places.kinds import BROAD
from localguide.places.tokens import tokens

_QUESTION_WORDS = frozenset({"where", "who", "why"})
# Languages draw the lines between these differently, or their words have other meanings.
_LOOSE_KINDS = BROAD | {"sight", "station", "train", "restaurant", "hotel", "gallery", "temple", "shrine"}
_OPPOSITES = [
    ("open", "close"),
    ("first", "last"),
    ("start begin", "end finish"),
    ("arrive arrival", "leave depart departure"),
    ("adult", "child children kid student senior"),
    ("lost lose", "found"),
    ("today tonight", "tomorrow"),
    ("this", "next last"),
    ("summer", "winter"),
    ("buy", "sell return refund"),
]
# Opposites that are no single stems.
_TURNED = [("to", "from"), ("check-in", "check-out")]


def are_at_odds(asked: Query, phrasing: Query) -> bool:
    """Returns whether the answer to one would be a wrong answer to the other."""
    these, those = _kinds(asked), _kinds(phrasing)
    if not _numbers(phrasing) <= _numbers(asked) or (these and those and these != those):
        return True
    wants_another = asked.figure or _QUESTION_WORDS.intersection(words(asked.core)) - set(
        words(phrasing.text)
    )
    if phrasing.figure and wants_another and _differ_in_figure(asked, phrasing):
        return True
    return asked.language == phrasing.language == "en" and _are_opposed(asked, phrasing)


def _differ_in_figure(one: Query, other: Query) -> bool:
    figures = {one.figure, other.figure}
    return len(figures) > 1 and not ("number" in figures and figures & {"length", "duration", "price"})


def differ_in_kind_of_place(one: Query, other: Query) -> bool:
    return _kinds(one) != _kinds(other)


def sameness_but_for_a_word(one: Query, other: Query) -> float:
    """Returns the share of words in common if each has a term that the other lacks, else 0."""
    these, those = set(terms(one.core)), set(terms(other.text))
    all_these, all_those = set(words(one.core)), set(words(other.text))
    return len(all_these & all_those) / len(all_these | all_those) if these - those and those - these else 0.0


def _numbers(query: Query) -> set[str]:
    """Returns the numbers in a question, with the letter of "gate B" and "line M2"."""
    letters = re.findall(r"(?<=\w )[B-HJ-Z](?![^\W\d]|['’&-])", query.text)
    return {*re.findall(r"\d+", fold(query.text)), *letters}


def _kinds(query: Query) -> set[str]:
    return {token.kind for token in tokens(query.text, query.language) if token.kind} - _LOOSE_KINDS


def _are_opposed(one: Query, other: Query) -> bool:
    these, those = ({stem(word) for word in words(query.text)} for query in (one, other))
    # "Is it open?" and "Is it closed?" have one answer. "When does it open?" and "…close?" have two.
    for sides in _OPPOSITES if one.figure else _OPPOSITES[1:]:
        left, right = ({stem(word) for word in side.split()} for side in sides)
        if any(a & (these - those) and b & (those - these) for a, b in ((left, right), (right, left))):
            return True
    return bool(_after("to", one) & _after("from", other) or _after("from", one) & _after("to", other))


def opposites_of(text: str) -> list[str]:
    """Returns an English question with one word turned round, in each way that it can be."""
    sides = [(left.split(), right.split()) for left, right in [*_OPPOSITES, *_TURNED]]
    return [
        turned
        for left, right in (*sides, *(it[::-1] for it in sides))
        for word in left
        if (turned := re.sub(rf"\b{word}\b", right[0], text, count=1)) != text
    ]


def _after(preposition: str, query: Query) -> set[str]:
    return set(re.findall(rf"\b{preposition} (?:the )?(\w+)", fold(query.text)))
