"""Web search: Tavily, DuckDuckGo, Wikipedia, and the chain that tries one after another."""

import html
import re
import string
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import BaseModel

from localguide.errors import OutOfTimeError, ServiceError, SetupError
from localguide.providers import background, web_client
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError, StatusError, TooLargeError
from localguide.providers.live.breaker import Breaker
from localguide.providers.live.service import REQUEST_SECONDS, Service, key_in, sendable
from localguide.providers.protocols import WebResult
from localguide.settings.options import Settings

MOST_RESULTS = 5
LONGEST_QUERY = 400  # Tavily refuses more.
LONGEST_TITLE = 200
LONGEST_TEXT = 2000

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#@]+([/?#]\S*)?", re.IGNORECASE)
_TAG_OR_IMAGE = re.compile(r"</?[a-zA-Z][^<>]*>|!\[[^\[\]]*\]\([^()]*\)")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_JOINERS = "\u200c\u200d"  # Persian and Indic words need these.

_LONGEST_WIKIPEDIA_QUERY = 300  # Wikipedia refuses more.
_SEARCH_SYNTAX = re.compile(r'[-+:"*?~!\\/|&^#<>=(){}\[\]]')
_WIKIPEDIA_PARAMETERS = {
    "action": "query",
    "format": "json",
    "formatversion": "2",
    "generator": "search",
    "gsrlimit": str(MOST_RESULTS),
    "prop": "extracts|info|pageprops",
    "exintro": "1",
    "explaintext": "1",
    "exlimit": "max",
    "inprop": "url",
    "ppprop": "disambiguation",
}


class SearchService(Service, ABC):
    """A web search service. Its results are cleaned of markup and of unsafe addresses."""

    library = "httpx"
    """The module that holds its client."""

    @abstractmethod
    def _fetch(self, query: str, deadline: Deadline) -> list[WebResult]: ...

    def load(self, deadline: Deadline) -> None:
        background.call(lambda: import_module(self.library), deadline)

    def search(self, query: str, deadline: Deadline) -> list[WebResult]:
        if words := sendable(query, LONGEST_QUERY):
            self.load(deadline)
            if results := self._attempt(lambda limit: _usable(self._fetch(words, limit)), deadline):
                return results
        raise NothingFoundError(f"{self.name} found nothing.")


class Tavily(SearchService):
    """Tavily's search API, which needs a key."""

    name = "Tavily"
    address_variable = "LOCALGUIDE_TAVILY_API"
    on_refusal = "rejected the key. Check TAVILY_API_KEY."
    library = "tavily"

    def __init__(self, key: str, address: str) -> None:
        # Given no key, the client would send the query all the same.
        if not key.strip():
            raise SetupError("Tavily needs a key. Set TAVILY_API_KEY in the environment or in a .env file.")
        super().__init__(address)
        self.key_in = key.strip()

    def _fetch(self, query: str, deadline: Deadline) -> list[WebResult]:
        from tavily import AsyncTavilyClient

        if not (self.key_in.isascii() and self.key_in.isprintable()):
            raise ServiceError("TAVILY_API_KEY holds characters that no key has. Copy it again.")

        async def request(client: httpx.AsyncClient) -> Any:
            tavily = AsyncTavilyClient(api_key=self.key_in, api_base_url=self.address, client=client)
            return await tavily.search(query, max_results=MOST_RESULTS)

        reply = web_client.exchange(request, deadline)
        # The client adds empty results to any JSON that has none.
        if not (rows := reply["results"]) and "query" not in reply:
            raise ValueError("Not Tavily's reply.")
        return [WebResult(it.get("title") or "", it.get("url") or "", it.get("content") or "") for it in rows]


class DuckDuckGo(SearchService):
    """DuckDuckGo's HTML search, which needs no key."""

    name = "DuckDuckGo"
    address_variable = "LOCALGUIDE_DUCKDUCKGO_API"
    on_refusal = "refused the search, probably for a rate limit. Try again later."
    # The engine itself, because `DDGS` turns to other companies' engines when it does not know a name.
    library = "ddgs.engines.duckduckgo"

    def _fetch(self, query: str, deadline: Deadline) -> list[WebResult]:
        return background.call(lambda: self._request(query, deadline), deadline)

    def _request(self, query: str, deadline: Deadline) -> list[WebResult]:
        from ddgs.engines.duckduckgo import Duckduckgo

        engine = Duckduckgo(timeout=REQUEST_SECONDS)
        form = engine.build_payload(query, region="us-en", safesearch="moderate", timelimit=None)
        # The engine's own `search` would read a reply of any size, and hide its status.
        client, body = engine.http_client.client, bytearray()
        with client.post(f"{self.address}/html/", data=form, follow_redirects=False, stream=True) as response:
            if response.status_code != httpx.codes.OK:
                raise StatusError(response.status_code)
            for piece in response.iter_bytes():
                deadline.check()
                body += piece
                if len(body) > web_client.LARGEST_REPLY:
                    raise TooLargeError
        page = body.decode(errors="replace")
        # The engine would read the links of a sign-in page as results.
        if self.name not in page:
            raise ValueError("Another site's page.")
        rows = engine.post_extract_results(engine.extract_results(page))
        return [WebResult(row.title, row.href, row.body) for row in rows]


