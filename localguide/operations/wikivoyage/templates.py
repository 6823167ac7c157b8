"""The words that Wikivoyage's listings and other templates stand for. An unknown template is dropped."""

import calendar
import re
from contextlib import suppress
from dataclasses import replace

from babel.numbers import is_currency

from localguide.errors import InputError
from localguide.library.guide_dates import parse_date
from localguide.library.place_table.coordinates import parse_point
from localguide.library.place_table.place import Place

Fields = dict[str, str]

KINDS = frozenset({"see", "do", "buy", "eat", "drink", "sleep", "go"})
_DAYS = dict(zip(("M", "Tu", "W", "Th", "F", "Sa", "Su"), calendar.day_name, strict=True))
# Not the M of "9 A.M." or "5 P M".
_DAY = re.compile(rf"(?<!(?<![A-Za-z])[AaPp][. ])(?<!(?<![A-Za-z])[AaPp]\. )\b(?:{'|'.join(_DAYS)})\b")
_UNITS = {
    **{unit: f" {unit}" for unit in ("km", "m", "cm", "mm", "ft", "g", "kg", "lb", "oz", "l", "ml", "mph")},
    **{f"{unit}2": f" {unit}²" for unit in ("km", "m", "cm", "ft")},
    **{f"{unit}3": f" {unit}³" for unit in ("km", "m", "ft")},
    "c": "°C",
    "f": "°F",
    "kilometer": " km",
    "meter": " m",
    "mi": " miles",
    "mile": " miles",
    "foot": " ft",
    "in": " inches",
    "yd": " yards",
    "ha": " hectares",
    "acre": " acres",
    "gal": " gallons",
    "knot": " knots",
    "mi2": " square miles",
    "kmh": " km/h",
}
_SIGNS = {"ndash": "–", "mdash": "—", "nbsp": " ", "!": "|", "=": "="}
_AS_WRITTEN = {"iata", "icao", "faa lid", "phone", "nowrap", "small", "big", "abbr", "station"}
_RANGE_WORDS = {"-", "–", "to", "and", "or", "by", "x"}


def listing_name(fields: Fields) -> str:
    """Returns the name, or its best substitute, since one that Wikidata supplies is not in the wikitext."""
    return fields.get("name") or fields.get("wikipedia", "").replace("_", " ") or fields.get("alt", "")


def listing_paragraph(fields: Fields) -> str:
    """Returns a listing as sentences that each name its place, so that each can be quoted alone."""
    name = listing_name(fields)
    label = f"{name} ({fields['alt']})" if fields.get("alt", name) != name else name
    subject = name or "this place"
    edited = _last_edited(fields)
    # The page's date is that of its newest edit, which says nothing of this listing's age.
    age = f" (as of {_in_words(edited)})" if edited else ""
    facts = (
        ("The address of {} is {}", fields.get("address"), ""),
        ("{} takes place: {}", _when(fields), ""),
        ("{} is held at {}", fields.get("location"), ""),
        ("The opening hours of {} are {}", _hours(fields), age),
        ("The price at {} is {}", fields.get("price"), age),
        ("Check-in at {} is {}", fields.get("checkin"), ""),
        ("Check-out at {} is {}", fields.get("checkout"), ""),
        ("Directions to {}: {}", fields.get("directions"), ""),
        ("The phone number of {} is {}", fields.get("phone") or fields.get("tollfree"), ""),
    )
    sentences = [": ".join(filter(None, [label, fields.get("content") or fields.get("description")]))]
    sentences += (form.format(subject, value.rstrip(".")) + note for form, value, note in facts if value)
    return " ".join(
        sentence if re.search(r"""[.!?。]["”')]*$""", sentence) else f"{sentence}."
        for sentence in sentences
        if sentence
    )


