"""Lines rejoined into paragraphs, and told from headings."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from localguide.language.folding import CURRENCY_SIGNS, STOPWORDS
from localguide.library.readers.pdf.letters import join_lines
from localguide.library.readers.pdf.lines import BULLET, Line, is_figure

ENDS_SENTENCE = re.compile(r"""[.!?。！？؟]["'”’)]*$""")
NUMBERED = re.compile(r"\d\d?[.)] [^\W\d]")
_FIGURE = re.compile(rf"[{CURRENCY_SIGNS}]|\d[:.]\d\d|: .*\d|\d (?:[A-Z]{{2,3}}|euros?|lira)\b")
_LABELLED = re.compile(r"[A-Z][\w ]{1,20}: ")
_LONGEST_HEADING = 90


@dataclass(frozen=True)
class Paragraph:
    text: str
    size: float
    rank: float | None = None
    """For a heading: the higher, the more it governs."""
    is_entry: bool = False
    """A heading that is an entry of a numbered list, and so ends at the next entry."""


def paragraphs(lines: list[Line], body_size: float, known: Container[str]) -> Iterator[Paragraph]:
    right = max(line.box.right for line in lines)
    groups = _groups(lines)
    for group, following in zip(groups, [*groups[1:], []], strict=True):
        first = group[0]
        if _is_plain_title(first, [*group[1:], *following][:1], len(group) > 1, body_size):
            yield Paragraph(first.text, first.size, first.size + 0.2, bool(NUMBERED.match(first.text)))
            if not (group := group[1:]):
                continue
            first = group[0]
        text = _join(group, right, known)
        if _is_heading(group, text, body_size):
            plain = ""
            for line in group:
                plain = join_lines(plain, line.text, known)
            # "Opening hours:" belongs under the museum's name, though both are set alike.
            rank = first.size + 0.2 * first.bold + 0.1 * plain.isupper() - 0.15 * plain.endswith(":")
            yield Paragraph(plain.rstrip(": "), first.size, rank)
            continue
        name = " ".join(word.text for word in takewhile(lambda word: word.bold, first.words))
        rest = first.text[len(name) :].strip()
        if name[:1].isupper() and not name.endswith(":") and re.match(r"(?:[-–] )?\(", rest):
            yield Paragraph(name.rstrip(" -–"), first.size, first.size + 0.2)
        mark = BULLET.match(text)
        yield Paragraph(text[mark.end() :] if mark else text, first.size)


def _groups(lines: list[Line]) -> list[list[Line]]:
    gaps = sorted(below.box.top - above.box.bottom for above, below in pairwise(lines))
    usual_gap = gaps[len(gaps) // 4] if gaps else 0
    right = max(line.box.right for line in lines)
    groups = [[lines[0]]]
    for above, line in pairwise(lines):
        gap = line.box.top - above.box.bottom
        is_apart = gap > min(max(usual_gap, 0.25 * line.size), 0.6 * line.size) + 0.35 * line.size
        is_resized = abs(line.size - above.size) > 0.1 * line.size
        has_ended = bool(ENDS_SENTENCE.search(above.text))
        runs_on = line.text[0].islower() and not has_ended
        had_room = _had_room(above, line, right)
        is_reweighted = (
            all(each.bold for each in groups[-1]) and not line.bold and (had_room or not runs_on)
        ) or (line.bold and not above.bold and (has_ended or had_room) and not runs_on)
        in_list = bool(BULLET.match(groups[-1][0].text))
        is_dash = line.text[0] in "-–" and not (in_list or has_ended or had_room)
        # A list of single words says nothing without the line that introduces it.
        is_short_item = groups[-1][0].text.endswith(":") and len(line.words) <= 4 and not line.bold
        if (
            is_resized
            or is_reweighted
            or (
                is_apart
                and not (is_short_item and BULLET.match(line.text))
                and not (runs_on and not above.bold and gap < 2 * line.size)
            )
            or (BULLET.match(line.text) and not is_dash and not is_short_item)
            or (NUMBERED.match(line.text) and (has_ended or had_room))
            or (has_ended and had_room and line.box.left > above.box.left + 0.8 * line.size)
        ):
            groups.append([])
        groups[-1].append(line)
    return groups


def _join(group: list[Line], right: float, known: Container[str]) -> str:
    """Returns the lines as one text, with a semicolon at each deliberate break, as in an address."""
    text = group[0].text
    widest = max(line.box.right for line in group)
    # Beside a photograph the lines end early, but all at much the same place.
    is_filled = sum(not _had_room(*pair, widest) for pair in pairwise(group)) * 3 > 2 * len(group)
    for above, line in pairwise(group):
        is_short = _had_room(above, line, right if len(above.text) < 45 else widest - 4 * line.size) and not (
            is_filled or above.text[0].islower() or above.words[-1].text in STOPWORDS
        )
        mark = BULLET.match(line.text) if group[0].text.endswith(":") else None
        starts_afresh = line.text[0].isupper() or line.text[0].isdigit()
        is_open = not text[-1].isalnum() and not re.match(f"[)%{CURRENCY_SIGNS}]", text[-1])
        if not is_open and (mark or _LABELLED.match(line.text) or (is_short and starts_afresh)):
            text += ";"
        text = join_lines(text, line.text[mark.end() if mark else 0 :], known)
    return text


def _had_room(above: Line, line: Line, right: float) -> bool:
    return above.box.right + line.words[0].box.width + line.size < right


def _is_plain_title(line: Line, below: list[Line], is_close: bool, body_size: float) -> bool:
    """Returns whether a line is a name alone over a paragraph, set no differently from it."""
    numbered = NUMBERED.match(line.text)
    words = [word.text for word in line.words[1 if numbered else 0 :]]
    return (
        bool(below and (is_close or numbered))
        and len(below[0].words) >= 8
        and not (below[0].text[0].islower() or NUMBERED.match(below[0].text) or line.bold)
        and abs(line.size - body_size) < 0.1 * body_size
        and len(words) <= 4
        and all(word.isalpha() and word[0].isupper() for word in words)
        and _had_room(line, below[0], below[0].box.right)
    )


def _is_heading(group: list[Line], text: str, body_size: float) -> bool:
    first = group[0]
    is_large = first.size >= 1.15 * body_size
    if text.isdigit():
        return first.bold and not is_large and len(text) > 2
    return (
        (is_large or (first.size >= 0.95 * body_size and all(line.bold for line in group)))
        and len(text) <= _LONGEST_HEADING
        and len(group) <= (3 if is_large else 2)
        and sum(map(str.isalpha, text)) > 1
        and not (first.is_caption or text[0].islower() or text.endswith((".", ",")) or BULLET.match(text))
        and not (is_figure(text) and not text[0].isalpha())
        # A price or a time set in bold is something to quote.
        and (is_large or not _FIGURE.search(text))
    )
