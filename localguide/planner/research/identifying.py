"""The place that a typed name means, and what else the guides call it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from localguide.language.cues import cues_in_turn
from localguide.language.folding import STOPWORDS, fold
from localguide.library.documents import Passage
from localguide.library.place_table.place import SAME_PLACE_METRES, Place, distance_metres
from localguide.pipeline.state import Run
from localguide.places.gazetteer import place_names
from localguide.places.kinds import kinds_of, tokens
from localguide.places.mentions import mentions_in
from localguide.places.subjects import PROPER, level, level_words, name_pattern, opening_name
from localguide.planner.research.filling import RULES, is_stated
from localguide.planner.research.lines import lines_of

Doubt = Literal["unknown_place", "ambiguous_place"]

_SERVICE = re.compile(r"\b(?:hotel|hostel|cafe|restaurant|bar|shop|station|stop|pier|pass|card|line)\b")
_STREET = re.compile(r"\b(?:street|road|avenue|square|district|via|piazza|rua|praca|rue|calle|plaza)\b")
_BRACKETED = re.compile(rf"^(?:The )?({PROPER}) \(([^()]+)\)")


def identify(typed: str, language: str, run: Run) -> Place | Doubt:
    name = re.sub(rf"(?i)^the |(?:,| in) {re.escape(run.city.name)}$", "", typed)
    places = run.library.places
    exact = [place for place in places if _key(place.name) == _key(name)] or [
        place for place in places if _key(name) in map(_key, place.other_names)
    ]
    if exact:
        is_one = all(distance_metres(exact[0], other) <= SAME_PLACE_METRES for other in exact[1:])
        return exact[0] if is_one else "ambiguous_place"
    if not any(token.kind is None and token.text not in STOPWORDS for token in tokens(fold(name), "en")):
        return _with_entry(name, run) or "unknown_place"
    # A district with its own paragraph is not the tower that is named after it.
    if found := _with_entry(name, run) or _in_table(name, language, run):
        return found
    mended = run.library.vocabulary.mend(name)
    heard = " ".join(run.library.vocabulary.names_heard_in(name)) if not fold(name).isascii() else ""
    for spelling in filter(None, dict.fromkeys([name, mended, heard])):
        if found := _with_entry(spelling, run) or _by_part(spelling, run) or _only_named(spelling, run):
            return found
    return "unknown_place"


def _key(name: str) -> str:
    return "".join(level_words(fold(name).removeprefix("the ")))


def _in_table(name: str, language: str, run: Run) -> Place | Doubt | None:
    library, is_ambiguous = run.library, False
    # A name may be in any language, whichever the visitor reads.
    for code in [its.language for its in cues_in_turn("places", language)] if library.places else []:
        if not (written := tokens(fold(name), code)):
            continue
        has_kind = any(token.kind for token in written)
        found = place_names(library, run.city.name, code).mentions(written)
        if found is None:
            is_ambiguous = is_ambiguous or not has_kind
        elif len(found) == 1 and (found[0].start, found[0].end) == (written[0].start, written[-1].end):
            place = found[0].place
            # "Marlin" is not the Marlin tram stop.
            if has_kind or not _SERVICE.search(fold(place.name)):
                return place
    return "ambiguous_place" if is_ambiguous else None


def _with_entry(name: str, run: Run) -> Place | None:
    """A place of which the guides state a fact under this very name."""
    place = Place(name)
    lines = lines_of(mentions_in(run.library).remarks(place), place)
    if not any(is_stated(field, lines) for field in RULES):
        return None
    return _only_named(name, run) or place


def _by_part(name: str, run: Run) -> Place | Doubt | None:
    """By a part of its name, or by one that the guides give in brackets."""
    wanted, heads = set(level_words(name)), set[str]()
    for passage in mentions_in(run.library).holding([name]):
        for text in (passage.section or "", *passage.sentences):
            head, bracketed = opening_name(text), _BRACKETED.match(text)
            if bracketed and _key(name) in map(_key, _in_brackets(bracketed[2])):
                heads.add(bracketed[1])
            elif head and wanted < set(level_words(head)) and not kinds_of(Place(name)):
                heads.add(head)
    sights = {
        _key(head): head
        for head in sorted(heads)
        if not _SERVICE.search(fold(head)) and _with_entry(head, run)
    }
    if len(sights) != 1:
        return "ambiguous_place" if sights else None
    (head,) = sights.values()
    return next((place for place in run.library.places if _key(place.name) == _key(head)), Place(head))


def _only_named(name: str, run: Run) -> Place | None:
    remarks = mentions_in(run.library).remarks(Place(name))
    pattern = name_pattern([name])
    found = ((it.text, pattern.search(level(it.text), *span)) for it in remarks for span in it.spans)
    written = (text[slice(*match.span())] for text, match in found if match)
    return next((Place(its_name) for its_name in written if not its_name.islower()), None)


def _in_brackets(text: str) -> list[str]:
    return [part.strip().removeprefix("the ") for part in re.split(r"[,;:]| or ", text)]


def with_other_names(place: Place, passages: Sequence[Passage], run: Run) -> Place:
    """With the spellings and second names that these passages use for it."""
    names = [place.name, *place.other_names]
    found: list[str] = []
    for text in (text for passage in passages for text in (passage.heading, *passage.sentences)):
        found += (it for it in re.findall(PROPER, text) if _spelling(it) in map(_spelling, names))
        if (bracketed := _BRACKETED.match(text)) and _key(bracketed[1]) in map(_key, names):
            found += (it for it in _in_brackets(bracketed[2]) if _is_second_name(it, bracketed[1]))
    taken = {
        _key(name) for other in (place, *run.library.places) for name in (other.name, *other.other_names)
    }
    return replace(place, other_names=(*place.other_names, *_each_once(found, taken)))


def _spelling(name: str) -> str:
    """Without what transliterations differ by."""
    return re.sub(r"(.)\1+", r"\1", re.sub(r"(?<=[gkt])h", "", _key(name)).replace("y", "i"))


def _is_second_name(other: str, name: str) -> bool:
    """Brackets also hold a street or a district."""
    shared = (set(level_words(other)) & set(level_words(name))) - STOPWORDS
    is_name = re.fullmatch(PROPER, other) and " " in other and not _STREET.search(fold(other))
    return bool(is_name and shared and not _SERVICE.search(fold(other)))


def _each_once(names: Iterable[str], taken: set[str]) -> list[str]:
    return list({_key(name): name for name in names if _key(name) not in taken}.values())
