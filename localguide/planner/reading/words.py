"""A question from which what is understood is struck out, so that what is left can be judged."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from localguide.language.folding import fold

LONGEST_QUESTION = 140
_JOINERS = "-‐‑'’‘`´ʼ.・·"


class Words:
    """`text` is folded. Hyphens, stops and apostrophes are spaces, other signs commas, struck words `#`."""

    def __init__(self, written: str) -> None:
        self._written, self.text, self._origins = _prepared(written)

    def has(self, cue: re.Pattern[str] | None) -> bool:
        return cue is not None and cue.search(self.text) is not None

    def take(self, cue: re.Pattern[str] | None, mark: str = "#") -> list[re.Match[str]]:
        found = list(cue.finditer(self.text)) if cue else []
        for match in found:
            self.strike(match, mark)
        return found

    def strike(self, match: re.Match[str], mark: str = "#") -> None:
        self.text = self.text[: match.start()] + mark * len(match[0]) + self.text[match.end() :]

    def written(self, start: int, end: int) -> str:
        """The visitor's own spelling of a stretch of `text`."""
        return self._written[self._origins[start] : self._origins[end - 1] + 1]


def plain(name: str) -> str:
    """As it would stand in `Words.text`."""
    return _prepared(name)[1]


def in_turn(languages: Iterable[str], detected: str) -> list[str]:
    """A short question is easily taken for another language, so each gets a turn."""
    return sorted(languages, key=lambda language: language != detected)


@lru_cache(maxsize=16)
def _prepared(written: str) -> tuple[str, str, tuple[int, ...]]:
    written = unicodedata.normalize("NFC", written)
    letters: list[str] = []
    origins: list[int] = []
    for position, character in enumerate(written):
        if character == "\u0640" or unicodedata.category(character) == "Cf":
            continue
        for letter in " " if character in _JOINERS or character.isspace() else fold(character):
            if letter != " " or (letters and letters[-1] != " "):
                letters.append(letter if letter.isalnum() or letter == " " else ",")
                origins.append(position)
    return written, "".join(letters).rstrip(" ,"), tuple(origins)
