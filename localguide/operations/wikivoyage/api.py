"""A polite client of the MediaWiki API: one request at a time, spaced out, and waiting when told to."""

import json
import time
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from urllib.parse import quote, urlsplit

import httpx
from pydantic import BaseModel, ValidationError

from localguide.errors import ServiceError, SetupError
from localguide.operations import Say
from localguide.providers.addresses import shown
from localguide.providers.downloads import UNREACHABLE, polite_client, retry_after
from localguide.providers.faults import NOT_THE_SERVICE
from localguide.support.backoff import Backoff

# Wikimedia allows 200 requests a minute to a client that gives a contact. Others get 10, or a refusal.
PAUSE_SECONDS = 1.0
ANONYMOUS_PAUSE_SECONDS = 6.5
LONGEST_WAIT_SECONDS = 300
ATTEMPTS = 4
_FIRST_WAIT_SECONDS = 5
_REPLY_SECONDS = 120
_LARGEST_REPLY = 32_000_000
_MOST_CONTINUATIONS = 20
_TITLES_A_REQUEST = 50
_TEXTS_A_REQUEST = 5
_CARRY_ON = "Run the command again later; it carries on where it stopped."


class _Content(BaseModel):
    content: str | None = None


class Revision(BaseModel):
    revid: int
    timestamp: datetime
    slots: dict[str, _Content] = {}


class WikiPage(BaseModel):
    title: str
    revisions: list[Revision] = []
    """Empty where there is no such page."""
    pageprops: dict[str, Any] = {}

    @property
    def wikitext(self) -> str | None:
        return self.revisions[0].slots.get("main", _Content()).content


class _Result(BaseModel):
    pages: list[WikiPage] = []
    allpages: list[WikiPage] = []
    prefixsearch: list[WikiPage] = []


class _BusyError(Exception):
    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Wiki:
    """A client of one wiki's API."""

    def __init__(self, api: str, contact: str | None, say: Say) -> None:
        try:
            address = httpx.URL(api)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in {"http", "https"} or not address.host:
            raise SetupError("LOCALGUIDE_WIKIVOYAGE_API must be the http or https address of an api.php.")
        self._api, self._say = api, say
        self._name = f"Wikivoyage at {shown(api)}"
        self._pause = PAUSE_SECONDS if contact else ANONYMOUS_PAUSE_SECONDS
        self._has_asked = False
        self._client = polite_client(api, contact)

    def close(self) -> None:
        self._client.close()

    def address_of(self, title: str) -> str:
        site = urlsplit(shown(self._api))
        return f"{site.scheme}://{site.netloc}/wiki/{quote(title.replace(' ', '_'))}"

    def latest(self, titles: list[str]) -> list[WikiPage]:
        """Returns the pages that exist, by their titles after redirects, without their text."""
        asked = {"prop": "revisions|pageprops", "ppprop": "disambiguation", "rvprop": "ids|timestamp"}
        return list({page.title: page for page in self._pages(titles, _TITLES_A_REQUEST, asked)}.values())

    def texts(self, titles: list[str]) -> Iterator[WikiPage]:
        asked = {"prop": "revisions", "rvprop": "ids|timestamp|content", "rvslots": "main"}
        return self._pages(titles, _TEXTS_A_REQUEST, asked)

    def subpages(self, title: str) -> list[str]:
        asked = {"list": "allpages", "apprefix": f"{title}/", "apfilterredir": "nonredirects"}
        return [page.title for result in self._query(asked | {"aplimit": "max"}) for page in result.allpages]

    def similar_titles(self, title: str) -> list[str]:
        result = next(self._query({"list": "prefixsearch", "pssearch": title, "pslimit": "10"}))
        return [page.title for page in result.prefixsearch]

    def _pages(self, titles: list[str], at_once: int, asked: dict[str, str]) -> Iterator[WikiPage]:
        for start in range(0, len(titles), at_once):
            batch = {"titles": "|".join(titles[start : start + at_once]), "redirects": "1"}
            for result in self._query(asked | batch):
                yield from (page for page in result.pages if page.revisions)

    def _query(self, asked: dict[str, str]) -> Iterator[_Result]:
        asked = {"action": "query", "format": "json", "formatversion": "2", "maxlag": "5"} | asked
        continuation: dict[str, str] = {}
        for _ in range(_MOST_CONTINUATIONS):
            reply = self._request_with_retries(asked | continuation)
            try:
                result = _Result.model_validate(reply.get("query"))
                continuation = dict(reply.get("continue", {}))
            except (ValidationError, TypeError, ValueError) as error:
                raise self._not_the_service() from error
            yield result
            if not continuation:
                return
        raise ServiceError(f"{self._name} sent a list with no end. Check that the title is a city's.")

    def _request_with_retries(self, parameters: dict[str, str]) -> dict[str, Any]:
        if self._has_asked:
            time.sleep(self._pause)
        self._has_asked = True
        attempt, backoff = 0, Backoff(_FIRST_WAIT_SECONDS)
        while True:
            try:
                return self._request(parameters)
            except _BusyError as busy:
                backoff.start_next()
                wait = max(busy.seconds or backoff.seconds, self._pause)
                attempt += 1
                if wait > LONGEST_WAIT_SECONDS:
                    raise ServiceError(
                        f"{self._name} asks for a pause of {wait:.0f} s. {_CARRY_ON}"
                    ) from busy
                if attempt == ATTEMPTS:
                    raise ServiceError(f"{self._name} {busy}. {_CARRY_ON}") from busy
                self._say(f"Wikivoyage {busy}. Trying again in {wait:.0f} s.")
                time.sleep(wait)

    def _request(self, parameters: dict[str, str]) -> dict[str, Any]:
        try:
            with self._client.stream("GET", self._api, params=parameters) as response:
                self._check_status(response)
                reply = json.loads(self._read(response))
        except UNREACHABLE as error:
            raise ServiceError(
                f"{self._name} cannot be reached. Check the connection and any proxy."
            ) from error
        except httpx.RequestError as error:
            raise _BusyError("stalled or broke off its reply") from error
        except ValueError as error:
            raise self._not_the_service() from error
        if not isinstance(reply, dict) or not isinstance(fault := reply.get("error", {}), dict):
            raise self._not_the_service()
        if fault.get("code") in ("maxlag", "ratelimited"):
            raise _BusyError("is busy", retry_after(response))
        if fault:
            raise ServiceError(f"{self._name} refused the request ({str(fault.get('code'))[:40]}).")
        return reply

    def _check_status(self, response: httpx.Response) -> None:
        status = response.status_code
        if status == 429 or (status >= 500 and status != 511):
            raise _BusyError(f"is busy (HTTP {status})", retry_after(response))
        if status == 403:
            raise ServiceError(
                f"{self._name} refused the request (HTTP 403). It serves only programs that give a contact: "
                "set LOCALGUIDE_CONTACT to your email or web address."
            )
        if status != 200:
            raise self._not_the_service(f" (HTTP {status})")

    def _read(self, response: httpx.Response) -> bytes:
        body, deadline = bytearray(), time.monotonic() + _REPLY_SECONDS
        for piece in response.iter_bytes():
            body += piece
            if len(body) > _LARGEST_REPLY or time.monotonic() > deadline:
                raise ServiceError(f"{self._name} sent a reply with no end. {_CARRY_ON}")
        return bytes(body)

    def _not_the_service(self, detail: str = "") -> ServiceError:
        return ServiceError(f"{self._name} sent something other than an API reply{detail}. {NOT_THE_SERVICE}")
