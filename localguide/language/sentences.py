"""Cutting text into sentences."""

import re

_END = re.compile(r"""[.!?؟]+["'”’)\]]*\s+|[。！？]+[”’」）]*\s*""")
_ABBREVIATION = re.compile(
    r"(?:^|[\s(])(?:(?:[^\W\d]\.){2,}|(?-i:[A-HJ-UWYZcdr])\.|"
    r"(?:st|mt|mr|mrs|ms|dr|no|nr|vs|ca|approx|cad|sok|sk|cd|ave?|rd|tel|rs|lit|incl|sq|pp)\.)$",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"\d{1,2}\.")


def split_sentences(text: str) -> list[str]:
    sentences: list[str] = []
    start = 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()].strip()
        following = text[end.end() : end.end() + 1]
        if following.islower() or following in {"–", "-"} or _LIST_NUMBER.fullmatch(sentence):
            continue
        if _ABBREVIATION.search(sentence[-12:]):
            continue
        sentences.append(sentence)
        start = end.end()
    rest = text[start:].strip()
    return [*sentences, rest] if rest else sentences


def tidy(text: str) -> str:
    """One line, without soft hyphens, control characters, or the gaps that stripped links leave."""
    text = " ".join(re.sub("\xad\\s*|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]", "", text).split())
    return re.sub(r"(?<=\() | (?=[,.;:)](?:\s|$|[,.;)]))| (?=['’]s\b)", "", text)
