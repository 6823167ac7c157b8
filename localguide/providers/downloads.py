"""Downloading a large file politely, so that a broken download carries on where it stopped."""

import os
import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from pathlib import Path

import httpx
from socksio import SOCKSError

from localguide.errors import ServiceError
from localguide.providers.addresses import is_loopback, shown
from localguide.providers.faults import NOT_THE_SERVICE, NothingFoundError
from localguide.providers.privacy import keep_local
from localguide.settings.contact import checked
from localguide.support.backoff import Backoff

# httpx lets the error of a garbled SOCKS handshake through as it is.
UNREACHABLE = httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, SOCKSError
ATTEMPTS = 4
"""In a row, without getting any further."""
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS, _TIMEOUT_SECONDS = 5, 300, 30
_CARRY_ON = "Run the command again later; it carries on where it stopped."


class _InterruptedError(Exception):
    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


def user_agent(contact: str | None = None) -> str:
    return f"localguide/{version('localguide')}" + (f" ({checked(contact)})" if contact else "")


def polite_client(address: str, contact: str | None) -> httpx.Client:
    """Returns a client that says who is calling."""
    keep_local()
    return httpx.Client(
        headers={"User-Agent": user_agent(contact)},
        timeout=_TIMEOUT_SECONDS,
        trust_env=not is_loopback(address),
    )


class Download:
    """One address, saved to `path`. Beside it is the server's version of the file, which resuming needs."""

    def __init__(self, url: str, path: Path, most_bytes: int, contact: str | None) -> None:
        self._url, self.path, self._most_bytes, self._contact = url, path, most_bytes, contact
        self._version_file = path.with_name(f"{path.name}.version")
        self._name = shown(url)

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def run(self, say: Callable[[str], None], progress: Callable[[int, int], None]) -> None:
        """Returns once the file is whole. `progress` gets the bytes so far and in all, if that is known."""
        failures, furthest, backoff = 0, self.size, Backoff(_FIRST_WAIT_SECONDS)
        with polite_client(self._url, self._contact) as client:
            while True:
                try:
                    return self._attempt(client, progress)
                except _InterruptedError as error:
                    if self.size > furthest:
                        failures, furthest = 0, self.size
                        backoff.reset()
                    backoff.start_next()
                    failures, wait = failures + 1, error.seconds or backoff.seconds
                    if failures == ATTEMPTS or wait > _LONGEST_WAIT_SECONDS:
                        raise ServiceError(f"{self._name} {error}. {_CARRY_ON}") from error
                    say(f"{self._name} {error}. Trying again in {wait:.0f} s.")
                    time.sleep(wait)

    def discard(self) -> None:
        self._version_file.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def _attempt(self, client: httpx.Client, progress: Callable[[int, int], None]) -> None:
        # A range counts the bytes as they are sent, so they must not be compressed.
        headers = {"Accept-Encoding": "identity"}
        held = self._version_file.read_text("ascii", "ignore") if self._version_file.exists() else ""
        if self.size and held:
            headers |= {"Range": f"bytes={self.size}-", "If-Range": held}
        try:
            with client.stream("GET", self._url, headers=headers, follow_redirects=True) as response:
                self._save(response, self._total_of(response), progress)
        except UNREACHABLE as error:
            raise ServiceError(
                f"{self._name} cannot be reached. Check the connection and any proxy."
            ) from error
        except (httpx.TooManyRedirects, httpx.UnsupportedProtocol, httpx.InvalidURL) as error:
            raise ServiceError(f"{self._name} leads to no file. {NOT_THE_SERVICE}") from error
        except httpx.RequestError as error:
            raise _InterruptedError("stalled or broke off") from error

    def _total_of(self, response: httpx.Response) -> int:
        """Returns the whole file's size, or 0 where it is not given. A reply from the start begins anew."""
        status, headers = response.status_code, response.headers
        if status in (404, 410):
            raise NothingFoundError(f"{self._name} does not exist.")
        if status == 429 or (status >= 500 and status != 511):
            raise _InterruptedError(f"is busy (HTTP {status})", retry_after(response))
        if status in (206, 416):
            part = re.fullmatch(r"bytes (\d{1,18})-\d+/(\d{1,18})", headers.get("Content-Range", ""))
            if part and int(part[1]) == self.size:
                return int(part[2])
            self.discard()
            raise _InterruptedError("cannot carry on from where it stopped")
        if status != 200:
            raise ServiceError(f"{self._name} sent no file (HTTP {status}). {NOT_THE_SERVICE}")
        self.discard()
        # A weak tag cannot vouch for a range.
        tag = headers.get("ETag", "")
        self._version_file.write_text(
            tag if tag.startswith('"') else headers.get("Last-Modified", ""), "ascii", "ignore"
        )
        length = headers.get("Content-Length", "")
        return int(length) if re.fullmatch(r"\d{1,18}", length) and "Content-Encoding" not in headers else 0

    def _save(self, response: httpx.Response, total: int, progress: Callable[[int, int], None]) -> None:
        with self.path.open("ab") as file:
            for piece in response.iter_bytes():
                if is_too_large := max(total, file.tell() + len(piece)) > self._most_bytes:
                    break
                file.write(piece)
                if total:
                    progress(file.tell(), total)
            else:
                is_too_large = False
                file.flush()
                os.fsync(file.fileno())
        if is_too_large:
            self.discard()
            raise ServiceError(f"{self._name} is larger than {self._most_bytes / 1e6:,.0f} MB, the limit.")
        if self.size < total:
            raise _InterruptedError("broke off")


def retry_after(response: httpx.Response) -> float:
    """Returns the seconds of a Retry-After header, which holds seconds or a date."""
    written = response.headers.get("Retry-After", "")
    try:
        if written.isdigit():
            return float(written)
        return max(0, (parsedate_to_datetime(written) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return 0
