"""Which reader a download is for, and its text in UTF-8."""

import codecs
import mimetypes
import re
import zipfile
from contextlib import suppress
from email.message import Message
from pathlib import Path, PurePosixPath

import httpx

from localguide.errors import InputError
from localguide.library.limits import MOST_FILE_BYTES, MOST_TEXT_BYTES
from localguide.library.readers import READERS, reader_for

PAGES = {".html", ".htm", ".xhtml"}
_ARCHIVES = {"xl/workbook.xml": ".xlsx", "word/document.xml": ".docx", "META-INF/container.xml": ".epub"}
LAID_OUT = {".pdf", *_ARCHIVES.values()}
TEXTS = {*PAGES, ".md", ".markdown", ".txt", ".csv", ".tsv", ".json", ".srt", ".vtt"}
# Those that Python does not know in every version, or on every system.
_TYPES = {
    "application/xhtml+xml": ".html",
    "application/csv": ".csv",
    "text/x-csv": ".csv",
    "text/comma-separated-values": ".csv",
    "text/markdown": ".md",
    "text/x-markdown": ".md",
    "audio/mp4": ".m4a",
    "audio/x-m4a": ".m4a",
    "audio/wav": ".wav",
    "audio/ogg": ".ogg",
    "audio/flac": ".flac",
}
_TAG = re.compile(rb"(?:\xef\xbb\xbf)?\s*<[A-Za-z!?]")
_DOCTYPE = re.compile(rb"(?i)<(?:!doctype )?html\b")
# As in browsers, each of these names stands for the larger set that grew out of it.
_SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252", "iso8859-9": "cp1254", "tis-620": "cp874"}
_SUPERSETS |= {"gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}


def most_bytes(response: httpx.Response) -> int:
    is_text = _by_type(response) in TEXTS and name_of(response).suffix.lower() not in READERS.keys() - TEXTS
    return MOST_TEXT_BYTES if is_text else MOST_FILE_BYTES


def name_of(response: httpx.Response) -> PurePosixPath:
    """Returns the name that the server gives the file, or else the end of its address."""
    header = Message()
    header["Content-Disposition"] = response.headers.get("Content-Disposition", "")
    written = header.get_filename() or response.url.path
    return PurePosixPath(PurePosixPath(written.replace("\\", "/")).name)


def suffix_of(path: Path, response: httpx.Response, asked_for: httpx.URL) -> str:
    """Returns the suffix of a download's reader. Servers mislabel files, so the content counts first."""
    with path.open("rb") as file:
        start = file.read(1024)
    if not start:
        raise InputError("its reply was empty")
    if start.lstrip().startswith(b"%PDF-"):
        return ".pdf"
    names = [name_of(response).suffix.lower(), PurePosixPath(asked_for.path).suffix.lower()]
    named, typed = next((it for it in names if it in READERS), names[0]), _by_type(response)
    if start.startswith(b"PK\x03\x04"):
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            named = typed = next((_ARCHIVES[it] for it in archive.namelist() if it in _ARCHIVES), ".zip")
    elif _TAG.match(start) and (typed in PAGES or _DOCTYPE.search(start)):
        if named in READERS.keys() - PAGES:
            raise InputError(
                f"a web page came in place of the {named} file, perhaps a sign-in page or a preview; "
                "give the address that downloads the file"
            )
        return ".html"
    # Plain text and HTML are what a server says when nobody has told it otherwise.
    choices = [named, typed] if typed == ".txt" or typed in PAGES else [typed, named]
    suffix = next((it for it in choices if it in READERS), named or typed)
    reader_for(suffix)
    return ".html" if suffix in PAGES else suffix


def _by_type(response: httpx.Response) -> str:
    kind = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    return _TYPES.get(kind) or mimetypes.guess_extension(kind) or ""


def in_utf8(content: bytes, charset: str | None) -> bytes:
    """Returns text in UTF-8, since a saved file loses the header that named its charset.

    Where it has a byte order mark, or the header is missing or wrong, it is left for the reader to judge.
    """
    if not charset or content.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content
    with suppress(LookupError, ValueError):
        name = codecs.lookup(charset).name
        # Old servers call everything Latin-1, and Latin-1 is next to never valid UTF-8.
        if _SUPERSETS.get(name) == "cp1252":
            with suppress(UnicodeError):
                return content.decode().encode("utf-8-sig")
        text = content.decode(_SUPERSETS.get(name, name), "replace")
        # A stray byte must not have the whole page read in another charset.
        if 2 * text.count("\ufffd") <= sum(not letter.isascii() for letter in text):
            return text.encode("utf-8-sig")
    return content
