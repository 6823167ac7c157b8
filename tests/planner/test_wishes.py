import json
import random
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

import pytest

from localguide.errors import InputError
from localguide.language.catalog import Languages
from localguide.language.cues import cues
from localguide.library.city import City
from localguide.pipeline.understanding.query import Query
from localguide.planner.wishes import Wishes, timing
from localguide.planner.wishes.addressee import is_for_draft
from localguide.planner.wishes.approval import is_approval
from localguide.planner.wishes.changes import (
    AddDislike,
    AddPlace,
    DropPlace,
    SetDays,
    SetStay,
    Undo,
    apply_changes,
)
from localguide.planner.wishes.classifier import WishClassifier
from localguide.planner.wishes.reading import read_changes, read_wishes
from localguide.planner.wishes.timing import read_day
from localguide.plans import Day, Plan, Stop
from tests.support.languages import LANGUAGES
from tests.support.sights import PLACES, run_among_sights
from tests.support.town import write_guides

TODAY, TOMORROW, FRIDAY, SATURDAY, SUNDAY = (date(2027, 3, day) for day in (10, 11, 12, 13, 14))
ASSUMED = Wishes(first_day=TOMORROW, is_day_assumed=True)
BEFORE = Wishes(first_day=TOMORROW, interests=("views",))
POLISH, UNCLEAR = "dwa dni, proszę bez żadnych muzeów", "the palace stinks"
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
    monkeypatch.setattr(timing, "local_now", lambda city: datetime(2027, 3, 10, 14, 20))


class Reader:
    def __init__(self, guide):
        self.run, self._classifier = run_among_sights(guide), guide._assistant.wish_classifier

    def request(self, said, first_day=None, language=None):
        return read_wishes(said, first_day, language, self.run, self._classifier)

    def changes(self, said, before=BEFORE):
        return read_changes(said, before, PLAN, self.run, self._classifier)

    def is_for_draft(self, said, language="en"):
        return is_for_draft(said, language, self.run, self._classifier)

    def difference(self, said, before=BEFORE):
        return differences(apply_changes(before, self.changes(said, before)), before)


@pytest.fixture
def reader(stage):
    return Reader(stage.guide())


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
        ("What can I see in two days?", {"days": 2}),
        ("2 kids aged 5 and 8", {"interests": ("kids",)}),
        ("Good morning, one day of calligraphy", {"interests": ("calligraphy",)}),
        ("Ein Tag mit Märkten", {"language": "de", "interests": ("Märkten",)}),
        ("don't miss the Museum of Ropes and Sails", {"wanted": ("Museum of Ropes and Sails",)}),
        ("skip Fennik Palace, Marlin Tower and Heron Park", {"dropped": (STOPS[1], STOPS[4], "Heron Park")}),
        ("no mosques, churches or palaces", {"dislikes": ("mosques", "churches", "palaces")}),
        ("no mosques, churches and palaces", {"dislikes": ("mosques",), "unread": ("churches and palaces",)}),
        ("nothing religious, modern art", {"dislikes": ("religious",), "interests": ("modern art",)}),
        ("museums are not my thing", {"dislikes": ("museums",)}),
        ("Museums? No thanks.", {"dislikes": ("Museums",)}),
        ("a museum-free day", {"dislikes": ("museum",)}),
        ("no museums except the Lantern Museum", {"dislikes": ("museums",), "wanted": ("Lantern Museum",)}),
        ("not on Monday", {"unread": ("not on Monday",)}),
        ("wheelchair access, under €50", {"unread": ("wheelchair access", "under €50")}),
        ("a rainy day from the Velmar Hotel", {"indoors": True, "unread": ("from the Velmar Hotel",)}),
        ("Plan a rainy day on Friday", on(FRIDAY, indoors=True)),
        ("Plan four days from 3 May", on(date(2027, 5, 3), days=4)),
        ("a day in Vessa", {"areas": ("Vessa",), "keeps_to_areas": True}),
        ("near Marlin Tower", {"areas": ("Marlin Tower",), "keeps_to_areas": True}),
        ("a day in Velmar", {"unread": ("a day in Velmar",)}),
        ("three days with Vessa", {"days": 3, "areas": ("Vessa",)}),
        ("two days, bars in the evening", {"days": 2, "interests": ("bars",), "unread": ("in the evening",)}),
        (
            POLISH,
            {"language": "pl", "days": 2, "unread": ("proszę bez żadnych muzeów",)},
        ),
    ],
)
def test_a_request_is_read(reader, said, expected):
    assert differences(reader.request(said), ASSUMED) == expected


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
def test_each_language_is_read(reader, language, said, liked, disliked):
    expected = {"language": language, "days": 2, "start": 600, "interests": (liked,), "dislikes": (disliked,)}
    assert differences(reader.request(said), ASSUMED) == expected


