"""Values kept for later: in memory, or on disk as a JSON file each. A fault there only means a miss."""

import hashlib
import json
import secrets
import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from time import monotonic
from typing import Any, Generic, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, TypeAdapter

from localguide.providers.protocols import Fetched
from localguide.support.atomic import atomic_write

Value = TypeVar("Value")

MOST_ENTRIES = 200
"""Of each kind, so that many searches cannot push out the forecast."""
LARGEST_ENTRY = 64_000
_CLOCK_SLACK = timedelta(minutes=1)
_SWEEP_SECONDS = 600
_UNFINISHED = "unfinished"


class LruCache(Generic[Value]):
    """The values that were used last, in memory. Safe to share between threads."""

    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._values: OrderedDict[str, Value] = OrderedDict()

    def get(self, key: str) -> Value | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: str, value: Value) -> None:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._most:
                self._values.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._values.clear()


@dataclass(frozen=True)
class CacheKind(Generic[Value]):
    """A kind of cache entry: its files' prefix, its value's type, and how long it lasts."""

    name: str
    shape: Any
    lifetime: timedelta
    """Until then the service is not asked again."""
    limit: timedelta
    """After that the entry is not served at all."""

    @cached_property
    def adapter(self) -> TypeAdapter[Value]:
        return TypeAdapter(self.shape)


class _Entry(BaseModel):
    version: Literal[1]
    at: AwareDatetime
    value: Any


class DiskCache:
    """A folder of JSON files, one for each key, bounded in number and in age."""

    def __init__(self, folder: Path, kinds: Sequence[CacheKind[Any]]) -> None:
        self._folder = folder
        self._limits = {kind.name: kind.limit for kind in kinds} | {_UNFINISHED: timedelta(hours=1)}
        self._next_sweep = monotonic()

    def read(self, kind: CacheKind[Value], key: str) -> Fetched[Value] | None:
        """Returns the entry unless it is missing, damaged or past its limit."""
        if self._note(kind) or monotonic() >= self._next_sweep:
            self._sweep()
        path = self._path(kind, key)
        with suppress(OSError, ValueError, OverflowError):
            with path.open("rb") as file:
                entry = _Entry.model_validate_json(file.read(LARGEST_ENTRY))
            now = datetime.now(UTC)
            if _within(now - entry.at, kind.limit):
                value = kind.adapter.validate_python(entry.value)
                at = min(entry.at.astimezone(UTC), now)
                return Fetched(value, at, stale=now - entry.at > kind.lifetime)
            path.unlink()
        return None

    def write(self, kind: CacheKind[Value], key: str, fetched: Fetched[Value]) -> None:
        self._note(kind)
        with suppress(OSError, ValueError):
            value = kind.adapter.dump_python(fetched.value, mode="json")
            content = _Entry(version=1, at=fetched.at, value=value).model_dump_json().encode()
            if len(content) <= LARGEST_ENTRY:
                temporary = self._folder / f"{_UNFINISHED}-{secrets.token_hex(8)}.json"
                with atomic_write(self._path(kind, key), temporary, mode=0o600, sync=False) as file:
                    file.write(content)
        self._sweep()

    def _note(self, kind: CacheKind[Any]) -> bool:
        """Has the kind swept from now on. Returns whether it is new."""
        is_new = kind.name not in self._limits
        self._limits[kind.name] = kind.limit
        return is_new

    def _path(self, kind: CacheKind[Any], key: str) -> Path:
        return self._folder / f"{kind.name}-{hashlib.sha256(json.dumps(key).encode()).hexdigest()}.json"

    def _sweep(self) -> None:
        """Deletes what is past its limit, and the oldest of too many."""
        self._next_sweep = monotonic() + _SWEEP_SECONDS
        for name, limit in self._limits.copy().items():
            # Another process may be sweeping too; what is missed goes next time.
            with suppress(OSError, ValueError, OverflowError):
                ages = sorted((_age(path), path) for path in self._folder.glob(f"{name}-*.json"))
                timely = [path for age, path in ages if _within(age, limit)]
                for path in {path for _, path in ages}.difference(timely[:MOST_ENTRIES]):
                    with suppress(OSError):
                        path.unlink()


def _age(path: Path) -> timedelta:
    written = datetime.fromtimestamp(path.lstat().st_mtime, UTC)
    return datetime.now(UTC) - written


def _within(age: timedelta, limit: timedelta) -> bool:
    """Returns whether an age is within the limit. A negative one means that the clock was set back."""
    return -_CLOCK_SLACK <= age <= limit
