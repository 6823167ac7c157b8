from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localguide.language.durations import minutes_to_allow
from localguide.language.hours.opening import opening_on

MONDAY = date(2027, 5, 3)
DAYS = {name: MONDAY + timedelta(at) for at, name in enumerate(("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"))}

# The text, then for each day asked about its hours: "-" is shut. A day is of the week above, or of 2027.
KNOWN = """
Wednesday–Monday 10:00–18:00 => Mo 10-18 | Tu - | Su 10-18
W–M 10:00–22:00, Tu 10:00–17:00 => Mo 10-22 | Tu 10-17
Su–Th 10:00–18:00, F,Sa 10:00–20:00 => Th 10-18 | Fr 10-20 | Sa 10-20
Sunday–Thursday 12:00–06:00, Friday Saturday 12:00–08:00 => Su 12-24 | Fr 12-24
Monday–Saturday 10:00–23:30; Sun 10:00–22:00 => Sa 10-23:30 | Su 10-22
M–Sa 11:30–14:00, 18:00–23:00 => Mo 11:30-14 18-23 | Su -
11:30–14:00, 17:30–23:00 daily => Su 11:30-14 17:30-23
9:00-12:00, 14:00-18:00 Mon-Fri => Mo 9-12 14-18 | Sa -
M-Sa 8:30AM-5PM, Su 9AM-6PM => Mo 8:30-17 | Su 9-18
Mon-Fri 5PM-12AM, Sat-Sun 3PM-12AM => Mo 17-24 | Su 15-24
Mon.-Fri. 9 a.m. to 5 p.m. => Mo 9-17 | Sa -
weekday 10AM–9PM, public holiday 10AM-8:30PM, closed on Sunday => Fr 10-21 | Sa - | Su -
weekdays 9-5, weekends and holidays 10-2 => Mo 9-17 | Su 10-14
9AM-noon => Mo 9-12
noon to midnight => Mo 12-24
1-5pm => Mo 13-17
9-12, 2-6 => Mo 9-12 14-18
9:00-5:00 => Mo 9-17
9.30–16.30 => Mo 9:30-16:30
10h-18h30 => Mo 10-18:30
0900-1700 => Mo 9-17
11:00～23:30 => Mo 11-23:30
10am to 5am the next day => Mo 10-24
Daily 07:00–03:00 next day => Mo 7-24
Sa 22:00-03:00 => Sa 22-24 | Su -
24 hours daily => Mo 0-24
Open 24h => Mo 0-24
sunrise to dusk => Mo 9-16
between 9am and 5pm => Mo 9-17
10-18 Mon-Fri, 10-14 Sat => Mo 10-18 | Sa 10-14 | Su -
10-18 Mon, Wed, Fri => Mo 10-18 | Tu - | Fr 10-18
10-18 Mon-Fri, Sat 10-14 => Mo 10-18 | Sa 10-14
Mon-Fri 9-17 Sat 10-14 => Mo 9-17 | Sa 10-14 | Su -
9-17 Mon-Fri 10-14 Sat => Mo 9-17 | Sa 10-14 | Su -
10:00-18:00, Tu 10:00-17:00 => Mo 10-18 | Tu 10-17
10:00-18:00 (Fri, Sat 10:00-20:00) => Mo 10-18 | Fr 10-20
Daily 10-18, Sundays until 14:00 => Mo 10-18 | Su 10-14
9-17, Tuesday to Sunday => Mo - | Tu 9-17
daily except Monday 9-17 => Mo - | Tu 9-17
daily except Monday, 9-17 => Mo - | Tu 9-17
9-17 daily except Mon, Tue => Tu - | We 9-17
9-17 (except Mondays) => Mo - | Tu 9-17
9-17 closed Mondays => Mo - | Tu 9-17
9-17 Monday closed => Mo - | Tu 9-17
Closed Monday, Tue-Sun 10-18 => Mo - | Tu 10-18
Mon closed Tue-Sun 10-18 => Mo - | Tu 10-18
9-18, closed 12-13 => Mo 9-12 13-18
9-18, closed Friday 12:00–14:30 => Th 9-18 | Fr 9-12 14:30-18
9-18; closed Fridays until 14:30 => Th 9-18 | Fr 14:30-18
9-18, closed Sundays and Friday mornings => Su - | Fr 13-18
9-18, closed during prayer times => Fr 9-18
9-18, closed during Friday prayers => Th 9-18 | Fr 9-12 14:30-18
9-18, closed Mondays except public holidays => Mo - | Tu 9-18
Daily 11:00–20:00 (last entrance 19:30) => Mo 11-20
9am-6pm, last entry 4:30 => Mo 9-17
Mo-Fr 9-19 (last entry 18:00), Sa 9-14 (last entry 13:00) => Mo 9-18:30 | Sa 9-13:30
Mo-Fr 9-19, Sa 9-14. Last admission one hour before closing => Mo 9-18:30 | Sa 9-13:30
Apr–Oct 9–19, Nov–Mar 9–17 => 04-01 9-19 | 03-31 9-17 | 12-01 9-17
9-19 (Apr-Oct), 9-17 (Nov-Mar) => 07-01 9-19 | 01-05 9-17
15 April to 30 October 9:00-19:00 => 04-14 - | 04-15 9-19 | 10-31 -
Apr 15–Oct 30 9–19 => 04-14 - | 10-30 9-19
Apr-Oct: Mo-Fr 9-19, Sa 10-16; Nov-Mar: Mo-Fr 9-17 => Sa 10-16 | 01-09 - | 01-08 9-17
Apr-Oct 9-19, Sun 10-14 => Su 10-14 | 01-10 -
Tu-Su 9-17, Apr-Oct 9-19 => Mo - | Tu 9-19 | 01-05 9-17
summer 8-19, winter 9-17 => Mo 9-17
daily 9-19 (winter 9-17) => Mo 9-17
Summer (Apr-Oct) 9-19; winter (Nov-Mar) 9-17 => Mo 9-19
9-17, closed Mondays and 25 December => Mo - | 12-25 - | 12-24 9-17
9-17, closed Dec 24-26, Jan 1 and May 1 => 12-26 - | 01-01 - | 05-01 - | 12-27 9-17
9-17, closed 25 and 26 December => 12-25 - | 12-26 - | 12-24 9-17
9-17, closed Mondays in January => Mo 9-17 | 01-04 - | 01-05 9-17
9-17, closed on the first Monday of the month => Mo - | 05-10 9-17
9-17, closed 2nd and last Tuesday => Tu 9-17 | 05-11 - | 05-25 -
The museum is open from 9am to 5pm, Tuesday to Sunday (as of May 2024). => Mo - | Tu 9-17
The museum opens at 9:00 and closes at 17:00. It is not open on Mondays. => Mo - | Tu 9-17
Monday: closed, Tuesday: 9-17, Wednesday: closed, Thursday: 10-17 => Mo - | Tu 9-17 | We - | Th 10-17
9-17, closed 12:30-13:30 for lunch => Mo 9-12:30 13:30-17
The Sunday Market is open 9-17 on Fridays => Fr 9-17 | Su -
24/7 => Mo 0-24
Mo-Fr 09:00-12:00,13:00-17:00; We off; PH off => Mo 9-12 13-17 | We - | Sa -
Mo-Su 09:00-17:00; Mo[1] off => Mo - | 05-10 9-17
week 01-20 Mo-Fr 09:00-17:00 => Mo 9-17 | 07-05 -
Pazartesi hariç her gün 09:00-17:00 => Mo - | Tu 9-17
Salı-Pazar 09.00-17.00, Cuma günleri kapalı => Mo - | Fr - | Su 9-17
Di–So 10–18 Uhr, donnerstags geschlossen => Mo - | Th - | Su 10-18
Tous les jours sauf le mardi, de 9h à 18h => Mo 9-18 | Tu -
mar-dom 10:00-18:00 => Mo - | Tu 10-18
De martes a domingo de 10 a 18 h, cerrado el 25 de diciembre => Mo - | Tu 10-18 | 12-25 -
Со вторника по воскресенье с 10:00 до 18:00, кроме среды => Mo - | We - | Su 10-18
يوميا من ٩:٠٠ إلى ١٧:٠٠، مغلق يوم الجمعة والسبت => Mo 9-17 | Fr - | Sa -
周二至周日 9:00-17:00（16:00停止入馆），周一闭馆 => Mo - | Tu 9-16:30
10時～18時、火曜休館 => Mo 10-18 | Tu -
月～金 午前9時～午後5時 => Mo 9-17 | Sa -
09:00~18:00, 매주 월요일 휴관 => Mo - | Tu 9-18
"""
UNKNOWN = """
Closed on Tuesdays => Mo 0-24 | Tu -
Topkapı Palace is closed on Tuesdays (Moon guidebook, about 2015). => Mo 0-24 | Tu -
closed on Sundays and during the two main religious holidays => Mo 0-24 | Su -
On Mondays the museum is closed => Mo - | Tu 0-24
Open Tuesday to Sunday => Mo - | Tu 0-24
Open daily => Mo 0-24
daily except Monday => Mo - | Tu 0-24
Closed for restoration => Mo -
Temporarily closed => Mo -
open daily but Monday => Mo - | Tu 0-24
The palace doesn't open on Tuesdays => Mo 0-24 | Tu -
The mosque shuts to sightseers during each of the five daily prayers => Fr 0-24
Tu off => Mo 0-24 | Tu -
"""
UNREADABLE = """
Every year at the end of August 17:00-21:00 on Friday, Saturday, Sunday => Fr - | 08-06 -
Every year on a Saturday at the end of March, 17:00-05:00 => Sa - | 03-06 -
The station was closed for rebuilding as of May 2026 => 07-01 -
9-17, closed until March 2028 => Mo -
by appointment => Mo 0-24
Mo-Fr 9-17 by appointment => Mo 9-17 | Sa -
9-17, may be closed in bad weather => Mo 9-17
9-17, closed every other Monday => Mo - | Tu 9-17
9-17 except Friday 12-14 => Th 9-17 | Fr -
9-18, closed Mon, Fri 12-14 => Mo - | Fr - | Tu 9-18
daily except Mon, Tue 9-17 => Tu - | We 9-17
mid-April to mid-October 9-19 => 04-02 - | Mo 9-19 | 10-30 -
summer 9-19 => 01-05 -
9-19, closed in winter => 01-05 -
9-17, Monday by appointment => Mo - | Tu 9-17
9-17, no visitors on Fridays => Fr - | Sa 9-17
The streets are closed to cars => Mo 0-24
Reopens in 2028 => Mo -
18:00-late => Mo 18-24
Mo-Fr from 10:00 => Mo 10-24 | Sa -
Mo-Fr 10:00-12:00 "ring first" => Mo 10-12
45:00-99:00 => Mo 0-24
"""


