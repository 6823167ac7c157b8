"""What we say, and listen for, in each language. The words themselves are in `languages/`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from localguide.language.folding import fold
from localguide.reply import Notice

# LibYAML is ten times as fast, and PyYAML's wheels have it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Cues(Mapping[str, re.Pattern[str]]):
    """Compiled on first use: a question needs few of them."""

    def __init__(self, patterns: dict[str, str]) -> None:
        self._patterns = patterns

    def __getitem__(self, cue: str) -> re.Pattern[str]:
        return _compiled(self._patterns[cue])

    def __iter__(self) -> Iterator[str]:
        return iter(self._patterns)

    def __len__(self) -> int:
        return len(self._patterns)


@dataclass(frozen=True)
class Phrasebook:
    language: str
    messages: dict[str, str]
    cues: Mapping[str, re.Pattern[str]]
    counts: dict[str, int]
    examples: dict[str, list[str]]

    def say(self, key: str, **values: object) -> str:
        return self.messages[key].format(**values)

    def notice(self, code: str, **values: object) -> Notice:
        return Notice(code=code, text=self.say(code, **values))

    def hears(self, cue: str, question: str) -> bool:
        return self.cues[cue].search(fold(question)) is not None


@cache
def topic_books(path: Path) -> dict[str, Phrasebook]:
    """One topic's words, from a file that has a section for each language."""
    return {language: _book(language, content) for language, content in _read(path).items()}


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _LOADER)


def _book(language: str, content: dict[str, Any]) -> Phrasebook:
    return Phrasebook(
        language,
        content["messages"],
        _Cues(content["cues"]),
        {fold(word): count for word, count in content.get("counts", {}).items()},
        content.get("examples", {}),
    )


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    # Folding would turn \W into \w.
    parts = re.split(r"(\\.)", pattern)
    return re.compile("".join(part if part.startswith("\\") else fold(part) for part in parts))
