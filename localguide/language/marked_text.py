"""Folded text in which each value that has been read is replaced by a one-character mark."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.folding import fold

NUMBER, CURRENCY, DAY, MONTH, DURATION, PLACE, TIME, DAY_PART = MARKS = "#¤@◷⧖§⏲◐"

Value = TypeVar("Value")


class MarkedText:
    """ "€50 in lira tomorrow" becomes "¤# in ¤ @", and each mark keeps its value and its original words."""

    def __init__(self, written: str) -> None:
        self.original = " ".join(unicodedata.normalize("NFC", written).split())
        pieces = [_fold_character(character) for character in self.original]
        self.text = "".join(pieces)
        self._spans = [(at, at + 1) for at, piece in enumerate(pieces) for _ in piece]
        self._values: list[object] = [None] * len(self.text)

    def mark(self, start: int, end: int, mark: str, value: object) -> None:
        """Replaces a stretch of `text`. Whatever follows it moves, so mark from right to left."""
        self._spans[start:end] = [self.span(start, end)]
        self._values[start:end] = [value]
        self.text = self.text[:start] + mark + self.text[end:]

    def mark_written(self, start: int, end: int, mark: str, value: object) -> None:
        """Replaces a stretch of `original`, unless a part of it is marked already."""
        covered = [at for at, (first, last) in enumerate(self._spans) if first < end and start < last]
        if covered and all(self._values[at] is None for at in covered):
            self.mark(covered[0], covered[-1] + 1, mark, value)

    def mark_all(self, pattern: re.Pattern[str], mark: str, read: Callable[[re.Match[str]], object]) -> None:
        """Marks each match for which `read` gives a value."""
        for match in reversed(list(pattern.finditer(self.text))):
            if match[0] and (value := read(match)) is not None:
                self.mark(*match.span(), mark, value)

    def values(self, kind: type[Value], start: int = 0, end: int | None = None) -> dict[int, Value]:
        """Returns the values of a type, by their offsets in `text`."""
        return {at: it for at, it in enumerate(self._values[start:end], start) if isinstance(it, kind)}

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Returns where a stretch of `text` stands in `original`."""
        return self._spans[start][0], self._spans[end - 1][1]

    def written(self, start: int, end: int) -> str:
        """Returns a stretch of `text` as it was written."""
        return self.original[slice(*self.span(start, end))] if start < end else ""


def any_of(phrases: Iterable[str]) -> str:
    """Returns a pattern for the longest of some folded phrases, however their words are joined."""
    longest_first = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    return "|".join("[ '-]?".join(map(re.escape, re.split("[ '-]+", it))) for it in longest_first) or "(?!)"


def joined(phrase: str) -> str:
    """Returns the key that all of a phrase's matches by `any_of` share."""
    return re.sub("[ '-]", "", phrase)


def word_bounds(topic: str, language: Language) -> tuple[str, str]:
    """Returns patterns for where a word may start and end. A topic's cues may allow affixes."""
    own, letter = cues(topic, language.code), r"[^\W\d]" if language.traits.spaced else "[a-z]"
    return (
        own["starts"].pattern if "starts" in own else f"(?<!{letter})",
        own["ends"].pattern if "ends" in own else f"(?!{letter})",
    )


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    category, folded = unicodedata.category(character), fold(character)
    # Folding would make 52 of 5², and a mark that is typed has no value.
    if category == "No" or (folded and folded in MARKS):
        return "\ufffd"
    return "" if category == "Cf" or character == "\u0640" else folded
