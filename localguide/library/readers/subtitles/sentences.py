"""Whole sentences from phrases. Where there is no punctuation, the speaker's pauses stand in for it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

import regex

from localguide.language.sentences import split_sentences
from localguide.library.readers.subtitles.phrases import Phrase

_STOP = re.compile(r"[.!?؟](?!\w)|[。！？]")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー、。，！？]")
_DOTS_AT_THE_END, _DOTS_AT_THE_START = re.compile(r"(?:\.{3}|…)$"), re.compile(r"^(?:\.{3}|…) ?")
# In characters.
_SHORTEST, _LONGEST = 60, 320
_SECONDS_A_CHARACTER = 0.07
# In seconds: a pause that probably ends a sentence, and one that surely does.
_BREATH, _SILENCE = 0.6, 4.0


def is_punctuated(phrases: list[Phrase]) -> bool:
    text = " ".join(phrase.text for phrase in phrases)
    return len(_STOP.findall(text)) >= len(text) // (2 * _LONGEST)


def sentences_of(phrases: list[Phrase]) -> Iterator[tuple[float, str]]:
    """Yields each sentence with the time at which it begins."""
    has_stops, first = is_punctuated(phrases), 0
    for at, (last, phrase) in enumerate(pairwise(phrases), 1):
        runs_on = has_stops and phrase.text[0].islower()
        if not runs_on and (phrase.is_new_speaker or _pause(last, phrase) > _SILENCE):
            yield from _sentences(phrases[first:at])
            first = at
    yield from _sentences(phrases[first:])


def _pause(last: Phrase, phrase: Phrase) -> float:
    """Returns about how long it was quiet between two phrases. A cue may stay up long after its words."""
    syllabic = 2 * len(_UNSPACED.findall(last.text))
    return phrase.start - last.start - (len(last.text) + syllabic) * _SECONDS_A_CHARACTER


def _sentences(phrases: list[Phrase]) -> Iterator[tuple[float, str]]:
    text, offsets = _joined(phrases)
    end = 0
    for sentence in split_sentences(text):
        start = text.index(sentence, end)
        end = start + len(sentence)
        while start < end:
            stop, mark = end, ""
            inside = range(bisect_left(offsets, start + _SHORTEST), bisect_left(offsets, start + _LONGEST))
            if end - start > _LONGEST and inside:
                pause, at = max((_pause(phrases[at - 1], phrases[at]), at) for at in inside)
                # The mark tells a reader that the sentence may go on, with an "except on Mondays".
                stop, mark = offsets[at], "…" if pause < _BREATH else ""
            yield phrases[bisect_right(offsets, start) - 1].start, text[start:stop].strip() + mark
            start = stop


def _joined(phrases: list[Phrase]) -> tuple[str, list[int]]:
    """Returns the phrases as one text, and where each begins in it."""
    texts = [phrase.text for phrase in phrases]
    for at in range(1, len(texts)):
        if _DOTS_AT_THE_START.match(texts[at]):
            texts[at - 1] = _DOTS_AT_THE_END.sub("", texts[at - 1])
            texts[at] = _DOTS_AT_THE_START.sub("", texts[at])
        if not (_UNSPACED.match(texts[at - 1][-1:]) or _UNSPACED.match(texts[at])):
            texts[at - 1] += " "
    return "".join(texts), list(accumulate(map(len, texts[:-1]), initial=0))
