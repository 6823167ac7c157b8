"""Each export, read back as the program that gets it would read it."""

import io
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import gpxpy
import lxml.etree
import lxml.html
import pymupdf
import pytest
import zxingcpp
from icalendar import Calendar
from PIL import Image

from localguide.planner.exports.formats import FORMATS, as_gpx, as_html, as_ics
from localguide.planner.exports.qr import as_qr_png, as_qr_svg, as_short_text
from localguide.planner.exports.text import as_text
from localguide.plans import Day, Fact
from localguide.reply import Notice, Source
from tests.support.languages import ENGLISH, LANGUAGES
from tests.support.sample_plan import sample_plan

PLAN = sample_plan()
STOPS = [stop for day in PLAN.days for stop in day.stops]
NAMES = [stop.name for stop in STOPS]
ODD = "<img src=x> & ]]> {x} {{7}} [9]; a,b\r\nEND:VEVENT\nBEGIN:VEVENT\x00\x1b\x0b\ufffe\ud83d\u202e"


def changed(model=PLAN, **fields):
    return model.model_copy(update=fields)


def plan_of(text):
    """Has `text` wherever a guide or a visitor can put words."""
    source = Source.model_construct(title=text, location=text, section=f"{text}.", date=text, quote=text)
    notices = [Notice.model_construct(code="planted", text=text)]
    facts = {"hours": Fact.model_construct(value=text, sources=[source])}
    stop = changed(STOPS[0], name=text, facts=facts, notices=notices, sources=[source])
    return changed(city=text, notices=notices, days=[changed(PLAN.days[0], origin=text, stops=[stop])])


def long_plan(days):
    def stop(number):
        return changed(STOPS[0], name=f"Музей старинных фонарей {number}")

    dates = [PLAN.days[0].date + timedelta(day) for day in range(days)]
    return changed(days=[Day(date=it, stops=[stop(f"{it.day}-{n}") for n in range(6)]) for it in dates])


def scanned(png):
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(png)))
    return code.text


def events_of(plan):
    return Calendar.from_ical(as_ics(plan, ENGLISH)).events


def test_the_text_has_the_day_in_order_with_its_walks_and_doubts():
    assert as_text(PLAN, ENGLISH)[0].split("\n\n")[0].splitlines() == [
        "Day 1: Tuesday, 4 May 2027",
        "From Harbour Station",
        "  ↓ Walk about 10 min, 520 m (estimate)",
        "09:10–10:40 Lantern Museum [1]",
        "  Hours: 09:00-17:00 [2]",
        "  Closed: Closed on Mondays [3]",
        "  Price: 12 crowns [4]",
        "  ! Its hours or price are from 2019, and have probably changed.",
        "  ↓ Walk about 10 min, 630 m (estimate)",
        "10:50–11:50 Çınar Tower [5]",
        "  ! The guides give no opening hours. Check before you go.",
        "11:55–12:55 Lunch",
        "  ↓ Walk about 35 min, 2.3 km (estimate) — far: a tram, bus or boat may be needed",
        "13:30–14:30 Salt & Spice Market [6]",
        "  Hours: Daily 08:00-19:00 [7]",
        "  Price: Free [8]",
    ]


def test_each_mark_points_to_the_source_of_its_own_line():
    text, sources = as_text(PLAN, ENGLISH)
    marked = re.findall(r"^(?:\S+|  \w+:) (.+) \[(\d+)\]$", text, re.MULTILINE)
    assert [int(number) for _, number in marked] == list(range(1, len(sources) + 1))
    assert all(words in sources[int(number) - 1].quote for words, number in marked)


def test_a_guides_words_make_neither_a_mark_nor_a_line():
    text, sources = as_text(plan_of(ODD), ENGLISH)
    assert (set(re.findall(r"\[\d+\]", text)), len(sources)) == ({"[1]"}, 1)
    assert len(text.splitlines()) == len(as_text(plan_of("plain"), ENGLISH)[0].splitlines())


def test_the_calendar_has_the_citys_times_and_each_stops_doubts_and_sources():
    calendar = Calendar.from_ical(as_ics(PLAN, ENGLISH))
    museum = calendar.events[0]
    assert [it["summary"] for it in calendar.events] == [*NAMES[:2], "Lunch", *NAMES[2:]]
    assert (museum.start, museum.duration) == (datetime(2027, 5, 4, 7, 10, tzinfo=UTC), timedelta(minutes=90))
    assert (museum["geo"].latitude, museum["geo"].longitude) == (45.4312, 12.3301)
    for words in ("Price: 12 crowns", "probably changed", "Velmora, Visiting, 2019", "estimates"):
        assert words in museum["description"]
    assert [zone["tzid"] for zone in calendar.timezones] == ["Europe/Rome"]


def test_without_a_time_zone_times_float_and_a_day_may_end_at_midnight():
    day = changed(PLAN.days[1], stops=[changed(STOPS[0], start="23:00", end="24:00")])
    [event] = events_of(changed(timezone=None, days=[day]))
    assert (event.start, event.end) == (datetime(2027, 5, 5, 23), datetime(2027, 5, 6))


def test_a_stop_keeps_its_uid_when_the_plan_changes():
    before = [it["uid"] for it in events_of(PLAN)]
    day = changed(PLAN.days[1], stops=[changed(STOPS[-1], start="15:00", end="16:00")])
    assert len(set(before)) == len(before)
    assert [it["uid"] for it in events_of(changed(days=[day], id="other"))] == before[-1:]


