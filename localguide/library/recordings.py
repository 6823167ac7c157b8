"""The names of recordings and their subtitles, which say what belongs together."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePath

AUDIO_SUFFIXES = (".mp3", ".m4a", ".wav", ".ogg", ".flac")
VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".mkv", ".webm")
RECORDING_SUFFIXES = (*AUDIO_SUFFIXES, *VIDEO_SUFFIXES)
SUBTITLE_SUFFIXES = (".srt", ".vtt")

_LANGUAGE_TAG = re.compile(r"(?<=.)\.[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,4})*$")


def bare_stem(path: PurePath) -> str:
    """Returns a file's stem, and for subtitles that of their recording: `tour` for `tour.en-GB.srt`."""
    return _LANGUAGE_TAG.sub("", path.stem) if path.suffix.lower() in SUBTITLE_SUFFIXES else path.stem


def replacements(files: Sequence[Path]) -> dict[Path, Path]:
    """Returns the subtitles that are read in place of a recording, or of their twin in the other format."""
    subtitles = sorted(path for path in files if path.suffix.lower() in SUBTITLE_SUFFIXES)
    by_stem = {(path.parent, path.stem.lower()): path for path in reversed(subtitles)}
    by_recording = {(path.parent, bare_stem(path).lower()): path for path in reversed(subtitles)} | by_stem
    found = {path: by_stem[path.parent, path.stem.lower()] for path in subtitles}
    for path in files:
        if path.suffix.lower() in RECORDING_SUFFIXES:
            found[path] = by_recording.get((path.parent, path.stem.lower()), path)
    return {path: other for path, other in found.items() if other != path}
