import random
import re
from contextlib import suppress
from datetime import date, datetime

import pytest

from localguide.errors import InputError
from localguide.library.city import City
from localguide.planner.reading import asks_for_plan, change_wishes, dates, is_approval, read_day, read_wishes
from localguide.planner.reading.book import books, cue
from localguide.planner.wishes import Wishes
from localguide.plans import Day, Plan, Stop
from tests.support.sights import PLACES, run_among_sights

TODAY, TOMORROW, FRIDAY, SATURDAY, SUNDAY = (date(2027, 3, day) for day in (10, 11, 12, 13, 14))
ASSUMED = Wishes(first_day=TOMORROW, is_day_assumed=True)
BEFORE = Wishes(first_day=TOMORROW, interests=("views",))
STOPS = ["Tarvel Mosque", "Fennick Palace", "Lantern Museum", "Dunmarrow", "Marlin Tower"]
PLAN = Plan(
    status="draft",
    city="Quillhaven",
    days=[
        Day(
            date=TOMORROW,
            stops=[
                Stop(
                    name=it,
                    start="09:00",
                    end="10:00",
                    latitude=PLACES[it].latitude,
                    longitude=8.2,
                    sources=[],
                )
                for it in STOPS
            ],
        )
    ],
)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(dates, "local_now", lambda city: datetime(2027, 3, 10, 14, 20))


@pytest.fixture
def run(stage):
    return run_among_sights(stage.guide())


def differences(wishes, before):
    return {name: value for name, value in wishes if value != getattr(before, name)}


def on(day, **more):
    return {"first_day": day, "is_day_assumed": False} | more


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("What should I do in Quillhaven? Just the highlights, please", {}),
        (
            "two days, Byzantine history and markets, from Vessa",
            {"days": 2, "interests": ("Byzantine history", "markets"), "origin": "Vessa tram stop"},
        ),
        ("staying near Vessa Pier", {"origin": "Vessa Pier"}),
        ("from Marlin, 3 hours", {"origin": "Marlin Tower", "end": 720}),
        ("a relaxed weekend", on(SATURDAY, days=2, pace="easy")),
        ("from Friday to Sunday", on(FRIDAY, days=3)),
        ("Friday or Saturday", on(FRIDAY)),
        ("3-5 May, 10-4", on(date(2027, 5, 3), days=3, start=600, end=960)),
        ("today", on(TODAY, start=870)),
        ("two days starting today", on(TODAY, days=2, not_before=870)),
        ("Sunday afternoon", on(SUNDAY, start=780, end=1080)),
        ("half a day starting at 10:30", {"start": 630, "end": 870}),
        (
            "48 hours, free things only, not much walking",
            {"days": 2, "free_only": True, "little_walking": True},
        ),
        ("I have a free day", {}),
        ("don't miss the Museum of Ropes and Sails", {"wanted": ("Museum of Ropes and Sails",)}),
        ("skip Fennik Palace, Marlin Tower and Heron Park", {"dropped": (STOPS[1], STOPS[4], "Heron Park")}),
        ("no mosques, churches or palaces", {"dislikes": ("mosques", "churches", "palaces")}),
        ("no mosques, churches and palaces", {"dislikes": ("mosques",), "unread": ("churches", "palaces")}),
        ("nothing religious, modern art", {"dislikes": ("religious",), "interests": ("modern art",)}),
        ("museums are not my thing", {"dislikes": ("museums",)}),
        ("Museums? No thanks.", {"dislikes": ("Museums",)}),
        ("a museum-free day", {"dislikes": ("museum",)}),
        ("no museums except the Lantern Museum", {"dislikes": ("museums",), "wanted": ("Lantern Museum",)}),
        ("not on Monday", {"unread": ("not on Monday",)}),
        ("wheelchair access, under €50", {"unread": ("wheelchair access", "under €50")}),
        ("a rainy day from the Velmar Hotel", {"unread": ("rainy day", "from the Velmar Hotel")}),
        ("two days, bars in the evening", {"days": 2, "interests": ("bars",), "unread": ("in the evening",)}),
        (
            "due giorni, niente musei per favore",
            {"language": "it", "unread": ("due giorni", "niente musei per favore")},
        ),
    ],
)
def test_a_request_is_read(run, said, expected):
    assert differences(read_wishes(said, None, None, run), ASSUMED) == expected


