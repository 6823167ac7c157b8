"""Draws the card of the place that a reply is about."""

import re
from collections.abc import Sequence
from html import escape

from localguide.language.catalog import Language
from localguide.language.formatting import distance
from localguide.library.place_table.place import Place, distance_metres
from localguide.pipeline.freshness import is_old
from localguide.reply import NamedPlace
from localguide.settings.kiosk import Location
from localguide.web.maps.place_map import sketch
from localguide.web.page.qr import qr_figure


def card_for(
    named: Sequence[NamedPlace], places: Sequence[Place], language: Language, here: Location | None
) -> str:
    """Returns the HTML for a reply's `places`. It is empty where one of them has left the table since."""
    names = {it.name for it in named}
    rows = {it.named: it for it in reversed(places) if it.name in names}
    if not named or any(it not in rows for it in named):
        return ""
    place, *listed = (rows[it] for it in named)
    facts = [
        _fact(language.say(f"fact.{key}"), value, _provenance(source or place.location, date, language))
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


def _provenance(source: str, date: str | None, language: Language, *, may_change: bool = True) -> str:
    when = f'<bdi class="place-date">{escape(date or language.say("source.undated"))}</bdi>'
    if may_change and date and is_old(date):
        warning = f'<strong class="place-old">{when} · {escape(language.say("card.old"))}</strong>'
        return f"{warning} <bdi>{escape(source)}</bdi>"
    return f"{when} · <bdi>{escape(source)}</bdi>"


def _position(place: Place, language: Language) -> str:
    if place.latitude is None or place.longitude is None:
        return ""
    point = ",".join(re.sub(r"\.?0+$", "", f"{degrees:.6f}") for degrees in (place.latitude, place.longitude))
    provenance = _provenance(place.source or place.location, place.date, language, may_change=False)
    return (
        f'<details class="place-code"><summary>{escape(language.say("card.to_phone"))}</summary>'
        f"{qr_figure(f'geo:{point}', language.say('card.scan_place'))}"
        f'<small><bdi dir="ltr">{point.replace(",", ", ")}</bdi><br>{provenance}</small></details>'
    )
