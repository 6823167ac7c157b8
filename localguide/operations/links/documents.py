"""Getting a page or a document, and making sure that it is one."""

import re
from datetime import date, timedelta
from pathlib import Path

import httpx

from localguide.errors import InputError
from localguide.language.folding import terms
from localguide.library.documents import Document, ProblemError
from localguide.library.guide_dates import recorded_date, stated_date
from localguide.library.readers import read_guide, reader_for
from localguide.library.readers.html.reader import parse_html
from localguide.library.readers.text import decode
from localguide.operations.links import kinds
from localguide.operations.links.fetched import Fetched
from localguide.operations.links.saved import SavedLink, safe_stem
from localguide.pipeline.freshness import is_old
from localguide.providers.web_files import get_file

_FEWEST_CHARACTERS = 60
_LONGEST_SIGN_IN_PAGE = 600
_SAVE_IT = "open it in your browser, save or print it as a PDF, and add that file"


def fetch_document(url: httpx.URL, folder: Path, held: SavedLink | None, public_only: bool) -> Fetched | None:
    """Saves what is at the address into a temporary folder. Returns None where `held` is up to date."""
    download = folder / ".download"
    conditions = held.conditions if held else {}
    response = get_file(url, download, conditions, kinds.most_bytes, public_only=public_only)
    if response.status_code == httpx.codes.NOT_MODIFIED:
        return None
    suffix = kinds.suffix_of(download, response, url)
    if suffix == ".html" and _is_for_signing_in(response.url) and not _is_for_signing_in(url):
        raise InputError(f"it leads to a sign-in page; {_SAVE_IT}")
    if held and suffix == ".html" and held.path.suffix not in kinds.PAGES:
        raise InputError("a web page came in place of the file, perhaps a sign-in page")
    if suffix in kinds.TEXTS:
        download.write_bytes(kinds.in_utf8(download.read_bytes(), response.charset_encoding))
    path = download.rename(folder / (safe_stem(kinds.name_of(response).stem, url.host) + suffix))
    # Sound is not transcribed until it is indexed.
    document = _read(path) if suffix in kinds.TEXTS | kinds.LAID_OUT else Document([])
    if held and suffix in kinds.TEXTS:
        before, now = (reader_for(it.suffix.lower())(it) for it in (held.path, path))
        _check_same_page(before, now)
        # Tokens and advertisements change a page's markup at every request.
        if (before.title, before.blocks) == (now.title, now.blocks):
            return None
    etag, modified = (_echoable(response.headers.get(name, "")) for name in ("ETag", "Last-Modified"))
    path = path.rename(path.with_stem(safe_stem(document.title or "", path.stem)))
    return Fetched(path, date=_corrected_date(document, modified), etag=etag, modified=modified)


def _is_for_signing_in(url: httpx.URL) -> bool:
    return bool(re.search(r"(?i)(?:log|sign)[-_]?in\b|\b(?:o?auth2?|sso|consent)\b", url.host + url.path))


def _echoable(header: str) -> str:
    return header if re.fullmatch(r"[ -~]{1,200}", header) else ""


def _read(path: Path) -> Document:
    """Returns the document. Raises `InputError` for one that no later reading would get text from."""
    try:
        document = read_guide(path)
    except ProblemError as error:
        if error.code != "needs_ocr":
            raise
        return Document([])
    text = _text(document)
    if path.suffix == ".html":
        asks = parse_html(decode(path)).xpath("//input[translate(@type, 'PASWORD', 'pasword') = 'password']")
        if asks and len(text) < _LONGEST_SIGN_IN_PAGE:
            raise InputError(f"it is a sign-in page; {_SAVE_IT}")
        if len(text) < _FEWEST_CHARACTERS and not re.search(r"\d", text):
            raise InputError(
                f"it has next to no text, so scripts may draw it or it needs a sign-in; {_SAVE_IT}"
            )
    if not text and all(problem.code != "needs_ocr" for problem in document.problems):
        raise InputError(document.problems[0].text if document.problems else "it holds no text")
    return document


def _text(document: Document) -> str:
    return " ".join(block.text for block in document.blocks)


def _check_same_page(before: Document, now: Document) -> None:
    """Refuses what a portal or a site under repair sends with "200 OK": another page, or a shell of this."""
    old, new = set(terms(_text(before))), set(terms(_text(now)))
    if 5 * len(_text(now)) < len(_text(before)) or (
        before.title != now.title and 2 * len(old & new) < len(old)
    ):
        raise InputError(
            "quite another page came, perhaps a sign-in or an error page; "
            "if it is the right one, remove the guide and add it again"
        )


def _corrected_date(document: Document, modified: str) -> str | None:
    """Returns a date to replace the document's own, where that is missing or would make it look fresh."""
    # A file that is made for each request records the moment of the request.
    is_stamp = (document.date or "") >= str(date.today() - timedelta(days=1)) and not stated_date(
        document.blocks
    )
    if document.date and not is_stamp:
        return None
    # Moving a site renews Last-Modified, so it can show that a file is old, but not that it is new.
    changed = recorded_date(modified)
    return changed if is_old(changed) else "unknown" if is_stamp else None