class SearchChain:
    """Tries each service in turn, with half of the time that is left while another may still follow."""

    def __init__(self, providers: Sequence[SearchService]) -> None:
        self.providers = tuple(providers)
        self._breakers = [Breaker(provider.name) for provider in providers]

    def search(self, query: str, deadline: Deadline) -> list[WebResult]:
        faults = []
        for tried, (provider, breaker) in enumerate(zip(self.providers, self._breakers, strict=True), 1):
            is_last = all(later.is_open for later in self._breakers[tried:])
            try:
                # Before its time starts, because a slow import is no fault of the service.
                provider.load(deadline)
                share = deadline if is_last else deadline.within(deadline.remaining() / 2)
                return breaker.call(partial(provider.search, query), share)
            except ServiceError as error:
                faults.append(str(error))
            except OutOfTimeError:
                faults.append(f"{provider.name} did not answer in time.")
                if not deadline.remaining():
                    raise OutOfTimeError(" ".join(faults)) from None
        raise ServiceError(" ".join(["The web search failed.", *faults]))


def _usable(found: list[WebResult]) -> list[WebResult]:
    results: dict[str, WebResult] = {}
    for result in found:
        text = _plain(result.text, LONGEST_TEXT)
        if text and _WEB_ADDRESS.fullmatch(result.url):
            url = quote(result.url, safe="%/:?#@!$&*+,;=", errors="ignore")
            title = _plain(result.title, LONGEST_TITLE) or url
            results.setdefault(url, replace(result, title=title, url=url, text=text))
    return list(results.values())[:MOST_RESULTS]


def _plain(markup: str, longest: int) -> str:
    text = _LINK.sub(r"\1", _TAG_OR_IMAGE.sub(" ", html.unescape(markup)))
    visible = (c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c)[0] != "C")
    return " ".join("".join(visible).split())[:longest]


class _Page(BaseModel):
    title: str
    index: int
    fullurl: str
    extract: str = ""
    pageprops: dict[str, Any] = {}


class _Pages(BaseModel):
    pages: list[_Page] = []


class _WikipediaReply(BaseModel):
    batchcomplete: bool = False
    query: _Pages | None = None
    """Left out where nothing matches."""
    error: dict[str, Any] | None = None


class Wikipedia(SearchService):
    """Wikipedia's search, which gives the opening of each article, marked as timeless."""

    name = "Wikipedia"
    address_variable = "LOCALGUIDE_WIKIPEDIA_API"
    on_refusal = "refused the search. Set LOCALGUIDE_CONTACT to your email address."

    def __init__(self, address: str, contact: str | None = None) -> None:
        super().__init__(address)
        self._contact = quote(contact or "", safe=f"{string.punctuation} ", errors="ignore")

    def _fetch(self, query: str, deadline: Deadline) -> list[WebResult]:
        # In capitals, AND, OR and NOT are operators.
        words = " ".join(_SEARCH_SYNTAX.sub(" ", query).lower().split())[:_LONGEST_WIKIPEDIA_QUERY]
        if not words:
            return []
        agent = f"localguide/{version('localguide')}" + (f" ({self._contact})" if self._contact else "")
        url, headers = f"{self.address}/w/api.php", {"User-Agent": agent}
        body = web_client.get(url, _WIKIPEDIA_PARAMETERS | {"gsrsearch": words}, deadline, headers)
        reply = _WikipediaReply.model_validate_json(body)
        if reply.error is not None:
            raise ServiceError("Wikipedia is busy, or refused the search. Try again later.")
        if reply.query is None and not reply.batchcomplete:
            raise ValueError("Not a MediaWiki reply.")
        pages = sorted(reply.query.pages if reply.query else [], key=lambda page: page.index)
        articles = (page for page in pages if "disambiguation" not in page.pageprops)
        return [WebResult(page.title, page.fullurl, page.extract, timeless=True) for page in articles]


def search_services(settings: Settings) -> tuple[SearchService, ...]:
    """Returns the search services in the order in which they are tried."""
    keyless = (DuckDuckGo(settings.duckduckgo_api), Wikipedia(settings.wikipedia_api, settings.own_contact))
    key = key_in("TAVILY_API_KEY")
    return (Tavily(key, settings.tavily_api), *keyless) if key else keyless
