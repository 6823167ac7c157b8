"""How a kiosk is used: counts, and where the operator wants them, the questions that went badly."""

import logging
import re
import sqlite3
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from localguide.errors import SetupError
from localguide.reply import Reply
from localguide.settings.options import LONGEST_QUESTION
from localguide.support.database import Database

log = logging.getLogger(__name__)

_VERSION = 2
# A rowid would tell the order in which the rows came.
_TABLES = (
    """CREATE TABLE questions (
        city TEXT, day TEXT, language TEXT, status TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (city, day, language, status)) WITHOUT ROWID""",
    """CREATE TABLE votes (
        city TEXT, day TEXT, language TEXT, up INTEGER NOT NULL, down INTEGER NOT NULL,
        PRIMARY KEY (city, day, language)) WITHOUT ROWID""",
    """CREATE TABLE unanswered (
        city TEXT, day TEXT, question TEXT, count INTEGER NOT NULL, erase_on TEXT NOT NULL,
        related INTEGER NOT NULL DEFAULT 0, down INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (city, day, question)) WITHOUT ROWID""",
)
_UPGRADES = {
    1: [f"ALTER TABLE unanswered ADD COLUMN {it} INTEGER NOT NULL DEFAULT 0" for it in ("related", "down")]
}
_UNANSWERED = ("not_found", "unavailable")

# Chinese, Japanese and Korean run on into an address with no space.
_ADDRESS_PART = r"[^\s@,;()<>?!\u2e80-\ud7af]+"
_EMAIL = re.compile(rf"{_ADDRESS_PART}(?:@| ?@ ?(?=[\w-]+\.[a-zA-Z])){_ADDRESS_PART}")
_OTHER_EMAIL = re.compile(r"[\w.+-]+@[\w.-]+")
_LONG_NUMBER = re.compile(r"\+?\d(?:[ ()./\u2010-\u2015\u2212\u30fc-]{0,3}\d){5,}")


@dataclass(frozen=True)
class QuestionCount:
    """How many questions had one day, language and status."""

    day: str
    language: str
    status: str
    count: int


@dataclass(frozen=True)
class Votes:
    """A day's thumbs up and down in one language."""

    day: str
    language: str
    up: int
    down: int


@dataclass(frozen=True)
class KeptQuestion:
    """A question that went badly `count` times in a day, with its addresses and long numbers masked."""

    day: str
    question: str
    count: int


@dataclass(frozen=True)
class UsageReport:
    city: str
    first_day: str
    last_day: str
    keep_unanswered_days: int
    questions: list[QuestionCount]
    votes: list[Votes]
    unanswered: list[KeptQuestion]
    only_related: list[KeptQuestion]
    """Those of `unanswered` that got related reading."""
    voted_down: list[KeptQuestion]


