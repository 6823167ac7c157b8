import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace
from typing import get_args

import pytest
from typer.testing import CliRunner

from localguide.cli import app
from localguide.errors import SetupError
from localguide.operations.records import usage
from localguide.operations.records.usage import KeptQuestion, QuestionCount, UsageLog, Votes
from localguide.reply import Status
from tests.support.scripted_guide import MARKUP, REPLY

# Every later release must read this. Never edit it.
VERSION_1 = """
PRAGMA user_version = 1;
CREATE TABLE questions (city TEXT, day TEXT, language TEXT, status TEXT, count INTEGER NOT NULL,
    PRIMARY KEY (city, day, language, status)) WITHOUT ROWID;
CREATE TABLE votes (city TEXT, day TEXT, language TEXT, up INTEGER NOT NULL, down INTEGER NOT NULL,
    PRIMARY KEY (city, day, language)) WITHOUT ROWID;
CREATE TABLE unanswered (city TEXT, day TEXT, question TEXT, count INTEGER NOT NULL, erase_on TEXT NOT NULL,
    PRIMARY KEY (city, day, question)) WITHOUT ROWID;
INSERT INTO questions VALUES
    ('town', '2026-05-09', 'de', 'not_found', 2), ('town', '2026-05-10', 'en', 'answered', 7);
INSERT INTO votes VALUES ('town', '2026-05-10', 'en', 3, 1);
INSERT INTO unanswered VALUES ('town', '2026-05-09', 'Wo ist der Zoo?', 2, '2026-05-16');
"""
TODAY = "2026-05-10"


def reply(status):
    return REPLY.model_copy(update={"status": status})


NOT_FOUND = reply("not_found")


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    calendar = SimpleNamespace(today=date.fromisoformat(TODAY))
    monkeypatch.setattr(usage, "_today", lambda: calendar.today)
    return calendar


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "usage.sqlite"


@pytest.fixture
def report(home, file):
    (home / "guides" / "town").mkdir(parents=True)

    def report(*options, keep=7):
        (home / "guides" / "town" / "kiosk.yaml").write_text(f"keep_unanswered_days: {keep}")
        result = CliRunner().invoke(app, ["report", "--city", "Town", *options], catch_exceptions=False)
        assert result.exit_code == 0
        return result.stdout

    return report


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def test_by_default_only_counts_are_kept(home, file):
    log = UsageLog(home, "town", 0)
    for language in ("de", "de-AT", None, "Zanzibar"):
        log.record("Zanzibar clinic?", language, NOT_FOUND)
    for up in (True, True, False):
        log.vote("Zanzibar clinic?", "de", up)
    UsageLog(home, "port", 0).record("Where?", "de", REPLY)
    found = log.report(1)
    counts = {"de": 2, "en": 1, "other": 1}
    assert found.questions == [
        QuestionCount(TODAY, code, "not_found", count) for code, count in counts.items()
    ]
    assert (found.votes, found.unanswered) == ([Votes(TODAY, "de", 2, 1)], [])
    assert b"anzibar" not in file.read_bytes()


def test_only_unanswered_questions_are_kept(home):
    log = UsageLog(home, "town", 7)
    for status in (*get_args(Status), "not_found"):
        log.record(f"Was it {status}?", "en", reply(status))
    kept = [KeptQuestion(TODAY, "Was it not_found?", 2), KeptQuestion(TODAY, "Was it unavailable?", 1)]
    assert log.report(1).unanswered == kept


def test_the_files_bytes_do_not_tell_the_order(tmp_path):
    questions = ["Apples?", "Boats?", "Cranes?"]
    for name, order in (("one", questions), ("other", questions[::-1])):
        for question in order:
            UsageLog(tmp_path / name, "town", 7).record(question, "en", NOT_FOUND)
    assert (tmp_path / "one/usage.sqlite").read_bytes() == (tmp_path / "other/usage.sqlite").read_bytes()


@pytest.mark.parametrize(
    ("asked", "kept"),
    [
        ("Mail a.o'neil+trip@mail.example, please", "Mail [e-mail], please"),
        ("Mail anna @ mail.example or come @ 9.30?", "Mail [e-mail] or come @ 9.30?"),
        ("请发到ａｎｎａ＠mail.example谢谢", "请发到[e-mail]谢谢"),
        ("To 用户@例子.example", "To [e-mail]"),
        ("Call +44 (20) 7946-\u200e0000 now", "Call [number] now"),
        ("Card 4111 1111 1111 1111,\npassport U1234567", "Card [number], passport U[number]"),
        ("رقمي ٠٥٥١٢٣٤٥٦٧", "رقمي [number]"),
        ("Bus 28 at 9:30-17:00 in 2026?\ud83d", "Bus 28 at 9:30-17:00 in 2026?"),
    ],
)
def test_addresses_and_long_numbers_are_masked(home, asked, kept):
    log = UsageLog(home, "town", 7)
    log.record(asked, "en", NOT_FOUND)
    assert [entry.question for entry in log.report(1).unanswered] == [kept]


