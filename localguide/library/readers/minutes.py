"""Spoken sentences, filed by the minute in which they begin."""

import textwrap
from collections.abc import Iterable
from itertools import groupby

from localguide.language.sentences import tidy
from localguide.library.chunking import PASSAGE_LENGTH
from localguide.library.documents import Block
from localguide.library.limits import limited


def minute_of(seconds: float) -> int:
    return int(seconds // 60) + 1


def blocks_by_minute(sentences: Iterable[tuple[float, str]]) -> list[Block]:
    """Returns a block for each minute of these sentences, which come with their times in seconds."""
    wrap = textwrap.TextWrapper(PASSAGE_LENGTH - 1, break_on_hyphens=False).wrap
    pieces = (
        (int(seconds), piece)
        for seconds, sentence in sentences
        if any(map(str.isalnum, sentence))
        for piece in wrap(tidy(sentence))
    )
    minutes = ((minute, tuple(its)) for minute, its in groupby(pieces, lambda it: minute_of(it[0])))
    return limited(
        Block(" ".join(text for _, text in spoken), f"minute {minute}", spoken=spoken)
        for minute, spoken in minutes
    )