@pytest.mark.parametrize(
    ("language", "said", "liked", "disliked"),
    [
        ("tr", "iki gün, saat 10'da başla, tarih, cami istemiyorum", "tarih", "cami"),
        ("de", "Zwei Tage ab 10 Uhr, Geschichte, Moscheen mag ich nicht", "Geschichte", "Moscheen"),
        ("fr", "deux jours à partir de 10h, histoire, pas de mosquées", "histoire", "mosquées"),
        ("es", "dos días desde las 10, historia, sin mezquitas", "historia", "mezquitas"),
        ("ru", "два дня с 10 утра, история, без мечетей", "история", "мечетей"),
        ("ar", "يومين من الساعة 10، التاريخ، بدون مساجد", "التاريخ", "مساجد"),
        ("zh", "两天，上午10点开始，喜欢历史，不要清真寺", "历史", "清真寺"),
        ("ja", "2日間、10時から、歴史が好き、モスクはなし", "歴史", "モスク"),
        ("ko", "이틀, 10시부터, 역사, 모스크는 빼고", "역사", "모스크"),
    ],
)
def test_each_language_is_read(run, language, said, liked, disliked):
    expected = {"language": language, "days": 2, "start": 600, "interests": (liked,), "dislikes": (disliked,)}
    assert differences(read_wishes(said, None, None, run), ASSUMED) == expected


