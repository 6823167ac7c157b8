"""A plan and a fact sheet for an invented town, with one of everything that a front must show."""

from datetime import date

from localguide.plans import Day, Fact, FactSheet, Lunch, Plan, Stop, Walk
from localguide.reply import Notice, Source


def _fact(value, title, when="2026-05"):
    source = Source(title=title, location="sights.md", section="Visiting", date=when, quote=f"{value}.")
    return Fact(value=value, sources=[source])


def _stop(name, start, end, latitude, longitude, walk=None, notices=(), **facts):
    position = Source(
        title=name, location="places.csv", date="2026-03", quote=f"{name}: {latitude}, {longitude}"
    )
    return Stop(
        name=name,
        start=start,
        end=end,
        latitude=latitude,
        longitude=longitude,
        walk=walk,
        facts=facts,
        notices=list(notices),
        sources=[position, *(source for fact in facts.values() for source in fact.sources)],
    )


def sample_sheet() -> FactSheet:
    return FactSheet(
        place="Lantern Museum",
        fields={
            "what_it_is": _fact("A museum of ships' lamps in the old customs house", "Lantern Museum"),
            "where": _fact("4 Quay Street", "Lantern Museum"),
            "hours": _fact("09:00-17:00", "Lantern Museum"),
            "closed_days": _fact("Closed on Mondays", "Lantern Museum"),
            "price": _fact("12 crowns", "Old Guide to Velmora", "2019"),
            "how_to_get_there": Fact(),
            "time_to_allow": Fact(),
        },
        notices=[Notice(code="old_source", text="The price is from 2019, and has probably changed.")],
        seconds=0.4,
    )


def sample_plan() -> Plan:
    found = {name: fact for name, fact in sample_sheet().fields.items() if fact.sources}
    old = Notice(code="old_source", text="Its hours or price are from 2019, and have probably changed.")
    unknown = Notice(code="hours_unknown", text="The guides give no opening hours. Check before you go.")
    first = [
        _stop(
            "Lantern Museum", "09:10", "10:40", 45.4312, 12.3301, Walk(metres=520, minutes=10), [old], **found
        ),
        _stop("Çınar Tower", "10:50", "11:50", 45.4345, 12.3342, Walk(metres=630, minutes=10), [unknown]),
        _stop(
            "Salt & Spice Market",
            "13:30",
            "14:30",
            45.4468,
            12.3481,
            Walk(metres=2270, minutes=35, far=True),
            hours=_fact("Daily 08:00-19:00", "Markets"),
            price=_fact("Free", "Markets"),
        ),
    ]
    second = [
        _stop("Heron Gardens", "09:00", "10:00", 45.4201, 12.3105),
        _stop(
            "Chapel of the Tides",
            "10:10",
            "10:55",
            45.4222,
            12.3149,
            Walk(metres=540, minutes=10),
            [Notice(code="undated", text="The date of its hours or price is unknown.")],
            hours=_fact("10:00-16:00", "Churches", None),
        ),
        _stop("Rope Walk", "11:00", "11:45", 45.4239, 12.3161, Walk(metres=270, minutes=5)),
    ]
    return Plan(
        status="final",
        city="Velmora",
        timezone="Europe/Rome",
        days=[
            Day(
                date=date(2027, 5, 4),
                origin="Harbour Station",
                stops=first,
                lunch=Lunch(start="11:55", end="12:55"),
            ),
            Day(date=date(2027, 5, 5), stops=second),
        ],
        notices=[Notice(code="estimates", text="Walks are estimates from the straight line.")],
        seconds=1.2,
    )
