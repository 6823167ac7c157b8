"""Subtitles and small videos, from lines that come with the second at which they are said."""

from fractions import Fraction

import av
import numpy as np

from localguide.providers.media.sound import RATE

CUE_SECONDS = 3
WORD_SECONDS = 0.3


def clock(seconds, point="."):
    return f"{int(seconds // 3600):02}:{int(seconds // 60 % 60):02}:{seconds % 60:06.3f}".replace(".", point)


def srt(lines):
    return "".join(
        f"{number}\n{clock(start, ',')} --> {clock(start + CUE_SECONDS, ',')}\n{text}\n\n"
        for number, (start, text) in enumerate(lines, 1)
    )


def rolling_captions(lines):
    """WebVTT as YouTube's speech recognition writes it: each word timed, and each line shown three times."""
    lines, cues, above = list(lines), ["WEBVTT\nKind: captions\nLanguage: en\n"], " "
    timing = "{} --> {} align:start position:0%".format
    for (start, text), (end, _) in zip(lines, [*lines[1:], (lines[-1][0] + 9, "")], strict=True):
        first, *rest = text.split()
        timed = "".join(f"<{clock(start + WORD_SECONDS * at)}><c> {it}</c>" for at, it in enumerate(rest, 1))
        cues.append(f"{timing(clock(start), clock(end - 0.01))}\n{above}\n{first}{timed}\n")
        cues.append(f"{timing(clock(end - 0.01), clock(end))}\n{text}\n \n")
        above = text
    return "\n".join(cues)


def write_video(path, samples=None, subtitles=None):
    """Writes a black video. `subtitles` has each track's lines by its language. The sound is in `eng`."""
    with av.open(str(path), "w") as file:
        picture = file.add_stream("mpeg4", rate=1, width=32, height=32)
        if samples is not None:
            voice = file.add_stream("aac", rate=RATE, layout="mono")
            voice.metadata["language"] = "eng"
        packets = []
        for language, lines in (subtitles or {}).items():
            is_matroska = path.suffix == ".mkv"
            track = file.add_mux_stream("subrip" if is_matroska else "mov_text")
            track.metadata["language"], track.time_base = language, Fraction(1, 1000)
            for start, text in lines:
                content = text.encode()
                packet = av.Packet(content if is_matroska else len(content).to_bytes(2) + content)
                packet.stream, packet.time_base = track, Fraction(1, 1000)
                packet.pts, packet.dts, packet.duration = start * 1000, start * 1000, CUE_SECONDS * 1000
                packets.append(packet)
        black = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8), format="rgb24")
        file.mux([*picture.encode(black), *picture.encode(None), *packets])
        if samples is not None:
            frame = av.AudioFrame.from_ndarray(samples.astype(np.int16)[None], format="s16", layout="mono")
            frame.sample_rate = RATE
            file.mux([*voice.encode(frame), *voice.encode(None)])
    return path
