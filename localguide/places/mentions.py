"""The sentences of the guides that are about a place."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal
from weakref import WeakKeyDictionary

from localguide.language.folding import UNSPACED, fold
from localguide.library.chunking import SHORT_PASSAGE
from localguide.library.documents import Passage
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.places.kinds import MODES, tokens
from localguide.places.subjects import (
    Span,
    begins_listing,
    is_bearing,
    is_label,
    level_words,
    name_pattern,
    named_at,
    opening_name,
    opens,
)

Tie = Literal["subject", "implied", "loose", "passing"]

_PLACES_REMEMBERED = 4000
_UNSPACED = re.compile(f"[{UNSPACED}]")
# "Marlin Tower" and "History of Marlin Tower", but not "Cafés in Marlin Tower".
_BEFORE_IN_HEADING = re.compile(
    r"[\W\d]*(?:(?:a |the )?history of |visit(?:ing)? |what to see (?:in|at) |inside |about |"
    r"(?:getting|how to get) to |tickets (?:to|for) )?(?:the )?"
)
_ON_VISITING = re.compile(
    r"(?:(?:visit(?:ing|ors?)?|practical(?:ities)?|info(?:rmation)?|opening|hours|times|tickets?|prices?|"
    r"admission|access|getting|there|overview|and|&) ?)+"
)
_END_OF_LISTING = re.compile(r"(?i)\((?:last )?updated [^()]*\)\.?$")
_ANOTHER_THING = re.compile(
    r"(?i)(?:nearby|next door|opposite|across|behind|beside|close by|further|beyond|another|there (?:is|are)|"
    r"an? (?!(?:adult |single |entry )?(?:ticket|visit)))\b"
)


@dataclass(frozen=True)
class Remark:
    """A sentence that names a place, or stands among those that do."""

    passage: Passage
    position: int
    tie: Tie
    """`subject` opens with its name, and `implied` carries on from that, or from a heading. `loose` is about
    it among other things. `passing` only names it."""
    spans: tuple[Span, ...]
    """Where it is named."""
    in_listing: bool
    under_its_heading: bool

    @property
    def text(self) -> str:
        return self.passage.sentences[self.position]


class Mentions:
    def __init__(self, passages: Sequence[Passage], places: Sequence[Place] = ()) -> None:
        self._passages = passages
        self._main_names = {" ".join(level_words(place.name)) for place in places}
        self._rows: defaultdict[str, list[int]] = defaultdict(list)
        words_of = cache(level_words)
        for row, passage in enumerate(passages):
            for word in {word for written in passage.headed_text.split() for word in words_of(written)}:
                self._rows[word].append(row)
        self._unspaced = sorted(
            {row for word in self._rows if _UNSPACED.match(word) for row in self._rows[word]}
        )
        self.remarks = lru_cache(_PLACES_REMEMBERED)(self._remarks)
        self.count = lru_cache(_PLACES_REMEMBERED)(self._count)

    def about(self, place: Place) -> list[tuple[Passage, str]]:
        """In the guides' order."""
        return [(remark.passage, remark.text) for remark in self.remarks(place) if remark.tie != "passing"]

    def _count(self, place: Place) -> int:
        """How many passages name it."""
        if not (passages := self.holding(names := self._names(place))):
            return 0
        name, kind = name_pattern(names), fold(place.kind or "")
        return sum(any(named_at(text, name, kind) for text in passage.sentences) for passage in passages)

    def _remarks(self, place: Place) -> tuple[Remark, ...]:
        return tuple(self.remarks_in(self.holding(self._names(place)), place))

    def remarks_in(self, passages: Sequence[Passage], place: Place) -> Iterator[Remark]:
        name, kind = name_pattern(self._names(place)), fold(place.kind or "")
        # In the listing of Marlin Tower, "Tower: daily…" begins no other.
        own_labels = tuple(f"{word}: " for word in place.name.split())
        for passage in passages:
            yield from self._follow(passage, name, kind, own_labels)

    def holding(self, names: Sequence[str]) -> list[Passage]:
        """The passages that have every word of one of the names."""
        rows: set[int] = set()
        for its_words in filter(None, map(level_words, names)):
            if _UNSPACED.search("".join(its_words)):
                texts = ((row, self._passages[row].headed_text) for row in self._unspaced)
                rows.update(row for row, text in texts if its_words[0] in "".join(level_words(text)))
            else:
                rarest, *others = sorted((self._rows.get(word, []) for word in its_words), key=len)
                rows |= set(rarest).intersection(*others[:2])
        return [self._passages[row] for row in sorted(rows)]

    def _names(self, place: Place) -> list[str]:
        others = (name for name in place.other_names if " ".join(level_words(name)) not in self._main_names)
        return [name.removeprefix("The ") for name in (place.name, *others)]

    def _follow(
        self, passage: Passage, name: re.Pattern[str], kind: str, own_labels: tuple[str, ...]
    ) -> Iterator[Remark]:
        """Keeps track of the subject from one sentence to the next."""
        headings: list[str] = [passage.title, *(passage.section.split(" › ") if passage.section else [])]
        *above, heading = headings
        is_under = any(_heads(it, name, kind) for it in above)
        in_section = _heads(heading, name, kind) or (is_under and bool(_ON_VISITING.fullmatch(fold(heading))))
        is_home, lead = in_section or is_under, passage.lead or ""
        spans = named_at(lead, name, kind)
        is_led = bool(spans) and opens(lead, spans[0])
        is_listing = is_led and is_label(lead, spans[0][1])
        is_subject = is_listing or (in_section and (is_led or not opening_name(lead)))
        length = 0
        for position, text in enumerate(passage.sentences):
            spans, other = named_at(text, name, kind), opening_name(text)
            # A short paragraph shares its passage with the next one.
            is_next_listing = is_listing and position > 0 and length < SHORT_PASSAGE and begins_listing(text)
            is_other_place = other is not None and self._is_place(other, text)
            length += len(text) + 1
            tie: Tie | None
            if spans and opens(text, spans[0]):
                tie, is_subject, is_listing = "subject", True, is_listing or is_label(text, spans[0][1])
            elif spans:
                is_aside = is_other_place or all(is_bearing(text, span) for span in spans)
                tie = "passing" if is_other_place or (is_aside and not is_home) else "loose"
                is_subject = is_subject and not is_aside
            elif is_listing and text.startswith(own_labels):
                tie = "implied"
            elif is_other_place or is_next_listing or (not is_listing and _ANOTHER_THING.match(text)):
                tie, is_subject = "loose" if is_home and not is_other_place else None, False
            elif other:
                tie, is_subject = "loose" if is_home or is_subject else None, is_subject and is_listing
            else:
                tie = "implied" if is_subject else "loose" if is_home else None
            is_listing = is_listing and is_subject
            if tie:
                yield Remark(passage, position, tie, tuple(spans), is_listing, in_section)
            if is_listing and _END_OF_LISTING.search(text):
                is_subject = is_listing = False

    def _is_place(self, name: str, text: str) -> bool:
        return (
            " ".join(level_words(name)) in self._main_names
            or is_label(text, text.index(name) + len(name))
            or any(token.kind not in {None, *MODES} for token in tokens(fold(name), "en"))
        )


def _heads(heading: str, name: re.Pattern[str], kind: str) -> bool:
    return any(
        _BEFORE_IN_HEADING.fullmatch(fold(heading[:start]))
        and not re.match(r",| and | & | to ", heading[end:])
        for start, end in named_at(heading, name, kind)
    )


_known: WeakKeyDictionary[Library, Mentions] = WeakKeyDictionary()


def mentions_in(library: Library) -> Mentions:
    if library not in _known:
        _known[library] = Mentions(library.passages, library.places)
    return _known[library]
