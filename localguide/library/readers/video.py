"""A video guide: the subtitles inside it, or else its sound."""

from pathlib import Path

from localguide.errors import InputError
from localguide.library.documents import Document
from localguide.library.readers.audio import read_audio
from localguide.library.readers.subtitles.reader import document_of
from localguide.providers.media import sound, video


def read_video(path: Path, speech_model: str | None = None) -> Document:
    """Reads a video. Without the voice extra it is refused as an audio guide is, until that comes."""
    if sound.can_decode():
        tracks = video.read_tracks(path)
        if tracks.subtitles:
            return document_of(tracks.subtitles)
        if not tracks.has_sound:
            raise InputError(
                f"it has no sound or subtitles, and its pictures are not read; put {path.stem}.srt beside it"
            )
    return read_audio(path, speech_model)
