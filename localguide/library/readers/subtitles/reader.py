"""SubRip and WebVTT files. One lenient parser reads both, since either is often saved as the other."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from localguide.errors import InputError
from localguide.library.documents import Document, Problem
from localguide.library.limits import MOST_LINES, check_count
from localguide.library.readers.minutes import blocks_by_minute
from localguide.library.readers.subtitles.phrases import TIME, phrases_of, seconds_of
from localguide.library.readers.subtitles.sentences import is_punctuated, sentences_of
from localguide.library.readers.text import decode
from localguide.providers.media.video import Cue

_TIMING = re.compile(rf"^[^\S\n]*({TIME})[^\S\n]*[-–—]+ ?>[^\S\n]*({TIME}).*", re.MULTILINE)
_NOT_SHOWN = re.compile(r"^\n(?:NOTE\b|(?:STYLE|REGION) *$).*(?:\n.+)*", re.MULTILINE)
# What stands straight above a timing line is the next cue's number or name.
_NEXT_NAME = re.compile(r"(?:^[^\S\n]*\n.+|^[^\S\n]*\d+[^\S\n]*)\n\Z", re.MULTILINE)
_GUESSED = "its accents and currency signs were guessed, and may be wrong; save it as UTF-8"


def read_subtitles(path: Path) -> Document:
    text = decode(path)
    check_count(text.count("\n"), MOST_LINES, "lines")
    if not (cues := list(_cues(text))):
        raise InputError("it holds no subtitles, which have lines such as 00:00:01,000 --> 00:00:04,000")
    try:
        decode(path, unicode_only=True)
    except InputError:
        # A short file gives little to guess a code page by, and a wrong guess makes "Ä4" of "€4".
        return replace(document_of(cues), problems=(Problem(_GUESSED, "left_out"),))
    return document_of(cues)


def document_of(cues: list[Cue]) -> Document:
    """Returns what the cues say. Captions that roll up, or have no punctuation, are taken for a machine's."""
    phrases, roll_up = phrases_of(sorted(cues, key=lambda cue: cue.start))
    if not (blocks := blocks_by_minute(sentences_of(phrases))):
        raise InputError("its subtitles hold no speech")
    return Document(blocks, is_transcribed=roll_up or not is_punctuated(phrases))


def _cues(text: str) -> Iterator[Cue]:
    _, *parts = _TIMING.split(text)
    for start, end, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        shown = _NOT_SHOWN.sub("", _NEXT_NAME.sub("", body[1:]))
        yield Cue(seconds_of(start), seconds_of(end), shown)
