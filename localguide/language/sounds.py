"""A name's consonants, which survive when it is respelt in Cyrillic, Arabic, Hangul or katakana."""

import re

from anyascii import anyascii

# Sounds that one of those scripts does not tell apart share a letter.
_ALIKE = str.maketrans("bfvdgqzjl", "ppptkkssr", "aeiouywh'`-")
_FOREIGN_WORD = re.compile("[\u0400-\u04ff]+|[\u0621-\u064a]+|[\uac00-\ud7af]+|[\u30a1-\u30fa\u30fc]+")
_SHORTEST = 4
_LONGEST_ENDING = 1


def sounds(name: str) -> set[str]:
    """A `c` can be hard or soft, so there may be two."""
    return {sound for c in "ks" if len(sound := _consonants(name.replace("c", c))) >= _SHORTEST}


def foreign_words(text: str) -> list[str]:
    return _FOREIGN_WORD.findall(text)


def romanised(word: str) -> str:
    # Korean writes "eu" between consonants that it cannot put side by side.
    return anyascii(word).lower().replace("kh", "h").replace("eu", "")


def beginnings(word: str) -> list[str]:
    """The word's sound, then the same without a case ending or particle."""
    sound = _consonants(romanised(word).replace("c", "s"))
    return [sound[: len(sound) - cut] for cut in range(_LONGEST_ENDING + 1) if len(sound) - cut >= _SHORTEST]


def _consonants(latin: str) -> str:
    return re.sub(r"(.)\1+", r"\1", latin.replace("x", "ks").translate(_ALIKE))