def cases(table, certainty):
    return [(*line.split(" => "), certainty) for line in table.strip().splitlines()]


def written(spans):
    def clock(minutes):
        return f"{minutes // 60}:{minutes % 60:02}".removesuffix(":00")

    return " ".join(f"{clock(start)}-{clock(end)}" for start, end in spans) or "-"


@pytest.mark.parametrize(
    ("text", "expected", "certainty"),
    [*cases(KNOWN, "known"), *cases(UNKNOWN, "unknown"), *cases(UNREADABLE, "unreadable")],
)
def test_hours_are_read(text, expected, certainty):
    for name, hours in (part.split(" ", 1) for part in expected.split(" | ")):
        opening = opening_on(DAYS.get(name) or date.fromisoformat(f"2027-{name}"), text, None)
        assert (name, written(opening.spans), opening.certainty) == (name, hours, certainty)


@pytest.mark.parametrize(
    "closed",
    [
        "Tuesdays",
        "Closed on Tuesdays",
        "Mon, Tue",
        "Monday; Tuesday",
        "daily except Tuesday",
        "火曜日",
        "4 May",
    ],
)
def test_closed_days_need_not_say_closed(closed):
    assert opening_on(DAYS["Tu"], "9-17", closed).spans == ()
    assert written(opening_on(DAYS["We"], "9-17", closed).spans) == "9-17"