def test_a_given_day_and_language_win(run):
    wishes = read_wishes("today", SUNDAY, "de", run)
    assert differences(wishes, ASSUMED) == on(SUNDAY, language="de")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("two weeks", "1 to 7 days"),
        ("0 days", "1 to 7 days"),
        ("zehn Tage in der Stadt", "1 bis 7 Tage"),
        ("on 31 February", "no such date"),
        ("this morning", "no room"),
    ],
)
def test_an_impossible_request_is_refused(run, said, cause):
    with pytest.raises(InputError, match=cause):
        read_wishes(said, None, None, run)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("drop the palace", {"dropped": ("Fennick Palace",)}),
        ("drop the museum", {"dropped": ("Lantern Museum",)}),
        ("remove the second stop", {"dropped": ("Fennick Palace",)}),
        ("drop the mosques", {"dropped": ("Tarvel Mosque", "Dunmarrow"), "dislikes": ("mosques",)}),
        ("drop the tower, the palace and Dunmarrow", {"dropped": (STOPS[4], STOPS[1], STOPS[3])}),
        ("don't drop the palace", {"wanted": ("Fennick Palace",)}),
        ("swap the tower for Heron Park", {"dropped": ("Marlin Tower",), "wanted": ("Heron Park",)}),
        ("more museums", {"interests": ("views", "museums")}),
        ("no views", {"dropped": ("Marlin Tower",), "interests": (), "dislikes": ("views",)}),
        ("start later", {"start": 600}),
        ("start 30 minutes earlier", {"start": 510}),
        ("finish an hour later", {"end": 1140}),
        ("start at 11 and finish by 4", {"start": 660, "end": 960}),
        ("slower, less walking", {"pace": "easy", "little_walking": True}),
        ("make it three days from Vessa", {"days": 3, "origin": "Vessa tram stop"}),
        ("Friday instead of Thursday", {"first_day": FRIDAY}),
        ("one more day, step-free", {"days": 2, "unread": ("step-free",)}),
        ("宮殿を外して", {"dropped": ("Fennick Palace",)}),
    ],
)
def test_a_change_is_made(run, change, expected):
    assert differences(change_wishes(BEFORE, change, PLAN, run), BEFORE) == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("drop the mosque", "Tarvel Mosque, Dunmarrow"),
        ("drop the zoo", "nothing in the plan.*start later"),
        ("drop Heron Park", "nothing in the plan"),
        ("drop stop 9", "nothing in the plan"),
        ("add skiing", "no place that fits"),
        ("the palace stinks", "did not understand.*start later"),
        ("swap Marlin Tower and Dunmarrow", "cannot make"),
        ("finish at 8am", "no room"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(run, change, cause):
    with pytest.raises(InputError, match=cause):
        change_wishes(BEFORE, change, PLAN, run)


@pytest.mark.parametrize("language", books())
def test_the_examples_in_an_error_work(run, language):
    before = BEFORE.model_copy(update={"language": language})
    with pytest.raises(InputError, match=books()[language].say("not_understood")) as error:
        change_wishes(before, "xyzzy", PLAN, run)
    examples = re.findall('"(.+?)"', str(error.value))
    changed = {name for it in examples for name in differences(change_wishes(before, it, PLAN, run), before)}
    assert changed - {"end"} == {"dropped", "interests", "start", "little_walking"}


def test_every_language_has_the_messages_and_sound_cues():
    for language, book in books().items():
        assert book.messages.keys() >= books()["en"].messages.keys() - {"day_unreadable"}
        assert not any(cue(language, name).search("") for name in book.cues)


def test_any_jumble_is_read_or_refused(run):
    parts = "no|two days|from|until|at 25|4|11:30|9-5|Friday|3 May|the|palace|Vessa|or|,|drop|swap|for|later"
    parts += "|hour|last|not|Marlin Tower|€|明日|午後3時|halb zehn|à 10h|ﷺ|\u0301|99999999999 days|²|tonight"
    shuffled = random.Random(8)
    for _ in range(60):
        line = " ".join(shuffled.choices(parts.split("|"), k=shuffled.randint(0, 6)))
        with suppress(InputError):
            wishes = read_wishes(line, None, "en", run)
            assert 0 <= wishes.start < (wishes.end or 1440) <= 1440
            assert {*wishes.wanted, *wishes.dropped} <= PLACES.keys()


@pytest.mark.parametrize(
    ("restated", "expected"),
    [
        ("drop the palace", {"dropped": ("Fennick Palace",)}),
        ("drop Marlin Tower", None),
        ("drop the palace, start at 11", None),
        ("unclear", None),
        ("", None),
    ],
)
def test_the_model_restates_a_change_but_adds_nothing(stage, restated, expected):
    stage.model.says(answer=restated)
    run = run_among_sights(stage.guide("scripted"))
    if expected:
        assert differences(change_wishes(BEFORE, "the palace stinks", PLAN, run), BEFORE) == expected
    else:
        with pytest.raises(InputError, match="did not understand"):
            change_wishes(BEFORE, "the palace stinks", PLAN, run)
    assert len(stage.model.calls) == 1


def test_the_model_is_not_asked_what_the_rules_can_read(stage):
    run = run_among_sights(stage.guide("scripted"))
    read_wishes("Zwei Tage, keine Moscheen", None, None, run)
    change_wishes(BEFORE, "drop the palace", PLAN, run)
    assert stage.model.calls == []


@pytest.mark.parametrize(
    ("translation", "days", "dislikes"),
    [("2 days, no museums please", 2, ("museums",)), ("5 days, no museums please", 1, ()), ("", 1, ())],
)
def test_the_model_translates_another_language_faithfully_or_not_at_all(stage, translation, days, dislikes):
    stage.model.says(translation=translation)
    run = run_among_sights(stage.guide("scripted", chat={"languages": ["en", "it"]}))
    wishes = read_wishes("2 giorni, niente musei per favore", None, None, run)
    assert (wishes.language, wishes.days, wishes.dislikes, wishes.interests) == ("it", days, dislikes, ())


@pytest.mark.parametrize(
    "question",
    [
        "What should I do with two days?",
        "plan my Saturday",
        "itinerary for a day",
        "two days, history and markets, from Vessa",
        "İki günde ne yapılır?",
        "Was kann ich in zwei Tagen machen?",
        "Que faire en deux jours ?",
        "¿Qué puedo hacer en dos días?",
        "Что посмотреть за два дня?",
        "ماذا أفعل في يومين؟",
        "帮我规划两天的行程",
        "2日間のプランを立てて",
        "이틀 일정 짜줘",
    ],
)
def test_a_request_for_a_plan_is_heard(question):
    assert asks_for_plan(question)


@pytest.mark.parametrize(
    "question",
    [
        "How many days is the pass valid?",
        "Is two days enough?",
        "I plan to take the ferry, what does it cost?",
        "best day trip",
        "suggest three things to see",
        "What should I do if I lose my passport two days before my flight?",
        "Wie viele Tage gilt der Pass?",
        "2日間で十分ですか",
    ],
)
def test_another_question_is_not(question):
    assert not asks_for_plan(question)


def test_only_plain_assent_is_approval():
    said = "OK|yes please|Looks good, thanks!|tamam|passt|d'accord|sí|да|نعم|好的|はい|좋아요|👍"
    assert all(map(is_approval, said.split("|")))
    assert not any(map(is_approval, ["", "no", "not good", "ok, but start later", "ok?", "thanks", "不好"]))


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("2027-05-03", date(2027, 5, 3)),
        ("tomorrow", TOMORROW),
        ("Sunday", SUNDAY),
        ("domingo", SUNDAY),
        ("3 May 2027", date(2027, 5, 3)),
        ("Monday, May 3rd", date(2027, 5, 3)),
        ("03.04.2027", date(2027, 4, 3)),
        ("12/27/2027", date(2027, 12, 27)),
    ],
)
def test_a_day_is_read(text, day):
    assert read_day(text, City()) == day


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2027", "day or the month"),
        ("2027-02-30", "no such date"),
        ("9999-12-31", "no such date"),
        ("soon", "YYYY-MM-DD"),
        ("not Sunday", "YYYY-MM-DD"),
        ("Tuesday 3 May 2027", "YYYY-MM-DD"),
        ("", "YYYY-MM-DD"),
    ],
)
def test_an_unclear_day_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_day(text, City())
