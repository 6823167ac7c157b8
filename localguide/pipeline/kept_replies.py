"""Replies kept for the next visitor who asks the same question."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from localguide.library.index.signatures import scan_folder
from localguide.providers.cache import CacheKind, DiskCache, LruCache
from localguide.providers.protocols import Fetched
from localguide.reply import Draft, Evidence, Reply

_MOST_IN_MEMORY = 1000
_PACKAGE = Path(__file__).parent.parent


class KeptReply(BaseModel):
    """A reply with its events. It holds the guides' words and the model's, and not the question."""

    evidence: list[Evidence]
    draft: list[Draft]
    reply: Reply


_REPLY: CacheKind[KeptReply] = CacheKind("reply", KeptReply, timedelta(days=1), timedelta(days=1))


class ReplyStore:
    """Kept replies by key: in memory, and also in `folder` where there is one."""

    def __init__(self, folder: Path | None) -> None:
        self._memory: LruCache[KeptReply] = LruCache(_MOST_IN_MEMORY)
        self._disk = DiskCache(folder, [_REPLY]) if folder else None

    def get(self, key: str) -> KeptReply | None:
        if kept := self._memory.get(key):
            return kept.model_copy(deep=True)
        stored = self._disk.read(_REPLY, key) if self._disk else None
        return stored.value if stored else None

    def put(self, key: str, kept: KeptReply) -> None:
        # A reply's lists are its caller's to change.
        self._memory.put(key, kept.model_copy(deep=True))
        if self._disk:
            self._disk.write(_REPLY, key, Fetched(kept, datetime.now(UTC)))


@dataclass(frozen=True)
class KeptReplies:
    """The part of a store that still holds: `basis` is all that a reply depends on, but for the question."""

    store: ReplyStore
    basis: tuple[object, ...]

    def key(self, *question: object) -> str:
        return hashlib.sha256(ascii((_code(), self.basis, question)).encode()).hexdigest()


@cache
def _code() -> str:
    """Returns a digest that tells this installation's rules and weights from those before an upgrade."""
    files = scan_folder(_PACKAGE, without=_PACKAGE)
    signatures = sorted(item for item in files.items() if "__pycache__" not in item[0])
    return hashlib.sha256(ascii(signatures).encode()).hexdigest()