class UsageLog:
    """Counts a city's questions and votes. Each use erases expired questions. Only `report` raises."""

    def __init__(self, state_folder: Path, city: str, keep_unanswered_days: int) -> None:
        self._database = Database(
            state_folder / "usage.sqlite", _VERSION, _TABLES, upgrades=_UPGRADES, wait_seconds=2
        )
        self._city, self._kept_for = city, timedelta(keep_unanswered_days)
        self._first_fault = threading.Lock()
        with self._quietly():
            if self._database.exists():
                with self._transaction():
                    pass

    def record(self, question: str, language: str | None, reply: Reply) -> None:
        """Counts a question under the language that the visitor chose, or else wrote in."""
        today, code = _today(), _code(language or reply.visitor_language or reply.language)
        is_kept = bool(self._kept_for) and reply.status in _UNANSWERED
        with self._quietly(), self._transaction(vacuum=is_kept) as connection:
            connection.execute(
                "INSERT INTO questions VALUES (?, ?, ?, ?, 1) ON CONFLICT (city, day, language, status) "
                "DO UPDATE SET count = count + 1",
                (self._city, str(today), code, reply.status),
            )
            if is_kept:
                self._keep(connection, question, unanswered=True, related=bool(reply.related))

    def vote(self, question: str, language: str | None, up: bool) -> None:
        is_kept = bool(self._kept_for) and not up
        with self._quietly(), self._transaction(vacuum=is_kept) as connection:
            connection.execute(
                "INSERT INTO votes VALUES (?, ?, ?, ?, ?) ON CONFLICT (city, day, language) "
                "DO UPDATE SET up = up + excluded.up, down = down + excluded.down",
                (self._city, str(_today()), _code(language), up, not up),
            )
            if is_kept:
                self._keep(connection, question, down=True)

    def report(self, days: int) -> UsageReport:
        """Returns the counts of today and the days before it, `days` in all."""
        today = _today()
        period = self._city, str(today - timedelta(days - 1)), str(today)
        report = UsageReport(*period, self._kept_for.days, [], [], [], [], [])
        # A file made by whoever reads the report might be closed to the kiosk's own user.
        if not self._database.exists():
            return report
        with self._transaction() as connection:

            def rows(columns: str, table: str) -> sqlite3.Cursor:
                within = "city = ? AND day BETWEEN ? AND ?"
                return connection.execute(
                    f"SELECT {columns} FROM {table} WHERE {within} ORDER BY {columns}", period
                )

            report.questions.extend(
                QuestionCount(*row) for row in rows("day, language, status, count", "questions")
            )
            report.votes.extend(Votes(*row) for row in rows("day, language, up, down", "votes"))
            for day, question, *counts in rows("day, question, count, related, down", "unanswered"):
                lists = report.unanswered, report.only_related, report.voted_down
                for kept, count in zip(lists, counts, strict=True):
                    if count:
                        kept.append(KeptQuestion(day, question, count))
        return report

    def _keep(
        self,
        connection: sqlite3.Connection,
        question: str,
        *,
        unanswered: bool = False,
        related: bool = False,
        down: bool = False,
    ) -> None:
        today = _today()
        connection.execute(
            "INSERT INTO unanswered VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (city, day, question) "
            "DO UPDATE SET count = count + excluded.count, related = related + excluded.related, "
            "down = down + excluded.down",
            (
                self._city,
                str(today),
                _masked(question),
                unanswered,
                str(today + self._kept_for),
                related,
                down,
            ),
        )

    @contextmanager
    def _transaction(self, vacuum: bool = False) -> Iterator[sqlite3.Connection]:
        today = _today()
        with self._database.transaction() as connection:
            # `erase_on` serves a city that is no longer shown. A day to come means that the clock was wrong.
            tomorrow, oldest = str(today + timedelta(1)), str(today - self._kept_for)
            erased = connection.execute(
                "DELETE FROM unanswered WHERE erase_on <= ? OR day > ? OR (city = ? AND (? OR day <= ?))",
                (str(today), tomorrow, self._city, not self._kept_for, oldest),
            ).rowcount
            yield connection
        if erased or vacuum:
            self._database.vacuum()

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        try:
            yield
        except (SetupError, OSError) as error:
            if self._first_fault.acquire(blocking=False):
                log.warning("Use is not being counted. %s", error)


def _today() -> date:
    return date.today()


def _code(language: str | None) -> str:
    """Returns the two-letter code, or "other". It comes from a browser, so nothing else is stored."""
    code = re.fullmatch(r"([a-z]{2})(?:[-_]\w+)*", (language or "").lower())
    return code[1] if code else "other"


def _masked(question: str) -> str:
    text = unicodedata.normalize("NFKC", question[:LONGEST_QUESTION].encode(errors="ignore").decode())
    # A copied telephone number is often laced with invisible direction marks.
    seen = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    line = " ".join(seen.split())[:LONGEST_QUESTION]
    return _LONG_NUMBER.sub("[number]", _OTHER_EMAIL.sub("[e-mail]", _EMAIL.sub("[e-mail]", line)))
