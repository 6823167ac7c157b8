"""A plan for a calendar."""

from datetime import UTC, date, datetime, time, timedelta
from uuid import NAMESPACE_URL, uuid5
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from localguide.language.catalog import Language
from localguide.planner.exports.text import in_order
from localguide.planner.exports.words import description, plain
from localguide.plans import Day, Lunch, Plan, Stop


def as_ics(plan: Plan, language: Language) -> str:
    """Where the city has no time zone, times are floating: they show as written on any clock."""
    calendar = Calendar()
    calendar.add("prodid", "-//localguide//plan//EN")
    calendar.add("version", "2.0")
    for day in plan.days:
        for entry in in_order(day):
            calendar.add_component(_event(entry, day, plan, language))
    if plan.days:
        first, last = plan.days[0].date, plan.days[-1].date
        calendar.add_missing_timezones(first - timedelta(days=1), last + timedelta(days=2))
    return str(calendar.to_ical().decode())


def _event(entry: Stop | Lunch, day: Day, plan: Plan, language: Language) -> Event:
    event, name = Event(), plain(entry.name) if isinstance(entry, Stop) else ""
    # Importing the plan again then updates its events, and does not double them.
    event.add("uid", str(uuid5(NAMESPACE_URL, f"localguide:{plain(plan.city)}/{day.date}/{name}")))
    event.add("dtstamp", datetime.now(UTC))
    event.add("dtstart", _moment(day.date, entry.start, plan.timezone))
    event.add("dtend", _moment(day.date, entry.end, plan.timezone))
    event.add("summary", name or language.say("export.lunch"))
    if isinstance(entry, Stop):
        event.add("location", f"{name}, {plain(plan.city)}")
        event.add("geo", (entry.latitude, entry.longitude))
        notices = [plain(notice.text) for notice in plan.notices] if entry is day.stops[0] else []
        event.add("description", "\n\n".join([description(entry, language), *notices]))
    return event


def _moment(day: date, clock: str, zone: str | None) -> datetime:
    hours, minutes = map(int, clock.split(":"))  # A day may end at 24:00.
    midnight = datetime.combine(day, time(), ZoneInfo(zone) if zone else None)
    return midnight + timedelta(hours=hours, minutes=minutes)
