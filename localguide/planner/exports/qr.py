"""A plan in a QR code, which takes it to a phone that has no network."""

import io
import re
from itertools import accumulate

import segno

from localguide.language.catalog import Language
from localguide.language.formatting import plain_line
from localguide.planner.exports.words import credits, in_order, slot_of, start_line
from localguide.plans import NOTICES_OF_A_CHANGE, Plan, Stop

# Version 20 scans easily from a screen. Version 30 is harder, but better than losing stops.
EASY_BYTES, _MOST_BYTES = 850, 1700
MODULE_PIXELS = 4
_MOST_WARNING_BYTES = 600
# A credit has its own place, and the code gives no way between stops for an estimate to be about.
_NO_WARNINGS = (*NOTICES_OF_A_CHANGE, "map_credit", "estimates")
# Some scanners make a calendar entry of any text that holds this.
_EMBEDDED_COMMAND = re.compile(r"(?<=BEGIN:)(?=V)", re.IGNORECASE)


def without_commands(text: str) -> str:
    """Returns the text with nothing inside it that a scanner would act on."""
    return _EMBEDDED_COMMAND.sub(" ", text)


def qr_code(text: str) -> segno.QRCode:
    return segno.make_qr(text, error="L", encoding="utf-8", eci=not text.isascii())


def as_short_text(plan: Plan, language: Language, most_bytes: int) -> str:
    """Returns the plan in so many bytes, or nothing.

    The coordinates go first, and then the last stops. No stop is shown without its warnings.
    """
    stops = sum(len(day.stops) for day in plan.days)
    attempts = [(stops, True), *((shown, False) for shown in range(stops, 0, -1))] if stops else []
    texts = (_short_text(plan, language, shown, stops - shown, located) for shown, located in attempts)
    return next((text for text in texts if len(text.encode()) <= most_bytes), "")


def qr_text(plan: Plan, language: Language) -> str:
    """Returns what a plan's code holds. It grows past the easy size only to keep stops."""
    needed = len(_short_text(plan, language, sum(len(day.stops) for day in plan.days), 0, False).encode())
    room = min(max(needed, EASY_BYTES), _MOST_BYTES)
    return as_short_text(plan, language, room) or language.say("fact.not_found")


def as_qr_svg(plan: Plan, language: Language) -> str:
    """Returns an SVG file, which can also stand inside a page."""
    return _drawn(plan, language, "svg", xmldecl=False, svgclass=None, lineclass=None, omitsize=True).decode()


def as_qr_png(plan: Plan, language: Language) -> bytes:
    return _drawn(plan, language, "png")


def _drawn(plan: Plan, language: Language, kind: str, **options: object) -> bytes:
    code, picture = qr_code(qr_text(plan, language)), io.BytesIO()
    code.save(picture, kind, scale=MODULE_PIXELS, dark="#000", light="#fff", **options)
    return picture.getvalue()


def _short_text(plan: Plan, language: Language, shown: int, left_out: int, located: bool) -> str:
    # Our own words come first, since a phone obeys text that begins with WIFI:, tel: or http:.
    lines = [language.say("export.check_hours")]
    lines += _plan_warnings(plan)
    # Many stops have the same warning, so each is written once, as a footnote.
    footnotes: dict[str, str] = {}
    for day in plan.days:
        if shown:
            lines += ["", f"{day.date} {plain_line(plan.city)}"]
            lines += [start_line(day.origin, language)] if day.origin else []
        for entry in in_order(day):
            if not shown:
                break
            if not isinstance(entry, Stop):
                name = language.say(f"export.{slot_of(entry, day.date).kind}")
            else:
                shown -= 1
                name = plain_line(entry.name)
                name += f" ({entry.latitude:.4f},{entry.longitude:.4f})" if located else ""
                warnings = [plain_line(it.text) for it in entry.notices]
                if entry.walk and entry.walk.far:
                    warnings.append(language.say("export.walk_far"))
                name += "".join(f" {footnotes.setdefault(it, f'*{len(footnotes) + 1}')}" for it in warnings)
            lines.append(f"{entry.start}-{entry.end} {name}")
    if footnotes:
        lines += ["", *(f"{mark} {warning}" for warning, mark in footnotes.items())]
    if left_out:
        lines += ["", language.say("export.more_stops", count=left_out)]
    lines += (line for credit in credits(plan) for line in ("", credit))
    return without_commands("\n".join(lines))


def _plan_warnings(plan: Plan) -> list[str]:
    """Returns the warnings about the whole plan, as far as they leave room for its stops."""
    lines = [f"! {plain_line(it.text)}" for it in plan.notices if it.code not in _NO_WARNINGS]
    sizes = accumulate(len(line.encode()) for line in lines)
    fitting = [line for line, size in zip(lines, sizes, strict=True) if size <= _MOST_WARNING_BYTES]
    return fitting if fitting == lines else [*fitting, "! …"]