def test_a_given_day_and_language_win(reader):
    wishes = reader.request("today", SUNDAY, "de")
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
def test_an_impossible_request_is_refused(reader, said, cause):
    with pytest.raises(InputError, match=cause):
        reader.request(said)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("drop the palace", {"dropped": ("Fennick Palace",)}),
        ("drop the lantern", {"dropped": ("Lantern Museum",)}),
        ("drop the museum", {"dropped": ("Lantern Museum",)}),
        ("remove the second stop", {"dropped": ("Fennick Palace",)}),
        ("drop the last mosque", {"dropped": ("Dunmarrow",)}),
        ("drop the mosques", {"dropped": ("Tarvel Mosque", "Dunmarrow"), "dislikes": ("mosques",)}),
        ("drop the tower, the palace and Dunmarrow", {"dropped": (STOPS[4], STOPS[1], STOPS[3])}),
        ("don't drop the palace", {"wanted": ("Fennick Palace",)}),
        ("swap the tower for Heron Park", {"dropped": ("Marlin Tower",), "wanted": ("Heron Park",)}),
        ("more time at the palace", {"wanted": ("Fennick Palace",), "stays": {"Fennick Palace": 90}}),
        ("two hours at Marlin Tower", {"wanted": ("Marlin Tower",), "stays": {"Marlin Tower": 120}}),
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
def test_a_change_is_made(reader, change, expected):
    assert reader.difference(change) == expected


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
def test_a_change_that_cannot_be_made_says_why(reader, change, cause):
    with pytest.raises(InputError, match=cause):
        reader.changes(change)


@pytest.mark.parametrize("language", [it.code for it in LANGUAGES if it.examples.wishes])
def test_the_examples_in_an_error_work(reader, language):
    before = BEFORE.model_copy(update={"language": language})
    with pytest.raises(InputError, match=LANGUAGES[language].say("wishes.not_understood")) as error:
        reader.changes("xyzzy", before)
    changed = {
        name for it in re.findall('"(.+?)"', str(error.value)) for name in reader.difference(it, before)
    }
    assert changed - {"end"} == {"dropped", "interests", "start", "little_walking"}


@pytest.mark.parametrize("language", LANGUAGES.codes)
def test_each_language_can_undo_and_ask_for_more_time(reader, language):
    before, examples = BEFORE.model_copy(update={"language": language}), LANGUAGES[language].examples.wishes
    assert reader.changes(examples["undo"][0], before) == [Undo()]
    longer = examples["stay.longer"][0].replace("X", "Marlin Tower")
    assert reader.changes(longer, before) == [SetStay("Marlin Tower", 90)]


@pytest.mark.parametrize("language", LANGUAGES.codes)
def test_a_language_has_only_known_labels_and_no_cue_that_matches_nothing(language):
    assert LANGUAGES[language].examples.wishes.keys() <= LANGUAGES["en"].examples.wishes.keys()
    assert not any(cue.search("") for topic in ("wishes", "times") for cue in cues(topic, language).values())


def test_any_jumble_is_read_or_refused(reader):
    parts = "no|two days|from|until|at 25|4|11:30|9-5|Friday|3 May|the|palace|Vessa|or|,|drop|swap|for|later"
    parts += "|hour|last|not|Marlin Tower|€|明日|午後3時|halb zehn|à 10h|ﷺ|\u0301|99999999999 days|²|tonight"
    shuffled = random.Random(8)
    for _ in range(60):
        line = " ".join(shuffled.choices(parts.split("|"), k=shuffled.randint(0, 6)))
        with suppress(InputError):
            wishes = reader.request(line, None, "en")
            assert 0 <= wishes.start < (wishes.end or 1440) <= 1440
            assert {*wishes.wanted, *wishes.dropped} <= PLACES.keys()
        with suppress(InputError):
            changed = apply_changes(BEFORE, reader.changes(line))
            assert 0 <= changed.start < (changed.end or 1440) <= 1440 and 1 <= changed.days <= 7


def answer(wish, about=""):
    return json.dumps({"wish": wish, "about": about})


