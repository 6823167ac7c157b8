"""A visitor's line, folded for matching, in which what has been understood is marked."""

import re
import unicodedata

from localguide.language.folding import fold

STRUCK, NAME, BEYOND = "#", "§", "!"
"""The marks: understood, a place's whole name, and a wish that no plan can meet."""

# The signs within figures, and the hyphen that makes "museum-free" a negation.
_KEPT = re.compile(r"(?<=\d)[:./](?=\d)|(?<=\w)-(?=[Ff]ree\b)")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,3}\b)")
_RANGE = re.compile(r"(?i)(?:(?<=[\dh時时点시])|(?<=\d[ap]m)|(?<=\d [ap]m)) ?[-–~〜～] ?(?=\d)")
# Not the stop of "St. Mary", "a.m." or "3. Mai".
_BREAK = re.compile(r"(?<=[^\W\d]{3})\.(?!\w)|(?<=\d[ap]m)\.| [-–] |\n")
_JOINERS = "-‐‑'’‘`´ʼ.・·"


class Line:
    """`plain` has no case, accents or hyphens, and a comma for each break. `text` is that with marks."""

    def __init__(self, written: str) -> None:
        self._written = unicodedata.normalize("NFC", written)
        signs = {found.start(): "," for found in _BREAK.finditer(self._written)}
        signs |= {found.start(): found[0] for found in _KEPT.finditer(self._written)}
        signs |= {found.start(): "." for found in _DECIMAL_COMMA.finditer(self._written)}
        for found in _RANGE.finditer(self._written):
            signs |= dict.fromkeys(range(*found.span()), "") | {found.start(): "-"}
        letters: list[str] = []
        self._origins: list[int] = []
        for position, character in enumerate(self._written):
            for letter in signs.get(position, _plain(character)):
                if letter != " " or (letters and letters[-1] != " "):
                    letters.append(letter)
                    self._origins.append(position)
        self.plain = self.text = "".join(letters).rstrip()

    def mark(self, start: int, end: int, mark: str = STRUCK) -> None:
        self.text = self.text[:start] + mark * (end - start) + self.text[end:]

    def take(self, cue: re.Pattern[str], mark: str = STRUCK) -> list[re.Match[str]]:
        found = [match for match in cue.finditer(self.text) if match[0]]
        for match in found:
            self.mark(*match.span(), mark)
        return found

    def written(self, start: int, end: int) -> str:
        """The visitor's own spelling of a stretch of the line."""
        return " ".join(self._written[self._origins[start] : self._origins[end - 1] + 1].split())


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character == "\u0640" or category == "Cf":
        return ""
    if character in _JOINERS or character.isspace():
        return " "
    if category == "Sc":
        return "$"
    return "&" if character in "&+" else "".join(it if it.isalnum() else "," for it in fold(character))
