"""The addresses of YouTube's videos."""

import re
from urllib.parse import SplitResult, parse_qs, quote, urlsplit

_HOST = re.compile(r"(?:(?:www|m|music)\.)?(?:youtube(?:-nocookie)?\.com|youtu\.be)")
# An embedded playlist has "videoseries" where a video's id would be, and it is just as long.
_ID = re.compile(r"(?!videoseries|live_stream)[A-Za-z0-9_-]{11}")


def is_youtube(address: str) -> bool:
    return _on_youtube(address) is not None


def video_id(address: str) -> str | None:
    """Returns the id of the one video that an address names. A playlist or a channel has none."""
    if (parts := _on_youtube(address)) is None:
        return None
    match parts.path.strip("/").split("/"):
        case [found] if (parts.hostname or "").endswith("youtu.be"):
            pass
        case ["shorts" | "embed" | "live" | "v" | "e" | "watch", found]:
            pass
        case _:
            found = parse_qs(parts.query).get("v", [""])[0]
    return found if _ID.fullmatch(found) else None


def watch_address(video: str, second: int = 0) -> str:
    """Returns the address that plays the video with this id, from that second."""
    return f"https://www.youtube.com/watch?v={quote(video, safe='')}" + (f"&t={second}s" if second else "")


def _on_youtube(address: str) -> SplitResult | None:
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    return parts if parts.scheme in {"http", "https"} and _HOST.fullmatch(parts.hostname or "") else None
