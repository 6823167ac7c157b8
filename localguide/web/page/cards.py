"""The card of the one place that a reply is about. A wrong card is worse than none."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

from localguide.language.catalog import Language
from localguide.language.cues import cues_or_english
from localguide.language.folding import fold, words
from localguide.language.formatting import distance
from localguide.library.place_table.place import Place, distance_metres
from localguide.library.search import Library
from localguide.pipeline.freshness import is_old
from localguide.places.gazetteer import place_names
from localguide.places.kinds import tokens
from localguide.reply import Reply, Source
from localguide.web.maps.place_map import Here, sketch
from localguide.web.page.qr import qr_figure

if TYPE_CHECKING:
    from localguide.assistant import Assistant


def card_for(question: str, reply: Reply, guide: "Assistant", language: Language, here: Here | None) -> str:
    """HTML, or nothing where the reply is not plainly about one place of the table."""
    if reply.status not in {"answered", "quoted"} or not reply.sources:
        return ""
    library = guide.live_index.library()
    if cited := _rows_cited(reply, library.places):
        # On one line, it is the distance between two places.
        is_list = "\n" in reply.text
        return _card(cited[0], library.places, cited[1:], language, here) if is_list else ""
    place = _subject(question, reply, library, guide.city_name, language.code)
    return _card(place, library.places, [], language, here) if place else ""


def _rows_cited(reply: Reply, places: Sequence[Place]) -> list[Place]:
    """The places of a reply that was worked out from their coordinates."""
    rows = {(it.location, f"{it.name}: {it.latitude}, {it.longitude}"): it for it in places}
    cited = [(source.location, source.quote) for source in reply.sources]
    return [rows[row] for row in cited] if all(row in rows for row in cited) else []


def _subject(question: str, reply: Reply, library: Library, city: str, language: str) -> Place | None:
    spoken = list(dict.fromkeys([language, reply.language]))
    asked = _asked_about(question, spoken, library, city)
    if asked is None or len(asked) > 1:
        return None
    # An exchange rate beside a price says nothing of the subject.
    guides = [source for source in reply.sources if not source.location.startswith(("http://", "https://"))]
    headed = {_headed_by(source, library, city) for source in guides}
    if not asked:
        place = headed.pop() if len(headed) == 1 else None
        if place is None or any(
            cues_or_english("question", it).hears("refers_back", question) for it in spoken
        ):
            return place
        # The question may be about a fountain or a person that the place's section tells of.
        shared = _capitalised(question) & _capitalised(" ".join(source.quote for source in guides))
        is_other = shared - _own_words(place, city) or _names_another(question, place, library, city)
        return None if is_other else place
    [place] = asked
    if not headed <= {place, None}:
        return None
    if place in headed:
        return place
    # A district lends its name to its pier, and a sight is a landmark for the café beside it.
    is_landmark = any(
        cues_or_english("places", it).hears(cue, question) for it in spoken for cue in ("near", "nearest")
    )
    is_named = any(_names_in_full(f"{it.section or ''} {it.quote}", place) for it in reply.sources)
    return place if is_named and not is_landmark else None


def _asked_about(question: str, spoken: list[str], library: Library, city: str) -> set[Place] | None:
    for cues in (cues_or_english("places", code) for code in spoken):
        written = tokens(cues["ending"].sub(" , ", fold(question)), cues.language)
        if (mentions := place_names(library, city, cues.language).mentions(written)) is None:
            return None
        if mentions:
            return {mention.place for mention in mentions}
    return set()


def _headed_by(source: Source, library: Library, city: str) -> Place | None:
    """The place whose name is a whole heading above the quotation, unless a lower heading moves on."""
    headings = [source.title, *(source.section or "").split(" › ")]
    for depth in reversed(range(len(headings))):
        spellings = _spellings(headings[depth])
        named = [place for place in library.places if not spellings.isdisjoint(_all_spellings(place))]
        if len(named) > 1:
            return None
        if named:
            below = " ".join(headings[depth + 1 :])
            own = {word for name in _all_spellings(named[0]) for word in name.split()}
            kinds = (token for token in tokens(fold(below), library.language) if token.text not in own)
            moves_on = any(token.kind not in {None, "sight"} for token in kinds)
            return None if moves_on or _names_another(below, named[0], library, city) else named[0]
    return None


def _names_another(text: str, place: Place, library: Library, city: str) -> bool:
    own = _own_words(place, city)
    return any(library.vocabulary.is_name(word) for word in words(text) if word not in own)


def _own_words(place: Place, city: str) -> set[str]:
    return set(words(" ".join([city, place.name, *place.other_names])))


def _capitalised(text: str) -> set[str]:
    return {fold(word) for word in re.findall(r"(?<=[^.!?] )\w{2,}", text) if word[0].isupper()}


def _names_in_full(text: str, place: Place) -> bool:
    written = f" {' '.join(words(text))} "
    return any(f" {name} " in written for name in _all_spellings(place))


@lru_cache(maxsize=20_000)
def _all_spellings(place: Place) -> set[str]:
    return {spelling for name in (place.name, *place.other_names) for spelling in _spellings(name)}


def _spellings(name: str) -> set[str]:
    """With and without what follows in brackets."""
    return {" ".join(words(part)).removeprefix("the ") for part in (name, name.partition("(")[0])} - {""}


def _card(
    place: Place, places: Sequence[Place], listed: Sequence[Place], language: Language, here: Here | None
) -> str:
    facts = [
        _fact(language.say(f"fact.{key}"), value, _vouching(source or place.location, date, language))
        for key, value, source, date in (
            ("hours", place.hours, place.hours_source, place.hours_date),
            ("price", place.price, place.price_source, place.price_date),
        )
        if value
    ]
    if here and (metres := distance_metres(here, place)) < float("inf"):
        start = f"<bdi>{escape(here.name)}</bdi>" if here.name else ""
        facts.append(
            _fact(
                language.say("card.from_here"),
                language.say("card.straight", length=distance(metres, language)),
                start,
            )
        )
    others = " · ".join(f"<bdi>{escape(name)}</bdi>" for name in place.other_names[:2])
    parts = [
        f'<p class="place-name"><bdi>{escape(place.name)}</bdi></p>',
        f'<p class="place-also">{others}</p>' if others else "",
        f'<dl class="place-facts">{"".join(facts)}</dl>' if facts else "",
        f'<p class="place-more"><button class="pill" data-do="research" data-place="{escape(place.name)}">'
        f"{escape(language.say('page.fact_sheet'))}</button></p>",
        sketch(place, places, listed, here, language),
        _position(place, language),
    ]
    return (
        f'<div class="place-card" role="group" aria-label="{escape(place.name)}" '
        f'lang="{language.code}" dir="{language.direction}">{"".join(parts)}</div>'
    )


def _fact(name: str, value: str, note_html: str) -> str:
    note = f"<small>{note_html}</small>" if note_html else ""
    return f"<div><dt>{escape(name)}</dt><dd><bdi>{escape(value)}</bdi>{note}</dd></div>"


def _vouching(source: str, date: str | None, language: Language, *, may_change: bool = True) -> str:
    when = f'<bdi class="place-date">{escape(date or language.say("source.undated"))}</bdi>'
    if may_change and date and is_old(date):
        warning = f'<strong class="place-old">{when} · {escape(language.say("card.old"))}</strong>'
        return f"{warning} <bdi>{escape(source)}</bdi>"
    return f"{when} · <bdi>{escape(source)}</bdi>"


def _position(place: Place, language: Language) -> str:
    if place.latitude is None or place.longitude is None:
        return ""
    point = ",".join(re.sub(r"\.?0+$", "", f"{degrees:.6f}") for degrees in (place.latitude, place.longitude))
    vouching = _vouching(place.source or place.location, place.date, language, may_change=False)
    return (
        f'<details class="place-code"><summary>{escape(language.say("card.to_phone"))}</summary>'
        f"{qr_figure(f'geo:{point}', language.say('card.scan_place'))}"
        f'<small><bdi dir="ltr">{point.replace(",", ", ")}</bdi><br>{vouching}</small></details>'
    )
