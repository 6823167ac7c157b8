"""Getting one YouTube video's subtitles, or else its sound, through yt-dlp."""

import logging
import os
import re
from datetime import date
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from localguide.errors import InputError, ServiceError, SetupError
from localguide.library.limits import MOST_AUDIO_SECONDS, MOST_FILE_BYTES, MOST_TEXT_BYTES
from localguide.library.readers.subtitles.reader import read_subtitles
from localguide.library.recordings import RECORDING_SUFFIXES
from localguide.operations.links.fetched import Fetched
from localguide.operations.links.saved import SavedLink
from localguide.providers.deadline import Deadline
from localguide.providers.media import speech
from localguide.providers.privacy import keep_local
from localguide.providers.web_files import MOST_SECONDS
from localguide.support.youtube_links import video_id, watch_address

INSTALL_COMMAND = 'pip install -U "yt-dlp[default,deno]"'

log = logging.getLogger(__name__)

Info = dict[str, Any]
"""What yt-dlp knows of a video."""

# As a library, yt-dlp reads no configuration, cookies or netrc unless it is told to.
_OPTIONS = {
    "allowed_extractors": ["youtube"],
    "noplaylist": True,
    # One plain file, since joining or mending streams would need the ffmpeg program.
    "format": "(bestaudio[ext=m4a]/bestaudio[ext=webm]/worst[ext=mp4])[protocol~='^https?$']",
    "fixup": "never",
    "ignore_no_formats_error": True,
    "subtitlesformat": "vtt",
    "outtmpl": "video.%(ext)s",
    "cachedir": False,
    "socket_timeout": 30,
    "extractor_retries": 1,
    "noprogress": True,
    "color": "never",
}
# These warnings follow the one that gives the cause.
_SEQUEL = re.compile("generic title|No video formats|Requested format")
_ORIGINAL = "-orig"
_UNFINISHED = {"is_live", "is_upcoming", "post_live"}


class _Messages:
    """Takes yt-dlp's output. Its last warning is all that tells why a video came with nothing to download."""

    def __init__(self) -> None:
        self.cause = ""

    def debug(self, text: str) -> None:
        log.debug("yt-dlp: %s", text)

    def warning(self, text: str) -> None:
        self.debug(text)
        if not _SEQUEL.search(text):
            self.cause = text

    error = debug


def fetch_video(address: str, folder: Path, held: SavedLink | None, speech_model: str) -> Fetched | None:
    """Saves what a video says into an empty folder. Returns None where `held` has its sound already."""
    if (video := video_id(address)) is None:
        raise InputError("it is not one video; give the address of a video, not of a playlist or a channel")
    if find_spec("yt_dlp") is None:
        raise SetupError(f"YouTube needs the video extra, which is optional; run `{INSTALL_COMMAND}`")
    keep_local()
    os.environ["YTDLP_NO_PLUGINS"] = "1"
    import yt_dlp

    messages = _Messages()
    options = _OPTIONS | {"logger": messages, "paths": {"home": str(folder)}}
    try:
        with yt_dlp.YoutubeDL(options) as downloader:
            info = downloader.extract_info(watch_address(video), download=False)
            if info.get("live_status") in _UNFINISHED:
                raise InputError("it is a live stream that is not over yet; add it afterwards")
            for track, is_automatic in _tracks(info):
                kind = "writeautomaticsub" if is_automatic else "writesubtitles"
                wanted = {kind: True, "subtitleslangs": [re.escape(track)], "skip_download": True}
                path = _download(downloader, info, wanted, folder, MOST_TEXT_BYTES)
                if _holds_speech(path):
                    return _fetched(path, info, is_automatic)
                path.unlink()
            if held and held.path.suffix in RECORDING_SUFFIXES:
                return None
            _check_sound(info, speech_model, messages)
            return _fetched(_download(downloader, info, {}, folder, MOST_FILE_BYTES), info, False)
    except yt_dlp.utils.YoutubeDLError as error:
        raise _failure(str(error)) from error


def _tracks(info: Info) -> list[tuple[str, bool]]:
    """Returns the tracks to try, each with whether a machine made it. None is a machine's translation.

    People's in the video's language come first, then the machine's, then people's in another language.
    """
    written, automatic = (
        [
            name
            for name, formats in (info.get(kind) or {}).items()
            if any(it["ext"] == "vtt" for it in formats)
        ]
        for kind in ("subtitles", "automatic_captions")
    )
    heard = [name for name in automatic if name.endswith(_ORIGINAL)]
    spoken = _language(info.get("language") or next(iter(heard), ""))
    choices = [
        [(name, False) for name in written if _language(name) == spoken],
        [(name, True) for name in heard if _language(name) == spoken],
        [(name, False) for name in sorted(written, key=lambda it: _language(it) != "en")],
    ]
    return list(dict.fromkeys(its[0] for its in choices if its))


def _language(tag: str) -> str:
    return tag.partition("-")[0].lower()


def _download(downloader: Any, info: Info, wanted: Info, folder: Path, most_bytes: int) -> Path:
    import yt_dlp

    deadline = Deadline(MOST_SECONDS)

    def check(progress: Info) -> None:
        if max(progress.get("downloaded_bytes") or 0, progress.get("total_bytes") or 0) > most_bytes:
            raise InputError(f"it is larger than {most_bytes / 1e6:g} MB, the limit")
        if not deadline.remaining():
            raise ServiceError(f"it took more than {MOST_SECONDS} seconds, the limit")

    with yt_dlp.YoutubeDL(downloader.params | wanted | {"progress_hooks": [check]}) as once:
        once.cookiejar = downloader.cookiejar
        once.process_ie_result(dict(info), download=True)
    if (path := next(folder.iterdir(), None)) is None:
        raise _failure("nothing was downloaded")
    return path


def _holds_speech(path: Path) -> bool:
    """Returns False for captions such as "[Music]" alone. Raises for a reply that is not captions at all."""
    if not path.read_bytes().removeprefix(b"\xef\xbb\xbf").startswith(b"WEBVTT"):
        raise _failure("something else came in place of its subtitles")
    try:
        read_subtitles(path)
    except InputError:
        return False
    return True


def _check_sound(info: Info, speech_model: str, messages: _Messages) -> None:
    """Refuses sound that could not be transcribed, before it is downloaded."""
    if not info.get("url"):
        raise _failure(messages.cause or "it has no subtitles and no sound")
    if (info.get("duration") or 0) > MOST_AUDIO_SECONDS:
        raise InputError(
            f"it has no subtitles, and is longer than {MOST_AUDIO_SECONDS // 60} minutes, the limit"
        )
    try:
        speech.check_ready(speech_model)
    except SetupError as error:
        raise SetupError(f"it has no subtitles, so its sound must be transcribed. {error}") from error


def _fetched(path: Path, info: Info, is_automatic: bool) -> Fetched:
    day = str(date.fromisoformat(info["upload_date"])) if info.get("upload_date") else None
    return Fetched(path, info.get("title"), day, is_automatic=is_automatic)


def _failure(cause: str) -> ServiceError:
    said = " ".join(
        re.sub(
            r"ERROR: |\[youtube\] (?:[\w-]{11}: )?|\(caused by .*|; please report.*|Use --cookies.*",
            "",
            cause,
        ).split()
    )
    return ServiceError(
        f'yt-dlp could not get it ("{said[:400]}"). If it plays in a browser, run `{INSTALL_COMMAND}`'
    )
