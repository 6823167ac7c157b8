"""The words that cues say, without their markup, sounds, speakers and repeated lines."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from localguide.language.sentences import tidy
from localguide.providers.media.video import Cue

TIME = r"(?:\d{1,4}:)?\d\d?:\d\d?(?:[.,]\d{1,6})?"

_WORD_TIME = re.compile(f"<({TIME})>")
# Readings above Japanese words, struck-out words, other tags, and SubStation's, such as {\an8}.
_MARKUP = re.compile(r"<(rt|s)>[^<]*</\1>|</?[a-z][^<>]*>|\{\\[^{}]*\}", re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>|\\N", re.IGNORECASE)
_VOICE = re.compile(r"<v[ .][^<>]*>")
# Round brackets may also hold "(cash only)", so they go only where they plainly name a sound.
_SOUND = re.compile(
    r"\[[^\[\]]*\]|［[^［］]*］|[♪♫][^♪♫]*[♪♫]|[♪♫].*"
    r"|\((?i:(?:\w+ ){0,2}(?:m[uú]si[ckq]\w*|applau\w+|laugh\w+)(?: play\w+)?)\)"
)
_TURN = re.compile(r"^(?:>>+|[-–—](?![\d-]))\s*")
_SPEAKER = re.compile(r"^(\w[\w.' ]{1,24}):\s+(?=[^\W\d]\S*\s+\S+\s+\S)")
_ROLLING_GAP_SECONDS = 0.5
_MOST_ROLLING_LINES = 4


@dataclass(frozen=True)
class Phrase:
    """A line of a cue, or one word where the captions time each word."""

    start: float
    text: str
    is_new_speaker: bool = False


def seconds_of(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return sum(float(part) * 60.0**place for place, part in enumerate(parts))


def phrases_of(cues: list[Cue]) -> tuple[list[Phrase], bool]:
    """Returns the phrases, and whether the captions roll up, each cue repeating a line of the last."""
    fresh = list(_without_repeats(cues))
    lines = [line for _, its, _ in fresh for line in its]
    labels = Counter(found[1] for line in lines if (found := _SPEAKER.match(_TURN.sub("", _plain(line)))))
    # A label that comes once may be "MONDAY:", which the sentence needs.
    speakers = {label for label, count in labels.items() if count > 1 and label.isupper()}
    phrases = [phrase for cue, its, _ in fresh for phrase in _phrases(cue, its, speakers)]
    return phrases, sum(repeats for _, _, repeats in fresh) > len(cues) / 3


def _without_repeats(cues: list[Cue]) -> Iterator[tuple[Cue, list[str], bool]]:
    """Yields each cue with the lines that were not on the screen already, and whether any was."""
    shown: list[str] = []
    until, voice = 0.0, None
    for cue in cues:
        text = _SOUND.sub(" ", _BREAK.sub("\n", cue.text))
        lines = []
        for line in filter(_plain, text.splitlines()):
            if (found := _VOICE.search(line)) and found[0] != voice:
                line, voice = f">> {line}", found[0]
            lines.append(line)
        plain = [_TURN.sub("", _plain(line)) for line in lines]
        most = min(len(shown), _MOST_ROLLING_LINES) if cue.start - until < _ROLLING_GAP_SECONDS else 0
        repeated = next((count for count in range(most, 0, -1) if shown[-count:] == plain[:count]), 0)
        yield cue, lines[repeated:], repeated > 0
        shown, until = plain, cue.end


def _phrases(cue: Cue, lines: list[str], speakers: set[str]) -> Iterator[Phrase]:
    length, said = sum(map(len, lines)), 0
    for line in lines:
        first, *timed = _WORD_TIME.split(line)
        text, turns = _TURN.subn("", _plain(first))
        if (label := _SPEAKER.match(text)) and label[1] in speakers:
            text, turns = text[label.end() :], 1
        if text:
            yield Phrase(cue.start + max(cue.end - cue.start, 0) * said / length, text, turns > 0)
        for time, marked_up in zip(timed[::2], timed[1::2], strict=True):
            if word := _plain(marked_up):
                yield Phrase(seconds_of(time), word)
        said += len(line)


def _plain(line: str) -> str:
    return tidy(html.unescape(_MARKUP.sub("", _WORD_TIME.sub("", line)))).strip(
        "\u200e\u200f\u202a\u202b\u202c"
    )
