"""How big a guide may be. Each limit is far above a real guidebook, and is checked before the costly work."""

import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from localguide.errors import InputError
from localguide.library.documents import Block

_MB = 1_000_000
MOST_FILE_BYTES = 500 * _MB
MOST_VIDEO_BYTES = 4_000 * _MB
MOST_TEXT_BYTES = 10 * _MB
MOST_SIDECAR_BYTES = 100_000
MOST_PAGES = 3_000
MOST_UNPACKED_BYTES = 500 * _MB
MOST_MARKUP_BYTES = 50 * _MB
MOST_TAGS = 1_500_000
MOST_PARTS = 20_000
MOST_BLOCKS = 100_000
MOST_LINES = 200_000
MOST_CELLS = 1_000_000
MOST_CHARACTERS = 10_000_000
MOST_AUDIO_SECONDS = 90 * 60

_MARKUP = (".xml", ".rels", ".xhtml", ".html", ".htm", ".opf", ".ncx")
# Office wraps a file that has a password in the container of its older formats.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise InputError(f"it has more than {most:,} {things}, the limit; split it into smaller files")


def check_size(path: Path, most: int = MOST_FILE_BYTES) -> None:
    _check_bytes("it is", path.stat().st_size, most)


def check_archive(path: Path, most_tags: int = 4 * MOST_CELLS) -> None:
    """Refuses an EPUB, DOCX or XLSX file that is locked, damaged, or too big once unpacked."""
    check_size(path)
    with path.open("rb") as file:
        if file.read(len(_OLD_OFFICE)) == _OLD_OFFICE:
            raise InputError(
                f"it is locked or in an older format; save it as {path.suffix} without a password"
            )
        try:
            with zipfile.ZipFile(file) as archive:
                _check_parts(archive.infolist())
                check_count(sum(_tags(archive, part) for part in archive.infolist()), most_tags, "tags")
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
            raise damaged(path) from error


def damaged(path: Path) -> InputError:
    return InputError(f"it is damaged or not really {path.suffix[1:].upper()}; save it again")


def limited(blocks: Iterable[Block]) -> list[Block]:
    """Returns the blocks, but refuses too many early: repeated column names can make a small file vast."""
    kept: list[Block] = []
    characters = 0
    for block in blocks:
        kept.append(block)
        characters += len(block.text)
        check_count(len(kept), MOST_BLOCKS, "paragraphs and rows")
        check_count(characters, MOST_CHARACTERS, "characters of text")
    return kept


def _check_parts(parts: list[zipfile.ZipInfo]) -> None:
    check_count(len(parts), MOST_PARTS, "parts")
    if any(part.flag_bits & 1 for part in parts):
        raise InputError("it is locked; save a copy without the password")
    _check_bytes("unpacked, it is", sum(part.file_size for part in parts), MOST_UNPACKED_BYTES)
    markup = sum(part.file_size for part in parts if part.filename.lower().endswith(_MARKUP))
    _check_bytes("unpacked, its text and markup are", markup, MOST_MARKUP_BYTES)


def _tags(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> int:
    """Counts a part's tags piece by piece, so that one which understates its size cannot fill memory."""
    with archive.open(part) as content:
        tags = sum(piece.count(b"<") for piece in iter(lambda: content.read(_MB), b""))
    return tags if part.filename.lower().endswith(_MARKUP) else 0


def _check_bytes(subject: str, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{subject} {size / _MB:,.1f} MB, over the limit of {most / _MB:g} MB; split it")
