"""arXiv's search for papers, which answers with an Atom feed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from localguide.errors import ServiceError
from localguide.language.folding import words
from localguide.language.formatting import plain_line
from localguide.providers.protocols import Api

MOST_PAPERS, MOST_AUTHORS = 5, 3
_LONGEST_TITLE, _LONGEST_NAME = 300, 80
_ATOM = "{http://www.w3.org/2005/Atom}"
_TOTAL = "{http://a9.com/-/spec/opensearch/1.1/}totalResults"
# Such as 2101.00001v2, and before 2007 math.GT/0309136.
_ID = re.compile(r"https?://arxiv\.org/abs/(\d{4}\.\d{4,5}|[a-zA-Z.-]{2,24}/\d{7})(?:v\d+)?", re.ASCII)


@dataclass(frozen=True)
class Paper:
    title: str
    authors: tuple[str, ...]
    """The first few."""
    has_more_authors: bool
    year: int
    """When its first version was submitted."""
    address: str
    """Of its abstract, always at arxiv.org."""


def search_parameters(phrases: Iterable[str]) -> dict[str, str]:
    """Returns a search for papers with all the phrases. Only their words are sent, so none is an operator."""
    spelt = filter(None, (" ".join(words(phrase)) for phrase in phrases))
    return {"search_query": " AND ".join(f'all:"{phrase}"' for phrase in spelt)}


def _papers(body: bytes) -> list[Paper]:
    feed = fromstring(body, forbid_dtd=True)
    if feed.tag != f"{_ATOM}feed":
        raise ValueError("Not an Atom feed.")
    entries = feed.findall(f"{_ATOM}entry")
    # An error comes as a feed of one entry.
    if any("/api/errors" in _text(entry, "id") for entry in entries):
        raise ServiceError("arXiv reports an error. Try again later.")
    papers = list(dict.fromkeys(filter(None, map(_paper, entries))))
    # Only a feed that counts no results means that there are none.
    if not papers and int(feed.findtext(_TOTAL, "")) != 0:
        raise ValueError("A feed without its papers.")
    return papers[:MOST_PAPERS]


def _paper(entry: Element) -> Paper | None:
    identifier, title = _ID.fullmatch(_text(entry, "id")), _text(entry, "title")
    year = re.match(r"(?:19|20)[0-9]{2}(?=-)", _text(entry, "published"))
    names = [name for author in entry.findall(f"{_ATOM}author") if (name := _text(author, "name"))]
    if not (identifier and title and year and names):
        return None
    return Paper(
        _cut(title, _LONGEST_TITLE),
        tuple(_cut(name, _LONGEST_NAME) for name in names[:MOST_AUTHORS]),
        len(names) > MOST_AUTHORS,
        int(year[0]),
        f"https://arxiv.org/abs/{identifier[1]}",
    )


def _text(parent: Element, name: str) -> str:
    child = parent.find(_ATOM + name)
    return "" if child is None else plain_line("".join(child.itertext()))


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"


ARXIV: Api[list[Paper]] = Api(
    name="arxiv",
    title="arXiv",
    address="https://export.arxiv.org",
    path="/api/query",
    parameters={"max_results": str(MOST_PAPERS), "sortBy": "relevance"},
    parse=_papers,
    returns=list[Paper],
    fresh_for=timedelta(days=1),  # Its results change once a day.
    usable_for=timedelta(days=30),
    seconds_apart=3,
    probe_parameters=search_parameters(["travel"]),
)
