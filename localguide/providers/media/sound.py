"""Sound files as samples, and the stretches of them that may hold speech."""

from collections.abc import Iterator
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from localguide.errors import InputError

Samples = NDArray[np.int16]

RATE = 16_000
FULL_SCALE = 32_768
# FFmpeg also knows playlists, which would have it open other files and addresses.
_CONTAINERS = "wav,mp3,mov,aac,ogg,matroska,flac"
# A recorder that stops at the limit overshoots it by a moment.
_GRACE_SECONDS = 0.5

_FRAME = RATE // 50
# In frames: the 30 seconds that Whisper hears at once, a pause, a short word, and the quiet kept around it.
_WINDOW, _PAUSE, _WORD, _MARGIN = 1500, 25, 8, 15
_AUDIBLE = 0.002 * FULL_SCALE
# Speech rises and falls with its syllables, which hum, hiss and traffic do not.
_ABOVE_THE_FLOOR = 1.6


def can_decode() -> bool:
    """Returns whether the voice extra is installed."""
    return find_spec("av") is not None


def decode(path: Path, most_seconds: int) -> Samples:
    """Returns a file's samples in mono, at `RATE`. An error's message is a clause about "it"."""
    import av

    limit = f"{most_seconds // 60} minutes" if most_seconds > 60 else f"{most_seconds} seconds"
    too_long = InputError(f"it is longer than {limit}, the limit")
    not_sound = InputError("it is damaged, or not WAV, MP3, M4A, Ogg, FLAC or WebM sound")
    resampler = av.AudioResampler(format="s16", layout="mono", rate=RATE)
    content = bytearray()
    try:
        if not path.stat().st_size:
            raise not_sound
        with (
            path.open("rb") as file,
            av.open(file, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore") as sound,
        ):
            if not sound.streams.audio:
                raise not_sound
            # The stated length is an estimate, and a browser's recording states none.
            if (sound.duration or 0) / av.time_base > most_seconds * 1.1:
                raise too_long
            for frame in chain(sound.decode(audio=0), [None]):
                for part in resampler.resample(frame):
                    content += part.to_ndarray().tobytes()
                if len(content) / 2 / RATE > most_seconds + _GRACE_SECONDS:
                    raise too_long
    except (av.FFmpegError, ValueError):
        raise not_sound from None
    except OSError as error:
        raise InputError(f"it cannot be read ({error.strerror})") from error
    return np.frombuffer(content, np.int16)


def stretches(samples: Samples) -> Iterator[slice]:
    """Yields the parts of a recording that may hold speech.

    Each fits Whisper's window and ends in a pause. Silence and steady noise are left out.
    """
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    loudness = np.array([frame.std() for frame in frames])
    start = 0
    while (audible := np.flatnonzero(loudness[start:] > _AUDIBLE)).size:
        start += max(0, int(audible[0]) - _MARGIN)
        window = loudness[start : start + _WINDOW]
        if start + _WINDOW < len(loudness):
            window = window[: _deepest_pause(window)]
        end = int(np.flatnonzero(window > _AUDIBLE)[-1]) + 1
        floor = np.percentile(window[:end][window[:end] > 0], 20)
        if np.count_nonzero(window > max(_AUDIBLE, floor * _ABOVE_THE_FLOOR)) >= _WORD:
            yield slice(start * _FRAME, (start + min(end + _MARGIN, len(window))) * _FRAME)
        start += len(window)


def _deepest_pause(window: NDArray[np.float64]) -> int:
    """Returns the middle of the last quietest pause in the window's second half."""
    backwards = np.convolve(window[_WINDOW // 2 :], np.ones(_PAUSE), "valid")[::-1]
    return _WINDOW - int(backwards.argmin()) - _PAUSE // 2