@pytest.mark.parametrize(
    ("days_later", "city", "keep", "is_kept"),
    [
        (6, "town", 7, True),
        (7, "town", 7, False),
        (0, "town", 0, False),
        (3, "town", 3, False),
        (7, "town", 30, False),
        (6, "port", 0, True),
        (7, "port", 30, False),
        (-400, "town", 7, False),
    ],
)
def test_a_question_is_erased_at_the_shorter_limit(home, file, calendar, days_later, city, keep, is_kept):
    UsageLog(home, "town", 7).record("Zanzibar clinic?", "en", NOT_FOUND)
    calendar.today += timedelta(days_later)
    UsageLog(home, city, keep)
    assert (b"Zanzibar" in file.read_bytes()) == is_kept
    assert b"not_found" in file.read_bytes()


def test_a_kiosk_that_is_never_restarted_erases_too(home, file, calendar):
    log = UsageLog(home, "town", 1)
    log.record("Zanzibar clinic?", "en", NOT_FOUND)
    calendar.today += timedelta(1)
    log.record("Where?", "en", REPLY)
    assert b"Zanzibar" not in file.read_bytes()


def test_visitors_at_once_are_all_counted(home):
    log = UsageLog(home, "town", 7)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: log.record("Where?", "en", NOT_FOUND), range(9)))
    assert log.report(1).unanswered == [KeptQuestion(TODAY, "Where?", 9)]


def test_a_full_disk_is_logged_once_and_counting_resumes(home, file, caplog):
    log = UsageLog(home, "town", 7)
    log.vote("Zanzibar clinic?", "en", True)
    run_sql(
        file, "CREATE TRIGGER fault BEFORE INSERT ON questions BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    )
    for _ in range(3):
        log.record("Zanzibar clinic?", "en", NOT_FOUND)
    assert ["disk full" in message and "Zanzibar" not in message for message in caplog.messages] == [True]
    run_sql(file, "DROP TRIGGER fault")
    log.record("Where?", "en", REPLY)
    assert log.report(1).questions == [QuestionCount(TODAY, "en", "answered", 1)]


@pytest.mark.parametrize("cause", ["newer localguide", "damaged"])
def test_an_unusable_file_stops_the_report_but_no_answer(home, file, caplog, cause):
    run_sql(file, VERSION_1 + "PRAGMA user_version = 3;")
    if cause == "damaged":
        file.write_bytes(b"Not a database. " * 99)
    before = file.read_bytes()
    log = UsageLog(home, "town", 0)
    log.record("Where?", "en", REPLY)
    log.vote("Zanzibar clinic?", "en", False)
    assert [cause in message for message in caplog.messages] == [True]
    with pytest.raises(SetupError, match=cause):
        log.report(30)
    assert file.read_bytes() == before


def test_version_1_is_carried_on_and_reported(home, file, report):
    run_sql(file, VERSION_1)
    UsageLog(home, "town", 7).record("Where?", "en", REPLY)
    assert json.loads(report("--json", "--days", "2")) == {
        "version": 1,
        "city": "town",
        "first_day": "2026-05-09",
        "last_day": TODAY,
        "keep_unanswered_days": 7,
        "questions": [
            {"day": "2026-05-09", "language": "de", "status": "not_found", "count": 2},
            {"day": TODAY, "language": "en", "status": "answered", "count": 8},
        ],
        "votes": [{"day": TODAY, "language": "en", "up": 3, "down": 1}],
        "unanswered": [{"day": "2026-05-09", "question": "Wo ist der Zoo?", "count": 2}],
        "only_related": [],
        "voted_down": [],
    }
    lines = [" ".join(line.split()) for line in report().splitlines()]
    assert f"day asked {' '.join(get_args(Status))} up down" in lines
    assert {"de 2 0 0 2 0 0 0 0 0", "all 10 8 0 2 0 0 0 3 1", "2026-05-09 2 × Wo ist der Zoo?"} <= set(lines)
    assert "2026-05-09" not in report("--days", "1")


def test_an_upgraded_file_lists_thumbs_down_and_related_reading(home, file, report, calendar):
    run_sql(file, VERSION_1)
    log = UsageLog(home, "town", 7)
    log.record("Is there a zoo?", "en", NOT_FOUND.model_copy(update={"related": REPLY.sources}))
    for question, up in [("Call 0123 456 789?", False)] * 2 + [
        ("Was it good?", True),
        ("Is there a zoo?", False),
    ]:
        log.vote(question, "en", up)
    lists = [
        [" ".join(it.split()[1:]) for it in part.splitlines()[1:]] for part in report().split("\n\n")[-3:]
    ]
    assert lists == [
        ["2 × Wo ist der Zoo?", "1 × Is there a zoo?"],
        ["1 × Is there a zoo?"],
        ["2 × Call [number]?", "1 × Is there a zoo?"],
    ]
    calendar.today += timedelta(7)
    assert log.report(30).voted_down == []
    assert b"Call" not in file.read_bytes()


def test_the_report_erases_what_is_switched_off(file, report):
    run_sql(file, VERSION_1)
    assert "are not kept" in report(keep=0)
    assert b"Zoo" not in file.read_bytes()


def test_a_report_on_nothing_makes_no_file(file, report):
    assert "Nothing was counted." in report()
    assert not file.exists()


def test_a_visitors_words_stay_text(home, report):
    UsageLog(home, "town", 7).record(f"\x1b[2J\x9b31m\u202e\n{MARKUP}", "en", NOT_FOUND)
    for output in (report(), report("--json")):
        assert f"31m {MARKUP}" in output
        assert not set("\x1b\x9b\u202e") & set(output)
