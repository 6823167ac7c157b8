"""Cutting a document into passages, at headings and between sentences."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby, islice

from localguide.language.identification import identify_language
from localguide.language.sentences import split_sentences, tidy
from localguide.library.documents import Block, Cells, Document, Passage
from localguide.library.line_kinds import opening_words

PASSAGE_LENGTH = 600
# A paragraph starts a new passage unless the one before it is shorter than this.
SHORT_PASSAGE = 200
# "Dolls' Museum - open 10:00…" is never joined to the listing above it, whose hours are others.
_LISTING = re.compile(r"[^\W\d][^.,;\n]{2,45} [-–] ")


def cut_passages(document: Document, location: str, fallback_title: str) -> list[Passage]:
    """Returns a document's passages. `fallback_title` is for one that has no title."""
    title = document.title or fallback_title
    # Blocks from all through the document, since its start is often names and addresses.
    sample = document.blocks[:: len(document.blocks) // 20 + 1]
    language = identify_language(" ".join(block.text[:300] for block in sample))
    seconds = (second for block in document.blocks for second, _ in block.spoken)
    return [
        Passage(
            sentences,
            title,
            location,
            section,
            page,
            document.date,
            language,
            lead,
            cells,
            table,
            document.address,
            seconds=tuple(islice(seconds, len(sentences))),
            is_transcribed=document.is_transcribed,
        )
        for (section, page), blocks in groupby(document.blocks, lambda block: (block.section, block.page))
        for sentences, lead, cells, table in _pack(list(blocks))
    ]


def _pack(blocks: list[Block]) -> Iterator[tuple[tuple[str, ...], str | None, Cells, int | None]]:
    """Yields each passage's sentences, its lead, and a row's cells and table."""
    gathered: list[str] = []
    opening = lead = None
    lead_in: str | None = None
    for block in blocks:
        sentences = _sentences(block)
        stands_apart = block.is_row or block.opens_passage or _LISTING.match(block.text)
        # The entries of a list are cut off from the words that led up to them.
        its_lead_in = lead_in if block.opens_passage and not block.text.endswith(":") else None
        if sentences and not block.is_row:
            opening = opening_words(sentences[0])
            if sentences[-1].endswith(":"):
                lead_in = opening_words(sentences[-1].rstrip(":"))
            elif not block.opens_passage:
                lead_in = None
        for position, group in enumerate(_even_groups(sentences)):
            held = _length(gathered)
            if gathered and (stands_apart or held >= SHORT_PASSAGE or held + _length(group) > PASSAGE_LENGTH):
                yield tuple(gathered), lead, (), None
                gathered = []
            if block.is_row:
                # The later parts of a wide row must still say whose they are.
                its_lead = (
                    opening_words(sentences[0].partition("; ")[0].replace(": ", " ")) if position else opening
                )
                yield tuple(group), its_lead, () if position else block.cells, block.table
            else:
                lead = lead if gathered else opening if position else its_lead_in
                gathered += group
    if gathered:
        yield tuple(gathered), lead, (), None


def _sentences(block: Block) -> list[str]:
    if block.spoken:
        return [sentence for _, sentence in block.spoken]
    text = tidy(block.text)
    sentences = [text] if block.is_row else split_sentences(text)
    wrap = textwrap.TextWrapper(PASSAGE_LENGTH - 1, break_on_hyphens=False).wrap
    return [piece for sentence in sentences if any(map(str.isalnum, sentence)) for piece in wrap(sentence)]


def _even_groups(sentences: list[str]) -> Iterator[list[str]]:
    """Yields groups of like size, so that a long paragraph leaves no orphan at its end."""
    total = _length(sentences)
    aim = total / (total // PASSAGE_LENGTH + 1)
    group: list[str] = []
    for sentence in sentences:
        if group and (_length(group) >= aim or _length([*group, sentence]) > PASSAGE_LENGTH):
            yield group
            group = []
        group.append(sentence)
    if group:
        yield group


def _length(sentences: list[str]) -> int:
    return sum(len(sentence) + 1 for sentence in sentences)
