"""What an address yields, whichever way it was got."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Fetched:
    path: Path
    """A temporary file, with the suffix of its reader. Its stem names a guide that has no title."""
    title: str | None = None
    """Replaces the file's own."""
    date: str | None = None
    """Replaces the file's own, as does "unknown". It is never the day of fetching."""
    etag: str = ""
    modified: str = ""
    """This and `etag` are the server's names for the version, for the next request."""
    is_automatic: bool = False
    """Whether it holds captions that a machine made."""