def listing_place(template: str, fields: Fields, page: Place) -> Place | None:
    """Returns a listing as a place, or None for an event or one with no name.

    `page` holds what every listing of the page shares: its source, date and file.
    """
    name = listing_name(fields)
    if not name or template == "event":
        return None
    date = _last_edited(fields) or page.date
    kind = fields.get("type", template).lower()
    others = (other.strip() for other in re.split(r"[,;、]| / | or ", fields.get("alt", "")))
    place = replace(
        page,
        name=name,
        other_names=tuple(dict.fromkeys(other for other in others if other and other != name)),
        kind=kind if kind in KINDS else None,
        date=date,
    )
    if hours := _hours(fields):
        place = replace(place, hours=hours, hours_source=page.source, hours_date=date)
    if price := fields.get("price"):
        place = replace(place, price=price, price_source=page.source, price_date=date)
    with suppress(InputError):
        latitude, longitude = parse_point(fields.get("lat", ""), fields.get("long", ""))
        place = replace(place, latitude=latitude, longitude=longitude)
    return place


def _hours(fields: Fields) -> str:
    return _DAY.sub(lambda day: _DAYS[day[0]], fields.get("hours", ""))


def _when(fields: Fields) -> str:
    def day(prefix: str) -> str:
        month = fields.get(f"{prefix}month", "")
        if month.isdecimal() and len(month) <= 2 and 1 <= int(month) <= 12:
            month = calendar.month_name[int(month)]
        year = fields.get(f"{prefix}year", "")
        return " ".join(filter(None, [fields.get(f"{prefix}date"), month, year if year.isdigit() else ""]))

    days = " to ".join(filter(None, [day(""), day("end")]))
    return ", ".join(filter(None, [days, fields.get("frequency")]))


def _last_edited(fields: Fields) -> str | None:
    with suppress(InputError):
        return parse_date(fields.get("lastedit"))
    return None


def _in_words(date: str) -> str:
    return f"{calendar.month_name[int(date[5:7])]} {date[:4]}" if len(date) > 4 else date


def template_words(written_name: str, fields: Fields) -> str:
    """Returns the words that a template stands for, or none."""
    name, first, second = written_name.lower(), fields.get("1", ""), fields.get("2", "")
    if name in _UNITS and first:
        return first + (f"–{second}" if second[:1].isdigit() else "") + _UNITS[name]
    if name == "convert":
        parts = [fields.get(str(n), "") for n in range(1, 5 if second in _RANGE_WORDS else 3)]
        return " ".join(parts[:-1]) + _UNITS.get(parts[-1].lower(), f" {parts[-1]}")
    if name in _AS_WRITTEN:
        return first
    if name in {"lang", "rint"}:
        return second
    # A currency's template is named by its code.
    if re.fullmatch("[A-Z]{3}", written_name) and first[:1].isdigit():
        return first + (f"–{second}" if second[:1].isdigit() else "") + f" {written_name}"
    if not fields and is_currency(written_name):
        return f" {written_name} "
    return _SIGNS.get(name, "")


def region_paragraphs(fields: Fields) -> list[str]:
    """Returns a paragraph for each district in a list of regions."""
    paragraphs = []
    for key, name in fields.items():
        if region := re.fullmatch(r"(region\d+)name", key):
            items, description = fields.get(f"{region[1]}items"), fields.get(f"{region[1]}description")
            paragraphs.append(
                name + (f" ({items})" if items else "") + (f": {description}" if description else "")
            )
    return paragraphs


def climate_rows(fields: Fields) -> list[list[str]]:
    """Returns a climate template as a table, with its header."""
    degrees, depth = ("°F", " inches") if fields.get("units", "").lower() == "imperial" else ("°C", " mm")
    measures = {"high": degrees, "low": degrees, "precip": depth}
    rows = [["Month", "Average high", "Average low", "Precipitation"]]
    for month in calendar.month_name[1:]:
        values = [(fields.get(month[:3].lower() + measure), unit) for measure, unit in measures.items()]
        if any(value for value, _ in values):
            rows.append([month, *(value + unit if value else "" for value, unit in values)])
    return rows