@pytest.mark.parametrize("closed", ["", "none", "never", "open daily", "public holidays", "Daily 9-17"])
def test_no_closed_day_leaves_the_hours(closed):
    opening = opening_on(MONDAY, "9-17", closed)
    assert (written(opening.spans), opening.certainty) == ("9-17", "known")


def test_nothing_given_is_unknown_and_too_much_is_unreadable():
    assert opening_on(MONDAY, None, None).spans == ((0, 1440),)
    assert opening_on(MONDAY, None, None).certainty == "unknown"
    assert opening_on(MONDAY, "9-17, " * 5000, None).certainty == "unreadable"


PIECES = st.sampled_from(
    sorted({word for line in (KNOWN + UNREADABLE).splitlines() for word in line.split(" => ")[0].split()})
)
TEXTS = st.lists(PIECES | st.sampled_from(["-", ",", "0", "31", "Feb", "0th"]), max_size=9).map(" ".join)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(TEXTS, TEXTS)
def test_any_words_give_spans_in_order_and_a_closure_always_holds(hours, closed):
    edges = [edge for span in opening_on(MONDAY, hours, closed).spans for edge in span]
    assert edges == sorted(set(edges)) and all(0 <= edge <= 1440 for edge in edges)
    assert opening_on(MONDAY, hours, "Closed on Mondays").spans == ()


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Allow at least half a day for the palace", 210),
        ("1–2 hours", 90),
        ("two to three hours", 150),
        ("about 45 minutes", 45),
        ("an hour and a half", 90),
        ("two and a half hours", 150),
        ("1½ hours", 90),
        ("1.5 hrs", 90),
        ("1h30", 90),
        ("1 hour 15 minutes", 75),
        ("half an hour", 30),
        ("30 minutes to an hour", 45),
        ("an hour or two", 90),
        ("a couple of hours", 120),
        ("a full day", 420),
        ("Built in 1453, with a hall", None),
        ("0 minutes", None),
        ("", None),
    ],
)
def test_time_to_allow(text, minutes):
    assert minutes_to_allow(text) == minutes
