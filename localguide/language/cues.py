"""The few patterns with which each shipped language is read, from its `cues.yaml`."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from functools import cache

from localguide.language.folding import fold
from localguide.language.locale_files import SHIPPED, read_shipped

_NOTHING = "(?!)"


class Cues(Mapping[str, re.Pattern[str]]):
    """One language's patterns on one topic, compiled on first use. One that it lacks matches nothing."""

    def __init__(self, language: str, patterns: dict[str, str | list[str]]) -> None:
        self.language, self._patterns = language, patterns

    def __getitem__(self, name: str) -> re.Pattern[str]:
        cue = self._patterns.get(name, _NOTHING)
        if isinstance(cue, list):
            cue = "|".join(it for it in cue if it not in self.words(name)) or _NOTHING
        return _compiled(cue)

    def words(self, name: str) -> list[str]:
        """Returns the plain words of a cue that is a list. They are for a stemmer, and not in its pattern."""
        cue = self._patterns.get(name, "")
        return [it for it in cue if it.lstrip("-").isalpha()] if isinstance(cue, list) else []

    def __contains__(self, name: object) -> bool:
        return name in self._patterns

    def __iter__(self) -> Iterator[str]:
        return iter(self._patterns)

    def __len__(self) -> int:
        return len(self._patterns)

    def as_written(self, name: str) -> str:
        """Returns an entry that is a word, not a pattern."""
        return str(self._patterns.get(name, ""))

    def hears(self, name: str, text: str) -> bool:
        return self[name].search(fold(text)) is not None


def cues(topic: str, language: str) -> Cues:
    """Returns a language's own cues, which may be none."""
    return Cues(language, _file(language).get(topic, {}))


def cues_or_english(topic: str, language: str) -> Cues:
    return cues(topic, language) or cues(topic, "en")


def cues_in_turn(topic: str, first: str = "en") -> list[Cues]:
    """Returns every language's cues, since a short text is easily taken for another language."""
    each = (cues(topic, code) for code in dict.fromkeys([first, "en", *_codes()]))
    return [its for its in each if its]


def cues_digest() -> str:
    """Returns a digest that changes whenever any language's cues do."""
    return hashlib.sha256(
        b"".join((SHIPPED / code / "cues.yaml").read_bytes() for code in _codes())
    ).hexdigest()


@cache
def _codes() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/cues.yaml"))


@cache
def _file(language: str) -> dict[str, dict[str, str | list[str]]]:
    if language not in _codes():
        return {}
    return dict(read_shipped(SHIPPED / language / "cues.yaml"))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    # Folding would turn \W into \w.
    parts = re.split(r"(\\.)", pattern)
    return re.compile("".join(part if part.startswith("\\") else fold(part) for part in parts))
