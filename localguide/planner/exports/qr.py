"""A plan in a QR code, which takes it to a phone that has no network."""

import io
import re

import segno

from localguide.language.catalog import Language
from localguide.planner.exports.text import in_order
from localguide.planner.exports.words import plain
from localguide.plans import Plan, Stop

# Version 20 scans easily from a screen. Version 30 is harder, but better than losing stops.
_EASY_BYTES, _MOST_BYTES = 850, 1700
_MODULE_PIXELS = 4
# Some scanners make a calendar entry of any text that holds this.
_EMBEDDED_COMMAND = re.compile(r"(?<=BEGIN:)(?=V)", re.IGNORECASE)


def as_short_text(plan: Plan, language: Language, most_bytes: int) -> str:
    """For want of room the coordinates go, and then the last stops, which it says. Empty if no stop fits."""
    stops = sum(len(day.stops) for day in plan.days)
    attempts = [(stops, True), *((shown, False) for shown in range(stops, 0, -1))] if stops else []
    texts = (_short_text(plan, language, shown, stops - shown, located) for shown, located in attempts)
    return next((text for text in texts if len(text.encode()) <= most_bytes), "")


def as_qr_svg(plan: Plan, language: Language) -> str:
    """A file of its own, which can also stand inside a page."""
    return _drawn(plan, language, "svg", xmldecl=False, svgclass=None, lineclass=None, omitsize=True).decode()


def as_qr_png(plan: Plan, language: Language) -> bytes:
    return _drawn(plan, language, "png")


def _drawn(plan: Plan, language: Language, kind: str, **options: object) -> bytes:
    needed = len(_short_text(plan, language, sum(len(day.stops) for day in plan.days), 0, False).encode())
    text = as_short_text(plan, language, min(max(needed, _EASY_BYTES), _MOST_BYTES)) or language.say(
        "fact.not_found"
    )
    code, picture = segno.make_qr(text, error="L", encoding="utf-8", eci=not text.isascii()), io.BytesIO()
    code.save(picture, kind, scale=_MODULE_PIXELS, dark="#000", light="#fff", **options)
    return picture.getvalue()


def _short_text(plan: Plan, language: Language, shown: int, left_out: int, located: bool) -> str:
    # Our own words come first, since a phone obeys text that begins with WIFI:, tel: or http:.
    lines = [language.say("export.check_hours")]
    for day in plan.days:
        if shown:
            lines += ["", f"{day.date} {plain(plan.city)}"]
        for entry in in_order(day):
            if not shown:
                break
            name = language.say("export.lunch")
            if isinstance(entry, Stop):
                shown -= 1
                name = plain(entry.name)
                name += f" ({entry.latitude:.4f},{entry.longitude:.4f})" if located else ""
            lines.append(f"{entry.start}-{entry.end} {name}")
    if left_out:
        lines += ["", language.say("export.more_stops", count=left_out)]
    return _EMBEDDED_COMMAND.sub(" ", "\n".join(lines))
