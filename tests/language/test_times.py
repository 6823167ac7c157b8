from datetime import date

import pytest

from localguide.language.dates import Period, When, mark_days, mark_periods
from localguide.language.durations import Duration, mark_durations
from localguide.language.marked_text import MarkedText
from localguide.language.times import ClockTime, DayPart, mark_times
from tests.support.languages import LANGUAGES


def values(kind, written, code):
    text = MarkedText(written)
    for mark in (mark_days, mark_times, mark_periods, mark_durations):
        mark(text, LANGUAGES.of_text(code))
    return list(text.values(kind).values())


@pytest.mark.parametrize(
    ("code", "written", "clock", "is_exact"),
    [
        ("en", "4:30 p.m.", "16:30", True),
        ("en", "12 am", "00:00", True),
        ("en", "9.15", "09:15", False),
        ("en", "quarter to ten", "09:45", False),
        ("en", "7 in the evening", "19:00", True),
        ("en", "noon", "12:00", True),
        ("de", "halb zehn", "09:30", False),
        ("de", "16 Uhr 30", "16:30", True),
        ("fr", "10h30", "10:30", False),
        ("fr", "à 15 heures", "15:00", True),
        ("es", "las 9 de la mañana", "09:00", True),
        ("ru", "в 3 часа дня", "15:00", True),
        ("ar", "4 مساء", "16:00", True),
        ("zh", "下午三点半", "15:30", True),
        ("ja", "午後4時15分", "16:15", True),
        ("ko", "오전 10시", "10:00", True),
        ("sv", "4 på eftermiddagen", "16:00", True),
    ],
)
def test_a_clock_time_is_read(code, written, clock, is_exact):
    assert values(ClockTime, written, code) == [ClockTime(int(clock[:2]) * 60 + int(clock[3:]), is_exact)]


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "aged 5 and 8"),
        ("en", "25:00"),
        ("fr", "3 heures"),
        ("ja", "3時間"),
        ("zh", "慢一点"),
        ("ru", "2 дня"),
    ],
)
def test_another_number_is_no_time(code, written):
    assert values(ClockTime, written, code) == []


def test_a_part_of_the_day_is_not_tomorrow_or_late():
    assert values(DayPart, "mañana por la tarde", "es") == [DayPart("afternoon")]
    assert values(DayPart, "mañana, más tarde", "es") == []


@pytest.mark.parametrize(
    ("code", "written"),
    [("en", "May 3-5"), ("en", "3rd to 5th May"), ("de", "3. bis 5. Mai"), ("zh", "5月3日到5日")],
)
def test_a_range_of_dates_is_read(code, written):
    (period,) = values(Period, written, code)
    assert period.days(date(2027, 3, 10)) == [date(2027, 5, day) for day in (3, 4, 5)]


def test_a_length_may_hold_its_own_number_and_is_no_date():
    assert values(Duration, "이틀", "ko") == values(Duration, "يومين", "ar") == [Duration("day", 2)]
    assert values(When, "Ich bin zwei Tage hier", "de") == []
