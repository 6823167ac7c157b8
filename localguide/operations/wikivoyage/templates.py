"""The words that Wikivoyage's small templates stand for. Any other template is decoration, and is dropped."""

import calendar
import re

from localguide.operations.wikivoyage.listings import Fields

_UNITS = {
    "c": "°C",
    "f": "°F",
    "km": " km",
    "kilometer": " km",
    "m": " m",
    "meter": " m",
    "cm": " cm",
    "mm": " mm",
    "mi": " miles",
    "mile": " miles",
    "ft": " ft",
    "foot": " ft",
    "in": " inches",
    "yd": " yards",
    "kg": " kg",
    "lb": " lb",
    "ha": " hectares",
    "acre": " acres",
    "km2": " km²",
    "mi2": " square miles",
    "kmh": " km/h",
    "mph": " mph",
}
_SIGNS = {"ndash": "–", "mdash": "—", "nbsp": " ", "!": "|", "=": "="}
_AS_WRITTEN = {"iata", "icao", "faa lid", "phone", "nowrap", "small", "big", "abbr", "station"}
_RANGE_WORDS = {"-", "–", "to", "and", "or", "by", "x"}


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
