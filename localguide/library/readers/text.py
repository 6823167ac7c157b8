"""Plain text, whether wrapped at a margin or written a paragraph to a line."""

import re
from collections.abc import Iterator
from pathlib import Path

from bs4.dammit import UnicodeDammit

from localguide.errors import InputError
from localguide.language.sentences import tidy
from localguide.library.documents import Block, Document
from localguide.library.limits import MOST_LINES, MOST_TEXT_BYTES, check_count, check_size, limited

_ENDS_SENTENCE = re.compile(r"""[.!?。！？]["'”’)]*$""")
_WIDEST_MARGIN = 110
_BULLET = re.compile(r"[-*•▪●]\s+")


def decode(path: Path, unicode_only: bool = False) -> str:
    check_size(path, MOST_TEXT_BYTES)
    return decode_bytes(path.read_bytes(), unicode_only)


def decode_bytes(content: bytes, unicode_only: bool = False) -> str:
    """Returns the bytes as text. `unicode_only` is for tables: too little prose to guess a code page by."""
    decoded = UnicodeDammit(content or b"\n", user_encodings=["utf-8"], is_html=True)
    text = decoded.unicode_markup
    if text is None or decoded.contains_replacement_characters or text.count("\0") > len(text) // 300 + 1:
        raise InputError("it is not text; save it as UTF-8")
    if unicode_only and not (decoded.original_encoding or "").startswith("utf"):
        raise InputError('its accents and currency signs are not in UTF-8; save it as UTF-8 ("CSV UTF-8")')
    return "\n".join(text.splitlines())


def read_text(path: Path) -> Document:
    lines = decode(path).splitlines()
    check_count(len(lines), MOST_LINES, "lines")
    return Document(limited(unwrap(lines, None)))


def unwrap(lines: list[str], section: str | None) -> Iterator[Block]:
    """Yields the paragraphs in plain lines. A short line in title case between sentences is a heading."""
    lines = [line.strip() for line in lines]
    lengths = sorted(len(line) for line in lines if line) or [0]
    margin = lengths[len(lengths) * 9 // 10]
    paragraph: list[str] = []
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        between_sentences = not paragraph or _ENDS_SENTENCE.search(paragraph[-1])
        is_heading = between_sentences and following is not None and _is_heading(line, following)
        bullet = _BULLET.match(line)
        if paragraph and (is_heading or bullet or not line or _ends_paragraph(paragraph[-1], line, margin)):
            yield Block("\n".join(paragraph), section)
            paragraph = []
        if is_heading:
            section = tidy(line)
        elif line:
            paragraph.append(line[bullet.end() :] if bullet else line)
    if paragraph:
        yield Block("\n".join(paragraph), section)


def _ends_paragraph(line: str, following: str, margin: int) -> bool:
    if following[:1].islower():
        return False
    had_room = len(line) + len(following.split()[0]) < margin - 4
    return margin > _WIDEST_MARGIN or (had_room and bool(_ENDS_SENTENCE.search(line)))


def _is_heading(line: str, following: str) -> bool:
    long_words = [word for word in re.findall(r"[^\W\d]+", line) if len(word) > 3]
    return (
        len(line) <= 45
        and line[:1].isupper()
        and not re.search(r"[\d.,;:!?]", line)
        and not following[:1].islower()
        and sum(word[0].isupper() for word in long_words) * 2 > len(long_words)
    )