def test_the_gpx_has_every_stop_and_a_route_a_day():
    gpx = gpxpy.parse(as_gpx(PLAN, ENGLISH))
    assert [(it.name, it.latitude, it.longitude) for it in gpx.waypoints] == [
        (it.name, it.latitude, it.longitude) for it in STOPS
    ]
    assert [[point.name for point in route.points] for route in gpx.routes] == [NAMES[:3], NAMES[3:]]
    assert "no opening hours" in gpx.waypoints[1].description


def test_the_page_loads_nothing_and_lists_the_sources_of_its_marks():
    page = lxml.html.fromstring(as_html(PLAN, ENGLISH))
    assert page.xpath("//h3/bdi/text()") == NAMES
    assert page.xpath("//@src | //@href | //script") == []
    sources = [it.text_content() for it in page.xpath("//ol[@class='sources']/li")]
    assert len(set(sources)) == len(sources)
    [mark] = page.xpath("//p[bdi='12 crowns']/sup/text()")
    assert sources[int(mark.strip("[]")) - 1].startswith("Old Guide to Velmora")
    assert all(notice.text in page.text_content() for it in (PLAN, *STOPS) for notice in it.notices)


def test_odd_words_stay_text_in_every_file():
    plan = plan_of(ODD)
    assert [it["summary"][:17] for it in events_of(plan)] == ["<img src=x> & ]]>", "Lunch"]
    gpx = lxml.etree.fromstring(as_gpx(plan, ENGLISH).encode())
    assert gpx.findtext("{*}wpt/{*}name").startswith("<img src=x> & ]]> {x} {{7}}")
    page = lxml.html.fromstring(as_html(plan, ENGLISH))
    assert page.xpath("//img") == []
    assert page.xpath("//h3/bdi/text()")[0].startswith("<img src=x> & ]]> {x} {{7}}")
    assert "BEGIN:V" not in scanned(as_qr_png(plan, ENGLISH))
    assert as_short_text(plan_of("WIFI:S:x;;"), ENGLISH, 850).startswith(ENGLISH.say("export.check_hours"))


def test_short_text_gives_up_the_coordinates_and_then_the_last_stops():
    located = as_short_text(PLAN, ENGLISH, 850)
    assert "10:50-11:50 Çınar Tower (45.4345,12.3342)" in located
    bare = as_short_text(PLAN, ENGLISH, len(located.encode()) - 1)
    assert bare == re.sub(r" \(.*\)", "", located)
    cut = as_short_text(PLAN, ENGLISH, 440)
    assert cut.endswith("may be needed\n\n3 more stops are not shown here.") and "Spice Market" in cut
    for most in range(0, 700, 7):
        text = as_short_text(PLAN, ENGLISH, most)
        assert len(text.encode()) <= most
        assert not text or "Check before you go" in text


def test_short_text_has_the_start_and_the_warnings():
    notices = [ENGLISH.notice("plan.shut", wish="Old Mint"), ENGLISH.notice("plan.added", places="Rope Walk")]
    days = [PLAN.days[0], changed(PLAN.days[1], origin=ENGLISH.say("way.here"), stops=STOPS[:1])]
    text = as_short_text(changed(days=days, notices=notices), ENGLISH, 850)
    assert "Velmora\nFrom Harbour Station\n09:10" in text and "Velmora\nFrom your position\n" in text
    assert f"! {notices[0].text}" in text and "Added" not in text
    assert len(re.findall(r"Lantern Museum .* \*1\n", text)) == 2
    assert text.count(f"*1 {STOPS[0].notices[0].text}") == 1
    assert "! …\n" in as_short_text(changed(notices=notices * 50), ENGLISH, 1700)


def test_a_scanner_reads_the_code():
    with pymupdf.open(stream=as_qr_svg(PLAN, ENGLISH).encode(), filetype="svg") as picture:
        drawn = picture[0].get_pixmap().tobytes("png")
    assert scanned(drawn) == scanned(as_qr_png(PLAN, ENGLISH)) == as_short_text(PLAN, ENGLISH, 850)


def test_the_code_grows_before_it_loses_a_stop_and_then_says_how_many():
    assert scanned(as_qr_png(long_plan(3), ENGLISH)).count("Музей") == 18
    text = scanned(as_qr_png(long_plan(7), ENGLISH))
    assert text.endswith(f"{42 - text.count('Музей')} more stops are not shown here.")


@pytest.mark.parametrize("language", [*LANGUAGES.codes, "sw"])
def test_every_language_can_be_exported(language):
    plan = changed(language=language, days=PLAN.days[:1])
    assert LANGUAGES[language].say("export.lunch") in as_text(plan, LANGUAGES[language])[0]
    assert lxml.html.fromstring(as_html(plan, LANGUAGES[language])).get("dir") == (
        "rtl" if language == "ar" else "ltr"
    )


def test_a_plan_with_no_days_has_no_stops_in_any_form():
    plan = changed(status="not_found", days=[])
    assert (as_text(plan, ENGLISH), as_short_text(plan, ENGLISH, 850), events_of(plan)) == (("", []), "", [])
    assert all(kind.content(plan, ENGLISH) for kind in FORMATS.values())


def test_exporting_needs_no_graph():
    script = "import sys, localguide.planner.exports; sys.exit('langgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_point_on_the_meridian_has_no_exponent_in_the_calendar():
    day = PLAN.days[0]
    stop = day.stops[0].model_copy(update={"latitude": 51.4779, "longitude": -0.00005})
    plan = PLAN.model_copy(update={"days": [day.model_copy(update={"stops": [stop]})]})
    assert "GEO:51.4779;-0.00005" in as_ics(plan, ENGLISH)
