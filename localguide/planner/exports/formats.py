"""The files that a plan can become: a calendar, a map's waypoints, a page to print, or a QR code."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Literal
from uuid import NAMESPACE_URL, uuid5
from zoneinfo import ZoneInfo

from gpxpy.gpx import GPX, GPXRoute, GPXRoutePoint, GPXWaypoint
from icalendar import Calendar, Event
from icalendar.prop import vInline

from localguide.language.catalog import Language
from localguide.language.formatting import plain_line, source_line
from localguide.planner.exports import words
from localguide.planner.exports.qr import as_qr_png, as_qr_svg
from localguide.planner.exports.text import Citations
from localguide.planner.exports.words import credits, day_heading, description, in_order, meal_text, slot_of
from localguide.plans import Day, Meal, Plan, Stop, Withdrawn
from localguide.support.templates import templates_in

_templates = templates_in("localguide.planner.exports")
_FIRST_EXPORT = datetime(2026, 1, 1, tzinfo=UTC)


def as_ics(plan: Plan, language: Language) -> str:
    """Returns a calendar. Where the city has no time zone, times show as written on any clock."""
    calendar = Calendar()
    calendar.add("prodid", "-//localguide//plan//EN")
    calendar.add("version", "2.0")
    for day in plan.days:
        for entry in in_order(day):
            calendar.add_component(_event(entry, day, plan, language))
    for slot in plan.withdrawn:
        event = _bare_event(slot, plain_line(slot.name) or language.say(f"export.{slot.kind}"), plan)
        event.add("status", "CANCELLED")
        calendar.add_component(event)
    if dates := [day.date for day in plan.days] + [slot.date for slot in plan.withdrawn]:
        calendar.add_missing_timezones(min(dates) - timedelta(days=1), max(dates) + timedelta(days=2))
    return str(calendar.to_ical().decode())


def _event(entry: Stop | Meal, day: Day, plan: Plan, language: Language) -> Event:
    if isinstance(entry, Stop):
        summary, place, about = plain_line(entry.name), entry.name, [description(entry, language)]
    else:
        summary, place = meal_text(entry, language), entry.place or ""
        about = [plain_line(entry.advice or ""), *(source_line(it, language) for it in entry.sources)]
    event = _bare_event(slot_of(entry, day.date), summary, plan)
    event.add("status", "CONFIRMED")
    if place:
        event.add("location", f"{plain_line(place)}, {plain_line(plan.city)}")
    if entry.latitude is not None:
        # The library would write a small number with an exponent, which the format does not allow.
        event["geo"] = vInline(f"{Decimal(str(entry.latitude)):f};{Decimal(str(entry.longitude)):f}")
    about += [plain_line(notice.text) for notice in plan.notices] if entry is day.stops[0] else credits(plan)
    if any(about):
        event.add("description", "\n\n".join(filter(None, about)))
    return event


def _bare_event(slot: Withdrawn, summary: str, plan: Plan) -> Event:
    """Returns an event that replaces any earlier one for the same place and day when it is imported."""
    event, now = Event(), datetime.now(UTC)
    key = "/dinner" if slot.kind == "dinner" else plain_line(slot.name)
    event.add("uid", str(uuid5(NAMESPACE_URL, f"localguide:{plain_line(plan.city)}/{slot.date}/{key}")))
    event.add("dtstamp", now)
    # It rises with the clock, so that a fresh plan also replaces an older one that was changed.
    event.add("sequence", max(int((now - _FIRST_EXPORT).total_seconds()), 0) + plan.revision)
    event.add("dtstart", _moment(slot.date, slot.start, plan.timezone))
    event.add("dtend", _moment(slot.date, slot.end, plan.timezone))
    event.add("summary", summary)
    return event


def _moment(day: date, clock: str, zone: str | None) -> datetime:
    hours, minutes = map(int, clock.split(":"))  # A day may end at 24:00.
    midnight = datetime.combine(day, time(), ZoneInfo(zone) if zone else None)
    return midnight + timedelta(hours=hours, minutes=minutes)


def as_gpx(plan: Plan, language: Language) -> str:
    """Returns each stop as a waypoint, and each day as a route."""
    gpx = GPX()
    gpx.creator = "localguide"
    gpx.name = language.say("export.title", city=plain_line(plan.city))
    gpx.description = "\n".join(plain_line(notice.text) for notice in plan.notices) or None
    gpx.copyright_author = " ".join(credits(plan)) or None
    for number, day in enumerate(plan.days, 1):
        route = GPXRoute(name=day_heading(number, day, language), number=number)
        gpx.routes.append(route)
        for stop in day.stops:
            name, when = plain_line(stop.name), f"{day.date} {stop.start}–{stop.end}"
            about = f"{when}\n{description(stop, language)}"
            gpx.waypoints.append(GPXWaypoint(stop.latitude, stop.longitude, name=name, description=about))
            route.points.append(GPXRoutePoint(stop.latitude, stop.longitude, name=name, description=when))
    return gpx.to_xml("1.1")


def as_html(plan: Plan, language: Language) -> str:
    """Returns one page to print, which loads nothing."""
    return _templates.get_template("plan.html.jinja").render(
        plan=plan,
        language=language,
        words=words,
        plain_line=plain_line,
        source_line=source_line,
        citations=Citations(with_quotes=False),
        qr=as_qr_svg(plan, language) if plan.days else "",
    )


@dataclass(frozen=True)
class Format:
    """A kind of file, and the function that writes it."""

    media_type: str
    write: Callable[[Plan, Language], str | bytes]
    disposition: Literal["inline", "attachment"] = "inline"
    """Whether a browser shows it or saves it."""

    def content(self, plan: Plan, language: Language) -> bytes:
        written = self.write(plan, language)
        return written.encode() if isinstance(written, str) else written


FORMATS = {
    "ics": Format("text/calendar", as_ics, "attachment"),
    "gpx": Format("application/gpx+xml", as_gpx, "attachment"),
    "html": Format("text/html", as_html),
    "svg": Format("image/svg+xml", as_qr_svg),
    "png": Format("image/png", as_qr_png),
}
"""By the file's suffix."""