@pytest.mark.parametrize(
    ("said", "reply", "expected"),
    [
        (UNCLEAR, answer("drop", "the palace"), {"dropped": ("Fennick Palace",)}),
        (UNCLEAR, answer("drop", "Marlin Tower"), None),
        (UNCLEAR, json.dumps({"wish": "drop", "about": "", "start": "11:00"}), None),
        (UNCLEAR, answer("start_later"), None),
        (UNCLEAR, answer("unsure"), None),
        (UNCLEAR, "", None),
        ("I won't have you cancel the palace", answer("drop", "the palace"), None),
    ],
)
def test_the_model_labels_a_clause_but_adds_nothing_and_turns_nothing_round(stage, said, reply, expected):
    stage.model.says(wish=reply)
    reader = Reader(stage.guide("scripted"))
    if expected:
        assert reader.difference(said) == expected
    else:
        with pytest.raises(InputError, match="did not understand"):
            reader.changes(said)
    (body,) = stage.model.bodies
    assert "drop" in body["format"]["properties"]["wish"]["enum"]


def test_the_model_is_not_asked_what_the_examples_tell(stage):
    reader = Reader(stage.guide("scripted"))
    reader.request("Zwei Tage, keine Moscheen")
    reader.changes("drop the palace")
    assert stage.model.calls == []


@pytest.mark.parametrize(
    ("reply", "dislikes"), [(answer("drop", "muzeów"), ("muzeów",)), (answer("drop", "parks"), ()), ("", ())]
)
def test_the_model_reads_a_language_with_no_examples_faithfully_or_not_at_all(stage, reply, dislikes):
    stage.model.says(wish=reply)
    wishes = Reader(stage.guide("scripted", chat={"languages": ["en", "pl"]})).request(POLISH)
    assert (wishes.language, wishes.days, wishes.dislikes, wishes.interests) == ("pl", 2, dislikes, ())


def asks_for_plan(question, run):
    return run.intents.asks_for_plan(Query(question, run.language_of(question)))


@pytest.mark.parametrize(
    "question",
    [
        "What should I do with two days?",
        "Plan my trip to Istanbul",
        "Make me a plan",
        "Plan a 3-day trip",
        "I have 2 days in Istanbul, any suggestions?",
        "What can I do tomorrow?",
        "Peux-tu me faire un programme pour demain ?",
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
def test_a_request_for_a_plan_is_heard(reader, question):
    assert asks_for_plan(question, reader.run)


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
def test_another_question_is_not(reader, question):
    assert not asks_for_plan(question, reader.run)


def test_approval_in_other_words_is_no_change(reader):
    assert reader.changes("that looks really good") == []


def test_an_operators_example_is_learned(stage, tmp_path):
    write_guides(tmp_path / "locales" / "en", {"examples.yaml": "wishes:\n  drop: [X stinks]\n"})
    reader, languages = Reader(stage.guide()), Languages(tmp_path)
    classifier = WishClassifier(languages, reader.run.encoders, tmp_path)
    changes = read_changes(UNCLEAR, BEFORE, PLAN, replace(reader.run, languages=languages), classifier)
    assert changes == [DropPlace("Fennick Palace")]


def test_a_later_change_undoes_an_earlier_one():
    changes = [AddPlace("A"), DropPlace("A"), DropPlace("B"), AddPlace("B"), AddDislike("views"), SetDays(2)]
    expected = {"dropped": ("A",), "wanted": ("B",), "interests": (), "dislikes": ("views",), "days": 2}
    assert differences(apply_changes(BEFORE, changes), BEFORE) == expected


def test_only_plain_assent_is_approval():
    said = "OK|yes please|Looks good, thanks!|tamam|passt|d'accord|sí|да|نعم|好的|はい|좋아요|👍"
    assert all(is_approval(it, LANGUAGES) for it in said.split("|"))
    assert not any(
        is_approval(it, LANGUAGES)
        for it in ["", "no", "not good", "ok, but start later", "ok?", "thanks", "不好"]
    )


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


def test_what_the_page_offers_to_say_under_a_draft_works_in_every_language(reader):
    for language in LANGUAGES:
        [later] = re.findall("[“„«‘「] ?(.*?) ?[”“»’」]", language.say("page.change_prompt"))
        approval, before = language.say("page.approve"), BEFORE.model_copy(update={"language": language.code})
        assert reader.is_for_draft(later, language.code) and reader.is_for_draft(approval, language.code)
        assert reader.difference(later, before) == {"start": 600}, later
        assert reader.changes(approval, before) == []


def test_under_a_draft_changes_are_told_from_questions(reader):
    changes = [
        "add Marlin Tower",
        "can we skip the palace?",
        "make it two days",
        "finish by 3pm",
        "no museums",
    ]
    others = [
        *("How much is the tower?", "thanks", "what's the weather?", "I need a doctor", "Marlin Tower"),
        *("is it open at 9?", "is the titanic still the biggest ship ever built"),
        *("are there any good museums for kids?", "¿Qué tiempo hace mañana?", "Plan two days with museums"),
    ]
    assert [said for said in changes + others if reader.is_for_draft(said)] == changes
