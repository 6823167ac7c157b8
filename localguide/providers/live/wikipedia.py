"""Search in Wikipedia, through the MediaWiki API: the opening of each article, as plain text."""

import re
import string
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel

from localguide.errors import ServiceError
from localguide.providers import web_client
from localguide.providers.deadline import Deadline
from localguide.providers.live.search import MOST_RESULTS, SearchService
from localguide.providers.protocols import WebResult

_LONGEST_QUERY = 300  # Wikipedia refuses more.
_SEARCH_SYNTAX = re.compile(r'[-+:"*?~!\\/|&^#<>=(){}\[\]]')
_ASKED = {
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


class _Page(BaseModel):
    title: str
    index: int
    fullurl: str
    extract: str = ""
    pageprops: dict[str, Any] = {}


class _Pages(BaseModel):
    pages: list[_Page] = []


class _Reply(BaseModel):
    batchcomplete: bool = False
    query: _Pages | None = None
    """Left out where nothing matches."""
    error: dict[str, Any] | None = None


class Wikipedia(SearchService):
    """Wikipedia's search, whose results are marked as timeless."""

    name = "Wikipedia"
    address_variable = "LOCALGUIDE_WIKIPEDIA_API"
    on_refusal = "refused the search. Set LOCALGUIDE_CONTACT to your email address."

    def __init__(self, address: str, contact: str | None = None) -> None:
        super().__init__(address)
        self._contact = quote(contact or "", safe=f"{string.punctuation} ", errors="ignore")

    def _fetch(self, query: str, deadline: Deadline) -> list[WebResult]:
        # In capitals, AND, OR and NOT are operators.
        words = " ".join(_SEARCH_SYNTAX.sub(" ", query).lower().split())[:_LONGEST_QUERY]
        if not words:
            return []
        agent = f"localguide/{version('localguide')}" + (f" ({self._contact})" if self._contact else "")
        url, headers = f"{self.address}/w/api.php", {"User-Agent": agent}
        reply = _Reply.model_validate_json(
            web_client.get(url, _ASKED | {"gsrsearch": words}, deadline, headers)
        )
        if reply.error is not None:
            raise ServiceError("Wikipedia is busy, or refused the search. Try again later.")
        if reply.query is None and not reply.batchcomplete:
            raise ValueError("Not a MediaWiki reply.")
        pages = sorted(reply.query.pages if reply.query else [], key=lambda page: page.index)
        return [
            WebResult(page.title, page.fullurl, page.extract, timeless=True)
            for page in pages
            if "disambiguation" not in page.pageprops
        ]
