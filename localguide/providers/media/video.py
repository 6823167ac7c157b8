"""What a video file holds beside its pictures: subtitles and sound."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from localguide.errors import InputError

# FFmpeg also knows playlists, which would have it open other files and addresses.
_CONTAINERS = "mov,matroska"
# The others are pictures of text.
_TEXT_CODECS = {"mov_text", "subrip", "srt", "webvtt", "ass", "ssa", "text"}


@dataclass(frozen=True)
class Cue:
    """Text that is on the screen from `start` to `end`, in seconds. It may hold markup."""

    start: float
    end: float
    text: str


@dataclass(frozen=True)
class Tracks:
    subtitles: list[Cue]
    has_sound: bool


def read_tracks(path: Path) -> Tracks:
    """Returns a video's subtitles, and whether it has sound. An error's message is a clause about "it"."""
    import av

    damaged = InputError("it is damaged, or not an MP4, MOV, MKV or WebM video")
    try:
        if not path.stat().st_size:
            raise damaged
        with (
            path.open("rb") as file,
            av.open(file, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore") as video,
        ):
            if not (video.streams.video or video.streams.audio or video.streams.subtitles):
                raise damaged
            return Tracks(_subtitles(video), bool(video.streams.audio))
    except (av.FFmpegError, ValueError):
        raise damaged from None
    except OSError as error:
        raise InputError(f"it cannot be read ({error.strerror})") from error


def _subtitles(video: Any) -> list[Cue]:
    """Returns the cues of the track in the sound's language, or else of the default one, or the first."""
    from av.stream import Disposition

    spoken = video.streams.audio[0].language if video.streams.audio else None
    # A forced track has only the few words that are said in another language.
    tracks = [
        track
        for track in video.streams.subtitles
        if track.codec_context
        and track.codec_context.name in _TEXT_CODECS
        and not track.disposition & Disposition.forced
    ]
    if not tracks:
        return []
    track = min(tracks, key=lambda it: (it.language != spoken, not it.disposition & Disposition.default))
    cues = []
    for packet in video.demux(track):
        if packet.size and packet.pts is not None:
            start, length = (float(ticks * packet.time_base) for ticks in (packet.pts, packet.duration or 0))
            # FFmpeg gives every kind as a SubStation event, whose ninth field is the text.
            events = (event.ass.decode(errors="replace") for event in packet.decode())
            cues += [Cue(max(start, 0), start + length, it.split(",", 8)[-1]) for it in events]
    return cues
