"""The title by which a guide is found and cited. Its file or folder may be all that names its place."""

import re
from pathlib import PurePosixPath

from localguide.language.cues import cues
from localguide.language.folding import fold, terms
from localguide.library.recordings import bare_stem
from localguide.library.vocabulary import is_english

# What people add to a name to file it, which says nothing to a visitor.
_FILING = re.compile(
    r"(?i)\(\d\d?\)|^\d\d?\b[.)]?(?= )|\b(?:copy(?: of)?|final|draft|scan(?:ned)?|img|docs?|documents?|"
    r"untitled|index|readme|faqs?|backups?|downloads?|pdfs?|v\d+|rev ?\d+|\d{5,})\b"
)
_WORD = re.compile(r"[^\W\d_]+")


def title_of(location: str, own_title: str | None) -> str:
    """Returns a guide's title, after those of its folders' and its file's names that add a name to it."""
    stem = bare_stem(PurePosixPath(location))
    title = own_title or _readable(stem)
    for name in reversed(names_in_path(location)):
        # A file is often named in Latin letters for what its title says in another script.
        is_translation = own_title and name.isascii() and not re.search("[a-z]", fold(own_title))
        if not (is_translation or _naming_terms(name) & _naming_terms(title)):
            title = f"{name}: {title}" if title else name
    return title or stem


def names_in_path(location: str) -> tuple[str, ...]:
    """Returns the names of its folders and its file that may be those of places."""
    path = PurePosixPath(location)
    return tuple(_readable(part) for part in (*path.parent.parts, bare_stem(path)) if _may_be_a_name(part))


def names_a_kind(name: str) -> bool:
    """Returns whether it has a word such as "museum" or "park"."""
    return _naming_terms(name) != set(terms(" ".join(_WORD.findall(name))))


def _without_filing(part: str) -> str:
    return " ".join(_FILING.sub(" ", re.sub(r"[-_]|%20", " ", part)).split())


def _readable(part: str) -> str:
    name = _without_filing(part)
    if name.islower() and len(_WORD.findall(name)) > 1 and names_a_kind(name):
        # "glass-museum" is a name, and names are known by their capitals.
        return " ".join(word.capitalize() if terms(word) else word for word in name.split())
    return name[:1].upper() + name[1:]


def _may_be_a_name(part: str) -> bool:
    """Returns whether it is more than one everyday word, such as "visit" or "prices"."""
    found = _WORD.findall(_without_filing(part))
    if len(found) != 1:
        return bool(found) and bool(_naming_terms(" ".join(found)))
    [word] = found
    return (len(word) > 3 or not word.isascii()) and not is_english(fold(word))


def _naming_terms(text: str) -> set[str]:
    """Returns the terms that tell one place from another of its kind."""
    kinds = cues("kinds", "en")
    words = (it for it in _WORD.findall(text) if not any(kinds.hears(kind, it) for kind in kinds))
    return set(terms(" ".join(words)))
