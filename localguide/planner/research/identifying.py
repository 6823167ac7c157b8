"""The place that a typed name means, and what else the guides call it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from localguide.language.folding import STOPWORDS, aligned_words, fold, fold_aligned
from localguide.library.documents import Passage
from localguide.library.place_table.place import Place
from localguide.places.city_places import Places
from localguide.places.gazetteer import Gazetteer, name_key, names_of, one_place
from localguide.places.kinds import kinds_of, kinds_stated
from localguide.places.subjects import PROPER, opening_name
from localguide.places.tokens import tokens
from localguide.planner.research.filling import RULES, is_stated
from localguide.planner.research.lines import lines_of

Doubt = Literal["unknown_place", "ambiguous_place"]

_SERVICE = re.compile(r"\b(?:hotel|hostel|cafe|restaurant|bar|shop|station|stop|pier|pass|card|line)\b")
_STREET = re.compile(r"\b(?:street|road|avenue|square|district|via|piazza|rua|praca|rue|calle|plaza)\b")
_BRACKETED = re.compile(rf"^(?:The )?({PROPER}) \(([^()]+)\)")


def identify(typed: str, language: str, places: Places) -> Place | Doubt:
    """Returns the place that a name means, from the table or else from the guides, or why there is none."""
    name = re.sub(rf"(?i)^the |(?:,| in) {re.escape(places.city)}$", "", typed)
    if exact := places.gazetteer.resolve(name, strictness="exact"):
        return one_place(exact) or "ambiguous_place"
    if not any(token.kind is None and token.text not in STOPWORDS for token in tokens(name, "en")):
        return _with_entry(name, places) or "unknown_place"
    # A district with its own paragraph is not the tower that is named after it.
    if found := _with_entry(name, places) or _in_table(name, language, places.gazetteer):
        return found
    vocabulary = places.library.vocabulary
    heard = " ".join(vocabulary.names_heard_in(name)) if not fold(name).isascii() else ""
    for spelling in filter(None, dict.fromkeys([name, vocabulary.correct_spelling(name), heard])):
        for find in (_with_entry, _by_part, _only_named):
            if found := find(spelling, places):
                return found
    return "unknown_place"


def _in_table(name: str, language: str, gazetteer: Gazetteer) -> Place | Doubt | None:
    if not (found := gazetteer.resolve(name, language)):
        return None
    if not (place := one_place(found)):
        return "ambiguous_place"
    # A district's name does not mean its tram stop.
    return place if kinds_stated(name) or not _SERVICE.search(fold(place.name)) else None


def _with_entry(name: str, places: Places) -> Place | None:
    """Returns a place of which the guides state a fact under this very name."""
    place = Place(name)
    lines = lines_of(places.remarks.of(place), place)
    if not any(is_stated(field, lines) for field in RULES):
        return None
    return _only_named(name, places) or place


def _by_part(name: str, places: Places) -> Place | Doubt | None:
    """Returns the place meant by a part of its name, or by a name that the guides give in brackets."""
    wanted, heads = set(aligned_words(name)), set[str]()
    for passage in places.remarks.holding([name]):
        for text in (passage.section or "", *passage.sentences):
            head, bracketed = opening_name(text), _BRACKETED.match(text)
            if bracketed and name_key(name) in map(name_key, _in_brackets(bracketed[2])):
                heads.add(bracketed[1])
            elif head and wanted < set(aligned_words(head)) and not kinds_of(Place(name)):
                heads.add(head)
    candidates = (head for head in sorted(heads) if not _SERVICE.search(fold(head)))
    sights = {name_key(head): head for head in candidates if _with_entry(head, places)}
    if len(sights) != 1:
        return "ambiguous_place" if sights else None
    (head,) = sights.values()
    return one_place(places.gazetteer.resolve(head, strictness="exact")) or Place(head)


def _only_named(name: str, places: Places) -> Place | None:
    remarks = places.remarks.of(Place(name))
    pattern = Gazetteer([Place(name)]).pattern
    found = ((it.text, pattern.search(fold_aligned(it.text), *span)) for it in remarks for span in it.spans)
    written = (text[slice(*match.span())] for text, match in found if match)
    return next((Place(its_name) for its_name in written if not its_name.islower()), None)


def _in_brackets(text: str) -> list[str]:
    return [part.strip().removeprefix("the ") for part in re.split(r"[,;:]| or ", text)]


def with_other_names(place: Place, passages: Sequence[Passage], places: Places) -> Place:
    """Returns the place with the spellings and second names that these passages use for it."""
    names = names_of(place)
    found: list[str] = []
    for text in (text for passage in passages for text in (passage.heading, *passage.sentences)):
        found += (it for it in re.findall(PROPER, text) if _spelling(it) in map(_spelling, names))
        if (bracketed := _BRACKETED.match(text)) and name_key(bracketed[1]) in map(name_key, names):
            found += (it for it in _in_brackets(bracketed[2]) if _is_second_name(it, bracketed[1]))
    taken = {name_key(name) for other in (place, *places.table) for name in names_of(other)}
    new = {name_key(name): name for name in found if name_key(name) not in taken}
    return replace(place, other_names=(*place.other_names, *new.values()))


def _spelling(name: str) -> str:
    """Returns a name's key without the letters by which transliterations differ."""
    return re.sub(r"(.)\1+", r"\1", re.sub(r"(?<=[gkt])h", "", name_key(name)).replace("y", "i"))


def _is_second_name(other: str, name: str) -> bool:
    """Returns whether the words in brackets are another name, and not a street or a district."""
    shared = (set(aligned_words(other)) & set(aligned_words(name))) - STOPWORDS
    is_name = re.fullmatch(PROPER, other) and " " in other and not _STREET.search(fold(other))
    return bool(is_name and shared and not _SERVICE.search(fold(other)))
